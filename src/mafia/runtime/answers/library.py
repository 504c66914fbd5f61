"""The library of cards as a page needs it. It is only ever given whole, so asking for it tells no role."""

from collections import defaultdict
from functools import cache

from msgspec import Struct, convert, json

from mafia import content
from mafia.content import Language
from mafia.locales.cards import card_messages
from mafia.rules import PRESETS, TEAM, TEAMS, Card, Role, Team, library
from mafia.rules.roles import Side


class Power(Struct, frozen=True):
    """An ability as its file has it, before any house rule."""

    id: str
    call: Role
    effect: str
    of_gang: bool
    heals: bool


class CardFacts(Struct, frozen=True):
    id: Role
    team: Team
    abilities: tuple[Power, ...]
    either: bool
    unique: bool
    rivals: tuple[Role, ...]
    """The cards that cannot share a deck with it."""
    wins: str


class Home(Struct, frozen=True):
    fan: tuple[Role, ...]
    solo: dict[Role, int]


class Library(Struct, frozen=True):
    cards: tuple[CardFacts, ...]
    teams: dict[Team, Side]
    house: dict[str, tuple[Role, ...]]
    """The house rules that matter only with one of these cards in the deck."""
    optional: dict[str, Role]
    """For each preset, the card that a table may add to its deck."""
    home: Home
    words: str
    """The `card-` messages, as a Fluent resource."""


def _facts(card: Card) -> CardFacts:
    powers = tuple(
        Power(one.id, one.call, type(one.effect).__name__.lower(), one.of_gang, one.heals)
        for one in card.abilities
    )
    alike = (other.id for other in library().values() if card.only_one and other.only_one == card.only_one)
    rivals = tuple(role for role in alike if role != card.id)
    return CardFacts(card.id, card.team, powers, card.either, card.unique, rivals, card.wins)


def _house() -> dict[str, tuple[Role, ...]]:
    about: defaultdict[str, set[str]] = defaultdict(set)
    for id, card in content.read_all("cards").items():
        for ability in card.get("abilities", ()):
            for rule in ability.get("house", ()):
                about[rule].add(id)
    for ending in content.read("endings")["endings"]:
        for rule in ending.get("house", ()):
            about[rule].update(role for role in Role if TEAM[role] == ending["winner"])
    return {rule: tuple(role for role in Role if role in roles) for rule, roles in about.items()}


@cache
def library_json(language: Language) -> bytes:
    cards = tuple(map(_facts, library().values()))
    optional: dict[str, Role] = {name: preset.optional for name, preset in PRESETS.items()}
    home = convert(content.read("home"), Home)
    return json.encode(Library(cards, TEAMS, _house(), optional, home, card_messages(language)))
