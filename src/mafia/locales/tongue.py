"""All that a table's words depend on."""

from msgspec import Struct

from mafia.content import Language
from mafia.rules import Card


class Tongue(Struct, frozen=True, cache_hash=True):
    language: Language
    own: tuple[Card, ...] = ()
    """The table's own cards, from `own_cards`."""
    theme: str = ""
    """One of `content/themes`. Any other is no theme, since a stored game may outlive its file."""
