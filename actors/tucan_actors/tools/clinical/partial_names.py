"""An entry's name can hold the words that were asked for, and yet name something else."""

import re

from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_contracts.rows import Allergy, Medication, Row

_PREFIXED = re.compile(r" (?:non|pre|pseudo) \S+(?= )")
_OPENING = re.compile(r"(?i)^(?:past |personal )?history of ")
_AFTER_THE_HEAD = re.compile(r"(?i)[,(\[/;:]| (?:of|for|by|with|without|in|on|at|to|due|using|and|or|-) ")
_SAYS_NOTHING = frozenset(
    map(phrase_key, ("disorder", "disease", "syndrome", "procedure", "finding", "therapy", "test", "left", "right"))
)


def is_turned_round(thing: Thing, key: str) -> bool:
    """Pre-eclampsia is not eclampsia, whereas non-Hodgkin lymphoma is still a lymphoma."""
    own = " ".join(part for parts in thing.includes for part in parts)
    rest = _PREFIXED.sub(lambda found: found[0] if found[0] in own else " other", key)
    return rest != key and thing.is_named(key) and not thing.is_named(rest)


def names_its_head(thing: Thing, row: Row) -> bool:
    """Words that no table lists confirm an entry only if they say what it is: a nerve block is a block."""
    if thing.section is not None or isinstance(row, Medication | Allergy):
        return True
    said = phrase_key(thing.name)
    return any(_head(name) in said for name in (row.name, *row.aliases))


def _head(name: str) -> str:
    words = map(phrase_key, _AFTER_THE_HEAD.split(_OPENING.sub("", name))[0].split())
    return next((one for one in reversed(list(words)) if one not in _SAYS_NOTHING), phrase_key(name))
