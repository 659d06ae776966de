howto-board = El tablero
howto-board-stone = La fila más cercana es la tuya; la otra es de tu rival. Cada casilla pequeña tiene { $dan } dân, las piedras pequeñas. En cada extremo hay una casilla de quan con un quan, una piedra grande.
howto-board-heap = La fila más cercana es la tuya; la otra es de tu rival. Cada casilla pequeña tiene { $dan } dân, las piedras pequeñas. En cada extremo hay una casilla de quan con un montón de { $worth }.

howto-sow = Siembra
howto-sow-either = Levanta todos los dân de una casilla de tu fila. Deja uno en cada casilla que sigue, hacia la izquierda o la derecha, dando la vuelta al tablero.
howto-sow-right = Levanta todos los dân de una casilla de tu fila. Deja uno en cada casilla que sigue, hacia tu derecha, dando la vuelta al tablero.
howto-sow-left = Levanta todos los dân de una casilla de tu fila. Deja uno en cada casilla que sigue, hacia tu izquierda, dando la vuelta al tablero.

howto-relay = Sigue sembrando
howto-relay-words = Tras tu último dân, mira la casilla siguiente. Si es una casilla pequeña con dân, de cualquier fila, levántalos y sigue en el mismo sentido.

howto-stop = Detente
howto-stop-stone = Tu turno termina si las dos casillas siguientes están vacías, o si la siguiente es una casilla de quan con algo dentro.
howto-stop-heap = Tu turno termina si las dos casillas siguientes están vacías. Una casilla de quan con dân no te detiene: levanta solo uno y siémbralo.
howto-stop-stone-lift = Tu turno termina si las dos casillas siguientes están vacías, o si en la siguiente solo hay un quan. De una casilla de quan con dân, levanta solo uno y siémbralo.

howto-capture = Captura
howto-capture-chain = Si la casilla que sigue a tu último dân está vacía, capturas todas las piedras de la siguiente. Vuelves a capturar mientras sigan una casilla vacía y una llena. Luego termina tu turno.
howto-capture-once = Si la casilla que sigue a tu último dân está vacía, capturas todas las piedras de la siguiente. Luego termina tu turno.

howto-refill = Rellena
howto-refill-words = Si te toca y tu fila está vacía, toma cinco de los dân que capturaste y pon uno en cada casilla tuya.

howto-end = Gana
howto-end-taken = La partida termina cuando se capturan los dos quan. Cada dân capturado vale 1 punto, y cada quan, { $worth }.
howto-end-empty = La partida termina cuando las dos casillas de quan están vacías. Cada dân capturado vale 1 punto, y cada quan, { $worth }.
howto-end-heap = La partida termina cuando las dos casillas de quan están vacías. Cada dân capturado vale 1 punto.
howto-rows-owner = Suma los dân que queden en tu fila. Gana quien tenga más puntos.
howto-rows-split = Los dân que queden en las filas se reparten por igual. Gana quien tenga más puntos.

howto-details = Más reglas
detail-young-bare = Una casilla de quan que ya perdió su quan no se puede capturar mientras tenga menos de 5 dân.
detail-young-with-quan = Un quan no se puede capturar mientras su casilla tenga menos de 5 dân.
detail-young-always = Una casilla de quan no se puede capturar mientras tenga menos de 5 piedras pequeñas.
detail-gap-small = Para capturar, la casilla vacía debe ser pequeña. Si es una casilla de quan, termina tu turno.
detail-short-borrow = Si no has capturado dân suficientes para rellenar tu fila, tu rival te presta los que faltan. Se los devuelves al final.
detail-short-end = Si no has capturado dân suficientes para rellenar tu fila, la partida termina y se cuentan los puntos.
detail-short-lose = Si no has capturado dân suficientes para rellenar tu fila, pierdes y tu rival se lo lleva todo.
detail-quan-pits-owner = Al terminar la partida, cada cual se lleva también las piedras de la casilla de quan que está a la derecha de su fila.
detail-repetition = Si el mismo tablero aparece por tercera vez con los mismos puntos, la partida termina y se cuentan los puntos.
detail-debt-ceiling = La partida también termina si hay que rellenar una fila y entre los dos no hay dân suficientes, o si quien pide prestado fuera a deber más de 50.
detail-drop-limit = Ningún turno dura para siempre: después de sembrar 500 dân, ya no puedes levantar más.
