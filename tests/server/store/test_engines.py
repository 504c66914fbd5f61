"""One suite for every engine."""

import asyncio

import pytest

from mafia.server.store import Conflict, GroupCommit, MemoryStore, Row, SqliteStore
from mafia.server.store.postgres import PostgresStore

AWKWARD = '{"name":"Саша ❤️ \\u0000 \\" \'); DROP TABLE log; --"}'


@pytest.fixture(params=["memory", "sqlite", "postgres"])
async def reopen(request, tmp_path):
    """Closes the store, if it is open, and opens it with the leases on rooms a, b and c."""
    memory, opened = MemoryStore(), []
    url = request.param == "postgres" and request.getfixturevalue("postgres").new_database()

    async def reopen():
        if opened:
            await opened.pop().close()
        if url:
            opened.append(await PostgresStore.open(url, "http://a.invalid", lease=600))
        else:
            opened.append(SqliteStore(tmp_path) if request.param == "sqlite" else memory)
        assert [await opened[0].acquire(room) for room in "abc"] == [None] * 3
        return opened[0]

    yield reopen
    await opened.pop().close()


async def test_rows_come_back_in_order_and_unchanged_after_reopening(reopen):
    store = await reopen()
    rows = [Row("a", seq, f"{seq}{AWKWARD}") for seq in range(12)]
    await store.append([*rows[:5], Row("b", 0, "123")])
    await store.append(rows[5:])
    store = await reopen()
    await store.check()
    assert await store.read("a") == rows
    assert await store.read("a", 10) == rows[10:]
    assert await store.read("b") == [Row("b", 0, "123")]
    assert await store.read("c") == []


async def test_a_taken_place_refuses_the_whole_write(reopen):
    store = await reopen()
    await store.append([Row("a", 0, "first")])
    with pytest.raises(Conflict):
        await store.append([Row("b", 0, "other", 5), Row("a", 0, "second", 5)])
    assert await store.read("a") == [Row("a", 0, "first")]
    assert await store.read("b") == await store.stale_lobbies(10) == []


async def test_a_lobby_is_stale_by_its_last_row_and_never_once_dealt(reopen):
    store = await reopen()
    await store.append([Row("a", 0, "", 10), Row("b", 0, "", 10), Row("c", 0, "", 10), Row("c", 1, "")])
    await store.append([Row("b", 1, "", 20), Row("b", 2, "", 2**42)])
    assert await store.stale_lobbies(10) == []
    assert await store.stale_lobbies(21) == ["a"]
    assert sorted(await store.stale_lobbies(2**43)) == ["a", "b"]
    assert await store.stale_lobbies(2**43, "b") == ["b"]
    await store.append([Row("a", 1, "")])
    assert await store.stale_lobbies(2**43, "a") == []


async def test_deleting_takes_one_room_and_frees_its_code(reopen):
    store = await reopen()
    await store.append([Row("a", 0, "x", 1), Row("a", 1, "y", 1), Row("b", 0, "z")])
    assert await store.rooms() == ["a", "b"]
    await store.delete("a")
    assert await store.rooms() == ["b"]
    assert await store.read("a") == await store.stale_lobbies(5) == []
    await store.append([Row("a", 0, "new")])
    assert [len(await store.read(room)) for room in "ab"] == [1, 1]


async def test_notes_are_found_by_prefix_replaced_and_removed(reopen):
    store = await reopen()
    for job in ("t_", "tx"):
        await store.acquire(job)
    for key, value in [("t_/1", "old"), ("t_/1", AWKWARD), ("t_/я", "2"), ("tx/3", "3"), ("t_/4", "4")]:
        await store.put_note(key, value)
    await store.put_note("t_/4", None)
    assert await (await reopen()).notes("t_/") == {"t_/1": AWKWARD, "t_/я": "2"}


async def test_several_notes_are_put_and_removed_in_one_write(reopen):
    store = await reopen()
    await store.acquire("t")
    await store.put_notes({"t/1": "old", "t/2": "2"})
    await store.put_notes({"t/1": AWKWARD, "t/2": None, "t/3": "3", "t/4": None})
    assert await (await reopen()).notes("t/") == {"t/1": AWKWARD, "t/3": "3"}


async def test_one_rooms_conflict_does_not_fail_its_neighbours_in_a_commit(reopen):
    store = await reopen()
    await store.append([Row("b", 0, "first")])
    commits = GroupCommit(store)
    writes = [commits.append([Row(room, 0, "new")]) for room in "abc"]
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), Conflict, type(None)]
    assert [(await store.read(room))[0].data for room in "abc"] == ["new", "first", "new"]
