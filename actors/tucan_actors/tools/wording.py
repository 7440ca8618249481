"""Renders rows as text. Every value that a user reads passes through here, never through a model."""

import re
from collections.abc import Awaitable, Callable, Sequence
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from functools import cache, lru_cache
from typing import Any

from tucan_actors.fhir.datatypes import number
from tucan_actors.fhir.dates import has_passed
from tucan_actors.language.lexicon import Relative
from tucan_actors.language.messages import Catalogue, language_of
from tucan_actors.language.periods import Period
from tucan_actors.tools.context import NOT_READ, ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.api import PatientSummary
from tucan_contracts.errors import Forbidden
from tucan_contracts.rows import Allergy, Appointment, Condition, Dose, Medication, Procedure, Reading, Report, Row
from tucan_contracts.search import QUOTE_MARKS
from tucan_contracts.slices import Slice

OLD_AFTER = timedelta(days=365)

# What goes without saying in a list of such rows.
_ORDINARY = {"active", "booked", "fulfilled"}
_MANY_DECIMALS = re.compile(r"(?<![\d.])\d{1,12}\.\d{5,}(?![\d.])")
# "For 7 days, then once daily" is none.
_SHORT_COURSE = re.compile(
    r"(?i)^(?!.*\b(?:then|needed|prn|month|cycle|repeat)).*\b(?:for|x) ?\d+ (?:d|day|wk|week)s?\b"
)
_SELF_REPORTED = re.compile(r"(?i)(?:patient|pt|self)[- ]reported|reported by (?:the )?patient")
_CAUSE_OF_DEATH = frozenset({"loinc|69453-9", "loinc|79378-6"})
_INNER_MARKS = str.maketrans(QUOTE_MARKS, "“”")
_TRANSLATED = {"status", "criticality", "severity", "verification", "priority", "sex", "setting", "relative"}


@cache
def _fields(template: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", template)


def _value(say: Catalogue, today: str, row: Row, field: str) -> str:
    value: Any
    match field:
        case "date" | "prescribed" | "stated" if isinstance(row, Medication):
            return row.when[:10] if field == _date_label(row) else ""
        case "dose" | "note":
            return str(getattr(row, field)).removesuffix(".")
        case "reason" if isinstance(row, Medication) and f"for {row.reason},".lower() in f"{row.dose},".lower():
            return ""
        case "prescriber" | "self_reported" if isinstance(row, Medication):
            reported = bool(_SELF_REPORTED.fullmatch(row.prescriber))
            value = reported if field == "self_reported" else "" if reported else row.prescriber
        case "severity" | "criticality" if isinstance(row, Allergy) and row.severity and row.criticality:
            return ""
        case "worst" | "risk" if isinstance(row, Allergy):
            graded = ("severity", row.severity) if field == "worst" else ("risk", row.criticality)
            return say.value(*graded)
        case "date":
            return row.when[:10]
        case "time":
            return row.when[:16].replace("T", " ")
        case "hour":
            return row.when[11:16]
        case "end_time":
            return "" if len(row.until) <= 10 and row.until > row.when else row.until[:16].replace("T", " ")
        case "lapsed":
            value = row.current and has_passed(row.until, today)
        case "starts" if not has_not_begun(row, today):
            return ""
        case "valid_until" if not has_expired(row, today):
            return ""
        case "valid_to" if isinstance(row, Medication):
            return "" if row.current or row.until else row.valid_until[:10]
        case "until" | "since" | "due" | "contradicted" | "starts" | "valid_until":
            return str(getattr(row, field)[:10])
        case "ahead":
            value = row.when[:10] > today
        case "onset_date" | "recorded_date":
            return row.when[:10] if getattr(row, "onset_known", False) == (field == "onset_date") else ""
        case "discharged":
            overnight = row.until[:10] > row.when[:10]
            return row.until[:10] if overnight or getattr(row, "setting", "") == "inpatient" else ""
        case "site" if isinstance(row, Condition | Procedure) and row.site.lower() in row.name.lower():
            return ""
        case "status" if row.status in _ORDINARY or (row.status == "completed" and isinstance(row, Dose | Procedure)):
            return ""
        case _:
            value = getattr(row, field)
    if isinstance(value, bool):
        return say.word(field) if value else ""
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return say.value(field, value) if field in _TRANSLATED else str(value)


def _date_label(drug: Medication) -> str:
    """After "stopped", a bare date would read as the day on which it was."""
    if drug.status != "stopped":
        return "date"
    return "prescribed" if drug.ref.startswith("MedicationRequest/") else "stated"


def may_have_ended(row: Row, today: date) -> bool:
    """A drug that the chart has left current, although its own dates speak against that."""
    if not (isinstance(row, Medication) and row.current):
        return False
    long_ago = (today - OLD_AFTER).isoformat()
    open_ended = row.status != "unknown" and not _SHORT_COURSE.search(row.dose)
    if row.until:
        return has_passed(row.until, today.isoformat())
    return has_expired(row, long_ago) or (not open_ended and has_passed(row.starts or row.when, long_ago))


def in_force(ctx: ToolContext, now: Sequence[Row]) -> tuple[list[Row], Finding]:
    """The current entries that are in force, and apart from them the drugs that are on hold or may have ended."""
    over = [row for row in now if may_have_ended(row, ctx.today)]
    held = [row for row in now if isinstance(row, Medication) and row.status == "on-hold" and row not in over]
    apart = Finding.joined([aside(ctx, "on-hold", held, len(held)), aside(ctx, "may-have-ended", over, len(over))])
    return [row for row in now if row not in over and row not in held], apart


def has_not_begun(row: Row, today: str) -> bool:
    return isinstance(row, Medication) and row.current and row.starts[:10] > today


def has_expired(row: Row, today: str) -> bool:
    """No more may be dispensed. Whether it is still taken is then open, unless its directions have an end date."""
    return isinstance(row, Medication) and row.current and not row.until and has_passed(row.valid_until, today)


def details(ctx: ToolContext, row: Row, key: str = "") -> list[str]:
    return list(_details(ctx.say, ctx.today, row, key or type(row).__name__))


@lru_cache(20_000)
def _details(say: Catalogue, today: date, row: Row, key: str) -> list[str]:
    parts, day = [], today.isoformat()
    for template in say.details.get(key, ()):
        values = {field: _value(say, day, row, field) for field in _fields(template)}
        if all(values.values()):
            parts.append(template.format_map(values))
    return parts


def describe(ctx: ToolContext, row: Row) -> str:
    if isinstance(row, Reading):
        return labelled(ctx, row.name or ctx.say("unnamed"), row)
    if isinstance(row, Appointment) and not row.name:
        return ", ".join(details(ctx, row))
    name = row.name or ctx.say.messages.get(f"unnamed-{type(row).__name__}") or ctx.say("unnamed")
    return _bracketed(name, details(ctx, row))


def labelled(ctx: ToolContext, label: str, reading: Reading, as_latest: bool = False) -> str:
    in_words = reading.value and not reading.numeric and not reading.value[0].isdigit() and not reading.gap
    return f"{label}{':' if in_words or _runs_on(label, reading) else ''} {measured(ctx, reading, as_latest)}"


def _runs_on(label: str, reading: Reading) -> bool:
    """As "PHQ-9 4" would."""
    return reading.kind == "score" and label[-1:].isdigit()


def amount(reading: Reading) -> str:
    return f"{reading.comparator}{rounded(reading.value)} {'' if reading.unit == 'INR' else reading.unit}".rstrip()


def rounded(figures: str) -> str:
    """More than eight digits come from arithmetic and not from an instrument, and four of them are shown."""

    def shorter(found: re.Match[str]) -> str:
        value = Decimal(found[0])
        places = Decimal(1).scaleb(min(0, value.adjusted() - 3))
        return number(value.quantize(places, ROUND_HALF_UP)) if len(value.as_tuple().digits) > 8 else found[0]

    return _MANY_DECIMALS.sub(shorter, figures)


def dated(ctx: ToolContext, when: str, with_time: bool = False) -> str:
    if not when:
        return ctx.say("undated")
    return ctx.say("on-day" if len(when) >= 10 else "in-period", date=when[: 16 if with_time else 10].replace("T", " "))


def measured(ctx: ToolContext, reading: Reading, as_latest: bool = False, with_time: bool = False) -> str:
    """A value with its date and all that qualifies it."""
    say = ctx.say
    notes = details(ctx, reading)
    if reading.gap and reading.value:
        notes.insert(0, say(f"no-{reading.gap}"))
    elif reading.gap not in ("", "unknown"):
        notes.insert(0, reading.gap)
    if reading.value and reading.when and not _CAUSE_OF_DEATH.isdisjoint(reading.codes):
        return _bracketed(reading.value, [say("recorded-on", date=reading.when[:10]), *notes])
    if as_latest and has_passed(reading.until or reading.when, (ctx.today - OLD_AFTER).isoformat()):
        notes.append(say("old"))
    value = amount(reading) if reading.value else say("no-value")
    return _bracketed(f"{value} {dated(ctx, reading.when, with_time)}", notes)


def _bracketed(head: str, parts: Sequence[str]) -> str:
    return f"{head} ({', '.join(parts)})" if parts else head


def during(ctx: ToolContext, period: Period | None) -> str:
    """The period as it was understood, with a leading space."""
    if period is None or not (period.first or period.last):
        return ""
    if period.first == period.last:
        return " " + ctx.say("on-day", date=period.first)
    key = "from-to" if period.first and period.last else "from" if period.first else "up-to"
    return " " + ctx.say(key, first=period.first, last=period.last)


def listed(heading: str, items: Sequence[str]) -> str:
    if len(items) <= 4 and sum(map(len, items)) < 200:
        return f"{heading}: {'; '.join(items)}."
    return f"{heading}:" + "".join(f"\n- {item}" for item in items) if len(items) > 1 else f"{heading}: {items[0]}."


def inert(text: str) -> str:
    """A note can neither close its own quotation nor steer a terminal."""
    return "".join(filter(str.isprintable, text.translate(_INNER_MARKS)))


def quoted(text: str) -> str:
    return f"{QUOTE_MARKS[0]}{inert(text)}{QUOTE_MARKS[1]}"


def cited(*rows: Row) -> tuple[str, ...]:
    return tuple(dict.fromkeys(reference for row in rows for reference in (row.ref, *row.also) if reference))


def listing(ctx: ToolContext, heading: str, rows: Sequence[Row]) -> Finding:
    told = _told_by_their_reports(ctx, rows)
    return Finding(listed(heading, [describe(ctx, row) for row in rows if row not in told]), cited(*rows))


def _told_by_their_reports(ctx: ToolContext, rows: Sequence[Row]) -> set[Row]:
    """The procedures whose line would be only the start of a report's."""
    reports = {(row.name, row.when[:10]): row for row in rows if isinstance(row, Report) and len(row.when) >= 10}
    pairs = ((row, reports.get((row.name, row.when[:10]))) for row in rows if reports and isinstance(row, Procedure))
    return {row for row, report in pairs if report and {*details(ctx, row)} <= {*details(ctx, report)}}


def cut_listing(ctx: ToolContext, heading: str, rows: Sequence[Row], most: int) -> Finding:
    return Finding.joined([listing(ctx, heading, rows[:most]), cut_short(ctx, len(rows) - most)])


def cut_short(ctx: ToolContext, left_out: int) -> Finding:
    return Finding(ctx.say("cut-short", count=left_out) if left_out > 0 else "")


def aside(ctx: ToolContext, key: str, rows: Sequence[Row], most: int = 5) -> Finding:
    """Rows that qualify an answer, if there are any."""
    return cut_listing(ctx, ctx.say(key), rows, most) if rows else Finding("")


def unplaced(ctx: ToolContext, rows: Sequence[Row], most: int = 5) -> Finding:
    """Rows that may belong in an answer, if only their dates were closer."""
    return aside(ctx, "maybe-in-period", rows, most)


def malformed(ctx: ToolContext, *contents: Slice[Any]) -> Finding:
    """Says that the answer may lack what these slices could not read."""
    references = sorted({reference for content in contents for reference in content.unreadable})
    return Finding(ctx.say("malformed", references=", ".join(references[:5])) if references else "", incomplete=True)


async def guarded(ctx: ToolContext, what: str, answer: Callable[[], Awaitable[Finding]]) -> Finding:
    """The answer, or a plain statement that `what` could not or may not be read."""
    try:
        return await answer()
    except Forbidden:
        role = ctx.say.word(f"role.{ctx.situation.identity.role}")
        return Finding(ctx.say("forbidden", what=what, role=role), status="refused")
    except NOT_READ:
        return Finding(ctx.say("unread", what=what), incomplete=True)


def introduce(say: Catalogue, patient: PatientSummary) -> str:
    born = say("born-inline", date=patient.birth_date) if patient.birth_date else ""
    return f"{patient.name or say('unnamed')} ({', '.join(filter(None, (born, f'id {patient.id}')))})"


def relation(ctx: ToolContext, relative: Relative) -> str:
    return ctx.say.value("relative", relative.name)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def small(ctx: ToolContext, text: str) -> str:
    """A name for the middle of a sentence. Abbreviations, titles and German nouns keep their capitals."""
    first, _, rest = text.partition(" ")
    titled = any(one.istitle() and one.isalpha() and len(one) > 1 for one in rest.split())
    plain = first.isalpha() and first[1:].islower() and not titled and language_of(ctx.situation.locale) == "en"
    return text[0].lower() + text[1:] if plain else text
