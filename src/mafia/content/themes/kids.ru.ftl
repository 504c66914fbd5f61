### The messages that need more than other words. The voice's carry their stress.

team-mafia = Волки
team-yakuza = Рыси
line-killed = Этой ночью из леса пропадает { $players }.
line-struck = Из леса уходит { $players }.
line-no-blast = Больше никто не уходит.
line-winner-mafia = Игра окончена. Волки всех перехитрили: это их победа!
line-winner-maniac = Игра окончена. Баба-яга всех перехитрила: это её победа!
line-winner-yakuza = Игра окончена. Рыси всех перехитрили: это их победа!
telling-quiet = Тихая ночь: лес спит, { card-noun } знакомится со своими.
telling-gang-picks = { card-name } совещается со своими: { $players }.
telling-killed = К утру пропадает { $player }.
story-near-check-untold = { card-name }{ $copy } на верном пути: { $player } — { $gang }. Но к утру { card-noun } пропадает.
story-turning-killed = К утру { $n ->
        [1] пропадает
       *[other] пропадают
    } { $players }.
setting-filler = Остальные — зайчики
usual-side = Ночью можно проверить одного игрока: волк он или нет.
    .ask = Кого проверяем?
    .hint = Только вы узнаете, волк это или нет.
    .prompt = Кого проверяет { card-noun }?
    .mark = проверка
    .yes = волк
    .no = не волк

## The voice

say-manners =
    В нашем лесу́ три пра́вила.
    Но́чью не подгля́дываем. Вы́бывшие молча́т. И никто́ не обижа́ется.
say-dusk = Наступа́ет ночь. Лес засыпа́ет. Закро́йте глаза́.
    .b = На лес опуска́ется ночь. Все закрыва́ют глаза́.
    .c = В лесу́ темне́ет. Все закрыва́ют глаза́.
say-dusk-together = Наступа́ет ночь. Ка́ждый мо́лча де́лает вы́бор на своём экра́не.
    .b = На лес опуска́ется ночь. Мо́лча сде́лайте вы́бор на своём экра́не.
say-quiet-night = Э́та ночь ти́хая: во́лки то́лько знако́мятся.
say-identify-mafia = Просыпа́ются все во́лки. Познако́мьтесь и покажи́тесь веду́щему.
say-identify-gangster = Вожа́к, покажи́тесь веду́щему.
say-identify-commissar = Сова́, откро́йте глаза́ и покажи́тесь веду́щему.
say-identify-doctor = Ёжик, откро́йте глаза́ и покажи́тесь веду́щему.
say-identify-mistress = Фе́я снов, откро́йте глаза́ и покажи́тесь веду́щему.
say-identify-maniac = Ба́ба-яга́, откро́йте глаза́ и покажи́тесь веду́щему.
say-meet = Просыпа́ются во́лки. Посмотри́те друг на дру́га и запо́мните свои́х.
say-wake-mafia = Просыпа́ются во́лки и реша́ют, кого утащи́ть.
say-wake-commissar = Просыпа́ется сова́. Кого проверя́ем?
say-wake-doctor = Просыпа́ется ёжик. Кого ле́чим?
say-wake-mistress = Просыпа́ется фе́я снов. К кому идём в го́сти?
say-wake-maniac = Просыпа́ется Ба́ба-яга́ и реша́ет, кого унести́ в избу́шку.
say-sleep-mafia = Во́лки засыпа́ют.
say-sleep-commissar = Сова́ засыпа́ет.
say-sleep-doctor = Ёжик засыпа́ет.
say-sleep-mistress = Фе́я снов засыпа́ет.
say-sleep-maniac = Ба́ба-яга́ засыпа́ет.
say-side-town = Она́ игра́ет за лес.
say-side-mafia = Она́ игра́ет за волко́в.
say-move-attack = Кого ута́скиваем?
say-morning = Наступа́ет у́тро. Лес просыпа́ется.
    .b = Над ле́сом встаёт со́лнце. Все открыва́ют глаза́.
    .c = Ночь позади́. Лес просыпа́ется.
say-nobody-killed = Э́той но́чью никого́ не утащи́ли.
say-killed = Но́чью утащи́ли игрока́ но́мер { $seat }.
say-card-citizen = Открыва́ем ка́рту. Это за́йчик.
say-card-commissar = Открыва́ем ка́рту. Это сова́.
say-card-doctor = Открыва́ем ка́рту. Это ёжик.
say-card-mistress = Открыва́ем ка́рту. Это фе́я снов.
say-card-mafia = Открыва́ем ка́рту. Это волк.
say-card-gangster = Открыва́ем ка́рту. Это вожа́к.
say-card-maniac = Открыва́ем ка́рту. Это Ба́ба-яга́.
say-discussion = Начина́ем обсужде́ние. Кто из вас волк?
    .b = Сло́во лесны́м жи́телям. Кого вы подозрева́ете?
say-discussion-nominate = Начина́ем обсужде́ние. Ка́ждый мо́жет вы́двинуть одного́ кандида́та.
say-vote = Голосу́ем. Кто отпра́вится домо́й?
say-last-word = Проща́льное сло́во: но́мер { $seat }.
say-jailed = Домо́й отправля́ется но́мер { $seat }.
say-spared-no-votes = Голосо́в нет. Сего́дня все остаю́тся в игре́.
say-spared-tie = Лес не договори́лся. Сего́дня все остаю́тся в игре́.
say-spared-no-arbiter = Сно́ва по́ровну, а арби́тра нет. Все остаю́тся в игре́.
say-spared-alibi =
    Но́мер { $seat }, у вас есть а́либи.
    Все остаю́тся в игре́.
say-spared-ruling = Сего́дня все остаю́тся в игре́.
say-winner-town = Игра́ око́нчена. Лес мо́жет спать споко́йно. Победи́ли лесны́е жи́тели!
say-winner-mafia = Игра́ око́нчена. Победи́ли во́лки!
say-winner-maniac = Игра́ око́нчена. Победи́ла Ба́ба-яга́!
say-claim-citizen = Я за́йчик.
say-claim-commissar = Я сова́.
say-claim-doctor = Я ёжик.
say-claim-mistress = Я фе́я снов.
say-claim-mafia = Я волк.
say-claim-gangster = Я вожа́к.
say-claim-maniac = Я Ба́ба-яга́.
say-found-mafia = Это волк!
say-found-clean = Нет, это не волк.
say-heal = Мой подопе́чный — но́мер { $seat }.
