ladder-title = 도전의 길 · { $stars }/{ $all }
ladder-habit = 두는 버릇
ladder-locked = 여기 오려면 먼저 이겨야 할 상대: { $name }
star-win = 이기기
star-unaided = 힌트, 무르기, 훈수 없이 이기기
star-second = 동물이 먼저 둘 때 도움 없이 이기기
star-margin = 도움 없이 { $margin }점 이상 차이로 이기기

animal-chick = 병아리
animal-chick-home = 홍강 삼각주의 어느 마당
animal-chick-story =
    지난주에 짚가리 뒤에서 알을 깨고 나왔어요.
    작고 동그란 건 죄다 쌀알인 줄 알아요.
animal-chick-habit = 아무리 적어도 보이는 대로 따고, 셈은 하지 않아요. 민돌 하나를 내주고 큰 무더기를 따세요.
animal-chick-hello = 삐약! 이거 먹는 거야?
animal-chick-cheer = 삐약삐약! 내 거!
animal-chick-sulk = 삐약? 다 어디 갔지?
animal-chick-muse = 콕, 콕, 콕…
animal-chick-beaten = 삐약! 또 하자, 또!

animal-duck = 오리
animal-duck-home = 메콩강 삼각주
animal-duck-story =
    과일 실은 배를 따라 이 물길 저 물길 누벼요.
    지름길로 집에 간 적은 한 번도 없어요.
animal-duck-habit = 어디서 끝나든 오래오래 뿌리기를 좋아해요. 가는 길에 흘린 민돌을 따세요.
animal-duck-hello = 꽥! 빙글빙글 돌아 보자!
animal-duck-cheer = 물결 따라 왔더니 이게 웬 떡!
animal-duck-sulk = 꽥! 헤엄치다 지나쳐 버렸네.
animal-duck-muse = 딱 한 바퀴만 더…
animal-duck-beaten = 그래도 나들이는 즐거웠어.

animal-pig = 돼지
animal-pig-home = 그림 마을 동호
animal-pig-story =
    등에 소용돌이무늬가 있는 설날 그림 모델이에요.
    화가들이 고맙다고 밥을 더 준대요.
animal-pig-habit = 언제나 가장 큰 무더기를 따요. 한 무더기를 미끼로 내주고, 더 많이 따 올 준비를 하세요.
animal-pig-hello = 꿀꿀. 점심시간이야?
animal-pig-cheer = 냠냠! 후식은 뭐야?
animal-pig-sulk = 꾸엑! 내 저녁밥인데!
animal-pig-muse = 어느 무더기가 제일 크지?
animal-pig-beaten = 또 급하게 먹다 체했네.

animal-toad = 두꺼비
animal-toad-home = 닌빈의 연못
animal-toad-story =
    옛이야기에서는 이를 갈면 하늘이 비를 내려요.
    하지만 평소에는 일어나기도 귀찮아해요.
animal-toad-habit = 민돌을 되도록 조금만 옮겨요. 그 틈에 크게 딸 준비를 하세요.
animal-toad-hello = 급할 것 없네.
animal-toad-cheer = 제 발로 입에 뛰어들더군.
animal-toad-sulk = 흠. 이를 좀 갈아야겠군.
animal-toad-muse = 난 그냥 앉아 있겠네.
animal-toad-beaten = 흠. 비가 오려나.

animal-cat = 고양이
animal-cat-home = 등불의 도시 호이안
animal-cat-story =
    등불이 켜지면 오래된 지붕 위를 거닐어요.
    잔챙이 생선은 거들떠보지도 않아요.
animal-cat-habit = 관돌만 노리느라 민돌은 지나쳐요. 고양이가 큰 돌만 보는 사이에 민돌을 따세요.
animal-cat-hello = 저 큰 돌, 참 탐스럽네.
animal-cat-cheer = 야옹. 잡았다.
animal-cat-sulk = 그건 일부러 준 거야.
animal-cat-muse = 관돌아, 관돌아, 이리 온…
animal-cat-beaten = 제대로 한 거 아니거든.

animal-dog = 푸꾸옥 개
animal-dog-home = 푸꾸옥섬
animal-dog-story =
    등을 따라 털이 한 줄로 서 있는 개예요.
    배를 지키는데, 생선 한 마리 잃은 적이 없어요.
animal-dog-habit = 자기 줄을 가장 잘 지켜요. 내 줄과 관돌 칸에서 딸 기회를 찾으세요.
animal-dog-hello = 멍! 이쪽은 내 구역이야.
animal-dog-cheer = 물어 왔다!
animal-dog-sulk = 으르렁. 어떻게 들어왔지?
animal-dog-muse = 아무도 못 지나가.
animal-dog-beaten = 네가 이겼어. 친구 할래?

animal-buffalo = 물소
animal-buffalo-home = 사파의 다랑논
animal-buffalo-story =
    온 산의 다랑논을 하나도 빠짐없이 갈았어요.
    곳간이 그득하면 더 바랄 게 없대요.
animal-buffalo-habit = 큰 무더기 하나를 쌓아 놓고 아껴요. 그걸 따려면 무더기 옆 빈칸의 바로 앞에 마지막 민돌을 놓으세요.
animal-buffalo-hello = 느릿느릿 걸어도 황소걸음이지.
animal-buffalo-cheer = 풍년이로구나.
animal-buffalo-sulk = 아이고. 한 해 농사였는데.
animal-buffalo-muse = 조금만 더 쌓아 볼까.
animal-buffalo-beaten = 농사야 또 지으면 되지.

animal-crane = 큰두루미
animal-crane-home = 짬찜 습지
animal-crane-story =
    건기마다 돌아와 갈대밭에서 춤을 춰요.
    한 걸음이면 될 것도 꼭 세 걸음에 가요.
animal-crane-habit = 한 차례에 여러 칸 따기를 좋아해요. 찬 칸 사이의 빈칸에 민돌을 넣어서 막으세요.
animal-crane-hello = 한 곡 추실까요?
animal-crane-cheer = 사뿐, 사뿐, 또 사뿐!
animal-crane-sulk = 어머! 제 발을 밟으셨어요.
animal-crane-muse = 차고, 비고, 차고, 비고…
animal-crane-beaten = 춤 솜씨가 훌륭하시네요.

animal-douc = 두크원숭이
animal-douc-home = 선짜 숲
animal-douc-story =
    다리가 빨갛고 얼굴이 순진한 원숭이예요.
    맛있는 무화과는 늘 가리키는 곳 말고 딴 데 있죠.
animal-douc-habit = 함정을 잘 파요. 쉽게 딸 돌을 내주면, 그다음에 원숭이가 무엇을 딸 수 있는지부터 살펴보세요.
animal-douc-hello = 마음껏 가져가. 진짜야.
animal-douc-cheer = 히히! 속았지롱.
animal-douc-sulk = 이건 계획에 없었는데.
animal-douc-muse = 이런, 내가 저걸 저기 뒀나?
animal-douc-beaten = 들켜 버렸네!

animal-elephant = 코끼리
animal-elephant-home = 중부 고원의 부온돈
animal-elephant-story =
    강으로 가는 길이란 길은 다 기억해요.
    한번 마시고 나면 남는 물이 별로 없어요.
animal-elephant-habit = 내 줄을 비워서, 내가 딴 민돌로 다시 채우게 만들려고 해요. 민돌 몇 개는 내 줄에 남겨 두고 조금씩 옮기세요.
animal-elephant-hello = 난 한 수도 잊지 않아.
animal-elephant-cheer = 단숨에 쭈욱.
animal-elephant-sulk = 기억해 두겠어.
animal-elephant-muse = 네 줄이 목말라 보이는구나.
animal-elephant-beaten = 이번 판은 오래 기억할게.

animal-saola = 사올라
animal-saola-home = 쯔엉선산맥
animal-saola-story =
    그 모습을 본 사람이 거의 없어요.
    고사리 잎 하나 건드리지 않고 안개 숲을 지나요.
animal-saola-habit = 실수는 드물지만 모든 수를 보지는 못해요. 초반에 조금 앞선 뒤 길게 끌고 가세요.
animal-saola-hello = 날 찾았구나. 드문 일인데.
animal-saola-cheer = 살며시, 살며시.
animal-saola-sulk = 너도 발소리가 안 나는구나.
animal-saola-muse = 안개 소리를 들어 봐.
animal-saola-beaten = 내가 사는 곳은 비밀로 해 줘.

animal-turtle = 거북 할아버지
animal-turtle-home = 하노이 호안끼엠 호수
animal-turtle-story =
    옛날에 임금님에게서 신비한 검을 돌려받았어요.
    이 놀이를 궁리한 지 육백 년이나 되었죠.
animal-turtle-habit = 가장 강한 상대라서 이길 길이 보이면 놓치지 않아요. 먼저 두세요. 지면 “복기”를 눌러 왜 졌는지 보세요.
animal-turtle-hello = 얘야, 앉으렴. 천천히 두자꾸나.
animal-turtle-cheer = 그 돌은 도로 가져가마. 고맙구나.
animal-turtle-sulk = 허허. 잘 보았구나.
animal-turtle-muse = 전에도 본 모양이로구나.
animal-turtle-beaten = 이제 호수는 그대 것이오, 명인.
