var e=`## The list of clubs

club-list = Clubs
club-about = A club keeps its players, seasons and every game's result, and works out the standings and the rating. Members need only a link.
club-found = A new club
    .do = Found the club
club-name = The club's name
club-mine =
    .organiser = You are the organiser
    .reader = View only
club-forget = Forget
    .organiser = Remove “{ $name }” from this device? Only the organiser's link will let you run it again, so save that first.
    .reader = Remove “{ $name }” from this device?

## Every page

club-title = Club
club-back = Back
club-loading = Working it out…
club-retry = Try again
club-more = Show more ({ $n })
club-season = Season
    .all = All time
club-save = Save
club-drop = Delete
    .sure = Delete game { $number }? The standings and the rating will be recomputed.
club-tab =
    .standings = Standings
    .games = Games
    .players = Players
    .rating = Rating
    .tourneys = Events
    .manage = Club
club-games =
    { $n ->
        [one] { $n } game
       *[other] { $n } games
    }
club-empty = No games here yet.
    .organiser = This season has no games yet. Host one, type in a result, or import the spreadsheet that you have kept so far.

## Standings, awards and the rating

club-column =
    .place = No.
    .player = Player
    .card = Card
    .games = Games
    .wins = Wins
    .first_killed = 1st out
    .extras = Extras
    .ci = Ci
    .average = Average
    .total = Points
club-figure =
    .place = Place
    .best_move = Best moves
    .penalty = Penalties
    .ci = Compensation
club-awards = Awards
club-award = Best player
    .card = Best { $card }
club-rating = A player's strength over all the club's games, allowing for whom they played with and against. It starts at 1500, and “±” is how far it may be off.
club-export = Download
    .picture = A picture to post
    .standings = Standings
    .results = All games

## Games

club-game = Game { $number }
club-correct = Correct
club-mark =
    .first_killed = 1st out
    .blacks_named = best move { $n }/3
    .extra = extra { $n }
    .penalty = penalty { $n }
    .ci = Ci { $n }
    .removed = removed
    .forfeited = team defeat
    .failed_lift = failed lift
    .blunders = blunders: { $n }
    .technical = technical fouls: { $n }
club-play = Host a game
    .about = Each game that is finished in this room goes to the club by itself.
    .rules = Rules
    .other = Others
club-rooms = The club's rooms
club-unlink = Unlink
    .sure = New games of room { $code } will no longer reach the club. Those played will stay.
club-room-counts = This room's games count for “{ $name }”.
club-room-find = Find a player of the club
    .self = Find yourself on the roster
club-other = From another room
    .code = The room's number or link
    .find = Find
    .none = That room has no finished games.
    .count = Count it
    .counted = Counted

## Typing a result

club-enter = Type in a result
club-entry =
    .marking = What to mark
    .names = Names
    .seat = Seat { $seat }
    .name = Name or nickname
    .new = New player: { $name }
    .card = Tap who held this card: { $card }
    .killed = Tap the first killed, if any
    .named = Best move ({ $name }): blacks named
    .no-move = None
    .winner = Winner
    .no-winner = Say who won.
    .points = Extras and penalties
    .extra = Extra
    .penalty = Penalty
    .more = Date, season, another deck
    .date = Date
    .size = Players
    .other-card = Another card: choose it, then tap its seat
    .unusual = The cards that are marked are not the sport deck. Is that how it was?
    .saved = The result is saved.
    .reset = Discard
    .discard = All that you have entered here will be lost.
club-discipline = Discipline
    .removed = Removed
    .decisive = The removal decided the game
    .forfeited = Caused a team defeat
    .failed_lift = Penalised for a failed lift
    .won = Won on their own
    .blunders = Blunders
    .technical = Technical fouls
    .minor = minor
    .major = major

## The roster

club-add-players = New players, with commas between
    .do = Add
club-find = Search ({ $n } in all)
club-nobody = Nobody is found.
club-nicknames = Other nicknames: { $names }
club-edit-player = Name and nicknames
club-player-name = Name
club-remove-player = Remove from the roster
club-merge = The same player under another nickname
    .sure = Count all the games of “{ $other }” for “{ $name }”? This can be undone.
    .do = Merge
    .undo = Separate

## Import

club-import = Import a table
    .about = CSV or XLSX of up to { $n } MB, with a row for each seat of each game. It needs the columns game, seat, player, role and winner, and may have first_killed, blacks_named, extra, penalty and date. You will see a preview first.
    .choose = Choose a file
    .busy = Reading the file…
    .large = The file is larger than { $n } MB. Split it into parts.
    .unread = The file could not be opened.
    .nothing = Nothing was imported.
    .games = New games: { $n }.
    .known = Already in the club, and to be skipped: { $n }.
    .newcomers = New players ({ $n }): { $names }
    .matched = Taken for one player: { $names }
    .first = The first game: { $names }
    .older = Games with no date came before those in the club
    .save = Import
    .done = Games imported: { $n }.
club-imports = Imported before
    .sure = Delete all the games of this import ({ $n })? Their corrections will go too.

## The organiser's page

club-public = The players' link
    .about = It shows the standings, the games and the rating. It cannot change anything.
club-secret = The organiser's link
    .about = Whoever opens it can change everything in the club. Show it to nobody else.
    .keep = Save the organiser's link: if this browser forgets it, nobody can restore it.
    .replace = Replace the link
    .sure = The old link will stop working on every other device.
    .replaced = The link is replaced. Save the new one.
club-link-nearby = The link opens only on the server's own network.
club-file = Save the club as a file
    .about = The club is kept only in this browser. The file is its backup and the way to move it: on another device, load it from the home page. Whoever has the file can run the club.
club-delete = Delete the club
    .sure = Delete “{ $name }” with all its players and results? They cannot be brought back.
club-seasons = Seasons
    .current = Current
    .open = Scoring
    .new = A new season
    .begin = Begin
    .rename = Rename
    .resume = Make it current

## Scoring

club-edition = Edition of the rules
    .about = Any number can be changed, and the season's standings follow. The editions of 2026 are known at second hand, so check them against your own regulations.
    .own = Our own
    .fsm2024 = FSM 2024
    .fsm2026 = FSM 2026
    .fiim2026 = FIIM 2026
    .rfm2026 = RFM 2026
club-teams = Teams
    .about = Only for team play: compensation is worked out for the whole team. On each line, one team’s names with commas.
club-scoring-saved = Saved. The standings are recomputed.
club-scoring-wrong = The marked field needs a number, such as 0.3.
club-scoring-group =
    .base = Base points
    .move = The best move
    .extras = The judge's extras
    .penalties = Penalties
    .ci = Compensation for the first killed (Ci)
    .awards = Awards
club-awards-by = They go to
    .extras = The largest extras
    .average = The best average
club-scoring =
    .win = A win
    .loss = A loss
    .draw = A draw
    .final_factor = Multiplier in a final
    .best_move-1 = One black named
    .best_move-2 = Two named
    .best_move-3 = Three named
    .sheriff_discount = The Sheriff gets less by
    .best_move_stacks = It adds to the judge's extra
    .best_move_cap = With the extra, at most
    .extras_max-1 = For a winner, at most
    .extras_max-2 = For a loser, at most
    .extras_max-3 = In one game, at most
    .extras_step = In steps of
    .extras_recipients = Recipients, at most
    .chief_extra = The chief judge is needed from an extra of
    .chief_recipients = Or from this many recipients
    .removal = A removal
    .decisive_removal = A removal that decides the game
    .team_defeat = Causing a team defeat
    .blunder = A blunder
    .tech_fouls-1 = A minor technical foul
    .tech_fouls-2 = A major technical foul
    .failed_lift_penalty = A failed lift, for a red player
    .discipline_in_extras = Penalties count in the extras
    .ci_cap = The most for one game
    .ci_share = In full at this share of games
    .ci_min_b = But at no fewer deaths than
    .ci_win_share = The part that is paid if red wins
    .ci_needs_black = Only if the best move named a black
    .awards_min_games = Games needed for an average

## What is refused

club-failed =
    .no-answer = No connection. What you entered is still here: try again.
    .not-saved = The storage is full or does not answer. Try again in a moment.
    .too-often = Too many requests in a row. Wait a little.
    .bad-request = These values will not do. Check what you entered.
    .wrong-origin = The server does not know this address. Whoever started it must give the address in --public-url.
    .room-locked = That room is locked. Add its game from a device that was in it.
refusal-club-missing = There is no such club here. Check the link.
refusal-club-damaged = The club's records are damaged. Restore them from a backup.
refusal-club-secret = This organiser's link does not work: it may have been replaced. The club is open for viewing only.
refusal-club-full = The club's log is full. Export the results, and import them into a new club.
refusal-club-games = A club can have at most { $n } games.
refusal-club-people = A club can have at most { $n } names.
refusal-club-seasons = A club can have at most { $n } seasons.
refusal-club-name-taken = The club has this name already. If they are one person, merge the two.
refusal-club-no-player = The club has no such player.
refusal-club-team-stranger = Line { $n } has a name that is not among the club’s players.
refusal-club-team-twice = Line { $n } has a player who is already named.
refusal-club-met = These two have played at one table (games: { $n }), so they are different people.
refusal-tourney-rivals = These two play in one tournament, so they are different people.
refusal-club-has-games = This player has games or other nicknames, and so stays on the roster.
refusal-club-no-season = The club has no such season.
refusal-club-season-name = Give the season a name that the club does not have yet.
refusal-club-season-in-use = Only a past season with no games can be deleted.
refusal-club-no-game = There is no such game: it may have been deleted.
refusal-club-no-room = There is no room with this number.
refusal-club-date = There is no such date.
refusal-club-points = Seat { $seat }: points are a number, such as 0.3.
club-import-name = Game “{ $game }”, seat { $seat }: the name “{ $name }” is empty or longer than { $n } characters.
club-import-twice = Game “{ $game }”, seat { $seat }: “{ $name }” is at this table already, under another nickname or a similar name.
`;export{e as default};