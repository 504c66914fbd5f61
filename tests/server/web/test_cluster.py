"""Two server processes on one real PostgreSQL."""

import asyncio
import signal

import pytest

from mafia.host import commands as cmd
from mafia.host.items import Chat
from mafia.runtime.wire import Letter, Signal
from tests.runtime.kit import play_to_the_end
from tests.runtime.test_switchboard import letters, peer_of
from tests.server.store.kit import running_postgres
from tests.server.telegram.kit import until
from tests.server.telegram.people import Person, new_group
from tests.server.telegram.stand_in import TOKEN, stand_in
from tests.server.web.kit import environment, process, run
from tests.server.web.test_call import dial


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as running:
        yield running


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def servers(url):
    async with process("--database", url) as a, process("--database", url) as b:
        yield a, b
    assert "Traceback" not in a.printed + b.printed
    assert 'File "' not in a.printed + b.printed


def chat(viewer):
    return [item.text for item in viewer.feed if isinstance(item, Chat)]


def say(text):
    return cmd.Say(text, "all")


async def parting(viewer):
    return (await viewer.until(lambda: False)).bye


async def test_a_calls_letters_pass_between_servers(servers):
    code = await servers[0].create()
    callers = [await server.enter(code, name) for server, name in zip(servers, "ab", strict=True)]
    for caller, name in zip(callers, "ab", strict=True):
        await caller.do(cmd.Join(name))
        await dial(caller)
    for sender, receiver in (callers, callers[::-1]):
        sender.link.send(Signal(peer_of(receiver), "offer"))
        await receiver.until(lambda receiver=receiver: letters(receiver))
        assert letters(receiver) == [Letter(peer_of(sender), "offer")]


async def test_guests_on_either_server_play_one_game(servers, url, tmp_path):
    a, b = servers
    code = await b.create()
    owner = await a.enter(code, "owner")
    players = [await servers[seat % 2].enter(code, seat) for seat in range(1, 6)]
    for seat, player in enumerate(players, 1):
        await player.do(cmd.Join(f"Игрок{seat}"))
    await owner.do(cmd.Start(owner.table.step))
    await players[0].link.socket.close()
    await owner.until(lambda: owner.table.players[0].away)
    players[0] = await b.enter(code, 1)
    await play_to_the_end(owner, players)
    first, second = [await server.http.get(f"/api/rooms/{code}/games/1/sheet") for server in servers]
    assert (await asyncio.to_thread(run, "export", code, "--database", url, "--to", tmp_path))[0] == 0
    assert first.content == second.content == next(tmp_path.iterdir()).read_bytes()
    assert "in use" in (await asyncio.to_thread(run, "delete", code, "--database", url, "--yes"))[1]
    await owner.do(cmd.Shut())
    assert {await parting(player) for player in players} == {"shut"}
    assert (await b.enter(code, 1)).bye == "no-room"


async def test_a_relayed_guest_gets_patches_if_they_ask(servers):
    a, b = servers
    code, owner, players = await a.started()
    plain, patched = await b.enter(code, 1), await b.enter(code, 1, patches=True)
    await play_to_the_end(owner, players)
    for far in (plain, patched):
        await far.until(lambda far=far: far.table.phase == "over")
    assert (patched.table, patched.me) == (plain.table, plain.me)
    assert patched.link.wholes == 1 < plain.link.wholes
    assert not any(update.table_patch or update.me_patch for update in plain.messages)


async def test_a_killed_servers_game_goes_on_with_all_that_was_acknowledged(servers):
    a, b = servers
    code, owner, (near, *_) = await a.started()
    await owner.next_until("discussion")
    far = await b.enter(code, 2)
    await near.do(say("здесь"))
    await far.do(say("там"))
    far.post(say("в последний миг"), "unsure")
    a.process.kill()
    assert await parting(far) in ("busy", "restart")
    role, far = far.me.role, await b.reenter(code, 2)
    assert await far.send(say("в последний миг"), "unsure") is None
    assert (far.table.phase, far.me.role) == ("discussion", role)
    assert chat(far) == ["здесь", "там", "в последний миг"]


async def test_a_frozen_owner_that_wakes_up_cannot_write(servers, postgres, url):
    a, b = servers
    code, _, (near, *_) = await a.started()
    far = await b.enter(code, 2)
    await far.do(say("до"))
    a.process.send_signal(signal.SIGSTOP)
    try:
        assert await parting(far) == "restart"
        late = near.post(say("из прошлого"))
        far = await b.reenter(code, 2)
        await far.do(say("после"))
    finally:
        a.process.send_signal(signal.SIGCONT)
    assert await near.answer_to(late) == "bye: restart"
    near = await a.reenter(code, 1)
    assert chat(near) == ["до", "после"]
    assert postgres.sql(url, f"SELECT count(*) FROM log WHERE data LIKE '%\"{late}\"%'") == "0"
    await near.do(say("снова вместе"))
    assert chat(await far.until(lambda: len(chat(far)) == 3))[-1] == "снова вместе"


async def test_a_database_crash_is_ridden_out_and_a_stop_hands_the_game_over(servers, postgres):
    a, b = servers
    code, owner, _ = await a.started()
    await owner.next_until("discussion")
    far = await b.enter(code, 2)
    await far.do(say("до"))
    await asyncio.to_thread(postgres.crash)
    try:
        far.post(say("во время"), "waiting")
        for server in servers:
            statuses = [(await server.http.get(path)).status_code for path in ("/healthz", "/readyz")]
            assert statuses == [200, 503]
        assert (await a.enter("000000", "x")).bye == "busy"
        assert "waiting" not in far.acks
    finally:
        await asyncio.to_thread(postgres.start)
    # After a long outage the room may change hands.
    while await far.answer_to("waiting"):
        far = await b.reenter(code, 2)
        far.post(say("во время"), "waiting")
    assert chat(far) == ["до", "во время"]
    assert [(await server.http.get("/readyz")).status_code for server in servers] == [200, 200]

    a.process.terminate()
    assert await parting(owner) == "restart"
    assert await a.process.wait() == 0
    # With no wait for a lease to run out.
    owner = await b.enter(code, "owner")
    assert (owner.table.phase, chat(owner)) == ("discussion", ["до", "во время"])


async def test_one_server_polls_telegram_and_the_other_takes_over(postgres, url):
    async with stand_in() as telegram:
        env = environment(MAFIA_TELEGRAM_TOKEN=TOKEN, MAFIA_TELEGRAM_API=telegram.url)
        group = new_group(telegram)
        anya, boris = Person(telegram, 1, "Аня", group), Person(telegram, 2, "Борис", group)
        async with process("--database", url, env=env) as a:
            await anya.write("/game", group)
            await until(lambda: group.with_button("Играть"), 300)
            async with process("--database", f"{url}&log_statement=all", env=env) as b:
                await until(lambda: postgres.log().count("'telegram'") >= 2, 300)
                await anya.press("Играть", group)
                await until(lambda: "вы за столом" in anya.chat.text, 300)
                code = group.with_button("Выйти").button("Выйти")["callback_data"].split(":")[0]
                assert len((await b.enter(code, "watcher")).table.players) == 1
                a.process.kill()
                await boris.press("Играть", group)
                await until(lambda: "вы за столом" in boris.chat.text, 300)
                watcher = await b.reenter(code, "watcher")
    assert [player.name for player in watcher.table.players] == ["Аня", "Борис"]
    assert telegram.conflicts == 0
