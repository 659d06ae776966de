lessons-about = Mỗi bài chừng một hai phút. Bạn tự tay đi, đi sai cũng không sao.
lesson-title = { $number }. { $title }
lesson-next-step = Tiếp
lesson-next = Bài sau
lesson-play = Chơi một ván
try-again = Thử lại
take-back = Đi lại

## A step's words are shown before the learner's move, and its “done” words after it.

lesson-sowing = Bàn chơi và cách rải
lesson-sowing-row = Năm ô này là của cháu, năm ô bên kia là của cụ. Những viên nhỏ gọi là dân, mỗi dân 1 điểm.
lesson-sowing-quan = Hai ô to ở hai đầu là ô quan. Viên to trong ấy là quan, bằng 10 dân. Ai được nhiều điểm hơn thì thắng.
lesson-sowing-first = Đi một nước gọi là rải. Cháu chọn ô có đánh dấu, rồi chọn mũi tên có đánh dấu.
lesson-sowing-first-done = Bốc cả ba dân lên, thả mỗi ô một viên. Rải là thế đấy!
lesson-sowing-round = Giờ rải bốn viên này. Xem đến cuối hàng thì sao nhé.
lesson-sowing-round-done = Không bỏ qua ô nào cả: rải vào ô quan, rồi vòng sang các ô bên cụ.
lesson-sowing-challenge = Đố cháu: rải sao cho viên cuối rơi đúng ô quan có đánh dấu. Đếm rồi hẵng bốc!
lesson-sowing-challenge-done = Ba dân thì đi được ba ô. Cháu biết đếm ô rồi đấy.

lesson-directions = Hai chiều rải
lesson-directions-right = Rải chiều nào cũng được. Cháu bốc ô giữa, rải sang phải trước.
lesson-directions-right-done = Hai dân đi sang bên phải cháu.
lesson-directions-left = Vẫn ô ấy, lần này rải sang trái.
lesson-directions-left-done = Cùng một ô mà có hai cách đi. Lượt nào cháu cũng được chọn chiều rải.
lesson-directions-corner = Các ô nối thành một vòng. Rải ba viên này sang trái, rồi nhìn theo.
lesson-directions-corner-done = Dân đi qua ô quan rồi sang các ô bên cụ. Đã rải chiều nào thì cứ theo chiều ấy.
lesson-directions-challenge = Đố cháu: cho viên cuối rơi vào ô có đánh dấu ở bên cụ.
lesson-directions-challenge-done = Đúng rồi: sang trái, vòng qua góc là tới.

lesson-relays = Bốc rải tiếp
lesson-relays-first = Hết dân trên tay thì nhìn ô kế tiếp. Cháu rải viên này mà xem.
lesson-relays-first-done = Ô kế tiếp có dân, nên cháu bốc lên rải tiếp.
lesson-relays-next = Nhớ là nhìn ô liền sau viên cuối. Rải hai viên này, để ý ô số 4.
lesson-relays-next-done = Viên cuối rơi vào ô số 3, nên cháu bốc ô số 4.
lesson-relays-across = Ô kế tiếp nằm ở bên cụ thì cháu vẫn được bốc. Thử nước này xem.
lesson-relays-across-done = Cháu bốc tiếp hai lần, đều ở bên cụ! Khi rải tiếp, ô dân bên nào cũng bốc được.
lesson-relays-challenge = Đố cháu: tìm nước được bốc tiếp hai lần.
lesson-relays-challenge-done = Có một viên mà đi được nửa bàn.

lesson-stopping = Khi nào hết lượt
lesson-stopping-quan = Thường có hai cách hết lượt. Đây là cách thứ nhất.
lesson-stopping-quan-done = Ô kế tiếp là ô quan. Ô quan thì không được bốc, nên cháu hết lượt.
lesson-stopping-empty = Còn đây là cách thứ hai.
lesson-stopping-empty-done = Hai ô kế tiếp đều trống: chẳng có gì để bốc, cũng chẳng có gì để ăn.
lesson-stopping-into = Nếu viên cuối rơi hẳn vào trong ô quan thì sao nhỉ? Cháu thử xem.
lesson-stopping-into-done = Ô kế tiếp là ô nhỏ có dân, nên cháu vẫn bốc lên rải tiếp.
lesson-stopping-challenge = Đố cháu: tìm nước dừng trước hai ô trống.
lesson-stopping-challenge-done = Đúng rồi. Mấy nước kia đều dừng trước ô quan.

lesson-capturing = Ăn dân
lesson-capturing-look = Giờ mới đến chỗ hay. Đây là một ô trống, liền sau là ô có dân. Viên cuối rơi ngay trước ô trống thì cháu được ăn, tức là lấy hết dân ở ô liền sau.
lesson-capturing-own = Cháu rải viên này, sao cho ô kế tiếp là ô trống.
lesson-capturing-own-done = Đập tay vào ô trống, rồi ăn ô liền sau. Bốn dân này là của cháu!
lesson-capturing-across = Ô bên nào cũng ăn được. Cháu sang ăn sáu dân bên cụ đi.
lesson-capturing-across-done = Sáu điểm. Ô nhiều dân mà nằm cạnh ô trống thì dễ bị ăn lắm.
lesson-capturing-relay = Bốc rải tiếp xong vẫn ăn được. Đây là bàn cờ lúc mới vào ván.
lesson-capturing-relay-done = Ô cháu bốc lúc đầu đã trống, nên cháu ăn ô liền sau. Nước đầu đã được sáu dân!
lesson-capturing-challenge = Đố cháu: ăn bốn dân ở bên cụ.
lesson-capturing-challenge-done = Đếm giỏi! Vòng sang trái là ăn được.

lesson-chains = Ăn liên hoàn
lesson-chains-look = Cháu nhìn các ô bên cụ: trống, đầy, trống, đầy. Ăn xong mà lại gặp một ô trống rồi một ô có dân thì ăn tiếp.
lesson-chains-two = Rải viên này vào ô quan, rồi ngồi xem.
lesson-chains-two-done = Ba dân, rồi bốn dân nữa. Thế là ăn liên hoàn!
lesson-chains-broken = Vẫn nước ấy, nhưng lần này cụ đã lấp ô trống thứ hai.
lesson-chains-broken-done = Chỉ một dân lấp vào là hết ăn liên hoàn. Cháu cũng giữ được dân bên mình bằng cách ấy.
lesson-chains-challenge = Đố cháu: một lượt ăn hai ô.
lesson-chains-challenge-done = Bảy dân một lúc. Ăn được một ô thì nhớ nhìn tiếp.

lesson-quan = Ăn quan
lesson-quan-take = Ăn quan cũng như ăn dân: dừng trước ô trống, liền sau là ô quan.
lesson-quan-take-done = Quan là 10, thêm ba dân đi theo: 13 điểm!
lesson-quan-protected = Ô này mất quan rồi, còn bốn dân. Cháu thử ăn xem.
lesson-quan-protected-done = Chưa được! Ô quan đã mất quan mà chưa đủ năm dân thì còn non, chưa được ăn.
lesson-quan-five = Giờ đủ năm rồi. Thử lại nào.
lesson-quan-five-done = Từ năm dân trở lên là ăn được.
lesson-quan-gap = Ô quan trống cũng như mọi ô trống khác: cháu được ăn ô liền sau nó.
lesson-quan-gap-done = Qua ô quan, được bảy dân.
lesson-quan-challenge = Đố cháu: ăn một quan. Phải bốc rải tiếp mới tới.
lesson-quan-challenge-done = Rải vòng qua bên cụ là ăn được quan.

lesson-refilling = Hết dân, rải lại
lesson-refilling-empty = Bên cháu còn mỗi viên này. Cháu rải đi, rồi xem cụ đi xong thì sao nhé.
lesson-refilling-empty-done = Đến lượt mà năm ô đều trống, cháu phải lấy năm dân đã ăn, đặt vào mỗi ô một viên.
lesson-refilling-cost = Năm viên ấy vốn là điểm của cháu. Giờ chúng lại nằm trên bàn, cụ ăn được đấy.
lesson-refilling-borrow = Lần nữa nhé, nhưng giờ cháu mới ăn được có hai dân.
lesson-refilling-borrow-done = Cần năm mà có hai, nên cháu vay cụ ba.
lesson-refilling-debt = Vay bao nhiêu là nợ bấy nhiêu. Số nợ ghi cạnh tên cháu, và đã trừ vào điểm rồi. Tàn ván thì cháu trả.
lesson-refilling-challenge = Đố cháu: làm cho năm ô bên cụ trống hết, để cụ phải rải lại.
lesson-refilling-challenge-done = Thế là cụ phải bỏ ra năm dân đã ăn. Khá lắm.

lesson-counting = Tàn ván và đếm
lesson-counting-last = Cụ ăn một quan rồi. Quan kia bị ăn nốt là tàn ván. Cháu ăn đi.
lesson-counting-last-done = Hết quan, tàn dân, thu quân, kéo về: dân còn ở bên nào thì bên ấy lấy. Cháu được 36, cụ được 31. Cháu thắng!
lesson-counting-sum = Dân còn trong ô quan thì không tính cho ai. Có nợ thì lúc này phải trả.
lesson-counting-behind = Ở đây, ăn quan xong thì cháu có 29 điểm, cụ có 25. Cháu ăn đi, rồi nhìn các ô bên cụ.
lesson-counting-behind-done = Bên cụ còn mười hai dân, nên cụ thắng: cụ 37, cháu 30. Nhớ đếm dân cả hai bên rồi hẵng ăn quan cuối!
lesson-counting-challenge = Đố cháu: có hai nước ăn quan cuối, nhưng chỉ một nước thắng. Nước nào?
lesson-counting-challenge-done = Vừa ăn quan, vừa giữ được dân bên mình.

lesson-looking = Nhìn trước khi ăn
lesson-looking-grab = Ván mới, mà cháu ăn được quan ngay. Ăn đi!
lesson-looking-grab-done = Một nước được mười một điểm. Nhưng cháu đã xem cụ ăn lại được gì chưa?
lesson-looking-punished = Cụ ăn quan kia, kèm mười một dân. Tàn ván, cụ thắng: cụ 46, cháu 22.
lesson-looking-wiser = Bày lại nào. Nước này ăn ít hơn, nhưng cũng ít bị cụ ăn lại.
lesson-looking-wiser-done = Được sáu dân, mà cụ không với tới quan. Không nước mở đầu nào hay hơn nước này.
lesson-looking-challenge = Đố cháu: cụ sắp ăn quan đấy. Chỉ có một nước chặn được.
lesson-looking-challenge-done = Bỏ bốn dân mà giữ được quan. Giờ cháu chơi cả ván với Vịt nhé, cụ ngồi bên nhắc.

## After a wrong move: what it did, and then what it lacked.

wrong-took-quan = Nước ấy ăn được quan.
wrong-took-dan = Nước ấy ăn được { $dan } dân.
wrong-met-quan-pit = Nước ấy dừng trước ô quan.
wrong-met-protected = Nước ấy gặp ô quan còn non, chẳng ăn được gì.
wrong-met-two-empty = Nước ấy dừng trước hai ô trống.
wrong-pit = Lần này cháu bốc ô có đánh dấu nhé.
wrong-went-left = Cháu vừa rải sang trái. Lần này rải sang phải nhé.
wrong-went-right = Cháu vừa rải sang phải. Lần này rải sang trái nhé.
wrong-landing = Viên cuối rơi vào ô khác mất rồi. Cứ mỗi dân đếm một ô.
wrong-relays =
    { $count ->
        [0] Chưa được bốc tiếp lần nào. Viên cuối phải rơi ngay trước một ô nhỏ có dân.
       *[other] Mới bốc tiếp được { $count } lần.
    }
wrong-stop = Hãy tìm hai ô trống liền nhau, rồi cho viên cuối rơi ngay trước đó.
wrong-points = Cháu ăn được { $dan } dân đấy. Hãy tìm ô trống cạnh ô ấy, rồi dừng ngay trước ô trống.
wrong-no-chain = Muốn ăn liên hoàn thì ngay sau đó phải có một ô trống, rồi một ô có dân.
wrong-no-capture = Tìm dãy trống, đầy, trống, đầy, rồi dừng ngay trước đó.
wrong-no-quan = Muốn ăn quan thì phải dừng ngay trước ô trống nằm sát ô quan.
wrong-row-not-empty = Bên cụ vẫn còn dân.
wrong-count = Tàn ván rồi, nhưng thu quân xong cháu được { $own }, cụ được { $other }.
wrong-not-over = Quan cuối vẫn còn trên bàn.
wrong-left-quan = Thế rồi cụ ăn quan. Hãy xem dân của cụ rải được tới đâu.

coach-title = Ván có cụ nhắc
coach-look = Trước khi rải, cháu tự hỏi: mình ăn được gì, và đi xong thì bên kia ăn được gì?
coach-allows-finish = Khoan! Bên kia mà đi nước có đánh dấu thì cho tàn ván và thắng luôn.
coach-allows-quan = Khoan! Bên kia mà đi nước có đánh dấu thì ăn được quan.
coach-allows-dan = Khoan! Bên kia mà đi nước có đánh dấu thì ăn được { $dan } dân.
coach-misses-finish = Khoan! Vừa rồi cháu có nước tàn ván mà thắng.
coach-misses-quan = Khoan! Vừa rồi cháu có nước ăn quan rất ngon.
coach-misses-dan = Khoan! Vừa rồi cháu có nước ăn { $dan } dân rất ngon.
coach-play-on = Cứ chơi tiếp
coach-done = Thế là hết bài cuối. Mười hai con vật đang đợi cháu dọc đường làng.
upright-right-is-up = Trên màn hình này, rải sang phải là đi lên, rải sang trái là đi xuống.
upright-right-is-down = Trên màn hình này, rải sang phải là đi xuống, rải sang trái là đi lên.
