"""Two replicas of each actor on three NATS nodes, under mixed traffic."""

import asyncio
from contextlib import suppress
from functools import partial

import pytest

from tests.chaos.clinics import PROCESSES, practices
from tests.chaos.storm import checked, drive, storm
from tests.chaos.traffic import Traffic
from tests.cluster import POSTGRES, cluster
from tucan_contracts.errors import Unavailable

pytestmark = pytest.mark.anyio

KINDS = {"Observation", "MedicationRequest", "Appointment", "QuestionnaireResponse"}


@pytest.fixture(scope="module")
async def running(anyio_backend):
    async with cluster() as running:
        await running.run(PROCESSES)
        yield running


async def test_a_rolling_restart_fails_no_turn(running):
    async with practices(running) as both:
        traffic, errands = Traffic(both, seed=2), set()
        for name in PROCESSES:
            await drive(traffic, errands, partial(traffic.has_taken, traffic.turns + 80), 8)
            stopping = asyncio.create_task(running.stop(name))
            await drive(traffic, errands, stopping.done, 8)
            assert await stopping == 0
            starting = asyncio.create_task(running.start(name))
            while not starting.done():  # Gently, or the start would get no processor.
                await asyncio.gather(traffic.next(), asyncio.sleep(0.3))
            await starting
        await drive(traffic, errands, partial(traffic.has_taken, traffic.turns + 80), 8)
        await asyncio.gather(*errands)
        result = await checked(traffic)

    replies = [exchange.reply for exchange in result.journal.exchanges]
    assert [reply for reply in replies if reply.status in ("failed", "needs_model") or reply.unread] == []
    assert (result.violations, set(result.written)) == ([], KINDS)


async def test_killing_actors_a_nats_node_and_postgres_loses_doubles_and_leaks_nothing(running):
    result = await storm(running, seed=1, turns=800, rounds=4)

    assert (result.violations, set(result.written)) == ([], KINDS), result


async def test_the_key_of_a_session_that_a_crash_undid_is_not_given_out_again(running):
    insert = "INSERT INTO session (principal, id, fence) VALUES ('someone', 's', 1) RETURNING key"
    async with running.clinic() as clinic:
        with suppress(Unavailable):
            async with clinic.database.transaction(clinic.slug) as connection:
                # Twice a counter's logged reserve, so that its last steps are on no disk.
                undone = [await connection.fetchval(insert.replace("'s'", f"'s{n}'")) for n in range(70)]
                running.kill(POSTGRES)
        await running.start(POSTGRES)

        assert await clinic.database.value(clinic.slug, insert) > max(undone)
