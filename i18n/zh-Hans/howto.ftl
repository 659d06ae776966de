howto-board = 棋盘
howto-board-stone = 近的一排是你的，远的一排是对手的。每个小格里有{ $dan }个小石子，叫“民”。两头的官格里各有一个大石子，叫“官”。
howto-board-heap = 近的一排是你的，远的一排是对手的。每个小格里有{ $dan }个小石子，叫“民”。两头的官格里各有一堆民，每堆{ $worth }个。

howto-sow = 撒子
howto-sow-either = 在自己这排选一格，把民全抓起来。向左或向右，每格放一个，绕着整个棋盘撒。
howto-sow-right = 在自己这排选一格，把民全抓起来。向你的右边，每格放一个，绕着整个棋盘撒。
howto-sow-left = 在自己这排选一格，把民全抓起来。向你的左边，每格放一个，绕着整个棋盘撒。

howto-relay = 接着撒
howto-relay-words = 撒完最后一个民，看下一格。如果是有民的小格，不管在哪一排，都抓起来，朝同一个方向接着撒。

howto-stop = 停下
howto-stop-stone = 如果后面两格都是空的，或者下一格是有石子的官格，你的回合就结束。
howto-stop-heap = 如果后面两格都是空的，你的回合就结束。遇到有民的官格不用停：从里面只抓一个民，接着撒。
howto-stop-stone-lift = 如果后面两格都是空的，或者下一格里只有一个官，你的回合就结束。遇到有民的官格，就从里面只抓一个民，接着撒。

howto-capture = 吃子
howto-capture-chain = 如果最后一个民的下一格是空的，就吃掉空格后面那一格的全部石子。后面每有一个空格跟着一格石子，就再吃一次。然后你的回合结束。
howto-capture-once = 如果最后一个民的下一格是空的，就吃掉空格后面那一格的全部石子。然后你的回合结束。

howto-refill = 补子
howto-refill-words = 轮到你时，如果你这排是空的，就从吃到的民里拿出五个，每格放一个。

howto-end = 获胜
howto-end-taken = 两个官都被吃掉，棋局就结束。吃到的民每个算1分，官每个算{ $worth }分。
howto-end-empty = 两个官格都空了，棋局就结束。吃到的民每个算1分，官每个算{ $worth }分。
howto-end-heap = 两个官格都空了，棋局就结束。吃到的民每个算1分。
howto-rows-owner = 再加上自己这排剩下的民，谁的分多谁就赢。
howto-rows-split = 再平分两排剩下的民，谁的分多谁就赢。

howto-details = 更多规则
detail-young-bare = 官被吃掉后，那个官格不满5个民时就不能吃。
detail-young-with-quan = 官格里不满5个民时，里面的官不能吃。
detail-young-always = 官格里不满5个小石子时，这一格不能吃。
detail-gap-small = 吃子时隔着的空格必须是小格。如果空的是官格，你的回合就结束。
detail-short-borrow = 如果你吃到的民不够补子，缺几个就向对手借几个，下完棋再还。
detail-short-end = 如果你吃到的民不够补子，棋局就结束，开始算分。
detail-short-lose = 如果你吃到的民不够补子，你就输了，所有石子都归对手。
detail-quan-pits-owner = 棋局结束时，双方还能得到自己这排右端官格里的石子。
detail-repetition = 同样的局面和分数第三次出现时，棋局就结束，开始算分。
detail-debt-ceiling = 需要补子时，如果双方吃到的民加起来也不够，或者借的一方欠的民会超过50个，棋局也会结束。
detail-drop-limit = 一个回合不会没完没了：撒了500个民以后，就不能再抓了。
