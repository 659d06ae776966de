no-display =
    Không mở được cửa sổ: { $cause }
    Hãy chạy trò chơi trong môi trường đồ họa. Trên Debian hay Ubuntu, cửa sổ cần có:
        sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
no-graphics =
    Không vẽ được hình: { $cause }
    Hãy cài trình điều khiển đồ họa. Trên Debian hay Ubuntu, lệnh này dùng được cho mọi máy:
        sudo apt install mesa-vulkan-drivers libvulkan1
terminal-instead = Bạn vẫn chơi được ngay trên dòng lệnh. Muốn vào thẳng đây, hãy dùng --text.

terminal-help =
    Gõ số ô, từ 1 đến 5 tính từ bên trái bạn, rồi chiều rải, P (phải) hoặc T (trái): ví dụ 3P.
    Hoặc gõ: undo (đi lại), rules (cách chơi), help (trợ giúp), quit (thoát), new (ván mới, ví dụ "new hard folk").
    Các đối thủ: { $opponents }. Chữ Q trên bàn là quan.
terminal-to-move = Đến lượt { $name }:
terminal-played = { $name }: { $move }
terminal-not-a-move = "{ $word }" không phải nước đi. Hãy gõ số ô từ 1 đến 5 rồi P hoặc T, ví dụ 3P.
terminal-no-such-pit = Không có ô số { $pit }; chỉ có ô 1 đến 5.
terminal-no-direction = Sau số ô phải có chiều rải, P hoặc T.
terminal-nothing-to-undo = Bạn chưa đi nước nào nên không có gì để rút lại.
terminal-over = Ván đã kết thúc. Hãy gõ new, undo hoặc quit.
terminal-too-long = Dòng này dài quá: tối đa { $bytes } byte.
