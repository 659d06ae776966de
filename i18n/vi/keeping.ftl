error-no-game = trong đó không có ván nào
error-cut-short = nó bị mất đoạn cuối
notice-not-copied = Không sao chép được ván này: { $cause }.
notice-not-a-pack = Đó không phải bộ thế cờ. Tên của bộ thế cờ có đuôi “.oaqz”.

backup-about = Tệp ấy giữ thành tích, cài đặt và các ván của mọi người. Nạp tệp chỉ thêm vào, nên không mất gì trên máy này.
backup-browser = Trình duyệt có thể quên các ván của bạn, nhất là sau một tuần bạn không vào. Cho chắc, hãy vào Cài đặt để lưu thành tích ra tệp, và thêm trò chơi vào màn hình chính.
backup-added = Số ván đã thêm: { $count }.
backup-no-room = Số ván không lưu được trên máy này: { $count }. Các ván ấy vẫn còn trong tệp, nên bạn hãy giữ tệp lại.
backup-nothing-new = Tệp ấy không có thành tích hay ván nào mới, nên không có gì được thêm.
backup-not-one = Đó không phải tệp thành tích. Hãy chọn tệp mà trò chơi đã lưu, ví dụ “oanquan-backup.json”.
backup-too-large = Như vậy là quá nhiều cho một tệp thành tích. Giới hạn là 32 MiB và 50.000 ván.
backup-not-saved = Không lưu được tệp: { $cause }.

help-costs = Như vậy là có trợ giúp, nên thắng ván này bạn chỉ được một sao.
help-anyway = Vâng, giúp tôi

hint-costs-star = mất sao của thế cờ này
hint-costs-level = bị giảm trình độ
hint-costs-try = tính là một lần sai

lesson-previous = Bước trước
rules-earlier = Luật riêng trước đây
past-delete = Xóa: { $name }
past-bring-back = Lấy lại: { $name }
past-deleted = Các ván đã xóa
past-deleted-about = Ván đã xóa được giữ ở đây ít nhất 30 ngày, và bạn có thể lấy lại.
