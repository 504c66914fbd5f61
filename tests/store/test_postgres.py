"""What only a shared store has: leases, and the fence against a server that has lost one."""

import asyncio

import pytest

from mafia.store import FORMAT, CannotOpen, Conflict, Row
from mafia.store.postgres import PostgresStore


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def servers(url):
    """Three, which start at the same moment on an empty database."""
    stores = await asyncio.gather(*(PostgresStore.open(url, name, lease=600) for name in "abc"))
    yield stores
    for store in stores:
        await store.close()


async def test_of_servers_that_ask_at_once_one_gets_the_lease_and_the_rest_its_address(servers):
    assert len({store.secret for store in servers}) == 1
    for room in map(str, range(20)):
        answers = await asyncio.gather(*(store.acquire(room) for store in servers))
        assert answers.count(None) == 1
        assert set(answers) == {None, "abc"[answers.index(None)]}


async def test_a_lease_is_freed_by_its_holder_alone_and_by_closing(servers, url):
    a, b, _ = servers
    await a.acquire("room")
    await b.release("room")
    assert await b.acquire("room") == "a"
    await a.release("room")
    assert await b.acquire("room") is None
    leaving = await PostgresStore.open(url, "d", lease=600)
    await leaving.acquire("job")
    await leaving.close()
    assert await a.acquire("job") is None


async def test_a_server_that_lost_its_lease_can_neither_write_nor_delete(servers, postgres, url):
    a, b, _ = servers
    for room in ("lost", "kept"):
        await a.acquire(room)
    await a.append([Row("lost", 0, "by a")])
    await a.put_note("lost/note", "by a")
    postgres.sql(url, "UPDATE servers SET alive_until = now() WHERE address = 'a'")
    assert (await b.renew()).servers == {"b", "c"}
    assert await b.acquire("lost") is None
    # The new owner has written nothing yet, so the row's place is still free.
    with pytest.raises(Conflict):
        await a.append([Row("lost", 1, "stale")])
    with pytest.raises(Conflict):
        await a.delete("lost")
    for value in ("stale", None):
        with pytest.raises(Conflict):
            await a.put_note("lost/note", value)
    assert await b.notes("") == {"lost/note": "by a"}
    assert (await a.renew()).leases == {"kept"}
    assert await a.acquire("lost") == "b"
    assert await b.read("lost") == [Row("lost", 0, "by a")]


async def test_a_newer_database_is_refused_untouched(servers, postgres, url):
    postgres.sql(url, f"UPDATE store SET format = {FORMAT + 1}")
    with pytest.raises(CannotOpen, match="newer"):
        await PostgresStore.open(url, "d")
    assert postgres.sql(url, "SELECT format, (SELECT count(*) FROM servers) FROM store") == f"{FORMAT + 1}|3"


async def test_a_reader_makes_no_tables(postgres, url):
    with pytest.raises(CannotOpen, match="missing"):
        await PostgresStore.open(url, "", read_only=True)
    assert postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0"
