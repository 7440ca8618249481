import asyncio
from types import SimpleNamespace

import pytest

from tucan_voice.worker import _consider


@pytest.mark.anyio
async def test_calls_that_are_still_starting_count_towards_a_workers_limit():
    server, starting, answers = SimpleNamespace(active_jobs=[SimpleNamespace(job=SimpleNamespace(id="old"))]), set(), []
    room = SimpleNamespace(metadata='{"mode": "operator", "org": "riverside"}')

    async def accept(**_):
        answers.append("taken")
        await asyncio.sleep(0)

    async def reject(terminate):
        answers.append("ended" if terminate else "left to another")

    requests = (SimpleNamespace(id=id, room=room, accept=accept, reject=reject) for id in "abc")
    await asyncio.gather(*(_consider(server, 3, starting, one) for one in requests))
    assert (answers, starting) == (["taken", "taken", "left to another"], set())
