no-display =
    No window could be opened: { $cause }
    Start the game from a desktop session. On Debian or Ubuntu a window needs:
        sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
no-graphics =
    Nothing can be drawn: { $cause }
    Install your graphics driver. On Debian or Ubuntu this works on any machine:
        sudo apt install mesa-vulkan-drivers libvulkan1
terminal-instead = Here is the same game in the terminal. To come straight here, use --text.

terminal-help =
    Type a pit, 1 to 5 from your left, and a direction, R or L: for example 3R.
    Or: undo, rules, help, quit, or new, which can name an opponent and rules, as in "new hard folk".
    The opponents are { $opponents }. A Q on the board is a quan.
terminal-to-move = { $name } to move:
terminal-played = { $name }: { $move }
terminal-not-a-move = "{ $word }" is not a move. A move is a pit from 1 to 5 and then R or L, as in 3R.
terminal-no-such-pit = There is no pit { $pit }; the pits are 1 to 5.
terminal-no-direction = The pit must be followed by a direction, R or L.
terminal-nothing-to-undo = There is no move of yours to take back.
terminal-over = The game is over. Type new, undo or quit.
terminal-too-long = That line is too long: the limit is { $bytes } bytes.
