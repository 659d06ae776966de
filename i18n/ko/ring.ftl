ring-how-many = 몇 명이 하나요?
ring-seat = { $number }번 자리
ring-seats-about = 차례는 시계 방향으로 돌아가요.
ring-guest = 손님
ring-strongest = 셋 이상이 할 때는 명인과 거북 할아버지도 사올라만큼만 잘해요.
ring-no-forfeit = 셋 이상이 할 때는 민돌이 모자라도 모두 잃지는 않아요. 게임을 끝내고 점수를 세요.
ring-said-for-two = 여기 나오는 승패와 대국 길이는 두 사람이 둘 때의 이야기예요.
ring-player = 플레이어 { $number }
ring-comma = { ", " }

ring-pit = { $name }, { $number }번 칸
ring-quan-pit = { $name }, 관돌 칸
ring-hint-way = 표시된 칸을 금색 화살표 쪽으로 뿌리세요.
ring-borrowed = { $name }: { $lender }에게 민돌 { $dan }개를 빌려요.
ring-refilled = { $name }: 민돌 다섯 개로 빈 줄을 채워요.
ring-scores = 점수: { $scores }.

ring-quan-taken = 관돌을 모두 땄어요.
ring-pits-empty = 관돌 칸이 모두 비었어요.
ring-shared-win = 공동 1등이에요!
ring-first = 1등
ring-second = 2등
ring-third = 3등
ring-fourth = 4등
ring-ranked = { $place }: { $name }, { $points }점

ring-howto-pictures = 그림은 두 사람용 놀이판이에요. 사람이 더 많아도 뿌리고 따는 방법은 똑같아요.
ring-howto-board-stone = 한 사람이 놀이판의 한 줄씩 맡아요. 작은 칸마다 작은 돌인 민돌이 { $dan }개씩 있어요. 모서리의 관돌 칸에는 큰 돌인 관돌이 하나씩 있어요.
ring-howto-board-heap = 한 사람이 놀이판의 한 줄씩 맡아요. 작은 칸마다 작은 돌인 민돌이 { $dan }개씩 있어요. 모서리의 관돌 칸에는 민돌이 { $worth }개씩 무더기로 있어요.
ring-howto-end-taken = 관돌을 모두 따면 게임이 끝나요. 딴 민돌은 하나에 1점, 관돌은 하나에 { $worth }점이에요.
ring-howto-end-empty = 관돌 칸이 모두 비면 게임이 끝나요. 딴 민돌은 하나에 1점, 관돌은 하나에 { $worth }점이에요.
ring-howto-end-heap = 관돌 칸이 모두 비면 게임이 끝나요. 딴 민돌은 하나에 1점이에요.
ring-detail-borrow = 내 줄을 채우기에 딴 민돌이 모자라면, 나머지는 가장 많이 가진 사람에게 빌려요. 빌린 민돌은 게임이 끝날 때 갚아요.
ring-detail-ceiling = 줄을 채워야 하는데 모두의 민돌을 합쳐도 모자라거나, 빌리는 쪽의 빚이 50개를 넘게 될 때도 게임이 끝나요.

ring-terminal-help = 셋이나 넷이 하려면 “new cat,dog,human”처럼 상대를 둘이나 셋 쓰세요.
ring-terminal-board = 오른쪽으로 뿌리면 다음 줄로 이어지고, 마지막 줄에서는 첫 줄로 돌아가요.

ring-opponents = 다른 자리마다 상대를 하나씩 쓰세요(셋이 하면 둘, 넷이 하면 셋)
ring-not-for-two = 셋이나 넷이 하는 게임인데, 둘이 하는 게임이 필요해요
ring-needs-two = { $word }: 둘이 할 때만 쓸 수 있어요
ring-bad-position = 셋이나 넷의 국면은 놀이판, 둘 차례인 자리, 자리별 바구니, 빚 순서로 써요(예: { $example })
ring-bad-seat = 둘 차례에는 “{ $word }” 대신 자리 번호를 써야 해요
ring-bad-debts = 빚은 자리마다 50 이하의 정수로 쓰고, 합이 0이어야 해요
