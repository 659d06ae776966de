naming-field = 이름
naming-empty = 먼저 이름을 써 주세요.
naming-too-long = 이름을 더 길게 쓸 수 없어요.
naming-not-shown = 게임에서 보여 줄 수 없는 글자가 있지만, 이름에는 그대로 남아요.
naming-keyboards = 다른 글자
naming-capitals = 대문자
naming-space = 띄어쓰기
naming-erase = 한 글자 지우기
