import pytest

from tests.actors.records.stores import Store, by_name, lines
from tests.fhir import a1c, allergy, charted, patient
from tucan_actors.records.importing import importer
from tucan_actors.records.importing.importer import Summary

pytestmark = pytest.mark.anyio


async def test_what_answers_cannot_use_is_stored_and_named_with_place_and_cause(store: Store):
    resources = [
        patient(),
        a1c("value", 7, "2026", valueQuantity={"value": "abc"}),
        a1c("date", 7, "03/04/2020"),
        allergy("stu3", "Latex", clinicalStatus="active"),
        charted("Encounter", "period", period={"start": "2020-02-30T10:00:00Z"}),
        allergy("modified", "Nuts", modifierExtension=[{"url": "urn:not", "valueBoolean": True}]),
    ]
    file = store.file("chart.ndjson", lines(*resources))

    summary = await store.read(file)

    causes = [
        "line 2: Observation/value: Invalid decimal string - at `$.valueQuantity.value`.",
        "line 3: Observation/date: effectiveDateTime is not a FHIR date, such as 2020-04-03.",
        "line 4: AllergyIntolerance/stu3: Expected `object`, got `str` - at `$.clinicalStatus`.",
        "line 5: Encounter/period: period.start is not a FHIR date, such as 2020-04-03.",
        "line 6: AllergyIntolerance/modified: a modifier extension may reverse what the resource says.",
    ]
    assert summary == Summary(1, 1, new=6, unreadable=5, unreadable_causes=[f"{file}, {cause}" for cause in causes])
    assert await store.export() == by_name(*resources)


async def test_an_oddity_that_does_not_hinder_an_answer_is_not_named(store: Store):
    summary = await store.load(
        patient(),
        a1c("unused-date", 7, "2026-03", issued="yesterday"),
        a1c("leap-second", 7, "2016-12-31T23:59:60Z"),
        a1c("quoted", 7, "2026", valueQuantity={"value": "7.0", "unit": None}),
        a1c("mistake", 7, "never", status="entered-in-error"),
    )

    assert summary == Summary(files=1, patients=1, new=5)


async def test_all_are_counted_but_only_the_first_are_named(store: Store, monkeypatch):
    monkeypatch.setattr(importer, "MOST_CAUSES", 2)

    summary = await store.load(*(a1c(f"r{number}", 7, "soon") for number in range(3)))

    assert (summary.unreadable, len(summary.unreadable_causes)) == (3, 2)
