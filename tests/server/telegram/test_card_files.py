"""A group's own cards, which come as a file."""

import asyncio
import base64
import io
import json

from msgspec import to_builtins
from PIL import Image

from mafia.rules import PRESETS
from mafia.server.telegram.updates.card_files import LARGEST_FILE
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.test_group import answer_to, tap

NAME, ID = "<i>Ведьма</i> & {Ко}", "own_" + "w" * 20
WITCH = {
    "id": ID,
    "team": "mafia",
    "abilities": [{"id": "x" * 24, "effect": {"type": "learn", "what": "card"}, "wakes": 60}],
    "face": {"name": NAME, "picture": "media/witch"},
}
_jpeg = io.BytesIO()
Image.new("RGB", (250, 350), "green").save(_jpeg, "JPEG")
JPEG = _jpeg.getvalue()


def written(picture=JPEG, encoding="utf-8", **changes):
    pictures = {"witch": f"data:image/jpeg;base64,{base64.b64encode(picture).decode()}"}
    file = {"format": "mafia-cards", "version": 1, "cards": [WITCH], "pictures": pictures} | changes
    return json.dumps(file, ensure_ascii=False, indent=2).encode(encoding)


async def answer_to_file(person, data, **how):
    sent = await person.send_file(data, **how)
    await until(lambda: person.chat.shown and person.chat.shown[-1].id > sent.id, 10)
    return person.chat.shown[-1].text


@telegram_test
async def test_a_deck_from_a_file_is_kept_with_the_group_and_played(server):
    party = await Party.gather(server, 5)
    assert "нажмите там «Настройки»" in await answer_to_file(party[2], written())
    await party[1].press("Настройки", party.group)
    deck = {"name": "Шабаш", "preset": "chat", "rules": to_builtins(PRESETS["chat"].rules), "cards": {ID: 1}}
    assert f"мирный житель ×4, {NAME}" in await answer_to_file(party[1], written(deck=deck))
    await tap(party[1], "Свои карты", f"+ {NAME}", f"− {NAME}")
    settings = party.room.settings
    await answer_to(party[1], "/stop", party.group)
    await server.stop(crash=True)
    await server.start()
    party = await Party.gather(server, 5, party.group)
    assert party.room.settings == settings and settings.cards == {ID: 1}
    await party[1].press("Настройки", party.group)
    await party.deal(f"c {ID} c c c", "chat")
    cards = [next(message for message in person.chat.shown if message.photo) for person in party.people]
    assert NAME in cards[1].text and len({len(card.photo) for card in cards}) == 1
    assert Image.open(io.BytesIO(cards[1].photo)).tobytes() == Image.open(io.BytesIO(JPEG)).tobytes()
    assert NAME in await answer_to(party[3], "/roles", party.group)
    assert "между играми" in await answer_to_file(party[1], written())
    await party.play(
        lambda seat, phase, options: 1 if phase == "confirm" else 2 if phase == "vote" else options[-1]
    )
    await until(lambda: f"№2 Борис — {NAME}" in party.group.text, 70)


@telegram_test
async def test_a_bad_file_is_refused_with_its_cause_and_an_ordinary_one_is_taken(server):
    party = await Party.gather(server, 1)
    anya, settings = party[1], party.room.settings
    await anya.press("Настройки", party.group)
    await asyncio.sleep(DELIVERY)
    huge = b" " * (LARGEST_FILE + 1)
    assert "больше 2 МБ" in await answer_to_file(anya, huge) and not server.telegram.downloads
    for data, cause in (
        (huge, "больше 2 МБ"),
        (None, "не отдал"),
        (b"", "не файл карт"),
        (JPEG, "не файл карт"),
        (b"[" * 100_000, "не файл карт"),
        (written()[:200], "оборван"),
        (written(encoding="cp1251"), "UTF-8"),
        (written(version=2), "Версия файла — 2"),
        (written(cards=[]), "нет ни карт"),
        (written(cards=[WITCH] * 200), "слишком длинные"),
        (written(cards=[WITCH | {"<b>": 1}]), "Карта №1: Незнакомое поле <b>"),
        (written(cards=[WITCH, WITCH]), "повторный id"),
        (written(pictures=[]), "картинки нет"),
        (written(b"<svg/>"), "не JPEG и не PNG"),
        (written(JPEG + bytes(70_000)), "больше 64 КБ"),
    ):
        assert cause in await answer_to_file(anya, data, tells_size=False)
        await asyncio.sleep(1.2)
    assert party.room.settings == settings
    for encoding in ("utf-8-sig", "utf-16"):
        assert "Файл принят" in await answer_to_file(anya, written(encoding=encoding), name="карты (1).txt")
        assert [card.face.name for card in party.room.settings.own] == [NAME]
    await tap(anya, "Убрать все")
    assert party.room.settings == settings and "pictures" not in str([*await server.store.notes("")])
