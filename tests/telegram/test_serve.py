"""`mafia serve` as a process, in real time, with the bot behind a proxy."""

import asyncio
from contextlib import asynccontextmanager, suppress

from mafia.locales import words
from tests.telegram.kit import until
from tests.telegram.people import Person, new_group
from tests.telegram.stand_in import SECRET, TOKEN, USERNAME, stand_in
from tests.web.kit import environment, process


@asynccontextmanager
async def proxy_to(port):
    """An HTTP proxy that leads only to this port on loopback. Gives its address, and its open tunnels."""
    tunnels = set()

    async def pipe(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def tunnel(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        tunnels.add(writer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))
        tunnels.remove(writer)

    async with await asyncio.start_server(tunnel, "127.0.0.1", 0) as server:
        yield f"http://me:hush-hush@127.0.0.1:{server.sockets[0].getsockname()[1]}", tunnels


async def test_the_server_runs_the_bot_and_outlives_its_token(tmp_path):
    async with stand_in() as telegram, proxy_to(int(telegram.url.rpartition(":")[2])) as (proxy, tunnels):
        settings = environment(
            MAFIA_TELEGRAM_TOKEN=TOKEN, MAFIA_TELEGRAM_API=telegram.url, MAFIA_TELEGRAM_PROXY=proxy
        )
        async with process("--data", tmp_path, env=settings) as client:
            group = new_group(telegram)
            anya = Person(telegram, 1, "Аня", group)
            await anya.write("/game", group)
            await until(lambda: group.with_button("Играть"), 300)
            await anya.press("Играть", group)
            await until(lambda: "вы за столом" in anya.chat.text, 300)
            code = group.with_button("Выйти").button("Выйти")["callback_data"].split(":")[0]
            watcher = await client.enter(code, "watcher")
            assert [player.name for player in watcher.table.players] == ["Аня"] and tunnels

            telegram.token = "revoked"
            await anya.write("/help")
            # Having said why, the bot hangs up.
            await until(lambda: not tunnels, 300)
            _, owner, _ = await client.started(3)
            assert owner.table.phase == "deal"

    assert client.printed.count(words("en", "tg-log-wrong-token")) == 1
    assert f"https://t.me/{USERNAME}" in client.printed
    assert not any(secret in client.printed for secret in (SECRET, "hush-hush", "Traceback"))
