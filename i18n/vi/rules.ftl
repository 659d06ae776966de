## Whole sentences. The rules in force decide which of them are shown.

rules-board = Bàn chơi
rules-board-stone = Mỗi bên năm ô dân, mỗi ô { $dan } dân. Hai đầu là hai ô quan hình bán nguyệt, mỗi ô một quan.
rules-board-heap = Mỗi bên năm ô dân, mỗi ô { $dan } dân. Hai đầu là hai ô quan hình bán nguyệt, mỗi ô { $worth } dân.

rules-sow = Rải
rules-sow-either = Bốc hết dân trong một ô bên mình, rải mỗi ô một viên, sang trái hay sang phải tùy ý.
rules-sow-right = Bốc hết dân trong một ô bên mình, rải sang phải, mỗi ô một viên.
rules-sow-left = Bốc hết dân trong một ô bên mình, rải sang trái, mỗi ô một viên.
rules-relay-stone = Rải xong mà ô kế còn dân thì bốc lên rải tiếp. Nếu ô kế là ô quan còn quân thì hết lượt.
rules-relay-heap = Rải xong mà ô kế còn dân thì bốc lên rải tiếp. Ở ô quan thì chỉ bốc một viên.

rules-capture = Ăn
rules-capture-any = Nếu ô kế trống, bạn ăn hết quân ở ô liền sau nó.
rules-capture-small = Nếu ô kế là ô dân trống, bạn ăn hết quân ở ô liền sau nó.
rules-chain = Cứ một ô trống rồi một ô có quân thì lại ăn tiếp.
rules-young-bare = Ô quan đã mất quan mà chưa đủ 5 dân thì chưa được ăn.
rules-young-with-quan = Quan chưa có đủ 5 dân là quan non, chưa được ăn.
rules-young-always = Ô quan chưa đủ 5 dân thì chưa được ăn.

rules-refill = Rải lại
rules-refill-text = Đến lượt mà năm ô bên mình đều trống, hãy lấy dân đã ăn đặt vào mỗi ô một viên.
rules-short-borrow = Thiếu thì vay bên kia, cuối ván trả.
rules-short-end = Không đủ dân thì ván kết thúc.
rules-short-lose = Không đủ dân thì thua trắng.

rules-end = Đếm
rules-end-taken = Ván kết thúc khi cả hai quan đã bị ăn.
rules-end-empty = Ván kết thúc khi hai ô quan đều trống.
rules-rows-owner = Dân còn ở bên nào thì bên ấy thu về.
rules-rows-split = Dân còn ở hai hàng được chia đôi.
rules-quan-pits-owner = Mỗi bên thu cả ô quan bên phải mình.
rules-win-stone = Một quan bằng { $worth } dân; ai nhiều hơn thì thắng.
rules-win-heap = Ai nhiều dân hơn thì thắng.

rules-safeguards = Để ván nào cũng có lúc tàn
rules-repetition = Một thế cờ với cùng số điểm lặp lại lần thứ ba thì dừng và đếm.
rules-debt-ceiling = Khi cả hai bên gom lại không đủ năm dân, hoặc nợ sắp quá 50, cũng dừng và đếm.
rules-drop-limit = Một lượt đã rải 500 viên thì không bốc thêm nữa.

## The Rules screen

rules-choose = Chọn luật
rules-shown = Luật: { $rules }
rules-of-this-game = Luật của ván này
rules-kept = Ván đang chơi vẫn giữ luật cũ ({ $rules }). Luật chọn ở đây dành cho ván sau.
rules-solved = Với luật này, người đi trước nếu không đi sai nước nào thì luôn thắng, hơn bên kia ít nhất 12 điểm. Máy tính đã chứng minh điều đó, nhưng làm được thì khó lắm!
rules-switches = Từng điều luật
rules-reset = Trở về luật chuẩn
rules-replay = Xem lại ví dụ
rules-heap-changes-ending = Không có viên quan để ăn, nên ván sẽ tàn khi hai ô quan đều trống.
rules-heap-has-no-quan = Bạn đang chọn nắm dân, nên không có viên quan nào để ăn. Muốn tàn ván theo cách này, hãy chọn viên lớn ở mục “Viên lớn hay nắm dân” trước.

origin-standard = Cách rải, cách ăn là lối chơi xưa. Còn khi nào được ăn ô quan, khi nào tàn ván và đếm ra sao thì mỗi nơi một khác, nên chúng tôi chọn lấy một cách.
origin-folk = Phần lớn sách báo và phần mềm tiếng Việt tả trò chơi như thế này. Luật này không của riêng vùng nào.
origin-quan-non = Nhiều nhà chơi như vậy. Chúng tôi chưa rõ lệ này bắt đầu từ vùng nào.
origin-english = Mỗi sách tả một khác, nên chúng tôi gộp lại. Chúng tôi chưa biết làng nào chơi đúng y như vậy.
origin-bac-bo = Chúng tôi tìm thấy luật này trong Digital Ludeme Project, một kho tư liệu về trò chơi xưa. Trong năm bộ luật ở đây, chỉ bộ này biết rõ là của vùng nào.

switch-dan = Số dân mỗi ô
switch-dan-3 = Lúc bắt đầu, mỗi ô nhỏ có ba viên dân.
switch-dan-4 = Lúc bắt đầu, mỗi ô nhỏ có bốn viên dân.
switch-dan-5 = Lúc bắt đầu, mỗi ô nhỏ có năm viên dân.
switch-dan-6 = Lúc bắt đầu, mỗi ô nhỏ có sáu viên dân.
switch-quan = Quan bằng mấy dân
switch-quan-10 = Một quan bằng mười dân.
switch-quan-5 = Một quan bằng năm dân.
switch-quan-form = Viên lớn hay nắm dân
switch-quan-form-stone = Mỗi ô quan có một viên lớn. Nếu viên cuối rơi ngay trước ô quan còn quân, bạn hết lượt.
switch-quan-form-heap = Mỗi ô quan có một nắm dân thay cho viên lớn. Nếu viên cuối rơi ngay trước nắm dân ấy, bạn bốc một dân trong đó rải tiếp.
switch-direction = Chiều rải
switch-direction-free = Rải chiều nào cũng được.
switch-direction-ccw = Ai cũng rải sang bên phải mình.
switch-direction-cw = Ai cũng rải sang bên trái mình.
switch-gap = Ăn qua ô trống
switch-gap-any = Gặp ô trống nào bạn cũng được ăn ô liền sau, kể cả khi ô trống là ô quan.
switch-gap-small = Gặp ô dân trống bạn mới được ăn ô liền sau. Gặp ô quan trống thì hết lượt.
switch-chains = Ăn liên hoàn
switch-chains-on = Ăn xong mà lại gặp một ô trống rồi một ô có quân thì bạn ăn tiếp.
switch-chains-off = Mỗi lượt bạn chỉ được ăn một ô.
switch-young-quan = Quan non
switch-young-quan-bare = Ô quan đã mất viên quan thì phải có đủ năm dân, bạn mới được ăn.
switch-young-quan-off = Ô quan có ít dân đến mấy, bạn cũng được ăn.
switch-young-quan-with-quan = Viên quan phải có đủ năm dân nằm cùng ô, bạn mới được ăn.
switch-young-quan-always = Dù còn viên quan hay không, ô quan phải có đủ năm dân, bạn mới được ăn.
switch-refill = Khi hết dân để rải
switch-refill-borrow = Khi năm ô bên mình đều trống, bạn lấy năm dân đã ăn ra rải lại. Nếu thiếu thì vay bên kia.
switch-refill-end = Khi năm ô bên mình đều trống, bạn lấy năm dân đã ăn ra rải lại. Nếu thiếu thì tàn ván, hai bên đếm điểm.
switch-refill-lose = Khi năm ô bên mình đều trống, bạn lấy năm dân đã ăn ra rải lại. Nếu thiếu thì bạn thua, bên kia được hết điểm.
switch-ending = Lúc tàn ván
switch-ending-quan-taken = Hai viên quan bị ăn hết là tàn ván.
switch-ending-pits-empty = Chơi đến khi hai ô quan đều trống.
switch-rows = Dân còn ở hai hàng
switch-rows-owner = Cuối ván, dân còn ở bên nào thì bên ấy lấy.
switch-rows-split = Cuối ván, dân còn ở hai hàng ô được chia đều cho hai người.
switch-quan-pits = Dân còn ở ô quan
switch-quan-pits-uncounted = Cuối ván, quân còn trong ô quan không tính cho ai.
switch-quan-pits-owner = Cuối ván, mỗi người lấy quân còn trong ô quan bên tay phải mình.

village = Chuyện làng
village-yard = Chơi ô ăn quan chẳng cần mua gì: một góc sân, mảnh ngói để vạch ô, một túi sỏi hay hạt nhãn. Bao thế hệ trẻ con đã tập đếm như thế, dưới bóng cây những buổi trưa hè.
village-names = Bàn chơi là cái làng thu nhỏ: có dân, có quan, có vay có trả. Anh chị dạy lại cho em, nên mỗi sân một lệ, chẳng nơi nào giống hẳn nơi nào.
village-chant = Trẻ con vừa chơi vừa đọc bài đồng dao:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Bài đồng dao kể các dãy hàng trong phiên chợ quê.
