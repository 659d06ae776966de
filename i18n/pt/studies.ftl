study-glance = Contar num olhar
study-glance-six = Eu nunca conto um por um. 6 dân dão meia volta certinha, para qualquer lado que você semeie. Olhe as casas marcadas.
study-glance-six-done = Meia volta: imagine uma linha reta que passa pelo meio do tabuleiro e chega ao outro lado.
study-glance-eleven = 11 dân param logo antes da casa de onde saíram. Ela está vazia: é uma brecha! Semeie a casa marcada e capture 5.
study-glance-eleven-done = 11 dân capturam a casa vizinha, junto com o dân que deixaram lá no caminho.
study-glance-twelve = 12 dân dão a volta inteira, e o último cai onde começou. Consegue ver a retomada antes de semear?
study-glance-twelve-done = Caiu onde começou: não ficou brecha, e você pegou a casa vizinha. Conte cada retomada como uma nova semeadura.
study-glance-challenge = Seu desafio: só uma jogada vence. Você já sabe onde param 6 dân, e onde param 11. Junte as duas ideias.
study-glance-challenge-done = Os seus 6 pararam antes dos meus 11, que deram a volta e capturaram o quan vizinho. Você vence por 36 a 32.

study-guarding = Proteger o quan
study-guarding-threat = Meus 3 dân marcados miram a brecha marcada, com o quan logo depois. Capture uns dân mesmo assim, e veja.
study-guarding-threat-done = Você levou 3, eu levei o quan, e venço por 12. Antes de cada jogada, veja onde os meus dân iriam parar.
study-guarding-fill = Outra vez. Preciso dessa brecha para chegar ao quan, então deixe um dân nela.
study-guarding-fill-done = Sem brecha não há captura: tive de pegar o seu dân e continuar. Essa é a primeira defesa: tapar a brecha.
study-guarding-spoil = Aqui você não alcança a brecha. Mas a minha casa marcada precisa de exatamente 3 dân para capturar o quan. Estrague a minha conta!
study-guarding-spoil-done = Com 4 dân, andei uma casa a mais. Essa é a segunda defesa: pôr mais um dân na casa que ataca.
study-guarding-challenge = Seu desafio: estou mirando o quan de novo. Encontre a casa que ataca, e depois a única jogada que vence.
study-guarding-challenge-done = O perigo era o meu dân sozinho, e você lhe deu companhia. Se ninguém errar, agora você vence por 6.

study-starving = Esvaziar uma fileira
study-starving-last = O dân marcado é o último da minha fileira. É pouco, mas, se você o capturar, terei de repor com a minha reserva.
study-starving-last-done = Tive de devolver cinco dos meus pontos ao tabuleiro. Depois joguei e deixei algumas brechas.
study-starving-harvest = Agora há pouco, os dân marcados estavam a salvo na minha reserva. Capture as duas casas em cadeia.
study-starving-harvest-done = 4 pontos passaram da minha reserva para a sua. É para isso que se esvazia uma fileira.
study-starving-feed = Sua casa marcada captura o meu último dân nos dois sentidos. Mas um deles deixa dân na minha fileira. Escolha o outro.
study-starving-feed-done = Nenhum dân caiu na minha fileira. Se ninguém errar, assim você vence por 2; no outro sentido, perde por 3.
study-starving-challenge = Seu desafio: só uma jogada vence. Não me deixe nada para semear.
study-starving-challenge-done = Você levou os meus últimos 2 dân sem me dar nenhum, e tive de repor. Se ninguém errar, agora você vence por 8.

study-ending = A hora de terminar
study-ending-now = Antes de capturar o último quan, conte a reserva e a fileira de cada lado. Se com ele você fica na frente, não espere. Tente aqui.
study-ending-now-done = Você vence por 36 a 31. Depois de qualquer outra jogada, esse quan podia ser meu.
study-ending-later = Se capturar o quan agora, você perde por 10: as casas marcadas contam para mim. Capture-as antes, sem deixar de mirar o quan.
study-ending-later-done = 10 dân que seriam meus agora são seus, e o quan continua esperando.
study-ending-finish = Conte de novo. Minha fileira está quase vazia, então chegou a hora. Termine a partida.
study-ending-finish-done = Você vence por 38 a 31. O mesmo quan, só uma jogada depois!
study-ending-challenge = Seu desafio: você pode capturar o último quan. Agora ou depois? Conte e encontre a única jogada que vence.
study-ending-challenge-done = Capturando logo o quan, você perderia por 8. Você levou antes os meus 7, e o quan continua ao seu alcance.

study-bait = Uma pequena isca
study-bait-look = A casa que eu capturo fica vazia, e casa vazia é brecha. Então deixe que eu abra a brecha de que você precisa!
study-bait-offer = Minha casa marcada pode capturar a sua casa marcada. Não fuja: ponha mais um dân na isca.
study-bait-offer-done = Não resisti e levei 4. Mas abri uma brecha e, no caminho, deixei um dân na sua fileira.
study-bait-collect = A brecha marcada é onde estava a isca. Use-a para capturar o quan.
study-bait-collect-done = Você deu um pouco e levou 13, numa só cadeia. Você vence por 41 a 28.
study-bait-challenge = Seu desafio: dá para levar 4 dân, mas a única jogada que vence não captura nada. Prepare uma isca para mim.
study-bait-challenge-done = Levei 2 e abri a sua brecha. Agora o dân que deixei na sua fileira pode capturar em cadeia até o quan.

study-waiting = A jogada de espera
study-waiting-look = Seus 5 dân miram o quan, mas os meus 2 tapam a brecha. Eles são tudo o que tenho, e nunca posso passar a vez.
study-waiting-wait = Então espere! Faça esta jogada pequena. Ela não captura nada, não me dá nada e não mexe nos seus 5 dân.
study-waiting-wait-done = Eu queria ficar ali, mas tive de jogar. Para um lado ou para o outro, eu tinha de abrir a brecha.
study-waiting-take = A brecha marcada está aberta. Capture o quan.
study-waiting-take-done = Você vence por 38 a 31. Quando todas as minhas jogadas forem ruins, é só me deixar jogar.
study-waiting-challenge = Seu desafio: uma jogada calma vence. Mire o quan e deixe o resto comigo.
study-waiting-challenge-done = Você deixou os meus 2 dân, e tive de movê-los e abrir a brecha. Agora a sua casa mais cheia pode capturar o quan.

study-opening = A melhor primeira jogada
study-opening-best = Meu último segredo: já se sabe qual é a melhor primeira jogada. Semeie uma das casas marcadas para o lado do quan mais perto dela.
study-opening-best-done = Você levou 6. Se daqui em diante ninguém errar, você vence por exatamente 12.
study-opening-others = Se ninguém errar, essas casas semeadas para o outro lado vencem só por 2. A casa do meio vence só por 1.
study-opening-greedy = Semear uma casa da ponta pela sua fileira só empata, se ninguém errar. Para o outro lado, ela captura um quan. Tente isso e veja o que eu faço.
study-opening-greedy-done = Você levou 11, mas a minha casa do meio capturou o outro quan. A partida já acabou, e você perde por 24.
study-opening-challenge = Seu desafio: desta vez eu comecei, e corri para pegar o quan da outra ponta. Ache o melhor jeito de me dar uma lição!
study-opening-challenge-done = A casa do meio, semeada para o lado do último quan. Você vence por 46 a 22 e já sabe todos os meus segredos!
