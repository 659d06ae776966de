switch-quan-form-stone-lift = Cada casilla de quan empieza con una piedra grande. Si tu último dân cae justo antes de una casilla de quan con dân, toma uno y sigue sembrando.
switch-quan-form-pile = Cada casilla de quan empieza con un montón de dân. Si tu último dân cae justo antes de un montón, termina tu turno.
switch-first-move = La primera jugada
switch-first-move-free = Se puede capturar un quan incluso en la primera jugada.
switch-first-move-no-quan = En la primera jugada de la partida, las dos casillas de quan están protegidas.
stop-first-move = No se captura quan en la primera jugada.

rules-change = Cambiar…
rules-name = Guardar con un nombre
rules-name-title = Nombra tus reglas
rules-forget = Quitar de la lista
rules-full = Hay sitio para doce variantes de las reglas. Quita antes una.

forecast-casual = En partidas informales
forecast-thinking = Probando estas reglas…
forecast-length =
    { $moves ->
        [one] Una partida dura cerca de { $moves } jugada.
       *[other] Una partida dura unas { $moves } jugadas.
    }
forecast-starter = Quien empieza gana más veces.
forecast-second = Quien juega en segundo lugar gana más veces.
forecast-even = Los dos bandos ganan casi las mismas veces.
forecast-about = La máquina lo averiguó jugando partidas rápidas contra sí misma.
forecast-drags = Cuidado: con estas reglas, las partidas suelen alargarse muchísimo.
forecast-remedy = Este cambio ayudaría:
forecast-take = Hacer ese cambio

questions = Ya he jugado antes
questions-about = Responde unas preguntas y juega con las reglas que conoces.
questions-title = ¿Cómo juegas tú?
questions-number = Pregunta { $number }
questions-unsure = No me acuerdo
questions-previous = Anterior
questions-found = Juegas al juego popular de siempre, con estas diferencias:
questions-take = Jugar con estas reglas

ask-form = ¿Qué hay en cada una de las dos casillas grandes al empezar?
answer-stone = Una piedra grande
answer-heap = Un montón de piedras pequeñas
ask-before-quan = Tu última piedra cae aquí, justo antes de una casilla grande con piedras. ¿Qué pasa?
answer-turn-ends = Termina mi turno
answer-lift-one = Saco una piedra pequeña y sigo sembrando
ask-direction = Levantas las piedras de una de tus casillas. ¿Hacia dónde puedes ir con ellas?
answer-either-way = Hacia cualquier lado
answer-only-right = Solo hacia mi derecha
answer-only-left = Solo hacia mi izquierda
ask-chain = Tu última piedra cae aquí. Siguen una casilla vacía, tres piedras, otra casilla vacía y dos piedras. ¿Qué te llevas?
answer-both-pits = Las tres y las dos
answer-first-pit = Solo las tres
ask-young-quan = Tu última piedra cae aquí. Tras la casilla vacía está la piedra grande, con solo dos pequeñas. ¿Puedes llevártelas?
ask-young-heap = Tu última piedra cae aquí. Tras la casilla vacía hay una casilla grande donde solo quedan tres piedras. ¿Puedes llevártelas?
answer-take-it = Sí, siempre
answer-not-at-first = Sí, pero ninguna casilla grande en la primera jugada
answer-too-young = No, esa casilla necesita antes cinco piedras pequeñas
ask-ending = Ya se capturaron las dos piedras grandes, pero en una casilla grande aún hay pequeñas. ¿Terminó la partida?
answer-over = Sí, ahora contamos
answer-play-on = No, jugamos hasta vaciar las dos casillas grandes
ask-left-over = La partida terminó. ¿Quién se lleva las piedras que quedan en una casilla grande?
answer-nobody = Nadie
answer-owner = Quien tiene esa casilla a su derecha
ask-refill = Tu fila está vacía. Necesitas cinco piedras para rellenarla, pero solo has ganado tres. ¿Qué pasa?
answer-borrow = Pido prestado el resto
answer-count = La partida termina y contamos
answer-lose = Pierdo la partida
ask-worth = ¿Cuántas piedras pequeñas vale una grande?
ask-heap-size = ¿Con cuántas piedras pequeñas empieza cada casilla grande?
answer-ten = Diez
answer-five = Cinco
