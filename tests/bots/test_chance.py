"""The exact chance, and self-play."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from mafia import rules
from mafia.bots.chance import chance
from mafia.bots.self_play import self_play
from mafia.bots.simulation import Tally
from mafia.rules import CLASSIC, GANGSTER, Role, fill_deck
from mafia.rules.night import call_of
from tests.bots.kit import random_table

# MafiaScum wiki, "Numbers, Part 1": a night start, no special roles, and the mafia wins at parity.
PUBLISHED = [(4, 1, 33.33), (6, 1, 46.67), (9, 1, 45.31), (12, 1, 63.06)]
PUBLISHED += [(12, 2, 35.21), (15, 2, 30.5), (20, 3, 30.66)]


@pytest.mark.parametrize(("players", "mafia", "town"), PUBLISHED)
def test_it_matches_the_published_table(players, mafia, town):
    assert round(100 * chance(GANGSTER.rules, fill_deck({Role.MAFIA: mafia}, players))["town"], 2) == town


def blind_game(house, deck, dice):
    """A game on the real rules, played as `chance` assumes."""
    game = rules.deal(house, rules.shuffle(deck, dice))
    while not game.winner:
        if game.phase == "night":
            killers = [seat for seat in game.alive if call_of(game, seat) in (Role.MAFIA, Role.MANIAC)]
            teams = sorted(set(map(game.team, killers)))
            victims = {team: dice.choice([s for s in game.alive if game.team(s) != team]) for team in teams}
            game = rules.play(game, rules.Night(tuple((seat, victims[game.team(seat)]) for seat in killers)))
        else:
            game = rules.play(game, rules.Verdict(dice.choice(game.alive)))
    return game.winner


@pytest.mark.parametrize("seed", range(12))
def test_it_matches_games_on_the_real_rules(seed):
    dice, games = Random(seed), 1000
    house, deck = random_table(4 + seed, dice)
    wins, exact = Counter(blind_game(house, deck, dice) for _ in range(games)), chance(house, deck)
    assert sum(exact.values()) == pytest.approx(1)
    for side, share in exact.items():
        assert wins[side] / games == pytest.approx(share, abs=4 * (share * (1 - share) / games) ** 0.5 + 1e-9)


def test_a_power_that_is_no_killers_changes_nothing():
    old, new = (
        fill_deck({Role.MAFIA: 2, Role.MANIAC: 1, leader: 1, detective: 1}, 12)
        for leader, detective in ((Role.GANGSTER, Role.COMMISSAR), (Role.DON, Role.ARMED_COMMISSAR))
    )
    assert chance(GANGSTER.rules, old) == chance(GANGSTER.rules, new)


def test_self_play_follows_the_house_rules():
    deck = fill_deck({Role.MAFIA: 3}, 7)
    at_parity = self_play(replace(CLASSIC.rules, mafia_wins="parity"), deck, 20, 0)
    assert at_parity.wins["mafia"] > 15 and sum(at_parity.wins.values()) == at_parity.games == 20


def test_intervals_are_wilsons():
    tally = Tally(100, 0, {"town": 50, "mafia": 0})
    assert tally.interval("town") == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert tally.interval("mafia") == pytest.approx((0, 0.0370), abs=1e-4)
