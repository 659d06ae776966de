puzzles = Puzzles
puzzles-about = Each puzzle is a game that has already begun. It is your turn, and you can win, but each time only one move works. Can you find it?
puzzles-packs = Packs
puzzles-themes = Practise a theme
puzzles-legend = Solve a puzzle with no wrong move and no hint to earn a star.
puzzle-daily = Today’s puzzle
puzzle-run = Puzzles at your level
puzzle-open = Open a pack
puzzle-streak =
    { $count ->
        [0] Solve it to begin a streak.
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
puzzle-your-rating = Your level: { $rating }
puzzle-rating-change = Your level was { $before }, and is now { $after }.
puzzle-rating = This puzzle’s level is { $rating }. That is the computer’s guess at how hard it is.
puzzle-cell = Puzzle { $number }
puzzle-cell-solved = Puzzle { $number }, solved
puzzle-cell-clean = Puzzle { $number }, solved with no help
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [one] It is your turn. Find the only move that wins.
       *[other] It is your turn. Find { $count } moves to win. Each time, only one move works.
    }
puzzle-go-on =
    { $count ->
        [one] That’s it! Now find the last move.
       *[other] That’s it! There are { $count } more moves to find.
    }
puzzle-score = Your score is { $own } and your opponent’s is { $other }. Dân left in the rows are added at the end.
puzzle-watch = Let’s see what that does…
puzzle-wrong-too-soon = That ends the game, but your opponent has more points.
puzzle-wrong-drawn = The game ends in a draw. There is a way to win.
puzzle-wrong-lost = Your opponent plays { $move } and ends the game. You lose.
puzzle-wrong-losing = Your opponent plays { $move }, and can now win whatever you do.
puzzle-wrong-no-win = Your opponent plays { $move }, and can now stop you from winning.
puzzle-solved = Solved! You win.
puzzle-solved-ahead = Solved! Now you can win, whatever your opponent does.
puzzle-play-on = Play it against the Master
puzzle-next = Next puzzle

pack-standard-1 = Win in one move
pack-standard-2 = Look ahead
pack-standard-3 = Make a plan
pack-standard-4 = Getting harder
pack-standard-5 = For experts
pack-standard-6 = The hardest
pack-folk-1 = Under the folk rules
pack-own = Your pack
packs-yours = Your packs
pack-kept = This pack stays in your list of puzzles.
pack-remove = Remove this pack
pack-remove-about = Your stars stay. To get the pack back, open its file again.
pack-no-room = You can play this pack now, but there is no room to keep it. Remove one of your packs, then open it again.
pack-not-kept = You can play this pack now, but it could not be kept: { $cause }.
pack-not-removed = The pack could not be removed: { $cause }.
packs-added = Puzzle packs added: { $count }.
packs-not-added = Puzzle packs that could not be added: { $count }. They are still in the file, so keep it.

theme-take-the-quan = Take the quan
theme-take-the-quan-about = You capture a quan on your way to winning.
theme-chain = Chain
theme-chain-about = You capture two or more pits in one turn.
theme-long-relay = Long relay
theme-long-relay-about = In one turn, you lift the next pit and keep sowing four times or more.
theme-full-lap = Full lap
theme-full-lap-about = You sow twelve or more dân from one pit, all the way round the board.
theme-quiet-move = Quiet move
theme-quiet-move-about = You could capture on your first move, but you win by waiting.
theme-sacrifice = Sacrifice
theme-sacrifice-about = You let your opponent capture, to gain more later.
theme-starve-the-row = Empty their row
theme-starve-the-row-about = You leave your opponent’s row empty, so they must put five dân back on the board.
theme-forced-borrowing = Make them borrow
theme-forced-borrowing-about = Your opponent’s row is empty, and they must borrow dân from you to fill it.
theme-protected-pit = Protected pit
theme-protected-pit-about = A turn stops at a quan pit that has too few dân to be captured.
theme-zugzwang = No good move
theme-zugzwang-about = Your opponent would be safe if they could skip a turn. But they must move, and every move loses.
theme-win-by-one = Win by one
theme-win-by-one-about = The game ends with you a single point ahead.

notice-too-large = That file is too large to be a saved game or a puzzle pack. The limit is 1 MiB.
notice-newer-pack = That puzzle pack was made by a newer version. Update the game to open it.
notice-damaged-pack = That puzzle pack is damaged. Get a new copy, and try again.
