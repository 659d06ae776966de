lessons-about = 每课只要一两分钟。棋由你来走，走错了也没关系。
lesson-title = { $number }. { $title }
lesson-next-step = 继续
lesson-next = 下一课
lesson-play = 来一局
try-again = 再试一次
take-back = 收回这步

lesson-sowing = 棋盘和撒子
lesson-sowing-row = 这五格是你的，对面五格是我的。小石子叫“民”，每个算1分。
lesson-sowing-quan = 两头的半月形是官格。里面的大石子叫“官”，每个算10分。谁得的分多，谁就赢。
lesson-sowing-first = 走一步棋叫“撒子”。先选标出的格子，再选标出的箭头。
lesson-sowing-first-done = 你把三个民全抓起来，往后每格放一个。这就是撒子！
lesson-sowing-round = 现在撒这四个。看看到了你这排的尽头会怎样。
lesson-sowing-round-done = 一格也不跳过。民会落进官格，再绕到我这排来。
lesson-sowing-challenge = 考考你：让最后一个民落进标出的官格。先数一数再选！
lesson-sowing-challenge-done = 三个民，走三格。只要数一数，就知道会撒到哪儿。

lesson-directions = 两个方向
lesson-directions-right = 往哪边撒都行。先把中间这格向右撒。
lesson-directions-right-done = 两个民都往你的右边去了。
lesson-directions-left = 还是这一格，这回向左撒。
lesson-directions-left-done = 同一格，两种走法。每个回合都可以重新选方向。
lesson-directions-corner = 格子连成一个圈。把这三个向左撒，看它们往哪儿走。
lesson-directions-corner-done = 民经过官格，再顺着我这排走。撒子的路上从不改变方向。
lesson-directions-challenge = 考考你：让最后一个民落进我这排标出的格子。
lesson-directions-challenge-done = 对了！你向左撒，拐过弯，进了我这排。

lesson-relays = 接力
lesson-relays-first = 手里撒空了，就看下一格。撒这一个民试试。
lesson-relays-first-done = 下一格有民，你就抓起来接着撒了。这叫“接力”。
lesson-relays-next = 要看的总是最后一个民的下一格。撒这两个民，留意第4格。
lesson-relays-next-done = 最后一个民落在第3格，所以你抓起了第4格的民。
lesson-relays-across = 接力时，我这排的民也能抓。试试这一格。
lesson-relays-across-done = 接力两次，都是从我这排开始的！接力时，哪个小格里的民都能抓。
lesson-relays-challenge = 考考你：找一步能接力两次的棋。
lesson-relays-challenge-done = 小小一个民，竟走了半个棋盘。

lesson-stopping = 什么时候停下
lesson-stopping-quan = 有两种情况，回合会停下来。先看第一种。
lesson-stopping-quan-done = 下一格是官格。官格里的石子绝不能抓起来撒，所以你的回合结束了。
lesson-stopping-empty = 再看第二种。
lesson-stopping-empty-done = 接下来两格都是空的：没得抓，也没得吃。
lesson-stopping-into = 要是最后一个民不是停在官格前，而是落进官格里，会怎样呢？试试看。
lesson-stopping-into-done = 下一格是有民的小格，所以你接着撒了。
lesson-stopping-challenge = 考考你：找出停在两个空格前的那步棋。
lesson-stopping-challenge-done = 对了。这里别的走法都会撞上官格。

lesson-capturing = 吃子
lesson-capturing-look = 最好玩的来了。这里有个空格，后面那格有石子。只要正好在空格前撒完，就能吃掉后面那一格。
lesson-capturing-own = 撒这个民，让下一格正好是空格。
lesson-capturing-own-done = 拍一下空格，吃掉后面那格。这四个民进了你的篮子，你吃到的石子都放在那里。
lesson-capturing-across = 两排的石子都能吃。来，把我这六个吃了。
lesson-capturing-across-done = 六分。一大堆挨着空格，总是不保险的。
lesson-capturing-relay = 接力之后也能吃子。真正的棋局就是这样开场的。
lesson-capturing-relay-done = 你出发的那一格空了，所以你吃掉了它后面那格。第一步就吃到六个民！
lesson-capturing-challenge = 考考你：吃掉我这排的四个民。
lesson-capturing-challenge-done = 数得真准！你从左边绕过来吃到了。

lesson-chains = 连吃
lesson-chains-look = 看我这排：空、满、空、满。吃完一格，后面要是又有一个空格，再跟着一格石子，就接着吃。
lesson-chains-two = 把这一个民撒进官格，等着瞧好吧。
lesson-chains-two-done = 先吃三个，再吃四个。这就是连吃！
lesson-chains-broken = 还是这步棋，不过这回我在第二个空格里放了一个民。
lesson-chains-broken-done = 就这一个民，连吃便断了。你也可以这样保护自己的格子。
lesson-chains-challenge = 考考你：一个回合吃掉两格。
lesson-chains-challenge-done = 一口气七个民。记住，吃了头一格，还要往后看。

lesson-quan = 吃官
lesson-quan-take = 官格的吃法和别的格子一样：停在空格前，空格后面就是官。
lesson-quan-take-done = 官算10分，同格的三个民也归你：一共13分！
lesson-quan-protected = 这个官格已经没有官了，里面有四个民。你吃吃看。
lesson-quan-protected-done = 还不行！没有官的官格，不满五个民时是受保护的。
lesson-quan-five = 现在有五个了，再试一次。
lesson-quan-five-done = 满了五个，就可以吃了。
lesson-quan-gap = 空的官格和别的空格一样：你可以吃掉它后面那一格。
lesson-quan-gap-done = 隔着半月，七个民归你了。
lesson-quan-challenge = 考考你：吃掉一个官。得用上接力哦。
lesson-quan-challenge-done = 你绕过我这排撒过去，吃到了官。

lesson-refilling = 一排空了怎么办
lesson-refilling-empty = 这是你这排最后一个民了。撒出去，看看我走完以后会怎样。
lesson-refilling-empty-done = 轮到你时，你这排是空的，所以要从篮子里拿五个民，每格补一个。
lesson-refilling-cost = 这五个本是你赢到的分。现在回到了棋盘上，我就有机会吃它们了。
lesson-refilling-borrow = 再来一次，不过这回你的篮子里只有两个民。
lesson-refilling-borrow-done = 补子要五个，所以你向我借了三个。
lesson-refilling-debt = 你借的民就是欠账。它记在你的名字旁边，已经从分数里扣掉了。下完棋再还。
lesson-refilling-challenge = 考考你：让我这排空着，逼我补子。
lesson-refilling-challenge-done = 这下我的篮子少了五个。干得好。

lesson-counting = 终局和结算
lesson-counting-last = 我已经吃到一个官了。另一个一被吃掉，棋局就结束。你来吃吧。
lesson-counting-last-done = 咱们各把自己那排的民收进篮子。36比31，你赢了。
lesson-counting-sum = 官格里剩下的民，谁的也不算。要是有欠账，就在这时候还。
lesson-counting-behind = 这回吃掉最后一个官，你就以29比25领先。吃吧，再看看我这排。
lesson-counting-behind-done = 我这排还有十二个，所以37比30，我赢了。结束棋局前，两排都要数一数！
lesson-counting-challenge = 考考你：有两种走法能吃到最后一个官，但只有一种能赢。把它找出来。
lesson-counting-challenge-done = 你吃到了官，还把民留在了自己这边。

lesson-looking = 看清楚再吃
lesson-looking-grab = 新的一局，你一上来就能吃官。吃吧！
lesson-looking-grab-done = 一步就是十一分。可你有没有看看，我接下来能怎么走？
lesson-looking-punished = 我吃掉另一个官，外加十一个民。棋局结束，46比22，我赢了。
lesson-looking-wiser = 咱们重来。这一步吃得少些，送出去的也少些。
lesson-looking-wiser-done = 吃到六个民，我还够不着官。开局第一步，没有比这更好的了。
lesson-looking-challenge = 考考你：我马上要吃官了。只有一步棋能拦住我，把它找出来。
lesson-looking-challenge-done = 你舍了四个民，保住了一个官。现在去和鸭子下一整局吧。我在旁边看着，会提醒你的。

wrong-took-quan = 这步棋吃了一个官。
wrong-took-dan = 这步棋吃了{ $dan }个民。
wrong-met-quan-pit = 这步棋停在了官格前。
wrong-met-protected = 这步棋碰上了受保护的官格，什么也没吃到。
wrong-met-two-empty = 这步棋停在了两个空格前。
wrong-pit = 这回要从标出的格子开始。
wrong-went-left = 刚才撒到左边去了。这回向右撒。
wrong-went-right = 刚才撒到右边去了。这回向左撒。
wrong-landing = 最后一个民落到别的格子里了。一个民走一格，数数看。
wrong-relays =
    { $count ->
        [0] 没有接上力。最后一个民要正好落在有民的小格前。
       *[other] 只接力了{ $count }次。
    }
wrong-stop = 找两个挨着的空格，正好在它们前面撒完。
wrong-points = 你可以吃{ $dan }个民。找到它们旁边的空格，正好在空格前撒完。
wrong-no-chain = 要连吃，后面得再有一个空格，再跟着一格石子。
wrong-no-capture = 找找“空、满、空、满”，正好在它们前面撒完。
wrong-no-quan = 想吃官，就要正好在官旁边的空格前撒完。
wrong-row-not-empty = 我这排还有民呢。
wrong-count = 棋局是结束了，可算上两排的民，你得{ $own }分，我得{ $other }分。
wrong-not-over = 最后一个官还在棋盘上呢。
wrong-left-quan = 接着我就吃了一个官。看看我的民能撒到哪儿。

coach-title = 有教练陪着下
coach-look = 撒子之前，先问自己两件事：我能吃什么？走完以后，对手能吃什么？
coach-allows-finish = 慢着！对手走标出的那步，就能结束棋局并获胜。
coach-allows-quan = 慢着！对手走标出的那步，就能吃掉一个官。
coach-allows-dan = 慢着！对手走标出的那步，就能吃掉{ $dan }个民。
coach-misses-finish = 慢着！刚才有一步棋，能让你直接赢下这一局。
coach-misses-quan = 慢着！刚才有一步好棋，能吃到一个官。
coach-misses-dan = 慢着！刚才有一步好棋，能吃到{ $dan }个民。
coach-play-on = 接着下
coach-done = 课都上完啦。十二位动物朋友正在村里的小路上等你呢。
upright-right-is-up = 在这个画面上，向你的右边撒就是往上，向左边撒就是往下。
upright-right-is-down = 在这个画面上，向你的右边撒就是往下，向左边撒就是往上。
