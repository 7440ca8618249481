"""The ways in which one resource points at another."""

import re
from collections.abc import Iterable
from itertools import chain
from urllib.parse import unquote

import msgspec

_LITERAL = re.compile(r"(?:^|/)([A-Z][A-Za-z]+)/([^/?#\s]+)(?:/_history/[^/]+)?$")
_CONDITIONAL = re.compile(r"([A-Z][A-Za-z]+)\?identifier=([^&]+)")

# Inside a JSON string the quotes would be escaped, so in compact JSON this matches only a real member.
# A search stops at each occurrence of the pattern's first letter, so it begins with a rare one.
IN_COMPACT_JSON = re.compile(rb'(ference":)(?<="reference":)("[^"]*+(?<!\\)"|"(?:[^"\\]|\\.)*+")')


def within(body: bytes) -> list[str]:
    return [msgspec.json.decode(quoted) for _, quoted in IN_COMPACT_JSON.findall(body)]


def among(bodies: Iterable[bytes]) -> set[str]:
    found = set(chain.from_iterable(map(IN_COMPACT_JSON.findall, bodies)))
    return {msgspec.json.decode(quoted) for _, quoted in found}


def literal(reference: str) -> tuple[str, str] | None:
    """The type and id of a relative, absolute or versioned reference."""
    match = None if "?" in reference or "/" not in reference else _LITERAL.search(reference)
    return (match[1], match[2]) if match else None


def relative(reference: str) -> str:
    """`Type/id`, which is how rows name their source; anything else as it is."""
    return "/".join(target) if reference and (target := literal(reference)) else reference


def conditional(reference: str) -> tuple[str, str] | None:
    """The type and identifier key of `Practitioner?identifier=system|value`."""
    if match := _CONDITIONAL.fullmatch(reference):
        system, _, value = unquote(match[2]).rpartition("|")
        return match[1], identifier_key(system, value)
    return None


def identifier_key(system: str, value: str) -> str:
    return f"identifier:{system}|{value}"
