## The chat of an online room

chat-empty = Здесь пока тихо.
chat-send = Отправить
chat-erase = Стереть
chat-back = К столу
    .awaited = К столу: ваш ход
chat-closed = Сейчас вы можете только читать
    .arbiter = Пока вы арбитр, чат выбывших вам закрыт
    .night = Город спит: чат откроется утром
    .silenced = Сегодня вы молчите
    .host = Сейчас говорит ведущий
    .floor = Говорит { $player }: остальные пока читают
chat-astray-mafia = Это написано для ночного чата, и другие этого не получат
chat-astray-dead = Это написано для чата выбывших, и другие этого не получат
chat-astray-all = Это написано для всех, а общий чат сейчас закрыт
chat-astray-game = Это написано в прошлой партии и в новую не попадёт
chat-write-all = Сообщение всем
    .floor = Вам слово: сейчас пишете только вы
chat-write-mafia = Сообщение своим: город его не увидит
chat-write-dead = Сообщение выбывшим: живые его не увидят

## The way into the players' call. The rest of its words are fetched with it

call-offer = Говорить голосом
    .hint = Прямо здесь, без созвона
    .button = Включить
    .why = Что делать
    .link = Дать ссылку
call-crowd = Здесь поместятся только { $n }
call-among = На связи: { $names }
call-latecomer = Гость
call-elsewhere = Созвон
    .open = Открыть
    .change = Ссылка на свой созвон
