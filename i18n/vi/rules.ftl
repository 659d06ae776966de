## Whole sentences. The rules in force decide which of them are shown.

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
