## Wherever a message has a $name, that may be any of these, an animal, or a name from a record.

player-you = You
player-computer = Computer
player-one = Player 1
player-two = Player 2
plate-owes = debt: { $dan }
plate-due = lent: { $dan }

undo = Undo
redo = Redo
hint = Hint
moves = Moves
skip = Skip
view-top = Above
view-reset = Reset
pit-name = Pit { $number }
pit-across = Pit { $number } across the board
pit-right-quan = Right quan pit
pit-left-quan = Left quan pit
move-right = { $pit }R
move-left = { $pit }L
sow-right = Sow to the right
sow-left = Sow to the left

## A caption must fit one line of a small phone.

prompt-you = Your turn: pick a pit in your row.
prompt-named = { $name }: pick a pit.
prompt-direction = Now choose which way to sow.
prompt-thinking = The computer is thinking…
prompt-pondering = { $name } is thinking…
refused-not-your-pit = Pick one of the five pits on your side.
refused-empty = That pit is empty. Pick another.
refused-direction = These rules allow only the other way.

remark-sowing = Sowing, one dân to each pit…
remark-relay = The next pit has dân: lift and sow on.
remark-gap = An empty pit: take the one after it!
remark-captured-dan = { $name } captured { $dan } dân!
remark-captured-quan =
    { $dan ->
        [0] { $name } captured { $quan } quan!
       *[other] { $name } captured { $quan } quan and { $dan } dân!
    }
remark-borrowed = Borrowing { $dan } dân to fill the empty row.
remark-refilled = Five captured dân go into the empty row.
remark-undone = The move is taken back.
remark-ended = The game is over. Let’s count the points!
remark-gathering = The stones are gathered in.
remark-repaid = A debt of { $dan } dân is paid back.
remark-surrendered = The loser hands over all captured stones.

stop-quan-pit = A quan pit is next, so the turn ends.
stop-two-empty = Two empty pits in a row end the turn.
stop-protected = That quan pit is safe: it has under 5 dân.
stop-quan-pit-as-gap = You can’t capture past an empty quan pit.
stop-no-gap = No empty pit follows, so the turn ends.
stop-one-capture = These rules allow one capture a turn.
stop-drop-limit = The turn ends after 500 dân are sown.
stop-other = The turn ends.

verdict-won = You win!
verdict-lost = The computer wins
verdict-named = { $name } wins!
verdict-draw = A draw
ending-quan-taken = Both quan have been taken.
ending-pits-empty = Both quan pits are empty.
ending-no-refill = There were too few dân to refill a row.
ending-forfeit = Too few dân to refill: that side scores 0.
ending-repetition = The same board came up three times.
result-again = Play again
result-next = Next: { $name }

count-dan = Captured dân
count-quan = Quan
count-row = Left in the rows
count-quan-pit = Own quan pit
count-debt = Debt
count-forfeit = Handed over
count-total = Total
count-uncounted =
    { $dan ->
        [one] { $dan } dân left on the board counts for nobody.
       *[other] { $dan } dân left on the board count for nobody.
    }

## A hint may take two lines.

hint-thinking = Let me see…
idea-finish = You can end the game now, and win it.
idea-quan = A quan can be taken. Can you see how?
idea-resist = The biggest capture is not the best move here. Look at what it leaves behind.
idea-chain = You can capture two pits or more in one turn.
idea-capture = Look for a sowing that ends before an empty pit.
idea-starve = Your opponent’s row is empty. Keep it that way.
idea-guard = Careful: some moves here leave a quan to be taken.
idea-quiet = Do not capture yet. Find a move that gets you ready.
hint-pit = Try the marked pit.
hint-right = Sow the marked pit to your right.
hint-left = Sow the marked pit to your left.
