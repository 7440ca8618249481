"""Upcoming and recent appointments."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.adapters.encounters import Encounter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_REFERENCE, Concept, Element, Reference, names_of, tidy
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices

_AHEAD = ("proposed", "pending", "booked", "arrived", "checked-in", "waitlist", "planned")


class _Participant(Element, frozen=True):
    actor: Reference = NO_REFERENCE
    status: str = ""


class Appointment(Resource, frozen=True):
    service_type: tuple[Concept, ...] = ()
    appointment_type: Concept = NO_CONCEPT
    description: str = ""
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    start: str = ""
    end: str = ""
    participant: tuple[_Participant, ...] = ()


def _titled(name: str) -> str:
    """The type of a participant who is given by name alone."""
    return "Practitioner" if re.search(r"^Dr\b|, (?:MD|DO|NP|PA|RN)\b", name) else ""


@source(Appointment)
def appointments(record: Appointment, read: Reader) -> Iterator[rows.Appointment]:
    def taking_part(kind: str) -> tuple[str, ...]:
        actors = (p.actor for p in record.participant if p.status != "declined")
        return read.names(actor for actor in actors if kind in (actor.reference + actor.type or _titled(actor.display)))

    yield rows.Appointment(
        **read.basics(next(iter(names_of(record.service_type)), record.appointment_type.label), record.start),
        until=read.date(record.end),
        status=record.status,
        # A description is where people write what the visit is for.
        reason=read.reason(record.reason_code, record.reason_reference) or tidy(record.description),
        practitioners=taking_part("Practitioner"),
        place=", ".join(taking_part("Location")),
    )


@source(Encounter)
def planned_visits(record: Encounter, read: Reader) -> Iterator[rows.Appointment]:
    """Some systems keep no Appointment for a visit that is to come."""
    if record.status == "planned":
        yield rows.Appointment(
            **read.basics(next(iter(record.type), record.class_.display), record.period.start),
            status=record.status,
            reason=read.reason(record.reason_code, record.reason_reference),
            practitioners=read.names(p.individual for p in record.participant),
        )


@adapter(slices.SCHEDULING, appointments, planned_visits)
def project(chart: Chart) -> list[rows.Appointment]:
    """The upcoming ones, soonest first, and then the others."""

    def ahead(row: rows.Appointment) -> bool:
        return row.status in _AHEAD and (row.when or "9") >= chart.today

    every = chart[appointments]
    days = {row.when[:10] for row in every}
    planned = (row for row in chart[planned_visits] if row.when[:10] not in days)
    upcoming = sorted(filter(ahead, (*every, *planned)), key=lambda row: (not row.when, row.at))
    return [*(replace(row, current=True) for row in upcoming), *(row for row in every if not ahead(row))]
