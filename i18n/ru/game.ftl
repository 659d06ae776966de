player-you = Вы
player-computer = Компьютер
player-one = Игрок 1
player-two = Игрок 2
plate-owes = долг: { $dan }
plate-due = вернут { $dan }

undo = Отмена
redo = Вернуть
hint = Совет
moves = Ходы
skip = Дальше
view-top = Сверху
view-reset = Сброс
pit-name = Лунка { $number }
pit-across = Лунка { $number } напротив
pit-right-quan = Правая лунка куана
pit-left-quan = Левая лунка куана
move-right = { $pit }R
move-left = { $pit }L
sow-right = Сеять вправо
sow-left = Сеять влево

prompt-you = Ваш ход: выберите лунку в своём ряду.
prompt-named = { $name }: выберите лунку.
prompt-direction = Теперь выберите, куда сеять.
prompt-thinking = Компьютер думает…
prompt-pondering = { $name } думает…
refused-not-your-pit = Выберите одну из пяти своих лунок.
refused-empty = Эта лунка пуста. Выберите другую.
refused-direction = По правилам — лишь в другую сторону.

remark-sowing = Сеем: по зану в каждую лунку…
remark-relay = Дальше заны: подхватываем и сеем.
remark-gap = Пустая лунка: берём следующую!
remark-captured-dan =
    { $dan ->
        [one] { $name }: плюс { $dan } зан!
        [few] { $name }: плюс { $dan } зана!
        [many] { $name }: плюс { $dan } занов!
       *[other] { $name }: плюс { $dan } зана!
    }
remark-captured-quan =
    { $dan ->
        [0]
            { $quan ->
                [one] { $name }: плюс { $quan } куан!
                [few] { $name }: плюс { $quan } куана!
                [many] { $name }: плюс { $quan } куанов!
               *[other] { $name }: плюс { $quan } куана!
            }
        [one]
            { $quan ->
                [one] { $name }: плюс { $quan } куан и { $dan } зан!
                [few] { $name }: плюс { $quan } куана и { $dan } зан!
                [many] { $name }: плюс { $quan } куанов и { $dan } зан!
               *[other] { $name }: плюс { $quan } куана и { $dan } зан!
            }
        [few]
            { $quan ->
                [one] { $name }: плюс { $quan } куан и { $dan } зана!
                [few] { $name }: плюс { $quan } куана и { $dan } зана!
                [many] { $name }: плюс { $quan } куанов и { $dan } зана!
               *[other] { $name }: плюс { $quan } куана и { $dan } зана!
            }
        [many]
            { $quan ->
                [one] { $name }: плюс { $quan } куан и { $dan } занов!
                [few] { $name }: плюс { $quan } куана и { $dan } занов!
                [many] { $name }: плюс { $quan } куанов и { $dan } занов!
               *[other] { $name }: плюс { $quan } куана и { $dan } занов!
            }
       *[other]
            { $quan ->
                [one] { $name }: плюс { $quan } куан и { $dan } зана!
                [few] { $name }: плюс { $quan } куана и { $dan } зана!
                [many] { $name }: плюс { $quan } куанов и { $dan } зана!
               *[other] { $name }: плюс { $quan } куана и { $dan } зана!
            }
    }
remark-borrowed =
    { $dan ->
        [one] Берём в долг { $dan } зан для пустого ряда.
        [few] Берём в долг { $dan } зана для пустого ряда.
        [many] Берём в долг { $dan } занов для пустого ряда.
       *[other] Берём в долг { $dan } зана для пустого ряда.
    }
remark-refilled = Пять взятых занов идут в пустой ряд.
remark-undone = Ход отменён.
remark-ended = Партия окончена. Считаем очки!
remark-gathering = Собираем камни.
remark-repaid =
    { $dan ->
        [one] Долг возвращён: { $dan } зан.
        [few] Долг возвращён: { $dan } зана.
        [many] Долг возвращён: { $dan } занов.
       *[other] Долг возвращён: { $dan } зана.
    }
remark-surrendered = Проигравший отдаёт все взятые камни.

stop-quan-pit = Дальше лунка куана: ход окончен.
stop-two-empty = Две пустые лунки подряд: ход окончен.
stop-protected = Лунка под защитой: занов меньше 5.
stop-quan-pit-as-gap = Через пустую лунку куана брать нельзя.
stop-no-gap = Дальше нет пустой лунки: ход окончен.
stop-one-capture = По этим правилам — одно взятие за ход.
stop-drop-limit = Посеяно 500 занов, и ход окончен.
stop-other = Ход окончен.

verdict-won = Вы победили!
verdict-lost = Победил компьютер
verdict-named = { $name } побеждает!
verdict-draw = Ничья
ending-quan-taken = Оба куана взяты.
ending-pits-empty = Обе лунки куанов пусты.
ending-no-refill = Не хватило занов, чтобы заполнить ряд.
ending-forfeit = Ряд нечем заполнить: у его хозяина 0 очков.
ending-repetition = Камни на доске легли одинаково трижды.
result-again = Ещё партию
result-next = Дальше: { $name }

count-dan = Взятые заны
count-quan = Куаны
count-row = Осталось в рядах
count-quan-pit = Своя лунка куана
count-debt = Долг
count-forfeit = Передано
count-total = Итого
count-uncounted =
    { $dan ->
        [one] { $dan } зан на доске никому не достаётся.
        [few] { $dan } зана на доске никому не достаются.
        [many] { $dan } занов на доске никому не достаются.
       *[other] { $dan } зана на доске никому не достаются.
    }

hint-thinking = Так, посмотрим…
idea-finish = Можно закончить партию прямо сейчас — и победить.
idea-quan = Можно взять куан. Видите как?
idea-resist = Самое крупное взятие здесь не лучший ход. Смотрите, что будет после.
idea-chain = За один ход можно взять две лунки или больше.
idea-capture = Ищите посев, который кончается перед пустой лункой.
idea-starve = Ряд соперника пуст. Пусть таким и останется.
idea-guard = Осторожно: некоторые ходы здесь отдают куан.
idea-quiet = Пока ничего не берите. Найдите ход, который подготовит взятие.
hint-pit = Попробуйте отмеченную лунку.
hint-right = Сейте из отмеченной лунки вправо.
hint-left = Сейте из отмеченной лунки влево.
