"""The product's words: Fluent catalogues that the server and the page share."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, get_args

from mafia.content import Language as Language
from mafia.locales.cards import card_messages, own_messages
from mafia.locales.cards import gender_of as gender_of
from mafia.locales.sources import FOLDER as FOLDER
from mafia.locales.sources import catalogues
from mafia.locales.themes import known, reworded
from mafia.locales.tongue import Tongue as Tongue

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.syntax.ast import Resource

LANGUAGES: tuple[Language, ...] = get_args(Language)
LONG = 500
"""Fluent refuses a long argument, such as a list of thirty players, so it is put in afterwards."""


def _parsed(source: str) -> "Resource":
    # Imported here: it brings Babel, and a live room needs no words.
    from fluent.syntax import FluentParser

    return FluentParser(with_spans=False).parse(source)


@cache
def _shared(language: Language, theme: str) -> tuple["Resource", ...]:
    """What all tables with this theme have in common. A later resource overrides an earlier."""
    files = reworded(language, theme) if theme else catalogues(language)
    source = "".join(text for texts in files.values() for text in texts.values())
    return *(_shared(language, "") if theme else ()), _parsed(source + card_messages(language, theme))


@lru_cache(maxsize=32)
def catalogue(tongue: Language | Tongue) -> "FluentBundle":
    from fluent.runtime import FluentBundle

    if isinstance(tongue, str):
        return catalogue(Tongue(tongue))
    # Isolation would put invisible direction marks round every argument.
    bundle = FluentBundle([tongue.language], use_isolating=False)
    own = [_parsed(own_messages(tongue))] if tongue.own else []
    for resource in (*_shared(tongue.language, known(tongue.theme)), *own):
        bundle.add_resource(resource, allow_overrides=True)
    return bundle


def words(language: Language | Tongue, message: str, /, **arguments: str | int | float) -> str:
    """Render `message` or `message.attribute`. A missing message or argument raises LookupError."""
    bundle = catalogue(language)
    name, _, attribute = message.partition(".")
    entry = bundle.get_message(name)
    pattern = entry.attributes[attribute] if attribute else entry.value
    if pattern is None:
        raise LookupError(f"{message} ({bundle.locales[0]}) has only attributes")
    long = {key: text for key, text in arguments.items() if isinstance(text, str) and len(text) > LONG}
    text, errors = bundle.format_pattern(pattern, arguments | {key: f"\0{key}\0" for key in long})
    if errors:
        raise LookupError(f"{message} ({bundle.locales[0]}): {errors[0]}")
    said = str(text)
    for key, value in long.items():
        said = said.replace(f"\0{key}\0", value)
    return said
