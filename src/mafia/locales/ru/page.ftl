## Words that every screen uses

product = Мафия
room = Комната { $code }
close = Закрыть
cancel = Отмена
sure = Точно?
less = { $name }: меньше
more = { $name }: больше
language = Язык
time-left = Осталось времени
short-citizen = мирный
short-commissar = комиссар
short-doctor = доктор
short-mistress = любовница
short-mafia = мафия
short-gangster = гангстер
short-maniac = маньяк
fate-killed = жертва ночи
fate-jailed = в тюрьме
fate-removed = вне игры
mark-silenced = молчит
mark-away = не на связи
mark-ready = готово
mark-bot = бот

## What is happening

night-number = Ночь { $round }
day-number = День { $round }
phase-lobby = Собираем стол
phase-deal = Раздача карт
phase-roll-call = Знакомство
phase-night = Город спит
phase-dusk = Город засыпает
phase-meet = Знакомство
phase-call =
    { $role ->
        [commissar] Ход комиссара
        [doctor] Ход доктора
        [mistress] Ход любовницы
        [maniac] Ход маньяка
       *[mafia] Ход мафии
    }
phase-rest = Город спит
phase-morning = Утро
phase-discussion = Обсуждение
phase-poll = Опрос
phase-vote = Голосование
phase-defence = Защита
phase-revote = Второй тур
phase-arbiter = Слово арбитра
phase-last-word = Последнее слово
phase-verdict = Приговор
phase-over = Игра окончена

## When there is no room to show

trouble-connecting = Входим в комнату { $code }…
trouble-offline = Нет связи с игрой
    .advice = Проверьте Wi-Fi. Как только связь появится, мы подключимся сами.
trouble-no-room = Комнаты { $code } нет
    .advice = Сверьте номер с общим экраном или попросите ссылку ещё раз.
trouble-shut = Комната удалена
    .advice = Спасибо за игру. Новую комнату можно открыть на главной.
trouble-damaged = Комната не открывается
    .advice = Её запись на сервере повреждена. Откройте новую комнату.
trouble-too-many = Слишком много попыток
    .advice = Подождите минуту и обновите страницу. Место за вами сохранится.
trouble-bad-message = Страница устарела
    .advice = Обновите её. Место за вами сохранится.
reload = Обновить
go-home = На главную

## Notices, and the owner's controls

notice-offline = Связь пропала. Подключаемся заново…
notice-paused = Игра на паузе
notice-stalled = Часы стоят: мало голосов
notice-ownerless = Игрой никто не управляет
notice-only-bots = В игре остались одни боты
notice-claim = { $player } просит своё место с нового устройства. Спросите, так ли это.
    .present = Кто-то просит место игрока { $player }. Спросите, так ли это: прежнее устройство отключится, а новое увидит карту.
    .controls = Другое устройство просит управление игрой. Это устройство отключится.
approve = Разрешить
decline = Отказать
pause = Пауза
resume = Продолжить
add-time = +30 секунд
next = Дальше
    .sure = Закончить этот шаг сейчас? Кто ещё не выбрал, уже не успеет.
    .deal = Начать ночь, не дожидаясь остальных? Свою карту можно посмотреть и позже.
close-vote = Подвести итог
take-controls = Взять на себя
hurry = Сразу к финалу

## The menu

menu = Меню
menu-sound = Звук
menu-screen = Открыть общий экран
menu-take = Взять управление
menu-lock = Не впускать новых
menu-home = На главную
menu-abandon = Прервать игру
    .sure = Игра закончится без победителя, и все вернутся к сбору стола.
menu-leave = Выйти из комнаты
    .sure = Ваше место за столом освободится.
    .playing = Вы выбудете из этой игры насовсем. Если нужно просто отойти, выходить не надо.
menu-shut = Удалить комнату
    .sure = Комната исчезнет у всех, вместе с играми и счётом вечера. Вернуть её будет нельзя.
