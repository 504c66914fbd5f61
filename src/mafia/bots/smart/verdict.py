"""Whom a bot wants jailed, in log-odds: the evidence, and where that runs out, a lot and the table's voices.

Whoever follows the first voice follows the gang whenever it speaks first. So bots lean on a lot that they all
draw alike from the day's talk, and on a day that the town cannot afford to lose they hardly heed each other.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import filterfalse
from math import log

from mafia.bots.abilities import marks
from mafia.bots.smart.mind import NEARLY_SURE, Mind
from mafia.bots.smart.testimony import rival_claims
from mafia.rules import Seat

LOT = 1.6
"""It outweighs what votes can say, which anyone can stage, and not what a believed check can."""
WORD_GIVEN = 0.1
PERSON_VOICE = 0.55
IN_UNISON = 1.5
"""The power to which people's voices grow together: one tips the lot, and three overrule it."""
LOUDEST = 2.0
SPARE_MARGIN = 2.5
"""Up to this lead, one wrong verdict may lose the game."""
ON_EDGE = 0.3
"""What is then left of a hunch, and of another bot's voice."""
COURTESY = 1.6
"""People came to play: on a mere hunch, bots start with one of their own."""
ALIBI = 1.5
OWN_WORD = 4.0
"""What it takes to turn on a player whom it has vouched for."""
SPARES = {"loyal": 2.0, "even": 0.0, "distant": -1.0}
UNSEEN_LOYALTY = 20.0
"""In a secret vote, to give up a teammate earns no trust."""
DUEL = 1.2
"""With one speech a day, it keeps the lot from passing over two claimants of whom one surely lies."""
RIVALRY = 2.5
"""What a gang adds for a player whom it knows to be of the other gang."""
SWING = 30.0
SUREST = 1e-4


def scores(mind: Mind, options: Iterable[Seat]) -> dict[Seat, float]:
    notes, guilt, luck, lot = mind.notes, mind.guilt(), mind.luck(), mind.lot()
    others = [seat for seat in options if seat != mind.seat]
    if mind.courts_jail:
        # Nothing draws suspicion like hounding a player whom the town trusts.
        return {seat: luck[seat] - 10 * guilt[seat] for seat in others}
    ease = _ease(mind)
    voices, hunch = _voices(mind, ease), mind.style.hunch * ease
    scores = {seat: _log_odds(guilt[seat]) + LOT * lot[seat] for seat in others}
    # No whim and no crowd turns it against someone whom it has good cause to trust.
    for seat in filterfalse(mind.trusts, others):
        scores[seat] += hunch * luck[seat] + min(LOUDEST, voices.get(seat, 0.0))
    guests = (
        mind.visited.get((notes.round, one.id), 0) for one in mind.card.abilities if marks(one, "alibi")
    )
    # To leave a rival for one's own invented check is what only a liar has cause to do.
    rivals = notes.claimants(mind.claim) if mind.claim and mind.claim in notes.parts.powers else ()
    for seats, change in (
        (rivals, OWN_WORD),
        (() if ease else _duellists(mind), DUEL),
        ((notes.accusing.get(mind.seat, 0),), WORD_GIVEN),
        (notes.people if notes.round == 1 else (), -COURTESY),
        (notes.vouched_by(mind.seat), -OWN_WORD),
        (guests, -ALIBI),
    ):
        for seat in scores.keys() & seats:
            scores[seat] += change
    if mind.in_gang:
        _serve_the_team(mind, scores)
    return scores


def _duellists(mind: Mind) -> list[Seat]:
    notes = mind.notes
    living = ([seat for seat in seats if seat in notes.alive] for seats in rival_claims(notes))
    return [seat for seats in living if len(seats) > 1 for seat in seats]


def _ease(mind: Mind) -> float:
    """How far hunches and other bots may sway it. With one speech a day, a table has no time to gather."""
    notes = mind.notes
    if notes.rules.in_turn and notes.nights(notes.round):
        return 0.0
    return 1.0 if mind.margin() > SPARE_MARGIN else ON_EDGE


def _log_odds(chance: float) -> float:
    return log((chance + SUREST) / (max(0.0, 1 - chance) + SUREST))


def blind_verdict(mind: Mind) -> Seat:
    """Whom the public record and the lot pick, with no voice heard and no secret known."""
    guilt, lot = mind.public_guilt(), mind.lot()
    return max(mind.notes.alive, key=lambda seat: _log_odds(guilt[seat]) + LOT * lot[seat])


def _voices(mind: Mind, ease: float) -> dict[Seat, float]:
    """A person has heard the talk and seen the faces, so their voice always counts."""
    notes, guilt = mind.notes, mind.guilt()
    people, bots = defaultdict[Seat, float](float), defaultdict[Seat, float](float)
    for seat, target in mind.stances().items():
        (people if seat in notes.people else bots)[target] += max(0.0, 1 - guilt[seat]) * (seat != mind.seat)
    voices = {target: mind.style.follows * ease * weight for target, weight in bots.items()}
    for target, weight in people.items():
        voices[target] = voices.get(target, 0.0) + PERSON_VOICE * weight**IN_UNISON
    for seat, target in notes.backing.items():
        if seat in notes.people and seat != mind.seat:
            voices[target] = voices.get(target, 0.0) - PERSON_VOICE * (1 - guilt[seat])
    return voices


def _serve_the_team(mind: Mind, scores: dict[Seat, float]) -> None:
    """Play the townsman, by its style, unless the team's votes can choose the verdict."""
    notes, team, guilt = mind.notes, mind.team, mind.guilt()
    named = notes.accusing.get(mind.seat)
    # Where the town's bots vote as one, any leaning of its own would stand out.
    loyalty = mind.style.loyalty if _ease(mind) else "even"
    spares = SPARES["loyal" if mind.closes_ranks or mind.last_push() else loyalty]
    against = Counter([target for seat, target in mind.stances().items() if seat not in team])
    for seat in scores:
        if seat not in team:
            scores[seat] += RIVALRY * mind.rivalry(seat)
        elif mind.voting and notes.rules.secret_ballot and seat != named:
            scores[seat] -= UNSEEN_LOYALTY
        elif seat == named:
            # To name a teammate and take it back would show them both up.
            scores[seat] += OWN_WORD
        elif guilt[seat] < NEARLY_SURE and 2 * against[seat] < len(notes.alive) - len(team):
            scores[seat] -= spares
    if mind.voting and named not in team and (victim := mind.scapegoat(scores, not mind.closes_ranks)):
        scores[victim] += SWING


def viable(mind: Mind, options: Iterable[Seat]) -> list[Seat]:
    """Once most have voted and the count is close, those whom this vote can still jail; until then, all."""
    picks, options = mind.table.picks, [seat for seat in options if seat != mind.seat]
    if 4 * len(picks) < 3 * len(mind.notes.alive):
        return options
    votes = Counter([target for voter, target in picks if voter != mind.seat])
    most = max(votes.values(), default=0)
    close = [seat for seat, count in votes.items() if count + 1 >= most]
    choice = [seat for seat in close if seat in options and not mind.trusts(seat)]
    return choice if len(close) > 1 and choice else options
