"""How the smart mafia suits its play to the table and to the numbers left."""

import pytest
from msgspec.structs import replace

from mafia.bots.parts import parts_of
from mafia.bots.smart.endgame import Sides, better_to_wait
from mafia.bots.smart.verdict import scores
from mafia.host.commands import State
from mafia.rules import CLASSIC, GANGSTER, Role
from tests.bots.kit import bot_at, morning_after, turn
from tests.host.kit import Evening

SEEDS = range(20)
SCATTERED = {1: 10, 2: 10, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 3}
GATHERED = {**dict.fromkeys(range(1, 10), 10), 10: 3}


def second_day(votes, **rules):
    """Seats 1 and 2 are the mafia; the first day's votes have jailed seat 10."""
    evening = Evening.by_day("MMKccccccc", **rules).until("vote").pick(votes)
    return evening.until("night").until("discussion")


def answers(evening, seat):
    question = evening.me(seat).questions[0]
    return {bot_at(evening, seat, seed).choose(question) for seed in SEEDS}


def claims(evening, seat, seeds=SEEDS):
    said = (command for seed in seeds for command in turn(evening, seat, seed))
    return sum(isinstance(command, State) and command.role is Role.COMMISSAR for command in said)


def last_night(cards="Mccc", before=(), **rules):
    """The night after the last seat was jailed."""
    evening = Evening.by_day(cards, ballot="open", abstain=True, **rules)
    for seat, statement in before:
        evening.do(seat, statement)
    return evening.until("vote").pick({2: len(cards)}).until("night")


def test_the_mafia_closes_ranks_only_once_the_table_has_scattered_its_votes():
    assert not bot_at(Evening.by_day("MMKccccccc"), 1).mind.closes_ranks
    assert not bot_at(second_day(GATHERED), 1).mind.closes_ranks
    assert bot_at(second_day(SCATTERED), 1).mind.closes_ranks
    assert not bot_at(second_day(SCATTERED), 4).mind.closes_ranks


def test_it_stands_by_a_teammate_at_a_scattered_table_and_not_at_one_that_gathers():
    scattered, gathered = (
        second_day(votes, ballot="open").until("vote").pick({4: 2, 5: 2}) for votes in (SCATTERED, GATHERED)
    )
    assert (2,) not in answers(scattered, 1)
    assert (2,) in answers(gathered, 1)


def test_even_at_a_scattered_table_it_gives_up_a_teammate_who_is_lost():
    evening = second_day(SCATTERED, ballot="open").do(3, State("check", 2, mafia=True))
    assert answers(evening.until("vote").pick(dict.fromkeys(range(3, 9), 2)), 1) == {(2,)}


def test_at_a_scattered_table_it_nominates_a_missing_name_and_waits_for_nobody():
    """To hang back would give its card away."""
    evening = second_day(SCATTERED)
    assert all(pick and pick[0] > 2 for pick in answers(evening, 1))
    assert answers(evening.pick({3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 3}), 1) == {(9,)}


def test_it_volunteers_no_false_commissar_at_a_scattered_table():
    assert not claims(second_day(SCATTERED), 1, range(100))
    assert claims(second_day(GATHERED), 1, range(100))


def test_an_unprovoked_commissar_on_the_first_day_is_as_often_real_as_false():
    evening, seeds = Evening.by_day("MMKDccccc"), range(400)
    false, real = 2 * claims(evening, 1, seeds), claims(evening, 3, seeds)
    assert 0.3 < false / (false + real) < 0.7
    unguarded = Evening.by_day("MMKcccccc")
    assert not claims(unguarded, 1) and not claims(unguarded, 3)


def test_one_who_has_called_himself_a_citizen_may_still_bluff():
    evening = morning_after("MMKcccccc", {}).do(1, State("claim", role=Role.CITIZEN))
    assert claims(evening.do(3, State("check", 1, mafia=True)), 1) >= 10


def test_the_mafia_shoots_again_at_a_player_whom_the_doctor_cannot_save_twice():
    evening = morning_after("MDcccccc", {1: 5, 2: 5}).until("night")
    for seed in SEEDS:
        bot = bot_at(evening, 1, seed)
        bot.mind.visited[evening.table.round - 1, "shot"] = 5
        assert bot.choose(evening.me(1).questions[0]) == (5,)


@pytest.mark.parametrize(
    ("rules", "sides", "waits"),
    [
        (CLASSIC.rules, Sides(2, 1, 0), True),
        (replace(CLASSIC.rules, second_tie="nobody"), Sides(2, 1, 0), False),
        (CLASSIC.rules, Sides(3, 1, 0), False),
        (CLASSIC.rules, Sides(2, 1, 1), True),
        (CLASSIC.rules, Sides(1, 1, 1), False),
        (GANGSTER.rules, Sides(2, 1, 0), False),
        (GANGSTER.rules, Sides(3, 1, 0), True),
    ],
)
def test_the_count_says_when_a_shot_would_lower_the_mafias_chance(rules, sides, waits):
    assert better_to_wait(parts_of(rules, CLASSIC.deck(10)), sides) == waits


def test_the_last_mafioso_holds_fire_rather_than_leave_the_game_to_the_arbiter():
    assert answers(last_night(), 1) == {()}


def test_he_shoots_after_all_once_named_or_if_the_table_jails_nobody():
    assert () not in answers(last_night(before=[(2, State("check", 1, mafia=True))]), 1)
    assert () not in answers(last_night().until("vote").until("night"), 1)


def test_he_counts_on_a_maniac_only_while_the_cards_show_that_he_lives():
    assert answers(last_night("MXccc"), 1) == {()}
    assert () not in answers(last_night("MXccc", reveal=False), 1)


def test_a_false_commissar_does_not_leave_his_rival_for_his_own_check():
    evening = morning_after("KMMcccccc", {}).do(1, State("claim", role=Role.COMMISSAR))
    evening.do(1, State("check", 2, mafia=True)).do(2, State("check", 7, mafia=True))
    for seed in SEEDS:
        wanted = scores(bot_at(evening, 2, seed).mind, (1, 7))
        assert wanted[1] > wanted[7]
