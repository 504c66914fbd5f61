"""Bots in the sport game. Seats 1 to 3 are black, with the don first, and 4 is the sheriff."""

from random import Random

import pytest
from msgspec.structs import replace

from mafia.bots.agents import AGENTS
from mafia.bots.match import Match
from mafia.bots.random_play import play_randomly
from mafia.bots.simple import Simple
from mafia.bots.smart import Smart
from mafia.bots.smart.conduct import strays
from mafia.host.commands import State
from mafia.host.items import Check, Statement
from mafia.rules import PRESETS, Role, deal, shuffle
from mafia.rules.events import Dawned, Named, Nominated
from tests.bots.kit import bot_at, night_of, play_out, use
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
        first, *later = (len(event.pairs) for event in game.history if isinstance(event, Nominated))
        assert not first and all(0 < count < 6 for count in later)
        leaver = next(step for step in steps if step.kind == "last-word")
        said = [
            one
            for one in match.room.play.statements
            if isinstance(one, Statement) and one.round == leaver.round
        ]
        assert said[-1].seat == leaver.floor


def forced_vote():
    return with_candidates(zero_night(), {4: 5, 7: 6}).until("vote")


def test_a_forced_first_vote_is_split_twice_and_nobody_is_lifted():
    evening = forced_vote()
    for phase in ("vote", "revote"):
        evening.until(phase)
        picks = [play_out(evening, seat, seat)[-1].picks for seat in range(1, 11)]
        assert picks == [(5,)] * 5 + [(6,)] * 5
    evening.until("lift")
    assert {play_out(evening, seat, seat)[-1].picks for seat in (1, 2, 3, 4, 7)} == {()}


@pytest.mark.parametrize("seed", range(10))
def test_a_forced_first_vote_does_not_bring_the_sheriff_out(seed):
    evening = with_candidates(zero_night(), {1: 4, 2: 6})
    while evening.table.floor != 4:
        evening.next()
    assert not any(isinstance(said, State) and said.kind == "claim" for said in play_out(evening, 4, seed))


def test_whoever_breaks_the_split_is_suspected():
    evening = forced_vote().pick({seat: 5 if seat in (1, 3, 4, 5) else 6 for seat in range(1, 11)})
    gang = bot_at(evening.until("night"), 9).mind.odds().gang
    assert gang[2] > 0.6 and max(gang[seat] for seat in (1, 3, 4, 5, 7, 8, 10)) < 0.35


def test_a_sheriff_who_had_already_spoken_is_not_late_the_next_day():
    evening = zero_night().until("speech")
    for seat in (4, 8):
        while evening.table.floor != seat:
            evening.next()
        evening.do(seat, State("suspect", 1) if seat == 4 else State("claim", role=Role.COMMISSAR))
    evening.until("night").until("speech")
    while evening.table.floor != 4:
        evening.next()
    honest = bot_at(evening.do(4, State("claim", role=Role.COMMISSAR)), 9).mind.odds().honest
    assert honest[4] > honest[8]


def test_blacks_who_are_all_bots_shoot_an_open_sheriff_and_with_a_person_keep_to_the_plan():
    evening = zero_night().pick({1: 7}).until("speech")
    while evening.table.floor != 4:
        evening.next()
    evening.do(4, State("claim", role=Role.COMMISSAR)).until("night")
    for people, victim in (({3}, 7), (set(), 4)):
        for seat in (1, 2):
            bot = bot_at(evening, seat, seat)
            bot.mind.notes.people = people
            shot = next(question for question in evening.me(seat).questions if question.ability == "shot")
            assert bot.choose(shot) == (victim,)


def sheriff_shot():
    night = zero_night().until("speech").until("night")
    shots = {seat: {"shot": 4} for seat in (1, 2, 3)}
    return use(night, {**shots, 4: {"check": 2}}).until("dying-word")


def test_a_sheriff_who_is_shot_has_that_nights_answer_for_his_last_word_and_nobody_else_has():
    evening = sheriff_shot()
    assert State("check", 2, mafia=True) in [replace(said, wording=0) for said in play_out(evening, 4)]
    evening.until("speech")
    told = [seat for seat in range(1, 11) for item in evening.items(seat) if isinstance(item, Check)]
    assert told == [4]


def test_a_vote_for_a_third_name_breaks_the_split_too():
    evening = with_candidates(zero_night(), {4: 5, 7: 6, 8: 9}).until("vote")
    evening.pick({1: 5, 2: 9, 3: 5, 4: 5, 5: 5} | dict.fromkeys(range(6, 11), 6))
    gang = bot_at(evening.until("night"), 9).mind.odds().gang
    assert gang[2] > 0.6 and max(gang[seat] for seat in (1, 3, 4, 5, 7, 8, 10)) < 0.35


def test_a_bot_who_strays_from_a_verdict_is_suspected_and_a_person_is_not():
    evening = use(zero_night().until("speech").until("night"), {seat: {"shot": 10} for seat in (1, 2, 3)})
    with_candidates(evening, {4: 5, 7: 6}).until("vote").pick(dict.fromkeys(range(1, 10), 5) | {2: 6, 5: 6})
    notes = bot_at(evening.until("night"), 9).mind.notes
    assert strays(notes) == []
    notes.people = set()
    assert strays(notes) == [2]


def test_the_days_first_speaker_does_not_take_his_word_back_in_the_same_speech():
    for seed in range(6):
        said = Match(SPORT.rules, DECK, lambda *_: Smart, seed).play().room.play.statements
        assert sum((one.round, one.seat, one.kind) == (1, 1, "suspect") for one in said) == 1


def test_a_split_says_nothing_of_those_who_took_part():
    evening = forced_vote()
    for phase in ("vote", "revote"):
        evening.until(phase).pick({seat: 5 if seat <= 5 else 6 for seat in range(1, 11)})
    use(evening.until("night"), {seat: {"shot": 10} for seat in (1, 2, 3)})
    gang = bot_at(evening.until("speech"), 9).mind.odds().gang
    assert [gang[seat] for seat in range(2, 9)] == pytest.approx([gang[1]] * 7)


@pytest.mark.parametrize("seed", range(12))
def test_of_two_living_sheriffs_one_is_wanted_out_whatever_the_lot(seed):
    evening = use(zero_night().until("speech").until("night"), {seat: {"shot": 10} for seat in (1, 2, 3)})
    evening.until("speech")
    for seat in (2, 4):
        while evening.table.floor != seat:
            evening.next()
        evening.do(seat, State("claim", role=Role.COMMISSAR))
    while evening.table.floor != 9:
        evening.next()
    said = [one for one in play_out(evening, 9, seed) if isinstance(one, State) and one.kind == "suspect"]
    assert said[0].target in (2, 4)


def test_to_spare_the_sheriff_and_contest_him_a_day_late_does_not_work():
    evening = zero_night().until("speech")
    for seat in (4, 8):
        while evening.table.floor != seat:
            evening.next()
        evening.do(seat, State("claim", role=Role.COMMISSAR))
        evening.until("night").until("speech")
    honest = bot_at(evening, 9).mind.odds().honest
    assert honest[4] > 2 * honest[8]
