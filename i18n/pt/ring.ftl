ring-how-many = Quantos jogam?
ring-seat = Assento { $number }
ring-seats-about = A vez passa no sentido horário, de assento em assento.
ring-guest = Um convidado
ring-strongest = Com mais de dois jogadores, o Mestre e a tartaruga não são mais fortes que o saola.
ring-no-forfeit = Com mais de dois jogadores, ninguém perde tudo por falta de dân. A partida acaba e os pontos são contados.
ring-said-for-two = O que esta página diz sobre quem ganha e quanto dura uma partida vale para dois jogadores.
ring-player = Jogador { $number }
ring-comma = { ", " }

ring-pit = { $name }, casa { $number }
ring-quan-pit = { $name }, casa do quan
ring-hint-way = Semeie a casa marcada para onde a seta dourada aponta.
ring-borrowed = { $name }: empréstimo de { $dan } dân (de: { $lender }).
ring-refilled = { $name }: cinco dân enchem a fileira vazia.
ring-scores = Pontos: { $scores }.

ring-quan-taken = Todos os quan foram capturados.
ring-pits-empty = Todas as casas do quan estão vazias.
ring-shared-win = Vitória dividida!
ring-first = Primeiro lugar
ring-second = Segundo lugar
ring-third = Terceiro lugar
ring-fourth = Quarto lugar
ring-ranked = { $place }: { $name }, { $points }

ring-howto-pictures = Os desenhos mostram o tabuleiro para dois. Com mais jogadores, você semeia e captura do mesmo jeito.
ring-howto-board-stone = Cada jogador tem um lado do tabuleiro. Cada casa pequena tem { $dan } dân, as pedrinhas. Em cada canto fica uma casa do quan, com um quan, a pedra grande.
ring-howto-board-heap = Cada jogador tem um lado do tabuleiro. Cada casa pequena tem { $dan } dân, as pedrinhas. Em cada canto fica uma casa do quan, com um monte de { $worth }.
ring-howto-end-taken = A partida acaba quando todos os quan são capturados. Cada dân capturado vale 1 ponto, e cada quan, { $worth }.
ring-howto-end-empty = A partida acaba quando todas as casas do quan ficam vazias. Cada dân capturado vale 1 ponto, e cada quan, { $worth }.
ring-howto-end-heap = A partida acaba quando todas as casas do quan ficam vazias. Cada dân capturado vale 1 ponto.
ring-detail-borrow = Se você não capturou dân suficientes para repor a fileira, quem tem mais empresta o resto. Você devolve no fim.
ring-detail-ceiling = A partida também acaba se for preciso repor uma fileira e todos juntos não tiverem dân suficientes, ou se quem pede emprestado fosse ficar devendo mais de 50.

ring-terminal-help = Para três ou quatro jogadores, indique dois ou três adversários, como em “new cat,dog,human”.
ring-terminal-board = Para a direita, a semeadura segue de cada linha para a próxima, e da última para a primeira.

ring-opponents = indique um adversário para cada um dos outros assentos: dois para três jogadores, ou três para quatro
ring-not-for-two = esta é uma partida para três ou quatro, e é preciso uma para dois
ring-needs-two = { $word } exige exatamente dois jogadores
ring-bad-position = uma posição para três ou quatro tem o tabuleiro, o assento que joga, uma reserva por assento e as dívidas, como { $example }
ring-bad-seat = o assento que joga deve ser o número de um dos assentos, e não “{ $word }”
ring-bad-debts = as dívidas devem ser um número inteiro por assento, de no máximo 50, e somar 0
