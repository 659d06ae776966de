rules-choose = 选择规则
rules-shown = 规则：{ $rules }
rules-of-this-game = 本局规则
rules-kept = 正在下的这局仍用原来的规则（{ $rules }）。“再来一局”也一样。这里选的用于新棋局。
rules-solved-starter = 按这套规则，双方都走最好的棋，先走的人能赢{ $margin }分。
rules-solved-second = 按这套规则，双方都走最好的棋，后走的人能赢{ $margin }分。
rules-solved = 电脑证明了这一点，不过真要做到可很难！
rules-unsolved = 按这套规则谁能赢，电脑还没有证明。
rules-switches = 逐条设置规则
rules-reset = 恢复标准规则
rules-replay = 重看示例
rules-heap-changes-ending = 没有大石子可吃，棋局将在两个官格都空了时结束。
rules-heap-has-no-quan = 你选了一堆民，所以没有大石子可吃。想这样结束棋局，请先在“大石子还是一堆民”里选大石子。

origin-standard = 撒子和吃子都按传统来。官格什么时候受保护、棋局什么时候结束、怎么算分，各人玩法不同，我们就各选了一种。
origin-folk = 越南的书、网站和应用大多这样介绍这个游戏。这种玩法不专属于哪个地区。
origin-quan-non = 许多人家都这样玩。我们不知道它是从哪里开始的。
origin-english = 这些书和网站说法不一，我们就把它们的规则合在了一起。据我们所知，没有哪个村子完全这样玩。
origin-bac-bo = 这套规则是我们在Digital Ludeme Project里找到的，那里收集了许多古老的游戏。五套规则中，只有它知道来自哪个地区。

switch-dan = 每格的民数
switch-dan-3 = 开局时每个小格有三个民，也就是小石子。
switch-dan-4 = 开局时每个小格有四个民，也就是小石子。
switch-dan-5 = 开局时每个小格有五个民，也就是小石子。
switch-dan-6 = 开局时每个小格有六个民，也就是小石子。
switch-quan = 官的分值
switch-quan-10 = 一个官（大石子）抵十个民。
switch-quan-5 = 一个官（大石子）抵五个民。
switch-quan-form = 大石子还是一堆民
switch-quan-form-stone = 开局时每个官格有一个大石子。如果最后一个民正好落在有石子的官格前，你的回合就结束。
switch-quan-form-heap = 开局时每个官格有一堆民。如果最后一个民正好落在这堆民前面，就从里面抓一个接着撒。
switch-direction = 方向
switch-direction-free = 往哪边撒都可以。
switch-direction-ccw = 双方都向自己的右边撒。
switch-direction-cw = 双方都向自己的左边撒。
switch-gap = 空格
switch-gap-any = 如果最后一个民的下一格是空的，就吃掉它后面那一格。这个空格也可以是官格。
switch-gap-small = 只有空格是小格时才能吃子。遇到空的官格，你的回合就结束。
switch-chains = 连吃
switch-chains-on = 吃完一格，如果后面又是一个空格跟着一格石子，就接着吃。
switch-chains-off = 每个回合只能吃一格。
switch-young-quan = 受保护的官格
switch-young-quan-bare = 大石子被吃掉后，那个官格不满五个民时就不能吃。
switch-young-quan-off = 官格里的民再少，也可以吃。
switch-young-quan-with-quan = 同格的民不满五个时，大石子不能吃。
switch-young-quan-always = 任何官格只要不满五个民，就不能吃。
switch-refill = 一排空了怎么补
switch-refill-borrow = 你这排空了，就用五个吃到的民补上。如果不够，缺几个就向对手借几个。
switch-refill-end = 你这排空了，就用五个吃到的民补上。如果不够，棋局就结束，双方开始算分。
switch-refill-lose = 你这排空了，就用五个吃到的民补上。如果不够，你就输了，所有的分都归对手。
switch-ending = 终局
switch-ending-quan-taken = 两个官都被吃掉，棋局就结束。
switch-ending-pits-empty = 一直下到两个官格都空了为止。
switch-rows = 两排剩下的民
switch-rows-owner = 结束时，双方各得自己那排剩下的民。
switch-rows-split = 结束时，双方平分两排剩下的民。
switch-quan-pits = 官格里剩下的石子
switch-quan-pits-uncounted = 结束时，官格里剩下的石子谁也得不到。
switch-quan-pits-owner = 结束时，双方各得自己这排右端官格里的石子。

village = 村里的游戏
village-yard = 玩Ô ăn quan，只要一块空地、一块画线的碎瓦片，再加一口袋石子或种子。一代又一代越南孩子，就在中午的树荫下玩着它学会了数数。
village-names = 棋盘就像一座小小的村庄。小石子是民（dân），也就是老百姓。大石子是官（quan），也就是国王的官员。Ô是格子，ăn是吃，所以游戏名字的意思是“吃官的格子”。孩子们你教我、我教你，所以隔一个院子，规则就不一样。
village-chant = 孩子们一边玩，一边念这首童谣：
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = 这首老童谣唱的是集市上的小铺子。姑娘卖放在嘴里嚼的蒌叶和槟榔，婆婆卖糕饼和水果，香和鲜花是送给佛的礼物。
