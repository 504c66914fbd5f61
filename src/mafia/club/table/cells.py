"""What a cell means. A reader raises ValueError for what it cannot be sure of."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any

from mafia.club.amounts import ZERO, read_amount
from mafia.club.results import FEWEST_SEATS, LONGEST_TEXT, MOST_SEATS
from mafia.club.table.vocabulary import answers, cards, fold, winners
from mafia.rules import TEAMS, Role
from mafia.rules.best_move import SUSPECTS

_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_DATE = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)(?!\d)|(\d\d?)\.(\d\d?)\.(\d{4}|\d\d)(?!\d)")


def tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", " ".join(cell.split())).split()))


def _text(cell: str) -> str:
    if len(text := tidy(cell)) > LONGEST_TEXT:
        raise ValueError
    return text


def _whole(least: int, most: int) -> Callable[[str], int | None]:
    def read(cell: str) -> int | None:
        if not fold(cell):
            return None
        number = read_amount(tidy(cell).lstrip("№#"))
        if number is None or number != int(number) or not least <= number <= most:
            raise ValueError
        return int(number)

    return read


def _points(cell: str) -> Decimal:
    if (amount := read_amount(tidy(cell)) if fold(cell) else ZERO) is None:
        raise ValueError
    return amount


def _penalty(cell: str) -> Decimal:
    if (amount := _points(cell)) > 0:
        raise ValueError
    return amount


def _answer(cell: str) -> bool | None:
    if not fold(cell):
        return None
    return answers()[fold(cell)] if read_amount(tidy(cell)) is None else bool(_whole(0, 1)(cell))


def _role(cell: str) -> Role | None:
    return (cards().get(fold(cell)) or Role(cell.strip())) if fold(cell) else None


def _winner(cell: str) -> str | None:
    return winners()[fold(cell)] if fold(cell) else None


def _team(cell: str) -> str | None:
    if (team := _winner(cell)) and team not in TEAMS:
        raise ValueError
    return team


def day_of(cell: str) -> str:
    """Year first, or day first with dots. Anything else, such as 01/02/2024, gives no date."""
    if found := _DATE.match(cell):
        year, month, day = map(int, found.group(1, 2, 3) if found[1] else found.group(6, 5, 4))
        with suppress(ValueError):
            return date(year if year > 99 else 2000 + year, month, day).isoformat()
    return ""


READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "game": (_text, "results-long-text"),
    "seat": (_whole(1, MOST_SEATS), "results-bad-seat"),
    "player": (_text, "results-long-text"),
    "role": (_role, "results-bad-card"),
    "winner": (_winner, "results-bad-winner"),
    "first_killed": (_answer, "results-bad-answer"),
    "blacks_named": (_whole(0, SUSPECTS), "results-bad-blacks"),
    "extra": (_points, "results-bad-points"),
    "penalty": (_penalty, "results-bad-penalty"),
    "date": (tidy, ""),
    "table": (tidy, ""),
    "game_size": (_whole(FEWEST_SEATS, MOST_SEATS), "results-bad-size"),
    "ci_stage": (_text, "results-long-text"),
    "is_final": (_answer, "results-bad-answer"),
    "seat_won": (_answer, "results-bad-answer"),
    "card_team": (_team, "results-bad-winner"),
    "card_name": (_text, "results-long-text"),
}
"""Each column's reader, and the message for a cell that it refuses."""
