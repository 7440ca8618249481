"""Which requests ask for one part of the chart, and for which of its entries."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Annotated, Any

from tucan_actors.language.lexicon import SITES, Count, Nth, Relative, Sort
from tucan_actors.language.periods import Period
from tucan_actors.tools import wording
from tucan_actors.tools.clinical.allergies import Category
from tucan_actors.tools.clinical.aspects import OF_CONCEPTS, Aspects, about_the_end, of_entries
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.selection import Order
from tucan_actors.tools.clinical.topics import TOPICS, Scope, TopicName
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest
from tucan_contracts.rows import Reading
from tucan_contracts.slices import ENCOUNTERS

RECENT_EVENTS = 5
NEW_FOR = timedelta(days=183)

_VISITS = {"encounters", "admissions", "emergencies", "scheduling"}
_DATED_STATES = {"medications", "medication-history", "conditions", "medical-history"}
_ORDERED = {"labs", "imaging", "diagnostic-reports", "procedures"}
_SORTS_ALSO_IN = {
    SITES: ("imaging", "procedures", "conditions", "medical-history"),
    "care-team": ("care-team", "referrals"),
}
# The topics whose list answers a question that has this concept in it.
_ONLY_WITH = {
    "dose": {"medications"},
    "prescriber": {"medications", "orders", "referrals"},
    "performer": {"procedures", "immunizations", "encounters"},
    "lot": {"immunizations"},
    "fatal": {"family-history"},
    "happened": _VISITS - {"scheduling"},
    "which-side": {"procedures", "conditions", "imaging", "devices", "orders", "referrals"},
    "reaction": {"allergies"},
    "why": {*_VISITS, "medications", "procedures", "orders", "referrals"},
    "who": {*_VISITS, "care-team", "insurance", "documents", "referrals", "consents"},
    "where": {*_VISITS, "referrals", "procedures"},
    "worry": {"allergies", "flags", "conditions", "medical-history", "family-history", "procedures"},
    "using": {"medications", "devices", "medication-history"},
    "say": {"diagnostic-reports", "labs", "care-plans", "consents", "imaging"},
    "value": {"labs", "vitals", "assessments", "diagnostic-reports", "imaging", "insurance", "orders", "referrals"},
    "kind": {"insurance", "allergies", "medications", "conditions", "procedures", "devices", "imaging"},
    "abnormal": {"labs", "vitals"},
    "pending": {*_ORDERED, "orders", "referrals", "tasks", "billing", "scheduling", "conditions", "flags", "goals"}
    | {"care-plans"},
    "awaited": {"labs"},
    "preliminary": {"labs"},
    "in-office": {"encounters", "scheduling"},
    **{kind: {"allergies"} for kind in ("to-drugs", "to-foods", "to-environment")},
    "up-to-date": {"immunizations"},
    "started": _DATED_STATES,
    "ahead": {"scheduling", "encounters"},
    "returning": {"scheduling"},
}


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    name, order, scope = arguments["topic"], arguments.get("order"), arguments.get("scope")
    topic = TOPICS[name]
    counted_back = bool(arguments.keys() & {"count", "nth"})
    picked = counted_back or "period" in arguments
    if any(
        (concept in concepts or concept in arguments) and name not in topics for concept, topics in _ONLY_WITH.items()
    ):
        return False
    if concepts & {"not", "anymore"} and not (concepts >= {"not", "anymore"} and scope == "past" and not topic.events):
        return False
    if "relative" in arguments and (name not in ("family-history", "conditions", "medical-history") or picked):
        return False
    if "sort" in arguments and name not in _SORTS_ALSO_IN.get(arguments["sort"].topic, [arguments["sort"].topic]):
        return False
    if "sort" in arguments and (
        counted_back or ("count" in concepts and not topic.events) or (order == "previous" and "plural" not in concepts)
    ):
        return False
    if ("count" in arguments and order not in (None, "latest")) or ("stopped" in concepts and topic.events):
        return False
    if name in _VISITS and concepts >= {"wh", "given"} and "plural" not in concepts:  # "What did she get in the ED"
        return False
    if name in _VISITS and concepts >= {"wh", "treated"}:  # "When was she admitted, and what did we give"
        return False
    if "tested" in concepts and name != "labs":  # "Was he screened for drugs"
        return False
    if name == "referrals" and "findings" in concepts:
        return False
    if "returning" in concepts and ("asked" not in concepts or "was" in concepts):
        return False
    if "done" in concepts and name == "tasks" and not scope:
        return False
    if "up-to-date" in concepts and "asked" not in concepts:
        return False
    if "changes" in concepts:  # Every drug with its dates, since a chart does not record changes as such.
        return name == "medication-history" and not counted_back and "asked" in concepts
    if ("started" in concepts or concepts >= {"began", "recent"}) and "period" not in arguments:
        return "asked" in concepts and bool(concepts & {"recent", "new"}) and not (picked or order or scope)
    if "pending" in concepts and name in _ORDERED:
        return not (picked or order or scope == "past")
    if order == "next" and name == "encounters" and "was" in concepts:  # "When did we see him next"
        return False
    if order == "next" or ("since" in concepts and "when" not in concepts and name != "admissions"):
        return order == "next" and name in ("scheduling", "encounters") and not counted_back
    if "planned" in concepts and not order and name not in ("scheduling", "encounters", "medications"):
        return False
    if topic.slice.row is Reading:
        return not counted_back and order in (None, "latest") and _fits_results(arguments, concepts)
    if topic.events or name == "scheduling":
        return not (topic.events and scope == "current" and name != "billing")
    if "period" in arguments and "stopped" in concepts:
        return name == "medications" and not (counted_back or order or "sort" in arguments or "started" in concepts)
    if "period" in arguments:
        return name in _DATED_STATES and not (
            counted_back or order or "sort" in arguments or scope in ("past", "current")
        )
    # "Previous medications" are the past ones, but the chart does not say which one was the last.
    return not (counted_back or concepts & {"recent", "when"}) and (
        not order or (order != "first" and "plural" in concepts)
    )


def _fits_results(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    scope = arguments.get("scope")
    if "preliminary" in concepts and (concepts & {"abnormal", "pending"} or arguments.keys() & {"order", "period"}):
        return False
    counts = "count" in concepts and "abnormal" not in concepts
    if "earlier" in concepts or counts:  # Only the latest of each test would be listed.
        return False
    if "abnormal" in concepts:  # Only the latest of each test is judged, unless a period is given.
        return scope in (None, "current") and "every" not in concepts
    # "What was the result?" is about something said before.
    names_no_topic = concepts & {"results", "preliminary"} == {"results"} and "implied-topic" in concepts
    return scope != "past" and not (
        names_no_topic and not ("plural" in concepts and arguments.keys() & {"order", "period", "lately"})
    )


@tool(
    "clinical",
    examples=["what is she allergic to", "current medications", "problem list", "when was his last visit"],
    allows="chart done check when current since not " + " ".join(_ONLY_WITH),
    implies={
        "lot": ("topic", "immunizations"),
        "specialty": ("by_specialty", True),
        "anymore": ("scope", "past"),
        "returning": ("topic", "scheduling"),
        "attending": ("topic", "encounters"),
        "results": ("topic", "labs"),
        "preliminary": ("topic", "labs"),
        "changes": ("topic", "medication-history"),
        "stopped": ("topic", "medications"),
        "standing": ("scope", "current"),
        "planned": ("in_future", True),
        "abnormal": ("only_abnormal", True),
        "critical": ("only_critical", True),
        "in-office": ("in_office", True),
        "to-drugs": ("allergy_kinds", ("medication",)),
        "to-foods": ("allergy_kinds", ("food",)),
        "to-environment": ("allergy_kinds", ("environment",)),
        "pending": ("not_yet_done", True),
        "every": ("everything", True),
        "plural": ("several", True),
        "recent": ("lately", True),
        "was": ("past_tense", True),
        "count": ("counted", True),
        "started": ("just_begun", True),
        "began": ("newly", True),
        "up-to-date": ("against_schedule", True),
        "whole-series": ("as_a_series", True),
        "yes-or-no": ("verdict", True),
        "yearless": ("any_year", True),
    },
    notes={
        **OF_CONCEPTS,
        "how": ("aspects", ("outcome",)),
        "preliminary": ("only_preliminary", True),
        "changes": ("changed", True),
        **dict.fromkeys(("tried", "been"), ("ever", True)),
    },
    accepts=_accepts,
)
async def list_entries(
    ctx: ToolContext,
    topic: TopicName,
    scope: Annotated[Scope | None, "Default: current"] = None,
    order: Annotated[Order | None, "For visits, procedures and other events: just this one"] = None,
    period: Annotated[Period | None, "For events, drugs and problems. In words: 'in 2020', 'the last 6 months'"] = None,
    *,
    count: Count | None = None,
    nth: Nth | None = None,
    relative: Relative | None = None,
    sort: Sort | None = None,
    only_abnormal: bool = False,
    only_critical: bool = False,
    in_office: bool = False,
    allergy_kinds: Sequence[Category] = (),
    not_yet_done: bool = False,
    awaited: bool = False,
    only_preliminary: bool = False,
    everything: bool = False,
    several: bool = False,
    lately: bool = False,
    past_tense: bool = False,
    counted: bool = False,
    in_future: bool = False,
    newly: bool = False,
    just_begun: bool = False,
    any_year: bool = False,
    against_schedule: bool = False,
    as_a_series: bool = False,
    verdict: bool = False,
    deeds: bool = False,
    open_question: bool = False,
    by_specialty: bool = False,
    changed: bool = False,
    ever: bool = False,
    aspects: Aspects = (),
) -> Finding:
    """Lists one part of the chart, such as allergies, medications, problems, visits or appointments."""
    if changed and period:  # A change of dose is the end of one entry and the start of another.
        begun, ended = (
            Listing(ctx, "medications", period=period, began=True),
            Listing(ctx, "medications", "past", period=period),
        )
        return Finding.joined([await begun.answer(), await ended.answer()])
    starts_later = period is not None and period.first is not None and period.first > ctx.today
    to_come = order == "next" or starts_later or (in_future and not order)
    if (just_begun or (newly and lately)) and not period:
        period = Period(ctx.today - NEW_FOR, None)
    unfinished = not_yet_done and topic in ("labs", "orders")
    if relative:
        topic = "family-history"
    elif topic == "encounters" and to_come:
        topic = "scheduling"
    elif not_yet_done and topic in _ORDERED:
        topic, sort = "orders", None
    elif not_yet_done and topic == "billing":
        scope = "current"
    if period and TOPICS[topic].is_state and topic not in _DATED_STATES:
        raise BadRequest(f"A period does not apply to {topic}.")
    if period and any_year and topic == "scheduling" and not past_tense:
        period = period.upcoming(ctx.today)
    past_tense = past_tense or (ever and topic == "medications")
    if past_tense and not (scope or to_come) and topic in ("medications", "conditions", "scheduling"):
        scope = "all"
    if sort and topic == "referrals":
        scope = scope or "all"
    how_many = count.value if count else None
    if not (count or nth) and (
        (lately and not period and order in (None, "latest")) or (order == "latest" and several)
    ):
        how_many = RECENT_EVENTS
    if by_specialty and in_future and topic == "scheduling":
        order = order or "next"
    if (several and order == "previous") or ((several or period) and order == "next"):
        order, scope = None, "past" if order == "previous" else scope
    listing = Listing(
        ctx,
        topic,
        scope,
        order,
        period,
        how_many,
        nth,
        relative,
        sort,
        everything=everything or counted,
        counted=counted,
        began=newly or just_begun,
        abnormal=only_abnormal,
        critical=only_critical,
        preliminary=only_preliminary,
        in_office=in_office and topic == "encounters",
        allergy_kinds=allergy_kinds,
    )
    open_orders = (
        await Listing(ctx, "orders").answer() if awaited or (not_yet_done and topic == "scheduling") else Finding("")
    )
    reply = await listing.answer()
    if unfinished and (preliminary := await Listing(ctx, "labs", preliminary=True, in_passing=True).answer()).citations:
        reply = Finding.joined([preliminary, reply])
    if deeds and open_question and not several and topic in _VISITS:
        aspects = (*aspects, "happened")
    if (aspects or by_specialty) and reply.citations and not reply.incomplete:
        rows = [row for row in (await ctx.whole(TOPICS[topic].slice)).rows if row.ref in reply.citations]
        rows = [row for row in rows if not sort or sort.takes_in(row)]
        if by_specialty and not rows:  # A visit seldom names its specialty.
            return Finding(ctx.say("needs-model"), status="needs_model")
        asked = about_the_end(aspects) if scope == "past" and TOPICS[topic].is_state else aspects
        reply = Finding.joined([reply, await of_entries(ctx, asked, rows, None)])
    if newly and period and period.first and period.first == period.last:
        reply = Finding.joined([reply, await _visits_of(ctx, period)])
    against_schedule = against_schedule or (as_a_series and topic == "immunizations" and verdict)
    return Finding.joined([reply, open_orders, Finding(ctx.say("no-schedule") if against_schedule else "")])


async def _visits_of(ctx: ToolContext, day: Period) -> Finding:
    """What is diagnosed or prescribed at a visit need not begin on its day."""
    rows = [row for row in (await ctx.whole(ENCOUNTERS)).rows if day.holds(row.when)] if ctx.has(ENCOUNTERS) else []
    return Finding.joined([wording.aside(ctx, "that-day", rows), await of_entries(ctx, ("happened",), rows, None)])
