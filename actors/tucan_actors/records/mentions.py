"""Searches everything in one chart for a thing's names, so that "not found" rests on more than one list."""

import re
import time
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import tzinfo
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from cachetools import LRUCache
from msgspec import Raw, Struct

from tucan_actors.language import stems
from tucan_actors.language.periods import Period
from tucan_actors.records import marks, store
from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import forgettable
from tucan_actors.records.long_reads import LongReads
from tucan_actors.records.search import DATES, day_of
from tucan_actors.records.wording import Said, Wording, answer_of, concept_of, link_of, parse
from tucan_contracts.errors import Forbidden
from tucan_contracts.records import Mention, MentionQuery

MOST_MENTIONS = 40
MOST_RESOURCES = 100_000
"""In the cache of one process."""

# These only repeat the others, or are read through them.
_NOT_SEARCHED = frozenset({"ExplanationOfBenefit", "Provenance", "AuditEvent", "Binary", "Medication", "Patient"})
_GOES_WITHOUT_SAYING = frozenset({"final", "completed", "finished", "current", "available", "unknown"})
_LINKS = ("Medication", "/Medication", "Binary", "/Binary", marks.DELETED)
_CHANGED = "SELECT id, textsend(body) FROM resource WHERE patient_id = $1 AND type = $2 AND revision > $3"
_elements = msgspec.json.Decoder(dict[str, Raw]).decode


class _Record(Struct, frozen=True, gc=False):
    day: str
    status: str
    outcome: str
    """What follows its name: a result, or the reason for a visit."""
    said: Sequence[Said]


class _Read(Struct, frozen=True):
    """One chart's resources of one type."""

    revision: int = 0
    links: tuple[int | None, ...] = ()
    records: Mapping[str, _Record] = {}
    keys: frozenset[str] = frozenset()
    """All that they offer, by which most types are passed over at once."""


_NOTHING = _Record("", "", "", ())
_read: LRUCache[Hashable, _Read] = forgettable(
    LRUCache(MOST_RESOURCES, lambda one: min(len(one.records) + 5, MOST_RESOURCES))
)


async def find_mentions(database: Database, reads: LongReads, query: MentionQuery) -> tuple[Mention, ...]:
    """Entries before sentences, and the newest first. For clinicians only, like whole resources."""
    if query.identity.role != "clinician":
        raise Forbidden(f"The {query.identity.role} role may not search whole resources.")
    revisions = await store.revisions(database, query.identity.org, query.patient_id)
    found: dict[str, Mention] = {}
    names = _wanted(query.sought.names) | {frozenset([code]) for code in query.sought.codes}
    for kind in sorted(revisions.keys() - _NOT_SEARCHED - set(query.sought.skip)):
        if kind[0].isalpha() and (not query.sought.only or kind in query.sought.only):
            read = await _records(database, reads, query, kind, revisions)
            possible = [name for name in names if name <= read.keys]
            for mention in (
                _mentions(query, possible, kind, read.records) if possible or kind in query.sought.wholly else ()
            ):
                if (words := mention.words) not in found or _rank(mention) > _rank(found[words]):
                    found[words] = mention
    return tuple(sorted(found.values(), key=_rank, reverse=True)[:MOST_MENTIONS])


def _rank(mention: Mention) -> tuple[bool, str, str]:
    return not mention.is_prose, mention.day, mention.reference


def _wanted(names: Sequence[str]) -> set[frozenset[str]]:
    return set(filter(None, map(stems.wanted, names)))


def _mentions(
    query: MentionQuery, names: Sequence[frozenset[str]], kind: str, records: Mapping[str, _Record]
) -> Iterator[Mention]:
    """At most one for each resource."""
    beside, unless = _wanted(query.sought.beside), _wanted(query.sought.unless)
    any_key = frozenset().union(*names)
    of_the_kind = stems.offered(" ".join(re.findall("[A-Z][a-z]+", kind)))
    period = Period(query.first, query.last)
    judged: dict[Said, int | None] = {}

    def is_in_time(day: str) -> bool:
        return period.holds(day) is not False if day else not (period.first or period.last)

    def part_naming_it(said: Said) -> int | None:
        around = said.keys | of_the_kind
        if any(one <= around for one in unless) or (beside and not any(one <= around for one in beside)):
            return None
        if not query.sought.with_denials and stems.denies(said.parts[0]):
            return None
        parts = (index for index, keys in enumerate(said.offers) if any(name <= keys for name in names))
        return next((index % len(said.parts) for index in parts), None)

    for id, record in records.items():
        for said in record.said:
            if kind not in query.sought.wholly and said.keys.isdisjoint(any_key):
                continue
            if said not in judged:
                judged[said] = 0 if kind in query.sought.wholly else part_naming_it(said)
            if (part := judged[said]) is not None and is_in_time(record.day):
                quote, own_name = said.quote(part), record.said[0]
                if said is own_name:
                    quote += record.outcome
                elif not (said.is_prose or own_name.is_prose):
                    quote = f"{own_name.quote(0)}: {quote}"
                words = said.parts[part].strip(" ,;.").lower()
                yield Mention(f"{kind}/{id}", record.day, record.status, words, quote, said.is_prose)
                break


async def _records(
    database: Database, reads: LongReads, query: MentionQuery, kind: str, revisions: Mapping[str, int]
) -> _Read:
    """After a change only the changed resources are read."""
    key = query.identity.org, marks.erasures(revisions), query.patient_id, query.timezone, kind
    links = tuple(map(revisions.get, _LINKS))
    old = _read.get(key)
    old = old if old and old.links == links else _Read()
    if old.revision >= revisions[kind]:
        return old

    async def update() -> _Read:
        records, keys = await _with_changes(database, reads, query, kind, old)
        read = _read[key] = _Read(revisions[kind], links, records, keys)
        return read

    return await reads.once((key, revisions[kind], links), update)


async def _with_changes(
    database: Database, reads: LongReads, query: MentionQuery, kind: str, old: _Read
) -> tuple[Mapping[str, _Record], frozenset[str]]:
    org = query.identity.org
    changed = {
        row[0]: _elements(row[1]) for row in await database.fetch(org, _CHANGED, query.patient_id, kind, old.revision)
    }
    linked: Mapping[str, bytes] = {}
    if wanted := {link for elements in changed.values() for link in _links(elements) if link}:
        async with database.connection(org) as connection:
            linked = await store.resolve(connection, query.patient_id, wanted)
    wording, zone, records = Wording(linked), ZoneInfo(query.timezone), dict(old.records)
    until = reads.first_stretch()
    for id, elements in changed.items():
        records[id] = _NOTHING
        with suppress(ValueError, TypeError):  # The adapters report what is malformed.
            records[id] = _record(kind, elements, wording, zone)
        if time.perf_counter() > until:
            until = await reads.pause()
    return records, old.keys.union(*{said.keys for id in changed for said in records[id].said})


def _links(elements: Mapping[str, Raw]) -> Iterator[str]:
    with suppress(AttributeError, TypeError):
        if "medicationReference" in elements:
            yield link_of("medicationReference", parse(elements["medicationReference"]))
        for content in parse(elements["content"]) if "content" in elements else ():
            yield link_of("attachment", content.get("attachment"))


def _record(kind: str, elements: Mapping[str, Raw], wording: Wording, zone: tzinfo) -> _Record:
    facts: dict[str, Any] = {
        name: parse(raw)
        for name, raw in elements.items()
        if name in DATES or name.startswith("value") or name.endswith(("status", "Status")) or name == "doNotPerform"
    }
    statuses = [_status(facts.get(name)) for name in ("clinicalStatus", "verificationStatus", "status", "docStatus")]
    if {"entered-in-error", "cancelled"}.intersection(statuses):
        return _NOTHING
    statuses += ["do-not-give"] * (facts.get("doNotPerform") is True)
    plain = _GOES_WITHOUT_SAYING | {"", "confirmed", "superseded"} | ({"active"} if kind == "Claim" else set())
    status = ", ".join(one for one in statuses if one not in plain)
    reasons = wording.of(kind, {"reasonCode": elements["reasonCode"]}) if "reasonCode" in elements else ()
    outcome = f" = {value}" if (value := answer_of(facts)) else f": {reasons[0].quote(0)}" if reasons else ""
    return _Record(day_of(facts, zone), status, outcome, wording.of(kind, elements))


def _status(value: Any) -> str:
    if isinstance(value, dict):
        concept = concept_of(value)
        value = concept.coding[0].code if concept.coding else concept.text
    return value.lower().replace("_", "-").replace(" ", "-")[:30] if isinstance(value, str) else ""
