"""A lobby that deals by itself."""

import pytest

from mafia import host
from mafia.host import commands as cmd
from tests.host.kit import Evening


def lobby(people=3, way="telegram"):
    evening = Evening(way)
    for seat in range(1, people + 1):
        evening.do(seat, cmd.Join(f"Игрок{seat}"))
    return evening


def counting(people=3):
    return lobby(people).do("owner", cmd.AddTime(0))


def test_it_deals_when_its_time_is_up():
    evening = counting().do("owner", cmd.AddTime(0, 60))
    assert evening.wait(239).room.in_lobby and evening.wait(1).table.phase == "deal"


@pytest.mark.parametrize("way", ["table", "online"])
def test_no_other_lobby_has_one(way):
    evening = lobby(way=way).do("owner", cmd.Configure(timers={"registration": 30}))
    assert evening.send("owner", cmd.AddTime(0)) == "not-allowed" and evening.wait(600).room.in_lobby


@pytest.mark.parametrize(("people", "bots"), [(2, 0), (0, 5)])
def test_a_table_that_cannot_play_waits_and_is_not_dealt_by_surprise(people, bots):
    evening = counting(people)
    if bots:
        evening.do("owner", cmd.AddBots(bots))
    evening.wait(180).do(9, cmd.Join("Поздний"))
    assert evening.wait(3600).room.in_lobby and host.wake_at(evening.room) is None
    assert evening.do("owner", cmd.AddTime(0)).wait(180).room.in_game


@pytest.mark.parametrize("free", [3, 4])
def test_it_brings_in_no_more_bots_than_the_server_has_free(free):
    evening = counting().do("owner", cmd.AddBots(4))
    presence = host.Presence(frozenset({"owner"}))
    room = host.advance(evening.room, host.Context(evening.now + 180_000, presence, free_bots=free)).room
    assert room.in_game == (free == 4)


def test_a_new_length_starts_it_again_and_none_stops_it():
    evening = counting().wait(170).do("owner", cmd.Configure(timers={"registration": 60}))
    assert evening.wait(59).room.in_lobby
    assert evening.do("owner", cmd.Configure(timers={"registration": 0})).wait(3600).room.in_lobby


def test_it_stands_while_the_group_is_away():
    evening = counting().wait(100)
    evening.online.clear()
    evening.notice()
    assert evening.wait(3600).table.timer.left == 80_000


def test_the_next_game_has_only_those_who_asked_for_it_and_the_bots():
    evening = Evening.dealt("Mcccc", "telegram").do(9, cmd.Join("Поздний")).remove(1)
    evening.do("owner", cmd.Reopen(evening.step, (evening.room.player(3).id,)))
    assert [player.name for player in evening.table.players] == ["Игрок3", "Поздний"]
    assert evening.table.timer.total == 180_000 and not evening.me(2).signed_out
    evening.chance.roles.clear()
    evening.do("owner", cmd.AddBots(1)).wait(180).do("owner", cmd.Reopen(evening.step))
    assert [player.kind for player in evening.table.players] == ["bot"] and not evening.table.timer.total


def test_with_no_countdown_the_seats_are_kept():
    evening = Evening.dealt("Mcccc", "telegram", timers={"registration": 0}).remove(1)
    assert len(evening.do("owner", cmd.Reopen(evening.step)).table.players) == 4


def test_an_owner_who_played_gives_up_the_chair_and_keeps_the_room():
    evening = counting().do("owner", cmd.Join("Хозяин")).wait(180)
    assert evening.room.in_game and len(evening.room.seated) > 3
    evening.do("owner", cmd.Reopen(evening.step))
    assert not evening.table.players and evening.me("owner").owner
