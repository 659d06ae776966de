player-you = Você
player-computer = Computador
player-one = Jogador 1
player-two = Jogador 2
plate-owes = deve { $dan }
plate-due = crédito: { $dan }

undo = Desfazer
redo = Refazer
hint = Dica
moves = Jogadas
skip = Pular
view-top = De cima
view-reset = Padrão
pit-name = Casa { $number }
pit-across = Casa { $number } do outro lado
pit-right-quan = Casa do quan à direita
pit-left-quan = Casa do quan à esquerda
move-right = { $pit }R
move-left = { $pit }L
sow-right = Semear para a direita
sow-left = Semear para a esquerda

prompt-you = Sua vez: escolha uma casa da sua fileira.
prompt-named = { $name }: escolha uma casa.
prompt-direction = Agora escolha para que lado semear.
prompt-thinking = O computador está pensando…
prompt-pondering = { $name } está pensando…
refused-not-your-pit = Escolha uma das cinco casas do seu lado.
refused-empty = Essa casa está vazia. Escolha outra.
refused-direction = Estas regras só permitem o outro sentido.

remark-sowing = Semeando, um dân em cada casa…
remark-relay = A próxima casa tem dân: pegue e continue.
remark-gap = Casa vazia: capture a seguinte!
remark-captured-dan = { $name } capturou { $dan } dân!
remark-captured-quan =
    { $dan ->
        [0] { $name } capturou { $quan } quan!
       *[other] { $name } capturou { $quan } quan e { $dan } dân!
    }
remark-borrowed = Empréstimo de { $dan } dân para a fileira vazia.
remark-refilled = Cinco dân capturados enchem a fileira vazia.
remark-undone = A jogada foi desfeita.
remark-ended = A partida acabou. Vamos contar os pontos!
remark-gathering = Hora de recolher as pedras.
remark-repaid = A dívida de { $dan } dân foi paga.
remark-surrendered = Quem perde entrega tudo o que capturou.

stop-quan-pit = A próxima é a casa do quan: a vez acaba.
stop-two-empty = Duas casas vazias seguidas: a vez acaba.
stop-protected = Casa do quan a salvo: tem menos de 5 dân.
stop-quan-pit-as-gap = Não se captura após uma casa do quan vazia.
stop-no-gap = Não vem casa vazia a seguir: a vez acaba.
stop-one-capture = Nestas regras, só uma captura por vez.
stop-drop-limit = Depois de 500 dân semeados, a vez acaba.
stop-other = A vez acaba.

verdict-won = Você venceu!
verdict-lost = O computador venceu
verdict-named = { $name } venceu!
verdict-draw = Empate
ending-quan-taken = Os dois quan foram capturados.
ending-pits-empty = As duas casas do quan estão vazias.
ending-no-refill = Faltaram dân para repor uma fileira.
ending-forfeit = Sem dân para repor, esse lado fica com 0.
ending-repetition = O mesmo tabuleiro apareceu três vezes.
result-again = Jogar de novo
result-next = A seguir: { $name }

count-dan = Dân capturados
count-quan = Quan
count-row = Sobra nas fileiras
count-quan-pit = Casa do quan própria
count-debt = Dívida
count-forfeit = Entregues
count-total = Total
count-uncounted =
    { $dan ->
        [one] { $dan } dân ficou no tabuleiro e não é de ninguém.
       *[other] { $dan } dân ficaram no tabuleiro e não são de ninguém.
    }

hint-thinking = Deixe-me ver…
idea-finish = Você pode terminar a partida agora, e vencer.
idea-quan = Dá para capturar um quan. Consegue ver como?
idea-resist = Aqui a maior captura não é a melhor jogada. Veja o que ela deixa para trás.
idea-chain = Você pode capturar duas casas ou mais numa só jogada.
idea-capture = Procure uma semeadura que termine antes de uma casa vazia.
idea-starve = A fileira do adversário está vazia. Que continue assim!
idea-guard = Cuidado: aqui, algumas jogadas deixam um quan em perigo.
idea-quiet = Não capture ainda. Procure uma jogada que prepare o que vem depois.
hint-pit = Tente a casa marcada.
hint-right = Semeie a casa marcada para a sua direita.
hint-left = Semeie a casa marcada para a sua esquerda.
