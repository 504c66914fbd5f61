"""The dying word, the secret ballot, the confirmation and fouls."""

import asyncio

import pytest

from tests.server.telegram.kit import DELIVERY, NAMES, Party, telegram_test, until
from tests.server.telegram.test_group import answer_to


@telegram_test
async def test_only_the_killed_has_a_dying_word_in_the_group_or_through_the_bot(server):
    party = await Party.at(server, "night", "MMXcccccc", "chat")
    await party.pick(3, 2)
    while party.phase != "dying-word":
        await asyncio.sleep(0.25)
    await party[2].write("шёпот своим")
    await asyncio.sleep(DELIVERY)
    assert (await party[4].write("кто это был?", party.group)).deleted
    assert not (await party[2].write("это не я", party.group)).deleted
    await party[4].write("передай от меня")
    await party[2].write("<b>прощайте</b>")
    await until(lambda: "№2 Борис: <b>прощайте</b>" in party.group.text, 10)
    await party[2].press("У меня всё")
    await party.wait_for("discussion")
    await party[2].write("и ещё")
    await asyncio.sleep(DELIVERY)
    assert "Карта открыта: №2 Борис — мафия." in party.group.text
    assert not any(words in str(party.group.received) for words in ("шёпот", "от меня", "и ещё"))


@pytest.mark.parametrize("secret", [True, False])
@telegram_test
async def test_a_vote_and_its_confirmation(server, secret):
    party = await Party.at(server, "vote", "MKDccc", "chat", {"secret_ballot": secret})
    group = party.group
    for seat in (1, 2, 3):
        await party.pick(seat, 6, group)
    await party[4].press("Воздержаться")
    await until(lambda: "Пока без ответа: №5 Даша, №6 Егор" in group.text, 20)
    assert ("Воздерживаются" in group.text, "№6 Егор — 3" in group.text) == (not secret, not secret)
    await party.wait_for("confirm")
    assert "решают остальные" in await party[6].press("👎", group)
    for seat, label in (1, "👍"), (2, "👎"), (3, "👎"):
        assert label in await party[seat].press(label, group if seat > 1 else None)
    await until(lambda: "Пока без ответа: №4 Глеб, №5 Даша\n" in group.text, 70)
    labels = [button["text"] for button in group.with_button("👍").buttons]
    assert labels == (["👍 Да", "👎 Нет"] if secret else ["👍 Да · 1", "👎 Нет · 2"])
    await until(lambda: "Приговор не подтверждён" in group.text, 200)
    assert ("👍 Да — 1\n👎 Нет — 2\n" if secret else "👎 Нет — 2 (Борис, Вера)") in group.text
    assert "№6 Егор — 3" in group.text
    assert any(f"({name}" in str(group.received) for name in NAMES) != secret


@telegram_test
async def test_a_day_with_too_few_nominees_may_have_no_vote(server):
    party = await Party.at(server, "verdict", rules={"few_nominees": "none"})
    assert "голосования не будет" in party.group.text
    assert "только если они включены" in await answer_to(party.admin, "/foul 2", party.group)


@telegram_test
async def test_those_in_charge_give_fouls_and_are_asked_before_the_last(server):
    party = await Party.at(server, "discussion", rules={"fouls": True})
    group, admin = party.group, party.admin
    rude = await party[4].write("сам ты мафия", group)
    assert "только админам" in await answer_to(party[2], "/foul 4", group)
    assert "Кому?" in await answer_to(admin, "/foul 40", group)
    await admin.write("/foul", group, reply_to=rude)
    await admin.write("/foul 4", group)
    await admin.write("/unfoul №4", group)
    assert party.table.players[3].fouls == 1
    for _ in range(3):
        await admin.write("/foul 4", group)
    await until(lambda: group.with_button("Да, убрать") and "третий фол" in group.text, 70)
    assert (await party[4].write("за что?", group)).deleted
    assert "только админам" in await party[2].press("Да, убрать", group)
    await admin.press("Да, убрать", group)
    assert 4 not in party.room.game.alive
