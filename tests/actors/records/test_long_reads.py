import asyncio
from itertools import count

import pytest

from tucan_actors.records import long_reads
from tucan_actors.records.long_reads import LongReads

pytestmark = pytest.mark.anyio


async def test_callers_share_one_reading_which_outlives_the_one_who_began_it():
    reads, done, readings = LongReads(), asyncio.Event(), count(1)

    async def read():
        number = next(readings)
        await done.wait()
        return number

    first, second = (asyncio.create_task(reads.once("chart", read)) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    done.set()

    assert [await second, await reads.once("chart", read)] == [1, 2]


@pytest.mark.parametrize(("others", "stretch"), [(0, 0.0005), (0.02, 0.01), (9, 0.05)])
async def test_a_stretch_grows_with_the_work_of_others_within_bounds(monkeypatch, others, stretch):
    monkeypatch.setattr(long_reads, "time", type("Clock", (), {"perf_counter": iter([0, others]).__next__}))

    assert await LongReads().pause() == pytest.approx(others + stretch)
