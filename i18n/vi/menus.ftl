language-name = Tiếng Việt
title = Ô Ăn Quan

back = Quay lại
done = Xong
ok = Đã hiểu
home = Trang đầu
menu = Menu
new-game = Ván mới
how-to-play = Cách chơi
settings = Cài đặt
rules = Luật chơi
ladder = Đường làng
lessons = Học chơi
past-games = Ván đã chơi
close = Đóng
quoted = “{ $words }”

home-tagline = Trò chơi dân gian của tuổi thơ
home-continue = Chơi tiếp
home-learn = Mới chơi? Học bài 1
home-climb = Chơi ngay

menu-resume = Trở lại ván cờ
menu-restart = Chơi lại từ đầu
menu-terms = { $opponent } · { $rules }

settings-language = Ngôn ngữ
settings-speed = Tốc độ
settings-board = Bàn chơi
settings-place = Nơi chơi
settings-time = Buổi trong ngày
settings-sound = Âm thanh
settings-volume = Âm lượng
settings-quality = Chất lượng hình
settings-counts = Hiện số dân
settings-preview = Báo trước chỗ viên cuối rơi
settings-reduced-motion = Tắt sỏi bay và cảnh chuyển động
settings-text-size = Cỡ chữ
settings-high-contrast = Màu bàn chơi rõ hơn
settings-left-handed = Màn hình dọc: ô của tôi ở bên trái
settings-face-north = Xoay chữ cho người ngồi đối diện
settings-previous = { $setting }: mục trước
settings-next = { $setting }: mục sau
value-speed-slow = Chậm
value-speed-normal = Vừa
value-speed-fast = Nhanh
value-speed-instant = Tức thì
value-board-wood = Gỗ mít
value-board-sand = Nền cát
value-board-brick = Sân gạch
value-place-opponent = Quê của từng đối thủ
places-more = Thắng trên Đường làng để tới thêm nhiều nơi khác.
value-time-morning = Sáng
value-time-afternoon = Chiều
value-time-evening = Tối
value-on = Bật
value-off = Tắt
value-percent = { $percent }%
value-quality-auto = Tự động
value-quality-low = Thấp
value-quality-medium = Vừa
value-quality-high = Cao

animals = Các con vật tò he
animals-about = Tò he là đồ chơi nặn bằng bột gạo nhuộm màu, thường bán ở hội làng.

new-game-opponent = Chơi với ai
new-game-fair = Máy không ăn gian: máy chỉ thấy những gì bạn thấy.
new-game-first = Ai đi trước
new-game-start = Vào chơi

opponent-easy = Dễ
opponent-medium = Vừa
opponent-hard = Khó
opponent-master = Cao thủ
opponent-human = Hai người

preset-standard = Chuẩn
preset-folk = Dân gian
preset-quan-non = Quan non
preset-english = Theo sách tiếng Anh
preset-bac-bo = Bắc Bộ 1940
preset-own = Lệ làng mình

about-standard = Luật riêng của trò chơi này. Mỗi ván khá ngắn: hai viên quan bị ăn hết là tàn ván.
about-folk = Lối chơi nhiều người quen từ thuở nhỏ. Ván dài hơn, vì phải chơi đến khi hai ô quan đều trống.
about-quan-non = Như luật dân gian, thêm một lệ: quan ở ô chưa đủ 5 dân gọi là quan non, chưa ai được ăn.
about-english = Cách chơi theo sách báo tiếng Anh. Cuối ván, mỗi người được lấy cả quân trong ô quan bên tay phải mình.
about-bac-bo = Cách chơi được ghi lại ở miền Bắc năm 1940–41. Ô quan đựng toàn dân, không có viên lớn, và ai cũng rải sang bên phải.
about-own = Luật do bạn tự chọn, đúng như ở làng mình vẫn chơi.

language-note = Lời trong trò chơi do trí tuệ nhân tạo (AI) viết nên có thể còn sai. Rất mong được bạn góp ý.

notice-title = Xin lưu ý
notice-not-saved = Không lưu được ván cờ: { $cause }. Bạn vẫn chơi tiếp được, nhưng lần sau có thể không còn ván này.
notice-set-aside = Không đọc được { $file }: { $cause }. Tệp ấy được giữ lại với tên { $copy }.
notice-left-alone = Không dùng được { $file }: { $cause }. Trò chơi để nguyên tệp ấy và sẽ không lưu gì vào đó.
notice-no-record = Trong đó không có ván cờ nào. Hãy chép hoặc chọn một bản ghi các nước đi, như “3P 1P 2T”, hoặc một thế cờ.
notice-bad-record = Không đọc được ván cờ này: { $cause }.
notice-not-read = Không đọc được: { $cause }.
notice-no-clipboard = Không chép và dán được.
notice-no-chooser = Trò chơi không mở được danh sách tệp trên máy này. Hãy kéo tệp thả vào cửa sổ, hoặc chép nội dung rồi dán vào.

copy-link = Chép đường dẫn
progress-export = Lưu thành tích ra tệp
progress-import = Lấy thành tích từ tệp
notice-imported = Thành tích trong tệp đã được gộp vào thành tích của bạn.
notice-progress-file = Thành tích và các ván của bạn nằm trong thư mục này, bạn có thể chép đi: { $cause }
notice-restored = Trò chơi đã mở bản dự phòng được lưu từ trước.
notice-bad-link = Đường dẫn bị thiếu một đoạn, hoặc dẫn tới thế cờ mà bản trò chơi này chưa có.
notice-no-webgl = Trình duyệt này không vẽ được trò chơi vì thiếu WebGL2. Hãy cập nhật trình duyệt, bật “tăng tốc phần cứng” trong phần cài đặt, hoặc thử trình duyệt khác.
