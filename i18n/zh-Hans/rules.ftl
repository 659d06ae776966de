rules-choose = 选择规则
rules-shown = 规则：{ $rules }
rules-of-this-game = 本局规则
rules-kept = 正在下的这局仍用原来的规则（{ $rules }）。这里选的从下一局起生效。
rules-solved = 按这套规则，先手只要走对就必胜，能赢12分。我们用电脑证明了这一点，但真下起来可一点也不容易。
rules-switches = 逐条设置规则
rules-reset = 恢复标准规则
rules-replay = 重看示例
rules-heap-changes-ending = 没有大石子可吃，棋局将在两个官格都空了时结束。
rules-heap-has-no-quan = 用一堆民当官，就没有大石子可吃，棋局没法这样结束。请先选用大石子。

origin-standard = 走法是传统的。官格的保护、终局和结算方式，是我们从各种玩法中选出来的。
origin-folk = 越南的介绍文章和游戏程序大多采用这种玩法。它不专属于哪个地区。
origin-quan-non = 许多人家都这样玩。据我们所知，没有资料说它出自哪个地方。
origin-english = 各种书籍和网站说法不一。据我们所知，没有哪个村子完全这样玩。
origin-bac-bo = 出处是Digital Ludeme Project第2281号资料。五种玩法中，只有它有明确的地区来源。

switch-dan = 每格的民数
switch-dan-3 = 开局时每格三个民。
switch-dan-4 = 开局时每格四个民。
switch-dan-5 = 开局时每格五个民。
switch-dan-6 = 开局时每格六个民。
switch-quan = 官的分值
switch-quan-10 = 一个官抵十个民。
switch-quan-5 = 一个官抵五个民。
switch-quan-form = 大石子还是一堆民
switch-quan-form-stone = 官是一个大石子，在它前面撒完就停下。
switch-quan-form-heap = 官是一堆民，可以从中抓一个接着撒。
switch-direction = 方向
switch-direction-free = 往哪边撒都可以。
switch-direction-ccw = 双方都向自己的右边撒。
switch-direction-cw = 双方都向自己的左边撒。
switch-gap = 空格
switch-gap-any = 隔着任何空格都能吃子，空的官格也算。
switch-gap-small = 只能隔着空的小格吃子。
switch-chains = 连吃
switch-chains-on = 吃完一格，还能接着吃。
switch-chains-off = 每回合最多吃一次。
switch-young-quan = 幼官
switch-young-quan-bare = 官被吃掉后，官格不满五个民时受保护。
switch-young-quan-off = 官格从不受保护。
switch-young-quan-with-quan = 同格的民不满五个时，官受保护。
switch-young-quan-always = 官格只要不满五个民，就受保护。
switch-refill = 不够补子时
switch-refill-borrow = 谁的民不够补子，就向对方借。
switch-refill-end = 有一方的民不够补子，就直接结算。
switch-refill-lose = 谁的民不够补子，就全部输掉。
switch-ending = 终局
switch-ending-quan-taken = 两个官都被吃掉，棋局就结束。
switch-ending-pits-empty = 一直下到两个官格都空了为止。
switch-rows = 两排剩下的民
switch-rows-owner = 终局时，各收各的那一排。
switch-rows-split = 终局时，两排的民双方平分。
switch-quan-pits = 官格里剩下的石子
switch-quan-pits-uncounted = 官格里剩下的石子，谁的也不算。
switch-quan-pits-owner = 双方各收自己右边官格里剩下的石子。

village = 村里的游戏
village-yard = 玩Ô ăn quan要用的东西，孩子们自己都找得到：院里的一块空地，一块画线的碎瓦片，一口袋石子或种子。一代又一代越南孩子，就在晌午的树荫下玩着它学会了数数。
village-names = 棋盘就是一座小小的村庄。小石子是民（dân），也就是老百姓；大石子是官（quan），也就是官老爷。游戏名字的意思是“吃官的格子”。它是在玩耍中传下来的，所以隔一个院子，规则就不一样。
village-chant = 撒子的时候，还可以念一首数数的童谣：
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = 这是一首唱集市的传统童谣：卖蒌叶槟榔的是姑娘，卖糕饼水果的是婆婆，香和鲜花是拿来供佛的。
