"""The product and the naive sport judge agree. For more games: `python -m tests.referee 0 20000 --sport`."""

from tests.referee.comparison import disagreements
from tests.referee.sport import play
from tests.referee.writing import to_toml


def test_sport_games_are_told_alike():
    winners = set()
    for seed in range(300):
        sheet, expected = play(seed)
        assert disagreements(sheet, expected) == [], f"seed {seed}\n{to_toml(sheet)}"
        winners.add(expected["winner"])
    assert winners == {"town", "mafia", "draw"}
