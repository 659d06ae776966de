error-in-line = строка { $line }: { $cause }
error-at-word = строка { $line }: { $word }: { $cause }
error-too-large = размер слишком велик: предел — 1 МиБ
error-empty-file = файл пуст
error-encoding = это не текст в UTF-8 или UTF-16; сохраните запись в UTF-8
error-malformed-tag = тег — это имя и значение в кавычках на одной строке, например [South "Lan"]
error-conflicting-tag = этот тег указан дважды с разными значениями
error-tag-after-moves = теги ставятся перед ходами, а в записи может быть лишь одна партия
error-second-game = похоже, здесь начинается другая партия, а открыть можно только одну
error-out-of-turn = это не сходится с порядком ходов; возможно, один пропущен
error-wrong-result = ходы не приводят к такому итогу
error-unclear-rules = возможно, это выбор правил; его пишут так: [Rules "folk"]
error-unclosed-comment = этот комментарий не закрыт
error-not-a-move = ход — это лунка от 1 до 5 и буква R или L, например 3R
error-no-such-pit = лунки { $word } нет; есть лунки от 1 до 5
error-no-direction = после лунки нужно указать направление, R или L
error-game-over = партия окончена
error-empty-pit = лунка { $pit } пуста
error-wrong-direction = по этим правилам в ту сторону сеять нельзя
error-unknown-preset = набора правил «{ $word }» нет; есть такие: { $names }
error-preset-not-first = набор правил «{ $word }» должен стоять первым, и он может быть только один
error-unknown-switch = параметра «{ $word }» нет; есть такие: { $names }
error-unknown-value = { $switch } не может быть «{ $word }»; возможные значения: { $names }
error-heap-with-quan-taken = для quan-form={ $form } нужно ending=pits-empty: куанов нет, и взять их нельзя
error-unknown-opponent = соперника «{ $word }» нет; есть такие: { $names }
error-position-shape = позиция — это доска, очередь хода, две корзинки и долг, например { $example }
error-bad-stones = «{ $word }» не может быть числом камней; пишите, например, 7 или 12Q
error-bad-turn = очередь хода обозначается s или n, а не «{ $word }»
error-bad-debt = долг должен быть целым числом от -50 до 50, а не «{ $word }»
error-misplaced-quan = куаны могут лежать только в своих лунках, по одному в каждой
error-dan-count =
    { $found ->
        [one] в позиции { $found } зан, а по этим правилам нужно { $expected }
        [few] в позиции { $found } зана, а по этим правилам нужно { $expected }
        [many] в позиции { $found } занов, а по этим правилам нужно { $expected }
       *[other] в позиции { $found } зана, а по этим правилам нужно { $expected }
    }
error-quan-count =
    { $found ->
        [one] в позиции { $found } куан, а по этим правилам нужно { $expected }
        [few] в позиции { $found } куана, а по этим правилам нужно { $expected }
        [many] в позиции { $found } куанов, а по этим правилам нужно { $expected }
       *[other] в позиции { $found } куана, а по этим правилам нужно { $expected }
    }
error-damaged = данные повреждены
error-newer = это версия { $version }, из более нового выпуска игры
error-not-a-pack = это не сборник задач
error-not-found = такого файла или папки нет
error-not-allowed = игре не разрешено этим пользоваться
error-disk-full = на диске нет места
error-read-only = на этом диске ничего нельзя сохранить
error-not-a-file = это не файл
error-not-a-folder = часть пути — не папка
