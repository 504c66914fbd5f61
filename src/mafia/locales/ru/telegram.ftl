## The host in Telegram. Messages are Telegram's HTML, and no tag spans lines.
## A toast shows 200 characters, with no markup.
## $at, the bot's @username, follows every command: a bot that is no admin may not be given a bare one.

tg-language = Русский
tg-hello =
    Я ведущий игры в «Мафию»: раздаю карты, провожу ночи и считаю голоса.
    /game{ $at } — собрать стол, /help{ $at } — как играть. In English: <code>/game{ $at } en</code>
tg-about = <b>Я ведущий игры в «Мафию».</b> Каждый получает тайную карту. Ночью мафия убивает, а днём все голосуют, кого посадить: городу нужно найти всю мафию, мафии — не выдать себя. Город спорит в группе, а карты и ночные ходы остаются в личном чате со мной.
tg-start =
    { tg-about }

    Добавьте меня в группу, и там соберём стол. Все команды: /help{ $at }
tg-help =
    { tg-about }

    /game{ $at } — собрать стол в группе
    /rules{ $at } — правила
    /roles{ $at } — какие карты в колоде
    /role{ $at } — напомнить мою карту
    /top{ $at } — лучшие игроки группы, /me{ $at } — мои результаты
    /call{ $at } — звать меня на игры, /nocall{ $at } — больше не звать
    /leave{ $at } — выйти из игры
    /takeover{ $at } — взять управление, если стол бросили

    Тем, кто управляет столом, и админам:
    /extend{ $at } — добавить минуту (регистрацию продлит и любой за столом)
    /next{ $at } — закончить шаг досрочно
    /pause{ $at } — пауза и продолжение
    /foul{ $at }, /unfoul{ $at } — дать и снять фол, если они есть в правилах
    /settings{ $at } — настройки и удаление игроков
    /stop{ $at } — остановить игру
tg-no-rights = Если сделать меня админом с правом удалять сообщения, я буду следить за тишиной: ночью, у выбывших и у тех, кто лишён слова. Играть можно и так.

tg-command-game = Собрать стол
tg-command-rules = Правила
tg-command-roles = Какие карты в колоде
tg-command-role = Напомнить мою карту
tg-command-top = Лучшие игроки группы
tg-command-me = Мои результаты
tg-command-call = Звать меня на игры
tg-command-nocall = Больше не звать
tg-command-leave = Выйти из игры
tg-command-extend = Добавить минуту
tg-command-next = Закончить шаг досрочно
tg-command-pause = Пауза и продолжение
tg-command-settings = Настройки
tg-command-stop = Остановить игру
tg-command-takeover = Взять управление столом
tg-command-help = Как играть

## The lobby

tg-lobby =
    🎩 <b>Собираем стол для «Мафии»</b>
    Нажмите «Играть», а в чате со мной — «Старт»: туда придёт ваша карта.
tg-lobby-players =
    { $n ->
        [0] За столом пока никого.
        [one] За столом { $n } игрок
        [few] За столом { $n } игрока
       *[other] За столом { $n } игроков
    }
tg-lobby-browser = Без Telegram можно играть в браузере: { $url }
tg-rules-name =
    Правила: «{ $preset }»{ $changed ->
        [0] {""}
        [one] , { $changed } поправка
        [few] , { $changed } поправки
       *[other] , { $changed } поправок
    }
tg-deck = Колода: { $cards }
tg-nameless = Игрок
tg-joined = { $name }, вы за столом в группе «{ $group }». Возвращайтесь туда, а карту я пришлю, когда начнём.
tg-joined-next = Место в группе «{ $group }» за вами со следующей партии.
tg-joined-both = Вы уже играете в группе «{ $group }». Место в следующей партии тоже за вами.
tg-join-later = Вы уже выбыли из этой партии. Приходите на следующую.
tg-outsider = Это приглашение только для участников группы.
tg-invitation-waited = Вы нажали «Играть», пока меня не было. Если ещё хотите за стол, нажмите снова.
tg-stale-invitation = Этот стол уже разошёлся. Чтобы собрать новый, напишите в группе /game{ $at }.
tg-seat-request = Запрос с другого устройства: «Я — { $name }, верните моё место». Решают админы и те, кто управляет столом.
tg-seat-request-backed = Запрос с другого устройства: «Я — { $name }, верните моё место». Оно увидит карту, поэтому подтвердить должны ещё и двое играющих.
tg-seat-request-not-yours = Сейчас этот запрос ждёт ответа не от вас.
tg-choice-lost = Выбранный вами игрок покинул игру. Выберите снова.
tg-you-left = Вы больше не за столом.
tg-you-are-idle = Вас давно не слышно. Чтобы остаться в партии, до ночи проголосуйте или напишите что-нибудь сюда.
tg-you-stay = Слышу вас. Вы остаётесь в партии.
tg-you-were-idle = Вы долго не отвечали, и партия идёт дальше без вас. Приходите на следующую.
tg-game-abandoned = Партия остановлена: давно никто не играет. Новую можно начать в группе.

tg-button-open = Собрать стол
tg-button-join = 🎩 Играть
tg-button-leave = Выйти
tg-button-browser = Играть в браузере
tg-button-add-bot = + бот
tg-button-remove-bot = − бот
tg-button-settings = Настройки
tg-button-start = Раздать карты
tg-button-add-to-group = Добавить в группу
tg-button-add-as-admin = Добавить админом, чтобы следить за тишиной
tg-button-admit = Пустить
tg-button-refuse = Отказать

## The countdown to the deal. $seated and $why are whole sentences

tg-countdown = ⏳ До раздачи около { $time }
tg-countdown-waits = ⏳ Отсчёт стоит, пока меняют настройки.
tg-countdown-stopped = ⏳ Отсчёт остановлен.
tg-countdown-off = Карты раздают те, кто управляет столом, и админы.
tg-reminder = ⏳ До конца регистрации { $time }. { $seated } <a href="{ $url }">Сесть за стол</a>
tg-too-few =
    { $n ->
        [0] За столом никого
       *[other] Игроков мало: за столом { $n }
    }, а нужно хотя бы { $least }.
tg-only-bots = За столом одни боты.
tg-no-free-bots = На сервере сейчас не хватает свободных ботов.
tg-ran-out = ⌛ <b>Время вышло, игра не началась.</b> { $why }
tg-ran-out-next = Стол открыт. /game{ $at } запустит отсчёт заново, /stop{ $at } закроет стол.
tg-restarted = ⏳ Отсчёт пошёл заново.
tg-still-seated = { $players }, вы всё ещё за столом. Если уже не играете, нажмите /leave{ $at }
tg-outslept = Меня долго не было, и эту регистрацию я закрываю. Собрать новый стол: /game{ $at }
tg-no-countdown = Отсчёт выключен в настройках: стол и так ждёт, сколько нужно.
tg-long-countdown = Времени и так много: больше десяти минут.
tg-extend-sit-first = Продлить регистрацию могут те, кто за столом, и админы. Сначала нажмите «Играть».
tg-sign-up-again = Регистрация уже идёт. Нажмите «Играть» в новом приглашении.
tg-again-anew = Сыграем ещё?
tg-lobby-anew = На новую партию каждый записывается заново.
tg-button-extend = + 1 минута
tg-button-restart = Запустить отсчёт

## Calls to a new table

tg-button-call = 🔔 Звать меня
tg-button-nocall = 🔕 Больше не звать
tg-calls-on = Буду звать вас, когда здесь соберут новый стол: в личном чате, а если он не открыт — в группе. Отказаться: /nocall{ $at }
tg-calls-full = В этой группе я уже зову столько людей, сколько могу.
tg-calls-off = Хорошо, на игры этой группы больше не зову.
tg-calls-off-everywhere = Хорошо, больше не зову ни в одну группу.
tg-call = 🔔 В группе «{ $group }» собирают стол. Сыграете?
tg-call-in-group = 🔔 { $names }, собираем стол! Если звать больше не нужно: /nocall{ $at }

## A group's standings

tg-top =
    🏆 <b>Лучшие игроки группы</b> за { $games } { $games ->
        [one] партию
        [few] партии
       *[other] партий
    }
tg-wins-of =
    { $wins } { $wins ->
        [one] победа
        [few] победы
       *[other] побед
    } из { $games } ({ $share }%)
tg-top-more = …и ещё { $n }
tg-top-sides = Чем кончались партии:
tg-top-me = Свои результаты: /me{ $at }
tg-top-empty = Здесь пока не доиграли ни одной партии. Собрать стол: /game{ $at }
tg-top-unreadable = Сейчас я не могу прочитать результаты группы. Попробуйте позже.
tg-me = 👤 <b>{ $name }</b> — { $place }-е место из { $all }
tg-me-cards = По картам:
tg-me-empty = У вас в этой группе пока нет доигранных партий.
tg-in-a-group = У каждой группы это своё, поэтому отправьте команду в группе.
tg-anonymous-here = Вы пишете анонимно, и я вас не узнаю. Отправьте эту команду от своего имени.

## Who runs the table. $player and $keepers are seats with names, or the three words below

tg-keeper = Управляющие столом
tg-admins = Админы
tg-latecomer = Игрок следующей партии
tg-bid = { $player } просит управление столом и получит его через минуту. { $keepers }, если вы на месте, нажмите /here{ $at }
tg-bid-refused = Управление остаётся в прежних руках.
tg-bid-later = Управление только что просили. Подождите минуту.
tg-new-keeper = { $player } теперь управляет столом: может раздать карты, снять паузу и остановить игру.
tg-in-charge-already = Управление столом у вас уже есть.
tg-sit-down-first = Управление могут взять только игроки. Сначала займите место: /game{ $at }

## Settings

tg-settings =
    <b>Настройки группы «{ $group }»</b>
    Я запомню их и для следующих игр.
tg-settings-where = Настройки откроются в личном чате — у админов и тех, кто управляет столом.
tg-settings-deck-auto = Колода меняется сама, по числу игроков.
tg-settings-deck-own = Колода своя: на свободные места сядут мирные жители.
tg-settings-own = Свои карты делают в браузере, в настройках колоды. Сохраните там карту или набор кнопкой «В файл» и пришлите файл сюда.
tg-settings-which-rule = Какое правило поменять?
tg-settings-hush =
    <b>Чьи сообщения удалять во время партии?</b>
    Игроки молчат ночью, после выбывания и когда слово не у них. Зрители — все, кто не играет, кроме админов и тех, кто управляет столом. На паузе писать могут все, а команды работают всегда.
tg-settings-hush-rights = Сейчас я ничего не удаляю: для этого сделайте меня админом с правом удалять сообщения.
tg-hush-players = Игроков, которым положено молчать
tg-hush-all = Их и всех зрителей
tg-hush-nobody = Ничьи
tg-settings-remove-whom = Кого убрать из-за стола?
tg-settings-remove-sure = { $player } покинет стол. Верно?
tg-page-deck = Колода
tg-page-rules = Правила
tg-page-timers = Таймеры
tg-page-hush = Тишина
tg-page-players = Убрать игрока
tg-button-deck-auto = По числу игроков
tg-button-forget-own = Убрать все свои карты из группы
tg-button-remove = Да, убрать
tg-button-back = ‹ Назад
tg-file-where = Чтобы добавить карты из файла, соберите стол в группе, нажмите там «Настройки» и пришлите файл ещё раз.
tg-file-wait = Я ещё читаю прошлый файл. Пришлите этот чуть позже.
tg-file-lost = Telegram не отдал мне файл. Пришлите его ещё раз.
tg-file-card = Карта №{ $n }: { $why }
tg-file-taken = Файл принят для группы «{ $group }».
tg-roles = Карты этой колоды
tg-roles-possible = Карты, которые могут войти в колоду
tg-roles-become = этой картой можно стать
tg-side =
    { $team ->
        [town] За город
        [mafia] За мафию
        [yakuza] За якудзу
       *[other] Сами за себя
    }
tg-rules-roles = Роли

## The host's lines that read differently in a group. Each replaces `line-<code>`, with its arguments,
## and $round and $card (a role's name).

tg-line-manners = Уговор такой: ночью и после выбывания молчим, свою карту не показываем, и никто не обижается.
tg-line-deal = 🃏 <b>Карты розданы.</b> Ваша — в личном чате со мной.
tg-line-dusk-together = 🌙 <b>Ночь { night-count }.</b> Город засыпает, здесь до утра тишина. У кого есть ночной ход, тот делает его в личном чате со мной.
tg-line-morning = ☀️ <b>День { $round }.</b> Город просыпается.
tg-line-card = Карта — <b>{ $card }</b>.
tg-card-alone = Карта открыта: { $player } — <b>{ $card }</b>.
tg-line-abandoned = 💤 <b>Партия остановлена: давно никто не играет.</b> Когда соберётесь снова, напишите /game{ $at }
tg-line-arbiter-unnamed = Спор решит тайный арбитр. Выбывшие, вопрос ждёт вас в личном чате.

## The game in the group

tg-step-speech = 🎤 { $player }, вам слово.
tg-next-speaker = Дальше — { $player }.
tg-step-discussion = 🗣 <b>Обсуждение.</b> Кто из вас мафия?
tg-step-poll = 📋 <b>Опрос.</b> Кандидатов меньше двух: отметьте одного или двух подозреваемых.
tg-step-vote = ⚖️ <b>Голосование.</b> Кто отправится в тюрьму?
tg-step-revote = ⚖️ <b>Голосуем ещё раз.</b>
tg-step-last-word = Пишите здесь или мне в личный чат.
tg-secret-ballot = 🔒 Голосование тайное: кто как голосует, никто не увидит.
tg-voted-count = Проголосовали: { $n } из { $all }
tg-yes = 👍 Да
tg-no = 👎 Нет
tg-default-vote = Голоса тех, кто промолчит, получит { $players }.
tg-dealing = Жду, пока карты дойдут до всех.
tg-primer =
    { $goal } Карты: /roles{ $at }, правила: /rules{ $at }{ $idle ->
        [0] {""}
       *[other] . Кто надолго пропадёт, выбудет.
    }
tg-alive = В игре ({ $n }): { $players }
tg-unreachable = { $players }: мои сообщения до вас не доходят. Карту покажет кнопка «Моя карта», а чтобы ходить ночью, откройте чат со мной и разблокируйте меня.
tg-time-left = ⏳ Осталось около { $time }
tg-paused = ⏸ Пауза. Продолжить: /pause{ $at }
tg-resumed = Продолжаем.
tg-stalled = ⏳ Игра стоит: не хватает голосов. Проголосуйте, и часы пойдут снова.
tg-adrift =
    💤 <b>Игра стоит:</b> давно никто не ходит. Пока так, писать могут все.
    Чтобы продолжить, сделайте свой ход. Те, кто управляет столом, могут пропустить шаг — /next{ $at } — или остановить партию — /stop{ $at }. Если их нет: /takeover{ $at }
tg-extended = Добавляю минуту.
tg-nominate-hint = Каждый может выдвинуть одного кандидата: нажмите на имя.
tg-ready-count = Готовы голосовать: { $n } из { $all }
tg-waiting = Пока без ответа: { $players }
tg-waiting-count =
    Ждём ещё { $n } { $n ->
        [one] игрока
       *[other] игроков
    }
tg-all-answered = Ответили все. Ещё несколько секунд можно передумать.
tg-passed = Воздерживаются: { $players }
tg-ballot-nominations = Кандидаты:
tg-ballot-poll = Итоги опроса:
tg-ballot-vote = Итоги голосования:
tg-ballot-revote = Итоги повторного голосования:
tg-ballot-confirm = { $player } — подтверждаем приговор?
tg-tally-row = { $player } — { $n } ({ $names })
tg-nomination-row =
    { $player } ({ $n ->
        [1] выдвигает
       *[other] выдвигают
    } { $names })
tg-votes-not-cast =
    { $n ->
        [one] { $n } голос
        [few] { $n } голоса
       *[other] { $n } голосов
    } от промолчавших: по правилам они идут последнему кандидату
tg-winners = Победители:
tg-others = Остальные:
tg-all-cards = Карты на стол:
tg-fate-killed = гибель, ночь { night-count }
tg-fate-struck = гибель, день { $round }
tg-fate-jailed = тюрьма, день { $round }
tg-fate-removed = выход из игры
tg-score =
    Победы за { $games } { $games ->
        [one] партию
        [few] партии
       *[other] партий
    }: { $players }
tg-story = Вся история партии, ночь за ночью: { $url }
tg-again = Сыграем ещё тем же составом?

tg-button-card = Моя карта
tg-button-night = 🌙 В личный чат
tg-button-question = Вопрос { $n }
tg-button-change = Изменить ответ { $n }
tg-button-ready = Пора голосовать
tg-button-speech-over = У меня всё
tg-button-show = Открыть свою карту…
tg-button-show-sure = Да, открыть
tg-button-close-vote = Закрыть голосование
tg-button-hurry = Пусть боты доиграют сразу
tg-button-again = Сыграть ещё
tg-pass-poll = Никого
tg-pass-vote = Воздержаться
tg-pass-for = Вместо этого: { $move }
tg-pass-power = Пропустить ход

## The game in a private chat

tg-your-card = { $player }, ваша карта — <b>{ $card }</b>.
tg-team =
    { $team ->
        [mafia] Вместе с вами в мафии
       *[other] С вами заодно
    }: { $players }
tg-known = Вы знаете: { $cards }
tg-turned = 🃏 Ваша карта сменилась: теперь вы — <b>{ $card }</b>. Город об этом не знает.
tg-turned-mate = 🃏 { $player } теперь с вами: <b>{ $card }</b>.
tg-no-tidings = Ночь { night-count } позади. Личных новостей для вас нет.
tg-title-night = 🌙 <b>Ночь { night-count }.</b>
tg-title-day = ☀️ <b>День { $round }.</b>
tg-ask-suspect = Кого вы подозреваете?
tg-question-of = Вопрос { $n } из { $all }.
tg-either-hint = За ночь можно сделать только один из ваших ходов.
tg-ask-speech = Вам слово: пишите в группе.
tg-ask-dying-word = Этой ночью вас убили. У вас есть последнее слово: напишите его сюда, и я передам в группу.
tg-ask-last-word = У вас последнее слово. Напишите его в группе или сюда — я передам.
tg-ask-blast = Вы можете забрать с собой одного игрока. Кого?
tg-show-sure = Открыть карту? Её увидит вся группа, и закрыть её будет нельзя.
tg-show-whom = Если да, выберите, на кого придётся ваш ход.
tg-ask-discussion = В группе идёт обсуждение.
tg-ask-nominate = Хотите выдвинуть кандидата — нажмите на имя.
tg-ask-poll = Отметьте одного или двух подозреваемых.
tg-ask-vote = Кого отправить в тюрьму?
tg-ask-arbiter = Голоса дважды разделились поровну. Кого отправить в тюрьму?
tg-night-off = Этой ночью у вас нет хода.
tg-night-asleep = Спите: ночью от вас ничего не нужно. Утром встретимся в группе.
tg-last-say = Если выберете разных, решает { $card }.
tg-team-is-split = Вы выбрали разных игроков. Если голосов будет поровну, ваша банда промахнётся.
tg-whisper-hint = Пишите сюда — передам своим.
tg-time-given = ⏳ На ответ — { $time }
tg-your-choice = Ваш выбор: <b>{ $players }</b>
tg-your-pass = Ваш выбор: <b>никто</b>
tg-no-choice = Вы не ответили.
tg-until-dawn = До рассвета можно передумать.
tg-no-move = Хода не было.
tg-your-nominee = Ваш кандидат: <b>{ $player }</b>
tg-check = 🔎 Ночь { night-count }: { $player } — <b>{ $answer }</b>.
tg-check-heard = 🔎 Ночь { night-count }, узнаёт { $card }: { $player } — <b>{ $answer }</b>.
tg-visitors =
    { $count ->
        [0] гостей не было
       *[other] в гостях: { $players }
    }
tg-check-blocked = 🔎 Ночь { night-count }: { $player } — проверка сорвалась, вам помешали.
tg-you-are-silenced = Вас лишили слова: сегодня вы молчите.
tg-you-are-killed = Этой ночью вас убили. До конца игры в группе молчим.
tg-you-have-no-vote = Сегодня вы не голосуете.
tg-you-are-struck = Вас убили средь бела дня. До конца игры в группе молчим.
tg-you-are-content = 🏆 Город отправил вас в тюрьму, а вам только это и нужно: победа за вами. До конца игры в группе молчим.
tg-you-are-jailed = Город отправил вас в тюрьму. До конца игры в группе молчим.
tg-you-are-arbiter = Теперь вы арбитр: если голоса дважды разделятся поровну, решать вам. Поэтому чужие карты пока закрыты.
tg-watching = Вам открыты все карты. Живым — ни слова.
tg-dead-chat = Пишите сюда — передам другим выбывшим.
tg-visits = <b>Ходы ночи { night-count }</b>
tg-visits-saved = После нападения в живых: { $players }
tg-visits-folded = <blockquote expandable>Ходы ночи { night-count }: { $moves }</blockquote>
tg-channel-mafia = 🤫
tg-channel-dead = 👻
tg-you-won = 🏆 { $result } — и ваша! Все карты открыты в группе.
tg-you-won-apart = 🏆 { $result }, а у вас своя победа! Все карты открыты в группе.
tg-you-lost = { $result }. В этот раз не повезло. Все карты открыты в группе.
tg-you-draw = { $result }. Все карты открыты в группе.
tg-hushed-night = Ночью город спит, поэтому ваше сообщение в группе удалено. Поговорим утром.
tg-hushed-out = Выбывшие молчат, поэтому ваше сообщение в группе удалено. Поговорим после игры.
tg-hushed-silenced = Сегодня вы молчите, поэтому ваше сообщение в группе удалено.
tg-hushed-floor = Сейчас слово не у вас, поэтому ваше сообщение в группе удалено. Общее обсуждение впереди.
tg-hushed-onlooker = 🤫 Идёт партия, и сообщения зрителей я удаляю. Занять место в следующей: /game{ $at }
tg-talk-in-group = Это читаю только я. Чтобы услышал город, пишите в группе.
tg-whisper-by-night = Сообщникам я передаю только ночью. Чтобы услышал город, пишите в группе.
tg-last-word-early = Это могло быть написано не для города, поэтому я никому его не передаю. Если это ваше последнее слово, отправьте его ещё раз.
tg-last-word-passed = Передаю в группу. Если это всё, нажмите «У меня всё».
tg-whisper-closed = Сейчас передать это некому.
tg-whisper-text-only = Я передаю только текст.
tg-whisper-which = Не знаю, к какой партии это относится, и никому не передаю. Отправьте это ответом на моё сообщение из нужной игры.
refusal-words-late = Пока это сообщение шло, игра ушла вперёд, поэтому я никому его не передаю.

## Saying something that bots understand

tg-button-claim = Сказать так, чтобы поняли боты
tg-affirmed = Боты это учли.
tg-claim = Такие заявления боты поймут наверняка. Я повторю ваше в группе. Врать можно.
tg-claim-role = Моя роль…
tg-claim-suspect = Под подозрением…
tg-claim-trust = Вне подозрений…
tg-claim-black = По моей проверке мафия — это…
tg-claim-red = По моей проверке не мафия…
tg-claim-heal = Ночью мой пациент…
tg-claim-ask = Пусть назовёт роль…
tg-claim-made = Передаю в группу. Что-нибудь ещё?

## Answers to commands and presses

tg-sure-nominate = Выдвинуть можно только одного, и передумать нельзя. Если ваш кандидат — { $player }, нажмите ещё раз.
tg-sure-arbiter = Решение окончательное. Если в тюрьму идёт { $player }, нажмите ещё раз.
tg-ask-best-move = У вас лучший ход: нажмите на трёх подозреваемых. Если их меньше, потом нажмите «Готово».
tg-button-named = Готово
tg-ballot-lift = Голосование за подъём:
tg-sure-vote = Голос изменить нельзя. Если ваш выбор — { $player }, нажмите ещё раз.
tg-sure-motion = Голос изменить нельзя. Если решили, нажмите ещё раз.
tg-sure-blast = Решение окончательное. Если с вами уходит { $player }, нажмите ещё раз.
tg-sure-pass = Решение окончательное. Если не выбираете никого, нажмите ещё раз.
tg-sure-power = { $player } — из ваших. Если это не ошибка, нажмите ещё раз.
tg-sure-deal = Вас самих нет за столом. Чтобы сесть, нажмите «Играть». Чтобы раздать без вас, нажмите ещё раз.
tg-nominated-already = Сегодня вы уже выдвинули кандидата.
tg-you-are-accused = Это ваш приговор, поэтому решают остальные.
tg-no-fouls = Фолы дают только во время партии и только если они включены в правилах.
tg-foul-whom = Кому? Отправьте команду ответом на сообщение игрока или с его номером: <code>/foul{ $at } 3</code>
tg-foul-back = { $player }: фолов теперь { $n }.
tg-another-question = Это уже другой вопрос. Прочтите его и выберите.
tg-not-your-floor = Сейчас слово у другого игрока.
tg-ready-on = Голосование начнётся, когда будут готовы все.
tg-ready-off = Хорошо, обсуждаем дальше.
tg-stale-button = Эта кнопка уже не работает.
tg-not-in-charge = Это доступно только админам группы и тем, кто управляет столом. Если их нет на месте, напишите в группе /takeover{ $at }
tg-not-playing = Вас нет за столом.
tg-not-yours = Эта кнопка для другого игрока.
tg-anonymous = Вы пишете анонимно, и я вас не узнаю. Отправьте эту команду мне в личный чат.
tg-no-card-yet = Карты у вас пока нет: дождитесь раздачи.
tg-no-game = Сейчас игры нет. Собрать стол: /game{ $at }
tg-not-started = Партия сейчас не идёт.
tg-in-the-group = Эта команда работает в группе, где идёт игра.
tg-while-away = Команда /{ $command }{ $at } пришла, пока меня не было, и я её пропускаю. Если она ещё нужна, повторите.
tg-step-just-began = Новый шаг только начался. Если нужно закончить и его, повторите /next{ $at }.
tg-game-is-on = Партия уже идёт. Место в следующей можно занять сейчас. Если эту бросили, остановите её: /stop{ $at }
tg-other-topic = Стол уже собран в другой теме этой группы.
refusal-no-answer = Сервер игры не отвечает. Попробуйте чуть позже.
tg-leave-where = Вы играете за несколькими столами. Напишите /leave{ $at } в той группе, где хотите выйти.
tg-leave-sure = { $player }, выйти из игры? Вернуться в эту партию будет нельзя.
tg-button-leave-game = Да, выйти
tg-stop-sure = Остановить партию? Продолжить её будет нельзя.
tg-button-stop = Да, остановить
tg-stopped = Игра остановлена. Собрать новый стол: /game{ $at }
tg-closed = Стол закрыт. Собрать новый: /game{ $at }
tg-forgotten = За столом давно тихо, и я его закрываю. Собрать новый: /game{ $at }
tg-forgotten-game = Партия стоит уже сутки, и я её останавливаю. Собрать новый стол: /game{ $at }
tg-barred = Я не могу писать в группу «{ $group }», и игра ждёт. Попросите админов открыть тему или вернуть мне право писать. А /game{ $at } в другой теме перенесёт стол туда.
tg-expelled = Игра остановлена: я больше не могу писать в группу.
tg-room-lost = Эта игра больше не открывается на сервере. Собрать новый стол: /game{ $at }

## The terminal

tg-log-started = Бот Telegram работает: https://t.me/{ $username }
tg-log-no-extra = Бот Telegram не запущен: установите mafia-host с дополнением [telegram]; игра в браузере работает.
tg-log-wrong-token = Telegram не принял токен: скопируйте его из @BotFather в MAFIA_TELEGRAM_TOKEN; игра в браузере работает.
tg-log-wrong-proxy = Бот Telegram не запущен: в MAFIA_TELEGRAM_PROXY нужен адрес вида socks5://хост:порт или http://хост:порт; игра в браузере работает.
tg-log-wrong-system-proxy = Бот Telegram не запущен: ему не подходит прокси из настроек системы. Задайте MAFIA_TELEGRAM_PROXY (socks5://… или http://…) или, чтобы обойтись без прокси, NO_PROXY=api.telegram.org; игра в браузере работает.
tg-log-proxy = Прокси { $proxy } не пропускает к Telegram, часы его игр стоят. Проверьте, что прокси запущен и пароль верен. Другой прокси задаёт MAFIA_TELEGRAM_PROXY, а системный отключает NO_PROXY=api.telegram.org.
tg-log-certificate = Сертификат Telegram не прошёл проверку, часы его игр стоят. Проверьте дату на компьютере. Если соединения просматривает антивирус или сеть офиса, укажите файл с их корневым сертификатом в SSL_CERT_FILE.
tg-log-unreachable = Telegram не отвечает, часы его игр стоят. Если он заблокирован, задайте MAFIA_TELEGRAM_PROXY или MAFIA_TELEGRAM_API.
tg-log-rival = Сообщения этого бота забирает другая программа или вебхук: остановите их или заведите отдельного бота.
tg-log-back = Связь с Telegram восстановлена.
