"""Times that an entry of the chart dates: "since she started sertraline", "after the fall", "this pregnancy"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from tucan_actors.fhir.dates import first_day
from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import Term
from tucan_actors.language.occasions import after
from tucan_actors.language.periods import DatedBy, Period
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Word, phrase_key
from tucan_actors.tools.clinical import naming, partial_names, selection
from tucan_actors.tools.clinical.places import PLACES, matches, place_of
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Condition, Row

_PARTICIPLES = ("started", "stopped")
_LONGEST_PREGNANCY = timedelta(weeks=44)
_DATED = ("labs", "vitals", "imaging", "admissions", "emergencies")

Milestone = tuple[int, DatedBy]
"""With the end of its words."""


@dataclass(frozen=True)
class Milestones:
    """A parser for the lexicon. What the chart cannot date to a day is left unread, and so the request is passed on."""

    ctx: ToolContext

    def __call__(self, words: Sequence[Word], start: int) -> tuple[int, Sequence[object]]:
        if end := after("this-pregnancy", words, start):
            by = self._pregnancy()
            return (end, [Period(by.day, None, by)]) if by else (start, ())
        for side in ("around", "since", "after", "before", "at"):
            if (begins := after(side, words, start)) and (found := self._milestone(words, begins)):
                end, by = found
                if _is_about_dated_things([*words[:start], *words[end:]]):
                    # What is measured on the day on which a drug is prescribed comes before it.
                    first = {"since": by.day, "at": by.day, "after": by.day + timedelta(days=1)}.get(side)
                    return end, [Period(first, by.day if side in ("before", "at") else None, by)]
        return start, ()

    def _milestone(self, words: Sequence[Word], start: int) -> Milestone | None:
        starting, stopping = after("starting", words, start), after("stopping", words, start)
        changing = after("changing", words, start)
        named = starting or stopping or changing or start
        end, meanings = lexicon.phrases().longest(words, after("owner", words, named) or named)
        senses = tuple(one for one in meanings if isinstance(one, Drug | Thing))
        if not (found := place_of(Term(senses), "medications" if named > start else None)):
            return None
        place, sense = found
        if place == "medications":
            started, stopped = (None, None) if named > start else (after(one, words, end) for one in _PARTICIPLES)
            sense = self._of_its_brand(sense)
            changed = after("changed", words, end) if named == start else None
            if changed or changing:
                return (changed or end, by) if (by := self._of_a_dose(sense)) else None
            if not (started or stopped) and after("goes-on", words, end):  # "Before the statin was held"
                return None
            by = self._of_a_drug(sense, ended=bool(stopping or stopped))
            end = started or stopped or end
        else:
            by = self._of_an_event(sense, PLACES[place][0][0]) if place in ("conditions", "procedures") else None
        return (end, by) if by else None

    def _of_its_brand(self, drug: Drug | Thing) -> Drug | Thing:
        """Concerta was not started when Ritalin was."""
        if not (isinstance(drug, Drug) and drug.alias):
            return drug
        brand = Thing(drug.alias, None, ((phrase_key(drug.alias),),))
        rows = self.ctx.rows_if_read(slices.MEDICATIONS)
        return brand if any(matches(drug, row) and brand.is_named(row.name) for row in rows) else drug

    def _of_a_drug(self, drug: Drug | Thing, ended: bool) -> DatedBy | None:
        content = self.ctx[slices.MEDICATIONS] if self.ctx.has(slices.MEDICATIONS) else None
        rows = [row for row in content.rows if _has_happened(drug, row)] if content and not content.omitted else []
        dates = {row: ("" if row.current else row.until) if ended else selection.start_of(row) for row in rows}
        if not rows or any(len(when) < 10 for when in dates.values()):
            return None
        row = (max if ended else min)(rows, key=dates.__getitem__)
        return DatedBy("end" if ended else "first-record", row, first_day(dates[row]))

    def _of_a_dose(self, drug: Drug | Thing) -> DatedBy | None:
        """Only where there was just one change, since it is not known which went up and which down."""
        first = self._of_a_drug(drug, ended=False)
        later = [row for row in self.ctx[slices.MEDICATIONS].rows if _has_happened(drug, row)] if first else []
        later = [row for row in later if first and row != first.row]
        return DatedBy("change", later[0], first_day(selection.start_of(later[0]))) if len(later) == 1 else None

    def _of_an_event(self, thing: Drug | Thing, kind: slices.SliceType[Any]) -> DatedBy | None:
        """The rows come newest first."""
        row = next((row for row in self.ctx.rows_if_read(kind) if _has_happened(thing, row)), None)
        if not row or len(row.when) < 10 or (isinstance(row, Condition) and not row.onset_known):
            return None
        return DatedBy("onset" if isinstance(row, Condition) else "latest", row, first_day(row.when))

    def _pregnancy(self) -> DatedBy | None:
        (pregnancy,) = naming.things_in("pregnancy")
        by = self._of_an_event(pregnancy, slices.CONDITIONS)
        return by if by and by.row.current and self.ctx.today - by.day < _LONGEST_PREGNANCY else None


def _has_happened(sense: Drug | Thing, row: Row) -> bool:
    real = matches(sense, row) and row.status not in NEVER_HAPPENED | NOT_DONE
    return real and not partial_names.is_hedged(sense, row, True, False) and partial_names.confirms(sense, row)


def _is_about_dated_things(words: Sequence[Word]) -> bool:
    """A "rash after penicillin" asks for a reaction, and not for a rash of a later day."""
    return any(
        one in _DATED or isinstance(one, Measurement) or (isinstance(one, Thing) and one.section == "procedures")
        for one in lexicon.phrases().within(words)
    )
