lessons-about = レッスンはどれも1、2分。自分で石を動かして覚えます。まちがえても大丈夫。
lesson-title = { $number }. { $title }
lesson-next-step = 次へ
lesson-next = 次のレッスン
lesson-play = 対局する
try-again = もう一度
take-back = 手をもどす

lesson-sowing = 盤と種まき
lesson-sowing-row = この5つの穴がおまえさんの、向かいの5つがわしのじゃ。小さな石は民（たみ）といって、1個1点じゃよ。
lesson-sowing-quan = 両はしの半月形が官の穴。中の大きな石が官（かん）で、1個10点じゃ。点を多く集めたほうが勝ちじゃよ。
lesson-sowing-first = 石を動かすことを「まく」という。印のついた穴を選んでから、印の矢印を選んでごらん。
lesson-sowing-first-done = 民を3個ともすくって、続く穴に1個ずつ入れたな。これが種まきじゃ！
lesson-sowing-round = 今度はこの4個をまいてごらん。列のはしでどうなるか、よく見ておくのじゃ。
lesson-sowing-round-done = 穴はひとつも飛ばさん。民は官の穴にも入り、ぐるりとわしの列まで来るのじゃ。
lesson-sowing-challenge = 腕だめしじゃ。最後の民が印の官の穴に入るようにまいてごらん。選ぶ前に数えるのじゃぞ！
lesson-sowing-challenge-done = 民が3個で、穴3つ。数えれば、どこまで行くかわかるのう。

lesson-directions = ふたつの向き
lesson-directions-right = まく向きは、どちらでもよい。まずは真ん中の穴を右へまいてごらん。
lesson-directions-right-done = 2個の民が右へ行ったな。
lesson-directions-left = もう一度、同じ穴じゃ。今度は左へまいてごらん。
lesson-directions-left-done = ひとつの穴から、ちがう手がふたつ。向きは、番が来るたびに選べるのじゃ。
lesson-directions-corner = 穴は輪になっておる。この3個を左へまいて、目で追ってごらん。
lesson-directions-corner-done = 民は官の穴を通って、わしの列へ来たな。まく途中で向きが変わることはないぞ。
lesson-directions-challenge = 腕だめしじゃ。最後の民を、わしの列の印の穴に入れてごらん。
lesson-directions-challenge-done = そのとおり！左へまいて、角を回って、わしの列に入ったな。

lesson-relays = リレー
lesson-relays-first = 手の中の民がなくなったら、次の穴を見る。この1個をまいて、確かめてごらん。
lesson-relays-first-done = 次の穴に民があったから、すくって続きをまいたな。これがリレーじゃ。
lesson-relays-next = 大事なのはいつも、最後の民を入れた穴の「次」じゃ。この2個をまいて、4番の穴を見ておいで。
lesson-relays-next-done = 最後の民が3番の穴に入ったから、4番の穴をすくったのじゃ。
lesson-relays-across = リレーでは、わしの列からもすくえるぞ。これをまいてごらん。
lesson-relays-across-done = リレーが2回、どちらもわしの列からじゃ！リレーでは、どの小さな穴の民でもすくえるのじゃよ。
lesson-relays-challenge = 腕だめしじゃ。リレーが2回続く手を見つけてごらん。
lesson-relays-challenge-done = たった1個の民から、盤を半周もしたのう。

lesson-stopping = 番が終わるとき
lesson-stopping-quan = 番の終わり方は、ふた通りある。まずはひとつ目じゃ。
lesson-stopping-quan-done = 次の穴が官の穴じゃったな。そこからは決してすくえんから、おまえさんの番は終わりじゃ。
lesson-stopping-empty = そして、これがふたつ目じゃ。
lesson-stopping-empty-done = 次の穴も、その次も空っぽ。すくうものも、取るものもないのじゃ。
lesson-stopping-into = 最後の民が、官の穴の手前ではなく、中に入ったらどうなるかな？やってごらん。
lesson-stopping-into-done = 次が民のある小さな穴じゃったから、続けてまけたのじゃ。
lesson-stopping-challenge = 腕だめしじゃ。2つ続いた空き穴の手前で止まる手を見つけてごらん。
lesson-stopping-challenge-done = 正解じゃ。ほかの手はみな、官の穴につき当たる。

lesson-capturing = 石を取る
lesson-capturing-look = さあ、お楽しみじゃ。ここに空き穴があり、その先に石のある穴がある。空き穴のすぐ手前でまき終われば、先の穴の石を取れるのじゃ。
lesson-capturing-own = この民をまいてごらん。ちょうど次が空き穴になるぞ。
lesson-capturing-own-done = 空き穴をぽんとたたいて、その先の穴を取る。この民4個は、かごに入るぞ。取った石をためておく場所じゃ。
lesson-capturing-across = どちらの列の石でも取れる。わしの6個を取りにおいで。
lesson-capturing-across-done = 6点じゃ。空き穴のとなりの大きな山は、いつでも危ないのう。
lesson-capturing-relay = リレーのあとでも取れるぞ。本当の対局は、こうして始まるのじゃ。
lesson-capturing-relay-done = まき始めた穴が空っぽじゃったから、その先の穴を取れたのじゃ。最初の一手で民が6個！
lesson-capturing-challenge = 腕だめしじゃ。わしの列の民4個を取ってごらん。
lesson-capturing-challenge-done = よう数えた！左から回って取りに来たな。

lesson-chains = 連続取り
lesson-chains-look = わしの列をごらん。ない、ある、ない、ある。取ったあとにまた空き穴と石のある穴が続けば、それも取れるのじゃ。
lesson-chains-two = この1個を官の穴にまいてごらん。あとはお楽しみじゃ。
lesson-chains-two-done = 3個、続けてもう4個。これが連続取りじゃ！
lesson-chains-broken = もう一度同じ手じゃ。ただし今度は、2つ目の空き穴に民を1個入れておいたぞ。
lesson-chains-broken-done = その民1個で、連続取りが切れたな。おまえさんも、こうして自分の穴を守れるのじゃ。
lesson-chains-challenge = 腕だめしじゃ。一手で2つの穴を取ってごらん。
lesson-chains-challenge-done = いっぺんに民が7個。取ったその先まで、いつも見ておくのじゃぞ。

lesson-quan = 官を取る
lesson-quan-take = 官の穴も取り方は同じじゃ。空き穴の手前で止まり、その先に官があればよい。
lesson-quan-take-done = 官は10点。いっしょに民も3個ついてきて、13点じゃ！
lesson-quan-protected = この官の穴には、もう官がおらん。民が4個あるから、取りに行ってごらん。
lesson-quan-protected-done = まだじゃよ！官のいない官の穴は、民が5個になるまで守られておるのじゃ。
lesson-quan-five = 今度は5個ある。もう一度やってごらん。
lesson-quan-five-done = 5個以上になれば、取れるのじゃ。
lesson-quan-gap = 空っぽの官の穴は、ほかの空き穴と同じじゃ。その先の穴を取れるぞ。
lesson-quan-gap-done = 半月をこえて、民7個がおまえさんのものじゃ。
lesson-quan-challenge = 腕だめしじゃ。官を取ってごらん。リレーがいるぞ。
lesson-quan-challenge-done = わしの列をぐるりとまいて、官を取ったのう。

lesson-refilling = 列が空っぽになったら
lesson-refilling-empty = おまえさんの列の、最後の民じゃ。まいてごらん。わしの手のあと、どうなるかな。
lesson-refilling-empty-done = 自分の番に列が空っぽじゃったから、かごから民を5個出して、1個ずつ補充したのじゃ。
lesson-refilling-cost = その5個は、せっかく取った点じゃ。盤にもどったからには、わしにも取れるぞ。
lesson-refilling-borrow = もう一度じゃ。ただし今度は、かごに民が2個しかない。
lesson-refilling-borrow-done = 5個いるから、わしから3個借りたのじゃ。
lesson-refilling-debt = 借りた分を「借り」という。名前のそばに書かれ、点からはもう引いてある。返すのは最後じゃよ。
lesson-refilling-challenge = 腕だめしじゃ。わしの列を空っぽにして、補充させてごらん。
lesson-refilling-challenge-done = わしのかごから5個も出ていったわい。おみごと。

lesson-counting = 対局の終わりと集計
lesson-counting-last = わしはもう官を1個持っておる。残りの官が取られたら、対局は終わりじゃ。取ってごらん。
lesson-counting-last-done = それぞれ、自分の列の民をかごに足す。36対31で、おまえさんの勝ちじゃ。
lesson-counting-sum = 官の穴に残った民は、どちらの点にもならん。借りがあれば、ここで返すのじゃ。
lesson-counting-behind = ここで最後の官を取れば、29対25でおまえさんがリードじゃ。取ってから、わしの列をごらん。
lesson-counting-behind-done = わしの列に12個あったから、37対30でわしの勝ち。終わらせる前に、両方の列を数えるのじゃ！
lesson-counting-challenge = 腕だめしじゃ。最後の官を取る手は2つあるが、勝てるのは1つだけ。見つけてごらん。
lesson-counting-challenge-done = 官を取って、民も自分の側に残したな。

lesson-looking = 飛びつく前によく見よう
lesson-looking-grab = 新しい対局じゃ。いきなり官が取れるぞ。さあ、どうぞ！
lesson-looking-grab-done = 一手で11点。じゃが、次にわしが何をできるか、見ておったかな？
lesson-looking-punished = わしはもう片方の官を、民11個といっしょにいただく。これで終わり、46対22でわしの勝ちじゃ。
lesson-looking-wiser = 最初からやり直そう。この手は取る数こそ少ないが、取られる数も少ないぞ。
lesson-looking-wiser-done = 民を6個取って、わしは官に届かん。最初の一手に、これよりよい手はないぞ。
lesson-looking-challenge = 腕だめしじゃ。わしは次に官を取るぞ。それを止める、ただひとつの手を見つけてごらん。
lesson-looking-challenge-done = 民4個をがまんして、官を守ったな。次はアヒルと一局じゃ。わしがそばで見て、危ないときは教えよう。

wrong-took-quan = いまの手は官を取ったな。
wrong-took-dan = いまの手は民を{ $dan }個取ったな。
wrong-met-quan-pit = いまの手は、官の穴の手前で止まったな。
wrong-met-protected = いまの手は、守られた官の穴に当たって何も取れなかったな。
wrong-met-two-empty = いまの手は、2つ続いた空き穴の手前で止まったな。
wrong-pit = 今度は、印の穴から始めてごらん。
wrong-went-left = 左へ行ってしまったな。今度は右へまいてごらん。
wrong-went-right = 右へ行ってしまったな。今度は左へまいてごらん。
wrong-landing = 最後の民が別の穴に入ったぞ。民1個につき穴ひとつと数えるのじゃ。
wrong-relays =
    { $count ->
        [0] リレーにならなかったぞ。最後の民を、民のある小さな穴のすぐ手前に入れるのじゃ。
       *[other] リレーは{ $count }回だけじゃった。
    }
wrong-stop = 2つならんだ空き穴をさがして、そのすぐ手前でまき終わるのじゃ。
wrong-points = 民を{ $dan }個取れるぞ。そのとなりの空き穴を見つけて、すぐ手前でまき終わるのじゃ。
wrong-no-chain = 連続取りには、次にまた空き穴があって、その先に石のある穴がいるのじゃ。
wrong-no-capture = 「ない、ある、ない、ある」のならびをさがして、そのすぐ手前でまき終わるのじゃ。
wrong-no-quan = 官を取るには、官のとなりの空き穴のすぐ手前でまき終わるのじゃ。
wrong-row-not-empty = わしの列には、まだ民がおるぞ。
wrong-count = 対局は終わったが、列も数えるとおまえさんは{ $own }点、わしは{ $other }点じゃ。
wrong-not-over = 最後の官が、まだ盤に残っておるぞ。
wrong-left-quan = そのあと、わしが官を取ったぞ。わしの民がどこまで届くか、よくごらん。

coach-title = コーチつきの対局
coach-look = まく前に、ふたつ考えるのじゃ。何が取れる？そのあと、何を取られる？
coach-allows-finish = お待ち！相手は印の手で対局を終わらせて、勝てるぞ。
coach-allows-quan = お待ち！相手は印の手で官を取れるぞ。
coach-allows-dan = お待ち！相手は印の手で民を{ $dan }個取れるぞ。
coach-misses-finish = お待ち！対局を終わらせて勝てる手があったぞ。
coach-misses-quan = お待ち！うまく官を取る手があったぞ。
coach-misses-dan = お待ち！うまく民を{ $dan }個取る手があったぞ。
coach-play-on = このまま続ける
coach-done = これでレッスンはおしまいじゃ。村の小道で、12ひきの動物が待っておるぞ。
upright-right-is-up = この画面では、右へまくと上に、左へまくと下に進みます。
upright-right-is-down = この画面では、右へまくと下に、左へまくと上に進みます。
