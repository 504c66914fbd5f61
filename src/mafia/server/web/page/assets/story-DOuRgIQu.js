var e=`## The story of a game. $player and $players are mentions, so they stay in the nominative.
## $gang is the noun of a player’s gang, and $copy says which holder of a card is meant.
## $role is the card that acts, $card is \`story-checked\`, and $by is \`story-delayer\` for a heal, or else \`story-blocker\`

story-scene-night = Ночь { $n }
story-scene-talk = День { $n }, обсуждение
story-scene-speeches = День { $n }, речи
story-scene-vote = День { $n }, голосование
story-scene-revote = День { $n }, { $ballot ->
        [2] второй
        [3] третий
       *[other] { $ballot }-й
    } тур
story-unfinished = Игра не окончена
story-undated = Здесь реплики за весь день: когда именно прозвучала каждая, не записано.
story-with-bot = { $name } / бот
story-bot-played = На месте №{ $n } часть игры провёл бот, поэтому наград этому месту не достаётся.
story-guessed = { $players } этой ночью верно { $n ->
        [1] угадывает
       *[other] угадывают
    } убийцу.
story-near-heal-blocked = { $player } ждёт { card-accusative }{ $copy }, но { $gender ->
        [feminine] ту
       *[other] того
    } { $by }.
story-near-heal-failed = { card-name }{ $copy } приходит по верному адресу, но помочь не в силах: { $player } погибает.
story-near-heal-early = { card-name }{ $copy } { $gender ->
        [feminine] ошиблась на одну ночь: { $player } — её
        [masculine] ошибся на одну ночь: { $player } — его
       *[other] ошибается на одну ночь: { $player } —
    } вчерашний пациент.
story-near-heal-once = Прошлой ночью { card-noun }{ $copy } { $gender ->
        [feminine] успела
        [masculine] успел
       *[other] успевает
    }, а этой — нет: { $player } погибает.
story-near-heal-next-door = { card-name }{ $copy } { $gender ->
        [feminine] ошиблась
        [masculine] ошибся
       *[other] ошибается
    } дверью: { $player } сидит рядом с пациентом.
story-near-check-untold = { card-name }{ $copy } на верном пути: { $player } — { $gang }. Но до утра { card-noun }{ $copy } не доживает.
story-near-check-fooled = { $player } проходит проверку: { $card } { card-noun }{ $copy } не видит.
story-near-check-disguised = { $player } — { $gang }, но проходит проверку: { card-noun }{ $copy } не замечает маскировки.
story-near-check-blocked = { $player } — { $gang }, и { card-noun }{ $copy } { $gender ->
        [feminine] узнала бы это, если бы не { $by }
        [masculine] узнал бы это, если бы не { $by }
       *[other] на верном пути, но мешает { $by }
    }.
story-checked = { card-accusative }
story-blocker = { card-noun }
story-delayer = { $gender ->
        [feminine] задержала
        [masculine] задержал
       *[other] задерживает
    } { card-noun }
story-near-one-vote = До равенства не хватило одного голоса: { $player } ускользает.
story-near-tie-survived = Всё решает один выбор, и { $player } ускользает.
story-near-unconfirmed = Выбор верный, но город его не подтверждает: { $player } ускользает.
story-near-alibi = Приговор верный, но { $player } ускользает благодаря алиби.

## The turning point

story-turning = Поворотный момент
story-turning-jailed = { $n ->
        [1] В тюрьму отправляется { $players }.
       *[other] По итогам голосования выбывают { $players }.
    }
story-turning-killed = До утра не { $n ->
        [1] доживает
       *[other] доживают
    } { $players }.
story-turning-struck = Из игры { $n ->
        [1] выбывает
       *[other] выбывают
    } { $players }.
story-turning-becomes = { $player } меняет карту: теперь это { card-noun }.
story-turning-removed = Игру { $n ->
        [1] покидает
       *[other] покидают
    } { $players }.
story-turning-forfeit = Всё решает нарушение: его допускает { $player }.
story-turning-corrected = Ведущий исправляет карты.
story-turning-saved = { $how ->
        [own] Нападение не удаётся: { $player } остаётся в живых.
        [ruling] По решению ведущего { $player } остаётся в игре.
       *[guard] Благодаря { card-dative }{ $copy } { $player } остаётся в живых.
    }
story-turning-missed = Ночь проходит без жертв.
story-turning-spared = Город никого не отправляет в тюрьму.
story-turning-odds = { $side ->
        [town] Шансы города
       *[other] Шансы { card-genitive }
    } по примерной оценке: было { $before }, стало { $after }.

## Awards

story-award-intuition = Лучшая интуиция
    .why = Верных ночных догадок: { $hits } из { $tries }.
story-award-vote = Меткий голос
    .why = Голосов против убийц: { $hits } из { $tries }.
story-award-save = Лучшее спасение
    .why = { $whom ->
        [false] Ночь { night-count.n }: { card-noun } вовремя остаётся дома.
       *[true] Ночь { night-count.n }: { $player } остаётся в живых.
    }
story-award-check = Верный след
    .why = На проверке — { $gang }: { $players }.
story-award-best-move = Лучший ход
    .why = Попаданий: { $hits } из { $tries }.
story-award-shadow = Вне подозрений
    .why = { $n ->
        [0] Это { $gang }, но никто и не подумал.
       *[other] Это { $gang }, а подозрение не поднималось выше { $n }%.
    }
story-award-lone = Всё по плану
    .why = Именно такого решения города и ждала эта карта.
story-award-wronged = Судебная ошибка
    .why = Подозрение дошло до { $n }%, а карта оказалась мирной.

## The screens

story-title = История игры
story-failed = История не загрузилась. Проверьте связь.
story-retry = Попробовать снова
story-tab-scenes = Ход игры
story-tab-suspicion = Подозрения
story-tab-awards = Итоги
story-back = Назад
story-on = Дальше
story-bluff = блеф
story-almost = Чуть-чуть
story-key-attack = { $scene ->
        [night] убийцы
       *[day] ходы убийц
    }
story-key-move = { $scene ->
        [night] город
       *[day] ходы города
    }
story-key-hunch = подозрения
story-suspicion-about = Какая доля стола указывала на игрока: голосами, словами и ночными догадками.
story-suspicion-row = { $player }, { $role }: самое большее { $n }%
story-no-awards = В этой игре обошлось без наград.
story-save-picture = Картинка для чата
story-save-file = Сохранить историю
scores-title = Счёт вечера
scores-player = Игрок
scores-wins = Победы
scores-games = Игры
scores-draws = Ничьи
`;export{e as default};