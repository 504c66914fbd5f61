"""The options that describe a table: its rulebook, its deck and its house rules."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec.structs import replace

from mafia.cli._exits import bad_option
from mafia.locales import Language, words
from mafia.rules import (
    CLASSIC,
    HOUSE_RULE_VALUES,
    PRESETS,
    Card,
    Deck,
    HouseRules,
    PresetName,
    Refusal,
    Role,
    fill_deck,
    library,
    own_cards,
    refuse_deck,
)
from mafia.rules.deck import FEWEST_PLAYERS


def deck_option(deck: Deck) -> str:
    """A deck as `--deck` takes it."""
    return ",".join(f"{role}={count}" for role, count in deck.items())


PresetOption = Annotated[PresetName, typer.Option(help="The rulebook.")]
PlayersOption = Annotated[int | None, typer.Option(help="Use the rulebook's deck for this many players.")]
DeckOption = Annotated[
    str | None, typer.Option(metavar="ROLE=N,...", help=f"Your own deck: {deck_option(CLASSIC.deck(5))}.")
]
CardsOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A file of your own cards, for --deck to name by their ids."),
]
RuleOption = Annotated[
    list[str] | None, typer.Option(metavar="KEY=VALUE", help="Change a house rule. May be repeated.")
]
SeedOption = Annotated[int, typer.Option(help="The same seed plays the same games.")]
JobsOption = Annotated[
    int, typer.Option(min=1, help="Processes to play in. The results do not depend on it.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def read_rules(language: Language, preset: PresetName, changes: Sequence[str]) -> HouseRules:
    rules = PRESETS[preset].rules
    for change in changes:
        key, _, given = (part.strip() for part in change.partition("="))
        if key not in HOUSE_RULE_VALUES:
            bad_option(language, "simulate-bad-rule", given=key, known=", ".join(HOUSE_RULE_VALUES))
        values = {str(value).lower(): value for value in HOUSE_RULE_VALUES[key]}
        if given.lower() not in values:
            bad_option(language, "simulate-bad-value", rule=key, given=given, known=", ".join(values))
        rules = replace(rules, **{key: values[given.lower()]})
    return rules


class _CardFile(msgspec.Struct):
    """What the simulator needs of the file that the lobby shares."""

    cards: tuple[Card, ...]


def read_own(language: Language, path: Path | None) -> tuple[Card, ...]:
    if path is None:
        return ()
    try:
        own = own_cards(msgspec.json.decode(path.read_text("utf-8-sig"), type=_CardFile).cards)
    except (OSError, ValueError, RecursionError) as error:
        bad_option(language, "simulate-bad-file", path=str(path), cause=str(error))
    if isinstance(own, Refusal):
        bad_option(language, f"refusal-{own.code}", n=own.n)
    return own


def card_name(language: Language, card: Card) -> str:
    return card.face.name if card.face else words(language, "card-name", role=card.id.value)


def personal_win(language: Language, card: Card) -> str:
    return words(language, "balance-personal", card=card_name(language, card))


def read_deck(
    language: Language, preset: PresetName, players: int | None, cards: str | None, own: tuple[Card, ...]
) -> dict[Role, int]:
    if (size := PRESETS[preset].players) and cards is None:
        if players not in (None, size):
            bad_option(language, "refusal-table-size", n=size)
        players = size
    if (players is None) == (cards is None):
        bad_option(language, "simulate-players-or-deck")
    deck = PRESETS[preset].deck(players or 0) if cards is None else _cards(language, cards, own)
    too_few = players is not None and players < FEWEST_PLAYERS
    if refusal := Refusal("too-few-players", n=FEWEST_PLAYERS) if too_few else refuse_deck(deck, own):
        bad_option(language, f"refusal-{refusal.code}", n=refusal.n)
    return fill_deck(deck, sum(deck.values()))


def _cards(language: Language, text: str, own: tuple[Card, ...]) -> dict[Role, int]:
    known = list(library(None, own))
    deck: dict[Role, int] = {}
    for entry in text.split(","):
        name, _, count = (part.strip() for part in entry.partition("="))
        if name not in known or name in deck or not (count.isdecimal() and len(count) < 10):
            bad_option(language, "simulate-bad-card", given=entry, known=", ".join(known))
        deck[Role(name)] = int(count)
    return deck
