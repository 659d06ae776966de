ring-how-many = 几个人下？
ring-seat = { $number }号座位
ring-seats-about = 按顺时针方向轮流走。
ring-guest = 客人
ring-strongest = 三人或四人下棋时，大师和龟爷爷的水平和中南大羚一样。
ring-no-forfeit = 三人或四人下棋时，没有人会因为民不够而输光。这时棋局结束，开始算分。
ring-said-for-two = 本页所说的胜负和一局的长短，只适用于两个人下。
ring-player = 玩家{ $number }
ring-comma = { "、" }

ring-pit = { $name }，第{ $number }格
ring-quan-pit = { $name }，官格
ring-hint-way = 把标出的那一格顺着金色箭头撒。
ring-borrowed = { $name }向{ $lender }借{ $dan }个民。
ring-refilled = { $name }把五个民放进空了的这一排。
ring-scores = 比分：{ $scores }。

ring-quan-taken = 所有的官都被吃掉了。
ring-pits-empty = 所有的官格都空了。
ring-shared-win = 并列第一！
ring-first = 第一名
ring-second = 第二名
ring-third = 第三名
ring-fourth = 第四名
ring-ranked = { $place }：{ $name }，{ $points }分

ring-howto-pictures = 图中是两个人的棋盘。人多的时候，撒法和吃法完全一样。
ring-howto-board-stone = 每人管棋盘的一边。每个小格里有{ $dan }个小石子，叫“民”。角上的官格里各有一个大石子，叫“官”。
ring-howto-board-heap = 每人管棋盘的一边。每个小格里有{ $dan }个小石子，叫“民”。角上的官格里各有一堆民，每堆{ $worth }个。
ring-howto-end-taken = 所有的官都被吃掉，棋局就结束。吃到的民每个算1分，官每个算{ $worth }分。
ring-howto-end-empty = 所有的官格都空了，棋局就结束。吃到的民每个算1分，官每个算{ $worth }分。
ring-howto-end-heap = 所有的官格都空了，棋局就结束。吃到的民每个算1分。
ring-detail-borrow = 如果你吃到的民不够补子，缺几个就向民最多的人借几个，下完棋再还。
ring-detail-ceiling = 需要补子时，如果大家吃到的民加起来也不够，或者借的一方欠的民会超过50个，棋局也会结束。

ring-terminal-help = 想三人或四人下棋，就写出两个或三个对手，如“new cat,dog,human”。
ring-terminal-board = 往右撒时，撒完一行接着撒下一行，撒完最后一行再回到第一行。

ring-opponents = 其他每个座位都要写一个对手：三人下棋写两个，四人下棋写三个
ring-not-for-two = 这是三人或四人的棋局，而这里需要两人的棋局
ring-needs-two = { $word }只能用于两人下棋
ring-bad-position = 三人或四人的局面由棋盘、走棋的座位、每个座位的篮子和欠账组成，如 { $example }
ring-bad-seat = 走棋方只能是某个座位的号码，不能是“{ $word }”
ring-bad-debts = 每个座位的欠账必须是不超过50的整数，而且加起来等于0
