"""The entries that are not known to be something else, and that a "not found" therefore begins with."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language import spelling, stems
from tucan_actors.language.terms import drugs, measurements, shorthand, synonyms
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Phrases, name_words, phrase_key
from tucan_actors.tools.clinical import partial_names
from tucan_actors.tools.clinical.naming import drug_in, names_of, sites_in, taken_apart, tests_in, things_in
from tucan_actors.tools.clinical.other_lists import is_an_allergy
from tucan_contracts.rows import Allergy, Medication, Procedure, Report, Row

_BARE_CODE = re.compile(r" code \S*\d\S*$")
_STANDARD = ("snomed|", "icd10|", "loinc|", "cvx|", *(f"{system}|" for system in synonyms.CPT))
_OF_A_DRUG = ("rxnorm|", "atc|", "snomed|", "ndc|")
_NO_DRUG = re.compile(r"(?i:(?<=\d)\s*mg\b|\b[esgmf]/[clr]\b)|\b(?:mg|MG)\b(?=/)")
"""Milligrams, and forms such as e/c and m/r. Without a number, "Mg" is magnesium."""
_SHORT_AND_NO_DRUG = frozenset(
    """g ml l u iu ug h hr d x q po iv im sc sq sl pr od bd qd hs am pm er xr xl sr cr dr ir la mr ec ds cd jr
    a an as at by if in of on or to up w s""".split()
)
_WITH_ITS_GENERIC = re.compile(r"(?i)(?:tab |cap |inj )?[a-z]+(?: [\d.]+ ?m?c?g)? \(([^()]+)\)(?: [\d.]+ ?m?c?g)?")
"""As in "Tecta 40mg (pantoprazole)", where the brand need not be known."""
_FORMS = ("tab", "tablet", "cap", "capsule")
_OF_A_TEST = re.compile(r"(?i)\b(?:measurement|level|test|panel|count)\b")


def entries(rows: Sequence[Row]) -> list[Row]:
    """Those that neither a standard code nor the whole of a name identifies, the least readable first."""
    not_english = 2 * sum(not _is_english(row.name) for row in rows) > len(rows)
    unknown = (row for row in rows if not _is_known(row, not_english))
    return sorted(unknown, key=lambda row: _is_english(row.name) and not row.name.isupper())


def procedures(rows: Sequence[Row]) -> list[Row]:
    return entries(latest_of_each([row for row in rows if isinstance(row, Procedure)]))


def of_its_family(thing: Thing, rows: Sequence[Row]) -> list[Row]:
    """Coded entries that no table knows, with a telling word or the site of its names, or a code next to its own."""
    telling = frozenset().union(*map(stems.telling, thing.spelt[:3]))
    sites = sites_in(thing.name)
    near = (
        *(f"icd10|{code[:3]}" for code in thing.codes if code[0].isalpha() and len(code) > 3),
        *(f"{system}|{code[:4]}" for code in thing.cpt for system in synonyms.CPT),
    )
    alike = (
        row
        for row in rows
        if any(code.startswith(near) for code in row.codes)
        or not telling.isdisjoint(stems.offered(row.name))
        or (sites and not sites.isdisjoint(sites_in(row.name)))
    )
    return [
        row for row in alike if not (things_in(row.name) or tests_in(row.name) or _is_accounted_for(row.name, True))
    ]


def _is_known(row: Row, not_english: bool) -> bool:
    names = names_of(row)
    if isinstance(row, Medication | Allergy) and drug_in(row).known:
        return any(code.startswith(_OF_A_DRUG) for code in row.codes) or not _may_hold_another_drug(row.name)
    if isinstance(row, Medication) or not row.name or _BARE_CODE.search(row.name):
        return False
    if any(code.startswith(_STANDARD) for code in row.codes):  # The tables hold few codes, so a name must be readable.
        return not not_english or any(_is_english(name) or things_in(name) for name in names)
    # A bare "CEA" may as well be an operation, and "low Hgb" is a problem.
    may_be_a_test = isinstance(row, Report) or (isinstance(row, Procedure) and bool(_OF_A_TEST.search(row.name)))
    return _is_accounted_for(row.name, may_be_a_test) or (not isinstance(row, Allergy) and is_an_allergy(row))


@lru_cache(4096)
def _may_hold_another_drug(name: str) -> bool:
    """As "amlodipine/benaz", "Ca + vit D" and "Advil Cold" do."""
    if (generic := _WITH_ITS_GENERIC.fullmatch(name)) and drugs.identify((generic[1],)).ingredients:
        return _may_hold_another_drug(generic[1])
    if _has_a_mark(name) and len(drugs.identify((name,)).ingredients) == 1:
        return True
    words = (one for one in drugs.other_words(_NO_DRUG.sub(" ", name)) if one.text.isalpha())
    return any(
        one.text not in _SHORT_AND_NO_DRUG
        if len(one.text) <= 2
        else phrase_key(one.text) not in shorthand.listed("beside") and one.singular not in spelling.dictionary()
        for one in words
    )


def _has_a_mark(name: str) -> bool:
    """Right after a drug: a word such as "Plus", or a lone figure that is no strength, as in "Tylenol 3"."""
    words, others = name_words(name), set(drugs.other_words(name))
    for before, one, following in zip(words, words[1:], (*words[2:], None), strict=False):
        if one in others and before not in others and (following is None or following in others):
            numbered = one.text in ("1", "2", "3", "4") and (following is None or following.singular in _FORMS)
            if numbered or phrase_key(one.text) in shorthand.listed("combined"):
                return True
    return False


@cache
def _known(with_tests: bool) -> Phrases[bool]:
    """True for what names a thing, and false for what only stands beside one."""
    known: Phrases[bool] = Phrases()
    names = {key for _, thing in synonyms.phrases() for (key,) in thing.includes}
    names.update(words for words, one in measurements.phrases() if with_tests or one.tests[0].kind == "social")
    for name in names | shorthand.listed("others"):
        known.add(name, True)
    for key in (*partial_names.qualifiers(), *shorthand.listed("beside")):
        known.add(key, False)
    return known


@lru_cache(4096)
def _is_accounted_for(name: str, may_be_a_test: bool) -> bool:
    if may_be_a_test and measurements.named(name):
        return True
    return any(_has_only(_known(may_be_a_test), one) for one in (taken_apart(name), shorthand.of_entry(name)))


def _has_only(known: Phrases[bool], name: str) -> bool:
    words, covered, named = name_words(name), 0, False
    for index, one in enumerate(words):
        end, found = known.longest(words, index)
        named, covered = named or True in found, max(covered, end)
        if covered <= index and one.text[0].isalpha() and not drugs.identify((one.text,)).known:
            return False
    return named


@lru_cache(4096)
def _is_english(name: str) -> bool:
    words = [one.text for one in name_words(name) if one.text.isalpha() and len(one.text) > 3]
    return bool(name) and 2 * sum(text in spelling.dictionary() for text in words) >= len(words)
