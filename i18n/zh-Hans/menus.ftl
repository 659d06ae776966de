language-name = 简体中文
title = Ô Ăn Quan

back = 返回
done = 完成
ok = 确定
home = 主页
menu = 菜单
new-game = 新棋局
how-to-play = 玩法
settings = 设置
rules = 规则
ladder = 闯关
lessons = 课堂
past-games = 对局记录
close = 关闭
quoted = “{ $words }”

home-tagline = 来自越南的撒石子游戏
home-continue = 继续
home-learn = 第一次玩？上第1课
home-climb = 马上玩

menu-resume = 回到棋局
menu-restart = 重新开始
menu-terms = { $opponent } · { $rules }

settings-language = 语言
settings-speed = 速度
settings-board = 棋盘
settings-place = 地点
settings-time = 时段
settings-sound = 声音
settings-volume = 音量
settings-quality = 画面质量
settings-counts = 显示每格有几个民
settings-preview = 走棋前显示会停在哪儿
settings-reduced-motion = 石子不飞，画面不动
settings-text-size = 文字大小
settings-high-contrast = 棋盘颜色更分明
settings-left-handed = 竖屏时我这排在左边
settings-face-north = 把文字转向对面的人
settings-previous = { $setting }：上一项
settings-next = { $setting }：下一项
value-speed-slow = 慢速
value-speed-normal = 正常
value-speed-fast = 快速
value-speed-instant = 瞬间
value-board-wood = 木头
value-board-sand = 沙地
value-board-brick = 砖地
value-place-opponent = 每位对手的家乡
places-more = 在闯关中获胜，就能到更多地方。
value-time-morning = 早晨
value-time-afternoon = 午后
value-time-evening = 傍晚
value-on = 开
value-off = 关
value-percent = { $percent }%
value-quality-auto = 自动
value-quality-low = 低
value-quality-medium = 中
value-quality-high = 高

animals = 越南面塑小动物
animals-about = 越南面塑叫tò he，是用彩色米粉团捏成的小玩具，乡村庙会上常有卖。

new-game-opponent = 对手
new-game-fair = 电脑从不耍花招：它看到的和你看到的一样。
new-game-first = 谁先走
new-game-start = 开始

opponent-easy = 简单
opponent-medium = 中等
opponent-hard = 困难
opponent-master = 大师
opponent-human = 双人对战

preset-standard = 标准
preset-folk = 民间
preset-quan-non = 幼官
preset-english = 英文书里的玩法
preset-bac-bo = 越南北部1940
preset-own = 自定义

about-standard = 这是本游戏自己的规则。一局很短：两个官（大石子）都被吃掉，就马上结束。
about-folk = 这是许多人从小玩到大的玩法，一局更长。要下到两个官格（两头的大格）都空了才结束。
about-quan-non = 在民间玩法上多加一条规则：同格的小石子不满5个时，大石子叫“幼官”，还太小，不能吃。
about-english = 这是英文书和网站上介绍的玩法。结束时，双方还能得到自己右边大格里的石子。
about-bac-bo = 这是1940至1941年在越南北部记下的玩法。开局时大格里各放一堆小石子，双方都向自己的右边撒。
about-own = 自己搭配规则：你们村里怎么玩，就怎么玩。

language-note = 译文是AI写的，可能有错。欢迎指正。

notice-title = 请注意
notice-not-saved = 棋局没能保存：{ $cause }。你可以接着下，但下次打开时它可能就不在了。
notice-set-aside = 无法读取 { $file }：{ $cause }。已将它保留为 { $copy }。
notice-left-alone = 无法使用 { $file }：{ $cause }。文件保持原样，也不会再往里面保存内容。
notice-no-record = 里面没有找到棋局。请复制或选择一份走法记录（如“3R 1R 2L”），或用文字写成的棋盘。
notice-bad-record = 没法把它当成棋局来读：{ $cause }。
notice-not-read = 无法读取：{ $cause }。
notice-no-clipboard = 复制或粘贴没有成功。
notice-no-chooser = 在这台设备上，游戏没法列出你的文件。请把文件拖进本窗口，或复制其中的文字再粘贴。

copy-link = 复制链接
progress-export = 把进度存为文件
progress-import = 从文件导入进度
notice-imported = 已把这份进度并入你的进度。
notice-progress-file = 你的进度和棋局在这个文件夹里，可以直接复制：{ $cause }
notice-restored = 游戏正在使用之前存好的一份备份。
notice-bad-link = 这个链接少了一部分，或者它指向的残局在这个版本的游戏里没有。
notice-no-webgl = 这个浏览器没法显示游戏，因为游戏需要WebGL2。请更新浏览器，在它的设置里开启“硬件加速”，或换一个浏览器。
