var e=`## The judge's console

judge-foul = Нажатие на игрока — фол
    .give = Фолов: { $count }. Дать фол
judge-deal = Раздайте карты
    .hint = Кто есть кто, отметите на договорке.
    .dealt = Нажмите номер внизу, чтобы показать игроку карту. Посмотрели: { $count }.
judge-key = Нажмите номер внизу.
judge-dusk = Объявите ночь
    .hint = Идите дальше, когда все наденут маски.
judge-morning = Объявите утро
    .hint = Следующее нажатие запустит время речи.
judge-nominate = Выставляет? Нажмите номер.
    .only = Без речи, но выставить может.
judge-next-floor = Слово игроку { $seat }
judge-candidates = Выставлены
    .cancelled = Без голосования
judge-against = Кто против игрока { $seat }?
judge-lift = Кто за подъём?
judge-hands = Нажмите число рук. Осталось голосов: { $count }.
    .phones = Нажмите число рук, считая голоса с телефонов: { $tapped }. Осталось: { $count }.
    .none = Никто
judge-voters = Нажмите внизу номер каждого, кто голосует.
    .candidate = Нажмите внизу номер кандидата или идите дальше.
judge-shot = В кого стреляли?
    .hint = Нажмите номер, если все чёрные стреляли в одного.
judge-miss = Промах
judge-check = Кого проверяет?
    .none = Без проверки
judge-gesture =
    .mafia = Кивните, большой палец вниз
    .clean = Покачайте головой, большой палец вверх
    .tagged = Кивните: «да»
    .untagged = Покачайте головой: «нет»
judge-best-move = Лучший ход: нажмите три номера.

## Sanctions

judge-more = Решения судьи
    .who = Выберите номер игрока.
judge-unfoul = Снять фол
judge-untech = Снять техфол
judge-minor = Малый техфол
    .sure = { $player } получит малый технический фол.
judge-major = Большой техфол
    .sure = { $player } получит большой технический фол.
judge-technical =
    .mark = Т
    .last = { $player } получит второй технический фол и покинет игру.
judge-disqualify = Удаление
    .sure = { $player } покинет игру без последнего слова и получит штраф.
judge-forfeit = Поражение команды
    .sure = Нарушитель — { $player }. Игра закончится победой противоположной команды.
judge-sounds = Звук за 10 секунд и в конце речи

## Points

judge-points = Баллы
    .give = Доп или штраф: нажмите на игрока
judge-part =
    .extra = доп { $points }
    .best-move = лучший ход { $points }
    .penalty = штраф { $points }
judge-extra = Дополнительный балл
    .none = В этой игре дополнительных баллов нет
judge-chief = Согласие есть
judge-blunders = Грубые ошибки ({ $points })
judge-penalty = Другой штраф
judge-failed-lift = Несостоявшийся подъём, { $points }
judge-scoring = Подсчёт баллов
    .own = Свой
    .fsm2024 = ФСМ 2024
    .fsm2026 = ФСМ 2026
    .fiim2026 = ФИИМ 2026
    .rfm2026 = РФМ 2026

## The protocol

protocol = Протокол
    .title = Протокол игры
protocol-which =
    { $n ->
        [0] Пустой бланк
       *[other] Игра { $n } в этой комнате
    }
protocol-date = Дата
protocol-table = Стол
protocol-game = Игра
protocol-judge = Судья
protocol-result = Результат
protocol-first-killed = Первый убиенный
protocol-best-move = Лучший ход
protocol-column =
    .seat = №
    .player = Игрок
    .card = Карта
    .fouls = Фолы
    .base = Баллы
    .extra = Доп.
    .best-move = ЛХ
    .penalty = Штраф
    .total = Итого
    .notes = Отметки
protocol-note =
    .minor = МТ
    .major = БТ
    .removed = удаление
    .forfeited = ППК
protocol-night = Ночь
protocol-shot = Отстрел
    .miss = промах
protocol-check = Проверка: { card-short }
protocol-day = День { $n }
    .by = От кого
    .vote = Голоса
    .revote = Повторно
protocol-lift = Подъём
protocol-left = Уходит
    .nobody = никто
    .cancelled = голосование отменено
protocol-remarks = Замечания
protocol-signed = Подпись судьи
protocol-signed-chief = Подпись главного судьи

## The overlay

overlay = Трансляция
    .how = В OBS добавьте источник «Браузер» размером 1920 × 1080 и вставьте ссылку. Фон у страницы прозрачный.
overlay-public = Без карт
    .about = Игроки, фолы, кандидаты и время речи. В закрытой комнате работает, только если открыть её заранее.
overlay-secret = С картами
    .about = Ещё карты, отстрел и проверки. Их увидит любой, у кого есть эта ссылка: не давайте её игрокам.
    .make = Создать секретную ссылку
overlay-revoke = Отозвать ссылку
    .sure = Карты сразу исчезнут из трансляции. Чтобы вернуть их, понадобится новая ссылка.
overlay-closed = Трансляция недоступна
overlay-best-move = ЛХ: { $seats }
overlay-fate =
    .killed = отстрел
    .jailed = голосование
    .removed = удаление
`;export{e as default};