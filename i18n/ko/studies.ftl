study-glance = 한눈에 세기
study-glance-six = 나는 하나씩 세지 않는단다. 민돌 6개는 어느 쪽으로 뿌려도 딱 반 바퀴를 가지. 표시된 칸들을 보렴.
study-glance-six-done = 딱 반 바퀴지. 판 한가운데를 곧장 가로지른 반대쪽 칸에서 끝난단다.
study-glance-eleven = 민돌 11개는 떠난 칸 바로 앞에서 멈춘단다. 그 칸은 비었으니 그 너머를 따지! 표시된 칸을 뿌려 5개를 따 보렴.
study-glance-eleven-done = 민돌 11개는 바로 옆 칸을 딴단다. 가는 길에 거기 놓은 하나까지 말이야.
study-glance-twelve = 민돌 12개는 한 바퀴를 다 돌아, 마지막 하나가 제자리에 들어간단다. 어디서 이어 뿌릴지 미리 보이니?
study-glance-twelve-done = 제자리로 돌아와 빈칸이 없으니 옆 칸을 집었지. 이어 뿌릴 때마다 새로 세면 된단다.
study-glance-challenge = 도전! 이기는 수는 하나뿐이란다. 민돌 6개와 11개가 어디서 끝나는지 알지? 둘을 이어 보렴.
study-glance-challenge-done = 네 6개가 내 11개 앞에서 멈췄고, 그 돌들이 빙 돌아 옆의 관돌을 땄지. 36 대 32로 네가 이겼구나.

study-guarding = 관돌 지키기
study-guarding-threat = 표시된 내 민돌 3개가 표시된 빈칸 너머의 관돌을 노린단다. 그래도 민돌부터 따 보고, 어떻게 되나 보렴.
study-guarding-threat-done = 너는 3개를, 나는 관돌을 땄으니 내가 12점 차로 이긴단다. 두기 전에 늘 내 민돌이 어디서 끝날지 보렴.
study-guarding-fill = 한 번 더 해 보자. 내가 관돌을 따려면 저 빈칸이 필요하니, 거기에 민돌을 하나 넣으렴.
study-guarding-fill-done = 빈칸이 없으니 나는 못 따고 네 민돌을 이어 뿌려야 했지. 빈칸 메우기, 이게 지키는 첫째 방법이란다.
study-guarding-spoil = 이번에는 네가 빈칸까지 갈 수 없단다. 하지만 표시된 내 칸은 민돌이 딱 3개여야 관돌을 따지. 개수를 바꿔 놓으렴!
study-guarding-spoil-done = 민돌이 4개라 한 칸 더 가 버렸구나. 노리는 칸에 민돌 하나 더 넣기, 이게 지키는 둘째 방법이란다.
study-guarding-challenge = 도전! 내가 또 관돌을 노리고 있단다. 노리는 칸부터 찾고, 이기는 단 한 수를 찾아보렴.
study-guarding-challenge-done = 혼자 있던 내 민돌이 위험했는데, 네가 친구를 붙여 주었구나. 둘 다 가장 잘 두면 네가 6점 차로 이긴단다.

study-starving = 줄 바닥내기
study-starving-last = 표시된 민돌이 내 줄의 마지막 하나란다. 작아도 따 보렴. 그러면 나는 바구니의 돌로 줄을 채워야 하지.
study-starving-last-done = 내 점수 다섯 개를 판에 도로 놓아야 했구나. 그러고 나서 한 수 두었더니 빈칸이 생겼지.
study-starving-harvest = 표시된 민돌은 방금까지 내 바구니에 안전하게 있었단다. 이제 연속 따기로 두 칸을 다 따 보렴.
study-starving-harvest-done = 4점이 내 바구니에서 네 바구니로 갔구나. 이래서 상대 줄을 바닥내는 거란다.
study-starving-feed = 표시된 네 칸은 어느 쪽으로 뿌려도 내 마지막 민돌을 딴단다. 하지만 한쪽은 내 줄에 민돌을 주지. 다른 쪽을 고르렴.
study-starving-feed-done = 내 줄에 민돌이 하나도 안 왔구나. 둘 다 가장 잘 두면 이쪽은 2점 차로 이기고, 반대쪽은 3점 차로 진단다.
study-starving-challenge = 도전! 이기는 수는 하나뿐이란다. 내가 뿌릴 돌을 하나도 남기지 말렴.
study-starving-challenge-done = 내 마지막 민돌 2개를 따고 하나도 안 주니, 나는 줄을 채워야 했지. 둘 다 가장 잘 두면 네가 8점 차로 이긴단다.

study-ending = 게임을 끝낼 때
study-ending-now = 마지막 관돌을 따기 전에 우리 둘의 바구니와 줄을 다 세어 보렴. 따서 앞선다면 기다리지 말거라. 여기서 해 보렴.
study-ending-now-done = 36 대 31로 네가 이겼구나. 다른 수를 두었다면 그 관돌은 내가 딸 수 있었단다.
study-ending-later = 지금 관돌을 따면 네가 10점 차로 진단다. 표시된 칸들이 내 점수가 되거든. 그것부터 따되, 관돌은 계속 노리렴.
study-ending-later-done = 내 것이 되려던 민돌 10개가 네 것이 되었고, 관돌은 아직 그대로 있구나.
study-ending-finish = 다시 세어 보렴. 내 줄이 거의 비었으니 지금이 때란다. 게임을 끝내렴.
study-ending-finish-done = 38 대 31로 네가 이겼구나. 같은 관돌을 딱 한 차례 늦게 땄을 뿐인데!
study-ending-challenge = 도전! 마지막 관돌을 딸 수 있단다. 지금일까, 나중일까? 세어 보고 이기는 단 한 수를 찾아보렴.
study-ending-challenge-done = 관돌부터 땄다면 8점 차로 졌을 게다. 내 7개를 먼저 땄고, 관돌도 여전히 딸 수 있구나.

study-bait = 작은 미끼
study-bait-look = 내가 딴 칸은 비게 되고, 빈칸이 있으면 그 너머를 딸 수 있지. 그러니 네게 필요한 빈칸을 내가 만들게 하면 된단다!
study-bait-offer = 표시된 내 칸으로 표시된 네 칸을 딸 수 있단다. 피하지 말고, 그 미끼에 민돌을 하나 더 놓으렴.
study-bait-offer-done = 참지 못하고 4개를 따 버렸구나. 그런데 빈칸을 남겼고, 가는 길에 네 줄에 민돌도 하나 놓았지.
study-bait-collect = 표시된 빈칸이 미끼가 있던 자리란다. 그 빈칸으로 관돌을 따 보렴.
study-bait-collect-done = 조금 내주고 연속 따기 한 번에 13점을 땄지. 41 대 28로 네가 이겼구나.
study-bait-challenge = 도전! 민돌 4개를 딸 수 있지만, 이기는 단 한 수는 아무것도 따지 않는단다. 내게 미끼를 놓아 보렴.
study-bait-challenge-done = 내가 2개를 따면서 빈칸을 만들어 주었구나. 이제 내가 네 줄에 놓은 민돌로 관돌까지 연속 따기를 할 수 있단다.

study-waiting = 기다리는 수
study-waiting-look = 네 민돌 5개가 관돌을 노리지만, 내 2개가 빈칸 자리를 막고 있지. 내 돌은 그것뿐인데, 차례는 건너뛸 수 없단다.
study-waiting-wait = 그러니 기다리렴! 이 작은 수를 둬 보거라. 따는 것도 내주는 것도 없고, 네 민돌 5개도 그대로 남는단다.
study-waiting-wait-done = 가만히 있고 싶었지만 두어야만 했구나. 어느 쪽으로 뿌려도 내 손으로 빈칸을 만들 수밖에 없었지.
study-waiting-take = 이제 표시된 칸이 비었단다. 관돌을 따 보렴.
study-waiting-take-done = 38 대 31로 네가 이겼구나. 내게 나쁜 수만 남았을 때는 그냥 내가 두게 하렴.
study-waiting-challenge = 도전! 따지 않는 조용한 수 하나가 이긴단다. 관돌을 노려 놓고, 나머지는 내가 하게 두렴.
study-waiting-challenge-done = 네가 내 민돌 2개를 남겨 두어서, 나는 그걸 옮겨 빈칸을 만들어야 했지. 이제 돌이 많은 네 칸으로 관돌을 딸 수 있단다.

study-opening = 가장 좋은 첫 수
study-opening-best = 마지막 비법이란다. 가장 좋은 첫 수는 이미 밝혀져 있지. 표시된 칸 하나를 골라, 더 가까운 관돌 쪽으로 뿌리렴.
study-opening-best-done = 6개를 땄구나. 여기서부터 둘 다 가장 잘 두면 네가 딱 12점 차로 이긴단다.
study-opening-others = 둘 다 가장 잘 둘 때, 같은 칸을 반대쪽으로 뿌리면 2점 차로만 이긴단다. 가운데 칸은 겨우 1점 차로 이기지.
study-opening-greedy = 끝 칸을 네 줄을 따라 뿌리면, 둘 다 가장 잘 둘 때 비긴단다. 반대쪽으로 뿌리면 관돌을 따지. 그렇게 해 보고 나를 보렴.
study-opening-greedy-done = 너는 11점을 땄지만, 내 가운데 칸이 남은 관돌을 땄지. 게임은 벌써 끝났고, 네가 24점 차로 졌단다.
study-opening-challenge = 도전! 이번에는 내가 먼저 두었는데, 반대쪽 끝에서 욕심을 부렸단다. 나를 혼내 줄 가장 좋은 수를 찾아보렴!
study-opening-challenge-done = 가운데 칸을 마지막 관돌 쪽으로 뿌렸구나. 46 대 22로 네가 이겼고, 이제 내 비법을 다 배웠단다!
