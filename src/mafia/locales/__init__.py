"""The product's words: Fluent catalogues that the server and the page share."""

from functools import cache, lru_cache
from typing import get_args

from mafia.content import Language as Language
from mafia.locales.bundle import Bundle
from mafia.locales.cards import card_messages, own_messages
from mafia.locales.cards import gender_of as gender_of
from mafia.locales.sources import FOLDER as FOLDER
from mafia.locales.sources import Texts, catalogues, entries
from mafia.locales.themes import known, reworded
from mafia.locales.tongue import Tongue as Tongue

LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def _shared(language: Language, theme: str) -> Texts:
    """What all tables with this theme have in common."""
    files = *catalogues(language).values(), *reworded(language, theme).values()
    cards = entries(card_messages(language, theme))
    return {id: text for texts in (*files, cards) for id, text in texts.items()}


@lru_cache(maxsize=32)
def catalogue(tongue: Language | Tongue) -> Bundle:
    if isinstance(tongue, str):
        return catalogue(Tongue(tongue))
    own = entries(own_messages(tongue)) if tongue.own else {}
    return Bundle(tongue.language, _shared(tongue.language, known(tongue.theme)) | own)


def words(language: Language | Tongue, message: str, /, **arguments: str | int | float) -> str:
    """Render `message` or `message.attribute`. A missing message or argument raises LookupError."""
    return catalogue(language).render(message, arguments)
