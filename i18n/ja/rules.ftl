rules-choose = ルールを選ぶ
rules-shown = ルール：{ $rules }
rules-of-this-game = この対局のルール
rules-kept = いまの対局のルール（{ $rules }）は変わりません。「もう一局」でも同じです。ここで選んだルールは、新しい対局で使われます。
rules-solved-starter = このルールでは、おたがいミスがなければ、先手が{ $margin }点差で勝ちます。
rules-solved-second = このルールでは、おたがいミスがなければ、後手が{ $margin }点差で勝ちます。
rules-solved = コンピュータが証明しましたが、本当にやるのはとても難しいことです！
rules-unsolved = このルールでどちらが勝つかは、コンピュータもまだ証明していません。
rules-switches = ルールをひとつずつ選ぶ
rules-reset = 標準ルールにもどす
rules-replay = 例をもう一度見る
rules-heap-changes-ending = 大きな石がないので、官の穴が両方とも空っぽになったら終わりになります。
rules-heap-has-no-quan = 民の山を選んだので、取る大きな石がありません。この終わり方にするには、先に「大きな石か、民の山か」で大きな石を選んでください。

origin-standard = まき方と取り方は、昔からのとおりです。官の穴がいつ守られるか、いつ終わるか、どう数えるかは人によってちがうので、ひとつずつ選びました。
origin-folk = ベトナムの本やサイト、アプリの多くに、この遊び方が書かれています。どこかひとつの地方のものではありません。
origin-quan-non = 多くの家庭で、こう遊ばれています。どこで始まったのかは、わかりません。
origin-english = 本やサイトごとにちがうので、ルールをまぜ合わせました。このとおりに遊ぶ村は、知るかぎりありません。
origin-bac-bo = 昔のゲームを集めたDigital Ludeme Projectで見つけたルールです。5つのルールのうち、どの地方のものかわかっているのはこれだけです。

switch-dan = 穴の民の数
switch-dan-3 = 小さな穴はどれも、民（小さな石）3個で始めます。
switch-dan-4 = 小さな穴はどれも、民（小さな石）4個で始めます。
switch-dan-5 = 小さな穴はどれも、民（小さな石）5個で始めます。
switch-dan-6 = 小さな穴はどれも、民（小さな石）6個で始めます。
switch-quan = 官の点数
switch-quan-10 = 官（大きな石）は、民10個分です。
switch-quan-5 = 官（大きな石）は、民5個分です。
switch-quan-form = 大きな石か、民の山か
switch-quan-form-stone = 官の穴は、大きな石1個で始めます。石のある官の穴のすぐ手前でまき終わったら、あなたの番は終わりです。
switch-quan-form-heap = 官の穴は、民の山で始めます。山のすぐ手前でまき終わったら、山から民を1個すくってまき続けます。
switch-direction = まく向き
switch-direction-free = どちらの向きにもまけます。
switch-direction-ccw = ふたりとも、自分の右へまきます。
switch-direction-cw = ふたりとも、自分の左へまきます。
switch-gap = 空き穴
switch-gap-any = 最後の民の次の穴が空っぽなら、その先の穴を取ります。空っぽの穴は、官の穴でもかまいません。
switch-gap-small = 取れるのは、空き穴が小さな穴のときだけです。空っぽの官の穴なら、あなたの番は終わりです。
switch-chains = 連続取り
switch-chains-on = 取ったあと、また空き穴と石のある穴が続いていれば、もう一度取ります。
switch-chains-off = 一手で取れる穴は、ひとつだけです。
switch-young-quan = 守られる官の穴
switch-young-quan-bare = 大きな石がなくなった官の穴は、民が5個より少ないあいだは取れません。
switch-young-quan-off = 官の穴は、民がとても少なくても取れます。
switch-young-quan-with-quan = 大きな石は、同じ穴の民が5個より少ないあいだは取れません。
switch-young-quan-always = どの官の穴も、民が5個より少ないあいだは取れません。
switch-refill = 空っぽの列のうめ方
switch-refill-borrow = 空っぽになった自分の列は、取った民5個でうめます。足りない分は、相手から借ります。
switch-refill-end = 空っぽになった自分の列は、取った民5個でうめます。足りなければ対局は終わりで、ふたりとも点を数えます。
switch-refill-lose = 空っぽになった自分の列は、取った民5個でうめます。足りなければあなたの負けで、点はすべて相手のものです。
switch-ending = 終わり方
switch-ending-quan-taken = 官が2個とも取られたら終わりです。
switch-ending-pits-empty = 官の穴が両方とも空っぽになるまで続けます。
switch-rows = 列に残った民
switch-rows-owner = 最後に、それぞれ自分の列に残った民をもらいます。
switch-rows-split = 最後に、両方の列に残った民を半分ずつ分けます。
switch-quan-pits = 官の穴に残った石
switch-quan-pits-uncounted = 最後に官の穴に残った石は、どちらももらえません。
switch-quan-pits-owner = 最後に、それぞれ自分の列の右はしにある官の穴の石をもらいます。

village = 村の遊び
village-yard = オー・アン・クアンは、少しの地面と、線を引くかわらのかけらと、ポケットいっぱいの小石や種があれば遊べます。ベトナムの子どもたちは昔から、昼の木かげでこの遊びをしながら数を覚えてきました。
village-names = 盤は、小さな村のようです。小さな石は民（dân）で、村の人びと。大きな石は官（quan）で、王さまのお役人です。「オー」はマス、「アン」は取ることなので、名前は「官を取るマス」という意味です。子どもどうしで教え合うので、ルールは庭ごとにちがいます。
village-chant = 子どもたちは、遊びながらこの歌を口ずさみます。
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = 市場のお店を歌った、古い歌です。娘さんは、かんで楽しむキンマの葉とビンロウの実を売ります。おばあさんは、お菓子とくだものを売ります。お香とお花は、仏さまへのお供えです。
