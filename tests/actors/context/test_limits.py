"""What a slice says about all that it does not hold."""

import pytest

from tests import fhir
from tests.actors.context.expected import projected, row
from tests.clinic import Clinic
from tests.fhir import PATIENT, a1c, allergy, charted, condition, text
from tucan_actors.context.adapter import PAGE_ROWS
from tucan_contracts.context import RowsQuery, all_rows
from tucan_contracts.rows import Allergy
from tucan_contracts.slices import ALLERGIES, CONDITIONS, LABS, MEDICATIONS, PROCEDURES, Slice, SliceType

pytestmark = pytest.mark.anyio

PEANUT = row(Allergy, "AllergyIntolerance/good", "Peanut", current=True)


def outline(content: Slice) -> tuple[list[str], int]:
    return [one.ref.partition("/")[2] for one in content.rows], content.omitted


def years(first: int, last: int) -> list[str]:
    return [str(year) for year in range(first, last - 1, -1)]


async def page(clinic: Clinic, kind: SliceType, **query: object) -> tuple[list[str], int]:
    found = await clinic.bus.request(all_rows(kind), RowsQuery(clinic.situation(PATIENT), **query))
    return outline(kind.decoder.decode(found.json))


@pytest.mark.parametrize(
    "fault",
    [
        {"code": "Latex"},
        {"reaction": {"severity": "severe"}},
        {"recordedDate": "2020-13-01"},
        {"onsetDateTime": "last spring"},
        {"modifierExtension": [{"url": "https://ehr.example/negated", "valueBoolean": True}]},
    ],
    ids=lambda fault: next(iter(fault)),
)
async def test_a_malformed_resource_is_named_and_costs_no_other(clinic: Clinic, fault: fhir.Json) -> None:
    found = await projected(clinic, ALLERGIES, allergy("good", "Peanut"), allergy("bad", "Latex", **fault))
    assert found == Slice((PEANUT,), unreadable=("AllergyIntolerance/bad",))


@pytest.mark.parametrize("value", ["NaN", "<5", [5]], ids=str)
async def test_a_quantity_that_is_no_number_is_unreadable(clinic: Clinic, value: object) -> None:
    assert await projected(clinic, LABS, a1c("bad", value, "2026")) == Slice(unreadable=("Observation/bad",))


@pytest.mark.parametrize(
    "mended",
    [allergy("bad", "Not on file"), allergy("bad", None, None, "entered-in-error", code="Latex")],
    ids=["mended", "marked as an error"],
)
async def test_a_malformed_resource_is_named_until_it_is_dealt_with(clinic: Clinic, mended: fhir.Json) -> None:
    await projected(clinic, ALLERGIES, allergy("bad", None, code="Latex"))
    assert await projected(clinic, ALLERGIES, allergy("good", "Peanut")) == Slice(
        (PEANUT,), unreadable=("AllergyIntolerance/bad",)
    )
    assert await projected(clinic, ALLERGIES, mended) == Slice((PEANUT,))


async def test_nulls_in_place_of_absent_elements_are_no_fault(clinic: Clinic) -> None:
    resource = allergy("good", "Peanut") | {"reaction": None, "criticality": None, "category": [None]}
    assert await projected(clinic, ALLERGIES, resource) == Slice((PEANUT,))


async def test_a_slice_keeps_its_newest_rows_and_counts_the_rest(clinic: Clinic) -> None:
    done = [charted("Procedure", year, performedDateTime=year) for year in years(2026, 1990)]
    assert outline(await projected(clinic, PROCEDURES, *done)) == (years(2026, 1997), 7)
    assert await page(clinic, PROCEDURES) == (years(2026, 1990), 0)


async def test_an_old_current_row_is_kept_before_newer_past_ones(clinic: Clinic) -> None:
    past = [condition(year, "Cold", "resolved", recordedDate=year) for year in years(2026, 1927)]
    found = await projected(clinic, CONDITIONS, *past, condition("1900", "Asthma", recordedDate="1900"))
    assert outline(found) == ([*years(2026, 1928), "1900"], 1)


async def test_no_current_drug_is_cut_however_many_there_are(clinic: Clinic) -> None:
    drugs = [fhir.prescription(year, f"Drug {year}", authoredOn=year) for year in years(2025, 1950)]
    stopped = fhir.prescription("2026", "Aspirin", status="stopped", authoredOn="2026")
    assert outline(await projected(clinic, MEDICATIONS, stopped, *drugs)) == (years(2025, 1950), 1)


async def test_all_rows_come_in_pages_that_count_what_follows(clinic: Clinic) -> None:
    every = years(2026, 2026 - PAGE_ROWS - 1)
    await clinic.load(fhir.patient(), *(a1c(year, 7, year) for year in every))
    assert await page(clinic, LABS) == (every[:PAGE_ROWS], 2)
    assert await page(clinic, LABS, skip=PAGE_ROWS) == (every[PAGE_ROWS:], 0)
    assert await page(clinic, LABS, skip=2 * PAGE_ROWS) == ([], 0)


async def test_all_rows_can_be_narrowed_to_series_or_resources(clinic: Clinic) -> None:
    others = [fhir.observation(name, text(name), "2020", valueInteger=1) for name in ("zinc", "lead")]
    await clinic.load(fhir.patient(), *others, *(a1c(year, 7, year) for year in years(2026, 2022)))
    assert await page(clinic, LABS, series=("loinc|4548-4",)) == (years(2026, 2022), 0)
    assert await page(clinic, LABS, refs=("Observation/zinc",)) == (["zinc"], 0)
