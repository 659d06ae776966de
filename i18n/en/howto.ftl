## How to play. Each topic has a title, a small picture and the words that fit the rules in force.

howto-board = The board
howto-board-stone = The near row is yours, and the far row is your opponent’s. Each small pit has { $dan } dân, the small stones. The quan pits at the ends each have a quan, a big stone.
howto-board-heap = The near row is yours, and the far row is your opponent’s. Each small pit has { $dan } dân, the small stones. The quan pits at the ends each have a heap of { $worth }.

howto-sow = Sow
howto-sow-either = Pick up all the dân from a pit in your row. Drop one in each pit that follows, to the left or the right, and on round the whole board.
howto-sow-right = Pick up all the dân from a pit in your row. Drop one in each pit that follows, to your right, and on round the whole board.
howto-sow-left = Pick up all the dân from a pit in your row. Drop one in each pit that follows, to your left, and on round the whole board.

howto-relay = Keep sowing
howto-relay-words = After your last dân, look at the next pit. If it is a small pit with dân, in either row, pick them up and keep going the same way.

howto-stop = Stop
howto-stop-stone = Your turn ends if the next two pits are empty, or if the next is a quan pit with something in it.
howto-stop-heap = Your turn ends if the next two pits are empty. A quan pit with dân does not stop you: pick up just one of them, and sow it.
howto-stop-stone-lift = Your turn ends if the next two pits are empty, or if the next holds only a quan. From a quan pit with dân, pick up just one, and sow it.

howto-capture = Capture
howto-capture-chain = If the pit after your last dân is empty, you capture all the stones in the pit beyond it. Capture again for each empty pit and filled pit that follow. Then your turn ends.
howto-capture-once = If the pit after your last dân is empty, you capture all the stones in the pit beyond it. Then your turn ends.

howto-refill = Refill
howto-refill-words = If your row is empty on your turn, take five of the dân that you have captured, and put one in each of your pits.

howto-end = Win
howto-end-taken = The game ends when both quan are captured. Each captured dân scores 1, and each quan { $worth }.
howto-end-empty = The game ends when both quan pits are empty. Each captured dân scores 1, and each quan { $worth }.
howto-end-heap = The game ends when both quan pits are empty. Each captured dân scores 1.
howto-rows-owner = Add the dân left in your row, and the higher score wins.
howto-rows-split = Share the dân left in the rows equally, and the higher score wins.

## The small print, under a button.

howto-details = More rules
detail-young-bare = Once its quan is gone, a quan pit is safe from capture while it has fewer than 5 dân.
detail-young-with-quan = A quan is safe from capture while its pit has fewer than 5 dân.
detail-young-always = A quan pit is safe from capture while it has fewer than 5 small stones.
detail-gap-small = The empty pit before a capture must be a small pit. If it is a quan pit, your turn ends.
detail-short-borrow = If you have captured too few dân to refill your row, borrow the rest from your opponent. You pay them back at the end.
detail-short-end = If you have captured too few dân to refill your row, the game ends and the scores are counted.
detail-short-lose = If you have captured too few dân to refill your row, you lose, and your opponent gets everything.
detail-quan-pits-owner = When the game ends, each player also gets the stones in the quan pit at the right end of their row.
detail-repetition = If the same board and scores come up a third time, the game ends and the scores are counted.
detail-debt-ceiling = The game also ends if a row must be refilled, but both players together have too few dân for it, or the borrower would owe more than 50.
detail-drop-limit = No turn goes on for ever: after dropping 500 dân, you may not pick up any more.
