"""The harness on which the tests of a deployment stand."""

import pytest

from tests.cluster import NODES, POSTGRES, cluster
from tucan_deploy.stack.liveness import unanswered

pytestmark = pytest.mark.anyio


async def test_each_process_can_be_killed_and_started_again() -> None:
    async with cluster() as running:
        await running.run({"labs": ["adapter-labs"]})
        for name in (NODES[0], POSTGRES, "labs"):
            running.kill(name)
            assert not running.alive(name)
            await running.start(name)
        async with running.clinic() as clinic:
            assert await unanswered(clinic.bus.nats, ["adapter-labs", "router"]) == ["router"]
        assert await running.stop("labs") == 0
