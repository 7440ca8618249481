"""The charts that the rows work on, and their files. All are derived from a few whole ones."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from msgspec import json

from tests.bench import synthetic
from tests.bench.synthetic import TERMS, Resource, new_id

STANDARD_RESOURCES = 1200
SMALL_RESOURCES = 100

_UUID = re.compile(rb"-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}")
_DAY = re.compile(rb'"(\d{4}-\d\d-\d\d)(?=["T])')
_IN_BUNDLE = re.compile(rb'"reference":"urn:uuid:([0-9a-f-]{36})"')
_LITERAL = re.compile(rb'"reference":"[A-Za-z]+/([0-9a-f-]{36})"')
_NOT_HISTORY = ("Patient", "AllergyIntolerance", "Practitioner", "Organization")
_ENDED = {
    "MedicationRequest": {"status": "stopped"},
    "CarePlan": {"status": "completed"},
    "CareTeam": {"status": "inactive"},
    "Condition": {"clinicalStatus": synthetic.clinical_status("resolved")},
}
_NAMES = Random(0).sample(everyone := list(product(TERMS["given"], TERMS["family"])), len(everyone))


@dataclass(frozen=True)
class Chart:
    resources: list[Resource]
    """The patient, then the history from its start. References are literal, as in a bulk export."""

    @property
    def id(self) -> str:
        return self.resources[0]["id"]

    @property
    def name(self) -> str:
        name = self.resources[0]["name"][0]
        return f"{name['given'][0]} {name['family']}"

    @cached_property
    def text(self) -> bytes:
        return json.encode(self.resources)

    @classmethod
    def of_bundle(cls, file: Path) -> "Chart":
        resources = [entry["resource"] for entry in json.decode(file.read_bytes())["entry"]]
        resources.sort(key=lambda resource: resource["resourceType"] != "Patient")
        literal = {r["id"].encode(): f'"reference":"{r["resourceType"]}/{r["id"]}"'.encode() for r in resources}
        return cls(json.decode(_IN_BUNDLE.sub(lambda found: literal.get(found[1], found[0]), json.encode(resources))))

    def copy(self, number: int) -> "Chart":
        """The same history as another person's. Given and family names recur among numbers; whole names do not."""
        patient, *history = json.decode(_with_new_ids(self.text, f"person {number}"))
        given, family = _NAMES[number]
        for position, identifier in enumerate(patient.get("identifier", ())):
            identifier["value"] = f"{position + 1}{number:07}"
        return Chart([patient | {"name": [{"use": "official", "family": family, "given": [given]}]}, *history])

    def longer(self, times: int) -> "Chart":
        """With its history lived again in earlier years. What was current then has ended."""
        history = json.encode([r for r in self.resources if r["resourceType"] not in _NOT_HISTORY])
        standing = [r for r in self.resources if r["resourceType"] in _NOT_HISTORY]
        kept = [resource["id"] for resource in standing]
        earlier = [
            resource | _ENDED.get(resource["resourceType"], {})
            for years in range(times - 1, 0, -1)
            for resource in json.decode(_earlier(_with_new_ids(history, f"year {years}", kept), years))
        ]
        return Chart([*standing, *earlier, *json.decode(history)])

    def recent(self, resources: int) -> "Chart":
        standing = [r for r in self.resources if r["resourceType"] in _NOT_HISTORY]
        # Synthea's one Provenance lists the whole history.
        history = [r for r in self.resources if r["resourceType"] not in (*_NOT_HISTORY, "Provenance")]
        return Chart([*standing, *history[len(standing) - resources :]])

    def bundle(self) -> dict[str, Any]:
        entries = [
            {"fullUrl": f"urn:uuid:{r['id']}", "resource": r, "request": {"method": "POST", "url": r["resourceType"]}}
            for r in json.decode(_LITERAL.sub(rb'"reference":"urn:uuid:\1"', self.text))
        ]
        return {"resourceType": "Bundle", "type": "transaction", "entry": entries}


@dataclass(frozen=True)
class Charts:
    origin: str
    sources: list[Chart]

    @classmethod
    def generated(cls) -> "Charts":
        return cls("generated from a fixed seed", [Chart(synthetic.chart(Random(seed))) for seed in range(5)])

    @classmethod
    def synthea(cls, data: Path) -> "Charts":
        if not (files := sorted((data / "fhir" / "synthea").glob("*.json"))):
            raise FileNotFoundError("TUCAN_TEST_DATA has no bundles in fhir/synthea")
        return cls(f"derived from {len(files)} Synthea bundles of TUCAN_TEST_DATA", list(map(Chart.of_bundle, files)))

    @cached_property
    def standard(self) -> Chart:
        return min(self.sources, key=lambda chart: abs(len(chart.resources) - STANDARD_RESOURCES))

    def whole(self, count: int) -> Iterator[Chart]:
        return (self.sources[number % len(self.sources)].copy(number) for number in range(count))

    def small(self, count: int) -> Iterator[Chart]:
        """A larger count begins with the same people as a smaller one."""
        sources = [chart.recent(SMALL_RESOURCES) for chart in self.sources]
        return (sources[number % len(sources)].copy(number) for number in range(count))

    def __str__(self) -> str:
        chart = self.standard
        return (
            f"{self.origin}; the standard one, {chart.name}, has {len(chart.resources):,} resources in"
            f" {len(chart.text) / 1e6:.1f} MB, and a small one has {SMALL_RESOURCES}"
        )


def write_ndjson(folder: Path, charts: Iterable[Chart]) -> int:
    """A file for each type, as a bulk export has. Returns the number of resources."""
    folder.mkdir()
    count = 0
    with ExitStack() as files:
        file_of = cache(lambda kind: files.enter_context((folder / f"{kind}.ndjson").open("wb")))
        for chart in charts:
            count += len(chart.resources)
            for resource in chart.resources:
                file_of(resource["resourceType"]).write(json.encode(resource) + b"\n")
    return count


def write_bundles(folder: Path, charts: Iterable[Chart]) -> int:
    """An indented transaction for each patient, as Synthea writes. Returns the number of resources."""
    folder.mkdir()
    count = 0
    for chart in charts:
        count += len(chart.resources)
        (folder / f"{chart.id}.json").write_bytes(json.format(json.encode(chart.bundle()), indent=2))
    return count


def _with_new_ids(text: bytes, seed: str, kept: Iterable[str] = ()) -> bytes:
    """Wholly random ones, because ids with a common start would be kind to an index."""
    random = Random(seed)
    ids = {id.encode(): id.encode() for id in kept}
    parts, done = [], 0
    # A pattern that starts with the first hyphen is found many times faster than one for the whole id.
    for found in _UUID.finditer(text):
        start = found.start() - 8
        if (old := text[start : found.end()]) not in ids:
            ids[old] = new_id(random).encode()
        parts += text[done:start], ids[old]
        done = found.end()
    return b"".join([*parts, text[done:]])


def _earlier(text: bytes, years: int) -> bytes:
    shift = timedelta(days=365 * years)
    return _DAY.sub(lambda found: f'"{date.fromisoformat(found[1].decode()) - shift}'.encode(), text)
