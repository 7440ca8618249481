"""An org of a test's own, on the real servers."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Unpack
from uuid import uuid4

from nats.aio.client import Client as Nats

from tests.validity import assert_valid
from tucan_actors.records import store
from tucan_actors.records.database import Database
from tucan_actors.records.importing.importer import Summary, import_files
from tucan_bus import Client, tokens
from tucan_bus.bus import Bus
from tucan_bus.client import TurnOptions
from tucan_bus.settings import Settings
from tucan_contracts.api import TurnReply
from tucan_contracts.context import BUILD_CONTEXT, PatientLink, Situation, TucanContext
from tucan_contracts.identity import Identity, Org, Role

NOW = datetime(2027, 1, 2, 12, tzinfo=UTC)
"""What the actors' clock always says."""


@dataclass(frozen=True)
class Clinic:
    org: Org
    settings: Settings
    database: Database
    bus: Bus
    nats: Nats
    folder: Path

    @property
    def slug(self) -> str:
        return self.org.slug

    async def load(self, *resources: dict[str, Any]) -> Summary:
        """Import resources or bundles, as the lines of one file."""
        file = self.folder / f"{uuid4().hex}.ndjson"
        file.write_text("".join(json.dumps(resource) + "\n" for resource in resources))
        return await self.load_paths(file)

    async def load_paths(self, *paths: Path) -> Summary:
        return await import_files(self.database, self.slug, paths)

    async def export(self, patient_id: str | None = None) -> list[dict[str, Any]]:
        return [json.loads(body) async for body in store.export(self.database, self.slug, patient_id)]

    def client(self, role: Role = "clinician", user: str = "doc", patient_id: str | None = None) -> Client:
        token = tokens.sign(self.settings.secret, Identity(self.slug, user, role, patient_id))
        return Client(self.nats, self.slug, token)

    async def ask(
        self, text: str, role: Role = "clinician", user: str = "doc", **options: Unpack[TurnOptions]
    ) -> TurnReply:
        """In the patient role, `patient_id` is also the token's patient."""
        own_chart = options.get("patient_id") if role == "patient" else None
        return await self.client(role, user, own_chart).ask(text, **options)

    async def approve(
        self, reply: TurnReply, role: Role = "clinician", reason: str | None = None
    ) -> list[dict[str, Any]]:
        """Approves the reply's one proposal, and gives what that wrote, checked as FHIR, without the Provenance."""
        assert reply.status == "needs_approval", reply.text
        (proposal,) = reply.proposals
        before = await self.export()
        done = await self.client(role, patient_id=proposal.patient_id if role == "patient" else None).approve(
            proposal.id, reason
        )
        assert done.status == "answered", done.text
        written = [resource for resource in await self.export() if resource not in before]
        assert_valid(written)
        return [resource for resource in written if resource["resourceType"] != "Provenance"]

    def situation(self, patient_id: str | None, role: Role = "clinician", user: str = "doc") -> Situation:
        identity = Identity(self.slug, user, role, patient_id if role == "patient" else None)
        patient = PatientLink(patient_id, "turn") if patient_id else None
        return Situation(identity=identity, org=self.org, locale="en", now=NOW, patient=patient)

    async def context(self, patient_id: str | None, role: Role = "clinician", user: str = "doc") -> TucanContext:
        return await self.bus.request(BUILD_CONTEXT, self.situation(patient_id, role, user))
