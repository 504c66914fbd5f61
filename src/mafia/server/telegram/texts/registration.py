"""What is said of a lobby's countdown."""

from mafia.server.telegram.api.markup import lines
from mafia.server.telegram.texts.wording import Wording, word_refusal


def _people(w: Wording) -> bool:
    return any(player.kind != "bot" for player in w.table.players)


def _obstacle(w: Wording) -> str:
    """Why the table would not be dealt now."""
    refusal = w.table.cannot_start
    if refusal and refusal.code == "too-few-players":
        return w("tg-too-few", n=len(w.table.players), least=refusal.n)
    if refusal:
        return word_refusal(w.tongue, refusal)
    return "" if _people(w) else w("tg-only-bots")


def countdown(w: Wording, time: str, waits: bool) -> str:
    """The invitation's line about the deal. `time` is what is left."""
    if not w.table.settings.timers.registration:
        return w("tg-countdown-off")
    if not w.table.timer.total:
        return w("tg-countdown-stopped")
    return w("tg-countdown-waits") if waits else w("tg-countdown", time=time)


def reminder(w: Wording, seconds: int, join: str) -> str:
    seated = _obstacle(w) or w("tg-lobby-players", n=len(w.table.players)) + "."
    return w("tg-reminder", time=w.time(seconds), seated=seated, url=join)


def ran_out(w: Wording) -> str:
    return lines(w("tg-ran-out", why=_obstacle(w) or w("tg-no-free-bots")), w("tg-ran-out-next"))


def begun(w: Wording, asker: int | None, anew: bool) -> str:
    """It calls whoever took a seat earlier, and may have stopped waiting."""
    seated = [player for player in w.table.players if player.member in w.users and player.member != asker]
    return lines(
        w("tg-restarted") if anew and w.table.players else "",
        w("tg-still-seated", players=", ".join(w.mention(one.seat) for one in seated)) if seated else "",
    )
