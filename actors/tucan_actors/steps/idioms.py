"""Follow-ups whose words have their meaning only after a question of one kind: "why was it cut", "what instead"."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import Span
from tucan_actors.language.words import Phrases, phrase_key, word
from tucan_actors.steps.focus import Focus
from tucan_actors.steps.request_parts import Parts, joined, steps_back

_PASSED_OVER = frozenset(
    """it that this one they them she he her him his their its we i you the a an to for from with in of at
    is are was were do does did has have had been 's what which when why how and so ok okay then any anything
    please not much who , ? . !""".split()
)
_DOSES = "{} dose history"
_ORDERS = "change increase decrease reduce lower hold cut bump drop switch swap move start give prescribe treat".split()


class _Table(Struct):
    times: dict[str, str]
    asks: dict[str, dict[str, str]]


@cache
def _table() -> _Table:
    return datafiles.load(__package__, "follow_ups.yaml", _Table)


@cache
def phrases(kind: str) -> Phrases[object]:
    """Those of the times, or those that may follow a subject of this kind."""
    table = _table()
    found: Phrases[object] = Phrases()
    for meaning, listed in (table.times if kind == "times" else table.asks.get(kind, {}) | table.asks["any"]).items():
        lexicon.phrases_of(listed, meaning, found, exact=True)
    return found


def as_listed(new: Parts, focus: Focus) -> str | None:
    things = [span for span in new.things if focus.kind != "test" or not new.has("previous")]  # "On the prior echo"
    if things and not _is_a_listed_allergen(things, focus):
        return None
    said = [one.text for span in new.spans if span not in things for one in span.words]
    words = [word(text) for text in said if text not in _PASSED_OVER]
    if not words or said[0] in _ORDERS or new.period or not (name := joined(things) or focus.name):
        return None
    end, requests = phrases(focus.kind).longest(words, 0)
    if end < len(words) and focus.kind == "test" and (tested := focus.tested_for):
        (end, requests), name = phrases(tested[0]).longest(words, 0), tested[1]
    if end < len(words):
        return None
    meant = _DOSES if focus.kind == "drug" and "was it before" in " ".join(said) else str(requests[0])
    if "reaction" in meant and not (things or focus.parts.things or focus.parts.unknown):
        return focus.parts.text
    day = min(focus.days, default=None)
    if "{day}" in meant and not day:
        return None
    return meant.format(name, picked=focus.singled_out, day=day) + "?" if _is_meant(meant, said, focus) else None


def _is_a_listed_allergen(things: Sequence[Span], focus: Focus) -> bool:
    """As in "what happened with the nut", after a list of allergies that has it."""
    shown = phrase_key(focus.follow_up.reply or "")
    return focus.kind == "allergy" and len(things) == 1 and phrase_key(joined(things)) in shown


def _is_meant(meant: str, said: Sequence[str], focus: Focus) -> bool:
    """Neither "is anything on hold" nor "how old is she" points back."""
    if meant in ("drug allergies", "food allergies"):  # A bare "meds?" is the list of drugs.
        return not {"ones", "those", "these", "them"}.isdisjoint(said)
    if "previous" in meant or meant.startswith("last three"):
        return steps_back(focus.parts) == 1 and "been" not in said and focus.answered
    of_any_drug = said[0] == "what" and not {"hold", "held"}.isdisjoint(said)
    of_any_drug |= not {"any", "anything"}.isdisjoint(said)
    return not {"it", "that"}.isdisjoint(said) or not ("old" in said or (meant == _DOSES and of_any_drug))
