"""What a table's headings and cells may say: the words of `content/results.toml`, and the cards' own."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any

from mafia import content
from mafia.locales import LANGUAGES, Language
from mafia.rules import DRAW, TEAMS, Role, Winner

_IGNORED = re.compile(r"[\s_.,:?'’\-−–—\u200b\ufeff]+")
_ASIDE = re.compile(r"\([^()]*\)")


def listed(key: str) -> Any:
    return content.read("results")[key]


def fold(text: str) -> str:
    return _IGNORED.sub(
        "", unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").replace("#", "no")
    )


def written(kind: str, key: str, language: Language) -> str:
    """The word that the product itself writes for a column, a card or a winner."""
    if language == "en":
        return key
    card = content.read_all("cards").get(key) if kind == "cards" else None
    return str(listed(kind).get(key, [card["words"][language]["name"] if card else key])[0])


@cache
def _headings() -> dict[str, tuple[int, str]]:
    loose = listed("loose_columns").items()
    return {fold(word): (rank, key) for key, words in loose for rank, word in enumerate(words, 1)} | {
        fold(word): (0, key) for key, words in listed("columns").items() for word in (key, *words)
    }


def column_of(heading: str) -> tuple[int, str] | None:
    """How loosely the heading names a column, and which. A note in brackets is no part of it."""
    return _headings().get(fold(_ASIDE.sub("", heading[:200])))


def columns_in(row: Iterable[str]) -> set[str]:
    return {found[1] for cell in row if cell and (found := column_of(cell))}


@cache
def cards() -> dict[str, Role]:
    files = content.read_all("cards")
    aliases = [(word, id) for id, file in files.items() for word in file.get("aliases", ())]
    names = [(file["words"][language]["name"], id) for id, file in files.items() for language in LANGUAGES]
    usual = [(word, id) for id, words in listed("cards").items() for word in words]
    return {fold(word): Role(id) for word, id in (*aliases, *names, *usual, *zip(files, files, strict=True))}


@cache
def winners() -> dict[str, Winner]:
    return {
        fold(phrase): winner
        for winner in (*TEAMS, DRAW)
        for word in (winner, *listed("winners").get(winner, ()))
        for verb in ("", *listed("victory"))
        for phrase in (verb + word, word + verb)
    }


@cache
def answers() -> dict[str, bool]:
    return {fold(word): key == "yes" for key in ("yes", "no") for word in listed(key)}
