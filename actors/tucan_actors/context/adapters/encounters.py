"""Past visits, with their reasons."""

from collections.abc import Iterator, Sequence

from msgspec import field

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_CONCEPT, NO_PERIOD, NO_REFERENCE, Coding, Concept, Element, Period, Reference
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices

_OPEN = ("arrived", "triaged", "in-progress", "onleave")


class _Participant(Element, frozen=True):
    individual: Reference = NO_REFERENCE


class _Place(Element, frozen=True):
    location: Reference = NO_REFERENCE


class _Diagnosis(Element, frozen=True):
    condition: Reference = NO_REFERENCE
    use: Concept = NO_CONCEPT
    rank: int = 0


class Encounter(Resource, frozen=True):
    class_: Coding = field(default=Coding(), name="class")
    type: tuple[Concept, ...] = ()
    period: Period = NO_PERIOD
    participant: tuple[_Participant, ...] = ()
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    diagnosis: tuple[_Diagnosis, ...] = ()
    location: tuple[_Place, ...] = ()
    service_provider: Reference = NO_REFERENCE


_SETTINGS = {
    "EMER": "emergency",
    "IMP": "inpatient",
    "ACUTE": "inpatient",
    "NONAC": "inpatient",
    "SS": "inpatient",
    "OBSENC": "observation",
    "VR": "virtual",
    "HH": "home",
}


def _chief(diagnoses: tuple[_Diagnosis, ...]) -> tuple[Reference, ...]:
    """A further diagnosis of a visit is not what the visit was for."""
    own = [one for one in diagnoses if not one.use.among({"cm"})]
    return tuple(one.condition for one in own if len(diagnoses) == 1 or one.rank == 1 or one.use.among({"ad", "cc"}))


@source(Encounter)
def encounters(record: Encounter, read: Reader) -> Iterator[rows.Encounter]:
    if record.status not in ("planned", "cancelled"):
        reason = read.reason(record.reason_code, record.reason_reference or _chief(record.diagnosis))
        diagnoses = read.entries(one.condition for one in record.diagnosis)
        yield rows.Encounter(
            **read.basics(next(iter(record.type), record.class_.display), record.period.start, record.period.end),
            status="" if record.status == "finished" else record.status,
            current=record.status in _OPEN,
            until=read.date(record.period.end),
            setting=_SETTINGS.get(record.class_.code, ""),
            reason=reason,
            diagnoses=tuple(name for name in diagnoses if name.lower() not in reason.lower()),
            practitioners=read.names(p.individual for p in record.participant),
            place=next(iter(read.names(p.location for p in record.location)), "") or read.name(record.service_provider),
        )


@adapter(slices.ENCOUNTERS, encounters)
def project(chart: Chart) -> Sequence[rows.Encounter]:
    return chart[encounters]
