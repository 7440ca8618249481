"""Keeps what this version stores, for later versions to open: `python -m tests.formats.record VERSION` at a release."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import uvloop

from tests import fhir
from tests.clinic import NOW, Clinic
from tucan_actors import registry
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.connection import connected
from tucan_contracts.identity import Org
from tucan_contracts.subjects import inbox_prefix
from tucan_deploy.stack import postgres, servers
from tucan_deploy.stack.home import Home

ORG = Org("kept", "Kept Clinic", "Europe/Berlin")


async def record(version: str, home: Home) -> None:
    async with (
        servers.running(home) as stack,
        Database.open((settings := stack.settings).database_url) as database,
        registry.running(settings, [name for name in registry.ACTORS if name != "search"], lambda: NOW) as bus,
        connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(ORG.slug)) as nats,
    ):
        await orgs.create(database, ORG)
        clinic = Clinic(ORG, settings, database, bus, nats, home.path)
        await clinic.load(fhir.patient(), fhir.allergy("latex", "latex"), fhir.a1c("a1c", 6.10, "2026-05-01"))
        await clinic.approve(await clinic.ask("record BP 128/82", patient_id=fhir.PATIENT))
        said = {"asked": "last A1c", "proposed": "add allergy to peanuts", "waiting": "start metformin"}
        replies = [await clinic.ask(text, patient_id=fhir.PATIENT, session_id=id) for id, text in said.items()]
        kept = {"resources": await clinic.export(), "replies": {one.turn_id: one.text for one in replies}}
        Path(__file__).with_name(f"{version}.json").write_text(json.dumps(kept, indent=1) + "\n")
        generated = home.generated()
        url = f"postgresql://postgres:{generated.superuser_password}@127.0.0.1:{generated.database_port}/tucan"
        dump = [postgres.program(home).with_name("pg_dump"), "--format=custom", "--schema=tucan", "-O", "-x", url]
        Path(__file__).with_name(f"{version}.dump").write_bytes(subprocess.check_output(dump))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(record(sys.argv[1], Home(Path(folder))))
