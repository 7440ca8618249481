"""The entries that are one named thing, in one place of the chart, and the words for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any, Literal

from tucan_actors.fhir.dates import has_passed
from tucan_actors.language.lexicon import Relative, Sort, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import (
    findings,
    naming,
    near_misses,
    partial_names,
    results,
    selection,
    series,
)
from tucan_actors.tools.clinical.places import Place, Sense, matches
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, Scope
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Condition, Medication, Procedure, Reading, Row
from tucan_contracts.slices import Slice

EVENTS = ("procedures", "immunizations")
_UNSURE = frozenset({"unknown", "on-hold", "unconfirmed", "presumed", "in-progress", "stopped", "subpotent"})
_ONLY_REMOVED = re.compile(r"(?i)(?!.*(?:replac|insert|exchang|implantation)).*\bremoval\b.*")
_YEARLY = ("influenza",)
_SEASON_BEGINS = 8
_A_SEASON = timedelta(days=153)
_DENIALS = frozenset({"refuted", "do-not-give", "not-taken", "on-hold"})


@dataclass(frozen=True)
class Entries:
    own: Sequence[Row]
    """The place's own list, for every relative."""
    rows: Sequence[Row]
    """All that were searched."""
    found: Sequence[Row]
    """Those that name the thing, newest first."""
    real: Sequence[Row]
    """Those of them that are the thing, as it was asked for."""
    instead: Sequence[Row]
    """Too close to the thing for a "not found": under a like name, or without a side."""

    @property
    def any_current(self) -> bool:
        return any(row.current for row in self.real)


@dataclass(frozen=True)
class TermEntries:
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
    at_any_time: bool
    """It was asked whether it ever happened."""

    def _sifted(self, contents: Sequence[Slice[Any]]) -> Entries:
        rows = [row for content in contents for row in content.rows if selection.is_related(row, self.relative)]
        found = sorted((row for row in rows if matches(self.sense, row)), key=lambda row: row.at, reverse=True)
        as_procedure, unreal = self.place == "procedures", NOT_DONE if self.place in EVENTS else NEVER_HAPPENED
        real = [row for row in found if not partial_names.is_hedged(self.sense, row, as_procedure, self.tested)]
        real = [row for row in real if row.status not in unreal]
        unsided = [row for row in real if self.sort and self.sort.fits(row) is None]
        real = [row for row in real if not self.sort or self.sort.takes_in(row)]
        if self.place in EVENTS:
            real = selection.have_happened(real, self.ctx.today)
            real = selection.without_write_ups(real) if self.counted or self.order == "previous" else real
        if isinstance(self.sense, Drug):
            unsided = [row for row in real if near_misses.in_another_form(self.sense, row)]
            real = [row for row in real if row not in unsided]
        instead = [] if real else unsided if found else self._in_other_words(contents[0].rows)
        return Entries(contents[0].rows, rows, found, real, instead)

    async def _main_answer(self, entries: Entries) -> list[Finding]:
        if entries.instead:
            unlike = "other-form" if isinstance(self.sense, Drug) else "side-unclear"
            heading = self._phrase(unlike if entries.found else "only-close")
            return [wording.cut_listing(self.ctx, heading, entries.instead, 10)]
        if not entries.real and (charted := await self._as_results()):
            return [wording.cut_listing(self.ctx, self.ctx.say("as-a-result") + self._during, charted, 10)]
        if self.place in EVENTS:
            refused = any(row.status in NOT_DONE for row in entries.found[:1])
            return await self._events(selection.each_once(entries.real), refused)
        caveat = [Finding(self.ctx.say("no-episode"))] if any(map(self._hides_episodes, entries.real)) else []
        if self.period:
            return [*caveat, *self._states_during(self.period, entries.real)]
        return [*caveat, *self._states(entries.real, _later_denials(entries.found))]

    async def _as_results(self) -> list[Row]:
        """A Pap smear is a procedure in one chart, and only its result in another."""
        if self.place != "procedures" or self.sort or not all(map(self.ctx.has, slices.MEASUREMENTS.values())):
            return []
        known = await series.in_context(self.ctx)
        keys = [key for key, (row, *_) in known.items() if partial_names.is_the_result_of(self.sense, row)]
        rows = [row for one in await series.of_chart_names(self.ctx, keys, complete=True) for row in one.readings]
        rows = [row for row in rows if row.value and (not self.period or self.period.takes_in(row))]
        return selection.each_once(rows)

    def _hides_episodes(self, row: Row) -> bool:
        """The onset of an epilepsy is not the last seizure, and having it in a year is not having had one."""
        if self.place != "conditions" or isinstance(self.sense, Drug):
            return False
        if self.counted and partial_names.is_recurrent(row):
            return True
        if period := self.period:
            began_before = not period.holds(row.when) and selection.in_force(period, row) is not False
            return began_before and partial_names.comes_in_episodes(self.sense, row)
        return self.order == "latest" and partial_names.is_standing(self.sense, row)

    def _in_other_words(self, rows: Sequence[Row]) -> list[Row]:
        if self.place != "conditions" or not isinstance(self.sense, Thing) or self.period or self.sort:
            return []
        return near_misses.in_other_words(self.sense, [row for row in rows if row.status not in NEVER_HAPPENED])

    async def _values(self, ever: bool = False) -> list[Reading]:
        """The latest of each test that defines a problem or that a study measures, or all those of a period."""
        ctx, sense, period = self.ctx, self.sense, self.period
        if isinstance(sense, Drug) or not all(map(ctx.has, slices.MEASUREMENTS.values())):
            return []
        names = sense.shown_by if self.place in ("conditions", "procedures") else ()
        tests = dict.fromkeys(one for name in names for one in (name, *measurements.tests()[name].also))
        each = [await series.of_test(ctx, measurements.tests()[name], complete=ever or bool(period)) for name in tests]
        found = (one for own, *_ in each for one in own.readings[: None if ever or period else 1])
        return [one for one in dict.fromkeys(found) if not period or period.takes_in(one)]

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

    def _confirms(self, row: Row) -> bool:
        return self.tested or partial_names.confirms(self.sense, row)

    def _is_sure(self, row: Row) -> bool:
        today = self.ctx.today.isoformat()
        doubted = (isinstance(row, Condition) and row.verification) or row.when[:10] > today
        doubted = doubted or wording.has_not_begun(row, today) or (not self.period and wording.has_expired(row, today))
        outdated = row.current and (
            has_passed(row.until, today) or (isinstance(row, Medication) and bool(row.contradicted))
        )
        taken_once = isinstance(row, Medication) and not row.current
        unsure = row.status == "not-taken" if taken_once else row.status in _UNSURE
        return not (doubted or outdated or unsure or self._is_ill_dated(row)) and self._confirms(row)

    def _is_ill_dated(self, row: Row) -> bool:
        """A "history of" is not of the day that it was recorded."""
        if isinstance(row, Condition) and isinstance(self.sense, Thing) and (self.period or self.order):
            return partial_names.is_history(row) and not row.onset_known
        return self._has_outlasted(row)

    def _has_outlasted(self, row: Row) -> bool:
        """No pregnancy is still going on after years."""
        if not isinstance(row, Condition) or isinstance(self.sense, Drug) or self.period or self.order:
            return False
        lasts = self.sense.lasts if self.scope == "current" and row.current else 0
        return bool(lasts) and has_passed(row.when, (self.ctx.today - timedelta(days=lasts)).isoformat())

    def _only_holds_it(self, row: Row) -> bool:
        """Seretide has the fluticasone of Flixotide, and is no Flixotide."""
        if not (isinstance(drug := self.sense, Drug) and drug.alias and isinstance(row, Medication) and row.current):
            return False
        combined = len(naming.drug_in(row).ingredients) > 1
        return combined and phrase_key(drug.alias) not in phrase_key(row.name)

    def _heading(self, rows: Sequence[Row], otherwise: str, denied: bool = False) -> str:
        """Yes only for what the chart is sure of."""
        if not any(map(self._confirms, rows)):
            return self.ctx.say("longer-name")
        if all(map(self._only_holds_it, rows)):
            return self.ctx.say("in-a-combination", drug=self.sense.name)
        plain = not self.verdict or all(map(self._hides_episodes, rows))
        if isinstance(sense := self.sense, Thing):
            named = self.tested or any(partial_names.names_its_head(sense, row) for row in rows)
            recurring = (
                partial_names.is_recurrent(row) and partial_names.comes_in_episodes(sense, row) for row in rows
            )
            plain = plain or not named or (self.scope == "current" and all(recurring))
        if self.scope == "current" and otherwise == "found-current" and all(map(partial_names.is_history, rows)):
            return self.ctx.say("found")
        if all(wording.has_not_begun(row, self.ctx.today.isoformat()) for row in rows):
            return self.ctx.say("not-begun")
        if plain and self.place == "allergies" and otherwise == "found-current":  # Or it reads as a drug that is taken.
            return self.ctx.say.topics["allergies"]["current" if rows[1:] else "one"]
        sure = not denied and any(map(self._is_sure, rows))
        doubt = "long-listed" if all(map(self._has_outlasted, rows)) else "unsure"
        return self.ctx.say(otherwise if plain else f"yes-{otherwise}" if sure else doubt)

    def _states(self, found: Sequence[Row], denials: Sequence[Row]) -> list[Finding]:
        ctx = self.ctx
        now = [row for row in found if row.current]
        before = [row for row in found if not row.current]
        if self.scope == "past":  # "Has she stopped it?" gets the facts, since a yes could be read either way.
            groups = (("found-past", before), ("found-current", now))
            return [wording.cut_listing(ctx, ctx.say(key), rows, 20) for key, rows in groups if rows]
        parts = []
        if now:
            key = "found" if self.place in ("family-history", "devices") else "found-current"
            going, apart = wording.in_force(ctx, now)
            if going := sorted(going, key=self._remoteness):
                parts.append(wording.listing(ctx, self._heading(going, key, bool(denials)) + self._count(going), going))
            parts.append(apart)
        elif self.place == "devices" and before and all(isinstance(row, Procedure) for row in before):
            # An IUD may be on the list of drugs.
            drugs_too = [row for row in ctx.rows_if_read(slices.MEDICATIONS) if matches(self.sense, row)]
            removed = bool(_ONLY_REMOVED.fullmatch(before[0].name))
            key = "found" if drugs_too or removed or (self.scope == "all" and not self.verdict) else "only-as-procedure"
            return [wording.listing(ctx, ctx.say(key), [*before[:20], *drugs_too])]
        elif before and self.scope == "current":
            parts.append(Finding(self._phrase("not-now")))
        in_doubt = denials or not any(self._confirms(row) and not self._only_holds_it(row) for row in now)
        if before and (self.scope == "all" or in_doubt or (self.several and self.place == "conditions")):
            heading = self._heading(before, "found-past") if not parts else ctx.say("found-past")
            parts.append(wording.cut_listing(ctx, heading + self._count(before), before, 20))
        return parts

    def _remoteness(self, row: Row) -> tuple[bool, bool]:
        """A stroke comes before its sequels, and diabetes before its neuropathy."""
        sense = self.sense
        more = isinstance(sense, Thing) and not all(sense.is_named(one.name) for one in naming.things_in(row.name))
        return not self._confirms(row), more

    def _count(self, rows: Sequence[Row]) -> str:
        counts = self.counted and self.place == "conditions" and not any(map(partial_names.is_recurrent, rows))
        return f" ({len(rows)})" if counts else ""

    def _states_during(self, period: Period, found: Sequence[Row]) -> list[Finding]:
        ctx = self.ctx
        inside, vague = ([row for row in found if selection.in_force(period, row) is one] for one in (True, None))
        parts = [wording.unplaced(ctx, vague, 20)]
        if inside and all(map(self._hides_episodes, inside)) and not period.holds(inside[0].when):
            return [wording.listing(ctx, ctx.say("from-before") + self._during, inside), *parts]
        if inside:
            return [wording.listing(ctx, self._heading(inside, "found") + self._during, inside), *parts]
        return parts if vague else self._not_then(found)

    def _not_then(self, found: Sequence[Row]) -> list[Finding]:
        """In January, the flu shot of "this year" was given in the last."""
        if not found:
            return []
        denial, first = Finding(self._phrase("not-found")), self.period and self.period.first
        if self.place == "immunizations" and first and Period(first - _A_SEASON, first).holds(found[0].when):
            return [wording.aside(self.ctx, "just-before", found[:1]), denial]
        return [denial, wording.aside(self.ctx, "outside-period", found[:1])]

    async def _events(self, done: Sequence[Row], refused: bool) -> list[Finding]:
        ctx, period = self.ctx, self.period
        inside = [row for row in done if not period or period.takes_in(row)]
        vague = [row for row in done if period and period.takes_in(row) is None]
        if not inside:
            return [wording.unplaced(ctx, vague)] if vague else self._not_then(done)
        shown = selection.pick_events(inside, self.order, None) if self.order else inside[:20]
        if not shown:
            return [wording.listing(ctx, ctx.say("none-earlier") + self._during, inside)]
        # "Did she get her flu shot" may mean the one that she has since declined, or this season's.
        unsure = not (period or self.at_any_time) and (refused or self._is_of_a_past_season(shown[0]))
        heading = replace(self, verdict=self.verdict and not unsure)._heading(shown, "found") + self._during
        heading += f" ({len(inside)})" if self.counted and inside[1:] else ""
        if self.order:
            answered = ctx.say(f"{self.order}-entry", heading=heading)
            heading = ctx.say(f"{self.order}-one") + self._during if any(map(self._confirms, shown)) else answered
        cut = self._other_candidates(inside, shown) if self.order else wording.cut_short(ctx, len(inside) - len(shown))
        bare = await findings.of_entries(ctx, shown, await self._values(), self.findings)
        reports = await results.of_reports(ctx, shown[:3])
        oldest = wording.aside(ctx, "first-one", [] if self.order else inside[len(shown) :][-1:])
        return [wording.listing(ctx, heading, shown), cut, oldest, wording.unplaced(ctx, vague), reports, bare]

    def _is_of_a_past_season(self, dose: Row) -> bool:
        today = self.ctx.today
        began = date(today.year - (today.month < _SEASON_BEGINS), _SEASON_BEGINS, 1)
        return self.place == "immunizations" and self.sense.name in _YEARLY and has_passed(dose.when, began.isoformat())

    def _other_candidates(self, done: Sequence[Row], picked: Sequence[Row]) -> Finding:
        """The last colonoscopy may be an undated one, or the one before an attempt that was broken off."""
        sure = [] if any(map(self._is_sure, picked)) else list(filter(self._is_sure, done))
        others = wording.aside(self.ctx, "other-entries", selection.pick_events(sure, self.order, None))
        return Finding.joined([others, wording.unplaced(self.ctx, selection.unordered(done, picked[0]))])


def _later_denials(found: Sequence[Row]) -> list[Row]:
    """Entries that deny what is listed as current, and are not known to be older. An order's end denies no other."""
    now = [row for row in found if row.current and row.status not in _DENIALS]

    def denies(row: Row, other: Row) -> bool:
        stated = row.status in _DENIALS or (row.status == "stopped" and row.ref.startswith("MedicationStatement/"))
        if not stated or (row.when and row.at <= other.at):
            return False
        one, two = (naming.drug_in(each).ingredients for each in (row, other))
        return row.name == other.name or (bool(one) and one == two)

    denials = [row for row in found if any(denies(row, other) for other in now)]
    return denials if all(any(denies(row, other) for row in denials) for other in now) else []
