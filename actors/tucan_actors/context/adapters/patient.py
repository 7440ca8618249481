"""Who the patient is."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.reader import Reader, source
from tucan_actors.fhir.datatypes import Address, ContactPoint, Identifier, Period, current_name, tidy
from tucan_actors.fhir.dates import age_in_months
from tucan_actors.fhir.parties import Contact, Patient, coded_relation
from tucan_contracts import rows, slices


@source(Patient)
def people(record: Patient, read: Reader) -> Iterator[rows.Person]:
    def in_use(entries: Iterable[tuple[str, Period]]) -> tuple[str, ...]:
        """What has an end, past or not, comes last and says when that is."""
        dated = sorted(
            ((read.date(period.end)[:10], text) for text, period in entries if text), key=lambda e: bool(e[0])
        )
        return tuple(f"{text} (until {end})" if end else text for end, text in dated)

    def reachable(points: tuple[ContactPoint, ...], *systems: str) -> tuple[str, ...]:
        return in_use((tidy(p.value), p.period) for p in points if p.system in systems and p.use != "old")

    def contact(one: Contact) -> str:
        parts = (
            str(one.name or ""),
            *(kind.label if kind.names else coded_relation(kind) or kind.label for kind in one.relationship),
            *reachable(one.telecom, "phone", "email"),
        )
        return ", ".join(filter(None, parts))

    name = current_name(record.name)
    # A death is dated where it happened, like a birth.
    died = read.date(record.deceased_date_time[:10])
    numbers = [i for i in record.identifier if i.value]
    links = {
        tidy(link.other.reference or link.other.display): link.type
        for link in record.link
        if not link.other.target.startswith("RelatedPerson/")
    }
    phones = reachable(record.telecom, "phone", "sms")
    uses = {tidy(p.value): p.use or ("mobile" if p.system == "sms" else "") for p in record.telecom if p.use != "old"}
    phone_uses = tuple(uses.get(phone.partition(" (until ")[0], "") for phone in phones)
    yield rows.Person(
        ref=f"Patient/{record.id}",
        name=str(name),
        aliases=tuple(dict.fromkeys(str(other) for other in record.name if str(other) not in ("", str(name)))),
        maiden_names=tuple(str(other) for other in record.name if other.use == "maiden" and str(other)),
        current=True,
        birth_date=read.date(record.birth_date[:10]),
        sex=record.gender,
        mrns=tuple(dict.fromkeys(tidy(i.value) for i in numbers if _is_mrn(i))),
        identifiers=tuple(rows.Identifier(i.type.label or i.system, tidy(i.value)) for i in numbers),
        languages=tuple(c.language.label for c in sorted(record.communication, key=lambda c: not c.preferred)),
        phones=phones,
        phone_uses=phone_uses if any(phone_uses) else (),
        emails=reachable(record.telecom, "email"),
        addresses=in_use((_with_its_use(a), a.period) for a in record.address if a.use != "old"),
        contacts=in_use((contact(one), one.period) for one in record.contact),
        practitioners=read.names(record.general_practitioner),
        marital_status=next(
            (_MARITAL[c.code] for c in record.marital_status.coding if c.code in _MARITAL), record.marital_status.label
        ),
        deceased=record.deceased_boolean or bool(died),
        until=died,
        replaced_by=next((other or "another record" for other, kind in links.items() if kind == "replaced-by"), ""),
        other_records=tuple(other for other, kind in links.items() if other and kind != "replaced-by"),
    )


_MARITAL = {"M": "married", "S": "never married", "D": "divorced", "W": "widowed", "L": "legally separated"}


def _with_its_use(address: Address) -> str:
    """Only a home goes without saying."""
    return f"{address} ({address.use})" if str(address) and address.use in ("work", "temp", "billing") else str(address)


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
