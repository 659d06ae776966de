## The Rules screen

rules-choose = Chọn luật
rules-shown = Luật: { $rules }
rules-of-this-game = Luật của ván này
rules-kept = Ván đang chơi vẫn giữ luật cũ ({ $rules }). Bấm “Chơi lại” cũng vậy. Luật chọn ở đây dành cho ván mới.
rules-solved-starter = Với luật này, nếu hai bên đều đi hay nhất thì người đi trước thắng, hơn bên kia { $margin } điểm.
rules-solved-second = Với luật này, nếu hai bên đều đi hay nhất thì người đi sau thắng, hơn bên kia { $margin } điểm.
rules-solved = Máy tính đã chứng minh điều đó, nhưng làm được thì khó lắm!
rules-unsolved = Máy tính chưa chứng minh được ai thắng với luật này.
rules-switches = Từng điều luật
rules-reset = Trở về luật chuẩn
rules-replay = Xem lại ví dụ
rules-heap-changes-ending = Không có viên quan để ăn, nên ván sẽ tàn khi hai ô quan đều trống.
rules-heap-has-no-quan = Bạn đang chọn đống dân, nên không có viên quan nào để ăn. Muốn tàn ván theo cách này, hãy chọn viên lớn ở mục “Viên lớn hay đống dân” trước.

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
switch-quan-form = Viên lớn hay đống dân
switch-quan-form-stone = Mỗi ô quan có một viên lớn. Nếu viên cuối rơi ngay trước ô quan chưa trống, bạn hết lượt.
switch-quan-form-heap = Mỗi ô quan có một đống dân thay cho viên lớn. Nếu viên cuối rơi ngay trước đống dân ấy, bạn bốc một dân trong đó rải tiếp.
switch-direction = Chiều rải
switch-direction-free = Rải chiều nào cũng được.
switch-direction-ccw = Ai cũng rải sang bên phải mình.
switch-direction-cw = Ai cũng rải sang bên trái mình.
switch-gap = Ăn qua ô trống
switch-gap-any = Rải hết mà ô kế tiếp trống thì bạn ăn ô liền sau, kể cả khi ô trống ấy là ô quan.
switch-gap-small = Chỉ ăn được khi ô trống là ô nhỏ. Rải hết mà ô kế tiếp là ô quan trống thì hết lượt.
switch-chains = Ăn liên hoàn
switch-chains-on = Ăn xong mà lại gặp một ô trống rồi một ô có quân thì bạn ăn tiếp.
switch-chains-off = Mỗi lượt bạn chỉ được ăn một ô.
switch-young-quan = Quan non
switch-young-quan-bare = Ô quan đã mất viên quan thì phải có từ năm dân trở lên, bạn mới được ăn.
switch-young-quan-off = Ô quan có ít dân đến mấy, bạn cũng được ăn.
switch-young-quan-with-quan = Viên quan phải có từ năm dân trở lên nằm cùng ô, bạn mới được ăn.
switch-young-quan-always = Dù còn viên quan hay không, ô quan phải có từ năm dân trở lên, bạn mới được ăn.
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
switch-quan-pits = Ô quan lúc tàn ván
switch-quan-pits-uncounted = Cuối ván, những viên còn trong ô quan không tính cho ai.
switch-quan-pits-owner = Cuối ván, mỗi người lấy những viên còn trong ô quan bên tay phải mình.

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
