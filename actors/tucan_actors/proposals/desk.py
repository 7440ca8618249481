"""Where an action puts the resources that it would write."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from urllib.parse import quote
from uuid import NAMESPACE_URL, uuid5

from msgspec import Raw

from tucan_actors.ehr.outbox import Part
from tucan_actors.fhir import writing
from tucan_actors.fhir.parties import Named
from tucan_actors.fhir.resource import decode
from tucan_actors.fhir.writing import Json
from tucan_actors.records import store
from tucan_actors.records.database import Connection
from tucan_actors.records.store import SHARED, Record
from tucan_actors.tools.context import ToolContext
from tucan_contracts.api import Change
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Identity
from tucan_contracts.slices import VISIT

_AGENT_TYPES = "http://terminology.hl7.org/CodeSystem/provenance-participant-type"
_LOAD = "SELECT patient_id, body FROM resource WHERE type = $1 AND id = $2 AND patient_id IN ('', $3) FOR UPDATE"


@dataclass
class _Write:
    resource: Json
    chart: str
    before: str | None = None

    @property
    def new(self) -> bool:
        return self.before is None

    @property
    def reference(self) -> str:
        return writing.reference_to(self.resource)


@dataclass
class Desk:
    """Both runs of an action are in a transaction, with a fresh context, and alone on the patient's chart."""

    ctx: ToolContext
    connection: Connection
    """For tables of the action's own. What it does there is undone if the write is declined."""
    proposal_id: str
    proposed: datetime
    """The time to record for what is being written, which is the same in both runs."""
    expires: datetime
    author: Json
    """A FHIR reference to whoever approves; until then, to whoever proposes."""
    approving: bool = False
    reason: str | None = None
    """Why the warnings are overridden."""
    _writes: list[_Write] = field(default_factory=list)

    @property
    def patient_id(self) -> str:
        link = self.ctx.situation.patient
        return link.id if link else SHARED

    @property
    def subject(self) -> Json | None:
        return {"reference": f"Patient/{self.patient_id}"} if self.patient_id else None

    @property
    def encounter(self) -> Json | None:
        """The visit that is open. One that some system left open on an earlier day is not this one."""
        visits = self.ctx.rows_if_read(VISIT)
        return next(
            ({"reference": visit.ref} for visit in visits if visit.when[:10] == self.ctx.today.isoformat()), None
        )

    def create(self, kind: str, elements: Json, chart: str | None = None) -> Json:
        """A new resource with the same id in both runs, by default in the open chart. Empty elements are left out."""
        id = str(uuid5(NAMESPACE_URL, f"{self.proposal_id} {len(self._writes)}"))
        resource = {"resourceType": kind, "id": id, **elements}
        self._writes.append(_Write(resource, id if kind == "Patient" else self.patient_id if chart is None else chart))
        return resource

    async def edit(self, reference: str, chart: str | None = None) -> Json:
        """A stored resource of the open chart or of the whole org. Change it in place."""
        kind, _, id = reference.partition("/")
        for owner, body in await self.connection.fetch(_LOAD, kind, id, self.patient_id if chart is None else chart):
            resource = writing.parse(body)
            # What the source generated for the old content would now be wrong.
            resource.pop("text", None)
            (resource.get("meta") or {}).pop("versionId", None)
            self._writes.append(_Write(resource, owner, body))
            return resource
        raise NotFound("That record is not in this chart.")

    @property
    def references(self) -> list[str]:
        return [write.reference for write in self._writes]

    @property
    def created(self) -> list[Json]:
        return [write.resource for write in self._writes if write.new]

    def changes(self) -> tuple[Change, ...]:
        """A stored resource may hold what only a clinician may read, so the others are not shown it whole."""
        whole = self.ctx.situation.identity.role == "clinician"
        return tuple(
            Change(
                "create" if one.new else "update",
                one.reference,
                writing.shown(one.resource) if whole or one.new else None,
            )
            for one in self._writes
        )

    async def commit(self, proposer: Json) -> tuple[Part, ...]:
        if not self._writes:
            return ()
        now = self.ctx.situation.now
        agents = {"enterer": proposer, "verifier": self.author}
        provenance: dict[str, Any] = {
            "target": [{"reference": reference} for reference in self.references],
            "recorded": now,
            "reason": [{"text": self.reason}],
            "agent": [{"type": writing.coded(_AGENT_TYPES, role), "who": who} for role, who in agents.items()],
        }
        self.create("Provenance", provenance, chart=self._writes[0].chart)
        records: dict[bool, list[Record]] = {True: [], False: []}
        parts = []
        for one in self._writes:
            # A later import of the source's older copy must not undo this.
            one.resource["meta"] = (one.resource.get("meta") or {}) | {"lastUpdated": now}
            kind, id = one.resource["resourceType"], one.resource["id"]
            body = writing.encode(one.resource)
            records[one.new].append(Record.of(kind, id, one.chart, body, now.timestamp()))
            parts.append(Part(kind, id, one.chart, Raw(body), one.before))
        await store.write(self.connection, records[True], records[False])
        return tuple(parts)


async def author_of(connection: Connection, who: Identity) -> Json:
    """The user as FHIR: the Practitioner with that id or identifier, if there is one."""
    if who.patient_id:
        return {"reference": f"Patient/{who.patient_id}"}
    if who.role != "guest":
        pointers = [f"Practitioner/{who.user}", f"Practitioner?identifier={quote(who.user)}"]
        for body in (await store.resolve(connection, SHARED, pointers)).values():
            named = decode(body, Named)
            if named.resource_type == "Practitioner":
                return {"reference": f"Practitioner/{named.id}", "display": str(named)}
    return {"identifier": {"system": writing.USERS, "value": who.user}, "display": who.user}
