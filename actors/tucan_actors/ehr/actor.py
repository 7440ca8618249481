"""The EHR actor. A server that has just failed is not waited for again at every turn."""

import asyncio
import logging
from contextlib import suppress
from datetime import date, datetime
from functools import partial

import anyio
from cachetools import TTLCache
from msgspec.structs import replace

from tucan_actors.ehr import bookings, mirror, outbox, reading, sending, settings
from tucan_actors.ehr.server import Refused, Server
from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import forgettable
from tucan_bus.actor import Actor, serve
from tucan_bus.worker import as_error
from tucan_contracts import ehr
from tucan_contracts.ehr import Days, Delivery, Mirror, Refresh, Search
from tucan_contracts.errors import Forbidden, NotFound, TucanError, Unavailable
from tucan_contracts.scheduling import Entry
from tucan_contracts.slices import PATIENT

log = logging.getLogger(__name__)

OUTBOX_SECONDS = 2.0
DOWN_SECONDS = 30.0
SEARCH_SECONDS = 10.0
"""How long the same search is not repeated."""
_LONGEST_READING = 600.0
_LONGEST_WAIT = 80.0

_STANDING = """
    SELECT coalesce(NOT outdated AND as_of >= coalesce($3, now()) - $4 * interval '1 second', false), as_of,
        coalesce(local, false), (SELECT count(*) FROM ehr_write WHERE patient_id = $1 AND task IS NULL),
        ARRAY(
            SELECT rejection FROM ehr_write w JOIN lookup l ON (l.key, l.type, l.id) = ('status:open', 'Task', w.task)
            WHERE w.patient_id = $1 AND user_id = $2 ORDER BY number
        ), now()
    FROM (SELECT) AS one LEFT JOIN ehr_mirror ON patient_id = $1
"""


def ehr_actor(database: Database) -> Actor:
    gateway = _Gateway(database)
    routes = [
        serve(ehr.REFRESH, gateway.refresh),
        serve(ehr.SEARCH, gateway.search),
        serve(ehr.BOOKED, gateway.booked),
        serve(ehr.DELIVER, gateway.deliver),
    ]
    return Actor("ehr", routes, alongside=gateway.empty_outboxes)


class _Gateway:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.servers: dict[str, Server] = {}
        self.readings: dict[tuple[str, str], tuple[float, asyncio.Task[bool]]] = {}
        self.running: set[asyncio.Task[bool]] = set()
        self.down: TTLCache[Server, bool] = TTLCache(10_000, DOWN_SECONDS)
        self.searched: TTLCache[tuple[Server, tuple[str, ...]], bool] = forgettable(TTLCache(10_000, SEARCH_SECONDS))
        self.days: TTLCache[tuple[Server, date, date, bool], list[Entry]] = forgettable(TTLCache(200, SEARCH_SECONDS))

    async def refresh(self, request: Refresh) -> Mirror:
        who, key = request.identity, (request.identity.org, request.patient_id)
        if who.role not in PATIENT.roles or who.patient_id not in (None, request.patient_id):
            raise Forbidden(f"The {who.role} role may not read this chart.")
        server = await self._server(who.org)
        bound = 0.0 if request.now else server.settings.fresh_seconds
        standing, since = await self._standing(request, None, bound)
        if standing.current:
            return standing
        began, task = self.readings.get(key, (0.0, None))
        if not task or (began < anyio.current_time() - bound and (request.now or server not in self.down)):
            task = asyncio.create_task(self._read(server, *key))
            self.readings[key] = anyio.current_time(), task
            self.running.add(task)
            task.add_done_callback(partial(self._forget, key))
        # The reading outlives a turn that does not wait for it, so a later turn finds it done.
        if request.now or not standing.as_of:
            await asyncio.wait([task], timeout=_LONGEST_WAIT)
        elif server not in self.down:
            await asyncio.wait([task], timeout=server.settings.timeout)
        standing, _ = await self._standing(request, since, bound)
        is_no_one = task.done() and task.result() and not standing.as_of
        return Mirror(True) if is_no_one else standing

    def _forget(self, key: tuple[str, str], task: "asyncio.Task[bool]") -> None:
        self.running.remove(task)
        if key in self.readings and self.readings[key][1] is task:
            del self.readings[key]

    async def _standing(self, request: Refresh, since: datetime | None, bound: float) -> tuple[Mirror, datetime]:
        who = request.identity
        (row,) = await self.database.fetch(who.org, _STANDING, request.patient_id, who.user, since, bound)
        return Mirror(row[0], row[1], row[2], row[3], tuple(row[4])), row[5]

    async def _read(self, server: Server, org: str, patient_id: str) -> bool:
        try:
            with anyio.fail_after(_LONGEST_READING):
                await mirror.refresh(self.database, org, server, patient_id)
        except Exception as error:
            self.down[server] = True
            _report(org, error)
            return False
        self.down.pop(server, None)
        return True

    async def search(self, request: Search) -> bool:
        who, keys = request.identity, tuple(sorted(request.keys))[: reading.MOST_KEYS]
        if who.role not in PATIENT.roles or who.patient_id:
            return True
        server = await self._server(who.org)
        if (server, keys) in self.searched or server in self.down:
            return server not in self.down
        began = await self.database.value(who.org, "SELECT now()")
        try:
            with anyio.fail_after(server.settings.timeout):
                found = await reading.patients(server, keys)
        except (Unavailable, Refused, TimeoutError) as error:
            if not isinstance(error, Refused):
                self.down[server] = True
            _report(who.org, error)
            return False
        await mirror.admit(self.database, who.org, server, found, began)
        self.searched[server, keys] = True
        return True

    async def booked(self, request: Days) -> tuple[Entry, ...]:
        org = request.identity.org
        key = (server := await self._server(org)), request.first, request.last, request.absences_only
        if request.now or server.settings.fresh_seconds < SEARCH_SECONDS or (found := self.days.get(key)) is None:
            try:
                with anyio.fail_after(server.settings.timeout):
                    found = await bookings.read(self.database, org, *key)
            except (Unavailable, TimeoutError) as error:
                _report(org, error)
                raise Unavailable("The EHR's calendar cannot be read.") from None
            if request.now:  # What is kept may lack what this reading has.
                self._forget_days(server)
            self.days[key] = found
        if request.identity.role in ("clinician", "staff"):
            return tuple(found)
        return tuple(replace(one, patient="", kind="") for one in found)

    def _forget_days(self, server: Server) -> None:
        for key in [key for key in self.days if key[0] is server]:
            self.days.pop(key, None)

    async def deliver(self, request: Delivery) -> bool:
        query = "SELECT patient_id FROM ehr_write WHERE proposal = $1 AND task IS NULL"
        if (chart := await self.database.value(request.org, query, request.proposal_id)) is not None:
            await self._send_all(request.org, chart)
        return True

    async def empty_outboxes(self) -> None:
        try:
            while True:
                await anyio.sleep(OUTBOX_SECONDS)
                with suppress(TucanError):
                    orgs = await self.database.fetch("", "SELECT slug FROM org WHERE has_ehr")
                    await asyncio.gather(*(self._empty(slug) for (slug,) in orgs))
        finally:
            for task in self.running:
                task.cancel()
            with anyio.CancelScope(shield=True):
                for server in self.servers.values():
                    await server.close()

    async def _empty(self, org: str) -> None:
        try:
            async with self.database.connection(org) as connection:
                charts = await outbox.charts_due(connection)
            for chart in charts:
                await self._send_all(org, chart)
        except Exception as error:
            _report(org, error)

    async def _send_all(self, org: str, chart: str) -> None:
        database, server = self.database, await self._server(org)
        seconds = 3 * server.settings.timeout
        while True:
            async with database.connection(org) as connection:
                if not (write := await outbox.claim(connection, chart, seconds + 5)):
                    return None
            try:
                with anyio.fail_after(seconds):
                    linked = await sending.send(database, org, server, write)
            except sending.Rejected as rejected:
                async with database.transaction(org) as connection:
                    await outbox.reject(connection, write, str(rejected))
            except (Unavailable, Refused, TimeoutError) as error:
                _report(org, error)
                async with database.connection(org) as connection:
                    return await outbox.try_later(connection, write)
            else:
                async with database.transaction(org) as connection:
                    await outbox.accept(connection, write, linked)
                self._forget_days(server)

    async def _server(self, org: str) -> Server:
        async with self.database.connection(org) as connection:
            if not (current := await settings.of(connection)):
                raise NotFound("This org has no EHR.")
        if not (server := self.servers.get(org)) or server.settings != current:
            server = self.servers[org] = Server(current)
        return server


def _report(org: str, error: Exception) -> None:
    cause = f"It answered with HTTP {error.status}." if isinstance(error, Refused) else "It took too long."
    log.warning(
        "The EHR of %s: %s", org, cause if isinstance(error, Refused | TimeoutError) else as_error(error, "ehr")
    )
