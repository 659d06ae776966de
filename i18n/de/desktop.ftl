full-screen = Vollbild
update-driver = Aktualisiere deinen Grafiktreiber oder spiele stattdessen im Browser.
notice-not-thought = Der Computer konnte nicht zu Ende denken. Nichts ist verloren. Mach vom Start aus weiter, dann versucht er es noch einmal.

terminal-right = R
terminal-left = L
terminal-hint = Für einen Tipp gib hint ein; das zählt als Hilfe. Nach undo macht redo den Zug noch einmal.
terminal-no-puzzles = Das ist ein Rätselpaket, und im Terminal gibt es keine Rätsel. Öffne es im Fenster, ohne --text.
