"""Finds the readings that a request for a measurement means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from msgspec.structs import replace

from tucan_actors.context.readings import PER_SERIES, blood_pressure
from tucan_actors.language.terms import measurements
from tucan_actors.language.terms.measurements import Test
from tucan_actors.language.words import phrase_key
from tucan_actors.tools.clinical import selection
from tucan_actors.tools.clinical.naming import tests_in
from tucan_actors.tools.context import ToolContext
from tucan_contracts.rows import Reading
from tucan_contracts.slices import MEASUREMENTS, Slice

BLOOD_PRESSURE = "Blood pressure"

_IN_BLOOD = re.compile(r"(?i)(.+?)(?: \[[^]]*\])? in (?:arterial |venous |capillary )?(?:blood|serum|plasma)")


@dataclass(frozen=True)
class Series:
    """The readings of one test, newest first."""

    label: str
    readings: Sequence[Reading]
    similar: bool = False
    """Named like what was asked for, but not known to be it."""


class _Known:
    """The latest few readings of every series, and which series are which test."""

    def __init__(self, contents: Sequence[Slice[Reading]]) -> None:
        self.readings: dict[str, list[Reading]] = {}
        for reading in (reading for content in contents for reading in content.rows):
            self.readings.setdefault(reading.series, []).append(reading)
        self._keys: dict[Test, tuple[list[str], list[str]]] = {}

    def keys_of(self, test: Test) -> tuple[list[str], list[str]]:
        """Its own series, and those that resemble it."""
        if test not in self._keys:
            own = [key for key, rows in self.readings.items() if _is(test, rows[0])]
            self._keys[test] = own, [key for key, rows in self.readings.items() if _resembles(test, rows[0], bool(own))]
        return self._keys[test]


async def _known(ctx: ToolContext) -> _Known:
    """From each slice that could be read."""
    kinds = list(filter(ctx.has, MEASUREMENTS.values()))
    if cut := [kind for kind in kinds if ctx[kind].omitted and len(ctx[kind].rows) >= kind.limit]:
        return _Known([await ctx.whole(kind) if kind in cut else ctx[kind] for kind in kinds])
    return ctx.derived(_as_in_context, MEASUREMENTS.values())


def _as_in_context(ctx: ToolContext) -> _Known:
    return _Known(contents(ctx))


async def in_context(ctx: ToolContext) -> dict[str, list[Reading]]:
    return (await _known(ctx)).readings


def contents(ctx: ToolContext) -> list[Slice[Reading]]:
    return [ctx[kind] for kind in filter(ctx.has, MEASUREMENTS.values())]


async def latest(ctx: ToolContext, test: str) -> Reading | None:
    own = (await of_test(ctx, measurements.tests()[test], complete=False))[0]
    return next((reading for reading in own.readings if reading.value), None)


async def of_test(ctx: ToolContext, test: Test, complete: bool) -> list[Series]:
    """The test's own series first, even if empty, and then those that only look like it."""
    ctx[MEASUREMENTS[test.kind]]  # An unread slice must not pass for a test that was never done.
    index = await _known(ctx)
    known, (own, alike) = index.readings, index.keys_of(test)
    parts = measurements.pressure_halves() if test.name == BLOOD_PRESSURE else ()
    halves = [key for half in parts for key in index.keys_of(half)[0]]
    keys = list(dict.fromkeys(own + halves))
    readings = await _readings(ctx, known, keys, complete)
    if halves:
        readings = _paired([r for r in readings if r.series in own], [r for r in readings if r.series not in own])
    if not readings:
        for kind in MEASUREMENTS.values():
            ctx[kind]
    similar = [key for key in alike if key not in keys]
    others = [Series(_full_name(known[key][0]), await _readings(ctx, known, [key], complete), True) for key in similar]
    return [Series(test.name, readings), *others]


async def of_chart_names(ctx: ToolContext, keys: Sequence[str], complete: bool) -> list[Series]:
    known = await in_context(ctx)
    return [Series(known[key][0].name, await _readings(ctx, known, [key], complete)) for key in keys if key in known]


async def by_reference(ctx: ToolContext, references: Sequence[str]) -> list[Reading]:
    """The results that a report or a group points at, in its order."""
    order = {reference: index for index, reference in enumerate(references)}
    found = [r for kind in MEASUREMENTS.values() for r in (await ctx.rows(kind, refs=references)).rows]
    return sorted((reading for reading in found if not reading.component), key=lambda reading: order[reading.ref])


def label_of(reading: Reading, otherwise: str = "") -> str:
    """The narrowest known name: a fasting glucose is called so, even when any glucose was asked for.

    Where the code and the name are of different tests, both are given.
    """
    tests = measurements.coded(reading.codes)
    if not tests and otherwise and (known := measurements.named(reading.name)):
        return known.name if phrase_key(reading.name) in known.keys else reading.name
    if not tests:
        return otherwise or reading.name
    coded = min(tests, key=lambda test: len(test.codes))
    named = measurements.named(reading.name)
    disagree = named and named not in tests and named.name not in coded.related and not coded.is_a(named)
    return f"{coded.name} [{reading.name}]" if disagree else coded.name


async def _readings(
    ctx: ToolContext, known: dict[str, list[Reading]], keys: Sequence[str], complete: bool
) -> list[Reading]:
    def enough(readings: list[Reading]) -> bool:
        """Whether the context holds the latest value and all that were taken at the same time."""
        return len(readings) < PER_SERIES or any(r.value and r.at > readings[-1].at for r in readings)

    readings = [reading for key in keys for reading in known[key]]
    for kind in {reading.kind for reading in readings}:
        if ctx[MEASUREMENTS[kind]].omitted and (complete or not all(enough(known[key]) for key in keys)):
            fetched = await ctx.rows(MEASUREMENTS[kind], series=keys)
            readings = [*(reading for reading in readings if reading.kind != kind), *fetched.rows]
    return selection.each_once(readings)


def _is(test: Test, reading: Reading) -> bool:
    return not reading.form and test.covers(reading.codes, reading.name)


def _resembles(test: Test, reading: Reading, has_own: bool) -> bool:
    if reading.form or reading.of_another or measurements.coded(reading.codes):
        return False
    if phrase_key(reading.name) in test.keys:
        return True
    if reading.members or (not reading.series.startswith("loinc|") and measurements.named(reading.name)):
        return False
    names = (reading.name, *reading.aliases)
    if has_own and reading.series.startswith("loinc|"):  # No table has every code for a test in blood.
        return any(_in_blood(name) in test.keys for name in names)
    return any(
        one.tests == (test,) and (len(one.said) > 4 or phrase_key(name).startswith(one.said))
        for name in names
        for one in tests_in(name)
    )


@lru_cache(4096)
def _in_blood(name: str) -> str | None:
    """The key of what is measured, if the name says that it is in blood."""
    return phrase_key(found[1]) if (found := _IN_BLOOD.match(name)) else None


def _full_name(reading: Reading) -> str:
    """With the coding's own words, which name the specimen where the text does not."""
    return f"{reading.name} [{reading.aliases[0]}]" if reading.aliases else reading.name


def _told_apart(systolic: list[Reading], diastolic: list[Reading]) -> list[tuple[list[Reading], list[Reading]]]:
    """Of two pressures that start at one instant, one may be dated by a period and the other not."""
    pairs = [
        ([one for one in systolic if one.spans is spans], [one for one in diastolic if one.spans is spans])
        for spans in (False, True)
    ]
    return pairs if all(len(one) == len(other) == 1 for one, other in pairs) else [(systolic, diastolic)]


def _paired(panels: list[Reading], halves: Sequence[Reading]) -> list[Reading]:
    """Adds the pressures that are recorded as two resources, or under a panel code that we do not know."""
    systolic_test = measurements.pressure_halves()[0]
    covered = {panel.ref for panel in panels} | {panel.at for panel in panels if panel.value}
    by_time: dict[object, tuple[list[Reading], list[Reading]]] = {}
    for half in halves:
        if half.ref not in covered and (half.component or half.at not in covered):
            pair = by_time.setdefault(half.ref if half.component else half.at, ([], []))
            pair[not _is(systolic_test, half)].append(half)
    readings = [panel for panel in panels if not panel.members]
    for systolic, diastolic in (pair for both in by_time.values() for pair in _told_apart(*both)):
        # Several of each at one time cannot be matched up, so each then stands alone.
        single = len(systolic) == len(diastolic) == 1
        pairs: list[tuple[Reading | None, Reading | None]]
        pairs = (
            [(systolic[0], diastolic[0])]
            if single
            else [*((s, None) for s in systolic), *((None, d) for d in diastolic)]
        )
        for one, other in pairs:
            first = one or other
            assert first
            also = (other.ref,) if one and other else ()
            whole = replace(first, name=BLOOD_PRESSURE, codes=(), range="", interpretation="", comparator="", also=also)
            pressure = blood_pressure(whole, one, other)
            readings.append(replace(pressure, gap="partner") if systolic and diastolic and not single else pressure)
    return sorted(readings, key=attrgetter("at"), reverse=True)
