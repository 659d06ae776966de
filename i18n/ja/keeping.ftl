error-no-game = 対局が入っていません
error-cut-short = 終わりが切れています
notice-not-copied = この対局をコピーできませんでした：{ $cause }。
notice-not-a-pack = それはパズル集ではありません。パズル集の名前は「.oaqz」で終わります。

backup-about = そのファイルには、みんなの進み具合、設定、対局が入っています。読みこんでも加わるだけなので、ここにあるものは消えません。
backup-browser = ブラウザは、対局を忘れてしまうことがあります。1週間遊ばないときは、とくに注意してください。念のため、「設定」で進み具合をファイルに保存し、このゲームをホーム画面に追加しましょう。
backup-added = 加えた対局：{ $count }局。
backup-no-room = この機器に保存できなかった対局：{ $count }局。ファイルには残っているので、ファイルは消さないでください。
backup-nothing-new = そのファイルには新しい進み具合も対局もないので、何も加えませんでした。
backup-not-one = それは進み具合のファイルではありません。「oanquan-backup.json」など、このゲームで保存したファイルを選んでください。
backup-too-large = 進み具合のファイル1つには多すぎます。入るのは32 MiB、50,000局までです。
backup-not-saved = ファイルを保存できませんでした：{ $cause }。

help-costs = 助けてもらうことになるので、この対局に勝っても星は1つだけです。
help-anyway = はい、助けて

hint-costs-star = 星がつきません
hint-costs-level = レベルが下がります
hint-costs-try = まちがいに数えます

lesson-previous = 前のステップ
rules-earlier = 前に使ったルール
past-delete = 消す：{ $name }
past-bring-back = 元にもどす：{ $name }
past-deleted = 消した対局
past-deleted-about = 消した対局は、少なくとも30日間ここに残り、元にもどせます。
