naming-field = 名前
naming-empty = 先に名前を入れてください。
naming-too-long = 名前はこれより長くできません。
naming-not-shown = ゲームで表示できない文字がありますが、名前にはそのまま残ります。
naming-keyboards = ほかの文字
naming-capitals = 大文字
naming-space = スペース
naming-erase = 1文字消す
