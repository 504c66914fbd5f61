"""The federation's points, done naively and with nothing of the product's."""

from dataclasses import dataclass, field
from fractions import Fraction


@dataclass
class Game:
    """Seats count from 1."""

    names: list[str]
    don: int
    blacks: tuple[int, int]
    sheriff: int
    red_won: bool
    killed: int = 0
    named: tuple[int, ...] = ()
    extras: dict[int, str] = field(default_factory=dict)
    blunders: dict[int, int] = field(default_factory=dict)
    final: bool = False

    def is_black(self, seat):
        return seat == self.don or seat in self.blacks


def figures(player, games, final_factor):
    row = dict.fromkeys(
        ["total", "extras", "wins", "captain_wins", "first_killed", "games", "ci"], Fraction(0)
    )
    for final, factor in (False, 1), (True, final_factor):
        stage = [
            (one, one.names.index(player) + 1) for one in games if one.final == final and player in one.names
        ]
        i = sum(one.killed == seat and not one.is_black(seat) for one, seat in stage)
        b = max(4, round(len(stage) * 0.4))
        for game, seat in stage:
            won = game.red_won != game.is_black(seat)
            victim = game.killed == seat and not game.is_black(seat)
            hits = sum(map(game.is_black, game.named)) if victim else 0
            best_move = Fraction(["0", "0", "0.25", "0.5"][hits])
            extras = max(best_move, Fraction(game.extras.get(seat, 0)))
            extras -= Fraction("0.4") * game.blunders.get(seat, 0)
            ci = Fraction("0.4") * min(i, b) / b / (2 if game.red_won else 1) if hits else 0
            row["total"] += (won + extras + ci) * factor
            row["extras"] += extras * factor
            row["ci"] += ci * factor
            row["wins"] += won
            row["captain_wins"] += won and seat in (game.don, game.sheriff)
            row["first_killed"] += game.killed == seat
            row["games"] += 1
    return row


def rank(row):
    """More is better. Only the lot is left."""
    return [row[key] for key in ("total", "extras", "wins", "captain_wins", "first_killed")]
