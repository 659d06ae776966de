review = Revisão
analysis = Análise
play-from-here = Jogar daqui
review-move = Jogada { $number } · { $name }: { $move }
review-latest = Esta é a posição mais recente.
review-legend = 3R é a terceira casa a contar da esquerda de quem joga, semeada para a direita dessa pessoa. L quer dizer semeada para a esquerda.
review-previous = Jogada anterior
review-next = Próxima jogada
review-progress = O treinador está vendo as jogadas: { $done } de { $all }
review-thinking = Pensando…
review-try-again = Tentar de novo daqui
review-return = Voltar às jogadas da partida
review-to-move = Joga: { $name }. Teste qualquer jogada no tabuleiro.
review-explore = Toque na seta “Próxima jogada” para fazer a melhor jogada.
review-copy = Copiar registro
review-copied = Copiado

verdict-proved = Provado
verdict-estimate = Estimativa
outlook-draw = Se ninguém errar, a partida empata.
outlook-level = A partida parece equilibrada.
outlook-exact = Se ninguém errar, { $name } vence por { $margin }.
outlook-at-least = Se ninguém errar, { $name } vence por { $margin } ou mais.
outlook-about = Se ninguém errar, { $name } talvez vença por cerca de { $margin }.

slip-win-to-loss = Esta jogada transformou a vitória em derrota.
slip-win-to-draw = Esta jogada transformou a vitória em empate.
slip-draw-to-loss = Esta jogada transformou o empate em derrota.

past-tally = Suas partidas
past-won = Vitórias
past-drawn = Empates
past-lost = Derrotas
past-win = { $opponent }: vitória, { $own }–{ $other }
past-draw = { $opponent }: empate, { $own }–{ $other }
past-loss = { $opponent }: derrota, { $own }–{ $other }
past-score = { $opponent }: { $own }–{ $other }
past-unfinished = { $opponent }: inacabada
past-detail =
    { $count ->
        [0] { $rules } · { $count } jogadas
        [one] { $rules } · { $count } jogada
       *[other] { $rules } · { $count } jogadas
    }
past-detail-dated =
    { $count ->
        [0] { $date } · { $rules } · { $count } jogadas
        [one] { $date } · { $rules } · { $count } jogada
       *[other] { $date } · { $rules } · { $count } jogadas
    }
past-none = Todas as suas partidas ficam guardadas aqui. Você também pode arrastar uma partida salva para esta janela.
past-unreadable =
    { $count ->
        [one] Não foi possível ler { $count } partida salva; ela fica como está.
       *[other] Não foi possível ler { $count } partidas salvas; elas ficam como estão.
    }
past-newer = Recentes
past-older = Antigas
past-open = Abrir arquivo
past-paste = Colar

editor = Montar posição
editor-help = Toque numa casa para escolhê-la, e de novo para pôr um dân. Os dân que não estão no tabuleiro contam como capturados.
editor-all-on-board = Todos os dân estão no tabuleiro. Tire primeiro alguns de outra casa.
editor-over = Com estas regras, uma partida com este tabuleiro já teria acabado.
editor-fewer = { $what }: menos um
editor-more = { $what }: mais um
editor-pile = { $name }: dân capturados
editor-debt = { $name }: dívida
editor-to-move = De quem é a vez?
editor-in-its-pit = Na casa dele
editor-taken-by = Quem levou: { $name }
editor-clear = Esvaziar casas
editor-reset = Tabuleiro inicial
editor-analyse = Analisar
