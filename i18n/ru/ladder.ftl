ladder-title = Тропинка · { $stars }/{ $all }
ladder-habit = Манера игры
ladder-locked = Чтобы попасть сюда, обыграйте соперника: { $name }
star-win = Победить
star-unaided = Победить без советов, отмены ходов и наставника
star-second = Победить без помощи, когда начинает зверь
star-margin =
    { $margin ->
        [one] Победить без помощи с отрывом в { $margin } очко или больше
        [few] Победить без помощи с отрывом в { $margin } очка или больше
        [many] Победить без помощи с отрывом в { $margin } очков или больше
       *[other] Победить без помощи с отрывом в { $margin } очка или больше
    }

animal-chick = Цыплёнок
animal-chick-home = Дворик в дельте Красной реки
animal-chick-story =
    Вылупился на прошлой неделе за стогом.
    Всё маленькое и круглое принимает за рис.
animal-chick-habit = Хватает любую крошку и никогда не считает. Отдайте ему один зан, а сами возьмите большую горку.
animal-chick-hello = Пи-пи! А их едят?
animal-chick-cheer = Пи-пи-пи! Моё!
animal-chick-sulk = Пи? Куда они делись?
animal-chick-muse = Тюк, тюк, тюк…
animal-chick-beaten = Пи-пи! Ещё, ещё!

animal-duck = Селезень
animal-duck-home = Дельта Меконга
animal-duck-story =
    Плавает из канала в канал за лодками с фруктами.
    Ещё ни разу не вернулся домой коротким путём.
animal-duck-habit = Обожает долгие ходы, где бы они ни кончились. Берите заны, которые он рассыплет по пути.
animal-duck-hello = Кря! Поплыли по кругу!
animal-duck-cheer = Вот куда меня река вынесла!
animal-duck-sulk = Кря! А я-то мимо проплыл.
animal-duck-muse = Ну ещё один кружочек…
animal-duck-beaten = Зато как славно поплавали!

animal-pig = Свинка
animal-pig-home = Донгхо, деревня картинок
animal-pig-story =
    С неё рисуют новогодние картинки с завитками на спине.
    Художники платят ей добавкой к обеду.
animal-pig-habit = Всегда берёт самую большую горку. Оставьте ей такую приманку и приготовьтесь взять в ответ больше.
animal-pig-hello = Хрю. Уже обед?
animal-pig-cheer = М-м-м! А что на сладкое?
animal-pig-sulk = Хрю! Это был мой ужин!
animal-pig-muse = Где тут горка побольше?
animal-pig-beaten = Опять я ела слишком быстро.

animal-toad = Жаба
animal-toad-home = Пруд в Ниньбине
animal-toad-story =
    В старой сказке она скрипит зубами, и небо шлёт дождь.
    Но обычно ей лень вставать с места.
animal-toad-habit = Двигает как можно меньше занов. У вас будет время подготовить крупное взятие.
animal-toad-hello = Мне спешить не-ква-да.
animal-toad-cheer = Само в рот запрыгнуло.
animal-toad-sulk = Хм. Сейчас зубами заскриплю.
animal-toad-muse = Я, пожалуй, просто посижу.
animal-toad-beaten = Хм. Кажется, дождь собирается.

animal-cat = Кошка
animal-cat-home = Хойан, город фонариков
animal-cat-story =
    Гуляет по старым крышам, когда зажигают фонарики.
    Мелкая рыбёшка её не интересует.
animal-cat-habit = Охотится за куанами, а заны упускает. Берите заны, пока она следит за большими камнями.
animal-cat-hello = Какие славные большие камни.
animal-cat-cheer = Мур-р. Поймала!
animal-cat-sulk = Я это нарочно уступила.
animal-cat-muse = Куанчик, кис-кис-кис…
animal-cat-beaten = Не очень-то и хотелось.

animal-dog = Риджбек
animal-dog-home = Остров Фукуок
animal-dog-story =
    У этого пса вдоль спины гребень из шерсти.
    Он сторожит лодки, и ни одна рыбка не пропала.
animal-dog-habit = Лучше всего стережёт свой ряд. Ищите, что взять, в вашем ряду и в лунках куанов.
animal-dog-hello = Гав! Эта сторона моя.
animal-dog-cheer = Апорт! Принёс!
animal-dog-sulk = Р-р-р. Кто тебя впустил?
animal-dog-muse = Мимо меня не пройдёшь.
animal-dog-beaten = Твоя взяла. Будем дружить?

animal-buffalo = Буйвол
animal-buffalo-home = Рисовые террасы Шапы
animal-buffalo-story =
    Вспахал на горе все террасы до единой.
    Счастье для него — это полный амбар.
animal-buffalo-habit = Копит одну большую горку. Чтобы её взять, положите последний зан прямо перед пустой лункой рядом с горкой.
animal-buffalo-hello = Тише пашешь — полней амбар.
animal-buffalo-cheer = Добрый урожай.
animal-buffalo-sulk = Ох. Это был рис на целый год.
animal-buffalo-muse = Подсыплю-ка ещё немного.
animal-buffalo-beaten = Ничего, будет новый урожай.

animal-crane = Журавушка
animal-crane-home = Болота Чамтима
animal-crane-story =
    Каждый сухой сезон прилетает танцевать в тростниках.
    Где хватило бы шага, непременно сделает три.
animal-crane-habit = Любит брать несколько лунок за ход. Чтобы ей помешать, кладите заны в пустые лунки между полными.
animal-crane-hello = Потанцуем?
animal-crane-cheer = Шаг, и шаг, и ещё шажок!
animal-crane-sulk = Ах! Мне отдавили ногу.
animal-crane-muse = Густо, пусто, густо, пусто…
animal-crane-beaten = Ты прекрасно танцуешь.

animal-douc = Лангур
animal-douc-home = Лес Шонча
animal-douc-story =
    У этой обезьяны красные ноги и невинная мордочка.
    Лучший инжир всегда не там, куда она показывает.
animal-douc-habit = Расставляет ловушки. Если он оставил лёгкую добычу, сначала проверьте, что он сможет взять потом.
animal-douc-hello = Угощайся. Нет, правда.
animal-douc-cheer = Хи-хи! Ловушка захлопнулась.
animal-douc-sulk = Этого в плане не было.
animal-douc-muse = Ой, неужели я это тут забыл?
animal-douc-beaten = Меня раскусили!

animal-elephant = Слониха
animal-elephant-home = Буондон на Центральном нагорье
animal-elephant-story =
    Помнит каждую тропу к реке.
    Когда она напьётся, от реки мало что остаётся.
animal-elephant-habit = Старается опустошить ваш ряд, чтобы вы заполняли его выигранными занами. Держите в ряду несколько занов и двигайте их понемногу.
animal-elephant-hello = Я помню каждый ход.
animal-elephant-cheer = Одним глотком.
animal-elephant-sulk = Я это запомню.
animal-elephant-muse = Что-то твой ряд пересыхает.
animal-elephant-beaten = Эту партию я не забуду.

animal-saola = Саола
animal-saola-home = Горы Чыонгшон
animal-saola-story =
    Её почти никто никогда не видел.
    Она идёт по туманному лесу, не задев и папоротника.
animal-saola-habit = Ошибается очень редко, но видит не всё. Пораньше выйдите немного вперёд и играйте как можно дольше.
animal-saola-hello = Мало кому удаётся меня найти.
animal-saola-cheer = Тихо-тихо.
animal-saola-sulk = Ты тоже ходишь неслышно.
animal-saola-muse = Послушай туман.
animal-saola-beaten = Никому не говори, где я живу.

animal-turtle = Черепаха
animal-turtle-home = Озеро Хоанкьем, Ханой
animal-turtle-story =
    Когда-то забрала у короля назад волшебный меч.
    Над этой игрой размышляет уже шестьсот лет.
animal-turtle-habit = Это самый сильный игрок: увидев путь к победе, она его не упустит. Ходите первыми. Если проиграете, нажмите «Разбор» и узнайте почему.
animal-turtle-hello = Садись, дитя моё. Не торопись.
animal-turtle-cheer = Спасибо, это я заберу обратно.
animal-turtle-sulk = Ого. Зоркий глаз.
animal-turtle-muse = Такое мне уже встречалось.
animal-turtle-beaten = Озеро твоё, Мастер.
