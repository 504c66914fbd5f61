var e=`## Every page

tourney-new = New tournament
tourney-none = No tournaments yet. A tournament has a seating by tables and rounds, a console for each judge, and one set of standings.
tourney-entry = Players: { $players } · { $played } of { $games } played
tourney-played = { $played } of { $games }
tourney-view =
    .office = Tables
    .me = My seat
    .standings = Standings
    .seating = Seating
tourney-stale = No connection. This is the last that came.
tourney-round = Round { $round }
    .final = Final
    .finals = Final, game { $round }
tourney-table = Table { $table }
tourney-fixture = Round { $round }, table { $table }
tourney-column =
    .round = Round
    .table = Table
    .seat = Seat
tourney-state =
    .waiting = console not open
    .seated = console open
    .playing = playing
    .done = played
tourney-rest = Rest
tourney-resting = Resting: { $names }

## A player

tourney-who = Find yourself in the list
    .nobody = The tournament has no such name. Ask the organiser.
    .other = Not me
tourney-place = Place { $place } · points: { $points }
tourney-next =
    .rest = You rest in round { $round }.
    .final = Your games are played. If there is a final and you reach it, your seat will appear here.
    .none = You have no more games. Thank you for playing!
tourney-hidden = The standings are hidden. They will appear here when the organiser opens them.
    .organiser = The standings are hidden: only you see them.
tourney-no-results = The standings will appear after the first game.
tourney-finalists-first = The finalists hold the first ten places.
tourney-picture = Picture
tourney-projector = On a big screen
    .scan = Point a camera here for your table and seat
    .next = Next screen
tourney-print = Print
tourney-meetings = Times that two players share a table: from { $fewest } to { $most }.

## A judge

tourney-judge = Table { $table } judge
    .open = Open the console
    .resume = Carry on here
    .short = Console
    .review = Protocol
    .early = Open this round? Rounds are usually played in order.
    .next = Next round
    .all = All rounds
    .final = All of this table's rounds are played. If there is a final, it will appear here.
    .over = All of this table's games are played. Thank you!

## The organiser

tourney-link = For players
    .players = This link shows everyone their table and seat, the seating and the standings. It can change nothing.
    .judge = Show this code only to the table's judge. If their phone dies, the same code opens the game on another.
    .pocket = The tournament is kept on this phone, and no other device can open it. Judge from here, or type in the results from paper protocols.
    .here = Judge on this device
tourney-revoke = Revoke the link
    .sure = The old link will stop working, and the judge's console will be cut off. The game is kept, and the new link carries it on.
    .done = The link is replaced.
tourney-hide = Hide the standings from players
    .sure = Everyone who has the link will see the standings and every result.
    .open = Open the standings
tourney-result = Type it in
    .correct = Correct
    .playing = This table is playing. If its judge finishes the game, the console's result will replace this one.
tourney-replay = Play it again
    .sure = Delete the result? The judge can then open this round afresh.
tourney-substitute = Substitute
    .leaves = Who is replaced
    .comes = Who takes the seat
    .span = For how long?
    .onward = From this round to the end
    .once = For one game
    .about = Points stay with whoever played.
    .do = Substitute
    .done = The substitute is in.
    .none = Every game has begun or is over. A name in a played game can be corrected in its result.
tourney-final = Final
    .early = Round { $round } is not over. The final is drawn after all the rounds, whose number you can lower in the plan.
    .games = Games in the final
    .about = The top ten play the final at table 1. Switch off whoever cannot stay, and the next move up.
    .draw = Seat the final
    .drawn = The final is drawn. Until it begins, you can call it off and draw it again.
    .cancel = Call off the final
tourney-drop = Delete the tournament
    .sure = Delete “{ $name }” with all its games? They cannot be brought back.

## The plan

tourney-plan = Plan
    .about = If you change the players, tables, rounds or pairs, the rounds that have begun stay and the rest are seated anew.
    .redraw = Seat the remaining rounds anew
tourney-form =
    .name = The tournament's name
    .players = Players: { $n }
    .paste = Paste a list: one a line, or with commas
    .roster = Pick from the club's players
    .find = Find by name
    .tables = Tables
    .rounds = Rounds before the final
    .games = Games for each: { $n }.
    .resting = Resting in each round: { $n }.
    .judges = Judges
    .judges-about = Names for the protocols, in the order of tables
    .rules = Rules of play
    .scoring = Points and the final's factor
    .seat = Seat them
    .seating = Looking for the most even seating…
tourney-apart = Pairs kept apart: { $n }
    .about = These two share no table before the final.
    .one = Keep this player
    .other = Apart from
    .drop = Remove the pair { $names }

## What is refused

refusal-tourney-missing = The club has no such tournament. Check the link.
refusal-tourney-hidden = The organiser has not opened the results yet.
refusal-tourney-judge = This judge's link does not work. Ask the organiser for your table's code.
refusal-tourney-played = This game has no room. The organiser can correct its result.
refusal-tourney-name = Give the tournament a name of at most { $n } characters.
refusal-tourney-many = A club can have at most { $n } tournaments.
refusal-tourney-long-name = The name “{ $seat }” is longer than { $n } characters. If it is several players, part them with commas.
refusal-tourney-twice = “{ $seat }” is in the list twice, perhaps under another nickname. Give namesakes different names.
refusal-tourney-pair = “{ $seat }” and “{ $n }” cannot be kept apart: a pair is two different players from the list.
refusal-tourney-in-final = The final is drawn, so it is too late to seat the rounds anew.
refusal-tourney-rounds-begun = Round { $n } has begun, so there cannot be fewer rounds.
refusal-tourney-changed = Another round began while the seating was being drawn. Tap again.
refusal-tourney-no-games = The player has no game in these rounds.
refusal-tourney-begun = The game of round { $n } at table { $seat } has begun or is over.
refusal-tourney-busy = This player already has a seat in round { $n }.
refusal-tourney-apart = A pair that is kept apart would meet in round { $n } at table { $seat }.
refusal-tourney-unplayed = Table { $seat } has no result for round { $n } yet.
`;export{e as default};