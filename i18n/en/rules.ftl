## Whole sentences. The rules in force decide which of them are shown.

rules-board = The board
rules-board-stone = Each side has a row of five pits, with { $dan } small stones in each. At each end is a half-moon with one big stone.
rules-board-heap = Each side has a row of five pits, with { $dan } small stones in each. At each end is a half-moon with { $worth } more.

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

rules-safeguards = So that every game ends
rules-repetition = When the same board and scores come up a third time, the game is counted as it stands.
rules-debt-ceiling = It is also counted when the two piles cannot supply a refill, or a debt would pass 50.
rules-drop-limit = A turn that has dropped 500 dân lifts no more.

## The Rules screen

rules-choose = Choose the rules
rules-shown = Rules: { $rules }
rules-of-this-game = The rules of this game
rules-kept = The game that you are playing keeps its rules ({ $rules }). What you choose here is for your next game.
rules-solved = With these rules, the first player can always win by at least 12 points, if they make no mistake. A computer proved it, but it is very hard to do!
rules-switches = Each rule, one by one
rules-reset = Back to the standard rules
rules-replay = Play the examples again
rules-heap-changes-ending = With no big stone to take, the game will end when both quan pits are empty.
rules-heap-has-no-quan = You chose heaps, so there are no big stones to capture. To end the game this way, first choose a big stone under “Stone or heap”.

origin-standard = Sowing and capturing follow tradition. People differ on when a quan pit is safe, when the game ends and how to count, so we chose one way for each.
origin-folk = Most Vietnamese books, websites and apps describe the game this way. It does not come from any one region.
origin-quan-non = Many families play this way. We do not know where it began.
origin-english = They do not all agree, so we mixed their rules. We know of no village that plays exactly this way.
origin-bac-bo = We found these rules in the Digital Ludeme Project, a collection of old games. Of our five sets of rules, only this one comes from a known region.

switch-dan = Dân in a pit
switch-dan-3 = Each small pit starts with three dân, the small stones.
switch-dan-4 = Each small pit starts with four dân, the small stones.
switch-dan-5 = Each small pit starts with five dân, the small stones.
switch-dan-6 = Each small pit starts with six dân, the small stones.
switch-quan = A quan’s worth
switch-quan-10 = A quan, the big stone, is worth ten dân.
switch-quan-5 = A quan, the big stone, is worth five dân.
switch-quan-form = Stone or heap
switch-quan-form-stone = Each quan pit starts with one big stone. If your last dân falls just before a quan pit that is not empty, your turn ends.
switch-quan-form-heap = Each quan pit starts with a heap of dân. If your last dân falls just before a heap, take one dân from the heap and keep sowing.
switch-direction = Direction
switch-direction-free = You may sow either way.
switch-direction-ccw = Everyone sows to their right.
switch-direction-cw = Everyone sows to their left.
switch-gap = The empty pit
switch-gap-any = You capture the pit after any empty pit, even an empty quan pit.
switch-gap-small = You capture only the pit after an empty small pit. An empty quan pit ends your turn.
switch-chains = Chains
switch-chains-on = After a capture, if an empty pit and a full pit come next, you capture again.
switch-chains-off = You can capture only one pit in a turn.
switch-young-quan = Safe quan pits
switch-young-quan-bare = Once its big stone is gone, a quan pit cannot be captured while it has fewer than five dân.
switch-young-quan-off = A quan pit can be captured however few dân it has.
switch-young-quan-with-quan = A big stone cannot be captured while its pit has fewer than five dân.
switch-young-quan-always = No quan pit can be captured while it has fewer than five dân.
switch-refill = Filling an empty row
switch-refill-borrow = You fill your empty row with five dân that you have won. If you have too few, you borrow the rest from your opponent.
switch-refill-end = You fill your empty row with five dân that you have won. If you have too few, the game ends and you both count your points.
switch-refill-lose = You fill your empty row with five dân that you have won. If you have too few, you lose and your opponent gets all the points.
switch-ending = The end
switch-ending-quan-taken = The game ends when both quan are taken.
switch-ending-pits-empty = The game goes on until both quan pits are empty.
switch-rows = Dân left in the rows
switch-rows-owner = At the end, each player gets the dân left in their own row.
switch-rows-split = At the end, the players share the dân left in both rows equally.
switch-quan-pits = Left in the quan pits
switch-quan-pits-uncounted = At the end, nobody gets the stones left in the quan pits.
switch-quan-pits-owner = At the end, each player gets the stones left in the quan pit on their right.

village = In the village
village-yard = To play ô ăn quan, you need only a patch of ground, a broken tile to draw with, and a pocketful of pebbles or seeds. Generations of Vietnamese children have learnt to count by playing it in the shade at noon.
village-names = The board is like a tiny village. The little stones are dân, the people. The big ones are quan, the king’s officials. Ô means a square and ăn means to capture, so the name is “squares for capturing the quan”. Children learn it from one another, so the rules differ from one yard to the next.
village-chant = Children chant this rhyme as they play:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = This old rhyme is about market stalls. Girls sell betel leaves and areca nuts to chew, old women sell cakes and fruit, and incense and flowers are gifts for the Buddha.
