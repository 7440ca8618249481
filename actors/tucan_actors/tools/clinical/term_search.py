"""The answer about one named thing in one place of the chart, with all that qualifies it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from itertools import chain
from typing import Any

from msgspec.structs import replace

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language.lexicon import SITES
from tucan_actors.language.periods import Period
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import (
    absence,
    naming,
    near_misses,
    other_lists,
    partial_names,
    person,
    results,
    selection,
    statistics,
    stray_results,
    unidentified,
)
from tucan_actors.tools.clinical.lists import Listing
from tucan_actors.tools.clinical.places import PLACES, matches
from tucan_actors.tools.clinical.term_entries import EVENTS, Entries, TermEntries
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE
from tucan_actors.tools.clinical.wanted import MOST_EVENTS, MOST_PAST
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.rows import Allergy, Condition, Device, Procedure, Row
from tucan_contracts.slices import Slice

__all__ = ["EVENTS", "TermSearch"]

MOST_ABNORMAL = 10

_ONE_EPISODE = timedelta(days=90).total_seconds()
_RECURRING = ("stroke", "heart attack", "transient ischemic attack", "pulmonary embolism")
_A_TEST = (" test", " screen", " screening", " smear")
"""A procedure with such a name may be charted only as a result."""


def _is_a_status(row: Row) -> bool:
    return partial_names.is_history(row) or any(code.startswith(("icd10|Z8", "icd10|Z9")) for code in row.codes)


class TermSearch(TermEntries):
    async def answer(self) -> Finding:
        ctx = self.ctx
        contents = [await ctx.whole(kind) for kind in PLACES[self.place][0]]
        entries = self._sifted(contents)
        parts = await self._main_answer(entries)
        related = list(dict.fromkeys(await self._related(entries)))
        reactions = list(filter(self._is_a_reaction, related))
        related = [row for row in related if row not in reactions and not any(row.ref in p.citations for p in parts)]
        groups = await self._in_doubt(entries, related, answered=bool(parts))
        shown = [*entries.instead, *chain(*groups.values())]
        related = [row for row in related if row not in shown]
        doubts = [wording.aside(ctx, key, rows, MOST_PAST) for key, rows in groups.items()]
        if not parts:
            parts = [*doubts, self._not_found(contents, entries, any(groups.values()))]
        else:  # Without an entry of its own, the answer is no denial but what stands for one.
            parts = [*doubts, *parts] if entries.real and self._denies(entries) else [*parts, *doubts]
        parts.append(wording.aside(ctx, "related", latest_of_each(related), 10))
        if not entries.any_current:
            parts = await self._with_caveats(parts, entries.rows, [*related, *shown])
        elif self.place == "medications":
            parts.append(person.if_dead(ctx))
        reply = Finding.joined([*parts, wording.malformed(ctx, *contents)])
        reply = replace(reply, citations=(*reply.citations, *wording.cited(*reactions)))
        return await self._checked(reply, entries.real)

    async def _in_doubt(self, entries: Entries, related: Sequence[Row], answered: bool) -> dict[str, list[Row]]:
        """What a denial must come after, under its headings and in their order. No entry is under two."""
        taken, denies = {*entries.instead}, self._denies(entries)

        def new(rows: Iterable[Row]) -> list[Row]:
            taken.update(found := [row for row in dict.fromkeys(rows) if row not in taken])
            return found

        own = list(filter(self._confirms, entries.found)) if denies and not self.sort else []
        own = [row for row in own if not self.period or self.period.takes_in(row)]
        groups = {f"is-{status}": new(row for row in own if row.status == status) for status in ("refuted", "not-done")}
        ever = self.scope == "all" and self.place == "conditions" and not (self.period or self.relative)
        values = await self._values(ever) if denies and (self.place == "conditions" or not answered) else []
        groups["measured-by-it"] = new(values if self.place == "procedures" else ())
        groups["measured-then"] = new(values if self.period else ())
        groups["measured-abnormal"] = new(list(filter(results.is_abnormal, values))[:MOST_ABNORMAL])
        not_normal = [row for row in values if results.is_abnormal(row) is not False]
        groups["measured-extremes"] = new(statistics.extremes(not_normal) if ever else ())
        unread = [row for row in self._unidentified(entries) if row not in entries.found]
        likely, wider = map(new, ((), ()) if answered else self._may_be_it(entries))
        likely += new(row for row in unread if row in related)
        if self.place == "medications" and denies:  # An IUD is a contraceptive.
            groups["kept-elsewhere"] = new(row for row in related if isinstance(row, Procedure | Device))
        if self.place == "conditions" and not answered and not self.relative and isinstance(self.sense, Thing):
            groups["tested-for"] = new(stray_results.tests_for(self.ctx, self.sense))
        named = new(() if answered else self._bearing_its_name([row for row in related if row not in taken]))
        unread = new([*unread, *(() if answered else self._of_its_family(entries))])
        return groups | {
            "named-in": latest_of_each(named),
            "may-be-it": likely,
            "wider-name": wider,
            "counted-with": [row for row in self._counted_with(entries) if row not in related],
            "not-identified": unread,
        }

    def _not_found(self, contents: Sequence[Slice[Any]], entries: Entries, after_doubts: bool) -> Finding:
        key = "not-found-else" if after_doubts else "not-found"
        of_now = self.scope == "current" and not self.period and self.place in ("medications", "conditions")
        if of_now and unidentified.entries([row for row in entries.own if not row.current]):  # One of those may be it.
            key = "not-now-else" if after_doubts else "not-now"
        return Finding(self._phrase("not-found-readable" if any(one.unreadable for one in contents) else key))

    @property
    def _is_a_test(self) -> bool:
        return self.place == "procedures" and any(name.endswith(_A_TEST) for name in getattr(self.sense, "spelt", ()))

    def _denies(self, entries: Entries) -> bool:
        """Whether the answer is that there is no entry, or none now, or none in the period."""
        if period := self.period:
            return all(self._is_in(period, row) is False for row in entries.real)
        if self.place in EVENTS or self.place == "devices" or self.scope != "current":
            return not entries.real
        return not entries.any_current

    def _is_in(self, period: Period, row: Row) -> bool | None:
        return period.takes_in(row) if self.place in EVENTS else selection.in_force(period, row)

    def _may_be_it(self, entries: Entries) -> tuple[list[Row], list[Row]]:
        """Entries under a vague name or with its words in another order, and those under a wider name."""
        if isinstance(thing := self.sense, Drug):
            return [], near_misses.by_class_alone(thing, entries.rows) if self.place == "medications" else []
        if self.place in ("allergies", "medications"):
            return [], []
        rows = [row for row in entries.rows if row not in entries.found and row.status not in NEVER_HAPPENED | NOT_DONE]
        rows = latest_of_each(rows)
        found = dict.fromkeys([*near_misses.vaguely_named(thing, rows), *near_misses.in_other_words(thing, rows)])
        likely = [row for row in found if not partial_names.is_hedged(thing, row, True, False)]
        wider = [row for row in near_misses.wider(thing, rows) if not partial_names.is_hedged(thing, row, True, False)]
        return likely, [row for row in wider if row not in likely]

    def _bearing_its_name(self, related: Sequence[Row]) -> list[Row]:
        """Such as a culture that grew MRSA."""
        if isinstance(thing := self.sense, Drug) or self.relative or self.sort or self.place == "allergies":
            return []
        happened = (
            row for row in related if row.when[:10] <= self.ctx.today.isoformat() and row.status not in NOT_DONE
        )
        return [row for row in happened if near_misses.bears_its_name(thing, row)][:10]

    def _of_its_family(self, entries: Entries) -> list[Row]:
        if isinstance(self.sense, Drug) or self.place not in ("conditions", "procedures"):
            return []
        # An operation may stand on the problem list as what it left, and a study only as its report.
        rows = (
            row
            for row in entries.rows
            if not isinstance(row, Condition) or self.place == "conditions" or _is_a_status(row)
        )
        return unidentified.of_its_family(self.sense, self._in_time([r for r in rows if r not in entries.found]))

    def _counted_with(self, entries: Entries) -> list[Row]:
        if not isinstance(self.sense, Drug) or self.place != "medications":
            return []
        return near_misses.counted_with(self.sense, self._in_time([r for r in entries.rows if r not in entries.found]))

    def _in_time(self, rows: Sequence[Row]) -> list[Row]:
        """The latest of each entry that happened, and may be of the time that was asked about."""
        rows = [row for row in rows if row.status not in NEVER_HAPPENED | NOT_DONE]
        if period := self.period:
            rows = [row for row in rows if self._is_in(period, row) is not False]
        elif self.place not in (*EVENTS, "family-history") and self.scope == "current":
            rows = [row for row in rows if row.current]
        return latest_of_each(rows)

    def _unidentified(self, entries: Entries) -> list[Row]:
        """Where the answer rests on there being no entry, each one that is not known to be something else."""
        # All current drugs are listed if none is found for a purpose.
        by_purpose = isinstance(self.sense, Drug) and self.sense.by_purpose and not entries.any_current
        a_class = isinstance(self.sense, Drug) and not self.sense.ingredients and self.place == "medications"
        if by_purpose or (not (a_class or self._denies(entries)) and any(map(self._confirms, entries.real))):
            return []
        rows = entries.rows
        if self.place in ("procedures", "devices"):  # Their other lists are searched only for a stray entry.
            strays = Condition if self.place == "procedures" else Condition | Procedure
            rows = [row for row in rows if not isinstance(row, strays)]
        unknown = unidentified.entries(self._in_time(rows))
        if entries.real and not entries.any_current and self.place == "medications" and not self.period:
            unknown += unidentified.entries([row for row in rows if not row.current])  # The past ones are shown.
        if self._is_a_test:
            worded = (row for row in stray_results.unknown_results(self.ctx) if not row.numeric)
            unknown += self._in_time([row for row in worded if not partial_names.is_the_result_of(self.sense, row)])
        return unknown

    async def _related(self, entries: Entries) -> list[Row]:
        """What is shown beside the answer, the likeliest first."""
        sense, real = self.sense, entries.real
        related = [row for row in entries.found if row not in real]
        if relative := self.relative:
            kin = (row for row in entries.own if row not in entries.rows and selection.may_be_related(row, relative))
            related += [row for row in kin if matches(sense, row)]
        if isinstance(sense, Thing):
            related += self._near_misses(sense, entries)
        if not (entries.any_current or self.place == "allergies" or (real and self.place in EVENTS)):
            related += [row for row in await self._elsewhere(entries.rows) if row not in real]
        if isinstance(sense, Drug) and self.place == "medications":
            related += near_misses.misuse_of(sense, self.ctx.rows_if_read(slices.CONDITIONS))
        if isinstance(sense, Drug) and sense.ingredients:
            related += self._counted_with(entries)
        if isinstance(sense, Drug) and sense.by_purpose:
            taken = [row for row in entries.rows if row.current and row not in real]
            related += near_misses.given_for_its_purpose(sense, taken)
        return [*related, *await self._values()] if self.findings else related

    def _near_misses(self, thing: Thing, entries: Entries) -> Iterator[Row]:
        ctx, rows, found = self.ctx, entries.rows, entries.found
        yield from (row for row in rows if not entries.real and near_misses.is_akin(thing, row))
        if found and self.place in ("conditions", "family-history"):
            yield from near_misses.growths(
                thing, [r for r in rows if r not in found and r.status not in NEVER_HAPPENED]
            )
        if not found and self.place in ("conditions", "procedures", "devices"):
            yield from near_misses.wider(thing, rows)
            yield from near_misses.mentions(ctx, thing, rows)
            yield from other_lists.as_a_drug(ctx, self.term)
        elif self.counted or (not found and self.place in ("immunizations", "family-history")):
            yield from (row for row in rows if row not in found and near_misses.points_to(thing, row.name))
        if self.place != "procedures":
            return
        yield from other_lists.as_a_drug(ctx, self.term) if found else near_misses.sharing_a_word(thing, rows)
        if not found and self._is_a_test:
            yield from near_misses.sharing_a_word(thing, [row for row in ctx.rows_if_read(slices.LABS) if row.current])
        if entries.real and self.order == "latest" and not self.period:
            yield from stray_results.later_results(ctx, thing, entries.real[0])
        elif not entries.real and self.sort and self.sort.topic == SITES and self.sort.words:
            yield from (row for row in rows if isinstance(row, Procedure) and self.sort.takes_in(row))

    def _is_a_reaction(self, row: Row) -> bool:
        """The look-up has put those first already."""
        if self.place != "conditions" or self.period or isinstance(thing := self.sense, Drug):
            return False
        return row.current and isinstance(row, Allergy) and any(map(thing.is_named, row.reactions))

    async def _checked(self, reply: Finding, real: Sequence[Row]) -> Finding:
        ctx, period, sought = self.ctx, self.period, absence.term(self.sense, self.place)
        if not any(map(self._confirms, real)):
            return await absence.checked(ctx, reply, sought, period)
        if any(map(self._hides_episodes, real)):
            noted = replace(sought, only=("Encounter", "Observation", "DocumentReference"))
            return Finding.joined([reply, await absence.later(ctx, reply, noted, real[0].when[:10], period)])
        if self._may_have_recurred(real[0]):
            later = [row for row in await other_lists.all_procedures(ctx) if row.at > real[0].at + _ONE_EPISODE]
            again = [row for row in later if isinstance(self.sense, Thing) and self.sense.is_named(row.reason)]
            return Finding.joined([reply, wording.aside(ctx, "mentioned-later", latest_of_each(again))])
        if self.place == "immunizations" and real[0].when and self.order != "first":
            given = replace(sought, only=("Procedure", "MedicationAdministration", "MedicationRequest"))
            return Finding.joined([reply, await absence.later(ctx, reply, given, real[0].when[:10], period)])
        if period and not any(selection.in_force(period, row) for row in real):
            return await absence.checked(ctx, reply, absence.in_entries(sought), period)
        if self.place == "medications" and real[0].when and not any(row.current for row in real):
            given = replace(sought, only=("MedicationAdministration", "MedicationDispense"))
            return Finding.joined([reply, await absence.later(ctx, reply, given, real[0].when[:10], period)])
        return reply

    def _may_have_recurred(self, row: Row) -> bool:
        """A second stroke is often charted only as the reason for a procedure."""
        is_open = self.place == "conditions" and self.scope == "all" and row.current and bool(row.when)
        return is_open and isinstance(self.sense, Thing) and self.sense.name in _RECURRING

    async def _elsewhere(self, rows: Sequence[Row]) -> list[Row]:
        """What may be the thing under another name, in another part of the chart or as a value."""
        ctx, sense = self.ctx, self.sense
        kept = await other_lists.kept_elsewhere(ctx, self.place)
        if isinstance(sense, Drug):
            return [*near_misses.given_for_its_purpose(sense, rows), *(row for row in kept if matches(sense, row))]
        found = [row for row in kept if matches(sense, replace(row, name=naming.taken_apart(row.name)))]
        return [*found, *await self._values()]

    async def _with_caveats(self, parts: list[Finding], rows: Sequence[Row], shown: Sequence[Row]) -> list[Finding]:
        """A "no" comes with what the search could not judge."""
        ctx, sense = self.ctx, self.sense
        if self.place == "allergies":
            kindred = near_misses.same_family(sense, rows) if isinstance(sense, Drug) else []
            wider = near_misses.wider(sense, [row for row in rows if row.current]) if isinstance(sense, Thing) else []
            noted = [
                row for row in await other_lists.kept_elsewhere(ctx, "allergies") if row.current and matches(sense, row)
            ]
            cautions = [wording.aside(ctx, "same-class", kindred), wording.aside(ctx, "may-include", [*wider, *noted])]
            return [*cautions, *parts, await Listing(ctx, "allergies", in_passing=True).answer()]
        if isinstance(sense, Drug) and not sense.by_purpose:
            allergies = [row for row in ctx.rows_if_read(slices.ALLERGIES) if row.current and not matches(sense, row)]
            return [*parts, wording.aside(ctx, "same-class", near_misses.same_family(sense, allergies))]
        if isinstance(sense, Drug):  # No class holds all that is given for a purpose.
            others = [row for row in rows if row.current and row not in shown]
            return [*parts, wording.aside(ctx, "other-reasons", others, MOST_EVENTS)]
        return parts
