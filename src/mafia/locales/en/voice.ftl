### What the voice says. Run `make voice` after any change: see docs/voice.md.
###
### `say-<code>` speaks the host's line of that code, and `say-<code>-<role>` one that has a role.
### `say-<code>-<n>` speaks one with that `n`. A row that is only another message reuses its clips.
### Attributes are further wordings. Each row of a message is a clip of its own.
### $seat is `spoken-number`; a device's own voice adds the name after it.

spoken-number =
    { $seat ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
        [21] twenty-one
        [22] twenty-two
        [23] twenty-three
        [24] twenty-four
        [25] twenty-five
        [26] twenty-six
        [27] twenty-seven
        [28] twenty-eight
        [29] twenty-nine
       *[30] thirty
    }

## The deal

say-manners =
    Our city has three rules.
    No peeking at night. Those who are out keep quiet. And no hard feelings.
say-deal = The cards are dealt. Look at yours, and keep it from your neighbours.
say-deal-device = Take turns with the device. Each of you looks at your own card only.
say-deal-real = I am dealing the cards. Look at yours, then lay it face down.

## Night

say-dusk = Night falls on the city. Everyone, close your eyes.
    .b = The city goes to sleep. Everyone, close your eyes.
    .c = The lights go out across the city. Close your eyes.
say-dusk-together = Night falls on the city. Make a choice on your own screen, in silence.
    .b = The lights go out. Everyone, make a silent choice on your own screen.
say-mute-call = If you are on a call, mute your microphones until morning.
say-quiet-night = This night is quiet. The mafia only gets acquainted.
say-quiet-night-1 = This night is quiet. Each gang only gets acquainted.
say-eyes-arbiter =
    The arbiter is number { $seat }.
    Please close your eyes as well.
say-eyes-dead = If you are out, close your eyes as well.
say-night-again = Everyone, close your eyes. We start this night again.
say-meet = The mafia wakes up. Look at each other, and remember your partners.
say-wake-mafia = The mafia wakes up and chooses a victim.
    .b = The mafia wakes up. Someone will not see the morning.
    .c = The mafia wakes up and goes hunting. Choose your victim.
say-wake-commissar = The commissar wakes up. Who will you check?
    .b = The commissar wakes up and looks for the mafia. Choose a player to check.
say-wake-doctor = The doctor wakes up. Choose a player to heal.
    .b = The doctor wakes up. Who needs your help tonight?
say-wake-mistress = The mistress wakes up. Who will you visit?
    .b = The mistress wakes up and chooses a player to visit.
say-wake-maniac = The maniac wakes up and chooses a victim.
    .b = The maniac wakes up. Who will cross your path tonight?
say-sleep-mafia = The mafia goes to sleep.
    .b = The mafia falls asleep again.
say-sleep-commissar = The commissar goes to sleep.
    .b = The commissar falls asleep again.
say-sleep-doctor = The doctor goes to sleep.
    .b = The doctor falls asleep again.
say-sleep-mistress = The mistress goes to sleep.
    .b = The mistress falls asleep again.
say-sleep-maniac = The maniac goes to sleep.
    .b = The maniac falls asleep again.

## The cards. `each-<phrase>` makes `say-<phrase>-<role>` for every card that needs it and has none above.

each-name = Attention, { card-noun },
each-wake = { card-wake }
each-cue = { card-cue }
each-sleep = { card-sleep }
each-meet = { card-meet }
each-identify = { card-identify }
each-tell = { card-tell }
each-card = We turn the card over. It is { card-shown }.
each-claim = I am { card-shown }.

## After a card's name, and its number if it has copies. Eyes open only once it is clear whose.

say-wake = Open your eyes.
say-tell = Open your eyes once more. Is there any news?
say-identify = Open your eyes and show yourself to the host.

## A card with no clips, on a device with no voice. A table's own is called by its place among them,
## and any other by its team and its first move.

say-special-1 = The first special role,
say-special-2 = The second special role,
say-special-3 = The third special role,
say-special-4 = The fourth special role,
say-special-5 = The fifth special role,
say-special-6 = The sixth special role,
say-special-7 = The seventh special role,
say-special-8 = The eighth special role,
say-special-9 = The ninth special role,
say-special-10 = The tenth special role,
say-special-11 = The eleventh special role,
say-special-12 = The twelfth special role,
say-special = A special role.
say-side-town = It plays for the town.
say-side-mafia = It plays for the mafia.
say-side-yakuza = It plays for the yakuza.
say-side-maniac = It plays against everyone.
say-move-attack = Choose your victim.
say-move-guard = Choose a player to protect.
say-move-block = Choose a player to stop.
say-move-learn = Choose a player to check.
say-move-disguise = Choose a player to disguise.
say-move-mark = Choose a player to visit.
say-move-note = Choose a player.
say-sleep = The special role goes to sleep.
say-card = We turn the card over. Look at the screen.
say-claim = I have a special role.

## Morning. A card is always named right after its holder, so it needs no number.

say-morning = Morning comes, and the city wakes up.
    .b = The sun rises over the city. Everyone, open your eyes.
    .c = The night is over. The city wakes up.
say-nobody-killed = Everyone has survived the night.
    .b = There is good news. Nobody died last night.
say-killed = Last night we lost number { $seat }.
    .b = Number { $seat } was killed in the night.
say-saved = Number { $seat } was saved in the night.
say-silenced-1 = Number { $seat } is silent today.
say-silenced =
    { say-silenced-1 }
    You may still vote.
say-no-vote =
    { say-list-item }
    You have no vote today.
say-double-vote =
    { say-list-item }
    You now have two votes.

## Day

say-speeches = We speak in turn. Everyone else listens.
say-speech = Number { $seat }, it is your turn to speak.
say-discussion = The discussion is open. Which of you is the mafia?
    .b = It is time to talk. Who do you suspect?
say-discussion-nominate = The discussion is open. Each of you may nominate one candidate.
    .b = It is time to talk. Nominate your candidates.
say-poll = We have fewer than two candidates, so let us take a poll. Name one or two suspects.
say-candidates = Here are the candidates.
say-all-candidates = You may vote for anyone still in the game.
say-vote = It is time to vote. Who goes to jail?
    .b = We vote now. Who belongs behind bars?
say-vote-default = Missing votes will go to number { $seat }.
say-vote-missing = Not everyone has voted. We are waiting for you.
say-vote-stalled = Too many have not voted. The clock has stopped until you do.
say-tie = The vote is tied.
say-defence = Number { $seat }, make your defence.
say-no-defence = Number { $seat } must stay silent.
say-revote = Let us vote again.
say-second-tie = The vote is tied again.
say-arbiter =
    The arbiter is number { $seat }.
    The choice is yours.
say-arbiter-unnamed = A secret arbiter decides. Those who are out, choose so that nobody sees.
say-arbiter-watched = The arbiter already knows the cards and cannot decide.
say-confirm =
    { say-list-item }
    You have the most votes. Does the verdict stand?
say-last-word = Last word to number { $seat }.
say-jailed = Player number { $seat } goes to jail.
say-shows =
    { say-list-item }
    You reveal your role.
say-blast =
    { say-list-item }
    You may take one player with you.
say-no-blast = Nobody else goes out.
say-struck = { say-removed }
say-foul =
    { say-list-item }
    That is a foul.
say-foul-2 =
    { say-list-item }
    That is your second foul.
say-foul-3 =
    { say-list-item }
    That is your third foul. You sit out a discussion.
say-spared-no-nominees = We have fewer than two candidates. There is no vote today.
say-spared-unconfirmed = The verdict does not stand. Everyone stays in the game.
say-spared-no-votes = Nobody voted. Everyone stays free today.
say-spared-tie = The city could not agree. Everyone stays free today.
say-spared-no-arbiter = Tied again, with no arbiter. Everyone stays free.
say-spared-alibi =
    Number { $seat } has an alibi.
    Everyone stays free today.
say-spared-ruling = Everyone stays free today.
say-removed = Number { $seat } leaves the game.
say-idle = Number { $seat } is not answering.
say-restarted = Fewer than two candidates are left. We start the vote again.

## The sport game's house rules. A team that does not confer wakes one by one.

say-wake-mafia-1 = The first of the night team, open your eyes.
say-wake-mafia-2 = The second of the night team, open your eyes.
say-wake-mafia-3 = The third of the night team, open your eyes.
say-sitting = Free sitting. You may get comfortable, but do not open your eyes.
say-best-move =
    { say-list-item }
    You have the best move. Name three suspects.
say-no-speech =
    { say-list-item }
    You lose this speech. You may only nominate.
say-short-speech =
    { say-list-item }
    You have thirty seconds.
say-only-candidate =
    { say-list-item }
    You are the only candidate.
say-lift = Who is for all of them leaving the game?
say-cancels-vote = The coming vote is cancelled.
say-tech-foul =
    { say-list-item }
    That is a technical foul.
say-forfeit =
    { say-list-item }
    For your offence, your team loses the game.
say-spared-first-day = This is the first day. Everyone stays in the game.
say-spared-cancelled = Because of the removal, there is no vote.
say-spared-not-lifted = There is no majority. Everyone stays in the game.
say-spared-no-lift = Tied again. Everyone stays in the game.

## The end

say-stalemate = Nobody has gone out for three days and three nights.
say-winner-town = The game is over. The city can sleep in peace. The town wins!
say-winner-mafia = The game is over. The city has fallen. The mafia wins!
say-winner-maniac = The game is over. Alone against everyone, the maniac wins!
say-winner-yakuza = The game is over. The yakuza wins!
say-winner-draw = The game is over. It is a draw.
say-personal-win =
    { say-list-item }
    You have reached your own goal, and you win too.

## Notices

say-reclaimed = One of the players has moved to another device.
say-console-moved = The game is now run from another device.
say-shared-moved = Another device is now the shared one.
say-new-owner = Another player now runs the game.
say-peeked = Number { $seat } looks at their card.
say-to-bot = A bot takes over for number { $seat }.
say-to-shared = Number { $seat } moves to the shared device.
say-undone = The host has rewound the game.
say-corrected = The host has corrected the record of the cards.
say-ruling = The host decides how this day ends.
say-abandoned = The game was stopped.

## A list of seats, after the line that brings it in

say-list-item = Number { $seat },
say-list-last = And number { $seat }.

## What a bot says: first who speaks, then the statement

say-statement = This is number { $seat }.
say-check = I have checked number { $seat }.
say-found-mafia = That player is in the mafia!
say-found-clean = That player is not in the mafia.
say-heal = My patient was number { $seat }.
say-suspect = I suspect number { $seat }.
say-trust = I trust number { $seat }.
say-ask = Number { $seat }, name your role.

## The speaker's own

say-left-60 = You have one minute left.
say-left-30 = You have thirty seconds left.
say-left-10 = You have ten seconds left.
say-paused = The game is on hold.
say-resumed = The game goes on.
say-night-goes-on = Everyone, close your eyes. The night goes on.
say-sound-check = Good evening! I am your host. If the whole table can hear me, we are ready to begin.
