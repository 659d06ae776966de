## The worksheet that `oanquan-puzzlegen sheet` prints. A child reads it with no game at hand.

sheet-name = Name
sheet-date = Date
sheet-task = In each puzzle it is your turn, and only one move wins. Write the number of its pit, and circle the arrow for the way to sow.
sheet-board = Your pits are numbered 1 to 5. A number inside a pit counts its dân. The black box shows your score, and the white box your opponent’s.
sheet-pit = Pit
sheet-at-once = Win with this move
# $count is 2 or more.
sheet-look-ahead = Look { $count } moves ahead
sheet-answers = Answers
sheet-answers-about = { $right } sows pit 3 to the right, and { $left } sows it to the left. The moves in brackets are your opponent’s. They sit across the board, so their pit 1 is at the top right, and their right is your left.
sheet-won = You win { $own }–{ $other }
sheet-ahead = You lead, and can win
