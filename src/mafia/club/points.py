"""The points of a game, and the limits on the judge's extras."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction

from msgspec import Struct

from mafia.club.amounts import ZERO
from mafia.club.results import Line, Result
from mafia.club.scoring import STANDARD, Scoring
from mafia.rules import DRAW, TOWN, Refusal, library

Teams = Iterable[Collection[str]]
"""The players of each team of a league."""
DETECTIVES = frozenset(role for role, card in library().items() if card.only_one == "detective")
NOTHING = Fraction(0)


class Points(Struct, frozen=True):
    base: Fraction
    extra: Fraction
    """Of the judge's extra and the best move, each as far as it is paid."""
    best_move: Fraction
    penalty: Fraction
    ci: Fraction

    @property
    def total(self) -> Fraction:
        return self.base + self.extra + self.best_move + self.penalty + self.ci


def best_move_of(line: Line, scoring: Scoring) -> Decimal:
    if not line.blacks_named or line.team != TOWN:
        return ZERO
    discount = scoring.sheriff_discount if line.role in DETECTIVES else ZERO
    return max(ZERO, scoring.best_move[line.blacks_named - 1] - discount)


def penalty_of(line: Line, scoring: Scoring) -> Decimal:
    penalty = line.penalty
    if line.forfeited:
        penalty += scoring.team_defeat
    elif line.removed:
        decisive = scoring.decisive_removal if line.decisive else None
        penalty += scoring.removal if decisive is None else decisive
    if line.blunders:
        penalty += scoring.blunder * line.blunders
    for foul in line.technical:
        penalty += scoring.tech_fouls[foul == "major"]
    if line.failed_lift and line.team == TOWN:
        penalty += scoring.failed_lift_penalty
    return penalty


def earned(result: Result, line: Line, scoring: Scoring) -> tuple[Decimal, Decimal, Decimal, Decimal]:
    """The first four of `Points`, which no other game can change."""
    base = scoring.win if line.won else scoring.draw if result.winner == DRAW else scoring.loss
    extra, best, penalty = line.extra, best_move_of(line, scoring), penalty_of(line, scoring)
    if best and extra > 0:
        if not scoring.best_move_stacks:
            extra, best = (extra, ZERO) if extra > best else (ZERO, best)
        elif scoring.best_move_cap is not None:
            # The cap never leaves less than either would pay alone.
            best = min(extra + best, max(scoring.best_move_cap, extra, best)) - extra
    if result.final:
        factor = scoring.final_factor
        return base * factor, extra * factor, best * factor, penalty * factor
    return base, extra, best, penalty


def compensations(
    results: Sequence[Result], scoring: Scoring, teams: Teams
) -> dict[tuple[int, int], Fraction]:
    """What is paid, by the place of the game and of the seat, both from 0."""
    captain = {player: min(team) for team in teams for player in team} if scoring.ci_unit == "team" else {}
    games: dict[tuple[str, bool], Counter[str]] = {}
    deaths: dict[tuple[str, bool, str], list[tuple[int, int]]] = {}
    for game, result in enumerate(results):
        units = [captain.get(line.player, line.player) for line in result.seats]
        games.setdefault((result.stage, result.final), Counter()).update(units)
        for seat, line in enumerate(result.seats):
            if line.first_killed and line.team == TOWN:
                deaths.setdefault((result.stage, result.final, units[seat]), []).append((game, seat))
    paid = {}
    for (stage, final, unit), places in deaths.items():
        b = max(int(scoring.ci_share * games[stage, final][unit] + Decimal("0.5")), scoring.ci_min_b or 1)
        lost = Fraction(scoring.ci_cap * (scoring.final_factor if final else 1)) * min(len(places), b) / b
        won = lost * Fraction(scoring.ci_win_share)
        for game, seat in places:
            result = results[game]
            if result.winner != DRAW and (result.seats[seat].blacks_named or not scoring.ci_needs_black):
                paid[game, seat] = won if result.winner == TOWN else lost
    return paid


def _points(result: Result, line: Line, scoring: Scoring, ci: Fraction) -> Points:
    base, extra, best, penalty = map(Fraction, earned(result, line, scoring))
    return Points(base, extra, best, penalty, ci)


def game_points(result: Result, scoring: Scoring = STANDARD) -> tuple[Points, ...]:
    """By seat, for a game on its own: with no compensation, which only a stage can give."""
    return tuple(_points(result, line, scoring, NOTHING) for line in result.seats)


def all_points(
    results: Sequence[Result], scoring: Scoring = STANDARD, teams: Teams = ()
) -> list[tuple[Points, ...]]:
    """By game and seat, with compensation."""
    paid = compensations(results, scoring, teams)
    return [
        tuple(
            _points(result, line, scoring, paid.get((game, seat), NOTHING))
            for seat, line in enumerate(result.seats)
        )
        for game, result in enumerate(results)
    ]


def needs_chief(result: Result, scoring: Scoring = STANDARD) -> bool:
    """Whether these extras need the chief judge's consent."""
    given = [line.extra for line in result.seats if line.extra > 0]
    large = scoring.chief_extra is not None and any(extra >= scoring.chief_extra for extra in given)
    return large or (scoring.chief_recipients is not None and len(given) >= max(scoring.chief_recipients, 1))


def extras_left(result: Result, scoring: Scoring = STANDARD) -> Decimal:
    """Of a game's allowance. An extra that competes with a best move is outside it."""
    inside = (line for line in result.seats if scoring.best_move_stacks or not best_move_of(line, scoring))
    return scoring.extras_max[2] - sum(line.extra for line in inside)


def refuse_extras(result: Result, scoring: Scoring = STANDARD, *, chief: bool = False) -> Refusal | None:
    """`chief`: the chief judge has agreed. That is asked for last, when nothing else is wrong."""
    given = [(seat, line) for seat, line in enumerate(result.seats, 1) if line.extra]
    for seat, line in given:
        if result.winner == DRAW:
            return Refusal("extras-in-draw", seat)
        if line.extra < 0 or (scoring.extras_step and line.extra % scoring.extras_step):
            return Refusal("extras-step", seat)
        if line.extra > scoring.extras_max[not line.won]:
            return Refusal("extras-winner", seat) if line.won else Refusal("extras-loser", seat)
    if len(given) > scoring.extras_recipients:
        return Refusal("extras-recipients", n=scoring.extras_recipients)
    if extras_left(result, scoring) < 0:
        return Refusal("extras-game")
    return Refusal("extras-chief") if not chief and needs_chief(result, scoring) else None
