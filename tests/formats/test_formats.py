"""What each earlier schema stored opens whole in this one. `record.py` adds a version."""

import json
from pathlib import Path

import pytest

from tests.clinic import NOW, Clinic
from tests.formats.record import ORG
from tests.servers import real_servers
from tucan_actors import registry
from tucan_actors.records.database import Database
from tucan_bus.connection import connected
from tucan_contracts import slices
from tucan_contracts.subjects import inbox_prefix
from tucan_deploy import backups

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("dump", sorted(Path(__file__).parent.glob("*.dump")), ids=lambda dump: dump.stem)
async def test_charts_audit_trail_and_open_work_survive_migration(dump, tmp_path):
    kept = json.loads(dump.with_suffix(".json").read_text())
    async with real_servers() as settings:
        assert await backups.restore(settings.database_url, dump) == [ORG.slug]
        async with (
            Database.open(settings.database_url) as database,
            registry.running(settings, [name for name in registry.ACTORS if name != "search"], lambda: NOW) as bus,
            connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(ORG.slug)) as nats,
        ):
            clinic = Clinic(ORG, settings, database, bus, nats, tmp_path)

            assert await clinic.export() == kept["resources"]
            for turn_id, text in kept["replies"].items():
                replay = await clinic.client().replay(turn_id)
                assert (replay.reply.text, replay.context[slices.ALLERGIES].rows[0].name) == (text, "latex")
            said = {"asked": "and the first one?", "proposed": "yes", "waiting": "500 mg twice daily"}
            replies = [await clinic.ask(text, session_id=id) for id, text in said.items()]
            assert [reply.status for reply in replies] == ["answered", "answered", "needs_approval"]
            assert "Peanut" in (await clinic.ask("allergies", session_id="asked")).text
            assert await database.value("another-org", "SELECT count(*) FROM resource") == 0
