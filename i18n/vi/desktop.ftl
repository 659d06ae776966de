full-screen = Toàn màn hình
update-driver = Hãy cập nhật trình điều khiển đồ họa, hoặc chơi bản trên trình duyệt.
notice-not-thought = Máy bị lỗi khi đang nghĩ. Ván chơi vẫn còn nguyên. Hãy chơi tiếp từ trang đầu, máy sẽ nghĩ lại.

terminal-right = P
terminal-left = T
terminal-hint = Gõ hint để xem gợi ý (tính là có trợ giúp). Sau undo, gõ redo để đi tiếp nước vừa rút lại.
terminal-no-puzzles = Đây là bộ thế cờ, mà trên dòng lệnh không chơi thế cờ được. Hãy mở trong cửa sổ, đừng dùng --text.
