"""From a typed line to statements."""

from collections.abc import Sequence
from typing import NamedTuple

from mafia.bots.reading.clauses import Point, points
from mafia.bots.reading.grammar import Line
from mafia.bots.reading.pronouns import resolve, seats_of
from mafia.bots.reading.roster import roster
from mafia.bots.reading.tagging import tag
from mafia.bots.reading.vocabulary import vocabulary
from mafia.host.commands import State
from mafia.host.people.names import CHAT_LENGTH
from mafia.rules import Card, Seat, library

CALLS = (
    "START (?P<who> CALLED ) (?: comma | but? [you asks who] ) SENTENCE{0,30} query",
    "START (?P<who> CALLED ) (?: comma? but? [asks who] | query | WITHIN{1,6} query )",
    "[asks who you] SENTENCE{0,12} comma (?P<who> CALLED ) query",
)
"""A question of any kind, put to a player by name."""


class Reading(NamedTuple):
    statements: list[State]
    called: list[Seat]
    """Who is asked something, whatever it is."""


def _checks(card: Card | None) -> bool:
    return card is not None and any(ability.checks for ability in card.abilities)


def _statement(point: Point, speaker: Seat, reports: bool) -> State | None:
    if point.kind == "claim":
        return State("claim", role=point.card.id) if point.card else None
    if point.kind == "heal":
        return State("heal", point.seat or speaker)
    if point.seat == speaker:
        return None
    if point.kind == "ask":
        return State("ask", point.seat)
    if point.kind == "verdict" and reports:
        return State("check", point.seat, mafia=point.bad)
    return State("suspect" if point.bad else "trust", point.seat)


def _tidied(said: list[State]) -> list[State]:
    """Each once. A check says more than an opinion, and a thing with its opposite says nothing."""
    said = list(dict.fromkeys(said))
    checked = {one.target for one in said if one.kind == "check"}
    said = [one for one in said if one.kind not in ("suspect", "trust") or one.target not in checked]
    about = [(one.kind in ("suspect", "trust") or one.kind, one.target) for one in said]
    return [one for one, subject in zip(said, about, strict=True) if about.count(subject) == 1]


def read(
    text: str,
    names: Sequence[str],
    speaker: Seat,
    claimed: Card | None,
    cards: tuple[Card, ...],
    theme: str = "",
) -> Reading:
    """As `understand`, at a table with these cards and this theme."""
    line = Line(tag(text[:CHAT_LENGTH], vocabulary(cards, theme), roster(tuple(names))))
    resolve(line)
    called = [word for source in CALLS for found in line.find(source) for word in line.within(found, "who")]
    said, reported = points(line)
    card = next((point.card for point in reversed(said) if point.card), claimed)
    statements = (_statement(point, speaker, reported or _checks(card)) for point in said)
    return Reading(_tidied([one for one in statements if one]), seats_of(called))


def understand(text: str, names: Sequence[str], speaker: int, claimed: str | None = None) -> list[State]:
    """The statements in a line of chat, in its order. Only its first 500 characters are read.

    `names` are in seat order, `speaker` is a seat from 1, and `claimed` is the id of the card
    that they have claimed.
    """
    cards = tuple(library().values())
    held = next((card for card in cards if card.id == claimed), None)
    return read(text, names, speaker, held, cards).statements
