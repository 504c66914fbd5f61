## What is wrong with a game sheet

sheet-at-round = раунд { $n }
sheet-at-seat = игрок №{ $n }
sheet-no-file = Такого файла нет.
sheet-folder = Это папка. Укажите файлы протоколов, которые в ней лежат.
sheet-unreadable = Файл не удаётся прочитать ({ $detail }).
sheet-too-large = Протокол занимает не больше { $n } КБ, а этот файл больше.
sheet-not-utf8 = Это не текст в UTF-8. Сохраните файл в кодировке UTF-8.
sheet-too-deep = Ключи или скобки вложены глубже, чем бывает в протоколе.
sheet-long-number = В файле есть слишком длинное число.
sheet-syntax = В строке { $line } ошибка TOML ({ $detail }). Проверьте запятые, скобки и кавычки: они должны быть прямыми.
sheet-doubled-line = В строке { $line } ключ повторяется. Каждый ключ пишут один раз, регистр букв не важен.
sheet-doubled-key = Ключ повторяется. Каждый ключ пишут один раз, регистр букв не важен.
sheet-unknown-key = Неизвестный ключ. Здесь возможны: { $keys }.
sheet-unknown-value = Неизвестное значение { $value }. Возможны: { $values }.
sheet-not-a-table = Нужна таблица с ключами ({ $keys }), а записано { $value }.
sheet-not-a-list = Нужен список в квадратных скобках, а записано { $value }.
sheet-not-a-flag = Нужно true или false без кавычек, а записано { $value }.
sheet-not-text = Нужен текст в кавычках, а записано { $value }.
sheet-not-a-count = Нужно целое число голосов, а записано { $value }.
sheet-not-a-seat = Игрока обозначают номером места от 1 до { $n }, без кавычек, а записано { $value }.
sheet-not-pairs = Нужен список пар вроде { $example }, а записано { $value }.
sheet-not-ballots = Нужен список голосований, и каждое — свой список пар: [[[1, 2], [3, 2]]]. А на месте голосования записано { $value }.
sheet-not-a-date = Нужна дата вроде 2025-03-14, а записано { $value }.
sheet-not-a-number = Нужно целое число от 0 до { $n }, а записано { $value }.
sheet-not-points = Нужно число от 0 до { $limit }, с точкой и без кавычек, например { $example }, а записано { $value }.
sheet-other-deck = По этим правилам играют { $n } человек с такими картами: { $cards }.
sheet-votes-and-ballots = Голосования дня уже записаны в day.ballots: перенесите туда и это.
sheet-late-removal = Пометка late бывает только у удаления (remove).
sheet-not-rounds = Каждый раунд начинается строкой [[round]], в двойных скобках.
sheet-no-roles = Перечислите карты по местам, выше [rules] и [[round]]: roles = ["мирный", "мафия", "мирный"].
sheet-names-count = Имён должно быть столько же, сколько мест: { $n }, а не { $names }.
sheet-votes-and-totals = Голосование записывают либо поимённо, либо итогами, но не обоими способами сразу.
sheet-one-ruling = В каждом решении ведущего ровно один из ключей: { $keys }.
sheet-not-mafia = Здесь выбирает только банда «{ $card }», а игрок №{ $seat } в неё не входит.
sheet-not-holder = Это ход карты «{ $card }», а у игрока №{ $seat } другая карта.
sheet-no-such-role = Такой карты за этим столом нет.
sheet-not-answered = Этот ключ нужен, только если в одну ночь были и проверка, и удаление.
sheet-seat-not-answered = Игрок №{ $seat } не мог получить ответ заранее: для этого в одну ночь нужны и его проверка, и удаление.
sheet-several-holders = Эта карта у нескольких живых игроков, поэтому укажите, чей это ход: { $example }.
sheet-not-cards = Каждая своя карта начинается строкой [[card]], в двойных скобках.
sheet-bad-card = У карты такого быть не может ({ $detail }).
sheet-own-shot = Общий ход банды карта получает вместе со стороной. Уберите эту способность.
sheet-no-vote = Голосования не было: при few_nominees = "none" для него нужны два кандидата.
sheet-no-confirm = Подтверждения не было: для него нужны confirm = true и голосование с одним лидером.
sheet-no-blast = Сегодня не выбывал игрок с такой картой и правом забрать кого-то с собой.
sheet-no-poll = Опроса не было: его проводят, только если выдвинуто меньше двух кандидатов, и не проводят, когда кандидаты — все или выбрано другое few_nominees.
sheet-no-revote = Переголосования не было: оно бывает только при равенстве голосов.
sheet-no-more-revotes = Лишнее голосование: ещё раз голосуют, только если при second_tie = "lift" поровну набрали не все кандидаты переголосования.
sheet-no-candidates = Голосования не было: никого не выставили, или в первый день выставили только одного.
sheet-no-first-vote = Голосования не было: при first_day_vote = "none" в первый день не голосуют.
sheet-vote-cancelled = Голосование этого дня отменено из-за удаления. Удаление после итога голосования записывают в night.rulings следующего раунда.
sheet-no-lift = Голосования за подъём не было: оно бывает, только если при second_tie = "lift" все кандидаты переголосования снова набрали поровну.
sheet-lift-banned = Голосования за подъём не было: всех оставшихся поднять нельзя, а некоторые подъёмы запрещают lift_ban и lift_two_of_four.
sheet-no-arbiter = Арбитра не спрашивали: для этого нужны второе равенство голосов, second_tie = "arbiter" и выбывший игрок города.
sheet-no-restart = День не начинался заново: так бывает, только если после решения ведущего на голосовании не хватает кандидатов.
sheet-after-restart = После решения ведущего день уже начался заново. Дальнейшие ходы записывают в day.again.
sheet-after-verdict = День уже закончился решением ведущего.
sheet-after-stop = Протокол помечен как прерванный ещё до этого хода.
sheet-goes-on = Здесь протокол помечен как прерванный, но запись продолжается.
sheet-never-there = До шага "{ $value }" этот день не дошёл.

## `mafia replay --html`

sheet-html-saved = История игры сохранена: { $file }
sheet-html-of-one = С --html указывают один протокол: в файле помещается одна игра.
sheet-html-over-sheet = После --html нужно имя нового файла, например story.html: иначе протокол будет затёрт.
sheet-html-unwritable = Не удаётся записать { $file } ({ $detail }).

## A game, told. $role is the card that acts, $copy says which holder where there are several, and $by is `telling-blocker`

telling-title = Мафия, правила «{ $preset }»{ $changes ->
        [0] ,
       *[other] {" "}с поправками,
    } { $n } { $n ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
telling-house-rules = Правила стола: { $rules }
telling-night = Ночь { $n }
telling-day = День { $n }
telling-quiet = Тихая ночь: город спит, { card-noun } знакомится.
telling-quiet-alone = Тихая ночь: город спит, и никто не выходит из дома.
telling-blocker = { card-genitive }
telling-gang-picks = { card-name } совещается: { $players }.
telling-gang = { card-name } выходит на охоту. { $gender ->
        [feminine] Её цель
        [masculine] Его цель
       *[other] Цель
    } — { $player }.
telling-gang-shots = Выстрелы вслепую: { $players }.
telling-gang-idle = Не { $n ->
        [1] стреляет
       *[other] стреляют
    } { $players }.
telling-gang-empty-seat = { $player } уже вне игры.
telling-gang-own = Это самострел.
telling-gang-misses = { card-name } промахивается.
telling-gang-blocked = Цель { card-genitive } — { $player }, но из-за { $by } выстрела не будет.
telling-gang-passes = { card-name } никого не трогает.
telling-attack = Цель { card-genitive }{ $copy } — { $player }{ $effect ->
        [blocked] , но из-за { $by } нападение срывается.
       *[done] .
    }
telling-check = На проверке у { card-genitive }{ $copy } — { $player }. { $effect ->
        [true] Это { $gang }.
        [false] Это не { $gang }.
        [wrongly-true] Ответ — «{ $gang }», но он обманчив.
        [wrongly-false] Ответ обманчив: это { $gang }, но проверка этого не видит.
       *[blocked] Ответа нет.
    }
telling-search = На проверке у { card-genitive }{ $copy } — { $player }. { $effect ->
        [true] Это { $card }.
        [false] Это не { $card }.
       *[blocked] Ответа нет.
    }
telling-team = На проверке у { card-genitive }{ $copy } — { $player }. { $effect ->
        [true] Это игрок стороны «{ $team }».
        [false] Это не игрок стороны «{ $team }».
       *[blocked] Ответа нет.
    }
telling-card = На проверке у { card-genitive }{ $copy } — { $player }. { $effect ->
        [blocked] Ответа нет.
       *[done] Это { $card }.
    }
telling-compare = На сравнении у { card-genitive }{ $copy } — { $player } и { $other }. { $effect ->
        [true] Они на одной стороне.
        [false] Они на разных сторонах.
        [wrongly-true] Ответ — «на одной стороне», но он обманчив.
        [wrongly-false] Ответ — «на разных сторонах», но он обманчив.
       *[blocked] Ответа нет.
    }
telling-visitors = Под наблюдением { card-genitive }{ $copy } — { $player }. { $effect ->
        [blocked] Ответа нет.
        [nobody] Гостей не видно.
       *[done] В гостях: { $players }.
    }
telling-note = Выбор { card-genitive }{ $copy } — { $player }{ $effect ->
        [blocked] , но из-за { $by } ход срывается.
       *[done] .
    }
telling-heal = { $effect ->
        [blocked] Выбор { card-genitive }{ $copy } — { $player }, но из-за { $by } лечение срывается.
       *[done] Под присмотром { card-genitive }{ $copy } — { $player }.
    }
telling-take = { $effect ->
        [blocked] Выбор { card-genitive }{ $copy } — { $player }, но из-за { $by } охраны не будет.
       *[done] Под охраной { card-genitive }{ $copy } — { $player }.
    }
telling-disguise = { $effect ->
        [blocked] Выбор { card-genitive }{ $copy } — { $player }, но из-за { $by } маскировка срывается.
        [undone] Выбор { card-genitive }{ $copy } — { $player }, но две маскировки отменяют друг друга.
       *[done] { $player } этой ночью выглядит как { $card }: это работа { card-genitive }{ $copy }.
    }
telling-visit = { $effect ->
        [blocked] Выбор { card-genitive }{ $copy } — { $player }, но из-за { $by } визит срывается.
        [alibi] { $player } принимает в гостях { card-accusative }{ $copy } и получает алиби.
        [block] { $player } принимает в гостях { card-accusative }{ $copy } и ничего не успевает за ночь.
       *[done] { $player } принимает в гостях { card-accusative }{ $copy }.
    }
telling-saved = { $how ->
        [heal] { card-name }{ $copy } успевает вовремя: { $player } остаётся в живых.
        [take] { card-name }{ $copy } принимает удар на себя: { $player } остаётся в живых.
        [ruling] По решению ведущего { $player } остаётся в игре.
       *[own] Нападение не удаётся: { $player } ({ card-noun }) остаётся в живых.
    }
telling-killed = До утра не доживает { $player }.
telling-bonded = Вместе с { card-instrumental }{ $copy } погибает { $player }.
telling-nobody-killed = Этой ночью никто не погибает.
telling-best-move = { $player } делает лучший ход: { $players }. Попаданий: { $n }.
telling-best-move-empty = { $player } отказывается от лучшего хода.
telling-silenced = { $player } весь день будет молчать.
telling-no-vote = { $player } сегодня не голосует.
telling-double-vote = { $player } получает второй голос.
telling-becomes = { $player } меняет карту: теперь это { card-noun }.
telling-shows = { $player } открывает карту.
telling-marked = { $player } { $lasts ->
        [game] до конца игры
       *[day] сегодня
    } { $kind ->
        [silent] молчит
        [no_vote] не голосует
        [double_vote] голосует за двоих
       *[alibi] под защитой алиби
    }.
telling-strikes = { $player } открывает карту, и из игры выбывает { $other }.
telling-blast = { $player } уходит, и следом выбывает { $other }.
telling-no-blast = { $player } никого не забирает с собой.
telling-decree-kill = По решению ведущего { $player } { $when ->
        [night] выбывает на рассвете.
       *[day] выбывает.
    }
telling-decree-save = По решению ведущего { $player } { $when ->
        [night] этой ночью в безопасности.
       *[day] получает алиби на этот день.
    }
telling-decree-silence = По решению ведущего { $player } днём молчит.
telling-decree-no-vote = По решению ведущего { $player } днём не голосует.
telling-decree-foul = Третий фол: { $player } днём молчит.
telling-decree-pardon = Третий фол снят: { $player }.
telling-nominations = Выдвижения: { $players }.
telling-nominations-empty = Никого не выдвигают.
telling-poll = Ведущий проводит опрос: { $players }.
telling-poll-empty = Ведущий проводит опрос, но имён никто не называет.
telling-candidates = Кандидаты: { $players }.
telling-everyone = Кандидаты — все, кто в игре.
telling-vote = { $by ->
        [host] Город голосует, ведущий считает руки:
        [nobody] Никто не голосует, но воздержаться нельзя:
       *[players] Город голосует:
    }
telling-revote = { $by ->
        [host] Город голосует ещё раз, ведущий считает руки:
        [nobody] Во втором туре никто не голосует, но воздержаться нельзя:
       *[players] Город голосует ещё раз:
    }
telling-count = { $player }: { $n } { $n ->
        [one] голос
        [few] голоса
       *[many] голосов
    }
telling-not-cast = по умолчанию — { $n }
telling-default-votes = Не { $n ->
        [1] голосует { $players }. Этот голос
       *[other] голосуют { $players }. Эти голоса
    } по правилам получает последний кандидат — { $player }.
telling-default-hands = Голоса тех, кто не поднял руку, по правилам получает последний кандидат — { $player }.
telling-tie-revote = Голосов поровну: { $players }.
telling-tie-arbiter = Снова поровну: { $players }.
telling-tie-lift = Снова поровну: { $players }. Кто за то, чтобы поднять всех?
telling-sole-candidate = Единственный кандидат — { $player }, поэтому голосовать не нужно.
telling-accused = Больше всех голосов набирает { $player }. Город решает, подтвердить ли выбор.
telling-confirm-yes = За: { $n }
telling-confirm-no = Против: { $n }
telling-arbiter = Решает арбитр, { $arbiter }. Выбор арбитра — { $player }.
telling-arbiter-passes = Арбитр, { $arbiter }, никого не выбирает.
telling-arbiter-missing = Арбитра нет, решать некому.
telling-ruled = Исход дня определяет ведущий.
telling-jailed = В тюрьму отправляется { $player }.
telling-wins-by-jail = Расчёт удался: { $player } одерживает личную победу.
telling-spared-no-nominees = Кандидатов меньше двух, и голосования не будет.
telling-spared-unconfirmed = Выбор не подтверждён: все остаются в игре.
telling-spared-no-votes = Никто не голосует, и все остаются на свободе.
telling-spared-tie = Голоса так и остались равными: все на свободе.
telling-spared-no-arbiter = Снова поровну, а арбитра нет: все остаются на свободе.
telling-spared-alibi = { $player } предъявляет алиби, и все остаются на свободе.
telling-spared-ruling = Все остаются на свободе.
telling-spared-no-candidates = Голосования не будет.
telling-spared-first-sole = В первый день за единственного кандидата не голосуют.
telling-spared-first-vote = В первый день не голосуют.
telling-spared-first-day = Больше всех голосов набирает { $player }, но по правилу первого дня остаётся в игре.
telling-spared-cancelled = Из-за удаления голосование отменяется.
telling-spared-not-lifted = Большинства за подъём нет: все остаются в игре.
telling-spared-no-lift = Снова поровну, а такой подъём правила запрещают: все остаются в игре.
telling-forfeit = { $player } грубо нарушает правила, и победу присуждают соперникам.
telling-removed = Игру покидает { $player }.
telling-expelled = Удаление: игру покидает { $player }.
telling-restarted = Кандидатов осталось меньше двух, и город выбирает их заново.
telling-corrected = Ведущий исправляет карту: { $player }.
telling-stalled = Три раунда подряд никто не выбывал.
telling-stalled-nights = Три ночи подряд число игроков не менялось.
telling-protocol-date = Дата: { $value }
telling-protocol-table = Стол: { $value }
telling-protocol-game = Игра: { $value }
telling-protocol-judge = Ведущий: { $value }
telling-protocol-fouls = Фолы: { $players }.
telling-protocol-technical = Технические фолы: { $players }.
telling-protocol-minor = малый
telling-protocol-major = большой
telling-protocol-extras = Дополнительные баллы: { $players }.
telling-protocol-penalties = Штрафы: { $players }.
telling-protocol-failed-lift = Штраф за несостоявшийся подъём: { $players }.
telling-protocol-blunders = Грубые ошибки: { $players }.
telling-protocol-removed = Удаление при уходе или после конца игры: { $players }.
telling-unfinished = Здесь протокол обрывается: игра не окончена.
telling-lone-winners = Личная победа: { $players }.
telling-alive = В игре: { $players }.
