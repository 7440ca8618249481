"""The entries that a search cannot judge, and that a "not found" therefore shows."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from tucan_actors.context.adapter import latest_of_each
from tucan_actors.language import spelling
from tucan_actors.language.terms import drugs, synonyms
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words
from tucan_actors.tools.clinical.near_misses import is_an_allergy, names_of, tests_in, things_in
from tucan_contracts.rows import Medication, Procedure, Row

_BARE_CODE = re.compile(r" code \S*\d\S*$")
_CAPITALS = re.compile(r"\b(?!(?:AND|OF|FOR|THE)\b)(?:[A-Z]{2,5}|[A-Z]&[A-Z])\b")
_OF_A_TEST = re.compile(r"(?i)\b(?:measurement|level|test|panel|count)\b")


def entries(rows: Sequence[Row]) -> list[Row]:
    """What no table lists, entries with no name, and those of a list that is mostly in another language."""
    not_english = 2 * sum(not _is_english(row.name) for row in rows) > len(rows)

    def is_unknown(row: Row) -> bool:
        if isinstance(row, Medication):
            return not drugs.identify(names_of(row), row.codes).known
        foreign = not_english and not any(things_in(name) or _is_english(name) for name in names_of(row))
        unread = not row.name or bool(_BARE_CODE.search(row.name)) or foreign
        own_words = _is_in_own_words(row, "conditions", "procedures", "devices")
        return unread or (own_words and not is_an_allergy(row))

    return list(filter(is_unknown, rows))


def procedures(rows: Sequence[Row]) -> list[Row]:
    """The latest of each that no table lists: first the abbreviated ones, then those in their writer's own words."""
    done = latest_of_each([row for row in rows if isinstance(row, Procedure)])
    unlisted = (row for row in done if _is_in_own_words(row, "procedures") and not tests_in(row.name))
    return list(dict.fromkeys([*(row for row in done if _is_shorthand(row.name)), *unlisted]))


def _is_in_own_words(row: Row, *sections: str) -> bool:
    """Without a code that the tables go by, a name that they lack may be any thing's synonym."""
    if any(code.startswith(("snomed|", "icd10|")) for code in row.codes):
        return False
    return not any(thing.section in sections for name in names_of(row) for thing in things_in(name))


@lru_cache(4096)
def _is_shorthand(name: str) -> bool:
    short = (one.lower() for one in _CAPITALS.findall(name))
    if all(len(one) > 3 and one in spelling.dictionary() for one in short):
        return False
    if tests_in(name) and _OF_A_TEST.search(name):  # A bare "CEA" may as well be an operation.
        return False
    return not any(one.is_named(name) for one in _known_procedures())


@cache
def _known_procedures() -> set[Thing]:
    return {thing for _, thing in synonyms.phrases() if thing.section == "procedures"}


def _is_english(name: str) -> bool:
    words = [one.text for one in name_words(name) if one.text.isalpha() and len(one.text) > 3]
    return bool(name) and 2 * sum(text in spelling.dictionary() for text in words) >= len(words)
