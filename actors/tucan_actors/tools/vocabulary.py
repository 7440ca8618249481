"""The words that ask for a command. Each package of tools keeps them in its `vocabulary.yaml`, by tool."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.words import Phrases

LITERAL = ":"


class _Entry(Struct, rename="kebab", forbid_unknown_fields=True):
    """Phrases are separated by commas; `a|b` is either word, and `_` no word."""

    verbs: str = ""
    """One of these opens the request, after any politeness."""
    keys: str = ""
    """Or one of these stands anywhere in it. Only for a tool that reads, since it also fits a question."""
    needs: str = ""
    """If there are any, one of these must stand in it too, if only inside the verb."""
    words: str = ""
    """These may stand in it, and change nothing."""
    values: dict[str, dict[str | bool, str]] = {}
    """For a `Literal` or `bool` parameter: the phrases for each value. A verb may be one."""
    cues: dict[str, str] = {}
    """What must stand just before an argument; `_` makes that optional. After `:` the rest is taken as typed."""
    names_someone_new: bool = False
    """The name in the request is not that of a patient to look for."""


def phrases_of(listed: str, value: object = True, into: Phrases[object] | None = None) -> Phrases[object]:
    phrases: Phrases[object] = Phrases() if into is None else into
    for phrase in listed.split(","):
        for choice in product(*(part.split("|") for part in phrase.split())):
            phrases.add(" ".join(choice).replace("_", ""), value)
    return phrases


@dataclass(frozen=True)
class Vocabulary:
    verbs: str
    keys: str
    needs: Phrases[object] | None
    words: Phrases[object]
    values: Phrases[object]
    """To pairs of a parameter's name and its value."""
    cues: dict[str, Phrases[object]]
    cue_optional: frozenset[str]
    literal: str | None
    """The parameter that takes what follows a colon."""
    names_someone_new: bool


@cache
def _entries(package: str) -> dict[str, _Entry]:
    return datafiles.load(package, "vocabulary.yaml", dict[str, _Entry])


def vocabulary_of(package: str, tool: str) -> Vocabulary:
    entry = _entries(package)[tool]
    values: Phrases[object] = Phrases()
    for parameter, choices in entry.values.items():
        for value, listed in choices.items():
            phrases_of(listed, (parameter, value), values)
    cues = {name: [cue.strip() for cue in listed.split(",")] for name, listed in entry.cues.items()}
    return Vocabulary(
        entry.verbs,
        entry.keys,
        phrases_of(entry.needs) if entry.needs else None,
        phrases_of(",".join((entry.words, entry.needs, entry.keys))),
        values,
        {name: phrases_of(listed) for name, listed in entry.cues.items()},
        frozenset(name for name, listed in cues.items() if "_" in listed),
        next((name for name, listed in cues.items() if LITERAL in listed), None),
        entry.names_someone_new,
    )


COMMON = {
    name: phrases_of(listed) for name, listed in datafiles.load(__package__, "vocabulary.yaml", dict[str, str]).items()
}
