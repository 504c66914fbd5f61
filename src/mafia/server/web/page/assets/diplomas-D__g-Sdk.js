var e=`## The finale

finale-title = Финал вечера
finale-sum = Сыграно игр: { $games }. Дипломов: { $n }.
finale-begin = Начать
finale-skip = Сразу все
finale-next = Дальше · { $n } из { $of }
finale-back = Назад
finale-leave = Вернуться к игре
finale-thanks = Спасибо за игру!
finale-print = Печать дипломов
finale-print-one = Напечатать этот диплом
finale-mine = Мой диплом
finale-save = Сохранить картинку
finale-failed = Не удалось получить дипломы. Проверьте связь.
finale-retry = Попробовать ещё раз

diploma-heading = Диплом
diploma-event = Игровой вечер
diploma-for = в номинации

## Titles, as many for each merit as WORDINGS in story/diplomas.py says, and the figure behind them.
## They have no gender, and suit a children’s party.

diploma-champion = Кубок вечера
    .why = Больше всех побед: { $n }
diploma-alone = Соло на бис
    .why = Побед в одиночку: { $n }
diploma-saves =
    { $wording ->
       *[0] Скорая помощь
        [1] Спасательный круг
    }
    .why = Спасений ночью: { $n }
diploma-finds =
    { $wording ->
       *[0] Верный след
        [1] Метод дедукции
    }
    .why = Проверок точно в цель: { $n } из { $of }
diploma-unbeaten =
    { $wording ->
       *[0] Без поражений
        [1] Победная серия
    }
    .why = Побед: { $n } из { $of }
diploma-intuition =
    { $wording ->
       *[0] Шестое чувство
        [1] Тонкое чутьё
        [2] Вещий сон
    }
    .why = Верных ночных догадок: { $n } из { $of }
diploma-aim =
    { $wording ->
       *[0] Меткий голос
        [1] Зоркий глаз
        [2] В яблочко
    }
    .why = Голосов точно в цель: { $n } из { $of }
diploma-disguise =
    { $wording ->
       *[0] Идеальная маскировка
        [1] Актёрское мастерство
        [2] Сама невозмутимость
    }
    .why = Игр до самого конца в тайной роли: { $n }
diploma-comeback = Воля к победе
    .why = Победа пришла с попытки № { $n }
diploma-accuser = Смелая версия
    .why = Выдвижений точно в цель: { $n } из { $of }
diploma-lucky = Счастливая звезда
    .why = Чудесных спасений: { $n }
diploma-first-out = Место в первом ряду
    .why = Выходов в зрители раньше всех: { $n }
diploma-persuader = Дар убеждения
    .why = Трудных голосований позади: { $n }
diploma-survivor =
    { $wording ->
       *[0] Крепкий орешек
        [1] Железная выдержка
        [2] До финальных титров
    }
    .why = Игр от начала до конца: { $n } из { $of }
diploma-team =
    { $wording ->
       *[0] Командный дух
        [1] Всё для команды
    }
    .why = Побед, которые довела до конца команда: { $n }
diploma-wins =
    { $wording ->
       *[0] Вкус победы
        [1] Победный настрой
        [2] Счастливая карта
        [3] Звёздный час
    }
    .why = Побед: { $n } из { $of }
diploma-answers = Пытливый ум
    .why = Ответов, добытых ночью: { $n }
diploma-care = Доброе сердце
    .why = Ночей в заботе о других: { $n }
diploma-trusted =
    { $wording ->
       *[0] Вне подозрений
        [1] Доверие города
        [2] Безупречная репутация
    }
    .why = Голосований без голосов против: { $n } из { $of }
diploma-versatile = Тысяча лиц
    .why = Разных ролей за вечер: { $n }
diploma-owl =
    { $wording ->
       *[0] Ночная смена
        [1] Город не спит
    }
    .why = Ночных ходов: { $n }
diploma-visited = Звезда ночи
    .why = Ночей в центре внимания: { $n }
diploma-majority =
    { $wording ->
       *[0] Голос города
        [1] Чувство локтя
    }
    .why = Голосов заодно с большинством: { $n } из { $of }
diploma-dissent = Своё мнение
    .why = Голосов наперекор большинству: { $n }
diploma-spotlight =
    { $wording ->
       *[0] В центре внимания
        [1] Главная загадка
    }
    .why = Голосований в главной роли: { $n }
diploma-faithful =
    { $wording ->
       *[0] Верность игре
        [1] От первой до последней
    }
    .why = Сыграны все игры вечера: { $n }
diploma-rounds =
    { $wording ->
       *[0] Навстречу рассвету
        [1] Спокойствие и выдержка
        [2] Доброе утро, город
        [3] Ночь нипочём
    }
    .why = Встреченных рассветов: { $n }
diploma-guest =
    { $wording ->
       *[0] Ключ от города
        [1] Почётное место за столом
        [2] Вклад в общую историю
        [3] Дух приключений
        [4] Хорошая компания
        [5] Любовь к загадкам
        [6] Своя роль в истории
        [7] Украшение вечера
    }
    .why = Сыграно игр: { $n }
`;export{e as default};