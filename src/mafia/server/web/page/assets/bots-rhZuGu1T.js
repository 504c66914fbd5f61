var e=`## Statements. Arguments: $player (number and name), $role, $wording (0 to 5; people get 0)

# Chooses among the rest, by $kind, $mafia (what a check found) and $oneself (whether the player is the speaker).
statement =
    { $kind ->
        [claim] { $role ->
            [citizen] { statement-claim-citizen }
           *[other] { statement-claim }
        }
        [check] { $mafia ->
            [true] { statement-check-mafia }
           *[false] { statement-check-clean }
        }
        [heal] { $oneself ->
            [true] { statement-heal-self }
           *[false] { statement-heal }
        }
        [suspect] { statement-suspect }
        [trust] { statement-trust }
       *[ask] { statement-ask }
    }
statement-claim =
    { $wording ->
       *[0] I am { card-shown }.
        [1] Time to come out: I am { card-shown }.
        [2] I'll say it straight: I am { card-shown }.
        [3] No more hiding. I am { card-shown }.
        [4] Listen, everyone: I am { card-shown }.
        [5] Cards on the table: I am { card-shown }.
    }
statement-claim-citizen =
    { $wording ->
       *[0] I am a citizen.
        [1] My card says citizen.
        [2] I'm with the town, just a plain card.
        [3] Citizen. I sleep at night.
        [4] Nothing to hide: I'm a citizen.
        [5] An ordinary citizen, that's all.
    }
statement-check-mafia =
    { $wording ->
       *[0] Check: { $player } is mafia.
        [1] My check says { $player } is mafia.
        [2] I have a hit: { $player } is mafia.
        [3] { $player } is mafia. That's a check, not a guess.
        [4] I checked at night: { $player } is mafia.
        [5] Remember this: { $player } is mafia. I checked.
    }
statement-check-clean =
    { $wording ->
       *[0] Check: { $player } is not mafia.
        [1] My check says { $player } is not mafia.
        [2] { $player } is not mafia. I checked.
        [3] By my check, { $player } is not mafia.
        [4] I checked at night: { $player } is not mafia.
        [5] Cross one off: { $player } is not mafia.
    }
statement-heal =
    { $wording ->
       *[0] Last night I healed { $player }.
        [1] My patient last night was { $player }.
        [2] My night call was to { $player }.
        [3] Who was healed? { $player }.
        [4] I spent the night looking after { $player }.
        [5] Last night's entry in my book: { $player }.
    }
statement-heal-self =
    { $wording ->
       *[0] Last night I healed myself.
        [1] My patient last night was me.
        [2] I had to look after myself last night.
        [3] Who was healed? Me.
        [4] I took my own medicine last night.
        [5] Last night's entry in my book is my own name.
    }
# The even wordings are the firm ones.
statement-suspect =
    { $wording ->
       *[0] I suspect { $player }.
        [1] I don't like the look of { $player }.
        [2] My pick is { $player }.
        [3] Take a good look at { $player }.
        [4] I don't trust { $player }.
        [5] I think { $player } is against the town.
    }
statement-trust =
    { $wording ->
       *[0] I trust { $player }.
        [1] I think { $player } is with the town.
        [2] Leave { $player } alone.
        [3] I'll vouch for { $player }.
        [4] I have no doubts about { $player }.
        [5] { $player } is one of us, I'd say.
    }
statement-ask =
    { $wording ->
       *[0] { $player }, name your role.
        [1] { $player }, what's your card?
        [2] { $player }, time to come out. Who are you?
        [3] { $player }, before we vote: who are you?
        [4] { $player }, the town needs to know your role.
        [5] { $player }, over to you: what card do you hold?
    }

## A bot's reasons, each after its statement. Arguments: $player (a third player), $n, $wording (0 to 2)

# Stored games have the codes that these three refer to.
reason-named-by-detective = { reason-named-by-commissar }
reason-cleared-by-detective = { reason-cleared-by-commissar }
reason-voted-detective = { reason-voted-commissar }

reason-confessed = We all heard the confession.
reason-card-shown =
    { $wording ->
       *[0] The card they claim turned up with { $player }.
        [1] That role is not theirs: { $player } held it.
        [2] We all saw the card of { $player }, and there is no second one.
    }
reason-false-check =
    { $wording ->
       *[0] The card of { $player } did not match their “check”.
        [1] Their “check” of { $player } was a lie.
        [2] Compare the card of { $player } with their “check”.
    }
reason-too-many-checks = That's more checks than there were nights to make them.
reason-my-card =
    { $wording ->
       *[0] They claim my role, and the deck has only one.
        [1] I hold that card, and there is no other.
        [2] That's my role, and I'm not sharing it.
    }
reason-impostor =
    { $wording ->
       *[0] And { $player } is lying to you.
        [1] Don't believe { $player }: there is only one such card.
        [2] { $player } has borrowed my role.
    }
reason-late-claim = { $player } claimed that role on an earlier day, and they did not object.
reason-same-card =
    { $wording ->
       *[0] { $player } claims the same role, and there is only one.
        [1] { $player } claims that role too. One of them is lying.
        [2] There is one such card, and I'd sooner believe that { $player } has it.
    }
reason-names-me =
    { $wording ->
       *[0] They call me mafia, and that's a lie.
        [1] Their “check” on me is made up.
        [2] They want me jailed on a false check.
    }
reason-named-by-commissar =
    { $wording ->
       *[0] The real commissar's check said so.
        [1] We have seen the commissar's card, so the check stands.
        [2] { $player } was the real commissar, and we remember the check.
    }
reason-named-by-me = You heard my check.
reason-named-by =
    { $wording ->
       *[0] { $player } says the check came back mafia.
        [1] I'm following the check by { $player }.
        [2] We all heard the check by { $player }.
    }
reason-my-finding = That comes from what I learnt at night.
reason-changed-story = Their story keeps changing.
reason-voted-commissar =
    { $n ->
        [1] One vote against the commissar.
        [2] Two votes against the commissar.
       *[other] { $n } votes against the commissar.
    }
reason-spared-mafia =
    { $wording ->
       *[0] We jailed { $player }, who was mafia, with no help from them.
        [1] Why no vote against { $player }, who was mafia?
        [2] They would not vote against the mafia: remember { $player }.
    }
reason-voted-with-mafia =
    { $wording ->
       *[0] They voted the same way as { $player }, who was mafia.
        [1] { $player } was mafia, and their votes matched.
        [2] They sided with { $player } in the vote, and we know that card now.
    }
reason-voted-town = That's { $n } votes against townspeople.
reason-led-against =
    { $wording ->
       *[0] Remember who started the case against { $player }.
        [1] { $player } is in jail with a town card. On whose word?
        [2] Whose idea was it to jail { $player }?
    }
reason-voted-townsman =
    { $wording ->
       *[0] They voted against { $player }, who was town.
        [1] Why vote against { $player }? That was a town card.
        [2] They vote against the town: remember { $player }.
    }
reason-trusted-mafia =
    { $wording ->
       *[0] They vouched for { $player }, who was mafia.
        [1] Why stand up for { $player }? That was a mafia card.
        [2] They defend the mafia: remember { $player }.
    }
reason-victim-suspected =
    { $wording ->
       *[0] { $player } suspected them too, and look what happened last night.
        [1] { $player } said so yesterday, and did not see the morning.
        [2] That was the theory of { $player }. Was it worth killing for?
    }
reason-accuses-me =
    { $wording ->
       *[0] They are a bit too keen to see me jailed.
        [1] They point at me to draw eyes away.
        [2] Why push so hard against me?
    }
reason-not-me =
    { $wording ->
       *[0] You are wrong about me, { $player }.
        [1] { $player }, you're looking in the wrong place: I'm with the town.
        [2] You'd only waste a day on me, { $player }.
    }
reason-silent =
    { $wording ->
       *[0] Not a word from them all game.
        [1] They have kept quiet all game.
        [2] Silent from the very start.
    }
reason-agree =
    { $wording ->
       *[0] { $player } thinks so too.
        [1] I'm with { $player } on this.
        [2] { $player } has a point.
    }
reason-second-thought =
    { $n ->
       *[0] I've changed my mind.
        [1] I drop my earlier suspicion.
        [2] On second thought, that is.
        [3] This seems likelier now.
        [4] I take back what I said.
        [5] It looks different now.
    }
reason-together =
    { $n ->
       *[0] Let's not split the vote.
        [1] The town has to stick together.
        [2] We get nowhere by voting apart.
        [3] Better to settle on one name.
        [4] I have no better theory.
        [5] Count me in.
    }
reason-elimination =
    { $n ->
       *[0] It's a process of elimination.
        [1] I trust the others more.
        [2] Others have something in their favour.
        [3] The circle is narrowing.
        [4] There isn't much choice left.
        [5] Somebody is doing the shooting.
    }
reason-hunch =
    { $n ->
       *[0] It's only a hunch so far.
        [1] No proof, but we have to start somewhere.
        [2] No evidence, just a feeling.
        [3] I may be wrong: there's little to go on.
        [4] Call it intuition.
        [5] Let's see what they say to that.
    }
reason-true-check =
    { $wording ->
       *[0] Their check of { $player } proved true.
        [1] { $player } really was mafia, just as they said.
        [2] They were right about { $player }.
    }
reason-lone-claim =
    { $wording ->
       *[0] Nobody else claims that role.
        [1] Nobody has contested the claim.
        [2] There are no other takers for that card.
    }
reason-cleared-by-commissar = The real commissar cleared them.
reason-cleared-by-me = You heard my check.
reason-cleared-by =
    { $wording ->
       *[0] { $player } says the check came back clean.
        [1] They have a clean check from { $player }.
        [2] By the check of { $player }, they are not mafia.
    }
reason-was-attacked = They were attacked at night.
reason-voted-mafia =
    { $n ->
        [1] One vote against the mafia.
        [2] Two votes against the mafia.
       *[other] { $n } votes against the mafia.
    }

## Making a statement on the page

remarks = Tell the town
    .hint = Everyone will hear this, bots included. It need not be true.
remark-suspect = I suspect
    .question = Whom do you suspect?
remark-trust = I trust
    .question = Whom do you trust?
remark-ask = Ask role
    .question = Who should name their role?
remark-claim = My role
    .question = Which role do you claim?
remark-check-mafia = Check: mafia
    .question = Whom did your check find to be mafia?
remark-check-clean = Check: not mafia
    .question = Whom did your check clear?
remark-heal = I healed
    .question = Whom did you heal last night?

## The balance of a deck

balance = Each side's chances
balance-how = How the chances are worked out
balance-waiting = Bots are trying the deck…
balance-searching = Looking for a fairer deck…
balance-even-out = Even it out: { $changes }
balance-then = The town will have about { $town }%. The deck will stop following the number of players.
balance-chance = Chance
    .short = If everyone votes at random
    .assumes = Exact: each day a random player is jailed, at night the killers pick a random opponent, and no other power is used. People with a commissar and a doctor do much better as the town.
balance-bots = Bots
    .short = From games between bots
    .assumes = { $games ->
        [one] { $games } game
       *[other] { $games } games
    } of bots against bots under these rules. Bots remember every vote and stick together; your table may play differently.
balance-fair = The sides are about even.
balance-favours-town = This deck favours the town.
balance-favours-mafia = This deck favours the mafia.
balance-favours-yakuza = This deck favours the yakuza.
balance-personal = Personal win: { $card }
balance-fairer = Fairer decks
balance-no-fairer = The search found no similar deck that is fairer.
balance-unfinished = The search for a fairer deck did not finish.
balance-intervals = In brackets: the 95% confidence interval.

## The commands \`mafia simulate\` and \`mafia balance\`

simulate-playing = Playing
simulate-rating = Bots are trying the deck: { $deck }
simulate-deck = Deck
simulate-side = Result
simulate-wins = Games
simulate-share = Share
simulate-totals = Games: { $games }. Moves: { $moves }. Seed: { $seed }.
simulate-days = Days in a game, on average: { $days }.
simulate-players-or-deck = Give either --players or --deck.
simulate-bad-card = Cannot read “{ $given }”. Write cards as mafia=3,doctor=1,citizen=8, each role once. Roles: { $known }.
simulate-bad-file = Cannot read cards from { $path }: { $cause }
simulate-bad-rule = There is no rule “{ $given }”. Rules: { $known }.
simulate-bad-value = The rule { $rule } has no value “{ $given }”. Values: { $known }.
simulate-bad-agent = Cannot find the agent “{ $given }”: { $cause }. Give random, simple, smart or a path such as module:Class.
simulate-illegal-move = An agent made an illegal move: { $cause }
`;export{e as default};