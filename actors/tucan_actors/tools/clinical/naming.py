"""What an entry's own words name: its drugs, tests, problems and procedures."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import SITES, Sort
from tucan_actors.language.terms import drugs, shorthand
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement, Test
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words, phrase_key
from tucan_contracts.rows import Allergy, Medication, Reading, Report, Row

_VACCINE = re.compile(r"(?i)(?<=[a-z])(vaccin|impf)\w*")
_ORGANS = ("kidney", "liver", "thyroid", "growth")


@lru_cache(4096)
def taken_apart(name: str) -> str:
    """Dutch and German write "influenza vaccine" as one word."""
    return _VACCINE.sub(" vaccine", name)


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


def finding_of(row: Row) -> str:
    return row.conclusion if isinstance(row, Report) else getattr(row, "outcome", "")


def drug_in(row: Row) -> Drug:
    return drugs.identify(names_of(row), row.codes)


def written_out(row: Row) -> tuple[str, ...]:
    """Its names, and its own once more without short forms. An allergen's "Ca" is no cancer."""
    whole = "" if isinstance(row, Allergy | Medication | Reading) else shorthand.of_entry(row.name)
    return names_of(row) if whole in ("", phrase_key(row.name)) else (*names_of(row), whole)


@lru_cache(4096)
def things_in(name: str) -> list[Thing]:
    return [meaning for meaning in lexicon.phrases().within(name_words(name)) if isinstance(meaning, Thing)]


@lru_cache(4096)
def sites_in(name: str) -> frozenset[Sort]:
    meanings = (one for said in name_words(name) for one in lexicon.phrases().within([said]))
    return frozenset(one for one in meanings if isinstance(one, Sort) and one.topic == SITES)
