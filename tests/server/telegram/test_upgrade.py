"""What the first release stored goes on. Its own code (969ad3d) wrote `released.json`: never regenerate it.

The file holds the bot's notes, the rooms' logs, and each chat's messages that still had buttons.
"""

import asyncio
import itertools
import json
from pathlib import Path

import pytest
from msgspec import to_builtins

from mafia.host.settings import Settings
from mafia.rules import Role
from mafia.runtime.storage import Row
from tests.server.telegram.chats import parse
from tests.server.telegram.kit import DELIVERY, NAMES, Party, telegram_test, until
from tests.server.telegram.people import Person, new_group

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))
SAVED = [json.loads(text) for key, text in RELEASED["notes"].items() if "/group/" in key]
GROUPS = {group["chat"]: group for group in SAVED}
CLOSED, NIGHT, VOTE, LOBBY = -100, -200, -300, -400


async def upgraded(server, chat, players, meanwhile=None):
    """The party of one group, once today's code has started on the release's store."""
    await server.stop()
    telegram = server.telegram
    telegram._ids, server.codes = itertools.count(RELEASED["next_update"]), map(str, itertools.count(200_001))
    for key, text in RELEASED["notes"].items():
        await server.store.put_note(key, text)
    for code, log in RELEASED["logs"].items():
        await server.store.append([Row(code, seq, data) for seq, data in enumerate(log)])
    for id, messages in RELEASED["chats"].items():
        old = new_group(telegram, int(id)) if int(id) < 0 else telegram.private(int(id))
        old.bot = "administrator" if int(id) < 0 else "member"
        for kept in messages:
            old.add(text=parse(kept["markup"], 4096), **kept) if kept else old.add(0, "")
    party = Party()
    party.server, party.group, party.code = server, telegram.chats[chat], GROUPS[chat]["code"]
    party.people = [Person(telegram, -100 * chat + n, NAMES[n], party.group) for n in range(players)]
    await asyncio.sleep(RELEASED["stopped_at"] + 60)
    if meanwhile:
        await meanwhile(party)
    await server.start()
    await asyncio.sleep(DELIVERY)
    return party


@telegram_test
async def test_a_group_keeps_its_own_deck_rules_timers_and_language(server):
    party = await upgraded(server, CLOSED, 1)
    await party[1].write("/game", party.group)
    await until(lambda: party.group.with_button("Deal the cards"), 10)
    party.code = party.group.with_button("Deal").button("Deal")["callback_data"].split(":")[0]
    saved = GROUPS[CLOSED]["settings"]
    assert saved["cards"] and party.room.settings.amended == ("mistress", "reveal")
    fresh = to_builtins(Settings())
    assert to_builtins(party.room.settings) == fresh | saved | {
        "rules": fresh["rules"] | saved["rules"],
        "timers": fresh["timers"] | saved["timers"],
    }


@telegram_test
async def test_an_open_lobby_and_its_settings_menu_still_work(server):
    party = await upgraded(server, LOBBY, 3)
    assert Role.MANIAC in party.table.deck and len(party.table.players) == 3
    await party[1].press("✅ Маньяк")
    assert Role.MANIAC not in party.table.deck
    await party[1].press("Раздать", party.group)
    await party.wait_for("night")
    assert all("ваша карта" in person.chat.text for person in party.people)


@pytest.mark.parametrize("pressed", ["during the upgrade", "after it"])
@telegram_test
async def test_a_night_goes_on_by_its_old_buttons(server, pressed):
    """Mafia, gangster, commissar, doctor, mistress. Seats 1, 3 and 6 had answered; 7 and 8 are out."""

    async def press_old_buttons(party):
        for seat, target in {2: 6, 3: 2, 4: 4, 5: 1}.items():
            *_, old = filter(None, RELEASED["chats"][str(party[seat].id)])
            [button] = [b for row in old["keyboard"] for b in row if f"№{target} " in b["text"]]
            await party[seat].send_data(party[seat].chat.with_button("Пропустить"), button["callback_data"])

    party = await upgraded(server, NIGHT, 8, press_old_buttons if pressed != "after it" else None)
    if pressed == "after it":
        assert "✅ №6 Егор" in party.on_screen(1) and "✅ №1 Аня" in party.on_screen(6)
        await press_old_buttons(party)
    # Nothing that was told is told again.
    chats = (party.group, *(person.chat for person in party.people))
    assert [call for chat in chats for call in chat.received if call[1] == "send"] == []
    await until(lambda: party.phase == "discussion", 30)
    await asyncio.sleep(DELIVERY)
    assert party.room.game.alive == (1, 2, 3, 4, 5) and party.room.game.silenced == (1,)
    assert "№3 Вера (комиссар) → №2 Борис" in party[7].chat.text
    known = await party[3].press("Моя карта", party.group)
    assert "Ночь 1: №1 Аня — мафия" in known and "Ночь 2: №2 Борис — мафия" in known
    await party.play(lambda seat, phase, options: min(options))
    assert party.room.game.winner and "Ходы ночи 1: №1 Аня (мафия) → №8 Зоя" in party.group.text


@telegram_test
async def test_a_vote_goes_on_and_a_card_that_waited_arrives(server):
    party = await upgraded(server, VOTE, 5)
    await party[5].write("/start")
    await until(lambda: any(message.photo for message in party[5].chat.shown), 10)
    for seat in (1, 3, 4, 5):
        await party.pick(seat, 1, party.group)
    await until(lambda: "№1 Аня — 5" in party.group.text and party.room.game.winner == "town", 30)
