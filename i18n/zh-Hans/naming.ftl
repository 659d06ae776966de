naming-field = 名字
naming-empty = 请先输入名字。
naming-too-long = 名字不能再长了。
naming-not-shown = 有的字游戏里显示不出来，但会保留在名字里。
naming-keyboards = 其他文字
naming-capitals = 大写字母
naming-space = 空格
naming-erase = 删除一个字
