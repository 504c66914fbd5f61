"""What the bots took from a player's line in the group. It goes to their private chat."""

from collections.abc import Sequence

from mafia.bots.wording import word_gist
from mafia.host.items import Statement, Understood
from mafia.server.telegram.api.buttons import Keyboard
from mafia.server.telegram.api.markup import escape, lines
from mafia.server.telegram.texts.wording import Wording


def _gists(w: Wording, lead: str, statements: Sequence[Statement]) -> str:
    gists = "; ".join(word_gist(w.tongue, said, w.label) for said in statements)
    return f"{lead} {escape(gists)}" if gists else ""


def understanding(w: Wording, item: Understood) -> tuple[str, Keyboard]:
    text = lines(
        _gists(w, w("understood"), item.taken),
        w("understood-spent") if item.spent else "",
        _gists(w, w("understood-offer"), item.offered),
    )
    return text, ((w.button(w("understood-affirm"), "affirm", item.number),),) if item.offered else ()
