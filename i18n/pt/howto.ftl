howto-board = O tabuleiro
howto-board-stone = A fileira mais perto é a sua; a outra é do adversário. Cada casa pequena tem { $dan } dân, as pedrinhas. Em cada ponta fica uma casa do quan, com um quan, a pedra grande.
howto-board-heap = A fileira mais perto é a sua; a outra é do adversário. Cada casa pequena tem { $dan } dân, as pedrinhas. Em cada ponta fica uma casa do quan, com um monte de { $worth }.

howto-sow = Semeie
howto-sow-either = Pegue todos os dân de uma casa da sua fileira. Deixe um em cada casa seguinte, para a esquerda ou para a direita, dando a volta ao tabuleiro.
howto-sow-right = Pegue todos os dân de uma casa da sua fileira. Deixe um em cada casa seguinte, para a sua direita, dando a volta ao tabuleiro.
howto-sow-left = Pegue todos os dân de uma casa da sua fileira. Deixe um em cada casa seguinte, para a sua esquerda, dando a volta ao tabuleiro.

howto-relay = Continue semeando
howto-relay-words = Depois do seu último dân, olhe a próxima casa. Se for uma casa pequena com dân, de qualquer fileira, pegue-os e continue no mesmo sentido.

howto-stop = Pare
howto-stop-stone = A sua vez acaba se as duas casas seguintes estiverem vazias, ou se a próxima for uma casa do quan com algo dentro.
howto-stop-heap = A sua vez acaba se as duas casas seguintes estiverem vazias. Uma casa do quan com dân não faz você parar: pegue só um deles e semeie.
howto-stop-stone-lift = A sua vez acaba se as duas casas seguintes estiverem vazias, ou se a próxima tiver só um quan. De uma casa do quan com dân, pegue só um e semeie.

howto-capture = Capture pedras
howto-capture-chain = Se a casa depois do seu último dân estiver vazia, você captura todas as pedras da seguinte. Capture de novo enquanto vierem uma casa vazia e uma cheia. Depois, a sua vez acaba.
howto-capture-once = Se a casa depois do seu último dân estiver vazia, você captura todas as pedras da seguinte. Depois, a sua vez acaba.

howto-refill = Reponha
howto-refill-words = Se a sua fileira estiver vazia na sua vez, pegue cinco dos dân que você capturou e ponha um em cada casa sua.

howto-end = Vença
howto-end-taken = A partida acaba quando os dois quan são capturados. Cada dân capturado vale 1 ponto, e cada quan, { $worth }.
howto-end-empty = A partida acaba quando as duas casas do quan ficam vazias. Cada dân capturado vale 1 ponto, e cada quan, { $worth }.
howto-end-heap = A partida acaba quando as duas casas do quan ficam vazias. Cada dân capturado vale 1 ponto.
howto-rows-owner = Some os dân que sobraram na sua fileira. Vence quem tiver mais pontos.
howto-rows-split = Os dân que sobraram nas fileiras são divididos por igual. Vence quem tiver mais pontos.

howto-details = Mais regras
detail-young-bare = Depois de perder o quan, a casa do quan não pode ser capturada enquanto tiver menos de 5 dân.
detail-young-with-quan = Um quan não pode ser capturado enquanto a casa dele tiver menos de 5 dân.
detail-young-always = Uma casa do quan não pode ser capturada enquanto tiver menos de 5 pedrinhas.
detail-gap-small = Para capturar, a casa vazia tem de ser pequena. Se for uma casa do quan, a sua vez acaba.
detail-short-borrow = Se você não capturou dân suficientes para repor a fileira, o adversário empresta o resto. Você devolve no fim.
detail-short-end = Se você não capturou dân suficientes para repor a fileira, a partida acaba e os pontos são contados.
detail-short-lose = Se você não capturou dân suficientes para repor a fileira, você perde, e o adversário fica com tudo.
detail-quan-pits-owner = No fim da partida, cada um leva também as pedras da casa do quan à direita da sua fileira.
detail-repetition = Se o mesmo tabuleiro aparecer pela terceira vez com o mesmo placar, a partida acaba e os pontos são contados.
detail-debt-ceiling = A partida também acaba se for preciso repor uma fileira e os dois juntos não tiverem dân suficientes, ou se quem pede emprestado fosse ficar devendo mais de 50.
detail-drop-limit = Nenhuma jogada dura para sempre: depois de semear 500 dân, você não pode pegar mais nenhum.
