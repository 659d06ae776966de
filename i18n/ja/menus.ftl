language-name = 日本語
title = Ô Ăn Quan

back = もどる
done = 完了
ok = OK
home = ホーム
menu = メニュー
new-game = 新しい対局
how-to-play = 遊び方
settings = 設定
rules = ルール
ladder = 勝ちぬき戦
lessons = レッスン
past-games = これまでの対局
close = 閉じる
quoted = 「{ $words }」

home-tagline = 石をまいて遊ぶ、ベトナムのゲーム
home-continue = 続きから
home-learn = はじめてならレッスン1
home-climb = すぐ遊ぶ

menu-resume = 対局にもどる
menu-restart = 最初から
menu-terms = { $opponent } · { $rules }

settings-language = 言語
settings-speed = 速さ
settings-board = 盤
settings-place = 場所
settings-time = 時間帯
settings-sound = 音
settings-volume = 音量
settings-quality = 画面のきれいさ
settings-counts = 穴の民の数を表示
settings-preview = まく前に、終わる場所を表示
settings-reduced-motion = 石を飛ばさず、画面も動かさない
settings-text-size = 文字の大きさ
settings-high-contrast = 盤の色をはっきりさせる
settings-left-handed = 縦画面で自分の列を左に
settings-face-north = 向かいの人に文字を向ける
settings-previous = { $setting }：前へ
settings-next = { $setting }：次へ
value-speed-slow = ゆっくり
value-speed-normal = ふつう
value-speed-fast = はやい
value-speed-instant = 一瞬
value-board-wood = 木
value-board-sand = 砂
value-board-brick = れんが
value-place-opponent = 相手のふるさと
places-more = 勝ちぬき戦で勝つと、行ける場所がふえます。
value-time-morning = 朝
value-time-afternoon = 昼下がり
value-time-evening = 夕べ
value-on = オン
value-off = オフ
value-percent = { $percent }%
value-quality-auto = 自動
value-quality-low = 低
value-quality-medium = 中
value-quality-high = 高

animals = トーヘーの動物人形
animals-about = トーヘーは、色をつけた米粉の生地で作る小さな人形です。村のお祭りで売られています。

new-game-opponent = 対戦相手
new-game-fair = コンピュータはずるをしません。見えるものは、あなたと同じです。
new-game-first = 先手
new-game-start = はじめる

opponent-easy = やさしい
opponent-medium = ふつう
opponent-hard = つよい
opponent-master = 名人
opponent-human = ふたりで

preset-standard = 標準
preset-folk = 昔ながら
preset-quan-non = 若い官
preset-english = 英語の本の遊び方
preset-bac-bo = バクボ1940
preset-own = 自分流

about-standard = このゲーム独自のルールです。大きな石の官が2個とも取られたらすぐ終わるので、短い時間で遊べます。
about-folk = 多くの人が子どものころに遊んだ、長めのルールです。両はしの大きな穴（官の穴）が、両方空っぽになるまで続きます。
about-quan-non = 「昔ながら」に、ルールをひとつ足します。同じ穴の小さな石が5個より少ないと、大きな石は「若い官」で、まだ取れません。
about-english = 英語の本やサイトに書かれている遊び方です。最後に、それぞれ自分の右の大きな穴の石ももらいます。
about-bac-bo = 1940年から41年に、ベトナム北部のバクボで記録された遊び方です。大きな穴は小さな石の山で始め、ふたりとも自分の右へまきます。
about-own = ルールを自由に組み合わせて、あなたの村の遊び方に。

language-note = 翻訳はAIが書いたので、まちがいがあるかもしれません。見つけたら、ぜひ教えてください。

notice-title = お知らせ
notice-not-saved = 対局を保存できませんでした：{ $cause }。このまま遊べますが、次回は残っていないかもしれません。
notice-set-aside = { $file } を読みこめませんでした：{ $cause }。{ $copy } として残してあります。
notice-left-alone = { $file } を使えませんでした：{ $cause }。ファイルはそのままにして、ここには何も保存しません。
notice-no-record = 対局が見つかりません。「3R 1R 2L」のように手をならべたものか、盤を文字で表したものを、コピーするか選んでください。
notice-bad-record = 対局として読みこめませんでした：{ $cause }。
notice-not-read = 読みこめませんでした：{ $cause }。
notice-no-clipboard = コピーや貼りつけができませんでした。
notice-no-chooser = この機器では、ゲームからファイルを選べません。ファイルをこのウィンドウまでドラッグするか、中の文字をコピーして貼りつけてください。

copy-link = リンクをコピー
progress-export = 進み具合をファイルに保存
progress-import = 進み具合をファイルから読む
notice-imported = その進み具合を、あなたの記録に加えました。
notice-progress-file = 進み具合と対局はこのフォルダにあります。コピーして使えます：{ $cause }
notice-restored = 代わりに、前に保存しておいたコピーを使っています。
notice-bad-link = リンクの一部が足りないか、このバージョンのゲームにないパズルへのリンクです。
notice-no-webgl = このブラウザでは、ゲームを表示できません。WebGL2が必要です。ブラウザを更新するか、設定で「ハードウェアアクセラレーション」をオンにするか、別のブラウザをお試しください。
