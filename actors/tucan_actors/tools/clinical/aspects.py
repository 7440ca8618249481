"""What was asked about an entry, such as its reason: a field that its line leaves out, or a word that it has none."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from tucan_actors.language import sides
from tucan_actors.language.lexicon import Sort
from tucan_actors.language.terms import shorthand
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import durations, person
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import (
    Allergy,
    Appointment,
    Condition,
    Device,
    Dose,
    Encounter,
    FamilyCondition,
    Medication,
    Order,
    Procedure,
    Row,
    Study,
)

Aspect = Literal[
    "dose", "why", "why-stopped", "prescriber", "who", "where", "side", "when", "end", "reaction", "severity", "lot",
    "time", "stage", "outcome", "happened", "is-confirmed", "age", "elapsed", "since-the-end", "daily-total",
    "refills", "fatal",
]  # fmt: skip
Aspects = tuple[Aspect, ...]
"""As a tool's parameter, unlike a `Sequence`, it takes no word of the request."""

_ASKED_BY: dict[Aspect, str] = {
    "dose": "dose",
    "why": "why what-for",
    "prescriber": "prescriber",
    "who": "who performer",
    "where": "where where-is",
    "side": "which-side",
    "when": "when since",
    "end": "ended duration",
    "reaction": "reaction",
    "severity": "severity",
    "lot": "lot",
    "refills": "refills",
    "fatal": "fatal",
    "time": "time-of-day",
    "stage": "stage",
    "age": "age-then",
    "elapsed": "elapsed",
    "daily-total": "daily-total",
    "happened": "happened",
}
OF_CONCEPTS: dict[str, tuple[str, object]] = {
    **{concept: ("aspects", (aspect,)) for aspect, concepts in _ASKED_BY.items() for concept in concepts.split()},
    "doing": ("deeds", True),
    "wh": ("open_question", True),
}
"""For a tool's `notes`."""

MOST_VISITS = 3
MOST_NAMED = 10

_MAY_SAY_WHY = re.compile(r"(?i)\b(?:for|to|prn|if|when)\b")
_STAGED = re.compile(r"(?i)stage|class|grade|\d|\bI{1,3}V?[abc]?\b")
_GRADED = re.compile(r"(?i)\b(?:mild|moderate|severe|stage|grade|class)")


def _has(*fields: str) -> Callable[[Any], bool]:
    return lambda row: any(getattr(row, field, "") for field in fields)


def _has_a_side(row: Row) -> bool:
    return sides.is_named(shorthand.of_entry(" ".join((row.name, *row.aliases, getattr(row, "site", "")))))


# For each aspect and type of row, whether the entry tells it.
_TOLD: dict[Aspect, dict[type[Row], Callable[[Any], object]]] = {
    "dose": {Medication: _has("dose")},
    "why": {
        Medication: lambda row: row.reason or row.stop_reason or _MAY_SAY_WHY.search(row.dose),
        Encounter: _has("reason", "diagnoses"),
        Allergy: _has("reactions"),
        **dict.fromkeys((Appointment, Procedure, Study, Order, Dose, Device, Condition), _has("reason")),
    },
    "why-stopped": {Medication: lambda row: row.current or row.stop_reason},
    "prescriber": {Medication: _has("prescriber"), Order: _has("requester")},
    "who": dict.fromkeys((Encounter, Appointment, Procedure, Dose, Order), _has("practitioners", "performers")),
    "where": {
        **dict.fromkeys((Encounter, Appointment, Procedure, Dose, Condition), _has("place", "site")),
        Order: _has("performers"),
    },
    "side": dict.fromkeys((Condition, Procedure, Study, Dose, Device, FamilyCondition, Order), _has_a_side),
    "when": {
        **dict.fromkeys((Medication, Allergy, Condition, Procedure, Study, Dose), _has("when", "when_in_words")),
        **dict.fromkeys((Encounter, Appointment, Device, Order), _has("when", "due")),
        FamilyCondition: _has("onset"),
    },
    "end": {
        **dict.fromkeys((Medication, Condition), _has("current", "until", "until_in_words")),
        **dict.fromkeys((Encounter, Appointment), _has("until")),
    },
    "reaction": {Allergy: _has("reactions")},
    "severity": {Allergy: _has("severity", "criticality"), Condition: lambda r: r.severity or _GRADED.search(r.name)},
    "time": dict.fromkeys((Encounter, Procedure, Dose), lambda row: row.when[11:]),
    "stage": dict.fromkeys((Condition, FamilyCondition), lambda row: _has("stage")(row) or _STAGED.search(row.name)),
    "outcome": {Procedure: _has("outcome", "complications")},
    "lot": {Dose: _has("lot")},
    "refills": {Medication: _has("refills")},
}


def about_the_end(asked: Sequence[Aspect]) -> Aspects:
    """Of something that was stopped, "why" and "when" ask about the stopping."""
    instead: dict[Aspect, Aspect] = {"why": "why-stopped", "when": "end", "elapsed": "since-the-end"}
    return tuple(instead.get(one, one) for one in asked)


async def of_entries(ctx: ToolContext, asked: Sequence[Aspect], rows: Sequence[Row], sort: Sort | None) -> Finding:
    texts = [text for aspect in dict.fromkeys(asked) for text in _of_aspect(ctx, aspect, rows)]
    if "is-confirmed" in asked:
        for key, confirmed in (("is-confirmed", True), ("not-confirmed", False)):
            names = [row.name for row in rows if isinstance(row, Allergy | Condition) and row.confirmed == confirmed]
            texts += [ctx.say(key, names=", ".join(dict.fromkeys(names)))] if names else []
    if "age" in asked:
        days = dict.fromkeys(row.when[:10] for row in rows if row.when and not isinstance(row, FamilyCondition))
        texts += [ctx.say("age-then", date=day, age=age) for day in days if (age := person.age_on(ctx, day))]
    if "elapsed" in asked or "since-the-end" in asked:
        texts += durations.of_entries(ctx, rows, ends_only="since-the-end" in asked)
    if "fatal" in asked and not any(isinstance(row, FamilyCondition) and row.fatal for row in rows):
        texts.append(ctx.say("none-fatal"))
    if "daily-total" in asked and any(isinstance(row, Medication) for row in rows):
        texts.append(ctx.say("no-daily-total"))
    if sort and sort.unless:
        named = replace(sort, unless=())
        names = [row.name for row in rows if sort.takes_in(row) and not named.takes_in(row)]
        texts += [ctx.say("no-route", sort=sort.name, names=", ".join(dict.fromkeys(names)))] if names else []
    visits = [row for row in rows if type(row) is Encounter]
    visits = visits if "happened" in asked else [row for row in visits if "why" in asked and not row.reason]
    linked = [await _linked(ctx, visit, "happened" in asked) for visit in visits[:MOST_VISITS]]
    return Finding.joined([*map(Finding, texts), *linked])


def _of_aspect(ctx: ToolContext, aspect: Aspect, rows: Sequence[Row]) -> Iterator[str]:
    more = {row: wording.details(ctx, row, f"{type(row).__name__}.{aspect}") for row in rows}
    if told := [f"{_label(row)}: {', '.join(parts)}" for row, parts in more.items() if parts]:
        yield wording.listed(ctx.say("also-told"), told[:MOST_NAMED]) if rows[1:] else _sentence(more[rows[0]])
        yield wording.cut_short(ctx, len(told) - MOST_NAMED).text
    tests = _TOLD.get(aspect, {})
    if not (lacking := [row for row in rows if type(row) in tests and not tests[type(row)](row)]):
        return
    what = ctx.say.word(f"lacks.{aspect}")
    if len(rows) == 1:
        # An entry that stands for several records is the newest of them, and an older one may say more.
        key = "lacks-latest" if _has("also", "since")(rows[0]) else "lacks"
        yield ctx.say(key, what=what)
    elif len(lacking) == len(rows):
        yield ctx.say("lacks-all", what=what)
    elif len(lacking) <= MOST_NAMED:
        yield ctx.say("lacks-some", what=what, names=", ".join(dict.fromkeys(map(_label, lacking))))
    else:
        yield ctx.say("lacks-others", what=what)
    if any(getattr(row, "note", "") for row in lacking):
        yield ctx.say("see-note")


def _sentence(parts: Sequence[str]) -> str:
    return f"{wording.capital(', '.join(parts))}."


def _label(row: Row) -> str:
    dated = isinstance(row, Encounter | Procedure | Dose | Study) and row.when
    return f"{row.name} ({row.when[:10]})".lstrip() if dated else row.name


async def _linked(ctx: ToolContext, visit: Row, in_full: bool) -> Finding:
    """The entries that name the visit as theirs."""
    kinds: list[slices.SliceType[Any]] = [slices.CONDITIONS, slices.PROCEDURES]
    kinds += [slices.MEDICATIONS, slices.ORDERS] if in_full else []
    heading = ctx.say("at-that-visit", when=wording.dated(ctx, visit.when))

    async def answer() -> Finding:
        rows = [row for kind in kinds for row in (await ctx.rows(kind, refs=[visit.ref])).rows]
        rows = [row for row in rows if row.status not in NEVER_HAPPENED]
        return wording.cut_listing(ctx, heading, rows, MOST_NAMED) if rows else Finding("")

    return Finding.joined([await wording.guarded(ctx, heading, answer), Finding(ctx.say("see-notes") * in_full)])
