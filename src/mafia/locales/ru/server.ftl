## What the server refuses over HTTP

refusal-too-often = Слишком много попыток. Подождите немного.
refusal-bad-request = Сервер не понял запрос. Обновите страницу.
refusal-wrong-origin = Сервер не знает этого адреса. Тому, кто его запустил, нужно указать адрес в --public-url.
refusal-no-such-game = Такой сыгранной партии нет.

## The terminal

serve-ready = Ведущий готов: { $url }
serve-same-wifi = Подключите телефоны к тому же Wi-Fi и наведите камеру на код. Если страница не открывается, выключите VPN и мобильный интернет.
serve-no-network = Этот адрес открывается только на этом компьютере. Чтобы играть с телефонов, подключитесь к Wi-Fi и запустите без --host.
serve-other-addresses = Другие адреса этого компьютера: { $urls }
serve-how-to-stop = Игры хранятся здесь: { $place }. Остановить — Ctrl+C.
serve-stopped = Ведущий остановлен. После запуска игры продолжатся с того же места.
serve-port-busy = Порт { $port } занят (может быть, ведущий уже запущен): выберите другой, например { $other }.
serve-cannot-listen = Не удалось открыть порт { $port } на адресе { $host } ({ $cause }): проверьте { $prefix }host и { $prefix }port.
serve-bad-url = Адрес «{ $url }» не подходит: он должен начинаться с https:// или http:// и не содержать пути, например https://mafia.example.org.
serve-bad-ice = «{ $url }» не подходит для --ice: нужно stun:ХОСТ:ПОРТ, turn:ХОСТ:ПОРТ или turns:ХОСТ:ПОРТ. Адрес TURN может кончаться на ?transport=tcp. Чтобы обойтись без серверов, оставьте только --ice none.
serve-no-turn-secret = Серверу TURN нужен общий секрет: запишите static-auth-secret из настроек coturn в переменную MAFIA_TURN_SECRET.
serve-no-turn = Для --turn-only нужен сервер TURN: добавьте --ice turn:ХОСТ:ПОРТ.
serve-bad-limit = Не понимаю «{ $given }»: нужно ИМЯ=ЧИСЛО, где число больше нуля, а имя — одно из этих: { $names }.
serve-bad-proxy = «{ $given }» не подходит для --proxy: нужен IP-адрес или сеть, например 127.0.0.1 или 10.0.0.0/8.

tunnel-off = Друзьям из других городов нужна ссылка, которая открывается из интернета.
tunnel-missing =
    Чтобы позвать друзей из других городов, нужна бесплатная программа cloudflared от Cloudflare. { $system ->
        [win32] Откройте PowerShell, выполните эту команду и попробуйте ещё раз:
        [darwin] Установите Homebrew (brew.sh), выполните в Терминале эту команду и попробуйте ещё раз:
       *[other] Установите с этой страницы пакет .deb или .rpm для своего компьютера и попробуйте ещё раз:
    }
    { $how }
tunnel-not-alone = --tunnel сам даёт адрес одному компьютеру: уберите --public-url и --database.
tunnel-starting = Получаю ссылку для друзей. Это займёт секунд двадцать…
tunnel-open =
    Ссылка для друзей:
    { $url }
tunnel-advice = По ссылке может зайти кто угодно, поэтому, когда все соберутся, закройте вход в комнату.
tunnel-moved = Ссылка изменилась. Отправьте друзьям новую: их места сохранены. Когда все вернутся, снимите игру с паузы.
tunnel-down = Ссылка для друзей сейчас не работает. Пробую снова, а вы проверьте интернет. Если шла игра, она на паузе.
tunnel-invite = Позвать друзей из других городов
tunnel-copy = Скопировать
tunnel-copied = Скопировано
tunnel-close = Закрыть ссылку
tunnel-close-sure = Закрыть ссылку? Друзья, которые пришли по ней, отключатся, а следующая ссылка будет другой.

desktop-ready = Ведущий работает
desktop-address =
    Игра открывается в браузере. Адрес для телефонов в этой же сети Wi-Fi:
    { $url }
desktop-no-network =
    Игра открывается в браузере. Чтобы играть с телефонов, подключите компьютер к Wi-Fi.
    { $url }
desktop-keep-open = Не закрывайте это окно, пока играете. После выключения игры сохранятся.
desktop-running = Ведущий уже работает
desktop-no-browser = Браузер не открылся. Откройте его сами и введите адрес { $url }
desktop-fault = Был сбой, но ведущий работает. Подробности — в папке с играми, в файле { $file }.
desktop-stopping = Сохраняю игры…
desktop-failed = Ведущий не работает
desktop-crashed = Произошла ошибка: { $cause }
desktop-start-afresh = Чтобы начать с чистого листа, переименуйте эту папку и запустите программу снова.
desktop-no-window = Не удалось открыть окно ({ $cause }). Без окна ведущего запускает команда «mafia serve».
desktop-open = Открыть игру
desktop-folder = Папка с играми
desktop-quit = Выключить
desktop-close = Закрыть

store-in-use = С папкой { $place } уже работает другой ведущий: остановите его или укажите другую папку в --data.
store-newer = Игры в { $place } сохранены более новой версией программы и оставлены как есть: обновите программу.
store-unwritable = В папку { $place } нельзя писать ({ $cause }): укажите другую в --data.
store-damaged = Файл с играми в { $place } повреждён ({ $cause }): восстановите его из копии или спасите уцелевшие комнаты командой «mafia backup».
store-cut = Файл с играми в { $place } пуст или обрезан и оставлен как есть: восстановите его из копии или спасите уцелевшие комнаты командой «mafia backup».
store-gone = В { $place } нет файла rooms.sqlite3, хотя его последние изменения лежат там в rooms.sqlite3-wal: верните файл на место или восстановите игры из копии.
store-foreign = В файле rooms.sqlite3 из { $place } нет игр, он оставлен как есть: восстановите игры из копии или укажите другую папку в --data.
store-unreadable = Не удалось прочитать игры в { $place } ({ $cause }).
store-missing = В { $place } нет сохранённых игр: укажите нужную папку в --data.
store-unreachable = Не удалось подключиться к базе данных { $place } ({ $cause }).
store-failed = Сейчас не удаётся прочитать или изменить игры в { $place } ({ $cause }).
store-bad-url = В --database нужен адрес вида postgresql://user@host/name.
store-no-driver = Для PostgreSQL нужен ещё один пакет: установите mafia-host[postgres].

file-exists = Файл { $file } уже есть и оставлен как был: уберите его или выберите другое место.
file-unwritable = Не удалось записать { $file } ({ $cause }).
backup-done = Все комнаты скопированы в { $file }. Вернуть их можно командой «mafia restore».
backup-not-database = Задана MAFIA_DATABASE, значит, игры лежат в PostgreSQL: нужны pg_dump и pg_restore.
backup-damaged = Копия не сделана: файл с играми в { $place } повреждён ({ $cause }).
damage-cut = он пуст или обрезан
damage-in-room = не читается журнал комнаты
rescue-done = Уцелевшие комнаты ({ $n }) скопированы в { $file }. Чтобы продолжить только с ними, остановите ведущего и передайте этот файл команде «mafia restore».
rescue-nothing = Спасти из него не удалось ни одной комнаты.
rescue-no-notes = Записи Telegram-бота повреждены: он может забыть настройки групп и идущие в них партии.
restore-no-backup = Файла { $file } нет, или он создан не командой «mafia backup». Ничего не изменено.
restore-damaged = Ничего не восстановлено: файл { $file } повреждён ({ $cause }).
restore-done = Комнаты восстановлены в { $place }.
restore-set-aside = То, что было там раньше, теперь лежит в { $place }.
stored-room-missing = В { $place } нет комнаты { $room }.
stored-room-damaged = Журнал комнаты { $room } повреждён: попробуйте резервную копию.
stored-room-no-games = В комнате { $room } нет доигранных партий.
stored-room-in-use = Комната { $room } занята: повторите через минуту после того, как из неё все выйдут.
delete-ask = Удалить комнату { $room } и все её партии навсегда? (да/нет)
delete-done = Комната { $room } удалена.
rooms-none = В { $place } нет ни одной комнаты.
rooms-partly-listed = Часть данных в { $place } повреждена, поэтому там могут быть и другие комнаты, которые найти не удалось.
rooms-way =
    { $way ->
        [device] одно устройство
        [console] пульт ведущего
        [online] онлайн
        [telegram] Telegram
       *[table] за столом
    }
rooms-games = доиграно партий: { $n }
