error-no-game = no contiene ninguna partida
error-cut-short = falta el final
notice-not-copied = No se pudo copiar esta partida: { $cause }.
notice-not-a-pack = Eso no es una colección de problemas. El nombre de una colección termina en «.oaqz».

backup-about = Ese archivo guarda el progreso, los ajustes y las partidas de todos. Al importarlo solo se añaden cosas, así que aquí no se pierde nada.
backup-browser = Un navegador puede olvidar tus partidas, sobre todo tras una semana sin entrar. Por si acaso, exporta tu progreso a un archivo en Ajustes y añade el juego a tu pantalla de inicio.
backup-added = Partidas añadidas: { $count }.
backup-no-room = Partidas que no se pudieron guardar en este dispositivo: { $count }. Siguen en el archivo, así que consérvalo.
backup-nothing-new = Ese archivo no trae progreso nuevo ni partidas nuevas, así que no se añadió nada.
backup-not-one = Eso no es un archivo de progreso. Elige el que guardó este juego, como «oanquan-backup.json».
backup-too-large = Es demasiado para un solo archivo de progreso. El límite es 32 MiB y 50 000 partidas.
backup-not-saved = No se pudo guardar el archivo: { $cause }.

help-costs = Eso cuenta como ayuda, así que ganar esta partida solo te dará una estrella.
help-anyway = Sí, ayúdame

hint-costs-star = te cuesta esta estrella
hint-costs-level = baja tu nivel
hint-costs-try = cuenta como fallo

lesson-previous = Paso anterior
rules-earlier = Tus reglas anteriores
past-delete = Borrar: { $name }
past-bring-back = Recuperar: { $name }
past-deleted = Partidas borradas
past-deleted-about = Una partida borrada se queda aquí al menos 30 días, y puedes recuperarla.
