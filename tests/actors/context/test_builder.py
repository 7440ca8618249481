"""On servers of its own, because the other tests' server has a live replica of every adapter."""

import asyncio
from collections.abc import AsyncIterator

import anyio
import pytest

from tests import fhir
from tests.clinic import NOW, Clinic
from tests.servers import real_servers
from tucan_actors import registry
from tucan_actors.context.builder import MOST_GATHERS
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.actor import Actor, serve
from tucan_bus.connection import connected
from tucan_bus.host import hosting
from tucan_contracts.context import GATHER_SLICES, EncodedSlice, SliceQuery
from tucan_contracts.errors import Busy, TimedOut, TucanError, Unavailable
from tucan_contracts.identity import Org
from tucan_contracts.slices import ALLERGIES, LABS, SLICES
from tucan_contracts.subjects import inbox_prefix

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
async def apart(anyio_backend: object, tmp_path_factory: pytest.TempPathFactory) -> AsyncIterator[Clinic]:
    """A clinic with every actor but the allergies adapter."""
    org = Org("apart", "Apart", "UTC")
    names = [name for name in registry.ACTORS if name != ALLERGIES.actor]
    async with (
        real_servers() as settings,
        Database.open(settings.database_url) as database,
        registry.running(settings, names, lambda: NOW) as bus,
        connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(org.slug)) as nats,
    ):
        await orgs.create(database, org)
        clinic = Clinic(org, settings, database, bus, nats, tmp_path_factory.mktemp("apart"))
        await clinic.load(fhir.patient(), fhir.allergy("a", "Peanut"), fhir.a1c("o", 7, "2026-11-02"))
        yield clinic


async def failures(clinic: Clinic) -> dict[str, EncodedSlice]:
    context = await clinic.context(fhir.PATIENT)
    assert list(context.slices) == list(SLICES)
    assert [reading.value for reading in context[LABS].rows] == ["7"]
    return {name: found for name, found in context.slices.items() if found.state != "ok"}


async def test_a_missing_adapter_costs_only_its_slice_until_it_is_back(apart: Clinic) -> None:
    assert await failures(apart) == {"allergies": EncodedSlice("failed", error=Unavailable.code)}
    async with registry.running(apart.settings, [ALLERGIES.actor]):
        assert await failures(apart) == {}


async def test_a_failed_slice_never_reads_as_an_empty_one(apart: Clinic) -> None:
    with pytest.raises(Unavailable):
        (await apart.context(fhir.PATIENT))[ALLERGIES]
    reply = await apart.ask("last A1c and allergies", patient_id=fhir.PATIENT)
    assert (reply.status, reply.unread, reply.text) == (
        "answered",
        ("allergies",),
        "HbA1c 7 % on 2026-11-02. Allergies: could not be read just now, so this is unknown. Check the chart directly.",
    )


async def test_a_failed_allergies_slice_blocks_prescribing(apart: Clinic) -> None:
    blocked = ("failed", "The allergies could not be read in full, so nothing can be prescribed.", ())
    for text in ("prescribe amoxicillin", "prescribe amoxicillin 500 mg tid"):
        reply = await apart.ask(text, patient_id=fhir.PATIENT)
        assert (reply.status, reply.text, reply.proposals) == blocked


async def test_an_adapter_that_raises_costs_only_its_slice(apart: Clinic) -> None:
    async def broken(query: SliceQuery) -> EncodedSlice:
        raise KeyError("Peanut")

    async with hosting(apart.bus, [Actor(ALLERGIES.actor, [serve(GATHER_SLICES, broken)])], apart.settings.secret):
        assert await failures(apart) == {"allergies": EncodedSlice("failed", error=TucanError.code)}


async def test_a_hung_adapter_costs_only_its_slice(apart: Clinic) -> None:
    released = anyio.Event()

    async def hung(query: SliceQuery) -> EncodedSlice:
        await released.wait()
        return EncodedSlice("ok")

    async with hosting(apart.bus, [Actor(ALLERGIES.actor, [serve(GATHER_SLICES, hung)])], apart.settings.secret):
        found = await failures(apart)
        released.set()
    assert found == {"allergies": EncodedSlice("failed", error=TimedOut.code)}


async def test_in_a_crowd_a_late_slice_makes_the_builder_busy(apart: Clinic) -> None:
    released = anyio.Event()

    async def late(query: SliceQuery) -> EncodedSlice:
        await released.wait()
        return EncodedSlice("ok")

    async with hosting(apart.bus, [Actor(ALLERGIES.actor, [serve(GATHER_SLICES, late)])], apart.settings.secret):
        found = await asyncio.gather(*(failures(apart) for _ in range(2 * MOST_GATHERS)), return_exceptions=True)
        released.set()
    assert {type(one) for one in found} == {Busy}


async def test_an_id_that_names_nobody_is_not_an_empty_chart(clinic: Clinic) -> None:
    await clinic.load(fhir.patient())
    assert [(await clinic.context(id)).patient_exists for id in (fhir.PATIENT, "nobody", None)] == [True, False, False]


async def test_the_adapters_get_more_time_for_a_large_chart(apart: Clinic, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("tucan_actors.records.marks.BULK_RESOURCES", 1)
    timeouts, gather = [], apart.bus.gather

    async def watched(contract, *arguments):
        timeouts.append(contract.timeout)
        return await gather(contract, *arguments)

    monkeypatch.setattr(apart.bus, "gather", watched)
    await apart.load(fhir.patient("long"), *(fhir.allergy(f"long-{n}", "Peanut", of="long") for n in range(20)))
    await apart.load(fhir.patient("short"))

    await apart.context("short")
    await apart.context("long")

    assert timeouts == [4, 12]
