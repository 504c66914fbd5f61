var e=`## Words that every screen uses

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
notice-stalled = Голосов мало, время остановлено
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
    .sure = Закончить голосование сейчас?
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
menu-rules = Правила этой игры
menu-history = Ход игры
menu-players = Игроки
menu-timers = Таймеры
history-empty = Пока ничего не произошло.
history-round = Ночь и день { $round }
players-how = Нажмите на игрока, чтобы заменить его, вывести из игры или передать ему управление.
players-late = Ждут следующей игры
power-hand-over = Передать управление
    .sure = Игрой будет управлять { $name }, а у вас этих кнопок не останется.
power-to-shared = На общее устройство
    .sure = { $name } продолжит без своего телефона. Ночью все роли будут просыпаться по очереди.
power-to-phone = Вернуть на телефон
    .sure = { $name } снова будет играть со своего телефона.
power-to-bot = Отдать место боту
    .sure = { $name } уступит место боту: он доиграет с той же картой.
power-remove = Вывести из игры
    .sure = { $name } сразу выбудет из игры и не попадёт в следующую.
power-unseat = Убрать из-за стола
    .sure = { $name } не попадёт в следующую игру.

## A player's card and secrets

hold-card = Ваша карта: удерживайте, чтобы увидеть
    .how = Нажмите на карту и держите. Отпустите — и она закроется.
deal-goal = Ночью мафия убивает, днём город решает, кого посадить. Городу нужно найти всю мафию.
about-citizen = Вы за город. Днём слушайте, спорьте и голосуйте, чтобы найти мафию.
about-commissar = Вы за город. Ночью проверяете одного игрока: мафия он или нет.
about-doctor = Вы за город. Ночью лечите одного игрока и можете спасти ему жизнь.
about-mistress =
    { $visit ->
        [silence] Вы за город. Тот, к кому вы придёте ночью, весь день молчит.
        [alibi] Вы за город. Того, к кому вы придёте ночью, днём нельзя посадить.
       *[block] Вы за город. Тот, к кому вы придёте ночью, теряет свой ход.
    }
about-mafia = Ночью вы выбираете жертву, а днём выдаёте себя за мирного.
about-gangster = Вы глава мафии: ночью решает ваш выбор. Днём выдаёте себя за мирного.
about-maniac = Вы один против всех. Ночью выбираете жертву, а цель — пережить остальных.
secret = Моя карта
    .morning = Моя карта и итог ночи
    .watch = Чужие карты
    .how = нажмите и держите
secret-no-news = Лично для вас новостей с ночи нет.
secret-team = Ваши сообщники
secret-checks = Ваши проверки
secret-all = Все карты
secret-arbiter = Сейчас вы арбитр: если голоса дважды разделятся поровну, решать вам. Поэтому чужие карты пока закрыты.
check-answer = Итог проверки
check-mafia = мафия
check-clean = не мафия
check-blocked = ответа нет
mark-you = это вы
mark-owner = управляет игрой
mark-candidate = кандидат
note-visit = { $card } → { $seat }
note-voters = от №{ $seats }

## Questions

ask-masked = Выберите игрока
    .above = Ночью выбирают все
    .hint = Ваш вопрос — под кнопкой «Моя карта».
ask-suspect = Кого подозреваете?
    .hint = На игру это не влияет: в конце узнаем, у кого лучшая интуиция.
ask-power-mafia = Кто станет жертвой?
    .hint = Сообщники видят ваш выбор. Договоритесь об одном игроке.
    .alone = Сообщников в игре нет: решаете только вы.
ask-power-maniac = Кто станет жертвой?
    .hint = Вы действуете в одиночку: мафия вам тоже враг.
ask-power-commissar = Кого проверяем?
    .hint = Только вы узнаете, мафия это или нет.
ask-power-doctor = Кого лечим?
    .hint = Угадайте, на кого этой ночью нападут.
ask-power-mistress = К кому идём в гости?
    .hint = Выберите одного игрока, кроме себя.
ask-nominate = Кого выдвигаете?
    .hint = Обсуждайте и предлагайте, кого отправить в тюрьму. Выдвигать не обязательно.
ask-poll = Кого подозреваете?
    .hint = Назовите одного или двух: так определим кандидатов.
ask-vote = Кого в тюрьму?
    .hint = Голосование открытое. Пока оно идёт, голос можно изменить.
ask-arbiter = Кого в тюрьму?
    .hint = Город не смог решить. Слово за арбитром.
answer-sending = Отправляем…
answer-picked = Выбор принят. Пока идёт время, его можно изменить.
answer-passed = Вы никого не выбрали. Пока идёт время, можно передумать.
answer-final = Подтвердите внизу: изменить выбор будет нельзя.
answer-teammate = Это ваша команда. Если не ошиблись, подтвердите внизу.
answer-unconfirmed = Выбор ещё не принят: подтвердите его внизу.
answer-barred = Выберите другого. Причину покажет кнопка «Моя карта».
confirm = Выбрать №{ $seat }
    .nominate = Выдвинуть №{ $seat }
pass = Никого
    .vote = Воздержаться
ready = Всё понятно
    .waiting = Ждём остальных
    .discussion = К голосованию
    .speech = У меня всё
ready-count = готовы { $done } из { $all }

## While nothing is asked of a player

advice-speak = Вам слово
    .hint = Город слушает. Когда закончите, нажмите кнопку внизу.
advice-out = Вы выбыли
    .hint = Следите за игрой молча и не подсказывайте.
    .online = Следите за игрой. Живым не подсказывайте.
advice-shared = Вы на общем устройстве
    .hint = Выбирайте и голосуйте на нём.
advice-sleep = Закройте глаза
    .hint = Откроете, когда ведущий назовёт вашу роль.
    .device = Когда назовут вашу роль, выбирайте на общем устройстве.
advice-silenced = Сегодня вы молчите
    .hint = У вас была любовница. Говорить нельзя, голосовать можно.
advice-talk = Ищите мафию
    .hint = Обсуждайте. Голосуем, когда выйдет время или все будут готовы.
    .console = Обсуждайте. Голосование объявит ведущий.
advice-listen = Слушаем
    .hint = Говорит { $player }.
advice-wait = Ждём
    .hint = От вас сейчас ничего не требуется.
candidates = Кандидаты:

## The shared screen

sky-night = Ночь
sky-day = День
count-deal = Посмотрели карту: { $done } из { $all }
count-discussion = Готовы голосовать: { $done } из { $all }
count-poll = Ответили: { $done } из { $all }
count-vote = Проголосовали: { $done } из { $all }

## Chat and history

chat = Чат
    .unread = Чат, новых сообщений: { $count }
chat-empty = Здесь пока тихо.
chat-send = Отправить
chat-back = К столу
    .awaited = К столу: ваш ход
chat-closed = Сейчас вы можете только читать
    .arbiter = Пока вы арбитр, чат выбывших вам закрыт
    .night = Город спит: чат откроется утром
    .silenced = Сегодня вы молчите
    .host = Сейчас говорит ведущий
chat-whisper = Вы начали это сообщение в чате мафии, но уже утро: его прочтёт весь город.
    .yes = Отправить всем
channel-mafia = чат мафии
channel-dead = чат выбывших
chat-write-all = Сообщение всем
chat-write-mafia = Сообщение своим: город его не увидит
chat-write-dead = Сообщение выбывшим: живые его не увидят
ballot-nominations = Выдвижение
ballot-poll = Опрос
ballot-vote = Голосование
ballot-revote = Второй тур
ballot-empty = Никого не назвали
feed-visits = Кто к кому ходил ночью

## The end

ending-won = Вы в числе победителей
ending-lost = В этот раз вы проиграли
ending-sheet = Скачать протокол игры
ending-again = Сыграть ещё
ending-wait = Ждём следующую игру
    .named = Следующую игру начнёт { $name }
`;export{e as default};