"""Whom «ты» and «он» stand for."""

from msgspec.structs import replace

from mafia.bots.reading.grammar import Line
from mafia.bots.reading.tagging import SEATS
from mafia.bots.reading.vocabulary import Word
from mafia.rules import Seat


def _called(line: Line) -> dict[int, tuple[Seat, ...]]:
    """The names that are called out, by their place."""
    calls = (
        "START (?P<who> CALLED ) (?= [comma stop query asks who] | but? me? not? [accuse trust]? you )",
        "(?P<who> CALLED ) [but is]? you",
        "you WITHIN{0,4} (?P<who> CALLED ) END",
    )
    found = (match.start("who") for source in calls for match in line.find(source))
    return {at: line.words[at].seats for at in found}


def resolve(line: Line) -> None:
    words, called = line.words, _called(line)
    last: tuple[Seat, ...] = ()
    for at, word in enumerate(words):
        if word.part in SEATS:
            listed = at > 1 and words[at - 1].part == "and" and words[at - 2].part in SEATS
            last = (*last[-5:], *word.seats) if listed else word.seats
        elif word.part == "they":
            words[at] = replace(word, seats=last)
        elif word.part == "you" and called:
            before = [place for place in called if place < at]
            words[at] = replace(word, seats=called[max(before) if before else min(called)])


def seats_of(words: list[Word]) -> list[Seat]:
    return list(dict.fromkeys(seat for word in words for seat in word.seats))
