## A step's words are shown before the learner's move, and its “done” words after it.

study-glance = Counting at a glance
study-glance-six = I never count one by one. 6 dân go exactly half way round, whichever way you sow. Watch the marked pits.
study-glance-six-done = Half way round: straight through the middle of the board, and out on the far side.
study-glance-eleven = 11 dân stop just before the pit they left. It is empty, so it is a gap! Sow the marked pit, and capture 5.
study-glance-eleven-done = 11 dân take the pit next door, with the one dân that they dropped there on the way.
study-glance-twelve = 12 dân go all the way round, and the last one falls back home. Can you see the relay before you sow?
study-glance-twelve-done = Home again, so there was no gap, and you lifted the pit next door. Count each relay as a new sowing.
study-glance-challenge = Your challenge: only one move wins. You know where 6 dân end, and 11. Put the two together.
study-glance-challenge-done = Your 6 stopped before my 11, and those went round and took the quan next door. You win, 36 to 32.

study-guarding = Guarding the quan
study-guarding-threat = My marked 3 dân are aimed at the marked gap, with the quan behind it. Grab some dân anyway, and see.
study-guarding-threat-done = You took 3, I took the quan, and I win by 12. Before each move, look at where my dân would end.
study-guarding-fill = Once more. I need that gap to reach the quan, so drop a dân into it.
study-guarding-fill-done = No gap, no capture: I had to lift your dân and sow on. That is the first guard: fill the gap.
study-guarding-spoil = Here you cannot reach the gap. But my marked pit needs exactly 3 dân to take the quan. Spoil my count!
study-guarding-spoil-done = With 4 dân I went one pit too far. That is the second guard: add a dân to the pit that attacks.
study-guarding-challenge = Your challenge: I am aiming at the quan again. Find the pit that attacks, and then the one move that wins.
study-guarding-challenge-done = My lone dân was the danger, and you gave it company. With best play, you now win by 6.

study-starving = Starving a row
study-starving-last = The marked dân is the last in my row. It is a small prize, but take it, and I must refill from my pile.
study-starving-last-done = I had to put five of my points back on the board. Then I moved, and left some gaps.
study-starving-harvest = The marked dân were safe in my pile a moment ago. Now take both pits in one chain.
study-starving-harvest-done = 4 points, from my pile to yours. That is why we starve a row.
study-starving-feed = Your marked pit takes my last dân whichever way you sow. But one way feeds my row. Choose the other.
study-starving-feed-done = Not one dân fell in my row. With best play this way wins by 2, and the other way loses by 3.
study-starving-challenge = Your challenge: only one move wins. Leave me nothing to sow.
study-starving-challenge-done = You took my last 2 dân and fed me none, so I had to refill. With best play, you now win by 8.

study-ending = When to end the game
study-ending-now = Before you take the last quan, count: pile and row, for each of us. If it puts you ahead, do not wait. Try it here.
study-ending-now-done = You win, 36 to 31. After any other move, I could have taken that quan myself.
study-ending-later = Take the quan now, and you lose by 10: the marked pits count for me. Take them first, but keep your aim at the quan.
study-ending-later-done = 10 dân that would have been mine are yours, and the quan is still waiting.
study-ending-finish = Count again. My row is nearly bare, so now is the time. End the game.
study-ending-finish-done = You win, 38 to 31. The same quan, just one turn later!
study-ending-challenge = Your challenge: you can take the last quan. Now, or later? Count, and find the one move that wins.
study-ending-challenge-done = The quan at once would lose by 8. You took my 7 first, and the quan is still within your reach.

study-bait = A little bait
study-bait-look = A pit that I capture is left empty, and an empty pit is a gap. So you can let me make the gap that you need!
study-bait-offer = My marked pit can take your marked pit. Do not run away: add one more dân to the bait.
study-bait-offer-done = I could not resist, and took 4. But I left a gap, and I dropped a dân in your row on my way.
study-bait-collect = The marked gap is where the bait lay. Use it to take the quan.
study-bait-collect-done = You gave a little and took 13, in one chain. You win, 41 to 28.
study-bait-challenge = Your challenge: you can grab 4 dân, but the one move that wins takes nothing. Lay some bait for me.
study-bait-challenge-done = I took 2, and made your gap. Now the dân that I dropped in your row can chain all the way to the quan.

study-waiting = The waiting move
study-waiting-look = Your 5 dân are aimed at the quan, but my 2 fill the gap. They are all that I have, and I may never skip a turn.
study-waiting-wait = So wait! Make this small move. It takes nothing, gives me nothing, and leaves your 5 dân alone.
study-waiting-wait-done = I wanted to stay, but I had to move. Either way, I had to open the gap myself.
study-waiting-take = The marked gap is open now. Take the quan.
study-waiting-take-done = You win, 38 to 31. When all my moves are bad ones, just let me move.
study-waiting-challenge = Your challenge: one quiet move wins. Take aim at the quan, and leave the rest to me.
study-waiting-challenge-done = You left me my 2 dân, so I had to move them and open the gap. Now your big pit can take the quan.

study-opening = The best first move
study-opening-best = My last secret: the best first move is known. Sow either marked pit towards the quan that is nearer to it.
study-opening-best-done = You took 6. If we both play our very best from here, you win by exactly 12.
study-opening-others = With best play, the same pits sown the other way win by only 2. The middle pit wins by just 1.
study-opening-greedy = An end pit sown along your row only draws, with best play. Sown the other way, it takes a quan. Try that, and watch me.
study-opening-greedy-done = You took 11, but my middle pit took the other quan. The game is over already, and you lose by 24.
study-opening-challenge = Your challenge: this time I began, and I was greedy at the other end. Find the best way to punish me!
study-opening-challenge-done = The middle pit, sown towards the last quan. You win, 46 to 22, and you know all my secrets!
