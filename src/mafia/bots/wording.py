"""Putting a statement into words."""

from collections.abc import Callable

from mafia.host.items import Statement
from mafia.locales import Language, Tongue, words
from mafia.rules import Seat

WORDINGS = 6
"""How many ways there are to put each statement. Number 0 is the plain one, which people get."""
REASON_WORDINGS = 3


def word_statement(language: Language | Tongue, statement: Statement, player: Callable[[Seat], str]) -> str:
    """What the speaker says, as plain text. `player` gives a seat's label, such as «№4 Аня»."""
    said = words(
        language,
        "statement",
        kind=statement.kind,
        mafia=str(statement.mafia).lower(),
        oneself=str(statement.target == statement.seat).lower(),
        player=player(statement.target) if statement.target else "",
        role=statement.role.value if statement.role else "",
        wording=statement.wording,
    )
    if not (reason := statement.reason):
        return said
    why = words(
        language,
        f"reason-{reason.code}",
        player=player(reason.seat) if reason.seat else "",
        n=reason.n,
        wording=statement.wording % REASON_WORDINGS,
    )
    return f"{said} {why}"
