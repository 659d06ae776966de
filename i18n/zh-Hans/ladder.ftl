ladder-title = 闯关 · { $stars }/{ $all }
ladder-habit = 棋风
ladder-locked = 先赢过{ $name }，才能来到这里。
star-win = 获胜
star-unaided = 不看提示、不悔棋、不用教练获胜
star-second = 让动物先走，不靠帮助获胜
star-margin = 不靠帮助，至少赢{ $margin }分

animal-chick = 小鸡
animal-chick-home = 红河三角洲的农家小院
animal-chick-story =
    她上星期才在草垛后面破壳。
    凡是又小又圆的，她都当成米粒。
animal-chick-habit = 再少的民她也抢着吃，从来不数。让她吃一个民，你去吃一大堆。
animal-chick-hello = 叽！这些能吃吗？
animal-chick-cheer = 叽叽！是我的！
animal-chick-sulk = 叽？都跑哪儿去啦？
animal-chick-muse = 啄呀，啄呀，啄……
animal-chick-beaten = 叽！再来，再来！

animal-duck = 鸭子
animal-duck-home = 湄公河三角洲
animal-duck-story =
    他跟着水果船，游过一条又一条河汊。
    回家的近路，他一次也没走过。
animal-duck-habit = 他就爱撒个不停，停在哪儿都不管。把他一路撒下的民吃掉吧。
animal-duck-hello = 嘎！咱们兜圈子去！
animal-duck-cheer = 瞧，河水把我送到了好地方！
animal-duck-sulk = 嘎！我游过头啦。
animal-duck-muse = 再兜一圈，就一圈……
animal-duck-beaten = 也好，这一趟玩得真痛快。

animal-pig = 胖猪
animal-pig-home = 年画之乡东湖村
animal-pig-story =
    她背上有旋涡花纹，给年画当模特。
    画师给她的工钱，是多添几碗饭。
animal-pig-habit = 她总是吃最大的一堆。留一堆引她来吃，再准备好吃回更多。
animal-pig-hello = 哼哼，开饭了吗？
animal-pig-cheer = 真香！还有点心吗？
animal-pig-sulk = 哼哼！那是我的晚饭！
animal-pig-muse = 哪一堆最大呢？
animal-pig-beaten = 唉，又吃得太急了。

animal-toad = 蛤蟆
animal-toad-home = 宁平的池塘
animal-toad-story =
    传说他一磨牙，天上就会下雨。
    不过平日里，他连起身都嫌麻烦。
animal-toad-habit = 他能少撒几个民就少撒几个。你正好有时间准备，吃一大堆。
animal-toad-hello = 舅舅我不着急。
animal-toad-cheer = 是它自己蹦到我嘴里的。
animal-toad-sulk = 呱。我可要磨牙唤雨了。
animal-toad-muse = 我就在这儿蹲着吧。
animal-toad-beaten = 呱。看样子要下雨了。

animal-cat = 猫咪
animal-cat-home = 灯笼古城会安
animal-cat-story =
    灯笼一亮，她就到老屋顶上散步。
    小鱼小虾，她可看不上。
animal-cat-habit = 她一心盯着官，连民都不要。趁她守着大石子，你只管吃民。
animal-cat-hello = 好漂亮的大石子呀。
animal-cat-cheer = 喵，抓到啦！
animal-cat-sulk = 那是我故意让你的。
animal-cat-muse = 官儿乖，到这儿来……
animal-cat-beaten = 我又没认真下。

animal-dog = 脊背犬
animal-dog-home = 富国岛
animal-dog-story =
    他背上长着一道逆毛，专门看守渔船。
    到现在，一条小鱼也没丢过。
animal-dog-habit = 他最会守自己那排。到你这排和官格找机会吃子吧。
animal-dog-hello = 汪！这边是我的地盘。
animal-dog-cheer = 叼回来啦！
animal-dog-sulk = 呜——你怎么进来的？
animal-dog-muse = 谁也别想从我这儿过。
animal-dog-beaten = 你赢啦。交个朋友？

animal-buffalo = 水牛
animal-buffalo-home = 沙坝的梯田
animal-buffalo-story =
    山上的梯田，每一块他都犁过。
    只要粮仓满满的，他就心满意足。
animal-buffalo-habit = 他爱攒一大堆。想吃掉它，就让最后一个民正好落在那堆旁边的空格前。
animal-buffalo-hello = 慢慢干，粮满仓。
animal-buffalo-cheer = 好收成啊。
animal-buffalo-sulk = 哞，那可是一年的稻子啊。
animal-buffalo-muse = 再往堆上添一点儿。
animal-buffalo-beaten = 不要紧，还有下一季呢。

animal-crane = 赤颈鹤
animal-crane-home = 鸟栖湿地
animal-crane-story =
    每到旱季，她就飞回芦苇丛中跳舞。
    能跳三步的地方，她绝不只迈一步。
animal-crane-habit = 她爱一个回合吃好几格。往有石子的格子之间的空格里撒民，就能拦住她。
animal-crane-hello = 一起跳支舞好吗？
animal-crane-cheer = 一步，两步，再一步！
animal-crane-sulk = 哎呀！你踩到我的脚了。
animal-crane-muse = 满、空、满、空……
animal-crane-beaten = 你的舞跳得真好。

animal-douc = 白臀叶猴
animal-douc-home = 山茶半岛的森林
animal-douc-story =
    这只猴子有一双红腿，一脸无辜相。
    最甜的无花果，从来不在他指的地方。
animal-douc-habit = 他爱设圈套。他让你轻易吃子时，先看看你吃完以后他能吃什么。
animal-douc-hello = 随便吃，别客气。真的。
animal-douc-cheer = 嘻嘻！你上当啦。
animal-douc-sulk = 这可不在我的计划里。
animal-douc-muse = 哎哟，我怎么把它落在那儿啦？
animal-douc-beaten = 被你看穿啦！

animal-elephant = 大象
animal-elephant-home = 西原地区的班敦
animal-elephant-story =
    通往河边的每条小路，她都记得。
    等她喝够了，河水也剩不下多少了。
animal-elephant-habit = 她想让你这排变空，逼你拿吃到的民来补。在自己这排留几个民，慢慢地走。
animal-elephant-hello = 每一步棋，我都记得。
animal-elephant-cheer = 咕咚，一口喝干。
animal-elephant-sulk = 这一步，我记下了。
animal-elephant-muse = 你那排好像口渴了。
animal-elephant-beaten = 这局棋，我会一直记着。

animal-saola = 中南大羚
animal-saola-home = 长山山脉
animal-saola-story =
    几乎没有人见过她。
    她穿过雾中的森林，连一片蕨叶也不碰弯。
animal-saola-habit = 她很少出错，但也不是什么都算得到。早早领先一点，再把棋局拖长。
animal-saola-hello = 你找到我了。这可不容易。
animal-saola-cheer = 轻轻地，就好。
animal-saola-sulk = 你的脚步也很轻呢。
animal-saola-muse = 听，雾的声音。
animal-saola-beaten = 别告诉别人我住在哪儿。

animal-turtle = 龟爷爷
animal-turtle-home = 河内还剑湖
animal-turtle-story =
    当年，他向国王讨回过一把神剑。
    这盘棋，他已经琢磨了六百年。
animal-turtle-habit = 他是最强的对手，一看出怎么赢，就绝不会错过。你要先走。输了就按“复盘”，看看为什么。
animal-turtle-hello = 坐吧，孩子。慢慢来。
animal-turtle-cheer = 这些我就收回来啦，多谢。
animal-turtle-sulk = 嗯，好眼力。
animal-turtle-muse = 这个局面，我见过。
animal-turtle-beaten = 这片湖归你了，大师。
