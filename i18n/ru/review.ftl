review = Разбор
analysis = Анализ
play-from-here = Играть отсюда
review-move = Ход { $number } · { $name }: { $move }
review-latest = Это последняя позиция.
review-legend = 3R значит: игрок сеет из третьей лунки слева от себя вправо. L значит, что он сеет влево.
review-previous = Предыдущий ход
review-next = Следующий ход
review-progress = Наставник смотрит ходы: { $done } из { $all }
review-thinking = Думаем…
review-try-again = Переиграть отсюда
review-return = К ходам партии
review-to-move = Ход: { $name }. Попробуйте на доске любой вариант.
review-explore = Нажмите стрелку «Следующий ход», чтобы сделать лучший ход.
review-copy = Копировать запись
review-copied = Скопировано

verdict-proved = Доказано
verdict-estimate = Оценка
outlook-draw = При лучшей игре будет ничья.
outlook-level = Похоже, шансы примерно равны.
outlook-exact =
    { $margin ->
        [one] { $name }: при лучшей игре победа с отрывом в { $margin } очко.
        [few] { $name }: при лучшей игре победа с отрывом в { $margin } очка.
        [many] { $name }: при лучшей игре победа с отрывом в { $margin } очков.
       *[other] { $name }: при лучшей игре победа с отрывом в { $margin } очка.
    }
outlook-at-least =
    { $margin ->
        [one] { $name }: при лучшей игре победа с отрывом в { $margin } очко или больше.
        [few] { $name }: при лучшей игре победа с отрывом в { $margin } очка или больше.
        [many] { $name }: при лучшей игре победа с отрывом в { $margin } очков или больше.
       *[other] { $name }: при лучшей игре победа с отрывом в { $margin } очка или больше.
    }
outlook-about =
    { $margin ->
        [one] { $name }: при лучшей игре возможна победа с отрывом примерно в { $margin } очко.
        [few] { $name }: при лучшей игре возможна победа с отрывом примерно в { $margin } очка.
        [many] { $name }: при лучшей игре возможна победа с отрывом примерно в { $margin } очков.
       *[other] { $name }: при лучшей игре возможна победа с отрывом примерно в { $margin } очка.
    }

slip-win-to-loss = Этот ход превратил победу в поражение.
slip-win-to-draw = Этот ход превратил победу в ничью.
slip-draw-to-loss = Этот ход превратил ничью в поражение.

past-tally = Ваши партии
past-won = Победы
past-drawn = Ничьи
past-lost = Неудачи
past-win = { $opponent }: победа { $own }:{ $other }
past-draw = { $opponent }: ничья { $own }:{ $other }
past-loss = { $opponent }: поражение { $own }:{ $other }
past-score = { $opponent }: { $own }:{ $other }
past-unfinished = { $opponent }: не доиграно
past-detail =
    { $count ->
        [one] { $rules } · { $count } ход
        [few] { $rules } · { $count } хода
        [many] { $rules } · { $count } ходов
       *[other] { $rules } · { $count } хода
    }
past-detail-dated =
    { $count ->
        [one] { $date } · { $rules } · { $count } ход
        [few] { $date } · { $rules } · { $count } хода
        [many] { $date } · { $rules } · { $count } ходов
       *[other] { $date } · { $rules } · { $count } хода
    }
past-none = Здесь хранятся все ваши партии. Ещё можно перетащить сохранённую партию в это окно.
past-unreadable =
    { $count ->
        [one] Не удалось прочитать { $count } сохранённую партию. Всё оставлено как есть.
        [few] Не удалось прочитать { $count } сохранённые партии. Всё оставлено как есть.
        [many] Не удалось прочитать { $count } сохранённых партий. Всё оставлено как есть.
       *[other] Не удалось прочитать { $count } сохранённые партии. Всё оставлено как есть.
    }
past-newer = Новее
past-older = Старее
past-open = Открыть файл
past-paste = Вставить

editor = Своя позиция
editor-help = Нажмите на лунку, чтобы выбрать её, и ещё раз, чтобы добавить зан. Заны, которых нет на доске, считаются взятыми.
editor-all-on-board = Все заны уже на доске. Сначала уберите часть из другой лунки.
editor-over = По этим правилам партия с такой доской уже окончена.
editor-fewer = { $what }: на один меньше
editor-more = { $what }: на один больше
editor-pile = { $name }: взятые заны
editor-debt = { $name }: долг
editor-to-move = Чей ход?
editor-in-its-pit = В своей лунке
editor-taken-by = Кем взят: { $name }
editor-clear = Очистить лунки
editor-reset = Начальная доска
editor-analyse = Анализ
