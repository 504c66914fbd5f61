### The messages that need more than other words.

telling-quiet = A quiet night: the { card-noun } meets the others while the forest sleeps.
telling-gang-picks = The { card-noun } confers with the others: { $players }.
team-mafia = Wolves
team-yakuza = Lynxes
winner-mafia = The wolves win
winner-yakuza = The lynxes win
line-nobody-killed = Nobody was carried off in the night.
line-killed = Last night { $players } was carried off.
line-struck = { $players } leaves the forest.
line-no-blast = Nobody else leaves.
line-winner-mafia = The game is over. The wolves outwitted everyone: they win!
line-winner-yakuza = The game is over. The lynxes outwitted everyone: they win!

## The voice

say-meet = The wolves wake. Look at each other, and remember your own.
say-wake-mafia = The wolves wake and decide whom to carry off.
say-wake-maniac = Baba Yaga wakes and decides whom to carry off to her hut.
say-sleep-mafia = The wolves go to sleep.
say-move-attack = Whom do you carry off?
say-nobody-killed = Nobody was carried off in the night.
say-killed = Last night number { $seat } was carried off.
say-vote = Time to vote. Who goes home?
say-winner-mafia = The game is over. The wolves win!
say-winner-yakuza = The game is over. The lynxes win!
