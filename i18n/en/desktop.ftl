full-screen = Full screen
update-driver = Update your graphics driver, or play the web page instead.
notice-not-thought = The computer could not finish thinking. Nothing is lost. Go on from the home screen, and it will try again.

# The letters that terminal-help says to type.
terminal-right = R
terminal-left = L
terminal-hint = For a hint, type hint; it counts as help. After undo, redo makes the move again.
terminal-no-puzzles = This is a puzzle pack, and the terminal has no puzzles. Open it in the window, without --text.
