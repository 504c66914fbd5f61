## The host's lines. Arguments: $players (numbers and names), $count (how many), $role (a role's id), $name,
## $n (which copy of the role, or 0; which foul; on a quiet night, how many gangs beyond the first)

line-manners = Three rules of the table: no peeking at night, those who are out keep quiet, and no hard feelings.
line-deal = The cards are dealt. Look at yours so that your neighbours cannot see it.
line-deal-device = Pass the device round. Each of you looks at your own card only.
line-deal-real = I am dealing the cards. Look at yours, then lay it face down.
line-dusk = Night falls. The city goes to sleep: everyone, close your eyes.
line-dusk-together =
    Night falls. { $n ->
        [1] The town sleeps, and whoever has a move makes it.
       *[other] Everyone, make a choice on your own screen, in silence.
    }
line-mute-call = If you are on a call, mute your microphones until morning.
line-quiet-night =
    { $n ->
        [0] This night is quiet: the mafia only gets acquainted.
       *[other] This night is quiet: each gang only gets acquainted.
    }
line-eyes-arbiter = { $players }, close your eyes too: you are our arbiter.
line-eyes-dead = Those who are out close their eyes too.
line-night-again = Everyone, close your eyes. We start this night again.
line-identify =
    { $n ->
        [0] { card-identify }
       *[other] { card-name } #{ $n }, open your eyes and show yourself to the host.
    }
line-meet = { card-meet }
line-wake =
    { $n ->
        [0] { card-wake }
       *[other] { card-name } #{ $n } wakes. { card-cue }
    }
line-tell =
    { $n ->
        [0] { card-tell }
       *[other] { card-name } #{ $n } wakes once more, for any news.
    }
line-sleep =
    { $n ->
        [0] { card-sleep }
       *[other] { card-name } #{ $n } goes to sleep.
    }
line-morning = Morning comes. The city wakes up.
line-nobody-killed = Everyone lived through the night.
line-killed = Last night the city lost { $players }.
line-card = { $players } turns out to be { card-shown }.
line-saved = { $players } was attacked, but lived.
line-silenced =
    { $n ->
        [1] { $players } stays silent today.
       *[other] { $players } stays silent today, but still votes.
    }
line-no-vote = { $players } has no vote today.
line-double-vote = { $players } now has two votes.
line-speeches = We speak in turn. Everyone else listens.
line-speech = { $players }, you have the floor.
line-discussion = The discussion is open. Which of you is mafia?
line-discussion-nominate = The discussion is open. Each of you may nominate one candidate.
line-poll = We have fewer than two candidates, so let us take a poll. Name one or two suspects.
line-candidates = The candidates: { $players }.
line-all-candidates = You may vote for anyone still in the game.
line-vote = Time to vote. Who goes to jail?
line-vote-default = Votes that are not cast go to { $players }.
line-vote-missing =
    { $count ->
        [1] We are waiting for the last vote: { $players }.
       *[other] We are waiting for votes from { $players }.
    }
line-vote-stalled = Too many have not voted. The clock has stopped for { $players }.
line-tie = The vote is tied: { $players }.
line-defence = { $players }, the floor is yours. Defend yourself.
line-no-defence = { $players } is silenced today and cannot make a defence.
line-revote = We vote again.
line-second-tie = Tied again: { $players }.
line-arbiter = The arbiter decides: { $players }.
line-arbiter-unnamed = A secret arbiter decides. Those who are out, choose so that nobody sees.
line-arbiter-watched = The arbiter already knows the cards and cannot decide.
line-confirm = { $players } has the most votes. Does the verdict stand?
line-last-word = { $players }, your last word.
line-jailed = { $players } goes to jail.
line-shows = { $players } shows a card.
line-blast = { $players } may take one player along.
line-no-blast = Nobody else is hurt.
line-struck = { $players } is killed.
line-foul =
    { $n ->
        [1] { $players } gets a first foul.
        [2] { $players } gets a second foul.
       *[3] { $players } gets a third foul, and sits out a discussion.
    }
line-spared-no-nominees = With under two candidates, there is no vote today.
line-spared-unconfirmed = The verdict does not stand. Everyone stays free today.
line-spared-no-votes = Nobody voted. Everyone stays free today.
line-spared-tie = The city could not agree. Everyone stays free today.
line-spared-no-arbiter = Tied again, and there is no arbiter yet. Everyone stays free today.
line-spared-alibi = { $players } has an alibi. Everyone stays free today.
line-spared-ruling = Everyone stays free today.
line-removed = { $players } leaves the game.
line-idle = { $players } has not answered for a long time.
line-restarted = Fewer than two candidates are left. We start afresh.
line-stalemate = Nobody has gone out for three days and three nights.
line-winner-town = The game is over. The city can sleep in peace: the town wins!
line-winner-mafia = The game is over. The city has fallen: the mafia wins!
line-winner-maniac = The game is over. Everyone was outplayed: the maniac wins!
line-winner-yakuza = The game is over. The town belongs to the yakuza: they win!
line-winner-draw = The game is over. It is a draw.
line-personal-win = { $players } had a goal of their own, and wins too.
line-reclaimed = { $name } now plays from another device.
line-console-moved = The game is now run from another device.
line-shared-moved = Another device is now the shared one.
line-new-owner = { $name } now runs the game.
line-peeked = { $players } takes another look at their card.
line-to-bot = A bot takes over for { $players }.
line-to-shared = { $players } goes on from the shared device.
line-undone = The host has taken the game back.
line-corrected = The host has corrected the record of the cards.
line-ruling = The host decides how this day ends.
line-abandoned = The game was stopped.


## What the host refuses. Arguments: $seat and $n

refusal-not-allowed = That cannot be done now.
refusal-too-late = That step is already over.
refusal-no-question = You are not being asked to choose now.
refusal-pass-first = Pass the earlier move to open this one.
refusal-must-choose = Nobody may abstain: choose a candidate.
refusal-name-empty = Type a name with at least one visible letter or sign.
refusal-name-long = That name is too long: shorten it to { $n } characters.
refusal-name-taken = Someone at the table has that name. Add an initial or a nickname.
refusal-guest-name-long = Name { $seat } in the list is too long: shorten it to { $n } characters.
refusal-guest-name-taken = Name { $seat } in the list is already at the table. Add an initial or a nickname.
refusal-room-locked = The room is closed to new players.
refusal-no-such-member = There is no such player in the room.
refusal-seats-changed = The table has changed. Try again.
refusal-choice-final = That choice is already made, and cannot be changed.
refusal-seat-in-use = That seat is connected. If it is yours, close the game on the old device and try again in a minute.
refusal-already-asked = The request is already sent, and waits for an answer.
refusal-card-on-phone = That card was dealt to a phone, and can be seen again only there.
refusal-deal-again = The deal is on. Stop the game, add this player without a phone, and deal again.
refusal-not-here = That player is not connected now.
refusal-announce-first = First announce the outcome, or go back a step.
refusal-no-such-claim = That request has been answered.
refusal-still-here = That player is connected and plays from their own device.
refusal-pause-first = Pause the game first.
refusal-last-word-first = Let the last word finish first.
refusal-no-device = That player has no device of their own.
refusal-no-speaker = First turn on the host's voice on the device that you want.
refusal-bad-setting = There is no such setting or value.
refusal-settings-fixed = The rules and the deck can change only between games.
refusal-deck-too-big = The deck has more cards than there are players: take some out.
refusal-identify-all = Mark everyone who holds this card: { $n } in all.
refusal-cards-unknown = Finish the roll call first.
refusal-nothing-to-undo = The game cannot go back that far.
refusal-chat-empty = The message is empty.
refusal-chat-long = The message is too long: shorten it to { $n } characters.
refusal-chat-closed = You cannot write to this chat now.
refusal-other-game = That was written for an earlier game, so it was not sent.
refusal-said-enough = That is enough statements for today.
refusal-no-such-card = That card is not in the deck.
refusal-not-saved = That was not recorded: the server cannot save the game. Its disk may be full. The game waits.
refusal-fault = Something went wrong on the server, and that was not done. Try another way, or a little later.
refusal-room-full = This room's record is full. Its games are kept; make a new room for the next one.
refusal-media-large = The file is over { $n } KB.
refusal-media-kind = The room takes no such picture or recording.
refusal-media-lost = The file did not arrive. Try again.
refusal-media-full = The room has no more space for pictures and recordings.
refusal-media-spent = You have used up your space for photos and recordings in this room.
refusal-title-long = The title is too long: { $n } characters at most.
refusal-bad-call-link = It takes a link such as https://example.org/room, of { $n } characters at most.
refusal-chat-spent = The server takes no more messages from here for now. You can still play and vote.
refusal-visits-often = Too many have been coming to this room from your network. Try again in a minute.
refusal-visits-spent = This room takes no more new players or devices. Those at the table play on.
refusal-share-spent = There have been too many taps from here in this game, so the server takes no more.
refusal-address-bots = Too many bots are playing in games dealt from your network. Free places for bots: { $n }. Take some out, or wait for a game to end.
refusal-server-bots = Too many bots are playing on this server. Free places for bots: { $n }. Take some out, or try again in a few minutes.
refusal-no-free-bot = The server has no place for more bots just now. Try again in a few minutes, or go on without.
