## What the server refuses

refusal-not-saved = That was not recorded: the server cannot save the game. Its disk may be full. The game waits.
refusal-fault = Something went wrong on the server, and that was not done. Try another way, or a little later.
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
serve-port-busy = Port { $port } is busy (the host may be running already): choose another, such as --port { $other }.
serve-cannot-listen = Port { $port } cannot be opened on { $host } ({ $cause }): check --host and --port.
serve-bad-url = “{ $url }” will not do: give an address with no path, such as https://mafia.example.org.
serve-bad-limit = “{ $given }” is not understood: write NAME=NUMBER, with a number above zero and one of these names: { $names }.

store-in-use = Another host is using the folder { $place }: stop it, or choose another folder with --data.
store-newer = The games in { $place } were saved by a newer version, and are left untouched: update the program.
store-unwritable = The folder { $place } cannot be written to ({ $cause }): choose another with --data.
store-damaged = The games' file in { $place } is damaged ({ $cause }): restore it from a backup, or choose another folder with --data.
store-missing = There are no saved games in { $place }: name the right folder with --data.
store-unreachable = The database { $place } cannot be reached ({ $cause }).
