puzzles = 残局
puzzles-about = 每道残局都是一局下到一半的棋。轮到你走，你能赢，但每次只有一种走法是对的。你能找到吗？
puzzles-packs = 残局集
puzzles-themes = 专题练习
puzzles-legend = 一步不错、不看提示就解开，可以得到一颗星。
puzzle-daily = 今日残局
puzzle-run = 适合你的残局
puzzle-open = 打开残局集
puzzle-streak =
    { $count ->
        [0] 解开它，开始连续打卡吧。
       *[other] 已连续打卡{ $count }天
    }
puzzle-your-rating = 你的等级：{ $rating }
puzzle-rating-change = 你的等级从{ $before }变成了{ $after }。
puzzle-rating = 这道残局的等级是{ $rating }。这是电脑估计的难度。
puzzle-cell = 第{ $number }题
puzzle-cell-solved = 第{ $number }题，已解开
puzzle-cell-clean = 第{ $number }题，已独立解开
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [1] 轮到你了。找出唯一能赢的那一步。
       *[other] 轮到你了。找出{ $count }步棋来取胜，每次只有一种走法是对的。
    }
puzzle-go-on =
    { $count ->
        [1] 对了！再找出最后一步。
       *[other] 对了！还有{ $count }步。
    }
puzzle-score = 你有{ $own }分，对手有{ $other }分。两排剩下的民到最后才加进去。
puzzle-watch = 看看这样走会怎样……
puzzle-wrong-too-soon = 这样棋局就结束了，可对手的分比你多。
puzzle-wrong-drawn = 这样是平局。其实有办法赢。
puzzle-wrong-lost = 对手走{ $move }，结束了棋局。你输了。
puzzle-wrong-losing = 对手走{ $move }，接下来不管你怎么走，对手都能赢。
puzzle-wrong-no-win = 对手走{ $move }，接下来就有办法不让你赢了。
puzzle-solved = 解开了！你赢了。
puzzle-solved-ahead = 解开了！现在不管对手怎么走，你都能赢。
puzzle-play-on = 和大师接着下
puzzle-next = 下一题

pack-standard-1 = 一步取胜
pack-standard-2 = 多想一步
pack-standard-3 = 想好计划
pack-standard-4 = 越来越难
pack-standard-5 = 高手专场
pack-standard-6 = 最难的题
pack-folk-1 = 民间规则篇
pack-own = 你的残局集
packs-yours = 你打开过的残局集
pack-kept = 这个残局集会留在你的残局列表里。
pack-remove = 移除这个残局集
pack-remove-about = 你的星星还在。想找回这个残局集，再打开它的文件就行。
pack-no-room = 这个残局集现在可以玩，但没有地方保存了。请先移除一个你的残局集，再重新打开。
pack-not-kept = 这个残局集现在可以玩，但没能保存：{ $cause }。
pack-not-removed = 没能移除这个残局集：{ $cause }。
packs-added = 已添加的残局集：{ $count }个。
packs-not-added = 没能添加的残局集：{ $count }个。它们还在文件里，请留好这个文件。

theme-take-the-quan = 吃官
theme-take-the-quan-about = 在取胜的路上，你会吃掉一个官。
theme-chain = 连吃
theme-chain-about = 一个回合吃掉两格或更多。
theme-long-relay = 长途接力
theme-long-relay-about = 一个回合里，你抓起下一格接着撒，至少四次。
theme-full-lap = 绕盘一周
theme-full-lap-about = 从一格里抓起十二个或更多的民，绕棋盘撒一整圈。
theme-quiet-move = 引而不发
theme-quiet-move-about = 第一步你本来能吃，可要先等一等才能赢。
theme-sacrifice = 弃子
theme-sacrifice-about = 先让对手吃，回头赚得更多。
theme-starve-the-row = 清空对手那排
theme-starve-the-row-about = 让对手那排空着，对手就得把五个民放回棋盘。
theme-forced-borrowing = 逼对手借民
theme-forced-borrowing-about = 对手那排空了，得向你借民才能补上。
theme-protected-pit = 受保护的官格
theme-protected-pit-about = 官格里的民太少，不能吃，回合就此停下。
theme-zugzwang = 没有好棋可走
theme-zugzwang-about = 要是能跳过一回合，对手就没事。可对手必须走，而且怎么走都输。
theme-win-by-one = 一分险胜
theme-win-by-one-about = 棋局结束时，你只领先一分。

notice-too-large = 这个文件太大了，不会是保存的棋局或残局集。最大只能是1 MiB。
notice-newer-pack = 这个残局集是用较新的版本制作的。请更新游戏后再打开。
notice-damaged-pack = 这个残局集已损坏。请重新找一份，再试一次。
