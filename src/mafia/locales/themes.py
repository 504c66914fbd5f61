"""A theme of `content/themes`: the same game in other words.

Its glossary rewords every catalogue, so a message that is added later is themed too, and the choices that a
message makes are written once. Its own Fluent replaces the messages that need more than other words.
"""

import re
from functools import cache
from typing import Any

from mafia import content
from mafia.content import Language
from mafia.locales.sources import Texts, catalogues, entries

# What stands beside a word of Fluent's syntax, or of a command; and the stress mark, which is no boundary.
_WORD = r"(?<![\w\u0301$./\[-])(?:{})(?![\w\u0301\]-]| =)"
_SPACE = "[ \N{NO-BREAK SPACE}]"


def known(theme: str) -> str:
    return theme if theme in content.read_all("themes") else ""


def themed_cards(language: Language, theme: str) -> dict[str, Any]:
    """The words that take the place of each card's own."""
    cards: dict[str, Any] = content.read_all("themes")[theme][language]["cards"] if known(theme) else {}
    return cards


def replacements(language: Language, theme: str) -> Texts:
    return entries((content.FOLDER / "themes" / f"{theme}.{language}.ftl").read_text(encoding="utf-8-sig"))


@cache
def reworded(language: Language, theme: str) -> dict[str, Texts]:
    """The messages of each catalogue that the theme changes."""
    if not theme:
        return {}
    file = content.read_all("themes")[theme]
    glossary: Texts = file[language]["glossary"]
    phrases = "|".join(map(re.escape, sorted(glossary, key=len, reverse=True))).replace("\\ ", _SPACE)
    pattern = re.compile(_WORD.format(phrases), re.IGNORECASE)
    written = replacements(language, theme)

    def swap(found: re.Match[str]) -> str:
        other = glossary[re.sub(_SPACE, " ", found[0].lower())]
        return other[0].upper() + other[1:] if found[0][0].isupper() else other

    def reword(id: str, text: str) -> str:
        return written.get(id) or (text if id.startswith(tuple(file["keeps"])) else pattern.sub(swap, text))

    return {
        name: {id: new for id, text in texts.items() if (new := reword(id, text)) != text}
        for name, texts in catalogues(language).items()
    }
