howto-board = Bàn chơi
howto-board-stone = Hàng ô gần bạn là của bạn, hàng kia là của đối thủ. Mỗi ô nhỏ có { $dan } viên nhỏ gọi là dân. Hai đầu là hai ô quan, mỗi ô có một viên lớn gọi là quan.
howto-board-heap = Hàng ô gần bạn là của bạn, hàng kia là của đối thủ. Mỗi ô nhỏ có { $dan } viên nhỏ gọi là dân. Hai đầu là hai ô quan, mỗi ô có { $worth } dân.

howto-sow = Rải
howto-sow-either = Bốc hết dân trong một ô bên mình, rồi rải sang trái hoặc sang phải, mỗi ô một viên, cứ thế vòng quanh cả bàn.
howto-sow-right = Bốc hết dân trong một ô bên mình, rồi rải sang phải, mỗi ô một viên, cứ thế vòng quanh cả bàn.
howto-sow-left = Bốc hết dân trong một ô bên mình, rồi rải sang trái, mỗi ô một viên, cứ thế vòng quanh cả bàn.

howto-relay = Rải tiếp
howto-relay-words = Rải hết thì nhìn ô kế tiếp. Nếu đó là ô nhỏ có dân, ở hàng nào cũng vậy, bạn bốc lên rải tiếp theo chiều cũ.

howto-stop = Hết lượt
howto-stop-stone = Bạn hết lượt khi hai ô kế tiếp đều trống, hoặc khi ô kế tiếp là ô quan chưa trống.
howto-stop-heap = Bạn hết lượt khi hai ô kế tiếp đều trống. Nếu ô kế tiếp là ô quan có dân, bạn bốc một dân ở đó rồi rải tiếp.
howto-stop-stone-lift = Bạn hết lượt khi hai ô kế tiếp đều trống, hoặc khi ô kế tiếp chỉ có viên quan. Nếu ô quan có dân, bạn bốc một dân ở đó rồi rải tiếp.

howto-capture = Ăn
howto-capture-chain = Rải hết mà ô kế tiếp trống thì bạn ăn cả ô liền sau nó. Nếu sau đó lại có một ô trống rồi một ô có sỏi, bạn ăn tiếp. Ăn xong là hết lượt.
howto-capture-once = Rải hết mà ô kế tiếp trống thì bạn ăn cả ô liền sau nó. Ăn xong là hết lượt.

howto-refill = Hết dân thì sao
howto-refill-words = Đến lượt mà năm ô bên mình đều trống, bạn lấy năm dân đã ăn, đặt vào mỗi ô một viên.

howto-end = Thắng
howto-end-taken = Ăn hết hai quan là tàn ván. Mỗi dân ăn được tính 1 điểm, mỗi quan tính { $worth } điểm.
howto-end-empty = Hai ô quan đều trống là tàn ván. Mỗi dân ăn được tính 1 điểm, mỗi quan tính { $worth } điểm.
howto-end-heap = Hai ô quan đều trống là tàn ván. Mỗi dân ăn được tính 1 điểm.
howto-rows-owner = Cộng thêm dân còn trên hàng của mình, ai nhiều điểm hơn thì thắng.
howto-rows-split = Chia đều dân còn trên hai hàng, rồi ai nhiều điểm hơn thì thắng.

howto-details = Các luật khác
detail-young-bare = Chưa được ăn ô quan đã mất quan, nếu ô ấy có dưới 5 dân.
detail-young-with-quan = Chưa được ăn quan khi trong ô ấy có dưới 5 dân.
detail-young-always = Chưa được ăn ô quan khi ô ấy có dưới 5 dân.
detail-gap-small = Chỉ được ăn qua ô nhỏ trống. Rải hết mà ô kế tiếp là ô quan trống thì bạn hết lượt.
detail-short-borrow = Nếu dân đã ăn không đủ để rải lại, bạn vay thêm của bên kia, tàn ván thì trả.
detail-short-end = Nếu dân đã ăn không đủ để rải lại thì tàn ván, hai bên đếm điểm.
detail-short-lose = Nếu dân đã ăn không đủ để rải lại thì bạn thua, và bên kia được hết.
detail-quan-pits-owner = Tàn ván, mỗi người được thêm những viên còn trong ô quan bên tay phải mình.
detail-repetition = Nếu bàn chơi và điểm số lặp lại y hệt đến lần thứ ba thì tàn ván, hai bên đếm điểm.
detail-debt-ceiling = Cũng tàn ván khi cần rải lại mà hai bên gộp lại chưa đủ 5 dân, hoặc khi một bên phải nợ quá 50 dân.
detail-drop-limit = Trong một lượt, đã rải đủ 500 dân thì bạn không được bốc thêm.
