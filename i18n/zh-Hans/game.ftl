player-you = 你
player-computer = 电脑
player-one = 玩家1
player-two = 玩家2
plate-owes = 欠{ $dan }个
plate-due = 借出{ $dan }个

undo = 悔棋
redo = 恢复
hint = 提示
moves = 棋谱
skip = 跳过
view-top = 俯视
view-reset = 复位
pit-name = 第{ $number }格
pit-across = 对面第{ $number }格
pit-right-quan = 右官格
pit-left-quan = 左官格
move-right = { $pit }R
move-left = { $pit }L
sow-right = 向右撒
sow-left = 向左撒

prompt-you = 轮到你了：在自己这排选一格。
prompt-named = { $name }：请选一格。
prompt-direction = 再选往哪边撒。
prompt-thinking = 电脑正在思考……
prompt-pondering = { $name }正在思考……
refused-not-your-pit = 请在自己这边的五格里选。
refused-empty = 这一格是空的，换一格吧。
refused-direction = 按这套规则，只能往另一边撒。

remark-sowing = 撒子啦，每格放一个民……
remark-relay = 下一格有民：抓起来接着撒。
remark-gap = 遇到空格：吃掉它后面那一格！
remark-captured-dan = { $name }吃到了{ $dan }个民！
remark-captured-quan =
    { $dan ->
        [0] { $name }吃到了{ $quan }个官！
       *[other] { $name }吃到了{ $quan }个官和{ $dan }个民！
    }
remark-borrowed = 借{ $dan }个民，补上空了的这一排。
remark-refilled = 把五个吃到的民放进空了的这一排。
remark-undone = 这步棋收回了。
remark-ended = 棋局结束，来算算分吧！
remark-gathering = 把石子收起来。
remark-repaid = 还清欠下的{ $dan }个民。
remark-surrendered = 输的一方交出吃到的全部石子。

stop-quan-pit = 下一格是官格，回合结束。
stop-two-empty = 连着两个空格，回合结束。
stop-protected = 这个官格不满5个民，受保护。
stop-quan-pit-as-gap = 不能隔着空的官格吃子。
stop-no-gap = 后面不是空格，回合结束。
stop-one-capture = 按这套规则，每回合只能吃一次。
stop-drop-limit = 已经撒了500个民，回合结束。
stop-other = 回合结束。

verdict-won = 你赢了！
verdict-lost = 电脑赢了
verdict-named = { $name }赢了！
verdict-draw = 平局
ending-quan-taken = 两个官都被吃掉了。
ending-pits-empty = 两个官格都空了。
ending-no-refill = 民不够了，没法给空的一排补子。
ending-forfeit = 民不够补子，这一方得0分。
ending-repetition = 棋盘上同样的局面出现了三次。
result-again = 再来一局
result-next = 下一位：{ $name }

count-dan = 吃到的民
count-quan = 官
count-row = 两排剩下的民
count-quan-pit = 自己的官格
count-debt = 欠账
count-forfeit = 交出的石子
count-total = 总分
count-uncounted = 棋盘上剩下的{ $dan }个民，谁的也不算。

hint-thinking = 让我想想……
idea-finish = 你现在就能结束棋局，而且能赢。
idea-quan = 有一个官可以吃。看出怎么吃了吗？
idea-resist = 在这里，吃得最多的一步并不是最好的。看看吃完会留下什么。
idea-chain = 你可以一个回合吃掉两格或更多。
idea-capture = 找一步正好在空格前撒完的棋。
idea-starve = 对手那排空了，就让它继续空着。
idea-guard = 小心：有些走法会把官送给对手。
idea-quiet = 先别吃。找一步棋，先做好准备。
hint-pit = 试试标出的那一格。
hint-right = 把标出的那一格往右撒。
hint-left = 把标出的那一格往左撒。
