"""Current and stopped drugs, from prescriptions and from statements of what is taken."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from typing import Any

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.none_known import EMPTY_SECTIONS, placeholder
from tucan_actors.context.reader import Basics, Reader, source
from tucan_actors.context.shelves import by_time
from tucan_actors.fhir.datatypes import (
    NO_PERIOD,
    NO_REFERENCE,
    Annotation,
    Coding,
    Concept,
    Element,
    Period,
    Reference,
    notes_of,
    tidy,
)
from tucan_actors.fhir.dates import first_day, has_passed, last_day
from tucan_actors.fhir.dosage import Dosage
from tucan_actors.fhir.requests import IN_FORCE, Request
from tucan_actors.records.lookups import name_words
from tucan_contracts import rows, slices

_STOPPED = ("stopped", "not-taken")
_OVER = ("stopped", "completed")
_LATE_RENEWAL = timedelta(days=14)


class _Drug(Request, frozen=True):
    medication_codeable_concept: Concept | None = None
    medication_reference: Reference = NO_REFERENCE
    reason_code: tuple[Concept, ...] = ()
    reason_reference: tuple[Reference, ...] = ()
    status_reason: tuple[Concept, ...] | Concept = ()
    note: tuple[Annotation, ...] = ()


class _Dispense(Element, frozen=True):
    validity_period: Period = NO_PERIOD
    number_of_repeats_allowed: int | float | str = ""


class MedicationRequest(_Drug, frozen=True):
    authored_on: str = ""
    encounter: Reference = NO_REFERENCE
    requester: Reference = NO_REFERENCE
    dosage_instruction: tuple[Dosage, ...] = ()
    dispense_request: _Dispense = _Dispense()
    prior_prescription: Reference = NO_REFERENCE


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
    until = read.date(max(period.end for period in bounds)) if all(period.end for period in bounds) else ""
    valid = record.dispense_request.validity_period
    starts = min(read.date(period.start) for period in bounds) or read.date(valid.start)
    return _rows(
        record,
        read,
        drug,
        basics,
        record.dosage_instruction,
        until=until,
        since=starts if len(starts) >= 10 and starts[:10] < basics["when"][:10] else "",
        starts=starts if starts[:10] > basics["when"][:10] else "",
        valid_until=read.date(valid.end),
        refills=tidy(str(record.dispense_request.number_of_repeats_allowed)),
        prescriber=read.name(record.requester),
        replaces=record.prior_prescription.target,
    )


@source(MedicationStatement)
def stated(record: MedicationStatement, read: Reader) -> Iterable[rows.Medication | rows.NoneKnown]:
    drug, period = _drug(record, read), record.effective_period
    basics = read.basics(drug, record.effective_date_time, period.start, record.date_asserted)
    return _rows(record, read, drug, basics, record.dosage, until=read.date(period.end))


def _rows(
    record: _Drug, read: Reader, drug: Concept, basics: Basics, dosages: tuple[Dosage, ...], **particulars: Any
) -> Iterable[rows.Medication | rows.NoneKnown]:
    if not (status := record.standing):
        return []
    if (asserted := placeholder("medications", drug, basics, status in IN_FORCE)) is not None:
        return asserted
    why = record.status_reason if isinstance(record.status_reason, tuple) else (record.status_reason,)
    return [
        rows.Medication(
            **basics,
            **particulars,
            status=status,
            current=status in IN_FORCE,
            dose=tidy(" / ".join(filter(None, dict.fromkeys(map(str, dosages))))),
            reason=read.reason(record.reason_code, record.reason_reference),
            stop_reason="" if status == "active" else read.reason(why),
            note=notes_of(record.note),
        )
    ]


def _drug(record: _Drug, read: Reader) -> Concept:
    if record.medication_codeable_concept:
        return record.medication_codeable_concept
    display = tidy(record.medication_reference.display)
    if (target := read.follow(record.medication_reference)) is None:
        return Concept(text=display)
    active = [one for one in target.ingredient if one.is_active]
    ingredients = [
        i.item_codeable_concept if i.item_codeable_concept.name else Concept(text=read.name(i.item_reference))
        for i in active
    ]
    made_of = (f"{part.name} {i.strength}".strip() for part, i in zip(ingredients, active, strict=True) if part.name)
    name = next(iter(target.concept.names), "") or " + ".join(made_of) or display
    if display and not _long_words(display) & _long_words(name):
        name = f"{name} [{display}]"
    codings = (*target.concept.coding, *(c for part in ingredients for c in (*part.coding, Coding(display=part.text))))
    return Concept(text=name, coding=codings)


def _long_words(name: str) -> set[str]:
    return {word for word in name_words(name) if len(word) > 3 and word.isalpha()} or {name.lower()}


@adapter(slices.MEDICATIONS, requested, stated, *EMPTY_SECTIONS)
def project(chart: Chart) -> list[rows.Medication]:
    """One row for each drug and dose. Renewals of a current drug are not past drugs."""
    every = chart.merged(requested, stated)
    successors = {row.replaces: row.ref for row in every if row.replaces and (row.current or row.status in _OVER)}
    by_drug: dict[str, list[rows.Medication]] = {}
    for row in every:
        if row.status == "unknown" and has_passed(row.until, chart.today):
            row = replace(row, current=False)
        by_drug.setdefault(row.name.lower() or row.ref, []).append(row)
    merged = (row for records in by_drug.values() for row in _courses(records, successors, chart.today))
    return sorted(merged, key=by_time, reverse=True)


def _courses(records: list[rows.Medication], successors: Mapping[str, str], today: str) -> Iterator[rows.Medication]:
    """The records of one drug. An order that the chart has left active stays current, whatever speaks against it."""
    courses: dict[tuple[str, str, bool, bool, int], list[rows.Medication]] = {}
    for row, breaks in _with_breaks(records):
        over = row.status in _OVER
        ended, ahead = not over and has_passed(row.until, today), not over and row.starts[:10] > today
        key = row.dose, "past" if over else row.status, ended, ahead, breaks if over else 0
        courses.setdefault(key, []).append(row)
    current_doses = {course[0].dose for course in courses.values() if course[0].current}
    for (dose, status, *_, breaks), course in courses.items():
        newest = course[0]
        if not newest.current:
            if status != "past" or breaks or dose not in current_doses:
                yield replace(newest, since=_since(newest, course))
            continue
        refs = [row.ref for row in course]
        stops = (row.when for row in records if row.status in _STOPPED and newest.when and row.at > newest.at)
        successor = successors.get(newest.ref, "")
        yield replace(
            newest,
            also=tuple(refs[1:]),
            since=_since(newest, course + courses.get((dose, "past", False, False, 0), [])),
            valid_until=newest.valid_until and max(row.valid_until for row in course),
            contradicted=next(stops, ""),
            replaced_by="" if successor in refs else successor,
        )


def _with_breaks(records: list[rows.Medication]) -> Iterator[tuple[rows.Medication, int]]:
    """Each record, and how often its dose was broken off since. Two bursts of prednisone are not one long course."""
    later: dict[str, tuple[str, int]] = {}
    for row in records:
        resumed, breaks = later.get(row.dose, ("", 0))
        if resumed and row.until and row.status in _OVER:
            breaks += first_day(resumed) - last_day(row.until) > _LATE_RENEWAL
        later[row.dose] = row.since or row.when, breaks
        yield row, breaks


def _since(newest: rows.Medication, course: list[rows.Medication]) -> str:
    first = min((row.since or row.when for row in course if row.when), default=newest.when)
    return "" if first[:10] == newest.when[:10] else first
