"""Patterns over the parts that a line's words play.

A pattern is a regular expression in which a part's name stands for one word. A line is matched as a string
with a sign for each word. Every repeat that could be retried is bounded, so no line is slow.
"""

import re
from functools import cache

from mafia import content
from mafia.bots.reading.tagging import SEATS
from mafia.bots.reading.vocabulary import Word

OTHER_PARTS = (*SEATS, "power", "other", "comma", "stop", "query", "struck")
SHORTHANDS = {
    "SUBJECTS": "(?: SUBJECT (?: comma? and? SUBJECT ){0,5} )",
    "OBJECTS": "(?: OBJECT (?: (?: comma | and )? (?: into | as )? SEAT ){0,5} )",
    "SUBJECT": "[name caseless number you they]",
    "OBJECT": "[name whom caseless number you they]",
    "SEAT": "[name whom caseless number]",
    "CALLED": "[name caseless number]",
    "QUALITY": "[guilty clean shady fine]",
    "CARD": "[guilty clean power]",
    "LINK": "[is it_is as think too here]",
    "START": "(?<![^comma stop query but])",
    "END": "(?=[comma stop query but])",
    "WITHIN": "[^comma stop query but]",
    "SENTENCE": "[^stop query]",
}


@cache
def _signs() -> dict[str, str]:
    parts = (*content.read("chat/words"), *OTHER_PARTS)
    return {part: chr(0x100 + number) for number, part in enumerate(parts)}


@cache
def pattern(source: str) -> re.Pattern[str]:
    for name, meaning in SHORTHANDS.items():
        source = re.sub(rf"\b{name}\b", meaning, source)
    signed = re.sub(r"(?<![<\w])[a-z_]+", lambda part: _signs()[part[0]], source)
    return re.compile("".join(signed.split()))


class Line:
    """Words, of which those that have been used or must not be are struck out."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.signs = "".join(_signs()[word.part] for word in words)

    def find(self, source: str) -> list[re.Match[str]]:
        return list(pattern(source).finditer(self.signs))

    def strike(self, start: int, end: int) -> None:
        self.signs = self.signs[:start] + _signs()["struck"] * (end - start) + self.signs[end:]

    def drop(self, source: str) -> None:
        self.signs = pattern(source).sub(lambda found: _signs()["struck"] * len(found[0]), self.signs)

    def within(self, found: re.Match[str], group: str | int = 0) -> list[Word]:
        return self.words[slice(*found.span(group))]

    def count(self, found: re.Match[str], *parts: str) -> int:
        return sum(found[0].count(_signs()[part]) for part in parts)
