again = 見直す
again-turn = さっきの手をもう一度見る
remark-why-dan = 次が空き穴：{ $name }が民{ $dan }個を取った。
remark-why-quan = 次が空き穴：{ $name }が官を取った！

coach-call = コーチ
coach-dismiss = コーチなし
coach-costs = コーチがあなたの手を見て、危ないときに教えてくれます。助けてもらうことになるので、この対局に勝っても星は1つだけです。
coach-call-confirm = コーチを呼ぶ

place-own = { $number }番の穴
place-across = 向かいの{ $number }番の穴
place-right = 右の官の穴
place-left = 左の官の穴
place-top = 上の官の穴
place-bottom = 下の官の穴
place-right-quan = 右の官
place-left-quan = 左の官
place-top-quan = 上の官
place-bottom-quan = 下の官
when-now = すぐに
when-later = { $count }手あとに

harm-empties = この手で{ $pit }が空き穴になり、その先をねらわれます。
harm-feeds = この手は、取られやすい{ $pit }に民を足してしまいます。
harm-quan = { $name }は{ $when }、{ $quan }を取れます。
harm-capture = { $name }は{ $when }、{ $pit }から民を{ $dan }個取れます。
harm-finish = { $name }は{ $when }、{ $pit }を空っぽにして対局を終わらせることができます。
harm-starve = { $pit }が空っぽになると、{ $name }は{ $when }、相手に補充させることができます。補充には、取った民を5個使います。
harm-gather = 最後に{ $name }は、その列に残った民{ $dan }個を点にできます。いちばん多いのは{ $pit }です。
harm-too-soon = この手で{ $pit }が空っぽになり、対局が終わります。終わらせるには、まだ早すぎます。
harm-deep = この手のよくないところは、ずっとあとになってわかります。
harm-points = その番で、合わせて{ $points }点が入ります。
harm-count = そこで対局は終わり、{ $south }は{ $own }点、{ $north }は{ $other }点です。

miss-quan = もっとよい手なら、{ $when }{ $quan }を取れます。
miss-capture = もっとよい手なら、{ $when }{ $pit }から民を{ $dan }個取れます。
miss-finish = もっとよい手なら、{ $when }{ $pit }を空っぽにして、対局を終わらせることができます。
miss-starve = もっとよい手なら、{ $pit }が空っぽになって、{ $when }相手に補充させることができます。
miss-gather = もっとよい手なら、自分の列に民を{ $dan }個残して、最後に点にできます。いちばん多いのは{ $pit }です。

why-quan =
    { $later ->
        [0] 官を取る手です。
       *[other] 官を取る準備の手です。
    }
why-capture =
    { $later ->
        [0] 民を{ $dan }個取る手です。
       *[other] 民を{ $dan }個取る準備の手です。
    }
why-finish =
    { $later ->
        [0] ちょうどよいときに対局を終える手です。
       *[other] 対局を終わらせる準備の手です。
    }
why-starve =
    { $later ->
        [0] 相手に補充させる手です。
       *[other] 相手に補充させる準備の手です。
    }
why-gather = 民を自分の列に残し、最後に点にする手です。
why-guards-quan = 官を相手から守る手です。
why-guards-dan = 民{ $dan }個を相手から守る手です。
why-guards-end = 相手に対局を終わらせないための手です。
why-guards-row = 列が空っぽにならず、補充せずにすむ手です。
why-guards-count = 最後に相手の点になる民を減らす手です。
why-least = 相手に取られる数がいちばん少ない手です。
why-forced = ほかに選べる手はありません。
why-deep = この手のよさは、ずっとあとでわかります。
why-reply = 相手のその返し方は、強い手です。
hint-up = 印の穴を上へまきましょう。
hint-down = 印の穴を下へまきましょう。

story-turned = { $number }手目で勝負が決まった
story-costliest = { $number }手目がいちばんのミス
story-find = { $number }手目はみごとな手
story-well-played = { $number }手目はよい手
story-counted = { $number }手目でうまく取った
story-counted-why = この手で{ $points }点を取りました。
story-stopped = 降参するのが早すぎた
story-stopped-why = まだ負けとは決まっていませんでした。
story-from-the-start = { $name }は最初の一手から勝てる形で、最後までそれを守りました。
story-clean = 大きなミスは見つかりませんでした。
story-kept = あとで「パズル」を開くと、もっとよい手をさがせます。
story-show = 見てみる

review-graded = { $number }手目：{ $grade }
grade-find = おみごと！
grade-best = ベスト
grade-good = よい手
grade-inaccuracy = 小さなミス
grade-mistake = ミス
grade-blunder = 大きなミス
review-marks = 「!」はみごとな手、「?!」は小さなミス、「?」はミス、「??」は大きなミスの印です。
review-good = いちばんよい手と、ほとんど変わらない手です。
review-lost = いちばんよい手とくらべて、最後に{ $points }点の差がつきます。
review-next-mistake = 次のミス
review-watch-played = どうなる？
review-watch-better = よりよい手
review-better-is = もっとよい手は{ $move }です。

practice = 自分のミス
practice-about = 自分の対局をふり返ると、ミスした場面がパズルになってここに残ります。解くたびに、次に出るまでの日数が長くなります。まちがえずに3回解くと、もう出なくなります。
practice-none = 対局をふり返ると、ミスがここに集まります。
practice-due = いま解けるパズル：{ $count }問
practice-waiting = 次のパズルは{ $count }日後に出ます。
practice-task = 前の対局で、あなたがミスをした場面です。ほかのどの手よりもよい手が、ひとつあります。今度は見つけられますか？
practice-solved = その手です！
practice-again = このパズルは、{ $count }日後にまた出ます。
practice-learnt = まちがえずに3回解けたので、このパズルはもう出ません。
wrong-not-best = もっとよい手があります。

studies = カメ長老のひみつ
studies-about = レッスンを終えたら、強い人の考え方をカメ長老が教えてくれます。
study-next = 次のひみつ
openings = 出だしの手
openings-about = 出だしのどの手がよくて、どの手がよくないかを見られます。
openings-legend = { $name }の番です。+12は、その手のあとふたりともいちばんよい手を続けると、12点差で勝つという意味です。−12は12点差の負けです。≥は「以上」、≤は「以下」、≈は「だいたい」です。
openings-end = この表にあるのは、対局の最初の3手だけです。
pack-standard-quan2-1 = 官が2個
pack-standard-quan2-2 = 官が2個：難問

home-practise = ミスを練習
home-study = ひみつを習う
home-lessons = レッスン
home-studies = ひみつ
home-stars = 星
home-puzzles = 解いたパズル
