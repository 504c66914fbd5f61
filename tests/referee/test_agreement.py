"""The product and the second referee judge alike. For more games: `python -m tests.referee 0 100000`."""

import pytest

from tests.referee.comparison import disagreements, refusal
from tests.referee.games import play
from tests.referee.spoiled import spoil_and_tell
from tests.referee.table import ALL_CARDS, BOOK_CARDS
from tests.referee.writing import to_toml

pytestmark = pytest.mark.parametrize("cards", [BOOK_CARDS, ALL_CARDS], ids=["books", "library"])


def test_legal_games_are_told_alike(cards):
    for seed in range(300):
        sheet, expected = play(seed, cards)
        assert disagreements(sheet, expected) == [], f"seed {seed}\n{to_toml(sheet)}"


def test_a_sheet_with_one_fault_is_refused(cards):
    for seed in range(150):
        kind, sheet = spoil_and_tell(seed, cards)
        assert refusal(sheet), f"seed {seed}, {kind}\n{to_toml(sheet)}"
