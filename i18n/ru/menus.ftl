language-name = Русский
title = Ô Ăn Quan

back = Назад
done = Готово
ok = ОК
home = Главная
menu = Меню
new-game = Новая партия
how-to-play = Как играть
settings = Настройки
rules = Правила
ladder = Тропинка
lessons = Уроки
past-games = Мои партии
close = Закрыть
quoted = «{ $words }»

home-tagline = Вьетнамская игра, где сеют камешки
home-continue = Продолжить
home-learn = Впервые? Урок 1
home-climb = Играть

menu-resume = Вернуться к игре
menu-restart = Начать заново
menu-terms = { $opponent } · { $rules }

settings-language = Язык
settings-speed = Скорость
settings-board = Доска
settings-place = Место
settings-time = Время суток
settings-sound = Звук
settings-volume = Громкость
settings-quality = Качество картинки
settings-counts = Число занов в каждой лунке
settings-preview = Заранее видеть конец хода
settings-reduced-motion = Камни и камера не летают
settings-text-size = Размер текста
settings-high-contrast = Цвета доски ярче
settings-left-handed = Высокий экран: мой ряд слева
settings-face-north = Текст лицом к игроку напротив
settings-previous = { $setting }: назад
settings-next = { $setting }: дальше
value-speed-slow = Плавно
value-speed-normal = Обычно
value-speed-fast = Быстро
value-speed-instant = Сразу
value-board-wood = Дерево
value-board-sand = Песок
value-board-brick = Кирпич
value-place-opponent = В гостях у соперника
places-more = Побеждайте на тропинке, чтобы открыть новые места.
value-time-morning = Утро
value-time-afternoon = День
value-time-evening = Вечер
value-on = Вкл.
value-off = Выкл.
value-percent = { $percent }%
value-quality-auto = Авто
value-quality-low = Низкое
value-quality-medium = Среднее
value-quality-high = Высокое

animals = Зверушки тохе
animals-about = Тохе — это маленькие игрушки из цветного рисового теста. Их продают на деревенских праздниках.

new-game-opponent = Соперник
new-game-fair = Компьютер никогда не жульничает: он видит только то, что видите вы.
new-game-first = Кто начинает
new-game-start = Играть

opponent-easy = Лёгкий
opponent-medium = Средний
opponent-hard = Трудный
opponent-master = Мастер
opponent-human = Вдвоём

preset-standard = Стандартные
preset-folk = Народные
preset-quan-non = Юный куан
preset-english = По английским книгам
preset-bac-bo = Бакбо 1940
preset-own = Свои

about-standard = Собственные правила этой игры. Партия короткая: она кончается, как только взяты оба куана — большие камни.
about-folk = Долгая игра, знакомая многим с детства. Она идёт, пока не опустеют обе лунки куанов — большие лунки по краям.
about-quan-non = Народная игра с ещё одним правилом. Большой камень, при котором меньше 5 маленьких, — это «юный куан»: брать его ещё рано.
about-english = Так игру описывают английские книги и сайты. В конце каждый игрок получает ещё и камни из большой лунки справа от себя.
about-bac-bo = Так игру записали в Бакбо, на севере Вьетнама, в 1940–1941 годах. В больших лунках вначале горки камешков, и каждый сеет вправо от себя.
about-own = Ваш набор правил: так, как играют у вас во дворе.

language-note = Переводы написал искусственный интеллект, поэтому в них могут быть ошибки. Будем рады исправлениям.

notice-title = Обратите внимание
notice-not-saved = Не удалось сохранить партию: { $cause }. Можно играть дальше, но к следующему разу она может пропасть.
notice-set-aside = Не удалось прочитать { $file }: { $cause }. Файл сохранён как { $copy }.
notice-left-alone = Не удалось использовать { $file }: { $cause }. Файл оставлен как есть, и в него ничего не будет записано.
notice-no-record = Партии там не нашлось. Скопируйте или выберите список ходов, например «3R 1R 2L», либо доску, записанную текстом.
notice-bad-record = Не удалось прочитать это как партию: { $cause }.
notice-not-read = Не удалось прочитать: { $cause }.
notice-no-clipboard = Не получилось скопировать или вставить.
notice-no-chooser = На этом устройстве игра не может показать ваши файлы. Перетащите файл в это окно или скопируйте и вставьте его текст.

copy-link = Скопировать ссылку
progress-export = Сохранить успехи в файл
progress-import = Загрузить успехи из файла
notice-imported = Эти успехи добавлены к вашим.
notice-progress-file = Ваши успехи и партии хранятся в этой папке, её можно скопировать: { $cause }
notice-restored = Игра взяла запасную копию, которую сохранила раньше.
notice-bad-link = В ссылке не хватает части, или она ведёт к задаче, которой нет в этой версии игры.
notice-no-webgl = Этот браузер не может нарисовать игру: ей нужен WebGL2. Обновите браузер, включите в его настройках «аппаратное ускорение» или попробуйте другой.
