"""What a line says: first its questions, then, of what is left, its claims, reports and opinions."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mafia.bots.reading.grammar import Line, pattern
from mafia.bots.reading.pronouns import seats_of
from mafia.bots.reading.vocabulary import Word
from mafia.rules import Card, Seat


class Point(NamedTuple):
    """One thing said. A `verdict` is a check or an opinion, by who gives it. Seat 0 is the speaker."""

    at: int
    kind: Literal["claim", "ask", "heal", "opinion", "verdict"]
    seat: Seat = 0
    bad: bool = False
    card: Card | None = None


# Other games, jests, conditions, alternatives and hearsay.
NOT_MEANT = (
    "(?<![^stop query]) SENTENCE*? [other_game jest] SENTENCE*",
    "START WITHIN{0,8} will_not",
    # A condition that comes last governs the clause before it.
    "START SUBJECT WITHIN{1,6} comma? if WITHIN* (?= [stop query] )",
    "START WITHIN{0,3} if SENTENCE* | if SENTENCE*",
    "said [^stop query but]*",
    "START (?: WITHIN{1,6} comma (?= or ) )? WITHIN{0,8} or (?! guilty END ) WITHIN*",
    # What another player did, or does.
    "(?: [name caseless number you they] is? | (?<! me ) (?<! real ) power ) other? [checked healed] into? "
    "(?: OBJECT | myself | to_me ) [^stop query but]*",
    "[name caseless] is checked [^stop query but]*",
    "not [checked healed] WITHIN*",
    "[name caseless they] (?: is not? [accuse trust] | against ) (?= [into as]? OBJECT ) WITHIN*",
)
QUESTIONS = (
    "(?P<who> you ) [too go then here comma]{0,2} who (?! [guilty clean asks] )",
    "who is? (?P<who> you ) (?! [guilty asks think other accuse] )",
    "START (?P<who> CALLED ) (?: comma? but? who | comma not? CARD (?= query ) ) END",
    "(?P<who> you ) LINK{0,2} not? real? as? CARD [or no not guilty clean power other think]{0,3}"
    " (?: comma? CALLED )? (?= query )",
    "is (?P<who> you ) not? real? CARD",
    "(?P<who> you ) asks CARD",
    "START go? (?P<who> SUBJECTS ) comma? but? [go asks is you inverts apart into]{0,4} [role reveal] "
    "[role you go then asks apart is]{0,3} END",
    "(?P<who> you ) comma{0,2} reveal END",
    "START [go asks is inverts apart]{0,3} (?P<who> OBJECT ) asks? [role reveal] (?: comma? CALLED )? END",
    "START [go asks is apart]{0,3} [role reveal] comma? apart? (?P<who> OBJECTS ) END",
    "asks is (?P<who> caseless ) is role",
)
NOT_STATED = (
    "[asks who] (?= WITHIN ) [^stop query]* query?",
    "START [is inverts was] [name caseless number you they me] WITHIN* query?",
    "START WITHIN* query",
    "aside WITHIN{0,12}",
    "START number CARD struck",
)
"""In this order. `struck` is what the patterns before have dropped: the last is for «2 mafia left»."""

_FREE = "(?! LINK{0,2} not? LINK? QUALITY (?! LINK? CALLED ) ) (?! comma? you ) (?! [too no] END )"
"""After a list of players: the last of them does not begin the next clause."""
_DOUBT = "(?: (?: doubt | not [think trust] ) comma? )?"

CLAIMS = (
    "(?: me | mine (?= clean role | role ) ) [is it_is as too here role]{0,2} real? (?P<card> CARD )"
    " (?! into SEAT END | (?<= guilty ) CALLED END )",
    "(?P<card> [clean power] ) it_is me",
    "(?: START | (?<= and ) ) real? (?P<card> CARD ) [here it_is is]{0,2} (?: me | to_me (?<= is . ) ) END",
    "START real? (?P<card> [clean power] ) here END",
    "^ [comma stop]? (?P<card> clean ) END",
    "^ [go comma stop]{0,3} (?P<card> power )"
    " (?= stop $ | [comma stop] me? [checked healed] | [comma stop] CALLED is? [guilty clean] )",
)
HEALS = (
    "healed into? (?P<who> OBJECTS | myself ) (?: and myself )?",
    "(?P<who> [whom number caseless myself] ) me? healed",
    "(?P<who> self_healed )",
)
VERDICTS = (
    "(?: checked [into is]? (?P<who> OBJECTS ) | (?P<whom> [whom number caseless] ) me? checked ) other?"
    " [comma stop and]{0,2} they? [is it_is was as]{0,2} not? (?P<what> CARD ) (?! is? CALLED END )",
    "(?P<what> [guilty clean] ) (?: checked into? | into ) (?P<who> OBJECTS )",
    f"{_DOUBT} (?P<who> SUBJECTS ) they? LINK{{0,2}} other{{0,2}} LINK? [not doubt]? LINK{{0,2}}"
    " [real or]? (?P<what> QUALITY )",
    "(?P<who> SUBJECT ) LINK? not? real (?P<what> power )",
    "not? think (?P<who> OBJECTS ) not? into? (?P<what> QUALITY ) (?! CALLED )",
    "(?P<who> whom (?: and whom )? ) (?P<what> shady ) END",
    "(?P<who> [whom number] ) me? not? think into? (?P<what> QUALITY )",
    f"{_DOUBT} (?<! [number me] ) not? (?P<what> QUALITY ) (?: comma? me? LINK ){{0,3}} not?"
    f" (?P<who> CALLED (?: comma? and? CALLED ){{0,5}} ) {_FREE} (?! other )",
)
DEEDS = (
    "(?: not [me go]? )? (?P<what> [accuse against trust] ) [accuse against is into as me go]{0,3}"
    f" other? [into as against]? (?P<who> OBJECTS ) {_FREE}",
    "(?P<who> [whom number caseless you they] (?: and SEAT ){0,3} ) [me too go]{0,2} other? not?"
    " (?P<what> [accuse trust] ) (?! to_me )",
    "START (?P<who> name ) comma? me? not? (?P<what> trust ) END",
    "START (?: me? go{1,2} into | into ) (?P<who> OBJECTS ) go? END",
    "START (?: go (?P<who> [whom number] ) | (?P<whom> whom ) go ) END",
    "(?: ^ | (?: doubt | not? think ) comma? ) it_is not? (?P<who> CALLED (?: and CALLED )? ) END",
    "^ (?: (?P<who> CALLED ) it_is | as (?P<whom> number ) ) END",
)
ECHO = (
    "(?: START | (?<= and ) ) (?: apart and )? (?P<who> OBJECT ) (?: is? too | (?P<no> no | is? not ) ) END"
)


def _named(line: Line, found: re.Match[str]) -> list[Word]:
    return [
        word
        for group in ("who", "whom")
        if group in found.re.groupindex
        for word in line.within(found, group)
    ]


def _take(line: Line, sources: tuple[str, ...]) -> Iterator[re.Match[str]]:
    """Left to right, and at one place the first pattern that fits. What is taken is struck out."""
    patterns = [pattern(source) for source in sources]
    signs = line.signs
    ahead = [each.search(signs) for each in patterns]
    while found := min(filter(None, ahead), key=re.Match.start, default=None):
        yield found
        line.strike(*found.span())
        ahead = [
            match.re.search(signs, found.end()) if match and match.start() < found.end() else match
            for match in ahead
        ]


def _subjects(line: Line, found: re.Match[str], what: Word) -> list[Seat]:
    """In «Костя, Оля мафия» the first is only spoken to."""
    named = _named(line, found)
    if named[-1].part in ("you", "they"):
        return list(named[-1].seats)
    parts = {word.part for word in named}
    leads = found.start("who") < found.start("what") and not line.count(found, "checked", "into")
    if leads and "and" not in parts and what.case != "many" and parts - {"number", "comma"}:
        return seats_of(named[-1:])
    return seats_of(named)


def _judged(line: Line, found: re.Match[str]) -> Iterator[Point]:
    start, denied = found.start(), line.count(found, "not", "doubt") % 2 == 1
    what = line.within(found, "what")[0] if "what" in found.re.groupindex else Word("accuse")
    bad = (what.part in ("guilty", "shady", "accuse", "against")) != denied
    if what.part in ("accuse", "against", "trust"):
        # Only Russian puts the object first: «Bob, vote» asks him to.
        if what.text.isascii() and what.text and found.start("what") > found.start("who"):
            return
        seats, firm = seats_of(_named(line, found)), False
    else:
        around = line.words[max(0, start - 2) : found.end() + 1]
        hedged = any(word.part in ("think", "doubt", "trust") for word in around)
        loner = what.part == "guilty" and what.card and not what.card.gang
        answer = what.part in ("guilty", "clean") or line.count(found, "checked")
        seats, firm = _subjects(line, found, what), bool(answer and not hedged and not loner)
    yield from (Point(start, "verdict" if firm else "opinion", seat, bad) for seat in seats)


def points(line: Line) -> tuple[list[Point], bool]:
    """In the line's order; and whether the speaker tells of a check."""
    for source in NOT_MEANT:
        line.drop(source)
    asked = _take(line, QUESTIONS)
    said = [Point(found.start(), "ask", seat) for found in asked for seat in seats_of(_named(line, found))]
    for source in NOT_STATED:
        line.drop(source)
    reported = bool(line.find("checked | [guilty clean] into caseless"))
    for found in _take(line, CLAIMS):
        word = line.within(found, "card")[0]
        if word.card and word.case != "many":
            said.append(Point(found.start(), "claim", card=word.card))
    for found in _take(line, HEALS):
        oneself = [0] * bool(line.count(found, "myself", "self_healed"))
        said += [Point(found.start(), "heal", seat) for seat in seats_of(_named(line, found)) + oneself]
    said += [point for found in _take(line, VERDICTS + DEEDS) for point in _judged(line, found)]
    for found in line.find(ECHO):
        earlier = [
            point for point in said if point.at < found.start() and point.kind in ("opinion", "verdict")
        ]
        for last in sorted(earlier, key=lambda point: point.at)[-1:]:
            bad = last.bad != bool(found["no"])
            said += [Point(found.start(), last.kind, seat, bad) for seat in seats_of(_named(line, found))]
    return sorted(said, key=lambda point: point.at), reported
