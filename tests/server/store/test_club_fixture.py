"""A stored club, party and Telegram group still open whole, and go on. If this fails, mend the code."""

import io
import itertools
import json
import shutil
from base64 import b64decode

import pytest
from PIL import Image

from mafia.host import commands as cmd
from mafia.host.state.media import id_of
from mafia.runtime.answers.finished import sheet_of
from mafia.runtime.log import load
from mafia.server.store import SqliteStore
from mafia.sheet import read_sheet, read_sheet_file
from tests.rooms.clubs.kit import Organiser
from tests.rooms.clubs.test_tourneys import Cup
from tests.server.store.make_club_fixture import FOLDER, PARTY, SHEETS, UNFINISHED, club_facts, room_facts
from tests.server.telegram.kit import Party, telegram_test
from tests.server.telegram.test_card_files import JPEG
from tests.server.telegram.test_standings import rows, top
from tests.server.web.kit import served

FACTS = json.loads((FOLDER / "facts.json").read_text(encoding="utf-8"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "data")


@pytest.fixture
async def store(folder):
    store = SqliteStore(folder)
    yield store
    await store.close()


async def test_every_room_means_what_it_meant_and_its_sheet_tells_the_same_game(store):
    rooms = {code: await load(store, code) for code in FACTS["rooms"]}
    assert {code: room_facts(saved) for code, saved in rooms.items()} == FACTS["rooms"]
    for code, path in SHEETS.items():
        (record,) = rooms[code].room.records
        sheet = read_sheet_file(path)
        assert (sheet.game, sheet) == (record.game, read_sheet(sheet_of(record).encode()))


async def test_the_stories_diplomas_and_pictures_are_served(store):
    async with served(store) as client:
        for code, kind in itertools.product(SHEETS, ("story", "story.html", "diplomas")):
            (await client.http.get(f"/api/rooms/{code}/games/1/{kind}")).raise_for_status()
        for id in FACTS["rooms"][PARTY]["media"]:
            answer = await client.http.get(f"/api/rooms/{PARTY}/media/{id}")
            assert id_of(b64decode(answer.json()["data"])) == id


async def test_the_club_reads_the_same_and_a_judges_old_link_finishes_the_round(store, monkeypatch):
    # The kit made the stored requests too, and one whose id is in the log would be taken for a repeat.
    monkeypatch.setattr("tests.runtime.kit._ids", itertools.count(10**9))
    cup = Cup(Organiser(store, FACTS["id"]), {})
    judge = await cup.console(2, secret=FACTS["club"]["secrets"][1])
    assert await club_facts(cup) == FACTS["club"]
    assert (judge.table.code, judge.table.phase) == (UNFINISHED, "speech")
    await judge.do(cmd.Forfeit(judge.table.step, 1))
    await judge.next_until("over")
    assert (await cup.office())["states"][1] == ["waiting", "done"]
    await cup.club.rooms.stop()


@telegram_test
async def test_a_telegram_group_has_its_standings_and_its_own_card_with_the_picture(server, folder):
    await server.stop()
    stored = SqliteStore(folder)
    for code in await stored.rooms():
        await server.store.append(await stored.read(code))
    await server.store.put_notes(await stored.notes(""))
    await stored.close()
    server.codes = map(str, itertools.count(500_001))
    # Telegram never gives an update the id of an earlier one.
    server.telegram._ids = itertools.count(10**6)
    await server.start()
    party = await Party.gather(server, 4)
    assert [row.split(" — ")[1] for row in rows(await top(party))].count("1 победа из 1 (100%)") == 3
    (card,) = party.room.settings.own
    await party.deal(f"c {card.id} c c")
    picture = next(message.photo for message in party[2].chat.shown if message.photo)
    assert Image.open(io.BytesIO(picture)).tobytes() == Image.open(io.BytesIO(JPEG)).tobytes()
