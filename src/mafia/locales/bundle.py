"""Fluent's bundle, filled as its messages are asked for: parsing them all would delay every start."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from mafia.content import Language
from mafia.locales.sources import Texts

if TYPE_CHECKING:
    from fluent.runtime.resolver import Message
    from fluent.syntax.ast import Resource

LONG = 500
"""Fluent refuses a long argument, such as a list of thirty players, so it is put in afterwards."""
# Wherever an expression can begin. A plain word that is taken for a message only costs its parsing.
_REFERENCE = re.compile(r"[{(,]\s*(-?[a-zA-Z][\w-]*)")


@lru_cache(maxsize=4096)
def _parsed(text: str) -> "Resource":
    from fluent.syntax import FluentParser

    return FluentParser(with_spans=False).parse(text)


class Bundle:
    def __init__(self, language: Language, texts: Texts) -> None:
        # Imported here: it brings Babel, and a live room needs no words.
        from fluent.runtime import FluentBundle

        self._language, self._texts = language, texts
        # Isolation would put invisible direction marks round every argument.
        self._fluent = FluentBundle([language], use_isolating=False)
        self._ready: set[str] = set()
        # A game says the same things again and again, and Fluent is slow to say them.
        self._recalled = lru_cache(maxsize=1024, typed=True)(self._format)

    def has_message(self, name: str) -> bool:
        return name in self._texts

    def get_message(self, name: str) -> "Message":
        if name not in self._ready:
            needed = [name]
            for id in needed:
                self._fluent.add_resource(_parsed(text := self._texts[id]))
                needed += (self._texts.keys() & _REFERENCE.findall(text)).difference(needed)
            # Only now, or another thread could render a message without those that it refers to.
            self._ready.update(needed)
        return self._fluent.get_message(name)

    def render(self, message: str, arguments: dict[str, str | int | float]) -> str:
        long = {key: text for key, text in arguments.items() if isinstance(text, str) and len(text) > LONG}
        said = self._recalled(message, **arguments | {key: f"\0{key}\0" for key in long})
        for key, value in long.items():
            said = said.replace(f"\0{key}\0", value)
        return said

    def _format(self, message: str, /, **arguments: str | int | float) -> str:
        name, _, attribute = message.partition(".")
        entry = self.get_message(name)
        pattern = entry.attributes[attribute] if attribute else entry.value
        if pattern is None:
            raise LookupError(f"{message} ({self._language}) has only attributes")
        text, errors = self._fluent.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{message} ({self._language}): {errors[0]}")
        return str(text)
