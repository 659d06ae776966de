lessons-about = 수업 하나에 1~2분이면 돼요. 직접 두면서 배우고, 틀려도 괜찮아요.
lesson-title = { $number }. { $title }
lesson-next-step = 다음
lesson-next = 다음 수업
lesson-play = 한 판 하기
try-again = 다시 하기
take-back = 무르기

lesson-sowing = 놀이판과 뿌리기
lesson-sowing-row = 이 다섯 칸은 네 것, 맞은편 다섯 칸은 내 것이란다. 작은 돌은 민돌이라 하고, 하나에 1점이지.
lesson-sowing-quan = 두 반달은 관돌 칸이란다. 그 안의 큰 돌이 관돌인데, 하나에 10점이야. 점수를 더 많이 모으면 이기지.
lesson-sowing-first = 수를 두는 걸 ‘뿌린다’고 한단다. 표시된 칸을 고르고, 표시된 화살표를 고르렴.
lesson-sowing-first-done = 민돌 세 개를 모두 집어 다음 칸부터 하나씩 놓았지. 그게 뿌리기란다!
lesson-sowing-round = 이번에는 이 네 개를 뿌려 보렴. 네 줄 끝에서 어떻게 되는지 잘 보거라.
lesson-sowing-round-done = 어느 칸도 건너뛰지 않는단다. 관돌 칸에도 놓고, 빙 돌아 내 줄까지 오지.
lesson-sowing-challenge = 도전! 마지막 민돌이 표시된 관돌 칸에 들어가게 뿌려 보렴. 고르기 전에 세어 보고!
lesson-sowing-challenge-done = 민돌 세 개에 세 칸. 이렇게 세면 판 어디든 찾아갈 수 있단다.

lesson-directions = 두 방향
lesson-directions-right = 어느 쪽으로든 뿌릴 수 있단다. 먼저 가운데 칸을 오른쪽으로 뿌려 보렴.
lesson-directions-right-done = 민돌 두 개가 오른쪽으로 갔구나.
lesson-directions-left = 다시 같은 칸이란다. 이번에는 왼쪽으로 뿌려 보렴.
lesson-directions-left-done = 같은 칸으로 두 가지 수를 둘 수 있지. 방향은 차례마다 네가 고른단다.
lesson-directions-corner = 칸들은 고리처럼 이어져 있단다. 이 세 개를 왼쪽으로 뿌리고 따라가 보렴.
lesson-directions-corner-done = 민돌이 관돌 칸을 지나 내 줄을 따라왔지. 뿌리는 도중에는 방향을 바꾸지 않는단다.
lesson-directions-challenge = 도전! 마지막 민돌이 내 줄의 표시된 칸에 들어가게 해 보렴.
lesson-directions-challenge-done = 옳지! 왼쪽으로 뿌려서 모퉁이를 돌아 내 줄에 들어왔구나.

lesson-relays = 이어 뿌리기
lesson-relays-first = 손이 비면 다음 칸을 본단다. 이 민돌 하나를 뿌려 보렴.
lesson-relays-first-done = 다음 칸에 민돌이 있어서 집어다 계속 뿌렸지. 그게 이어 뿌리기란다.
lesson-relays-next = 중요한 건 언제나 마지막 민돌의 다음 칸이야. 민돌 두 개를 뿌리고 4번 칸을 보렴.
lesson-relays-next-done = 마지막 민돌이 3번 칸에 들어갔으니 4번 칸을 집은 거란다.
lesson-relays-across = 내 줄에서 집어 이어 뿌릴 수도 있단다. 이걸 뿌려 보렴.
lesson-relays-across-done = 두 번 다 내 줄에서 집어 이어 뿌렸구나! 작은 칸이면 어디서든 집어 이어 뿌릴 수 있단다.
lesson-relays-challenge = 도전! 두 번 이어 뿌리는 수를 찾아보렴.
lesson-relays-challenge-done = 작은 민돌 하나로 판을 반 바퀴나 돌았구나.

lesson-stopping = 차례가 끝날 때
lesson-stopping-quan = 차례가 멈추는 경우는 두 가지란다. 이게 첫 번째야.
lesson-stopping-quan-done = 다음 칸이 관돌 칸이었지. 거기서는 돌을 집을 수 없어서 차례가 끝났단다.
lesson-stopping-empty = 그리고 이게 두 번째란다.
lesson-stopping-empty-done = 다음 두 칸이 다 비었지. 집을 것도, 딸 것도 없구나.
lesson-stopping-into = 마지막 민돌이 관돌 칸 바로 앞이 아니라 그 안에 들어가면 어떻게 될까? 해 보렴.
lesson-stopping-into-done = 다음 칸이 민돌이 든 작은 칸이라서 이어 뿌렸지.
lesson-stopping-challenge = 도전! 빈칸 두 개 앞에서 멈추는 수를 찾아보렴.
lesson-stopping-challenge-done = 맞았다. 다른 수는 모두 관돌 칸에 막힌단다.

lesson-capturing = 돌 따기
lesson-capturing-look = 이제 제일 재미있는 대목이란다. 여기 빈칸이 있고, 그 뒤에 찬 칸이 있지. 빈칸 바로 앞에서 뿌리기가 끝나면 찬 칸의 돌을 딴단다.
lesson-capturing-own = 다음 칸이 빈칸이 되도록 이 민돌을 뿌려 보렴.
lesson-capturing-own-done = 빈칸을 톡 치고 그다음 칸을 따는 거야. 이 민돌 네 개는 딴 돌을 모아 두는 네 바구니로 간단다.
lesson-capturing-across = 어느 줄에서든 딸 수 있단다. 내 줄의 여섯 개를 따 가렴.
lesson-capturing-across-done = 6점이구나. 빈칸 옆의 큰 무더기는 늘 위태롭단다.
lesson-capturing-relay = 이어 뿌린 뒤에도 딸 수 있단다. 진짜 게임은 이렇게 시작하지.
lesson-capturing-relay-done = 네가 처음 돌을 집은 칸이 비어 있어서 그다음 칸을 땄지. 첫 수에 민돌 여섯 개로구나!
lesson-capturing-challenge = 도전! 내 줄의 민돌 네 개를 따 보렴.
lesson-capturing-challenge-done = 잘 세었다! 왼쪽으로 돌아와서 따 갔구나.

lesson-chains = 연속 따기
lesson-chains-look = 내 줄을 보렴. 비고, 차고, 비고, 찼지. 따고 난 뒤에 또 빈칸과 찬 칸이 이어지면 그 찬 칸도 딴단다.
lesson-chains-two = 이 민돌 하나를 관돌 칸에 뿌리고 구경해 보렴.
lesson-chains-two-done = 세 개, 그리고 네 개 더. 그게 연속 따기란다!
lesson-chains-broken = 같은 수를 다시 둬 보렴. 이번에는 내가 두 번째 빈칸에 민돌을 하나 넣어 두었지.
lesson-chains-broken-done = 그 민돌 하나가 연속 따기를 끊었구나. 너도 이렇게 네 칸을 지킬 수 있단다.
lesson-chains-challenge = 도전! 한 차례에 두 칸을 따 보렴.
lesson-chains-challenge-done = 한 번에 민돌 일곱 개로구나. 늘 처음 따는 칸 너머까지 보렴.

lesson-quan = 관돌 따기
lesson-quan-take = 관돌 칸도 따는 법은 같단다. 뒤에 관돌이 있는 빈칸을 찾아, 그 바로 앞에서 멈추렴.
lesson-quan-take-done = 관돌이 10점, 함께 있던 민돌 세 개까지 모두 13점이구나!
lesson-quan-protected = 이 관돌 칸에는 관돌은 없고 민돌만 네 개 있단다. 한번 따 보렴.
lesson-quan-protected-done = 아직 안 되지! 관돌을 잃은 관돌 칸은 민돌이 다섯 개가 될 때까지 보호받는단다.
lesson-quan-five = 이제 다섯 개가 되었구나. 다시 해 보렴.
lesson-quan-five-done = 다섯 개 이상이면 딸 수 있단다.
lesson-quan-gap = 비어 있는 관돌 칸도 다른 빈칸과 같단다. 그다음 칸을 딸 수 있지.
lesson-quan-gap-done = 반달을 건너 민돌 일곱 개를 땄구나.
lesson-quan-challenge = 도전! 관돌을 따 보렴. 이어 뿌리기가 필요할 게다.
lesson-quan-challenge-done = 내 줄을 빙 돌며 뿌려서 관돌을 땄구나.

lesson-refilling = 줄이 비었을 때
lesson-refilling-empty = 네 줄의 마지막 민돌이구나. 뿌리고 나서, 내가 둔 다음에 어떻게 되는지 보렴.
lesson-refilling-empty-done = 네 차례에 줄이 비어 있어서, 네 바구니의 민돌 다섯 개를 칸마다 하나씩 놓았단다.
lesson-refilling-cost = 그 다섯 개는 네가 따 둔 점수였지. 이제 판에 돌아왔으니 내가 딸 수도 있단다.
lesson-refilling-borrow = 한 번 더 해 보자. 이번에는 네 바구니에 민돌이 두 개뿐이란다.
lesson-refilling-borrow-done = 다섯 개가 필요해서 내게 세 개를 빌렸구나.
lesson-refilling-debt = 빌린 돌은 네 빚이란다. 네 이름 옆에 적히고, 점수에서도 미리 빠져 있지. 게임이 끝날 때 갚으면 돼.
lesson-refilling-challenge = 도전! 내 줄을 비워서 내가 다시 채우게 해 보렴.
lesson-refilling-challenge-done = 내 바구니에서 다섯 개가 나갔구나. 잘했다.

lesson-counting = 게임 끝과 점수 계산
lesson-counting-last = 관돌 하나는 내가 벌써 땄단다. 남은 하나를 따면 게임이 끝나지. 따 보렴.
lesson-counting-last-done = 저마다 자기 줄의 민돌을 바구니에 더한단다. 36 대 31로 네가 이겼구나.
lesson-counting-sum = 관돌 칸에 남은 민돌은 누구의 점수도 아니란다. 빚이 있으면 이때 갚지.
lesson-counting-behind = 여기서 마지막 관돌을 따면 네가 29 대 25로 앞서지. 따고 나서 내 줄을 보렴.
lesson-counting-behind-done = 내 줄에 열두 개가 있었으니 37 대 30으로 내가 이겼구나. 끝내기 전에 두 줄을 다 세어 보렴!
lesson-counting-challenge = 도전! 마지막 관돌을 따는 수는 둘이지만 이기는 수는 하나뿐이란다. 찾아보렴.
lesson-counting-challenge-done = 관돌도 따고, 민돌도 네 쪽에 남겼구나.

lesson-looking = 따기 전에 살피기
lesson-looking-grab = 새 판이란다. 첫 수에 바로 관돌을 딸 수 있지. 어서 따 보렴!
lesson-looking-grab-done = 한 수에 11점이구나. 그런데 이제 내가 어떻게 둘지는 살펴보았니?
lesson-looking-punished = 나는 남은 관돌을 민돌 열한 개와 함께 따지. 게임은 끝났고, 46 대 22로 내가 이겼단다.
lesson-looking-wiser = 처음부터 다시 해 보자. 이 수는 덜 따는 대신 덜 내준단다.
lesson-looking-wiser-done = 민돌 여섯 개를 땄고, 나는 관돌에 손이 닿지 않는구나. 이보다 좋은 첫 수는 없단다.
lesson-looking-challenge = 도전! 내가 관돌을 따려는 참이란다. 나를 막을 단 한 수를 찾아보렴.
lesson-looking-challenge-done = 민돌 네 개를 따지 않고 관돌을 지켰구나. 이제 오리와 한 판을 끝까지 두어 보렴. 내가 지켜보다가 일러 주마.

wrong-took-quan = 그 수로 관돌을 땄구나.
wrong-took-dan = 그 수로 민돌 { $dan }개를 땄구나.
wrong-met-quan-pit = 관돌 칸 앞에서 멈췄구나.
wrong-met-protected = 보호받는 관돌 칸을 만나 아무것도 못 땄구나.
wrong-met-two-empty = 빈칸 두 개 앞에서 멈췄구나.
wrong-pit = 이번에는 표시된 칸에서 시작해 보렴.
wrong-went-left = 왼쪽으로 갔구나. 이번에는 오른쪽으로 뿌려 보렴.
wrong-went-right = 오른쪽으로 갔구나. 이번에는 왼쪽으로 뿌려 보렴.
wrong-landing = 마지막 민돌이 다른 칸에 들어갔단다. 민돌 하나에 한 칸씩 세어 보렴.
wrong-relays =
    { $count ->
        [0] 이어 뿌리지 못했지. 마지막 민돌이 민돌이 든 작은 칸 바로 앞에 놓여야 한단다.
       *[other] 이어 뿌리기가 { $count }번뿐이었단다.
    }
wrong-stop = 나란히 있는 빈칸 두 개를 찾아 그 바로 앞에서 끝내 보렴.
wrong-points = 민돌 { $dan }개를 딸 수 있단다. 그 옆의 빈칸을 찾아 바로 앞에서 끝내 보렴.
wrong-no-chain = 연속 따기를 하려면 그다음에 또 빈칸이 오고, 그 뒤에 찬 칸이 와야 한단다.
wrong-no-capture = 비고, 차고, 비고, 찬 곳을 찾아 그 바로 앞에서 끝내 보렴.
wrong-no-quan = 관돌을 따려면 관돌 옆 빈칸의 바로 앞에서 끝내야 한단다.
wrong-row-not-empty = 내 줄에 아직 민돌이 남아 있단다.
wrong-count = 게임은 끝났지만, 줄까지 세면 너는 { $own }점, 나는 { $other }점이란다.
wrong-not-over = 마지막 관돌이 아직 판에 있단다.
wrong-left-quan = 그러고 나서 내가 관돌을 땄지. 내 민돌이 어디까지 갈 수 있는지 보렴.

coach-title = 훈수받으며 한 판
coach-look = 뿌리기 전에 두 가지를 따져 보렴. 무엇을 따는가, 그다음에 무엇을 내주는가?
coach-allows-finish = 잠깐! 이제 상대가 표시된 수로 게임을 끝내고 이길 수 있단다.
coach-allows-quan = 잠깐! 이제 상대가 표시된 수로 관돌을 딸 수 있단다.
coach-allows-dan = 잠깐! 이제 상대가 표시된 수로 민돌 { $dan }개를 딸 수 있단다.
coach-misses-finish = 잠깐! 게임을 끝내고 이기는 수가 있었단다.
coach-misses-quan = 잠깐! 관돌을 따는 좋은 수가 있었단다.
coach-misses-dan = 잠깐! 민돌 { $dan }개를 따는 좋은 수가 있었단다.
coach-play-on = 계속 두기
coach-done = 이것으로 수업은 끝이란다. 열두 동물이 마을 길에서 너를 기다리고 있구나.
upright-right-is-up = 이 화면에서는 오른쪽으로 뿌리면 위로, 왼쪽으로 뿌리면 아래로 가요.
upright-right-is-down = 이 화면에서는 오른쪽으로 뿌리면 아래로, 왼쪽으로 뿌리면 위로 가요.
