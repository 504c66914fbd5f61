## What the server refuses over HTTP

refusal-too-often = Too many tries. Wait a little.
refusal-bad-request = The server did not understand the request. Reload the page.
refusal-wrong-origin = The server does not know this address. Whoever runs it has to give it as --public-url.
refusal-no-such-game = There is no such finished game.

## The terminal

serve-ready = The host is ready: { $url }
serve-same-wifi = Put the phones on the same Wi-Fi and point their cameras at the code. If the page does not open, turn off any VPN and mobile data.
serve-no-network = This address opens only on this computer. To play from phones, join a Wi-Fi and start without --host.
serve-other-addresses = Other addresses of this computer: { $urls }
serve-how-to-stop = Games are kept in { $place }. Ctrl+C stops the host.
serve-stopped = The host has stopped. Games go on from the same place when it starts again.
serve-port-busy = Port { $port } is busy (the host may be running already): choose another, such as { $other }.
serve-cannot-listen = Port { $port } cannot be opened on { $host } ({ $cause }): check { $prefix }host and { $prefix }port.
serve-bad-url = “{ $url }” will not do: it must begin with https:// or http:// and have no path, as in https://mafia.example.org.
serve-bad-ice = “{ $url }” will not do for --ice: write stun:HOST:PORT, turn:HOST:PORT or turns:HOST:PORT. A TURN address may end in ?transport=tcp. For no servers, give --ice none alone.
serve-no-turn-secret = A TURN server needs its shared secret: put coturn's static-auth-secret in the variable MAFIA_TURN_SECRET.
serve-no-turn = --turn-only needs a TURN server: add --ice turn:HOST:PORT.
serve-bad-limit = “{ $given }” is not understood: write NAME=NUMBER, with a number above zero and one of these names: { $names }.
serve-bad-proxy = “{ $given }” will not do for --proxy: give an IP address or a network, such as 127.0.0.1 or 10.0.0.0/8.

tunnel-off = Friends in other cities need a link that opens from the internet.
tunnel-missing =
    A link for friends in other cities needs Cloudflare's free program cloudflared. { $system ->
        [win32] Open PowerShell, run this command, and then try again:
        [darwin] With Homebrew (brew.sh) installed, run this command in Terminal, and then try again:
       *[other] Install the .deb or .rpm package for your computer from this page, and then try again:
    }
    { $how }
tunnel-not-alone = --tunnel gives one computer an address of its own: leave out --public-url and --database.
tunnel-starting = Getting a link for your friends. It takes about 20 seconds…
tunnel-open =
    The link for your friends:
    { $url }
tunnel-advice = Anyone with the link can come in, so lock the room once everyone is there.
tunnel-moved = The link has changed. Send your friends the new one: their seats are kept. Resume the game once they are back.
tunnel-down = The link for your friends does not work just now. Trying again: check the internet connection. If they were in a game, it is paused.
tunnel-invite = Invite friends from other cities
tunnel-copy = Copy
tunnel-copied = Copied
tunnel-close = Close the link
tunnel-close-sure = Close the link? Friends who came by it are disconnected, and the next link will be a different one.

desktop-ready = The host is running
desktop-address =
    The game opens in your browser. The address for phones on the same Wi-Fi:
    { $url }
desktop-no-network =
    The game opens in your browser. To play from phones, connect this computer to a Wi-Fi.
    { $url }
desktop-keep-open = Keep this window open while you play. Games are saved when you quit.
desktop-port-taken = Another program has port { $port }, so browsers will not find their seats and lists. To have them back, close it and start this one again.
desktop-running = The host is running already
desktop-no-browser = No browser has opened. Open one yourself, and type the address { $url }
desktop-fault = Something went wrong, but the host is running. The file { $file } in the games' folder has the details.
desktop-stopping = Saving the games…
desktop-failed = The host is not running
desktop-crashed = There has been an error: { $cause }
desktop-start-afresh = To start afresh, rename that folder and start the program again.
desktop-no-window = A window cannot be opened ({ $cause }). “mafia serve” runs the host without one.
desktop-open = Open the game
desktop-folder = Games' folder
desktop-quit = Quit
desktop-close = Close

store-in-use = Another host is using the folder { $place }: stop it, or choose another folder with --data.
store-newer = The games in { $place } were saved by a newer version, and are left untouched: update the program.
store-unwritable = The folder { $place } cannot be written to ({ $cause }): choose another with --data.
store-damaged = The games' file in { $place } is damaged ({ $cause }): restore a backup, or let “mafia backup” rescue the rooms that can still be read.
store-cut = The games' file in { $place } is empty or cut short, and is left untouched: restore a backup, or let “mafia backup” rescue the rooms that can still be read.
store-gone = The file rooms.sqlite3 is missing from { $place }, though its latest changes are there in rooms.sqlite3-wal: put it back, or restore a backup.
store-foreign = The file rooms.sqlite3 in { $place } holds no games, and is left untouched: restore a backup, or choose another folder with --data.
store-unreadable = The games in { $place } cannot be read ({ $cause }).
store-missing = There are no saved games in { $place }: name the right folder with --data.
store-unreachable = The database { $place } cannot be reached ({ $cause }).
store-failed = The games in { $place } cannot be read or changed just now ({ $cause }).
store-bad-url = --database needs an address such as postgresql://user@host/name.
store-no-driver = PostgreSQL needs one more package: install mafia-host[postgres].

file-exists = { $file } exists already, and is left as it is: move it, or choose another place.
file-unwritable = { $file } cannot be written ({ $cause }).
backup-done = All rooms are copied to { $file }. “mafia restore” brings them back.
backup-not-database = MAFIA_DATABASE is set, so the games are in PostgreSQL: use pg_dump and pg_restore.
backup-damaged = No backup is made: the games' file in { $place } is damaged ({ $cause }).
damage-cut = it is empty or cut short
damage-in-room = a room's log cannot be read
rescue-done = The rooms that can still be read ({ $n }) are copied to { $file }. To go on with those alone, stop the host and give that file to “mafia restore”.
rescue-nothing = No room can be rescued from it.
rescue-no-notes = The Telegram bot's notes are damaged: it may forget groups' settings and their running games.
restore-no-backup = { $file } is missing or not made by “mafia backup”. Nothing has been changed.
restore-damaged = Nothing is restored: { $file } is damaged ({ $cause }).
restore-done = The rooms are restored to { $place }.
restore-set-aside = What was there before is now in { $place }.
stored-room-missing = There is no room { $room } in { $place }.
stored-room-damaged = The log of room { $room } is damaged: try a backup.
stored-room-no-games = No game has been finished in room { $room }.
stored-room-in-use = Room { $room } is in use: try again a minute after everyone has left it.
delete-ask = Delete room { $room } and all its games for good? (yes/no)
delete-done = Room { $room } is deleted.
rooms-none = There are no rooms in { $place }.
rooms-partly-listed = A part of { $place } is damaged, so there may be more rooms, which cannot be found.
rooms-way =
    { $way ->
        [device] one device
        [console] a human host
        [online] online
        [telegram] Telegram
       *[table] at a table
    }
rooms-games = games finished: { $n }
