"""The audit trail. An admin sees every turn of the org, and everyone else their own."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from uuid import uuid4

import asyncpg
from msgspec import Raw, json
from msgspec.structs import replace

from tucan_actors.records.database import Connection, Database
from tucan_actors.router.ledger import Lease, Ledger, Trail, principal
from tucan_contracts.api import (
    AuditEntry,
    AuditPage,
    AuditQuery,
    Replay,
    ReplayRequest,
    Timeline,
    ToolCall,
    TurnReply,
    TurnRequest,
)
from tucan_contracts.context import EncodedSlice, TucanContext
from tucan_contracts.errors import Conflict, NotFound, TucanError
from tucan_contracts.identity import Identity

_ENTRY = "number, id, started, user_id, role, patient_id, agent, status, request"
_ERASED = EncodedSlice("failed", error="erased")
_VISIBLE = "principal = coalesce($1, principal) AND user_id = coalesce($2, user_id)"
_NOTE = """
    INSERT INTO turn (id, principal, user_id, role, request, ran, finished, patient_id, agent, status, calls, reply)
    VALUES ($1, $2, $3, $4, $5, true, now(), $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING
"""


async def note(
    connection: Connection,
    who: Identity,
    request: TurnRequest,
    reply: TurnReply,
    patient_id: str | None = None,
    calls: Sequence[ToolCall] = (),
) -> None:
    """Records, in the caller's transaction, a turn that needed no session's lease."""
    asked, called, answered = (json.encode(one).decode() for one in (request, calls, reply))
    whose = reply.turn_id, principal(who), who.user, who.role
    await connection.execute(_NOTE, *whose, asked, patient_id, reply.agent, reply.status, called, answered)


@asynccontextmanager
async def recorded(
    ledger: Ledger, who: Identity, agent: str, said: str, patient_id: str | None = None
) -> AsyncIterator[tuple[Lease, Trail, list[TurnReply]]]:
    """Records the block as a turn before it starts, and the last of the replies when it ends."""
    id = uuid4().hex
    lease = await ledger.begin(who, id, id, TurnRequest(said))
    assert isinstance(lease, Lease)
    trail, replies = (
        Trail(patient_id, agent),
        [TurnReply(turn_id=id, session_id=id, status="answered", agent=agent, text="")],
    )
    try:
        with ledger.renewing(who, lease):
            yield lease, trail, replies
    except BaseException as error:
        replies.append(TurnReply.of(error if isinstance(error, TucanError) else TucanError("It broke off."), id, id))
        raise
    finally:
        await ledger.finish(who, lease, trail, replies[-1])


def _only(who: Identity) -> str | None:
    return None if who.role == "admin" else principal(who)


def shown_to(who: Identity, context: TucanContext) -> TucanContext:
    """In plain JSON. Where the clinic's model runs is not for those outside it to know."""
    plain = {name: replace(one, body=Raw(one.json)) for name, one in context.slices.items()}
    context = replace(context, slices=plain)
    if who.role not in ("patient", "guest"):
        return context
    return replace(context, situation=replace(context.situation, model=None))


def _entry(row: asyncpg.Record) -> AuditEntry:
    number, turn_id, started, user, role, patient_id, agent, status, request = row[:9]
    text = json.decode(request, type=TurnRequest).text
    return AuditEntry(number, turn_id, started, user, role, patient_id, agent, status, text)


async def list_turns(database: Database, who: Identity, query: AuditQuery) -> AuditPage:
    user = query.user or (_only(who) and who.user)
    wanted = {"principal =": _only(who), "user_id =": user, "patient_id =": query.patient_id, "number <": query.before}
    # A condition that may be switched off by its argument would keep the plan from its index.
    given = {test: value for test, value in wanted.items() if value is not None}
    conditions = "".join(f" AND {test} ${place}" for place, test in enumerate(given, 2))
    listing = f"SELECT {_ENTRY} FROM turn WHERE number > 0{conditions} ORDER BY number DESC LIMIT $1"
    rows = await database.fetch(who.org, listing, query.limit, *given.values())
    return AuditPage(tuple(map(_entry, rows)))


async def replay(database: Database, who: Identity, request: ReplayRequest) -> Replay:
    query = f"SELECT {_ENTRY}, understood_as, context, calls, reply, timeline FROM turn WHERE {_VISIBLE} AND id = $3"
    rows = await database.fetch(
        who.org, f"{query} AND role = coalesce($4, role)", _only(who), request.user, request.turn_id, request.role
    )
    if not rows:
        raise NotFound("No turn that you may see has that id.")
    if len(rows) > 1:
        raise Conflict("Several users chose that turn id. Say which user and role you mean.")
    (row,) = rows
    context = json.decode(row["context"], type=TucanContext) if row["context"] else None
    if context:
        digests = [one.digest for one in context.slices.values()]
        found = await database.fetch(who.org, "SELECT digest, body FROM slice WHERE digest = ANY($1)", digests)
        bodies = {digest: Raw(body) for digest, body in found}
        whole = {
            name: replace(one, body=bodies[one.digest]) if one.digest in bodies else _ERASED if one.digest else one
            for name, one in context.slices.items()
        }
        context = shown_to(who, replace(context, slices=whole))
    return Replay(
        _entry(row),
        json.decode(row["request"], type=TurnRequest),
        row["understood_as"],
        context,
        json.decode(row["calls"] or "[]", type=tuple[ToolCall, ...]),
        json.decode(row["reply"], type=TurnReply) if row["reply"] else None,
        json.decode(row["timeline"] or "null", type=Timeline | None),
    )
