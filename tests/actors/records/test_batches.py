import asyncio

import asyncpg
import pytest

from tucan_actors.records.batches import MOST, Batches
from tucan_actors.records.database import BRIEF_LOCKS
from tucan_actors.router.ledger import Ledger, Trail
from tucan_contracts.api import TurnReply, TurnRequest
from tucan_contracts.errors import Busy
from tucan_contracts.identity import Identity

pytestmark = pytest.mark.anyio

LOCKING = f"SELECT {BRIEF_LOCKS}, pg_advisory_xact_lock($1), $1"


async def test_callers_at_one_moment_share_a_transaction_and_each_gets_its_own_row(clinic):
    asked = (clinic.database.row(clinic.slug, "SELECT $1::int, txid_current()", n) for n in range(10))

    rows = await asyncio.gather(*asked)

    assert [row[0] for row in rows] == list(range(10))
    assert len({row[1] for row in rows}) == 1


async def test_orgs_share_no_batch(new_clinic):
    clinics = [await new_clinic(), await new_clinic()] * 4

    rows = await asyncio.gather(*(one.database.row(one.slug, "SELECT current_org()") for one in clinics))

    assert [row[0] for row in rows] == [one.slug for one in clinics]


@pytest.mark.parametrize("bad", [0, "no number"])
async def test_a_statement_that_fails_costs_only_its_caller_and_the_others_write_once(clinic, bad):
    query = "INSERT INTO alias (type, source_id, id) VALUES ('Patient', (60 / $1::int)::text, '') RETURNING source_id"
    asked = (clinic.database.row(clinic.slug, query, n) for n in (1, 2, bad, 3))

    first, second, failed, last = await asyncio.gather(*asked, return_exceptions=True)

    assert isinstance(failed, asyncpg.DataError)
    assert [first[0], second[0], last[0]] == ["60", "30", "20"]
    assert await clinic.database.value(clinic.slug, "SELECT count(*) FROM alias") == 3


async def test_a_caller_that_waits_for_a_lock_holds_up_no_other(clinic):
    database, slug = clinic.database, clinic.slug
    async with database.transaction(slug) as holder:
        await holder.execute("SELECT pg_advisory_xact_lock(2)")
        first, blocked, last = (asyncio.create_task(database.row(slug, LOCKING, n)) for n in (1, 2, 3))

        assert [(await one)[2] for one in (first, last)] == [1, 3]
        assert (await database.row(slug, LOCKING, 4))[2] == 4
        assert not blocked.done()
    assert (await blocked)[2] == 2


async def test_work_goes_on_for_those_who_still_wait_and_ends_with_the_last():
    sizes, cancelled, go = [], asyncio.Event(), asyncio.Event()

    async def work(key, asked):
        sizes.append(len(asked))
        try:
            await go.wait()
        except asyncio.CancelledError:
            cancelled.set()
            raise
        return [-n for n in asked]

    batches = Batches(work)
    alone = asyncio.create_task(batches.result("", 0))
    while not sizes:
        await asyncio.sleep(0)
    gone, *others = (asyncio.create_task(batches.result("", n)) for n in range(1, MOST + 3))
    while len(sizes) < 3:
        await asyncio.sleep(0.005)
    alone.cancel()
    gone.cancel()
    await cancelled.wait()
    go.set()

    assert sizes == [1, MOST, 2]
    assert await asyncio.gather(*others) == [-n for n in range(2, MOST + 3)]


async def test_a_batch_that_is_given_up_while_it_is_being_sent_keeps_no_lock(clinic):
    database, slug = clinic.database, clinic.slug
    query = "SELECT pg_advisory_xact_lock($1), length($2::text)"
    waits = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND objid = 8 AND NOT granted"
    async with database.transaction(slug) as holder:
        await holder.execute("SELECT pg_advisory_xact_lock(8)")
        asked = [asyncio.create_task(database.row(slug, query, n, "x" * 10**6)) for n in range(6, 30)]
        while not await holder.fetchval(waits):
            await asyncio.sleep(0.01)
        for one in asked:
            one.cancel()
        await asyncio.wait(asked)

    assert (await asyncio.wait_for(database.row(slug, query, 7, ""), 20))[1] == 0


async def test_a_turn_that_comes_while_the_last_is_being_committed_counts_as_queued(clinic):
    ledger, who, request = Ledger(clinic.database), Identity(clinic.slug, "doc", "clinician"), TurnRequest("yes")
    first = await ledger.begin(who, "s", "first", request)
    async with clinic.database.transaction(clinic.slug) as committing:
        await committing.execute("UPDATE session SET leased_until = NULL WHERE key = $1", first.key)
        second = asyncio.create_task(ledger.begin(who, "s", "second", request))
        while not await committing.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"):
            await asyncio.sleep(0.01)

    assert (first.queued, (await second).queued) == (False, True)


async def test_a_locked_session_costs_no_other_turn_its_place_in_a_batch(clinic):
    database, slug = clinic.database, clinic.slug
    ledger, who, request = Ledger(database), Identity(slug, "doc", "clinician"), TurnRequest("yes")
    await ledger.finish(who, await ledger.begin(who, "held", "0", request), Trail(), TurnReply.of(Busy(""), "0"))
    async with database.transaction(slug) as holder:
        await holder.execute("SELECT FROM session FOR UPDATE")
        turns = [asyncio.create_task(ledger.begin(who, name, name, request)) for name in ("a", "held", "b", "c")]
        await asyncio.gather(*turns[2:])

        assert await database.value(slug, "SELECT count(DISTINCT xmin::text) FROM turn WHERE id IN ('b', 'c')") == 1
    assert (await turns[1]).verdict == "go"
