"""Left, right or both, in a request and in the name of an entry. Model-labelled."""

_BOTH = "bilateral"
_WRITTEN = {
    "left": ("left", "link", "linke", "linker", "linken"),
    "right": ("right", "recht", "rechte", "rechter", "rechten"),
    _BOTH: ("bilateral", "bilaterally", "both", "beidseit", "beidseitig"),
}
# The side in "stroke with left hemiparesis" is not that of the stroke.
_JOINTS = frozenset({"with", "w", "and", "due", "secondary", "after", "following", "mit", "und"})

SAID = {
    **dict.fromkeys(("left", "lt", "l"), "left"),
    **dict.fromkeys(("right", "rt", "r"), "right"),
    **dict.fromkeys(("bilateral", "bilat"), _BOTH),
}
"""The words of a request."""

WITHIN_A_NAME = f" (?:(?:{'|'.join(_WRITTEN)}) )?"
"""A pattern for the space between two words: "replacement of left knee" is a replacement of knee."""


def is_named(key: str) -> bool:
    return any(one in written for one in key.split() for written in _WRITTEN.values())


def is_on(side: str, key: str) -> bool | None:
    """Whether the entry with this `phrase_key` is on that side; None if its words do not settle it."""
    words = set(key.split())
    named = {name for name, written in _WRITTEN.items() if not words.isdisjoint(written)}
    if len(named) != 1 or not words.isdisjoint(_JOINTS):
        return None
    return True if named <= {side, _BOTH} else None if side == _BOTH else False
