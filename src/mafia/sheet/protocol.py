"""What a judge's protocol has beside the moves. None of it changes the game."""

import datetime
from collections import Counter
from collections.abc import Callable
from typing import Literal, TypeVar

from msgspec import Struct

from mafia.rules import Refusal, Seat
from mafia.sheet import values
from mafia.sheet.error import Place, quote

T = TypeVar("T")
Gravity = Literal["minor", "major"]
GRAVITIES: dict[str, Gravity] = {"minor": "minor", "major": "major"}
MOST_FOULS = 4
MOST_BLUNDERS = 99
MOST_POINTS = 1000


class Protocol(Struct, frozen=True):
    date: datetime.date | None = None
    table: str = ""
    game: str = ""
    judge: str = ""
    fouls: tuple[tuple[Seat, int], ...] = ()
    technical: tuple[tuple[Seat, Gravity], ...] = ()
    """One for each technical foul."""
    removed: tuple[Seat, ...] = ()
    """Who was removed as they left anyway, or once the game was decided."""
    extras: tuple[tuple[Seat, float], ...] = ()
    penalties: tuple[tuple[Seat, float], ...] = ()
    blunders: tuple[tuple[Seat, int], ...] = ()
    failed_lift: tuple[Seat, ...] = ()


def _date(value: object, place: Place) -> datetime.date:
    if type(value) is datetime.date:
        return value
    try:
        return datetime.date.fromisoformat(str(value))
    except ValueError:
        raise place.fault("not-a-date", value=quote(value)) from None


def _number(value: object, place: Place, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise place.fault("not-a-number", value=quote(value), n=most)
    return value


def _points(value: object, place: Place, sign: int) -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not 0 <= sign * value <= MOST_POINTS:
        raise place.fault(
            "not-points", value=quote(value), limit=str(sign * MOST_POINTS), example=str(sign * 0.3)
        )
    return float(value)


def _label(value: object, place: Place) -> str:
    return quote(value) if type(value) is int else values.text(value, place)


def read_protocol(value: object, place: Place, players: int) -> Protocol:
    given = values.table(value, place, Protocol.__struct_fields__)

    def by_seat(
        key: str, example: str, read: Callable[[object, Place], T], once: bool = True
    ) -> tuple[tuple[Seat, T], ...]:
        at = place / key
        couples = values.couples(given.get(key, []), at, f"[[4, {example}]]")
        found = tuple((values.seat(seat, at, players), read(item, at)) for seat, item in couples)
        seats = [seat for seat, _ in found]
        if once and (twice := [seat for seat, times in Counter(seats).items() if times > 1]):
            raise at.refusal(Refusal("named-twice", n=twice[0]))
        return found

    return Protocol(
        _date(given["date"], place / "date") if "date" in given else None,
        _label(given.get("table", ""), place / "table"),
        _label(given.get("game", ""), place / "game"),
        values.text(given.get("judge", ""), place / "judge"),
        by_seat("fouls", "2", lambda item, at: _number(item, at, MOST_FOULS)),
        by_seat("technical", '"minor"', lambda item, at: values.word(item, at, GRAVITIES), once=False),
        values.seats(given.get("removed", []), place / "removed", players),
        by_seat("extras", "0.3", lambda item, at: _points(item, at, 1)),
        by_seat("penalties", "-0.3", lambda item, at: _points(item, at, -1)),
        by_seat("blunders", "1", lambda item, at: _number(item, at, MOST_BLUNDERS)),
        values.seats(given.get("failed_lift", []), place / "failed_lift", players),
    )
