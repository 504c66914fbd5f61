## The players' call in an online room

call-rules =
    .day = By day, all who are in the game are heard. In speeches, only the one who has the floor.
    .night = At night only partners talk to each other. You need not mute yourself.
    .out = Those who are out listen, and talk among themselves. The players never hear them.
call-addresses = People in the call can learn each other's network addresses, unless the sound is relayed. Headphones prevent echo.
    .hidden = The sound is relayed, so network addresses are hidden.
call-join = Turn the microphone on
    .asking = Allow the microphone in your browser
    .again = Try again
    .listen = Only listen
call-leave = Leave the call

## Who hears this player now

call-heard-all = Everyone hears you
    .push = Hold to talk to everyone
call-heard-mafia = Only your side hears you
    .push = Hold to talk to your side
call-heard-dead = Only those who are out hear you
    .push = Hold to talk to those out
call-unheard = Nobody hears you now
    .night = Night: nobody hears you
    .silenced = You are silent today
    .floor = Not your turn: you are not heard
    .arbiter = As the arbiter, you are not heard
    .muted = The owner has muted you
call-gap = Hush! The night is over
call-muted = You are muted
call-listening = You are only listening
call-waiting = Connecting: you are not heard yet
call-mute = Mute
call-unmute = Unmute
call-push = Push to talk
    .about = You are heard while you hold the microphone button or the V key.
    .button = Hold to talk

## The others

call-alone = Only you so far
call-caller =
    .you = you
    .connecting = connecting…
    .failed = no connection
    .muted = muted by the owner
call-silence = Mute { $name }

## What stands in the way

call-by-text = You can play without voice: the chat works as usual.
call-failed = No connection: { $names }
    .advice = Where there is no connection, neither of you hears the other. Try another network, or turn a VPN off. Failing that, the owner needs to set up STUN and TURN servers, or to give a link to a call of your own.
    .relayed = Where there is no connection, neither of you hears the other. The relay has not helped either: try another network, or turn a VPN off.
call-refused = The microphone is blocked
    .advice = Tap the icon beside the page's address, allow the microphone and try again. If the link opened inside a messenger, open it in a browser.
call-no-microphone = The microphone does not answer
    .advice = Check that it is plugged in, and that no other program is using it.
call-insecure = A microphone needs HTTPS
    .advice = A browser gives the microphone only to a page whose address begins with https://. Ask the room's owner for such a link.
call-no-webrtc = This browser cannot make calls
    .advice = WebRTC is turned off in it. Open the link in another browser.
call-full = The call is full
    .advice = It holds { $n } people at most. For a larger company, the room's owner can give a link to a call of your own.
call-moved = The call is in another tab
    .advice = You have joined it from another tab, so it is off here.
call-closed = You are out of the call
    .advice = It is only for those who have a seat in this room.

## A call of the players' own

call-link = A link to your own call
    .about = The game's call holds up to { $n } people. A link replaces it for everyone, and keeping quiet is then up to you.
    .save = Save
    .drop = Remove the link
