var e=`## What a party adds to a room

party-music = Music
party-title = What is the event called?
    .short = Title
    .example = Ann's birthday
    .about = The title stands at the top of the shared screen. To remove it, leave the field empty.
party-remove = Remove
    .photo = The photo will leave every screen.
    .recording = The host will no longer play this recording.
party-sending = One moment…
party-their-own = Whoever plays from a phone adds their own from it. Here you can remove what they have added.

## A photo

photo-choose = Choose a photo
    .another = Another photo
photo-about = The photo will be at the round table on the big screen. Everyone in the room can see it.

## A recorded name

name-aloud = The name aloud
name-about = The host will play the recording beside the seat's number. Say only the name: two seconds are kept.
    .no-microphone = A browser gives no microphone to an address without HTTPS. Record the name with a voice recorder and choose the recording: two seconds are kept. The host will play it beside the seat's number.
name-record = Record the name
    .again = Record again
    .stop = Recording. Done
name-speak = Say the name.
name-from-file = Recorder or file
name-refused = The browser may not use the microphone. Allow it in the site's settings, or choose a file from a voice recorder.
name-no-microphone = The microphone is missing or busy. You can choose a file from a voice recorder.
name-silent = The recording is silent. Say the name louder.
name-unreadable = The browser found no sound in this recording. Try again.
name-huge = The file is too large: a couple of seconds is all it takes.

## Music

music-at-night = What plays at night
music-none = No music
music-elsewhere = Another device plays the music
music-alley = “The Alley”: slow jazz
music-waltz = “The Empty Restaurant”: a waltz
music-lullaby = “The Music Box”: a lullaby for children
music-own = Your own files
    .about = They play in turn, in the order of their names. They stay in this browser and are sent nowhere.
music-about = The music comes in at dusk, drops under the host's voice and stops at dawn. One device plays it: the last on which it was chosen.
    .own = The music plays at night and for you alone, while the host's voice is on.
music-listen = Listen
    .stop = Enough
music-add = Add files
music-remove = Remove “{ $name }”
    .sure = “{ $name }” will no longer play. The file itself stays on the device.
music-no-files = There are no files of your own yet, so the night will have no music.
music-huge = “{ $name }” is over 200 MB.
music-unplayable = The browser cannot play “{ $name }”. An MP3 or an M4A without copy protection will do.
music-not-kept = The browser did not keep “{ $name }”: it is out of space, or this is a private window.
music-not-loaded = The music did not load. Trying again.
music-blocked = The browser will not start the music without a tap.
    .retry = Start it
music-gong = A gong when the time runs out by day
`;export{e as default};