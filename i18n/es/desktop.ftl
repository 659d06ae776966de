full-screen = Pantalla completa
update-driver = Actualiza tu controlador gráfico o juega en el navegador.
notice-not-thought = El ordenador no pudo terminar de pensar. No se ha perdido nada. Continúa desde el inicio y lo intentará de nuevo.

terminal-right = R
terminal-left = L
terminal-hint = Para una pista, escribe hint; cuenta como ayuda. Tras undo, redo repite la jugada.
terminal-no-puzzles = Es un paquete de problemas, y en la terminal no hay problemas. Ábrelo en la ventana, sin --text.
