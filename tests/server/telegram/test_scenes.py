"""The pictures of day and night."""

import asyncio

import pytest

from mafia.host import commands as cmd
from mafia.server.telegram.api.pictures import scenery
from tests.server.telegram.kit import DELIVERY, Party, telegram_test, until
from tests.server.telegram.people import new_group

DAY, NIGHT = scenery("day"), scenery("night")


def pictured(group):
    return [(message.photo, message.text.split(".")[0]) for message in group.shown if message.photo]


async def two_rounds(server, **gathering):
    party = await Party.at(server, "morning", "MKDcccc", **gathering)
    await party.skip_to("verdict")
    await party.skip_to("night")
    await party.skip_to("morning")
    return party


@pytest.mark.parametrize("theme", ["", "kids"])
def test_they_are_small_and_each_theme_has_its_own(theme):
    pictures = {scenery(scene, theme) for scene in ("day", "night")}
    assert len(pictures) == 2 and max(map(len, pictures)) < 20_000 and (DAY in pictures) == (not theme)


@telegram_test
async def test_each_is_uploaded_once_for_all_groups_and_restarts_and_again_if_forgotten(server):
    party = await two_rounds(server)
    titles = ["🌙 Ночь 1", "☀️ День 1", "🌙 Ночь 2", "☀️ День 2"]
    assert pictured(party.group) == list(zip([NIGHT, DAY] * 2, titles, strict=True))
    await party.arrange(cmd.Pause())
    await server.stop(crash=True)
    await server.start()
    other = await Party.at(server, "night", group=new_group(server.telegram, -200))
    uploads = server.telegram.uploads
    assert pictured(other.group) and (uploads.count(NIGHT), uploads.count(DAY)) == (1, 1)
    server.telegram.photos.clear()
    await other.skip_to("morning")
    assert pictured(other.group)[1:] == [(DAY, "☀️ День 1")] and uploads.count(DAY) == 2


@pytest.mark.parametrize(
    "refusal",
    [
        (400, "Bad Request: not enough rights to send photos to the chat"),
        (403, "Forbidden: CHAT_SEND_PHOTOS_FORBIDDEN"),
        (400, "Bad Request: A_REASON_OF_NEXT_YEAR"),
    ],
)
@telegram_test
async def test_a_group_that_forbids_photos_gets_the_same_words(server, refusal):
    plain = new_group(server.telegram, -200)
    plain.photo_refusal = refusal
    parties = await asyncio.gather(Party.gather(server, 5), Party.gather(server, 5, plain))
    for party in parties:
        await party.deal("MKDcc")
        await party.skip_to("morning")
        await party.arrange(cmd.Pause())
    usual = parties[0].group
    assert usual.text == plain.text and len(plain.shown) <= len(usual.shown) and not pictured(plain)
    assert len(pictured(parties[0].group)) == 2 and "игра ждёт" not in parties[1][1].chat.text


@telegram_test
async def test_a_panel_that_outgrows_its_caption_goes_on_as_a_text(server):
    names = [f"{n:02}{'я' * 18}" for n in range(30)]
    party = await Party.at(server, "verdict", "MMMMM" + "c" * 25, names=names)
    await asyncio.sleep(2)
    for person in party.people[5:20]:
        await person.make_bot("kicked")
    await party.skip_to("night")
    await until(lambda: "не доходят" in party.group.text, 50)
    await asyncio.sleep(DELIVERY)
    assert party.group.with_button("Моя карта").photo is None and party.group.text.count("Ночь 2") == 1
    assert pictured(party.group)[-1] == (NIGHT, "🌙 Ночь 2")
