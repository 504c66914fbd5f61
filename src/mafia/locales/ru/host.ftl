## The host's lines. Arguments: $players (numbers and names), $count (how many), $role (a role's id), $name,
## $n (which copy of the role, or 0; which foul; on a quiet night, how many gangs beyond the first)

line-manners = Три правила стола: ночью не подглядываем, выбывшие молчат, и никто не обижается.
line-deal = Карты розданы. Посмотрите свою так, чтобы не видели соседи.
line-deal-device = Передавайте устройство по кругу: каждый смотрит только свою карту.
line-deal-real = Раздаю карты. Посмотрите свою и положите рубашкой вверх.
line-dusk = Наступает ночь. Город засыпает, все закрывают глаза.
line-dusk-together =
    Наступает ночь. { $n ->
        [1] Город спит, а у кого есть ход, тот его делает.
       *[other] Каждый молча делает выбор на своём экране.
    }
line-mute-call = Если вы на созвоне, выключите микрофоны до утра.
line-quiet-night =
    { $n ->
        [0] Эта ночь тихая: мафия только знакомится.
       *[other] Эта ночь тихая: банды только знакомятся, каждая отдельно.
    }
line-eyes-arbiter = { $players } тоже закрывает глаза: это наш арбитр.
line-eyes-dead = Выбывшие тоже закрывают глаза.
line-night-again = Все закрывают глаза. Начинаем эту ночь сначала.
line-identify =
    { $n ->
        [0] { card-identify }
       *[other] { card-name } №{ $n }, откройте глаза и покажитесь ведущему.
    }
line-meet = { card-meet }
line-wake =
    { $n ->
        [0] { card-wake }
       *[other] Просыпается { card-noun } №{ $n }. { card-cue }
    }
line-tell =
    { $n ->
        [0] { card-tell }
       *[other] Ещё раз просыпается { card-noun } №{ $n }: есть ли новости?
    }
line-sleep =
    { $n ->
        [0] { card-sleep }
       *[other] { card-name } №{ $n } засыпает.
    }
line-morning = Наступает утро. Город просыпается.
line-nobody-killed = Этой ночью все остались живы.
line-killed = Этой ночью погибает { $players }.
line-card = { $players } — { card-shown }.
line-saved = Этой ночью { $players } чудом остаётся в живых.
line-silenced =
    { $n ->
        [1] { $players } сегодня молчит.
       *[other] { $players } сегодня молчит, но голосует.
    }
line-no-vote = { $players } сегодня не голосует.
line-double-vote = { $players } теперь голосует за двоих.
line-speeches = Говорим по очереди. Остальные слушают.
line-speech = { $players }, вам слово.
line-discussion = Начинаем обсуждение. Кто из вас мафия?
line-discussion-nominate = Начинаем обсуждение. Каждый может выдвинуть одного кандидата.
line-poll = Кандидатов меньше двух, поэтому проведём опрос. Назовите одного или двух подозреваемых.
line-candidates = Кандидаты: { $players }.
line-all-candidates = Голосовать можно за любого, кто в игре.
line-vote = Голосуем. Кто отправится в тюрьму?
line-vote-default = Голоса воздержавшихся получит { $players }.
line-vote-missing =
    { $count ->
        [1] Ждём последний голос: { $players }.
       *[other] Ждём голоса: { $players }.
    }
line-vote-stalled = Слишком многие не проголосовали. Часы стоят, ждём: { $players }.
line-tie = Голоса разделились поровну: { $players }.
line-defence = { $players }, вам слово для защиты.
line-no-defence = { $players } сегодня молчит и защищаться не может.
line-revote = Голосуем ещё раз.
line-second-tie = Снова поровну: { $players }.
line-arbiter = Спор решит арбитр — { $players }.
line-arbiter-unnamed = Спор решит тайный арбитр. Выбывшие, сделайте выбор так, чтобы никто не видел.
line-arbiter-watched = Арбитр уже знает карты и решать не может.
line-confirm = Больше всех голосов набирает { $players }. Подтверждаем приговор?
line-last-word = { $players }, ваше последнее слово.
line-jailed = В тюрьму отправляется { $players }.
line-shows = { $players } открывает свою карту.
line-blast = { $players } может забрать с собой одного игрока.
line-no-blast = Больше никто не пострадал.
line-struck = Погибает { $players }.
line-foul =
    { $n ->
        [1] { $players } получает первый фол.
        [2] { $players } получает второй фол.
       *[3] { $players } получает третий фол и пропускает обсуждение.
    }
line-spared-no-nominees = Кандидатов меньше двух. Сегодня голосования не будет.
line-spared-unconfirmed = Приговор не подтверждён. Сегодня все остаются на свободе.
line-spared-no-votes = Голосов нет. Сегодня все остаются на свободе.
line-spared-tie = Город так и не договорился. Сегодня все остаются на свободе.
line-spared-no-arbiter = Снова поровну, а арбитра пока нет. Сегодня все остаются на свободе.
line-spared-alibi = { $players } предъявляет алиби. Сегодня все остаются на свободе.
line-spared-ruling = Сегодня все остаются на свободе.
line-removed = { $players } покидает игру.
line-idle = { $players } давно не отвечает.
line-restarted = Осталось меньше двух кандидатов. Начинаем заново.
line-stalemate = Три дня и три ночи никто не выбывал.
line-winner-town = Игра окончена. Город может спать спокойно: победили мирные жители!
line-winner-mafia = Игра окончена. Город в руках мафии: это её победа!
line-winner-maniac = Игра окончена. Маньяк переиграл всех: это его победа!
line-winner-yakuza = Игра окончена. Город в руках якудзы: это её победа!
line-winner-draw = Игра окончена. Ничья.
line-personal-win = { $players } добивается своего и тоже побеждает.
line-reclaimed = { $name } теперь играет с другого устройства.
line-console-moved = Управление игрой перенесено на другое устройство.
line-shared-moved = Общим стало другое устройство.
line-new-owner = Игрой теперь управляет { $name }.
line-peeked = { $players } ещё раз смотрит свою карту.
line-to-bot = { $players } уступает место боту.
line-to-shared = { $players } продолжает игру на общем устройстве.
line-undone = Ведущий вернул игру назад.
line-corrected = Ведущий исправил запись о картах.
line-ruling = Исход дня определяет ведущий.
line-abandoned = Игра остановлена.


## What the host refuses. Arguments: $seat and $n

refusal-not-allowed = Сейчас это сделать нельзя.
refusal-too-late = Этот шаг уже закончился.
refusal-no-question = Сейчас от вас не ждут выбора.
refusal-pass-first = Этот ход откроется, если пропустить предыдущий.
refusal-must-choose = Воздержаться нельзя: выберите кандидата.
refusal-name-empty = Напишите имя: нужна хотя бы одна видимая буква или знак.
refusal-name-long = Имя слишком длинное: сократите его до { $n } знаков.
refusal-name-taken = Такое имя за столом уже есть. Добавьте букву фамилии или прозвище.
refusal-guest-name-long = Имя №{ $seat } в списке слишком длинное: сократите его до { $n } знаков.
refusal-guest-name-taken = Имя №{ $seat } в списке уже есть за столом. Добавьте букву фамилии или прозвище.
refusal-room-locked = Комната закрыта для новых игроков.
refusal-no-such-member = Такого игрока в комнате нет.
refusal-seats-changed = Состав стола изменился. Попробуйте ещё раз.
refusal-choice-final = Этот выбор уже сделан, и изменить его нельзя.
refusal-seat-in-use = Это место на связи. Если оно ваше, закройте игру на прежнем устройстве и повторите через минуту.
refusal-already-asked = Запрос уже отправлен и ждёт ответа.
refusal-card-on-phone = Эта карта роздана на телефон, и увидеть её снова можно только там.
refusal-deal-again = Идёт раздача. Прервите игру, добавьте этого игрока без телефона и раздайте заново.
refusal-not-here = Этот игрок сейчас не на связи.
refusal-announce-first = Сначала объявите итог или вернитесь на шаг назад.
refusal-no-such-claim = На этот запрос уже ответили.
refusal-still-here = Игрок на связи и играет со своего устройства.
refusal-pause-first = Сначала поставьте игру на паузу.
refusal-last-word-first = Сначала дослушайте последнее слово.
refusal-no-device = У этого игрока нет своего устройства.
refusal-no-speaker = Сначала включите голос ведущего на нужном устройстве.
refusal-bad-setting = Такой настройки или такого значения нет.
refusal-settings-fixed = Правила и колоду можно менять только между играми.
refusal-deck-too-big = В колоде больше карт, чем игроков: уберите лишние.
refusal-identify-all = Отметьте всех, у кого эта карта: нужно { $n }.
refusal-cards-unknown = Сначала закончите знакомство с ролями.
refusal-nothing-to-undo = Так далеко вернуться нельзя.
refusal-chat-empty = Сообщение пустое.
refusal-chat-long = Сообщение слишком длинное: сократите его до { $n } знаков.
refusal-chat-closed = Сейчас писать в этот чат нельзя.
refusal-other-game = Это написано для прошлой партии, поэтому не отправлено.
refusal-said-enough = На сегодня заявлений достаточно.
refusal-no-such-card = Такой карты в колоде нет.
refusal-not-saved = Ход не записан: сервер не может сохранить игру. Возможно, на нём кончилось место. Игра ждёт.
refusal-fault = На сервере произошёл сбой, и действие не выполнено. Попробуйте иначе или чуть позже.
refusal-room-full = Журнал этой комнаты заполнен. Сыгранные партии сохранены, а для следующей создайте новую комнату.
refusal-media-large = Файл больше { $n } КБ.
refusal-media-kind = Такой картинки или записи комната не принимает.
refusal-media-lost = Файл не дошёл. Попробуйте ещё раз.
refusal-media-full = В комнате кончилось место для картинок и записей.
refusal-media-spent = Ваше место для фото и записей в этой комнате кончилось.
refusal-title-long = Название длинновато: знаков — не больше { $n }.
refusal-bad-call-link = Нужна ссылка вида https://example.org/room, не длиннее { $n } знаков.
refusal-chat-spent = Больше сообщений отсюда сервер пока не принимает. Ходить и голосовать можно по-прежнему.
refusal-visits-often = Из вашей сети в эту комнату слишком часто входят. Повторите через минуту.
refusal-visits-spent = Эта комната больше не принимает новых игроков и устройств. Кто уже за столом, играет дальше.
refusal-share-spent = Отсюда в этой партии пришло слишком много действий, и новых сервер не принимает.
refusal-address-bots = В партиях из вашей сети играет слишком много ботов. Свободных мест для них: { $n }. Уберите лишних или дождитесь конца другой партии.
refusal-server-bots = На сервере играет слишком много ботов. Свободных мест для них: { $n }. Уберите лишних или попробуйте через несколько минут.
refusal-no-free-bot = Сейчас на сервере нет места для новых ботов. Попробуйте через несколько минут или продолжайте без них.
