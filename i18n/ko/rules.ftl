rules-choose = 규칙 고르기
rules-shown = 규칙: { $rules }
rules-of-this-game = 이번 게임의 규칙
rules-kept = 하던 게임의 규칙({ $rules })은 그대로예요. “한 판 더”를 눌러도 그대로예요. 여기서 고른 규칙은 새 게임에 쓰여요.
rules-solved-starter = 이 규칙에서는 둘 다 가장 잘 두면 먼저 두는 쪽이 { $margin }점 차로 이겨요.
rules-solved-second = 이 규칙에서는 둘 다 가장 잘 두면 나중에 두는 쪽이 { $margin }점 차로 이겨요.
rules-solved = 컴퓨터가 증명했지만, 직접 해내기는 아주 어려워요!
rules-unsolved = 이 규칙에서 누가 이기는지는 컴퓨터가 아직 증명하지 못했어요.
rules-switches = 규칙 하나하나 보기
rules-reset = 표준 규칙으로
rules-replay = 예시 다시 보기
rules-heap-changes-ending = 딸 큰 돌이 없으니, 관돌 칸이 둘 다 비면 게임이 끝나요.
rules-heap-has-no-quan = 무더기를 골라서 딸 큰 돌이 없어요. 게임을 이렇게 끝내려면 먼저 “큰 돌 또는 무더기”에서 큰 돌을 고르세요.

origin-standard = 뿌리고 따는 법은 전통 그대로예요. 관돌 칸을 언제 못 따는지, 게임이 언제 끝나는지, 점수를 어떻게 세는지는 사람마다 달라서 저희가 하나씩 골랐어요.
origin-folk = 베트남의 책, 사이트, 프로그램은 대부분 이렇게 설명해요. 어느 한 지역에서 온 규칙은 아니에요.
origin-quan-non = 많은 집에서 이렇게 놀아요. 어디서 시작됐는지는 몰라요.
origin-english = 책과 사이트마다 설명이 달라서 저희가 규칙을 섞었어요. 꼭 이대로 노는 마을은 찾지 못했어요.
origin-bac-bo = 옛 놀이를 모아 둔 Digital Ludeme Project에서 찾은 규칙이에요. 다섯 가지 규칙 가운데 어느 지역에서 왔는지 아는 것은 이것뿐이에요.

switch-dan = 한 칸의 민돌
switch-dan-3 = 작은 칸마다 작은 돌인 민돌 세 개로 시작해요.
switch-dan-4 = 작은 칸마다 작은 돌인 민돌 네 개로 시작해요.
switch-dan-5 = 작은 칸마다 작은 돌인 민돌 다섯 개로 시작해요.
switch-dan-6 = 작은 칸마다 작은 돌인 민돌 여섯 개로 시작해요.
switch-quan = 관돌의 값
switch-quan-10 = 큰 돌인 관돌 하나는 민돌 열 개와 같아요.
switch-quan-5 = 큰 돌인 관돌 하나는 민돌 다섯 개와 같아요.
switch-quan-form = 큰 돌 또는 무더기
switch-quan-form-stone = 관돌 칸마다 큰 돌 하나로 시작해요. 마지막 민돌이 돌이 든 관돌 칸 바로 앞에 놓이면 내 차례가 끝나요.
switch-quan-form-heap = 관돌 칸마다 민돌 한 무더기로 시작해요. 마지막 민돌이 그 무더기 바로 앞에 놓이면, 거기서 하나를 집어 이어 뿌려요.
switch-direction = 방향
switch-direction-free = 어느 쪽으로든 뿌릴 수 있어요.
switch-direction-ccw = 모두 자기 오른쪽으로 뿌려요.
switch-direction-cw = 모두 자기 왼쪽으로 뿌려요.
switch-gap = 빈칸
switch-gap-any = 마지막 민돌의 다음 칸이 비어 있으면 그 너머 칸을 따요. 그 빈칸은 관돌 칸이어도 돼요.
switch-gap-small = 빈칸이 작은 칸일 때만 딸 수 있어요. 빈 관돌 칸을 만나면 내 차례가 끝나요.
switch-chains = 연속 따기
switch-chains-on = 따고 난 뒤에 빈칸과 찬 칸이 이어지면 또 따요.
switch-chains-off = 한 차례에 한 칸만 딸 수 있어요.
switch-young-quan = 관돌 칸 보호
switch-young-quan-bare = 큰 돌이 없어진 관돌 칸은 민돌이 다섯 개보다 적으면 딸 수 없어요.
switch-young-quan-off = 관돌 칸은 민돌이 아주 적어도 딸 수 있어요.
switch-young-quan-with-quan = 큰 돌은 그 칸에 민돌이 다섯 개보다 적으면 딸 수 없어요.
switch-young-quan-always = 어떤 관돌 칸이든 민돌이 다섯 개보다 적으면 딸 수 없어요.
switch-refill = 빈 줄 채우기
switch-refill-borrow = 내 줄이 비면 내가 딴 민돌 다섯 개로 채워요. 모자라면 나머지는 상대에게 빌려요.
switch-refill-end = 내 줄이 비면 내가 딴 민돌 다섯 개로 채워요. 모자라면 게임을 끝내고 둘 다 점수를 세어요.
switch-refill-lose = 내 줄이 비면 내가 딴 민돌 다섯 개로 채워요. 모자라면 내가 지고, 상대가 점수를 모두 가져요.
switch-ending = 게임 끝
switch-ending-quan-taken = 관돌을 둘 다 따면 게임이 끝나요.
switch-ending-pits-empty = 관돌 칸이 둘 다 빌 때까지 계속해요.
switch-rows = 줄에 남은 민돌
switch-rows-owner = 게임이 끝나면 각자 자기 줄에 남은 민돌을 가져요.
switch-rows-split = 게임이 끝나면 두 줄에 남은 민돌을 둘이 똑같이 나눠요.
switch-quan-pits = 끝날 때의 관돌 칸
switch-quan-pits-uncounted = 게임이 끝날 때 관돌 칸에 남은 돌은 아무도 갖지 않아요.
switch-quan-pits-owner = 게임이 끝나면 각자 자기 줄 오른쪽 끝의 관돌 칸에 있는 돌을 가져요.

village = 마을 이야기
village-yard = 오안꽌을 하려면 마당 한구석, 금을 그을 기와 조각, 주머니 가득한 조약돌이나 씨앗만 있으면 돼요. 베트남 아이들은 대대로 한낮의 그늘에서 이 놀이를 하며 셈을 익혔어요.
village-names = 놀이판은 작은 마을과 같아요. 작은 민돌은 백성(dân)이고, 큰 관돌은 임금님의 신하(quan)예요. 오(ô)는 칸, 안(ăn)은 딴다는 말이라서, 놀이 이름은 ‘관돌을 따는 칸’이라는 뜻이에요. 아이들끼리 서로 배우다 보니 마당마다 규칙이 달라요.
village-chant = 아이들은 놀면서 이 노래를 불러요:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = 장터의 가게들을 노래한 옛 동요예요. 아가씨들은 씹는 구장 잎과 빈랑 열매를 팔고, 할머니들은 떡과 과일을 팔고, 향과 꽃은 부처님께 올린다는 내용이에요.
