## The list of clubs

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
refusal-club-met = These two have played at one table (games: { $n }), so they are different people.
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
