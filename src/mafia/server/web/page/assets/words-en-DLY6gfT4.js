import{t}from"./rolldown-runtime-P3Pd_6ND.js";var e=t({default:()=>n}),n=`## Teams and rulebooks

team-town = Town
team-mafia = Mafia
team-maniac = Maniac
team-yakuza = Yakuza
winner-town = The town wins
winner-mafia = The mafia wins
winner-maniac = The maniac wins
winner-yakuza = The yakuza wins
winner-draw = A draw
preset-classic = City
preset-gangster = With a gangster
preset-chat = As in the chats
preset-party = A big party
preset-sport = Sport
# A night's number, for a theme to count otherwise.
night-count = { $round }
    .n = { $n }
player = #{ $seat } { $name }

## What the rules refuse. Arguments: $seat and $n

refusal-deck-negative = A deck cannot have fewer than zero of a card.
refusal-too-few-players = A game needs at least { $n } players.
refusal-too-many-players = A table seats at most { $n } players.
refusal-deck-second-copy = A card with a move or a right of its own can be in the deck only once.
refusal-deck-rivals = Two cards in the deck stand in for each other. Keep one.
refusal-deck-no-mafia = The deck needs at least one mafia card.
refusal-deck-town-outnumbered = The town needs more cards than the mafia.
refusal-actor-out = Player { $seat } is not in the game.
refusal-target-out = Player { $n } is not in the game.
refusal-no-such-seat = The table has no seat { $n }.
refusal-not-yourself = You cannot choose yourself.
refusal-quiet-night = The first night is quiet: nobody acts.
refusal-no-power = This role does not act at night.
refusal-night-off = This role has no move tonight: it acts every other night.
refusal-not-first-night = This move is not made on the first night.
refusal-self-spent = You may choose yourself only once a game.
refusal-chosen-last-night = The same player cannot be chosen twice running.
refusal-power-spent = This move is used up.
refusal-chose-twice = Player { $seat } chooses only once.
refusal-no-self-heal = You may not heal yourself.
refusal-self-heal-spent = You may heal yourself only once a game.
refusal-healed-last-night = The same player cannot be healed two nights running.
refusal-silenced = Player { $seat } is silenced today and may only vote.
refusal-not-a-candidate = Player { $n } is not a candidate.
refusal-open-ballot = There are no nominations: everyone in the game is a candidate.
refusal-named-twice = Player { $n } may be named only once.
refusal-too-many-names = That is too many players: at most { $n }.
refusal-namings-spent = No tries are left. The next is in ten to twenty minutes.
refusal-bad-totals = Give each candidate one number, zero or more, and at most { $n } votes in all.
refusal-table-size = These rules are for exactly { $n } players.
refusal-first-victim = On the first night of shooting, you may not check your own target.
refusal-no-best-move = There is no best move now. It belongs to the victim of the first night of shooting, unless day 1 voted out two or more; and by a house rule, to day 1’s only leaver.
refusal-withdraw-first = Withdraw your earlier nomination first.
refusal-is-a-candidate = Player { $n } is already a candidate.
refusal-no-arbiter = There is no arbiter: no town player is out yet.
refusal-no-vote = Player { $seat } has no vote now.
refusal-nothing-to-show = The card of player { $seat } has no power by day.
refusal-only-yourself = This power falls only on its holder.
refusal-two-targets = This choice takes two players.
refusal-blast-first = First the player who is out must say whom they take along.
refusal-deck-heir = The deck has a successor, who needs exactly one card to succeed: a sergeant needs a commissar.
refusal-cards-too-many = A table can have { $n } cards of its own at most.
refusal-card-id = Card { $n } has a wrong or repeated id: it takes own_ and up to 20 small Latin letters or digits.
refusal-card-name = Card { $n } needs a name. It and the host’s line take one line each.
refusal-card-abilities = Card { $n } has more than three night choices.
refusal-card-ability-ids = The abilities of card { $n } need different ids, other than guess.
refusal-card-two-questions = Only one ability of card { $n } may learn something.
refusal-card-no-such-team = Card { $n } names a side that does not exist.
refusal-card-wrong-side = That does not suit the side of card { $n }: only a gang’s card has the last say or tells its gang, and only a town’s card can have a goal of its own.
refusal-card-no-such-card = Card { $n } refers to a card that does not exist.
refusal-card-cannot-become = Card { $n } cannot change like that. A change follows a yes or a gang’s shot, and the new card cannot be one of a kind or change again.
refusal-card-showing = The day power of card { $n } is impossible. Nobody attacks themselves, a bond is made only at night, and going out can only take a player along.
refusal-card-shot = Card { $n } gets the gang’s shot from its side, and cannot have another.
refusal-card-wakes = Card { $n } wakes at the wrong time: blocks and disguises come before questions.
refusal-card-tag = Card { $n } does not say whom it looks for, or says so where that has no meaning.
refusal-card-targets = Card { $n } compares two players, and learns anything else about one.
refusal-game-over = The game is already over.
refusal-not-asked = The game is not asking for this move now.
`,r=t({default:()=>i}),i=`## The host's lines. Arguments: $players (numbers and names), $count (how many), $role (a role's id), $name,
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
`,a=t({default:()=>o}),o=`## The home page

home-title = Mafia
home-promise = I deal the cards, run the night and count the votes. You just play.
home-other-language = Русский
home-new = New game
home-way-table = At a table
    .about = A phone each, and a host that speaks
home-way-device = On one device
    .about = One phone or tablet for everybody
home-way-console = I am the host
    .about = A console that prompts a human host
home-way-online = Online
    .about = By a link, with voice or text chat
home-solo = Play with bots
    .about = Start now and learn as you go
    .name = Guest
home-invited = Are friends waiting?
home-code = Room number
home-code-missing = Enter the room’s number. It is on the screen of whoever made the room.
home-code-length = A room’s number has six digits, and this one has { $n }. Please check it.
home-code-link = This link has no room number in it. Please ask for it again.
home-enter = Join
home-return = Back to room { $code }
home-games = My games
home-again = Same as last time
    .who =
        { $more ->
            [0] { $names }
           *[other] { $names } and { $more } more
        }
home-telegram = You can play in a Telegram group too
    .what = A bot hosts the game in your group: the day happens in the chat, and cards and night moves go by private message.
    .how = Whoever runs the server connects the bot, by getting a token from @BotFather and putting it in the variable MAFIA_TELEGRAM_TOKEN. Then add the bot to your group.
home-no-server = The server does not answer. Check your connection and try again.
home-too-often = Too many new rooms in a row. Wait a little.
home-wrong-origin = The server does not know this address. Whoever started it has to give the address in --public-url.
home-not-made = The server could not make a room. Its disk may be full.

## Taking a seat

join-name = What is your name?
    .owner = Playing too? What is your name?
join-sit = Take a seat
    .later = Save a seat
join-that-is-me = That is me: get my seat back
join-late = A game is under way. You can watch, and save a seat in the next one.
join-waiting = You have a seat in the next game.
join-locked = Ask the room’s owner to unlock it. This page will update by itself.
join-signed-out = This device no longer has a seat: it was freed, or moved to another device.
join-one-device = This room plays on one device. If that one is gone for a minute, the game can go on here.
join-back-seat = A bot has been playing for you.
    .action = Take my seat back
join-back-game = While this device was away, the game was moved to another.
    .action = Bring the game back here
join-stand-in = Go on with the game here
    .sure = The game goes on from where it stopped, but this device will not remind anyone of their card. The old one can take the game back.
    .deal = The cards will have to be dealt again. The names and the score are kept.
join-as-screen = Use as the shared screen
join-claim = I already have a seat
    .title = Which seat is yours?
    .about = Once the table confirms that it is you, you go on from this device. Close the game on the old one.
    .controls = I am running this game
    .asked = Request sent. Ask the room’s owner to approve it.
    .asked-named = Request sent. Ask { $name } to approve it.
    .asked-old = Request sent. Approve it on the old device.
    .asked-console = Request sent. Approve it on the old device, or ask two players to. If no player has a phone, wait a minute: a button appears here.
    .owner-away = Request sent. The owner is not connected, so any two players can approve it.
    .one-more = One approval is in. Another player has to give one more.
    .refused = Your request was declined.

## Inviting

invite-qr = QR code of the room’s link
invite-how = Point a phone’s camera at the code
    .remote = Send your friends the link
invite-locked = The room is locked
invite-copy = Copy the link
invite-copied = Link copied.
invite-only-here = This address opens only on this computer. Connect it to Wi-Fi and start the server without --host.
invite-only-nearby = The link works only on your network. For friends elsewhere, press “Invite friends” in the host’s window, or start it with --tunnel.
invite-screen = Shared screen
    .how = Open this address in the browser of a TV or a laptop. It shows the table, the timer and the votes, and no secrets.
    .here = Open in a new tab
invite-help = Won’t open on a phone?
    .short = Won’t open?
invite-help-wifi = The same Wi-Fi.
    .how = The phones and the computer must share a network, and not a guest one.
invite-help-vpn = No VPN.
    .how = Turn it off on both, and turn off the phone’s mobile data as well.
invite-help-firewall = The firewall.
    .how = Allow Mafia or Python to accept connections. On Windows, mark the network as private.
invite-help-hotspot = A hotspot.
    .how = Still nothing? Share Wi-Fi from a phone, and connect the computer and everyone else to it. No internet is needed.
invite-address = The computer has several addresses. Try another:

## The lobby

lobby-room = Room
lobby-deck = Deck
lobby-deck-waits = The deck follows the number of players by itself.
lobby-deck-own = This is the table’s own deck: new players add only citizens.
lobby-names = Who is playing?
    .example = Anna, Boris, Vera…
    .how = In the order you sit. You can paste a list.
    .add = Add
lobby-companies = Companies
lobby-add-bot = Add a bot
lobby-start = Deal the cards
    .real = Start the game
lobby-need-more =
    { $n ->
        [one] At least one more player is needed
       *[other] At least { $n } more players are needed
    }
lobby-away =
    { $others ->
        [0] Not connected: { $name }
       *[other] Not connected: { $name } and { $others } more
    }
lobby-not-playing = You have no seat and will get no card
lobby-waiting = Waiting for the game to start
    .named = { $name } will start the game
lobby-players =
    { $count ->
        [0] Nobody at the table yet
        [one] 1 player at the table
       *[other] { $count } players at the table
    }
lobby-how-to-play = How to play
lobby-your-seat = Your seat
lobby-settings = Settings
lobby-print = Print cards and rules
lobby-finale = Diplomas
lobby-rules =
    { $changes ->
        [0] Rules: “{ $preset }”
        [one] Rules: “{ $preset }” with 1 change
       *[other] Rules: “{ $preset }” with { $changes } changes
    }
lobby-book-deck = Let the deck follow the players
lobby-no-phone = No phone
    .title = Players with no phone
    .about = They see their card and vote on the shared device. Nights then run on it for everyone, with eyes closed.
lobby-play-here = Play here
    .about = This device will show your card. If the whole table looks at it, join from your phone like everyone else.
lobby-night = At night
    .with-bots = With bots, everyone chooses at the same time at night, on their own phone.
lobby-night-together = All together
    .about = Everyone chooses in silence on their own phone. Eyes stay open.
lobby-night-called = One by one
    .about = Everyone closes their eyes, and the host’s voice wakes the roles in turn.
lobby-shared = Some players have no phone, so at night it lies in the middle of the table, and the roles choose on it in turn.
    .here = This is the shared device
    .elsewhere = Another device is the shared one
    .take = Share this device
    .give = Share the device that speaks
lobby-cards = Cards
    .with-bots = With bots, the cards are dealt on screen.
lobby-cards-real = Real cards
    .about = Make up the same deck and deal it yourself. You will mark who has which card on the first night.
lobby-cards-dealt = On screen
    .about = Players see their card on their own phone. You show it on the console to anyone who has none.
lobby-spare-device = If this device dies, enter room { $code } from another: the game goes on there.
lobby-auto-lock = Turn off your phone’s auto-lock
    .why = Otherwise the screen goes dark mid-game, and at night the table hears who wakes theirs. You keep your seat either way.
    .iphone = Settings, Display and Brightness, Auto-Lock, Never.
    .android = Settings, Display, Screen timeout, the longest.

## The seating plan

seating = Seating
    .how = Choose a player to move or to remove.
seating-earlier = One seat earlier
seating-later = One seat later
seating-rename = Change the name
    .label = New name
    .save = Save
seating-remove = Remove
    .sure = Remove { $name } from the table?
seating-shuffle = Shuffle
    .sure = Everyone will get a new seat by lot.
seating-in-order = Seat everyone round the table
    .next = Tap the players in the order in which they sit. Who is in seat { $seat }?
    .done = Done
`,s=t({default:()=>c}),c=`## Words that every screen uses

product = Mafia
room = Room { $code }
close = Close
cancel = Cancel
sure = Are you sure?
less = { $name }: less
more = { $name }: more
language = Language
time-left = Time left
fate-killed = killed
fate-jailed = jailed
fate-removed = left the game
mark-silenced = silenced
mark-votes =
    { $votes ->
        [0] no vote
       *[other] { $votes } votes
    }
mark-fouls = Fouls: { $fouls }
mark-away = offline
mark-ready = ready
mark-bot = bot

## What is happening

night-number = Night { $round }
day-number = Day { $round }
phase-lobby = Taking seats
phase-deal = The deal
phase-roll-call = Roll call
phase-night = The town sleeps
phase-dusk = Night falls
phase-meet = Meeting
phase-call = { card-turn }
phase-tell = The night’s news
phase-dying-word = { phase-last-word }
phase-confirm = Yes or no
phase-blast = A last move
phase-rest = The town sleeps
phase-morning = Morning
phase-speech = Speeches
phase-discussion = Discussion
phase-poll = The poll
phase-vote = The vote
phase-defence = Defence
phase-revote = Second vote
phase-arbiter = The arbiter
phase-last-word = Last word
phase-verdict = The verdict
phase-over = Game over

## When there is no room to show

trouble-connecting = Entering room { $code }…
trouble-offline = No connection to the game
    .advice = Check your Wi-Fi. This page connects by itself as soon as it can.
trouble-no-room = There is no room { $code }
    .advice = Check the number on the shared screen, or ask for the link again. A Telegram game is entered only by its link.
trouble-no-link = There is no room at this link
    .advice = Ask for the link again: it may have a mistake in it, or the room may have been deleted.
trouble-lost = There is no such page
    .advice = Check the address, or enter the room’s number on the home page. It has six digits.
trouble-shut = The room has been deleted
    .advice = Thanks for playing. You can open a new room from the home page.
trouble-locked = The room is locked
    .advice = Ask the room’s owner to unlock it. This page will update by itself, and stay in the room when it is locked again.
trouble-damaged = The room cannot be opened
    .advice = Its record on the server is damaged. Please open a new room.
trouble-too-many = Too many attempts
    .advice = Wait a minute and reload the page. Your seat is kept.
trouble-bad-message = This page is out of date
    .advice = Please reload it. Your seat is kept.
reload = Reload
go-home = Home page

## Notices, and the owner's controls

notice-offline = Connection lost. Reconnecting…
notice-paused = The game is paused
notice-eyes = Everyone, close your eyes. The night goes on.
notice-shared = The shared device is not connected. The night waits.
notice-stalled = Too few votes: the clock has stopped
notice-ownerless = Nobody is running the game
notice-idle = We have not heard from you for a while. To stay in the game, answer before nightfall.
    .here = I am here
notice-only-bots = Only bots are left in the game
notice-claim = A new device asks for the seat of { $player }, and will see the card. Check that it is really them.
    .late = Someone who waits for the next game has moved to a new device.
    .controls = Another device asks to run the game. This one will be signed out.
    .host = A new device asks for the host’s place. Check that it is really the host.
share-here = Share this one
approve = Allow
decline = Decline
pause = Pause
resume = Resume
add-time = +30 seconds
next = Next
    .sure = End this step now? Whoever has not chosen yet will miss their turn.
    .deal = Start the night without waiting? Everyone can still look at their card later.
close-vote = Close the vote
    .sure = Close the vote now?
take-controls = Take over
hurry = Skip to the end

## The menu

menu = Menu
menu-sound = Sound
menu-call = Voice chat
menu-music = Music and gong
menu-title = The event's title
menu-portraits = Photo and spoken name
    .photo = Photo
menu-invite = Invite
menu-club = The club's page
menu-screen = Open the shared screen
menu-take = Take the controls
menu-lock = Keep newcomers out
menu-home = Home page
menu-abandon = Abandon the game
    .sure = The game will end with no winner, and everyone will return to the lobby.
menu-leave = Leave the room
    .sure = You will give up your seat.
    .out = You will give up your seat, and can neither watch this game nor be its arbiter.
    .playing = You will be out of this game for good. To step away for a moment, you need not leave.
menu-shut = Delete the room
    .sure = The room will be gone for everyone, with its games and scores. This cannot be undone.
menu-rules = Rules of this game
menu-history = The game so far
menu-players = Players
menu-fouls = Fouls
menu-timers = Timers
history-empty = Nothing has happened yet.
history-round = Night and day { $round }

## A player's card and secrets

hold-card = Your card: hold to see it
    .how = Press the card and hold it. Let go, and it turns back.
deal-goal = By night the mafia kills; by day the town votes someone to jail. The town must find all the mafia.
secret = My card
    .morning = My card and my night
    .due = The night’s news
    .watch = Everyone's cards
    .how = press and hold
secret-no-news = The night left no private news for you.
secret-team = Your partners
secret-checks = Your checks
    .heard = What the checks found
secret-known = You know
secret-vote = Your vote: { $choice }
turned = { $player } is with you now: { card-noun }.
    .own = Your card has changed. It is now: { card-noun }.
numbered = { $words } #{ $n }
    .about = At night you are called by your card’s number: { $n }.
called-as =
    At night the host may call this card “the { $n ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $n }th
    } special role”.
found-by = What the { card-noun } learns
found-visitors =
    { $count ->
        [0] no visitors
       *[other] visited by #{ $seats }
    }
secret-all = All the cards
secret-arbiter = You are the arbiter for now: after two tied votes, you decide. That is why the other cards stay hidden.
check-answer = Your check
check-of = #{ $seat }: { $answer }
check-blocked = no answer
    .heading = No answer tonight
mark-you = you
mark-owner = runs the game
mark-candidate = nominated
note-visit = { $card } → { $seat }
note-voters = from #{ $seats }

## Questions

ask-masked = Choose a player
    .above = At night everyone chooses
    .hint = Hold “My card” to see your own question.
    .noted = Noted. Hold “My card” to check that your choice is in.
ask-suspect = Whom do you suspect?
    .hint = It changes nothing: at the end we learn whose intuition was best.
    .more = Whom else do you suspect?
ask-turn = Question { $at } of { $count }
    .to = To question { $at }
ask-instead = Or tap “Nobody” for your other move: { $move }.
second-target =
    .ask = Who is the second?
    .hint = The first is #{ $seat }. It takes one more player.
    .prompt = { card-name }: who is the second?
    .mark = the second player
ask-secret = The ballot is secret: only the count is told.
ask-blast = Whom do you take along?
    .hint = That player goes out with you. You may spare everyone.
aye = Yes
nay = No
ask-alone = You have no partners in the game: the choice is yours.
ask-nominate = Whom do you nominate?
    .hint = Talk it over, and propose one player for jail. You do not have to.
ask-speech = Your speech. Any nomination?
    .hint = You do not have to nominate. Press the button below when you are done.
ask-poll = Whom do you suspect?
    .hint = Name one or two: the most named become candidates.
ask-vote = Who goes to jail?
    .hint = The vote is open. You can change yours until it closes.
ask-arbiter = Who goes to jail?
    .hint = The town could not decide. It is up to the arbiter.
answer-sending = Sending…
answer-picked = Your choice is in. You can change it while the clock runs.
answer-passed = You chose nobody. You can change your mind while the clock runs.
answer-sealed = Your vote is in, and hidden under your card. You can still change it.
answer-lost = The chosen player has left the game. Choose again.
answer-missed = Your answer to question { $at } is not in. Go back to it with the arrow below.
answer-final = Confirm below: this choice cannot be changed.
answer-teammate = That is your own side. If you mean it, confirm below.
    .again = Not in yet: that is your own side. If you mean it, tap them again.
confirm = Choose #{ $seat }
    .nominate = Nominate #{ $seat }
pass = Nobody
    .vote = Abstain
    .sure = Choose nobody? You cannot change your mind.
ready = Got it
    .waiting = Waiting for the others
    .discussion = Ready to vote
    .speech = I have finished
ready-count = { $done } of { $all } ready

## While nothing is asked of a player

advice-speak = You have the floor
    .hint = The town is listening. Press the button below when you are done.
    .online = Write in the chat. Press the button below when you are done.
    .console = The town is listening. The host keeps the time.
advice-out = You are out
    .hint = Follow the game in silence, and give no hints.
    .online = Follow the game, and give the living no hints.
advice-shared = You use the shared device
    .hint = Make your choices and cast your votes there.
advice-sleep = Close your eyes
    .hint = Open them when the host calls your role.
    .device = When your role is called, choose on the shared device.
advice-silenced = You are silent today
    .hint = You were silenced. You may vote, but not speak.
advice-look = Look at your card
    .hint = Everyone does: the night may have brought private news.
advice-accused = The town decides
    .hint = The verdict is yours, so you do not vote.
advice-voted = Your vote is in
    .hint = Waiting for the others.
advice-no-vote = No vote today
    .hint = You sit this ballot out.
advice-blast = It is not over yet
    .hint = { $player } decides whom to take along.
advice-talk = Find the mafia
    .hint = Talk it over. The vote starts when time is up or everyone is ready.
    .console = Talk it over. The host will call the vote.
advice-listen = Listen
    .hint = { $player } has the floor.
advice-wait = One moment
    .hint = There is nothing for you to do now.
candidates = Candidates:
next-floor = Next to speak: { $player }
    .you = You speak next
end-speech = End the speech

## The shared screen

sky-night = Night
sky-day = Day
count-deal = Seen their card: { $done } of { $all }
count-discussion = Ready to vote: { $done } of { $all }
count-poll = Answered: { $done } of { $all }
count-vote = Voted: { $done } of { $all }
ballots-in = { $done } of { $all }

## Chat and history

chat = Chat
    .unread = Chat, new messages: { $count }
channel-mafia = night chat
channel-gang = { $team }: night chat
channel-dead = chat of the dead
ballot-nominations = Nominations
ballot-poll = The poll
ballot-vote = The vote
ballot-revote = Second vote
ballot-confirm = Verdict on { $player }
ballot-empty = Nobody was named
ballot-default = { $n ->
        [one] { $n } vote was not cast: by the rules it goes
       *[other] { $n } votes were not cast: by the rules they go
    } to the last candidate.
ballot-default-hands = By the rules, the vote of anyone who raised no hand goes to the last candidate.
feed-visits = Who went to whom at night

## The end

ending-won = You are on the winning side
    .apart = You got your way: a win of your own
ending-lost = Not your night, this time
team-apart = On their own
ending-sheet = Download the game sheet
ending-again = Play again
ending-wait = Waiting for the next game
    .named = { $name } will start the next game
`,l=t({default:()=>u}),u=`## The page's words about sound. What the voice itself says is in voice.ftl.

sound-title = Sound
sound-check = Check the sound
sound-checking = The host is speaking. Can you hear?
sound-volume = Volume
sound-ambience = Rain at night, to hide movement
sound-own-voice = This device's voice, which says names
sound-chimes = A chime at dusk, at dawn and for a vote
sound-advice = Nothing heard? Turn the device up, switch silent mode off, and see that no headphones are connected. This device's screen must stay on.
sound-narrator = The host's voice
    .off = Turn the sound off
    .rain = Rain at night
    .about = This is your device's sound alone. Nothing heard? Switch silent mode off. If the others hear an echo, use headphones.
sound-say-again = Say that again
sound-elsewhere = The host speaks from another device.
sound-by-subtitles = The voice is off. While eyes are closed, someone who is not playing reads the subtitles aloud.
sound-nobody = The host has no voice.
sound-night-holds = The host's voice has dropped out.
sound-blocked = The browser needs a tap to allow sound.
sound-broken = The sound will not play.
sound-night-waits = The night waits: turn the voice on, or have someone who is not playing read the subtitles.
sound-day-goes-on = The game goes on by subtitles.
sound-take-over = Speak from here
sound-retry = Turn the sound on
sound-go-by-subtitles = Play without the voice

## What the device's own voice says of a card that has no clips

own-wake =
    { $n ->
        [0] { card-wake }
       *[other] { card-name } number { $n }, open your eyes. { card-cue }
    }
own-tell =
    { $n ->
        [0] { card-tell }
       *[other] { card-name } number { $n }, open your eyes once more. Is there any news?
    }
own-sleep = { card-sleep }
own-identify =
    { $n ->
        [0] { card-identify }
       *[other] { card-name } number { $n }, open your eyes and show yourself to the host.
    }
own-meet = { card-meet }
own-card = We turn the card over. It is { card-shown }.
own-claim = I am { card-shown }.
`;export{e as a,r as i,s as n,a as r,l as t};