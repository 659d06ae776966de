ring-how-many = ¿Cuántos juegan?
ring-seat = Asiento { $number }
ring-seats-about = Los turnos van en el sentido de las agujas del reloj.
ring-guest = Un invitado
ring-strongest = Con más de dos jugadores, el Maestro y la tortuga no son más fuertes que el saola.
ring-no-forfeit = Con más de dos jugadores, nadie lo pierde todo por falta de dân. La partida termina y se cuentan los puntos.
ring-said-for-two = Lo que esta página dice de quién gana y de cuánto dura una partida vale para dos jugadores.
ring-player = Jugador { $number }
ring-comma = { ", " }

ring-pit = { $name }, casilla { $number }
ring-quan-pit = { $name }, casilla de quan
ring-hint-way = Siembra la casilla marcada hacia donde apunta la flecha dorada.
ring-borrowed = { $name }: { $dan } dân prestados (de: { $lender }).
ring-refilled = { $name }: cinco dân van a la fila vacía.
ring-scores = Puntos: { $scores }.

ring-quan-taken = Se han capturado todos los quan.
ring-pits-empty = Todas las casillas de quan están vacías.
ring-shared-win = ¡Victoria compartida!
ring-first = Primer puesto
ring-second = Segundo puesto
ring-third = Tercer puesto
ring-fourth = Cuarto puesto
ring-ranked = { $place }: { $name }, { $points }

ring-howto-pictures = Los dibujos muestran el tablero para dos. Con más jugadores se siembra y se captura igual.
ring-howto-board-stone = Cada jugador tiene un lado del tablero. Cada casilla pequeña tiene { $dan } dân, las piedras pequeñas. En cada esquina hay una casilla de quan con un quan, una piedra grande.
ring-howto-board-heap = Cada jugador tiene un lado del tablero. Cada casilla pequeña tiene { $dan } dân, las piedras pequeñas. En cada esquina hay una casilla de quan con un montón de { $worth }.
ring-howto-end-taken = La partida termina cuando se capturan todos los quan. Cada dân capturado vale 1 punto, y cada quan, { $worth }.
ring-howto-end-empty = La partida termina cuando todas las casillas de quan están vacías. Cada dân capturado vale 1 punto, y cada quan, { $worth }.
ring-howto-end-heap = La partida termina cuando todas las casillas de quan están vacías. Cada dân capturado vale 1 punto.
ring-detail-borrow = Si no has capturado dân suficientes para rellenar tu fila, quien más tenga te presta los que faltan. Se los devuelves al final.
ring-detail-ceiling = La partida también termina si hay que rellenar una fila y entre todos no hay dân suficientes, o si quien pide prestado fuera a deber más de 50.

ring-terminal-help = Para tres o cuatro jugadores, nombra a dos o tres rivales, como en «new cat,dog,human».
ring-terminal-board = La siembra hacia la derecha sigue de cada línea a la siguiente, y de la última a la primera.

ring-opponents = nombra un rival por cada uno de los demás asientos: dos para tres jugadores, o tres para cuatro
ring-not-for-two = es una partida para tres o cuatro, y hace falta una para dos
ring-needs-two = { $word } necesita exactamente dos jugadores
ring-bad-position = una posición para tres o cuatro consta de tablero, asiento que juega, una cesta por asiento y las deudas, como { $example }
ring-bad-seat = el asiento que juega debe ser el número de uno de los asientos, no «{ $word }»
ring-bad-debts = las deudas deben ser un número entero por asiento, de 50 como máximo, y sumar 0
