"""What is not quite the thing asked for. A name that does not match proves little, and one that does may mislead."""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language import lexicon, stems
from tucan_actors.language.lexicon import Sort, Term
from tucan_actors.language.terms import drugs, measurements, shorthand
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement, Test
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words, phrase_key
from tucan_actors.tools.clinical.partial_names import HEDGES, is_hedged
from tucan_actors.tools.clinical.topics import NOT_DONE
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Allergy, Medication, Procedure, Reading, Report, Row
from tucan_contracts.slices import SliceType

_VACCINE = re.compile(r"(?i)(?<=[a-z])(vaccin|impf)\w*")
_OF_A_SAMPLE = re.compile(r"(?i)\b(?:naat|pcr|swab|culture|chlamydia|ct/(?:ng|gc)|gc/ct)\b")
_UNDER_WAY = ("preparation", "in-progress", "registered")
_ORGANS = ("kidney", "liver", "thyroid", "growth")
_NOT_OF_THE_NAME = ("status", "use", "score", "test", "level")
_NARROW_NO_KIND = frozenset(
    phrase_key("acute chronic on of history unspecified nos disorder finding left right mild moderate severe").split()
)
_MAY_MENTION: tuple[SliceType[Any], ...] = (
    slices.CONDITIONS,
    slices.ALLERGIES,
    slices.MEDICATIONS,
    slices.PROCEDURES,
    slices.FLAGS,
    slices.SOCIAL_HISTORY,
    slices.REPORTS,
    slices.LABS,
)


# Where else systems keep a place's entries, and the words by which they are known there.
_KEPT_ELSEWHERE: dict[str, tuple[tuple[SliceType[Any], ...], str]] = {
    "allergies": ((slices.CONDITIONS, slices.FLAGS), "allergy, allergic to, allergic reaction, hypersensitivity"),
    "family-history": ((slices.CONDITIONS,), "family history, fh, fhx"),
    "immunizations": ((slices.PROCEDURES, slices.MEDICATIONS), "vaccine, vaccination, immunization, immunisation"),
    "social-history": (
        (slices.CONDITIONS,),
        "employment, unemployed, labor force, social, housing, homeless, lives, partner abuse, violence, transport, "
        "transportation, criminal, refugee, armed forces, food insecurity, alcohol, misuses drugs, tobacco, smoker",
    ),
    "imaging": (
        (slices.PROCEDURES,),
        "x ray, xray, xr, cxr, cta, ldct, mra, pet, dexa, dxa, echo, echocardiogram, radiography, "
        "ct, tomography, mri, magnetic resonance, ultrasound, ultrasonography, us, scan, "
        "mammography, mammogram, echocardiography, angiography",
    ),
    "orders": ((slices.PROCEDURES, slices.REPORTS), ""),
    "medications": ((slices.PROCEDURES, slices.DEVICES), ""),
}
IMAGING = Sort("imaging", "imaging", tuple(_KEPT_ELSEWHERE["imaging"][1].split(", ")))


def _rows(ctx: ToolContext, *kinds: SliceType[Any]) -> list[Any]:
    return [row for kind in filter(ctx.has, kinds) for row in ctx[kind].rows]


async def all_procedures(ctx: ToolContext) -> Sequence[Row]:
    """Screenings crowd an old scan or referral out of the context, so a "no" cannot rest on the context's rows."""
    return (await ctx.whole(slices.PROCEDURES)).rows if ctx.has(slices.PROCEDURES) else ()


@lru_cache(4096)
def taken_apart(name: str) -> str:
    """Dutch and German write "influenza vaccine" as one word."""
    return _VACCINE.sub(" vaccine", name)


async def kept_elsewhere(ctx: ToolContext, place: str) -> list[Row]:
    """Such as "Allergy to penicillin" on the problem list."""
    kinds, cues = _KEPT_ELSEWHERE.get(place, ((), ""))
    rows = _rows(ctx, *kinds)
    if place == "orders":
        return [row for row in rows if row.status in _UNDER_WAY]
    if place == "imaging":
        reports = (await ctx.whole(slices.REPORTS)).rows if ctx.has(slices.REPORTS) else ()
        rows = [*await all_procedures(ctx), *(row for row in reports if not _OF_A_SAMPLE.search(row.name))]
    elif place == "medications":
        rows = list(dict.fromkeys([*await all_procedures(ctx), *rows]))
    return [row for row in rows if not cues or _has_a_cue(row.name, cues)]


def is_an_allergy(row: Row) -> bool:
    return _has_a_cue(row.name, _KEPT_ELSEWHERE["allergies"][1])


@lru_cache(4096)
def _has_a_cue(name: str, cues: str) -> bool:
    return any(phrase_key(cue) in phrase_key(taken_apart(name)) for cue in cues.split(", "))


def operations_as_problems(ctx: ToolContext) -> list[Row]:
    """Such as "History of appendectomy"."""
    (surgery,) = (one for one in lexicon.phrases().within(name_words("surgery")) if isinstance(one, Sort))
    return [row for row in _rows(ctx, slices.CONDITIONS) if surgery.takes_in(row)]


def well_child_visits(ctx: ToolContext) -> list[Row]:
    (sort,) = (one for one in lexicon.phrases().within(name_words("well child visit")) if isinstance(one, Sort))
    return [row for row in _rows(ctx, slices.ENCOUNTERS) if sort.takes_in(row)]


def given_for_its_purpose(drug: Drug, rows: Sequence[Row]) -> list[Row]:
    """Diazepam for a seizure disorder is no anticonvulsant by class, and yet a seizure drug."""
    said = ((row, phrase_key(f"{row.reason} {getattr(row, 'dose', '')}")) for row in rows)
    return [row for row, key in said if any(phrase_key(one) in key for one in drug.purposes)]


async def records_of_tests(ctx: ToolContext, name: str, tests: Sequence[Test]) -> list[Row]:
    """Some systems send only that a test was done, give its result in a report's words, or list it as a problem."""
    starts = [" ".join(one.atoms) for one in name_words(name) if one.text not in _NOT_OF_THE_NAME]
    social = [key for test in tests if test.kind == "social" for key in test.keys]

    def is_named_so(row: Row) -> bool:
        key = phrase_key(row.name)
        return (len(starts) > 1 or bool(social)) and all(f" {start}" in key for start in starts)

    def is_such(row: Row) -> bool:
        studies = (one for one in things_in(row.name) if one.section == "procedures")
        measures_it = any(test.name in one.shown_by for one in studies for test in tests)
        return (
            measures_it
            or any(names_a_test(name, tests) for name in (row.name, shorthand.of_entry(row.name)))
            or is_named_so(row)
        )

    rows = [row for row in (*await all_procedures(ctx), *_rows(ctx, slices.REPORTS)) if row.status not in NOT_DONE]
    # A long chart has the same few names over and over.
    such = {name for name, row in {row.name: row for row in rows}.items() if is_such(row)}
    done = [
        row
        for row in rows
        if (row.name in such and not getattr(row, "results", ()))
        or names_a_test(row.conclusion if isinstance(row, Report) else getattr(row, "outcome", ""), tests)
    ]
    problems = (await ctx.whole(slices.CONDITIONS)).rows if social and ctx.has(slices.CONDITIONS) else ()
    listed = [row for row in problems if is_named_so(row) or any(key in phrase_key(row.name) for key in social)]
    return [*([row for row in listed if row.current] or listed), *sorted(done, key=attrgetter("at"), reverse=True)]


def later_reports(ctx: ToolContext, test: Test, newest: Reading) -> list[Row]:
    """A later result may stand only in a report's words."""
    reports = (row for row in ctx.rows_if_read(slices.REPORTS) if row.when[:10] > newest.when[:10] and not row.results)
    return [row for row in reports if names_a_test(f"{row.name}. {row.conclusion}", [test])]


def later_results(ctx: ToolContext, thing: Thing, newest: Row) -> list[Row]:
    """A later Pap smear may be charted only as a result, or as a document."""
    rows = _rows(ctx, *slices.MEASUREMENTS.values(), slices.DOCUMENTS)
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


def unknown_results(ctx: ToolContext) -> list[Reading]:
    """The latest of each series that neither a standard code nor its whole name identifies."""
    return ctx.derived(_unknown_results, slices.MEASUREMENTS.values())


def _unknown_results(ctx: ToolContext) -> list[Reading]:
    latest = (row for row in _rows(ctx, *slices.MEASUREMENTS.values()) if row.current and not row.of_another)
    local = (row for row in latest if not any(code.startswith(("loinc|", "snomed|")) for code in row.codes))
    return [row for row in local if not (row.form or row.members or row.lists_parts or measurements.named(row.name))]


def directions_naming(ctx: ToolContext, asked: Sequence[Measurement]) -> list[Row]:
    """A target is often written only in a drug's directions."""
    tests = [test for one in asked for test in one.tests]
    return [row for row in _rows(ctx, slices.MEDICATIONS) if row.current and names_a_test(row.dose, tests)]


def names_a_test(text: str, tests: Sequence[Test]) -> bool:
    """One of the tests, or a panel that holds them all."""
    if not (text and tests and (named := tests_in(text))):
        return False
    return any(set(one.tests) <= set(tests) or set(one.tests) >= set(tests) for one in named)


@lru_cache(4096)
def tests_in(text: str) -> list[Measurement]:
    """One asks for "her kidneys", but "transplant of kidney" names no test."""
    known, words = lexicon.phrases(), name_words(text)
    kept = [one for i, one in enumerate(words) if one.singular not in _ORGANS or known.longest(words, i)[0] > i + 1]
    return [one for one in known.within(kept) if isinstance(one, Measurement)]


def names_of(row: Row) -> tuple[str, ...]:
    return (row.name, *row.aliases, *(row.substances if isinstance(row, Allergy) else ()))


def written_out(row: Row) -> tuple[str, ...]:
    """Its names, and its own once more without short forms. An allergen's "Ca" is no cancer."""
    whole = "" if isinstance(row, Allergy | Medication | Reading) else shorthand.of_entry(row.name)
    return names_of(row) if whole in ("", phrase_key(row.name)) else (*names_of(row), whole)


def same_family(drug: Drug, allergies: Sequence[Row]) -> list[Row]:
    """Asked about amoxicillin, a penicillin allergy must come before the word "no"."""
    return [
        row for row in allergies if row.current and drug.families & drugs.identify(names_of(row), row.codes).families
    ]


def by_class_alone(drug: Drug, rows: Sequence[Row]) -> list[Row]:
    """An entry for "statin" may be atorvastatin."""
    each = ((row, drugs.identify(names_of(row), row.codes)) for row in rows if drug.ingredients)
    return [row for row, one in each if one.classes and not one.ingredients and one.classes <= drug.classes]


def wider(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """Entries that may be the thing without saying so: "diabetes mellitus" when type 2 was asked for."""

    def takes_it_in(row: Row) -> bool:
        if not thing.parent:
            return _is_a_wider_name(thing, row.name)
        above = thing.parent.matches(row, written_out(row)) or bool(thing.parent.parent and wider(thing.parent, [row]))
        return above and not any(one.matches(row, written_out(row)) for one in thing.rivals)

    return [row for row in rows if takes_it_in(row) and not thing.excludes_name(row.name)]


@lru_cache(20_000)
def _is_a_wider_name(thing: Thing, name: str) -> bool:
    key = shorthand.of_entry(name)
    named = [one for one in things_in(key) if one.section == thing.section]
    takes_it_in = bool(named) and all(one.is_named(thing.name) and not one.excludes_name(thing.name) for one in named)
    return takes_it_in and not _is_of_another_kind(thing, key, named)


def _is_of_another_kind(thing: Thing, key: str, named: Sequence[Thing]) -> bool:
    """A wrist fracture is related to a hip fracture, and is no wider name for it."""
    accounted = {word for one in (thing, *named) for name in one.spelt for word in phrase_key(name).split()}
    further = set(key.split()) - accounted - _NARROW_NO_KIND
    return any(phrase in key for phrase in thing.see) and any(map(str.isalpha, further))


def is_akin(thing: Thing, row: Row) -> bool:
    """Whether the entry is what the thing is a kind of."""
    return bool(thing.parent and (thing.parent.matches(row, written_out(row)) or is_akin(thing.parent, row)))


def in_other_words(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """Entries with all the words of one of its names, in any order or spelling: "chronic neck pain" is chronic pain."""
    spelt = (name for name in thing.spelt if len(name) > 3 and phrase_key(name) not in thing.vague)
    # One word's kin are too many: not every replacement is an arthroplasty.
    names = [keys for name in spelt if (keys := stems.wanted(name)) and (len(keys) > 1 or stems.is_plain(name))]
    named = (row for row in rows if any(map(_offered(row.name).issuperset, names)))
    return [row for row in named if not (thing.excludes_name(row.name) or is_hedged(thing, row, False, False))]


@lru_cache(4096)
def _offered(name: str) -> frozenset[str]:
    return stems.offered(f"{name} {shorthand.of_entry(name)}")


def vaguely_named(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """A "cath" may be a cardiac catheterization."""
    named = (row for row in rows if any(key in phrase_key(row.name) for key in thing.vague))
    return [row for row in named if not thing.excludes_name(row.name)]


def sharing_a_word(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """The latest of each procedure that has a telling word of its names: a "smear" may be a Pap smear."""
    telling = frozenset().union(*map(stems.telling, thing.spelt))
    found = [row for row in rows if isinstance(row, Procedure) and not telling.isdisjoint(stems.offered(row.name))]
    return [*latest_of_each(found)[:3]]


def counted_with(drug: Drug, rows: Sequence[Row]) -> list[Row]:
    """Prednisone is no immunosuppressant by class, and yet one to a clinician."""
    each = ((row, drugs.identify(names_of(row), row.codes)) for row in rows if drug.see)
    return [row for row, one in each if drug.see & (one.classes | one.ingredients)]


def in_another_form(drug: Drug, row: Row) -> bool:
    """Flovent is no Flonase, and an IUD is no pill."""
    forms = drugs.forms_of(" ".join(names_of(row))) if drug.form and isinstance(row, Medication) else frozenset()
    return bool(forms) and drug.form not in forms


def mentions(ctx: ToolContext, thing: Thing, beyond_the_context: Sequence[Row]) -> list[Row]:
    """Rows elsewhere that name the thing, such as a drug that is prescribed for it."""
    said = [(row, text) for row in (*_rows(ctx, *_MAY_MENTION), *beyond_the_context) for text in _texts(row) if text]
    texts = {text for _, text in said}
    naming = {text for text in texts if thing.is_named(text) and not thing.excludes_name(text)}
    hinting = {text for text in texts if points_to(thing, text)}
    # A drug for the other type of diabetes says nothing of this one.
    kept = (row for row, text in said if text in naming or (text in hinting and not isinstance(row, Medication)))
    return list(dict.fromkeys(kept))


def tests_for(ctx: ToolContext, thing: Thing) -> list[Row]:
    """The latest results that are named for a problem, as an HPV test is."""
    latest = (row for row in _rows(ctx, slices.LABS) if row.current and not row.of_another)
    names = ((row, (row.name, *(test.name for test in measurements.of(row.name, row.codes)))) for row in latest)
    return [row for row, said in names if any(map(thing.is_named, said)) and not thing.excludes_name(row.name)]


def growths(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """A neoplasm that is not said to be benign may be a further cancer."""
    sites = [name.removesuffix("cancer") for name in thing.spelt if name.endswith("cancer")]
    names = [stems.wanted(site + growth) for site in sites for growth in ("neoplasm", "tumor", "tumour")]
    named = (row for row in rows if any(keys and keys <= stems.offered(row.name) for keys in names))
    return [row for row in named if not thing.excludes_name(row.name)]


def points_to(thing: Thing, text: str) -> bool:
    return any(hint in phrase_key(text) for hint in thing.see)


def as_a_problem(ctx: ToolContext, test: Test) -> list[Row]:
    """The problem list may say "housing unsatisfactory" where a questionnaire says "I have housing"."""
    problems = _rows(ctx, slices.CONDITIONS) if test.kind == "social" else ()
    return [row for row in problems if row.current and any(key in phrase_key(row.name) for key in test.keys)]


def as_a_drug(ctx: ToolContext, term: Term) -> list[Row]:
    """Chemotherapy is a procedure in one chart, and only its drugs in another."""
    named = [sense for sense in term.senses if isinstance(sense, Drug)]
    rows = _rows(ctx, slices.MEDICATIONS)
    return [row for row in rows for drug in named if drug.includes(drugs.identify(names_of(row), row.codes))]


def bears_its_name(thing: Thing, row: Row) -> bool:
    """As the patient's own, and not as a relative's."""
    texts = (
        ()
        if _has_a_cue(row.name, _KEPT_ELSEWHERE["family-history"][1])
        else (*_texts(row), *written_out(row)[len(names_of(row)) :])
    )
    return any(thing.is_named(text) and not thing.excludes_name(text) for text in texts)


def _texts(row: Row) -> Sequence[str]:
    """All the words of a row that may name a problem. Of a report, only those sentences that deny nothing."""
    if isinstance(row, Reading):
        return (row.name, row.value) if row.kind != "lab" else () if row.numeric else (row.value,)
    if isinstance(row, Report):
        sentences = filter(None, row.conclusion.split(". "))
        return [one for one in sentences if not any(hedge in phrase_key(one) for hedge in HEDGES)]
    more = row.reactions if isinstance(row, Allergy) else (row.stop_reason,) if isinstance(row, Medication) else ()
    return (row.name, row.reason, *more)


@lru_cache(4096)
def things_in(name: str) -> list[Thing]:
    return [meaning for meaning in lexicon.phrases().within(name_words(name)) if isinstance(meaning, Thing)]
