"""Who hears whom in the players' call."""

from random import Random

import pytest

from mafia import host
from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.host.people.call import DAWN_GAP, belongs, earshots
from mafia.rules.knowledge import are_watchers_known, teammates, watchers
from tests.host.kit import Evening
from tests.host.monkey import open_evening, stir
from tests.host.test_properties import with_other_secrets


def callers(room):
    grants = (host.grant_for(room, key) for key in room.keys)
    return [grant for grant in grants if belongs(room, grant)]


def voices(evening):
    """By key: who hears each of those whom anybody hears."""
    room = evening.room
    heard = earshots(room, callers(room))
    keys = {id: room.members[id].key for id in heard}
    return {keys[id]: "".join(map(keys.get, one.heard_by)) for id, one in heard.items() if one.heard_by}


def to_all(speakers, everyone):
    return {speaker: everyone.replace(speaker, "") for speaker in speakers}


def test_each_gang_talks_apart_and_a_loner_to_nobody():
    evening = Evening.at_night("mafia don yakuza yakuza maniac citizen citizen citizen citizen")
    assert voices(evening) == {"1": "2", "2": "1", "3": "4", "4": "3"}
    assert {one.gap for one in earshots(evening.room, callers(evening.room)).values()} == {DAWN_GAP}


def test_a_gang_that_shoots_blind_talks_only_when_it_meets():
    evening = Evening.dealt("MMNKcccccc", preset="sport").until("night")
    assert voices(evening) == to_all("123", "123")
    assert voices(evening.until("speech")).keys() == {str(evening.table.floor)}
    assert voices(evening.until("night")) == {}


@pytest.mark.parametrize(
    ("rules", "night", "dead"),
    [
        ({"second_tie": "nobody", "reveal": False}, {"1": "234", "2": "134"}, {"3": "4", "4": "3"}),
        ({"second_tie": "nobody", "dead_watch": False}, {"1": "2", "2": "1"}, {"3": "4", "4": "3"}),
        ({"second_tie": "arbiter", "reveal": True}, {"1": "23", "2": "13"}, {}),
        # To send to 3 and not to 4 would tell the gang that 4, the arbiter, was no maniac.
        ({"second_tie": "arbiter", "reveal": False}, {"1": "2", "2": "1"}, {}),
    ],
)
def test_the_dead_hear_a_gang_only_if_they_see_the_cards(rules, night, dead):
    evening = Evening.at_night("MMcccccc", **{"dead_watch": True, "abstain": True, **rules})
    evening.pick({1: 3, 2: 3}).until("discussion").until("night").pick({1: 4, 2: 4}).until("discussion")
    assert voices(evening) == to_all("125678", "12345678") | dead
    assert voices(evening.until("night")) == night | dead


def test_a_latecomer_only_listens_and_the_removed_and_strangers_are_out():
    evening = Evening.by_day("Mcccc").do("9", cmd.Join("Поздний")).remove(5)
    assert voices(evening) == to_all("1234", "12349")
    assert not belongs(evening.room, host.grant_for(evening.room, "stranger"))
    evening.do("owner", cmd.Reopen(evening.step))
    assert voices(evening) == to_all("12349", "12349")


def test_a_view_offers_the_call_only_to_those_whom_it_would_admit():
    evening = Evening.by_day("Mcccc").do("9", cmd.Join("Поздний")).remove(5)
    evening.do("owner", cmd.Join("Хозяйка")).do("owner", cmd.Leave())
    assert [key for key in (*"123459", "owner", "stranger") if evening.me(key).may_call] == list("12349")


@pytest.mark.parametrize("way", ["table", "console", "telegram"])
def test_only_an_online_room_has_a_call(way):
    evening = Evening.dealt("Mccc", way)
    assert callers(evening.room) == []
    assert evening.send("owner", cmd.LinkCall("https://example.org")) == "not-allowed"


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        (" meet.example.org/abc-def\n", "https://meet.example.org/abc-def"),
        ("Заходите!\nhttps://телемост.рф/j/1?pwd=a.b\nКод: 5", "https://телемост.рф/j/1?pwd=a.b"),
        ("", ""),
        ("javascript:alert(1)", None),
        ("javascript://example.org/%0aalert(1)", None),
        ("https://example.org@evil.test/", None),
        ("https://example.org/\u202egpj", None),
        ("https://example.org/" + "a" * 500, None),
        ("позвоните мне", None),
    ],
)
def test_a_link_is_http_or_is_refused(typed, link):
    evening = Evening.dealt("Mccc").do("owner", cmd.LinkCall(old := "http://old.example.org"))
    assert evening.send(1, cmd.LinkCall(typed)) == "not-allowed"
    assert evening.send("owner", cmd.LinkCall(typed)) == ("bad-call-link" if link is None else None)
    assert evening.room.call_link == (old if link is None else link)


def online_evening(chance):
    while not (evening := open_evening(chance)).room.staging.call:
        pass
    return evening


@pytest.mark.parametrize("seed", range(40))
def test_a_voice_goes_where_chat_goes_and_the_lists_tell_no_secret(seed):
    chance = Random(f"call{seed}")
    evening = online_evening(chance)
    for _ in range(150):
        stir(evening, chance)
        room = evening.room
        if not room.in_game or not (grants := callers(room)):
            continue
        heard, grant, game = earshots(room, grants), chance.choice(grants), room.game
        member = grant.member.id
        own = heard[member]
        assert set(own.hears) == {id for id, one in heard.items() if member in one.heard_by}
        assert own.channel == evening.me(grant.key).channel
        reached = set()
        if own.channel:
            events = host.decide(room, grant.key, cmd.Say("!", own.channel), evening.context).events
            [said] = [event for event in events if isinstance(getattr(event, "item", None), Chat)]
            reached = set(said.to or heard) & heard.keys() - {member}
        if own.channel == "mafia" and not are_watchers_known(game):
            strangers = set(watchers(game)) - teammates(game, grant.seat).keys()
            reached -= {room.player(seat).id for seat in strangers}
        assert set(own.heard_by) == reached
        if not grant.seat or grant.seat in game.alive or not game.rules.dead_watch:
            assert earshots(with_other_secrets(room, grant.seat, chance), grants)[member] == own
