howto-board = 놀이판
howto-board-stone = 가까운 줄은 내 줄, 먼 줄은 상대 줄이에요. 작은 칸마다 작은 돌인 민돌이 { $dan }개씩 있어요. 양 끝의 관돌 칸에는 큰 돌인 관돌이 하나씩 있어요.
howto-board-heap = 가까운 줄은 내 줄, 먼 줄은 상대 줄이에요. 작은 칸마다 작은 돌인 민돌이 { $dan }개씩 있어요. 양 끝의 관돌 칸에는 민돌이 { $worth }개씩 무더기로 있어요.

howto-sow = 뿌리기
howto-sow-either = 내 줄의 한 칸에서 민돌을 모두 집어요. 왼쪽이나 오른쪽으로 판 전체를 돌면서, 다음 칸부터 하나씩 놓아요.
howto-sow-right = 내 줄의 한 칸에서 민돌을 모두 집어요. 내 오른쪽으로 판 전체를 돌면서, 다음 칸부터 하나씩 놓아요.
howto-sow-left = 내 줄의 한 칸에서 민돌을 모두 집어요. 내 왼쪽으로 판 전체를 돌면서, 다음 칸부터 하나씩 놓아요.

howto-relay = 이어 뿌리기
howto-relay-words = 마지막 민돌을 놓고 나면 다음 칸을 보세요. 어느 줄이든 민돌이 든 작은 칸이면, 모두 집어서 같은 방향으로 계속 뿌려요.

howto-stop = 멈추기
howto-stop-stone = 다음 두 칸이 비어 있거나, 다음 칸이 돌이 든 관돌 칸이면 내 차례가 끝나요.
howto-stop-heap = 다음 두 칸이 비어 있으면 내 차례가 끝나요. 민돌이 든 관돌 칸 앞에서는 멈추지 않아요. 거기서 하나만 집어 뿌려요.
howto-stop-stone-lift = 다음 두 칸이 비어 있거나, 다음 칸에 관돌만 있으면 내 차례가 끝나요. 관돌 칸에 민돌이 있으면 하나만 집어 뿌려요.

howto-capture = 따기
howto-capture-chain = 마지막 민돌의 다음 칸이 비어 있으면, 그 너머 칸의 돌을 모두 따요. 빈칸과 찬 칸이 또 이어질 때마다 계속 따요. 그러고 나면 내 차례가 끝나요.
howto-capture-once = 마지막 민돌의 다음 칸이 비어 있으면, 그 너머 칸의 돌을 모두 따요. 그러고 나면 내 차례가 끝나요.

howto-refill = 채우기
howto-refill-words = 내 차례에 내 줄이 비어 있으면, 내가 딴 민돌 다섯 개를 꺼내 내 칸마다 하나씩 놓아요.

howto-end = 이기기
howto-end-taken = 관돌을 둘 다 따면 게임이 끝나요. 딴 민돌은 하나에 1점, 관돌은 하나에 { $worth }점이에요.
howto-end-empty = 관돌 칸이 둘 다 비면 게임이 끝나요. 딴 민돌은 하나에 1점, 관돌은 하나에 { $worth }점이에요.
howto-end-heap = 관돌 칸이 둘 다 비면 게임이 끝나요. 딴 민돌은 하나에 1점이에요.
howto-rows-owner = 자기 줄에 남은 민돌까지 더해서, 점수가 높은 쪽이 이겨요.
howto-rows-split = 두 줄에 남은 민돌을 똑같이 나눈 다음, 점수가 높은 쪽이 이겨요.

howto-details = 규칙 더 보기
detail-young-bare = 관돌이 없어진 관돌 칸은 민돌이 5개보다 적으면 딸 수 없어요.
detail-young-with-quan = 관돌은 그 칸에 민돌이 5개보다 적으면 딸 수 없어요.
detail-young-always = 관돌 칸은 작은 돌이 5개보다 적으면 딸 수 없어요.
detail-gap-small = 돌을 딸 때 건너는 빈칸은 작은 칸이어야 해요. 그 빈칸이 관돌 칸이면 내 차례가 끝나요.
detail-short-borrow = 내 줄을 채우기에 딴 민돌이 모자라면, 나머지는 상대에게 빌려요. 빌린 민돌은 게임이 끝날 때 갚아요.
detail-short-end = 내 줄을 채우기에 딴 민돌이 모자라면, 게임을 끝내고 점수를 세어요.
detail-short-lose = 내 줄을 채우기에 딴 민돌이 모자라면, 내가 지고 상대가 모두 가져요.
detail-quan-pits-owner = 게임이 끝나면, 각자 자기 줄 오른쪽 끝의 관돌 칸에 있는 돌도 가져요.
detail-repetition = 판의 모양과 점수가 세 번째로 똑같이 나오면, 게임을 끝내고 점수를 세어요.
detail-debt-ceiling = 줄을 채워야 하는데 두 사람의 민돌을 합쳐도 모자라거나, 빌리는 쪽의 빚이 50개를 넘게 될 때도 게임이 끝나요.
detail-drop-limit = 한 차례가 끝없이 이어지지는 않아요. 민돌을 500개 놓고 나면 더는 집을 수 없어요.
