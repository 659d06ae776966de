full-screen = Tela cheia
update-driver = Atualize o driver gráfico ou jogue no navegador.
notice-not-thought = O computador não conseguiu terminar de pensar. Nada se perdeu. Continue a partir do início, e ele tentará de novo.

terminal-right = R
terminal-left = L
terminal-hint = Para uma dica, digite hint; conta como ajuda. Depois de undo, redo refaz a jogada.
terminal-no-puzzles = Este é um pacote de enigmas, e o terminal não tem enigmas. Abra-o na janela, sem --text.
