"""Connections to PostgreSQL. Each is bound to one org at a time, and row-level security does the rest."""

import asyncio
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from typing import TYPE_CHECKING, Any, cast

import asyncpg

from tucan_actors.records.batches import Batches
from tucan_contracts.errors import Busy, TucanError, Unavailable

if TYPE_CHECKING:
    _Plain = asyncpg.Connection[asyncpg.Record]
else:
    _Plain = asyncpg.Connection

BRIEF_LOCKS = "set_config('lock_timeout', '50ms', true)"
"""A batch that meets a locked row gives up, so it neither holds up its other callers nor is part of a deadlock."""

_UNPRIVILEGED = "tucan_app"
_MIGRATION_LOCK = 0x7C0CA4
_CONNECT_SECONDS = 10
# A host that loses power closes no connection. Its peer would keep a lock, or a place in the pool, for hours.
_KEEPALIVE = (
    ("tcp_keepalives_idle", "TCP_KEEPIDLE", 15),
    ("tcp_keepalives_interval", "TCP_KEEPINTVL", 5),
    ("tcp_keepalives_count", "TCP_KEEPCNT", 3),
)
_UNACKNOWLEDGED_MS = 30_000
_KEEP_SECONDS = 1.0
_DOWN = (
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,  # As when the server ends a connection in the middle of a message.
)
_FAILURES = (*_DOWN, asyncpg.DeadlockDetectedError)
_MISCONFIGURED = (
    ValueError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.InsufficientPrivilegeError,
)


class _RolledBack(Exception):
    """One statement of a batch has failed, and each is to run by itself."""


class Connection(_Plain):
    org = ""

    async def bind(self, org: str) -> None:
        """Must run outside a transaction, whose rollback would undo it."""
        self.org = "?"
        await self.execute("SELECT set_config('tucan.org', $1, false)", org)
        self.org = org


class Database:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", connections: int = 1) -> None:
        self._pool = pool
        self.connections = connections
        self._places = asyncio.Semaphore(connections)
        self._kept: list[Connection] = []
        """Not yet given back after a single statement: the pool takes longer over that than over the statement."""
        self._giving_back: asyncio.Task[None] | None = None
        self._batches = Batches(self._rows)

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str, connections: int = 10) -> AsyncIterator["Database"]:
        """Connect, and bring the schema up to date."""
        try:
            settings = await _prepare(url)
        except (*_DOWN, *_MISCONFIGURED) as error:
            raise Unavailable(
                f"PostgreSQL cannot be used ({error}). Start the local stack with `tucan up`, or check"
                " TUCAN_DATABASE_URL."
            ) from error
        pool = await asyncpg.create_pool(
            url,
            min_size=0,
            max_size=connections,
            connection_class=Connection,
            server_settings=settings,
            init=_watch,
            reset=_keep,
            timeout=_CONNECT_SECONDS,
        )
        database = cls(pool, connections)
        try:
            yield database
        finally:
            if database._giving_back:
                database._giving_back.cancel()
            pool.terminate()

    @asynccontextmanager
    async def connection(self, org: str) -> AsyncIterator[Connection]:
        """A connection that sees only `org`; with an empty org, only the tables that hold no clinic's data."""
        try:
            async with self._places:
                connection = await self._take(org)
                try:
                    yield connection
                finally:
                    await self._release(connection)
        except _FAILURES as error:
            raise _typed(error) from error

    @asynccontextmanager
    async def transaction(self, org: str) -> AsyncIterator[Connection]:
        async with self.connection(org) as connection, connection.transaction():
            yield connection

    async def fetch(self, org: str, query: str, *arguments: object) -> list[asyncpg.Record]:
        return await self._once(org, lambda connection: connection.fetch(query, *arguments))

    async def row(self, org: str, query: str, *arguments: object) -> asyncpg.Record:
        """For what every turn runs, and gives exactly one row. Under load, callers share a round trip and a commit.

        A statement that takes locks has `BRIEF_LOCKS` as its first column.
        """
        with suppress(_RolledBack):
            return await self._batches.result((org, query), arguments)
        return (await self._rows((org, query), [arguments]))[0]

    async def _rows(self, key: tuple[str, str], each: Sequence[tuple[object, ...]]) -> list[asyncpg.Record]:
        org, query = key
        if len(each) == 1:
            return await self.fetch(org, query.replace(BRIEF_LOCKS, "NULL"), *each[0])
        try:
            return await self._once(org, lambda connection: _fetch_many(connection, query, each))
        except (asyncpg.PostgresError, Busy) as error:
            raise _RolledBack from error

    async def _once(
        self, org: str, run: Callable[[Connection], Awaitable[list[asyncpg.Record]]]
    ) -> list[asyncpg.Record]:
        try:
            async with self._places:
                connection = await self._take(org)
                try:
                    rows = await run(connection)
                except BaseException:
                    await self._release(connection)
                    raise
                self._kept.append(connection)
        except _FAILURES as error:
            raise _typed(error) from error
        self._giving_back = self._giving_back or asyncio.create_task(self._give_back())
        return rows

    async def value(self, org: str, query: str, *arguments: object) -> Any:
        rows = await self.fetch(org, query, *arguments)
        return rows[0][0] if rows else None

    async def _take(self, org: str) -> Connection:
        connection = self._kept.pop() if self._kept else None
        if connection is None or not _is_open(connection):
            if connection:
                await self._release(connection)
            connection = cast(Connection, await self._pool.acquire())
        if connection.org != org:
            try:
                await connection.bind(org)
            except BaseException:
                await self._release(connection)
                raise
        return connection

    async def _release(self, connection: Connection) -> None:
        await self._pool.release(cast(Any, connection))

    async def _give_back(self) -> None:
        """So that the pool can close what is idle, or has long been in use."""
        await asyncio.sleep(_KEEP_SECONDS)
        kept, self._kept, self._giving_back = self._kept, [], None
        await asyncio.gather(*map(self._release, kept), return_exceptions=True)


async def _fetch_many(connection: Connection, query: str, each: Sequence[tuple[object, ...]]) -> list[asyncpg.Record]:
    """Cancelled while it is still sending, asyncpg would leave the transaction open, and its locks held."""
    sending = asyncio.create_task(connection.fetchmany(query, each))
    try:
        return await asyncio.shield(sending)
    except asyncio.CancelledError:
        connection.terminate()
        sending.cancel()
        sending.add_done_callback(lambda done: done.cancelled() or done.exception())
        raise


def _is_open(connection: Connection) -> bool:
    try:
        return not connection.is_closed()
    except asyncpg.InterfaceError:  # The pool has taken it back, as it does when the server closes one.
        return False


def _typed(error: Exception) -> TucanError:
    if isinstance(error, asyncpg.DeadlockDetectedError):
        return Busy("Another change to the same records was under way, and nothing was written. Try again.")
    return Unavailable("The database does not answer.")


async def _watch(connection: Any) -> None:
    own = connection._transport.get_extra_info("socket")
    own.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for _, option, value in (*_KEEPALIVE, ("", "TCP_USER_TIMEOUT", _UNACKNOWLEDGED_MS)):
        with suppress(AttributeError, OSError):  # Not every system has each, and a Unix socket has none.
            own.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), value)


async def _keep(connection: object) -> None:
    """The pool's default reset costs a round trip, and the only session state is the org."""


async def _prepare(url: str) -> dict[str, str]:
    connection = await asyncpg.connect(url, timeout=_CONNECT_SECONDS)
    try:
        settings = {"search_path": "tucan", "jit": "off", "application_name": "tucan"}
        settings |= {name: str(value) for name, _, value in _KEEPALIVE}
        async with connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
            if await connection.fetchval("SELECT rolsuper OR rolbypassrls FROM pg_roles WHERE rolname = current_user"):
                settings["role"] = await _step_down(connection)
            await _migrate(connection)
        return settings
    finally:
        await connection.close()


async def _step_down(connection: _Plain) -> str:
    """Row-level security does not bind a superuser, so such a login works as the ordinary role that owns the schema."""
    role: str | None = await connection.fetchval(
        "SELECT rolname FROM pg_namespace JOIN pg_roles r ON r.oid = nspowner"
        " WHERE nspname = 'tucan' AND NOT (rolsuper OR rolbypassrls)"
    )
    if not role:
        role = _UNPRIVILEGED
        if not await connection.fetchval("SELECT true FROM pg_roles WHERE rolname = $1", role):
            await connection.execute(f"CREATE ROLE {role}")
        await connection.execute(f"CREATE SCHEMA IF NOT EXISTS tucan; ALTER SCHEMA tucan OWNER TO {role}")
    await connection.execute("SELECT set_config('role', $1, true)", role)
    return role


async def _migrate(connection: _Plain) -> None:
    if not await connection.fetchval("SELECT to_regnamespace('tucan') IS NOT NULL"):
        await connection.execute("CREATE SCHEMA tucan")
    await connection.execute(
        "SET LOCAL search_path = tucan;"
        "CREATE TABLE IF NOT EXISTS migration (name text PRIMARY KEY, applied timestamptz NOT NULL DEFAULT now())"
    )
    applied = {row[0] for row in await connection.fetch("SELECT name FROM migration")}
    folder = files(__package__) / "migrations"
    scripts = {script.name: script for script in folder.iterdir() if script.name.endswith(".sql")}
    if applied - scripts.keys():
        raise Unavailable("This database was written by a newer TUCAN. Upgrade TUCAN to open it.")
    for name in sorted(scripts.keys() - applied):
        await connection.execute(scripts[name].read_text("utf-8"))
        await connection.execute("INSERT INTO migration (name) VALUES ($1)", name)
