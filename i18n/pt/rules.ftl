rules-choose = Escolher as regras
rules-shown = Regras: { $rules }
rules-of-this-game = Regras desta partida
rules-kept = A partida que você está jogando mantém as regras dela ({ $rules }). “Jogar de novo” também as mantém. O que você escolher aqui vale para uma nova partida.
rules-solved-starter =
    { $margin ->
        [one] Com estas regras, se ninguém errar, quem começa vence por { $margin } ponto.
       *[other] Com estas regras, se ninguém errar, quem começa vence por { $margin } pontos.
    }
rules-solved-second =
    { $margin ->
        [one] Com estas regras, se ninguém errar, quem joga em segundo lugar vence por { $margin } ponto.
       *[other] Com estas regras, se ninguém errar, quem joga em segundo lugar vence por { $margin } pontos.
    }
rules-solved = Um computador provou isso, mas é muito difícil conseguir!
rules-unsolved = O computador não provou quem vence com estas regras.
rules-switches = Regra por regra
rules-reset = Voltar às regras padrão
rules-replay = Repetir os exemplos
rules-heap-changes-ending = Sem pedra grande para capturar, a partida acaba quando as duas casas do quan ficam vazias.
rules-heap-has-no-quan = Você escolheu montes, então não há pedras grandes para capturar. Para a partida acabar assim, escolha antes uma pedra grande em “Pedra ou monte”.

origin-standard = Semear e capturar seguem a tradição. Nem todos concordam sobre quando a casa do quan fica a salvo, quando a partida acaba e como contar, então escolhemos um jeito para cada coisa.
origin-folk = A maioria dos livros, sites e aplicativos do Vietnã explica o jogo assim. Ele não vem de uma só região.
origin-quan-non = Muitas famílias jogam assim. Não sabemos onde isso começou.
origin-english = Nem todos dizem o mesmo, então misturamos as regras deles. Não conhecemos aldeia que jogue exatamente assim.
origin-bac-bo = Encontramos estas regras no Digital Ludeme Project, uma coleção de jogos antigos. Dos nossos cinco jeitos de jogar, só este vem de uma região conhecida.

switch-dan = Dân por casa
switch-dan-3 = Cada casa pequena começa com três dân, as pedrinhas.
switch-dan-4 = Cada casa pequena começa com quatro dân, as pedrinhas.
switch-dan-5 = Cada casa pequena começa com cinco dân, as pedrinhas.
switch-dan-6 = Cada casa pequena começa com seis dân, as pedrinhas.
switch-quan = Valor do quan
switch-quan-10 = Um quan, a pedra grande, vale dez dân.
switch-quan-5 = Um quan, a pedra grande, vale cinco dân.
switch-quan-form = Pedra ou monte
switch-quan-form-stone = Cada casa do quan começa com uma pedra grande. Se o seu último dân cair logo antes de uma casa do quan que não está vazia, a sua vez acaba.
switch-quan-form-heap = Cada casa do quan começa com um monte de dân. Se o seu último dân cair logo antes de um monte, pegue um dân do monte e continue semeando.
switch-direction = Sentido
switch-direction-free = Você pode semear para os dois lados.
switch-direction-ccw = Cada um semeia para a sua direita.
switch-direction-cw = Cada um semeia para a sua esquerda.
switch-gap = A casa vazia
switch-gap-any = Se a casa depois do seu último dân estiver vazia, você captura a seguinte. A casa vazia pode ser uma casa do quan.
switch-gap-small = Você só captura se a casa vazia for pequena. Com uma casa do quan vazia, a sua vez acaba.
switch-chains = Capturas em cadeia
switch-chains-on = Se depois de uma captura vierem uma casa vazia e uma cheia, você captura de novo.
switch-chains-off = Você só pode capturar uma casa por jogada.
switch-young-quan = Casa do quan a salvo
switch-young-quan-bare = Depois de perder a pedra grande, a casa do quan não pode ser capturada enquanto tiver menos de cinco dân.
switch-young-quan-off = A casa do quan pode ser capturada mesmo com muito poucos dân.
switch-young-quan-with-quan = Uma pedra grande não pode ser capturada enquanto a casa dela tiver menos de cinco dân.
switch-young-quan-always = Nenhuma casa do quan pode ser capturada enquanto tiver menos de cinco dân.
switch-refill = Repor a fileira vazia
switch-refill-borrow = Você enche a sua fileira vazia com cinco dân que já ganhou. Se não tiver o bastante, o adversário empresta o resto.
switch-refill-end = Você enche a sua fileira vazia com cinco dân que já ganhou. Se não tiver o bastante, a partida acaba e vocês contam os pontos.
switch-refill-lose = Você enche a sua fileira vazia com cinco dân que já ganhou. Se não tiver o bastante, você perde, e o adversário fica com todos os pontos.
switch-ending = O fim
switch-ending-quan-taken = A partida acaba quando os dois quan são capturados.
switch-ending-pits-empty = A partida vai até as duas casas do quan ficarem vazias.
switch-rows = Sobra nas fileiras
switch-rows-owner = No fim, cada um leva os dân que sobraram na sua fileira.
switch-rows-split = No fim, os dân que sobraram nas duas fileiras são divididos por igual.
switch-quan-pits = Casas do quan no fim
switch-quan-pits-uncounted = No fim, ninguém leva as pedras que sobraram nas casas do quan.
switch-quan-pits-owner = No fim, cada um leva as pedras da casa do quan à direita da sua fileira.

village = Na aldeia
village-yard = Para jogar ô ăn quan, bastam um pedaço de chão, um caco de telha para riscar e um bolso cheio de pedrinhas ou sementes. Gerações de crianças vietnamitas aprenderam a contar jogando à sombra, ao meio-dia.
village-names = O tabuleiro é como uma aldeia pequenina. As pedrinhas são os dân, o povo. As grandes são os quan, os ministros do rei. Ô quer dizer casa e ăn, capturar, então o nome é “casas para capturar o quan”. As crianças aprendem umas com as outras, por isso as regras mudam de um quintal para outro.
village-chant = As crianças cantam esta cantiga enquanto jogam:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Esta cantiga antiga fala das bancas da feira. As moças vendem folhas de bétele e nozes de areca para mascar, as velhinhas vendem bolos e frutas, e o incenso e as flores são presentes para o Buda.
