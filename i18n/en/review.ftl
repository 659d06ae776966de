review = Review
analysis = Analysis
play-from-here = Play from here
review-move = Move { $number } · { $name }: { $move }
review-latest = This is the latest position.
review-legend = 3R means the third pit from the player’s left, sown to that player’s right. L means sown to the left.
review-previous = Previous move
review-next = Next move
review-progress = The coach is looking at the moves: { $done } of { $all }
review-thinking = Thinking…
review-try-again = Try again from here
review-return = Back to the game’s moves
review-to-move = To move: { $name }. Try any move on the board.
review-explore = Press “Next move”, the arrow, to play the best move.
review-copy = Copy the record
review-copied = Copied

verdict-proved = Proved
verdict-estimate = Estimate
outlook-draw = With best play, the game is a draw.
outlook-level = The game looks about even.
outlook-exact = With best play, { $name } can win by { $margin }.
outlook-at-least = With best play, { $name } can win by { $margin } or more.
outlook-about = With best play, { $name } may win by about { $margin }.

slip-win-to-loss = This move turned a win into a loss.
slip-win-to-draw = This move turned a win into a draw.
slip-draw-to-loss = This move turned a draw into a loss.

past-tally = Your games
past-won = Won
past-drawn = Drawn
past-lost = Lost
past-win = { $opponent }: you won { $own }–{ $other }
past-draw = { $opponent }: drawn { $own }–{ $other }
past-loss = { $opponent }: you lost { $own }–{ $other }
past-score = { $opponent }: { $own }–{ $other }
past-unfinished = { $opponent }: unfinished
past-detail =
    { $count ->
        [one] { $rules } · { $count } move
       *[other] { $rules } · { $count } moves
    }
past-detail-dated =
    { $count ->
        [one] { $date } · { $rules } · { $count } move
       *[other] { $date } · { $rules } · { $count } moves
    }
past-none = Every game that you play is kept here. You can also drag a saved game onto this window.
past-unreadable =
    { $count ->
        [one] { $count } saved game could not be read, and is left as it is.
       *[other] { $count } saved games could not be read, and are left as they are.
    }
past-newer = Newer
past-older = Older
past-open = Open a file
past-paste = Paste

editor = Set up a board
editor-help = Press a pit to choose it, and again to add a dân. Any dân that are not on the board count as captured.
editor-all-on-board = Every dân is on the board. Take some from another pit first.
editor-over = With these rules, a game with this board is already over.
editor-fewer = { $what }: one fewer
editor-more = { $what }: one more
editor-pile = { $name }: captured dân
editor-debt = { $name }: debt
editor-to-move = Whose turn is it?
editor-in-its-pit = In its pit
editor-taken-by = Taken by: { $name }
editor-clear = Empty the pits
editor-reset = Starting board
editor-analyse = Analyse
