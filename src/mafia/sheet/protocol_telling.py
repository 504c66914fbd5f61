"""Tell what the judge's protocol has beside the moves."""

from collections.abc import Iterator

from mafia.sheet.error import printable, shorten
from mafia.sheet.narrator import Narrator


def tell_meeting(teller: Narrator) -> Iterator[str]:
    protocol = teller.sheet.protocol
    for key in ("date", "table", "game", "judge"):
        if value := getattr(protocol, key):
            yield teller.say(f"protocol-{key}", value=printable(shorten(str(value))))


def tell_marks(teller: Narrator) -> Iterator[str]:
    protocol = teller.sheet.protocol
    marks = {
        "fouls": protocol.fouls,
        "technical": [(seat, teller.say(f"protocol-{kind}")) for seat, kind in protocol.technical],
        "extras": protocol.extras,
        "penalties": protocol.penalties,
        "blunders": protocol.blunders,
    }
    for key, given in marks.items():
        if told := [f"{teller.who(seat)} — {mark}" for seat, mark in given if mark]:
            yield teller.listing(f"protocol-{key}", "; ".join(told))
    for key, seats in {"removed": protocol.removed, "failed-lift": protocol.failed_lift}.items():
        if seats:
            yield teller.listing(f"protocol-{key}", teller.several(seats))
