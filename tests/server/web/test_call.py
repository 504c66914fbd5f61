"""The call's messages on real sockets, and its options."""

import pytest

from mafia.host import commands as cmd
from mafia.rooms.line import SIGNALS
from mafia.runtime import World
from mafia.runtime.ice import USUAL_STUN, Ice
from mafia.runtime.wire import Dial, Signal
from mafia.server.web.addresses import is_public
from tests.runtime.test_switchboard import call_of, letters, peer_of
from tests.server.web.kit import process, run, served


async def dial(viewer):
    viewer.link.send(Dial("nonce"))
    await viewer.until(lambda: call_of(viewer) and call_of(viewer).own)


async def servers_told(client):
    """Only read: no browser is here to ask them."""
    caller = await client.enter(await client.create("online"), "owner")
    await caller.do(cmd.Join("Аня"))
    await dial(caller)
    return tuple(server.urls for server in call_of(caller).ice)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("", USUAL_STUN),
        ("--ice stun:own.test", ("stun:own.test",)),
        ("--ice none", ()),
    ],
)
async def test_a_public_server_names_the_usual_stun_servers_unless_told_otherwise(options, told, tmp_path):
    async with process(
        "--data", tmp_path, "--public-url", "https://mafia.example", *options.split()
    ) as server:
        assert await servers_told(server) == told


def test_an_address_on_a_home_network_is_not_public():
    home = ("192.168.1.5:7777", "[fd00::1]", "100.64.0.7", "localhost", "nas", "nas.local", "mafia.home.arpa")
    assert not any(is_public(f"https://{name}") for name in home)


async def test_credentials_go_to_callers_only_and_letters_are_bounded():
    world = World(now=lambda: 1_000_000, ice=Ice(("turn:turn.test",), "secret"))
    async with served(world=world) as client:
        _, _, (first, second, third, *_) = await client.started()
        for caller in (first, second):
            await dial(caller)
        await third.until(lambda: call_of(third))
        assert call_of(third).ice == ()
        assert call_of(first).ice[0].credential != call_of(second).ice[0].credential
        for number in range(SIGNALS + 20):
            first.link.send(Signal(peer_of(second), str(number)))
        await first.do(cmd.Say("всё", "all"))
        await second.do(cmd.Say("слышу", "all"))
        assert [letter.text for letter in letters(second)] == list(map(str, range(SIGNALS)))
        second.link.send(Signal(peer_of(first), "x" * 8_001))
        assert (await second.until(lambda: False)).bye == "bad-message"


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--ice https://turn.test", "will not do for --ice"),
        ("--ice stun:turn.test:99999", "will not do for --ice"),
        ("--ice stun:turn.test?transport=tcp", "will not do for --ice"),
        ("--ice none --ice stun:turn.test", "--ice none alone"),
        ("--ice none --turn-only", "needs a TURN server"),
        ("--ice turn:turn.test:3478", "MAFIA_TURN_SECRET"),
        ("--ice stun:turn.test --turn-only", "needs a TURN server"),
    ],
)
def test_a_wrong_option_is_explained(options, told, tmp_path):
    status, printed = run("serve", "--data", tmp_path, *options.split())
    assert status == 2
    assert told in printed
