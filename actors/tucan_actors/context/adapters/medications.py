"""Current and stopped drugs, from prescriptions and from statements of what is taken."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Basics, Reader, source
from tucan_actors.context.shelves import by_time
from tucan_actors.fhir.datatypes import NO_PERIOD, NO_REFERENCE, Coding, Concept, Period, Reference, names_of, tidy
from tucan_actors.fhir.dosage import Dosage
from tucan_actors.fhir.resource import Resource
from tucan_actors.records.lookups import name_words
from tucan_contracts import rows, slices

# A drug whose status nobody knows is listed with the current ones, and says so.
_CURRENT = ("active", "on-hold", "unknown")
_STOPPED = ("stopped", "not-taken")
_STATUSES = (*_CURRENT, *_STOPPED, "completed", "cancelled", "draft", "intended")


class _Drug(Resource, frozen=True):
    medication_codeable_concept: Concept | None = None
    medication_reference: Reference = NO_REFERENCE
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()


class MedicationRequest(_Drug, frozen=True):
    intent: str = ""
    do_not_perform: bool = False
    authored_on: str = ""
    encounter: Reference = NO_REFERENCE
    requester: Reference = NO_REFERENCE
    dosage_instruction: tuple[Dosage, ...] = ()


class MedicationStatement(_Drug, frozen=True):
    effective_date_time: str = ""
    effective_period: Period = NO_PERIOD
    date_asserted: str = ""
    dosage: tuple[Dosage, ...] = ()


@source(MedicationRequest)
def requested(record: MedicationRequest, read: Reader) -> Iterable[rows.Medication | rows.NoneKnown]:
    bounds = [dosage.timing.repeat.bounds_period for dosage in record.dosage_instruction] or [NO_PERIOD]
    drug = _drug(record, read)
    basics = read.basics(drug, record.authored_on, bounds[0].start, encounter=record.encounter)
    status = _status(record)
    if record.do_not_perform:
        status = "do-not-give"
    elif record.intent in ("proposal", "option") and status in _CURRENT:
        status = "proposed"
    until = read.date(max(period.end for period in bounds)) if all(period.end for period in bounds) else ""
    return _rows(record, read, drug, basics, status, until, record.dosage_instruction, read.name(record.requester))


@source(MedicationStatement)
def stated(record: MedicationStatement, read: Reader) -> Iterable[rows.Medication | rows.NoneKnown]:
    drug, period = _drug(record, read), record.effective_period
    basics = read.basics(drug, record.effective_date_time, period.start, record.date_asserted)
    return _rows(record, read, drug, basics, _status(record), read.date(period.end), record.dosage, "")


def _status(record: _Drug) -> str:
    return status if (status := record.status.lower()) in _STATUSES else "unknown"


def _rows(
    record: _Drug,
    read: Reader,
    drug: Concept,
    basics: Basics,
    status: str,
    until: str,
    dosages: tuple[Dosage, ...],
    prescriber: str,
) -> Iterable[rows.Medication | rows.NoneKnown]:
    if (asserted := placeholder("medications", drug, basics, status in _CURRENT)) is not None:
        return asserted
    return [
        rows.Medication(
            **basics,
            status=status,
            current=status in _CURRENT,
            until=until,
            dose=tidy(" / ".join(filter(None, dict.fromkeys(map(str, dosages))))),
            prescriber=prescriber,
            reason=read.reason(record.reason_code, record.reason_reference),
        )
    ]


def _drug(record: _Drug, read: Reader) -> Concept:
    if record.medication_codeable_concept:
        return record.medication_codeable_concept
    display = tidy(record.medication_reference.display)
    if (target := read.follow(record.medication_reference)) is None:
        return Concept(text=display)
    ingredients = [
        i.item_codeable_concept if i.item_codeable_concept.name else Concept(text=read.name(i.item_reference))
        for i in target.ingredient
        if i.is_active
    ]
    name = next(iter(target.concept.names), "") or " / ".join(names_of(tuple(ingredients))) or display
    if display and not _long_words(display) & _long_words(name):
        name = f"{name} [{display}]"
    codings = (*target.concept.coding, *(c for part in ingredients for c in (*part.coding, Coding(display=part.text))))
    return Concept(text=name, coding=codings)


def _long_words(name: str) -> set[str]:
    return {word for word in name_words(name) if len(word) > 3 and word.isalpha()} or {name.lower()}


@adapter(slices.MEDICATIONS, requested, stated, *EMPTY_SECTIONS)
def project(chart: Chart) -> list[rows.Medication]:
    """One row for each drug and dose. Renewals of a current drug are not past drugs."""
    by_drug: dict[str, list[rows.Medication]] = {}
    for row in chart.merged(requested, stated):
        by_drug.setdefault(row.name.lower() or row.ref, []).append(row)
    return sorted((row for records in by_drug.values() for row in _courses(records)), key=by_time, reverse=True)


def _courses(records: list[rows.Medication]) -> Iterator[rows.Medication]:
    courses: dict[tuple[str, str], list[rows.Medication]] = {}
    for row in records:
        courses.setdefault((row.dose, "past" if row.status in ("stopped", "completed") else row.status), []).append(row)
    current_doses = {dose for (dose, _), course in courses.items() if course[0].current}
    for (dose, status), course in courses.items():
        newest = course[0]
        if status == "past" and dose in current_doses:
            continue
        same = course + courses.get((dose, "past"), []) if newest.current else course
        dates = [row.when for row in sorted(same, key=by_time) if row.when]
        stops = (row for row in records if row.status in _STOPPED and row.at > newest.at and row.when and newest.when)
        yield replace(
            newest,
            also=tuple(row.ref for row in course[1:]) if newest.current else (),
            since=dates[0] if dates and dates[0] != newest.when else "",
            contradicted=next((row.when for row in stops), "") if newest.current else "",
        )
