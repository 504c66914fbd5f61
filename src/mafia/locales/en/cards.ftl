### What is said of a card whose file does not say it.

usual-shown = the { card-noun }
usual-turn = The { card-noun }
usual-who = Who is the { card-noun }?
    .member = Which is the { card-noun }?
    .gang = Who is in the { card-noun }?
usual-identify = { card-name }, open your eyes and show yourself to the host.
    .member = { card-name }, show yourself to the host.
    .gang = The whole { card-noun } wakes. Meet each other, and show yourselves to the host.
usual-wake = The { card-noun } wakes.
usual-meet = The { card-noun } wakes. Look at each other, and remember your own.
usual-cue = It is your turn.
usual-tell = The { card-noun } wakes once more, for any news.
    .gang = The whole { card-noun } wakes once more, for any news.
usual-sleep = The { card-noun } goes to sleep.
usual-genitive = { card-noun }
usual-dative = { card-noun }
usual-accusative = { card-noun }
usual-instrumental = { card-noun }
usual-not = not

## Teams

usual-team-town = On the town’s side.
    .you = You are with the town.
    .with = with the town
usual-team-mafia = On the mafia’s side: knows the others, and picks a victim with them.
    .you = You are with the mafia.
    .with = with the mafia
usual-team-maniac = Against both the town and the mafia.
    .you = You are against the town and the mafia.
    .with = with the maniac
usual-team-yakuza = On the yakuza’s side: knows the others, and picks a victim with them.
    .you = You are with the yakuza.
    .with = with the yakuza
usual-wins-jailed = On nobody’s side, and wins only by going to jail. The game then goes on.
    .you = You play for yourself, and win if you are jailed.
usual-wins-never = On nobody’s side, and does not win with this card, even if the town does.
    .you = You play for yourself, and cannot win with this card.

## Effects

usual-attack = At night you may attack one player.
    .ask = Who is the victim?
    .hint = This move is yours alone, and no partner sees it.
    .prompt = The { card-noun } kills…
    .mark = attack
usual-shot = At night the whole team picks one victim.
    .ask = Who is the victim?
    .hint = Your partners see your pick. Agree on one player.
    .prompt = The { card-noun } kills…
    .mark = team’s target
usual-heal = At night you may heal one player, who then survives an attack.
    .ask = Whom do you heal?
    .hint = Guess who will be attacked tonight.
    .prompt = The { card-noun } heals…
    .mark = heal
usual-take = At night you may guard one player, and die in their place if they are attacked and not healed.
    .ask = Whom do you guard?
    .hint = If they are attacked, the blow falls on you.
    .prompt = The { card-noun } guards…
    .mark = guard
usual-block = At night you may cancel one player’s move.
    .ask = Whom do you stop?
    .hint = Their move tonight will come to nothing.
    .prompt = The { card-noun } stops…
    .mark = block
usual-side = At night you may check whether one player is mafia.
    .ask = Whom do you check?
    .hint = Only you will learn whether they are mafia.
    .prompt = The { card-noun } checks…
    .mark = check
    .yes = mafia
    .no = not mafia
usual-is = At night you may check one player, and learn “{ card-yes }” or “{ card-no }”.
    .ask = Whom do you check?
    .hint = Only you will learn the answer: “{ card-yes }” or “{ card-no }”.
    .prompt = The { card-noun } checks…
    .mark = search
    .yes = yes
    .no = no
usual-same_side = At night you may compare two players, and learn whether they are on one side.
    .ask = Whom do you compare?
    .hint = Pick two: you will learn whether they are on one side.
    .prompt = The { card-noun } compares…
    .mark = comparison
    .yes = on one side
    .no = on different sides
usual-compared =
    .ask = Compare with whom?
    .prompt = The { card-noun } compares with…
usual-card = At night you may learn one player’s true card.
    .ask = Whose card do you look at?
    .hint = You will learn this player’s true card.
    .prompt = The { card-noun } looks at…
    .mark = peek
usual-visitors = At night you may watch one player, and learn who came to them.
    .ask = Whom do you watch?
    .hint = You will learn who came to them tonight.
    .prompt = The { card-noun } watches…
    .mark = watch
usual-tells_gang = Your partners get the answer too.
usual-becomes = The answer “{ card-yes }” changes your card.
-takes = From dawn it is “{ $card }”.
usual-note = At night you may point at one player. The host decides what comes of it.
    .ask = Whom do you choose?
    .hint = The host decides what comes of it.
    .prompt = The { card-noun } chooses…
    .mark = choice
usual-second = You may pick a second player in the same move.
    .ask = Who is the second?
    .prompt = The { card-noun } also chooses…
usual-disguise = At night you may disguise one player.
    .ask = Whom do you disguise?
    .hint = The disguise fools a check made tonight.
    .prompt = The { card-noun } disguises…
    .mark = disguise
    .guilty = A check that night says “mafia”.
    .clean = A check that night says “not mafia”.
usual-mark = At night you may visit one player.
    .ask = Whom do you visit?
    .hint = Pick one player.
    .prompt = The { card-noun } visits…
    .mark = visit
usual-marks =
    .silent = That player is silent all day.
    .no_vote = That player has no vote all day.
    .double_vote = That player’s vote counts twice all day.
    .alibi = That player cannot be jailed that day.
    .bond = If you are killed at night before your next turn, they die too.
usual-lasting =
    .silent = That player is silent for the rest of the game.
    .no_vote = That player has no vote for the rest of the game.
    .double_vote = That player’s vote counts twice for the rest of the game.
    .alibi = That player cannot be jailed for the rest of the game.
    .bond = If you are killed on that night or any later one, they die too.

## By day

usual-shows =
    .discussion = Once a game, this card may be shown during a discussion.
    .jailed = When its holder is jailed, this card is shown.
    .out = When its holder is jailed, or killed at night, this card is shown.
usual-showing =
    .attack = Its holder may then point at one player, who is out: nothing saves them.
    .mark = Its holder then points at one player.
    .oneself = The move falls on the player who shows it.

## Limits

usual-stops =
    .one_attack = The healing stops one attack, but not two together.
    .gang = The healing stops only the mafia.
usual-oneself =
    .once = You may choose yourself once a game.
    .unlimited = You may choose yourself.
usual-repeat =
    .false = The same player cannot be chosen twice running.
usual-first_night =
    .false = This move is not made on the first night.
usual-nights =
    .odd = From night 2, this move is made only on odd nights.
    .even = From night 2, this move is made only on even nights.
-uses =
    { $n ->
        [1] This can be done once a game.
       *[other] This can be done { $n } times a game.
    }

## What a card is without choosing

usual-sleeps = There is no night move.
usual-either = Only one of these moves is made in a night.
usual-last_say = When the team disagrees about the victim, this card’s pick decides.
usual-always = No attack at night kills this card.
usual-looks =
    .guilty = A check of this card says “mafia”.
    .clean = A check of this card says “not mafia”.
-knows = From the first night you know who holds the card “{ $card }”.
-hears = You get the answers that the card “{ $card }” gets.
-succeeds = When the holder of the card “{ $card }” goes out, you take it.
-turns = If only the gang of the card “{ $card }” attacks you, you stay in the game, and take the card “{ $card }” at dawn.
-survives =
    { $n ->
        [1] This card survives the first attack that would kill it.
       *[other] This card survives { $n } nights of attacks that would kill it.
    }
