full-screen = 全屏
update-driver = 请更新显卡驱动，或改在浏览器里玩。
notice-not-thought = 电脑没能想完。什么都没有丢。从主页继续，它会再试一次。

terminal-right = R
terminal-left = L
terminal-hint = 想要提示，请输入 hint，这算作得到帮助。undo 之后，输入 redo 可恢复那一步。
terminal-no-puzzles = 这是残局包，终端里不能玩残局。请去掉 --text，在窗口中打开。
