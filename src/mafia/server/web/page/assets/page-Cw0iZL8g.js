var e=`## Words that every screen uses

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
`;export{e as default};