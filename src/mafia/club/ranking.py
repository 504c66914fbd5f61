"""The standings and the awards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256

from msgspec import Struct
from msgspec.structs import astuple, replace

from mafia.club.amounts import ZERO
from mafia.club.points import DETECTIVES, NOTHING, Points, Teams, compensations, earned
from mafia.club.results import Result
from mafia.club.scoring import STANDARD, Scoring
from mafia.rules import Role, in_order, library

CAPTAINS = DETECTIVES | {role for role, card in library().items() if card.only_one == "leader"}
"""The cards that lead a side."""


class Tally(Points, frozen=True):
    games: int
    wins: int
    first_killed: int
    extras: Fraction
    """The judge's extras, best moves and, with `discipline_in_extras`, penalties."""

    @property
    def average(self) -> Fraction:
        return self.total / self.games


class Standing(Tally, frozen=True):
    player: str
    captain_wins: int
    """Wins with a card that leads a side."""
    by_card: dict[Role, Tally]
    """Each card that the player has held, in the library's order."""
    place: int = 0


class Award(Struct, frozen=True):
    role: Role | None
    """None: the most valuable player."""
    player: str
    points: Fraction
    games: int


# Fractions are slow to make, and a long table has few different sums.
_exact = lru_cache(maxsize=1024)(Fraction)


class _Sum:
    def __init__(self) -> None:
        self.base = self.extra = self.best_move = self.penalty = ZERO
        self.ci = NOTHING
        self.games = self.wins = self.first_killed = 0


def _tally(sums: Iterable[_Sum], scoring: Scoring) -> Tally:
    columns = zip(*(vars(one).values() for one in sums), strict=True)
    base, extra, best, penalty, ci, games, wins, killed = (sum(rest, first) for first, *rest in columns)
    extras = extra + best + (penalty if scoring.discipline_in_extras else 0)
    base, extra, best, penalty, extras = map(_exact, (base, extra, best, penalty, extras))
    return Tally(base, extra, best, penalty, ci, games, wins, killed, extras)


def standings(
    results: Sequence[Result], scoring: Scoring = STANDARD, teams: Teams = (), seed: int | str = 0
) -> list[Standing]:
    """In order of place. The lot depends only on the seed and the player, so no later game redraws it."""
    sums: dict[str, dict[Role, _Sum]] = defaultdict(lambda: defaultdict(_Sum))
    for result in results:
        for line in result.seats:
            base, extra, best, penalty = earned(result, line, scoring)
            held = sums[line.player][line.role]
            held.base += base
            held.extra += extra
            held.best_move += best
            held.penalty += penalty
            held.games += 1
            held.wins += line.won
            held.first_killed += line.first_killed
    for (game, seat), ci in compensations(results, scoring, teams).items():
        line = results[game].seats[seat]
        sums[line.player][line.role].ci += ci

    def standing(player: str, cards: dict[Role, _Sum]) -> Standing:
        return Standing(  # type: ignore[misc]
            *astuple(_tally(cards.values(), scoring)),
            player=player,
            captain_wins=sum(held.wins for role, held in cards.items() if role in CAPTAINS),
            by_card={role: _tally([cards[role]], scoring) for role in in_order(cards)},
        )

    def rank(one: Standing) -> tuple[Fraction, Fraction, int, int, int, bytes]:
        lot = sha256(f"{seed}:{one.player}".encode()).digest()
        return one.total, one.extras, one.wins, one.captain_wins, one.first_killed, lot

    ranked = sorted((standing(*player) for player in sums.items()), key=rank, reverse=True)
    return [replace(one, place=place) for place, one in enumerate(ranked, 1)]


def awards(table: Sequence[Standing], scoring: Scoring = STANDARD) -> list[Award]:
    """From the standings: the most valuable player, then the best with each card that was played."""
    average = scoring.awards_by == "average"
    field = [one for one in table if not average or one.games >= scoring.awards_min_games]

    def claim(role: Role | None, player: str, tally: Tally) -> Award:
        return Award(role, player, tally.average if average else tally.extras, tally.games)

    # Of equals, `max` keeps the first: the higher in the standings.
    won = [max((claim(None, one.player, one) for one in field), key=lambda a: a.points)] if field else []
    for role in in_order({role for one in field for role in one.by_card}):
        claims = (claim(role, one.player, one.by_card[role]) for one in field if role in one.by_card)
        won.append(max(claims, key=lambda a: (a.points, -a.games)))
    return won
