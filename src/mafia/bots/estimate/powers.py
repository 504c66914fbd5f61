"""What the cards at a table add up to, told from their data. Every figure here is a rule of thumb."""

from collections.abc import Iterator, Sequence
from math import prod

from msgspec import Struct

from mafia.rules import TEAMS, TOWN, Ability, Card, Team
from mafia.rules.effects import Attack, Block, Disguise, Learn

ANSWERS = {"side": 1.0, "team": 1.0, "card": 1.0, "same_side": 0.8, "visitors": 0.3, "is": 0.1}
"""What each question is worth to the town, in checks of a side."""
HEIR = 0.4
"""The same for a card that hears or takes over another's checks."""
BLOCK = 0.5
"""A block, in heals."""
DECEIT, HUNT = 0.8, 0.9
"""What a card leaves of the checks' worth, if it can falsify or stop one, or hunts those who make them."""
RESTRAINT = 0.5
"""On how many of its turns a town's gun with no limit is fired."""
TURNS, SEEKS = 0.25, 0.45
"""How much of a gang's member is one who joins it when shot, and one who looks for it."""
MOST_SHOTS = 4
"""Of one team's own guns in a night. It bounds the work."""


class Guns(Struct, frozen=True):
    shots: float
    """A night, besides the gang's."""
    holders: int
    """The team has them all while this many of it live."""


class Powers(Struct, frozen=True):
    """The same for any number of plain cards at a table of one size, so such tables share their sums."""

    players: int
    checks: float
    """A night."""
    shields: float
    """How many players an attack would fail on, each night."""
    faces: float
    """The share of the table with a town's card that is worth claiming."""
    guns: tuple[Guns, ...]
    """In the order of `TEAMS`."""


def _nights(players: int) -> float:
    """About how many a card's holder lives through."""
    return max(1.0, players / 4)


def _uses(card: Card, players: int) -> Iterator[tuple[Ability, float]]:
    """A card's own abilities, each with its uses a night."""
    own = [one for one in card.abilities if not one.of_gang]
    for one in own:
        turns = (1 if one.nights == "all" else 0.5) / (len(own) if card.either else 1)
        if card.team == TOWN and type(one.effect) is Attack:
            turns *= RESTRAINT
        limit = one.uses / _nights(players) if one.uses else 1
        yield one, min(turns, limit) * (1 if one.learns else one.targets)


def _checks(card: Card, table: Sequence[Card], players: int) -> float:
    asked = sum(uses * ANSWERS[one.asks] for one, uses in _uses(card, players) if one.learns)
    follows = any(
        other.answers_to(tag) and any(one.learns for one in other.abilities)
        for tag in (card.hears, card.succeeds)
        if tag
        for other in table
    )
    return asked + HEIR * follows


def _trust(card: Card) -> float:
    """What this card leaves of the checks' worth."""
    effects = {type(one.effect) for one in card.abilities}
    if card.looks and TEAMS[card.looks].gang != card.gang:
        return DECEIT
    if card.team == TOWN:
        return 1
    return DECEIT if effects & {Disguise, Block} else HUNT if Learn in effects else 1


def _shields(card: Card, players: int) -> float:
    stops = (uses * (one.heals + BLOCK * (type(one.effect) is Block)) for one, uses in _uses(card, players))
    return sum(stops) + bool(card.survives)


def _shots(card: Card, players: int) -> float:
    shots = sum(uses for one, uses in _uses(card, players) if type(one.effect) is Attack)
    if card.shows and type(card.shows.effect) is Attack:
        # One who must be jailed or killed first shoots about as often as a given player is.
        shots += {"discussion": 1 / _nights(players), "jailed": 1 / players, "out": 2 / players}[
            card.shows.when
        ]
    return shots


def _guns(team: Team, table: Sequence[Card], players: int) -> Guns:
    shots = [_shots(card, players) for card in table if card.team == team]
    holders = min(len(shots), sum(map(bool, shots)) + 1) if team != TOWN and any(shots) else 1
    return Guns(min(MOST_SHOTS, sum(shots)), holders)


def _has_face(card: Card) -> bool:
    return bool(card.abilities or card.shows or card.survives or card.knows or card.hears or card.succeeds)


def powers_of(table: Sequence[Card]) -> Powers:
    """`table`: the card of each living player."""
    town = [card for card in table if card.of_town]
    # Large tables of about one size share their sums too.
    players = len(table) if len(table) <= 15 else 5 * round(len(table) / 5)
    return Powers(
        players,
        sum(_checks(card, table, players) for card in town) * prod(map(_trust, table)),
        sum(_shields(card, players) for card in town),
        sum(map(_has_face, town)) / players,
        tuple(_guns(team, table, players) for team in TEAMS),
    )


def recruits(table: Sequence[Card], cards: Sequence[Card]) -> tuple[Team, float]:
    """The living gang that most town players may join, and how many count as in it. `cards`: the game's."""
    teams = {card.id: card.team for card in cards if card.gang}
    joining = dict.fromkeys((card.team for card in table if card.gang), 0.0)
    for card in table:
        if card.team == TOWN and card.leads_to and (team := teams.get(card.leads_to[0])) in joining:
            joining[team] += TURNS if card.turns else SEEKS
    return max(joining.items(), key=lambda gang: gang[1], default=(TOWN, 0.0))
