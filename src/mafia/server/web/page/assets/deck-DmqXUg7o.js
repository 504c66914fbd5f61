var e=`## Choosing the deck

deck-now = В колоде
deck-add = Добавить карты
deck-library = Все карты
deck-editor = Своя карта
deck-done = Готово
deck-filler = Достаётся всем, кому не хватило других карт.
deck-tally = Выбрано карт: { $cards }. Игроков: { $players }.
deck-replaces = Вместо: { $names }.
deck-brings = В паре с картой: { $names }.
deck-came = В колоду добавлено также: { $names }.
deck-went = Из колоды убрано: { $names }.
deck-idle-rules = Показать правила для карт, которых пока нет в колоде
deck-theme = Оформление
    .usual = Обычное
    .other = Та же игра с другими героями, словами и картинками.
    .about = Привычные названия и картинки.
`;export{e as default};