language-name = Português
title = Ô Ăn Quan

back = Voltar
done = Pronto
ok = OK
home = Início
menu = Menu
new-game = Nova partida
how-to-play = Como jogar
settings = Ajustes
rules = Regras
ladder = Trilha
lessons = Lições
past-games = Histórico
close = Fechar
quoted = “{ $words }”

home-tagline = O jogo vietnamita de semear pedras
home-continue = Continuar
home-learn = Primeira vez? Lição 1
home-climb = Jogar agora

menu-resume = Voltar à partida
menu-restart = Recomeçar
menu-terms = { $opponent } · { $rules }

settings-language = Idioma
settings-speed = Velocidade
settings-board = Tabuleiro
settings-place = Lugar
settings-time = Hora do dia
settings-sound = Som
settings-volume = Volume
settings-quality = Qualidade da imagem
settings-counts = Ver quantos dân há na casa
settings-preview = Ver antes onde a jogada acaba
settings-reduced-motion = Sem pedras voando nem giros
settings-text-size = Tamanho do texto
settings-high-contrast = Tabuleiro com cores mais fortes
settings-left-handed = Tela em pé: eu fico à esquerda
settings-face-north = Virar o texto para o outro lado
settings-previous = { $setting }: anterior
settings-next = { $setting }: seguinte
value-speed-slow = Lenta
value-speed-normal = Normal
value-speed-fast = Rápida
value-speed-instant = Imediata
value-board-wood = Madeira
value-board-sand = Areia
value-board-brick = Tijolo
value-place-opponent = A casa de cada adversário
places-more = Vença na trilha para chegar a mais lugares.
value-time-morning = Manhã
value-time-afternoon = Tarde
value-time-evening = Anoitecer
value-on = Sim
value-off = Não
value-percent = { $percent }%
value-quality-auto = Automática
value-quality-low = Baixa
value-quality-medium = Média
value-quality-high = Alta

animals = Bichinhos tò he
animals-about = Os tò he são bonequinhos de massa de arroz colorida. Eles são vendidos nas festas das aldeias.

new-game-opponent = Adversário
new-game-fair = O computador nunca trapaceia: ele só vê o que você vê.
new-game-first = Quem começa
new-game-start = Jogar

opponent-easy = Fácil
opponent-medium = Médio
opponent-hard = Difícil
opponent-master = Mestre
opponent-human = 2 jogadores

preset-standard = Padrão
preset-folk = Popular
preset-quan-non = Quan non
preset-english = Dos livros em inglês
preset-bac-bo = Bắc Bộ 1940
preset-own = Do seu jeito

about-standard = As regras próprias deste jogo. A partida é curta: acaba assim que os dois quan, as pedras grandes, são capturados.
about-folk = O jogo mais longo, da infância de muita gente. Vai até ficarem vazias as duas casas do quan, as casas grandes das pontas.
about-quan-non = O jogo popular, com mais uma regra. Uma pedra grande com menos de 5 pedrinhas na sua casa é “quan non”: jovem demais para ser capturada.
about-english = O jogo como aparece em livros e sites em inglês. No fim, cada um leva também as pedras da casa grande à sua direita.
about-bac-bo = O jogo como foi anotado em Bắc Bộ, o norte do Vietnã, em 1940–41. As casas grandes começam com montes de pedrinhas, e cada um semeia para a sua direita.
about-own = Sua própria mistura de regras: como se joga na sua aldeia.

language-note = Uma IA escreveu as traduções, por isso elas podem ter erros. Correções são bem-vindas.

notice-title = Atenção
notice-not-saved = A partida não foi salva: { $cause }. Você pode continuar, mas talvez ela se perca ao sair.
notice-set-aside = Não foi possível ler { $file }: { $cause }. O arquivo foi guardado como { $copy }.
notice-left-alone = Não foi possível usar { $file }: { $cause }. O arquivo fica como está, e nada será salvo nele.
notice-no-record = Aí não há nenhuma partida. Copie ou escolha uma lista de jogadas, como “3R 1R 2L”, ou um tabuleiro escrito como texto.
notice-bad-record = Não foi possível ler isso como uma partida: { $cause }.
notice-not-read = Não foi possível ler: { $cause }.
notice-no-clipboard = Não foi possível copiar e colar.
notice-no-chooser = O jogo não consegue mostrar os seus arquivos neste aparelho. Arraste o arquivo para esta janela, ou copie e cole o texto dele.

copy-link = Copiar um link
progress-export = Exportar o progresso
progress-import = Importar um progresso
notice-imported = Esse progresso foi somado ao seu.
notice-progress-file = Seu progresso e suas partidas estão nesta pasta, que você pode copiar: { $cause }
notice-restored = O jogo está usando uma cópia extra que salvou antes.
notice-bad-link = Falta uma parte desse link, ou ele leva a um enigma que esta versão do jogo não tem.
notice-no-webgl = Este navegador não consegue desenhar o jogo, que precisa de WebGL2. Atualize o navegador, ative a “aceleração por hardware” nas configurações dele ou tente outro.
