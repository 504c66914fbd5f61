## Words that every screen uses

product = Mafia
room = Room { $code }
close = Close
cancel = Cancel
sure = Are you sure?
less = { $name }: less
more = { $name }: more
language = Language
time-left = Time left
short-citizen = citizen
short-commissar = commissar
short-doctor = doctor
short-mistress = mistress
short-mafia = mafia
short-gangster = gangster
short-maniac = maniac
fate-killed = killed
fate-jailed = jailed
fate-removed = left the game
mark-silenced = silenced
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
phase-meet = The mafia meets
phase-call =
    { $role ->
        [commissar] The commissar
        [doctor] The doctor
        [mistress] The mistress
        [maniac] The maniac
       *[mafia] The mafia
    }
phase-rest = The town sleeps
phase-morning = Morning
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
    .advice = Check the number on the shared screen, or ask for the link again.
trouble-shut = The room has been deleted
    .advice = Thanks for playing. You can open a new room from the home page.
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
notice-stalled = Too few votes: the clock has stopped
notice-ownerless = Nobody is running the game
notice-only-bots = Only bots are left in the game
notice-claim = A new device asks for the seat of { $player }. Check that it is really them.
    .present = Someone asks for the seat of { $player }. Check with them: their old device will be signed out, and the new one will see the card.
    .controls = Another device asks to run the game. This one will be signed out.
approve = Allow
decline = Decline
pause = Pause
resume = Resume
add-time = +30 seconds
next = Next
    .sure = End this step now? Whoever has not chosen yet will miss their turn.
    .deal = Start the night without waiting? Everyone can still look at their card later.
close-vote = Close the vote
take-controls = Take over
hurry = Skip to the end

## The menu

menu = Menu
menu-sound = Sound
menu-screen = Open the shared screen
menu-take = Take the controls
menu-lock = Keep newcomers out
menu-home = Home page
menu-abandon = Abandon the game
    .sure = The game will end with no winner, and everyone will return to the lobby.
menu-leave = Leave the room
    .sure = You will give up your seat.
    .playing = You will be out of this game for good. To step away for a moment, you need not leave.
menu-shut = Delete the room
    .sure = The room will be gone for everyone, with its games and scores. This cannot be undone.
