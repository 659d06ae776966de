## The last turn. A caption must fit one line of a small phone.

again = Replay
again-turn = Show the last turn again
remark-why-dan = Empty pit next: { $name } took { $dan } dân.
remark-why-quan = Empty pit next: { $name } took a quan!

## The coach in an ordinary game.

coach-call = Coach
coach-dismiss = Stop coach
coach-costs = The coach will watch your moves and warn you. That counts as help, so a win in this game earns only one star.
coach-call-confirm = Call the coach

## Parts of the sentences below: $pit is a place, $quan one of the two quan, and $when a time.

place-own = pit { $number }
place-across = pit { $number } across the board
place-right = the quan pit on the right
place-left = the quan pit on the left
place-top = the top quan pit
place-bottom = the bottom quan pit
place-right-quan = the quan on the right
place-left-quan = the quan on the left
place-top-quan = the top quan
place-bottom-quan = the bottom quan
when-now = right away
when-later =
    { $count ->
        [one] { $count } move later
       *[other] { $count } moves later
    }

## Why a move was a mistake. $name is the mover's opponent. One of the first two may come before any
## of the next five, and the last two may follow.

harm-empties = This move leaves { $pit } empty, ready for a capture.
harm-feeds = This move adds dân to { $pit }, where they are not safe.
harm-quan = { $name } can take { $quan } { $when }.
harm-capture = { $name } can capture { $pit } { $when }, and gain { $dan } dân.
harm-finish = { $name } can end the game { $when }, by emptying { $pit }.
harm-starve = { $name } can force the other player to refill { $when }, once { $pit } is empty. That costs five captured dân.
harm-gather = At the end, { $name } can score the { $dan } dân left on that side. The fullest pit there is { $pit }.
harm-too-soon = This move empties { $pit }, and that ends the game too soon.
harm-deep = The harm shows only many moves later.
harm-points =
    { $points ->
        [one] That turn gains { $points } point.
       *[other] That turn gains { $points } points in all.
    }
harm-count = Then the game is over: { $south } ({ $own }), { $north } ({ $other }).

## What the better move would have done.

miss-quan = A better move can take { $quan } { $when }.
miss-capture = A better move can capture { $pit } { $when }, and gain { $dan } dân.
miss-finish = A better move can end the game { $when }, by emptying { $pit }.
miss-starve = A better move can force the other player to refill { $when }, once { $pit } is empty.
miss-gather = A better move can keep { $dan } dân on its own side, to score at the end. The fullest pit there is { $pit }.

## What a good move is good for. “It” is the move. Each must fit one line of a small phone.

why-quan =
    { $later ->
        [0] It takes a quan.
       *[other] It prepares to take a quan.
    }
why-capture =
    { $later ->
        [0] It captures { $dan } dân.
       *[other] It prepares to capture { $dan } dân.
    }
why-finish =
    { $later ->
        [0] It ends the game at a good moment.
       *[other] It prepares to end the game.
    }
why-starve =
    { $later ->
        [0] It forces the other player to refill.
       *[other] It prepares to force a refill.
    }
why-gather = It keeps dân on its own side, to score at the end.
why-guards-quan = It keeps a quan safe from the other player.
why-guards-dan = It keeps { $dan } dân safe from the other player.
why-guards-end = It stops the other player from ending the game.
why-guards-row = It avoids an empty row, and the cost of a refill.
why-guards-count = It leaves the other row fewer dân to score at the end.
why-least = It leaves the other player the least to capture.
why-forced = It is the only move there is.
why-deep = Why it is good shows only many moves later.
why-reply = That reply is a strong move.
hint-up = Sow the marked pit upwards.
hint-down = Sow the marked pit downwards.

## The story that a review opens on. A title should fit one line.

story-turned = Move { $number } decided the game
story-costliest = Move { $number } cost the most points
story-find = Move { $number } was very clever
story-well-played = Move { $number } was well played
story-counted = Move { $number } made a good capture
story-counted-why =
    { $points ->
        [one] It captured { $points } point.
       *[other] It captured { $points } points.
    }
story-stopped = The game was given up too soon
story-stopped-why = It could still have been saved.
story-from-the-start = { $name } had a winning game from the very first move, and never let it go.
story-clean = No big mistake was found.
story-kept = You can look for the better moves later, under Puzzles.
story-show = Show me

## A move in a review. $grade is one of the six grades.

review-graded = Move { $number }: { $grade }
grade-find = very clever!
grade-best = the best
grade-good = good
grade-inaccuracy = a small slip
grade-mistake = a mistake
grade-blunder = a big mistake
review-marks = “!” marks a very clever move, “?!” a small slip, “?” a mistake and “??” a big mistake.
review-good = This move is nearly as good as the best one.
review-lost =
    { $points ->
        [one] It ends { $points } point worse than the best move.
       *[other] It ends { $points } points worse than the best move.
    }
review-next-mistake = Next mistake
review-watch-played = What happens
review-watch-better = Better move
review-better-is = The better move is { $move }.

## A player's own mistakes, as puzzles.

practice = Your own mistakes
practice-about = When you review one of your games, your mistakes are kept here as puzzles. Each time you solve one, it stays away for longer. Solve it three times with no slip, and it is gone.
practice-none = Review a game, and its mistakes come here.
practice-due = To try now: { $count }
practice-waiting =
    { $count ->
        [one] The next comes back in { $count } day.
       *[other] The next comes back in { $count } days.
    }
practice-task = You went wrong here in one of your games. One move is better than all the others. Can you find it now?
practice-solved = That is the move!
practice-again =
    { $count ->
        [one] This puzzle will come back in { $count } day.
       *[other] This puzzle will come back in { $count } days.
    }
practice-learnt = You have solved it three times with no slip, so it will not come back.
wrong-not-best = Another move does better.

## After the lessons.

studies = The turtle’s secrets
studies-about = When you have finished the lessons, the turtle shows you how strong players think.
study-next = Next secret
openings = First moves
openings-about = See which first moves are good, and which are bad.
openings-legend = Whose turn: { $name }. +12 means that the move wins by 12 points, if both players then play their best. −12 loses by 12. ≥ is “or more”, ≤ is “or less”, and ≈ is a guess.
openings-end = This list covers only the first three moves of a game.
pack-standard-quan2-1 = With both quan
pack-standard-quan2-2 = Both quan: harder

## The home screen. The last four stand under a number, on one short line.

home-practise = Practise a mistake
home-study = Learn a secret
home-lessons = Lessons
home-studies = Secrets
home-stars = Stars
home-puzzles = Puzzles solved
