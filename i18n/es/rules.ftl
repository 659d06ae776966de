rules-choose = Elegir las reglas
rules-shown = Reglas: { $rules }
rules-of-this-game = Reglas de esta partida
rules-kept = La partida en curso conserva sus reglas ({ $rules }). Lo que elijas aquí es para la próxima.
rules-solved = Con estas reglas, quien empieza siempre puede forzar la victoria, por 12 puntos. Lo demostramos con un programa; ante el tablero no es nada fácil.
rules-switches = Las reglas, una a una
rules-reset = Volver a las reglas estándar
rules-replay = Repetir los ejemplos
rules-heap-changes-ending = Sin piedra grande que capturar, la partida terminará cuando las dos casillas de quan estén vacías.
rules-heap-has-no-quan = Con montones no hay piedra grande que capturar, y la partida no puede terminar así. Elige antes las piedras grandes.

origin-standard = Las jugadas son las tradicionales. La casilla de quan protegida, el final y el recuento los elegimos entre las distintas formas de jugar.
origin-folk = Así aparece el juego en la mayoría de las descripciones y programas vietnamitas. No es de una región concreta.
origin-quan-non = Muchas familias juegan así. No conocemos ninguna fuente que lo vincule a un lugar.
origin-english = Los libros y sitios web difieren entre sí, y no sabemos de ninguna aldea que juegue exactamente así.
origin-bac-bo = La fuente es el Digital Ludeme Project, testimonio 2281. Es la única de las cinco variantes vinculada a una región.

switch-dan = Dân por casilla
switch-dan-3 = Cada casilla empieza con tres dân.
switch-dan-4 = Cada casilla empieza con cuatro dân.
switch-dan-5 = Cada casilla empieza con cinco dân.
switch-dan-6 = Cada casilla empieza con seis dân.
switch-quan = Valor del quan
switch-quan-10 = Un quan vale diez dân.
switch-quan-5 = Un quan vale cinco dân.
switch-quan-form = Piedra o montón
switch-quan-form-stone = El quan es una piedra grande, y la siembra se detiene ante él.
switch-quan-form-heap = El quan es un montón de dân, y cede uno para seguir sembrando.
switch-direction = Sentido
switch-direction-free = Se puede sembrar en los dos sentidos.
switch-direction-ccw = Cada cual siembra hacia su derecha.
switch-direction-cw = Cada cual siembra hacia su izquierda.
switch-gap = La casilla vacía
switch-gap-any = Se puede capturar tras cualquier casilla vacía, incluso una de quan.
switch-gap-small = Solo se puede capturar tras una casilla pequeña vacía.
switch-chains = Cadenas
switch-chains-on = Una captura puede llevar a otra.
switch-chains-off = Como máximo, una captura por turno.
switch-young-quan = Quan non
switch-young-quan-bare = Una casilla de quan con menos de cinco dân está protegida si ya perdió su quan.
switch-young-quan-off = Una casilla de quan nunca está protegida.
switch-young-quan-with-quan = Un quan está protegido mientras lo acompañen menos de cinco dân.
switch-young-quan-always = Una casilla de quan con menos de cinco dân siempre está protegida.
switch-refill = Pocos para rellenar
switch-refill-borrow = Quien no tiene dân suficientes para rellenar pide prestado el resto.
switch-refill-end = Si un bando no tiene dân suficientes para rellenar, se hace el recuento.
switch-refill-lose = Quien no tiene dân suficientes para rellenar lo pierde todo.
switch-ending = El final
switch-ending-quan-taken = La partida termina cuando se capturan los dos quan.
switch-ending-pits-empty = Se juega hasta vaciar las dos casillas de quan.
switch-rows = Resto en las filas
switch-rows-owner = Al final, cada bando se queda con su fila.
switch-rows-split = Al final, las dos filas se reparten por igual.
switch-quan-pits = Resto en medias lunas
switch-quan-pits-uncounted = Lo que queda en las casillas de quan no cuenta para nadie.
switch-quan-pits-owner = Cada bando se lleva lo que queda en la casilla de quan de su derecha.

village = En la aldea
village-yard = Para el ô ăn quan basta lo que cualquier niño encuentra: un rincón del patio, un trozo de teja para dibujar y un bolsillo lleno de piedritas o semillas. Generaciones de niños vietnamitas han aprendido a contar con él, a la sombra, al mediodía.
village-names = El tablero es una aldea en miniatura. Las piedras pequeñas son los dân, el pueblo; las grandes son los quan, los mandarines. El nombre significa «las casillas donde se come a los mandarines». Se transmitió jugando, y por eso las reglas cambian de un patio a otro.
village-chant = Hay una cantinela para recitar mientras siembras:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Una rima tradicional del mercado: los puestos de betel y areca son de las muchachas; los de pasteles y fruta, de las ancianas; el incienso y las flores, para Buda.
