"""The views actor. Every look at patients' data is audited as a turn."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.router.errands import Errands
from tucan_actors.router.turn import Turn, summary_of
from tucan_actors.router.verticals import VERTICALS
from tucan_actors.tools.context import ToolContext
from tucan_actors.views import charts, directory, sources
from tucan_bus.actor import Actor, serve_api
from tucan_bus.bus import Bus
from tucan_bus.discovery import live_actors, totals
from tucan_contracts import scheduling, views
from tucan_contracts.api import Citation
from tucan_contracts.errors import BadRequest, Forbidden
from tucan_contracts.identity import Identity
from tucan_contracts.slices import PATIENT
from tucan_contracts.tasks import FIND_TASKS, OpenTasks, TaskQuery

NAME = "views"
_WATCH_SECONDS = 1.0


def views_actor(bus: Bus, database: Database, clock: Callable[[], datetime], expected: Collection[str]) -> Actor:
    served = _Views(bus, database, Errands(bus, database, clock, NAME), expected)
    routes = [
        serve_api(views.WHOAMI, served.whoami),
        serve_api(views.PATIENTS, served.patients),
        serve_api(views.CHART, served.chart),
        serve_api(views.SOURCE, served.source),
        serve_api(views.SERIES, served.series),
        serve_api(views.DAY, served.day),
        serve_api(views.TASKS, served.tasks),
        serve_api(views.ACTORS, served.actors),
    ]
    return Actor(NAME, routes)


@dataclass(frozen=True)
class _Views:
    bus: Bus
    database: Database
    errands: Errands
    expected: Collection[str]

    async def whoami(self, who: Identity, _: views.Nothing) -> views.Profile:
        org = await orgs.get(self.database, who.org)
        return views.Profile(who, org.name, org.timezone, {name: one.title for name, one in VERTICALS.items()})

    async def patients(self, who: Identity, search: views.PatientSearch) -> views.Patients:
        async with self.errands.audited(who, "(search for patients)") as (turn, replies):
            _reads_charts(who)
            found = await directory.search(self.bus, self.database, turn.situation(None), search.text)
            listed = tuple(Citation(f"Patient/{one.id}") for one in found.patients)
            replies.append(replace(replies[0], citations=listed))
        return found

    async def chart(self, who: Identity, query: views.ChartQuery) -> views.Chart:
        async with self.errands.audited(who, "(look at the chart)") as (turn, _):
            return await charts.chart(await self._open(turn, query.patient_id), turn.remarks)

    async def source(self, who: Identity, query: views.SourceQuery) -> views.Source:
        async with self.errands.audited(who, f"(look at {query.reference})") as (turn, replies):
            found = await sources.find(self.database, who, query.reference)
            if found.patient_id:
                ctx = await self._open(turn, found.patient_id)
                patient, facts = summary_of(ctx.context), await sources.facts(ctx, found)
            else:
                patient, facts = None, await sources.shared_facts(self.bus, turn.situation(None), found)
            whole = sources.whole(who, found)
            if not (whole or facts):
                raise sources.absent()
            replies.append(replace(replies[0], citations=(Citation(query.reference),)))
        return views.Source(query.reference, patient, facts, whole)

    async def series(self, who: Identity, query: views.SourceQuery) -> views.Series:
        async with self.errands.audited(who, f"(plot the series of {query.reference})") as (turn, _):
            if who.role == "staff":
                raise Forbidden("The staff role may not read results.")
            found = await sources.find(self.database, who, query.reference)
            if not found.patient_id or not (
                series := await charts.plotted(await self._open(turn, found.patient_id), query.reference)
            ):
                raise sources.absent()
            return series

    async def day(self, who: Identity, query: views.DayQuery) -> views.Day:
        async with self.errands.audited(who, "(look at a day's appointments)") as (turn, _):
            day = query.day or turn.today
            if not 1900 <= day.year <= 2200:
                raise BadRequest("The day must lie between the years 1900 and 2200.")
            agenda = await self.bus.request(scheduling.AGENDA, scheduling.AgendaQuery(turn.situation(None), day, day))
            return views.Day(day, agenda.appointments, agenda.absences, agenda.complete)

    async def tasks(self, who: Identity, _: views.Nothing) -> OpenTasks:
        async with self.errands.audited(who, "(look at the open tasks)") as (turn, _replies):
            return await self.bus.request(FIND_TASKS, TaskQuery(who, turn.lease.org.timezone))

    async def actors(self, who: Identity, _: views.Nothing) -> views.LiveActors:
        """Without hosts and process ids, which are the operator's to know."""
        who.require(["admin"], "see the live actors")
        reports = await live_actors(self.bus.nats, _WATCH_SECONDS)
        actors = []
        for name in sorted({*self.expected, *(report.name for report in reports)}):
            if name.startswith("adapter-") and name.partition("_")[2] not in ("", who.org):
                continue  # Another org's replacement, whose name holds that org's slug.
            replicas = [report for report in reports if report.name == name]
            requests, errors, mean_ms = totals(replicas)
            actors.append(
                views.LiveActor(name, "running" if replicas else "missing", len(replicas), requests, errors, mean_ms)
            )
        return views.LiveActors(tuple(actors))

    async def _open(self, turn: Turn, patient_id: str) -> ToolContext:
        _reads_charts(turn.who)
        if turn.who.patient_id not in (None, patient_id):
            raise Forbidden("A patient may read only their own record.")
        return await self.errands.chart(turn, patient_id)


def _reads_charts(who: Identity) -> None:
    who.require(PATIENT.roles, "read charts")
