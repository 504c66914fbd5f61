"""What holds for every game."""

from functools import reduce
from random import Random

import msgspec
from hypothesis import given

from mafia.rules import PRESETS, Game, Night, apply, play
from mafia.rules import events as ev
from mafia.rules.knowledge import watchers
from tests.rules.random_games import chances, house_rules, positions, random_move, seeded


@seeded(200)
@given(house_rules, chances)
def test_every_game_ends(rules, chance):
    for game in positions(rules, chance):
        assert game.round <= 3 * len(game.roles)
        assert sorted([*game.alive, *(out.seat for out in game.outs)]) == [*range(1, len(game.roles) + 1)]
        assert set(game.candidates) <= set(game.alive)
    assert [event for event in game.history if isinstance(event, ev.Ended)] == [game.history[-1]]


@seeded(100)
@given(house_rules, chances)
def test_4_the_order_of_night_input_never_matters(rules, chance):
    for game in positions(rules, chance):
        if game.phase == "night" and isinstance(move := random_move(game, chance), Night):
            shuffled = chance.sample(move.choices, len(move.choices))
            # Two who are compared are kept in the order in which they were named.
            compared = [
                one for one in move.choices if game.card(one.actor).ability(one.ability).asks == "same_side"
            ]
            shuffled = (*(one for one in shuffled if one not in compared), *compared)
            assert play(game, Night(shuffled, move.answered)) == play(game, move)


@seeded(100)
@given(house_rules, chances)
def test_a_stored_history_rebuilds_the_same_game(rules, chance):
    for game in positions(rules, chance):
        stored = msgspec.json.encode((game.deal, game.history))
        dealt, history = msgspec.json.decode(stored, type=tuple[ev.Dealt, list[ev.Event]])
        assert reduce(apply, history, Game.dealt(dealt)) == game


@seeded(200)
@given(house_rules, chances)
def test_7_no_arbiter_has_ever_watched(rules, chance):
    watched = set()
    for game in positions(rules, chance):
        watched.update(watchers(game))
        assert game.arbiter not in watched


def test_random_games_reach_every_event_and_ending():
    chance = Random(1)
    games = [[*positions(preset.rules, chance)][-1] for preset in [*PRESETS.values()] * 100]
    events = [event for game in games for event in game.history]
    assert {type(event) for event in events} == set(ev.Event.__args__) - {ev.OldDawn}
    assert len({event.winner for event in events if isinstance(event, ev.Ended)}) == 5
    assert any(isinstance(event, ev.Dawned) and event.answered for event in events)
