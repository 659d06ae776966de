full-screen = 全画面
update-driver = グラフィックスドライバーを更新するか、ブラウザーで遊んでください。
notice-not-thought = コンピューターが考えを終えられませんでした。何も失われていません。ホームから続けると、もう一度考えます。

terminal-right = R
terminal-left = L
terminal-hint = ヒントは hint と入力します（助けとして数えます）。undo のあと redo で同じ手を指せます。
terminal-no-puzzles = これはパズル集です。ターミナルではパズルを遊べません。--text を付けずにウィンドウで開いてください。
