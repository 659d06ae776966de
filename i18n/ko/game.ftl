player-you = 나
player-computer = 컴퓨터
player-one = 플레이어 1
player-two = 플레이어 2
plate-owes = 갚을 돌 { $dan }
plate-due = 받을 돌 { $dan }

undo = 무르기
redo = 다시 두기
hint = 힌트
moves = 수순
skip = 건너뛰기
view-top = 위에서
view-reset = 원래대로
pit-name = { $number }번 칸
pit-across = 맞은편 { $number }번 칸
pit-right-quan = 오른쪽 관돌 칸
pit-left-quan = 왼쪽 관돌 칸
move-right = { $pit }R
move-left = { $pit }L
sow-right = 오른쪽으로 뿌리기
sow-left = 왼쪽으로 뿌리기

prompt-you = 내 차례! 내 줄에서 칸을 고르세요.
prompt-named = { $name }: 칸을 고르세요.
prompt-direction = 이제 뿌릴 방향을 고르세요.
prompt-thinking = 컴퓨터가 생각하고 있어요…
prompt-pondering = { $name } 생각 중…
refused-not-your-pit = 내 쪽 다섯 칸 중에서 고르세요.
refused-empty = 빈칸이에요. 다른 칸을 고르세요.
refused-direction = 이 규칙에서는 반대쪽으로만 뿌려요.

remark-sowing = 한 칸에 하나씩 민돌을 뿌려요…
remark-relay = 다음 칸의 민돌을 집어 이어 뿌려요.
remark-gap = 빈칸이에요. 그다음 칸을 따요!
remark-captured-dan = { $name }: 민돌 { $dan }개 땄어요!
remark-captured-quan =
    { $dan ->
        [0] { $name }: 관돌 { $quan }개 땄어요!
       *[other] { $name }: 관돌 { $quan }개, 민돌 { $dan }개 땄어요!
    }
remark-borrowed = 빈 줄을 채우려고 민돌 { $dan }개를 빌려요.
remark-refilled = 딴 민돌 다섯 개로 빈 줄을 채워요.
remark-undone = 수를 물렀어요.
remark-ended = 게임 끝! 이제 점수를 세어요.
remark-gathering = 돌을 거두어들여요.
remark-repaid = 빌린 민돌 { $dan }개를 갚아요.
remark-surrendered = 진 쪽이 딴 돌을 모두 넘겨줘요.

stop-quan-pit = 다음이 관돌 칸이라 차례가 끝나요.
stop-two-empty = 빈칸이 둘 이어져서 차례가 끝나요.
stop-protected = 민돌이 5개 미만인 관돌 칸은 보호받아요.
stop-quan-pit-as-gap = 빈 관돌 칸을 건너서는 딸 수 없어요.
stop-no-gap = 다음이 빈칸이 아니라서 차례가 끝나요.
stop-one-capture = 이 규칙에서는 한 차례에 한 번만 따요.
stop-drop-limit = 민돌을 500개 뿌리면 차례가 끝나요.
stop-other = 차례가 끝났어요.

verdict-won = 이겼어요!
verdict-lost = 컴퓨터가 이겼어요
verdict-named = { $name } 승리!
verdict-draw = 비겼어요
ending-quan-taken = 관돌을 둘 다 땄어요.
ending-pits-empty = 관돌 칸이 둘 다 비었어요.
ending-no-refill = 빈 줄을 채울 민돌이 모자랐어요.
ending-forfeit = 채울 민돌이 모자란 쪽은 0점이에요.
ending-repetition = 똑같은 판 모양이 세 번 나왔어요.
result-again = 한 판 더
result-next = 다음: { $name }

count-dan = 딴 민돌
count-quan = 관돌
count-row = 줄에 남은 민돌
count-quan-pit = 자기 관돌 칸
count-debt = 빚
count-forfeit = 넘겨준 돌
count-total = 합계
count-uncounted = 판에 남은 민돌 { $dan }개는 누구의 점수도 아니에요.

hint-thinking = 어디 보자…
idea-finish = 지금 게임을 끝내고 이길 수 있어요.
idea-quan = 관돌을 딸 수 있어요. 방법이 보이나요?
idea-resist = 여기서는 가장 많이 따는 수가 최선이 아니에요. 따고 난 뒤를 살펴보세요.
idea-chain = 한 차례에 두 칸 이상을 딸 수 있어요.
idea-capture = 빈칸 바로 앞에서 끝나는 수를 찾아보세요.
idea-starve = 상대 줄이 비었어요. 계속 비어 있게 하세요.
idea-guard = 조심하세요. 잘못 두면 관돌을 내주게 돼요.
idea-quiet = 아직은 따지 마세요. 먼저 준비하는 수를 찾아보세요.
hint-pit = 표시된 칸을 뿌려 보세요.
hint-right = 표시된 칸을 오른쪽으로 뿌리세요.
hint-left = 표시된 칸을 왼쪽으로 뿌리세요.
