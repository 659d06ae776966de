again = Xem lại
again-turn = Xem lại lượt vừa đi
remark-why-dan = Gặp ô trống, { $name } ăn { $dan } dân.
remark-why-quan = Gặp ô trống, { $name } ăn quan!

coach-call = Nhờ Cụ Rùa
coach-dismiss = Thôi nhắc
coach-costs = Cụ sẽ xem bạn đi và nhắc khi bạn sơ ý. Như thế là có người giúp, nên ván này thắng chỉ được một sao.
coach-call-confirm = Mời cụ ngồi xem

place-own = ô { $number }
place-across = ô { $number } bên kia
place-right = ô quan bên phải
place-left = ô quan bên trái
place-top = ô quan phía trên
place-bottom = ô quan phía dưới
place-right-quan = quan bên phải
place-left-quan = quan bên trái
place-top-quan = quan phía trên
place-bottom-quan = quan phía dưới
when-now = ngay lập tức
when-later = sau { $count } nước nữa

harm-empties = Nước này để trống { $pit }, mở đường cho bên kia ăn.
harm-feeds = Nước này rải thêm dân vào { $pit }, đúng chỗ sắp bị ăn.
harm-quan = { $name } có thể ăn { $quan } { $when }.
harm-capture = { $name } có thể ăn { $pit } { $when }, được { $dan } dân.
harm-finish = { $name } có thể kết thúc ván { $when }, bằng cách lấy hết { $pit }.
harm-starve = { $name } có thể ép đối thủ phải rải lại { $when }, khi { $pit } cũng trống nốt. Rải lại thì mất năm dân đã ăn.
harm-gather = Tàn ván, { $name } có thể được thêm { $dan } dân còn trên hàng của mình, nhiều nhất là ở { $pit }.
harm-too-soon = Nước này lấy hết { $pit }, thế là tàn ván sớm quá.
harm-deep = Nhiều nước sau mới thấy cái hại của nước này.
harm-points = Lượt ấy ăn tất cả { $points } điểm.
harm-count = Thế là tàn ván: { $south } ({ $own }), { $north } ({ $other }).

miss-quan = Có nước hay hơn, ăn được { $quan } { $when }.
miss-capture = Có nước hay hơn, ăn { $pit } { $when }, được { $dan } dân.
miss-finish = Có nước hay hơn, kết thúc được ván { $when }, bằng cách lấy hết { $pit }.
miss-starve = Có nước hay hơn, ép đối thủ phải rải lại { $when }, khi { $pit } cũng trống nốt.
miss-gather = Có nước hay hơn, giữ được { $dan } dân trên hàng của mình để tàn ván tính điểm, nhiều nhất là ở { $pit }.

why-quan =
    { $later ->
        [0] Nước ấy ăn được quan.
       *[other] Nước ấy dọn đường ăn quan.
    }
why-capture =
    { $later ->
        [0] Nước ấy ăn được { $dan } dân.
       *[other] Nước ấy dọn đường ăn { $dan } dân.
    }
why-finish =
    { $later ->
        [0] Nước ấy kết thúc ván đúng lúc.
       *[other] Nước ấy dọn đường để kết thúc ván.
    }
why-starve =
    { $later ->
        [0] Nước ấy ép bên kia phải rải lại.
       *[other] Nước ấy dọn đường ép bên kia rải lại.
    }
why-gather = Nước ấy giữ dân bên mình để cuối ván đếm.
why-guards-quan = Nước ấy giữ được quan khỏi bị ăn.
why-guards-dan = Nước ấy giữ được { $dan } dân khỏi bị ăn.
why-guards-end = Nước ấy không cho bên kia kết thúc ván.
why-guards-row = Nước ấy giúp khỏi phải rải lại.
why-guards-count = Nước ấy không để dân dồn sang bên kia.
why-least = Nước ấy để bên kia ăn ít dân nhất.
why-forced = Chỉ còn mỗi nước ấy để đi.
why-deep = Nhiều nước sau mới thấy cái hay của nó.
why-reply = Đó là một nước cao tay.
hint-up = Bốc ô có đánh dấu, rải lên trên.
hint-down = Bốc ô có đánh dấu, rải xuống dưới.

story-turned = Nước { $number } quyết định ván này
story-costliest = Nước { $number } thiệt điểm nhất
story-find = Nước { $number } hay mà khó thấy
story-well-played = Nước { $number } đi hay lắm
story-counted = Nước { $number } ăn được nhiều
story-counted-why = Nước ấy ăn được { $points } điểm.
story-stopped = Bỏ ván sớm quá
story-stopped-why = Lúc ấy vẫn chưa thua.
story-from-the-start = { $name } nắm phần thắng ngay từ nước đầu, và không để tuột lần nào.
story-clean = Không thấy nước nào dở lắm.
story-kept = Bạn có thể vào mục Thế cờ để sửa những nước này.
story-show = Xem thử

review-graded = Nước { $number }: { $grade }
grade-find = hay tuyệt!
grade-best = hay nhất
grade-good = khá
grade-inaccuracy = hơi kém
grade-mistake = nước dở
grade-blunder = rất dở
review-marks = Dấu “!” là nước hay tuyệt, “?!” là hơi kém, “?” là dở, “??” là rất dở.
review-good = Nước này gần bằng nước hay nhất.
review-lost = So với nước hay nhất, nước này thiệt { $points } điểm.
review-next-mistake = Nước dở tiếp theo
review-watch-played = Sau đó thì sao
review-watch-better = Nước hay hơn
review-better-is = Nước hay hơn là { $move }.

practice = Sửa nước dở
practice-about = Khi bạn xem lại một ván mình đã chơi, những nước dở được giữ ở đây làm thế cờ. Mỗi lần bạn giải đúng, thế cờ ấy sẽ lâu hơn mới hiện lại. Giải đúng ba lần liền thì nó không hiện nữa.
practice-none = Hãy xem lại một ván để có bài tập.
practice-due = Cần giải hôm nay: { $count }
practice-waiting = { $count } ngày nữa sẽ có thế cờ tiếp theo.
practice-task = Bạn từng đi dở ở thế cờ này. Có một nước hay hơn mọi nước khác. Giờ bạn tìm ra chưa?
practice-solved = Đúng nước ấy rồi!
practice-again = { $count } ngày nữa thế cờ này sẽ hiện lại.
practice-learnt = Bạn đã giải đúng ba lần liền, nên thế cờ này sẽ không hiện lại nữa.
wrong-not-best = Còn có nước khác hay hơn.

studies = Bí quyết của Cụ Rùa
studies-about = Học xong các bài rồi, Cụ Rùa sẽ chỉ cho bạn cách nghĩ của người chơi giỏi.
study-next = Bí quyết tiếp theo
openings = Nước mở đầu
openings-about = Xem nước mở đầu nào hay, nước nào dở.
openings-legend = Đến lượt: { $name }. +12 nghĩa là đi nước ấy thì thắng 12 điểm, nếu sau đó hai bên đều đi hay nhất. −12 là thua 12 điểm. ≥ là “trở lên”, ≤ là “trở xuống”, còn ≈ là ước chừng.
openings-end = Bảng này chỉ có ba nước đầu của ván.
pack-standard-quan2-1 = Còn đủ hai quan
pack-standard-quan2-2 = Hai quan: khó hơn

home-practise = Sửa một nước dở
home-study = Học bí quyết
home-lessons = Bài học
home-studies = Bí quyết
home-stars = Sao
home-puzzles = Thế cờ đã giải
