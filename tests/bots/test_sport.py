"""Bots in the sport game. Seats 1 to 3 are black, with the don first, and 4 is the sheriff."""

from random import Random

import pytest
from msgspec.structs import replace

from mafia.bots.agents import AGENTS
from mafia.bots.match import Match
from mafia.bots.random_play import play_randomly
from mafia.bots.simple import Simple
from mafia.bots.smart import Smart
from mafia.host.items import Statement
from mafia.rules import PRESETS, deal, shuffle
from mafia.rules.events import Dawned, Named, Nominated
from tests.bots.kit import night_of, play_out
from tests.host.kit import Evening

SPORT = PRESETS["sport"]
DECK = SPORT.deck(10)


def zero_night():
    return Evening.dealt("NMMKcccccc", "online", "sport").until("night")


def with_candidates(evening, nominations):
    for seat, target in nominations.items():
        while (evening.phase, evening.table.floor) != ("speech", seat):
            evening.next()
        evening.pick({seat: target})
    return evening


@pytest.mark.parametrize("option", SPORT.options)
def test_every_agent_plays_to_the_end_under_every_option(option):
    for value in SPORT.choices[option]:
        rules, chance = replace(SPORT.rules, **{option: value}), Random(f"{option} {value}")
        agents = [chance.choice(list(AGENTS.values())) for _ in range(11)]
        assert (
            Match(rules, DECK, lambda seat, _, cast=agents: cast[seat], chance.random())
            .play()
            .room.game.winner
        )
        assert play_randomly(deal(rules, shuffle(DECK, chance)), chance)[0].winner


@pytest.mark.parametrize("agent", [Smart, Simple])
@pytest.mark.parametrize(("plan", "victim"), [(7, 7), (2, 4), (0, 4), (10, 4)])
def test_the_shot_follows_the_plan_past_the_blacks_and_those_who_are_out(agent, plan, victim):
    evening = zero_night().pick({1: plan}).until("speech").remove(10).until("night")
    assert {night_of(evening, seat, seat, agent)["shot"] for seat in (1, 2, 3)} == {victim}


def test_a_bot_takes_up_a_persons_plan():
    evening = zero_night().pick({3: 8})
    assert play_out(evening, 1)[0].picks == (8,)


def test_smart_bots_never_miss_and_make_their_best_moves_and_last_words():
    for seed in range(4):
        match = Match(SPORT.rules, DECK, lambda *_: Smart, seed).play()
        game, steps = match.room.game, match.room.play.steps
        dawns = [event for event in game.history if isinstance(event, Dawned)][1:]
        assert all(len(dawn.killed) == 1 for dawn in dawns)
        assert [len(event.named) for event in game.history if isinstance(event, Named)] == [3]
        assert all(0 < len(event.pairs) < 6 for event in game.history if isinstance(event, Nominated))
        leaver = next(step for step in steps if step.kind == "last-word")
        said = [
            one
            for one in match.room.play.statements
            if isinstance(one, Statement) and one.round == leaver.round
        ]
        assert said[-1].seat == leaver.floor


def test_a_red_keeps_a_split_and_a_black_lifts_only_the_others():
    evening = with_candidates(zero_night(), {4: 5, 7: 6}).until("vote")
    split = {seat: 5 + seat % 2 for seat in range(1, 11)}
    evening.pick(split).next().until("revote").pick({1: 6, 3: 6, 5: 6})
    assert play_out(evening, 8)[-1].picks == (5,)
    evening.pick({seat: split[seat] for seat in (2, 4, 6, 7, 9, 10)}).next()
    assert play_out(evening, 2)[-1].picks == (5,)

    own = with_candidates(zero_night(), {4: 1, 7: 3}).until("vote").tie(1, 3).until("revote").tie(1, 3)
    assert play_out(own, 2)[-1].picks == ()
