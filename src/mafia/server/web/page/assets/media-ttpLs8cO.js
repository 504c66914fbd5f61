var e=`## A room's pictures and sounds

picture-unreadable = The browser cannot open this file as a picture. A JPEG or a PNG will do.
picture-huge = The picture is over { $n } MB. Choose a smaller one.
`;export{e as default};