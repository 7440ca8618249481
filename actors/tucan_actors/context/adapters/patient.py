"""Who the patient is."""

from collections.abc import Iterator

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import ContactPoint, Identifier, current_name, tidy
from tucan_actors.fhir.dates import age_in_months
from tucan_actors.fhir.parties import Patient
from tucan_contracts import rows, slices


@source(Patient)
def people(record: Patient, read: Reader) -> Iterator[rows.Person]:
    def reachable(points: tuple[ContactPoint, ...], *systems: str) -> tuple[str, ...]:
        return tuple(
            tidy(p.value) for p in points if p.value and p.system in systems and p.use != "old" and not p.period.end
        )

    name = current_name(record.name)
    numbers = [i for i in record.identifier if i.value]
    contacts = (
        (str(c.name or ""), *(kind.label for kind in c.relationship), *reachable(c.telecom, "phone", "email"))
        for c in record.contact
        if not c.period.end
    )
    yield rows.Person(
        ref=f"Patient/{record.id}",
        name=str(name),
        aliases=tuple(dict.fromkeys(str(other) for other in record.name if str(other) not in ("", str(name)))),
        current=True,
        birth_date=record.birth_date[:10],
        sex=record.gender,
        mrns=tuple(dict.fromkeys(tidy(i.value) for i in numbers if _is_mrn(i))),
        identifiers=tuple(rows.Identifier(i.type.label or i.system, tidy(i.value)) for i in numbers),
        languages=tuple(c.language.label for c in sorted(record.communication, key=lambda c: not c.preferred)),
        phones=reachable(record.telecom, "phone", "sms"),
        emails=reachable(record.telecom, "email"),
        addresses=tuple(str(a) for a in record.address if str(a) and a.use != "old" and not a.period.end),
        contacts=tuple(filter(None, (", ".join(filter(None, parts)) for parts in contacts))),
        practitioners=read.names(record.general_practitioner),
        marital_status=next(
            (_MARITAL[c.code] for c in record.marital_status.coding if c.code in _MARITAL), record.marital_status.label
        ),
        deceased=record.deceased_boolean or bool(record.deceased_date_time),
        # A death is dated where it happened, like a birth.
        until=read.date(record.deceased_date_time[:10]),
    )


_MARITAL = {"M": "married", "S": "never married", "D": "divorced", "W": "widowed", "L": "legally separated"}


def _is_mrn(identifier: Identifier) -> bool:
    return bool(identifier.type.among({"mr", "mrn"})) or identifier.system.lower().endswith("mrn")


@adapter(slices.PATIENT, people)
def project(chart: Chart) -> Iterator[rows.Person]:
    for person in chart[people]:
        if not person.birth_date or (person.deceased and not person.until):
            yield person
            continue
        least, most = age_in_months(person.birth_date, person.until or chart.today)
        years = "–".join(dict.fromkeys(str(months // 12) for months in (least, most)))
        yield replace(person, age=years, age_months=least if least == most else None)
