"""What a chart holds of a test outside its known series: under a local name, or in a report or a procedure."""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language import stems
from tucan_actors.language.terms import measurements, shorthand
from tucan_actors.language.terms.measurements import Measurement, Test
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words, phrase_key
from tucan_actors.tools.clinical.naming import finding_of, names_a_test, names_of, tests_in, things_in
from tucan_actors.tools.clinical.other_lists import all_procedures
from tucan_actors.tools.clinical.topics import NOT_DONE
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Reading, Row

_PROPERTY = re.compile(r"\[[^]]*\]| in (?:Serum|Plasma|Blood)\b.*")
"""What many LOINC names have in common."""
_LOOKS_FOR = re.compile(r"(?i)\b(?:screen|assess|test)")
_NOT_OF_THE_NAME = ("status", "use", "score", "test", "level")


async def records_of_tests(ctx: ToolContext, name: str, tests: Sequence[Test]) -> list[Row]:
    """Some systems send only that a test was done, give its result in a report's words, or list it as a problem."""
    starts = [" ".join(one.atoms) for one in name_words(name) if one.text not in _NOT_OF_THE_NAME]
    social = [key for test in tests if test.kind == "social" for key in test.keys]

    looked_for = {one.name for one in things_in(name.removesuffix(" screen")) if one.section == "conditions"}

    def is_named_so(row: Row) -> bool:
        key = phrase_key(row.name)
        return (len(starts) > 1 or bool(social)) and all(f" {start}" in key for start in starts)

    def is_such(row: Row) -> bool:
        studies = (one for one in things_in(row.name) if one.section == "procedures")
        measures_it = any(test.name in one.shown_by for one in studies for test in tests)
        return (
            measures_it
            or (_LOOKS_FOR.search(row.name) is not None and any(one.name in looked_for for one in things_in(row.name)))
            or any(names_a_test(name, tests) for name in (row.name, shorthand.of_entry(row.name)))
            or is_named_so(row)
        )

    rows = [*await all_procedures(ctx), *ctx.rows_if_read(slices.REPORTS)]
    rows = [row for row in rows if row.status not in NOT_DONE]
    # A long chart has the same few names over and over.
    such = {name for name, row in {row.name: row for row in rows}.items() if is_such(row)}
    done = [
        row
        for row in rows
        if (row.name in such and not getattr(row, "results", ())) or names_a_test(finding_of(row), tests)
    ]
    problems = (await ctx.whole(slices.CONDITIONS)).rows if social and ctx.has(slices.CONDITIONS) else ()
    # "Homelessness" for a housing status
    cues = [
        *social,
        *(
            f" {one}"
            for key in social
            for one in key.split()
            if len(one) > 4 and stems.telling(one) and one not in _NOT_OF_THE_NAME
        ),
    ]
    listed = [row for row in problems if is_named_so(row) or any(cue in phrase_key(row.name) for cue in cues)]
    return [*([row for row in listed if row.current] or listed), *sorted(done, key=attrgetter("at"), reverse=True)]


def later_reports(ctx: ToolContext, test: Test, newest: Reading) -> list[Row]:
    """A later result may stand only in a report's words."""
    reports = (row for row in ctx.rows_if_read(slices.REPORTS) if row.when[:10] > newest.when[:10] and not row.results)
    return [row for row in reports if names_a_test(f"{row.name}. {row.conclusion}", [test])]


def later_results(ctx: ToolContext, thing: Thing, newest: Row) -> list[Row]:
    """A later Pap smear may be charted only as a result, or as a document."""
    rows: list[Row] = [*ctx.rows_if_read(*slices.MEASUREMENTS.values()), *ctx.rows_if_read(slices.DOCUMENTS)]
    return [row for row in rows if row.when[:10] > newest.when[:10] and thing.matches(row, names_of(row))]


def under_local_codes(ctx: ToolContext, tests: Sequence[Test]) -> list[Row]:
    """Of the results that are named alike, those that name no known test."""
    return [row for row in named_alike(ctx, tests) if not tests_in(row.name)]


def named_alike(ctx: ToolContext, tests: Sequence[Test]) -> list[Reading]:
    """Results that nothing identifies, and that have every word of a name of one of the tests."""
    return [row for row in unknown_results(ctx) if any(_may_be(test, row.name) for test in tests)]


@lru_cache(8192)
def _may_be(test: Test, name: str) -> bool:
    """Not where those words are part of another test's name, as in "hemoglobin A1c"."""
    offered = stems.offered(f"{name} {' '.join(shorthand.of_result(name))}")
    others = [stems.wanted(one.said) for one in tests_in(name) if one.said and not one.tests[0].is_a(test)]
    names = (stems.wanted(words) for words in (test.name, *test.words) if len(words) > 2)
    return any(keys and keys <= offered and not any(keys < other for other in others) for keys in names)


def of_its_family(ctx: ToolContext, tests: Sequence[Test]) -> list[Reading]:
    """Results under a standard code that no table has, with a telling word of a test's names or two of any."""
    return [
        row
        for row in ctx.derived(_of_unlisted_codes, slices.MEASUREMENTS.values())
        if any(_is_akin(test, row.name) for test in tests)
    ]


@lru_cache(8192)
def _is_akin(test: Test, name: str) -> bool:
    offered = stems.offered(_PROPERTY.sub("", name))
    names = (
        " ".join(one for one in words.split() if len(one) > 2 and one not in _NOT_OF_THE_NAME)
        for words in (test.name, *test.words[:3])
    )
    return any(offered & stems.telling(words) or len(offered & stems.wanted(words)) > 1 for words in names)


async def procedures_of_its_family(ctx: ToolContext, tests: Sequence[Test]) -> list[Row]:
    """The latest of each: a "Chlamydia antigen test" before a denial of a test for chlamydia and gonorrhea."""
    done = (row for row in await all_procedures(ctx) if row.status not in NOT_DONE and _LOOKS_FOR.search(row.name))
    return [row for row in latest_of_each(list(done)) if any(_is_akin(test, row.name) for test in tests)]


def _of_unlisted_codes(ctx: ToolContext) -> list[Reading]:
    coded = (row for row in _latest(ctx) if _has_a_standard_code(row) and not measurements.coded(row.codes))
    return [row for row in coded if not (row.form or row.members or row.lists_parts or tests_in(row.name))]


def _latest(ctx: ToolContext) -> list[Reading]:
    return [row for row in ctx.rows_if_read(*slices.MEASUREMENTS.values()) if row.current and not row.of_another]


def _has_a_standard_code(row: Row) -> bool:
    return any(code.startswith(("loinc|", "snomed|")) for code in row.codes)


def unknown_results(ctx: ToolContext) -> list[Reading]:
    """The latest of each series that neither a standard code nor its whole name identifies."""
    return ctx.derived(_unknown_results, slices.MEASUREMENTS.values())


def _unknown_results(ctx: ToolContext) -> list[Reading]:
    local = (row for row in _latest(ctx) if not _has_a_standard_code(row))
    return [row for row in local if not (row.form or row.members or row.lists_parts or measurements.named(row.name))]


def directions_naming(ctx: ToolContext, asked: Sequence[Measurement]) -> list[Row]:
    """A target is often written only in a drug's directions."""
    tests = [test for one in asked for test in one.tests]
    return [row for row in ctx.rows_if_read(slices.MEDICATIONS) if row.current and names_a_test(row.dose, tests)]


def tests_for(ctx: ToolContext, thing: Thing) -> list[Row]:
    """The latest results that are named for a problem, as an HPV test is."""
    latest = (row for row in ctx.rows_if_read(slices.LABS) if row.current and not row.of_another)
    names = ((row, (row.name, *(test.name for test in measurements.of(row.name, row.codes)))) for row in latest)
    return [row for row, said in names if any(map(thing.is_named, said)) and not thing.excludes_name(row.name)]
