"""Questions about one named thing: is she on a statin, does he have diabetes, when was the last colonoscopy."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal

from tucan_actors.language.lexicon import SITES, Relative, Sort, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Test
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import other_lists, person, series
from tucan_actors.tools.clinical.aspects import OF_CONCEPTS, Aspects, about_the_end, of_entries
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.places import PLACES, Place, Sense, is_a_drug_or_a_procedure, matches, place_of
from tucan_actors.tools.clinical.term_search import EVENTS, TermSearch
from tucan_actors.tools.clinical.topics import Scope
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest
from tucan_contracts.slices import ALLERGIES, IMMUNIZATIONS, MEASUREMENTS, MEDICATIONS

# The places whose entries answer a question that has this concept in it.
_ONLY_IN = {
    "dose": {"medications", "immunizations"},
    "reaction": {"allergies"},
    "prescriber": {"medications"},
    "performer": {"procedures", "immunizations"},
    "where": {"procedures", "immunizations"},
    "which-side": {"conditions", "procedures", "immunizations", "devices", "family-history"},
    "lot": {"immunizations"},
    "refills": {"medications"},
    "happened": {"procedures"},
    "imaging": {"procedures"},
    "courses": {"medications"},
    "kind": {"conditions", "medications", "allergies", "devices", "family-history"},
    "screening": {"procedures"},
    "judged": {"procedures"},
    "abnormal": {"procedures"},
    "complications": {"procedures"},
    "positive-for": {"conditions"},
    "verified": {"allergies", "conditions"},
    "up-to-date": {"immunizations", "procedures"},
}
_HAVE_A_SITE = {"conditions", "procedures", "devices", "family-history"}


def _as_vaccines(terms: Sequence[Term]) -> Place | None:
    """One is up to date on varicella as a vaccine, and not as a disease."""
    return "immunizations" if all(place_of(term, "immunizations") for term in terms) else None


def _as_purposes(terms: Sequence[Term]) -> Place | None:
    """What she "tried for migraines" is a drug."""
    senses = (sense for term in terms for sense in term.senses)
    return "medications" if all(isinstance(one, Drug) and one.by_purpose for one in senses) else None


def _level_of(drug: Sense) -> Test | None:
    return measurements.by_key().get(phrase_key(f"{drug.name} level"))


def _beside_a_vaccine(terms: Sequence[Term]) -> bool:
    """In "MMR and hep A" the second may be a vaccine too."""
    return any(found[0] == "immunizations" for term in terms if (found := place_of(term, None)))


def _fits_its_site(site: Sort, terms: Sequence[Term], places: set[Place], concepts: frozenset[str]) -> bool:
    """In "breast or ovarian cancer", the breast is no site of the other, and no thing by itself."""
    if len(terms) > 1 or not places <= _HAVE_A_SITE:
        return False
    return bool(concepts & {"which-side", "done"}) or any(one.name.lower() != site.name for one in terms[0].senses)


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    topic: Place | None = arguments.get("topic")
    if "tested" in arguments:
        topic = topic or "procedures"
    if "up-to-date" in concepts:
        topic = topic or _as_vaccines(arguments["terms"])
    if "patient" in concepts and concepts & {"using", "given", "treated", "done"}:
        topic = topic or _as_purposes(arguments["terms"])
    if "relative" in arguments:
        if topic not in (None, "conditions", "family-history"):
            return False
        topic = "family-history"
    senses = [sense for term in arguments["terms"] for sense in term.senses]
    if topic == "immunizations" and len(set(senses)) < len(senses):  # "Covid or the covid vaccine"
        return False
    if "say" in concepts and "sort" in arguments:  # What cardiology said about a drug stands in a note.
        return False
    if "sort" in arguments and arguments["sort"].topic not in (SITES, *PLACES):
        return False
    if concepts & {"abnormal", "complications", "positive-for", "verified"} and "asked" not in concepts:
        return False
    if "next" in concepts and "up-to-date" not in concepts:
        return False
    if ("up-to-date" in concepts and "asked" not in concepts) or ("judged" in concepts and "was" not in concepts):
        return False
    if "unlisted" in concepts and ("asked" not in concepts or "relative" in arguments):
        return False
    found = [one for term in arguments["terms"] if (one := place_of(term, topic))]
    places = {place for place, _ in found}
    if len(found) < len(arguments["terms"]) or any(c in concepts and not places <= _ONLY_IN[c] for c in _ONLY_IN):
        return False
    sort = arguments.get("sort")
    if sort and sort.topic == SITES and not _fits_its_site(sort, arguments["terms"], places, concepts):
        return False
    if "allergies" in places and not topic and concepts & {"is", "was", "polar"}:  # "Does he have a dog?"
        return False
    # "On metformin" and "colonoscopy done" may be dictation, and "start metformin" is an order.
    may_be_a_remark = concepts & {"verb", "done", "using"} or arguments.get("scope") == "past"
    if may_be_a_remark and not concepts & {"asked", "dose"}:
        return False
    if "started" in concepts and not concepts & {"when", "was", "is", "since", "why"}:
        return False
    if concepts >= {"planned", "started"}:
        return places == {"medications"} and arguments.keys().isdisjoint({"period", "order", "scope", "sort"})
    if concepts >= {"doing", "how"} and not places.issubset(EVENTS) and "dose" not in concepts:  # "How did it go"
        return False
    checked = "examined" in concepts or ("check" in concepts and ("when" in concepts or "order" in arguments))
    if (checked and places & {"devices", "medications"}) or ("how-is" in concepts and "devices" in places):
        return False
    if "where" in concepts and not concepts & {"was", "done"}:  # "Where does she get her flu shot"
        return False
    if places.issubset(EVENTS):
        if concepts >= {"duration", "was"} and not concepts & {"is", "verb"}:
            return False  # How long it took is in no entry's line.
        return "planned" not in concepts or "order" in arguments or "up-to-date" in concepts
    return _fits_states(arguments, concepts, places)


def _fits_states(arguments: Mapping[str, Any], concepts: frozenset[str], places: set[Place]) -> bool:
    # "Was she tested for HIV" and "when was her last hep B" are not about a diagnosis.
    senses = (sense for term in arguments["terms"] for sense in term.senses if isinstance(sense, Thing))
    may_be_a_vaccine = "order" in arguments and any(sense.section == "vaccines" for sense in senses)
    if "conditions" in places and (concepts & {"done", "using", "treated"} or may_be_a_vaccine):
        return False
    if "level" in concepts and not all(any(map(_level_of, term.senses)) for term in arguments["terms"]):
        return False
    if "kind" in concepts and "medications" in places and not concepts & {"verb", "using"}:
        return False
    if "dose" not in concepts and ("value" in concepts or ("count" in concepts and places != {"conditions"})):
        return False
    if "period" in arguments:
        begins = {"began"} if "conditions" in places or "yes-or-no" not in concepts else set()
        plain = not (arguments.keys() & {"order", "scope"} or concepts & {"dose", "started", "since", *begins})
        return plain and places <= {"medications", "conditions"}
    return arguments.get("order") != "previous"


@tool(
    "clinical",
    examples=["is she on a statin", "does he have diabetes", "ever had a colonoscopy", "allergic to penicillin?"],
    allows="chart done using check when why value say count every since started anymore next tested several "
    + " ".join(_ONLY_IN),
    implies={
        "recent": ("lately", True),
        "up-to-date": ("against_schedule", True),
        "unlisted": ("with_the_list", True),
        **dict.fromkeys(("how-many", "again"), ("counted", True)),
        **dict.fromkeys(("findings", "judged", "abnormal", "complications", "happened"), ("with_findings", True)),
        **dict.fromkeys(("doubted", "positive-for", "usual", "controlled", "screening"), ("verdict", False)),
        "verified": ("aspects", ("is-confirmed",)),
        "yes-or-no": ("verdict", True),
        "reaction": ("topic", "allergies"),
        "lot": ("topic", "immunizations"),
        "tested": ("tested", True),
        "whole-series": ("as_a_series", True),
        "courses": ("in_courses", True),
        "plural": ("several", True),
        "imaging": ("imaged", True),
        "value": ("measured", True),
        "level": ("with_its_level", True),
        "planned": ("to_come", True),
        "started": ("start_asked", True),
        **dict.fromkeys(("was", "every", "since", "when", "count", "dose-history", "been", "tried"), ("ever", True)),
    },
    notes={**OF_CONCEPTS, "again": ("unconfirmed", True), "how-is": ("with_findings", True)},
    accepts=_accepts,
)
async def look_up(
    ctx: ToolContext,
    terms: Annotated[Sequence[Term], "Drugs, drug classes, conditions, procedures, vaccines, allergens or devices"],
    topic: Annotated[Place | None, "Where to look, if the term alone does not say"] = None,
    scope: Annotated[Scope | None, "Default: current"] = None,
    period: Annotated[Period | None, "In words: 'since 2020'"] = None,
    *,
    order: Literal["latest", "previous", "first"] | None = None,
    relative: Relative | None = None,
    sort: Sort | None = None,
    ever: bool = False,
    lately: bool = False,
    verdict: bool = False,
    against_schedule: bool = False,
    as_a_series: bool = False,
    in_courses: bool = False,
    with_the_list: bool = False,
    counted: bool = False,
    with_findings: bool = False,
    tested: bool = False,
    several: bool = False,
    imaged: bool = False,
    measured: bool = False,
    with_its_level: bool = False,
    to_come: bool = False,
    start_asked: bool = False,
    deeds: bool = False,
    open_question: bool = False,
    unconfirmed: bool = False,
    aspects: Aspects = (),
) -> Finding:
    """Whether, when and at what dose the chart has a named drug, condition, procedure, vaccine or allergy."""
    if to_come and start_asked:
        return await wording.guarded(ctx, ctx.say.topics["medications"]["name"], partial(_later_starts, ctx, terms))
    ever, verdict = ever or start_asked, verdict and not (aspects or unconfirmed)
    if lately or against_schedule or in_courses:  # What counts as recent is for the user to say, from the dates.
        ever, verdict = True, False
    if against_schedule:
        topic = topic or _as_vaccines(terms)
    topic = topic or ("procedures" if tested else _as_purposes(terms))
    if to_come:  # "When does she take it" asks for the directions.
        aspects = tuple("dose" if one == "when" else one for one in aspects)
    aspects = about_the_end(aspects) if scope == "past" else aspects
    with_findings = with_findings or (deeds and open_question and not aspects)
    ctx = ctx.worded("period-searched") if period else ctx
    ctx = ctx.worded("after-death") if (death := person.if_dead(ctx)).text else ctx
    answers, unjudged = [], "no-schedule" if against_schedule else ""
    for term in terms:
        if (found := place_of(term, "family-history" if relative else topic)) is None:
            raise BadRequest(f"That term cannot be looked up among {topic}.")
        as_history = isinstance(found[1], Thing) and (found[1].as_history or (several and bool(found[1].lasts)))
        looked_at = scope or ("all" if ever or order or as_history else "current")
        # A problem may stay on the list after its test has come back to normal.
        still = found[0] == "conditions" and scope == "current" and bool(getattr(found[1], "shown_by", ()))
        wanted = (with_findings and found[0] == "procedures") or still
        # "Bone" is a word of some entry, which so need be neither a "bone scan" nor a "bone test".
        by_a_word = isinstance(found[1], Thing) and found[1].section is None
        kind = sort or (other_lists.IMAGING if imaged and by_a_word else None)
        plain = verdict and not (order or wanted or (measured and by_a_word)) and _can_confirm(found[0], scope, period)
        search = TermSearch(
            ctx,
            *found,
            looked_at,
            _as_a_season(period) if found[0] == "immunizations" else period,
            order,
            relative,
            plain,
            kind,
            term,
            counted,
            wanted,
            tested,
            several and not scope,
            scope == "all",
        )
        reply = await wording.guarded(ctx, ctx.say.topics[found[0]]["name"], search.answer)
        if death.text and found[0] == "conditions" and ctx.say("found-current") in reply.text:
            reply = Finding.joined([reply, death])
        if not (topic or scope) and is_a_drug_or_a_procedure(term):
            reply = await _with_its_other_sense(search, reply, "procedures")
        if found[0] == "medications" and (plain or topic or period):
            answers += [reply, _in_allergies(ctx, *found, reply)]
        elif found[0] in ("medications", "conditions") and not (period or relative):
            answers += [_in_allergies(ctx, *found, reply), reply]
        else:
            answers.append(reply)
        if (aspects or sort) and reply.citations and ctx.has(own := PLACES[found[0]][0][0]) and not reply.incomplete:
            shown = [row for row in (await ctx.whole(own)).rows if row.ref in reply.citations]
            # No date of a drug or a problem is that of its last use or its last attack.
            asked = [one for one in aspects if one != "elapsed" or not order or found[0] in EVENTS]
            meant = [row for row in shown if matches(found[1], row)]
            meant = [row for row in meant if sort and sort.takes_in(row)] or meant
            answers.append(await of_entries(ctx, asked, meant, sort))
        if found[0] == "medications" and (with_its_level or not (verdict or aspects or topic or scope or start_asked)):
            answers.append(await _its_level(ctx, found[1], period))
        two_senses = _beside_a_vaccine(terms)
        if found[0] == "conditions" and not (reply.citations or topic or relative) and (two_senses or not verdict):
            if (doses := _as_a_vaccine_too(ctx, term)).text or (
                not two_senses and (aspects or scope or period or ever)
            ):
                answers.append(doses)
            else:
                answers[-1:] = [await _with_its_other_sense(search, answers[-1], "immunizations")]
        if with_the_list:
            answers += [Finding(ctx.say("unlisted")), await Listing(ctx, found[0], search.scope).answer()]
        if as_a_series and found[0] == "immunizations" and reply.citations and not against_schedule:
            unjudged = "no-series"
        if in_courses and reply.citations:
            unjudged = "no-courses"
    answers.sort(key=lambda one: bool(terms[1:]) and not one.text.startswith(ctx.say("yes-found")))
    return Finding.joined([*dict.fromkeys(answers), Finding(unjudged and ctx.say(unjudged))])


def _as_a_vaccine_too(ctx: ToolContext, term: Term) -> Finding:
    """A bare "varicella?" may mean either."""
    found = place_of(term, "immunizations")
    doses = [row for row in ctx.rows_if_read(IMMUNIZATIONS) if found and matches(found[1], row)]
    return wording.aside(ctx, "as-a-vaccine", doses)


async def _with_its_other_sense(search: TermSearch, reply: Finding, place: Place) -> Finding:
    """Whichever the chart has. A word of two senses is denied only in both."""
    ctx = search.ctx
    if not ((found := place_of(search.term, place)) and all(map(ctx.has, PLACES[place][0]))):
        return reply
    other = replace(search, place=place, sense=found[1])
    both = [reply, await wording.guarded(ctx, ctx.say.topics[place]["name"], other.answer)]
    return Finding.joined([one for one in both if one.citations] or both)


async def _its_level(ctx: ToolContext, drug: Sense, period: Period | None) -> Finding:
    """So may "what was his lithium"."""
    if not ((test := _level_of(drug)) and ctx.has(MEASUREMENTS[test.kind])):
        return Finding("")
    own = (await series.of_test(ctx, test, complete=bool(period)))[0].readings
    return wording.aside(ctx, "as-a-level", [one for one in own if not period or period.takes_in(one)][:1])


def _as_a_season(period: Period | None) -> Period | None:
    """A winter's vaccines are given from August on."""
    first, last = (period.first, period.last) if period else (None, None)
    is_a_winter = first and last and (first.month, first.day, last.month) == (12, 1, 2) and last.year == first.year + 1
    return Period(first.replace(month=8), last) if first and is_a_winter else period


def _in_allergies(ctx: ToolContext, place: Place, sense: Sense, reply: Finding) -> Finding:
    """A drug or a problem that its own list lacks may be an allergen, or the reaction to one."""
    if any(row.ref in reply.citations and matches(sense, row) for row in ctx.rows_if_read(PLACES[place][0][0])):
        return Finding("")
    rows = [row for row in ctx.rows_if_read(ALLERGIES) if row.current]
    if isinstance(sense, Thing) and place == "conditions":
        return wording.aside(ctx, "as-allergy", [row for row in rows if any(map(sense.is_named, row.reactions))])
    return wording.aside(ctx, "as-allergy", [row for row in rows if matches(sense, row)])


async def _later_starts(ctx: ToolContext, terms: Sequence[Term]) -> Finding:
    """Unless each drug is prescribed for a later day, when to start it is a question of advice."""
    today = ctx.today.isoformat()
    waiting = [row for row in (await ctx.whole(MEDICATIONS)).rows if wording.has_not_begun(row, today)]
    senses = [found[1] for term in terms if (found := place_of(term, "medications"))]
    each = [[row for row in waiting if matches(sense, row)] for sense in senses]
    if not all(each):
        return Finding(ctx.say("needs-model"), status="needs_model")
    return wording.listing(ctx, ctx.say("not-begun"), list(dict.fromkeys(row for rows in each for row in rows)))


def _can_confirm(place: Place, scope: Scope | None, period: Period | None) -> bool:
    """A chart does not tell if a relative is still ill, a vaccine still current, or a drug was taken on a given day."""
    if place == "medications" and period and period.first and period.last:
        return (period.last - period.first).days > 31
    return not (place in ("family-history", *EVENTS) and scope == "current")
