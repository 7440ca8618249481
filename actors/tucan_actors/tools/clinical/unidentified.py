"""The entries that are not known to be something else, and that a "not found" therefore begins with."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language import spelling
from tucan_actors.language.terms import drugs, measurements, shorthand, synonyms
from tucan_actors.language.words import Phrases, name_words
from tucan_actors.tools.clinical import partial_names
from tucan_actors.tools.clinical.near_misses import is_an_allergy, names_of, taken_apart, things_in
from tucan_contracts.rows import Allergy, Medication, Procedure, Row

_BARE_CODE = re.compile(r" code \S*\d\S*$")
_STANDARD = ("snomed|", "icd10|", "loinc|", "cvx|", *(f"{system}|" for system in synonyms.CPT))
_OF_A_DRUG = ("rxnorm|", "atc|", "snomed|", "ndc|")
_JOINED_DRUG = re.compile(r"(?i)(?:[/+&-]|\b(?:and|with|plus)\b) ?([a-z]{3,})")


def entries(rows: Sequence[Row]) -> list[Row]:
    """Those that neither a standard code nor the whole of a name identifies."""
    not_english = 2 * sum(not _is_english(row.name) for row in rows) > len(rows)
    return [row for row in rows if not _is_known(row, not_english)]


def procedures(rows: Sequence[Row]) -> list[Row]:
    return entries(latest_of_each([row for row in rows if isinstance(row, Procedure)]))


def _is_known(row: Row, not_english: bool) -> bool:
    names = names_of(row)
    if isinstance(row, Medication | Allergy) and drugs.identify(names, row.codes).known:
        return any(code.startswith(_OF_A_DRUG) for code in row.codes) or not _may_hold_another_drug(row.name)
    if isinstance(row, Medication) or not row.name or _BARE_CODE.search(row.name):
        return False
    if any(code.startswith(_STANDARD) for code in row.codes):  # The tables hold few codes, so a name must be readable.
        return not not_english or any(_is_english(name) or things_in(name) for name in names)
    return _is_accounted_for(row.name) or (not isinstance(row, Allergy) and is_an_allergy(row))


@lru_cache(4096)
def _may_hold_another_drug(name: str) -> bool:
    """As "amlodipine/benaz" does."""
    joined = (one.lower() for one in _JOINED_DRUG.findall(name))
    unknown = (
        one for one in joined if f" {one} " not in shorthand.listed("beside") and not drugs.identify((one,)).known
    )
    return any(one not in spelling.dictionary() for one in unknown)


@cache
def _known() -> Phrases[bool]:
    """True for what names a thing, and false for what only stands beside one."""
    known: Phrases[bool] = Phrases()
    names = {key for _, thing in synonyms.phrases() for (key,) in thing.includes}
    for name in names.union(words for words, _ in measurements.phrases()):
        known.add(name, True)
    for key in (*partial_names.qualifiers(), *shorthand.listed("beside")):
        known.add(key, False)
    return known


@lru_cache(4096)
def _is_accounted_for(name: str) -> bool:
    return any(map(_has_only_known_words, (taken_apart(name), shorthand.of_entry(name)))) or bool(
        measurements.named(name)
    )


def _has_only_known_words(name: str) -> bool:
    words, covered, named = name_words(name), 0, False
    for index, one in enumerate(words):
        end, found = _known().longest(words, index)
        named, covered = named or True in found, max(covered, end)
        if covered <= index and one.text[0].isalpha() and not drugs.identify((one.text,)).known:
            return False
    return named


def _is_english(name: str) -> bool:
    words = [one.text for one in name_words(name) if one.text.isalpha() and len(one.text) > 3]
    return bool(name) and 2 * sum(text in spelling.dictionary() for text in words) >= len(words)
