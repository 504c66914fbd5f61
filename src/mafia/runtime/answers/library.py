"""The cards as a page needs them. What is asked for follows from the public deck, so it tells no role."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, get_args

from msgspec import Struct, convert, json
from msgspec.structs import replace

from mafia import content
from mafia.content import Language
from mafia.locales import Tongue
from mafia.locales.cards import card_messages, own_messages
from mafia.locales.sources import catalogues, entries
from mafia.locales.themes import known, reworded
from mafia.rules import PRESETS, TEAMS, Card, Refusal, Role, Team, as_written, in_order, library, own_cards
from mafia.rules.presets import CHOSEN_THEMES
from mafia.rules.roles import Side

Group = Literal[
    "plain", "seekers", "keepers", "strikers", "meddlers", "day", "fates", "gang", "others", "own"
]
FIRST = "first"
"""The part of the library that a page starts with: only the `first` cards of home.toml have words."""
OF_THE_RULES = ("card-rules", "card-calls")
"""The longest words, which that part leaves out: the rules in force come with the whole library."""
NOT_THEMED_FOR_THE_PAGE = ("peers", "pocket", "server", "sheet", "telegram", "voice")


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
    wins: Literal["team", "jailed", "never"]
    needs: tuple[Role, ...]
    """An heir's deck must have exactly one of these."""
    group: Group
    written: Card | None
    """The form to copy and edit. None where this part of the library has no words for the card."""


class Home(Struct, frozen=True):
    fan: tuple[Role, ...]
    solo: dict[Role, int]


class Cards(Struct, frozen=True):
    cards: tuple[CardFacts, ...]
    house: dict[str, tuple[Role, ...]]
    """The house rules that matter only with one of these cards in the deck."""
    words: str
    """The `card-` messages and a theme's, as a Fluent resource that overrides what is loaded before it."""


class Library(Cards, frozen=True):
    teams: dict[Team, Side]
    optional: dict[str, Role | None]
    """For each preset, the card that a table may add to its deck."""
    home: Home
    groups: tuple[Group, ...]
    theme: str
    themes: dict[str, str]
    """The name of each theme that a table may choose."""
    book_themes: dict[str, str]
    """For a preset that has a theme of its own, that theme."""


class OwnCards(Struct, frozen=True, forbid_unknown_fields=True):
    """Cards that somebody has made, saved or not."""

    own: tuple[Card, ...]
    theme: str = ""


def _facts(card: Card, among: Mapping[Role, Card]) -> CardFacts:
    powers = tuple(
        Power(one.id, one.call, type(one.effect).__name__.lower(), one.of_gang, one.heals)
        for one in card.abilities
    )
    others = [other for other in among.values() if other.id != card.id]
    rivals = tuple(other.id for other in others if card.only_one and other.only_one == card.only_one)
    needs = tuple(other.id for other in others if other.answers_to(card.succeeds))
    group = content.read_all("cards").get(card.id, {"group": "own"}).get("group", "others")
    if group not in get_args(Group):
        raise ValueError(f"cards/{card.id}.toml: group is one of {', '.join(get_args(Group))}")
    return CardFacts(
        card.id,
        card.team,
        powers,
        card.either,
        card.unique,
        rivals,
        card.wins,
        needs,
        group,
        as_written(card),
    )


def _house(cards: Iterable[Card]) -> dict[str, tuple[Role, ...]]:
    about: defaultdict[str, set[Role]] = defaultdict(set)
    for card in cards:
        abilities = content.read_all("cards").get(card.id, {}).get("abilities", ())
        endings = [one for one in content.read("endings")["endings"] if one["winner"] == card.team]
        for rule in (rule for one in (*abilities, *endings) for rule in one.get("house", ())):
            about[rule].add(card.id)
    return {rule: tuple(in_order(roles)) for rule, roles in about.items()}


def facts_of(own: tuple[Card, ...]) -> Cards:
    """The library and a table's own cards, with no words."""
    among = library(None, own)
    return Cards(tuple(_facts(card, among) for card in among.values()), _house(among.values()), "")


def _words(language: Language, theme: str, only: tuple[str, ...] | None) -> str:
    cards, usual = card_messages(language, theme, only), catalogues(language)["cards"]
    if only is not None:
        cards = "".join(text for id, text in entries(cards).items() if id not in OF_THE_RULES)
    called = set(re.findall(r"\{ (-?[\w-]+)", cards))
    themed = (
        texts for name, texts in reworded(language, theme).items() if name not in NOT_THEMED_FOR_THE_PAGE
    )
    needed = {id: text for id, text in usual.items() if only is None or id in called}
    return "".join((needed | {id: text for texts in themed for id, text in texts.items()}).values()) + cards


@cache
def _library(language: Language, part: str) -> Library:
    home, theme = content.read("home"), known(part)
    only = tuple(home[FIRST]) if part == FIRST else None
    facts = (_facts(card, library()) for card in library().values())
    return Library(
        tuple(card if only is None or card.id in only else replace(card, written=None) for card in facts),
        _house(library().values()),
        _words(language, theme, only),
        TEAMS,
        {name: preset.optional for name, preset in PRESETS.items()},
        convert(home, Home),
        get_args(Group),
        theme,
        {id: content.read_all("themes")[id][language]["name"] for id in CHOSEN_THEMES},
        {name: preset.theme for name, preset in PRESETS.items() if preset.theme},
    )


def parts() -> tuple[str, ...]:
    """What there is besides the whole library: its start, and the whole of it in each theme."""
    return FIRST, *content.read_all("themes")


@cache
def library_json(language: Language, part: str = "") -> bytes:
    return json.encode(_library(language, part))


def own_library(language: Language, asked: OwnCards) -> Cards | Refusal:
    """What a table's own cards add to the whole library in its theme."""
    own = own_cards(asked.own)
    if isinstance(own, Refusal):
        return own
    among = library() | {card.id: card for card in own}
    words = own_messages(Tongue(language, own, asked.theme))
    return Cards(tuple(_facts(card, among) for card in own), _house(own), words)


def story_library(tongue: Tongue) -> bytes:
    """The library and a game's own cards as one, for a page that can ask for nothing."""
    whole = _library(tongue.language, known(tongue.theme))
    among = library() | {card.id: card for card in tongue.own}
    cards = (*whole.cards, *(_facts(card, among) for card in tongue.own))
    return json.encode(replace(whole, cards=cards, words=whole.words + own_messages(tongue)))
