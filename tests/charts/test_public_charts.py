"""Answers about every patient of the public test data, held against an independent reading of the files."""

import json
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

import pytest

from tests.charts import oracle
from tests.charts.oracle import Chart, Json
from tests.clinic import NOW, Clinic
from tucan_actors.records import store
from tucan_contracts.api import TurnReply
from tucan_contracts.slices import SLICES

pytestmark = pytest.mark.anyio

TODAY = NOW.date()


@pytest.mark.parametrize("source", ["synthea", "summaries", "bulk", "cases"])
async def test_answers_agree_with_the_files(clinic: Clinic, shared_data: Path, source: str) -> None:
    folder = shared_data / "fhir" / source
    files = sorted(folder.iterdir())
    one_export = source in ("bulk", "cases")
    charts = oracle.charts(*files) if one_export else [chart for file in files for chart in oracle.charts(file)]
    assert (await clinic.load_paths(folder)).patients == len(charts)
    stored = defaultdict(set)
    if any("id" not in one for chart in charts for one in (chart.patient, *chart.resources)):
        async for body in store.export(clinic.database, clinic.slug, None):
            one = oracle.parse(body)
            stored[_content(one)].add(f"{one['resourceType']}/{one['id']}")
    wrong = [
        f"{patient.id}: {fault}"
        for patient in (Imported(clinic, chart, stored) for chart in charts)
        for check in (_unreadable, _wrong_lists, _wrong_age, _wrong_measurements)
        async for fault in check(patient)
    ]
    assert not wrong, "\n".join(wrong)


@dataclass(frozen=True)
class Imported:
    clinic: Clinic
    chart: Chart
    stored: dict[str, set[str]]
    """The stored addresses by content, for resources that came without an id."""

    @property
    def id(self) -> str:
        (address,) = self.addresses(self.chart.patient)
        return address.removeprefix("Patient/")

    def addresses(self, *resources: Json) -> set[str]:
        return {
            address
            for one in resources
            for address in ([f"{one['resourceType']}/{one['id']}"] if "id" in one else self.stored[_content(one)])
        }

    async def ask(self, text: str) -> tuple[TurnReply, set[str]]:
        reply = await self.clinic.ask(text, patient_id=self.id)
        return reply, {citation.reference for citation in reply.citations}


async def _unreadable(patient: Imported) -> AsyncIterator[str]:
    context = await patient.clinic.context(patient.id)
    for kind in SLICES.values():
        for reference in context[kind].unreadable:
            yield f"{kind.name} could not read {reference}"


async def _wrong_lists(patient: Imported) -> AsyncIterator[str]:
    chart = patient.chart
    for question, entries in {
        "allergies": oracle.allergies(chart),
        "current medications": oracle.drugs(chart, TODAY),
        "active problems": oracle.problems(chart),
    }.items():
        reply, cited = await patient.ask(question)
        present, absences = patient.addresses(*entries.present), patient.addresses(*entries.none_known)
        named = [oracle.names(oracle.subject_of(chart, one)) for one in entries.present]
        if present and question == "current medications" and "deceasedDateTime" in chart.patient:
            present |= {f"Patient/{patient.id}"}
        if present:
            right = cited - absences == present and all(_says(reply.text, *names) for names in named if names)
        else:
            right = cited == absences and _says(reply.text, "no known" if absences else "nothing recorded")
        if reply.status != "answered" or not right:
            yield f"{question} -> {reply.text} MISSING {present - cited} EXTRA {cited - present} NAMES {named}"


async def _wrong_age(patient: Imported) -> AsyncIterator[str]:
    reply, cited = await patient.ask(question := "how old is the patient?")
    years = oracle.age(patient.chart, TODAY)
    said = [int(number) for number in re.findall(r"(\d+) years", reply.text)]
    dead = "deceasedDateTime" in patient.chart.patient
    right = _says(reply.text, "not recorded") if years is None else said == [years]
    if not right or _says(reply.text, "deceased") != dead or cited != {f"Patient/{patient.id}"}:
        yield f"{question} -> {reply.text[:80]} {cited} EXPECTED {years}"


async def _wrong_measurements(patient: Imported) -> AsyncIterator[str]:
    results = oracle.results(patient.chart)
    any_latest = patient.addresses(*(one for result in results for one in result.latest))
    for result in results:
        reply, cited = await patient.ask(question := f"latest {result.name}")
        stated = [one for one in result.latest if patient.addresses(one) & cited]
        # A kindred test may be given beside the one asked for, but never an outdated value.
        if not stated or not all(_says_result(reply.text, one) for one in stated) or cited - any_latest:
            expected = [(oracle.values(one), oracle.days(one)) for one in result.latest]
            yield f"{question} -> {reply.text[:200]} {cited} EXPECTED {expected}"


def _content(resource: Json) -> str:
    def kept(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: kept(inner) for key, inner in value.items() if key not in ("id", "reference")}
        return [kept(inner) for inner in value] if isinstance(value, list) else value

    return json.dumps(kept(resource), sort_keys=True, default=str)


def _says(text: str, *alternatives: str) -> bool:
    """SNOMED CT's semantic tag, as in "Asthma (disorder)", may be left off."""
    return any(re.sub(r" \([a-z /]+\)$", "", one).casefold() in text.casefold() for one in alternatives)


def _says_number(text: str, number: Decimal) -> bool:
    """Exactly; or rightly rounded to four digits or more, where a generator wrote more digits than any instrument."""
    for said in map(Decimal, re.findall(r"(?<![\w.-])-?\d+(?:\.\d+)?(?![\d-])", text)):
        shortened = len(number.as_tuple().digits) > 8 and len(said.as_tuple().digits) >= 4
        if said == number or (shortened and abs(said - number) <= Decimal(5).scaleb(said.as_tuple().exponent - 1)):
            return True
    return False


def _says_result(text: str, observation: Json) -> bool:
    def says_value(value: Decimal | list[str], units: list[str]) -> bool:
        unitless = not units or any(re.fullmatch(r"1|\{.*\}", unit) for unit in units)
        bare = [re.sub(r"[][{}]", "", unit).replace("Cel", "°C").replace("_", " ") for unit in units]
        stated = _says_number(text, value) if isinstance(value, Decimal) else _says(text, *value)
        return stated and (unitless or any(unit in text for unit in (*units, *bare)))

    return _says(text, *oracle.days(observation)) and all(says_value(*one) for one in oracle.values(observation))
