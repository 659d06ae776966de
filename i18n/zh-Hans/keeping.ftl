error-no-game = 里面没有棋局
error-cut-short = 内容少了结尾
notice-not-copied = 这局棋没能复制：{ $cause }。
notice-not-a-pack = 这不是残局集。残局集的名字以“.oaqz”结尾。

backup-about = 这个文件里有所有人的进度、设置和棋局。导入时只会添加，这里原有的都不会丢。
backup-browser = 浏览器可能会忘掉你的棋局，一周没来时更容易这样。为了保险，请在“设置”里把进度存为文件，再把游戏添加到主屏幕。
backup-added = 已添加的棋局：{ $count }局。
backup-no-room = 没能存到这台设备上的棋局：{ $count }局。它们还在文件里，请留好这个文件。
backup-nothing-new = 这个文件里没有新的进度，也没有新的棋局，所以什么都没添加。
backup-not-one = 这不是进度文件。请选择本游戏保存的文件，如“oanquan-backup.json”。
backup-too-large = 内容太多了，一个进度文件装不下。最多只能有32 MiB、50000局。
backup-not-saved = 文件没能保存：{ $cause }。

help-costs = 这算是有人帮忙，所以这一局赢了也只能得一颗星。
help-anyway = 好，帮帮我

hint-costs-star = 得不到这颗星
hint-costs-level = 会降低你的等级
hint-costs-try = 算作一次走错

lesson-previous = 上一步
rules-earlier = 你以前的规则
past-delete = 删除：{ $name }
past-bring-back = 恢复：{ $name }
past-deleted = 已删除的棋局
past-deleted-about = 删除的棋局会在这里保留至少30天，你可以把它恢复。
