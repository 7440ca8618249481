"""The words that ask for a command. Each package of tools keeps them in its `vocabulary.yaml`, by tool."""

from dataclasses import dataclass
from functools import cache

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.lexicon import phrases_of as phrases_of
from tucan_actors.language.lexicon import tables_of
from tucan_actors.language.terms import drugs, measurements, synonyms
from tucan_actors.language.words import Phrases

LITERAL = ":"


class _Entry(Struct, rename="kebab", forbid_unknown_fields=True):
    """Phrases are separated by commas; `a|b` is either word, and `_` no word."""

    verbs: str = ""
    """One of these opens the request, after any politeness."""
    keys: str = ""
    """Or one of these stands anywhere in it. Only a tool that reads may then have the grammar of a question."""
    hints: str = ""
    """Like keys, but they have an argument in them, and so are never passed over."""
    labels: str = ""
    """Or one of these opens it with a colon, and stands for the first verb: "allergy: latex"."""
    needs: str = ""
    """If there are any, one of these must stand in it too, if only inside the verb."""
    about: tuple[str, ...] = ()
    """Kinds of term, such as `lab` or `conditions`, any name of which serves in place of `needs`."""
    listed: dict[str, tuple[str, ...]] = {}
    """Files of the package, and their sections of names and other words, which serve in the same way."""
    bare: bool = False
    """Such a name with a figure is an order even without a verb, as "BP 128/82" is."""
    also_needs: str = ""
    """One of these must stand in it as well, but unlike `needs` they are not thereby among its `words`."""
    never: str = ""
    """With one of these in it, the request is another tool's."""
    never_opens: str = ""
    """With one of these at its start, it is a remark: "off today"."""
    words: str = ""
    """These may stand in it, and change nothing."""
    values: dict[str, dict[str | bool, str]] = {}
    """For a `Literal` or `bool` parameter: the phrases for each value. A verb may be one."""
    cues: dict[str, str] = {}
    """What must stand just before an argument; `_` makes that optional. After `:` the rest is taken as typed."""
    names_someone_new: bool = False
    """The name in the request is not that of a patient to look for."""
    singular: bool = False
    """Its noun in the plural asks for a list: "new task" makes one, and "new tasks" does not."""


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
    singular: bool
    about: Phrases[object] | None = None
    bare: bool = False
    never: Phrases[object] | None = None
    also_needs: Phrases[object] | None = None
    labels: Phrases[object] | None = None
    never_opens: Phrases[object] | None = None


def _terms(kinds: tuple[str, ...]) -> Phrases[object]:
    found: Phrases[object] = Phrases()
    for words, measurement in measurements.phrases():
        if measurement.tests[0].kind in kinds:
            found.add(words, True)
    for words, thing in synonyms.phrases():
        if thing.section in kinds:
            found.add(words, True)
    for words, drug in drugs.phrases() if "drugs" in kinds else ():
        if drug.ingredients:
            found.add(words, True)
    return found


@cache
def _entries(package: str) -> dict[str, _Entry]:
    return datafiles.load(package, "vocabulary.yaml", dict[str, _Entry])


def verbs_of(category: str, *tools: str) -> Phrases[object]:
    return phrases_of(",".join(_entries(f"{__package__}.{category}")[tool].verbs for tool in tools))


def vocabulary_of(package: str, tool: str) -> Vocabulary:
    entry = _entries(package)[tool]
    values: Phrases[object] = Phrases()
    for parameter, choices in entry.values.items():
        for value, listed in choices.items():
            phrases_of(listed, (parameter, value), values)
    cues = {name: [cue.strip() for cue in listed.split(",")] for name, listed in entry.cues.items()}
    about = _terms(entry.about) if entry.about else None
    for file, sections in entry.listed.items():
        table = datafiles.load(package, file, dict[str, dict[str, str]])
        for name, others in (pair for section in sections for pair in table[section].items()):
            about = phrases_of(f"{name}, {others}", into=about)
    return Vocabulary(
        entry.verbs,
        ",".join(filter(None, (entry.keys, entry.hints))),
        phrases_of(entry.needs) if entry.needs else None,
        phrases_of(",".join((entry.words, entry.needs, entry.keys))),
        values,
        {name: phrases_of(listed) for name, listed in entry.cues.items()},
        frozenset(name for name, listed in cues.items() if "_" in listed),
        next((name for name, listed in cues.items() if LITERAL in listed), None),
        entry.names_someone_new,
        entry.singular,
        about,
        entry.bare,
        phrases_of(entry.never) if entry.never else None,
        phrases_of(entry.also_needs) if entry.also_needs else None,
        phrases_of(entry.labels) if entry.labels else None,
        phrases_of(entry.never_opens) if entry.never_opens else None,
    )


COMMON = tables_of(__package__, "vocabulary.yaml")
