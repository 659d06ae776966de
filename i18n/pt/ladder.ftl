ladder-title = Trilha · { $stars }/{ $all }
ladder-habit = Jeito de jogar
ladder-locked = Para chegar aqui, vença primeiro: { $name }
star-win = Vença
star-unaided = Vença sem dicas, sem desfazer e sem treinador
star-second = Vença sem ajuda quando o animal começa
star-margin = Vença por { $margin } pontos ou mais, sem ajuda

animal-chick = Pintinha
animal-chick-home = Um quintal no delta do rio Vermelho
animal-chick-story =
    Saiu do ovo na semana passada, atrás do palheiro.
    Para ela, tudo o que é pequeno e redondo é arroz.
animal-chick-habit = Ela captura qualquer coisinha e nunca faz contas. Deixe um dân para ela enquanto você leva um monte grande.
animal-chick-hello = Piu! Isso é de comer?
animal-chick-cheer = Piu, piu! É meu!
animal-chick-sulk = Piu? Para onde foram?
animal-chick-muse = Bica, bica, bica…
animal-chick-beaten = Piu! De novo, de novo!

animal-duck = Pato
animal-duck-home = O delta do Mekong
animal-duck-story =
    Segue os barcos de frutas de canal em canal.
    Nunca voltou para casa pelo caminho mais curto.
animal-duck-habit = Ele adora uma jogada longa, acabe onde acabar. Capture os dân que ele espalha pelo caminho.
animal-duck-hello = Quá! Vamos dar voltas e mais voltas!
animal-duck-cheer = Olha aonde o rio me trouxe!
animal-duck-sulk = Quá! Nadei tanto que passei direto.
animal-duck-muse = Só mais uma voltinha…
animal-duck-beaten = Paguei o pato, mas valeu o passeio.

animal-pig = Porquinha
animal-pig-home = Đông Hồ, a aldeia dos desenhos
animal-pig-story =
    Posa para os desenhos de Ano-Novo, com espirais nas costas.
    Os artistas pagam com mais comida.
animal-pig-habit = Ela sempre pega o maior monte. Deixe um como isca e prepare-se para capturar mais em troca.
animal-pig-hello = Oinc. Já é hora do almoço?
animal-pig-cheer = Hum! E a sobremesa?
animal-pig-sulk = Oinc! Era o meu jantar!
animal-pig-muse = Qual é o monte maior?
animal-pig-beaten = Fui com muita sede ao pote.

animal-toad = Sapo
animal-toad-home = Uma lagoa em Ninh Bình
animal-toad-story =
    Num conto antigo, ele range os dentes e o céu manda chuva.
    Mas quase sempre prefere nem se levantar.
animal-toad-habit = Ele move o mínimo de dân que pode. Assim você tem tempo de preparar uma grande captura.
animal-toad-hello = Não tenho pressa nenhuma.
animal-toad-cheer = Pulou direto na minha boca.
animal-toad-sulk = Hum. Detesto engolir sapo.
animal-toad-muse = Vou ficar aqui sentadinho.
animal-toad-beaten = Hum. Parece que vai chover.

animal-cat = Gata
animal-cat-home = Hội An, a cidade das lanternas
animal-cat-story =
    Passeia nos velhos telhados quando as lanternas se acendem.
    Peixe pequeno não lhe interessa.
animal-cat-habit = Ela caça os quan e deixa os dân passarem. Capture os dân enquanto ela vigia as pedras grandes.
animal-cat-hello = Que belas pedras grandes.
animal-cat-cheer = Rrrom. Peguei!
animal-cat-sulk = Eu deixei de propósito.
animal-cat-muse = Vem cá, quan, quan, quan…
animal-cat-beaten = Eu nem estava me esforçando.

animal-dog = Cão de crista
animal-dog-home = A ilha de Phú Quốc
animal-dog-story =
    Este cão tem uma crista de pelos nas costas.
    Ele guarda os barcos, e nunca sumiu um peixe sequer.
animal-dog-habit = O que ele guarda melhor é a própria fileira. Procure capturas na sua fileira e nas casas do quan.
animal-dog-hello = Au, au! Este lado é meu.
animal-dog-cheer = Fui buscar e trouxe!
animal-dog-sulk = Grr. Como você entrou?
animal-dog-muse = Por mim ninguém passa.
animal-dog-beaten = Você venceu. Amigos?

animal-buffalo = Búfalo
animal-buffalo-home = Os terraços de arroz de Sa Pa
animal-buffalo-story =
    Já arou todos os terraços da montanha.
    Felicidade, para ele, é celeiro cheio.
animal-buffalo-habit = Ele vai juntando um monte grande. Para capturá-lo, faça o seu último dân cair logo antes de uma casa vazia ao lado do monte.
animal-buffalo-hello = De grão em grão se enche o celeiro.
animal-buffalo-cheer = Boa colheita.
animal-buffalo-sulk = Ai. Era o arroz de um ano.
animal-buffalo-muse = Mais um pouquinho no monte.
animal-buffalo-beaten = Sempre há a próxima colheita.

animal-crane = Grou-sarus
animal-crane-home = Os pântanos de Tràm Chim
animal-crane-story =
    Volta a cada estação seca para dançar entre os juncos.
    Nunca dá um passo só se puder dar três.
animal-crane-habit = Gosta de capturar várias casas numa só jogada. Para impedir, deixe dân nas casas vazias que ficam entre as cheias.
animal-crane-hello = Vamos dançar?
animal-crane-cheer = Um passo, outro e mais outro!
animal-crane-sulk = Ai! Você pisou no meu pé.
animal-crane-muse = Cheia, vazia, cheia, vazia…
animal-crane-beaten = Você dança muito bem.

animal-douc = Macaco douc
animal-douc-home = A floresta de Sơn Trà
animal-douc-story =
    Este macaco tem pernas vermelhas e cara de inocente.
    Os melhores figos nunca estão onde ele aponta.
animal-douc-habit = Ele prepara armadilhas. Se deixar uma captura fácil, veja primeiro o que ele poderia levar depois.
animal-douc-hello = Sirva-se. Sem cerimônia.
animal-douc-cheer = Hi, hi! Caiu direitinho.
animal-douc-sulk = Isso não estava nos planos.
animal-douc-muse = Ora, fui eu que deixei isso aí?
animal-douc-beaten = Você descobriu meu truque!

animal-elephant = Elefanta
animal-elephant-home = Buôn Đôn, no Planalto Central
animal-elephant-story =
    Sabe de cor todos os caminhos até o rio.
    Depois que ela bebe, não sobra muita coisa.
animal-elephant-habit = Ela tenta esvaziar a sua fileira, para você ter de enchê-la com dân que já ganhou. Guarde alguns dân na sua fileira e mova-os devagar.
animal-elephant-hello = Nunca esqueço uma jogada.
animal-elephant-cheer = De um gole só.
animal-elephant-sulk = Vou me lembrar disso.
animal-elephant-muse = Sua fileira parece estar com sede.
animal-elephant-beaten = Vou me lembrar desta partida.

animal-saola = Saola
animal-saola-home = As montanhas de Trường Sơn
animal-saola-story =
    Quase ninguém a viu até hoje.
    Cruza a floresta enevoada sem dobrar uma folha.
animal-saola-habit = Erra muito pouco, mas não vê tudo. Fique um pouco à frente logo no começo e faça a partida durar.
animal-saola-hello = Você me achou. Poucos conseguem.
animal-saola-cheer = Assim, de mansinho.
animal-saola-sulk = Você também anda sem ruído.
animal-saola-muse = Escute a névoa.
animal-saola-beaten = Não conte a ninguém onde moro.

animal-turtle = Tartaruga
animal-turtle-home = O lago Hoàn Kiếm, em Hanói
animal-turtle-story =
    Certa vez, tomou de volta a espada mágica de um rei.
    Há seiscentos anos que pensa neste jogo.
animal-turtle-habit = Ninguém joga melhor: quando ela vê um jeito de vencer, nunca falha. Jogue primeiro. Se perder, toque em “Revisão” para ver por quê.
animal-turtle-hello = Sente-se, criança. Sem pressa.
animal-turtle-cheer = Esses voltam para mim, obrigada.
animal-turtle-sulk = Ah. Bem visto.
animal-turtle-muse = Já vi isso antes.
animal-turtle-beaten = O lago é seu, Mestre.
