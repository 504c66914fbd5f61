"""A club beside the rooms: in SQLite and its backups, in PostgreSQL, and over HTTP."""

import asyncio
import sqlite3
from base64 import b64encode
from contextlib import closing

import pytest

from mafia.rooms.clubs.routes import UPLOAD_BYTES
from mafia.rooms.limits import Limits
from mafia.server.store import SqliteStore
from mafia.server.store.folder import FILE
from mafia.server.store.postgres import PostgresStore
from tests.rooms.clubs.kit import NAMES, SECRET, Declined, Organiser, spreadsheet
from tests.server.store.conftest import postgres as postgres
from tests.server.web.kit import run, served


def in_folder(folder, work):
    async def main():
        try:
            return await work(store := SqliteStore(folder))
        finally:
            await store.close()

    return asyncio.run(main())


async def found(store):
    club = await Organiser.founding(store)
    await club.enter(marks={5: {"extra": "0.3"}})
    assert await store.stale_lobbies(2**62) == []
    return club.id, await club.totals()


def test_a_backup_has_the_clubs_and_the_list_of_rooms_does_not(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "backup"
    id, totals = in_folder(old, found)
    assert run("backup", file, "--data", old)[0] == run("restore", file, "--data", new)[0] == 0
    assert in_folder(new, lambda store: Organiser(store, id).totals()) == totals
    status, listing = run("rooms", "--data", new)
    assert status == 0 and id not in listing
    assert run("delete", id, "--data", new, "--yes")[0] == 0
    with pytest.raises(Declined, match="club-missing"):
        in_folder(new, lambda store: Organiser(store, id).get())


def test_a_damaged_club_is_never_backed_up_as_whole(tmp_path):
    id, _ = in_folder(tmp_path, found)
    with closing(sqlite3.connect(tmp_path / FILE)) as database, database:
        database.execute("UPDATE log SET data = '{' WHERE seq = 2")
    status, said = run("backup", tmp_path / "backup", "--data", tmp_path)
    assert status != 0 and id in said and not (tmp_path / "backup").exists()
    with pytest.raises(Declined, match="club-damaged"):
        in_folder(tmp_path, lambda store: Organiser(store, id).get())


async def test_servers_that_write_at_once_lose_nothing_and_double_nothing(postgres):
    url = postgres.new_database()
    stores = [await PostgresStore.open(url, name) for name in "abc"]
    try:
        id = (await Organiser.founding(stores[0])).id
        servers = [Organiser(store, id) for store in stores]
        file = spreadsheet((NAMES[::-1], "mafia"))
        await asyncio.gather(*(one.enter() for one in servers * 3), *(one.bring(file) for one in servers))
        for one in servers:
            assert (len(await one.games()), sorted(await one.players())) == (10, NAMES)
        await servers[1].post("/delete")
        with pytest.raises(Declined, match="club-missing"):
            await servers[2].enter()
    finally:
        for store in stores:
            await store.close()


async def test_only_a_spreadsheet_may_be_a_large_body_and_only_so_often():
    async with served(limits=Limits(uploads=2)) as client:
        made = await client.http.post("/api/clubs", json={"secret": SECRET, "name": "Клуб"})
        path = f"/api/clubs/{made.json()['id']}"
        body = {"secret": SECRET, "data": b64encode(spreadsheet(*[(NAMES, "town")] * 100)).decode()}
        assert (await client.http.post(f"{path}/commands", json=body)).status_code == 413
        assert (await client.http.post(f"{path}/import", json=body)).json()["games"] == 100
        assert (await client.http.post(f"{path}/import", content=bytes(UPLOAD_BYTES + 1))).status_code == 413
        assert (await client.http.post(f"{path}/import", json={})).status_code == 429
