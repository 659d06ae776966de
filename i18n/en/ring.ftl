## Games for three and four, on a triangle or a square.

ring-how-many = How many play?
ring-seat = Seat { $number }
ring-seats-about = Turns go clockwise, from seat to seat.
ring-guest = A guest
ring-strongest = With more than two players, the Master and the turtle are no stronger than the saola.
ring-no-forfeit = With more than two players, nobody loses everything for lack of dân. The game ends and is counted instead.
ring-said-for-two = What this page says of who wins, and of how long a game lasts, is for two players.
ring-player = Player { $number }
ring-comma = { ", " }

ring-pit = { $name }, pit { $number }
ring-quan-pit = { $name }, quan pit
ring-hint-way = Sow the marked pit the way that the gold arrow points.
ring-borrowed = { $name } borrowed { $dan } dân from { $lender }.
ring-refilled = { $name } put five dân into the empty row.
ring-scores = Score: { $scores }.

ring-quan-taken = All the quan have been taken.
ring-pits-empty = All the quan pits are empty.
ring-shared-win = First place is shared!
ring-first = First place
ring-second = Second place
ring-third = Third place
ring-fourth = Fourth place
ring-ranked = { $place }: { $name }, { $points }

## How to play, where it differs from the game for two.

ring-howto-pictures = The pictures show the board for two. With more players you sow and capture in just the same way.
ring-howto-board-stone = Each player has one side of the board. Each small pit has { $dan } dân, the small stones. The quan pits at the corners each have a quan, a big stone.
ring-howto-board-heap = Each player has one side of the board. Each small pit has { $dan } dân, the small stones. The quan pits at the corners each have a heap of { $worth }.
ring-howto-end-taken = The game ends when all the quan are captured. Each captured dân scores 1, and each quan { $worth }.
ring-howto-end-empty = The game ends when all the quan pits are empty. Each captured dân scores 1, and each quan { $worth }.
ring-howto-end-heap = The game ends when all the quan pits are empty. Each captured dân scores 1.
ring-detail-borrow = If you have captured too few dân to refill your row, borrow the rest from whoever has the most. You pay them back at the end.
ring-detail-ceiling = The game also ends if a row must be refilled, but all players together have too few dân for it, or the borrower would owe more than 50.

## The terminal.

ring-terminal-help = For three or four players, name two or three opponents, as in "new cat,dog,human".
ring-terminal-board = Sowing to the right runs on from each line to the next, and from the last to the first.

## Causes. Each follows a colon, so it has no capital and no full stop.

ring-opponents = name one opponent for each other seat: two for three players, or three for four
ring-not-for-two = this is a game for three or four, where one for two is needed
ring-needs-two = { $word } needs exactly two players
ring-bad-position = a position for three or four is a board, the seat to move, a pile for each seat and the debts, as in { $example }
ring-bad-seat = the seat to move must be the number of one of the seats, not "{ $word }"
ring-bad-debts = the debts must be a whole number for each seat, at most 50, and must add up to 0
