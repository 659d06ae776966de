## House rules

switch-quan-form-stone-lift = Each quan pit starts with one big stone. If your last dân falls just before a quan pit with dân in it, take one of them and keep sowing.
switch-quan-form-pile = Each quan pit starts with a heap of dân. If your last dân falls just before a heap, your turn ends.
switch-first-move = The first move
switch-first-move-free = A quan may be taken even on the first move.
switch-first-move-no-quan = On the first move of the game, both quan pits are safe.
# It must fit one line of a small phone.
stop-first-move = No quan is taken on the first move.

rules-change = Change…
rules-name = Name and keep these rules
rules-name-title = Name your rules
rules-forget = Remove from the list
rules-full = There is room for twelve sets of rules. Remove one first.

forecast-casual = In casual games
forecast-thinking = Trying out these rules…
forecast-length =
    { $moves ->
        [one] A game takes about { $moves } move.
       *[other] A game takes about { $moves } moves.
    }
forecast-starter = Whoever begins wins more often.
forecast-second = Whoever moves second wins more often.
forecast-even = Both players win about as often.
forecast-about = The computer found this by playing quick games against itself.
forecast-drags = Careful: with these rules, games often drag on and on.
forecast-remedy = This change would help:
forecast-take = Make that change

## Questions for someone who learnt the game as a child, and knows none of this program's terms.
## The picture shows a small board. An arrow marks the pit where the last stone fell, and other pits are ringed.

questions = I have played before
questions-about = Answer a few questions, and play by the rules that you know.
questions-title = How do you play?
questions-number = Question { $number }
questions-unsure = I don’t remember
questions-previous = Previous question
questions-found = You play the usual folk game, with these differences:
questions-take = Play by these rules

ask-form = What lies in each of the two big pits when the game starts?
answer-stone = One big stone
answer-heap = A heap of small stones
ask-before-quan = Your last stone falls here, just before a big pit with stones in it. What happens?
answer-turn-ends = My turn ends
answer-lift-one = I take one small stone from it and keep going
ask-direction = You pick up the stones from one of your pits. Which way may you go with them?
answer-either-way = Either way
answer-only-right = Only to my right
answer-only-left = Only to my left
ask-chain = Your last stone falls here. Next come an empty pit, three stones, another empty pit and two stones. What do you take?
answer-both-pits = The three and the two
answer-first-pit = Only the three
ask-young-quan = Your last stone falls here. Behind the empty pit lies the big stone, with only two small ones. May you take them?
ask-young-heap = Your last stone falls here. Behind the empty pit is a big pit with only three stones left. May you take them?
answer-take-it = Yes, always
answer-not-at-first = Yes, but no big pit is taken on the first move
answer-too-young = No, that pit needs five small stones first
ask-ending = Both big stones have been taken, but a big pit still has small ones in it. Is the game over?
answer-over = Yes, we count now
answer-play-on = No, we play until both big pits are empty
ask-left-over = The game is over. Who gets the stones that are left in a big pit?
answer-nobody = Nobody
answer-owner = The player who has that pit on their right
ask-refill = Your row is empty. You need five stones to fill it, but have won only three. What happens?
answer-borrow = I borrow the rest
answer-count = The game ends, and we count
answer-lose = I lose the game
ask-worth = How many small stones is a big stone worth?
ask-heap-size = How many small stones does each big pit start with?
answer-ten = Ten
answer-five = Five
