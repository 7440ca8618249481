import json
from urllib.parse import parse_qs

import pytest

from tests.actors.records.stores import Store
from tests.fhir import LOINC, a1c, charted, coded, medication, observation, text
from tucan_actors.records.search import find_resources
from tucan_contracts.errors import BadRequest, Forbidden
from tucan_contracts.identity import Identity, Role
from tucan_contracts.records import FoundResources, ResourceQuery

pytestmark = pytest.mark.anyio

CHART = [
    a1c("year", 7, "2024"),
    a1c("night", 7, "2026-01-01T02:00:00Z", status="preliminary"),
    observation("pulse", coded(LOINC, "8867-4"), "2026-03-05", "vital-signs", note=[text('Said "I\'m fine"')]),
    observation("undated", text("Other"), "03/04/2020"),
    a1c("his", 7, "2026", of="bo"),
    charted("Encounter", "over", period={"start": "2025-12-20", "end": "2026-01-10"}),
    charted("Encounter", "open", period={"start": "2025-06-01"}),
    medication("m", "Metformin"),
]


async def find(store: Store, url: str, role: Role = "clinician") -> FoundResources:
    path, _, parameters = url.partition("?")
    kind, _, id = path.partition("/")
    who = Identity(store.slug, "doc", role)
    query = ResourceQuery(who, "ada", "America/New_York", kind, id or None, parse_qs(parameters))
    return await find_resources(store.database, query)


@pytest.mark.parametrize(
    ("url", "ids"),
    [
        ("Observation", ["pulse", "night", "year", "undated"]),
        ("Observation/year", ["year"]),
        ("Medication/m", ["m"]),
        ("Observation/his", []),
        ("Observation/\0", []),
        ("Observation?patient=bo&_id=his", []),
        ("Observation?code=4548-4", ["night", "year"]),
        (f"Observation?code={LOINC}|8867-4,other", ["pulse"]),
        (f"Observation?code={LOINC}|", ["pulse", "night", "year"]),
        ("Observation?code=urn:other|4548-4", []),
        ("Observation?category=laboratory&status=final", ["year", "undated"]),
        ("Observation?date=2025-12-31", ["night"]),
        ("Observation?date=ge2024-06&date=lt2026", ["night", "year"]),
        ("Observation?date=gt2024", ["pulse", "night"]),
        ("Observation?date=le2024", ["year"]),
        ("Encounter?date=ge2026-01-05", ["over", "open"]),
        ("Encounter?date=gt2026-01", ["open"]),
        ("Encounter?date=2025-12", ["over"]),
        ("Observation?_content=i'm FINE", ["pulse"]),
        ("Observation?_content=valueQuantity", []),
    ],
)
async def test_a_read_or_search_stays_in_the_chart_and_gives_the_newest_first(store: Store, url: str, ids: list[str]):
    await store.load(*CHART)

    found = await find(store, url)

    assert ([json.loads(body)["id"] for body in found.bodies], found.total) == (ids, len(ids))


async def test_the_total_counts_what_is_left_out(store: Store):
    await store.load(*(a1c(f"r{number}", 7, "2026") for number in range(25)))

    results = [await find(store, f"Observation?_count={count}") for count in (0, 2, 100)]

    assert [(len(found.bodies), found.total) for found in results] == [(0, 25), (2, 25), (20, 25)]


async def test_numbers_are_as_stored_and_bulk_is_left_out(store: Store):
    start = '{"resourceType":"Basic","id":"b","subject":{"reference":"Patient/ada"},"x":[1.50,1e999]'
    await store.read(store.file("b.json", f'{start},"text":{{"div":"words"}},"data":"{"A" * 4000}"}}'.encode()))

    assert await find(store, "Basic") == FoundResources((f'{start},"data":"(too long to show)"}}',), 1)


@pytest.mark.parametrize("url", ["Thing", "Observation?_sort=date", "Observation?date=soon", "Observation?date=ne2020"])
async def test_a_search_that_is_not_understood_is_refused(store: Store, url: str):
    with pytest.raises(BadRequest):
        await find(store, url)


@pytest.mark.parametrize("role", ["staff", "patient", "guest", "admin"])
async def test_only_a_clinician_reads_whole_resources(store: Store, role: Role):
    with pytest.raises(Forbidden):
        await find(store, "Observation", role)
