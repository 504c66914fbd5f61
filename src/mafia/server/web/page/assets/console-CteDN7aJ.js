var e=`## The human host's console

console-say = Скажите
console-to-night = Начать ночь
console-no-choice = Без выбора, дальше
console-deck = Соберите колоду
console-deck-hint =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }: перемешайте и раздайте. Кто есть кто, узнаете ночью.
    .numbers = Всего: { $count }. Одинаковые особые карты пронумеруйте: их будят по номерам.
console-deck-numbers = номера 1–{ $count }
console-dealt = Карты розданы
console-dealt-hint = Посмотрели: { $count } из { $of }. Нажмите на игрока, чтобы показать ему карту.
console-identify-one = Нажмите на того, кто проснулся.
    .copy = Карта «{ $card }». Нажмите на того, кто проснулся.
console-identified = Отмечено { $count } из { $of }.
console-identified-all = Таких карт в колоде: { $of }. Сначала снимите лишнюю отметку.
console-among-gang = { card-name } — из тех, кто только что проснулся.
console-card-known = Карта игрока №{ $seat } уже отмечена.
console-meet = Знакомится { card-noun }
console-awake =
    { $count ->
        [1] Не спит
       *[other] Не спят
    }: { $players }
console-dusk = Город засыпает
console-rest = Роль засыпает
console-eyes-hint = Идите дальше, когда все закроют глаза.
console-night-stopped = Ночь прервана
    .hint = Карты скрыты, пока все снова не закроют глаза.
    .over = Глаза закрыты
console-tell-morning = Объявите утро
console-tell-verdict = Объявите приговор
console-tell-hint = Пока это видите только вы.
console-told = Объявлено
    .hint = Это видно на всех экранах.
console-reveal = Показать всем
console-to-speeches = К речам
console-to-talk = К обсуждению
console-role-out = Этой роли ни у кого нет
console-role-out-hint = Стол этого не знает: выдержите паузу.
console-own-mafia = Это игрок их же команды. Так можно, но переспросите.
console-found = { $player } — { $answer }
console-found-blocked = Проверке помешали: ответа нет.
console-found-later = Ответ покажете в конце ночи: пульт напомнит.
console-tidings = Есть новости
    .show = Показать табличку
    .nobody = Выдержите паузу, как обычно.
console-ayes = Всего голосов: { $count }. Остальные будут против.
console-speaks = Идёт речь.
console-arbiter-secret = Арбитр тайный: не называйте его вслух.
console-arbiter-unnamed = Выбор тайного арбитра
    .hint = Кто арбитр и что отмечено, покажет кнопка с глазом.
console-arbiter-none = Арбитра нет
console-arbiter-none-hint = Выдержите паузу и идите дальше.
console-totals = Числами
console-how-many = { $player }: сколько за?
console-votes-left = Осталось голосов: { $count }.

## Marks beside a name

console-marks = Пометки
    .none = Пока никаких.
console-mark-healed = лечили вчера
console-mark-self-healed = себя больше не лечит
console-mark-silenced = молчит
console-mark-doomed = выбудет утром
console-mark-spared = переживёт ночь
console-mark-chosen = { card-name }: прошлый выбор
console-mark-self = себя больше не выбирает
console-mark-no-vote = без голоса
console-mark-double-vote = два голоса
console-mark-survived = везло: { $count }
console-mark-used = истрачено ходов: { $count }
console-mark-alibi = алиби
console-mark-bond = связь
console-mark-checked = проверяли
console-mark-sought = искали
console-mark-arbiter = арбитр

## Silent cards

console-signs = Показать табличку
console-sign-another = Выберите другого игрока
console-sign-this-one = Верно?
console-sign-again = Покажите номер ещё раз
console-sign-close-eyes = Закройте глаза
console-sign-card = Ваша карта
console-sign-tidings = Новости ночи
console-sign-away = К столу

## The host's powers

console-glance = Карты: нажмите и держите
console-hide = Скрыть всё
console-unhide = Открыть пульт
    .whose = Дальше — только для ведущего.
console-powers = Решения ведущего
console-screen = Общий экран
console-screen-hint = Без тайн. Номер комнаты: { $code }
console-power-relay = Передать ботам слова игрока
console-power-verdict = Назвать исход дня
console-power-correct = Исправить карту
console-power-remove = Удалить игрока
console-power-peek = Показать игроку его карту
console-power-show = Игрок открывает карту
console-power-fouls = Фолы: дать или снять
console-shows = Кто открывает карту?
    .hint = Её дневной ход сработает сразу.
    .at = { $player } выбирает…
    .sure = { $player } откроет карту, и её увидят все.
console-decree-kill = Убить
    .ask = Кто погибает?
    .sure = { $player } погибнет прямо сейчас, без последнего слова.
console-decree-save = Спасти
    .ask = Кого спасти?
    .sure = { $player } получит алиби на сегодня.
console-decree-silence = Лишить слова
    .ask = Кто молчит?
    .sure = { $player } молчит до конца дня.
console-decree-no-vote = Лишить голоса
    .ask = Кто не голосует?
    .sure = { $player } сегодня не голосует.
console-decree-when = Сработает сразу, и об этом узнают все.
    .alibi = Днём это алиби: сегодня приговор игроку не грозит.
    .night = Сработает утром. До тех пор это только ваша пометка.
console-verdict-ask = Кто идёт в тюрьму?
console-verdict-hint = Ваше решение заменит голосование.
console-nobody = Никто
console-verdict-sure = В тюрьму отправится { $player }, если нет алиби. День на этом закончится.
console-verdict-nobody-sure = Все останутся на свободе. День на этом закончится.
console-verdict-yes = Объявить
console-remove-ask = Кого удалить?
console-remove-hint = Игрок выбывает сразу, без последнего слова.
console-remove-sure = { $player } покинет игру.
console-remove-yes = Удалить
console-correct-ask = Чью карту исправить?
console-correct-hint = Нажмите на игрока, чья карта записана неверно.
console-swap-ask = { $player } и…
console-swap-hint = С кем поменять карту?
console-same-card = У этих игроков одинаковые карты.
console-other-card = Другая карта
console-which-card = { $player }: какая карта?
console-which-card-hint = Состав колоды изменится.
console-correct-sure =
    Теперь: { $changes }.{ $night ->
        [true] { " " }Эта ночь начнётся сначала.
       *[false] { "" }
    }
console-correct-yes = Исправить
console-show-ask = Кому показать карту?
console-show-hint = Она откроется на весь экран.

## Undo

console-undo-one = Шаг назад
console-redo = Шаг вперёд
console-undo-many = Вернуться на несколько шагов
console-undo-to = Куда вернуться?
console-undo-seen =
    { $count ->
        [1] В игру вернётся игрок, которому уже известны все карты: { $players }.
       *[other] В игру вернутся игроки, которым уже известны все карты: { $players }.
    }
console-undo-all-seen = Игра окончена, и карты уже открыты всем.
console-undo-entered = То, что внесено на этом шаге, пропадёт. Вернёт его «Шаг вперёд».
console-undo-anyway = Всё равно вернуться
console-undo-removal = до удаления: { $player }
console-undo-correction = до исправления карт
console-undo-untold = до объявления
console-undo-risky = вернутся те, кто видел карты

## Going on after the console has died

console-takeover = У кого какая карта?
    .about = Пульт показывает все карты, поэтому сначала докажите, что вы ведущий. Если не уверены, спросите игроков или разбудите роли. Попыток три.
    .too-many = В колоде таких карт меньше: { $cards }.
    .wrong = Розданы были не эти карты.
    .afresh = Раздать заново
`;export{e as default};