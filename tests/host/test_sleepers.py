"""A night without decoys: whoever has no move is asked nothing, and that tells nobody a card."""

import pytest
from msgspec.structs import replace

from mafia.host import commands as cmd
from tests.host.kit import Evening


def night(cards, **options):
    return Evening.at_night(cards, "telegram", **options)


def lasts(evening):
    began = evening.now
    while evening.phase == "night":
        evening.wait(1)
    return (evening.now - began) // 1000


def with_bots(evening, *seats):
    room = evening.room
    bots = {id: replace(room.members[id], kind="bot") for id in map(evening.member, seats)}
    evening.room = replace(room, members=room.members | bots)
    return evening


def test_only_moves_are_asked():
    evening = night("NMKcc")
    asked = [[question.ability for question in evening.me(seat).questions] for seat in range(1, 6)]
    assert asked == [["shot", "seek"], ["shot"], ["check"], [], []]
    assert evening.answer(4, 1) == "no-question"


@pytest.mark.parametrize("picks", [{}, {1: 4}, {1: 4, 2: 1, 3: 4}])
@pytest.mark.parametrize(("timer", "seconds"), [(45, 45), (0, 60)])
def test_it_takes_its_whole_time_whoever_has_answered(picks, timer, seconds):
    assert lasts(night("MKDcc", timers={"night": timer}).pick(picks)) == seconds


def test_a_quiet_night_is_short():
    assert lasts(night("MKDcc", first_night="quiet")) == 30


def test_it_ends_early_for_one_person_among_bots_but_not_for_two():
    alone, two = (
        with_bots(night("MKDcc"), *bots).pick({1: 4, 2: 1, 3: 4}) for bots in ((1, 2, 3, 4), (1, 2, 3))
    )
    assert (lasts(alone), lasts(two)) == (20, 45)


def test_neither_a_move_nor_a_whisper_spares_the_idle():
    evening = night("MMKcccccc", preset="gangster")
    for _ in range(2):
        evening.until("night").pick({1: 0, 3: 4}).do(2, cmd.Say("тсс", "mafia"))
        assert evening.send(2, cmd.Say(None, "mafia"))
        evening.until("discussion")
    assert [evening.me(seat).idle for seat in evening.game.alive] == [True] * len(evening.game.alive)


def test_a_silenced_player_can_show_that_they_are_there_and_say_nothing():
    evening = night("MLccccc", preset="gangster", mistress="silence").until("discussion").until("night")
    evening.pick({2: 3}).until("discussion")
    assert evening.me(3).idle and evening.send(3, cmd.Say("я здесь", "all")) == "chat-closed"
    assert not evening.do(3, cmd.Say(None, "all")).me(3).idle
