var e=`## A game's result and the judge's extras

refusal-result-size = A game has 3 to { $n } seats.
refusal-result-no-player = Seat { $seat } has no player.
refusal-result-player-twice = The player in seat { $seat } already has another seat in this game.
refusal-result-team = The card in seat { $seat } plays for another side.
refusal-result-first-killed-twice = Only one player is killed first, and seat { $seat } is the second so marked.
refusal-result-penalty = The penalty in seat { $seat } must be zero or negative.
refusal-result-winner = Nobody in this game played for the winning side.
refusal-extras-in-draw = A draw has no extras: take the one off seat { $seat }.
refusal-extras-step = The extra in seat { $seat } must be a positive multiple of the step.
refusal-extras-winner = The extra in seat { $seat } is more than a winner may get.
refusal-extras-loser = The extra in seat { $seat } is more than a loser may get.
refusal-extras-recipients = Too many players have extras: the most is { $n }.
refusal-extras-game = The extras add up to more than a game allows.
refusal-extras-chief = These extras need the chief judge’s consent.

## Seating

refusal-seating-few-players = A seating needs at least { $n } players.
refusal-seating-many-players = A seating takes at most { $n } players.
refusal-seating-rounds = There may be 1 to { $n } rounds.
refusal-seating-tables = With these players there may be 1 to { $n } tables: each seats ten.
refusal-seating-played = Played round { $n } does not fit: it must be within the number of rounds, with ten different players at each table.
refusal-seating-pair = Players { $seat } and { $n } cannot be separated: a pair is two different players of the tournament.
refusal-seating-group = Player { $seat } is one of { $n } who are all separated from each other. There are too few tables for them to get their games: drop one of those pairs, or add a table.
refusal-seating-lonely = Player { $seat } is separated from { $n } others, and the rest cannot fill a table. Drop some of those pairs.
refusal-seating-not-found = No seating was found that separates every pair: players { $seat } and { $n } end up at one table. Drop some pairs, or add a table.
seating-bad-apart = Cannot read “{ $given }”: --apart takes players’ numbers with commas, such as 1,2.
seating-seat = #{ $seat }
seating-rest = Resting in round { $round }: { $players }
seating-deviation = Deviation of how often two players meet: { $deviation }. The lower, the more even.
seating-unequal = Games cannot be equal: some play { $fewest } and some { $most }. They are equal when the number of rounds is a multiple of { $every }.

## The results table

results-title = Games
results-at-sheet = sheet “{ $sheet }”
results-at-row = row { $row }
results-cannot-open = Cannot open { $file }: { $cause }.
results-too-large = The table is over { $size } MB (an XLSX counts unpacked). Save it as CSV, or split it.
results-too-long = The table has over { $rows } rows, with the empty ones. Delete those that it does not need.
results-unreadable = The file cannot be read as a table. Save it as XLSX with no password, or as CSV in UTF-8.
results-quotes = A quotation mark is left open, or is out of place.
results-uncomputed = The formula under “{ $column }” was saved without its value. Open the file in Excel or LibreOffice and save it again.
results-no-header = No header was found. The table needs the columns game, seat, player, role and winner, and a row for each seat of each game.
results-no-column = The header lacks: { $columns }.
results-column-twice = The columns “{ $one }” and “{ $other }” mean the same. Rename one.
results-no-games = The table has no games.
results-wide-row = There are more cells than headings. If a number or a name holds the separator, put it in quotation marks.
results-empty-cell = The column “{ $column }” is empty.
results-long-text = The column “{ $column }” has over 100 characters: “{ $value }”.
results-bad-seat = “{ $value }” in the column “{ $column }” is not a seat’s number.
results-bad-size = “{ $value }” in the column “{ $column }” is not a number of players from 3 to 50.
results-bad-card = “{ $value }” in the column “{ $column }” names no one card. Write, for example, citizen, sheriff, mafia or don.
results-bad-winner = “{ $value }” in the column “{ $column }” names no one side. Write town, mafia or draw.
results-bad-answer = “{ $value }” does not fit the column “{ $column }”: write 1, or leave it empty.
results-bad-blacks = “{ $value }” does not fit the column “{ $column }”: it takes the number of blacks named, 0 to 3.
results-bad-points = “{ $value }” in the column “{ $column }” is not points. It takes a number, such as 0.3.
results-bad-penalty = “{ $value }” does not fit the column “{ $column }”: a penalty is zero or negative, such as -0.5.
results-seat-twice = Seat { $seat } of game “{ $game }” is already taken in row { $first }. If this is another game, give it another label.
results-no-seat = Game “{ $game }” lacks seat { $seat } of { $seats }. If it had fewer players, give their number in a column game_size.
results-extra-seat = Game “{ $game }” has a seat { $seat }, but only { $seats } seats. If it had more players, give their number in a column game_size.
results-deck = Game “{ $game }” must have seven reds and three blacks, with one sheriff and one don at most. If its cards were different, give the number of players in a column game_size.
results-no-winner = Game “{ $game }” has no winner.
results-differs = In game “{ $game }”, the column “{ $column }” differs from row { $first }.
results-copy = Game “{ $game }” is already on the sheet “{ $other }”. Delete the copy.
results-sheet-skipped = Skipped: it has no header of a table of games.
results-unused = These columns were not found, and count as empty: { $columns }. These were ignored: { $unused }.
results-bad-date = The date “{ $value }” was not read, so such games have no date. Write 2025-12-31 or 31.12.2025.

## Standings and the rating

standings-title = Standings
standings-awards = Awards
standings-column =
    .place = Place
    .player = Player
    .total = Total
    .base = Base
    .extra = Judge’s extras
    .best_move = Best move
    .penalty = Penalties
    .ci = Compensation
    .extras = All extras
    .games = Games
    .wins = Wins
    .captain_wins = Wins as Don or Sheriff
    .first_killed = First killed
standings-short =
    .place = #
    .player = Player
    .total = Total
    .extras = Extras
    .ci = Ci
    .games = Games
    .wins = Wins
    .captain_wins = Don/Sheriff
    .first_killed = 1st killed
    .rating = Rating
    .deviation = ±
    .round = Round
    .table = Table
standings-bad-rule = There is no rule “{ $given }”. The rules are: { $known }.
standings-bad-value = “{ $given }” is not a value of { $rule }. For example: { $example }.
standings-rule-of-play = The rule { $rule } changes the play, not the points: it has no effect on the standings.
standings-teams = Compensation by team needs both --rule ci_unit=team and the teams: --team Ann,Bob for each.
standings-teammate = “{ $name }” is not in the table, or is given twice in --team.
standings-bad-file = Cannot save to { $file }: it must be a .csv or .xlsx file, and not the one with the games.
rating-about = The club’s average is 1500. “±” is how far a rating may be off.
`;export{e as default};