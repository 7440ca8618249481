"""Questions about one named thing: is she on a statin, does he have diabetes, when was the last colonoscopy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.fhir.dates import has_passed
from tucan_actors.language.lexicon import Relative, Sort, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import absence, near_misses, person, results, selection, series
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.places import PLACES, Place, Sense, matches, place_of
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, Scope
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest
from tucan_contracts.rows import Condition, Medication, Procedure, Row

_EVENTS = ("procedures", "immunizations")
_UNSURE = frozenset({"unknown", "on-hold", "unconfirmed", "presumed", "in-progress", "stopped"})

# The places whose entries answer a question that has this concept in it.
_ONLY_IN = {
    "dose": {"medications", "immunizations"},
    "reaction": {"allergies"},
    "prescriber": {"medications"},
    "imaging": {"procedures"},
    "kind": {"conditions", "medications", "allergies", "devices", "family-history"},
    "screening": {"procedures"},
    "judged": {"procedures"},
    "up-to-date": {"immunizations", "procedures"},
}


def _as_vaccines(terms: Sequence[Term]) -> Place | None:
    """One is up to date on varicella as a vaccine, and not as a disease."""
    return "immunizations" if all(place_of(term, "immunizations") for term in terms) else None


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    topic: Place | None = arguments.get("topic")
    if "tested" in arguments:
        topic = topic or "procedures"
    if "up-to-date" in concepts:
        topic = topic or _as_vaccines(arguments["terms"])
    if "relative" in arguments:
        if topic not in (None, "conditions", "family-history"):
            return False
        topic = "family-history"
    if "say" in concepts and "sort" in arguments:  # What cardiology said about a drug stands in a note.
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
    if "allergies" in places and not topic and concepts & {"is", "was", "polar"}:  # "Does he have a dog?"
        return False
    # "On metformin" and "colonoscopy done" may be dictation, and "start metformin" is an order.
    may_be_a_remark = concepts & {"verb", "done", "using"} or arguments.get("scope") == "past"
    if may_be_a_remark and not concepts & {"asked", "dose"}:
        return False
    if "started" in concepts and not concepts & {"when", "was", "is", "since", "why"}:
        return False
    if places.issubset(_EVENTS):
        return "planned" not in concepts or "order" in arguments or "up-to-date" in concepts
    return _fits_states(arguments, concepts, places)


def _fits_states(arguments: Mapping[str, Any], concepts: frozenset[str], places: set[Place]) -> bool:
    # "Was she tested for HIV" and "when was her last hep B" are not about a diagnosis.
    senses = (sense for term in arguments["terms"] for sense in term.senses if isinstance(sense, Thing))
    may_be_a_vaccine = "order" in arguments and any(sense.section == "vaccines" for sense in senses)
    if "conditions" in places and (concepts & {"done", "using", "treated"} or may_be_a_vaccine):
        return False
    if "kind" in concepts and "medications" in places and not concepts & {"verb", "using"}:
        return False
    if "dose" not in concepts and ("value" in concepts or ("count" in concepts and places != {"conditions"})):
        return False
    if "period" in arguments:
        plain = not (arguments.keys() & {"order", "scope"} or concepts & {"dose", "started", "began", "since"})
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
        "how-many": ("counted", True),
        **dict.fromkeys(("findings", "judged"), ("with_findings", True)),
        **dict.fromkeys(("doubted", "dose", "usual", "controlled", "screening"), ("verdict", False)),
        "yes-or-no": ("verdict", True),
        "reaction": ("topic", "allergies"),
        "tested": ("tested", True),
        "plural": ("several", True),
        **dict.fromkeys(("was", "every", "since", "started", "when", "count", "dose-history", "been"), ("ever", True)),
    },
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
    with_the_list: bool = False,
    counted: bool = False,
    with_findings: bool = False,
    tested: bool = False,
    several: bool = False,
) -> Finding:
    """Whether, when and at what dose the chart has a named drug, condition, procedure, vaccine or allergy."""
    if lately or against_schedule:  # What counts as recent is for the user to say, from the dates.
        ever, verdict = True, False
    if against_schedule:
        topic = topic or _as_vaccines(terms)
    topic = topic or ("procedures" if tested else None)
    answers = []
    for term in terms:
        if (found := place_of(term, "family-history" if relative else topic)) is None:
            raise BadRequest(f"That term cannot be looked up among {topic}.")
        looked_at = scope or ("all" if ever or order else "current")
        wanted = with_findings and found[0] == "procedures"
        plain = verdict and not wanted and _can_confirm(found[0], scope, period)
        search = _Search(
            ctx,
            *found,
            looked_at,
            period,
            order,
            relative,
            plain,
            sort,
            term,
            counted,
            wanted,
            tested,
            several and not scope,
        )
        answers.append(await wording.guarded(ctx, ctx.say.topics[found[0]]["name"], search.answer))
        if with_the_list:
            answers += [Finding(ctx.say("unlisted")), await Listing(ctx, found[0], search.scope).answer()]
    return Finding.joined([*answers, Finding(ctx.say("no-schedule") if against_schedule else "")])


def _can_confirm(place: Place, scope: Scope | None, period: Period | None) -> bool:
    """A chart tells neither whether a relative is still ill, nor whether a drug was taken on a given day."""
    if place == "medications" and period and period.first and period.last:
        return (period.last - period.first).days > 31
    return not (place == "family-history" and scope == "current")


@dataclass(frozen=True)
class _Search:
    ctx: ToolContext
    place: Place
    sense: Sense
    scope: Scope
    period: Period | None
    order: Literal["latest", "previous", "first"] | None
    relative: Relative | None
    verdict: bool
    sort: Sort | None
    term: Term
    counted: bool
    findings: bool
    tested: bool
    several: bool

    async def answer(self) -> Finding:
        ctx = self.ctx
        contents = [await ctx.whole(kind) for kind in PLACES[self.place][0]]
        rows = [row for content in contents for row in content.rows if selection.is_related(row, self.relative)]
        found = sorted((row for row in rows if matches(self.sense, row)), key=lambda row: row.at, reverse=True)
        real = [
            row for row in found if not near_misses.is_hedged(self.sense, row, self.place == "procedures", self.tested)
        ]
        unreal = NOT_DONE if self.place in _EVENTS else NEVER_HAPPENED
        real = [row for row in real if row.status not in unreal and (not self.sort or self.sort.takes_in(row))]
        if self.place in _EVENTS:
            parts = await self._events(selection.each_once(real))
        else:
            parts = self._states_during(self.period, real) if self.period else self._states(real)
        close = self._in_other_words(contents[0].rows) if not found else []
        if close:
            parts = [wording.cut_listing(ctx, self._phrase("only-close"), close, 10)]
        elif not parts:
            key = "not-found-readable" if any(content.unreadable for content in contents) else "not-found"
            parts = [Finding(self._phrase(key))]
        related = [row for row in found if row not in real]
        if not found and isinstance(self.sense, Thing) and self.place in ("conditions", "procedures", "devices"):
            related += [*near_misses.wider(self.sense, rows), *near_misses.mentions(ctx, self.sense, rows)]
            related += near_misses.as_a_drug(ctx, self.term)
        elif self.counted and isinstance(self.sense, Thing):  # A miscarriage is a pregnancy too.
            related += [row for row in rows if row not in found and near_misses.points_to(self.sense, row.name)]
        if self.place == "procedures" and isinstance(self.sense, Thing):
            related += near_misses.as_a_drug(ctx, self.term) if found else near_misses.sharing_a_word(self.sense, rows)
        if not any(row.current for row in real) and self.place != "allergies" and not (real and self.place in _EVENTS):
            related += [row for row in await self._elsewhere(rows) if row not in real]
        related = [row for row in dict.fromkeys(related) if row not in close]
        parts.append(wording.aside(ctx, "related", latest_of_each(related), 10))
        if not any(row.current for row in real):
            parts = await self._with_caveats(parts, rows, bool(real))
        elif self.place == "medications":
            parts.append(person.if_dead(ctx))
        reply = Finding.joined([*parts, wording.malformed(ctx, *contents)])
        return await self._checked(reply, real)

    async def _checked(self, reply: Finding, real: Sequence[Row]) -> Finding:
        ctx, period, sought = self.ctx, self.period, absence.term(self.sense, self.place)
        if not real:
            return await absence.checked(ctx, reply, sought, period)
        if self.place == "immunizations" and real[0].when and self.order != "first":
            given = replace(sought, only=("Procedure", "MedicationAdministration", "MedicationRequest"))
            return Finding.joined([reply, await absence.later(ctx, reply, given, real[0].when[:10], period)])
        if period and not any(selection.in_force(period, row) for row in real):
            return await absence.checked(ctx, reply, sought.in_entries, period)
        if self.place == "medications" and real[0].when and not any(row.current for row in real):
            given = replace(sought, only=("MedicationAdministration", "MedicationDispense"))
            return Finding.joined([reply, await absence.later(ctx, reply, given, real[0].when[:10], period)])
        return reply

    def _in_other_words(self, rows: Sequence[Row]) -> list[Row]:
        if self.place != "conditions" or not isinstance(self.sense, Thing) or self.period or self.sort:
            return []
        return near_misses.in_other_words(self.sense, [row for row in rows if row.status not in NEVER_HAPPENED])

    async def _elsewhere(self, rows: Sequence[Row]) -> list[Row]:
        """What may be the thing under another name, in another part of the chart or as a value."""
        ctx, sense = self.ctx, self.sense
        kept = await near_misses.kept_elsewhere(ctx, self.place)
        if isinstance(sense, Drug):
            return [*near_misses.given_for_its_purpose(sense, rows), *(row for row in kept if matches(sense, row))]
        found = [row for row in kept if matches(sense, replace(row, name=near_misses.taken_apart(row.name)))]
        if self.place == "conditions" and not self.period and all(map(ctx.has, slices.MEASUREMENTS.values())):
            for name in sense.shown_by:
                found += (await series.of_test(ctx, measurements.tests()[name], complete=False))[0].readings[:1]
        return found

    @property
    def _during(self) -> str:
        return f",{wording.during(self.ctx, self.period)}" if self.period else ""

    def _phrase(self, key: str) -> str:
        say = self.ctx.say
        where = say.topics[self.place]["name"]
        if self.relative:
            where += f" ({wording.relation(self.ctx, self.relative)})"
        return say(
            key,
            term=f"{self.sense.name} ({self.sort.name})" if self.sort else self.sense.name,
            where=where,
            during=wording.during(self.ctx, self.period),
        )

    def _heading(self, rows: Sequence[Row], otherwise: str) -> str:
        """Yes only for what the chart is sure of."""
        today = self.ctx.today.isoformat()

        def sure(row: Row) -> bool:
            doubted = isinstance(row, Condition) and row.verification
            outdated = row.current and (
                has_passed(row.until, today) or (isinstance(row, Medication) and bool(row.contradicted))
            )
            ended = isinstance(row, Medication) and not row.current
            return not (doubted or outdated or (row.status in _UNSURE and not ended))

        plain = not self.verdict or (isinstance(self.sense, Thing) and self.sense.by_brand)
        return self.ctx.say(otherwise if plain else f"yes-{otherwise}" if any(map(sure, rows)) else "unsure")

    def _states(self, found: Sequence[Row]) -> list[Finding]:
        ctx = self.ctx
        now = [row for row in found if row.current]
        before = [row for row in found if not row.current]
        if self.scope == "past":  # "Has she stopped it?" gets the facts, since a yes could be read either way.
            groups = (("found-past", before), ("found-current", now))
            return [wording.listing(ctx, ctx.say(key), rows[:20]) for key, rows in groups if rows]
        parts = []
        if now:
            key = "found" if self.place in ("family-history", "devices") else "found-current"
            parts.append(wording.listing(ctx, self._heading(now, key), now))
        elif self.place == "devices" and before and all(isinstance(row, Procedure) for row in before):
            return [wording.listing(ctx, ctx.say("only-as-procedure"), before[:20])]
        elif before and self.scope == "current":
            parts.append(Finding(self._phrase("not-now")))
        if before and (self.scope == "all" or not now or (self.several and self.place == "conditions")):
            heading = self._heading(before, "found-past") if not parts else ctx.say("found-past")
            parts.append(wording.listing(ctx, heading, before[:20]))
        return parts

    def _states_during(self, period: Period, found: Sequence[Row]) -> list[Finding]:
        ctx = self.ctx
        inside, vague = ([row for row in found if selection.in_force(period, row) is one] for one in (True, None))
        parts = [wording.aside(ctx, "maybe-in-period", vague, 20)]
        if inside:
            return [wording.listing(ctx, self._heading(inside, "found") + self._during, inside), *parts]
        return parts if vague else self._not_then(found)

    def _not_then(self, found: Sequence[Row]) -> list[Finding]:
        return (
            [Finding(self._phrase("not-found")), wording.aside(self.ctx, "outside-period", found[:1])] if found else []
        )

    async def _events(self, done: Sequence[Row]) -> list[Finding]:
        ctx, period = self.ctx, self.period
        inside = [row for row in done if not period or period.holds(row.when)]
        if not inside:
            vague = [row for row in done if period and period.holds(row.when) is None]
            return [wording.aside(ctx, "maybe-in-period", vague)] if vague else self._not_then(done)
        shown = selection.pick_events(inside, self.order, None) if self.order else inside[:20]
        if not shown:
            return [Finding(ctx.say("too-few-entries", what=self.sense.name, count=len(inside)))]
        heading = (
            self._heading(shown, "found") + self._during + (f" ({len(inside)})" if self.counted and inside[1:] else "")
        )
        if self.order:
            answered = ctx.say(f"{self.order}-entry", heading=heading)
            heading = answered if self.verdict else ctx.say(f"{self.order}-one") + self._during
        cut = wording.cut_short(ctx, 0 if self.order else len(inside) - len(shown))
        bare = Finding(ctx.say("no-findings") if self.findings and not any(map(results.has_findings, shown)) else "")
        return [wording.listing(ctx, heading, shown), cut, await results.of_reports(ctx, shown[:3]), bare]

    async def _with_caveats(self, parts: list[Finding], rows: Sequence[Row], in_the_past: bool) -> list[Finding]:
        """A "no" comes with what the search could not judge."""
        ctx, sense = self.ctx, self.sense
        if self.place == "allergies":
            kindred = near_misses.same_family(sense, rows) if isinstance(sense, Drug) else []
            wider = near_misses.wider(sense, [row for row in rows if row.current]) if isinstance(sense, Thing) else []
            noted = [
                row for row in await near_misses.kept_elsewhere(ctx, "allergies") if row.current and matches(sense, row)
            ]
            cautions = [wording.aside(ctx, "same-class", kindred), wording.aside(ctx, "may-include", [*wider, *noted])]
            return [*cautions, *parts, await Listing(ctx, "allergies", in_passing=True).answer()]
        if self.place == "conditions" or (self.place == "medications" and isinstance(sense, Drug)):
            asked = [row for row in rows if row.current or (self.scope != "current" and not in_the_past)]
            return [*parts, wording.aside(ctx, "not-identified", near_misses.unidentified(asked), 15)]
        return parts
