var e=`## What an owner can do about a player

players-how = Tap a player to replace them, remove them, or hand them the controls.
players-late = Waiting for the next game
    .unnamed = Guest { $n }
power-hand-over = Hand over the controls
    .sure = { $name } will run the game, and you will no longer have these controls.
power-to-shared = Move to the shared device
    .sure = { $name } will go on without a phone. At night, every role will be woken in turn.
power-to-phone = Move back to their phone
    .sure = { $name } will play from their own phone again.
power-to-bot = Give the seat to a bot
    .sure = A bot will finish the game for { $name }, with the same card.
power-remove = Remove from the game
    .sure = { $name } will be out at once, and will not be dealt into the next game.
power-unseat = Remove from the table
    .sure = { $name } will not be dealt into the next game.
    .out = { $name } will not be dealt into the next game, and can neither watch this one nor be its arbiter.

## Fouls

foul-give = Foul: { $player }
foul-how = Tap a player to give a foul. The third silences them for a discussion, and the fourth removes them.
foul-back = Take a foul back
    .how = Tap the player who got a foul by mistake.
foul-last = This is foul { $n } for { $player }, who will leave the game.
`;export{e as default};