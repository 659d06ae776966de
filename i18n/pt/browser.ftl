copy-by-hand = Não foi possível copiar. Aqui está o texto, para você copiar:
error-browser-blocks = este navegador não deixa o jogo guardar nada
error-browser-full = o espaço que este navegador dá ao jogo está cheio
crash-message = Algo deu errado, e o jogo parou. O que estava salvo continua lá.
crash-reload = Abrir o jogo de novo
