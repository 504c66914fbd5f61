var e=`## The judge's console

judge-foul = Tap a player to give a foul
    .give = Fouls: { $count }. Give a foul
judge-deal = Deal the cards
    .hint = You will note who is who in the zero night.
    .dealt = Tap a number below to show that player their card. Seen: { $count }.
judge-key = Tap the number below.
judge-dusk = Call the night
    .hint = Go on once every mask is on.
judge-morning = Call the morning
    .hint = The next tap starts the speech’s time.
judge-nominate = A nomination? Tap its number.
    .only = No speech, but may nominate.
judge-next-floor = Floor to player { $seat }
judge-candidates = Nominated
    .cancelled = No vote
judge-against = Who is against player { $seat }?
judge-lift = Who is for lifting them all?
judge-hands = Tap the number of hands. Votes left: { $count }.
    .phones = Tap the number of hands, with the votes from phones: { $tapped }. Left: { $count }.
    .none = Nobody
judge-voters = Tap each voter’s number below.
    .candidate = Tap a candidate’s number below, or go on.
judge-shot = Who was shot?
    .hint = Tap the number if every black shot the same player.
judge-miss = Miss
judge-check = Who is checked?
    .none = No check
judge-gesture =
    .mafia = Nod, thumb down
    .clean = Shake your head, thumb up
    .tagged = Nod: “yes”
    .untagged = Shake your head: “no”
judge-best-move = Best move: tap three numbers.

## Sanctions

judge-more = The judge’s rulings
    .who = Choose the player’s number.
judge-unfoul = Take a foul back
judge-untech = Take a technical back
judge-minor = Minor technical
    .sure = { $player } will get a minor technical foul.
judge-major = Major technical
    .sure = { $player } will get a major technical foul.
judge-technical =
    .mark = T
    .last = { $player } will get a second technical foul and leave the game.
judge-disqualify = Removal
    .sure = { $player } will leave the game with no last words, and be penalised.
judge-forfeit = Team defeat
    .sure = The offender is { $player }. The game will end in a win for the other team.
judge-sounds = Sound at 10 seconds and at a speech’s end

## Points

judge-points = Points
    .give = Tap a player for an extra or a penalty
judge-part =
    .extra = extra { $points }
    .best-move = best move { $points }
    .penalty = penalty { $points }
judge-extra = The judge’s extra
    .none = This game has no extras
judge-chief = Consent is given
judge-blunders = Blunders, { $points } each
judge-penalty = Another penalty
judge-failed-lift = A failed lift, { $points }
judge-scoring = Scoring
    .own = Your own
    .fsm2024 = FSM 2024
    .fsm2026 = FSM 2026
    .fiim2026 = FIIM 2026
    .rfm2026 = RFM 2026

## The protocol

protocol = Protocol
    .title = Game protocol
protocol-which =
    { $n ->
        [0] A blank form
       *[other] Game { $n } in this room
    }
protocol-date = Date
protocol-table = Table
protocol-game = Game
protocol-judge = Judge
protocol-result = Result
protocol-first-killed = First killed
protocol-best-move = Best move
protocol-column =
    .seat = No.
    .player = Player
    .card = Card
    .fouls = Fouls
    .base = Points
    .extra = Extra
    .best-move = BM
    .penalty = Penalty
    .total = Total
    .notes = Notes
protocol-note =
    .minor = minor T
    .major = major T
    .removed = removed
    .forfeited = team defeat
protocol-night = Night
protocol-shot = Shot
    .miss = miss
protocol-check = Check: { card-short }
protocol-day = Day { $n }
    .by = Named by
    .vote = Votes
    .revote = Revote
protocol-lift = Lift
protocol-left = Leaves
    .nobody = nobody
    .cancelled = vote cancelled
protocol-remarks = Remarks
protocol-signed = Judge’s signature
protocol-signed-chief = Chief judge’s signature

## The overlay

overlay = Broadcast
    .how = In OBS, add a Browser source of 1920 × 1080 and paste a link. The page’s background is transparent.
overlay-public = Without cards
    .about = Players, fouls, candidates and the speech’s time. In a locked room it works only if it was opened first.
overlay-secret = With cards
    .about = Also the cards, shots and checks. Anyone with this link sees them: keep it from the players.
    .make = Make a secret link
overlay-revoke = Revoke the link
    .sure = The cards will leave the broadcast at once. To bring them back you will need a new link.
overlay-closed = The broadcast is not available
overlay-best-move = BM: { $seats }
overlay-fate =
    .killed = shot
    .jailed = voted out
    .removed = removed
`;export{e as default};