"""Which requests ask for a lab test, vital sign or score, and for which of its results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from tucan_actors import datafiles
from tucan_actors.language.bounds import Bound
from tucan_actors.language.lexicon import Count, Nth
from tucan_actors.language.periods import Period
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import calculators, other_lists, other_names, series, stray_results
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.values import Pick, Question
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding

RECENT_RESULTS = 3

_ALSO_A_VISIT = phrase_key("wcc")
_WORSE = datafiles.load(__package__, "worse.yaml", dict[Pick, frozenset[str]])


def _extremes(tests: Sequence[Measurement], which: Literal["best", "worst"]) -> list[Pick]:
    """Either extreme may be the worst potassium, and neither is the best."""
    for worse, names in _WORSE.items():
        if all(asked.name in names for asked in tests):
            return [worse] if which == "worst" else [pick for pick in _WORSE if pick != worse]
    return list(_WORSE) if which == "worst" else []


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    picks = set(arguments.get("picks", ()))
    if extreme := arguments.get("extreme"):
        if picks or not (picks := set(_extremes(arguments["tests"], extreme))):
            return False
        if "wh" in concepts and "patient" not in concepts:  # "What is the best A1c" is about no one.
            return False
    # "Does she have a cat" does not ask for "Cat dander IgE".
    if concepts >= {"partly-named", "yes-or-no"} and not (picks or concepts & {"value", "done", "judged", "abnormal"}):
        return False
    if unit := arguments.get("unit"):
        names = [asked.name for asked in arguments["tests"]]
        plain = arguments.keys() <= {"tests", "unit", "picks", "at_any_time", "several"} and picks <= {"latest"}
        return plain and names == [calculators.CONVERTED[unit][0]]
    if "time-of-day" in concepts:
        return False
    if "calculate" in concepts and not picks & {"mean", "trend"}:
        return False
    if "planned" in concepts and not picks and "up-to-date" not in concepts:
        return False
    if "nth" in arguments and (picks or "count" in arguments):
        return False
    if "awaited" in arguments and (picks - {"latest"} or "period" in arguments or "asked" not in concepts):
        return False
    if judging := arguments.keys() & {"against_range", "against_goal", "against_schedule", "bound"}:
        if "bound" in arguments and len(arguments["tests"]) > 1:
            return False
        # "What is a normal A1c" and "what is the goal BP" are about no result.
        in_general = "wh" in concepts and not concepts & {"patient", "plural"}
        passing = {"trend"} if "bound" in arguments and not arguments["bound"].may_be_a_change else set()
        passing |= {"first"} if "bound" in arguments and "when" in concepts else set()
        fits = picks - passing <= {"latest", "count", "every"} and "nth" not in arguments and len(judging) == 1
        return "asked" in concepts and fits and not in_general
    if "recent" in concepts and "period" not in arguments and "count" not in arguments:
        return picks <= {"latest", "trend", "every"}
    return not ("current" in concepts and picks & {"highest", "lowest", "mean", "first"})


@tool(
    "clinical",
    examples=["last A1c", "most recent potassium", "highest blood pressure in 2020", "how is her weight trending"],
    allows="value done check say when recent current all calculate chart",
    implies={
        "plural": ("several", True),
        "judged": ("against_range", True),
        "abnormal": ("against_range", True),
        "unflagged": ("in_range", True),
        "pending": ("awaited", True),
        **dict.fromkeys(("any-result", "earlier"), ("picks", ["every"])),
        "versus-last": ("count", Count(2)),
        "again": ("count", Count(RECENT_RESULTS)),
        "usual": ("picks", ["trend"]),
        "controlled": ("against_goal", True),
        "up-to-date": ("against_schedule", True),
        **dict.fromkeys(("all", "when", "polar", "wh", "been"), ("at_any_time", True)),
    },
    notes={
        "yes-or-no": ("closed", True),
        "when": ("dated", True),
        "present-tense": ("of_now", True),
        "all": ("ever", True),
    },
    accepts=_accepts,
)
async def measurement(
    ctx: ToolContext,
    tests: Annotated[Sequence[Measurement], "Names of lab tests, panels, vital signs or scores"],
    picks: Annotated[Sequence[Pick], "Default: latest"] = (),
    period: Annotated[Period | None, "In words: 'in 2020', 'since March 2024', 'the last 6 months'"] = None,
    count: Annotated[Count | None, "Only the last so many results"] = None,
    *,
    nth: Nth | None = None,
    extreme: Literal["best", "worst"] | None = None,
    several: bool = False,
    against_range: bool = False,
    against_goal: bool = False,
    against_schedule: bool = False,
    at_any_time: bool = False,
    bound: Bound | None = None,
    unit: calculators.Unit | None = None,
    awaited: bool = False,
    closed: bool = False,
    dated: bool = False,
    of_now: bool = False,
    in_range: bool = False,
    ever: bool = False,
) -> Finding:
    """The latest, previous, first, highest, lowest or mean value of a measurement, its trend, or every value."""
    picks = _extremes(tests, extreme) if extreme else picks
    if in_range and (dated or ever):  # "When was it last normal?" is not answered by those that were not.
        picks, against_range = ["every"], False
    # "Was it ever high?" is not about the latest value.
    of_many = several and not any(len(asked.tests) > 1 or _is_plural_name(asked) for asked in tests)
    looks_back = at_any_time or of_many or period or count or set(picks) - {"latest"}
    unpicked = not picks
    if bound and of_now and not (picks or looks_back):  # "Is it under 100?"
        picks = ["latest"]
    # "Was it high last time?" is, and "when was it last high?" is not.
    of_a_panel = all(len(asked.tests) > 1 for asked in tests)
    of_the_latest = (of_a_panel or (closed and not several)) and set(picks) == {"latest"} and not (dated or count)
    sifts = bool(bound or (against_range and looks_back)) and not of_the_latest
    if sifts or unit:
        picks = ["every" if sifts else "latest"]
    elif against_goal and not (picks or period or count):
        count = Count(RECENT_RESULTS)
    if not picks or (count and set(picks) == {"latest"}):
        plural = of_many and not (against_range or awaited)
        picks = ["every" if (period or count or plural) and not nth else "latest"]
    question = Question(ctx, list(dict.fromkeys(picks)), period, count, nth, against_range, sifts, bound, unpicked)
    answers: list[Finding] = []
    for asked in dict.fromkeys(tests):
        answers.append(await wording.guarded(ctx, asked.name, partial(other_names.about, question, asked)))
        question = replace(question, shown=(*question.shown, *answers[-1].citations))
    if any(asked.said == _ALSO_A_VISIT for asked in tests):
        answers.append(wording.aside(ctx, "or-a-visit", other_lists.well_child_visits(ctx)[:1]))
    if unit:
        answers.append(await wording.guarded(ctx, tests[0].name, partial(calculators.converted, ctx, unit)))
    if against_goal:
        targets = wording.aside(ctx, "in-directions", stray_results.directions_naming(ctx, tests))
        answers += [targets, await Listing(ctx, "goals").answer(), Finding(ctx.say("no-verdict"))]
    if against_schedule:
        answers.append(Finding(ctx.say("no-schedule")))
    if awaited:  # An order may name a panel that holds the test, so all that are open are shown.
        answers.append(await Listing(ctx, "orders").answer())
    return Finding.joined([*answers, wording.malformed(ctx, *series.contents(ctx))])


def _is_plural_name(asked: Measurement) -> bool:
    """Both "platelets" and "alk phos" ask for no more than one result."""
    as_listed = (words for test in asked.tests for words in test.words if phrase_key(words) == asked.said)
    return not asked.tests or asked.name.endswith("s") or all(words.endswith("s") for words in as_listed)
