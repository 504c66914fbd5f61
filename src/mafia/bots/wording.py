"""Putting a statement into words."""

from collections.abc import Callable

from mafia.host.items import Statement
from mafia.locales import Language, Tongue, words
from mafia.rules import Seat

WORDINGS = 6
"""How many ways there are to put each statement. Number 0 is the plain one, which people get."""
REASON_WORDINGS = 3
REPLIES = 20
"""How many ways a bot has to begin an answer, for each occasion."""


def word_gist(language: Language | Tongue, statement: Statement, player: Callable[[Seat], str]) -> str:
    """A statement in two or three words, for the one in whose line it was read."""
    return words(
        language,
        "understood-gist",
        kind=statement.kind,
        mafia=str(statement.mafia).lower(),
        player=player(statement.target) if statement.target else "",
        role=statement.role.value if statement.role else "",
    )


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
    if reply := statement.reply:
        said = f"{words(language, f'reply-{reply.occasion}', player=player(reply.seat), n=reply.n)} {said}"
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
