rules-choose = Escolher as regras
rules-shown = Regras: { $rules }
rules-of-this-game = Regras desta partida
rules-kept = A partida em curso mantém as suas regras ({ $rules }). O que você escolher aqui vale para a próxima.
rules-solved = Com estas regras, quem começa sempre pode forçar a vitória, por 12 pontos. Provamos isso por computador; no tabuleiro, não é nada fácil.
rules-switches = Regra por regra
rules-reset = Voltar às regras padrão
rules-replay = Repetir os exemplos
rules-heap-changes-ending = Sem pedra grande para capturar, a partida acaba quando as duas casas do quan ficam vazias.
rules-heap-has-no-quan = Com montes não há pedra grande para capturar, então a partida não pode acabar assim. Escolha antes as pedras grandes.

origin-standard = As jogadas são tradicionais. A casa do quan protegida, o final e a contagem são escolha nossa entre os vários modos de jogar.
origin-folk = É o jogo como aparece na maioria das descrições e dos programas vietnamitas. Não pertence a uma região específica.
origin-quan-non = Muitas famílias jogam assim. Não conhecemos fonte que ligue essa regra a um lugar.
origin-english = Os livros e sites divergem entre si, e não conhecemos aldeia que jogue exatamente assim.
origin-bac-bo = A fonte é o Digital Ludeme Project, evidência 2281. Das cinco variantes, é a única ligada a uma região.

switch-dan = Dân por casa
switch-dan-3 = Cada casa começa com três dân.
switch-dan-4 = Cada casa começa com quatro dân.
switch-dan-5 = Cada casa começa com cinco dân.
switch-dan-6 = Cada casa começa com seis dân.
switch-quan = Valor do quan
switch-quan-10 = Um quan vale dez dân.
switch-quan-5 = Um quan vale cinco dân.
switch-quan-form = Pedra ou monte
switch-quan-form-stone = O quan é uma pedra grande, e a semeadura termina antes dele.
switch-quan-form-heap = O quan é um monte de dân e cede um para a semeadura continuar.
switch-direction = Sentido
switch-direction-free = Você pode semear para os dois lados.
switch-direction-ccw = Cada um semeia para a sua direita.
switch-direction-cw = Cada um semeia para a sua esquerda.
switch-gap = A casa vazia
switch-gap-any = Qualquer casa vazia serve de brecha para capturar, até a do quan.
switch-gap-small = Só uma casa pequena vazia serve de brecha para capturar.
switch-chains = Capturas em cadeia
switch-chains-on = Uma captura pode levar a outra.
switch-chains-off = No máximo uma captura por vez.
switch-young-quan = Quan non
switch-young-quan-bare = Com menos de cinco dân, a casa do quan fica a salvo depois de perder o quan.
switch-young-quan-off = A casa do quan nunca fica a salvo.
switch-young-quan-with-quan = O quan fica a salvo enquanto houver menos de cinco dân com ele.
switch-young-quan-always = Com menos de cinco dân, a casa do quan fica sempre a salvo.
switch-refill = Sem dân para repor
switch-refill-borrow = Quem não tem dân suficientes para repor pede o resto emprestado.
switch-refill-end = Se um lado não tem dân suficientes para repor, faz-se a contagem.
switch-refill-lose = Quem não tem dân suficientes para repor perde tudo.
switch-ending = O fim
switch-ending-quan-taken = A partida acaba quando os dois quan são capturados.
switch-ending-pits-empty = A partida vai até as duas casas do quan ficarem vazias.
switch-rows = Sobra nas fileiras
switch-rows-owner = No fim, cada lado fica com a própria fileira.
switch-rows-split = No fim, as duas fileiras são divididas por igual.
switch-quan-pits = Sobra na casa do quan
switch-quan-pits-uncounted = O que sobra nas casas do quan não é de ninguém.
switch-quan-pits-owner = Cada lado fica com o que sobra na casa do quan à sua direita.

village = Na aldeia
village-yard = O ô ăn quan não pede nada que uma criança não encontre: um canto de quintal, um caco de telha para riscar o chão e um bolso cheio de pedrinhas ou sementes. Gerações de crianças vietnamitas aprenderam a contar assim, à sombra, ao meio-dia.
village-names = O tabuleiro é uma aldeia em miniatura. As pedrinhas são os dân, o povo; as grandes são os quan, os mandarins. O nome quer dizer “as casas onde se comem mandarins”. O jogo passou de mão em mão, por isso as regras mudam de um quintal para outro.
village-chant = Há uma cantiga de contar para acompanhar a semeadura:
village-rhyme =
    Hàng trầu hàng cau
    Là hàng con gái
    Hàng bánh hàng trái
    Là hàng bà già
    Hàng hương hàng hoa
    Là hàng cúng Phật
village-rhyme-meaning = Uma cantiga tradicional sobre a feira: bétele e areca são as bancas das moças; bolos e frutas, as das velhinhas; incenso e flores são para o Buda.
