var e=`## The pocket edition. A message \`instead-name\` takes the place of \`name\`, which speaks of a server.

pocket-loading = Loading the host…
pocket-starting = The host is getting ready…
pocket-no-network = No internet. It is needed the first time, to load the host.
pocket-names-meanwhile = While it loads, type the names: one to a line, or with commas.

pocket-offline-saving = Getting ready to play offline: { $percent }%
pocket-offline-ready = Ready to play offline
pocket-offline-waiting = Not yet ready to play offline. The download goes on when the network is back.
pocket-offline-full = This device is short of space, so the game may not open offline.
pocket-offline-refused = This browser will not keep the game for playing offline.

pocket-update = Install the new version
    .waits = A new version will be installed once the game is over.

pocket-elsewhere = The game is open in another tab
    .advice = Only one tab can host it. You can go on here: every move is saved.
pocket-play-here = Go on here
pocket-newer = The games were saved by a newer version
    .advice = This version cannot open them, and leaves them as they are. Connect to the internet and reload.
pocket-refused = The browser will not save games
    .advice = Let this site store data, or open it in an ordinary tab instead of a private one.
pocket-insecure = A secure address is needed
    .advice = Open a link that begins with https://. At a plain address the browser cannot host a game.
pocket-failed = The host did not start
    .advice = Check the connection and reload. If that does not help, update the browser or try another.

pocket-warning-full = The game cannot be saved, and waits. Free some space on this device, or reload if there is enough.
pocket-warning-bots-coming = The bots are still loading…
pocket-warning-no-bots = The bots have not loaded: they need the internet the first time.

pocket-storage = Keeping and moving games
    .where = Games, names and settings are kept only in this browser.
    .secrets = The file holds every card, even of unfinished games.
pocket-lasting = The browser will not delete them unless you ask.
pocket-not-lasting = The browser does not promise to keep them. Add the game to your home screen, or save everything to a file.
pocket-export = Save everything to a file
pocket-import = Load from a file
pocket-licences = Licences

pocket-file-reading = Reading the file…
pocket-file-taken = Done. Rooms added or brought up to date: { $taken }. Already here: { $known }.
pocket-file-differing = These rooms have different moves here and in the file, so this device's were kept: { $codes }. To take a room from the file, first delete it here.
pocket-file-unread = The file could not be read.
pocket-file-not-ours = This is not a file of Mafia games. Nothing was changed.
pocket-file-cut = The file is damaged or incomplete. Nothing was changed.
pocket-file-newer = The file was saved by a newer version. Update the game first. Nothing was changed.
pocket-file-damaged = The file's record of room { $code } is damaged. Nothing was changed.
pocket-file-not-saved = The games could not be stored: this device may be full. Nothing was changed.

instead-refusal-not-saved = That was not recorded: the host's device cannot save the game. It may be full.
instead-refusal-fault = Something went wrong, and that was not done. Try another way, or a little later.
instead-home-not-made = The room was not saved. This device may be full.
instead-home-no-server = That did not work. Check the connection and try again.
instead-trouble-no-room = There is no room { $code } here
    .advice = A room is kept in the browser in which it was made. A file can move it: see the home page.
instead-trouble-damaged = The room will not open
    .advice = Its record is damaged. Open a new room.
instead-trouble-lost = There is no such page
    .advice = Check the link, or go to the home page.
`;export{e as default};