"""Questions about one named thing: is she on a statin, does he have diabetes, when was the last colonoscopy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from tucan_actors.fhir.dates import has_passed
from tucan_actors.language.lexicon import Relative, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import lists
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, Scope
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import tool
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest
from tucan_contracts.rows import Allergy, Condition, Medication, Reading, Row, Study
from tucan_contracts.slices import SliceType

Place = Literal["allergies", "medications", "conditions", "immunizations", "procedures", "family-history", "devices"]
Sense = Drug | Thing

# For each place: the slices searched, and the sections of the terminology that can stand there.
PLACES: dict[Place, tuple[tuple[SliceType[Any], ...], tuple[str, ...]]] = {
    "conditions": ((slices.CONDITIONS,), ("conditions",)),
    "procedures": ((slices.PROCEDURES, slices.IMAGING, slices.REPORTS, slices.CONDITIONS), ("procedures",)),
    "medications": ((slices.MEDICATIONS,), ("drugs",)),
    "immunizations": ((slices.IMMUNIZATIONS,), ("vaccines",)),
    "devices": ((slices.DEVICES, slices.PROCEDURES, slices.CONDITIONS), ("devices",)),
    "allergies": ((slices.ALLERGIES,), ("allergens", "drugs")),
    "family-history": ((slices.FAMILY_HISTORY,), ("conditions",)),
}
_EVENTS = ("procedures", "immunizations")
# An entry with one of these in its name mentions the thing without saying that the patient has it.
_HEDGES = tuple(
    map(
        phrase_key,
        (
            "family history, no, not, never, without, negative, suspected, suspicion, possible, probable, "
            "rule out, risk, screening, exposure, contact with, fear, declined, refused, referral, planned, "
            "counseling, education, due, verdacht, keine"
        ).split(", "),
    )
)
_UNSURE = frozenset({"unknown", "on-hold", "unconfirmed", "presumed", "in-progress", "stopped"})


def place_of(term: Term, topic: Place | None) -> tuple[Place, Sense] | None:
    """The first place, or the given one, in which some sense of the term can stand."""
    for place in [topic] if topic else PLACES:
        searched, sections = PLACES[place]
        for sense in sorted(term.senses, key=lambda sense: isinstance(sense, Drug) and not sense.ingredients):
            if isinstance(sense, Drug):
                if "drugs" in sections and (not sense.by_purpose or topic == "medications"):
                    return place, sense
            elif sense.section in sections or (sense.slices and _stands_in(sense, place, searched, topic)):
                return place, sense
    return None


def _stands_in(thing: Thing, place: Place, searched: Sequence[SliceType[Any]], topic: Place | None) -> bool:
    if topic == "family-history":
        return not thing.slices.isdisjoint({"conditions", "family-history"})
    own = searched[:3] if place == "procedures" else searched[:1]
    return any(kind.name in thing.slices for kind in own) and (place != "family-history" or topic is not None)


def _names(row: Row) -> tuple[str, ...]:
    return (row.name, *row.aliases, *(row.substances if isinstance(row, Allergy) else ()))


def matches(sense: Sense, row: Row) -> bool:
    names = _names(row)
    if isinstance(sense, Drug):
        return sense.includes(drugs.identify(names, row.codes))
    return sense.matches(row, (*names, f"{row.site} {row.modality}") if isinstance(row, Study) else names)


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    topic: Place | None = "family-history" if "relative" in arguments else arguments.get("topic")
    if "relative" in arguments and arguments.get("topic") not in (None, "conditions", "family-history"):
        return False
    if "imaging" in concepts and topic not in (None, "procedures"):
        return False
    found = [place_of(term, topic) for term in arguments["terms"]]
    if not all(found):
        return False
    places = {one[0] for one in found if one}
    states = not places.issubset(_EVENTS)
    # "On metformin" and "colonoscopy done" may be dictation, and "start metformin" is an order.
    if (concepts & {"verb", "done", "using"} or arguments.get("scope") == "past") and not concepts & {"asked", "dose"}:
        return False
    if "started" in concepts and not concepts & {"when", "was", "is", "since"}:
        return False
    if ("dose" in concepts and places - {"medications", "immunizations"}) or (
        "reaction" in concepts and places != {"allergies"}
    ):
        return False
    if "value" in concepts and (states or "immunizations" in places):
        return "dose" in concepts or "immunizations" in places
    if states and ("period" in arguments or concepts & {"recent", "count"} or arguments.get("order") == "previous"):
        return False
    return not ("who" in concepts and places != {"medications"})


@tool(
    "clinical",
    examples=["is she on a statin", "does he have diabetes", "ever had a colonoscopy", "allergic to penicillin?"],
    allows="chart done using check when dose why who reaction value say recent count every imaging since started anymore",
    implies={
        "yes-or-no": ("verdict", True),
        "reaction": ("topic", "allergies"),
        **dict.fromkeys(("was", "every", "since", "started", "when", "count"), ("ever", True)),
    },
    accepts=_accepts,
)
async def look_up(
    ctx: ToolContext,
    terms: Annotated[Sequence[Term], "Drugs, drug classes, conditions, procedures, vaccines, allergens or devices"],
    topic: Annotated[Place | None, "Where to look, if the term alone does not say"] = None,
    scope: Annotated[Scope | None, "Default: current"] = None,
    period: Annotated[Period | None, "For procedures and vaccines. In words: 'since 2020'"] = None,
    *,
    order: Literal["latest", "previous", "first"] | None = None,
    relative: Relative | None = None,
    ever: bool = False,
    verdict: bool = False,
) -> Finding:
    """Whether, when and at what dose the chart has a named drug, condition, procedure, vaccine or allergy."""
    answers = []
    for term in terms:
        if (found := place_of(term, "family-history" if relative else topic)) is None:
            raise BadRequest(f"That term cannot be looked up among {topic}.")
        search = _Search(
            ctx, *found, scope or ("all" if ever or order else "current"), period, order, relative, verdict
        )
        answers.append(await wording.guarded(ctx, ctx.say.topics[found[0]]["name"], search.answer))
    return Finding.joined(answers)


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

    async def answer(self) -> Finding:
        ctx = self.ctx
        contents = [await ctx.whole(kind) for kind in PLACES[self.place][0]]
        rows = [row for content in contents for row in content.rows if lists.is_related(row, self.relative)]
        found = sorted((row for row in rows if matches(self.sense, row)), key=lambda row: row.at, reverse=True)
        hedged = [row for row in found if self._is_hedged(row)]
        found = [row for row in found if row not in hedged]
        if self.place in _EVENTS:
            parts = await self._events(found, hedged)
        else:
            parts = self._states(found, hedged)
        if not parts:
            key = "not-found-readable" if any(content.unreadable for content in contents) else "not-found"
            parts = [Finding(self._phrase(key))]
        if kindred := self._same_class(rows) if not any(row.current for row in found) else ():
            parts.insert(0, wording.listing(ctx, ctx.say("same-class"), kindred))
        if hedged:
            parts.append(wording.listing(ctx, ctx.say("related"), hedged[:10]))
        if not any(row.current for row in found):
            parts += await self._caveats(rows, found)
        return Finding.joined([*parts, wording.malformed(ctx, *contents)])

    def _same_class(self, rows: Sequence[Row]) -> list[Row]:
        """Asked about amoxicillin, a penicillin allergy must come before the word "no"."""
        if self.place != "allergies" or not isinstance(self.sense, Drug):
            return []
        classes = self.sense.families
        return [row for row in rows if row.current and classes & drugs.identify(_names(row), row.codes).families]

    def _phrase(self, key: str) -> str:
        say = self.ctx.say
        where = say.topics[self.place]["name"]
        if self.relative:
            where += f" ({say.word(f'relative.{self.relative.name}')})"
        return say(key, term=self.sense.name, where=where, during=wording.during(self.ctx, self.period))

    def _is_hedged(self, row: Row) -> bool:
        if isinstance(row, Medication | Reading):
            return False
        key, asked = phrase_key(row.name), phrase_key(self.sense.name)
        hedges = (hedge for hedge in _HEDGES if hedge in key and hedge not in asked)
        # A screening colonoscopy is a colonoscopy, and "diabetes without complications" is diabetes.
        harmless = (" screening ", " risk ") if self.place == "procedures" else ()
        return any(hedge not in harmless and not self._is_named_before(key, hedge) for hedge in hedges)

    def _is_named_before(self, key: str, hedge: str) -> bool:
        qualifies = hedge in (" without ", " no ", " not ", " due ")
        return qualifies and isinstance(self.sense, Thing) and self.sense.is_named(key.partition(hedge)[0])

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

        return self.ctx.say(otherwise if not self.verdict else f"yes-{otherwise}" if any(map(sure, rows)) else "unsure")

    def _states(self, found: Sequence[Row], hedged: list[Row]) -> list[Finding]:
        ctx = self.ctx
        now = [row for row in found if row.current]
        before = [row for row in found if not row.current and row.status not in NEVER_HAPPENED]
        hedged += [row for row in found if not row.current and row.status in NEVER_HAPPENED]
        if self.scope == "past":  # "Has she stopped it?" gets the facts, since a yes could be read either way.
            groups = (("found-past", before), ("found-current", now))
            return [wording.listing(ctx, ctx.say(key), rows[:20]) for key, rows in groups if rows]
        parts = []
        if now:
            key = "found" if self.place in ("family-history", "devices") else "found-current"
            parts.append(wording.listing(ctx, self._heading(now, key), now))
        elif before and self.scope == "current":
            parts.append(Finding(self._phrase("not-now")))
        if before and (self.scope == "all" or not now):
            heading = self._heading(before, "found-past") if not parts else ctx.say("found-past")
            parts.append(wording.listing(ctx, heading, before[:20]))
        return parts

    async def _events(self, found: Sequence[Row], hedged: list[Row]) -> list[Finding]:
        ctx, period = self.ctx, self.period
        hedged += [row for row in found if row.status in NOT_DONE and (not period or period.holds(row.when))]
        done = [row for row in found if row.status not in NOT_DONE]
        inside = [row for row in done if not period or period.holds(row.when)]
        if period and not inside and done:
            if vague := [row for row in done if period.holds(row.when) is None]:
                return [wording.listing(ctx, ctx.say("maybe-in-period"), vague[:5])]
            return [Finding(self._phrase("not-found")), wording.listing(ctx, ctx.say("outside-period"), done[:1])]
        if not inside:
            return []
        shown = lists.pick_events(inside, self.order, None) if self.order else inside[:20]
        if not shown:
            return [Finding(ctx.say("too-few-entries", what=self.sense.name, count=len(inside)))]
        heading = self._heading(shown, "found") + wording.during(ctx, period)
        if self.order:
            heading = ctx.say(
                f"{self.order}-entry", heading=heading if self.verdict else wording.capital(self.sense.name)
            )
        cut = ctx.say("cut-short", count=len(inside) - len(shown)) if not self.order and inside[20:] else ""
        return [wording.listing(ctx, heading, shown), Finding(cut), await lists.results_of(ctx, shown[:3])]

    async def _caveats(self, rows: Sequence[Row], found: Sequence[Row]) -> list[Finding]:
        """A name that does not match proves little, so a "no" comes with what the search could not judge."""
        ctx = self.ctx
        if self.place == "allergies":
            return [await lists.current(ctx, "allergies")]
        if self.place == "medications" and isinstance(self.sense, Drug):
            unknown = [
                row
                for row in rows
                if (row.current or (self.scope != "current" and not found))
                and not drugs.identify((row.name, *row.aliases), row.codes).known
            ]
            return [wording.listing(ctx, ctx.say("not-identified"), unknown[:15])] if unknown else []
        return []
