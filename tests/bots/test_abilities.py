"""How bots play cards with several abilities, and cards that they have never seen."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from benchmarks.bots.play import styled
from mafia import content, rules
from mafia.bots import Agent
from mafia.bots.match import Match
from mafia.bots.random_play import RandomAgent, play_randomly
from mafia.bots.simple import Simple
from mafia.bots.smart import Smart
from mafia.host.commands import State
from mafia.rules import CLASSIC, GANGSTER, Role, fill_deck
from tests.bots.kit import bot_at, morning_after, night_of, play_out, turn, use

AGENTS = pytest.mark.parametrize("agent", [Smart, Simple])
SEEDS = range(10)
DECK = fill_deck({Role.MAFIA: 1, Role.DON: 1, Role.ARMED_COMMISSAR: 1}, 9)


def actions(game):
    return [action for event in game.history for action in getattr(event, "actions", ())]


@AGENTS
def test_the_don_shoots_and_seeks_but_not_among_his_own_or_where_he_has_looked(agent):
    for seed in SEEDS:
        made = night_of(morning_after("NMKcccc", {1: {"seek": 4}}).until("night"), 1, seed, agent)
        assert made["shot"] > 2 and made["seek"] not in (1, 2, 4)


def test_the_don_tests_a_claim_to_the_detectives_card():
    for seed in SEEDS:
        evening = morning_after("NMKDccccc", {}).do(5, State("claim", role=Role.COMMISSAR)).until("night")
        assert night_of(evening, 1, seed, styled(gambles=False))["seek"] == 5


@AGENTS
@pytest.mark.parametrize("detective", "KA")
def test_the_don_shoots_the_detective_whom_he_has_found(agent, detective):
    for seed in SEEDS:
        evening = morning_after(f"NM{detective}cccccc", {1: {"seek": 3}}).until("night")
        assert night_of(evening, 1, seed, agent)["shot"] == 3


def test_the_don_overrules_the_other_bots_and_they_follow_him():
    evening = morning_after("NMKcccccc", {1: {"seek": 3}}).until("night")
    use(evening, {2: {"shot": 7}})
    for seat in (1, 2):
        bot = bot_at(evening, seat)
        bot.mind.notes.people.clear()
        assert bot.choose(evening.me(seat).questions[0]) == (3,)
        use(evening, {seat: {"shot": 3}})


def test_the_don_reports_nothing_of_what_he_found_and_his_cover_does_not_know_it():
    sought, idle = (morning_after("NMKcccccc", picks) for picks in ({1: {"seek": 3}}, {}))
    assert bot_at(sought, 1).mind.odds() == bot_at(idle, 1).mind.odds()
    assert turn(sought, 1, agent=Simple) == turn(idle, 1, agent=Simple)


@AGENTS
def test_the_armed_commissar_checks_until_he_knows_a_mafioso_and_then_shoots(agent):
    for seed in SEEDS:
        clean, hit = (morning_after("AMMcccccc", {1: seat}).until("night") for seat in (4, 2))
        assert night_of(clean, 1, seed, agent).keys() == {"check"}
        assert night_of(hit, 1, seed, agent) == {"attack": 2}


def test_he_shoots_one_who_has_taken_his_card_and_checks_after_all_if_that_one_leaves():
    evening = morning_after("AMMcccccc", {}).do(2, State("check", 5, mafia=True)).until("night")
    assert night_of(evening, 1) == {"attack": 2}
    assert night_of(evening.remove(2), 1).keys() == {"check"}


def test_a_check_is_a_claim_to_the_detective_that_the_deck_has():
    evening = morning_after("AMMccccccc", {1: 2})
    assert turn(evening, 1)[0].role is Role.ARMED_COMMISSAR
    play_out(evening, 1)
    assert bot_at(evening, 9).mind.odds().gang[2] > 0.8
    lies = [said.role for seed in SEEDS for said in turn(evening, 2, seed)]
    assert lies.count(Role.ARMED_COMMISSAR) > 5 and Role.COMMISSAR not in lies


def test_with_closed_cards_a_second_victim_may_be_the_armed_commissars():
    def guilt(picks):
        evening = morning_after("AMMccccccc", {}, reveal=False).until("night")
        return bot_at(use(evening, picks).until("discussion"), 10).mind.odds().gang[5]

    assert guilt({2: 5}) < 0.1 and guilt({2: 5, 1: {"check": 0, "attack": 3}}) > 0.3


def test_random_play_uses_either_ability_on_the_rules_and_through_the_host():
    chance = Random(0)
    direct = [
        play_randomly(rules.deal(CLASSIC.rules, rules.shuffle(DECK, chance)), chance)[0] for _ in range(60)
    ]
    hosted = [Match(CLASSIC.rules, DECK, lambda *_: RandomAgent, seed).play().room.game for seed in range(60)]
    for games in (direct, hosted):
        used = Counter(ability for game in games for _, _, ability in actions(game))
        assert used["seek"] and 0.6 < used["attack"] / used["check"] < 1.6


def test_an_agent_that_keeps_changing_its_mind_still_gets_to_each_question():
    class Fickle(Agent):
        def choose(self, question):
            return (self.chance.choice(question.options),)

    game = Match(GANGSTER.rules, DECK, lambda *_: Fickle, 0).play().room.game
    assert {ability for _, _, ability in game.history[0].actions} == {"shot", "seek", "check"}


def test_cards_that_are_dropped_in_are_played_by_their_effects(tmp_path):
    """The cards are read once, on import, so these games need a process of their own."""
    folder = shutil.copytree(content.FOLDER, tmp_path / "content")
    run = [sys.executable, "-m", "tests.bots.dropped_in", folder]
    done = subprocess.run(run, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
