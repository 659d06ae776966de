study-glance = 一眼数清
study-glance-six = 我从来不一个一个地数。6个民不管往哪边撒，都正好走半圈。留意标出的格子。
study-glance-six-done = 正好半圈：笔直穿过棋盘正中，到对面就是那一格。
study-glance-eleven = 11个民会停在出发的那一格前面。那一格已经抓空了，正好是空格！撒标出的格子，吃掉5个。
study-glance-eleven-done = 11个民能吃到隔壁那一格，连路上撒进去的那一个也一起吃掉。
study-glance-twelve = 12个民会走一整圈，最后一个落回原来的格子。还没撒，你能看出从哪儿接力吗？
study-glance-twelve-done = 落回原处，就没有空格了，所以你抓起了隔壁那一格。每次接力，都当成重新撒一次来数。
study-glance-challenge = 考考你：只有一步棋能赢。6个民和11个民会停在哪儿，你都知道了。把两样合起来用。
study-glance-challenge-done = 你的6个停在我的11个前面，这些民再绕一圈，吃掉了隔壁的官。36比32，你赢了。

study-guarding = 守住官
study-guarding-threat = 我那标出的3个民，正对准标出的空格，空格后面就是官。你先别管，吃几个民试试看。
study-guarding-threat-done = 你吃了3个，我吃了官，我赢12分。每走一步之前，都要看看我的民会停在哪儿。
study-guarding-fill = 再来一次。我要隔着那个空格才能吃官，你就往里面撒一个民。
study-guarding-fill-done = 没有空格就吃不成，我只好抓起你的民接着撒。这是第一种守法：填上空格。
study-guarding-spoil = 这回你够不着空格。可我那标出的格子，要正好3个民才能吃到官。让我的数对不上吧！
study-guarding-spoil-done = 变成4个民，我就多走了一格。这是第二种守法：给要吃官的那一格添一个民。
study-guarding-challenge = 考考你：我又盯上官了。先找出要吃官的是哪一格，再找出唯一能赢的那一步。
study-guarding-challenge-done = 危险的是我那单独的一个民，你给它添了个伴。接下来双方都走最好的棋，你能赢6分。

study-starving = 让对手那排空着
study-starving-last = 标出的民是我这排的最后一个。别嫌少，你吃了它，我就得从篮子里拿民补子。
study-starving-last-done = 我只好把到手的五分放回棋盘。然后我走了一步，留下了几个空格。
study-starving-harvest = 标出的这些民，刚才还好好地在我的篮子里。现在用连吃，把两格都吃掉。
study-starving-harvest-done = 4分从我的篮子到了你的篮子。让对手那排空着，为的就是这个。
study-starving-feed = 你那标出的格子，往哪边撒都能吃掉我最后的民。可有一边会给我这排送民。选另一边吧。
study-starving-feed-done = 一个民也没落进我这排。双方都走最好的棋，往这边撒能赢2分，往另一边撒会输3分。
study-starving-challenge = 考考你：只有一步棋能赢。让我一个民也没得撒。
study-starving-challenge-done = 你吃了我最后2个民，一个也没送给我，我只好补子。接下来双方都走最好的棋，你能赢8分。

study-ending = 什么时候结束棋局
study-ending-now = 吃最后一个官之前，先数数咱们各自的篮子和那一排。要是吃了就领先，那就别等。在这儿试试。
study-ending-now-done = 36比31，你赢了。要是走别的，那个官我就能吃掉了。
study-ending-later = 现在吃官，你会输10分，因为标出的格子都算我的。先吃掉它们，同时还要盯住官。
study-ending-later-done = 本来归我的10个民成了你的，官也还在那儿等着。
study-ending-finish = 再数一数。我这排快空了，现在正是时候。结束棋局吧。
study-ending-finish-done = 38比31，你赢了。还是那个官，只是晚吃了一个回合！
study-ending-challenge = 考考你：你可以吃最后一个官了。现在吃，还是等等再吃？数一数，找出唯一能赢的那一步。
study-ending-challenge-done = 马上吃官会输8分。你先吃了我的7个，官也还够得着。

study-bait = 给点甜头
study-bait-look = 我吃掉一格，那里就成了空格。所以你需要哪个空格，可以让我来帮你吃出来！
study-bait-offer = 我那标出的格子，能吃掉你那标出的格子。别跑，再往里添一个民，引我来吃。
study-bait-offer-done = 我一高兴就吃了4个。可我留下了一个空格，路上还往你那排撒了一个民。
study-bait-collect = 标出的空格，就是你刚才引我吃的那一格。隔着它把官吃掉。
study-bait-collect-done = 你只送了一点点，一次连吃就得了13分。41比28，你赢了。
study-bait-challenge = 考考你：你可以吃4个民，可唯一能赢的那一步什么也不吃。给我点甜头，引我来吃吧。
study-bait-challenge-done = 我吃了2个，帮你吃出了空格。现在用我撒到你那排的民，就能一路连吃到官。

study-waiting = 等一步
study-waiting-look = 你的5个民对准了官，可我的2个民占着要用的空格。我只剩这些了，轮到我又不能不走。
study-waiting-wait = 那就等！走这一小步：什么也不吃，什么也不送给我，你的5个民也不动。
study-waiting-wait-done = 我不想动，可又不得不走。不管往哪边撒，我都得自己让出空格。
study-waiting-take = 标出的格子现在空了。吃官吧。
study-waiting-take-done = 38比31，你赢了。我怎么走都不好的时候，你让我走就行了。
study-waiting-challenge = 考考你：有一步不吃子的棋能赢。先对准官，剩下的交给我。
study-waiting-challenge-done = 你把2个民留给了我，我只好撒掉它们，让出空格。现在你那一大堆就能吃官了。

study-opening = 最好的第一步
study-opening-best = 我的最后一个绝招：最好的第一步已经找到了。在标出的格子里任选一个，朝离它较近的官撒。
study-opening-best-done = 你吃了6个。从这里起咱们都走最好的棋，你正好赢12分。
study-opening-others = 双方都走最好的棋，同样这两格往另一边撒，只能赢2分。撒中间那格，只能赢1分。
study-opening-greedy = 把最边上的一格顺着你这排撒，双方都走最好的棋，只能打平。往另一边撒，却能吃到官。你吃吃看，再瞧我的。
study-opening-greedy-done = 你吃到11分，可我用中间那格吃了另一个官。棋局这就结束了，你输24分。
study-opening-challenge = 考考你：这回我先走，在另一头急着吃了官。找出最好的一步，让我后悔吧！
study-opening-challenge-done = 正是把中间那格朝最后一个官撒。46比22，你赢了，我的绝招你全学会啦！
