"""A round as it is written: checked for its shape, not yet for its legality."""

import re
from collections.abc import Iterator, Mapping
from typing import get_args

from msgspec import Struct

from mafia.rules import (
    FILLER,
    Ability,
    Arbitration,
    BestMove,
    Card,
    Confirmation,
    Correction,
    Decree,
    Forfeit,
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
from mafia.sheet.card_names import CardNames, night_key
from mafia.sheet.error import Place, quote
from mafia.sheet.turns import Step, revote

CALLS = call_order(library().values())
SHOWN = tuple(role for role, card in library().items() if card.shows)
NIGHT_KEYS = (*CALLS, "best_move", "answered", "rulings", "stopped")
MOVE_KEYS: dict[str, Phase] = {
    "nominations": "discussion",
    "poll": "poll",
    "votes": "vote",
    "totals": "vote",
    "revote": "revote",
    "revote_totals": "revote",
    "confirm": "confirm",
    "confirm_totals": "confirm",
    "lift": "lift",
    "arbiter": "arbiter",
}
DAY_KEYS = (*MOVE_KEYS, "ballots", "out_of_turn", *SHOWN, "best_move", "rulings", "again", "stopped")
DAY_PHASES: dict[str, Phase] = {**{phase: phase for phase in MOVE_KEYS.values()}, "blast": "blast"}
BEFORE_NIGHT = {"deal": "deal", "evening": "evening"}
DECREES: dict[str, DecreeKind] = {kind: kind for kind in get_args(DecreeKind)}
NOBODY = "nobody"
LATER_REVOTE = re.compile(r"revote_([1-9][0-9]?)")
UNSAID = 0
"""A seat that the game knows: who makes a best move, and the first of those to be lifted."""


class Heading(Struct, frozen=True):
    """What a sheet has said before its rounds."""

    players: int
    cards: Mapping[Role, Card]
    own: tuple[Card, ...]
    names: CardNames


class WrittenMove(Struct, frozen=True):
    """A move, with the step that it belongs to and the key that it stands under."""

    place: Place
    step: Step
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
    step: Step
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
    best_move: WrittenMove | None


class DayRecord(Struct, frozen=True):
    place: Place
    moves: dict[Step, WrittenMove] = {}
    """Passes are left out."""
    shows: list[WrittenShow] = []
    rulings: list[WrittenMove] = []
    again: "DayRecord | None" = None
    stopped: Step | None = None
    out_of_turn: bool = False
    best_move: WrittenMove | None = None


def night_keys(rounds: object) -> set[str]:
    """Every key that the nights use. What has the wrong shape is skipped here, and refused in its turn."""

    def items(value: object) -> list[tuple[str, object]]:
        return [(values.fold(key), item) for key, item in value.items()] if isinstance(value, dict) else []

    parts = (part for written in (rounds if isinstance(rounds, list) else ()) for part in items(written))
    return {night_key(key, NIGHT_KEYS) for name, part in parts if name == "night" for key, _ in items(part)}


def night_record(value: object, place: Place, heading: Heading) -> NightRecord:
    own = [card.id for card in heading.own if any(one.call == card.id for one in card.abilities)]
    keys = (*own, *NIGHT_KEYS)
    night = values.table(value, place, keys, lambda word: night_key(word, keys))
    calls = (call for call in (*CALLS, *own) if call in night)
    choices = [one for call in calls for one in _choices(call, night[call], place / call, heading)]
    early, at = night.get("answered", False), place / "answered"
    return NightRecord(
        place,
        [choice for choice in choices if choice.pairs or choice.targets],
        values.seats(early, at, heading.players) if isinstance(early, list) else values.flag(early, at),
        _rulings(night.get("rulings", []), place / "rulings", heading, "night"),
        values.flag(night.get("stopped", False), place / "stopped"),
        _best_move(night, place, heading, "discussion"),
    )


def _best_move(part: dict[str, object], place: Place, heading: Heading, step: Step) -> WrittenMove | None:
    if "best_move" not in part:
        return None
    at = place / "best_move"
    return WrittenMove(at, step, _ruling("best_move", part["best_move"], at, heading))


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
    moves = {one.step: one for one in _ballots(day.get("ballots", []), place / "ballots", heading.players)}
    listed = bool(moves)
    for key, phase in MOVE_KEYS.items():
        if key in day and (move := _day_move(key, day[key], place / key, heading.players)):
            if listed and phase in ("vote", "revote"):
                raise (place / key).fault("votes-and-ballots")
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
        _step(day["stopped"], place / "stopped") if "stopped" in day else None,
        values.flag(day.get("out_of_turn", False), place / "out_of_turn"),
        _best_move(day, place, heading, "night"),
    )


def _step(value: object, place: Place) -> Step:
    later = LATER_REVOTE.fullmatch(values.fold(value)) if isinstance(value, str) else None
    return revote(int(later[1])) if later else values.word(value, place, DAY_PHASES)


def _ballots(value: object, place: Place, players: int) -> Iterator[WrittenMove]:
    for held, ballot in enumerate(values.array(value, place)):
        at, key = place / str(held + 1), "votes"
        if isinstance(ballot, dict):
            key, ballot = "totals", values.table(ballot, at, ("totals",)).get("totals", [])
        elif not _in_pairs(ballot):
            raise place.fault("not-ballots", value=quote(ballot))
        if move := _day_move(key, ballot, at, players):
            yield WrittenMove(at, revote(held) if held else "vote", move)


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
    if key == "lift" and isinstance(value, dict):
        hands = values.table(value, place, ("totals",)).get("totals", 0)
        return Totals(((UNSAID, values.count(hands, place / "totals")),))
    if key == "lift":
        return Confirmation(values.seats(value, place, players))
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
    by_day = () if first == "night" else ("verdict", "show")
    kinds = ("remove", "forfeit", "cards", *DECREES, "best_move", *by_day)
    entries = []
    for item in values.array(value, place):
        ruling = values.table(item, place, (*kinds, "during", "late"))
        during, at = ruling.pop("during", None), place / "during"
        if during is not None:
            during = _step(during, at) if by_day else values.word(during, at, BEFORE_NIGHT)
        late = values.flag(ruling.pop("late", False), place / "late")
        if len(ruling) != 1:
            raise place.fault("one-ruling", keys=", ".join(kinds))
        kind, content = ruling.popitem()
        move = _ruling(kind, content, place / kind, heading)
        if isinstance(move, Removal):
            move = Removal(move.seat, in_deal=during == "deal", late=late, evening=during == "evening")
        elif late:
            raise (place / "late").fault("late-removal")
        entries.append(WrittenMove(place / kind, str(during) if by_day and during else first, move))
    return entries


def _ruling(kind: str, value: object, place: Place, heading: Heading) -> Move:
    def seat(value: object) -> Seat:
        return values.seat(value, place, heading.players)

    if kind == "remove":
        return Removal(seat(value))
    if kind == "forfeit":
        return Forfeit(seat(value))
    if kind == "best_move":
        return BestMove(UNSAID, values.seats(value, place, heading.players))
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
