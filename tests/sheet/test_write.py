"""Every game can be written down, read back and told."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mafia.locales import LANGUAGES
from mafia.rules import GANGSTER, Poll, Removal, deal
from mafia.sheet import Sheet, read_sheet, read_sheet_file, tell, write_sheet
from mafia.story.beats import beats_of
from tests.rules.kit import after, cards, night, nominate, start, votes
from tests.rules.random_games import chances, house_rules, positions, seeded
from tests.story.crowded import crowded_game

GAMES = Path(__file__).parents[1] / "games"


@seeded(50)
@given(house_rules, chances)
def test_9_a_game_stopped_anywhere_round_trips(rules, chance):
    for game in positions(rules, chance):
        text = write_sheet(game)
        sheet = read_sheet(text.encode())
        assert isinstance(sheet, Sheet), (sheet, text)
        assert sheet.game == game, text


@seeded(100)
@given(house_rules, chances)
def test_a_game_crowded_with_powers_round_trips(rules, chance):
    game = crowded_game(rules, chance)
    assert read_sheet(write_sheet(game).encode()).game == game


@seeded(60)
@given(house_rules, chances)
def test_9_every_game_is_told_in_both_languages(rules, chance):
    *_, game = positions(rules, chance)
    last = max(beat.before.round for beat in beats_of(game) if beat.kind == "night")
    for language, heading in [("ru", "Ночь"), ("en", "Night")]:
        assert f"\n{heading} {last}\n" in tell(Sheet("classic", None, game), language)


@seeded(150)
@given(st.lists(st.text() | st.text("\"'\\\n\r#.Aa\x7f\x1b\ufeff\xa0"), min_size=3, max_size=3))
def test_9_names_stay_text(names):
    game = start("mafia citizen*2")
    assert read_sheet(write_sheet(game, names).encode()) == Sheet("classic", tuple(names), game)


def test_9_a_written_sheet_looks_typed():
    typed = (GAMES / "rulings.toml").read_text(encoding="utf-8").split("\n", 1)[1]
    assert write_sheet(read_sheet_file(GAMES / "rulings.toml").game) == 'preset = "classic"\n' + typed


def test_9_the_preset_is_the_nearest_unless_given():
    game = deal(GANGSTER.rules, cards("mafia citizen*2"))
    assert write_sheet(game) == 'preset = "gangster"\nroles = ["mafia", "citizen", "citizen"]\n'
    assert read_sheet(write_sheet(game, preset="classic").encode()) == Sheet("classic", None, game)


def test_9_a_sheet_is_never_written_with_the_wrong_number_of_names():
    with pytest.raises(ValueError, match="2 names for 3 seats"):
        write_sheet(start("mafia citizen*2"), ["Зоя", "Лев"])


def test_9_a_day_restarted_as_often_as_can_be_round_trips():
    game = after(start("mafia citizen*29"), night())
    for seat in range(30, 2, -1):
        game = after(game, nominate({1: seat, 2: 1}), Removal(seat))
    assert read_sheet(write_sheet(game).encode()).game == game


@pytest.mark.parametrize("language", LANGUAGES)
def test_9_a_full_table_with_endless_names_is_told(language):
    names = tuple(f"{seat}" + "\x1bя" * 2000 for seat in range(1, 31))
    named = Poll(tuple((seat, (seat + step) % 30 + 1) for seat in range(1, 31) for step in (0, 1)))
    game = after(start("mafia citizen*29"), night(), nominate(), named, votes())
    told = tell(Sheet("classic", names, game), language)
    assert told.count("→") == 60
    assert "\x1b" not in told
