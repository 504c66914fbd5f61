## The home page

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
