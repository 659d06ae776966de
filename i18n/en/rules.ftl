## The Rules screen

rules-choose = Choose the rules
rules-shown = Rules: { $rules }
rules-of-this-game = The rules of this game
rules-kept = The game that you are playing keeps its rules ({ $rules }). So does “Play again”. What you choose here is for a new game.
rules-solved-starter =
    { $margin ->
        [one] With these rules, if both play their best, the first player wins by { $margin } point.
       *[other] With these rules, if both play their best, the first player wins by { $margin } points.
    }
rules-solved-second =
    { $margin ->
        [one] With these rules, if both play their best, the second player wins by { $margin } point.
       *[other] With these rules, if both play their best, the second player wins by { $margin } points.
    }
rules-solved = A computer proved it, but it is very hard to do!
rules-unsolved = The computer has no proof of who wins with these rules.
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
switch-gap-any = If the pit after your last dân is empty, you capture the one beyond it. The empty pit may be a quan pit.
switch-gap-small = You capture only when the empty pit is a small one. An empty quan pit ends your turn.
switch-chains = Chains
switch-chains-on = After a capture, if an empty pit and a full pit come next, you capture again.
switch-chains-off = You can capture only one pit in a turn.
switch-young-quan = Safe quan pits
switch-young-quan-bare = Once its big stone is gone, a quan pit cannot be captured while it has fewer than five dân.
switch-young-quan-off = A quan pit can be captured even when it has very few dân.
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
switch-quan-pits = Quan pits at the end
switch-quan-pits-uncounted = At the end, nobody gets the stones left in the quan pits.
switch-quan-pits-owner = At the end, each player gets the stones in the quan pit at the right end of their row.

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
