"""Answers a patient from their own record, in plain words. It neither diagnoses nor advises."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace as with_fields
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors import datafiles
from tucan_actors.forms import naming
from tucan_actors.language.messages import language_of
from tucan_actors.language.terms import measurements
from tucan_actors.language.words import Phrases, split
from tucan_actors.specialists.actor import answer_as
from tucan_actors.specialists.templates import Specialist, Template
from tucan_actors.tools import wording
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import clauses
from tucan_actors.tools.clinical import results, series
from tucan_actors.tools.context import ToolContext
from tucan_actors.urgent.patterns import intents
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts import agents, slices
from tucan_contracts.agents import Assignment, Finding, Outcome
from tucan_contracts.api import TextDelta
from tucan_contracts.documents import STATIONERY
from tucan_contracts.errors import TucanError
from tucan_contracts.forms import FORM_TITLES
from tucan_contracts.rows import Reading

_MOST_EXPLAINED = 8


class _Knowledge(Struct):
    specialist: Template
    tests: dict[str, tuple[str, str]]
    shorthand: dict[str, tuple[str, str]]
    rewordings: dict[str, str]


_KNOWN = datafiles.load(__package__, "patient_assistant.yaml", _Knowledge)
_SHORTHAND = re.compile(rf"(?<![\w/-])({'|'.join(map(re.escape, _KNOWN.shorthand))})(?![\w/-])")
_REWORDINGS = [(re.compile(said, re.IGNORECASE), plain) for said, plain in _KNOWN.rewordings.items()]
_WHOLE = Specialist.of(agents.PATIENT_ASSISTANT, _KNOWN.specialist)
_FOR_PATIENTS = with_fields(_WHOLE, tools=tuple(t for t in _WHOLE.tools if not t.writes or t.category == "scheduling"))
_TESTS: Phrases[str] = Phrases()
for _name in _KNOWN.tests:
    for _words in (_name, *measurements.tests()[_name].words):
        _TESTS.add(_words, _name)


def patient_assistant_actor(bus: Bus) -> Actor:
    _asked("")  # Loaded now, so that no turn waits for it.
    return Actor(
        f"step-{agents.PATIENT_ASSISTANT}",
        [serve(agents.SCREEN, partial(_screen, bus)), serve(agents.ASSIST, partial(_assist, bus))],
    )


def _asked(text: str) -> dict[str, str]:
    return intents(__package__, "patient_requests.yaml").within(text)


async def _screen(bus: Bus, assignment: Assignment) -> Outcome:
    """No findings if the request may go on to an agent."""
    last = clauses(assignment.text, CATALOGUE)[-1]
    asked = _asked(assignment.text.removesuffix(last.literal or ""))
    situation = assignment.context.situation
    if "new-booking" in asked and not situation.patient:
        return Outcome(())  # A guest books under whatever name they give.
    for kind in ("another", "third-person", "advice", "diagnosis", "refill", "form", "errand"):
        if kind not in asked:
            continue
        ctx = ToolContext.of(bus, assignment.context).in_locale(asked[kind])
        if kind in ("another", "third-person"):
            key = "own-record-only" if situation.patient else "assistant-no-records"
            return Outcome((Finding(ctx.say(key), status="refused"),))
        if kind == "form":
            return Outcome((await _form(ctx, assignment.text),))
        recorded = await _recorded(bus, assignment) if kind == "diagnosis" else ()
        if kind == "errand":
            return Outcome((Finding(ctx.say("assistant-errand"), for_a_person=asked[kind]),))
        if kind == "refill":
            return Outcome((Finding(ctx.say("assistant-refill"), status="refused", for_a_person=asked[kind]),))
        return Outcome((*recorded, Finding(ctx.say("assistant-no-advice"), for_a_person=asked[kind])))
    return Outcome(())


async def _form(ctx: ToolContext, text: str) -> Finding:
    titles = await ctx.services.bus.request(FORM_TITLES, ctx.situation)
    if name := naming.named(text, titles):
        return Finding("", opens=name)
    listed = "".join(f"\n{number}. {title}" for number, title in enumerate(titles.values(), 1))
    return Finding(ctx.say("assistant-which-form") + listed, status="needs_input", forms=tuple(titles.items()))


async def _recorded(bus: Bus, assignment: Assignment) -> Sequence[Finding]:
    """A diagnosis that the chart has is the patient's to read. Its absence would sound like an all-clear."""
    asking = replace(assignment, direct_only=True, read_only=True, events=None)
    try:
        findings = (await answer_as(bus, _FOR_PATIENTS, asking)).findings
    except TucanError:
        return ()
    cited = [reference for one in findings for reference in one.citations]
    return findings if cited and all(one.startswith("Condition/") for one in cited) else ()


async def _assist(bus: Bus, assignment: Assignment) -> Outcome:
    ctx = ToolContext.of(bus, assignment.context)
    if known := await _without_the_chart(ctx, assignment.text):
        return Outcome((Finding(known),))
    text = assignment.text
    for said, plain in _REWORDINGS:
        text = said.sub(plain, text)
    outcome = await answer_as(bus, _FOR_PATIENTS, replace(assignment, text=text, direct_only=True))
    if outcome.status == "needs_model" and not assignment.direct_only and ctx.situation.patient:
        outcome = await answer_as(bus, _FOR_PATIENTS, assignment)
    notes = _explained(ctx, Finding.joined(outcome.findings).citations)
    if not outcome.model_written:
        outcome = replace(outcome, findings=tuple(_spelt_out(ctx, one) for one in outcome.findings))
    elif notes:
        await bus.send_to_caller(assignment.events, TextDelta(assignment.turn_id, f"\n{notes}"))
    if not notes:
        return outcome
    return replace(outcome, findings=(Finding.joined([Finding.joined(outcome.findings), Finding(notes)], "\n"),))


def _in_language(ctx: ToolContext, both: tuple[str, str]) -> str:
    return both[language_of(ctx.situation.locale) == "de"]


async def _without_the_chart(ctx: ToolContext, text: str) -> str:
    asked = _asked(text)
    if "clinic" in asked:
        clinic = await ctx.services.bus.request(STATIONERY, ctx.situation)
        key = "assistant-clinic" if clinic.contact else "assistant-clinic-no-contact"
        return ctx.say(key, name=clinic.clinic, contact=", ".join(clinic.contact))
    named = dict.fromkeys(_TESTS.within(split(text))) if "meaning" in asked and ctx.situation.patient else {}
    return " ".join(_in_language(ctx, _KNOWN.tests[name]) for name in named)


def _spelt_out(ctx: ToolContext, finding: Finding) -> Finding:
    """Only in directions for a drug: elsewhere "PO" may be a post office box."""
    if not any(reference.startswith("Medication") for reference in finding.citations):
        return finding
    return replace(finding, text=_SHORTHAND.sub(lambda one: _in_language(ctx, _KNOWN.shorthand[one[0]]), finding.text))


def _explained(ctx: ToolContext, citations: Sequence[str]) -> str:
    """For each test that was stated: what it is, and how its latest stated result stands to the chart's own range."""
    rows = [
        row
        for kind in slices.MEASUREMENTS.values()
        for row in ctx.rows_if_read(kind)
        if row.ref in citations and not row.component and not row.members and row.kind != "social"
    ]
    latest = {series.label_of(row): row for row in sorted(rows, key=lambda row: row.at)}
    # A long list has each range beside its value, and only what stands out gets more words.
    chosen = {label: row for label, row in latest.items() if len(latest) <= _MOST_EXPLAINED or results.is_abnormal(row)}
    lines = [line for label, row in chosen.items() if (line := " ".join(_about(ctx, label, row)))]
    return "\n".join([*lines, ctx.say("assistant-ask-the-clinic")]) if lines else ""


def _about(ctx: ToolContext, label: str, row: Reading) -> Iterator[str]:
    for name, words in _KNOWN.tests.items():
        if measurements.tests()[name].covers(row.codes, row.name):
            yield _in_language(ctx, words)
            break
    if row.value:
        by_range = results.is_abnormal(replace(row, interpretation=""))
        flagged = results.is_abnormal(row)
        if by_range is not None and flagged in (None, by_range):
            key = "assistant-outside" if by_range else "assistant-within"
        else:
            key = "assistant-marked" if row.interpretation else "assistant-unjudged"
        when = wording.dated(ctx, row.when)
        yield ctx.say(key, test=wording.small(ctx, label), when=when, range=row.range, mark=row.interpretation)
