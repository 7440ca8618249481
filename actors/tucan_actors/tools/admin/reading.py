"""What the parsers of the front desk's arguments share."""

from tucan_actors import datafiles
from tucan_actors.language.lexicon import tables_of
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene

TERMS = tables_of(__package__, "terms.yaml")
RELATIONS = frozenset(datafiles.load(__package__, "relations.yaml", list[str]))


def is_plain(scene: Scene, index: int) -> bool:
    """A word of letters that has no part in the request's grammar."""
    return text_at(scene.words, index).isalpha() and not TERMS["stops"].longest(scene.words, index)[1]
