"""What follows from a room's settings and deck: the rules to tell, the timers to set, the things to say."""

from msgspec import Struct
from msgspec.structs import asdict

from mafia.host.people.talk import Remark, remarks
from mafia.host.settings import Settings
from mafia.host.staging import Staging
from mafia.host.views.view import Table
from mafia.rules import PRESETS, TEAMS, Card, Role, cards_in
from mafia.rules.deck import FEWEST_PLAYERS, MOST_PLAYERS
from mafia.rules.effects import Attack, Block, Disguise, Guard
from mafia.rules.house import Choices

SECTIONS = ("night", "order", "day", "end", "secrets", "host")
IN_ORDER = ("blocks", "disguises", "shields", "survives", "changes", "watches")
"""With one of these in the deck, the order in which a night's moves take effect matters."""
TIMERS = (
    "registration", "deal", "meet", "signal", "free_sitting", "night", "call", "best_move", "speech",
    "discussion", "poll", "vote", "defence", "arbiter", "last_word",
)  # fmt: skip


class Guide(Struct, frozen=True):
    facts: dict[str, str | int]
    """The arguments of every `rules-` message, from which the catalogue chooses its sentences."""
    cards: dict[Role, int]
    """The cards to explain, each with its number in the deck: 0 for one that a player can only become."""
    sections: tuple[str, ...]
    timers: tuple[str, ...]
    """Those of the steps that this room can reach, in their order."""
    fixed_timers: tuple[str, ...]
    """They cannot be turned off: with closed cards a length would tell who is out, or a rule asks for it."""
    remarks: tuple[Remark, ...]
    tidings: bool = False
    """A night may bring news that its reader did not ask for, so everyone is told to look."""
    showing: tuple[Role, ...] = ()
    """The cards that may be turned face up in a discussion."""
    choices: Choices = {}
    """The house rules to offer with the preset, each with its values."""
    players: int | None = None
    """The only size of table that the preset is for. Its deck and its theme are not offered for change."""


def _traits(card: Card) -> dict[str, object]:
    """What of a card the rules must speak of beyond its own paragraph."""
    effects = [one.effect for one in card.abilities]
    return {
        "blocks": any(type(one) is Block for one in effects),
        "disguises": any(type(one) is Disguise for one in effects),
        "shields": any(type(one) is Guard and one.how == "take" for one in effects),
        "survives": card.survives,
        "saves": card.survives or card.turns or any(type(one) is Guard for one in effects),
        "changes": card.leads_to or card.succeeds,
        "watches": any(one.asks == "visitors" for one in card.abilities),
        "shows": card.shows,
        "blasts": card.shows and type(card.shows.effect) is Attack,
        "apart": card.wins != "team",
        "martyrs": card.wins == "jailed",
    }


def guide_for(settings: Settings, staging: Staging, table: Table | None = None) -> Guide:
    """With no table, or too few players for a deck, it has each card that more players may bring in."""
    rules = settings.rules
    dealt = table is not None and len(table.players) >= FEWEST_PLAYERS
    deck = table.deck if table and dealt else settings.deck(MOST_PLAYERS)
    if not (dealt or PRESETS[settings.preset].players):
        deck = dict.fromkeys(deck, 1)
    in_play = cards_in(rules, (role for role in deck if deck[role]), settings.own)
    cards = {card.id: deck.get(card.id, 0) for card in in_play}
    called = table.night_form != "together" if table else settings.night == "called"
    quiet = table.quiet_start if table else rules.first_night == "quiet"
    traits = [_traits(card) for card in in_play]
    has = {trait: any(one[trait] for one in traits) for trait in traits[0]}
    woken_apart = (card for card in in_play if any(not one.of_gang for one in card.abilities))
    has["copies"] = any(cards[card.id] > 1 for card in woken_apart)
    said = {**asdict(rules), **has, "quiet": quiet, "by_hand": staging.by_hand, "decoys": staging.decoys}
    facts: dict[str, str | int] = {
        **{key: str(value).lower() for key, value in said.items()},
        **{f"n_{role}": max(cards[role], 1) if role in cards else 0 for role in settings.library},
        **{f"team_{team}": sum(card.team == team for card in in_play) for team in TEAMS},
        "gangs": len({card.team for card in in_play if card.gang}),
        "night": "called" if called else "together",
        "idle_rounds": settings.idle_rounds,
    }
    reached = {
        "registration": staging.countdown,
        "night": not called,
        "call": called,
        **{timer: called and timer in PRESETS[settings.preset].timers for timer in ("meet", "free_sitting")},
        "signal": staging.by_hand and "signal" in PRESETS[settings.preset].timers,
        "best_move": rules.best_move,
        "speech": rules.speeches or rules.in_turn,
        "discussion": not rules.in_turn,
        "poll": rules.ballot != "open" and rules.few_nominees == "poll",
        "arbiter": rules.second_tie == "arbiter",
    }
    timers = tuple(timer for timer in TIMERS if reached.get(timer, True))
    kept_on = {
        "night": not staging.decoys,
        "call": not rules.reveal,
        "arbiter": not rules.reveal,
        "last_word": rules.last_words == "all",
    }
    fixed = tuple(filter(kept_on.get, timers))
    sections = tuple(one for one in SECTIONS if one != "order" or any(map(has.get, IN_ORDER)))
    tidings = any(map(_brings_tidings, in_play))
    showing = tuple(card.id for card in in_play if card.shows and card.shows.when == "discussion")
    book = PRESETS[settings.preset]
    return Guide(
        facts, cards, sections, timers, fixed, remarks(in_play), tidings, showing, book.choices, book.players
    )


def _brings_tidings(card: Card) -> bool:
    told = any(ability.tells_gang for ability in card.abilities)
    return told or bool(card.leads_to or card.knows or card.hears or card.succeeds)


def guide_of(table: Table) -> Guide:
    return guide_for(table.settings, table.staging, table)


def guide_key(table: Table) -> object:
    """All of a table that its guide depends on, and much cheaper to compare than a guide is to make."""
    return table.settings, table.deck, len(table.players), table.quiet_start, table.night_form
