review = Разбор
analysis = Анализ
play-from-here = Играть отсюда
review-move = Ход { $number } · { $name }: { $move }
review-latest = Это последняя позиция.
review-legend = 3R — посев из третьей слева лунки вправо, если смотреть со стороны игрока. L — влево.
review-previous = Предыдущий ход
review-next = Следующий ход
review-progress = Разбираем ходы: { $done } из { $all }
review-thinking = Думаем…
review-try-again = Переиграть отсюда
review-return = К ходам партии
review-to-move = Ход: { $name }. Попробуйте на доске любой вариант.
review-explore = Стрелка вправо делает лучший ход.
review-copy = Копировать запись
review-copied = Скопировано

verdict-proved = Доказано
verdict-estimate = Оценка
outlook-draw = Ничья
outlook-level = Примерно поровну
outlook-exact = { $name }: победа, отрыв { $margin }
outlook-at-least = { $name }: победа, отрыв от { $margin }
outlook-about = { $name }: перевес около { $margin }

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
past-none = Здесь хранятся все ваши партии. Ещё можно перетащить запись в это окно.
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
editor-help = Нажмите на лунку, чтобы выбрать её, и ещё раз, чтобы добавить зан. Заны, которых нет на доске, лежат в корзинках.
editor-all-on-board = Все заны уже на доске. Сначала уберите часть из другой лунки.
editor-over = По этим правилам в такой позиции партия окончена.
editor-fewer = { $what }: на один меньше
editor-more = { $what }: на один больше
editor-pile = { $name }: заны в корзинке
editor-debt = { $name }: долг
editor-to-move = Чей ход
editor-in-its-pit = В своей лунке
editor-taken-by = Взят: { $name }
editor-clear = Очистить лунки
editor-reset = Как в начале
editor-analyse = Анализ
