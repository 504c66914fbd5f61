"""PostgreSQL: one store for many servers. Importing this needs the extra `postgres`."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

import asyncpg

from mafia.runtime.storage import CLUB, Conflict, Corrupt, NotSaved, Row, StoreError, Unreachable
from mafia.server.store.base import FORMAT, LEASE, CannotOpen, Renewal, SharedStore

TIMEOUT = 5

_SCHEMA = """
CREATE TABLE store (format integer NOT NULL, secret text NOT NULL);
CREATE TABLE log (room text, seq integer, data text NOT NULL, PRIMARY KEY (room, seq));
CREATE TABLE lobbies (room text PRIMARY KEY, used_at bigint NOT NULL);
CREATE TABLE notes (key text PRIMARY KEY, value text NOT NULL);
CREATE TABLE servers (id text PRIMARY KEY, address text NOT NULL, alive_until timestamptz NOT NULL);
CREATE TABLE leases (name text PRIMARY KEY, holder text NOT NULL);
CREATE INDEX ON leases (holder);
"""

# Every write is a single statement, so a server that freezes cannot be left holding a lock.
# A row whose room is not ours gets no room, which the primary key refuses; and the lock on the lease
# makes whoever takes it over wait for this commit before reading the log.
# A club has no lease: of two servers that write its next row, the primary key refuses the second.
_APPEND = f"""
WITH rows AS (
    SELECT room, seq::integer, data, lobby_at::bigint
    FROM unnest($2::text[], $3::text[], $4::text[], $5::text[]) AS r (room, seq, data, lobby_at)
), ours AS (
    SELECT name FROM leases WHERE name = ANY($2) AND holder = $1 FOR SHARE
), last AS (
    SELECT DISTINCT ON (room) room, lobby_at FROM rows ORDER BY room, seq DESC
), dealt AS (
    DELETE FROM lobbies WHERE room IN (SELECT room FROM last WHERE lobby_at IS NULL)
), waiting AS (
    INSERT INTO lobbies SELECT * FROM last WHERE lobby_at IS NOT NULL
    ON CONFLICT (room) DO UPDATE SET used_at = excluded.used_at
), raised AS (
    UPDATE store SET format = {FORMAT} WHERE format < {FORMAT}
)
INSERT INTO log SELECT CASE WHEN starts_with(rows.room, '{CLUB}') THEN rows.room ELSE ours.name END, seq, data
FROM rows LEFT JOIN ours ON ours.name = rows.room
"""
_DELETE = f"""
WITH leased AS (SELECT name FROM leases WHERE name = $2 AND holder = $1 FOR SHARE),
    ours AS (SELECT name FROM leased UNION SELECT $2 WHERE starts_with($2, '{CLUB}')),
    rows AS (DELETE FROM log WHERE room IN (SELECT name FROM ours)),
    lobby AS (DELETE FROM lobbies WHERE room IN (SELECT name FROM ours))
SELECT name FROM ours
"""
_PUT_NOTES = f"""
WITH given (key, value) AS (SELECT * FROM unnest($2::text[], $3::text[])),
    ours AS (SELECT name FROM leases WHERE name = split_part($2[1], '/', 1) AND holder = $1 FOR SHARE),
    removed AS (
        DELETE FROM notes
        WHERE key IN (SELECT key FROM given WHERE value IS NULL) AND EXISTS (SELECT FROM ours)
    ),
    put AS (
        INSERT INTO notes SELECT key, value FROM given, ours WHERE value IS NOT NULL
        ON CONFLICT (key) DO UPDATE SET value = excluded.value
    ),
    raised AS (
        UPDATE store SET format = {FORMAT}
        WHERE format < {FORMAT} AND EXISTS (SELECT FROM given, ours WHERE value IS NOT NULL)
    )
SELECT name FROM ours
"""
# From each room's first row to the next room's, so that neither long logs nor their broken pages are read.
_ROOMS = """
WITH RECURSIVE found (room) AS (
    (SELECT room FROM log ORDER BY room LIMIT 1)
    UNION ALL
    SELECT (SELECT room FROM log WHERE room > found.room ORDER BY room LIMIT 1) FROM found WHERE room NOTNULL
)
SELECT room FROM found WHERE room NOTNULL
"""
_HOLDER = """
SELECT id, address FROM leases JOIN servers ON id = holder WHERE name = $1 AND alive_until > now()
"""
_TAKE = """
INSERT INTO leases VALUES ($2, $1) ON CONFLICT (name) DO UPDATE SET holder = $1
WHERE leases.holder = $1 OR NOT EXISTS (SELECT FROM servers WHERE id = leases.holder AND alive_until > now())
RETURNING name
"""
_RENEW = """
WITH renewed AS (
    INSERT INTO servers VALUES ($1, $2, now() + make_interval(secs => $3))
    ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until
)
SELECT ARRAY(SELECT name FROM leases WHERE holder = $1),
    ARRAY(SELECT address FROM servers WHERE alive_until > now())
"""
_LEAVE = """
WITH gone AS (DELETE FROM servers WHERE id = $1 OR alive_until < now() - interval '1 day' RETURNING id)
DELETE FROM leases WHERE holder IN (SELECT id FROM gone)
"""
_NO_ANSWER = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
)


async def _prepare(connection: Any, may_create: bool) -> str:
    """Make the tables if they are missing, and give the servers' shared secret."""
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock(hashtext('mafia-host'))")
        if not await connection.fetchval("SELECT to_regclass('store') IS NOT NULL"):
            if not may_create:
                raise CannotOpen("missing")
            await connection.execute(_SCHEMA)
            await connection.execute("INSERT INTO store VALUES ($1, $2)", FORMAT, secrets.token_urlsafe(32))
        if (format := await connection.fetchval("SELECT format FROM store")) is None:
            raise CannotOpen("unreachable", "the table “store” is empty")
        if format > FORMAT:
            raise CannotOpen("newer")
        return str(await connection.fetchval("SELECT secret FROM store"))


async def _nothing_to_reset(connection: Any) -> None:
    """The pool's own reset would cost a round trip after every statement."""


class PostgresStore(SharedStore):
    def __init__(self, pool: Any, secret: str, address: str, lease: float) -> None:
        self.secret = secret
        self._pool = pool
        self._id = secrets.token_hex(8)
        self._address = address
        self._lease = lease

    @classmethod
    async def open(cls, url: str, address: str, read_only: bool = False, lease: float = LEASE) -> Self:
        """`address` is where the other servers reach this one. Raises `CannotOpen`."""
        options = {"timeout": TIMEOUT, "command_timeout": TIMEOUT, "reset": _nothing_to_reset}
        # Behind PgBouncer, a statement that is prepared on one connection would be asked of another.
        pool = await asyncpg.create_pool(url, min_size=0, max_size=8, statement_cache_size=0, **options)
        try:
            async with pool.acquire() as connection:
                store = cls(pool, await _prepare(connection, not read_only), address, lease)
                if not read_only:
                    await connection.execute(_RENEW, store._id, address, lease)
        except BaseException as error:
            pool.terminate()
            if isinstance(error, ValueError):
                # Its text can quote a part of the password.
                raise CannotOpen("unreachable", "malformed URL") from None
            if isinstance(error, (*_NO_ANSWER, asyncpg.PostgresError)):
                raise CannotOpen("unreachable", str(error) or type(error).__name__) from None
            raise
        return store

    async def _run(self, statement: str, *values: Any) -> list[Any]:
        try:
            async with self._pool.acquire(timeout=TIMEOUT) as connection:
                rows: list[Any] = await connection.fetch(statement, *values)
        except asyncpg.IntegrityConstraintViolationError:
            raise Conflict from None
        except (asyncpg.DataCorruptedError, asyncpg.IndexCorruptedError) as error:
            raise Corrupt(type(error).__name__) from None
        except _NO_ANSWER as error:
            raise Unreachable(type(error).__name__) from None
        except asyncpg.PostgresError as error:
            raise NotSaved(type(error).__name__) from None
        return rows

    async def append(self, rows: Sequence[Row]) -> None:
        # As text: asyncpg looks up any other array's type, which behind PgBouncer can take seconds.
        fields = ((r.room, str(r.seq), r.data, None if r.lobby_at is None else str(r.lobby_at)) for r in rows)
        await self._run(_APPEND, self._id, *zip(*fields, strict=True))

    async def read(self, room: str, start: int = 0) -> list[Row]:
        rows = await self._run(
            "SELECT seq, data FROM log WHERE room = $1 AND seq >= $2 ORDER BY seq", room, start
        )
        return [Row(room, seq, data) for seq, data in rows]

    async def delete(self, room: str) -> None:
        if not await self._run(_DELETE, self._id, room):
            raise Conflict

    async def rooms(self) -> list[str]:
        return [room for (room,) in await self._run(_ROOMS)]

    async def stale_lobbies(self, before: int, only: str | None = None) -> list[str]:
        query = "SELECT room FROM lobbies WHERE used_at < $1 AND room " + ("= $2" if only else "<> $2")
        return [room for (room,) in await self._run(query, before, only or "")]

    async def notes(self, prefix: str) -> dict[str, str]:
        return dict(await self._run("SELECT key, value FROM notes WHERE starts_with(key, $1)", prefix))

    async def put_notes(self, notes: Mapping[str, str | None]) -> None:
        if not await self._run(_PUT_NOTES, self._id, list(notes), list(notes.values())):
            raise Conflict

    async def acquire(self, name: str) -> str | None:
        while True:
            for holder, address in await self._run(_HOLDER, name):
                return None if holder == self._id else str(address)
            if await self._run(_TAKE, self._id, name):
                return None

    async def release(self, name: str) -> None:
        await self._run("DELETE FROM leases WHERE name = $2 AND holder = $1", self._id, name)

    async def renew(self) -> Renewal:
        ((names, addresses),) = await self._run(_RENEW, self._id, self._address, self._lease)
        return Renewal(frozenset(names), frozenset(addresses))

    async def check(self) -> None:
        await self._run("SELECT 1")

    async def close(self) -> None:
        with suppress(StoreError):
            await self._run(_LEAVE, self._id)
        self._pool.terminate()
