"""The game's data: cards, teams, endings, rulebooks and themes. docs/extending.md describes the files."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

Language = Literal["ru", "en"]
FOLDER = Path(__file__).parent
NOT_RULES = ("order", "group", "aliases", "slang", "gender", "words")
"""The keys of a card's file that play no part in a game."""
ANSWERS_WAKE = 30
"""On a called night, all that can change an answer wakes before this, and all that asks from it on."""


@cache
def read(name: str) -> dict[str, Any]:
    try:
        return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"{name}.toml: {error}") from None


@cache
def read_all(folder: str) -> dict[str, dict[str, Any]]:
    """A folder's files by name, sorted by their `order`."""
    files = {path.stem: read(f"{folder}/{path.stem}") for path in (FOLDER / folder).glob("[!.]*.toml")}
    return dict(sorted(files.items(), key=lambda file: (file[1].get("order", 100), file[0])))


def wakes(ability: Mapping[str, Any]) -> int:
    """The place in a called night of an ability, as its file has it."""
    early = ability.get("effect", {}).get("type") in ("block", "disguise")
    place: int = ability.get("wakes", ANSWERS_WAKE - 5 if early else 80)
    return place
