rules-choose = ルールを選ぶ
rules-shown = ルール：{ $rules }
rules-of-this-game = この対局のルール
rules-kept = いまの対局のルール（{ $rules }）は変わりません。ここで選んだルールは、次の対局から使われます。
rules-solved = このルールでは、先手が最善をつくせば必ず12点差で勝てます。コンピュータで証明しましたが、実戦では決して簡単ではありません。
rules-switches = ルールをひとつずつ選ぶ
rules-reset = 標準ルールにもどす
rules-replay = 例をもう一度見る
rules-heap-changes-ending = 大きな石がないので、官の穴が両方とも空っぽになったら終わりになります。
rules-heap-has-no-quan = 民の山を選ぶと大きな石がないので、この終わり方にはできません。先に大きな石を選んでください。

origin-standard = 石の動かし方は伝統どおりです。官の穴の守り、終わり方、集計は、さまざまな遊び方の中から私たちが選びました。
origin-folk = ベトナムの解説やプログラムの多くが、この遊び方です。特定の地方のものではありません。
origin-quan-non = 多くの家庭でこう遊ばれています。特定の土地と結びつける資料は、知るかぎりありません。
origin-english = 本やサイトごとにちがいがあり、このとおりに遊ぶ村は、知るかぎりありません。
origin-bac-bo = 出典はDigital Ludeme Projectの資料2281です。5つのうち、地方と結びつくのはこれだけです。

switch-dan = 穴の民の数
switch-dan-3 = どの穴も、民3個で始めます。
switch-dan-4 = どの穴も、民4個で始めます。
switch-dan-5 = どの穴も、民5個で始めます。
switch-dan-6 = どの穴も、民6個で始めます。
switch-quan = 官の点数
switch-quan-10 = 官は民10個分です。
switch-quan-5 = 官は民5個分です。
switch-quan-form = 大きな石か、民の山か
switch-quan-form-stone = 官は大きな石1個で、その手前でまき終わると止まります。
switch-quan-form-heap = 官は民の山で、そこから1個すくってまき続けます。
switch-direction = まく向き
switch-direction-free = どちらの向きにもまけます。
switch-direction-ccw = ふたりとも、自分の右へまきます。
switch-direction-cw = ふたりとも、自分の左へまきます。
switch-gap = 空き穴
switch-gap-any = 官の穴もふくめ、どの空き穴をこえても取れます。
switch-gap-small = 小さな空き穴をこえたときだけ取れます。
switch-chains = 連続取り
switch-chains-on = 取ったあと、続けて取れることがあります。
switch-chains-off = 取れるのは、一手に1回までです。
switch-young-quan = 若い官
switch-young-quan-bare = 官が取られたあとの官の穴は、民が5個未満なら守られます。
switch-young-quan-off = 官の穴が守られることはありません。
switch-young-quan-with-quan = 官は、同じ穴の民が5個未満なら守られます。
switch-young-quan-always = 官の穴は、民が5個未満ならいつでも守られます。
switch-refill = 補充に足りないとき
switch-refill-borrow = 補充する民が足りなければ、その分を借ります。
switch-refill-end = 補充する民が足りなければ、そこで集計します。
switch-refill-lose = 補充する民が足りなければ、すべてを失います。
switch-ending = 終わり方
switch-ending-quan-taken = 官が2個とも取られたら終わりです。
switch-ending-pits-empty = 官の穴が両方とも空っぽになるまで続けます。
switch-rows = 列に残った民
switch-rows-owner = 最後に、それぞれ自分の列の民をもらいます。
switch-rows-split = 最後に、両方の列の民を半分ずつ分けます。
switch-quan-pits = 官の穴に残った石
switch-quan-pits-uncounted = 官の穴に残った石は、どちらの点にもなりません。
switch-quan-pits-owner = それぞれ、自分の右の官の穴に残った石をもらいます。

village = 村の遊び
village-yard = オー・アン・クアンに使うのは、子どもが自分で見つけられるものばかり。庭のかたすみと、線を引くかわらのかけらと、ポケットいっぱいの小石や種です。ベトナムの子どもたちは昔から、昼の木かげでこの遊びをしながら数を覚えてきました。
village-names = 盤は、小さな村そのものです。小さな石は民（dân）で村の人びと、大きな石は官（quan）でお役人。名前は「お役人を食べるマス」という意味です。遊びながら伝えられてきたので、ルールは庭ごとにちがいます。
village-chant = 石をまきながら口ずさむ、数え歌があります。
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = 市場を歌った、昔からのわらべ歌です。キンマとビンロウは娘さんの店、お菓子とくだものはおばあさんの店、お香とお花は仏さまへのお供え。
