copy-by-hand = No se pudo copiar. Aquí lo tienes, para que lo copies tú:
error-browser-blocks = este navegador no deja que el juego guarde nada
error-browser-full = el espacio que este navegador da al juego está lleno
crash-message = Algo salió mal y el juego se detuvo. Lo que estaba guardado sigue ahí.
crash-reload = Volver a abrir el juego
