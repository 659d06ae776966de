puzzles = 퍼즐
puzzles-about = 퍼즐은 이미 시작된 게임이에요. 내 차례이고 이길 수 있지만, 매번 맞는 수는 하나뿐이에요. 찾을 수 있나요?
puzzles-packs = 퍼즐 모음
puzzles-themes = 주제별 연습
puzzles-legend = 틀리지 않고 힌트 없이 풀면 별을 받아요.
puzzle-daily = 오늘의 퍼즐
puzzle-run = 내 실력에 맞는 퍼즐
puzzle-open = 모음 열기
puzzle-streak =
    { $count ->
        [0] 풀어서 연속 기록을 시작하세요.
       *[other] { $count }일 연속
    }
puzzle-your-rating = 내 레벨: { $rating }
puzzle-rating-change = 내 레벨: 이전 { $before }, 지금 { $after }.
puzzle-rating = 이 퍼즐의 레벨: { $rating }. 얼마나 어려운지 컴퓨터가 어림한 거예요.
puzzle-cell = 퍼즐 { $number }
puzzle-cell-solved = 퍼즐 { $number }, 해결
puzzle-cell-clean = 퍼즐 { $number }, 도움 없이 해결
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [1] 내 차례예요. 이기는 단 한 수를 찾으세요.
       *[other] 내 차례예요. 이기는 { $count }수를 찾으세요. 매번 정답은 하나뿐이에요.
    }
puzzle-go-on =
    { $count ->
        [1] 맞아요! 이제 마지막 수를 찾으세요.
       *[other] 맞아요! 앞으로 { $count }수 남았어요.
    }
puzzle-score = 나는 { $own }점, 상대는 { $other }점이에요. 줄에 남은 민돌은 마지막에 더해요.
puzzle-watch = 어떻게 되는지 볼까요…
puzzle-wrong-too-soon = 그러면 게임은 끝나지만, 상대의 점수가 더 높아요.
puzzle-wrong-drawn = 무승부로 끝나요. 이기는 길이 있어요.
puzzle-wrong-lost = 상대가 { $move } 수로 게임을 끝내요. 내가 져요.
puzzle-wrong-losing = 상대가 { $move } 수를 두면, 이제 내가 어떻게 해도 상대가 이길 수 있어요.
puzzle-wrong-no-win = 상대가 { $move } 수를 두면, 이제 내가 이기지 못하게 막을 수 있어요.
puzzle-solved = 풀었어요! 승리예요.
puzzle-solved-ahead = 풀었어요! 이제 상대가 어떻게 두어도 내가 이길 수 있어요.
puzzle-play-on = 명인과 이어 두기
puzzle-next = 다음 퍼즐

pack-standard-1 = 한 수로 이기기
pack-standard-2 = 앞을 내다보기
pack-standard-3 = 계획 세우기
pack-standard-4 = 점점 어렵게
pack-standard-5 = 고수용
pack-standard-6 = 가장 어렵게
pack-folk-1 = 민속 규칙으로
pack-own = 내 모음
packs-yours = 내가 연 모음
pack-kept = 이 모음은 퍼즐 목록에 남아요.
pack-remove = 이 모음 빼기
pack-remove-about = 별은 그대로 남아요. 모음을 되찾으려면 파일을 다시 여세요.
pack-no-room = 이 모음은 지금 풀 수 있지만 저장할 자리가 없어요. 내 모음을 하나 뺀 다음 다시 여세요.
pack-not-kept = 이 모음은 지금 풀 수 있지만 저장하지 못했어요: { $cause }.
pack-not-removed = 모음을 빼지 못했어요: { $cause }.
packs-added = 더한 퍼즐 모음: { $count }개.
packs-not-added = 더하지 못한 퍼즐 모음: { $count }개. 파일에는 남아 있으니 파일을 지우지 마세요.

theme-take-the-quan = 관돌 따기
theme-take-the-quan-about = 관돌을 따면서 이기는 길로 가요.
theme-chain = 연속 따기
theme-chain-about = 한 차례에 두 칸 이상을 따요.
theme-long-relay = 길게 이어 뿌리기
theme-long-relay-about = 한 차례에 네 번 이상 다음 칸의 돌을 집어 이어 뿌려요.
theme-full-lap = 한 바퀴
theme-full-lap-about = 한 칸에서 민돌을 열두 개 이상 집어, 판을 한 바퀴 돌며 뿌려요.
theme-quiet-move = 조용한 수
theme-quiet-move-about = 첫 수에 딸 수도 있지만, 기다려야 이겨요.
theme-sacrifice = 버림돌
theme-sacrifice-about = 먼저 내주고 나중에 더 크게 얻어요.
theme-starve-the-row = 상대 줄 비우기
theme-starve-the-row-about = 상대 줄을 비워서, 상대가 민돌 다섯 개를 판에 도로 놓게 만들어요.
theme-forced-borrowing = 빌리게 만들기
theme-forced-borrowing-about = 상대 줄이 비어서, 상대가 내게 민돌을 빌려 채워야 해요.
theme-protected-pit = 보호받는 칸
theme-protected-pit-about = 민돌이 너무 적어 딸 수 없는 관돌 칸에서 차례가 끝나요.
theme-zugzwang = 좋은 수가 없어요
theme-zugzwang-about = 상대는 차례를 건너뛸 수만 있다면 안전해요. 하지만 꼭 두어야 하고, 어느 수를 두어도 져요.
theme-win-by-one = 1점 차 승리
theme-win-by-one-about = 딱 1점 앞선 채로 게임이 끝나요.

notice-too-large = 저장된 게임이나 퍼즐 모음이라기에는 파일이 너무 커요. 1 MiB까지만 열 수 있어요.
notice-newer-pack = 더 새로운 버전에서 만든 퍼즐 모음이에요. 열려면 게임을 업데이트하세요.
notice-damaged-pack = 퍼즐 모음 파일이 깨졌어요. 새로 받아서 다시 해 보세요.
