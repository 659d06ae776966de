naming-field = Имя
naming-empty = Сначала напишите имя.
naming-too-long = Имя не может быть длиннее.
naming-not-shown = Игра не может показать одну из букв, но в имени она сохранится.
naming-keyboards = Другие буквы
naming-capitals = Заглавная буква
naming-space = Пробел
naming-erase = Стереть букву
