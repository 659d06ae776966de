## A $name may be "You", "Computer", an animal or a person.

seats = Who plays?
seats-other = Someone else…
seats-far = Across the board
seats-near = On your side
new-game-no-star = This game earns no star on the ladder.

## A match is several games, called rounds. Each small pit is a field that can be sold.

length = How long
length-single = One game
length-short = Short match
length-long = Long match
# $fields is 2 or 3, and $rounds is 6 or 8.
length-about = A match is several games, called rounds. Win a round to buy half or all of a field, one of the loser’s pits. To win the match, buy { $fields } fields, or be ahead after { $rounds } rounds.
match = A match for fields
match-rules = A match is several games, called rounds, and each small pit is a field. Win a round, and you buy half a field from the loser. Win by 10 points or more, and you buy a whole one. Sold fields can be won back. You take turns to begin.
match-round = Round { $number } of { $most }
match-round-open = Not finished yet
match-round-score = { $south } { $own } · { $north } { $other }
match-rounds = Rounds
match-next = Next round
match-level = Both players have all their own fields.
# $fields is a text such as ½, 1 or 2½.
match-lead = Fields bought by { $name }: { $fields }
match-won = You win the match!
match-winner = { $name } wins the match!
match-drawn = The match is drawn
count-bought = From bought fields
count-sold = When the round ends, the buyer of a field gets the dân left in it. From half a field, the buyer gets half of them.
spoken-sold = Sold field
spoken-half-sold = Half-sold field

## Each of these must fit one line of a small phone.

remark-bought = { $name } bought a field!
remark-bought-half = { $name } bought half a field!
remark-won-back = { $name } won a field back!
remark-won-back-half = { $name } won half a field back!
remark-harvest = A sold field: the buyer gets its dân.
remark-swapped = { $name } turned the board round.
ending-resigned = { $name } gave up.
ending-agreed = Both players agreed to count now.

past-match-win = { $opponent }: you won the match
past-match-loss = { $opponent }: you lost the match
past-match-draw = { $opponent }: the match was drawn
past-resigned = { $opponent }: gave up, so you won
past-you-resigned = { $opponent }: you gave up

## Oẳn tù tì is the Vietnamese name for this game of hands.

hands = Rock, paper, scissors
hands-rock = Rock
hands-paper = Paper
hands-scissors = Scissors
hands-about = Rock beats scissors, scissors beat paper, and paper beats rock. The winner begins.
hands-choose = Choose rock, paper or scissors.
hands-choose-named = { $name }: choose while the other player looks away.
hands-tie = You both chose the same!
hands-again = Once more
hands-winner = First to move: { $name }

terms = Make it fair
terms-none = No extra rules
terms-match = In a match you take turns to begin, so nobody gets extra points or swaps sides.
terms-friend = A game with a friend far away never has hints or undo.
head-start = Head start
head-start-none = Nobody
head-start-points = Extra points
head-start-for = Head start: { $name } +{ $points }
head-start-about = Choose who gets extra points at the end, to help the weaker player. A game with a head start earns no star.
# It must be very short.
plate-head-start = extra: { $points }
swap = Swap sides
swap-about = After the first move, the other player may turn the board round and take that move as their own. So a very strong first move could help your opponent! A game with this rule earns no star.
swap-title = { $name }: swap?
swap-offer = You may turn the board round and take that first move as your own. Then the other player moves.
swap-take = Swap
swap-decline = No, thanks
strict = No hints or undo
strict-about = Nobody can ask for a hint or take a move back.
notice-unread-tag = The “{ $cause }” line of this saved game could not be understood, so the game is shown without it.

resign = Give up
resign-game = Whoever gives up loses this game.
resign-round = Whoever gives up loses this round and a whole field.
resign-confirm = Yes, I give up
resign-named = { $name } gives up
count-now = Count now
count-now-both = If you both agree, the game ends here, and the stones are counted as they lie.
count-now-agree = We both agree
count-now-friend = You can ask your friend to end the game here, and count the stones as they lie.
count-now-offer = Ask my friend

## In the terminal. The words to type (resign, swap, next, new, quit) stay in English.

terminal-resign = To give up, type resign.
terminal-may-swap = { $name } to move, or type swap to take the first move as your own:
terminal-round-over = The round is over. Type next, new or quit.
terminal-not-now = That cannot be done now.
terminal-sold = A * marks a sold field, and a ~ a half-sold one.
