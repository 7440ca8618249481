"""A practice at its usual size or at about ten times that: charts, calendar, tasks, audit trail and documents."""

import os
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from io import BytesIO
from itertools import cycle, islice
from random import Random
from unittest import mock

import pypdfium2
from reportlab.pdfgen.canvas import Canvas

from tests.bench.charts import Chart
from tests.bench.installation import installation
from tests.bench.run import Run
from tests.bench.synthetic import LAST_VISIT, TERMS, Resource, Visit
from tests.clinic import NOW, Clinic
from tests.fhir import charted, practitioner, ref, resource

DOCTORS = ("Chen", "Okafor", "Lindqvist", "Moreau", "Tanaka", "Varga")
RARE = "The neighbour found an aardvark in the conservatory."
"""On the last page of each document, and nowhere else."""

_WORKDAYS = ["mon", "tue", "wed", "thu", "fri"]
_LINES_A_PAGE = 28
_TRAIL = """
    INSERT INTO turn (id, principal, user_id, role, request, ran, patient_id, agent, status, reply)
    SELECT 'earlier-' || n, 'clinician doctor' || n % 20, 'doctor' || n % 20, 'clinician', '{"text": "last A1c"}',
        true, ($2::text[])[1 + n % cardinality($2)], 'clinical', 'answered', repeat('.', 400)
    FROM generate_series(1, $1) AS n
"""


@dataclass(frozen=True)
class Size:
    histories: int
    """How many times the standard chart's history the asked chart has."""
    readings: int
    """Of a monitor at home, in another chart."""
    patients: int
    weeks: int
    """Of appointments, all ahead."""
    tasks: int
    audited: int
    turns: int
    pages: int
    scans: int


USUAL = Size(histories=1, readings=1000, patients=100, weeks=5, tasks=150, audited=20_000, turns=20, pages=20, scans=1)
LARGE = Size(
    histories=12, readings=10_000, patients=1000, weeks=52, tasks=1500, audited=200_000, turns=500, pages=200, scans=4
)
QUICK = Size(histories=2, readings=20, patients=30, weeks=3, tasks=30, audited=100, turns=3, pages=2, scans=1)


@dataclass(frozen=True)
class Practice:
    size: Size
    clinic: Clinic
    chart: Chart
    unseen: list[str]
    """Copies of that chart which no actor has read."""
    people: list[Chart]


@asynccontextmanager
async def practice(run: Run, size: Size, unseen: int) -> AsyncIterator[Practice]:
    whole = run.charts.standard.longer(size.histories)
    brief = run.charts.standard.recent(12)
    people = [_born(brief.copy(number), number) for number in range(size.patients)]
    chart, copies = whole.copy(size.patients), []

    def charts() -> Iterator[Chart]:
        yield from (*people, chart, Chart([*_calendar(size, people), *_tasks(size, people), *_pulses(size, people[4])]))
        for number in range(unseen):
            yield (copy := whole.copy(size.patients + 1 + number))
            copies.append(copy.id)

    async with AsyncExitStack() as held:
        home = held.enter_context(tempfile.TemporaryDirectory(prefix="tucan-bench-"))
        with mock.patch.dict(os.environ, TUCAN_HOME=home):  # Where the actors keep the search index.
            clinic = await held.enter_async_context(installation(run, charts(), without=()))
        await clinic.ask("last weight", user="seldom", patient_id=chart.id)
        await clinic.database.fetch(clinic.slug, _TRAIL, size.audited, [one.id for one in people])
        await clinic.database.fetch(clinic.slug, "VACUUM ANALYZE turn")
        yield Practice(size, clinic, chart, copies, people)


def _born(chart: Chart, number: int) -> Chart:
    patient, *history = chart.resources
    return Chart([patient | {"birthDate": str(date(1940, 1, 1) + timedelta(days=23 * number))}, *history])


def _calendar(size: Size, people: list[Chart]) -> Iterator[Resource]:
    """Mornings are booked up. An afternoon has one free half hour, and the first doctor is away in the third week."""
    monday, patients = NOW.date() + timedelta(days=7 - NOW.weekday()), cycle(people)
    hours = [{"daysOfWeek": _WORKDAYS, "availableStartTime": "08:00:00", "availableEndTime": "16:00:00"}]
    away = [{"during": {"start": str(monday + timedelta(days=14)), "end": str(monday + timedelta(days=18))}}]
    for name in DOCTORS:
        id = name.lower()
        doctor, absences = ref(f"Practitioner/{id}"), {"notAvailable": away} if name == DOCTORS[0] else {}
        yield practitioner(id, name)
        yield resource("PractitionerRole", id, practitioner=doctor, availableTime=hours, **absences)
        for day in (monday + timedelta(days=n) for n in range(7 * size.weeks) if n % 7 < 5):
            for start in (f"{day}T{8 + n // 2:02}:{30 * (n % 2):02}:00Z" for n in range(15)):
                actors = (ref(f"Patient/{next(patients).id}"), doctor)
                yield resource(
                    "Appointment",
                    f"{id}-{start.replace(':', '')}",
                    status="booked",
                    start=start,
                    minutesDuration=30,
                    participant=[{"actor": actor, "status": "accepted"} for actor in actors],
                )


def _pulses(size: Size, person: Chart) -> Iterator[Resource]:
    random = Random(0)
    for number in range(size.readings):
        visit = Visit(random, person.id, LAST_VISIT - timedelta(hours=8 * number))
        yield visit.observation("vital-signs", "8867-4", "Heart rate", 74, "/min")


def _tasks(size: Size, people: list[Chart]) -> Iterator[Resource]:
    for number, person, doctor in zip(range(size.tasks), cycle(people), cycle(DOCTORS)):
        elements = {"description": f"Call about result {number}", "owner": ref(f"Practitioner/{doctor.lower()}")}
        yield charted("Task", f"task-{number}", person.id, status="requested", intent="order", **elements)


def typed_pdf(pages: int) -> bytes:
    """An outside record. Half of its sentences are carried forward from page to page, and half come once."""
    random, canvas = Random(pages), Canvas(written := BytesIO())
    tests = [test for _, _, panel in TERMS["panels"] for test in panel]
    canvas.setFont("Helvetica", 9)
    for page in range(pages):
        day, lines = date(2010, 1, 1) + timedelta(days=29 * page), []
        for _, name, usual, unit in islice(cycle(tests), _LINES_A_PAGE // 2):
            result = f"{name.partition(' [')[0]} was {random.gauss(usual, usual / 10):.1f} {unit} on {day}."
            lines += result, random.choice(TERMS["sentences"])
        for number, line in enumerate([*lines, RARE] if page == pages - 1 else lines):
            canvas.drawString(40, 780 - 24 * number, line)
        canvas.showPage()
    canvas.save()
    return written.getvalue()


def scanned_pdf(pages: int) -> bytes:
    first, *others = (
        page.render(200 / 72, grayscale=True).to_pil() for page in pypdfium2.PdfDocument(typed_pdf(pages))
    )
    first.save(written := BytesIO(), "PDF", resolution=200, save_all=True, append_images=others)
    return written.getvalue()
