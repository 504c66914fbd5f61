"""The catalogues as text, message by message."""

import re
from functools import cache
from pathlib import Path

from mafia.content import Language

FOLDER = Path(__file__).parent
Texts = dict[str, str]

_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)


def entries(source: str) -> Texts:
    """Each message and term of a Fluent resource, by its id."""
    return {found[1]: f"{found[0]}\n" for found in _ENTRY.finditer(source)}


@cache
def catalogues(language: Language) -> dict[str, Texts]:
    paths = sorted((FOLDER / language).glob("*.ftl"))
    return {path.stem: entries(path.read_text(encoding="utf-8")) for path in paths}


def literal(text: str) -> str:
    """One line of anybody's text as a Fluent string, in which no sign has a meaning."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
