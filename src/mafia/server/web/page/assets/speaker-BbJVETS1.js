var e=`## The page's words about sound. What the voice itself says is in voice.ftl.

sound-title = Sound
sound-check = Check the sound
sound-checking = The host is speaking. Can you hear?
sound-volume = Volume
sound-ambience = Rain at night, to hide movement
sound-own-voice = This device's voice, which says names
sound-chimes = A chime at dusk, at dawn and for a vote
sound-advice = Nothing heard? Turn the device up, switch silent mode off, and see that no headphones are connected. This device's screen must stay on.
sound-narrator = The host's voice
    .off = Turn the sound off
    .rain = Rain at night
    .about = This is your device's sound alone. Nothing heard? Switch silent mode off. If the others hear an echo, use headphones.
sound-say-again = Say that again
sound-elsewhere = The host speaks from another device.
sound-by-subtitles = The voice is off. While eyes are closed, someone who is not playing reads the subtitles aloud.
sound-nobody = The host has no voice.
sound-night-holds = The host's voice has dropped out.
sound-blocked = The browser needs a tap to allow sound.
sound-broken = The sound will not play.
sound-night-waits = The night waits: turn the voice on, or have someone who is not playing read the subtitles.
sound-day-goes-on = The game goes on by subtitles.
sound-take-over = Speak from here
sound-retry = Turn the sound on
sound-go-by-subtitles = Play without the voice

## What the device's own voice says of a card that has no clips

own-wake =
    { $n ->
        [0] { card-wake }
       *[other] { card-name } number { $n }, open your eyes. { card-cue }
    }
own-tell =
    { $n ->
        [0] { card-tell }
       *[other] { card-name } number { $n }, open your eyes once more. Is there any news?
    }
own-sleep = { card-sleep }
own-identify =
    { $n ->
        [0] { card-identify }
       *[other] { card-name } number { $n }, open your eyes and show yourself to the host.
    }
own-meet = { card-meet }
own-card = We turn the card over. It is { card-shown }.
own-claim = I am { card-shown }.
`;export{e as default};