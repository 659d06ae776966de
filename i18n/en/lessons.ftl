lessons-about = Each lesson takes a minute or two. You make the moves, and a wrong one costs nothing.
lesson-title = { $number }. { $title }
lesson-next-step = Next
lesson-next = Next lesson
lesson-play = Play a game
try-again = Try again
take-back = Take it back

## A step's words are shown before the learner's move, and its “done” words after it.

lesson-sowing = The board and sowing
lesson-sowing-row = These five pits are yours; the five across the board are mine. The small stones are called dân, and each is worth 1 point.
lesson-sowing-quan = The two half-moons are the quan pits. The big stone in each is a quan, worth 10. Whoever gathers more points wins.
lesson-sowing-first = A move is called sowing. Pick the marked pit, then the marked arrow.
lesson-sowing-first-done = You lifted all three dân, and dropped one in each pit that follows. That is sowing!
lesson-sowing-round = Now sow these four. Watch what happens at the end of your row.
lesson-sowing-round-done = No pit is skipped. The dân go into the quan pit, and on round into my row.
lesson-sowing-challenge = Your challenge: sow so that your last dân falls in the marked quan pit. Count before you pick!
lesson-sowing-challenge-done = Three dân, three pits. You can count your way round the board.

lesson-directions = The two directions
lesson-directions-right = You may sow either way. First sow the middle pit to your right.
lesson-directions-right-done = The two dân went to your right.
lesson-directions-left = The same pit again. This time sow it to your left.
lesson-directions-left-done = One pit, two different moves. You choose the direction on every turn.
lesson-directions-corner = The pits make a ring. Sow these three to your left, and follow them.
lesson-directions-corner-done = The dân went through the quan pit and along my row. A sowing never changes direction.
lesson-directions-challenge = Your challenge: make your last dân fall in the marked pit of my row.
lesson-directions-challenge-done = Yes! You sowed to the left, round the corner and into my row.

lesson-relays = Relays
lesson-relays-first = When your hand is empty, look at the next pit. Sow this one dân, and see.
lesson-relays-first-done = The next pit had dân, so you lifted them and sowed on. That is a relay.
lesson-relays-next = It is always the pit after your last dân that counts. Sow the two dân, and watch pit 4.
lesson-relays-next-done = Your last dân fell in pit 3, so you lifted pit 4.
lesson-relays-across = A relay can lift from my row too. Try this one.
lesson-relays-across-done = Two relays, and both began in my row! A relay can lift the dân from any small pit.
lesson-relays-challenge = Your challenge: find a move with two relays.
lesson-relays-challenge-done = You began with one little dân, and went half way round the board.

lesson-stopping = When a turn stops
lesson-stopping-quan = There are two usual ways for a turn to stop. Here is the first.
lesson-stopping-quan-done = The next pit was a quan pit. You may never lift from one, so your turn was over.
lesson-stopping-empty = And here is the second.
lesson-stopping-empty-done = The next two pits were both empty: nothing to lift, and nothing to take.
lesson-stopping-into = What if your last dân falls inside a quan pit, and not just before it? Try it.
lesson-stopping-into-done = The next pit was a small one with dân, so you sowed on.
lesson-stopping-challenge = Your challenge: find the move that stops before two empty pits.
lesson-stopping-challenge-done = Right. Every other move here runs into a quan pit.

lesson-capturing = Capturing
lesson-capturing-look = Now the best part. Here is an empty pit, with a full one behind it. If your sowing ends just before the empty one, you take the full one.
lesson-capturing-own = Sow this dân, so that the empty pit comes next.
lesson-capturing-own-done = Pat the empty pit, and take the one after it. These four dân go to your pile, where you keep what you win.
lesson-capturing-across = You can capture in either row. Go and get my six.
lesson-capturing-across-done = Six points. A big heap beside an empty pit is never safe.
lesson-capturing-relay = A capture can come after a relay. This is how a real game begins.
lesson-capturing-relay-done = The pit that you started from was empty, so you took the one after it. Six dân on the first move!
lesson-capturing-challenge = Your challenge: capture the four dân in my row.
lesson-capturing-challenge-done = Well counted! You went round to the left for them.

lesson-chains = Chains
lesson-chains-look = Look at my row: empty, full, empty, full. After a capture, if an empty pit and a full pit come next, you take that full pit too.
lesson-chains-two = Sow this one dân into the quan pit, and enjoy it.
lesson-chains-two-done = Three, and then four more. That is a chain!
lesson-chains-broken = The same move again, but this time I have put a dân in the second empty pit.
lesson-chains-broken-done = That one dân broke the chain. You can protect your own pits that way too.
lesson-chains-challenge = Your challenge: capture two pits in one turn.
lesson-chains-challenge-done = Seven dân in one go. Always look beyond the first capture.

lesson-quan = Taking the quan
lesson-quan-take = You capture a quan pit like any other: stop just before an empty pit that has the quan behind it.
lesson-quan-take-done = The quan is worth 10, and its three dân come with it: 13 points!
lesson-quan-protected = This quan pit has lost its quan, and holds four dân. Try to take them.
lesson-quan-protected-done = Not yet! Without its quan, the pit is protected while it has fewer than five dân.
lesson-quan-five = Now it holds five. Try again.
lesson-quan-five-done = With five or more, it can be taken.
lesson-quan-gap = An empty quan pit works like any empty pit: you can capture the pit after it.
lesson-quan-gap-done = Across the half-moon, and seven dân are yours.
lesson-quan-challenge = Your challenge: take a quan. You will need a relay.
lesson-quan-challenge-done = You sowed round through my row, and captured the quan.

lesson-refilling = The empty row
lesson-refilling-empty = This is the last dân in your row. Sow it, and see what happens after my move.
lesson-refilling-empty-done = Your row was empty on your turn, so five dân came from your pile, one for each pit.
lesson-refilling-cost = Those five were points that you had won. Now they are on the board again, where I can capture them.
lesson-refilling-borrow = Once more, but now you have only two dân in your pile.
lesson-refilling-borrow-done = You needed five, so you borrowed three from me.
lesson-refilling-debt = What you borrowed is your debt. It is shown beside your name, and is already taken off your score. You pay it back at the end.
lesson-refilling-challenge = Your challenge: leave my row empty, so that I must refill it.
lesson-refilling-challenge-done = That cost me five from my pile. Well done.

lesson-counting = The end and the count
lesson-counting-last = I have one quan already. When the other is taken, the game ends. Take it.
lesson-counting-last-done = Each of us adds the dân in our own row to our pile. You win, 36 to 31.
lesson-counting-sum = The dân left in a quan pit count for nobody. Any debt would be paid back now.
lesson-counting-behind = Here the last quan would put you ahead, 29 to 25. Take it, and watch my row.
lesson-counting-behind-done = My row held twelve, so I win, 37 to 30. Count both rows before you end a game!
lesson-counting-challenge = Your challenge: two moves take the last quan, but only one wins. Find it.
lesson-counting-challenge-done = You took the quan, and kept the dân on your side.

lesson-looking = Look before you grab
lesson-looking-grab = A new game, and you can take a quan at once. Go on!
lesson-looking-grab-done = Eleven points in one move. But did you look at what I can do now?
lesson-looking-punished = I take the other quan, with eleven dân. The game is over, and I win 46 to 22.
lesson-looking-wiser = Let us start again. This move takes less, and gives less away.
lesson-looking-wiser-done = Six dân, and I cannot reach a quan. No first move is better than this one.
lesson-looking-challenge = Your challenge: I am about to take a quan. Find the one move that stops me.
lesson-looking-challenge-done = You let four dân go, and saved a quan. Now play a whole game against the duck. I will watch, and warn you.

## After a wrong move: what it did, and then what it lacked.

wrong-took-quan = That move took a quan.
wrong-took-dan = That move captured { $dan } dân.
wrong-met-quan-pit = That sowing stopped before a quan pit.
wrong-met-protected = That sowing came to a protected quan pit, and took nothing.
wrong-met-two-empty = That sowing stopped before two empty pits.
wrong-pit = This time, start from the marked pit.
wrong-went-left = It went to your left. This time, sow to your right.
wrong-went-right = It went to your right. This time, sow to your left.
wrong-landing = Its last dân fell in another pit. Count one pit for each dân.
wrong-relays =
    { $count ->
        [0] It had no relay. Your last dân must fall just before a small pit with dân.
        [one] It had only { $count } relay.
       *[other] It had only { $count } relays.
    }
wrong-stop = Look for two empty pits side by side, and end just before them.
wrong-points = You can capture { $dan } dân. Find the empty pit beside them, and end just before it.
wrong-no-chain = A chain needs another empty pit next, and then another full one.
wrong-no-capture = Look for empty, full, empty, full, and end just before them.
wrong-no-quan = To take a quan, end just before an empty pit that lies next to it.
wrong-row-not-empty = I still have dân in my row.
wrong-count = The game ended, but with the rows counted you have { $own } and I have { $other }.
wrong-not-over = The last quan is still on the board.
wrong-left-quan = Then I took a quan. Look at where my dân can land.

coach-title = A game with a coach
coach-look = Before you sow, ask two things: what do I take, and what can be taken after me?
coach-allows-finish = Wait! With the marked move, your opponent can now end the game and win.
coach-allows-quan = Wait! With the marked move, your opponent can now take a quan.
coach-allows-dan = Wait! With the marked move, your opponent can now take { $dan } dân.
coach-misses-finish = Wait! You had a move that ends the game, and wins it.
coach-misses-quan = Wait! You had a good way to take a quan.
coach-misses-dan = Wait! You had a good way to take { $dan } dân.
coach-play-on = Play on
coach-done = That was the last lesson. The twelve animals are waiting along the village path.
upright-right-is-up = On this screen, sowing to your right goes up, and to your left goes down.
upright-right-is-down = On this screen, sowing to your right goes down, and to your left goes up.
