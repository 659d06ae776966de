player-you = Bạn
player-computer = Máy
player-one = Người 1
player-two = Người 2
plate-owes = đang nợ { $dan }
plate-due = cho vay { $dan }

undo = Đi lại
redo = Đi tiếp
hint = Gợi ý
moves = Nước đi
skip = Bỏ qua
view-top = Từ trên
view-reset = Như cũ
pit-name = Ô số { $number }
pit-across = Ô số { $number } bên kia
pit-right-quan = Ô quan bên phải
pit-left-quan = Ô quan bên trái
move-right = { $pit }P
move-left = { $pit }T
sow-right = Rải sang phải
sow-left = Rải sang trái

## A caption must fit one line of a small phone.

prompt-you = Đến lượt bạn: chọn một ô bên mình.
prompt-named = { $name }: chọn một ô.
prompt-direction = Giờ chọn chiều để rải.
prompt-thinking = Máy đang nghĩ…
prompt-pondering = { $name } đang nghĩ…
refused-not-your-pit = Hãy chọn một trong năm ô bên mình.
refused-empty = Ô ấy trống rồi. Chọn ô khác nhé.
refused-direction = Luật này chỉ cho rải chiều kia.

remark-sowing = Rải mỗi ô một dân…
remark-relay = Ô kế tiếp có dân: bốc lên rải tiếp.
remark-gap = Gặp ô trống: ăn ô liền sau!
remark-captured-dan = { $name } ăn { $dan } dân!
remark-captured-quan =
    { $dan ->
        [0] { $name } ăn { $quan } quan!
       *[other] { $name } ăn { $quan } quan và { $dan } dân!
    }
remark-borrowed = Thiếu dân để rải lại nên vay { $dan } dân.
remark-refilled = Hết dân: lấy 5 dân đã ăn rải lại.
remark-undone = Đã rút lại nước vừa đi.
remark-ended = Tàn ván rồi. Cùng đếm điểm nào!
remark-gathering = Thu quân còn trên bàn về.
remark-repaid = Trả nợ { $dan } dân.
remark-surrendered = Bên thua nộp hết quân đã ăn.

stop-quan-pit = Gặp ô quan nên hết lượt.
stop-two-empty = Gặp hai ô trống liền nhau nên hết lượt.
stop-protected = Ô quan chưa đủ 5 dân, chưa được ăn.
stop-quan-pit-as-gap = Không được ăn qua ô quan trống.
stop-no-gap = Ô kế tiếp không trống nên hết lượt.
stop-one-capture = Luật này mỗi lượt chỉ ăn một lần.
stop-drop-limit = Đã rải đủ 500 viên nên hết lượt.
stop-other = Hết lượt.

verdict-won = Bạn thắng rồi!
verdict-lost = Máy thắng
verdict-named = { $name } thắng!
verdict-draw = Hòa
ending-quan-taken = Hết quan, tàn dân: hai quan đều đã bị ăn.
ending-pits-empty = Hai ô quan đều đã trống.
ending-no-refill = Một bên không còn đủ dân để rải lại.
ending-forfeit = Bên thiếu dân rải lại bị mất hết điểm.
ending-repetition = Một thế cờ lặp lại ba lần.
result-again = Chơi lại
result-next = Gặp { $name }

count-dan = Dân đã ăn
count-quan = Quan
count-row = Dân thu về
count-quan-pit = Ô quan bên mình
count-debt = Nợ
count-forfeit = Bên thua nộp
count-total = Tổng
count-uncounted = { $dan } dân còn trên bàn không tính cho ai.

## A hint may take two lines.

hint-thinking = Để xem nào…
idea-finish = Có một nước kết thúc ván ngay, và bạn thắng.
idea-quan = Ăn được quan đấy. Bạn thấy chưa?
idea-resist = Nước ăn nhiều nhất chưa chắc đã hay. Xem ăn xong thì hở chỗ nào.
idea-chain = Tìm nước ăn liên hoàn: ăn ô này rồi ăn ô nữa.
idea-capture = Tìm nước rải hết ngay trước một ô trống.
idea-starve = Bên kia sạch dân rồi. Đừng rải sang cho họ.
idea-guard = Cẩn thận: có nước đi xong là hở quan.
idea-quiet = Chưa vội ăn. Đi một nước chờ để lấy thế.
hint-pit = Thử ô có đánh dấu xem.
hint-right = Bốc ô có đánh dấu, rải sang phải.
hint-left = Bốc ô có đánh dấu, rải sang trái.
