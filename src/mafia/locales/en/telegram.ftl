## The host in Telegram. Messages are Telegram's HTML, and no tag spans lines.
## A toast shows 200 characters, with no markup.
## $at, the bot's @username, follows every command: a bot that is no admin may not be given a bare one.

tg-language = English
tg-hello =
    I host games of Mafia: I deal the cards, run the nights and count the votes.
    /game{ $at } opens a table, and /help{ $at } explains. По-русски: <code>/game{ $at } ru</code>
tg-about = <b>I host games of Mafia.</b> Everyone gets a secret card. By night the mafia kills, and by day all vote someone to jail: the town must find all the mafia, and the mafia must not be found. The town argues in the group; cards and night moves stay in your private chat with me.
tg-start =
    { tg-about }

    Add me to a group, and we will open a table there. All the commands: /help{ $at }
tg-help =
    { tg-about }

    /game{ $at } — open a table in a group
    /rules{ $at } — the rules
    /roles{ $at } — the cards of the deck
    /role{ $at } — show my card again
    /top{ $at } — the group's best players, /me{ $at } — my results
    /call{ $at } — call me to games, /nocall{ $at } — stop calling me
    /leave{ $at } — leave the game
    /takeover{ $at } — take the controls of a deserted table

    For whoever runs the table, and for admins:
    /extend{ $at } — add a minute (anyone seated can extend registration)
    /next{ $at } — end this step now
    /pause{ $at } — pause, or go on
    /foul{ $at }, /unfoul{ $at } — give a foul or take it back, if the rules have them
    /settings{ $at } — settings, and removing a player
    /stop{ $at } — stop the game
tg-no-rights = Make me an admin who may delete messages, and I will keep the silence: at night, and for players who are out or silenced. The game works without that too.

tg-command-game = Open a table
tg-command-rules = The rules
tg-command-roles = The cards of the deck
tg-command-role = Show my card again
tg-command-top = The group's best players
tg-command-me = My results
tg-command-call = Call me to games
tg-command-nocall = Stop calling me
tg-command-leave = Leave the game
tg-command-extend = Add a minute
tg-command-next = End this step now
tg-command-pause = Pause, or go on
tg-command-settings = Settings
tg-command-stop = Stop the game
tg-command-takeover = Take the table's controls
tg-command-help = How to play

## The lobby

tg-lobby =
    🎩 <b>A table is open for Mafia</b>
    Press “Play”, then “Start” in the chat with me. Your card will come there.
tg-lobby-players =
    { $n ->
        [0] Nobody is seated yet.
        [one] { $n } player is seated
       *[other] { $n } players are seated
    }
tg-lobby-browser = No Telegram? Play in a browser: { $url }
tg-rules-name =
    Rules: “{ $preset }”{ $changed ->
        [0] {""}
        [one] , with { $changed } change
       *[other] , with { $changed } changes
    }
tg-deck = Deck: { $cards }
tg-nameless = Player
tg-joined = { $name }, you have a seat in “{ $group }”. Go back to the group; I will send your card when we begin.
tg-joined-next = You have a seat in “{ $group }” from the next game on.
tg-joined-both = You are already playing in “{ $group }”. You have a seat in the next game too.
tg-join-later = You have already left this game. Come back for the next one.
tg-outsider = This invitation is only for members of the group.
tg-invitation-waited = You pressed “Play” while I was away. Press it again if you still want a seat.
tg-stale-invitation = That table has closed. Send /game{ $at } in the group to open a new one.
tg-seat-request = Someone asks to play as “{ $name }” from another device. An admin or whoever runs the table decides.
tg-seat-request-backed = Someone asks to play as “{ $name }” from another device. It will see the card, so two of the players have to agree as well.
tg-seat-request-not-yours = This request is not waiting for your answer now.
tg-choice-lost = The player you chose has left the game. Choose again.
tg-you-left = You are no longer at the table.
tg-you-are-idle = You have been quiet for a long time. To stay in the game, vote or write anything here before nightfall.
tg-you-stay = I hear you. You stay in the game.
tg-you-were-idle = You did not answer for a long while, so the game goes on without you. Come back for the next one.
tg-game-abandoned = The game has stopped: nobody has played for a long time. A new one can be started in the group.

tg-button-open = Open a table in English
tg-button-join = 🎩 Play
tg-button-leave = Leave
tg-button-browser = Play in a browser
tg-button-add-bot = + bot
tg-button-remove-bot = − bot
tg-button-settings = Settings
tg-button-start = Deal the cards
tg-button-add-to-group = Add to a group
tg-button-add-as-admin = Add as an admin, to keep the silence
tg-button-admit = Let in
tg-button-refuse = Refuse

## The countdown to the deal. $seated and $why are whole sentences

tg-countdown = ⏳ About { $time } until the deal
tg-countdown-waits = ⏳ The countdown waits while the settings are being changed.
tg-countdown-stopped = ⏳ The countdown has stopped.
tg-countdown-off = Whoever runs the table deals, or an admin.
tg-reminder = ⏳ Registration ends in { $time }. { $seated } <a href="{ $url }">Take a seat</a>
tg-too-few =
    { $n ->
        [0] Nobody is seated
       *[other] Too few players: { $n } seated
    }, and a game takes at least { $least }.
tg-only-bots = Only bots are seated.
tg-no-free-bots = The server has too few free bots now.
tg-ran-out = ⌛ <b>Time is up, and the game has not begun.</b> { $why }
tg-ran-out-next = The table stays open. /game{ $at } starts the countdown again, and /stop{ $at } closes the table.
tg-restarted = ⏳ The countdown has started again.
tg-still-seated = { $players }, you are still seated. If you are no longer playing, press /leave{ $at }
tg-outslept = I was away for a long while, so I am closing this registration. Open a new table: /game{ $at }
tg-no-countdown = The countdown is off in the settings, so the table waits as long as you need.
tg-long-countdown = There is plenty of time: over ten minutes.
tg-extend-sit-first = Those who are seated, and admins, can extend registration. Press “Play” first.
tg-sign-up-again = Registration has begun. Press “Play” in the new invitation.
tg-again-anew = Another game?
tg-lobby-anew = Everyone signs up again for a new game.
tg-button-extend = + 1 minute
tg-button-restart = Start the countdown

## Calls to a new table

tg-button-call = 🔔 Call me
tg-button-nocall = 🔕 Stop calling me
tg-calls-on = I will call you when a table opens here: in private, or in the group if we have no chat. To stop: /nocall{ $at }
tg-calls-full = I already call as many people of this group as I can.
tg-calls-off = All right, no more calls to this group's games.
tg-calls-off-everywhere = All right, no more calls from any group.
tg-call = 🔔 A table is open in “{ $group }”. Will you play?
tg-call-in-group = 🔔 { $names }, a table is open! To stop these calls: /nocall{ $at }

## A group's standings

tg-top =
    🏆 <b>The group's best players</b> after { $games } { $games ->
        [one] game
       *[other] games
    }
tg-wins-of =
    { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $games } { $games ->
        [one] game
       *[other] games
    } ({ $share }%)
tg-top-more = …and { $n } more
tg-top-sides = How the games ended:
tg-top-me = Your own results: /me{ $at }
tg-top-empty = No game has been finished here yet. Open a table: /game{ $at }
tg-top-unreadable = I cannot read the group's results now. Try again later.
tg-me = 👤 <b>{ $name }</b> — place { $place } of { $all }
tg-me-cards = By card:
tg-me-empty = You have not finished a game in this group yet.
tg-in-a-group = Each group has its own, so send this command in the group.
tg-anonymous-here = You write anonymously, so I cannot tell who you are. Send this command under your own name.

## Who runs the table. $player and $keepers are seats with names, or the three words below

tg-keeper = Whoever runs the table
tg-admins = Admins
tg-latecomer = A player of the next game
tg-bid = { $player } asks for the table's controls, and will have them in a minute. { $keepers }, if you are here, press /here{ $at }
tg-bid-refused = The controls stay where they are.
tg-bid-later = The controls have only just been asked for. Wait a minute.
tg-new-keeper = { $player } now runs the table, and can deal, end a pause and stop the game.
tg-in-charge-already = You already have the table's controls.
tg-sit-down-first = Only players can take the controls. Take a seat first: /game{ $at }

## Settings

tg-settings =
    <b>Settings of “{ $group }”</b>
    I will keep them for later games too.
tg-settings-where = The settings open in a private chat, for admins and whoever runs the table.
tg-settings-deck-auto = The deck follows the number of players.
tg-settings-deck-own = This is your own deck: citizens fill the other seats.
tg-settings-own = Cards of your own are made in a browser, in the deck’s settings. Save a card or a set there with “To a file”, and send the file here.
tg-settings-which-rule = Which rule do you want to change?
tg-settings-hush =
    <b>Whose messages shall I delete during a game?</b>
    Players keep quiet at night, once they are out, and when they may not speak. Onlookers are all who do not play, except admins and whoever runs the table. During a pause anyone may write, and commands always work.
tg-settings-hush-rights = For now I delete nothing: make me an admin who may delete messages.
tg-hush-players = Players’ who must keep quiet
tg-hush-all = Those, and all onlookers’
tg-hush-nobody = Nobody’s
tg-settings-remove-whom = Who should leave the table?
tg-settings-remove-sure = { $player } will leave the table. Is that right?
tg-page-deck = Deck
tg-page-rules = House rules
tg-page-timers = Timers
tg-page-hush = Silence
tg-page-players = Remove a player
tg-button-deck-auto = Follow the number of players
tg-button-forget-own = Remove all the group’s own cards
tg-button-remove = Yes, remove
tg-button-back = ‹ Back
tg-file-where = To add cards from a file, open a table in the group, press “Settings” there, and send the file again.
tg-file-wait = I am still reading the last file. Send this one in a moment.
tg-file-lost = Telegram did not hand me the file. Send it again.
tg-file-card = Card #{ $n }: { $why }
tg-file-taken = I have taken the file for “{ $group }”.
tg-roles = The cards of this deck
tg-roles-possible = The cards that may come into the deck
tg-roles-become = a player may become it
tg-side =
    { $team ->
        [town] With the town
        [mafia] With the mafia
        [yakuza] With the yakuza
       *[other] On their own
    }
tg-rules-roles = Roles

## The host's lines that read differently in a group. Each replaces `line-<code>`, with its arguments,
## and $round and $card (a role's name).

tg-line-manners = Our manners: keep quiet at night and once you are out, never show your card, and take no offence.
tg-line-deal = 🃏 <b>The cards are dealt.</b> Yours is in your private chat with me.
tg-line-dusk-together = 🌙 <b>Night { night-count }.</b> The town falls asleep: silence here until morning. Whoever has a night move makes it in their private chat with me.
tg-line-morning = ☀️ <b>Day { $round }.</b> The town wakes up.
tg-line-card = Their card: <b>{ $card }</b>.
tg-card-alone = I turn up the card of { $player }: <b>{ $card }</b>.
tg-line-abandoned = 💤 <b>The game has stopped: nobody has played for a long time.</b> When you are all back, send /game{ $at }
tg-line-arbiter-unnamed = A secret arbiter will decide. Players who are out: the question is in your private chat.

## The game in the group

tg-step-speech = 🎤 { $player }, you have the floor.
tg-next-speaker = Next: { $player }.
tg-step-discussion = 🗣 <b>Discussion.</b> Which of you is mafia?
tg-step-poll = 📋 <b>Poll.</b> There are fewer than two candidates, so mark one or two suspects.
tg-step-vote = ⚖️ <b>The vote.</b> Who goes to jail?
tg-step-revote = ⚖️ <b>We vote again.</b>
tg-step-last-word = Write here, or to me in private.
tg-secret-ballot = 🔒 The ballot is secret: nobody will see who voted how.
tg-voted-count = Voted: { $n } of { $all }
tg-yes = 👍 Yes
tg-no = 👎 No
tg-default-vote = Votes that are not cast go to { $players }.
tg-dealing = I am waiting for every card to arrive.
tg-primer =
    { $goal } The cards: /roles{ $at }, the rules: /rules{ $at }{ $idle ->
        [0] {""}
       *[other] . A player who stays away for long is removed.
    }
tg-alive = { $n } in the game: { $players }
tg-unreachable = { $players }: my messages do not reach you. “My card” shows your card; to act at night, open the chat with me and unblock me.
tg-time-left = ⏳ About { $time } left
tg-paused = ⏸ Paused. To go on: /pause{ $at }
tg-resumed = We go on.
tg-stalled = ⏳ The game has stopped: too many votes are missing. Vote, and the clock runs again.
tg-adrift =
    💤 <b>The game has stopped:</b> nobody has moved for a long time. Meanwhile anyone may write.
    To go on, make your move. Whoever runs the table can end this step with /next{ $at }, or the game with /stop{ $at }. If they are away: /takeover{ $at }
tg-extended = One more minute.
tg-nominate-hint = Each of you may nominate one candidate: press a name.
tg-ready-count = Ready to vote: { $n } of { $all }
tg-waiting = Waiting for { $players }
tg-waiting-count = Waiting for { $n } more players
tg-all-answered = Everyone has answered. You have a few seconds to change your mind.
tg-passed = Abstaining: { $players }
tg-ballot-nominations = Candidates:
tg-ballot-poll = The poll:
tg-ballot-vote = The votes:
tg-ballot-revote = The second vote:
tg-ballot-confirm = { $player }: does the verdict stand?
tg-tally-row = { $player } — { $n } ({ $names })
tg-nomination-row = { $player } (named by { $names })
tg-votes-not-cast = { $n } not cast, which the rules give to the last candidate
tg-winners = The winners:
tg-others = The others:
tg-all-cards = Cards on the table:
tg-fate-killed = killed on night { night-count }
tg-fate-struck = killed on day { $round }
tg-fate-jailed = jailed on day { $round }
tg-fate-removed = left the game
tg-score = Wins in { $games } games: { $players }
tg-story = The whole story, night by night: { $url }
tg-again = Another game with the same players?

tg-button-card = My card
tg-button-night = 🌙 My private chat
tg-button-question = Question { $n }
tg-button-change = Change answer { $n }
tg-button-ready = Ready to vote
tg-button-speech-over = I have finished
tg-button-show = Show my card to all…
tg-button-show-sure = Yes, show it
tg-button-close-vote = Close the vote
tg-button-hurry = Let the bots finish at once
tg-button-again = Play again
tg-pass-poll = Nobody
tg-pass-vote = Abstain
tg-pass-for = Instead: { $move }
tg-pass-power = Pass

## The game in a private chat

tg-your-card = { $player }, your card is <b>{ $card }</b>.
tg-team =
    { $team ->
        [mafia] In the mafia with you
       *[other] On your side
    }: { $players }
tg-known = You know: { $cards }
tg-turned = 🃏 Your card has changed. It is now <b>{ $card }</b>, and the town does not know.
tg-turned-mate = 🃏 { $player } is with you now: <b>{ $card }</b>.
tg-no-tidings = Night { night-count } is over. There is no private news for you.
tg-title-night = 🌙 <b>Night { night-count }.</b>
tg-title-day = ☀️ <b>Day { $round }.</b>
tg-ask-suspect = Whom do you suspect?
tg-question-of = Question { $n } of { $all }.
tg-either-hint = You may make only one of your moves in a night.
tg-ask-speech = You have the floor: write in the group.
tg-ask-dying-word = You were killed tonight. You have a last word: write it here, and I will pass it to the group.
tg-ask-last-word = You have the last word. Write it in the group, or here for me to pass on.
tg-ask-blast = You may take one player with you. Whom?
tg-show-sure = Show your card? The whole group will see it, and you cannot hide it again.
tg-show-whom = If so, choose whom your move falls on.
tg-ask-discussion = The discussion is on in the group.
tg-ask-nominate = To nominate a candidate, press a name.
tg-ask-poll = Mark one or two suspects.
tg-ask-vote = Who should go to jail?
tg-ask-arbiter = The vote was tied twice. Who should go to jail?
tg-night-off = You have no move tonight.
tg-night-asleep = Sleep: nothing is asked of you at night. We meet in the group in the morning.
tg-last-say = If your picks differ, the { $card } decides.
tg-team-is-split = Your picks differ. If they are tied, your gang misses.
tg-whisper-hint = Write here, and I will pass it to your team.
tg-time-given = ⏳ You have { $time }
tg-your-choice = Your choice: <b>{ $players }</b>
tg-your-pass = Your choice: <b>nobody</b>
tg-no-choice = You did not answer.
tg-until-dawn = You may change your mind until dawn.
tg-no-move = You had no move.
tg-your-nominee = Your candidate: <b>{ $player }</b>
tg-check = 🔎 Night { night-count }: { $player } — <b>{ $answer }</b>.
tg-check-heard = 🔎 Night { night-count }, the { $card } learns: { $player } — <b>{ $answer }</b>.
tg-visitors =
    { $count ->
        [0] no visitors
       *[other] visited by { $players }
    }
tg-check-blocked = 🔎 Night { night-count }: someone kept you from checking { $player }.
tg-you-are-silenced = You are silenced: today you keep quiet.
tg-you-are-killed = You were killed tonight. Keep quiet in the group until the game ends.
tg-you-have-no-vote = You do not vote today.
tg-you-are-struck = You were killed in broad daylight. Keep quiet in the group until the game ends.
tg-you-are-content = 🏆 The town has jailed you, which is just what you wanted: you win. Keep quiet in the group until the game ends.
tg-you-are-jailed = The town has jailed you. Keep quiet in the group until the game ends.
tg-you-are-arbiter = You are now the arbiter: if a vote is tied twice, you decide. So the other cards stay hidden for now.
tg-watching = You may see every card. Not a word to the living.
tg-dead-chat = Write here, and I will pass it to the others who are out.
tg-visits = <b>The moves of night { night-count }</b>
tg-visits-saved = Attacked, but alive: { $players }
tg-visits-folded = <blockquote expandable>The moves of night { night-count }: { $moves }</blockquote>
tg-channel-mafia = 🤫
tg-channel-dead = 👻
tg-you-won = 🏆 { $result }, and so do you! All the cards are shown in the group.
tg-you-won-apart = 🏆 { $result }, and you have a win of your own! All the cards are shown in the group.
tg-you-lost = { $result }. Better luck next time. All the cards are shown in the group.
tg-you-draw = { $result }. All the cards are shown in the group.
tg-hushed-night = The town sleeps at night, so I deleted your message in the group. We will talk in the morning.
tg-hushed-out = Players who are out keep quiet, so I deleted your message in the group. We will talk after the game.
tg-hushed-silenced = You are silenced today, so I deleted your message in the group.
tg-hushed-floor = Another player has the floor, so I deleted your message in the group. An open discussion follows.
tg-hushed-onlooker = 🤫 A game is on, so I delete what onlookers write. For a seat in the next one: /game{ $at }
tg-talk-in-group = Only I read this. To be heard by the town, write in the group.
tg-whisper-by-night = I pass messages to your team only at night. To be heard by the town, write in the group.
tg-last-word-early = That may not have been written for the town, so I have passed it to nobody. If it is your last word, send it again.
tg-last-word-passed = I will pass it to the group. If that is all, press “I have finished”.
tg-whisper-closed = There is nobody to pass that to now.
tg-whisper-text-only = I can pass on only text.
tg-whisper-which = I cannot tell which game that is for, so I have passed it to nobody. Send it as a reply to one of my messages from the right game.
refusal-words-late = The game moved on while that was on its way, so I have passed it to nobody.

## Saying something that bots understand

tg-button-claim = Say something that bots understand
tg-affirmed = The bots have taken it in.
tg-claim = Bots are sure to understand these statements. I will repeat yours in the group. You may lie.
tg-claim-role = My role is…
tg-claim-suspect = I suspect…
tg-claim-trust = I trust…
tg-claim-black = My check found mafia…
tg-claim-red = My check cleared…
tg-claim-heal = At night I healed…
tg-claim-ask = Ask for a role…
tg-claim-made = I will tell the group. Anything else?

## Answers to commands and presses

tg-sure-nominate = You may nominate only one player, and cannot take it back. If you mean { $player }, press again.
tg-sure-arbiter = Your decision is final. If { $player } goes to jail, press again.
tg-ask-best-move = You have the best move: press three suspects. For fewer, press “Done” afterwards.
tg-button-named = Done
tg-ballot-lift = The vote on the lift:
tg-sure-vote = A vote is final. If your choice is { $player }, press again.
tg-sure-motion = A vote is final. If you have decided, press again.
tg-sure-blast = Your decision is final. If { $player } goes with you, press again.
tg-sure-pass = Your decision is final. If you choose nobody, press again.
tg-sure-power = { $player } is one of your own. If you mean it, press again.
tg-sure-deal = You have no seat yourself. Press “Play” to take one, or press again to deal without you.
tg-nominated-already = You have already nominated someone today.
tg-you-are-accused = The verdict is about you, so the others decide.
tg-no-fouls = Fouls are given only in a game, and only if the house rules have them.
tg-foul-whom = To whom? Send the command as a reply to a player’s message, or with their number: <code>/foul{ $at } 3</code>
tg-foul-back = { $player }: the count of fouls is now { $n }.
tg-another-question = That is another question. Read it, then choose.
tg-not-your-floor = Another player has the floor.
tg-ready-on = The vote begins when everyone is ready.
tg-ready-off = All right, we talk on.
tg-stale-button = This button no longer works.
tg-not-in-charge = Only the group's admins and whoever runs the table may do that. If they are away, send /takeover{ $at } in the group.
tg-not-playing = You are not at the table.
tg-not-yours = This button is for another player.
tg-anonymous = You write anonymously, so I cannot tell who you are. Send me that command in a private chat.
tg-no-card-yet = You have no card yet: wait for the deal.
tg-no-game = No game is on. To open a table: /game{ $at }
tg-not-started = No game is being played now.
tg-in-the-group = That command works in the game's group.
tg-while-away = That /{ $command }{ $at } came while I was away, so I have let it pass. Send it again if you still need it.
tg-step-just-began = A new step has only just begun. To end it too, send /next{ $at } again.
tg-game-is-on = A game is on. You can take a seat for the next one now. If this one was abandoned, /stop{ $at } ends it.
tg-other-topic = A table is already open in another topic of this group.
refusal-no-answer = The game's server does not answer. Try again in a moment.
tg-leave-where = You play at several tables. Send /leave{ $at } in the group whose game you want to leave.
tg-leave-sure = { $player }, leave the game? You cannot come back to this one.
tg-button-leave-game = Yes, leave
tg-stop-sure = Stop the game? It cannot be continued.
tg-button-stop = Yes, stop
tg-stopped = The game is stopped. To open a new table: /game{ $at }
tg-closed = The table is closed. To open a new one: /game{ $at }
tg-forgotten = The table has long been quiet, so I am closing it. To open a new one: /game{ $at }
tg-forgotten-game = The game has stood still for a day, so I am ending it. For a new table: /game{ $at }
tg-barred = I cannot write to “{ $group }”, so the game waits. Ask an admin to reopen the topic or let me write again. Or /game{ $at } in another topic moves the table there.
tg-expelled = The game is stopped: I can no longer write to the group.
tg-room-lost = The server can no longer open this game. To open a new table: /game{ $at }

## The terminal

tg-log-started = The Telegram bot is running: https://t.me/{ $username }
tg-log-no-extra = The Telegram bot has not started: install mafia-host with the extra [telegram]; games in browsers work.
tg-log-wrong-token = Telegram has refused the token: copy it from @BotFather into MAFIA_TELEGRAM_TOKEN; games in browsers work.
tg-log-wrong-proxy = The Telegram bot has not started: MAFIA_TELEGRAM_PROXY must look like socks5://host:port or http://host:port; games in browsers work.
tg-log-wrong-system-proxy = The Telegram bot has not started: it cannot use the proxy in the system's settings. Set MAFIA_TELEGRAM_PROXY (socks5://… or http://…), or NO_PROXY=api.telegram.org to go without one; games in browsers work.
tg-log-proxy = The proxy { $proxy } does not lead to Telegram, so its games' clocks are held. Check that the proxy runs and its password is right. MAFIA_TELEGRAM_PROXY sets another, and NO_PROXY=api.telegram.org skips the system's.
tg-log-certificate = Telegram's certificate is not trusted, so its games' clocks are held. Check this computer's date. If an antivirus or an office network inspects connections, name the file of its root certificate in SSL_CERT_FILE.
tg-log-unreachable = Telegram does not answer, so its games' clocks are held. If it is blocked here, set MAFIA_TELEGRAM_PROXY or MAFIA_TELEGRAM_API.
tg-log-rival = Another program or a webhook is taking this bot's messages: stop it, or make a separate bot.
tg-log-back = Telegram answers again.
