"""Two clinics whose patients have the same ids and names, so that only their values tell them apart."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, timedelta

from tests import fhir
from tests.actors.forms.filling import form, item
from tests.clinic import Clinic
from tests.cluster import Cluster
from tucan_actors import registry

PATIENTS = 40
FORM, QUESTIONS = "counts", ("stairs", "steps", "pages")

FRONT = registry.select(["router", "context-builder", "adapter-*"])
BACK = [name for name in registry.ACTORS if name not in (*FRONT, "search", "ehr", "operator", "documents", "console")]
PROCESSES = {"front-1": FRONT, "front-2": FRONT, "back-1": BACK, "back-2": BACK}


@dataclass(frozen=True)
class Person:
    org: str
    id: str
    born: str
    a1c: float

    @property
    def result(self) -> str:
        return f"HbA1c {self.a1c:g} %"


@dataclass(frozen=True)
class Practice:
    clinic: Clinic
    people: Sequence[Person]


async def populated(clinic: Clinic, number: int = 0) -> Practice:
    people = [
        Person(clinic.slug, f"p{n % PATIENTS}", str(date(1960, 1, 1) + timedelta(days=n)), round(5.01 + n / 20, 2))
        for n in range(number * PATIENTS, (number + 1) * PATIENTS)
    ]
    hours = {"daysOfWeek": "mon tue wed thu fri sat sun".split(), "allDay": False}
    hours |= {"availableStartTime": "08:00:00", "availableEndTime": "19:00:00"}
    await clinic.load(
        fhir.practitioner("chen", "Chen"),
        fhir.resource("PractitionerRole", "role", practitioner=fhir.ref("Practitioner/chen"), availableTime=[hours]),
        *(fhir.patient(one.id, birthDate=one.born) for one in people),
        *(fhir.a1c(f"a1c-{one.id}", one.a1c, "2020-01-01", of=one.id) for one in people),
    )
    return Practice(clinic, people)


@asynccontextmanager
async def practices(running: Cluster) -> AsyncIterator[list[Practice]]:
    async with running.clinic() as first, running.clinic() as second:
        questionnaire = form(*(item(id, "integer", f"How many {id}?") for id in QUESTIONS))
        for clinic in (first, second):
            await clinic.client("admin").add_form(json.dumps(questionnaire).encode(), FORM)
        yield [await populated(first, 0), await populated(second, 1)]
