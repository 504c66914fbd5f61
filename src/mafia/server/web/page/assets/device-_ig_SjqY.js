var e=`## Entering other people's choices, on the shared device and on the console

hands-back = Назад
hands-done = Готово
hands-confirm = Подтвердить
hands-not-asked = Игрок №{ $seat } сейчас здесь не выбирает.
hands-lost = Выбирают заново: { $seats }
hands-candidates = Кандидаты: { $seats }
hands-who-nominates = Кто выдвигает?
hands-nominate-hint = Нажмите на игрока, затем на кандидата.
hands-nominates = { $player } выдвигает…
hands-nominee-hint = Нажмите на кандидата.
hands-withdraw-hint = Нажмите ещё раз, чтобы снять выдвижение.
hands-who-answers = Опрос
hands-poll-overview = Нажмите на игрока, чтобы внести или изменить ответ.
hands-suspects = { $player } подозревает…
hands-poll-hint = Одного или двух игроков.
hands-poll-on = Больше никого
hands-poll-nobody = Никого
hands-pick-candidate = Кого в тюрьму?
hands-vote-hint = Нажмите на кандидата, затем на тех, кто за.
hands-first-candidate = Кто за №{ $seat }?
hands-cast = Голосов: { $cast } из { $of }.
hands-rest-go = { $cast } из { $of }, остальные — за { $seats }
hands-who-votes = { $player }: кто за?
hands-raised =
    { $count ->
        [0] Отметьте поднятые руки.
        [one] Поднята { $count } рука.
        [few] Подняты { $count } руки.
       *[many] Поднято { $count } рук.
    }
    .weighed = Рук: { $count }, голосов: { $votes }.
hands-confirms = { $player }: кто за приговор?
hands-nays = Против: { $count }.
hands-all-for = Все за
hands-against = Остальные против
    .all = Все против
hands-blast = { $player } забирает с собой…
    .hint = Одного игрока или никого.
hands-the-rest = Остальные
hands-abstain = Воздержаться
hands-next-candidate = Дальше: за №{ $seat }
hands-who-is-out = Выбывшие, по очереди
hands-arbiter-secret = Возьмите устройство и нажмите на своё имя.
hands-has-chosen = Выбор игрока №{ $seat } уже принят.
hands-arbitrates = { $player } решает спор
hands-arbiter-hint = Кто отправится в тюрьму?
hands-who-says = Кто говорит?
hands-relay-hint = Боты не слышат стол: передайте им главное.
hands-says = { $player } говорит…
    .hint = Говорить правду не обязательно.
hands-own-voice = Игрок №{ $seat } говорит за себя.
hands-close-discussion = К голосованию
hands-close-poll = Закончить опрос
hands-close-vote = Подвести итог
hands-close-speech = Речь окончена
hands-instead = Вместо этого: { $move }
hands-next-move = Дальше: { $move }
hands-go-on = Дальше

## The shared device

device-pass-to = Передайте устройство
device-look-again = Карта игрока
device-seen = Посмотрели карту: { $count } из { $of }
device-remembered = Помню, передаю дальше
device-remembered-last = Помню, кладу на стол
device-put-away = Помню, закрыть
device-other-player = Это не я
device-whose-card = Чью карту показать?
device-whose-card-hint = О повторном просмотре ведущий объявит всем.
device-remind = Напомнить карту
    .guest = Карта гостя
device-relay = Сказать ботам
    .short = Ботам
device-nominate-hint = Нажмите на себя, затем на подозреваемого.
device-who-votes = { $player } — в тюрьму?
device-bots-too = С вами в команде: { $players }
device-tap-quietly = Тихо нажмите на игрока.
device-tap-together = Договоритесь жестами, нажимает кто-то один.
device-confirm-hint = Подтвердите выбор кнопкой внизу.
device-taken = Выбор принят. Его ещё можно изменить.
    .later = Выбор принят. За ответом вас разбудят в конце ночи.
device-passed = Ход пропущен. Ещё можно передумать.
device-pass = Пропустить ход
device-check = Проверить №{ $seat }
device-choose = Выбрать №{ $seat }
device-nobody-chosen = Выберите игрока
device-accepted = Выбор принят
tidings-none = Новостей нет
tidings-new-card = Ваша новая карта
ballot-who = Кто голосует?
    .hint = Возьмите устройство и нажмите на своё имя.
ballot-yours = Голосует { $player }
    .hint = Возьмите устройство так, чтобы никто не видел.
ballot-cast = Готово, передаю дальше
    .blank = Без голоса, передаю
device-talk = Город обсуждает
device-talk-hint = Выдвигать не нужно: голосовать можно за любого.
device-few-votes = Внесено голосов: { $cast } из { $of }. Подвести итог без остальных?
device-own-seat = Моё место
device-guests = За гостей
`;export{e as default};