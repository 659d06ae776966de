language-name = 한국어
title = Ô Ăn Quan

back = 뒤로
done = 완료
ok = 확인
home = 처음 화면
menu = 메뉴
new-game = 새 게임
how-to-play = 놀이 방법
settings = 설정
rules = 규칙
ladder = 도전의 길
lessons = 수업
past-games = 지난 게임
close = 닫기
quoted = “{ $words }”

home-tagline = 돌을 뿌리며 노는 베트남 전통 놀이
home-continue = 이어 하기
home-learn = 처음이라면 첫 수업
home-climb = 바로 시작

menu-resume = 게임으로 돌아가기
menu-restart = 다시 시작
menu-terms = { $opponent } · { $rules }

settings-language = 언어
settings-speed = 속도
settings-board = 놀이판
settings-place = 장소
settings-time = 시간대
settings-sound = 소리
settings-volume = 음량
settings-quality = 화질
settings-counts = 칸마다 민돌 개수 표시
settings-preview = 두기 전에 끝나는 칸 표시
settings-reduced-motion = 돌과 화면 움직임 끄기
settings-text-size = 글자 크기
settings-high-contrast = 놀이판 색을 더 진하게
settings-left-handed = 세로 화면: 내 줄을 왼쪽에
settings-face-north = 맞은편 쪽으로 글자 돌리기
settings-previous = { $setting }: 이전
settings-next = { $setting }: 다음
value-speed-slow = 느리게
value-speed-normal = 보통
value-speed-fast = 빠르게
value-speed-instant = 즉시
value-board-wood = 나무
value-board-sand = 모래
value-board-brick = 벽돌
value-place-opponent = 상대의 고향
places-more = 도전의 길에서 이기면 갈 수 있는 장소가 늘어나요.
value-time-morning = 아침
value-time-afternoon = 오후
value-time-evening = 저녁
value-on = 켬
value-off = 끔
value-percent = { $percent }%
value-quality-auto = 자동
value-quality-low = 낮음
value-quality-medium = 중간
value-quality-high = 높음

animals = 또해 동물 인형
animals-about = 또해는 알록달록한 쌀 반죽으로 빚은 작은 인형이에요. 마을 축제에서 팔아요.

new-game-opponent = 상대
new-game-fair = 컴퓨터는 속임수를 쓰지 않아요. 나와 똑같은 것만 봐요.
new-game-first = 먼저 둘 쪽
new-game-start = 시작

opponent-easy = 쉬움
opponent-medium = 보통
opponent-hard = 어려움
opponent-master = 명인
opponent-human = 둘이서

preset-standard = 표준
preset-folk = 민속
preset-quan-non = 어린 관돌
preset-english = 영어권 책 방식
preset-bac-bo = 박보 1940
preset-own = 내 규칙

about-standard = 이 게임만의 규칙이에요. 큰 돌인 관돌을 둘 다 따면 바로 끝나서, 한 판이 짧아요.
about-folk = 많은 사람이 어릴 적에 하던 긴 놀이예요. 양 끝의 큰 칸인 관돌 칸이 둘 다 빌 때까지 해요.
about-quan-non = 민속 규칙에 하나를 더했어요. 같은 칸에 작은 돌이 5개보다 적은 큰 돌은 “어린 관돌”이라서 아직 딸 수 없어요.
about-english = 영어로 된 책과 사이트에 나오는 방식이에요. 끝나면 각자 자기 오른쪽 큰 칸의 돌도 가져요.
about-bac-bo = 1940~41년에 베트남 북부인 박보에서 기록한 방식이에요. 큰 칸은 작은 돌 무더기로 시작하고, 모두 자기 오른쪽으로 뿌려요.
about-own = 규칙을 마음대로 섞어 보세요. 우리 동네 방식 그대로요.

language-note = 번역은 AI가 해서 틀린 곳이 있을 수 있어요. 고칠 곳이 있으면 알려 주세요.

notice-title = 알림
notice-not-saved = 게임을 저장하지 못했어요: { $cause }. 계속할 수는 있지만 다음번에는 사라져 있을 수 있어요.
notice-set-aside = { $file } 파일을 읽지 못했어요: { $cause }. { $copy } 파일로 따로 보관했어요.
notice-left-alone = { $file } 파일을 사용할 수 없어요: { $cause }. 파일은 그대로 두고, 여기에는 아무것도 저장하지 않아요.
notice-no-record = 게임을 찾지 못했어요. “3R 1R 2L”처럼 수를 적은 목록이나, 글자로 적은 놀이판을 복사하거나 골라 주세요.
notice-bad-record = 게임으로 읽을 수 없는 내용이에요: { $cause }.
notice-not-read = 읽지 못했어요: { $cause }.
notice-no-clipboard = 복사와 붙여넣기가 되지 않았어요.
notice-no-chooser = 이 기기에서는 게임이 파일 목록을 보여 줄 수 없어요. 파일을 이 창에 끌어다 놓거나, 내용을 복사해 붙여 넣으세요.

copy-link = 링크 복사
progress-export = 진행 상황을 파일로 저장
progress-import = 파일에서 진행 상황 불러오기
notice-imported = 그 진행 상황을 내 기록에 더했어요.
notice-progress-file = 진행 상황과 게임은 이 폴더에 있어요. 복사해서 쓸 수 있어요: { $cause }
notice-restored = 게임이 전에 따로 저장해 둔 것을 대신 쓰고 있어요.
notice-bad-link = 링크의 일부가 빠졌거나, 이 버전의 게임에는 없는 퍼즐의 링크예요.
notice-no-webgl = 이 브라우저에서는 게임 화면을 그릴 수 없어요. WebGL2가 필요해요. 브라우저를 업데이트하거나, 브라우저 설정에서 “하드웨어 가속”을 켜거나, 다른 브라우저를 써 보세요.
