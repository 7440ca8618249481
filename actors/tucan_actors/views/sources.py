"""What a citation points at. Only a clinician gets a chart's resource whole; the others get their slices' rows."""

from dataclasses import dataclass
from typing import Any

import msgspec

from tucan_actors.context.adapter import ChartAdapter
from tucan_actors.context.adapters import adapter_of
from tucan_actors.records.database import Database
from tucan_actors.records.search import without_bulk
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import person
from tucan_actors.tools.context import ToolContext
from tucan_actors.views.charts import fact
from tucan_bus.bus import Bus
from tucan_contracts.context import Situation, TucanContext
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Identity
from tucan_contracts.rows import Reading, Row
from tucan_contracts.slices import PATIENT, SLICES, SliceType
from tucan_contracts.tasks import FIND_TASKS, TaskQuery
from tucan_contracts.views import Fact

_STORED = "SELECT patient_id, body FROM resource WHERE type = $1 AND id = $2"
_OF_THE_CLINIC = frozenset({"Location", "Organization", "Practitioner", "PractitionerRole"})


@dataclass(frozen=True)
class Found:
    reference: str
    kind: str
    patient_id: str
    """Empty for what the whole org shares."""
    body: str


def absent() -> NotFound:
    return NotFound("No source that you may read has that reference.")


async def find(database: Database, who: Identity, reference: str) -> Found:
    who.require(PATIENT.roles, "read charts")
    kind, _, id = reference.partition("/")
    for patient_id, body in await database.fetch(who.org, _STORED, kind, id):
        if who.patient_id in (None, patient_id):
            return Found(reference, kind, patient_id, body)
    raise absent()


def whole(who: Identity, found: Found) -> str | None:
    if who.role == "clinician" or (who.role == "staff" and not found.patient_id and found.kind in _OF_THE_CLINIC):
        return msgspec.json.format(without_bulk(found.body))
    return None


async def facts(ctx: ToolContext, found: Found) -> tuple[Fact, ...]:
    if found.kind == "Patient":
        return (Fact(found.reference, (await person.banner(ctx)).text, ""),)
    rows, nothing = list[Row](), list[Fact]()
    for kind in SLICES.values():
        if ctx.situation.identity.role in kind.roles and _reads(kind, found.kind):
            # Asking by reference would miss a row that the resource states as its second source.
            content = await ctx.services.rows(kind, refs=[found.reference] if kind.row is Reading else ())
            rows += [row for row in content.rows if found.reference in wording.cited(row)]
            nothing += [
                Fact(row.ref, row.name, row.when[:10]) for row in content.none_known if row.ref == found.reference
            ]
    return tuple(dict.fromkeys([*(fact(ctx, row) for row in rows), *nothing]))


async def shared_facts(bus: Bus, situation: Situation, found: Found) -> tuple[Fact, ...]:
    if found.kind != "Task":
        return ()
    ctx = ToolContext.of(bus, TucanContext(situation, {}))
    tasks = (await bus.request(FIND_TASKS, TaskQuery(situation.identity, situation.org.timezone))).tasks
    return tuple(fact(ctx, one.row) for one in tasks if one.row.ref == found.reference)


def _reads(kind: SliceType[Any], resource_type: str) -> bool:
    adapter = adapter_of(kind)
    return isinstance(adapter, ChartAdapter) and any(source.kind == resource_type for source in adapter.sources)
