ladder-title = 勝ちぬき戦 · { $stars }/{ $all }
ladder-habit = 戦い方
ladder-locked = ここへ進むには、まず{ $name }に勝ちましょう。
star-win = 勝つ
star-unaided = ヒント・もどす・コーチなしで勝つ
star-second = 動物が先手の対局で、助けなしで勝つ
star-margin = 助けなしで、{ $margin }点差以上で勝つ

animal-chick = ヒヨコ
animal-chick-home = 紅河デルタの庭先
animal-chick-story =
    先週、わらの山のかげで生まれたばかり。
    小さくて丸いものは、みんなお米に見えます。
animal-chick-habit = 数えもせず、少しでも取れればすぐ取ります。民を1個あげて、そのあいだに大きな山を取りましょう。
animal-chick-hello = ピヨ！これ、食べられるの？
animal-chick-cheer = ピヨピヨ！あたしの！
animal-chick-sulk = ピヨ？どこ行っちゃったの？
animal-chick-muse = つん、つん、つん…
animal-chick-beaten = ピヨ！もっかい、もっかい！

animal-duck = アヒル
animal-duck-home = メコンデルタ
animal-duck-story =
    くだもの舟を追いかけて、水路から水路へ。
    まっすぐ家に帰ったことは一度もありません。
animal-duck-habit = どこで終わろうと、長くまき続けるのが大好き。途中でばらまいた民を取りましょう。
animal-duck-hello = ガアガア！ぐるぐる回ろうよ！
animal-duck-cheer = 流れ流れて、いいとこに着いた！
animal-duck-sulk = ガア！通りすぎちゃった。
animal-duck-muse = あともう1周だけ…
animal-duck-beaten = まあ、いい旅だったなあ。

animal-pig = ブタ
animal-pig-home = 絵の村、ドンホー
animal-pig-story =
    背中のうずまきがじまんの、お正月の絵のモデル。
    お礼は、ごはんのおかわりでもらいます。
animal-pig-habit = いつも、いちばん大きな山を取ります。ひと山をえさにして、もっと多く取り返す準備をしておきましょう。
animal-pig-hello = ブウ。お昼はまだかしら？
animal-pig-cheer = んー、おいしい！デザートはなあに？
animal-pig-sulk = ブヒッ！わたしの晩ごはんが！
animal-pig-muse = いちばんの大盛りはどれかしら？
animal-pig-beaten = また、がっついちゃったわ。

animal-toad = ヒキガエル
animal-toad-home = ニンビンの池
animal-toad-story =
    昔話では、歯ぎしりすると天が雨を降らせます。
    でもたいていの日は、起きるのもめんどう。
animal-toad-habit = なるべく少ない民しか動かしません。そのあいだに、大きく取る準備をしましょう。
animal-toad-hello = わがはいは、急がんのである。
animal-toad-cheer = 向こうから口に飛びこんできたわい。
animal-toad-sulk = むう。歯ぎしりして雨を呼ぶぞ。
animal-toad-muse = ここにすわっておるとしよう。
animal-toad-beaten = むう。ひと雨来そうであるな。

animal-cat = ネコ
animal-cat-home = ランタンの町、ホイアン
animal-cat-story =
    ランタンがともるころ、古い屋根の上をお散歩。
    小魚なんかには目もくれません。
animal-cat-habit = 民はそっちのけで、官ばかりねらいます。大きな石に見とれているすきに、民を集めましょう。
animal-cat-hello = あら、すてきな大きい石だこと。
animal-cat-cheer = ゴロゴロ。つかまえたニャ。
animal-cat-sulk = わざと取らせてあげたのよ。
animal-cat-muse = 官ちゃん、官ちゃん、こっちへおいで…
animal-cat-beaten = べつに本気じゃなかったもの。

animal-dog = フーコック犬
animal-dog-home = フーコック島
animal-dog-story =
    背中に、逆向きの毛がひとすじある犬です。
    船の番をして、魚を1ぴきもなくしていません。
animal-dog-habit = 自分の列を守るのが得意です。あなたの列や官の穴で、取るチャンスをさがしましょう。
animal-dog-hello = ワン！こっちはぼくのなわばりだ。
animal-dog-cheer = 取ってきたワン！
animal-dog-sulk = ウーッ。どこから入ったんだ？
animal-dog-muse = だれも通さないぞ。
animal-dog-beaten = きみの勝ちだ。友だちになる？

animal-buffalo = スイギュウ
animal-buffalo-home = サパの棚田
animal-buffalo-story =
    山の棚田は、ひとつ残らず耕してきました。
    米ぐらがいっぱいなら、それで幸せ。
animal-buffalo-habit = 大きな山をひとつ作って、ためこみます。山のとなりの空き穴の、すぐ手前でまき終われば取れます。
animal-buffalo-hello = こつこつやれば、くらは満ちるだよ。
animal-buffalo-cheer = 豊作だなあ。
animal-buffalo-sulk = モウ…。1年分の米だったのになあ。
animal-buffalo-muse = もうちょっと積んでおくべ。
animal-buffalo-beaten = また来年、植えればいいだよ。

animal-crane = オオヅル
animal-crane-home = チャムチムの湿原
animal-crane-story =
    乾季になると帰ってきて、アシの原でおどります。
    1歩ですむところも、かならず3ステップ。
animal-crane-habit = 一手でいくつもの穴を取るのが好きです。石のある穴のあいだの空き穴に民を入れて、止めましょう。
animal-crane-hello = 1曲、おどりませんこと？
animal-crane-cheer = アン、ドゥ、トロワ！
animal-crane-sulk = まあ！足をおふみになったわね。
animal-crane-muse = ある、ない、ある、ない…
animal-crane-beaten = みごとなおどりでしたわ。

animal-douc = ドゥクザル
animal-douc-home = ソンチャの森
animal-douc-story =
    赤い足をしたサルで、いつもすまし顔。
    指さす先に、おいしいイチジクはありません。
animal-douc-habit = わなをしかけてきます。かんたんに取れそうなときは、そのあと何を取られるか、先に確かめましょう。
animal-douc-hello = ご自由にどうぞ。ほんとだってば。
animal-douc-cheer = ウキキ！ひっかかった。
animal-douc-sulk = こんなはずじゃなかったのに。
animal-douc-muse = おっと、あんなところに置きわすれたかな？
animal-douc-beaten = ばれてたかあ！

animal-elephant = ゾウ
animal-elephant-home = 中部高原のブオンドン
animal-elephant-story =
    川へ下りる道なら、ぜんぶ覚えています。
    水を飲んだあとの川は、ほとんど空っぽ。
animal-elephant-habit = あなたの列を空っぽにして、取った民でうめさせようとします。自分の列に民を少し残し、ゆっくり動かしましょう。
animal-elephant-hello = わたしは一手も忘れませんよ。
animal-elephant-cheer = ごくーっと、ひと飲み。
animal-elephant-sulk = いまの手、覚えておきますよ。
animal-elephant-muse = そちらの列、のどがかわいていそうね。
animal-elephant-beaten = この一局は、ずっと忘れません。

animal-saola = サオラ
animal-saola-home = チュオンソン山脈
animal-saola-story =
    その姿を見た人は、ほとんどいません。
    シダの葉ひとつゆらさずに、霧の森をぬけていきます。
animal-saola-habit = めったにまちがえませんが、何でも見えているわけではありません。早めに少しリードして、対局を長引かせましょう。
animal-saola-hello = よく見つけたわね。めったにないことよ。
animal-saola-cheer = そっと、そっと。
animal-saola-sulk = あなたも足音を立てないのね。
animal-saola-muse = 霧の音を聞いてごらん。
animal-saola-beaten = わたしのすみかは、ないしょにしてね。

animal-turtle = カメ長老
animal-turtle-home = ハノイのホアンキエム湖
animal-turtle-story =
    むかし、王さまから神の剣を返してもらいました。
    それから600年、この遊びのことを考えています。
animal-turtle-habit = いちばん強い相手で、勝ち方が見えたら決して逃しません。先手を選びましょう。負けたら「ふり返り」を押すと、わけがわかります。
animal-turtle-hello = まあ、おすわり。ゆっくりでよいぞ。
animal-turtle-cheer = それは返してもらうぞ。ありがとうな。
animal-turtle-sulk = ほう。よう見ておる。
animal-turtle-muse = この形、前にも見たのう。
animal-turtle-beaten = この湖はおまえさんのものじゃ、名人。
