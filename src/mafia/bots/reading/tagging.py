"""A line as a row of words, each with the part that it plays."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from mafia.bots.reading.roster import Roster
from mafia.bots.reading.spelling import is_russian, split
from mafia.bots.reading.vocabulary import Vocabulary, Word, beside_numbers, numbers

SEATS = ("name", "whom", "caseless", "number")
"""A player as the subject, in another case, by a name that shows no case, and by a number."""
VERDICTS = ("guilty", "clean", "power")
UNKNOWN, FILLER = Word("other"), Word("filler")
NEAR = 5
_QUOTED = re.compile(r'[«"“][^«»"“”\s]+ [^«»"“”]*[»"”]')
_ADJECTIVE = re.compile(r".{3,}(ый|ий|ая|ой)")


def _number(words: list[str], at: int, size: int) -> Word | None:
    text = words[at]
    digits = re.match(r"\d+", text)
    word = Word("number", (int(digits[0][:4]),)) if digits else numbers().get(text)
    if word is None:
        return None
    before, after = words[at - 1] if at else "", words[at + 1] if words[at + 1 :] else ""
    counted = beside_numbers("unit").fullmatch(after) or (
        digits and beside_numbers("counts").fullmatch(before)
    )
    return word if 1 <= word.seats[0] <= size and not counted else FILLER


def _looked_up(words: list[str], known: Vocabulary, players: Roster) -> Iterator[Word]:
    at, last = 0, UNKNOWN
    while at < len(words):
        text = words[at].lstrip("@")
        (word, size), (name, length) = known.phrase_at(words, at), players.name_at(words, at)
        # A player may be called Will, or by a card's name.
        if name and (not word or length > size or (size == 1 and not word.card and last.part != "me")):
            word, size = name, length
        elif text != words[at]:
            word = players.name_at([text], 0)[0]
        last = (
            word
            or _number(words, at, players.size)
            or players.by_form(text)
            or known.by_beginning(text)
            or players.by_guess(text)
            or known.misspelt(text)
            or UNKNOWN
        )
        yield replace(last, text=text)
        at += size


def _is_object(word: Word, earlier: list[str], after: str) -> bool:
    """Whether a card is only spoken about, as in «ищет мафию», and not said of anybody."""
    before, near = earlier[-1], {*earlier}
    if after == "checked":
        return False
    if word.case == "cases":
        held = before == "role" and earlier[-2] in ("me", "mine")
        return not (before in ("as", "i_am_as") or held or (before == "into" and "think" in near))
    if word.case == "by":
        return before == "apart" or not ({"think", "doubt"} & near or before in ("me", "was", "as"))
    return before == "other" and not is_russian(word.text) and "is" not in earlier[-3:]


def _in_context(words: list[Word]) -> Iterator[Word]:
    """Settle the words whose part depends on their neighbours."""
    parts = [*["stop"] * NEAR, *(word.part for word in words), "stop"]
    for at, word in enumerate(words):
        earlier, after = parts[at : at + NEAR], parts[at + NEAR + 1]
        before = earlier[-1]
        epithet = word.part == "other" and after in VERDICTS and _ADJECTIVE.fullmatch(word.text)
        # «№5 Аня» is one player.
        again = word.part in SEATS and before in SEATS and words[at - 1].seats == word.seats
        if epithet or again or word.part in ("unit", "counts"):
            continue
        if word.part == "i_am_as":
            yield from (Word("me"), Word("as"))
        elif word.part == "will_not" and after not in ("stop", "comma", "but"):
            yield Word("not")
        elif word.part == "neither":
            # Russian says «не» as well, later on.
            yield Word("and" if before in SEATS or is_russian(word.text) else "doubt")
        elif word.part in VERDICTS and _is_object(word, earlier, after):
            yield Word("apart")
        else:
            yield word


def tag(text: str, known: Vocabulary, players: Roster) -> list[Word]:
    words = _looked_up(split(_QUOTED.sub(" , ", text)), known, players)
    return [*_in_context([word for word in words if word.part != "filler"]), Word("stop")]
