"""Questions around one problem: how it stands, and which drugs, visits or procedures were for it."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache, partial
from typing import Any, Literal

from tucan_actors import datafiles
from tucan_actors.language.lexicon import Count, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import drugs, measurements
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import absence, naming, person, selection, stray_results
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.look_up import look_up
from tucan_actors.tools.clinical.measurements import RECENT_RESULTS, measurement
from tucan_actors.tools.clinical.places import matches, place_of
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, TOPICS, TopicName
from tucan_actors.tools.clinical.wanted import MOST_EVENTS
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Medication, Row
from tucan_contracts.slices import CARE_PLANS, MEDICATIONS

_FOR = re.compile(r"(?i)(?<!not )\b(?:for|prn) ([^.,;]+)")
_EVER = dict.fromkeys(("was", "all", "latest", "tried", "been", "done", "when", "since", "every"), ("ever", True))


@cache
def followed_by() -> dict[str, list[Measurement]]:
    listed = datafiles.load(__package__, "monitoring.yaml", dict[str, list[str]])
    return {name: [Measurement(one, (measurements.tests()[one],)) for one in tests] for name, tests in listed.items()}


def _problem(term: Term) -> Thing | None:
    found = place_of(term, "conditions")
    return found[1] if found and isinstance(found[1], Thing) else None


def _is_of_the_patient(concepts: frozenset[str]) -> bool:
    """Both "is she on" and "did we give" are, unlike "what is used"."""
    return "asked" in concepts and ("patient" in concepts or concepts >= {"was", "treated"})


def _has_tests(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    problem = _problem(arguments["term"])
    return (
        problem is not None
        and problem.name in followed_by()
        and (_is_of_the_patient(concepts) or concepts >= {"yes-or-no", "trend"})
    )


@tool(
    "clinical",
    examples=[],
    needs="controlled how-is trend",
    allows="value current recent",
    accepts=_has_tests,
)
async def problem_status(ctx: ToolContext, term: Term) -> Finding:
    """A problem's entry, and the recent results by which it is followed."""
    problem = _problem(term)
    assert problem
    results = await measurement.run(ctx, followed_by()[problem.name], count=Count(RECENT_RESULTS), against_goal=True)
    return Finding.joined([await look_up.run(ctx, [term], "conditions"), results])


def _is_for(problem: Thing, reason: str) -> bool:
    return (problem.is_named(reason) or phrase_key(reason) in problem.vague) and not problem.excludes_name(reason)


def _is_usual_for(problem: Thing, row: Medication) -> bool:
    """As an inhaler is for COPD."""
    return any(group.includes(naming.drug_in(row)) for group in _groups_for(problem))


@lru_cache(256)
def _groups_for(problem: Thing) -> set[Drug]:
    return {drug for _, drug in drugs.phrases() if any(map(problem.is_named, drug.purposes))}


def _reasons(row: Row) -> list[str]:
    """A visit may be named for its reason, and a drug's may stand only in its directions or its note."""
    if isinstance(row, Medication):
        return [row.reason, *_FOR.findall(f"{row.dose}. {row.note}")]
    return [row.reason, row.name]


def _is_for_a_problem(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    # "What drugs are used for gout" is about no one, and "admitted for pneumonia" is a remark.
    of_this_patient = _is_of_the_patient(concepts) or (
        "wh" not in concepts and ("polar" in concepts or concepts >= {"plural"})
    )
    if "period" in arguments and ("implied-topic" in concepts and "wh" not in concepts):  # "A fever in May"
        return False
    problem = _problem(arguments["term"])
    if problem and problem.shown_by and "period" in arguments and arguments.get("topic") == "encounters":
        return False  # "A fever at the May visit" is told by its temperature.
    if "latest" in concepts and arguments.get("topic", "medications") != "medications":
        return False  # "A fever at the last visit" is not asked of the visits' reasons.
    if concepts >= {"implied-topic", "given"} and concepts.isdisjoint({"wh", "polar", "treated"}):
        return False  # "Did he get rotavirus" is about the disease or the vaccine.
    is_a_drug = place_of(arguments["term"], "medications") is not None
    return bool(problem) and of_this_patient and not is_a_drug and "unlisted" not in concepts


@tool(
    "clinical",
    examples=[],
    allows="current dose count when since every done chart",
    implies={
        **dict.fromkeys(("treated", "using", "given"), ("topic", "medications")),
        **_EVER,
    },
    notes={"and": ("with_the_problem", True)},
    accepts=_is_for_a_problem,
)
async def entries_for_problem(
    ctx: ToolContext,
    term: Term,
    topic: Literal["medications", "admissions", "emergencies", "encounters"],
    period: Period | None = None,
    *,
    ever: bool = False,
    with_the_problem: bool = False,
) -> Finding:
    """The drugs or visits whose recorded reason is the problem. Reasons are often missing, so the rest follow."""
    found = await _for_problem(ctx, term, topic, ever or bool(period), period=period)
    if with_the_problem:  # "Has he had cancer, and what was he treated with" asks both.
        return Finding.joined([await look_up.run(ctx, [term], "conditions", period=period, ever=ever), found], "\n")
    return found


@tool(
    "clinical",
    examples=[],
    needs="purpose",
    allows="current dose done chart medications using treated",
    implies=_EVER,
    accepts=lambda given, concepts: _is_of_the_patient(concepts) and _is_for_a_problem(given, concepts),
)
async def drug_for_problem(
    ctx: ToolContext, drug: Drug, term: Term, period: Period | None = None, *, ever: bool = False
) -> Finding:
    """As in "what antibiotic did she get for the UTI"."""
    rows, ever = (await ctx.whole(MEDICATIONS)).rows if ctx.has(MEDICATIONS) else (), ever or bool(period)
    if any(matches(drug, row) and (row.current or (ever and row.status not in NEVER_HAPPENED)) for row in rows):
        return await _for_problem(ctx, term, "medications", ever, drug, period)
    return await look_up.run(ctx, [Term((drug,))], "medications", period=period, ever=ever)


async def _for_problem(
    ctx: ToolContext, term: Term, topic: TopicName, ever: bool, drug: Drug | None = None, period: Period | None = None
) -> Finding:
    problem, listed = _problem(term), TOPICS[topic]
    what = wording.capital(drug.name) if drug else Listing(ctx, topic).words["name"]
    what = what if ever or listed.events else ctx.say("only-current", what=what)
    what += wording.during(ctx, period)
    assert problem

    async def answer() -> Finding:
        content = await ctx.whole(listed.slice)
        rows = [row for row in content.rows if listed.keeps(row) and row.status not in NEVER_HAPPENED | NOT_DONE]
        rows = [row for row in rows if (row.current or ever or listed.events) and (not drug or matches(drug, row))]
        if period:
            is_in = period.takes_in if listed.events else partial(selection.in_force, period)
            rows = [row for row in rows if is_in(row) is not False]
        found = [row for row in rows if any(_is_for(problem, reason) for reason in _reasons(row))]
        heading = ctx.say("for-problem", what=what, problem=problem.name, count=len(found))
        none = Finding(ctx.say("none-for-problem", what=what, problem=problem.name))
        others = [row for row in rows if row not in found and not (found and row.reason and not listed.events)]
        usual = [row for row in others if isinstance(row, Medication) and _is_usual_for(problem, row)]
        others = [row for row in others if row not in usual]
        rest = wording.aside(ctx, "other-reasons", others, 5 if listed.events else MOST_EVENTS)
        if found and others and not listed.events:
            names = ", ".join(dict.fromkeys(row.name for row in others))
            rest = Finding(ctx.say("no-reason-given", names=names), wording.cited(*others))
        reply = Finding.joined(
            [
                wording.cut_listing(ctx, heading, found, MOST_EVENTS) if found else none,
                wording.aside(ctx, "usual-for-it", usual, MOST_EVENTS),
                rest,
                Finding("") if listed.events else person.if_dead(ctx),
                wording.malformed(ctx, content),
            ]
        )
        return reply if rows else await absence.checked(ctx, reply, absence.in_entries(absence.topic(topic)))

    return await wording.guarded(ctx, what, answer)


@tool("clinical", examples=[], needs="target", allows="current", accepts=lambda given, _: bool(given["test"].tests))
async def recorded_target(ctx: ToolContext, test: Measurement) -> Finding:
    """The goals and directions that name a test. Without any, what it should be is a question of advice."""

    async def answer() -> Finding:
        goals = [row for row in (await ctx.whole(CARE_PLANS)).rows if row.goal and row.current]
        named = [row for row in goals if naming.names_a_test(" ".join((row.name, *row.steps)), test.tests)]
        directions = stray_results.directions_naming(ctx, [test])
        if not (named or directions):
            return Finding(ctx.say("needs-model"), status="needs_model")
        return Finding.joined([wording.aside(ctx, "found", named), wording.aside(ctx, "in-directions", directions)])

    return await wording.guarded(ctx, test.name, answer)
