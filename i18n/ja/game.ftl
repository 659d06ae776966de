player-you = あなた
player-computer = コンピュータ
player-one = プレイヤー1
player-two = プレイヤー2
plate-owes = 借り { $dan }
plate-due = 貸し { $dan }

undo = もどす
redo = すすめる
hint = ヒント
moves = 棋譜
skip = スキップ
view-top = 真上から
view-reset = 元の視点
pit-name = { $number }番の穴
pit-across = 向かいの{ $number }番の穴
pit-right-quan = 右の官の穴
pit-left-quan = 左の官の穴
move-right = { $pit }R
move-left = { $pit }L
sow-right = 右へまく
sow-left = 左へまく

prompt-you = あなたの番です。自分の列の穴を選びましょう。
prompt-named = { $name }の番です。穴を選びましょう。
prompt-direction = 次に、まく向きを選びましょう。
prompt-thinking = コンピュータが考えています…
prompt-pondering = { $name }が考えています…
refused-not-your-pit = 自分の側の5つの穴から選びましょう。
refused-empty = そこは空っぽです。ほかの穴を選びましょう。
refused-direction = このルールでは、反対向きにしかまけません。

remark-sowing = 民を1個ずつ、順にまいていきます…
remark-relay = 次の穴に民があります。すくって続けます。
remark-gap = 空き穴です。その先の穴をいただき！
remark-captured-dan = { $name }が民を{ $dan }個取りました！
remark-captured-quan =
    { $dan ->
        [0] { $name }が官を{ $quan }個取りました！
       *[other] { $name }が官{ $quan }個と民{ $dan }個を取りました！
    }
remark-borrowed = 空っぽの列をうめるため、民を{ $dan }個借ります。
remark-refilled = 取った民5個を、空っぽの列に入れます。
remark-undone = 手をもどしました。
remark-ended = 対局は終わりです。点を数えましょう！
remark-gathering = 石を集めます。
remark-repaid = 借りていた民{ $dan }個を返します。
remark-surrendered = 負けた人は、取った石を全部わたします。

stop-quan-pit = 次が官の穴なので、この番は終わりです。
stop-two-empty = 空き穴が2つ続いたので、この番は終わりです。
stop-protected = その官の穴は民が5個未満で、守られています。
stop-quan-pit-as-gap = 空っぽの官の穴をこえて取ることはできません。
stop-no-gap = 次が空き穴ではないので、この番は終わりです。
stop-one-capture = このルールでは、取れるのは1手に1回です。
stop-drop-limit = 民を500個まいたので、この番は終わりです。
stop-other = この番は終わりです。

verdict-won = あなたの勝ち！
verdict-lost = コンピュータの勝ち
verdict-named = { $name }の勝ち！
verdict-draw = 引き分け
ending-quan-taken = 官が2個とも取られました。
ending-pits-empty = 官の穴が両方とも空っぽになりました。
ending-no-refill = 列に補充する民が足りませんでした。
ending-forfeit = 補充する民が足りない側は、0点です。
ending-repetition = 盤が同じならびに3回なりました。
result-again = もう一局
result-next = 次は{ $name }

count-dan = 取った民
count-quan = 官
count-row = 列に残った民
count-quan-pit = 自分の官の穴
count-debt = 貸し借り
count-forfeit = わたした石
count-total = 合計
count-uncounted = 盤に残った民{ $dan }個は、どちらの点にもなりません。

hint-thinking = ええと…
idea-finish = いま対局を終わらせて、勝てる手があります。
idea-quan = 官を取れます。どうすればよいでしょう？
idea-resist = いちばん多く取る手は、ここでは最善ではありません。取ったあとの盤をよく見ましょう。
idea-chain = 一手で2つ以上の穴を取れます。
idea-capture = 空き穴の手前でまき終わる手をさがしましょう。
idea-starve = 相手の列は空っぽです。そのままにしておきましょう。
idea-guard = 気をつけて。手によっては官を取られてしまいます。
idea-quiet = まだ取らないで。準備になる手をさがしましょう。
hint-pit = 印の穴をためしましょう。
hint-right = 印の穴を右へまきましょう。
hint-left = 印の穴を左へまきましょう。
