var e=`## A game's result and the judge's extras

refusal-result-size = В игре должно быть от 3 до { $n } мест.
refusal-result-no-player = На месте { $seat } не указан игрок.
refusal-result-player-twice = Игрок с места { $seat } уже записан в этой игре на другом месте.
refusal-result-team = Карта на месте { $seat } играет за другую сторону.
refusal-result-first-killed-twice = Первый убиенный может быть только один, а на месте { $seat } отмечен второй.
refusal-result-penalty = Штраф на месте { $seat } должен быть нулём или числом с минусом.
refusal-result-winner = За победившую сторону в этой игре никто не играл.
refusal-extras-in-draw = При ничьей дополнительных баллов нет: уберите балл с места { $seat }.
refusal-extras-step = Дополнительный балл на месте { $seat } должен быть больше нуля и кратен шагу.
refusal-extras-winner = Балл на месте { $seat } больше, чем можно дать при победе.
refusal-extras-loser = Балл на месте { $seat } больше, чем можно дать при поражении.
refusal-extras-recipients = Слишком много игроков с дополнительными баллами: можно не больше { $n }.
refusal-extras-game = Сумма дополнительных баллов больше, чем можно дать за игру.
refusal-extras-chief = На такие дополнительные баллы нужно согласие главного судьи.

## Seating

refusal-seating-few-players = Для рассадки нужно не меньше { $n } игроков.
refusal-seating-many-players = Рассадить можно не больше { $n } игроков.
refusal-seating-rounds = Туров может быть от 1 до { $n }.
refusal-seating-tables = Столов при таком числе игроков может быть от 1 до { $n }: за каждым сидят десять.
refusal-seating-played = Сыгранный тур { $n } не подходит: он должен входить в число туров, а за каждым столом должно быть десять разных участников.
refusal-seating-pair = Нельзя развести номера { $seat } и { $n }: нужны два разных участника турнира.
refusal-seating-group = Игрок { $seat } входит в группу, где все разведены друг с другом, а в ней { $n } чел. Столов не хватит, чтобы все сыграли поровну: уберите одну из этих пар или добавьте стол.
refusal-seating-lonely = У игрока { $seat } слишком много разведённых пар ({ $n }): из остальных не набрать стол. Уберите часть пар.
refusal-seating-not-found = Не нашлось рассадки, в которой разведены все пары: игроки { $seat } и { $n } оказываются за одним столом. Уберите часть пар или добавьте стол.
seating-bad-apart = Не понимаю «{ $given }»: в --apart нужны номера игроков через запятую, например 1,2.
seating-seat = №{ $seat }
seating-rest = В туре { $round } отдыхают: { $players }
seating-deviation = Разброс числа встреч двух игроков: { $deviation }. Чем он меньше, тем ровнее рассадка.
seating-unequal = Поровну игр не выходит: у одних { $fewest }, у других { $most }. Поровну будет, если число туров кратно { $every }.

## The results table

results-title = Игры
results-at-sheet = лист «{ $sheet }»
results-at-row = строка { $row }
results-cannot-open = Не удалось открыть { $file }: { $cause }.
results-too-large = Таблица больше { $size } МБ (XLSX считается в распакованном виде). Сохраните её как CSV или разделите.
results-too-long = Строк в таблице больше { $rows }, считая пустые. Удалите лишние.
results-unreadable = Файл не читается как таблица. Сохраните её как XLSX без пароля или как CSV в UTF-8.
results-quotes = Кавычка не закрыта или стоит не на месте.
results-uncomputed = Формула в столбце «{ $column }» сохранена без значения. Откройте файл в Excel или LibreOffice и сохраните заново.
results-no-header = Не нашлось строки заголовков. Нужны столбцы «Игра», «Место», «Игрок», «Роль» и «Победитель», и по строке на каждое место каждой игры.
results-no-column = В заголовках не хватает: { $columns }.
results-column-twice = Столбцы «{ $one }» и «{ $other }» значат одно и то же. Переименуйте лишний.
results-no-games = В таблице нет ни одной игры.
results-wide-row = Ячеек больше, чем заголовков. Если в числе или имени есть разделитель, возьмите их в кавычки.
results-empty-cell = Не заполнен столбец «{ $column }».
results-long-text = В столбце «{ $column }» больше 100 знаков: «{ $value }».
results-bad-seat = «{ $value }» в столбце «{ $column }» — не номер места.
results-bad-size = «{ $value }» в столбце «{ $column }» — не число игроков от 3 до 50.
results-bad-card = Непонятно, что за карта «{ $value }» в столбце «{ $column }». Напишите, например, «мирный», «шериф», «мафия» или «дон».
results-bad-winner = Непонятно, что за сторона «{ $value }» в столбце «{ $column }». Напишите «город», «мафия» или «ничья».
results-bad-answer = «{ $value }» в столбце «{ $column }» не подходит: поставьте 1 или оставьте пусто.
results-bad-blacks = «{ $value }» в столбце «{ $column }» не подходит: нужно число названных чёрных, от 0 до 3.
results-bad-points = «{ $value }» в столбце «{ $column }» — не баллы. Нужно число, например 0,3.
results-bad-penalty = «{ $value }» в столбце «{ $column }» не подходит: штраф — это ноль или число с минусом, например -0,5.
results-seat-twice = В игре «{ $game }» место { $seat } уже занято в строке { $first }. Если это другая игра, дайте ей другое название.
results-no-seat = В игре «{ $game }» нет места { $seat } из { $seats }. Если игроков было меньше, укажите их число в столбце «Игроков за столом».
results-extra-seat = В игре «{ $game }» есть место { $seat }, а всего мест { $seats }. Если игроков было больше, укажите их число в столбце «Игроков за столом».
results-deck = В игре «{ $game }» должно быть семь красных и трое чёрных, а шериф и дон — не больше чем по одному. Если состав был другим, укажите число игроков в столбце «Игроков за столом».
results-no-winner = В игре «{ $game }» не указан победитель.
results-differs = В игре «{ $game }» столбец «{ $column }» расходится со строкой { $first }.
results-copy = Игра «{ $game }» уже есть на листе «{ $other }». Удалите копию.
results-sheet-skipped = Пропущен: на нём нет заголовков таблицы игр.
results-unused = Не нашлись и считаются пустыми столбцы: { $columns }. Не учтены столбцы: { $unused }.
results-bad-date = Дата «{ $value }» не прочитана, и такие игры остались без даты. Пишите 31.12.2025 или 2025-12-31.

## Standings and the rating

standings-title = Турнирная таблица
standings-awards = Номинации
standings-column =
    .place = Место
    .player = Игрок
    .total = Баллы
    .base = Основные
    .extra = От судьи
    .best_move = Лучший ход
    .penalty = Штрафы
    .ci = Компенсация
    .extras = Все допы
    .games = Игры
    .wins = Победы
    .captain_wins = Победы доном и шерифом
    .first_killed = Первый убиенный
standings-short =
    .place = №
    .player = Игрок
    .total = Баллы
    .extras = Допы
    .ci = Ci
    .games = Игры
    .wins = Победы
    .captain_wins = Дон/шериф
    .first_killed = ПУ
    .rating = Рейтинг
    .deviation = ±
    .round = Тур
    .table = Стол
standings-bad-rule = Нет правила «{ $given }». Есть такие: { $known }.
standings-bad-value = Значение «{ $given }» не подходит для { $rule }. Подойдёт, например: { $example }.
standings-rule-of-play = Правило { $rule } меняет ход игры, а не баллы: на таблицу оно не влияет.
standings-teams = Для командной компенсации нужны и --rule ci_unit=team, и составы: --team Аня,Борис для каждой команды.
standings-teammate = Игрока «{ $name }» нет в таблице, или это имя указано в --team дважды.
standings-bad-file = В { $file } сохранить нельзя: нужен файл .csv или .xlsx, и не тот, откуда взяты игры.
rating-about = Средний рейтинг в клубе — 1500. «±» — на сколько рейтинг может ошибаться.
`;export{e as default};