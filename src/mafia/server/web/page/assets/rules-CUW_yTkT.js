var e=`## Settings. Each house rule is a question, and its attributes word its values.

rule-first_night = What happens on the first night?
    .quiet = The mafia only meets
    .full = Every role acts
rule-alternate_nights = How often do the mistress and the maniac act?
    .false = Every night
    .true = In turn, every other night
rule-call_order = When is the maniac woken?
    .maniac_second = Right after the mafia
    .maniac_last = Last
rule-doctor_saves = What does the doctor save from?
    .one_attack = One attack a night
    .any = Any attacks
    .mafia_only = Only the mafia
rule-doctor_repeat = May one player be healed two nights running?
    .true = Yes
    .false = No
rule-doctor_self = May the doctor heal themselves?
    .unlimited = Yes
    .once = Once a game
    .never = No
rule-mistress = What does the mistress do to her guest?
    .silence = Silences them for a day
    .alibi = Gives an alibi against jail
    .block = Cancels their night move
rule-speeches = How does a day begin?
    .false = With open discussion
    .true = With speeches in turn
rule-ballot = Who can be voted for?
    .nominated = The nominated
    .open = Anyone
    .in_turn = Those nominated in speeches
rule-few_nominees = What if fewer than two are nominated?
    .poll = There is a poll
    .open = Anyone can be voted for
    .none = There is no vote
    .lone = A lone one leaves without a vote
rule-secret_ballot = How does the town vote?
    .false = Openly
    .true = In secret
rule-confirm = Must a verdict be confirmed?
    .true = Yes
    .false = No
rule-last_words = Who has a last word?
    .jailed = Only the jailed
    .all = The jailed and the killed
rule-fouls = Are fouls given?
    .true = Yes
    .false = No
rule-abstain = May a player abstain?
    .true = Yes
    .false = No
rule-second_tie = What if the vote ties twice?
    .arbiter = An arbiter who is out decides
    .nobody = Nobody is jailed
    .lift = A vote to lift them all
rule-mafia_wins = When does the mafia win?
    .wipeout = When nobody else is left
    .parity = When it matches the town
    .parity_no_maniac = When it matches the town and there is no maniac
rule-maniac_wins = When does the maniac win?
    .duel = One on one
    .alone = As the last one left
rule-reveal = Is a leaving player’s card shown?
    .true = Yes
    .false = No
rule-announce_saved = Does the host say who was saved in the night?
    .true = Yes
    .false = No
rule-dead_watch = Do those who are out see the cards and the night?
    .true = Yes
    .false = No

card-group =
    .plain = No power
    .seekers = They find out
    .keepers = They protect
    .strikers = They strike
    .meddlers = They hinder
    .day = They act by day
    .fates = A fate of their own
    .gang = The mafia
    .others = On their own side
    .own = Your own cards

setting-preset = Rulebook
    .classic = A quiet first night, nominated candidates, and a game that lasts to the last citizen.
    .gangster = A larger mafia that shoots from the first night and wins by matching the town. From 12 players, a gangster leads it.
    .chat = The chat games’ deck, a minute of discussion, a secret vote to be confirmed, and a last word for the killed.
    .party = For 14 to 30 guests: at least half the table has a power, and a game lasts about five days.
    .sport = Ten players, speeches in turn, blind shooting and fouls. After the 2024 edition of the FSM rules.
setting-timer-registration = Registration
setting-timer-deal = The deal
setting-timer-night = Night
setting-timer-call = A role’s turn at night
setting-timer-speech = A speech
setting-timer-discussion = Discussion
setting-timer-poll = Poll
setting-timer-vote = Vote
setting-timer-defence = Defence
setting-timer-arbiter = Arbiter’s choice
setting-timer-last_word = Last word
setting-seconds = { $seconds } s
setting-minutes = { $minutes } min
setting-no-timer = no timer
setting-no-last-word = none
setting-usual-timer = usual
setting-timers-advise = The timers only advise: you end each step yourself.
setting-timers-must-run = With closed cards, a role’s turn and the arbiter’s choice always take their full time. Otherwise the pause would tell who is out.
setting-tab-deck = Deck
setting-tab-rules = Rules
setting-tab-timers = Timers
setting-tab-room = Room
setting-tab-sets = Sets
setting-preset-resets = Your changes to the rules and the deck will be lost.
    .yes = Change rulebook
setting-deck-follows = The deck follows the number of players, now { $players }.
setting-deck-own = This is your own deck: new players add only citizens to it. Players now: { $players }.
setting-book-rules = Go back to the book’s rules
setting-lock = Keep newcomers out
    .about = Nobody new can sit down, or ask for a seat from another device.
setting-language =
    { $spoken ->
        [true] Language of the voice and the bots’ names
       *[false] Language of the bots’ names
    }

## The rules in force. Each line of a message is a paragraph, and empty ones are dropped.
## Arguments: every house rule by its key, as a string; $n_<role>, its cards in the deck;
## $team_<team>, its kinds of card in the deck; $gangs; the traits of host/views/guide.py, "true" if a card has one;
## $quiet, "true" if night 1 is quiet; $night, "together" or "called"; $by_hand; $decoys; $idle_rounds.

rules-title = The rules of this game
rules-amended = This table differs:
rules-short =
    Everyone gets a secret card. The mafia know one another and kill by night. The others do not know who is who.
    { $gangs ->
        [2] There are two gangs, the mafia and the yakuza. They are enemies of the town and of each other, and all that is said below of the mafia holds for each.
       *[other] {""}
    }
    { $team_mafia ->
        [0] In this deck the yakuza stands for the mafia: all that is said of the mafia holds for it.
       *[other] {""}
    }
    By day everyone argues and votes to jail a suspect. Whoever is killed or jailed is out.
    { $team_maniac ->
        [0] The town has to jail all the mafia, and the mafia has to stay hidden.
       *[other] The town has to be rid of the mafia and the maniac, who have to stay hidden.
    } You may lie, but never show your card.{ $shows ->
        [true] {" "}Only a role that says so may show it.
       *[other] {""}
    }

rules-night =
    A round is a night and the day after it. On the first night the mafia meets{ $quiet ->
        [true] , and nothing else happens.{ $first_night ->
            [full] {" "}At a table this small it is quiet, or it could settle the whole game.
           *[quiet] {""}
        }
       *[false] , and every role already acts.
    }
    { $night ->
        [called] Everyone closes their eyes, and the host wakes the roles in turn: { card-calls }and in the morning the whole town.
       *[together] Everyone chooses at the same time, and may change their mind until dawn. { $decoys ->
            [false] Those with no night move sleep. The night takes its whole time even if all have chosen, so that it gives nobody away.
           *[true] Those with no night move mark whom they suspect, which has no effect on the game.
        }
    }
    { $shooting ->
        [blind] { passage-blind }
       *[other] {""}
    }
    All moves take effect together at dawn: being attacked never costs you your turn, and being quick gains you nothing.{ $saves ->
        [true] {" "}A victim dies unless something saves them.
       *[other] {""}
    }
    You may always pass, and you do so if your time runs out. { $checks ->
        [any_seat] { passage-any-seat }
       *[living] Those who are out neither choose nor can be chosen. You may not choose yourself unless your role says so.
    }
    { $don_checks_first_target ->
        [false] { passage-first-target }
       *[other] {""}
    }
    { $best_move ->
        [true] { passage-best-move }
       *[other] {""}
    }
    { $day1_exile_best_move ->
        [true] { passage-exile-best-move }
       *[other] {""}
    }
    { $copies ->
        [true] Holders of the same card do not know each other, unless they are in one gang, and each acts alone.{ $night ->
            [called] {" "}They are woken one by one, by a number that each sees with their card.
           *[together] {""}
        }
       *[other] {""}
    }
    .title = Night

rules-order =
    The night’s moves take effect in this order, by the cards held at dusk.
    { $blocks ->
        [true] Blocks come first. A blocked player does nothing, learns nothing and visits nobody, but their card is still what it is. A block that has been made is not undone.
       *[other] {""}
    }
    { $disguises ->
        [true] A disguise changes only how a player looks to a check or a comparison. It overrides their own look, and two different disguises cancel out.
       *[other] {""}
    }
    For each player who is attacked, healing counts first{ $shields ->
        [true] , then a guard
       *[other] {""}
    }{ $survives ->
        [true] , then the card’s own hardiness
       *[other] {""}
    }. Whoever is not saved dies. A gang’s shot and each player’s own are separate attacks.
    Then the living get their answers.{ $night ->
        [called] {" "}An answer that later roles could still change comes by morning, not at once. If somebody has no phone, the roles are woken once more for their news.
       *[other] {""}
    }
    { $changes ->
        [true] Cards change last. Only the player and their new gang are told, and from then on they act and win by the new card.
       *[other] {""}
    }
    .title = What comes before what

rules-day =
    { $ballot ->
        [in_turn] { passage-speeches }
       *[other]
            { $speeches ->
                [true]
                    The host gives the night’s news, and then the floor to each player in turn, while the others listen. Each day the next player goes first.
                    Then the town talks until the time is up or everyone in the game is ready.
               *[false] The host gives the night’s news, and the town talks until the time is up or everyone in the game is ready.
            }
    }
    { $rotation ->
        [closer] { passage-closer }
       *[other] {""}
    }
    { $ballot ->
        [open] Everyone in the game is a candidate, in seat order.
        [in_turn] { passage-nominations }
       *[nominated]
            During the discussion{ $speeches ->
                [true] {" "}or their own speech,
               *[false] {""}
            } each player may nominate one other player, even one who already stands. Candidates are listed in the order in which they were first nominated.
    }
    { $withdraw ->
        [never] {""}
       *[other] { passage-withdraw }
    }
    { $ballot ->
        [open] {""}
       *[other]
            { $few_nominees ->
                [open] With fewer than two candidates, anyone in the game can be voted for.
                [none] With fewer than two candidates there is no vote, and nobody is jailed.
                [lone] { passage-lone }
               *[poll] With fewer than two candidates there is a poll, in which everyone names at most two other players. The most often named is added (all of them, in seat order, if several are level) until two or more stand. If the names run out, everyone in the game stands.
            }
    }
    { $first_day_vote ->
        [standard] {""}
       *[other] { passage-first-day }
    }
    { $secret_ballot ->
        [true] The vote is secret: all see who has voted, and in the end only the count. If a candidate goes out meanwhile, all vote again.
       *[false] The vote is open.
    } You have one vote, and may give it to yourself. { $ballot ->
        [in_turn] It cannot be changed.
       *[other] You may move it until time is up, or until everyone has voted and five seconds pass without a change.
    } The candidate with the most goes to jail.
    { $abstain ->
        [true] You may abstain. If no vote at all is cast, in the vote or the revote, the day ends with nobody jailed.
       *[false] Nobody may abstain. The host reminds the late and waits again, and then their votes go to the last candidate on the list. If half the votes or more are missing, the clock waits until they arrive or the room’s owner closes the vote.
    }
    After a tie, each of the leaders makes a defence, and the town votes between them again by the same rules.
    { $revote_order ->
        [reversed] { passage-reversed }
       *[other] {""}
    }
    { $second_tie ->
        [lift] { passage-lift }
        [nobody] After a second tie, nobody is jailed.
       *[arbiter] After a second tie, the arbiter picks one of the leaders. The arbiter is the town player who was killed or jailed last (of several killed in one night, the one in the highest seat). If there is no arbiter yet, or no answer in time, nobody is jailed.{ $reveal ->
            [false] {" "}The arbiter is not named, and the host always waits out the whole step.
           *[true] {""}
        }
    }
    { $lift_ban ->
        [none] {""}
       *[other] { passage-lift-ban }
    }
    { $lift_two_of_four ->
        [false] { passage-two-of-four }
       *[other] {""}
    }
    { $confirm ->
        [true] A vote’s result must be confirmed: everyone but the accused answers yes or no. It takes more yes than no to jail them, or else nobody is jailed that day. An arbiter’s choice needs no confirming.
       *[other] {""}
    }
    { $last_words ->
        [all] A jailed player has a last word, and so have those killed at night, who speak one by one in the morning, before their cards are shown.
       *[other] {""}
    }
    { $blasts ->
        [true] Nothing saves a player whom a shown card takes along by day, and they take nobody in turn. The result is checked only after that.
       *[other] {""}
    }
    .title = Day

rules-end =
    The result is checked at dawn, after a verdict and after a removal.{ $apart ->
        [true] {" "}A player on their own side, the maniac apart, counts as town in the numbers, but has no share in its win and is never the arbiter.
       *[other] {""}
    }{ $martyrs ->
        [true] {" "}One who wanted to be jailed, and was, wins whatever the result.
       *[other] {""}
    } The first of these that fits decides:
    Everybody is out: a draw.
    { $team_maniac ->
        [0] { $gangs ->
            [2] Both gangs are out: the town wins.
           *[other] All the mafia are out: the town wins.
        }
       *[other]
            { $gangs ->
                [2] Both gangs and the maniac are out: the town wins.
               *[other] All the mafia and the maniac are out: the town wins.
            }
            { $maniac_wins ->
                [duel] The maniac is left alone, or one on one with anybody: the maniac wins.
               *[alone]
                    The maniac is left alone: the maniac wins.
                    Only the maniac and one member of { $gangs ->
                        [2] either gang
                       *[other] the mafia
                    } are left: a draw.
            }
    }
    { $gangs ->
        [2] Two are left, one of each gang: a draw.
       *[other] {""}
    }
    { $mafia_wins ->
        [wipeout] Nobody but the mafia is left: the mafia wins. Equal numbers end nothing{ $second_tie ->
            [arbiter] , so the arbiter decides between the last citizen and the last mafioso.
           *[nobody] {"."}
        }
       *[other] The mafia is still in the game, with at least as many players as the town{ $team_maniac ->
            [0] {""}
           *[other] { $mafia_wins ->
                [parity] {" "}(the maniac is not counted)
               *[other] , and the maniac is out
            }
        }: the mafia wins.
    }{ $gangs ->
        [2] {" "}While both gangs are in the game neither wins, and the yakuza’s terms are the same.
       *[other] {""}
    }
    { $stalemate ->
        [nights] { passage-stalemate }
       *[other]
            Nobody has gone out for three whole rounds, a quiet first one included: a draw, as the third day ends.
    }
    .title = Who wins

rules-secrets =
    The deal is random, and your seat number is yours for the whole game. You know your card and your moves. A room’s owner who plays knows no more than anyone else.
    Everyone knows the deck, the rules, the nominations, { $secret_ballot ->
        [true] each vote’s count
       *[false] the day’s votes
    }, who is in the game and who is silenced. Deaths are told in seat order, and never with the killer.
    { $reveal ->
        [true] The card of a player who goes out is shown.
       *[false] The cards of those who go out stay hidden.{ $night ->
            [called] {" "}So the host wakes every role in the deck, even one that is out, and always waits the full time.
           *[together] {""}
        }
    }
    { $announce_saved ->
        [true] If someone survives an attack, the host says who.
       *[false] { $saves ->
            [true] The host does not say who survived an attack.
           *[other] {""}
        }
    }
    Those who are out tell the living nothing. { $dead_watch ->
        [true] They see every card and every night move.{ $second_tie ->
            [arbiter] {" "}Only the arbiter may not watch, until another town player goes out and takes over. Nobody who has watched can be the arbiter.
           *[nobody] {""}
        }
       *[false] They see neither the others’ cards nor the night.
    }
    When the game is over, everything is shown.
    .title = Who knows what

rules-host =
    The table has three manners: no peeking at night, those who are out keep quiet, and nobody takes offence.
    The room’s owner can pause, add time, cut a step short, and remove somebody who has left or cheated.
    { $removal_cancels ->
        [true] { passage-removal }
       *[other]
            A removed player is out at once, like any other, but takes nobody along, never watches, is never the arbiter and has no share in a win. Their choices in the current step are cancelled, and whoever chose them has at least 20 seconds to choose again. Roles that are woken in turn are all woken again, each for its whole time. An answer that a check has had stands, and so does a block made before it, a silence or an alibi. If one candidate is left, the town finds candidates anew. After a removal during the deal, whether the first night is quiet is judged again.
    }
    { $fouls ->
        [true] { $ballot ->
            [in_turn] { passage-fouls }
           *[other] { $third_foul ->
                [nothing] Breaking order earns a foul. The fourth removes a player.
               *[other] Breaking order earns a foul. The third silences a player for one discussion, this or the next, and the fourth removes them.
            }
        }
       *[other] {""}
    }
    { $third_foul ->
        [silence] {""}
       *[other] { passage-third-foul }
    }
    { $tech_fouls ->
        [true] { passage-tech-fouls }
       *[other] {""}
    }
    { $idle_rounds ->
        [0] {""}
        [one] The host removes a player who does nothing for a whole round.
       *[other] The host removes a player who does nothing for { $idle_rounds } rounds running.
    }
    { $by_hand ->
        [true]
            { $removal_cancels ->
                [true] { passage-forfeit }
               *[other] {""}
            }
            The host knows everything and settles arguments. With real cards, the first night, quiet or not, begins with a roll call of the roles.
            The timers only advise the host, who may enter one pick for the whole mafia, count hands, declare the verdict, correct a card, kill or save a player, take away their voice or their vote, and take steps back. These rulings go on the game sheet.
       *[other] {""}
    }
    .title = Keeping order
`;export{e as default};