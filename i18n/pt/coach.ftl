again = Rever
again-turn = Ver de novo a última jogada
remark-why-dan = Casa vazia: { $name } levou { $dan } dân.
remark-why-quan = Casa vazia: { $name } levou um quan!

coach-call = Treinador
coach-dismiss = Sem treinador
coach-costs = O treinador vai olhar as suas jogadas e avisar você. Isso conta como ajuda, então vencer esta partida vale só uma estrela.
coach-call-confirm = Chamar o treinador

place-own = a casa { $number }
place-across = a casa { $number } do outro lado
place-right = a casa do quan à direita
place-left = a casa do quan à esquerda
place-top = a casa do quan de cima
place-bottom = a casa do quan de baixo
place-right-quan = o quan da direita
place-left-quan = o quan da esquerda
place-top-quan = o quan de cima
place-bottom-quan = o quan de baixo
when-now = logo em seguida
when-later =
    { $count ->
        [0] { $count } jogadas depois
        [one] { $count } jogada depois
       *[other] { $count } jogadas depois
    }

harm-empties = Esta jogada deixa vazia { $pit }, e isso permite uma captura.
harm-feeds = Esta jogada leva mais dân para { $pit }, onde eles correm perigo.
harm-quan = { $name } pode capturar { $quan } { $when }.
harm-capture = { $name } pode capturar { $pit } { $when } e ganhar { $dan } dân.
harm-finish = { $name } pode terminar a partida { $when }, esvaziando { $pit }.
harm-starve = { $name } pode obrigar o adversário a repor a fileira { $when }, quando { $pit } ficar vazia. Isso custa cinco dân capturados.
harm-gather = No fim, { $name } pode somar { $dan } dân da própria fileira. Ali, a mais cheia é { $pit }.
harm-too-soon = Esta jogada esvazia { $pit }, e assim a partida acaba cedo demais.
harm-deep = O prejuízo só aparece muitas jogadas depois.
harm-points =
    { $points ->
        [0] Essa jogada rende { $points } pontos.
        [one] Essa jogada rende { $points } ponto.
       *[other] Essa jogada rende { $points } pontos ao todo.
    }
harm-count = E a partida acaba: { $south } ({ $own }), { $north } ({ $other }).

miss-quan = Uma jogada melhor permite capturar { $quan } { $when }.
miss-capture = Uma jogada melhor permite capturar { $pit } { $when } e ganhar { $dan } dân.
miss-finish = Uma jogada melhor permite terminar a partida { $when }, esvaziando { $pit }.
miss-starve = Uma jogada melhor pode obrigar o adversário a repor a fileira { $when }, quando { $pit } ficar vazia.
miss-gather = Uma jogada melhor permite guardar { $dan } dân na própria fileira, para somar no fim. Ali, a mais cheia é { $pit }.

why-quan =
    { $later ->
        [0] Essa jogada captura um quan.
       *[other] Isso prepara a captura de um quan.
    }
why-capture =
    { $later ->
        [0] Essa jogada captura { $dan } dân.
       *[other] Isso prepara a captura de { $dan } dân.
    }
why-finish =
    { $later ->
        [0] Isso termina a partida numa boa hora.
       *[other] Isso prepara o fim da partida.
    }
why-starve =
    { $later ->
        [0] Isso obriga o adversário a repor a fileira.
       *[other] Assim o adversário terá de repor depois.
    }
why-gather = Isso guarda dân na fileira, para somar no fim.
why-guards-quan = Isso deixa um quan a salvo do adversário.
why-guards-dan = Isso deixa { $dan } dân a salvo do adversário.
why-guards-end = Assim o adversário não termina a partida.
why-guards-row = Isso evita gastar dân para repor a fileira.
why-guards-count = Assim a outra fileira soma menos dân no fim.
why-least = Assim o adversário captura o mínimo possível.
why-forced = É a única jogada possível.
why-deep = A vantagem só aparece muitas jogadas depois.
why-reply = Essa resposta é uma ótima jogada.
hint-up = Semeie a casa marcada para cima.
hint-down = Semeie a casa marcada para baixo.

story-turned = A jogada { $number } decidiu a partida
story-costliest = A jogada { $number } custou mais pontos
story-find = A jogada { $number } foi genial
story-well-played = A jogada { $number } foi muito boa
story-counted = Boa captura na jogada { $number }
story-counted-why =
    { $points ->
        [0] Ela capturou { $points } pontos.
        [one] Ela capturou { $points } ponto.
       *[other] Ela capturou { $points } pontos.
    }
story-stopped = Era cedo para desistir
story-stopped-why = Ainda dava para salvar a partida.
story-from-the-start = { $name } tinha a partida ganha desde a primeira jogada e não a deixou escapar.
story-clean = Nenhum erro grave foi encontrado.
story-kept = Você pode procurar as jogadas melhores mais tarde, em “Enigmas”.
story-show = Ver

review-graded = Jogada { $number }: { $grade }
grade-find = genial!
grade-best = a melhor
grade-good = boa
grade-inaccuracy = um descuido
grade-mistake = um erro
grade-blunder = erro grave
review-marks = “!” marca uma jogada genial; “?!”, um descuido; “?”, um erro; e “??”, um erro grave.
review-good = Esta jogada é quase tão boa quanto a melhor.
review-lost =
    { $points ->
        [0] No fim, rende { $points } pontos a menos que a melhor jogada.
        [one] No fim, rende { $points } ponto a menos que a melhor jogada.
       *[other] No fim, rende { $points } pontos a menos que a melhor jogada.
    }
review-next-mistake = Próximo erro
review-watch-played = O que acontece
review-watch-better = Jogada melhor
review-better-is = A jogada melhor é { $move }.

practice = Seus erros
practice-about = Quando você revisa uma partida sua, os seus erros ficam guardados aqui como enigmas. Cada vez que você resolve um, ele demora mais para voltar. Resolva três vezes sem errar, e ele desaparece.
practice-none = Revise uma partida, e os erros vêm para cá.
practice-due = Para resolver agora: { $count }
practice-waiting =
    { $count ->
        [0] O próximo volta em { $count } dias.
        [one] O próximo volta em { $count } dia.
       *[other] O próximo volta em { $count } dias.
    }
practice-task = Você errou aqui numa das suas partidas. Há uma jogada melhor que todas as outras. Consegue encontrá-la agora?
practice-solved = É essa a jogada!
practice-again =
    { $count ->
        [0] Este enigma volta em { $count } dias.
        [one] Este enigma volta em { $count } dia.
       *[other] Este enigma volta em { $count } dias.
    }
practice-learnt = Você o resolveu três vezes sem errar, então ele não volta mais.
wrong-not-best = Há outra jogada melhor.

studies = Segredos da tartaruga
studies-about = Quando você terminar as lições, a tartaruga mostra como pensam os bons jogadores.
study-next = Próximo segredo
openings = Primeiras jogadas
openings-about = Veja quais primeiras jogadas são boas e quais são ruins.
openings-legend = Quem joga: { $name }. +12 quer dizer que a jogada vence por 12 pontos, se depois ninguém errar. −12 perde por 12. ≥ é “ou mais”, ≤ é “ou menos” e ≈ é um palpite.
openings-end = Esta lista só tem as três primeiras jogadas de uma partida.
pack-standard-quan2-1 = Com dois quan
pack-standard-quan2-2 = Dois quan: difícil

home-practise = Corrija um erro
home-study = Aprenda um segredo
home-lessons = Lições
home-studies = Segredos
home-stars = Estrelas
home-puzzles = Enigmas
