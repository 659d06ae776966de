rules-choose = Elegir las reglas
rules-shown = Reglas: { $rules }
rules-of-this-game = Reglas de esta partida
rules-kept = La partida que estás jugando conserva sus reglas ({ $rules }). «Jugar otra vez» también las conserva. Lo que elijas aquí es para una nueva partida.
rules-solved-starter =
    { $margin ->
        [one] Con estas reglas, si nadie se equivoca, quien empieza gana por { $margin } punto.
       *[other] Con estas reglas, si nadie se equivoca, quien empieza gana por { $margin } puntos.
    }
rules-solved-second =
    { $margin ->
        [one] Con estas reglas, si nadie se equivoca, quien juega en segundo lugar gana por { $margin } punto.
       *[other] Con estas reglas, si nadie se equivoca, quien juega en segundo lugar gana por { $margin } puntos.
    }
rules-solved = Lo demostró una máquina, ¡pero es muy difícil lograrlo!
rules-unsolved = La máquina no ha demostrado quién gana con estas reglas.
rules-switches = Las reglas, una a una
rules-reset = Volver a las reglas estándar
rules-replay = Repetir los ejemplos
rules-heap-changes-ending = Sin piedra grande que capturar, la partida terminará cuando las dos casillas de quan estén vacías.
rules-heap-has-no-quan = Elegiste montones, así que no hay piedras grandes que capturar. Para terminar así la partida, elige antes una piedra grande en «Piedra o montón».

origin-standard = Se siembra y se captura según la tradición. No todos coinciden en cuándo está protegida una casilla de quan, cuándo termina la partida ni cómo contar, así que elegimos una forma para cada cosa.
origin-folk = Casi todos los libros, sitios web y aplicaciones de Vietnam explican así el juego. No viene de una sola región.
origin-quan-non = Muchas familias juegan así. No sabemos dónde empezó.
origin-english = No todos dicen lo mismo, así que mezclamos sus reglas. No sabemos de ninguna aldea que juegue exactamente así.
origin-bac-bo = Encontramos estas reglas en el Digital Ludeme Project, una colección de juegos antiguos. De nuestras cinco formas de jugar, solo esta viene de una región conocida.

switch-dan = Dân por casilla
switch-dan-3 = Cada casilla pequeña empieza con tres dân, las piedras pequeñas.
switch-dan-4 = Cada casilla pequeña empieza con cuatro dân, las piedras pequeñas.
switch-dan-5 = Cada casilla pequeña empieza con cinco dân, las piedras pequeñas.
switch-dan-6 = Cada casilla pequeña empieza con seis dân, las piedras pequeñas.
switch-quan = Valor del quan
switch-quan-10 = Un quan, la piedra grande, vale diez dân.
switch-quan-5 = Un quan, la piedra grande, vale cinco dân.
switch-quan-form = Piedra o montón
switch-quan-form-stone = Cada casilla de quan empieza con una piedra grande. Si tu último dân cae justo antes de una casilla de quan que no está vacía, termina tu turno.
switch-quan-form-heap = Cada casilla de quan empieza con un montón de dân. Si tu último dân cae justo antes de un montón, toma un dân del montón y sigue sembrando.
switch-direction = Sentido
switch-direction-free = Se puede sembrar en los dos sentidos.
switch-direction-ccw = Cada cual siembra hacia su derecha.
switch-direction-cw = Cada cual siembra hacia su izquierda.
switch-gap = La casilla vacía
switch-gap-any = Si la casilla que sigue a tu último dân está vacía, capturas la siguiente. La vacía puede ser una casilla de quan.
switch-gap-small = Solo capturas si la casilla vacía es pequeña. Una casilla de quan vacía termina tu turno.
switch-chains = Cadenas
switch-chains-on = Si tras una captura vienen una casilla vacía y una llena, vuelves a capturar.
switch-chains-off = Solo puedes capturar una casilla por turno.
switch-young-quan = Casillas protegidas
switch-young-quan-bare = Una casilla de quan que ya perdió su piedra grande no se puede capturar mientras tenga menos de cinco dân.
switch-young-quan-off = Una casilla de quan se puede capturar aunque tenga muy pocos dân.
switch-young-quan-with-quan = Una piedra grande no se puede capturar mientras su casilla tenga menos de cinco dân.
switch-young-quan-always = Ninguna casilla de quan se puede capturar mientras tenga menos de cinco dân.
switch-refill = Rellenar una fila vacía
switch-refill-borrow = Rellenas tu fila vacía con cinco dân que ya ganaste. Si no te alcanzan, tu rival te presta los que faltan.
switch-refill-end = Rellenas tu fila vacía con cinco dân que ya ganaste. Si no te alcanzan, la partida termina y se cuentan los puntos.
switch-refill-lose = Rellenas tu fila vacía con cinco dân que ya ganaste. Si no te alcanzan, pierdes y tu rival se lleva todos los puntos.
switch-ending = El final
switch-ending-quan-taken = La partida termina cuando se capturan los dos quan.
switch-ending-pits-empty = Se juega hasta vaciar las dos casillas de quan.
switch-rows = Resto en las filas
switch-rows-owner = Al final, cada cual se lleva los dân que quedan en su fila.
switch-rows-split = Al final, los dân que quedan en las dos filas se reparten por igual.
switch-quan-pits = Casillas de quan al final
switch-quan-pits-uncounted = Al final, nadie se lleva las piedras que quedan en las casillas de quan.
switch-quan-pits-owner = Al final, cada cual se lleva las piedras de la casilla de quan que está a la derecha de su fila.

village = En la aldea
village-yard = Para jugar al ô ăn quan solo necesitas un poco de suelo, un trozo de teja para dibujar y un bolsillo lleno de piedritas o semillas. Generaciones de niños vietnamitas han aprendido a contar jugándolo a la sombra, al mediodía.
village-names = El tablero es como una aldea diminuta. Las piedras pequeñas son los dân, la gente. Las grandes son los quan, los ministros del rey. Ô significa casilla y ăn, capturar: el nombre quiere decir «casillas para capturar el quan». Los niños lo aprenden unos de otros, y por eso las reglas cambian de un patio a otro.
village-chant = Los niños cantan esta rima mientras juegan:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Esta vieja rima habla de los puestos del mercado. Las muchachas venden hojas de betel y nueces de areca para masticar, las ancianas venden pasteles y fruta, y el incienso y las flores son regalos para Buda.
