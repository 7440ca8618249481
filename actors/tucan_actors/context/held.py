"""The chart's slices that a process has been sent. While the chart stays the same, only their digests travel."""

from collections.abc import Hashable

from cachetools import LRUCache
from msgspec.structs import replace

from tucan_actors.records.forgetting import forgettable
from tucan_bus.bus import Bus
from tucan_contracts.context import RENEW_CONTEXT, EncodedSlice, Renewal, Situation, TucanContext

MOST_BYTES = 16 * 2**20


def _size(slices: dict[str, EncodedSlice]) -> int:
    return min(sum(len(one.body) + 200 for one in slices.values()), MOST_BYTES)


_by_edition: LRUCache[str, dict[str, EncodedSlice]] = forgettable(LRUCache(MOST_BYTES, _size))
"""And then by digest."""
_editions: LRUCache[Hashable, str] = forgettable(LRUCache(4096))
"""The last that each role had of each chart."""


async def context_for(bus: Bus, situation: Situation) -> tuple[TucanContext, TucanContext]:
    """The context, and the same as it came, which is how to pass it on. Every adapter is asked either way."""
    who = situation.identity
    key = who.org, who.role, who.patient_id, situation.patient and situation.patient.id
    edition = _editions.get(key, "")
    brief = await bus.request(RENEW_CONTEXT, Renewal(situation, edition if edition in _by_edition else ""))
    while not (context := whole(brief)):  # At most once, since that has every body.
        brief = await bus.request(RENEW_CONTEXT, Renewal(situation, ""))
    _editions[key] = context.edition
    return context, brief


def whole(context: TucanContext) -> TucanContext | None:
    """None if a slice came as a digest that is not held here."""
    if not context.edition:
        return context
    if not (wanted := [(name, one.digest) for name, one in context.slices.items() if one.state == "held"]):
        if context.edition not in _by_edition:
            read = (one for one in context.slices.values() if one.state == "ok")
            _by_edition[context.edition] = {one.digest: replace(one, ms=0.0, cached=True) for one in read}
        return context
    try:
        held = _by_edition[context.edition]
        return replace(context, slices=context.slices | {name: held[digest] for name, digest in wanted})
    except KeyError:
        _by_edition.pop(context.edition, None)  # It may be of a turn in which an adapter failed.
        return None
