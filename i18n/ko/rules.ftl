rules-choose = 규칙 고르기
rules-shown = 규칙: { $rules }
rules-of-this-game = 이번 게임의 규칙
rules-kept = 하던 게임의 규칙({ $rules })은 그대로예요. 여기서 고른 규칙은 다음 게임에 쓰여요.
rules-solved = 이 규칙에서는 먼저 두는 쪽이 잘 두면 언제나 12점 차로 이길 수 있어요. 컴퓨터로 증명했지만, 직접 해내기는 결코 쉽지 않아요.
rules-switches = 규칙 하나하나 보기
rules-reset = 표준 규칙으로
rules-replay = 예시 다시 보기
rules-heap-changes-ending = 딸 큰 돌이 없으니, 관돌 칸이 둘 다 비면 게임이 끝나요.
rules-heap-has-no-quan = 무더기 방식에는 딸 큰 돌이 없어서 이렇게 끝낼 수 없어요. 먼저 큰 돌을 고르세요.

origin-standard = 두는 법은 전통 그대로예요. 관돌 칸 보호, 끝내는 법, 점수 계산은 사람들이 노는 여러 방식 가운데서 저희가 골랐어요.
origin-folk = 베트남의 설명과 프로그램 대부분이 따르는 방식이에요. 어느 한 지역의 것은 아니에요.
origin-quan-non = 많은 집에서 이렇게 놀아요. 특정 지역의 규칙이라는 자료는 찾지 못했어요.
origin-english = 책과 사이트마다 설명이 다르고, 꼭 이대로 노는 마을은 찾지 못했어요.
origin-bac-bo = 출처는 Digital Ludeme Project의 자료 2281번이에요. 다섯 규칙 가운데 지역이 밝혀진 것은 이것뿐이에요.

switch-dan = 한 칸의 민돌
switch-dan-3 = 칸마다 민돌 세 개로 시작해요.
switch-dan-4 = 칸마다 민돌 네 개로 시작해요.
switch-dan-5 = 칸마다 민돌 다섯 개로 시작해요.
switch-dan-6 = 칸마다 민돌 여섯 개로 시작해요.
switch-quan = 관돌의 값
switch-quan-10 = 관돌 하나는 민돌 열 개와 같아요.
switch-quan-5 = 관돌 하나는 민돌 다섯 개와 같아요.
switch-quan-form = 큰 돌 또는 무더기
switch-quan-form-stone = 관돌은 큰 돌 하나이고, 뿌리기는 그 앞에서 멈춰요.
switch-quan-form-heap = 관돌은 민돌 무더기이고, 거기서 하나를 집어 이어 뿌려요.
switch-direction = 방향
switch-direction-free = 어느 쪽으로든 뿌릴 수 있어요.
switch-direction-ccw = 모두 자기 오른쪽으로 뿌려요.
switch-direction-cw = 모두 자기 왼쪽으로 뿌려요.
switch-gap = 빈칸
switch-gap-any = 관돌 칸을 포함해 어느 빈칸이든 건너서 딸 수 있어요.
switch-gap-small = 비어 있는 작은 칸을 건널 때만 딸 수 있어요.
switch-chains = 연속 따기
switch-chains-on = 따고 나서 잇달아 또 딸 수 있어요.
switch-chains-off = 한 차례에 한 번만 딸 수 있어요.
switch-young-quan = 어린 관돌
switch-young-quan-bare = 관돌을 잃은 관돌 칸은 민돌이 다섯 개 미만이면 보호받아요.
switch-young-quan-off = 관돌 칸은 보호받지 않아요.
switch-young-quan-with-quan = 관돌은 함께 있는 민돌이 다섯 개 미만이면 보호받아요.
switch-young-quan-always = 민돌이 다섯 개 미만인 관돌 칸은 언제나 보호받아요.
switch-refill = 채울 돌이 모자라면
switch-refill-borrow = 채울 민돌이 모자라면 나머지를 빌려요.
switch-refill-end = 채울 민돌이 모자라면 게임을 끝내고 점수를 세어요.
switch-refill-lose = 채울 민돌이 모자란 쪽은 모두 잃어요.
switch-ending = 게임 끝
switch-ending-quan-taken = 관돌을 둘 다 따면 게임이 끝나요.
switch-ending-pits-empty = 관돌 칸이 둘 다 빌 때까지 계속해요.
switch-rows = 줄에 남은 민돌
switch-rows-owner = 끝나면 각자 자기 줄의 민돌을 가져요.
switch-rows-split = 끝나면 두 줄의 민돌을 똑같이 나눠요.
switch-quan-pits = 관돌 칸에 남은 돌
switch-quan-pits-uncounted = 관돌 칸에 남은 돌은 누구의 점수도 아니에요.
switch-quan-pits-owner = 각자 자기 오른쪽 관돌 칸에 남은 돌을 가져요.

village = 마을 이야기
village-yard = 오안꽌에는 아이가 구할 수 있는 것만 있으면 돼요. 마당 한구석, 금을 그을 기와 조각, 주머니 가득한 조약돌이나 씨앗이면 되지요. 베트남 아이들은 대대로 한낮의 그늘에서 이 놀이를 하며 셈을 익혔어요.
village-names = 놀이판은 작은 마을이에요. 작은 민돌은 백성(dân), 큰 관돌은 벼슬아치(quan)랍니다. 놀이 이름은 ‘벼슬아치를 따먹는 칸’이라는 뜻이에요. 놀면서 전해져 왔기에 마당마다 규칙이 달라요.
village-chant = 돌을 뿌리며 부르는 셈 노래도 있어요.
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = 장터를 노래한 전래 동요예요. 구장 잎과 빈랑은 아가씨들 가게에, 떡과 과일은 할머니들 가게에 있고, 향과 꽃은 부처님께 올린다는 내용이에요.
