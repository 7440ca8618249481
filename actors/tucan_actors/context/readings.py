"""Observations as readings, which the labs, vitals, assessments and social-history adapters share."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from tucan_actors.context.adapter import Chart
from tucan_actors.context.reader import Basics, Reader, source
from tucan_actors.fhir.datatypes import (
    NO_CONCEPT,
    NO_PERIOD,
    NO_REFERENCE,
    Annotation,
    Concept,
    Element,
    Period,
    Quantity,
    Range,
    Ratio,
    Reference,
    notes_of,
    number,
    tidy,
)
from tucan_actors.fhir.resource import Resource, decode, understood
from tucan_actors.language.terms import measurements
from tucan_contracts.rows import Kind, Reading

PER_SERIES = 3

_KINDS: dict[str, Kind] = {"vital-signs": "vital", "laboratory": "lab", "survey": "score", "social-history": "social"}
_ABOUT_THE_PATIENT = ("Condition", "Observation", "Procedure", "Encounter", "Specimen", "MedicationRequest")
_NOT_BLOOD = re.compile(r"(?i)urine|stool|csf|saliva|\w+ fluid")
_PRESSURE = re.compile(r"(?i) *(\d{2,3}) */ *(\d{2,3}) *(?:mm ?hg)? *")
_FLAGS = {
    "H": "high",
    "L": "low",
    "N": "normal",
    "A": "abnormal",
    "POS": "positive",
    "NEG": "negative",
    "HH": "critical high",
    "LL": "critical low",
    "AA": "critical",
    "HU": "very high",
    "LU": "very low",
}


class _ReferenceRange(Range, frozen=True):
    type: Concept = NO_CONCEPT
    applies_to: tuple[Concept, ...] = ()
    age: Range = Range()


class _Component(Resource, frozen=True):
    """The elements that an Observation and its components share."""

    code: Concept = NO_CONCEPT
    value_quantity: Quantity | None = None
    value_codeable_concept: Concept | None = None
    value_string: str = ""
    value_boolean: bool | None = None
    value_integer: int | None = None
    value_decimal: Decimal | None = None
    value_range: Range | None = None
    value_ratio: Ratio | None = None
    value_time: str = ""
    value_date_time: str = ""
    value_period: Period | None = None
    value_sampled_data: Element | None = None
    data_absent_reason: Concept | None = None
    interpretation: tuple[Concept, ...] | Concept = ()
    reference_range: tuple[_ReferenceRange, ...] = ()


class Observation(_Component, frozen=True):
    category: tuple[Concept, ...] = ()
    subject: Reference = NO_REFERENCE
    focus: tuple[Reference, ...] = ()
    encounter: Reference = NO_REFERENCE
    effective_date_time: str = ""
    effective_instant: str = ""
    effective_period: Period = NO_PERIOD
    issued: str = ""
    specimen: Reference = NO_REFERENCE
    has_member: tuple[Reference, ...] = ()
    note: tuple[Annotation, ...] = ()
    component: tuple[_Component, ...] = ()

    @property
    def dates(self) -> tuple[str, ...]:
        period = self.effective_period
        return self.effective_date_time, self.effective_instant, period.start, period.end, self.issued


class DiagnosticReport(Resource, frozen=True):
    code: Concept = NO_CONCEPT
    encounter: Reference = NO_REFERENCE
    effective_date_time: str = ""
    effective_period: Period = NO_PERIOD
    issued: str = ""
    result: tuple[Reference, ...] = ()
    conclusion: str = ""
    conclusion_code: tuple[Concept, ...] = ()
    presented_form: tuple[Element, ...] = ()

    @property
    def dates(self) -> tuple[str, ...]:
        return self.effective_date_time, self.effective_period.start, self.effective_period.end, self.issued

    @property
    def withheld(self) -> bool:
        return self.status == "partial" or super().withheld


@source(Observation)
def observed(record: Observation, read: Reader) -> Iterator[Reading]:
    yield from _readings(record, read, record.dates)
    if record.has_member:
        yield from _inside(record, read)


@source(DiagnosticReport)
def contained(report: DiagnosticReport, read: Reader) -> Iterator[Reading]:
    return _inside(report, read)


READINGS = (observed, contained)


def of_kind(chart: Chart, kind: Kind) -> list[Reading]:
    return [reading for reading in chart.merged(*READINGS) if reading.kind == kind]


def latest_few(readings: Sequence[Reading]) -> list[Reading]:
    """The latest reading of each series, marked current, and those before it that show a trend."""
    kept = []
    room: dict[str, int] = {}
    for reading in readings:
        if left := room.get(reading.series, PER_SERIES):
            # The answers within a questionnaire are many, and show no trend.
            is_answer = reading.component and reading.value and reading.kind in ("score", "social")
            room[reading.series] = 0 if is_answer else left - 1
            kept.append(replace(reading, current=True) if left == PER_SERIES else reading)
    return kept


def _inside(holder: Observation | DiagnosticReport, read: Reader) -> Iterator[Reading]:
    """Results that a lab sends inside a report or a group; they are cited as that."""
    for body in holder.contained if holder.status != "cancelled" else ():
        if decode(body, Resource).resource_type == "Observation" and (record := understood(body, Observation)):
            # When the sample was taken says more than when this one result was released.
            dates = (*record.dates[:-1], *holder.dates[:-1], record.issued, holder.issued)
            for reading in _readings(replace(record, status=record.status or holder.status), read, dates):
                yield replace(reading, withheld=reading.withheld or record.withheld)


def _readings(record: Observation, read: Reader, dates: tuple[str, ...]) -> Iterator[Reading]:
    """A value of a fetus, a relative or a device says so in its name, and is no result of the patient's own test."""
    others = [one for one in record.focus if not _is_the_patients(one, record.subject)]
    whose = (", ".join(read.names(others)) or "someone or something else") if others else ""
    until = read.later_end(record.effective_period)
    for one in _as_recorded(record, read, dates):
        if record.effective_period.start and record.effective_period.end:
            one = replace(one, until=until, spans=True)
        if whose:
            name = f"{one.name} (of {whose}, not of the patient)"
            one = replace(one, name=name, codes=(), aliases=(), series=f"focus|{name.lower()}", of_another=True)
        yield one


def _is_the_patients(focus: Reference, subject: Reference) -> bool:
    kind = focus.target.partition("/")[0] or focus.type
    return kind in _ABOUT_THE_PATIENT or (bool(focus.target) and focus.target == subject.target)


def _as_recorded(record: Observation, read: Reader, dates: tuple[str, ...]) -> Iterator[Reading]:
    if record.status == "cancelled":
        return
    basics = read.basics(record.code, *dates, encounter=record.encounter)
    specimen = record.specimen.display if not any(code.startswith("loinc|") for code in basics["codes"]) else ""
    if (fluid := _NOT_BLOOD.search(specimen)) and fluid[0].lower() not in basics["name"].lower():
        basics["name"], basics["aliases"] = f"{fluid[0].capitalize()} {basics['name']}", ()
    record = _with_halves(record, basics)
    categories = (_KINDS.get(category.among(_KINDS)) for category in record.category)
    kind = [*filter(None, categories)] or [_kind_by_name(basics)]
    whole = _reading(record, basics, kind[0], record.status, component=False)
    parts = [
        _reading(part, read.basics(part.code, basics["when"]), whole.kind, record.status, component=True)
        for part in record.component
    ]
    if not whole.value and parts:
        whole = _blood_pressure(whole, parts) or replace(whole, value=_listed(parts), gap="", lists_parts=True)
    elif record.has_member and not whole.value:
        members = tuple(member.target for member in record.has_member if not member.reference.startswith("#"))
        if not members:  # Contained members have no address, and stand on their own.
            return
        whole = replace(whole, members=members, gap="")
    elif whole.gap == "unknown" and (note := notes_of(record.note)):
        whole = replace(whole, gap=note)
    if record.note and (note := notes_of(record.note)) not in (whole.gap, whole.value):
        whole = replace(whole, note=note)
    yield whole
    yield from (part for part in parts if part.series != whole.series)


def _kind_by_name(basics: Basics) -> Kind:
    """Without a category, "Wt" is a vital sign all the same."""
    known = measurements.named(basics["name"])
    return known.kind if known and known.covers(basics["codes"], basics["name"]) else "lab"


def _with_halves(record: Observation, basics: Basics) -> Observation:
    """A blood pressure that is written as text, as if it had its two components."""
    written = _PRESSURE.fullmatch(record.value_string)
    if (
        not written
        or record.component
        or not measurements.tests()["Blood pressure"].covers(basics["codes"], basics["name"])
    ):
        return record
    halves = (
        _Component(code=Concept(text=half.name), value_quantity=Quantity(value=Decimal(value), unit="mmHg"))
        for half, value in zip(measurements.pressure_halves(), written.groups(), strict=True)
    )
    return replace(record, value_string="", component=tuple(halves))


def _reading(part: _Component, basics: Basics, kind: Kind, status: str, component: bool) -> Reading:
    codes = basics["codes"]
    series = next((code for code in codes if code.startswith("loinc|")), "")
    known = next(iter(measurements.coded(codes)), None)
    value = _value(part)
    said = part.interpretation if isinstance(part.interpretation, tuple) else (part.interpretation,)
    flags = (next((_FLAGS[c.code] for c in flag.coding if c.code in _FLAGS), flag.label) for flag in said)
    absent = part.data_absent_reason
    return Reading(
        **basics,
        **value,
        kind=known.kind if known else kind,
        # Local codes are sometimes one placeholder for many tests, so there the name counts too.
        series=series or f"{next(iter(codes), '')}|{basics['name'].lower()}",
        status="" if status in ("final", "unknown") else status,
        range=_range(part.reference_range),
        interpretation=", ".join(filter(None, flags)),
        gap="" if value.get("value") else (absent and absent.label.lower()) or "unknown",
        component=component,
    )


def _value(part: _Component) -> dict[str, Any]:
    if (quantity := part.value_quantity) and quantity.value is not None:
        return _numeric(quantity.value) | {"comparator": quantity.comparator, "unit": quantity.unit_name}
    if (plain := part.value_decimal if part.value_integer is None else part.value_integer) is not None:
        return _numeric(Decimal(plain))
    if part.value_boolean is not None:
        return {"value": "yes" if part.value_boolean else "no"}
    if part.value_codeable_concept:
        return {"value": part.value_codeable_concept.name}
    if part.value_sampled_data:
        return {"value": "a series of samples"}
    period = part.value_period and f"{part.value_period.start}–{part.value_period.end}"
    said = part.value_string or part.value_range or part.value_ratio or part.value_time or part.value_date_time
    return {"value": tidy(str(said or period or ""))}


def _numeric(value: Decimal) -> dict[str, Any]:
    if not value.is_finite():
        raise ValueError("not a FHIR decimal")
    return {"value": number(value), "numeric": True}


def _range(ranges: tuple[_ReferenceRange, ...]) -> str:
    """A range that is for some people only, or is not the normal one, says so."""

    def labelled(one: _ReferenceRange) -> str:
        labels = (concept.label for concept in (one.type, *one.applies_to) if not concept.among({"normal"}))
        return " ".join((*labels, (age := str(one.age)) and f"age {age}:", str(one)))

    return tidy(" / ".join(labelled(one) for one in ranges if str(one)))


def _listed(parts: Sequence[Reading]) -> str:
    return tidy("; ".join(f"{p.name}: {p.comparator}{p.value} {p.unit}".rstrip() for p in parts if p.value))


def _blood_pressure(whole: Reading, parts: Sequence[Reading]) -> Reading | None:
    halves = [next((p for p in parts if half.covers(p.codes, p.name)), None) for half in measurements.pressure_halves()]
    # A panel of several vital signs has the halves too, and is not a blood pressure.
    is_one = all(p in halves for p in parts) or measurements.tests()["Blood pressure"].covers(whole.codes, whole.name)
    return blood_pressure(whole, *halves) if is_one and any(halves) else None


def blood_pressure(whole: Reading, systolic: Reading | None, diastolic: Reading | None) -> Reading:
    """Both halves as one reading, with `?` for one that is absent."""
    halves = [half if half and half.value else None for half in (systolic, diastolic)]
    present = [half for half in halves if half]
    if not present:
        return whole
    sides = zip(("systolic", "diastolic"), halves, strict=True)
    flags = dict.fromkeys(filter(None, (whole.interpretation, *(half.interpretation for half in present))))
    return replace(
        whole,
        kind="vital",
        value="/".join(half.comparator + half.value if half else "?" for half in halves),
        numeric=False,
        unit=present[0].unit,
        range=whole.range or ", ".join(f"{side} {one.range}" for side, one in sides if one and one.range),
        interpretation=", ".join(flags),
        gap="" if all(halves) else "diastolic" if halves[0] else "systolic",
    )
