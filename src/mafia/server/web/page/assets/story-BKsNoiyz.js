var e=`## The story of a game. $player and $players are mentions.
## $gang is the noun of a player’s gang, and $copy says which holder of a card is meant.
## $role is the card that acts, $card is \`story-checked\`, and $by is \`story-delayer\` for a heal, or else \`story-blocker\`

story-scene-night = Night { $n }
story-scene-talk = Day { $n }, discussion
story-scene-speeches = Day { $n }, speeches
story-scene-vote = Day { $n }, vote
story-scene-revote = Day { $n }, { $ballot ->
        [2] second vote
        [3] third vote
       *[other] vote { $ballot }
    }
story-unfinished = The game is not over
story-undated = These are the whole day’s statements: the record does not say when each was made.
story-with-bot = { $name } / bot
story-bot-played = A bot played part of the game in seat { $n }, so that seat gets no awards.
story-guessed = In their sleep, { $players } { $n ->
        [1] suspects
       *[other] suspect
    } a killer.
story-near-heal-blocked = { $player } waits for the { card-noun }{ $copy }, but { $by } { $gender ->
        [feminine] her
        [masculine] him
       *[other] them
    }.
story-near-heal-failed = The { card-noun }{ $copy } comes to the right door and can do nothing: { $player } dies.
story-near-heal-early = The { card-noun }{ $copy } was one night out: { $gender ->
        [feminine] she
        [masculine] he
       *[other] they
    } watched over { $player } the night before.
story-near-heal-once = The { card-noun }{ $copy } came in time last night, but not tonight: { $player } dies.
story-near-heal-next-door = The { card-noun }{ $copy } is one door out: { $player } sits next to the patient.
story-near-check-untold = The { card-noun }{ $copy } is on the right track: { $player } is { $gang }. But { $gender ->
        [feminine] she does
        [masculine] he does
       *[other] they do
    } not see the morning.
story-near-check-fooled = { $player } passes the check: the { card-noun }{ $copy } cannot see { $card }.
story-near-check-disguised = { $player } is { $gang }, and yet passes the check: a disguise fools the { card-noun }{ $copy }.
story-near-check-blocked = { $player } is { $gang }, and but for { $by } the { card-noun }{ $copy } would know it.
story-checked = a { card-noun }
story-blocker = the { card-noun }
story-delayer = the { card-noun } has kept
story-near-one-vote = One more vote would have made it a tie: { $player } slips away.
story-near-tie-survived = It all comes down to one choice, and { $player } slips away.
story-near-unconfirmed = The vote is right, but the town does not confirm it: { $player } slips away.
story-near-alibi = The verdict is right, but an alibi lets { $player } slip away.

## The turning point

story-turning = The turning point
story-turning-jailed = { $n ->
        [1] { $players } goes to jail.
       *[other] { $players } go to jail.
    }
story-turning-killed = { $players } { $n ->
        [1] does
       *[other] do
    } not see the morning.
story-turning-struck = { $players } { $n ->
        [1] is
       *[other] are
    } put out of the game.
story-turning-becomes = { $player } takes a new card: { card-noun }.
story-turning-removed = { $players } { $n ->
        [1] leaves
       *[other] leave
    } the game.
story-turning-forfeit = An offence by { $player } decides the game.
story-turning-corrected = The host corrects the cards.
story-turning-saved = { $how ->
        [own] { $player } survives the attack.
        [ruling] The host’s ruling saves { $player }.
       *[guard] Thanks to the { card-noun }{ $copy }, { $player } lives.
    }
story-turning-missed = The night claims nobody.
story-turning-spared = The town jails nobody.
story-turning-odds = { $side ->
        [town] The town’s chance
       *[other] The { card-noun }’s chance
    }, by a rough estimate, went from { $before } to { $after }.

## Awards

story-award-intuition = Best intuition
    .why = Right guesses at night: { $hits } of { $tries }.
story-award-vote = Sharpest vote
    .why = Votes against killers: { $hits } of { $tries }.
story-award-save = Best save
    .why = { $whom ->
        [false] Night { night-count.n }: the { card-noun } picks the right night to stay home.
       *[true] Night { night-count.n }: { $player } lives.
    }
story-award-check = On the trail
    .why = Checked and found to be { $gang }: { $players }.
story-award-best-move = Best move
    .why = Named rightly: { $hits } of { $tries }.
story-award-shadow = Above suspicion
    .why = { $n ->
        [0] The { $gang } that nobody thought of.
       *[other] One of the { $gang }, and never more than { $n }% suspected.
    }
story-award-lone = All to plan
    .why = The town’s verdict was just what this card needed.
story-award-wronged = Wrongly jailed
    .why = Suspicion reached { $n }%, and the card was the town’s.

## The screens

story-title = The story of the game
story-failed = The story did not load. Check the connection.
story-retry = Try again
story-tab-scenes = Scenes
story-tab-suspicion = Suspicion
story-tab-awards = Awards
story-back = Back
story-on = Next
story-bluff = bluff
story-almost = So close
story-key-attack = { $scene ->
        [night] killers
       *[day] killers’ moves
    }
story-key-move = { $scene ->
        [night] town
       *[day] town’s moves
    }
story-key-hunch = suspicions
story-suspicion-about = How much of the table pointed at each player, by votes, words and guesses at night.
story-suspicion-row = { $player }, { $role }: at most { $n }%
story-no-awards = This game has no awards.
story-save-picture = Picture for a chat
story-save-file = Save the story
scores-title = The evening’s score
scores-player = Player
scores-wins = Wins
scores-games = Games
scores-draws = Draws
`;export{e as default};