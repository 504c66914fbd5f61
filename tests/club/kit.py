"""Results that read like a protocol. Seats 1 to 6 are citizens, 7 the Sheriff, 8 the Don, 9 and 10 mafia."""

from decimal import Decimal

from mafia.club import Result, seated
from mafia.rules import Role

DECK = tuple(map(Role, ["citizen"] * 6 + ["commissar", "don", "mafia", "mafia"]))
NAMES = ("Аня", "Борис", "Вера", "Гоша", "Даша", "Ёж", "Женя", "Зоя", "Илья", "Кот")


def result(winner="town", marks=None, names=NAMES, deck=DECK, label="1", **more):
    """`marks` are by seat, with points as text."""

    def line(seat, name, role):
        given = (marks or {}).get(seat, {})
        exact = {key: Decimal(value) for key, value in given.items() if key in ("extra", "penalty")}
        return seated(name, role, winner, **given | exact)

    lines = (line(seat, *place) for seat, place in enumerate(zip(names, deck, strict=False), 1))
    return Result(label, winner, tuple(lines), **more)


def killed(blacks=None, **more):
    return {"first_killed": True, "blacks_named": blacks, **more}


def extras(*amounts, start=1):
    return {seat: {"extra": amount} for seat, amount in enumerate(amounts, start)}


GAMES = (
    result("mafia", {1: killed(2), 2: {"penalty": "-0.5"}, 8: {"extra": "0.4"}}),
    result("town", {7: killed(0, extra="0.3")}, NAMES[::-1], label="2"),
    result("draw", label="3"),
)
