var e=`### The words of the sport game's house rules. A page fetches them only for a table that has one in force.

## The host's lines, with the arguments of host.ftl

line-sitting = Free sitting. You may get comfortable and think, but keep your eyes closed.
line-best-move = { $players }, you have the best move: name up to three suspects.
line-no-speech = { $players }, with three fouls you lose this speech. You may only nominate.
line-short-speech = { $players }, with three fouls you have only thirty seconds.
line-only-candidate = The only candidate is { $players }, so no vote is needed.
line-lift = Who is for all of them leaving at once: { $players }?
line-cancels-vote = The removal cancels the coming vote.
line-tech-foul = { $players } gets a technical foul.
line-forfeit = { $players } has gravely broken the rules. The game goes to the other team.
line-spared-first-day = This is the first day, and everyone stays in the game.
line-spared-cancelled = Because of the removal, there is no vote.
line-spared-not-lifted = The lift has no majority. Everyone stays in the game.
line-spared-no-lift = Tied again, and no lift is allowed now. Everyone stays in the game.

## Steps, questions and ballots

phase-sitting = Free sitting
phase-best-move = The best move
phase-lift = The lift
phase-respeech = One more speech
advice-sitting = Eyes closed
    .hint = The first day is near: think over your speech.
ask-plan = Who is the first target?
    .hint = Then on round the table, past your own side and those who are out. The leader’s pick decides.
ask-blind = You pick blind: your whole side must pick the same player.
ask-best-move = Best move: who is mafia?
    .hint = Mark up to three players, and confirm: it cannot be changed.
    .confirm = Name { $seats }
ask-lift = Lift them all?
    .hint = They leave if more than half the players say yes. A vote is final.
    .sure = Your vote is “{ $choice }”. It cannot be changed.
ask-final-vote = A vote is final: choose, and confirm below.
ask-silent = No speech: three fouls
    .hint = You may only nominate.
nominee-stands =
    .explicitly = Your nomination stands. You may withdraw it until your speech ends.
    .by_nominating = Your nomination stands. You may change it until your speech ends.
withdraw = Withdraw
lift-means =
    .yes = all leave
    .no = all stay
hands-lifts = Who is for the lift? { $players }
hands-best-move = { $player }: the best move
    .hint = Up to three suspects, then confirm.
ballot-lift = The lift
ballot-best-move = Best move of { $player }
best-move-named = Best move: { $players }
vote-cancelled = There is no vote today: a removal has cancelled it.
plan = The plan: #{ $seat } first, then on round the table, past your own side and those who are out.
    .none = With no plan, bots begin at #1 and go round the table, past their own side and those who are out.

## The lobby

format-size =
    .few = These rules take { $size } players: { $n } more needed.
    .many = These rules take { $size } players: { $n } too many.
    .fill = Fill up to { $size } with bots
format-deck = The deck here is always the same, for { $size } players.
setting-timer-meet = The meeting
setting-timer-signal = A signal to the host
setting-timer-free_sitting = Free sitting
setting-timer-best_move = The best move

rule-shooting = How does the mafia pick its victim?
    .agreed = Together
    .blind = Blind
rule-checks = Who can be checked?
    .living = Others in the game
    .any_seat = Any seat
rule-best_move = Is there a best move?
    .true = Yes
    .false = No
rule-stalemate = When is it a draw?
    .rounds = After three rounds with nobody out
    .nights = After three nights with nobody out
rule-removal_cancels = Does a removal cancel a vote?
    .true = Yes
    .false = No
rule-first_day_vote = How does the first day vote?
    .standard = Like any other
    .none = It does not
    .lift_only = Only a lift puts anyone out
    .respeech = The leader stays, and speaks again
    .self_only = The leader leaves only by their own vote
rule-rotation = Who moves on in the order of speeches?
    .opener = The day’s first speaker
    .closer = The day’s last speaker
rule-withdraw = May you withdraw your nomination?
    .never = No
    .explicitly = Yes, by saying so
    .by_nominating = Yes, by making another
rule-revote_order = In what order is a revote held?
    .same = The same
    .reversed = Reversed
rule-lift_ban = Which lifts are banned?
    .none = None
    .five_of_ten = Five of ten, and three of nine
    .three_of_nine = Three of nine
    .half = Half of a table of six or more
rule-lift_two_of_four = May two of four be lifted?
    .true = Yes
    .false = No
rule-don_checks_first_target = May the don check his own target on the first night of shooting?
    .true = Yes
    .false = No
rule-day1_exile_best_move = Does a player voted out on day 1 have a best move?
    .true = Yes, if alone
    .false = No
rule-third_foul = What does a third foul cost?
    .silence = The next speech
    .short = The speech is cut to 30 seconds
    .nothing = Nothing
rule-tech_fouls = Are there technical fouls?
    .true = Yes
    .false = No

## Passages of the rules in force, which rules.ftl quotes where a house rule calls for them

passage-blind =
    The mafia wakes together only on the quiet night, to plan the order of its targets. After that it picks blind: a player dies only if every member still in the game picked that player and nobody else. Anything else is a miss. One of its own may be picked too.
    { $by_hand ->
        [true] The host calls out the seats, and each member signals with closed eyes.
       *[false] { $night ->
            [called] Its members are woken one by one, in an order that each sees with their card.
           *[together] At the meeting each member marks whom to begin with, and the leader’s pick decides. From there the plan goes round the table, past their own side and those who are out.
        }
    }
passage-any-seat = Any seat may be checked, even your own or that of a player who is out. The victim stays until morning, and still makes a check.
passage-first-target = On the first night of shooting, the don may not check his own target.
passage-best-move = Before dawn, the victim of the first night of shooting makes the best move: names up to three suspects, who cannot be changed. There is none if that night had no victim, or if day 1 voted out two or more. It has no effect on who wins.
passage-exile-best-move = If day 1 votes out exactly one player, and the rules have a best move, that player makes one too.
passage-speeches =
    The host gives the night’s news. Then each player speaks once, in seat order, while the others keep silent: there is no open discussion. Seat 1 opens the first day. { $rotation ->
        [opener] Each later day is opened by the next player after the one who opened the day before.
       *[closer] {""}
    }
passage-closer = Each later day is closed by the next player after the one who spoke last the day before, and the others speak in order up to them.
passage-nominations =
    During your own speech you may nominate one player, even yourself. Nobody is nominated twice. Candidates stand in the order of their nomination, for that day only.
passage-withdraw =
    { $withdraw ->
        [explicitly] Until your speech ends you may withdraw your nomination, and then make another.
       *[by_nominating] Until your speech ends you may nominate somebody else, which withdraws your earlier nomination.
    }
passage-lone = With no candidate there is no vote. A lone candidate stays on the first day, and on any other leaves without a vote.
passage-first-day =
    { $first_day_vote ->
        [none] There is no vote on the first day.
        [lift_only] On the first day a sole leader of the vote stays: only a tie can put anyone out.
        [respeech] On the first day a sole leader of the vote stays, and gives one more short speech.
       *[self_only] On the first day a sole leader of the vote leaves only if they voted against themselves.
    }
passage-reversed = After a tie the leaders speak, and are voted on, in reverse order.
passage-lift = If fewer of them tie, those speak and are voted on again, as often as it takes. If all of them tie again, there is a vote to lift them: all leave if more than half the players agree, and otherwise nobody does. Everyone left in the game cannot be lifted.
passage-lift-ban =
    { $lift_ban ->
        [five_of_ten] Five of ten cannot be lifted. Three of nine can be only if the first victim was the commissar.
        [three_of_nine] Three of nine cannot be lifted.
       *[half] Five of ten, four of eight and three of six cannot be lifted.
    }
passage-two-of-four = Two of four cannot be lifted.
passage-stalemate = The number of players stays the same for three nights running, a quiet one not counted: a draw, as the third ends.
passage-removal =
    A removed player is out at once, with no last word. A removal cancels one vote: today’s if its result is not yet fixed, and otherwise tomorrow’s. The speeches go on, and several removals before one vote cancel only that one.
    Nothing is cancelled if the player was leaving anyway, by the vote or as the night’s victim. Once the winner is decided, a removal does not change it.
passage-forfeit = For oaths, threats, bets, bribes or help from spectators, the host may give the game to the offender’s opponents at once.
passage-fouls =
    A foul is given for speaking out of turn, too many gestures, touching, arguing with the host and disorderly voting. Fouls add up over the game, and the fourth removes. Peeking, insults and talk at night remove a player outright.
    { $third_foul ->
        [silence] The third foul costs the next speech, once, though the player may still nominate. With three or four in the game, the speech is only cut to 30 seconds. Speeches after a tie and last words are not affected.
       *[other] {""}
    }
passage-third-foul =
    { $third_foul ->
        [short] Where a day is only its speeches, the third foul cuts the next one to 30 seconds, and does not take it away.
       *[nothing] The third foul silences nobody.
    }
passage-tech-fouls = Technical fouls, minor and major, are counted apart from the others. The second removes a player.
`;export{e as default};