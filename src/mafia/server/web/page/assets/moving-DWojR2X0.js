var e=`## The tunnel has a new address

moving-title = The room has a new link
moving-about = Did you play here by the old link? Your seat is kept.
moving-return = Return to my seat
    .by = My link from { $time }
moving-hint = If an error page opens, go back.
moving-missed = This browser has no seat at that link. Open the new link in the browser that you played in, or ask the table: “{ join-claim }”.
moving-new = I am new here
    .ask = Go to the room
moving-offline = No connection. Reconnecting… If you are sent a new link, open it in this same browser: your seat is kept.
moving-send = The link has changed, and not everyone is back. Send them the new one:
moving-down = The link for friends in other cities does not work. The host’s window or terminal has the details.
`;export{e as default};