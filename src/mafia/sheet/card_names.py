"""What a sheet may call a card: its id, its name in any language, or one of the `aliases` in its file."""

from collections import Counter
from collections.abc import Collection
from functools import cache

from msgspec import Struct, ValidationError, convert

from mafia import content
from mafia.locales import LANGUAGES, words
from mafia.rules import Card, Role
from mafia.sheet import values
from mafia.sheet.error import Place
from mafia.sheet.values import fold

IDS = {role.value: role for role in Role}


class Naming(Struct, frozen=True):
    aliases: tuple[str, ...] = ()


@cache
def naming(role: Role) -> Naming:
    try:
        return convert(content.read_all("cards")[role], Naming)
    except ValidationError as error:
        raise ValueError(f"cards/{role}.toml: {error}") from None


@cache
def _spellings() -> list[tuple[str, Role]]:
    names = [(words(language, "card-name", role=role), role) for role in Role for language in LANGUAGES]
    aliases = [(alias, role) for role in Role for alias in naming(role).aliases]
    return [(fold(word), role) for word, role in names + aliases]


def night_key(word: str, keys: Collection[str]) -> str:
    """The one of a night's keys that a word means, or else the word."""
    if word in keys or word in IDS:
        return word
    return next((role.value for spelling, role in _spellings() if spelling == word and role in keys), word)


class CardNames:
    """A word that two cards answer to means the table's own, else the one that acts, else the alias."""

    def __init__(self, own: tuple[Card, ...], night_keys: Collection[str]) -> None:
        self._ids = IDS | {card.id.value: card.id for card in own}
        self._night_keys = night_keys
        faces = [(fold(card.face.name), card.id) for card in own if card.face]
        bearers = Counter(name for name, _ in faces)
        self._faces = {name: role for name, role in faces if bearers[name] == 1}

    def read(self, value: object, place: Place) -> Role:
        # An id needs no catalogue, and those are slow to load.
        if isinstance(value, str) and (role := self._ids.get(fold(value))):
            return role
        acting = {word: role for word, role in _spellings() if role in self._night_keys}
        return values.word(value, place, self._ids | dict(_spellings()) | acting | self._faces)
