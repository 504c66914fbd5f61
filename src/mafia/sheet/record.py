"""A round as it is written: checked for its shape, not yet for its legality."""

from collections.abc import Iterator, Mapping
from typing import get_args

from msgspec import Struct

from mafia.rules import (
    FILLER,
    Ability,
    Arbitration,
    Card,
    Confirmation,
    Correction,
    Decree,
    Move,
    Nominations,
    Pair,
    Poll,
    Removal,
    Role,
    Seat,
    Show,
    Totals,
    Verdict,
    Votes,
    library,
)
from mafia.rules.events import Phase
from mafia.rules.moves import DecreeKind
from mafia.rules.night import call_order
from mafia.sheet import values
from mafia.sheet.card_names import CardNames
from mafia.sheet.error import Place

CALLS = call_order(library().values())
SHOWN = tuple(role for role, card in library().items() if card.shows)
NIGHT_KEYS = (*CALLS, "answered", "rulings", "stopped")
MOVE_KEYS: dict[str, Phase] = {
    "nominations": "discussion",
    "poll": "poll",
    "votes": "vote",
    "totals": "vote",
    "revote": "revote",
    "revote_totals": "revote",
    "confirm": "confirm",
    "confirm_totals": "confirm",
    "arbiter": "arbiter",
}
DAY_KEYS = (*MOVE_KEYS, *SHOWN, "rulings", "again", "stopped")
DAY_PHASES: dict[str, Phase] = {**{phase: phase for phase in MOVE_KEYS.values()}, "blast": "blast"}
DECREES: dict[str, DecreeKind] = {kind: kind for kind in get_args(DecreeKind)}
NOBODY = "nobody"


class Heading(Struct, frozen=True):
    """What a sheet has said before its rounds."""

    players: int
    cards: Mapping[Role, Card]
    own: tuple[Card, ...]
    names: CardNames


class WrittenMove(Struct, frozen=True):
    """A move, with the phase that it belongs to and the key that it stands under."""

    place: Place
    phase: Phase
    move: Move


class Choice(Struct, frozen=True):
    """Whom one ability was used on."""

    place: Place
    ability: Ability
    pairs: tuple[Pair, ...] = ()
    targets: tuple[Seat, ...] = ()
    """The choice of the card's only living holder."""


class WrittenShow(Struct, frozen=True):
    """A card's power by day."""

    place: Place
    phase: Phase
    role: Role
    seat: Seat | None
    """None: the only holder who could."""
    target: Seat | None


class NightRecord(Struct, frozen=True):
    place: Place
    choices: list[Choice]
    """Passes are left out."""
    answered: bool | tuple[Seat, ...]
    rulings: list[WrittenMove]
    stopped: bool


class DayRecord(Struct, frozen=True):
    place: Place
    moves: dict[Phase, WrittenMove] = {}
    """Passes are left out."""
    shows: list[WrittenShow] = []
    rulings: list[WrittenMove] = []
    again: "DayRecord | None" = None
    stopped: Phase | None = None


def night_keys(rounds: object) -> set[str]:
    """Every key that the nights use. What has the wrong shape is skipped here, and refused in its turn."""

    def items(value: object) -> list[tuple[str, object]]:
        return [(values.fold(key), item) for key, item in value.items()] if isinstance(value, dict) else []

    parts = (part for written in (rounds if isinstance(rounds, list) else ()) for part in items(written))
    return {key for name, part in parts if name == "night" for key, _ in items(part)}


def night_record(value: object, place: Place, heading: Heading) -> NightRecord:
    own = [card.id for card in heading.own if any(one.call == card.id for one in card.abilities)]
    night = values.table(value, place, (*own, *NIGHT_KEYS))
    calls = (call for call in (*CALLS, *own) if call in night)
    choices = [one for call in calls for one in _choices(call, night[call], place / call, heading)]
    early, at = night.get("answered", False), place / "answered"
    return NightRecord(
        place,
        [choice for choice in choices if choice.pairs or choice.targets],
        values.seats(early, at, heading.players) if isinstance(early, list) else values.flag(early, at),
        _rulings(night.get("rulings", []), place / "rulings", heading, "night"),
        values.flag(night.get("stopped", False), place / "stopped"),
    )


def _choices(call: Role, value: object, place: Place, heading: Heading) -> Iterator[Choice]:
    abilities = {one.id: one for one in heading.cards[call].abilities if one.call == call}
    if len(abilities) == 1:
        yield _choice(abilities.popitem()[1], value, place, heading.players)
    elif value != []:
        for id, made in values.table(value, place, abilities).items():
            yield _choice(abilities[id], made, place / id, heading.players)


def _in_pairs(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, list) for item in value)


def _choice(ability: Ability, value: object, place: Place, players: int) -> Choice:
    if ability.of_gang or _in_pairs(value):
        return Choice(place, ability, pairs=values.pairs(value, place, players))
    if ability.targets > 1 and isinstance(value, list):
        return Choice(place, ability, targets=values.seats(value, place, players))
    return Choice(place, ability, targets=(values.seat(value, place, players),))


def day_record(value: object, place: Place, heading: Heading) -> DayRecord:
    if place.key.count("again") > heading.players:
        raise Place(place.round, "day.again").fault("too-deep")
    own = [card.id for card in heading.own if card.shows]
    day = values.table(value, place, (*own, *DAY_KEYS))
    moves: dict[Phase, WrittenMove] = {}
    for key, phase in MOVE_KEYS.items():
        if key in day and (move := _day_move(key, day[key], place / key, heading.players)):
            if phase in moves:
                raise (place / key).fault("votes-and-totals")
            moves[phase] = WrittenMove(place / key, phase, move)
    shown = (heading.cards[Role(key)] for key in day if key in SHOWN or key in own)
    return DayRecord(
        place,
        moves,
        [one for card in shown for one in _shows(card, day[card.id], place / card.id, heading.players)],
        _rulings(day.get("rulings", []), place / "rulings", heading, "discussion"),
        day_record(day["again"], place / "again", heading) if "again" in day else None,
        values.word(day["stopped"], place / "stopped", DAY_PHASES) if "stopped" in day else None,
    )


def _shows(card: Card, value: object, place: Place, players: int) -> list[WrittenShow]:
    made: tuple[tuple[Seat | None, Seat | None], ...]
    if card.shows is None or value is False:
        return []
    if not card.shows.oneself and _in_pairs(value):
        made = values.pairs(value, place, players)
    elif not card.shows.oneself:
        made = ((None, values.seat(value, place, players)),)
    elif isinstance(value, list):
        made = tuple((seat, None) for seat in values.seats(value, place, players))
    else:
        made = ((None, None),) * values.flag(value, place)
    phase: Phase = "discussion" if card.shows.when == "discussion" else "blast"
    return [WrittenShow(place, phase, card.id, seat, target) for seat, target in made]


def _day_move(key: str, value: object, place: Place, players: int) -> Move | None:
    if key == "arbiter":
        return Arbitration(values.seat(value, place, players))
    if value == []:
        return None
    if key == "confirm":
        sides = values.table(value, place, ("yes", "no"))
        yes, no = (values.seats(sides.get(side, []), place / side, players) for side in ("yes", "no"))
        return Confirmation(yes, no) if yes or no else None
    if key.endswith("totals"):
        counts = values.couples(value, place, "[[4, 5]]" if "confirm" in key else "[[4, 5], [6, 2]]")
        return Totals(tuple((values.seat(s, place, players), values.count(n, place)) for s, n in counts))
    pairs = values.pairs(value, place, players)
    return Nominations(pairs) if key == "nominations" else Poll(pairs) if key == "poll" else Votes(pairs)


def _rulings(value: object, place: Place, heading: Heading, first: Phase) -> list[WrittenMove]:
    kinds = ("remove", "cards", *DECREES, *(() if first == "night" else ("verdict", "show")))
    entries = []
    for item in values.array(value, place):
        ruling = values.table(item, place, (*kinds, "during"))
        during = ruling.pop("during", None)
        steps = {"deal": first} if first == "night" else DAY_PHASES
        phase = first if during is None else values.word(during, place / "during", steps)
        if len(ruling) != 1:
            raise place.fault("one-ruling", keys=", ".join(kinds))
        kind, content = ruling.popitem()
        move = _ruling(kind, content, place / kind, heading)
        if isinstance(move, Removal) and first == "night" and during:
            move = Removal(move.seat, in_deal=True)
        entries.append(WrittenMove(place / kind, phase, move))
    return entries


def _ruling(kind: str, value: object, place: Place, heading: Heading) -> Move:
    def seat(value: object) -> Seat:
        return values.seat(value, place, heading.players)

    if kind == "remove":
        return Removal(seat(value))
    if kind in DECREES:
        return Decree(DECREES[kind], seat(value))
    if kind == "show":
        if not isinstance(value, list):
            return Show(seat(value))
        return Show(*values.pairs([value], place, heading.players)[0])
    if kind == "cards":
        given = values.couples(value, place, f'[[2, "{FILLER}"]]')
        return Correction(tuple((seat(s), heading.names.read(card, place)) for s, card in given), heading.own)
    if isinstance(value, str):
        values.word(value, place, {NOBODY: NOBODY})
        return Verdict(None)
    return Verdict(seat(value))
