"""Someone with no Telegram, at a group's table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from mafia.host import commands as cmd
from mafia.server.registry import Rooms
from mafia.server.store import SqliteStore
from mafia.server.web import web_key
from tests.browser.kit import Devices, Server
from tests.runtime.kit import deal, enter, world

TOKEN = "the-token-of-the-guest-in-a-browser"


async def at_night(folder):
    """The guest and a partner in Telegram are the mafia, and the partner has whispered."""
    store = SqliteStore(folder)
    rooms = Rooms(store, world("MMKccc"))
    code = await rooms.create("telegram", "tg:group")
    keys = ["tg:group", web_key(code, TOKEN), *(f"tg:{user}" for user in range(5))]
    group, *players = [await enter(rooms, code, key) for key in keys]
    await deal(group, players, "MMKccc", first_night="full")
    await group.next_until("night")
    await players[1].do(cmd.Say("Кого берём?", "mafia"))
    await rooms.stop()
    await store.close()
    return code


def test_a_guest_of_a_telegram_group_has_the_chat(browser, tmp_path):
    with ThreadPoolExecutor(1) as thread:  # Playwright's loop has this thread.
        code = thread.submit(asyncio.run, at_night(tmp_path)).result()
    server = Server(tmp_path)
    server.start()
    devices = Devices(browser, server)
    try:
        page = devices.phone(f"/{code}", token=TOKEN)
        page.locator("[data-do=chat]").tap()
        expect(page.locator(".chat")).to_contain_text("Город спит")
        page.locator("#chat-text").fill("Третьего")
        page.locator("[data-do=send]").tap()
        expect(page.locator(".chat [data-said]")).to_contain_text(["Кого берём?", "Третьего"])
    finally:
        devices.close()
        server.kill()
    assert devices.faults == []


async def idle_by_day(folder):
    """The guest is a citizen who has done nothing for a round."""
    store = SqliteStore(folder)
    rooms = Rooms(store, world("cMKcccc"))
    code = await rooms.create("telegram", "tg:group")
    keys = ["tg:group", web_key(code, TOKEN), *(f"tg:{user}" for user in range(6))]
    group, *players = [await enter(rooms, code, key) for key in keys]
    await deal(group, players, "cMKcccc", first_night="full")
    for phase in ("discussion", "night", "discussion"):
        await group.next_until(phase)
    await rooms.stop()
    await store.close()
    return code


def test_an_idle_guest_stays_with_one_tap(browser, tmp_path):
    with ThreadPoolExecutor(1) as thread:
        code = thread.submit(asyncio.run, idle_by_day(tmp_path)).result()
    server = Server(tmp_path)
    server.start()
    devices = Devices(browser, server)
    try:
        page = devices.phone(f"/{code}", token=TOKEN)
        here = page.get_by_role("button", name="Я здесь")
        expect(here).to_be_visible()
        here.tap()
        expect(here).to_have_count(0)
    finally:
        devices.close()
        server.kill()
    assert devices.faults == []
