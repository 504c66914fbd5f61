var e=`## The page's words about sound. What the voice itself says is in voice.ftl.

sound-title = Звук
sound-check = Проверить звук
sound-checking = Ведущий говорит. Слышно?
sound-volume = Громкость
sound-ambience = Шум дождя ночью: прячет шорохи
sound-own-voice = Голос устройства: называет имена
sound-chimes = Сигнал, когда наступает ночь, утро или голосование
sound-advice = Не слышно? Прибавьте громкость кнопками, выключите беззвучный режим и проверьте, не подключены ли наушники. Экран этого устройства не должен гаснуть.
sound-narrator = Голос ведущего
    .off = Выключить звук
    .rain = Шум дождя ночью
    .about = Это звук только вашего устройства. Не слышно? Выключите беззвучный режим. Если другие слышат эхо, наденьте наушники.
sound-say-again = Повторить
sound-elsewhere = Ведущий говорит с другого устройства.
sound-by-subtitles = Голос выключен. В ночь с закрытыми глазами субтитры читает вслух тот, кто не играет.
sound-nobody = Голоса ведущего нет.
sound-night-holds = Голос ведущего пропал.
sound-blocked = Браузер не включит звук без нажатия.
sound-broken = Звук не воспроизводится.
sound-night-waits = Ночь ждёт: включите голос или попросите того, кто не играет, читать субтитры.
sound-day-goes-on = Игра идёт по субтитрам.
sound-take-over = Включить голос здесь
sound-retry = Включить звук
sound-go-by-subtitles = Играть без голоса

## What the device's own voice says of a card that has no clips

own-wake =
    { $n ->
        [0] { card-wake }
       *[other] { card-name } номер { $n }, откройте глаза. { card-cue }
    }
own-tell =
    { $n ->
        [0] { card-tell }
       *[other] { card-name } номер { $n }, откройте глаза ещё раз. Есть ли новости?
    }
own-sleep = { card-sleep }
own-identify =
    { $n ->
        [0] { card-identify }
       *[other] { card-name } номер { $n }, откройте глаза и покажитесь ведущему.
    }
own-meet = { card-meet }
own-card = Открываем карту. Это { card-shown }.
own-claim = Я { card-shown }.
`;export{e as default};