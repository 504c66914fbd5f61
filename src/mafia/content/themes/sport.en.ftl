### What a judge says, where it takes more than other words.

team-town = Red
team-mafia = Black
winner-town = Red wins
winner-mafia = Black wins
fate-jailed = voted out
deal-goal = Seven are red and three are black. Red must vote out every black player; black must draw level in numbers.
rules-short =
    Ten players hold secret cards. Seven are red: six citizens and the sheriff. Three are black: two mafia and the don. The black players know one another, and shoot by night.
    By day each player speaks in turn and may nominate, and then the table votes on who leaves it. Leaving shows no card.
    Red has to vote out every black player, and black has to draw level with red. You may lie, but never show your card.
phase-night = Night
phase-dusk = Night falls
phase-rest = Night
phase-meet = The meeting
phase-defence = A tie
phase-revote = The revote
phase-verdict = The day’s result
ballot-revote = The revote
setting-timer-call = A shot or a check
setting-timer-defence = A speech after a tie
numbered = { $words } · { $n }
    .about = At night the black players are woken one by one. You are shooter { $n }, which is not a seat’s number.

line-manners = Speak only in your own minute, never peek at night, and keep silent once you leave the table.
line-dusk = Night falls. Everyone, close your eyes.
line-quiet-night =
    { $n ->
        [0] This is the zero night: the black team makes a plan, and nobody shoots.
       *[other] This is the zero night: the teams make their plans, and nobody shoots.
    }
line-wake =
    { $n ->
        [0] { card-wake }
       *[other] Shooter { $n } wakes. Take your shot.
    }
line-sleep =
    { $n ->
        [0] { card-sleep }
       *[other] Shooter { $n } goes to sleep.
    }
line-morning = Morning comes. Everyone, open your eyes.
line-nobody-killed = The night’s shot missed. Everyone stays at the table.
line-killed = { $players } was shot in the night, and leaves the table.
line-speeches = The speeches begin. Nominate only in your own minute.
line-speech = { $players }, your minute.
line-candidates = Nominated, in order: { $players }.
line-vote = We come to the vote. Who leaves the table?
line-defence = { $players }, you may speak once more.
line-revote = We hold a revote.
line-jailed = { $players } leaves the table.
line-foul =
    { $n ->
        [1] { $players }, first foul.
        [2] { $players }, second foul.
       *[3] { $players }, third foul.
    }
line-removed = { $players } is removed, and leaves the table.
line-spared-no-nominees = There are too few candidates for a vote. Everyone stays at the table.
line-stalemate = Nobody has left the table for three nights.
line-winner-town = The game is over. Red wins!
line-winner-mafia = The game is over. Black wins!

## Nights, as players count them

night-number =
    { $round ->
        [1] Zero night
       *[other] Night { night-count }
    }
history-round =
    { $round ->
        [1] Zero night and day 1
       *[other] Night { night-count } and day { $round }
    }
telling-protocol-judge = Judge: { $value }
telling-night =
    { $n ->
        [1] Zero night
       *[other] Night { night-count.n }
    }
story-scene-night =
    { $n ->
        [1] Zero night
       *[other] Night { night-count.n }
    }
# The rounds count from the zero night. No game of ten has more of them.
night-count =
    { $round ->
        [1] 0
        [2] 1
        [3] 2
        [4] 3
        [5] 4
        [6] 5
        [7] 6
        [8] 7
        [9] 8
        [10] 9
        [11] 10
        [12] 11
        [13] 12
        [14] 13
        [15] 14
        [16] 15
        [17] 16
        [18] 17
        [19] 18
        [20] 19
        [21] 20
        [22] 21
        [23] 22
        [24] 23
       *[25] 24
    }
    .n =
    { $n ->
        [1] 0
        [2] 1
        [3] 2
        [4] 3
        [5] 4
        [6] 5
        [7] 6
        [8] 7
        [9] 8
        [10] 9
        [11] 10
        [12] 11
        [13] 12
        [14] 13
        [15] 14
        [16] 15
        [17] 16
        [18] 17
        [19] 18
        [20] 19
        [21] 20
        [22] 21
        [23] 22
        [24] 23
       *[25] 24
    }

## The voice

say-manners = Speak only in your own minute. No peeking at night. Once you leave the table, keep silent.
say-dusk = Night falls. Everyone, close your eyes.
say-dusk-together = Night falls. Make a choice on your own screen, in silence.
say-quiet-night = This is the zero night. The black team only makes a plan.
say-wake-mafia = The mafia shoots.
say-wake-mafia-1 = The first shooter wakes up. Take your shot.
say-wake-mafia-2 = The second shooter wakes up. Take your shot.
say-wake-mafia-3 = The third shooter wakes up. Take your shot.
say-morning = Morning comes. Everyone, open your eyes.
say-nobody-killed = The shot has missed.
say-speeches = The speeches begin.
say-vote = We come to the vote. Who leaves the table?
say-defence =
    { say-list-item }
    You may speak once more.
say-revote = We hold a second vote.
say-jailed =
    { say-list-item }
    You leave the table.
say-foul-3 =
    { say-list-item }
    That is your third foul.
say-spared-no-nominees = There are too few candidates. Everyone stays at the table.
say-spared-alibi =
    Number { $seat } has an alibi.
    Everyone stays in the game.
say-stalemate = Nobody has left the table for three nights.
say-winner-town = The game is over. The red team wins!
say-winner-mafia = The game is over. The black team wins!
say-found-mafia = That is a black card!
say-found-clean = That is a red card.
