## Statements. Arguments: $player (number and name), $role, $wording (0 to 5; people get 0)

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
reason-idle-heal = The first night was quiet: nobody could have been healed.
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
# Stored games have it as a reason.
reason-not-me = { $player }, you have me wrong.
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

## How a bot begins an answer to a person. Arguments: $player (that person), $n (0 to 19)

reply-asked =
    { $n ->
       *[0] Here is your answer, { $player }.
        [1] A straight question, { $player }, so a straight answer.
        [2] Since you ask, { $player }.
        [3] As you wish, { $player }.
        [4] { $player }, I'll tell you.
        [5] All right, { $player }.
        [6] Curious, aren't you, { $player }?
        [7] { $player }, it's no secret.
        [8] Ask and you shall hear, { $player }.
        [9] Have it your way, { $player }.
        [10] { $player }, write this down.
        [11] Fair question, { $player }.
        [12] You are persistent, { $player }.
        [13] { $player }, I won't keep you waiting.
        [14] Just for you, { $player }.
        [15] I saw that question coming, { $player }.
        [16] { $player }, listen closely.
        [17] Frankly, then, { $player }.
        [18] No riddles, { $player }.
        [19] { $player }, believe it or not.
    }
reply-accused =
    { $n ->
       *[0] You're looking in the wrong place, { $player }.
        [1] Wide of the mark, { $player }.
        [2] { reason-not-me }
        [3] You'd waste a day on me, { $player }.
        [4] A bold theory, { $player }, but a wrong one.
        [5] { $player }, where is your proof?
        [6] That hurts, { $player }.
        [7] { $player }, you're on a false trail.
        [8] No, { $player }, it isn't me.
        [9] { $player }, you'll owe me an apology.
        [10] Your instinct fails you, { $player }.
        [11] { $player }, I have nothing to hide.
        [12] Think again, { $player }.
        [13] { $player }, your mistake suits somebody very well.
        [14] Cold, { $player }, very cold.
        [15] { $player }, my conscience is clear.
        [16] Strong words, { $player }.
        [17] { $player }, don't jump to conclusions.
        [18] I didn't expect that from you, { $player }.
        [19] { $player }, I have nothing to answer for.
    }
reply-trusted =
    { $n ->
       *[0] Thank you, { $player }.
        [1] I appreciate it, { $player }.
        [2] { $player }, I won't let you down.
        [3] Good to hear, { $player }.
        [4] { $player }, you have me right.
        [5] At least somebody understands me, { $player }.
        [6] { $player }, that's kind of you.
        [7] I'll remember that, { $player }.
        [8] { $player }, you have good instincts.
        [9] Trust is rare these days, { $player }.
        [10] { $player }, then hear me out.
        [11] Thanks, { $player }, and now to business.
        [12] { $player }, it helps to have a friend.
        [13] A sound choice, { $player }.
        [14] { $player }, I'll try to deserve it.
        [15] You know people, { $player }.
        [16] { $player }, you won't regret it.
        [17] I'm flattered, { $player }.
        [18] { $player }, since you trust me, here is my view.
        [19] Glad that's settled, { $player }.
    }
reply-named =
    { $n ->
       *[0] I hear you, { $player }.
        [1] { $player }, I'll say what I think.
        [2] Let me put it this way, { $player }.
        [3] { $player }, here is where I stand.
        [4] I'm here, { $player }.
        [5] { $player }, first things first.
        [6] In short, { $player }, this.
        [7] { $player }, I have one thing on my mind.
        [8] To the point, { $player }.
        [9] { $player }, I can tell you only this.
        [10] No long speeches, { $player }.
        [11] { $player }, here is a thought.
        [12] Make of it what you will, { $player }.
        [13] { $player }, this is how I see it.
        [14] I'm watching the table, { $player }.
        [15] { $player }, something else concerns me now.
        [16] I'll tell it as it is, { $player }.
        [17] { $player }, time is short.
        [18] I won't beat about the bush, { $player }.
        [19] { $player }, here is what matters.
    }

## What was read from one's own line of chat

understood = Bots understood:
understood-offer = Confirm it for the bots:
understood-affirm = Confirm
understood-spent = The bots have heard enough from you today, and take in no more.
understood-gist =
    { $kind ->
        [claim] you are { card-shown }
        [check] { $mafia ->
            [true] by your check, { $player } is mafia
           *[false] by your check, { $player } is not mafia
        }
        [heal] your patient was { $player }
        [suspect] you suspect { $player }
        [trust] you trust { $player }
       *[ask] you ask { $player } for a role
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
balance-how = Where this estimate comes from
balance-waiting = Weighing the deck…
balance-level = Who is playing
    .novice = Novices
    .experienced = Experienced
balance-even-out = Even it out: { $changes }
balance-then = The town will have { $town }. The deck will stop following the number of players.
balance-estimate = Estimate
    .short = A rough estimate for { $level ->
        [novice] novices
       *[experienced] the experienced
    }
    .assumes = It comes from a model and is not a measurement: your table may differ by 10 to 20 points. The model is fitted to experienced people's games in a club and on a forum.{ $level ->
        [novice] { " " }There is almost no data on novices: we assume that their hunches and roles help them half as much.
       *[experienced] { "" }
    }
balance-rough = Counted only by rule of thumb: { $cards }.
balance-doubt =
    .large = The estimate has not been checked on tables of more than 13.
    .parity = Play after the mafia has drawn level with the town is counted by rule of thumb.
    .closed = Closed cards are counted by rule of thumb.
balance-chance = Chance
    .assumes = Exact: each day a random player is jailed, at night the killers pick a random opponent, and no other power is used. People with a commissar and a doctor do much better as the town.
balance-bots = Bots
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
balance-intervals = In brackets: the 95% confidence interval.

## The commands `mafia simulate` and `mafia balance`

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
