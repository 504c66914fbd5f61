## What is wrong with a game sheet

sheet-at-round = round { $n }
sheet-at-seat = player { $n }
sheet-no-file = There is no such file.
sheet-folder = This is a folder. Name the sheets inside it.
sheet-unreadable = The file cannot be read ({ $detail }).
sheet-too-large = A sheet is at most { $n } KB, and this file is larger.
sheet-not-utf8 = The file is not UTF-8 text. Save it with the UTF-8 encoding.
sheet-too-deep = Keys or brackets are nested deeper than any game needs.
sheet-long-number = The file holds a number that is far too long.
sheet-syntax = Line { $line } is not valid TOML ({ $detail }). Check the commas, brackets and straight quotes.
sheet-doubled-line = Line { $line } gives a key for the second time. Each key stands once, whatever its letter case.
sheet-doubled-key = This key is given twice. Each key stands once, whatever its letter case.
sheet-unknown-key = Unknown key. The keys here are: { $keys }.
sheet-unknown-value = Unknown value { $value }. The values are: { $values }.
sheet-not-a-table = Expected a table of keys ({ $keys }), but found { $value }.
sheet-not-a-list = Expected a list in square brackets, but found { $value }.
sheet-not-a-flag = Expected true or false, without quotes, but found { $value }.
sheet-not-text = Expected text in quotes, but found { $value }.
sheet-not-a-count = Expected a whole number of votes, but found { $value }.
sheet-not-a-seat = A player is a seat number from 1 to { $n }, without quotes, but found { $value }.
sheet-not-pairs = Expected a list of pairs such as { $example }, but found { $value }.
sheet-not-ballots = Expected a list of ballots, each its own list of pairs: [[[1, 2], [3, 2]]]. In place of a ballot stands { $value }.
sheet-not-a-date = Expected a date such as 2025-03-14, but found { $value }.
sheet-not-a-number = Expected a whole number from 0 to { $n }, but found { $value }.
sheet-not-points = Expected a number from 0 to { $limit }, with a point and without quotes, such as { $example }, but found { $value }.
sheet-other-deck = These rules are for { $n } players with these cards: { $cards }.
sheet-votes-and-ballots = The day’s votes are already under day.ballots: move this one there too.
sheet-late-removal = Only a removal (remove) can be late.
sheet-not-rounds = Each round opens with the line [[round]], in double brackets.
sheet-no-roles = A sheet lists the cards by seat, above any [rules] or [[round]]: roles = ["citizen", "mafia", "citizen"].
sheet-names-count = There must be one name for each seat: { $n }, not { $names }.
sheet-votes-and-totals = A vote is written as voters or as totals, not as both.
sheet-one-ruling = Each ruling has exactly one of these keys: { $keys }.
sheet-not-mafia = Only the gang “{ $card }” picks here, and player { $seat } is not in it.
sheet-not-holder = This is the move of the card “{ $card }”, and player { $seat } holds another card.
sheet-no-such-role = Nobody at this table holds that card.
sheet-not-answered = This key needs both a check and a removal in the same night.
sheet-seat-not-answered = Player { $seat } had no early answer: that takes both their check and a removal in the same night.
sheet-several-holders = Several living players hold this card, so say whose move it is: { $example }.
sheet-not-cards = Each card of your own opens with the line [[card]], in double brackets.
sheet-bad-card = A card cannot have this ({ $detail }).
sheet-own-shot = A gang’s member has the gang’s move by its team alone. Leave this ability out.
sheet-no-vote = There was no vote: with few_nominees = "none", one takes two nominees.
sheet-no-confirm = There was no confirmation: that takes confirm = true and a vote with one leader.
sheet-no-blast = No holder of such a card went out today with the right to take a player along.
sheet-no-poll = There was no poll: one is held only when fewer than two players have been nominated, and never under an open ballot or another few_nominees.
sheet-no-revote = There was no revote: one is held only after a tie.
sheet-no-more-revotes = One ballot too many: another is held only under second_tie = "lift", when some but not all of a revote’s candidates tie.
sheet-no-candidates = There was no vote: nobody was nominated, or only one player on the first day.
sheet-no-first-vote = There was no vote: with first_day_vote = "none", the first day has none.
sheet-vote-cancelled = A removal cancelled this day’s vote. One that came after the vote’s result goes under the next round’s night.rulings.
sheet-no-lift = There was no vote on a lift: that takes second_tie = "lift" and a revote in which all the candidates tie again.
sheet-lift-banned = There was no vote on a lift: the whole table cannot be lifted, and lift_ban and lift_two_of_four forbid some other lifts.
sheet-no-arbiter = The arbiter was not asked: that takes a second tie, second_tie = "arbiter" and a town player who is out.
sheet-no-restart = The day did not restart: only a ruling that leaves a vote with too few candidates does that.
sheet-after-restart = A ruling had already restarted the day. What followed goes under day.again.
sheet-after-verdict = The day had already ended with the host’s verdict.
sheet-after-stop = The sheet is marked as stopped before this move.
sheet-goes-on = The sheet is marked as stopped here, but it goes on.
sheet-never-there = The day never came to the step "{ $value }".

## `mafia replay --html`

sheet-html-saved = The story of the game is saved: { $file }
sheet-html-of-one = Give --html one sheet: a file holds one game.
sheet-html-over-sheet = After --html comes the name of a new file, such as story.html: this would overwrite a sheet.
sheet-html-unwritable = Cannot write { $file } ({ $detail }).

## A game, told. $role is the card that acts, $copy says which holder where there are several, and $by is `telling-blocker`

telling-title = Mafia by the “{ $preset }” rules{ $changes ->
        [0] ,
       *[other] {" "}with changes,
    } { $n } players
telling-house-rules = House rules: { $rules }
telling-night = Night { $n }
telling-day = Day { $n }
telling-quiet = A quiet night: the { card-noun } meets while the town sleeps.
telling-quiet-alone = A quiet night: the town sleeps, and nobody leaves home.
telling-blocker = the { card-noun }
telling-gang-picks = The { card-noun } confers: { $players }.
telling-gang = The { card-noun } goes after { $player }.
telling-gang-shots = Blind shots: { $players }.
telling-gang-idle = { $players } { $n ->
        [1] holds
       *[other] hold
    } fire.
telling-gang-empty-seat = { $player } is already out.
telling-gang-own = That is one of their own.
telling-gang-misses = The { card-noun } misses.
telling-gang-blocked = The { card-noun } picks { $player }, but { $by } prevents the shot.
telling-gang-passes = The { card-noun } attacks nobody.
telling-attack = { $effect ->
        [blocked] The { card-noun }{ $copy } picks { $player }, but { $by } prevents the attack.
       *[done] The { card-noun }{ $copy } goes after { $player }.
    }
telling-check = The { card-noun }{ $copy } checks { $player }{ $effect ->
        [true] : { $gang }.
        [false] : not { $gang }.
        [wrongly-true] , who only looks like { $gang }.
        [wrongly-false] , who is { $gang } but does not look it.
       *[blocked] , but gets no answer.
    }
telling-search = The { card-noun }{ $copy } checks { $player }{ $effect ->
        [true] : the { $card }.
        [false] : not the { $card }.
       *[blocked] , but gets no answer.
    }
telling-team = The { card-noun }{ $copy } checks { $player }{ $effect ->
        [true] : on the “{ $team }” side.
        [false] : not on the “{ $team }” side.
       *[blocked] , but gets no answer.
    }
telling-card = The { card-noun }{ $copy } checks { $player }{ $effect ->
        [blocked] , but gets no answer.
       *[done] {" "}and sees the card: { $card }.
    }
telling-compare = The { card-noun }{ $copy } compares { $player } and { $other }{ $effect ->
        [true] : one side.
        [false] : different sides.
        [wrongly-true] , who only seem to be on one side.
        [wrongly-false] , who only seem to be on different sides.
       *[blocked] , but gets no answer.
    }
telling-visitors = The { card-noun }{ $copy } watches who comes to { $player }{ $effect ->
        [blocked] , but gets no answer.
        [nobody] , and sees nobody.
       *[done] , and sees { $players }.
    }
telling-note = The { card-noun }{ $copy } picks { $player }{ $effect ->
        [blocked] , but { $by } prevents the move.
       *[done] .
    }
telling-heal = { $effect ->
        [blocked] The { card-noun }{ $copy } picks { $player }, but { $by } prevents the heal.
       *[done] The { card-noun }{ $copy } watches over { $player }.
    }
telling-take = { $effect ->
        [blocked] The { card-noun }{ $copy } picks { $player }, but { $by } prevents the watch.
       *[done] The { card-noun }{ $copy } guards { $player }.
    }
telling-disguise = { $effect ->
        [blocked] The { card-noun }{ $copy } picks { $player }, but { $by } prevents the disguise.
        [undone] The { card-noun }{ $copy } picks { $player }, but two disguises cancel out.
       *[done] The { card-noun }{ $copy } disguises { $player } as “{ $card }” for the night.
    }
telling-visit = { $effect ->
        [blocked] The { card-noun }{ $copy } picks { $player }, but { $by } prevents the visit.
        [alibi] The { card-noun }{ $copy } visits { $player }, who gains an alibi.
        [block] The { card-noun }{ $copy } visits { $player }, who can do nothing tonight.
       *[done] The { card-noun }{ $copy } visits { $player }.
    }
telling-saved = { $how ->
        [heal] { $player } is saved by the { card-noun }{ $copy }.
        [take] The { card-noun }{ $copy } takes the attack meant for { $player }.
        [ruling] { $player } is saved by the host’s ruling.
       *[own] { $player } ({ card-noun }) survives the attack.
    }
telling-killed = { $player } does not live to see the morning.
telling-bonded = { $player } dies with the { card-noun }{ $copy }.
telling-nobody-killed = Nobody dies tonight.
telling-best-move = For the best move, { $player } names { $players }: { $n } right.
telling-best-move-empty = { $player } declines the best move.
telling-silenced = { $player } will be silent all day.
telling-no-vote = { $player } has no vote today.
telling-double-vote = { $player } has two votes.
telling-becomes = { $player } takes a new card: { card-noun }.
telling-shows = { $player } shows their card.
telling-marked = { $player } { $kind ->
        [silent] may not speak
        [no_vote] has no vote
        [double_vote] has a vote that counts twice
       *[alibi] has an alibi
    } { $lasts ->
        [game] from now on
       *[day] today
    }.
telling-strikes = { $player } shows their card and puts { $other } out of the game.
telling-blast = { $player } takes { $other } along.
telling-no-blast = { $player } takes nobody along.
telling-decree-kill = { $when ->
        [night] The host rules that { $player } is out at dawn.
       *[day] By the host’s ruling, { $player } is out.
    }
telling-decree-save = { $when ->
        [night] The host rules that no harm comes to { $player } tonight.
       *[day] By the host’s ruling, { $player } has an alibi today.
    }
telling-decree-silence = The host silences { $player } for the day.
telling-decree-no-vote = By the host’s ruling, { $player } has no vote for the day.
telling-decree-foul = A third foul silences { $player } for the day.
telling-decree-pardon = The third foul of { $player } is taken back.
telling-nominations = Nominations: { $players }.
telling-nominations-empty = Nobody is nominated.
telling-poll = The host polls the table: { $players }.
telling-poll-empty = The host polls the table, and hears no names.
telling-candidates = The candidates are { $players }.
telling-everyone = Everyone in the game is a candidate.
telling-vote = { $by ->
        [host] The town votes, and the host counts the hands:
        [nobody] Nobody votes, but nobody may abstain:
       *[players] The town votes:
    }
telling-revote = { $by ->
        [host] The town votes again, and the host counts the hands:
        [nobody] Nobody votes the second time, but nobody may abstain:
       *[players] The town votes again:
    }
telling-count = { $player }: { $n } { $n ->
        [one] vote
       *[other] votes
    }
telling-not-cast = { $n } by default
telling-default-votes = { $players } { $n ->
        [1] does not vote. By the rules, that vote goes
       *[other] do not vote. By the rules, their votes go
    } to the last candidate, { $player }.
telling-default-hands = By the rules, the vote of anyone who raised no hand goes to the last candidate, { $player }.
telling-tie-revote = A tie: { $players }.
telling-tie-arbiter = Another tie: { $players }.
telling-tie-lift = Another tie: { $players }. Who is for lifting them all?
telling-sole-candidate = { $player } is the only candidate, so no vote is needed.
telling-accused = The town is asked to confirm the verdict on { $player }.
telling-confirm-yes = For: { $n }
telling-confirm-no = Against: { $n }
telling-arbiter = The arbiter, { $arbiter }, picks { $player }.
telling-arbiter-passes = The arbiter, { $arbiter }, picks nobody.
telling-arbiter-missing = There is no arbiter to break it.
telling-ruled = The host names the verdict.
telling-jailed = { $player } goes to jail.
telling-wins-by-jail = That is just what { $player } wanted: a win of their own.
telling-spared-no-nominees = With fewer than two nominees, there is no vote.
telling-spared-unconfirmed = The verdict is not confirmed, and everyone stays.
telling-spared-no-votes = Nobody votes, so nobody goes to jail.
telling-spared-tie = The tie stands, and nobody goes to jail.
telling-spared-no-arbiter = Another tie, and no arbiter to break it: nobody goes to jail.
telling-spared-alibi = { $player } has an alibi, so nobody goes to jail.
telling-spared-ruling = Nobody goes to jail.
telling-spared-no-candidates = There is no vote.
telling-spared-first-sole = On the first day, there is no vote on a sole candidate.
telling-spared-first-vote = There is no vote on the first day.
telling-spared-first-day = { $player } has the most votes, but stays by the rule of the first day.
telling-spared-cancelled = A removal has cancelled the vote.
telling-spared-not-lifted = There is no majority for the lift, and everyone stays.
telling-spared-no-lift = Another tie, and the rules forbid such a lift: everyone stays.
telling-forfeit = For a grave offence by { $player }, the game is awarded to the other side.
telling-removed = { $player } leaves the game.
telling-expelled = { $player } is removed from the game.
telling-restarted = Fewer than two candidates are left, so the town starts over.
telling-corrected = The host corrects a card: { $player }.
telling-stalled = Three rounds have gone by with nobody out.
telling-stalled-nights = For three nights running, the number of players has not changed.
telling-protocol-date = Date: { $value }
telling-protocol-table = Table: { $value }
telling-protocol-game = Game: { $value }
telling-protocol-judge = Host: { $value }
telling-protocol-fouls = Fouls: { $players }.
telling-protocol-technical = Technical fouls: { $players }.
telling-protocol-minor = minor
telling-protocol-major = major
telling-protocol-extras = Extra points: { $players }.
telling-protocol-penalties = Penalties: { $players }.
telling-protocol-failed-lift = Penalised for a failed lift: { $players }.
telling-protocol-blunders = Blunders: { $players }.
telling-protocol-removed = Removed on leaving, or after the end: { $players }.
telling-unfinished = The sheet stops here: the game is not finished.
telling-lone-winners = { $n ->
        [1] A win of their own
       *[other] Wins of their own
    }: { $players }.
telling-alive = Still in the game: { $players }.
