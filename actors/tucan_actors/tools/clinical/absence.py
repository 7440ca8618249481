"""Every "not found" about a chart passes through here, and is followed by what the rest of the chart says of it."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import cache, lru_cache

from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from tucan_actors import datafiles
from tucan_actors.fhir.dates import last_day
from tucan_actors.language.lexicon import SITES, Sort
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Test
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key
from tucan_actors.records.forgetting import forgettable
from tucan_actors.tools import wording
from tucan_actors.tools.context import NOT_READ, ToolContext
from tucan_contracts.agents import Finding
from tucan_contracts.records import FIND_MENTIONS, Mention, MentionQuery, Sought
from tucan_contracts.slices import FHIR

MOST_SHOWN = 4

_NAMED_SORTS = ("insurance", "procedures")
"""The sorts of the other topics are told by a status, or by words as common as "problem"."""
_NOTES = ("DocumentReference", "DiagnosticReport", "Composition")
_HOLD_NO_RESULT = (
    *("Device", "MedicationRequest", "MedicationStatement", "MedicationAdministration", "Immunization"),
    *("Goal", "CarePlan", "Appointment", "Task"),
)

# The chart's revision is in the key, so an entry is never stale.
_found: LRUCache[tuple[str, MentionQuery], tuple[Mention, ...]] = forgettable(LRUCache(4096))


class _Table(Struct, rename="kebab"):
    topics: dict[str, Sought]
    places: dict[str, Sought]
    short_words: frozenset[str]
    ambiguous: frozenset[str]


@cache
def _table() -> _Table:
    return datafiles.load(__package__, "absence.yaml", _Table)


def topic(name: str, sort: Sort | None = None) -> Sought:
    whole = _table().topics.get(name, Sought())
    if not sort:
        return whole
    names = _names(tuple(word for word in sort.words if not word.startswith("-")))
    if sort.topic == "encounters":  # A visit may be sent only as the procedure that was billed.
        return Sought(tuple(one for one in names if " " in one), only=("Procedure",))
    if sort.topic == "care-team":
        return Sought(names, beside=_table().topics["referrals"].names)
    return Sought(names, beside=whole.names) if sort.topic == SITES else Sought(names if name in _NAMED_SORTS else ())


@lru_cache(1024)
def term(sense: Drug | Thing, place: str) -> Sought:
    sought = replace(_table().places.get(place, Sought()), with_denials=True)
    if isinstance(sense, Drug):
        return replace(sought, names=_names((sense.name, *drugs.names_of(sense))))
    said = (" ".join(part.strip() for part in parts) for parts in sense.includes)
    hints = (hint.strip() for hint in sense.see if " " in hint.strip())
    system = "cvx" if sense.section == "vaccines" else "snomed"
    codes = tuple(f"{'icd10' if code[0].isalpha() else system}|{code}" for code in sense.codes)
    return replace(sought, names=_names((sense.name, *sense.spelt, *hints) if sense.spelt else (*said,)), codes=codes)


def tests(name: str, asked: Sequence[Test]) -> Sought:
    names = (name, *(words for test in asked for words in (test.name, *test.words)))
    codes = tuple(sorted(code for test in asked for code in test.codes))
    return Sought(_names(names), codes, unless=("allergy",), skip=_HOLD_NO_RESULT, with_denials=True)


def in_entries(sought: Sought) -> Sought:
    """For a thing that has entries of its own, which notes would only repeat."""
    return Sought() if sought.only_prose else replace(sought, skip=(*sought.skip, *_NOTES))


def _names(names: tuple[str, ...]) -> tuple[str, ...]:
    """The tables have acronyms in lower case, and so "us" and "pad" would be found in any note."""
    words, ambiguous = _table().short_words, _table().ambiguous
    plain = (name for name in names if name not in ambiguous)
    return tuple(dict.fromkeys(name.upper() if len(name) <= 3 and name not in words else name for name in plain))


async def checked(ctx: ToolContext, denial: Finding, sought: Sought, period: Period | None = None) -> Finding:
    """The reply, and then the entries and sentences that name the thing and that it has not shown."""
    if ctx.situation.identity.role == "patient" and sought.names:
        # Said whether or not anything is withheld, since that alone would tell.
        return Finding.joined([denial, Finding(ctx.say("some-not-shown"))])
    others = await _others(ctx, "mentioned", denial, sought, period)
    return Finding.joined([others, denial] if _leads(others.citations, denial, sought) else [denial, others])


def _leads(references: Sequence[str], denial: Finding, sought: Sought) -> bool:
    """A result or a procedure that bears the name comes before a bare denial. A test's own results were read."""
    kinds = ("Procedure/",) if sought.skip == _HOLD_NO_RESULT else ("Observation/", "Procedure/")
    return not denial.citations and any(one.startswith(kinds) for one in references[:1])


async def later(ctx: ToolContext, found: Finding, sought: Sought, after: str, period: Period | None) -> Finding:
    """What may be a later one than the last of its own list, such as a vaccine that is charted as a procedure."""
    first, last = last_day(after) + timedelta(days=1), period.last if period else None
    return await _others(ctx, "mentioned-later", found, sought, Period(first, last))


async def _others(ctx: ToolContext, key: str, reply: Finding, sought: Sought, period: Period | None) -> Finding:
    situation = ctx.situation
    if situation.identity.role != "clinician" or not situation.patient or not (sought.names or sought.wholly):
        return Finding("")
    when = period or Period(None, None)
    chart = situation.identity, situation.patient.id, situation.org.timezone
    query = MentionQuery(*chart, sought, first=when.first, last=when.last)
    try:
        found = await _mentions(ctx, query)
    except NOT_READ:
        return Finding(ctx.say("not-searched"), incomplete=True)
    new = list(_new(found, reply, sought))
    if not new:
        return Finding("")
    entries = [one for one in new if not one.is_prose]
    # Notes say one thing in many ways, and mostly what the entries say.
    shown = [*entries[:MOST_SHOWN], *new[len(entries) :][: 1 if entries or reply.citations else 2]]
    key = "named-first" if key == "mentioned" and _leads([one.reference for one in shown], reply, sought) else key
    listed = wording.listed(ctx.say(key), [_described(ctx, one) for one in shown])
    more = Finding(ctx.say("more-mentions") if len(new) > len(shown) else "")
    return Finding.joined([Finding(listed, tuple(one.reference for one in shown)), more])


async def _mentions(ctx: ToolContext, query: MentionQuery) -> tuple[Mention, ...]:
    if not ctx.has(FHIR):
        return await ctx.services.bus.request(FIND_MENTIONS, query)
    key = ctx.context.encoded(FHIR).digest, query
    if (found := _found.get(key)) is None:
        found = _found[key] = await ctx.services.bus.request(FIND_MENTIONS, query)
    return found


def _new(found: Sequence[Mention], reply: Finding, sought: Sought) -> Iterator[Mention]:
    """A note that only repeats the name of an entry adds nothing to that entry."""
    shown = phrase_key(reply.text) if reply.citations and found else ""
    for one in found:
        if sought.only_prose and not one.is_prose and _kind(one) not in sought.wholly:
            continue
        if one.reference not in reply.citations and phrase_key(one.words) not in shown:
            yield one


def _kind(mention: Mention) -> str:
    return mention.reference.partition("/")[0]


def _described(ctx: ToolContext, mention: Mention) -> str:
    kind = _kind(mention)
    status = ctx.say.words.get(f"status.{mention.status}", mention.status)
    notes = ctx.say.words.get(f"resource.{kind}", kind), mention.day, status
    return f"{wording.quoted(mention.quote)} ({', '.join(filter(None, notes))})"
