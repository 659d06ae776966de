lessons-about = Cada lição leva um ou dois minutos. É você quem joga, e errar não custa nada.
lesson-title = { $number }. { $title }
lesson-next-step = Seguir
lesson-next = Próxima lição
lesson-play = Jogar partida
try-again = Tentar de novo
take-back = Desfazer

lesson-sowing = Tabuleiro e semeadura
lesson-sowing-row = Estas cinco casas são suas; as cinco do outro lado são minhas. As pedrinhas se chamam dân, e cada uma vale 1 ponto.
lesson-sowing-quan = As duas meias-luas são as casas do quan. A pedra grande de cada uma é um quan, que vale 10. Vence quem juntar mais pontos.
lesson-sowing-first = Aqui, jogar é semear. Escolha a casa marcada e depois a seta marcada.
lesson-sowing-first-done = Você pegou os três dân e deixou um em cada casa seguinte. Isso é semear!
lesson-sowing-round = Agora semeie estes quatro. Veja o que acontece no fim da sua fileira.
lesson-sowing-round-done = Não se pula nenhuma casa. Os dân passam pela casa do quan e seguem para a minha fileira.
lesson-sowing-challenge = Seu desafio: semeie de modo que o último dân caia na casa do quan marcada. Conte antes de escolher!
lesson-sowing-challenge-done = Três dân, três casas. É só contar para dar a volta ao tabuleiro.

lesson-directions = Os dois sentidos
lesson-directions-right = Pode-se semear para os dois lados. Comece pela casa do meio, para a direita.
lesson-directions-right-done = Os dois dân foram para a sua direita.
lesson-directions-left = A mesma casa outra vez. Agora semeie para a esquerda.
lesson-directions-left-done = Uma casa, duas jogadas diferentes. A cada vez, você escolhe para que lado semear.
lesson-directions-corner = As casas formam uma roda. Semeie estes três para a esquerda e veja aonde vão.
lesson-directions-corner-done = Os dân passaram pela casa do quan e seguiram pela minha fileira. Uma semeadura nunca muda de sentido.
lesson-directions-challenge = Seu desafio: faça o último dân cair na casa marcada da minha fileira.
lesson-directions-challenge-done = Isso! Você semeou para a esquerda, dobrou a esquina e entrou na minha fileira.

lesson-relays = Retomadas
lesson-relays-first = Quando a mão ficar vazia, olhe a próxima casa. Semeie este único dân e veja.
lesson-relays-first-done = A próxima casa tinha dân, então você os pegou e continuou semeando. Isso é uma retomada.
lesson-relays-next = O que conta é sempre a casa depois do seu último dân. Semeie os dois dân e repare na casa 4.
lesson-relays-next-done = Seu último dân caiu na casa 3, então você pegou os da casa 4.
lesson-relays-across = A retomada também pode sair da minha fileira. Tente esta.
lesson-relays-across-done = Duas retomadas, e as duas começaram na minha fileira! Uma retomada pode pegar os dân de qualquer casa pequena.
lesson-relays-challenge = Seu desafio: encontre uma jogada com duas retomadas.
lesson-relays-challenge-done = Um dân tão pequeno, e a viagem cruzou meio tabuleiro.

lesson-stopping = Quando a vez acaba
lesson-stopping-quan = A vez pode acabar de duas maneiras. Esta é a primeira.
lesson-stopping-quan-done = A próxima era uma casa do quan. Dali nunca se pega para semear, então a sua vez acabou.
lesson-stopping-empty = E esta é a segunda.
lesson-stopping-empty-done = As duas casas seguintes estavam vazias: nada para semear, nada para capturar.
lesson-stopping-into = E se o seu último dân cair dentro de uma casa do quan, e não logo antes dela? Experimente.
lesson-stopping-into-done = A próxima era uma casa pequena com dân, então você continuou.
lesson-stopping-challenge = Seu desafio: encontre a jogada que termina antes de duas casas vazias.
lesson-stopping-challenge-done = Certo. Aqui, todas as outras esbarram numa casa do quan.

lesson-capturing = Capturas
lesson-capturing-look = Agora, a melhor parte. Aqui está uma casa vazia, com uma cheia logo depois. Se a semeadura terminar logo antes da vazia, você leva a cheia.
lesson-capturing-own = Semeie este dân, para que a próxima casa seja a vazia.
lesson-capturing-own-done = Dê uma palmadinha na casa vazia e leve a seguinte. Estes quatro dân vão para a sua reserva, onde você guarda o que ganha.
lesson-capturing-across = Você pode capturar nas duas fileiras. Venha buscar os meus seis.
lesson-capturing-across-done = Seis pontos. Monte grande ao lado de casa vazia nunca está a salvo.
lesson-capturing-relay = A captura pode vir após uma retomada. Uma partida de verdade começa assim.
lesson-capturing-relay-done = A casa onde você começou ficou vazia, então você capturou a seguinte. Seis dân na primeira jogada!
lesson-capturing-challenge = Seu desafio: capture os quatro dân da minha fileira.
lesson-capturing-challenge-done = Bem contado! Você deu a volta pela esquerda para buscá-los.

lesson-chains = Capturas em cadeia
lesson-chains-look = Olhe a minha fileira: vazia, cheia, vazia, cheia. Se depois de uma captura vierem uma casa vazia e uma cheia, você leva a cheia também.
lesson-chains-two = Semeie este único dân na casa do quan e aproveite.
lesson-chains-two-done = Três, e depois mais quatro. Isso é capturar em cadeia!
lesson-chains-broken = A mesma jogada, mas desta vez eu pus um dân na segunda casa vazia.
lesson-chains-broken-done = Esse único dân quebrou a cadeia. Você também pode proteger as suas casas assim.
lesson-chains-challenge = Seu desafio: capture duas casas numa só jogada.
lesson-chains-challenge-done = Sete dân de uma vez. Olhe sempre além da primeira captura.

lesson-quan = Capturar o quan
lesson-quan-take = A casa do quan se captura como as outras: pare logo antes de uma casa vazia que tenha o quan depois dela.
lesson-quan-take-done = O quan vale 10, e os três dân dele vêm junto: 13 pontos!
lesson-quan-protected = Esta casa perdeu o seu quan e tem quatro dân. Tente capturá-los.
lesson-quan-protected-done = Ainda não! Sem o seu quan, a casa fica protegida enquanto tiver menos de cinco dân.
lesson-quan-five = Agora ela tem cinco. Tente de novo.
lesson-quan-five-done = Com cinco ou mais, já pode ser capturada.
lesson-quan-gap = Uma casa do quan vazia é como qualquer casa vazia: você pode capturar a seguinte.
lesson-quan-gap-done = Por cima da meia-lua, e sete dân são seus.
lesson-quan-challenge = Seu desafio: capture um quan. Vai precisar de uma retomada.
lesson-quan-challenge-done = Você deu a volta semeando pela minha fileira e capturou o quan.

lesson-refilling = A fileira vazia
lesson-refilling-empty = Este é o último dân da sua fileira. Semeie-o e veja o que acontece depois da minha jogada.
lesson-refilling-empty-done = Na sua vez, a fileira estava vazia. Por isso saíram cinco dân da sua reserva, um para cada casa.
lesson-refilling-cost = Esses cinco eram pontos que você já tinha. Agora voltaram ao tabuleiro, onde posso capturá-los.
lesson-refilling-borrow = Outra vez, mas agora você só tem dois dân na reserva.
lesson-refilling-borrow-done = Você precisava de cinco, então eu lhe emprestei três.
lesson-refilling-debt = O que você pediu emprestado é a sua dívida. Ela aparece junto ao seu nome e já foi descontada dos seus pontos. Você paga no fim.
lesson-refilling-challenge = Seu desafio: deixe a minha fileira vazia, para eu ter de repor.
lesson-refilling-challenge-done = Lá se foram cinco da minha reserva. Muito bem.

lesson-counting = O fim e a contagem
lesson-counting-last = Eu já tenho um quan. Quando o outro for capturado, a partida acaba. Capture-o.
lesson-counting-last-done = Cada lado junta à reserva os dân da própria fileira. Você vence por 36 a 31.
lesson-counting-sum = Os dân que sobram numa casa do quan não são de ninguém. Se houvesse dívida, seria paga agora.
lesson-counting-behind = Aqui, o último quan poria você na frente, por 29 a 25. Capture-o e repare na minha fileira.
lesson-counting-behind-done = Minha fileira tinha doze, então eu venço por 37 a 30. Conte as duas fileiras antes de terminar a partida!
lesson-counting-challenge = Seu desafio: duas jogadas capturam o último quan, mas só uma vence. Descubra qual.
lesson-counting-challenge-done = Você levou o quan e manteve os dân do seu lado.

lesson-looking = Olhe antes de pegar
lesson-looking-grab = Partida nova, e você já pode capturar um quan. Vá em frente!
lesson-looking-grab-done = Onze pontos numa jogada. Mas você viu o que eu posso fazer agora?
lesson-looking-punished = Eu levo o outro quan, com onze dân. A partida acaba, e eu venço por 46 a 22.
lesson-looking-wiser = Vamos recomeçar. Esta jogada captura menos, mas também entrega menos.
lesson-looking-wiser-done = Seis dân, e eu não alcanço nenhum quan. Não há primeira jogada melhor que esta.
lesson-looking-challenge = Seu desafio: estou prestes a capturar um quan. Encontre a única jogada que me impede.
lesson-looking-challenge-done = Você deixou passar quatro dân e salvou um quan. Agora jogue uma partida inteira contra o pato. Eu fico de olho e aviso.

wrong-took-quan = Essa jogada capturou um quan.
wrong-took-dan = Essa jogada capturou { $dan } dân.
wrong-met-quan-pit = Essa semeadura parou antes de uma casa do quan.
wrong-met-protected = Essa semeadura deu numa casa do quan protegida e não levou nada.
wrong-met-two-empty = Essa semeadura parou antes de duas casas vazias.
wrong-pit = Desta vez, comece pela casa marcada.
wrong-went-left = Foi para a esquerda. Desta vez, semeie para a direita.
wrong-went-right = Foi para a direita. Desta vez, semeie para a esquerda.
wrong-landing = O último dân caiu em outra casa. Conte uma casa para cada dân.
wrong-relays =
    { $count ->
        [0] Não houve retomada. O último dân tem de cair logo antes de uma casa pequena com dân.
        [one] Só houve { $count } retomada.
       *[other] Só houve { $count } retomadas.
    }
wrong-stop = Procure duas casas vazias lado a lado e termine logo antes delas.
wrong-points = Dá para capturar { $dan } dân. Encontre a casa vazia ao lado e termine logo antes dela.
wrong-no-chain = Para fazer uma cadeia, tem de vir outra casa vazia e, depois, outra cheia.
wrong-no-capture = Procure vazia, cheia, vazia, cheia, e termine logo antes delas.
wrong-no-quan = Para capturar um quan, termine logo antes de uma casa vazia ao lado dele.
wrong-row-not-empty = Ainda tenho dân na minha fileira.
wrong-count = A partida acabou, mas, contando as fileiras, você tem { $own } e eu tenho { $other }.
wrong-not-over = O último quan ainda está no tabuleiro.
wrong-left-quan = Depois eu capturei um quan. Veja onde os meus dân podem cair.

coach-title = Partida com ajuda
coach-look = Antes de semear, faça duas perguntas: o que eu capturo, e o que podem capturar depois de mim?
coach-allows-finish = Espere! Com a jogada marcada, o adversário agora pode terminar a partida e vencer.
coach-allows-quan = Espere! Com a jogada marcada, o adversário agora pode capturar um quan.
coach-allows-dan = Espere! Com a jogada marcada, o adversário agora pode capturar { $dan } dân.
coach-misses-finish = Espere! Você tinha uma jogada para terminar a partida e vencer.
coach-misses-quan = Espere! Havia um bom jeito de capturar um quan.
coach-misses-dan = Espere! Havia um bom jeito de capturar { $dan } dân.
coach-play-on = Continuar
coach-done = Essa foi a última lição. Os doze animais esperam por você na trilha da aldeia.
upright-right-is-up = Nesta tela, semear para a sua direita é ir para cima, e para a esquerda, para baixo.
upright-right-is-down = Nesta tela, semear para a sua direita é ir para baixo, e para a esquerda, para cima.
