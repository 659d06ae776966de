switch-quan-form-stone-lift = Cada casa do quan começa com uma pedra grande. Se o seu último dân cair logo antes de uma casa do quan com dân, pegue um deles e continue semeando.
switch-quan-form-pile = Cada casa do quan começa com um monte de dân. Se o seu último dân cair logo antes de um monte, a sua vez acaba.
switch-first-move = A primeira jogada
switch-first-move-free = Um quan pode ser capturado já na primeira jogada.
switch-first-move-no-quan = Na primeira jogada da partida, as duas casas do quan ficam a salvo.
stop-first-move = Não se captura quan na primeira jogada.

rules-change = Mudar…
rules-name = Salvar com um nome
rules-name-title = Nome das regras
rules-forget = Remover da lista
rules-full = Há lugar para doze conjuntos de regras. Remova um primeiro.

forecast-casual = Em partidas casuais
forecast-thinking = Testando estas regras…
forecast-length =
    { $moves ->
        [0] Uma partida dura cerca de { $moves } jogadas.
        [one] Uma partida dura cerca de { $moves } jogada.
       *[other] Uma partida dura cerca de { $moves } jogadas.
    }
forecast-starter = Quem começa vence mais vezes.
forecast-second = Quem joga em segundo lugar vence mais vezes.
forecast-even = Os dois lados vencem quase por igual.
forecast-about = O computador descobriu isso jogando partidas rápidas contra si mesmo.
forecast-drags = Cuidado: com estas regras, as partidas costumam demorar demais.
forecast-remedy = Esta mudança ajudaria:
forecast-take = Fazer essa mudança

questions = Já joguei antes
questions-about = Responda a algumas perguntas e jogue com as regras que você conhece.
questions-title = Como você joga?
questions-number = Pergunta { $number }
questions-unsure = Não lembro
questions-previous = Anterior
questions-found = Você joga o jogo popular de sempre, com estas diferenças:
questions-take = Jogar com estas regras

ask-form = O que há em cada uma das duas casas grandes no início?
answer-stone = Uma pedra grande
answer-heap = Um monte de pedrinhas
ask-before-quan = Sua última pedra cai aqui, logo antes de uma casa grande com pedras. O que acontece?
answer-turn-ends = A minha vez acaba
answer-lift-one = Pego uma pedrinha dela e continuo semeando
ask-direction = Você pega as pedras de uma das suas casas. Para que lado pode ir com elas?
answer-either-way = Para qualquer lado
answer-only-right = Só para a minha direita
answer-only-left = Só para a minha esquerda
ask-chain = Sua última pedra cai aqui. Depois vêm uma casa vazia, três pedras, outra casa vazia e duas pedras. O que você leva?
answer-both-pits = As três e as duas
answer-first-pit = Só as três
ask-young-quan = Sua última pedra cai aqui. Depois da casa vazia está a pedra grande, com só duas pedrinhas. Você pode levá-las?
ask-young-heap = Sua última pedra cai aqui. Depois da casa vazia há uma casa grande onde só restam três pedras. Você pode levá-las?
answer-take-it = Sim, sempre
answer-not-at-first = Sim, mas não se leva casa grande na primeira jogada
answer-too-young = Não, antes essa casa precisa ter cinco pedrinhas
ask-ending = As duas pedras grandes foram capturadas, mas ainda há pedrinhas numa casa grande. A partida acabou?
answer-over = Sim, agora contamos
answer-play-on = Não, jogamos até esvaziar as duas casas grandes
ask-left-over = A partida acabou. Quem fica com as pedras que sobram numa casa grande?
answer-nobody = Ninguém
answer-owner = Quem tem essa casa à sua direita
ask-refill = Sua fileira está vazia. Você precisa de cinco pedras para repor, mas só ganhou três. O que acontece?
answer-borrow = Peço o resto emprestado
answer-count = A partida acaba, e contamos
answer-lose = Perco a partida
ask-worth = Quantas pedrinhas vale uma pedra grande?
ask-heap-size = Com quantas pedrinhas começa cada casa grande?
answer-ten = Dez
answer-five = Cinco
