"""Words as they are compared: split, folded, declined, and found in spite of a slip."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from mafia import content

T = TypeVar("T")

_WORD = re.compile(
    r"\d+(?:-?(?:[аеоуы]?(?:й|я|ю|м|го|му)|к[аеиу]|st|nd|rd|th)\b)?|@?[^\W\d_][^\W_]*|[?.!;,()\n%&+/]"
)
_HELD = re.compile(r"(?!ее\b)([а-я])\1+|([a-z])\2{2,}")
_INITIAL = re.compile(r"(?<=\w [А-ЮA-HJ-Z])\.")
_FOLDS = str.maketrans({"ё": "е", "'": "", "\u0301": "", "…": "."})


def split(text: str) -> list[str]:
    """Words and signs. A doubled Russian letter counts once, as it is so often misspelt."""
    text = unicodedata.normalize("NFKC", _INITIAL.sub("", text.replace("№", " "))).lower().replace("’", "'")
    text = re.sub(r"(?<=\w)'s\b", " is", text).translate(_FOLDS)
    return _WORD.findall(_HELD.sub(r"\1\2", text))


def is_russian(word: str) -> bool:
    return "а" <= word[-1] <= "я"


class Forms(NamedTuple):
    cases: list[str]
    by: list[str]
    """The instrumental case, in which a card can be said of a player."""
    many: list[str]


def forms(word: str) -> Forms:
    if not is_russian(word):
        return Forms([], [], [f"{word}s"])
    table: dict[str, dict[str, str]] = content.read("chat/words")["endings"]
    ending = next(filter(word.endswith, table))
    stem = word.removesuffix(ending)
    made = ([stem + new for new in table[ending][key].split()] for key in Forms._fields)
    return Forms(*([_HELD.sub(r"\1\2", form) for form in each] for each in made))


def _less_a_letter(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1 :] for at in range(1, len(word)))


def _one_slip(one: str, other: str) -> bool:
    """For words that are alike but for a letter of each: whether it is wrong, or has swapped places."""
    if len(one) != len(other):
        return True
    wrong = [at for at, letter in enumerate(one) if letter != other[at]]
    return len(wrong) < 2 or (wrong[1:] == [wrong[0] + 1] and sorted(one) == sorted(other))


class Slips(Generic[T]):
    """Finds words with one letter lost, added, wrong or swapped. The first letter must be right."""

    LONGEST = 24

    def __init__(self, words: Iterable[tuple[str, T]]) -> None:
        self._near: dict[str, list[tuple[str, T]]] = {}
        for word, meaning in words:
            for key in {word, *_less_a_letter(word)}:
                self._near.setdefault(key, []).append((word, meaning))

    def find(self, typed: str) -> list[tuple[str, T]]:
        keys = (typed, *_less_a_letter(typed)) if 4 <= len(typed) <= self.LONGEST else ()
        return [found for key in keys for found in self._near.get(key, ()) if _one_slip(typed, found[0])]
