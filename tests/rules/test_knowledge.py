"""Who knows what, as far as the pure rules decide it."""

from mafia.rules import Removal, Role, Verdict
from mafia.rules.knowledge import open_cards, watchers
from mafia.rules.night import calls
from tests.rules.kit import COMMISSAR, MAFIA, MANIAC, A, B, after, next_night, night, start


def test_7_reveal_shows_the_card_of_each_player_who_leaves():
    moves = night({MAFIA: A}), Removal(COMMISSAR), Verdict(MANIAC)
    assert open_cards(after(start(), *moves)) == {A: "citizen", COMMISSAR: "commissar", MANIAC: "maniac"}
    assert open_cards(after(start(reveal=False), *moves)) == {}


def test_7_after_the_end_everything_is_known():
    game = after(start("mafia doctor citizen", reveal=False), Removal(1))
    assert open_cards(game) == {1: "mafia", 2: "doctor", 3: "citizen"}


def test_7_the_dead_watch_only_with_dead_watch():
    assert watchers(after(start(), night({MAFIA: MANIAC}))) == (MANIAC,)
    assert watchers(after(start(dead_watch=False), night({MAFIA: MANIAC}))) == ()


def test_7_the_arbiter_stays_blind_until_a_later_town_player_takes_that_place():
    game = after(start(), night({MAFIA: A}))
    assert watchers(game) == ()
    assert watchers(after(game, Verdict(MANIAC))) == (MANIAC,)
    assert watchers(after(game, Verdict(B))) == (A,)


def test_7_without_an_arbiter_rule_nobody_stays_blind():
    assert watchers(after(start(second_tie="nobody"), night({MAFIA: A}))) == (A,)


def test_7_without_reveal_every_role_in_the_deck_is_called_alive_or_not():
    assert calls(next_night(start(reveal=False), {MAFIA: COMMISSAR})) == calls(start())
    assert Role.COMMISSAR not in calls(next_night(start(), {MAFIA: COMMISSAR}))
    assert calls(start("gangster doctor citizen*3", reveal=False)) == (Role.MAFIA, Role.DOCTOR)
