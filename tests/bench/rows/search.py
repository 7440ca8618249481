"""Recall at 5 and time of a search in one patient's notes, against PostgreSQL's full-text search."""

import base64
import json
import os
import re
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import yaml

from tests.bench.installation import installation, plain_connection
from tests.bench.report import Line, as_long, as_many
from tests.bench.run import Run, check
from tests.bench.sampling import Figure, timed
from tests.clinic import Clinic
from tucan_actors.tools.search.topics import synonyms
from tucan_contracts.identity import Identity
from tucan_contracts.search import CATCH_UP, SEARCH_NOTES, Backlog, NoteQuery

QUERIES = yaml.safe_load((Path(__file__).parents[1] / "search.yaml").read_text())
PEER = "PostgreSQL full-text search"

_TABLE = """
    CREATE TABLE note (id text, patient text, body text);
    ALTER TABLE note ADD words tsvector GENERATED ALWAYS AS (to_tsvector('english', body)) STORED;
    CREATE INDEX ON note USING gin (words); CREATE INDEX ON note (patient)
"""
_SEARCH = """
    SELECT id, ts_headline('english', body, query) FROM (
        SELECT id, body, query FROM note, websearch_to_tsquery('english', $2) AS query
        WHERE patient = $1 AND words @@ query ORDER BY ts_rank_cd(words, query) DESC LIMIT 5
    ) AS best
"""

Charts = dict[str, dict[str, str]]
"""The text of notes, by patient and reference."""


async def measure(run: Run) -> list[Line]:
    if not (data := os.environ.get("TUCAN_TEST_DATA")):
        run.notes.append("The search row was skipped: TUCAN_TEST_DATA names no folder of test data.")
        return []
    folder = Path(data, "fhir", "bulk")
    notes = [json.loads(line) for line in (folder / "DocumentReference.000.ndjson").read_text().splitlines()]
    notes, charts = notes[: run.size(len(notes), 60)], defaultdict(dict)
    for note in notes:
        text = base64.b64decode(note["content"][0]["attachment"]["data"]).decode()
        charts[note["subject"]["reference"].partition("/")[2]][f"DocumentReference/{note['id']}"] = text
    with tempfile.TemporaryDirectory(prefix="tucan-bench-") as home, mock.patch.dict(os.environ, TUCAN_HOME=home):
        async with installation(run, [run.charts.standard], without=()) as clinic:
            await _indexed(clinic)
            await clinic.load(*notes)
            milliseconds, _ = await timed(_indexed(clinic))
            run.notes.append(
                f"Search: {len(notes)} notes of {len(charts)} patients, indexed in {milliseconds / 1000:.0f} s."
            )
            return await _compare(run, clinic, charts)


async def _indexed(clinic: Clinic) -> None:
    while (progress := await clinic.bus.request(CATCH_UP, Backlog(clinic.slug))).charts_left:
        pass
    check(not progress.model_missing, "The embedding model is missing.")


async def _compare(run: Run, clinic: Clinic, charts: Charts) -> list[Line]:
    lines = []
    async with plain_connection(clinic.settings) as postgres:
        await postgres.execute(_TABLE)
        rows = [(id, patient, text) for patient, notes in charts.items() for id, text in notes.items()]
        await postgres.executemany("INSERT INTO note VALUES ($1, $2, $3)", rows)
        await postgres.execute("ANALYZE")

        async def theirs(patient: str, query: str) -> list[str]:
            return [row[0] for row in await postgres.fetch(_SEARCH, patient, query)]

        async def ours(patient: str, query: str) -> list[str]:
            asked = NoteQuery(Identity(clinic.slug, "doc", "clinician"), patient, query, synonyms(query))
            found = await clinic.bus.request(SEARCH_NOTES, asked)
            check(not found.behind, "The index is behind.")
            sources = [hit.source for hit in found.hits] + [one for hit in found.hits for one in hit.earlier]
            return list(dict.fromkeys(source.reference for source in sources))[:5]

        for kind, queries in QUERIES.items():
            scores, times = defaultdict(list), defaultdict(list)
            for patient, query, relevant in _cases(queries, charts, answerable=kind != "unrelated"):
                for side in (ours, theirs):
                    milliseconds, found = await timed(side(patient, query))
                    times[side].append(milliseconds)
                    scores[side].append(len(relevant & set(found)) / min(5, len(relevant)) if relevant else not found)
            share = {side: Figure([100 * statistics.mean(values)], "%") for side, values in scores.items()}
            what = f"Search, {kind} ({len(times[ours])}), {'nothing found' if kind == 'unrelated' else 'recall at 5'}"
            if share[theirs].median:
                lines.append(Line(what, share[ours], PEER, share[theirs], as_many()))
            else:
                run.notes.append(f"{what}: {share[ours].median:.0f} %, and 0 % for {PEER}.")
            lines.append(Line(f"Search, {kind}, time", Figure(times[ours]), PEER, Figure(times[theirs]), as_long()))
    return lines


def _cases(queries: dict[str, str], charts: Charts, answerable: bool) -> Iterator[tuple[str, str, set[str]]]:
    """Each query, for each patient who has a relevant note, or for each who has none."""
    for query, pattern in queries.items():
        for patient, notes in charts.items():
            relevant = {id for id, text in notes.items() if re.search(pattern, text.lower())}
            if bool(relevant) == answerable:
                yield patient, query, relevant
