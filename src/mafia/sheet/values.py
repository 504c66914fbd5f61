"""The kinds of value on a sheet. Each reader returns its type, or raises a fault that names the place."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar
from unicodedata import normalize

from mafia.locales import LANGUAGES, words
from mafia.rules import PRESETS, Pair, PresetName, Seat
from mafia.sheet.error import Place, quote, shorten

T = TypeVar("T")


def fold(text: str) -> str:
    return " ".join(normalize("NFKC", text).casefold().replace("ё", "е").split())


def table(
    value: object, place: Place, keys: Collection[str], meaning: Callable[[str], str] = str
) -> dict[str, object]:
    if not isinstance(value, dict):
        raise place.fault("not-a-table", value=quote(value), keys=", ".join(keys))
    folded: dict[str, object] = {}
    for typed, item in value.items():
        key = meaning(fold(typed))
        if key not in keys:
            raise (place / shorten(typed)).fault("unknown-key", keys=", ".join(keys))
        if key in folded:
            raise (place / key).fault("doubled-key")
        folded[key] = item
    return folded


def array(value: object, place: Place) -> list[object]:
    if not isinstance(value, list):
        raise place.fault("not-a-list", value=quote(value))
    return value


def flag(value: object, place: Place) -> bool:
    if not isinstance(value, bool):
        raise place.fault("not-a-flag", value=quote(value))
    return value


def text(value: object, place: Place) -> str:
    if not isinstance(value, str):
        raise place.fault("not-text", value=quote(value))
    return value


def count(value: object, place: Place) -> int:
    if type(value) is not int:
        raise place.fault("not-a-count", value=quote(value))
    return value


def seat(value: object, place: Place, players: int) -> Seat:
    if type(value) is not int or not 0 < value <= players:
        raise place.fault("not-a-seat", value=quote(value), n=players)
    return value


def seats(value: object, place: Place, players: int) -> tuple[Seat, ...]:
    return tuple(seat(item, place, players) for item in array(value, place))


def couples(value: object, place: Place, example: str) -> list[tuple[object, object]]:
    found = []
    for item in value if isinstance(value, list) else [None]:
        if not isinstance(item, list) or len(item) != 2:
            raise place.fault("not-pairs", value=quote(value if item is None else item), example=example)
        found.append((item[0], item[1]))
    return found


def pairs(value: object, place: Place, players: int) -> tuple[Pair, ...]:
    return tuple(
        (seat(who, place, players), seat(whom, place, players))
        for who, whom in couples(value, place, "[[1, 2], [3, 2]]")
    )


def word(value: object, place: Place, meanings: Mapping[str, T]) -> T:
    if isinstance(value, str) and fold(value) in meanings:
        return meanings[fold(value)]
    known = ", ".join(f'"{meaning}"' for meaning in dict.fromkeys(meanings.values()))
    raise place.fault("unknown-value", value=quote(value), values=known)


def preset(value: object, place: Place) -> PresetName:
    # An id needs no catalogue, and those are slow to load.
    if id := next((name for name in PRESETS if name == value), None):
        return id
    names = {
        fold(spelling): name
        for name in PRESETS
        for spelling in (name, *(words(language, f"preset-{name}") for language in LANGUAGES))
    }
    return word(value, place, names)
