"""How the bot gets into a group, and is heard there without being an admin."""

import asyncio
import re

import pytest

from mafia.locales import FOLDER, LANGUAGES
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import Person, new_group
from tests.server.telegram.stand_in import USERNAME

ANOTHER_BOT = 42


@pytest.mark.parametrize(
    ("status", "label"), [("member", "Добавить в группу"), ("administrator", "Добавить админом")]
)
@telegram_test
async def test_any_member_can_add_the_bot_and_it_greets_once(server, status, label):
    group = new_group(server.telegram, bot="left")
    anya = Person(server.telegram, 1, "Аня", group, status=status)
    await anya.write("/start")
    await anya.add_bot(label, group)
    await asyncio.sleep(DELIVERY)
    assert group.bot == status and len(group.shown) == 1


@pytest.mark.parametrize(("label", "deal"), [("Собрать стол", "Раздать"), ("in English", "Deal the cards")])
@telegram_test
async def test_the_greeting_opens_a_table_where_a_bare_command_is_swallowed(server, label, deal):
    group = new_group(server.telegram, bot="left")
    anya = Person(server.telegram, 1, "Аня", group)
    await anya.make_bot("member", group)
    group.last_bot = ANOTHER_BOT
    await anya.write("/game", group)
    assert not server.store.logs
    await anya.press(label, group)
    await until(lambda: group.with_button(deal), 5)


@telegram_test
async def test_a_tap_on_a_command_that_the_bot_has_written_reaches_it(server):
    party = await Party.at(server, "discussion", group=new_group(server.telegram, bot="member"))
    await party[1].write(f"/pause@{USERNAME}", party.group)
    await asyncio.sleep(DELIVERY)
    party.group.last_bot = ANOTHER_BOT
    await party[1].write(re.search(r"/pause\S*", party.group.shown[-1].text)[0], party.group)
    assert "Пауза" in party.group.text and not party.room.holds


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_in_the_catalogue_is_addressed(language):
    catalogue = (FOLDER / language / "telegram.ftl").read_text(encoding="utf-8")
    commands = re.findall(r"\s(/(?:[a-z]+|\{ \$command \}))(\{ \$at \})?", catalogue)
    assert commands and [name for name, addressed in commands if not addressed] == []


@telegram_test
async def test_the_greeting_s_button_opens_nothing_in_a_private_chat(server):
    anya = Person(server.telegram, 1, "Аня")
    await anya.write("/start")
    assert "не работает" in await anya.send_data(anya.chat.shown[0], ":0:open:ru") and not server.store.logs


@telegram_test
async def test_the_settings_keep_the_presets_apart_from_the_pages(server):
    party = await Party.gather(server, 3)
    await party[1].press("Настройки", party.group)
    await until(lambda: party[1].chat.with_button("Колода"), 5)
    rows = party[1].chat.with_button("Колода").keyboard
    assert all(len({button["callback_data"].split(":")[2] for button in row}) == 1 for row in rows)
