var e=`## A room's pictures and sounds

picture-unreadable = Браузер не может открыть этот файл как картинку. Подойдёт JPEG или PNG.
picture-huge = Картинка больше { $n } МБ. Выберите поменьше.
`;export{e as default};