"""A club's arithmetic, pure: results, points, standings and the rating. docs/club-tables.md describes it.

The results table is in `mafia.club.table`, and the seating in `mafia.club.seating`.
"""

from mafia.club.amounts import read_amount, rounded
from mafia.club.points import Points, all_points, extras_left, game_points, needs_chief, refuse_extras
from mafia.club.ranking import Award, Standing, Tally, awards, standings
from mafia.club.rating import Rated, Ratings, rate
from mafia.club.results import Line, Result, refuse_result, result_of, seated
from mafia.club.scoring import EDITIONS, Scoring

__all__ = [
    "EDITIONS",
    "Award",
    "Line",
    "Points",
    "Rated",
    "Ratings",
    "Result",
    "Scoring",
    "Standing",
    "Tally",
    "all_points",
    "awards",
    "extras_left",
    "game_points",
    "needs_chief",
    "rate",
    "read_amount",
    "refuse_extras",
    "refuse_result",
    "result_of",
    "rounded",
    "seated",
    "standings",
]
