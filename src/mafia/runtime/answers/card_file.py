"""Checks a file of a table's own cards, or of a deck. Its pictures stay with the page."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from mafia import content
from mafia.host.settings import Timers
from mafia.rules import PRESETS, Card, HouseRules, PresetName, Refusal, Role, library, own_cards
from mafia.rules.catalogue import as_written
from mafia.rules.deck import MOST_PLAYERS

Count = Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]
Cause = Literal["unknown-key", "missing-key", "bad-value", "missing-card", "rules"]


class SharedDeck(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=40)]
    preset: PresetName
    rules: HouseRules
    timers: Timers = Timers()
    cards: dict[Role, Count] | None = None
    """None follows the preset."""
    optional: bool = False
    """Whether the preset's deck gets its optional card."""
    theme: str = ""
    players: Count = 0
    """How many it was made for."""
    one_device: bool = False


class CardFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["mafia-cards"]
    version: Literal[1]
    cards: tuple[Card, ...] = ()
    deck: SharedDeck | None = None


class FileFlaw(Struct, frozen=True):
    cause: Cause
    key: str = ""
    card: int = 0
    """The faulty card's place, from 1."""
    refusal: Refusal | None = None
    """With the cause `rules`."""


class FileVerdict(Struct, frozen=True):
    file: CardFile | None = None
    """With its cards in the one form in which they are kept and compared."""
    amended: int = 0
    flaw: FileFlaw | None = None


def _shape_flaw(error: str) -> FileFlaw:
    """msgspec tells what and where only in its message."""
    said, _, path = error.rpartition(" - at `") if " - at `" in error else (error, "", "")
    card, path = re.findall(r"^(?:.*?\$\.?)?(?:cards\[(\d+)\]\.?)?(.*?)`?$", path, re.DOTALL)[0]
    cause: Cause = "bad-value"
    if field := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", said, re.DOTALL):
        cause = "unknown-key" if field[1] == "contains unknown" else "missing-key"
        path = f"{path}.{field[2]}".lstrip(".")
    elif value := re.fullmatch(r"Invalid (?:enum )?value (.*)", said, re.DOTALL):
        path = f"{path} = {value[1]}"
    return FileFlaw(cause, path[:80] or "cards", int(card) + 1 if card else 0)


def _deck_flaw(deck: SharedDeck, own: tuple[Card, ...]) -> FileFlaw | None:
    for role in deck.cards or ():
        if role not in library(None, own):
            return FileFlaw("missing-card", role)
    if deck.theme and deck.theme not in content.read_all("themes"):
        return FileFlaw("bad-value", "deck.theme")
    return None


def check_file(body: bytes) -> FileVerdict:
    try:
        file = msgspec.json.decode(body, type=CardFile)
    except (ValueError, RecursionError) as error:
        return FileVerdict(flaw=_shape_flaw(str(error)))
    own = own_cards(file.cards)
    if isinstance(own, Refusal):
        return FileVerdict(flaw=FileFlaw("rules", "", 0 if own.code == "cards-too-many" else own.n, own))
    deck = file.deck
    if deck and (flaw := _deck_flaw(deck, own)):
        return FileVerdict(flaw=flaw)
    amended = len(PRESETS[deck.preset].amendments(deck.rules)) if deck else 0
    return FileVerdict(CardFile(file.format, file.version, tuple(map(as_written, own)), deck), amended)
