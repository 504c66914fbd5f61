"""The call in a live room: who is put through, what each is told, and whose letters reach whom."""

import asyncio
import base64
import hmac

import msgspec

from mafia.host import commands as cmd
from mafia.runtime.ice import Ice
from mafia.runtime.wire import CallView, Dial, Letter, Signal
from tests.runtime.kit import Party, virtual


async def tell(viewer, message):
    viewer.link.send(message)
    await asyncio.sleep(0.001)


def call_of(viewer):
    return next((update.call for update in reversed(viewer.messages) if update.call), None)


def peer_of(viewer):
    return dict(call_of(viewer).callers)[viewer.me.member]


def letters(viewer):
    return [update.letter for update in viewer.messages if update.letter]


async def all_dial(party):
    for player in party.players:
        await tell(player, Dial("nonce"))


@virtual
async def test_a_room_with_no_call_is_sent_nothing_of_one_and_a_stranger_never_is():
    party = await Party.at("night")
    stranger = await party.enter("stranger")
    assert call_of(party[1]) is None
    await tell(party[1], Dial("nonce"))
    assert call_of(party[2]) == CallView(call_of(party[1]).callers)
    assert call_of(stranger) is None
    await tell(stranger, Dial("nonce"))
    assert call_of(stranger) == CallView(cutoff="closed")
    await tell(party[1], Dial())
    assert call_of(party[1]) == call_of(party[2]) == CallView()


@virtual
async def test_a_letter_goes_only_from_a_caller_to_the_one_named_and_is_not_stored():
    party = await Party.at("night")
    commits = party.store.commits
    for seat in (1, 2, 3):
        await tell(party[seat], Dial("the same"))
    for sender in (party[1], party[4]):
        await tell(sender, Signal(peer_of(party[2]), "offer"))
    assert [letters(player) for player in party.players[:4]] == [
        [],
        [Letter(peer_of(party[1]), "offer")],
        [],
        [],
    ]
    assert len({peer_of(party[seat]) for seat in (1, 2, 3)}) == 3
    assert party.store.commits == commits


@virtual
async def test_a_removed_player_a_seats_old_device_and_an_older_tab_are_cut_off():
    party = await Party.at("discussion")
    await all_dial(party)
    first, old = peer_of(party[1]), peer_of(party[5])
    tab = await party.enter(5)
    await tell(tab, Dial("another"))
    assert call_of(party[5]).cutoff == "moved"
    await party.owner.do(cmd.Remove(party[6].me.member))
    await asyncio.sleep(0.001)
    assert call_of(party[6]) == CallView(cutoff="closed")
    for sender in (party[5], party[6]):
        await tell(sender, Signal(first, "still here"))
    await tell(party[1], Signal(old, "for the old tab"))
    assert letters(party[1]) == letters(party[5]) == letters(tab) == []

    party[4].link.close()
    phone = await party.enter("new phone")
    await phone.do(cmd.Claim(party[4].me.member))
    await party.owner.do(cmd.Approve(phone.me.claims[0].claim))
    assert phone.me.seat == 4
    await tell(former := await party.enter(4), Dial("nonce"))
    assert call_of(former) == CallView(cutoff="closed")
    assert call_of(party[1]).own.heard_by == tuple(party[seat].me.member for seat in (2, 3, 5))


@virtual
async def test_the_owners_mute_and_each_peer_outlive_a_restart():
    party = await Party.at("discussion")
    await all_dial(party)
    member, callers = party[2].me.member, call_of(party[1]).callers
    assert await party[1].send(cmd.Mute(member)) == "not-allowed"
    await party.owner.do(cmd.Mute(member))
    await party.restart()
    await all_dial(party)
    seen = call_of(party[1])
    assert (seen.callers, seen.muted, call_of(party[2]).own.heard_by) == (callers, (member,), ())
    assert member not in seen.own.hears
    await party.owner.do(cmd.Mute(member, False))
    await party[1].until(lambda: member in call_of(party[1]).own.hears)


@virtual
async def test_the_seventeenth_is_refused_and_a_link_takes_the_calls_place():
    party = await Party.at("deal", "MM" + "c" * 15)
    await all_dial(party)
    assert (len(call_of(party[1]).callers), call_of(party[17]).cutoff) == (16, "full")
    stranger = await party.enter("stranger")
    await party.owner.do(cmd.LinkCall(link := "https://example.org/ours"))
    await asyncio.sleep(0.001)
    assert call_of(party[1]) == CallView(link=link, cutoff="closed")
    assert (call_of(await party.enter(17)), call_of(stranger)) == (CallView(link=link), None)


@virtual
async def test_in_twin_games_an_uninvolved_caller_is_sent_the_same():
    async def frames(cards):
        party = await Party.at("deal", cards)
        await all_dial(party)
        await party.owner.next_until("discussion")
        await asyncio.sleep(0.001)
        assert "mute-call" not in [getattr(item, "code", "") for item in party[6].feed]
        return [
            (msgspec.json.encode(update.call), bool(update.table), bool(update.me))
            for update in party[6].messages
        ]

    assert await frames("MMKccc") == await frames("ccKMMc")


def test_turn_credentials_are_coturns_and_last_one_to_two_hours():
    ice = Ice(("stun:example.org", "turn:example.org"), "secret")
    for now in (7_200_000, 10_799_000):
        stun, turn = ice.servers("who", now)
        assert (stun.username, turn.username) == ("", "14400:who")
        assert base64.b64decode(turn.credential) == hmac.digest(b"secret", b"14400:who", "sha1")
    assert "secret" not in repr(ice)
