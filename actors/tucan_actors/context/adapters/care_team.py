"""The practitioners who look after the patient, and their roles."""

from collections.abc import Iterable, Iterator

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import NO_PERIOD, NO_REFERENCE, Concept, Element, Period, Reference, names_of
from tucan_actors.fhir.resource import Resource
from tucan_contracts import rows, slices


class _Participant(Element, frozen=True):
    role: tuple[Concept, ...] = ()
    member: Reference = NO_REFERENCE
    period: Period = NO_PERIOD


class CareTeam(Resource, frozen=True):
    period: Period = NO_PERIOD
    participant: tuple[_Participant, ...] = ()


@source(CareTeam)
def members(record: CareTeam, read: Reader) -> Iterator[rows.TeamMember]:
    for one in record.participant:
        if not one.member.target.startswith("Patient/"):
            yield rows.TeamMember(
                **read.basics(read.name(one.member), one.period.start, record.period.start),
                until=read.date(one.period.end, record.period.end),
                status="" if record.status in ("active", "inactive") else record.status,
                current=record.status in ("active", ""),
                role=", ".join(names_of(one.role)),
            )


@adapter(slices.CARE_TEAM, members)
def project(chart: Chart) -> Iterable[rows.TeamMember]:
    """Each member once, however many teams they are in."""
    once: dict[tuple[str, str], rows.TeamMember] = {}
    for row in sorted(chart.expiring(members), key=lambda row: not row.current):
        once.setdefault((row.name, row.role), row)
    return once.values()
