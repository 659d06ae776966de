## Whole sentences. The rules in force decide which of them are shown.

rules-sow = Sow
rules-sow-either = Lift the small stones, the dân, from a pit in your row, and drop them one by one to the left or the right.
rules-sow-right = Lift the small stones, the dân, from a pit in your row, and drop them one by one to your right.
rules-sow-left = Lift the small stones, the dân, from a pit in your row, and drop them one by one to your left.
rules-relay-stone = If the next pit has dân, lift them and sow on. If it is a half-moon, a quan pit, and not empty, your turn ends.
rules-relay-heap = If the next pit has dân, lift them and sow on. From a half-moon, a quan pit, lift only one.

rules-capture = Capture
rules-capture-any = If the next pit is empty, take everything in the pit after it.
rules-capture-small = If the next pit is an empty small pit, take everything in the pit after it.
rules-chain = If a gap and a filled pit follow, take that one too, and so on.
rules-young-bare = A quan pit without its big stone is safe while it has fewer than 5 dân.
rules-young-with-quan = A big stone is safe while fewer than 5 dân lie with it.
rules-young-always = A quan pit is safe while it has fewer than 5 dân.

rules-refill = Refill
rules-refill-text = If your row is empty on your turn, put one dân from your pile into each pit.
rules-short-borrow = What you lack you borrow, and pay back at the end.
rules-short-end = If you have too few, the game ends.
rules-short-lose = If you have too few, you lose everything.

rules-end = Count
rules-end-taken = The game ends when both big stones, the quan, are taken.
rules-end-empty = The game ends when both quan pits are empty.
rules-rows-owner = Each side adds its own row to its pile.
rules-rows-split = Each side adds half of both rows to its pile.
rules-quan-pits-owner = It also adds the quan pit on its right.
rules-win-stone = A dân is worth 1 and a quan { $worth }; the higher count wins.
rules-win-heap = Whoever has more dân wins.
