again = 또 보기
again-turn = 지난 차례 다시 보기
remark-why-dan = { $name }: 빈칸 너머 민돌 { $dan }개 땄어요.
remark-why-quan = { $name }: 빈칸 너머 관돌을 땄어요!

coach-call = 훈수 받기
coach-dismiss = 훈수 그만
coach-costs = 훈수 선생님이 내 수를 지켜보다가 실수하면 알려 줘요. 도움을 받는 것이라서, 이 게임은 이겨도 별을 하나만 받아요.
coach-call-confirm = 선생님 부르기

place-own = { $number }번 칸
place-across = 맞은편 { $number }번 칸
place-right = 오른쪽 관돌 칸
place-left = 왼쪽 관돌 칸
place-top = 위쪽 관돌 칸
place-bottom = 아래쪽 관돌 칸
place-right-quan = 오른쪽 관돌
place-left-quan = 왼쪽 관돌
place-top-quan = 위쪽 관돌
place-bottom-quan = 아래쪽 관돌
when-now = 바로
when-later = { $count }수 뒤에

harm-empties = 이 수로 { $pit }이 비어서, 그 너머의 돌을 내줄 수 있어요.
harm-feeds = 이 수는 안전하지 않은 { $pit }에 민돌을 더 놓아요.
harm-quan = { $name }: { $when } { $quan }을 딸 수 있어요.
harm-capture = { $name }: { $when } { $pit }을 따서 민돌 { $dan }개를 얻을 수 있어요.
harm-finish = { $name }: { $when } { $pit }을 비워서 게임을 끝낼 수 있어요.
harm-starve = { $name }: { $when } { $pit }이 비면, 다른 쪽이 줄을 채우게 만들 수 있어요. 줄을 채우려면 딴 민돌 다섯 개를 내놓아야 해요.
harm-gather = { $name }: 게임이 끝날 때 자기 줄에 남은 민돌 { $dan }개를 점수로 얻을 수 있어요. 그 줄에서는 { $pit }에 가장 많아요.
harm-too-soon = 이 수로 { $pit }이 비어서 게임이 너무 일찍 끝나요.
harm-deep = 왜 나쁜지는 여러 수가 지나야 보여요.
harm-points = 그 차례에 모두 { $points }점을 얻어요.
harm-count = 그러면 게임이 끝나요: { $south } { $own }점, { $north } { $other }점.

miss-quan = 더 좋은 수를 두면 { $when } { $quan }을 딸 수 있어요.
miss-capture = 더 좋은 수를 두면 { $when } { $pit }을 따서 민돌 { $dan }개를 얻을 수 있어요.
miss-finish = 더 좋은 수를 두면 { $when } { $pit }을 비워서 게임을 끝낼 수 있어요.
miss-starve = 더 좋은 수를 두면 { $when } { $pit }이 비어서, 상대가 줄을 채우게 만들 수 있어요.
miss-gather = 더 좋은 수를 두면 민돌 { $dan }개를 자기 줄에 남겨서 마지막에 점수로 얻을 수 있어요. 그 줄에서는 { $pit }에 가장 많아요.

why-quan =
    { $later ->
        [0] 관돌을 따는 수예요.
       *[other] 관돌을 딸 준비를 하는 수예요.
    }
why-capture =
    { $later ->
        [0] 민돌 { $dan }개를 따는 수예요.
       *[other] 민돌 { $dan }개를 딸 준비를 하는 수예요.
    }
why-finish =
    { $later ->
        [0] 좋은 때에 게임을 끝내는 수예요.
       *[other] 게임을 끝낼 준비를 하는 수예요.
    }
why-starve =
    { $later ->
        [0] 상대가 빈 줄을 채우게 만드는 수예요.
       *[other] 나중에 상대가 줄을 채우게 만드는 수예요.
    }
why-gather = 점수가 될 민돌을 자기 줄에 남기는 수예요.
why-guards-quan = 상대가 관돌을 못 따게 지키는 수예요.
why-guards-dan = 상대에게서 민돌 { $dan }개를 지키는 수예요.
why-guards-end = 상대가 게임을 못 끝내게 막는 수예요.
why-guards-row = 줄이 비지 않아 민돌을 안 채워도 돼요.
why-guards-count = 상대 줄에 점수가 될 민돌을 덜 남겨요.
why-least = 상대가 딸 돌을 가장 적게 남기는 수예요.
why-forced = 둘 수 있는 수가 이것뿐이에요.
why-deep = 왜 좋은지는 여러 수가 지나야 보여요.
why-reply = 아주 잘 받아친 수예요.
hint-up = 표시된 칸을 위쪽으로 뿌리세요.
hint-down = 표시된 칸을 아래쪽으로 뿌리세요.

story-turned = { $number }수에서 승부가 났어요
story-costliest = 손해가 가장 큰 { $number }수
story-find = { $number }수는 정말 멋진 수예요
story-well-played = { $number }수를 잘 두었어요
story-counted = { $number }수에서 잘 땄어요
story-counted-why = 그 수로 { $points }점을 땄어요.
story-stopped = 너무 일찍 기권했어요
story-stopped-why = 아직 지지 않을 길이 있었어요.
story-from-the-start = { $name }: 첫 수부터 이기는 판이었고, 끝까지 놓치지 않았어요.
story-clean = 큰 실수는 보이지 않았어요.
story-kept = 나중에 “퍼즐”에서 더 좋은 수를 찾아볼 수 있어요.
story-show = 보기

review-graded = { $number }수: { $grade }
grade-find = 멋진 수!
grade-best = 최고의 수
grade-good = 좋은 수
grade-inaccuracy = 작은 실수
grade-mistake = 실수
grade-blunder = 큰 실수
review-marks = “!” 표시는 멋진 수, “?!” 표시는 작은 실수, “?” 표시는 실수, “??” 표시는 큰 실수예요.
review-good = 가장 좋은 수와 거의 비슷하게 좋아요.
review-lost = 가장 좋은 수보다 마지막에 { $points }점 손해예요.
review-next-mistake = 다음 실수
review-watch-played = 그 뒤 보기
review-watch-better = 더 좋은 수
review-better-is = 더 좋은 수는 { $move }이에요.

practice = 내가 한 실수
practice-about = 내가 한 게임을 복기하면, 내 실수가 여기에 퍼즐로 남아요. 한 번 풀 때마다 더 오래 있다가 다시 나와요. 틀리지 않고 세 번 풀면 사라져요.
practice-none = 게임을 복기하면 실수가 여기에 모여요.
practice-due = 지금 풀 퍼즐: { $count }개
practice-waiting = 다음 퍼즐은 { $count }일 뒤에 다시 나와요.
practice-task = 전에 한 게임에서 실수했던 곳이에요. 다른 어떤 수보다 좋은 수가 하나 있어요. 이번에는 찾을 수 있나요?
practice-solved = 바로 그 수예요!
practice-again = 이 퍼즐은 { $count }일 뒤에 다시 나와요.
practice-learnt = 틀리지 않고 세 번 풀었으니, 이 퍼즐은 이제 나오지 않아요.
wrong-not-best = 더 좋은 수가 따로 있어요.

studies = 거북 할아버지의 비법
studies-about = 수업을 다 마치면, 거북 할아버지가 잘 두는 사람들은 어떻게 생각하는지 보여 줘요.
study-next = 다음 비법
openings = 처음 두는 수
openings-about = 처음에 어떤 수가 좋고 어떤 수가 나쁜지 알아보세요.
openings-legend = 둘 차례: { $name }. +12는 그 수를 두고 둘 다 가장 잘 두면 12점 차로 이긴다는 뜻이에요. −12는 12점 차로 진다는 뜻이에요. ≥는 “이상”, ≤는 “이하”, ≈는 “어림한 값”이에요.
openings-end = 이 목록에는 게임의 처음 세 수까지만 있어요.
pack-standard-quan2-1 = 관돌이 둘일 때
pack-standard-quan2-2 = 관돌 둘: 어려움

home-practise = 실수 고치기
home-study = 비법 배우기
home-lessons = 수업
home-studies = 비법
home-stars = 별
home-puzzles = 푼 퍼즐
