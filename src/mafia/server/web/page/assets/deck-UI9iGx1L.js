var e=`## Choosing the deck

deck-now = In the deck
deck-add = Add cards
deck-library = All cards
deck-editor = Your own card
deck-done = Done
deck-filler = Goes to everyone whom the other cards leave.
deck-tally = Cards chosen: { $cards }. Players: { $players }.
deck-replaces = Replaces: { $names }.
deck-brings = Comes with: { $names }.
deck-came = Also added to the deck: { $names }.
deck-went = Taken out of the deck: { $names }.
deck-idle-rules = Show the rules for cards that are not in the deck yet
deck-theme = Theme
    .usual = The usual
    .other = The same game with other characters, words and pictures.
    .about = The familiar names and pictures.
`;export{e as default};