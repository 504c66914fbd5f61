var e=`## The chat of an online room

chat-empty = It is quiet here so far.
chat-send = Send
chat-erase = Erase
chat-back = Back to the table
    .awaited = Back to the table: your move
chat-closed = For now you can only read
    .arbiter = While you are the arbiter, the chat of the dead is closed to you
    .night = The town is asleep: the chat opens at dawn
    .silenced = You are silent today
    .host = The host is speaking
    .floor = { $player } has the floor, and the others read
chat-astray-mafia = This was written for the night chat, and will go to no other
chat-astray-dead = This was written for the chat of the dead, and will go to no other
chat-astray-all = This was written for everyone, and that chat is closed now
chat-astray-game = This was written in the last game, and will not go to this one
chat-write-all = Message to everyone
    .floor = You have the floor: only you can write now
chat-write-mafia = Message to your side: the town will not see it
chat-write-dead = Message to the dead: the living will not see it

## The way into the players' call. The rest of its words are fetched with it

call-offer = Talk aloud
    .hint = Right here, with no other app
    .button = Join
    .why = What now?
    .link = Add a link
call-crowd = Only { $n } fit in here
call-among = In the call: { $names }
call-latecomer = A guest
call-elsewhere = Your call
    .open = Open
    .change = A link to your own call
`;export{e as default};