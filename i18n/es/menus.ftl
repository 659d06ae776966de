language-name = Español
title = Ô Ăn Quan

back = Volver
done = Listo
ok = Aceptar
home = Inicio
menu = Menú
new-game = Nueva partida
how-to-play = Cómo se juega
settings = Ajustes
rules = Reglas
ladder = Sendero
lessons = Lecciones
past-games = Historial
close = Cerrar
quoted = «{ $words }»

home-tagline = El juego vietnamita de sembrar piedras
home-continue = Continuar
home-learn = ¿Empiezas? Lección 1
home-climb = Jugar ya

menu-resume = Volver a la partida
menu-restart = Empezar de nuevo
menu-terms = { $opponent } · { $rules }

settings-language = Idioma
settings-speed = Velocidad
settings-board = Tablero
settings-place = Lugar
settings-time = Hora del día
settings-sound = Sonido
settings-volume = Volumen
settings-quality = Calidad de imagen
settings-counts = Ver cuántos dân hay por casilla
settings-preview = Ver antes dónde acaba la jugada
settings-reduced-motion = Sin piedras que vuelan ni giros
settings-text-size = Tamaño del texto
settings-high-contrast = Tablero con colores más fuertes
settings-left-handed = Vertical: mi fila a la izquierda
settings-face-north = Girar el texto hacia mi rival
settings-previous = { $setting }: anterior
settings-next = { $setting }: siguiente
value-speed-slow = Lenta
value-speed-normal = Normal
value-speed-fast = Rápida
value-speed-instant = Inmediata
value-board-wood = Madera
value-board-sand = Arena
value-board-brick = Ladrillo
value-place-opponent = La casa de cada rival
places-more = Gana en el sendero para llegar a más lugares.
value-time-morning = Mañana
value-time-afternoon = Tarde
value-time-evening = Anochecer
value-on = Sí
value-off = No
value-percent = { $percent } %
value-quality-auto = Automática
value-quality-low = Baja
value-quality-medium = Media
value-quality-high = Alta

animals = Figuritas tò he
animals-about = Los tò he son figuritas de masa de arroz de colores. Se venden en las fiestas de las aldeas.

new-game-opponent = Rival
new-game-fair = La máquina nunca hace trampa: solo ve lo que ves tú.
new-game-first = Quién empieza
new-game-start = Jugar

opponent-easy = Fácil
opponent-medium = Medio
opponent-hard = Difícil
opponent-master = Maestro
opponent-human = 2 jugadores

preset-standard = Estándar
preset-folk = Popular
preset-quan-non = Quan non
preset-english = Libros en inglés
preset-bac-bo = Bắc Bộ 1940
preset-own = A tu manera

about-standard = Las reglas propias de este juego. La partida es corta: termina en cuanto se capturan los dos quan, las piedras grandes.
about-folk = El juego más largo, con el que muchos crecieron. Dura hasta que se vacían las dos casillas de quan, las grandes de los extremos.
about-quan-non = El juego popular, con una regla más. Una piedra grande con menos de 5 pequeñas en su casilla es «quan non»: demasiado joven para capturarla.
about-english = El juego como lo cuentan los libros y sitios web en inglés. Al final, cada cual se lleva también las piedras de la casilla grande de su derecha.
about-bac-bo = El juego como se anotó en Bắc Bộ, el norte de Vietnam, en 1940–41. Las casillas grandes empiezan con montones de piedras pequeñas, y cada cual siembra hacia su derecha.
about-own = Tu propia mezcla de reglas: como se juega en tu pueblo.

language-note = Una IA escribió las traducciones, así que pueden tener errores. Se agradecen las correcciones.

notice-title = Aviso
notice-not-saved = No se pudo guardar tu partida: { $cause }. Puedes seguir jugando, pero quizá no esté la próxima vez.
notice-set-aside = No se pudo leer { $file }: { $cause }. Se ha conservado como { $copy }.
notice-left-alone = No se pudo usar { $file }: { $cause }. Se deja como está y no se guardará nada en él.
notice-no-record = Ahí no hay ninguna partida. Copia o elige una lista de jugadas, como «3R 1R 2L», o un tablero escrito como texto.
notice-bad-record = Eso no se pudo leer como una partida: { $cause }.
notice-not-read = No se pudo leer: { $cause }.
notice-no-clipboard = No se pudo copiar ni pegar.
notice-no-chooser = El juego no puede mostrar tus archivos en este dispositivo. Arrastra el archivo a esta ventana, o copia su texto y pégalo.

copy-link = Copiar un enlace
progress-export = Exportar el progreso
progress-import = Importar un progreso
notice-imported = Ese progreso se ha sumado al tuyo.
notice-progress-file = Tu progreso y tus partidas están en esta carpeta, que puedes copiar: { $cause }
notice-restored = El juego está usando una copia de repuesto que guardó antes.
notice-bad-link = A ese enlace le falta una parte, o lleva a un problema que esta versión del juego no tiene.
notice-no-webgl = Este navegador no puede dibujar el juego, que necesita WebGL2. Actualiza el navegador, activa la «aceleración por hardware» en sus ajustes o prueba con otro.
