"""The urgent actor: it stores emergency tasks and callback requests, which need no approval, and tells staff."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from tucan_actors.context.adapters.tasks import EMERGENCY, TASK_KINDS
from tucan_actors.fhir import writing
from tucan_actors.fhir.writing import Json
from tucan_actors.language.messages import catalogue
from tucan_actors.proposals.action import CLINIC
from tucan_actors.proposals.desk import author_of
from tucan_actors.records import orgs, store
from tucan_actors.records.database import Connection, Database
from tucan_actors.records.store import SHARED, Record
from tucan_actors.records.tasks import find_tasks
from tucan_actors.urgent.alarm import id_of, task_id, tell_staff
from tucan_actors.urgent.messages import Messages
from tucan_actors.urgent.resemblance import Resemblance
from tucan_bus.actor import Actor, serve, serve_api
from tucan_bus.bus import Bus
from tucan_contracts import urgent
from tucan_contracts.api import Acknowledged
from tucan_contracts.errors import Forbidden, NotFound
from tucan_contracts.identity import Identity
from tucan_contracts.tasks import TaskQuery
from tucan_contracts.urgent import Acknowledgement, Alarm, Alert, Callback, OpenAlert, OpenAlerts

_MOST_QUOTED = 300
_RAISED = {"status": "requested", "priority": "stat", "owner": None}


def urgent_actor(bus: Bus, database: Database, clock: Callable[[], datetime]) -> Actor:
    desk, messages = _Tasks(bus, database, clock), Messages(database)
    resemblance = Resemblance()

    async def prepare() -> None:
        await asyncio.gather(resemblance.load(), messages.keep_fresh())

    return Actor(
        "urgent",
        [
            serve(urgent.RAISE_ALARM, desk.raise_alarm),
            serve(urgent.FILE_CALLBACK, desk.file_callback),
            serve(urgent.ACKNOWLEDGE_TASK, desk.acknowledge),
            serve(urgent.EMERGENCY_MESSAGE, lambda asked: messages.of(asked.org, asked.language, asked.kinds)),
            serve(urgent.RESEMBLANCE, resemblance.of),
            serve_api(urgent.ACKNOWLEDGE, lambda who, asked: desk.acknowledge(Acknowledgement(who, asked.task))),
            serve_api(urgent.ALERTS, desk.open_alerts),
        ],
        alongside=prepare,
    )


@dataclass(frozen=True)
class _Tasks:
    bus: Bus
    database: Database
    clock: Callable[[], datetime]

    async def raise_alarm(self, alarm: Alarm) -> Acknowledged:
        """What was reported is the task's reason, which staff cannot read."""
        who, id, say = alarm.identity, id_of(alarm), catalogue("en")
        quoted = " ".join(alarm.words.split())[:_MOST_QUOTED]
        reason = alarm.kind.replace("-", " ") + (f": “{quoted}”" if quoted else "")
        elements = _RAISED | {"authoredOn": alarm.at, "reasonCode": {"text": reason}}
        async with self.database.transaction(who.org) as connection:
            if not (stored := await _locked(connection, id)):
                chart, task = await _new(connection, id, who, alarm.patient_id, EMERGENCY)
                whom = "" if chart else say("urgent-caller", user=who.user, session=alarm.session_id)
                await _write(connection, chart, task | elements | {"description": say("urgent-task") + whom}, alarm.at)
            elif alarm.words and stored[1].get("status") != "requested":
                await _write(connection, stored[0], stored[1] | elements, alarm.at, new=False)
            else:
                return Acknowledged()
        await tell_staff(self.bus, who.org, Alert("urgent", alarm.at, f"Task/{id}"))
        return Acknowledged()

    async def file_callback(self, asked: Callback) -> Acknowledged:
        who, say = asked.identity, catalogue("en")
        id = task_id(who, asked.session_id, f"callback {asked.turn_id}")
        async with self.database.transaction(who.org) as connection:
            if await _locked(connection, id):
                return Acknowledged()
            chart, task = await _new(connection, id, who, who.patient_id, "callback")
            description = say("callback-task" if asked.number else "callback-task-no-number", number=asked.number)
            description += say("callback-task-german") * (asked.language == "de")
            description += "" if chart else say("urgent-caller", user=who.user, session=asked.session_id)
            elements = {"status": "requested", "priority": "routine", "description": description}
            await _write(connection, chart, task | elements | {"authoredOn": asked.at}, asked.at)
        await tell_staff(self.bus, who.org, Alert("callback", asked.at, f"Task/{id}"))
        return Acknowledged()

    async def acknowledge(self, asked: Acknowledgement) -> Acknowledged:
        """The task stays open, as that of whoever was first."""
        who, now, id = asked.identity, self.clock(), asked.task.removeprefix("Task/")
        if who.role not in CLINIC or who.patient_id:
            raise Forbidden(f"The {who.role} role may not acknowledge urgent tasks.")
        async with self.database.transaction(who.org) as connection:
            stored = await _locked(connection, id)
            if not stored or stored[1].get("code") != {"coding": [{"system": TASK_KINDS, "code": EMERGENCY}]}:
                raise NotFound("No urgent task of this org has that id.")
            chart, task = stored
            if task.get("status") != "requested":
                return Acknowledged()
            taken = {"status": "accepted", "priority": None, "owner": await author_of(connection, who)}
            await _write(connection, chart, task | taken, now, new=False)
        await tell_staff(self.bus, who.org, Alert("acknowledged", now, f"Task/{id}"))
        return Acknowledged()

    async def open_alerts(self, who: Identity, query: urgent.AlertQuery) -> OpenAlerts:
        found = await find_tasks(self.database, TaskQuery(who, (await orgs.get(self.database, who.org)).timezone))
        alerts = (
            OpenAlert(row.ref, row.when, row.name, one.patient_id, row.about, row.reason)
            for one in found.tasks
            if (row := one.row).unacknowledged
        )
        return OpenAlerts(tuple(alerts), found.complete)


async def _locked(connection: Connection, id: str) -> tuple[str, Json] | None:
    """The task with its chart. A row's lock would not keep two replicas from creating it."""
    await store.lock(connection, id)
    row = await connection.fetchrow(
        "SELECT patient_id, body FROM resource WHERE type = 'Task' AND id = $1 FOR UPDATE", id
    )
    return (row[0], writing.parse(row[1])) if row else None


async def _new(connection: Connection, id: str, who: Identity, patient_id: str | None, kind: str) -> tuple[str, Json]:
    """A caller whose token names no stored patient is as a guest."""
    chart = await connection.fetchval("SELECT id FROM resource WHERE type = 'Patient' AND id = $1", patient_id)
    return chart or SHARED, {
        "resourceType": "Task",
        "id": id,
        "intent": "order",
        "code": writing.coded(TASK_KINDS, kind),
        "for": chart and {"reference": f"Patient/{chart}"},
        "requester": await author_of(connection, who if chart else Identity(who.org, who.user, "guest")),
    }


async def _write(connection: Connection, chart: str, task: Json, now: datetime, new: bool = True) -> None:
    body = writing.encode(task | {"lastModified": now, "meta": {"lastUpdated": now}})
    records = [Record.of("Task", task["id"], chart, body, now.timestamp())]
    await store.write(connection, records if new else [], [] if new else records)
