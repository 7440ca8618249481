"""An intake whose workflow process is killed at every step."""

import asyncio
from contextlib import ExitStack

import anyio
import asyncpg
import pytest

from tests import fhir
from tests.actors.forms.filling import Filling, item, kilograms
from tests.clinic import NOW, Clinic
from tests.deploy.command import PATIENCE, Command, read_until
from tests.servers import real_servers
from tucan_actors import registry
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.connection import connected
from tucan_contracts.identity import Org
from tucan_contracts.subjects import inbox_prefix

pytestmark = pytest.mark.anyio

ORG = Org("crashing", "Test Clinic", "UTC")
ITEMS = [item("pets", "boolean"), kilograms() | {"code": [{"code": "29463-7"}]}]


@pytest.fixture
async def clinic(tmp_path):
    """On servers of its own, since the other tests' workflows actor would answer too."""
    others = [name for name in registry.ACTORS if name not in ("workflows", "search")]
    async with (
        real_servers() as settings,
        Database.open(settings.database_url) as database,
        registry.running(settings, others, lambda: NOW) as bus,
        connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(ORG.slug)) as nats,
    ):
        await orgs.create(database, ORG)
        yield Clinic(ORG, settings, database, bus, nats, tmp_path)


@pytest.fixture
def replace_replica(clinic, tmp_path):
    """Kills the `tucan run workflows` that is serving, once another is."""
    names = ("nats_url", "nats_user", "nats_password", "database_url", "secret")
    command = Command(tmp_path, {f"TUCAN_{name.upper()}": getattr(clinic.settings, name) for name in names})
    with ExitStack() as processes:
        serving = []

        async def replace_replica():
            serving.append(processes.enter_context(command.started("run", "workflows")))
            await anyio.to_thread.run_sync(read_until, serving[-1], "Serving")
            for process in serving[-2:-1]:
                process.kill()
                process.wait()

        yield replace_replica


async def held_up(postgres, table, filling):
    """Submits the form, and returns once its workflow waits for that table."""
    await postgres.execute(f"LOCK TABLE tucan.{table} IN EXCLUSIVE MODE")
    turn = asyncio.ensure_future(filling.say("yes"))
    waiting = "SELECT true FROM pg_locks WHERE relation = $1::text::regclass AND NOT granted"
    with anyio.fail_after(PATIENCE):
        while not await postgres.fetchval(waiting, f"tucan.{table}"):
            await anyio.sleep(0.02)
    return turn


async def test_another_replica_goes_on_with_nothing_lost_or_written_twice(clinic, replace_replica):
    await clinic.load(fhir.patient("ann", "Ann", "Archer"), fhir.patient("bob", "Bob", "Baxter"))
    await replace_replica()
    ann, bob = both = [await Filling.begin(clinic, ITEMS, "patient", id, spoken=True) for id in ("ann", "bob")]

    for text, asks in (("yes", "weight"), ("eighty", "weight"), ("yes", "review")):
        await replace_replica()
        for one in both:
            await one.say(text)
            assert one.asks == asks

    postgres = await asyncpg.connect(clinic.settings.database_url)
    async with postgres.transaction():
        turns = [await held_up(postgres, "proposal", ann), await held_up(postgres, "form_result", bob)]
        await replace_replica()
    await postgres.close()
    await asyncio.gather(*turns)

    for one, id in zip(both, ("ann", "bob"), strict=True):
        assert (one.asks, await one.values()) == ("completed", [("pets", True), ("weight", 80)])
        assert (await clinic.export(id))[1:] == [await one.response()]
    assert await clinic.database.value(ORG.slug, "SELECT array_agg(patient_id ORDER BY patient_id) FROM proposal") == [
        "ann",
        "bob",
    ]
