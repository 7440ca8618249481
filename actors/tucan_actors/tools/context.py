"""What a tool works with: the turn's context, and services for all that lies beyond it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, TypeVar, cast

from cachetools import LRUCache
from msgspec.structs import replace

from tucan_actors.context.adapter import may_read
from tucan_actors.context.replacement import for_role
from tucan_actors.ehr import asking
from tucan_actors.language.chart_names import ChartNames, Names
from tucan_actors.language.messages import Catalogue, catalogue
from tucan_actors.language.occasions import Occasions
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import split
from tucan_actors.records.forgetting import forgettable
from tucan_bus.bus import Bus
from tucan_contracts import slices
from tucan_contracts.context import PatientLink, RowsQuery, Situation, TucanContext, all_rows
from tucan_contracts.errors import Busy, Forbidden, TimedOut, Unavailable
from tucan_contracts.records import (
    FIND_PATIENTS,
    FIND_RESOURCES,
    Candidate,
    FoundResources,
    PatientQuery,
    ResourceQuery,
)
from tucan_contracts.slices import Slice, SliceType, T

V = TypeVar("V")

NOT_READ = Unavailable, TimedOut, Busy
"""What reading a slice raises if it could not be done just now."""

_NAMED_IN: tuple[SliceType[Any], ...] = (
    *slices.MEASUREMENTS.values(),
    *(slices.MEDICATIONS, slices.ALLERGIES, slices.CONDITIONS, slices.IMMUNIZATIONS, slices.PROCEDURES),
    *(slices.IMAGING, slices.REPORTS, slices.DEVICES, slices.FAMILY_HISTORY),
)

_CHARTS_KEPT, _ROWS_KEPT = 100, 100_000
# Keyed by content or by edition, so an entry is never stale and never another patient's.
_decoded: LRUCache[Hashable, Slice[Any]] = forgettable(
    LRUCache(_ROWS_KEPT, lambda content: min(len(content.rows) + 10, _ROWS_KEPT))
)
_names: LRUCache[tuple[str, str], Names] = forgettable(LRUCache(_CHARTS_KEPT * len(_NAMED_IN)))
_derived: LRUCache[Hashable, object] = forgettable(LRUCache(_CHARTS_KEPT * 4))


def _decode(context: TucanContext, kind: SliceType[T]) -> Slice[T]:
    key = kind.name, context.encoded(kind).digest
    try:
        return _decoded[key]
    except KeyError:
        content = _decoded[key] = context[kind]
        return content


@dataclass(frozen=True)
class Services:
    """Each call carries the turn's identity and patient, so no argument of a tool can reach another chart."""

    bus: Bus
    situation: Situation
    once: str = ""
    """Names a step that may run twice, so that it proposes once."""

    async def rows(self, kind: SliceType[T], series: Sequence[str] = (), refs: Sequence[str] = ()) -> Slice[T]:
        """A slice without its limit."""
        who, org, patient = self.situation.identity, self.situation.org, self.situation.patient
        replaced_by = org.slug if kind.name in org.own_slices else None
        if not may_read(kind, who, patient.id if patient else None):
            raise Forbidden(f"The {who.role} role may not read {kind.name}.")
        rows: tuple[T, ...] = ()
        while True:
            query = RowsQuery(self.situation, tuple(series), tuple(refs), skip=len(rows))
            answer = await self.bus.request(all_rows(kind, replaced_by), query)
            page = TucanContext(self.situation, {kind.name: answer})[kind]
            rows += page.rows
            if page.omitted <= 0:
                whole = replace(page, rows=rows, omitted=0)
                return for_role(who, whole) if replaced_by else whole
            if not page.rows:
                raise Unavailable(f"The {kind.name} slice could not be read to its end.")

    async def patients(self, keys: Sequence[str]) -> tuple[Candidate, ...]:
        if not await asking.search(self.bus, self.situation, keys):
            raise Unavailable(catalogue(self.situation.locale)("ehr-no-search"))
        return await self.bus.request(FIND_PATIENTS, PatientQuery(self.situation.identity, tuple(keys)))

    async def resources(self, kind: str, id: str | None, parameters: dict[str, list[str]]) -> FoundResources:
        situation = self.situation
        if not situation.patient:
            raise Forbidden("No chart is open.")
        query = ResourceQuery(situation.identity, situation.patient.id, situation.org.timezone, kind, id, parameters)
        return await self.bus.request(FIND_RESOURCES, query)


@dataclass(frozen=True)
class ToolContext:
    context: TucanContext
    services: Services
    variants: tuple[str, ...] = ()
    """Those of the message catalogue that are in force."""

    @classmethod
    def of(cls, bus: Bus, context: TucanContext, once: str = "") -> "ToolContext":
        return cls(context, Services(bus, context.situation, once))

    def about(self, patient_id: str | None) -> "ToolContext":
        """To propose a change to another chart than the open one, or to none. It has no slices."""
        situation = replace(self.situation, patient=PatientLink(patient_id, "turn") if patient_id else None)
        return self.of(self.services.bus, TucanContext(situation, {}), self.services.once)

    def in_locale(self, locale: str) -> "ToolContext":
        context = replace(self.context, situation=replace(self.situation, locale=locale))
        return self.of(self.services.bus, context, self.services.once)

    def worded(self, variant: str) -> "ToolContext":
        other = ToolContext(self.context, self.services, (*self.variants, variant))
        vars(other)["_fetched"] = self._fetched
        return other

    def scene(self, text: str) -> Scene:
        return Scene(text, split(text), self.today, self.chart_names, self.situation.org.timezone)

    @property
    def situation(self) -> Situation:
        return self.context.situation

    @cached_property
    def say(self) -> Catalogue:
        return catalogue(self.situation.locale, *self.variants)

    @cached_property
    def today(self) -> date:
        return self.situation.org.local(self.situation.now).date()

    def __getitem__(self, kind: SliceType[T]) -> Slice[T]:
        """Raises `Unavailable` or `Forbidden` for a slice that was not read."""
        if (content := self._read.get(kind.name)) is None:
            content = self._read[kind.name] = _decode(self.context, kind)
        return content

    @cached_property
    def _read(self) -> dict[str, Slice[Any]]:
        return {}

    def derived(self, make: "Callable[[ToolContext], V]", kinds: Iterable[SliceType[Any]]) -> V:
        """What `make` works out from these slices alone. It is kept for as long as they stay the same."""
        key = make, *(self.has(kind) and self.context.slices[kind.name].digest for kind in kinds)
        if (found := _derived.get(key)) is None:
            found = _derived[key] = make(self)
        return cast(V, found)

    def has(self, kind: SliceType[Any]) -> bool:
        found = self.context.slices.get(kind.name)
        return found is not None and found.state == "ok"

    def rows_if_read(self, *kinds: SliceType[T]) -> list[T]:
        """Only where finding no row says nothing: a slice that was not read has none here."""
        return [row for kind in filter(self.has, kinds) for row in self[kind].rows]

    async def whole(self, kind: SliceType[T], current_only: bool = False) -> Slice[T]:
        """The slice, fetched without its limit if that cut anything that is wanted."""
        content = self[kind]
        if not content.omitted or (current_only and (kind.essential or not all(r.current for r in content.rows))):
            return content
        return await self.rows(kind)

    async def rows(self, kind: SliceType[T], series: Sequence[str] = (), refs: Sequence[str] = ()) -> Slice[T]:
        """A slice without its limit, or some series or resources of it. It is kept for as long as the chart stays."""
        edition = self.has(kind) and self.context.edition
        kept = _decoded if edition else self._fetched
        known = edition and (edition, self.situation.identity.user, self.context.slices[kind.name].digest)
        key = known, kind.name, tuple(series), tuple(refs)
        if (content := kept.get(key)) is None:
            content = kept[key] = await self.services.rows(kind, series, refs)
        return content

    @cached_property
    def _fetched(self) -> dict[Hashable, Slice[Any]]:
        return {}

    @cached_property
    def occasions(self) -> Occasions:
        people = self.rows_if_read(slices.PATIENT)
        visits = self[slices.ENCOUNTERS] if self.has(slices.ENCOUNTERS) else None
        born = people[0].birth_date if people else ""
        return Occasions(self.today, born, visits.rows if visits else (), not (visits and visits.omitted))

    @cached_property
    def chart_names(self) -> ChartNames:
        found = {}
        for kind in filter(self.has, _NAMED_IN):
            key = kind.name, self.context.encoded(kind).digest
            if (names := _names.get(key)) is None:
                names = _names[key] = Names.of(self[kind].rows)
            found[kind] = names
        return ChartNames(found)
