var e=`## Statements. Arguments: $player (number and name, always in the nominative), $role, $wording (0 to 5; people get 0)

# Chooses among the rest, by $kind, $mafia (what a check found) and $oneself (whether the player is the speaker).
statement =
    { $kind ->
        [claim] { $role ->
            [citizen] { statement-claim-citizen }
           *[other] { statement-claim }
        }
        [check] { $mafia ->
            [true] { statement-check-mafia }
           *[false] { statement-check-clean }
        }
        [heal] { $oneself ->
            [true] { statement-heal-self }
           *[false] { statement-heal }
        }
        [suspect] { statement-suspect }
        [trust] { statement-trust }
       *[ask] { statement-ask }
    }
statement-claim =
    { $wording ->
       *[0] Я — { card-noun }.
        [1] Раскрываюсь: я { card-noun }.
        [2] Скажу прямо: моя карта — { card-noun }.
        [3] Хватит прятаться. Я { card-noun }.
        [4] Город, слушайте: { card-noun } — это я.
        [5] Карты на стол: я { card-noun }.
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
        [2] Мой ночной вызов — { $player }.
        [3] Похоже, моя помощь пригодилась: ночной пациент — { $player }.
        [4] Всю ночь под моим присмотром — { $player }.
        [5] В моём журнале за эту ночь — { $player }.
    }
statement-heal-self =
    { $wording ->
       *[0] Этой ночью пришлось лечить себя.
        [1] Мой ночной пациент — я.
        [2] Этой ночью — лечение на дому: пациент я.
        [3] Моя аптечка этой ночью пригодилась мне.
        [4] Эта ночь ушла на самолечение.
        [5] В моём журнале за эту ночь — моё имя.
    }
# The even wordings are the firm ones.
statement-suspect =
    { $wording ->
       *[0] У меня под подозрением { $player }.
        [1] Меня настораживает { $player }.
        [2] Мой кандидат — { $player }.
        [3] Присмотритесь: { $player } ведёт себя странно.
        [4] { $player } не внушает мне доверия.
        [5] Похоже, { $player } играет против города.
    }
statement-trust =
    { $wording ->
       *[0] { $player } вызывает у меня доверие.
        [1] По-моему, { $player } — за город.
        [2] { $player } пусть остаётся за столом.
        [3] Заступлюсь: { $player } тут ни при чём.
        [4] { $player } у меня вопросов не вызывает.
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

## A bot's reasons, each after its statement. Arguments: $player (a third player), $n, $wording (0 to 2)

# Stored games have the codes that these three refer to.
reason-named-by-detective = { reason-named-by-commissar }
reason-cleared-by-detective = { reason-cleared-by-commissar }
reason-voted-detective = { reason-voted-commissar }

reason-confessed = Признание мы все слышали.
reason-card-shown =
    { $wording ->
       *[0] Эта карта уже открыта, и это { $player }.
        [1] Роль чужая: на самом деле это { $player }.
        [2] Мы же видели, чья это карта: { $player }. А второй такой нет.
    }
reason-false-check =
    { $wording ->
       *[0] { $player } открывает карту — и «проверка» не сходится.
        [1] «Проверка» оказалась ложью, и доказательство — { $player }.
        [2] Вспомните, кто на самом деле { $player }, и сравните с этой «проверкой».
    }
reason-too-many-checks = Проверок названо больше, чем было ночей.
reason-my-card =
    { $wording ->
       *[0] Называет мою роль, а такая карта в колоде одна.
        [1] Эта карта у меня, второй в колоде нет.
        [2] Это моя роль, и делить её не с кем.
    }
reason-impostor =
    { $wording ->
       *[0] А { $player } вас обманывает.
        [1] { $player } лжёт: такая карта одна.
        [2] { $player } присваивает мою роль.
    }
reason-late-claim = { $player } называет эту роль не первый день, и тогда возражений не было.
reason-same-card =
    { $wording ->
       *[0] Ту же роль называет { $player }, а карта одна.
        [1] На эту роль претендует и { $player }. Кто-то из двоих лжёт.
        [2] Карта одна, и я скорее поверю, что её держит { $player }.
    }
reason-names-me =
    { $wording ->
       *[0] Объявляет мафией меня, а это ложь.
        [1] «Проверка» на меня — выдумка.
        [2] Меня хотят посадить по фальшивой проверке.
    }
reason-named-by-commissar =
    { $wording ->
       *[0] Это проверка настоящего комиссара.
        [1] Карта комиссара открыта, так что проверке верим.
        [2] { $player } — настоящий комиссар, и проверку мы помним.
    }
reason-named-by-me = Мою проверку вы слышали.
reason-named-by =
    { $wording ->
       *[0] { $player } говорит, что проверка показала мафию.
        [1] { $player } даёт проверку, и я иду за ней.
        [2] Проверку все слышали, за неё отвечает { $player }.
    }
reason-my-finding = На это указывают мои ночные сведения.
reason-changed-story = Показания меняются на ходу.
reason-voted-commissar =
    { $n ->
        [1] На счету один голос против комиссара.
        [2] На счету два голоса против комиссара.
        [3] На счету три голоса против комиссара.
        [one] На счету { $n } голос против комиссара.
        [few] На счету { $n } голоса против комиссара.
       *[many] На счету { $n } голосов против комиссара.
    }
reason-spared-mafia =
    { $wording ->
       *[0] { $player } — мафия и сидит в тюрьме, но без этого голоса.
        [1] { $player } — мафия. Почему же не было голоса против?
        [2] Не голосует против мафии, и пример тому — { $player }.
    }
reason-voted-with-mafia =
    { $wording ->
       *[0] Голосует так же, как { $player }, а там мафия.
        [1] { $player } — мафия, а голоса у них совпали.
        [2] { $player } — мафия, и на голосовании они были заодно.
    }
reason-voted-town =
    { $n ->
        [2] Уже два голоса против мирных.
        [3] Уже три голоса против мирных.
        [one] Уже { $n } голос против мирных.
        [few] Уже { $n } голоса против мирных.
       *[many] Уже { $n } голосов против мирных.
    }
reason-led-against =
    { $wording ->
       *[0] { $player } в тюрьме. Вспомните, с кого началось обвинение.
        [1] { $player } в тюрьме с мирной картой — с чьей подачи?
        [2] { $player } за решёткой — чья была идея?
    }
reason-voted-townsman =
    { $wording ->
       *[0] { $player } — мирная карта, а голос был против.
        [1] { $player } — за город. Зачем было голосовать против?
        [2] Голосует против мирных, и пример тому — { $player }.
    }
reason-trusted-mafia =
    { $wording ->
       *[0] { $player } — мафия, а мы помним это доверие.
        [1] { $player } — мафия. Зачем было заступаться?
        [2] Защищает мафию, и пример тому — { $player }.
    }
reason-victim-suspected =
    { $wording ->
       *[0] { $player } высказывает то же подозрение — и вот итог ночи.
        [1] Днём об этом же говорит { $player }, а ночью — выстрел.
        [2] Автор этой версии — { $player }. Не за неё ли убили?
    }
reason-accuses-me =
    { $wording ->
       *[0] Слишком уж хочет посадить меня.
        [1] Валит на меня, чтобы отвести глаза.
        [2] С чего бы так давить на меня?
    }
reason-not-me =
    { $wording ->
       *[0] А со мной вы ошибаетесь, { $player }.
        [1] { $player }, не там ищете: я за город.
        [2] На меня, { $player }, вы только зря потратите день.
    }
reason-silent =
    { $wording ->
       *[0] За всю игру — ни слова.
        [1] Всю игру отмалчивается.
        [2] Молчит с самого начала.
    }
reason-agree =
    { $wording ->
       *[0] { $player } думает так же.
        [1] { $player } говорит верно, поддерживаю.
        [2] { $player } дело говорит.
    }
reason-second-thought =
    { $n ->
       *[0] Меняю мнение.
        [1] Прежнее подозрение снимаю.
        [2] Нет, всё-таки так.
        [3] Пожалуй, так вернее.
        [4] Беру прежние слова назад.
        [5] Теперь это видится иначе.
    }
reason-together =
    { $n ->
       *[0] Давайте не распылять голоса.
        [1] Городу надо держаться вместе.
        [2] Порознь мы никого не посадим.
        [3] Лучше сойтись на одном кандидате.
        [4] Версии получше у меня нет.
        [5] Присоединяюсь.
    }
reason-elimination =
    { $n ->
       *[0] Иду методом исключения.
        [1] Другим я верю больше.
        [2] За других хоть что-то говорит.
        [3] Круг сужается.
        [4] Выбор уже невелик.
        [5] Кто-то же стреляет по ночам.
    }
reason-hunch =
    { $n ->
       *[0] Пока это только чутьё.
        [1] Доказательств нет, но с кого-то надо начать.
        [2] Улик нет, просто предчувствие.
        [3] Могу ошибаться, фактов мало.
        [4] Считайте, что это интуиция.
        [5] Посмотрим, что услышим в ответ.
    }
reason-true-check =
    { $wording ->
       *[0] Проверка подтвердилась: { $player } — мафия.
        [1] { $player } и правда мафия, как и было сказано.
        [2] { $player } — мафия, всё сошлось.
    }
reason-lone-claim =
    { $wording ->
       *[0] Больше никто эту роль не называет.
        [1] Роль никто не оспорил.
        [2] Других претендентов на эту карту нет.
    }
reason-cleared-by-commissar = Это проверка настоящего комиссара.
reason-cleared-by-me = Мою проверку вы слышали.
reason-cleared-by =
    { $wording ->
       *[0] { $player } говорит, что проверка чистая.
        [1] Есть чистая проверка, за неё ручается { $player }.
        [2] { $player } уверяет: по проверке это не мафия.
    }
reason-was-attacked = Ночью на этого игрока нападали.
reason-voted-mafia =
    { $n ->
        [1] На счету один голос против мафии.
        [2] На счету два голоса против мафии.
        [3] На счету три голоса против мафии.
        [one] На счету { $n } голос против мафии.
        [few] На счету { $n } голоса против мафии.
       *[many] На счету { $n } голосов против мафии.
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
remark-check-clean = Проверка: не\xA0мафия
    .question = Кто по вашей проверке не мафия?
remark-heal = Лечение
    .question = Кого вы лечили этой ночью?

## The balance of a deck

balance = Шансы сторон
balance-how = Как посчитаны шансы
balance-waiting = Боты пробуют колоду…
balance-searching = Ищем колоду поровнее…
balance-even-out = Выровнять: { $changes }
balance-then = У города будет около { $town }%. Колода перестанет следовать за числом игроков.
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
balance-favours-yakuza = Колода в пользу якудзы.
balance-personal = Личная победа: { $card }
balance-fairer = Колоды поровнее
balance-no-fairer = Похожей колоды поровнее не нашлось.
balance-unfinished = Поиск колоды поровнее не удалось довести до конца.
balance-intervals = В скобках — 95%-й доверительный интервал.

## The commands \`mafia simulate\` and \`mafia balance\`

simulate-playing = Играем
simulate-rating = Боты пробуют колоду: { $deck }
simulate-deck = Колода
simulate-side = Исход
simulate-wins = Партий
simulate-share = Доля
simulate-totals = Партий: { $games }. Ходов: { $moves }. Зерно: { $seed }.
simulate-days = Дней в партии, в среднем: { $days }.
simulate-players-or-deck = Укажите что-то одно: --players или --deck.
simulate-bad-card = Не понимаю «{ $given }». Пишите карты так: mafia=3,doctor=1,citizen=8, каждую роль один раз. Роли: { $known }.
simulate-bad-file = Не удалось прочитать карты из { $path }: { $cause }
simulate-bad-rule = Нет правила «{ $given }». Правила: { $known }.
simulate-bad-value = У правила { $rule } нет значения «{ $given }». Значения: { $known }.
simulate-bad-agent = Не нашёлся агент «{ $given }»: { $cause }. Укажите random, simple, smart или путь вида модуль:Класс.
simulate-illegal-move = Агент сделал недопустимый ход: { $cause }
`;export{e as default};