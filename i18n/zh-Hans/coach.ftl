again = 重看
again-turn = 重看上一回合
remark-why-dan = 遇到空格：{ $name }吃了{ $dan }个民。
remark-why-quan = 遇到空格：{ $name }吃了一个官！

coach-call = 教练
coach-dismiss = 不用教练
coach-costs = 教练会看着你走棋，有危险就提醒你。这算是有人帮忙，所以这一局赢了也只能得一颗星。
coach-call-confirm = 请教练来

place-own = 第{ $number }格
place-across = 对面第{ $number }格
place-right = 右边的官格
place-left = 左边的官格
place-top = 上边的官格
place-bottom = 下边的官格
place-right-quan = 右边的官
place-left-quan = 左边的官
place-top-quan = 上边的官
place-bottom-quan = 下边的官
when-now = 马上
when-later = 在{ $count }步之后

harm-empties = 这一步让{ $pit }空了，对手正好隔着它吃子。
harm-feeds = 这一步把民撒进了{ $pit }，那里不保险。
harm-quan = { $name }可以{ $when }吃掉{ $quan }。
harm-capture = { $name }可以{ $when }吃掉{ $pit }，得到{ $dan }个民。
harm-finish = { $name }可以{ $when }吃空{ $pit }，结束棋局。
harm-starve = 只要{ $pit }一空，{ $name }就可以{ $when }逼对方补子。补子要用掉五个吃到的民。
harm-gather = 结束时，{ $name }可以把那一排剩下的{ $dan }个民算成分。那排民最多的是{ $pit }。
harm-too-soon = 这一步吃空了{ $pit }，棋局结束得太早了。
harm-deep = 这一步的坏处，要过很多步才看得出来。
harm-points = 那个回合一共能得{ $points }分。
harm-count = 然后棋局结束：{ $south }得{ $own }分，{ $north }得{ $other }分。

miss-quan = 换一步更好的棋，可以{ $when }吃掉{ $quan }。
miss-capture = 换一步更好的棋，可以{ $when }吃掉{ $pit }，得到{ $dan }个民。
miss-finish = 换一步更好的棋，可以{ $when }吃空{ $pit }，结束棋局。
miss-starve = 换一步更好的棋，只要{ $pit }一空，就可以{ $when }逼对方补子。
miss-gather = 换一步更好的棋，可以把{ $dan }个民留在自己这排，到最后算分。那排民最多的是{ $pit }。

why-quan =
    { $later ->
        [0] 这一步能吃到一个官。
       *[other] 这一步是为吃官做准备。
    }
why-capture =
    { $later ->
        [0] 这一步能吃到{ $dan }个民。
       *[other] 这一步是为吃{ $dan }个民做准备。
    }
why-finish =
    { $later ->
        [0] 这一步结束棋局，正是时候。
       *[other] 这一步是为结束棋局做准备。
    }
why-starve =
    { $later ->
        [0] 这一步能逼对方补子。
       *[other] 这一步是为逼对方补子做准备。
    }
why-gather = 这一步把民留在自己这排，到最后算分。
why-guards-quan = 这一步能保住官，不让对方吃。
why-guards-dan = 这一步能保住{ $dan }个民，不让对方吃。
why-guards-end = 这一步让对方没法结束棋局。
why-guards-row = 这一步不让自己这排变空，就不用补子。
why-guards-count = 这一步让对方那排最后能算分的民更少。
why-least = 走这一步，对方能吃到的最少。
why-forced = 现在只有这一步可走。
why-deep = 这一步的好处，要过很多步才看得出来。
why-reply = 对手应的那一步是好棋。
hint-up = 把标出的那一格往上撒。
hint-down = 把标出的那一格往下撒。

story-turned = 第{ $number }步定了输赢
story-costliest = 第{ $number }步丢分最多
story-find = 第{ $number }步走得真妙
story-well-played = 第{ $number }步走得好
story-counted = 第{ $number }步吃得好
story-counted-why = 这一步吃到了{ $points }分。
story-stopped = 认输太早了
story-stopped-why = 这局棋本来还有机会不输。
story-from-the-start = { $name }从第一步起就有办法赢，而且一直没有放过机会。
story-clean = 没有发现大错。
story-kept = 以后可以到“残局”里，找找更好的走法。
story-show = 看一看

review-graded = 第{ $number }步：{ $grade }
grade-find = 真妙！
grade-best = 最好
grade-good = 不错
grade-inaccuracy = 小错
grade-mistake = 错棋
grade-blunder = 大错
review-marks = “!”表示妙招，“?!”表示小错，“?”表示错棋，“??”表示大错。
review-good = 这一步和最好的走法差不多。
review-lost = 到最后，这一步比最好的走法差{ $points }分。
review-next-mistake = 下一步错棋
review-watch-played = 会怎样
review-watch-better = 更好的棋
review-better-is = 更好的走法是{ $move }。

practice = 我的错棋
practice-about = 复盘自己下过的棋时，你的错棋会变成残局，留在这里。每解开一次，它就隔更久才再出现。一步不错地解开三次，它就不再出现了。
practice-none = 复盘一局棋，里面的错棋就会来到这里。
practice-due = 现在可以练：{ $count }题
practice-waiting = 下一题{ $count }天后再出现。
practice-task = 你以前下棋时，在这里走错过。有一步棋比别的都好。现在你能找到吗？
practice-solved = 就是这一步！
practice-again = 这道残局{ $count }天后会再出现。
practice-learnt = 你已经一步不错地解开了三次，它不会再出现了。
wrong-not-best = 还有一步更好的棋。

studies = 龟爷爷的绝招
studies-about = 上完所有的课，龟爷爷会告诉你高手是怎么想的。
study-next = 下一招
openings = 开局走法
openings-about = 看看开局时哪些走法好，哪些不好。
openings-legend = 轮到{ $name }。+12表示走这一步，之后双方都走最好的棋，就能赢12分。−12表示输12分。≥是“这么多或更多”，≤是“这么多或更少”，≈是估计。
openings-end = 这个列表只有一局棋的前三步。
pack-standard-quan2-1 = 两个官都在
pack-standard-quan2-2 = 两个官：更难

home-practise = 练练错棋
home-study = 学个绝招
home-lessons = 课堂
home-studies = 绝招
home-stars = 星星
home-puzzles = 已解残局
