puzzles = Enigmas
puzzles-about = Cada enigma é uma partida que já começou. É a sua vez, e você pode vencer, mas a cada passo só uma jogada serve. Consegue encontrá-la?
puzzles-packs = Pacotes
puzzles-themes = Treinar um tema
puzzles-legend = Resolva um enigma sem erros e sem dicas para ganhar uma estrela.
puzzle-daily = Enigma do dia
puzzle-run = Enigmas do seu nível
puzzle-open = Abrir pacote
puzzle-streak =
    { $count ->
        [0] Resolva para começar uma série.
        [one] Série: { $count } dia
       *[other] Série: { $count } dias
    }
puzzle-your-rating = Seu nível: { $rating }
puzzle-rating-change = Seu nível era { $before } e agora é { $after }.
puzzle-rating = O nível deste enigma é { $rating }. É o palpite do computador sobre a dificuldade dele.
puzzle-cell = Enigma { $number }
puzzle-cell-solved = Enigma { $number }, resolvido
puzzle-cell-clean = Enigma { $number }, resolvido sem ajuda
puzzle-title = { $book } · { $number }

puzzle-goal =
    { $count ->
        [one] É a sua vez. Encontre a única jogada que vence.
       *[other] É a sua vez. Encontre { $count } jogadas para vencer. A cada passo, só uma serve.
    }
puzzle-go-on =
    { $count ->
        [one] Isso! Agora encontre a última jogada.
       *[other] Isso! Ainda faltam { $count } jogadas.
    }
puzzle-score = Você tem { $own } e o adversário tem { $other }. Os dân que sobram nas fileiras são somados no fim.
puzzle-watch = Vamos ver no que dá…
puzzle-wrong-too-soon = Isso termina a partida, mas o adversário tem mais pontos.
puzzle-wrong-drawn = A partida acaba empatada. Há um jeito de vencer.
puzzle-wrong-lost = O adversário joga { $move } e termina a partida. Você perde.
puzzle-wrong-losing = O adversário joga { $move } e agora pode vencer, faça você o que fizer.
puzzle-wrong-no-win = O adversário joga { $move } e agora pode impedir você de vencer.
puzzle-solved = Resolvido! Você venceu.
puzzle-solved-ahead = Resolvido! Agora você pode vencer, faça o adversário o que fizer.
puzzle-play-on = Jogar contra o Mestre
puzzle-next = Próximo enigma

pack-standard-1 = Vença em uma jogada
pack-standard-2 = Pense adiante
pack-standard-3 = Faça um plano
pack-standard-4 = Mais difíceis
pack-standard-5 = Para craques
pack-standard-6 = Os mais difíceis
pack-folk-1 = Com regras populares
pack-own = Seu pacote
packs-yours = Seus pacotes
pack-kept = Este pacote fica na sua lista de enigmas.
pack-remove = Remover este pacote
pack-remove-about = As suas estrelas ficam. Para ter o pacote de volta, abra o arquivo dele de novo.
pack-no-room = Você pode jogar este pacote agora, mas não há lugar para guardá-lo. Remova um dos seus pacotes e abra-o de novo.
pack-not-kept = Você pode jogar este pacote agora, mas não foi possível guardá-lo: { $cause }.
pack-not-removed = Não foi possível remover o pacote: { $cause }.
packs-added = Pacotes adicionados: { $count }.
packs-not-added = Pacotes que não puderam ser adicionados: { $count }. Eles continuam no arquivo, então guarde-o.

theme-take-the-quan = Capture o quan
theme-take-the-quan-about = Você captura um quan a caminho da vitória.
theme-chain = Captura em cadeia
theme-chain-about = Você captura duas casas ou mais numa só jogada.
theme-long-relay = Muitas retomadas
theme-long-relay-about = Numa só jogada, você pega a próxima casa e continua semeando quatro vezes ou mais.
theme-full-lap = Volta completa
theme-full-lap-about = Você semeia doze dân ou mais de uma casa e dá a volta inteira ao tabuleiro.
theme-quiet-move = Jogada calma
theme-quiet-move-about = Você poderia capturar na primeira jogada, mas vence se esperar.
theme-sacrifice = Sacrifício
theme-sacrifice-about = Você deixa o adversário capturar, para ganhar mais depois.
theme-starve-the-row = Esvazie a fileira
theme-starve-the-row-about = Você deixa vazia a fileira do adversário, e ele tem de devolver cinco dân ao tabuleiro.
theme-forced-borrowing = Faça pedir emprestado
theme-forced-borrowing-about = A fileira do adversário está vazia, e ele tem de pedir dân emprestados a você para enchê-la.
theme-protected-pit = Casa protegida
theme-protected-pit-about = A vez acaba numa casa do quan com tão poucos dân que não pode ser capturada.
theme-zugzwang = Sem jogada boa
theme-zugzwang-about = O adversário estaria a salvo se pudesse passar a vez. Mas ele tem de jogar, e todas as jogadas perdem.
theme-win-by-one = Por um triz
theme-win-by-one-about = A partida acaba com você um único ponto à frente.

notice-too-large = Esse arquivo é grande demais para ser uma partida salva ou um pacote de enigmas. O limite é 1 MiB.
notice-newer-pack = Esse pacote de enigmas é de uma versão mais recente. Atualize o jogo para abri-lo.
notice-damaged-pack = Esse pacote de enigmas está danificado. Consiga outra cópia e tente de novo.
