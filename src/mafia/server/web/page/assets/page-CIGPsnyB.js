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
fate-killed = жертва
fate-jailed = в тюрьме
fate-removed = вне игры
mark-silenced = молчит
mark-votes =
    { $votes ->
        [0] без голоса
       *[other] { $votes } голоса
    }
mark-fouls = Фолов: { $fouls }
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
phase-call = { card-turn }
phase-tell = Новости ночи
phase-dying-word = { phase-last-word }
phase-confirm = Да или нет
phase-blast = Последний ход
phase-rest = Город спит
phase-morning = Утро
phase-speech = Речи по кругу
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
    .advice = Сверьте номер с общим экраном или попросите ссылку ещё раз. В игру из Telegram входят только по ссылке.
trouble-no-link = По этой ссылке комнаты нет
    .advice = Попросите ссылку ещё раз: возможно, в ней ошибка или комнату уже удалили.
trouble-lost = Такой страницы нет
    .advice = Проверьте адрес или введите номер комнаты на главной. В нём шесть цифр.
trouble-shut = Комната удалена
    .advice = Спасибо за игру. Новую комнату можно открыть на главной.
trouble-locked = Комната закрыта
    .advice = Попросите хозяина комнаты открыть вход: эта страница обновится сама. Потом вход можно закрыть снова, и она останется в комнате.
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
notice-eyes = Все закрывают глаза. Ночь продолжается.
notice-shared = Общее устройство не на связи. Ночь ждёт.
notice-stalled = Голосов мало, время остановлено
notice-ownerless = Игрой никто не управляет
notice-idle = Вас давно не слышно. Чтобы остаться в игре, сегодня проголосуйте или напишите в чат.
notice-only-bots = В игре остались одни боты
notice-claim = { $player } хочет продолжить с нового устройства. Там откроется карта. Спросите, так ли это.
    .late = Кто-то из ждущих следующей игры перешёл на новое устройство.
    .controls = Другое устройство просит управление игрой. Это устройство отключится.
    .host = Новое устройство просит место ведущего. Спросите у ведущего, так ли это.
share-here = Сделать общим это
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
menu-music = Музыка и гонг
menu-title = Название праздника
menu-portraits = Фото и имя вслух
    .photo = Фото
menu-invite = Пригласить
menu-screen = Открыть общий экран
menu-take = Взять управление
menu-lock = Не впускать новых
menu-home = На главную
menu-abandon = Прервать игру
    .sure = Игра закончится без победителя, и все вернутся к сбору стола.
menu-leave = Выйти из комнаты
    .sure = Ваше место за столом освободится.
    .out = Ваше место освободится, а в этой игре вы не сможете ни смотреть, ни быть арбитром.
    .playing = Вы выбудете из этой игры насовсем. Если нужно просто отойти, выходить не надо.
menu-shut = Удалить комнату
    .sure = Комната исчезнет у всех, вместе с играми и счётом вечера. Вернуть её будет нельзя.
menu-rules = Правила этой игры
menu-history = Ход игры
menu-players = Игроки
menu-fouls = Фолы
menu-timers = Таймеры
history-empty = Пока ничего не произошло.
history-round = Ночь и день { $round }

## A player's card and secrets

hold-card = Ваша карта: удерживайте, чтобы увидеть
    .how = Нажмите на карту и держите. Отпустите — и она закроется.
deal-goal = Ночью мафия убивает, днём город решает, кого посадить. Городу нужно найти всю мафию.
secret = Моя карта
    .morning = Моя карта и итог ночи
    .due = Новости ночи
    .watch = Чужие карты
    .how = нажмите и держите
secret-no-news = Лично для вас новостей с ночи нет.
secret-team = Ваши сообщники
secret-checks = Ваши проверки
    .heard = Итоги проверок
secret-known = Вы знаете
secret-vote = Ваш голос: { $choice }
turned = { $player } теперь с вами: { card-noun }.
    .own = Ваша карта сменилась: теперь вы — { card-noun }.
numbered = { $words } №{ $n }
    .about = Ночью вас позовут по номеру карты: { $n }.
called-as = Ночью ведущий может назвать эту карту так: «{ $n }-я особая роль».
found-by = Что узнаёт { card-noun }
found-visitors =
    { $count ->
        [0] гостей не было
       *[other] в гостях №{ $seats }
    }
secret-all = Все карты
secret-arbiter = Сейчас вы арбитр: если голоса дважды разделятся поровну, решать вам. Поэтому чужие карты пока закрыты.
check-answer = Итог проверки
check-of = №{ $seat } — { $answer }
check-blocked = ответа нет
    .heading = Сегодня без ответа
mark-you = это вы
mark-owner = управляет игрой
mark-candidate = кандидат
note-visit = { $card } → { $seat }
note-voters = от №{ $seats }

## Questions

ask-masked = Выберите игрока
    .above = Ночью выбирают все
    .hint = Ваш вопрос — под кнопкой «Моя карта».
    .noted = Отмечено. Проверьте под кнопкой «Моя карта», что выбор принят.
ask-suspect = Кого подозреваете?
    .hint = На игру это не влияет: в конце узнаем, у кого лучшая интуиция.
    .more = Кого ещё подозреваете?
ask-turn = Вопрос { $at } из { $count }
    .to = К вопросу { $at }
ask-instead = Или нажмите «Никого», и будет другой ход: { $move }.
second-target =
    .ask = Кто второй?
    .hint = Первый выбор — №{ $seat }. Нужен ещё один игрок.
    .prompt = { card-name }: кто второй?
    .mark = второй игрок
ask-secret = Голосование тайное: все узнают только счёт.
ask-blast = Кого заберёте с собой?
    .hint = Этот игрок выбудет вместе с вами. Можно никого не трогать.
aye = За
nay = Против
ask-alone = Сообщников в игре нет: решаете только вы.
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
answer-sealed = Голос принят и спрятан под кнопку с картой. Его ещё можно изменить.
answer-lost = Выбранный игрок покинул игру. Выберите снова.
answer-missed = Ответ на вопрос { $at } не принят. Вернитесь к нему стрелкой внизу.
answer-final = Подтвердите внизу: изменить выбор будет нельзя.
answer-teammate = Это ваша команда. Если не ошиблись, подтвердите внизу.
    .again = Не принято: это ваша команда. Если не ошиблись, нажмите на игрока ещё раз.
confirm = Выбрать №{ $seat }
    .nominate = Выдвинуть №{ $seat }
pass = Никого
    .vote = Воздержаться
    .sure = Никого не выбирать? Передумать будет нельзя.
ready = Всё понятно
    .waiting = Ждём остальных
    .discussion = К голосованию
    .speech = У меня всё
ready-count = готовы { $done } из { $all }

## While nothing is asked of a player

advice-speak = Вам слово
    .hint = Город слушает. Когда закончите, нажмите кнопку внизу.
    .online = Пишите в чат. Когда закончите, нажмите кнопку внизу.
    .console = Город слушает. За временем следит ведущий.
advice-out = Вы выбыли
    .hint = Следите за игрой молча и не подсказывайте.
    .online = Следите за игрой. Живым не подсказывайте.
advice-shared = Вы на общем устройстве
    .hint = Выбирайте и голосуйте на нём.
advice-sleep = Закройте глаза
    .hint = Откроете, когда ведущий назовёт вашу роль.
    .device = Когда назовут вашу роль, выбирайте на общем устройстве.
advice-silenced = Сегодня вы молчите
    .hint = Вас лишили слова. Говорить нельзя, голосовать можно.
advice-look = Загляните в свою карту
    .hint = Смотрят все: за ночь могли появиться личные новости.
advice-accused = Город решает
    .hint = Это ваш приговор, поэтому вы не голосуете.
advice-voted = Голос принят
    .hint = Ждём остальных.
advice-no-vote = Сегодня вы без голоса
    .hint = В этом голосовании вы не участвуете.
advice-blast = Ещё не всё
    .hint = { $player } решает, кого забрать с собой.
advice-talk = Ищите мафию
    .hint = Обсуждайте. Голосуем, когда выйдет время или все будут готовы.
    .console = Обсуждайте. Голосование объявит ведущий.
advice-listen = Слушаем
    .hint = Говорит { $player }.
advice-wait = Ждём
    .hint = От вас сейчас ничего не требуется.
candidates = Кандидаты:
next-floor = Следом говорит { $player }
    .you = Следом говорите вы
end-speech = Закончить речь

## The shared screen

sky-night = Ночь
sky-day = День
count-deal = Посмотрели карту: { $done } из { $all }
count-discussion = Готовы голосовать: { $done } из { $all }
count-poll = Ответили: { $done } из { $all }
count-vote = Проголосовали: { $done } из { $all }
ballots-in = { $done } из { $all }

## Chat and history

chat = Чат
    .unread = Чат, новых сообщений: { $count }
channel-mafia = ночной чат
channel-gang = { $team }: ночной чат
channel-dead = чат выбывших
ballot-nominations = Выдвижение
ballot-poll = Опрос
ballot-vote = Голосование
ballot-revote = Второй тур
ballot-confirm = Приговор: { $player }
ballot-empty = Никого не назвали
ballot-default = { $n ->
        [one] { $n } голос не подан: по правилам его получает
        [few] { $n } голоса не поданы: по правилам их получает
       *[many] { $n } голосов не подано: по правилам их получает
    } последний кандидат.
ballot-default-hands = Голоса тех, кто не поднял руку, по правилам получает последний кандидат.
feed-visits = Кто к кому ходил ночью

## The end

ending-won = Вы в числе победителей
    .apart = Вы добились своего: это ваша победа
ending-lost = В этот раз вы проиграли
team-apart = Сами за себя
ending-sheet = Скачать протокол игры
ending-again = Сыграть ещё
ending-wait = Ждём следующую игру
    .named = Следующую игру начнёт { $name }
`;export{e as default};