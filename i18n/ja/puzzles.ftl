puzzles = パズル
puzzles-about = パズルは、どれも対局の途中から始まります。あなたの番で、勝つことができますが、正しい手は毎回ひとつだけです。見つけられますか？
puzzles-packs = パズル集
puzzles-themes = テーマ別の練習
puzzles-legend = まちがえず、ヒントも使わずに解くと、星がつきます。
puzzle-daily = 今日のパズル
puzzle-run = 実力に合ったパズル
puzzle-open = パズル集を開く
puzzle-streak =
    { $count ->
        [0] 解いて、連続記録を始めましょう。
       *[other] 連続記録：{ $count }日
    }
puzzle-your-rating = あなたのレベル：{ $rating }
puzzle-rating-change = あなたのレベルが{ $before }から{ $after }になりました。
puzzle-rating = このパズルのレベルは{ $rating }です。どのくらい難しいかを、コンピュータが見積もった数です。
puzzle-cell = 第{ $number }問
puzzle-cell-solved = 第{ $number }問、クリア
puzzle-cell-clean = 第{ $number }問、自力でクリア
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [1] あなたの番です。勝てるただひとつの手を見つけましょう。
       *[other] あなたの番です。勝ちにつながる{ $count }手を見つけましょう。正解は毎回ひとつだけです。
    }
puzzle-go-on =
    { $count ->
        [1] 正解！さあ、最後の一手です。
       *[other] 正解！あと{ $count }手です。
    }
puzzle-score = あなたは{ $own }点、相手は{ $other }点です。列に残った民は、最後に足されます。
puzzle-watch = さて、どうなるでしょう…
puzzle-wrong-too-soon = それで対局は終わりますが、相手のほうが点が多くなります。
puzzle-wrong-drawn = それでは引き分けです。勝てる手がありますよ。
puzzle-wrong-lost = 相手が{ $move }とまいて、対局を終わらせます。あなたの負けです。
puzzle-wrong-losing = 相手が{ $move }とまくと、あなたが何をしても相手が勝てるようになります。
puzzle-wrong-no-win = 相手が{ $move }とまくと、あなたの勝ちを止められるようになります。
puzzle-solved = クリア！あなたの勝ちです。
puzzle-solved-ahead = クリア！これで、相手が何をしても勝てます。
puzzle-play-on = 名人を相手に続ける
puzzle-next = 次のパズル

pack-standard-1 = 一手で勝つ
pack-standard-2 = 先を読む
pack-standard-3 = 作戦を立てる
pack-standard-4 = 少し難しく
pack-standard-5 = 上手な人向け
pack-standard-6 = いちばん難しい
pack-folk-1 = 昔ながらのルールで
pack-own = あなたのパズル集
packs-yours = 開いたパズル集
pack-kept = このパズル集は、パズルのリストに残ります。
pack-remove = リストから外す
pack-remove-about = 星は残ります。もとにもどすには、もう一度ファイルを開いてください。
pack-no-room = このパズル集はいま遊べますが、保存する場所がありません。ほかのパズル集をひとつ外してから、もう一度開いてください。
pack-not-kept = このパズル集はいま遊べますが、保存できませんでした：{ $cause }。
pack-not-removed = パズル集を外せませんでした：{ $cause }。
packs-added = 加えたパズル集：{ $count }個。
packs-not-added = 加えられなかったパズル集：{ $count }個。ファイルには残っているので、ファイルは消さないでください。

theme-take-the-quan = 官を取る
theme-take-the-quan-about = 勝つまでの途中で、官を取ります。
theme-chain = 連続取り
theme-chain-about = 一手で2つ以上の穴を取ります。
theme-long-relay = 長いリレー
theme-long-relay-about = 一手のうちに、次の穴をすくってまき続けることが4回以上あります。
theme-full-lap = ぐるり一周
theme-full-lap-about = ひとつの穴から民を12個以上まいて、盤をひと回りします。
theme-quiet-move = 静かな一手
theme-quiet-move-about = 最初の一手で取ることもできますが、取らずに待つと勝てます。
theme-sacrifice = 捨て石
theme-sacrifice-about = わざと相手に取らせて、あとでもっと取ります。
theme-starve-the-row = 相手の列を空っぽに
theme-starve-the-row-about = 相手の列を空っぽにします。相手は、民を5個盤にもどさなければなりません。
theme-forced-borrowing = 相手に借りさせる
theme-forced-borrowing-about = 相手の列が空っぽになり、相手はあなたから民を借りないとうめられません。
theme-protected-pit = 守られた穴
theme-protected-pit-about = 民が少なくて取れない官の穴で、番が終わります。
theme-zugzwang = よい手がない
theme-zugzwang-about = 相手は、パスができれば助かります。でもまかなければならず、どの手でも負けてしまいます。
theme-win-by-one = 1点差の勝ち
theme-win-by-one-about = わずか1点のリードで対局を終えます。

notice-too-large = そのファイルは、保存した対局やパズル集にしては大きすぎます。開けるのは1 MiBまでです。
notice-newer-pack = そのパズル集は新しいバージョンで作られています。開くにはゲームを更新してください。
notice-damaged-pack = そのパズル集はこわれています。新しいコピーを手に入れて、もう一度試してください。
