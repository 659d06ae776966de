copy-by-hand = コピーできませんでした。この文を自分でコピーしてください：
error-browser-blocks = このブラウザでは、保存がゆるされていません
error-browser-full = このブラウザの保存場所がいっぱいです
crash-message = 問題が起きて、ゲームが止まりました。保存したものは残っています。
crash-reload = ゲームをもう一度開く
