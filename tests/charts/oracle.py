"""What FHIR R4 files say about each patient, read as plain JSON by the specification. It imports nothing of TUCAN."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# SNOMED CT concepts that assert an absence.
NONE_KNOWN = {"716186003", "409137002", "429625007", "428607008", "787481004", "160245001"}
BLOOD_PRESSURE = {"85354-9", "55284-4"}
SYSTOLIC, DIASTOLIC = "8480-6", "8462-4"


@dataclass
class Chart:
    patient: Json
    by_url: dict[str, Json]
    resources: list[Json] = field(default_factory=list)

    def of(self, *types: str) -> list[Json]:
        return [one for one in self.resources if one["resourceType"] in types]


@dataclass(frozen=True)
class Entries:
    """`present` must be stated, and `none_known` asserts an absence. No other entry may be cited."""

    present: list[Json]
    none_known: list[Json]


@dataclass(frozen=True)
class Result:
    """The latest of one measurement. Several are the latest where the chart does not order them."""

    name: str
    latest: list[Json]


def parse(text: str) -> Json:
    return json.loads(text, parse_float=Decimal)


def charts(*files: Path) -> list[Chart]:
    """The charts of files whose references point at each other."""
    entries = [entry for file in files for entry in _entries(file)]
    by_url = {url: one for one, full_url in entries for url in (full_url, _address(one)) if url}
    found = {id(one): Chart(one, by_url) for one, _ in entries if one["resourceType"] == "Patient"}
    for one, _ in entries:
        owner = by_url.get((one.get("subject") or one.get("patient") or {}).get("reference"))
        if id(owner) in found:
            found[id(owner)].resources.append(one)
    return list(found.values())


def _entries(file: Path) -> Iterator[tuple[Json, str | None]]:
    text = file.read_text(encoding="utf-8-sig")
    for one in map(parse, text.splitlines() if file.suffix == ".ndjson" else [text]):
        if one["resourceType"] == "Bundle":
            yield from ((entry["resource"], entry.get("fullUrl")) for entry in one["entry"])
        else:
            yield one, None


def _address(resource: Json) -> str | None:
    return f"{resource['resourceType']}/{resource['id']}" if "id" in resource else None


def codes(concept: Json | None) -> set[str]:
    return {coding["code"] for coding in (concept or {}).get("coding", ()) if "code" in coding}


def names(concept: Json | None) -> list[str]:
    concept = concept or {}
    words = [concept.get("text"), *(coding.get("display") for coding in concept.get("coding", ()))]
    return [one.strip() for one in words if one]


def subject_of(chart: Chart, resource: Json) -> Json:
    """The concept that an allergy, condition or medication entry is about."""
    if reference := resource.get("medicationReference"):
        contained = {f"#{one['id']}": one for one in resource.get("contained", ())}
        target = contained.get(reference["reference"]) or chart.by_url.get(reference["reference"], {})
        return target.get("code") or {"text": reference.get("display")}
    return resource.get("medicationCodeableConcept") or resource.get("code") or {}


def allergies(chart: Chart) -> Entries:
    return _split(chart, [one for one in chart.of("AllergyIntolerance") if _holds(one)])


def problems(chart: Chart) -> Entries:
    return _split(chart, [one for one in chart.of("Condition") if _holds(one)])


def _holds(resource: Json) -> bool:
    over = codes(resource.get("clinicalStatus")) & {"inactive", "resolved", "remission"}
    return not over and not codes(resource.get("verificationStatus")) & {"refuted", "entered-in-error"}


def drugs(chart: Chart, today: date) -> Entries:
    present = []
    for one in chart.of("MedicationRequest", "MedicationStatement"):
        ended = one.get("effectivePeriod", {}).get("end", "9999") < today.isoformat()
        if one["status"] == "active" or (one["status"] in ("unknown", "on-hold") and not ended):
            present.append(one)
    return _split(chart, present)


def _split(chart: Chart, entries: list[Json]) -> Entries:
    absences = [one for one in entries if codes(subject_of(chart, one)) & NONE_KNOWN]
    return Entries([one for one in entries if one not in absences], absences)


def age(chart: Chart, today: date) -> int | None:
    """In whole years: today, or at death."""
    if "birthDate" not in chart.patient:
        return None
    born = date.fromisoformat(chart.patient["birthDate"])
    until = date.fromisoformat(chart.patient.get("deceasedDateTime", today.isoformat())[:10])
    return until.year - born.year - ((until.month, until.day) < (born.month, born.day))


def results(chart: Chart) -> list[Result]:
    """One for each name that the chart gives a measurement. A measurement is its first code, under any name."""
    by_code, by_name = defaultdict(list), defaultdict(set)
    for one in chart.of("Observation"):
        if one["status"] not in ("cancelled", "entered-in-error") and values(one):
            code = one["code"]["coding"][0]["code"] if "coding" in one["code"] else one["code"]["text"]
            by_code[code].append(one)
            by_name[names(one["code"])[0]].add(code)
    found = []
    for name, keys in by_name.items():
        every = [one for key in keys for one in by_code[key]]
        last = max(map(_instant, every))
        found.append(Result(name, [one for one in every if _instant(one) == last]))
    return found


def values(observation: Json) -> list[tuple[Decimal | list[str], list[str]]]:
    """Each value that must be stated, as a number or its possible words, with the possible names of its unit."""
    if codes(observation["code"]) & BLOOD_PRESSURE:
        halves = [one for one in observation["component"] if codes(one["code"]) & {SYSTOLIC, DIASTOLIC}]
        return [value for half in halves for value in values(half)]
    if "value" in (amount := observation.get("valueQuantity", {})):
        return [(Decimal(amount["value"]), [amount[key] for key in ("unit", "code") if key in amount])]
    if "valueCodeableConcept" in observation:
        return [(names(observation["valueCodeableConcept"]), [])]
    return [([observation["valueString"]], [])] if "valueString" in observation else []


def days(observation: Json) -> set[str]:
    """The day as it was written, or in the clinic's zone, which is UTC."""
    return {_effective(observation)[:10], _instant(observation).astimezone(UTC).date().isoformat()}


def _effective(observation: Json) -> str:
    return observation.get("effectiveDateTime") or observation["effectivePeriod"]["start"]


def _instant(observation: Json) -> datetime:
    moment = datetime.fromisoformat(_effective(observation))
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
