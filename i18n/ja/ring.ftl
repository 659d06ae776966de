ring-how-many = 何人で遊ぶ？
ring-seat = { $number }番の席
ring-seats-about = 時計回りに、順番に打ちます。
ring-guest = ゲスト
ring-strongest = 3人以上のときは、名人もカメ長老も、サオラと同じ強さです。
ring-no-forfeit = 3人以上のときは、民が足りなくても全部を失うことはありません。そこで対局が終わり、点を数えます。
ring-said-for-two = このページの勝ち負けと対局の長さの話は、二人で遊ぶときのものです。
ring-player = プレイヤー{ $number }
ring-comma = { "、" }

ring-pit = { $name }、{ $number }番の穴
ring-quan-pit = { $name }、官の穴
ring-hint-way = 印の穴を、金色の矢印の向きにまきましょう。
ring-borrowed = { $name }が{ $lender }から民を{ $dan }個借ります。
ring-refilled = { $name }の空っぽの列に、民5個を入れます。
ring-scores = 得点：{ $scores }。

ring-quan-taken = 官がすべて取られました。
ring-pits-empty = 官の穴がすべて空っぽになりました。
ring-shared-win = 同点で1位です！
ring-first = 1位
ring-second = 2位
ring-third = 3位
ring-fourth = 4位
ring-ranked = { $place }：{ $name }、{ $points }点

ring-howto-pictures = 絵はふたり用の盤です。人数がふえても、まき方と取り方は同じです。
ring-howto-board-stone = ひとりが盤のひとつの列を受け持ちます。小さな穴には、民（たみ）という小さな石が{ $dan }個ずつあります。かどの官の穴には、官（かん）という大きな石が1個ずつあります。
ring-howto-board-heap = ひとりが盤のひとつの列を受け持ちます。小さな穴には、民（たみ）という小さな石が{ $dan }個ずつあります。かどの官（かん）の穴には、民{ $worth }個の山があります。
ring-howto-end-taken = 官がすべて取られたら、対局は終わりです。取った民は1個1点、官は1個{ $worth }点です。
ring-howto-end-empty = 官の穴がすべて空っぽになったら、対局は終わりです。取った民は1個1点、官は1個{ $worth }点です。
ring-howto-end-heap = 官の穴がすべて空っぽになったら、対局は終わりです。取った民は1個1点です。
ring-detail-borrow = 取った民が少なくて列に補充できないときは、足りない分を、いちばん多く持っている人から借ります。借りた民は最後に返します。
ring-detail-ceiling = 補充するとき、みんなの取った民を合わせても足りなければ、対局は終わりです。借りが50個をこえてしまうときも終わりです。

ring-terminal-help = 3人や4人で遊ぶには、「new cat,dog,human」のように、相手を2人か3人書きます。
ring-terminal-board = 右へまくと、行の終わりから次の行へ、最後の行から最初の行へ続きます。

ring-opponents = ほかの席ごとに相手をひとり書きます（3人なら2人、4人なら3人）
ring-not-for-two = これは3人か4人の対局ですが、ふたりの対局が必要です
ring-needs-two = { $word }は、ふたりのときだけ使えます
ring-bad-position = 3人や4人の局面は、盤、手番の席、席ごとのかご、借りの順に書きます（例：{ $example }）
ring-bad-seat = 手番は「{ $word }」ではなく、席の番号で書きます
ring-bad-debts = 借りは席ごとに50以下の整数で書き、合計を0にします
