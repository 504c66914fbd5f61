"""Which player a word names."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from mafia import content
from mafia.bots.reading.spelling import Slips, forms, is_russian, split
from mafia.bots.reading.vocabulary import Phrase, Word, listed
from mafia.rules import Seat

Called = tuple[Seat, str]
"""A seat, and the part that this form of its name plays."""
UNCLEAR = Word("apart")
SHORTEST = 3


@cache
def _same() -> dict[str, set[str]]:
    same: dict[str, set[str]] = {}
    for group in map(split, listed(content.read("chat/names")["same"])):
        for name in group:
            same.setdefault(name, set()).update(group)
    return same


def _in_russian(name: str) -> str:
    letters = content.read("chat/names")["latin"]
    return split(re.sub("|".join(letters), lambda found: letters[found[0]], name))[0]


def _declined(name: str) -> Iterator[tuple[str, str]]:
    others = forms(name).cases + forms(name).by
    yield name, "name" if others else "caseless"
    yield from ((form, "whom") for form in others)
    if name[-1] in "ая" and len(name) >= SHORTEST:
        # «Маш», «Сонь»
        yield from ((name[:-1] + sign, "name") for sign in ("", "ь"))


def _pet_names(name: str) -> list[str]:
    endings = content.read("chat/names")["pet_endings"].split() if is_russian(name) else ()
    return [name.rstrip("аяйьо") + ending for ending in endings]


@lru_cache(maxsize=1024)
def _spellings(word: str) -> tuple[dict[str, str], dict[str, str], dict[str, str]]:
    """The forms of a name itself, of its other names, and of their pet names."""
    own = {word, _in_russian(word)}
    kin = {other for name in own for other in _same().get(name, ())} - own
    pets = {pet for name in own | kin for pet in _pet_names(name)}

    def of(names: set[str]) -> dict[str, str]:
        pairs = (pair for name in sorted(names) for pair in _declined(name))
        return dict(sorted(pairs, key=lambda pair: pair[1] != "whom"))

    return of(own), of(kin), of(pets)


def _one(called: Iterable[Called]) -> Word | None:
    """A word that fits two players names nobody."""
    parts = dict(sorted(called, key=lambda one: one[1] != "whom"))
    if len(parts) != 1:
        return UNCLEAR if parts else None
    [(seat, part)] = parts.items()
    return Word(part, (seat,))


class Roster:
    def __init__(self, names: tuple[str, ...]) -> None:
        self.size = len(names)
        self._whole: dict[Phrase, list[Called]] = {}
        self._words: list[tuple[Seat, str]] = []
        for seat, name in enumerate(names, 1):
            words = tuple(word.lstrip("@") for word in split(name) if word[-1].isalnum())
            # A name that is a number would be taken for another seat's.
            if words and not "".join(words).isdecimal():
                self._whole.setdefault(words, []).append((seat, next(_declined(words[0]))[1]))
            self._words += [(seat, word) for word in words if len(word) > 1 and word[0].isalpha()]
        self._firsts = {phrase[0] for phrase in self._whole}
        self._lengths = sorted({len(phrase) for phrase in self._whole}, reverse=True)
        self._spellings = [(seat, _spellings(word)) for seat, word in self._words]
        own = ((text, (seat, part)) for seat, (it, *_) in self._spellings for text, part in it.items())
        self._slips = Slips(pair for pair in own if len(pair[0]) > SHORTEST)

    def name_at(self, words: list[str], at: int) -> tuple[Word | None, int]:
        """A player's whole name that begins there, and its length."""
        for size in self._lengths if words[at] in self._firsts else ():
            if at + size <= len(words) and (called := self._whole.get(tuple(words[at : at + size]))):
                return _one(called), size
        return None, 1

    def by_form(self, text: str) -> Word | None:
        for level in range(3):
            if word := _one((seat, of[level][text]) for seat, of in self._spellings if text in of[level]):
                return word
        return None

    def by_guess(self, text: str) -> Word | None:
        """Cut short, misspelt or in the other alphabet. Somebody else's name is none of those."""
        if len(text) < SHORTEST:
            return None
        if word := _one((seat, "caseless") for seat, name in self._words if name.startswith(text)):
            return word
        if not is_russian(text) and (word := self.by_form(_in_russian(text))):
            return word
        return None if text in _same() else _one(called for _, called in self._slips.find(text))


roster = lru_cache(maxsize=64)(Roster)
