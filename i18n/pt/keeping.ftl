error-no-game = não há nenhuma partida aí
error-cut-short = falta o fim
notice-not-copied = Não foi possível copiar esta partida: { $cause }.
notice-not-a-pack = Isso não é um pacote de enigmas. O nome de um pacote termina em “.oaqz”.

backup-about = Esse arquivo guarda o progresso, os ajustes e as partidas de todos. Importá-lo só acrescenta, então nada daqui se perde.
backup-browser = Um navegador pode esquecer as suas partidas, principalmente depois de uma semana sem jogar. Por segurança, exporte o progresso para um arquivo em Ajustes e adicione o jogo à sua tela inicial.
backup-added = Partidas adicionadas: { $count }.
backup-no-room = Partidas que não puderam ser salvas neste aparelho: { $count }. Elas continuam no arquivo, então guarde-o.
backup-nothing-new = Esse arquivo não traz progresso novo nem partidas novas, então nada foi adicionado.
backup-not-one = Isso não é um arquivo de progresso. Escolha o que este jogo salvou, como “oanquan-backup.json”.
backup-too-large = É demais para um só arquivo de progresso. O limite é 32 MiB e 50.000 partidas.
backup-not-saved = Não foi possível salvar o arquivo: { $cause }.

help-costs = Isso conta como ajuda, então vencer esta partida vale só uma estrela.
help-anyway = Sim, quero ajuda

hint-costs-star = custa esta estrela
hint-costs-level = baixa o seu nível
hint-costs-try = conta como erro

lesson-previous = Passo anterior
rules-earlier = Suas regras anteriores
past-delete = Apagar: { $name }
past-bring-back = Trazer de volta: { $name }
past-deleted = Partidas apagadas
past-deleted-about = Uma partida apagada fica aqui por pelo menos 30 dias, e você pode trazê-la de volta.
