"""Answers a search. The index only nominates: every quote, date and title is read from PostgreSQL as it is now."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from zoneinfo import ZoneInfo

import msgspec
from anyio import to_thread
from cachetools import LRUCache, cached
from rapidfuzz import fuzz
from xxhash import xxh3_128_digest

from tucan_actors.language.periods import Period
from tucan_actors.records import orgs
from tucan_actors.records.database import Connection
from tucan_actors.records.forgetting import forgettable
from tucan_actors.records.store import SHARED
from tucan_actors.search import notes
from tucan_actors.search.index import Chart
from tucan_actors.search.indexer import Indexer
from tucan_actors.search.notes import READABLE, TERMS, UNREADABLE, Key, Mention, Note
from tucan_actors.search.passages import terms_of
from tucan_contracts.search import FoundPassages, Hit, NoteQuery, Source

MOST_HITS = 5
LEAST_SIMILARITY = 0.5
"""Below this cosine, a passage is not about the query."""
PATIENCE_SECONDS = 1.0
"""What a search gives its own chart's backlog."""
_BEHIND_THE_BEST = 0.12
_ALIKE = 88
_MOST_CANDIDATES = 30
_MOST_EARLIER = 4
_KEPT_PASSAGES = 50_000

# By the digest of a note's text as it was just read, so a changed note is cut anew.
_cut_once = cached(
    forgettable(LRUCache(_KEPT_PASSAGES, lambda passages: len(passages) + 1)),
    key=lambda *content: xxh3_128_digest(msgspec.msgpack.encode(content)),
)(notes.cut)


async def find(indexer: Indexer, query: NoteQuery) -> FoundPassages:
    chart = Chart(query.identity.org, query.patient_id or SHARED)
    zone = ZoneInfo((await orgs.get(indexer.database, chart.org)).timezone)
    wanted = {terms for text in (query.text, *query.synonyms) if (terms := terms_of(text))}
    if current := await indexer.hurry(chart, PATIENCE_SECONDS):
        entries = indexer.index.with_any(chart, {max(terms, key=len) for terms in wanted})
    else:
        async with indexer.database.connection(chart.org) as connection:
            entries = await to_thread.run_sync(notes.entries, await notes.fetch(connection, chart.patient_id), zone)
    near = []
    if indexer.embed and query.by_meaning and wanted:
        (vector,) = indexer.embed([query.text])
        near = indexer.index.near(chart, vector, LEAST_SIMILARITY, query.identity.role == "clinician")
    async with indexer.database.connection(chart.org) as connection:
        record = _Record(connection, query, zone, await notes.digests(connection, chart.patient_id))
        exact = [
            (key, standing)
            for key, mentions in entries.items()
            if key[0] == TERMS and any(map(terms_of(key[1]).issuperset, wanted))
            if (standing := record.standing(mentions))
        ]
        exact.sort(key=lambda candidate: (candidate[1][0], -len(candidate[0][1]), candidate[0]), reverse=True)
        scored = [(score, key, standing) for score, key, mentions in near if (standing := record.standing(mentions))]
        close = [(key, standing) for score, key, standing in scored if score >= scored[0][0] - _BEHIND_THE_BEST]
        hits, more = await _best(record, [*_varied(exact), *close[:_MOST_CANDIDATES]])
        unreadable = record.standing(entries.get(UNREADABLE, ()))
        await record.load(unreadable[:MOST_HITS])
    return FoundPassages(
        hits,
        more or len(exact) > _MOST_CANDIDATES,
        len(record.standing(entries.get(READABLE, ()))),
        len(unreadable),
        tuple(record.read[one.id].source for one in unreadable[:MOST_HITS] if one.id in record.read),
        not current,
        indexer.embed is None,
    )


@dataclass
class _Record:
    """The chart's notes as they are now, and as far as this user may see them."""

    connection: Connection
    query: NoteQuery
    zone: ZoneInfo
    digests: Mapping[str, str]
    read: dict[str, Note] = field(default_factory=dict)

    def standing(self, mentions: Sequence[Mention]) -> list[Mention]:
        query = self.query
        found = [one for one in mentions if self.digests.get(one.id) == one.digest and self._may_see(one)]
        if query.first or query.last:
            return [one for one in found if Period(query.first, query.last).holds(one.when) is not False]
        return found

    async def load(self, mentions: Sequence[Mention]) -> None:
        if ids := list({one.id for one in mentions} - self.read.keys()):
            stored = await notes.fetch(self.connection, self.query.patient_id or SHARED, ids)
            found = notes.read(stored, self.zone, cut=_cut_once)
            self.read |= {note.mention.id: note for note in found if self._may_see(note.mention)}

    def having(self, key: Key, mentions: Sequence[Mention]) -> list[Note]:
        return [note for one in mentions if (note := self.read.get(one.id)) and key in note.passages]

    def _may_see(self, mention: Mention) -> bool:
        return self.query.identity.role == "clinician" or not mention.withheld


_Candidate = tuple[Key, list[Mention]]


def _is_alike(one: str, other: str) -> bool:
    return bool(fuzz.token_set_ratio(one, other, score_cutoff=_ALIKE))


def _varied(candidates: Sequence[_Candidate]) -> list[_Candidate]:
    """The candidates worth reading, so that hundreds of versions of one sentence leave room for another."""
    distinct: list[_Candidate] = []
    for candidate in candidates:
        if len(distinct) <= MOST_HITS and not any(
            map(partial(_is_alike, candidate[0][1]), (k[1] for k, _ in distinct))
        ):
            distinct.append(candidate)
    return [*distinct, *(one for one in candidates[:_MOST_CANDIDATES] if one not in distinct)]


async def _best(record: _Record, candidates: Sequence[_Candidate]) -> tuple[tuple[Hit, ...], bool]:
    """A passage much like an earlier one goes last, but is not dropped: the difference may be a dose or a "not"."""
    await record.load([mentions[0] for _, mentions in candidates])
    distinct: dict[str, _Candidate] = {}
    alike: dict[str, _Candidate] = {}
    for key, mentions in candidates:
        for note in record.having(key, mentions[:1]):
            if (whole := note.passages[key].whole) not in distinct and whole not in alike:
                (alike if any(_is_alike(whole, other) for other in distinct) else distinct)[whole] = key, mentions
    ranked = [*distinct.values(), *alike.values()]
    hits = []
    for key, (latest, *others) in sorted(ranked[:MOST_HITS], key=lambda candidate: candidate[0][0] != TERMS):
        await record.load(named := others[: _MOST_EARLIER - 1] + others[_MOST_EARLIER - 1 :][-1:])
        earlier: tuple[Source, ...] = tuple(note.source for note in record.having(key, named))
        note = record.read[latest.id]
        passage, repeats = note.passages[key], len(others) - len(named) + len(earlier)
        hits.append(Hit(note.source, passage.heading, passage.text, key[0] == TERMS, repeats, earlier))
    return tuple(hits), len(ranked) > MOST_HITS
