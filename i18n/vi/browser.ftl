copy-by-hand = Không chép tự động được. Bạn hãy tự chép đoạn này:
error-browser-blocks = trình duyệt này không cho trò chơi lưu gì cả
error-browser-full = chỗ lưu mà trình duyệt dành cho trò chơi đã đầy
crash-message = Có trục trặc nên trò chơi đã dừng. Những gì đã lưu vẫn còn nguyên.
crash-reload = Mở lại trò chơi
