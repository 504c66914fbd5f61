## Statements. Arguments: $player (number and name), $role, $wording (0 to 5; people get 0)

statement-card =
    { $role ->
        [commissar] комиссар
        [doctor] доктор
        [mistress] любовница
        [mafia] мафия
        [gangster] гангстер
        [maniac] маньяк
       *[citizen] мирный житель
    }
statement-claim =
    { $wording ->
       *[0] Я — { statement-card }.
        [1] Раскрываюсь: я { statement-card }.
        [2] Скажу прямо: моя карта — { statement-card }.
        [3] Хватит прятаться. Я { statement-card }.
        [4] Город, слушайте: { statement-card } — это я.
        [5] Карты на стол: я { statement-card }.
    }
statement-claim-citizen =
    { $wording ->
       *[0] Я — мирный житель.
        [1] Моя карта — мирный житель.
        [2] Я за город, карта самая обычная.
        [3] Мирный житель. По ночам я сплю.
        [4] Скрывать нечего: я мирный житель.
        [5] У меня простая мирная карта.
    }
statement-check-mafia =
    { $wording ->
       *[0] Проверка: { $player } — мафия.
        [1] Моя проверка: { $player } — мафия.
        [2] Есть попадание: { $player } — мафия.
        [3] { $player } — мафия. Это не догадка, а проверка.
        [4] Ночная проверка показала: { $player } — мафия.
        [5] Запомните: { $player } — мафия, проверено.
    }
statement-check-clean =
    { $wording ->
       *[0] Проверка: { $player } — не мафия.
        [1] Моя проверка: { $player } — не мафия.
        [2] { $player } — не мафия, проверено.
        [3] По моей проверке { $player } — не мафия.
        [4] Ночная проверка показала: { $player } — не мафия.
        [5] Вычёркиваем: { $player } — не мафия.
    }
statement-heal =
    { $wording ->
       *[0] Под моей защитой этой ночью — { $player }.
        [1] Мой ночной пациент — { $player }.
        [2] Этой ночью мой вызов — { $player }.
        [3] Кого лечили ночью? Отвечаю: { $player }.
        [4] Ночное дежурство — у игрока { $player }.
        [5] В моём журнале за эту ночь — { $player }.
    }
statement-heal-self =
    { $wording ->
       *[0] Этой ночью моя помощь досталась мне.
        [1] Мой ночной пациент — я.
        [2] Этой ночью пришлось лечить себя.
        [3] Кого лечили ночью? Меня.
        [4] Эта ночь ушла на самолечение.
        [5] В моём журнале за эту ночь — моё имя.
    }
statement-suspect =
    { $wording ->
       *[0] Подозреваю игрока { $player }.
        [1] Мне не нравится { $player }.
        [2] Мой кандидат — { $player }.
        [3] Присмотритесь к игроку { $player }.
        [4] Не верю игроку { $player }.
        [5] Похоже, { $player } играет против города.
    }
statement-trust =
    { $wording ->
       *[0] Верю игроку { $player }.
        [1] По-моему, { $player } — за город.
        [2] Игрока { $player } трогать не стоит.
        [3] Заступлюсь за игрока { $player }.
        [4] К игроку { $player } у меня вопросов нет.
        [5] Думаю, { $player } с нами.
    }
statement-ask =
    { $wording ->
       *[0] { $player }, назовите свою роль.
        [1] { $player }, какая у вас карта?
        [2] { $player }, пора раскрыться. Кто вы?
        [3] { $player }, пока не проголосовали: кто вы?
        [4] { $player }, городу нужна ваша роль.
        [5] { $player }, вам слово: что у вас за карта?
    }

## A bot's reasons, each a sentence that follows its statement. Arguments: $player (a third player), $n

reason-confessed = Признание мы все слышали.
reason-card-shown = Заявленная карта уже открылась у игрока { $player }.
reason-false-check = Карта игрока { $player } не сошлась с «проверкой».
reason-too-many-checks = Проверок названо больше, чем было ночей для них.
reason-my-card = Называет мою роль, а такая карта в колоде одна.
reason-same-card = Ту же роль называет { $player }, а карта одна.
reason-names-me = Объявляет мафией меня.
reason-named-by-commissar = Это проверка настоящего комиссара.
reason-named-by-me = Мою проверку вы слышали.
reason-named-by = { $player } говорит, что проверка показала мафию.
reason-changed-story = Показания меняются на ходу.
reason-voted-commissar =
    { $n ->
        [1] Один голос против комиссара.
        [2] Два голоса против комиссара.
        [one] { $n } голос против комиссара.
        [few] { $n } голоса против комиссара.
       *[many] { $n } голосов против комиссара.
    }
reason-spared-mafia = Когда город сажал игрока { $player }, этот голос ушёл в сторону.
reason-voted-with-mafia = Голосует заодно с мафией: вспомните выбор игрока { $player }.
reason-voted-town =
    { $n ->
        [2] Уже два голоса против мирных.
        [one] Уже { $n } голос против мирных.
        [few] Уже { $n } голоса против мирных.
       *[many] Уже { $n } голосов против мирных.
    }
reason-led-against = Вспомните, с кого началось обвинение игрока { $player }.
reason-voted-townsman = Был голос против игрока { $player }, а карта оказалась мирной.
reason-trusted-mafia = Мы помним это доверие к игроку { $player }, а там мафия.
reason-victim-suspected = То же подозрение было у игрока { $player } — и вот итог ночи.
reason-accuses-me = Слишком уж хочет посадить меня.
reason-silent = За всю игру — ни слова.
reason-agree = { $player } думает так же.
reason-together =
    { $n ->
       *[0] Давайте не распылять голоса.
        [1] Городу надо держаться вместе.
        [2] Порознь мы никого не посадим.
        [3] Лучше сойтись на одном кандидате.
    }
reason-elimination =
    { $n ->
       *[0] Иду методом исключения.
        [1] Другим я верю больше.
        [2] За других хоть что-то говорит.
        [3] Круг сужается.
    }
reason-hunch =
    { $n ->
       *[0] Пока это только чутьё.
        [1] Доказательств нет, но с кого-то надо начать.
        [2] Улик нет, просто предчувствие.
        [3] Могу ошибаться, фактов мало.
    }
reason-true-check = Проверка игрока { $player } подтвердилась.
reason-lone-claim = Больше никто эту роль не называет.
reason-cleared-by-commissar = Это проверка настоящего комиссара.
reason-cleared-by-me = Мою проверку вы слышали.
reason-cleared-by = { $player } говорит, что проверка чистая.
reason-was-attacked = Ночью на этого игрока нападали.
reason-voted-mafia =
    { $n ->
        [1] Один голос против мафии.
        [2] Два голоса против мафии.
        [one] { $n } голос против мафии.
        [few] { $n } голоса против мафии.
       *[many] { $n } голосов против мафии.
    }

## Making a statement on the page

remarks = Сказать городу
    .hint = Это услышат все, и боты тоже. Говорить правду не обязательно.
remark-suspect = Подозреваю
    .question = Кого вы подозреваете?
remark-trust = Верю
    .question = Кому вы верите?
remark-ask = Кто вы?
    .question = У кого спросить роль?
remark-claim = Моя роль
    .question = Кем вы назовётесь?
remark-check-mafia = Проверка: мафия
    .question = Кто по вашей проверке мафия?
remark-check-clean = Проверка: не мафия
    .question = Кто по вашей проверке не мафия?
remark-heal = Лечение
    .question = Кого вы лечили этой ночью?

## The balance of a deck

balance = Шансы сторон
balance-how = Как посчитаны шансы
balance-waiting = Боты пробуют колоду…
balance-even-out = Выровнять: { $changes }
balance-then = У города будет около { $town }%
balance-chance = Наугад
    .short = Если голосовать наугад
    .assumes = Точный расчёт: днём в тюрьму идёт случайный игрок, ночью убийцы выбирают случайного противника, остальные роли не ходят. Люди с комиссаром и доктором играют за город заметно лучше.
balance-bots = Боты
    .short = По партиям ботов
    .assumes = { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } ботов друг с другом по этим правилам. Боты помнят каждый голос и держатся вместе; ваш стол может играть иначе.
balance-fair = Силы примерно равны.
balance-favours-town = Колода в пользу города.
balance-favours-mafia = Колода в пользу мафии.
balance-fairer = Колоды поровнее
balance-no-fairer = Похожей колоды поровнее не нашлось.
balance-intervals = В скобках — 95%-й доверительный интервал.

## The commands `mafia simulate` and `mafia balance`

simulate-playing = Играем
simulate-rating = Боты пробуют колоду: { $deck }
simulate-deck = Колода
simulate-side = Исход
simulate-wins = Партий
simulate-share = Доля
simulate-totals = Партий: { $games }. Ходов: { $moves }. Зерно: { $seed }.
simulate-players-or-deck = Укажите что-то одно: --players или --deck.
simulate-bad-card = Не понимаю «{ $given }». Пишите карты так: mafia=3,doctor=1,citizen=8, каждую роль один раз. Роли: { $known }.
simulate-bad-rule = Нет правила «{ $given }». Правила: { $known }.
simulate-bad-value = У правила { $rule } нет значения «{ $given }». Значения: { $known }.
simulate-bad-agent = Не нашёлся агент «{ $given }»: { $cause }. Укажите random, simple, smart или путь вида модуль:Класс.
simulate-illegal-move = Агент сделал недопустимый ход: { $cause }
