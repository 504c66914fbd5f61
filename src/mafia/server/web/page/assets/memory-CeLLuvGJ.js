var e=`## My games

memory-games =
    { $games ->
        [0] no games yet
        [one] { $games } game
       *[other] { $games } games
    }
    .first = first game
    .about = This list is kept only in this browser. Repeat makes a new room with the same names, deck and rules.
    .none = The rooms that you play in from this device will appear here.
    .earlier = Show earlier ones
memory-solo = With bots
memory-running = A game is still running
memory-gone = This room no longer exists.
memory-unreached = The room does not answer. This is how you last saw it.
    .elsewhere = The room is on another phone. This is how you last saw it.
memory-open = Open
memory-repeat = Repeat
memory-forget = Forget
    .sure = Room { $code } will leave this list. Its games are not deleted, and its link still opens it.
    .running = A game is still running in room { $code }. The room will leave this list, and only its link will bring you back.
    .gone = Room { $code } will leave this list, with its names and rules.
memory-nobody = Nobody at the table
memory-bots =
    { $bots ->
        [one] { $bots } bot
       *[other] { $bots } bots
    }
    .too = and { memory-bots }

## A table laid from memory

memory-preparing = Seating the players…
    .failed = The settings could not be brought back
    .retry = Try again
    .skip = Start with an empty table
memory-tonight = Before you play
    .hide = Hide
    .awaited = Yet to join from their phones:
    .missing = Someone missing tonight?
    .phoneless = Someone missing, or no phone?
memory-lost = { $name } is not seated. { $why }
    .card = The game no longer has the card “{ $name }”, so the deck goes without it.
    .rule = The setting “{ $name }” is left out: the game no longer has it, or its value.
    .preset = The game no longer has the rules “{ $name }”, so the present ones are the base.
memory-deck-misfit =
    { $then ->
        [one] This deck was made for { $then } player, and tonight there are { $now }.
       *[other] This deck was made for { $then } players, and tonight there are { $now }.
    }
memory-roll = Who is playing tonight?
    .how = Untick those who are not here tonight.
    .mixed = Those marked with a phone join by themselves, and I will seat the rest.
    .remote = Everyone joins by the link, and I will show who has yet to come.
    .seated = seat { $seat }
    .phone = { $name }: on their own phone
    .others = Not in this company
    .untick = Untick these
    .done = Done: { $count } of us

## Companies and rule sets

memory-company =
    .how = Choose a company, then tick who has come tonight.
    .none = Gather a table and save it here by name. Next time there will be no names to type.
    .save = Save this table as a company
    .example = Friday club
    .replace = Replace with this table
    .replace-sure = Tonight's players will replace the names in “{ $name }”.
    .delete-sure = The company “{ $name }” will be deleted. Everyone keeps their seat.
memory-set =
    .export = To a file
    .how = A set is the rules, the deck and the timers. Tap one to play by it.
    .none = Save the rules, the deck and the timers by name, to bring them back in one tap.
    .save = Save the present settings
    .example = Our house rules
    .replace = Replace with the present settings
    .replace-sure = The present settings will replace those in “{ $name }”.
    .delete-sure = The set “{ $name }” will be deleted. The room's settings stay as they are.
    .load-sure = The present rules and deck are not saved, and the set will replace them.
    .loaded = Playing by “{ $name }”.
    .deck = Deck: { $cards }.
    .book-deck = The deck follows the players.
memory-name = Name
    .empty = Type a name: it needs at least one visible letter or sign.
    .taken = That name is in use. Choose another.
memory-change = Change: { $name }
memory-replace = Replace
memory-delete = Delete
memory-saved = Saved: “{ $name }”.
memory-unsaved = The browser will not store this: it is full, or site data is blocked. It will last only until the page closes.
    .short = Not stored: it goes when the page closes.
`;export{e as default};