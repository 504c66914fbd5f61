### What the voice says. Run `make voice` after any change: see docs/voice.md.
###
### `say-<code>` speaks the host's line of that code, and `say-<code>-<role>` one that has a role.
### `say-<code>-<n>` speaks one with that `n`. A row that is only another message reuses its clips.
### Attributes are further wordings. Each row of a message is a clip of its own.
### $seat is `spoken-number`; a device's own voice adds the name after it.
### Words carry their stress (U+0301, or the letter ё), but for a few that a mark would spoil: see the tests.
### The cards' words get theirs from scripts/stresses.txt.

spoken-number =
    { $seat ->
        [1] оди́н
        [2] два
        [3] три
        [4] четы́ре
        [5] пять
        [6] шесть
        [7] семь
        [8] во́семь
        [9] де́вять
        [10] де́сять
        [11] оди́ннадцать
        [12] двена́дцать
        [13] трина́дцать
        [14] четы́рнадцать
        [15] пятна́дцать
        [16] шестна́дцать
        [17] семна́дцать
        [18] восемна́дцать
        [19] девятна́дцать
        [20] два́дцать
        [21] два́дцать оди́н
        [22] два́дцать два
        [23] два́дцать три
        [24] два́дцать четы́ре
        [25] два́дцать пять
        [26] два́дцать шесть
        [27] два́дцать семь
        [28] два́дцать во́семь
        [29] два́дцать де́вять
       *[30] три́дцать
    }

## The deal

say-manners =
    В нашем го́роде три пра́вила.
    Но́чью не подгля́дываем. Вы́бывшие молча́т. И никто́ не обижа́ется.
say-deal = Ка́рты ро́зданы. Посмотри́те свою́ так, чтобы не ви́дели сосе́ди.
say-deal-device = Передава́йте устро́йство по кру́гу. Ка́ждый смо́трит то́лько свою́ ка́рту.
say-deal-real = Раздаю́ ка́рты. Посмотри́те свою́ и положи́те руба́шкой вверх.

## Night

say-dusk = Наступа́ет ночь. Го́род засыпа́ет. Закро́йте глаза́.
    .b = На го́род опуска́ется ночь. Все закрыва́ют глаза́.
    .c = Го́род га́сит огни́. Все закрыва́ют глаза́.
say-dusk-together = Наступа́ет ночь. Ка́ждый мо́лча де́лает вы́бор на своём экра́не.
    .b = На го́род опуска́ется ночь. Мо́лча сде́лайте вы́бор на своём экра́не.
say-mute-call = Если вы на свя́зи, вы́ключите микрофо́ны до утра́.
say-quiet-night = Э́та ночь ти́хая: ма́фия то́лько знако́мится.
say-quiet-night-1 = Э́та ночь ти́хая: ба́нды то́лько знако́мятся.
say-eyes-arbiter =
    Арби́тр — но́мер { $seat }.
    Закро́йте глаза́ и вы.
say-eyes-dead = Вы́бывшие то́же закрыва́ют глаза́.
say-night-again = Все закрыва́ют глаза́. Начина́ем э́ту ночь снача́ла.
say-meet = Просыпа́ется ма́фия. Посмотри́те друг на дру́га и запо́мните свои́х.
say-wake-mafia = Просыпа́ется ма́фия и выбира́ет же́ртву.
    .b = Просыпа́ется ма́фия. Кто не доживёт до утра́?
    .c = Просыпа́ется ма́фия и выхо́дит на охо́ту. Вы́берите же́ртву.
say-wake-commissar = Просыпа́ется комисса́р. Кого проверя́ем?
    .b = Просыпа́ется комисса́р. Пора́ иска́ть ма́фию.
say-wake-doctor = Просыпа́ется до́ктор. Кого ле́чим?
    .b = Просыпа́ется до́ктор. Кому сего́дня нужна́ по́мощь?
say-wake-mistress = Просыпа́ется любо́вница. К кому идём в го́сти?
    .b = Просыпа́ется любо́вница и реша́ет, кого навести́ть.
say-wake-maniac = Просыпа́ется манья́к и выбира́ет же́ртву.
    .b = Просыпа́ется манья́к. Кто встре́тится ему э́той но́чью?
say-sleep-mafia = Ма́фия засыпа́ет.
    .b = Ма́фия закрыва́ет глаза́ и засыпа́ет.
say-sleep-commissar = Комисса́р засыпа́ет.
    .b = Комисса́р закрыва́ет глаза́ и засыпа́ет.
say-sleep-doctor = До́ктор засыпа́ет.
    .b = До́ктор закрыва́ет глаза́ и засыпа́ет.
say-sleep-mistress = Любо́вница засыпа́ет.
    .b = Любо́вница закрыва́ет глаза́ и засыпа́ет.
say-sleep-maniac = Манья́к засыпа́ет.
    .b = Манья́к закрыва́ет глаза́ и засыпа́ет.

## The cards. `each-<phrase>` makes `say-<phrase>-<role>` for every card that needs it and has none above.

each-name = Внима́ние, { card-noun },
each-wake = { card-wake }
each-cue = { card-cue }
each-sleep = { card-sleep }
each-meet = { card-meet }
each-identify = { card-identify }
each-tell = { card-tell }
each-card = Открыва́ем ка́рту. Это { card-shown }.
each-claim = Я { card-shown }.

## After a card's name, and its number if it has copies. Eyes open only once it is clear whose.

say-wake = Откро́йте глаза́.
say-tell = Откро́йте глаза́ ещё раз. Есть ли но́вости?
say-identify = Откро́йте глаза́ и покажи́тесь веду́щему.

## A card with no clips, on a device with no voice. A table's own is called by its place among them,
## and any other by its team and its first move.

say-special-1 = Пе́рвая осо́бая роль,
say-special-2 = Втора́я осо́бая роль,
say-special-3 = Тре́тья осо́бая роль,
say-special-4 = Четвёртая осо́бая роль,
say-special-5 = Пя́тая осо́бая роль,
say-special-6 = Шеста́я осо́бая роль,
say-special-7 = Седьма́я осо́бая роль,
say-special-8 = Восьма́я осо́бая роль,
say-special-9 = Девя́тая осо́бая роль,
say-special-10 = Деся́тая осо́бая роль,
say-special-11 = Оди́ннадцатая осо́бая роль,
say-special-12 = Двена́дцатая осо́бая роль,
say-special = Осо́бая роль.
say-side-town = Она́ игра́ет за го́род.
say-side-mafia = Она́ игра́ет за ма́фию.
say-side-yakuza = Она́ игра́ет за яку́дзу.
say-side-maniac = Она́ игра́ет про́тив всех.
say-move-attack = Вы́берите же́ртву.
say-move-guard = Кого защища́ем?
say-move-block = Кому меша́ем?
say-move-learn = Кого проверя́ем?
say-move-disguise = Кого маскиру́ем?
say-move-mark = К кому идём в го́сти?
say-move-note = Вы́берите игрока́.
say-sleep = Осо́бая роль засыпа́ет.
say-card = Открыва́ем ка́рту. Посмотри́те на экра́н.
say-claim = У меня осо́бая роль.

## Morning. A card is always named right after its holder, so it needs no number.

say-morning = Наступа́ет у́тро. Го́род просыпа́ется.
    .b = Над го́родом встаёт со́лнце. Все открыва́ют глаза́.
    .c = Ночь позади́. Го́род просыпа́ется.
say-nobody-killed = Э́той но́чью все оста́лись жи́вы.
    .b = Хоро́шие но́вости: э́той но́чью обошло́сь без жертв.
say-killed = Но́чью уби́ли игрока́ но́мер { $seat }.
    .b = Же́ртва э́той но́чи — но́мер { $seat }.
say-saved = Но́чью спасли́ игрока́ но́мер { $seat }.
say-silenced-1 = Сего́дня молчи́т но́мер { $seat }.
say-silenced =
    { say-silenced-1 }
    Голосова́ть при э́том мо́жно.
say-no-vote =
    { say-list-item }
    Сего́дня вы не голосу́ете.
say-double-vote =
    { say-list-item }
    Тепе́рь у вас два го́лоса.

## Day

say-speeches = Говори́м по о́череди. Остальны́е слу́шают.
say-speech = Но́мер { $seat }, вам сло́во.
say-discussion = Начина́ем обсужде́ние. Кто из вас ма́фия?
    .b = Сло́во го́роду. Кого вы подозрева́ете?
say-discussion-nominate = Начина́ем обсужде́ние. Ка́ждый мо́жет вы́двинуть одного́ кандида́та.
    .b = Сло́во го́роду. Обсужда́йте и выдвига́йте кандида́тов.
say-poll = Кандида́тов ме́ньше двух, поэ́тому проведём опро́с. Назови́те одного́ или двух подозрева́емых.
say-candidates = Наши кандида́ты.
say-all-candidates = Голосова́ть мо́жно за любо́го, кто в игре́.
say-vote = Голосу́ем. Кто отпра́вится в тюрьму́?
    .b = Пора́ голосова́ть. Кого отпра́вим за решётку?
say-vote-default = Голоса́ воздержа́вшихся полу́чит но́мер { $seat }.
say-vote-missing = Проголосова́ли не все. Ждём вас.
say-vote-stalled = Сли́шком мно́гие не проголосова́ли. Часы́ стоя́т, ждём ваши голоса́.
say-tie = Голоса́ раздели́лись по́ровну.
say-defence = Сло́во для защи́ты: но́мер { $seat }.
say-no-defence =
    Но́мер { $seat } молчи́т.
    Защища́ться сего́дня нельзя́.
say-revote = Голосу́ем ещё раз.
say-second-tie = Сно́ва по́ровну.
say-arbiter = Реша́ет арби́тр, но́мер { $seat }.
say-arbiter-unnamed = Спор реши́т та́йный арби́тр. Вы́бывшие, сде́лайте вы́бор так, чтобы никто́ не ви́дел.
say-arbiter-watched = Арби́тр уже́ зна́ет ка́рты и реша́ть не мо́жет.
say-confirm =
    { say-list-item }
    Про́тив вас бо́льше всего́ голосо́в. Подтвержда́ем реше́ние?
say-last-word = После́днее сло́во: но́мер { $seat }.
say-jailed = В тюрьму́ отправля́ется но́мер { $seat }.
say-shows =
    { say-list-item }
    Вы раскрыва́ете свою́ роль.
say-blast =
    { say-list-item }
    Вы мо́жете забра́ть с собо́й одного́ игрока́.
say-no-blast = Бо́льше никто́ не выбыва́ет.
say-struck = { say-removed }
say-foul =
    { say-list-item }
    Вы получа́ете фол.
say-foul-2 =
    { say-list-item }
    У вас второ́й фол.
say-foul-3 =
    { say-list-item }
    У вас тре́тий фол. Вы пропуска́ете обсужде́ние.
say-spared-no-nominees = Кандида́тов ме́ньше двух. Голосова́ния не бу́дет.
say-spared-unconfirmed = Реше́ние не подтверждено́. Все остаю́тся в игре́.
say-spared-no-votes = Голосо́в нет. Сего́дня все остаю́тся на свобо́де.
say-spared-tie = Го́род не договори́лся. Сего́дня все остаю́тся на свобо́де.
say-spared-no-arbiter = Сно́ва по́ровну, а арби́тра нет. Все остаю́тся на свобо́де.
say-spared-alibi =
    Но́мер { $seat }, у вас есть а́либи.
    Все остаю́тся на свобо́де.
say-spared-ruling = Сего́дня все остаю́тся на свобо́де.
say-removed = Но́мер { $seat } покида́ет игру́.
say-idle = Но́мер { $seat } не отвеча́ет.
say-restarted = Оста́лось ме́ньше двух кандида́тов. Начина́ем голосова́ние за́ново.

## The sport game's house rules. A team that does not confer wakes one by one.

say-wake-mafia-1 = Пе́рвый из ночно́й кома́нды, откро́йте глаза́.
say-wake-mafia-2 = Второ́й из ночно́й кома́нды, откро́йте глаза́.
say-wake-mafia-3 = Тре́тий из ночно́й кома́нды, откро́йте глаза́.
say-sitting = Свобо́дная поса́дка. Мо́жно сесть удо́бнее. Глаза́ не открыва́ем.
say-best-move =
    { say-list-item }
    У вас лу́чший ход. Назови́те трёх подозрева́емых.
say-no-speech =
    { say-list-item }
    Вы пропуска́ете речь. Мо́жно то́лько вы́ставить.
say-short-speech =
    { say-list-item }
    У вас три́дцать секу́нд.
say-only-candidate =
    { say-list-item }
    Вы еди́нственный кандида́т.
say-lift = Кто за то, чтобы все они́ поки́нули игру́?
say-cancels-vote = Ближа́йшее голосова́ние отменя́ется.
say-tech-foul =
    { say-list-item }
    Техни́ческий фол.
say-forfeit =
    { say-list-item }
    За ва́ше наруше́ние кома́нде засчи́тано пораже́ние.
say-spared-first-day = Сего́дня пе́рвый день. Все остаю́тся в игре́.
say-spared-cancelled = Голосова́ние не прово́дится: бы́ло удале́ние.
say-spared-not-lifted = Большинства́ нет. Все остаю́тся в игре́.
say-spared-no-lift = Сно́ва по́ровну. Все остаю́тся в игре́.

## The end

say-stalemate = Три дня и три но́чи никто́ не выбыва́л.
say-winner-town = Игра́ око́нчена. Го́род мо́жет спать споко́йно. Победи́ли ми́рные жи́тели!
say-winner-mafia = Игра́ око́нчена. Го́род пал. Победи́ла ма́фия!
say-winner-maniac = Игра́ око́нчена. Одино́чка переигра́л всех. Победи́л манья́к!
say-winner-yakuza = Игра́ око́нчена. Победи́ла яку́дза!
say-winner-draw = Игра́ око́нчена. Победи́телей нет: ничья́.
say-personal-win =
    { say-list-item }
    Вы доби́лись своего́ и то́же побежда́ете.

## Notices

say-reclaimed = Оди́н из игроко́в перешёл на друго́е устро́йство.
say-console-moved = Управле́ние игро́й перенесено́ на друго́е устро́йство.
say-shared-moved = О́бщим ста́ло друго́е устро́йство.
say-new-owner = Игро́й тепе́рь управля́ет друго́й игро́к.
say-peeked = Но́мер { $seat } смо́трит свою́ ка́рту.
say-to-bot = Бот заме́нит игрока́ но́мер { $seat }.
say-to-shared = На о́бщем устро́йстве — но́мер { $seat }.
say-undone = Веду́щий верну́л игру́ наза́д.
say-corrected = Веду́щий испра́вил за́пись о ка́ртах.
say-ruling = Исхо́д дня определя́ет веду́щий.
say-abandoned = Игра́ остано́влена.

## A list of seats, after the line that brings it in

say-list-item = Но́мер { $seat },
say-list-last = И но́мер { $seat }.

## What a bot says: first who speaks, then the statement

say-statement = Говори́т но́мер { $seat }.
say-check = Моя прове́рка: но́мер { $seat }.
say-found-mafia = Это ма́фия!
say-found-clean = Нет, это не ма́фия.
say-heal = Мой пациент — но́мер { $seat }.
say-suspect = Подозрева́ю но́мер { $seat }.
say-trust = Ве́рю игроку́ но́мер { $seat }.
say-ask = Но́мер { $seat }, назови́те роль.

## The speaker's own

say-left-60 = Оста́лась одна́ мину́та.
say-left-30 = Оста́лось три́дцать секу́нд.
say-left-10 = Оста́лось де́сять секу́нд.
say-paused = Игра́ на па́узе.
say-resumed = Продолжа́ем игру́.
say-night-goes-on = Все закрыва́ют глаза́. Ночь продолжа́ется.
say-sound-check = До́брый ве́чер! Я ваш веду́щий. Если меня слы́шно всем за столо́м, мо́жно начина́ть.
