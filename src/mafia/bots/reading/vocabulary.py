"""What a word or a phrase means, whoever sits at the table."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from msgspec import Struct

from mafia import content
from mafia.bots.reading.spelling import Slips, forms, is_russian, split
from mafia.locales import LANGUAGES
from mafia.locales.themes import themed_cards
from mafia.rules import FILLER, TOWN, Card, Seat

Phrase = tuple[str, ...]
MISSPELT = frozenset({"guilty", "clean", "power", "accuse", "checked", "trust", "reveal", "shady"})
"""The parts that are looked for behind a slip."""
SIGNS = {"?": "query", ",": "comma", "(": "comma", **dict.fromkeys(".!;)\n", "stop")}


class Word(Struct, frozen=True):
    part: str
    """A key of `content/chat/words.toml`, or one of `grammar.OTHER_PARTS`."""
    seats: tuple[Seat, ...] = ()
    card: Card | None = None
    case: str = ""
    """Of a card's name: a field of `Forms`, or empty for the plain form."""
    text: str = ""


def listed(entries: str) -> list[str]:
    return [entry.strip() for entry in entries.split(",")]


def _spelt_out(entry: str) -> Iterator[Phrase]:
    choices = (piece.split("|") for piece in re.split(r"[()]", entry))
    return (tuple(split("".join(pieces))) for pieces in product(*choices))


@cache
def _common() -> tuple[dict[Phrase, Word], dict[str, Word]]:
    """Whole phrases, and the beginnings of words. Of two parts, the earlier in the file has a phrase."""
    phrases: dict[Phrase, Word] = {(sign,): Word(part) for sign, part in SIGNS.items()}
    beginnings: dict[str, Word] = {}
    for part, entries in content.read("chat/words").items():
        for entry in listed(entries) if isinstance(entries, str) else ():
            for phrase in _spelt_out(entry):
                if entry.endswith("*"):
                    beginnings.setdefault(phrase[0], Word(part))
                else:
                    phrases.setdefault(phrase, Word(part))
    return phrases, beginnings


@cache
def beside_numbers(part: str) -> re.Pattern[str]:
    """The words of a part that shows a number to be a count. Elsewhere they may play another."""
    entries = listed(content.read("chat/words")[part])
    return re.compile("|".join(entry.replace("*", ".*") for entry in entries))


@cache
def numbers() -> dict[str, Word]:
    table = content.read("chat/words")["numbers"]
    found: dict[str, Word] = {}
    for seat, stem in enumerate(listed(table["ordinals"]), 1):
        for part, endings in (("whom", "other_endings"), ("name", "plain_endings")):
            found |= {split(stem + ending)[0]: Word(part, (seat,)) for ending in listed(table[endings])}
    for seat, nouns in enumerate(listed(table["nouns"]), 1):
        for noun in nouns.split():
            found |= dict.fromkeys(forms(noun).cases + forms(noun).by, Word("whom", (seat,)))
            found[noun] = Word("name", (seat,))
    for seat, words in enumerate(listed(table["words"]), 1):
        found |= dict.fromkeys(split(words), Word("number", (seat,)))
    return found


def _names(card: Card, theme: str) -> list[str]:
    if card.face:
        return [card.face.name]
    file = content.read_all("cards")[card.id]
    words = [file["words"][language] for language in LANGUAGES]
    words += [themed_cards(language, theme).get(card.id, {}) for language in LANGUAGES]
    return [each[key] for each in words for key in ("name", "short") if key in each]


def _nicknames(role: str) -> list[str]:
    file = content.read_all("cards").get(role, {})
    return [*file.get("aliases", ()), *file.get("slang", ())]


def _callings(cards: tuple[Card, ...], theme: str) -> Iterator[tuple[str, Card]]:
    """The surest first. A card also answers for one that it keeps out of the deck."""
    yield from ((name, card) for card in cards for name in _names(card, theme))
    yield from ((name, card) for card in cards for name in _nicknames(card.id))
    for role, file in content.read_all("cards").items():
        for card in cards:
            if card.only_one and card.only_one == file.get("only_one"):
                names = [file["words"][language]["name"] for language in LANGUAGES]
                yield from ((name, card) for name in (*names, *_nicknames(role)))


def _card_words(cards: tuple[Card, ...], theme: str) -> dict[Phrase, Word]:
    plain: dict[Phrase, Word] = {}
    declined: dict[Phrase, Word] = {}
    for name, card in _callings(cards, theme):
        part = "guilty" if card.team != TOWN else "clean" if card.id == FILLER else "power"
        if phrase := tuple(split(name)):
            plain.setdefault(phrase, Word(part, card=card))
            for case, spellings in forms(phrase[-1])._asdict().items():
                for form in spellings:
                    declined.setdefault((*phrase[:-1], form), Word(part, card=card, case=case))
    # A theme may have its own words for a check's answers.
    for language, card in product(LANGUAGES, cards):
        themed = themed_cards(language, theme).get(card.id, {})
        for key, part in (("yes", "guilty"), ("no", "clean")):
            if key in themed and any(ability.checks for ability in card.abilities):
                plain.setdefault(tuple(split(themed[key])), Word(part))
    return declined | plain


class Vocabulary:
    def __init__(self, cards: tuple[Card, ...], theme: str) -> None:
        common, self._beginnings = _common()
        named = _card_words(cards, theme)
        self._phrases = named | common | {key: word for key, word in named.items() if not word.case}
        self._longest: dict[str, int] = {}
        for first, *rest in filter(None, self._phrases):
            self._longest[first] = max(self._longest.get(first, 0), 1 + len(rest))
        single = ((key[0], word) for key, word in self._phrases.items() if len(key) == 1)
        self._slips = Slips((text, word) for text, word in single if len(text) > 4 and word.part in MISSPELT)

    def phrase_at(self, words: list[str], at: int) -> tuple[Word | None, int]:
        """The longest known phrase that begins there, and its length."""
        for size in range(min(self._longest.get(words[at], 0), len(words) - at), 0, -1):
            if word := self._phrases.get(tuple(words[at : at + size])):
                return word, size
        return None, 1

    def by_beginning(self, text: str) -> Word | None:
        beginnings = (text[:size] for size in range(min(len(text), 12), 2, -1))
        return next(filter(None, map(self._beginnings.get, beginnings)), None)

    def misspelt(self, text: str) -> Word | None:
        """Another ending is no slip: it makes another person, tense or case."""
        ending = 2 if is_russian(text) else 1
        near = self._slips.find(text)
        fits = (
            word
            for right, word in near
            if right[-ending:] == text[-ending:]
            or sorted(right) == sorted(text)
            or (word.card and not word.case)
        )
        return min(fits, key=lambda word: bool(word.case), default=None)


vocabulary = lru_cache(maxsize=32)(Vocabulary)
