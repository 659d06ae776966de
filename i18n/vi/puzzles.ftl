puzzles = Thế cờ
puzzles-about = Mỗi thế cờ là một câu đố: bàn đã bày sẵn, đến lượt bạn, và bạn có cách thắng. Nhưng mỗi lượt chỉ có một nước đúng. Bạn tìm ra không?
puzzles-packs = Các bộ thế cờ
puzzles-themes = Luyện từng mẹo
puzzles-legend = Giải không sai nước nào, không xem gợi ý thì được một sao.
puzzle-daily = Thế cờ hôm nay
puzzle-run = Thế cờ vừa sức
puzzle-open = Mở một bộ khác
puzzle-streak =
    { $count ->
        [0] Mỗi ngày giải một thế cờ nhé.
       *[other] Đã giải { $count } ngày liền
    }
puzzle-your-rating = Trình độ của bạn: { $rating }
puzzle-rating-change = Trình độ của bạn lúc trước là { $before }, giờ là { $after }.
puzzle-rating = Máy ước tính độ khó của thế cờ này là { $rating }.
puzzle-cell = Thế số { $number }
puzzle-cell-solved = Thế số { $number }, đã giải
puzzle-cell-clean = Thế số { $number }, đã tự giải
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [1] Đến lượt bạn. Chỉ có một nước thắng, hãy tìm xem.
       *[other] Đến lượt bạn. Hãy tìm { $count } nước để thắng. Mỗi lượt chỉ có một nước đúng.
    }
puzzle-go-on =
    { $count ->
        [1] Đúng rồi! Giờ tìm nước cuối.
       *[other] Đúng rồi! Còn { $count } nước nữa.
    }
puzzle-score = Bạn có { $own } điểm, bên kia có { $other }. Cuối ván sẽ cộng thêm dân còn ở hai hàng ô.
puzzle-watch = Xem nước này ra sao…
puzzle-wrong-too-soon = Tàn ván rồi, nhưng bạn ít điểm hơn bên kia.
puzzle-wrong-drawn = Ván này hòa. Vẫn có cách thắng đấy.
puzzle-wrong-lost = Bên kia đi { $move } là tàn ván, và bạn thua.
puzzle-wrong-losing = Bên kia đi { $move }. Giờ bạn đi thế nào họ cũng có cách thắng.
puzzle-wrong-no-win = Bên kia đi { $move }. Giờ họ có cách chặn, không cho bạn thắng.
puzzle-solved = Giải xong! Bạn thắng.
puzzle-solved-ahead = Giải xong! Giờ bên kia đi thế nào bạn cũng có cách thắng.
puzzle-play-on = Đấu thử với Cao thủ
puzzle-next = Thế cờ tiếp

pack-standard-1 = Một nước thắng ngay
pack-standard-2 = Tính trước một bước
pack-standard-3 = Tính xa hơn
pack-standard-4 = Khó dần lên
pack-standard-5 = Cho người chơi giỏi
pack-standard-6 = Khó nhất
pack-folk-1 = Theo luật dân gian
pack-own = Bộ của bạn
packs-yours = Các bộ của bạn
pack-kept = Bộ này được giữ trong danh sách thế cờ của bạn.
pack-remove = Bỏ bộ này
pack-remove-about = Sao của bạn vẫn còn. Muốn lấy lại bộ này, bạn mở lại tệp của nó.
pack-no-room = Bạn chơi được bộ này ngay, nhưng không còn chỗ để giữ lại. Hãy bỏ bớt một bộ của bạn rồi mở lại.
pack-not-kept = Bạn chơi được bộ này ngay, nhưng không giữ lại được: { $cause }.
pack-not-removed = Không bỏ được bộ này: { $cause }.
packs-added = Số bộ thế cờ đã thêm: { $count }.
packs-not-added = Số bộ thế cờ không thêm được: { $count }. Các bộ ấy vẫn còn trong tệp, nên bạn hãy giữ tệp lại.

theme-take-the-quan = Ăn quan
theme-take-the-quan-about = Muốn thắng, bạn cần ăn quan.
theme-chain = Ăn liên hoàn
theme-chain-about = Bạn ăn từ hai ô trở lên trong một lượt.
theme-long-relay = Rải dài
theme-long-relay-about = Trong một lượt, bạn bốc lên rải tiếp ít nhất bốn lần.
theme-full-lap = Trọn một vòng
theme-full-lap-about = Bạn bốc một ô có từ mười hai dân trở lên, rải hết một vòng bàn.
theme-quiet-move = Nước chờ
theme-quiet-move-about = Nước đầu bạn ăn được ngay, nhưng phải chờ thì mới thắng.
theme-sacrifice = Nhường trước
theme-sacrifice-about = Bạn để bên kia ăn trước, rồi sau đó được lợi nhiều hơn.
theme-starve-the-row = Làm cạn dân
theme-starve-the-row-about = Bạn làm năm ô bên kia trống hết, nên họ phải bỏ năm dân ra rải lại.
theme-forced-borrowing = Ép bên kia vay
theme-forced-borrowing-about = Năm ô bên kia trống hết, và họ phải vay bạn mới đủ dân rải lại.
theme-protected-pit = Ô quan non
theme-protected-pit-about = Có một lượt phải dừng vì ô quan còn ít dân quá, chưa được ăn.
theme-zugzwang = Bí nước
theme-zugzwang-about = Nếu được bỏ lượt thì bên kia không thua. Nhưng họ vẫn phải đi, mà đi nước nào cũng thua.
theme-win-by-one = Hơn một dân
theme-win-by-one-about = Tàn ván, bạn hơn bên kia đúng một điểm.

notice-too-large = Tệp này lớn quá. Một ván đã lưu hay một bộ thế cờ chỉ được tối đa 1 MiB.
notice-newer-pack = Bộ thế cờ này do phiên bản mới hơn tạo ra. Hãy cập nhật trò chơi để mở.
notice-damaged-pack = Bộ thế cờ này bị hỏng. Hãy lấy một bản khác rồi thử lại.
