full-screen = 전체 화면
update-driver = 그래픽 드라이버를 업데이트하거나 브라우저에서 플레이하세요.
notice-not-thought = 컴퓨터가 생각을 마치지 못했어요. 잃은 것은 없어요. 처음 화면에서 이어 하면 다시 생각해요.

terminal-right = R
terminal-left = L
terminal-hint = 힌트를 보려면 hint 명령을 입력하세요. 도움을 받은 것으로 칩니다. undo 뒤에 redo 명령을 입력하면 그 수를 다시 둡니다.
terminal-no-puzzles = 퍼즐 모음 파일입니다. 터미널에는 퍼즐이 없으니 --text 없이 창에서 여세요.
