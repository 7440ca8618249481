"""Takes an erased patient out of turns, sessions and the work that those began. Doing it twice does no harm."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import json

from tucan_actors.documents import uploads
from tucan_actors.records.database import Connection
from tucan_actors.records.traces import BLANK, Traces
from tucan_contracts.api import TurnReply, TurnRequest
from tucan_contracts.errors import NotFound

# By the catalogue, so that a new table needs only to name its columns as the others do.
_HAVING = """
    SELECT attrelid::regclass::text FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
    WHERE attname = $1 AND relkind = 'r' AND relrowsecurity AND relnamespace = current_schema()::regnamespace
"""
_TURNS = """
    SELECT number, session, role, patient_id, said FROM turn,
        concat_ws(' ', id, request, understood_as, calls, reply) AS said
    WHERE patient_id IS DISTINCT FROM $1 AND said ~ $2
"""
_EMPTY_TURNS = """
    UPDATE turn SET request = $2, understood_as = NULL, calls = NULL, reply = CASE WHEN reply IS NOT NULL THEN $3 END,
        id = CASE WHEN id ~ $4 THEN gen_random_uuid()::text ELSE id END
    WHERE number = ANY($1)
"""
_THEIR_SESSIONS = """
    SELECT key FROM session WHERE principal::json ->> 2 = $1
    UNION SELECT session FROM workflow WHERE patient_id = $1 AND vertical
"""
_CALLERS_WORDS = """
    SELECT session, string_agg(concat_ws(' ', request, reply), ' ') FROM turn
    WHERE session = ANY($1) AND patient_id IS NULL
        AND (role = 'guest' OR session IN (SELECT session FROM workflow WHERE name = 'intake' AND patient_id IS NULL))
    GROUP BY session
"""
_UNUSED_SESSIONS = """
    SELECT key FROM session s WHERE key = ANY($1) AND NOT EXISTS (SELECT FROM turn WHERE session = s.key)
"""
# The counters are what a session's cached slices are kept under.
_RESET = """
    UPDATE session SET state = $2, turns = turns + 1, work_revision = work_revision + 1,
        id = CASE WHEN id ~ $3 THEN gen_random_uuid()::text ELSE id END
    WHERE key = $1
"""
_USES = """
    SELECT DISTINCT left(part, 32) AS digest, patient_id
    FROM turn, unnest((string_to_array(context, '"digest":"'))[2:]) AS part
"""
_SLICES = f"""
    WITH uses AS MATERIALIZED ({_USES}), unused AS (
        DELETE FROM slice s WHERE NOT EXISTS (SELECT FROM uses WHERE digest = s.digest)
    )
    SELECT digest, body, array_agg(uses.patient_id) FROM slice JOIN uses USING (digest) WHERE body ~ $1
    GROUP BY digest, body
"""
_UPLOADS = """
    DELETE FROM document_chunk c WHERE stored < now() - $2::interval OR EXISTS (
        SELECT FROM proposal WHERE id = ANY($1) AND strpos(content, '"id":' || to_json(c.upload)) > 0
            AND strpos(content, '"sender":' || to_json(c.sender)) > 0
    )
"""
_OPEN_CHART = ("linked", "metadata_patient", "discussed")
_LEFT_OPEN = ("last_request", "last_answer", "thread", "pending", "awaiting")


async def delete_by(connection: Connection, column: str, values: Collection[Any], but: Sequence[str] = ()) -> None:
    """From every table of an org's data that has this column."""
    for (table,) in await connection.fetch(_HAVING, column) if values else ():
        if table not in but:
            await connection.execute(f"DELETE FROM {table} WHERE {column} = ANY($1)", list(values))


async def scrub(connection: Connection, patient_id: str, traces: Traces) -> int:
    """Gives the number of turns. Those about someone else keep who asked, when, and about whom."""
    rows = await connection.fetch(_TURNS, patient_id, traces.rough)
    naming = [row for row in rows if traces.name(row["said"], row["patient_id"])]
    touched = {row["session"] for row in naming}
    theirs = {key for (key,) in await connection.fetch(_THEIR_SESSIONS, patient_id)}
    theirs |= {key for key, said in await connection.fetch(_CALLERS_WORDS, touched) if traces.identify(said)}
    query = "DELETE FROM turn WHERE coalesce(patient_id = $1, session = ANY($2)) RETURNING number, session"
    deleted = await connection.fetch(query, patient_id, theirs)
    touched |= theirs | {row["session"] for row in deleted}
    emptied = TurnRequest(BLANK), TurnReply.of(NotFound("This turn named a patient who has been erased."))
    numbers = {row["number"] for row in naming}
    await connection.execute(_EMPTY_TURNS, numbers, *(json.encode(one).decode() for one in emptied), traces.rough)
    await _proposals(connection, patient_id, theirs, traces)
    await _workflows(connection, patient_id, theirs, traces)
    await _sessions(connection, patient_id, touched - {None}, theirs, traces)
    await _uploads_and_slices(connection, traces)
    return len(numbers | {row["number"] for row in deleted})


async def _proposals(connection: Connection, patient_id: str, theirs: set[int], traces: Traces) -> None:
    query = """
        SELECT id, patient_id, said, own FROM proposal, concat_ws(' ', summary, content, outcome, reason) AS said,
            coalesce(patient_id = $1, session = ANY($2)) AS own
        WHERE own OR said ~ $3
    """
    rows = await connection.fetch(query, patient_id, theirs, traces.rough)
    gone = [id for id, chart, said, own in rows if own or traces.name(said, chart)]
    await connection.execute(_UPLOADS, gone, uploads.KEPT)
    await delete_by(connection, "proposal", gone, but=("ehr_write",))
    await connection.execute("DELETE FROM proposal WHERE id = ANY($1)", gone)


async def _workflows(connection: Connection, patient_id: str, theirs: set[int], traces: Traces) -> None:
    """A meeting, or someone else's visit or form, goes on without the lines and the names."""
    query = "DELETE FROM workflow WHERE coalesce(patient_id = $1, session = ANY($2)) RETURNING id"
    await delete_by(connection, "workflow", [id for (id,) in await connection.fetch(query, patient_id, theirs)])
    query = """
        SELECT workflow, l.number, patient_id, speaker || ' ' || text
        FROM transcript_line l JOIN workflow w ON w.id = workflow WHERE speaker || ' ' || text ~ $1
    """
    rows = await connection.fetch(query, traces.rough)
    await connection.executemany(
        "UPDATE transcript_line SET speaker = '', text = '', struck = true WHERE workflow = $1 AND number = $2",
        [(id, number) for id, number, chart, said in rows if traces.name(said, chart)],
    )
    for table, owner, column in (
        ("workflow", "id", "state"),
        ("workflow", "id", "said"),
        ("transcript_result", "workflow", "content"),
        ("form_result", "workflow", "response"),
    ):
        query = f"""
            SELECT t.{owner}, w.patient_id, t.{column} FROM {table} t JOIN workflow w ON w.id = t.{owner}
            WHERE t.{column} ~ $1
        """
        await connection.executemany(
            f"UPDATE {table} SET {column} = $3 WHERE {owner} = $1 AND {column} = $2",
            [
                (id, text, json.encode(traces.blanked(json.decode(text))).decode())
                for id, chart, text in await connection.fetch(query, traces.rough)
                if traces.name(text, chart)
            ],
        )


async def _sessions(
    connection: Connection, patient_id: str, touched: set[int], theirs: set[int], traces: Traces
) -> None:
    query = """
        SELECT key, id, said FROM session, concat(state) AS said
        WHERE key = ANY($1) OR strpos(said, $2) > 0 OR said ~ $3
    """
    own_ids = []
    for key, id, text in await connection.fetch(query, touched, json.encode(patient_id).decode(), traces.rough):
        state = json.decode(text)
        about = [state.get(name) for name in _OPEN_CHART]
        if key in touched or patient_id in about or traces.name(text, state.get("discussed")):
            touched.add(key)
            kept = _kept(state, patient_id in about, key in theirs, traces)
            await connection.execute(_RESET, key, json.encode(kept).decode(), traces.rough)
            own_ids += [id] * (key in theirs)
    await connection.execute("DELETE FROM conversation_summary WHERE session = ANY($1)", touched)
    unused = [key for (key,) in await connection.fetch(_UNUSED_SESSIONS, touched)]
    query = "DELETE FROM workflow WHERE session = ANY($1) RETURNING id"
    await delete_by(connection, "workflow", [id for (id,) in await connection.fetch(query, unused)])
    await delete_by(connection, "session", unused)
    await connection.execute("DELETE FROM session WHERE key = ANY($1)", unused)
    query = "SELECT id, state, 'call-' || id = ANY($1) FROM call WHERE 'call-' || id = ANY($1) OR state ~ $2"
    rows = await connection.fetch(query, own_ids, traces.rough)
    calls = [id for id, text, own in rows if own or traces.name(text, json.decode(text).get("hinted"))]
    await connection.execute("DELETE FROM call WHERE id = ANY($1)", calls)


def _kept(state: dict[str, Any], chart_was_open: bool, is_theirs: bool, traces: Traces) -> dict[str, Any]:
    """With the patient's chart go those behind it, or the next "her" would mean someone else."""
    dropped = {*_LEFT_OPEN, *(_OPEN_CHART if chart_was_open else ()), *(("guide", "callback") if is_theirs else ())}
    return {
        name: value if name in (*_OPEN_CHART, "vertical", "locale") else traces.blanked(value)
        for name, value in state.items()
        if name not in dropped
    }


async def _uploads_and_slices(connection: Connection, traces: Traces) -> None:
    rows = await connection.fetch("SELECT sender, upload, data FROM document_chunk WHERE index = 0")
    for sender, upload, data in rows:
        if traces.name(data.decode(errors="replace")):
            await uploads.drop(connection, sender, upload)
    rows = await connection.fetch(_SLICES, traces.rough)
    gone = [digest for digest, body, charts in rows if any(traces.name(body, chart) for chart in charts)]
    await connection.execute("DELETE FROM slice WHERE digest = ANY($1)", gone)
