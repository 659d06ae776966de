copy-by-hand = 没能复制。请自己复制这段文字：
error-browser-blocks = 这个浏览器不让游戏保存任何内容
error-browser-full = 这个浏览器给游戏的空间已满
crash-message = 出了点问题，游戏停止了。已保存的内容还在。
crash-reload = 重新打开游戏
