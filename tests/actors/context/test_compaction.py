import pytest

from tests import fhir
from tests.clinic import Clinic
from tests.fhir import charted, text
from tucan_actors.context.compaction import compact
from tucan_contracts import slices
from tucan_contracts.context import TucanContext
from tucan_contracts.rows import Row

pytestmark = pytest.mark.anyio

ESSENTIAL = {"ada", "peanut", "outgrown", "warfarin", "falls"}
IN_ORDER_OF_DROPPING = ["tonsils", "aspirin", "biopsy", "asthma", "summer", "monday"]


@pytest.fixture
async def context(clinic: Clinic) -> TucanContext:
    booked = {"status": "booked", "participant": [{"actor": fhir.ref("Patient/ada")}]}
    await clinic.load(
        fhir.patient(),
        fhir.allergy("peanut", "Peanut", recordedDate="1971"),
        fhir.allergy("outgrown", "Egg", "resolved", recordedDate="1971"),
        fhir.prescription("warfarin", "Warfarin", authoredOn="1972"),
        charted("Flag", "falls", status="active", code=text("Fall risk")),
        charted("Procedure", "tonsils", performedDateTime="1980"),
        fhir.prescription("aspirin", "Aspirin", status="stopped", authoredOn="1990"),
        charted("Procedure", "biopsy", performedDateTime="2026"),
        fhir.condition("asthma", "Asthma", onsetDateTime="1975"),
        fhir.resource("Appointment", "summer", start="2027-07-01T09:00:00Z", **booked),
        fhir.resource("Appointment", "monday", start="2027-01-04T09:00:00Z", **booked),
    )
    return await clinic.context(fhir.PATIENT, "patient")


def one_each(row: Row) -> int:
    return 1


def ids(context: TucanContext) -> set[str]:
    readable = (slices.SLICES[name] for name, found in context.slices.items() if found.state == "ok")
    return {row.ref.partition("/")[2] for kind in readable for row in context[kind].rows}


async def test_past_rows_go_first_the_farthest_from_now_first_and_essential_ones_never(context: TucanContext) -> None:
    kept = [ids(compact(context, budget, one_each)) for budget in range(11, -1, -1)]
    assert kept == [ESSENTIAL | set(IN_ORDER_OF_DROPPING[dropped:]) for dropped in range(12)]


async def test_a_context_within_its_budget_is_unchanged(context: TucanContext) -> None:
    assert compact(context, 10_000) == context


async def test_what_is_dropped_is_counted_and_no_other_slice_changes(context: TucanContext) -> None:
    smaller = compact(context, 10, one_each)
    assert smaller[slices.PROCEDURES] == slices.Slice(context[slices.PROCEDURES].rows[:1], omitted=1)
    assert [name for name, found in smaller.slices.items() if found != context.slices[name]] == ["procedures"]
    assert smaller.slices["procedures"].digest != context.slices["procedures"].digest
