"""Sessions and the audit trail: one round trip opens a turn, and one commits it."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext, suppress
from datetime import timedelta
from typing import Literal
from weakref import WeakValueDictionary

import anyio
from msgspec import Raw, Struct, field, json
from msgspec.structs import replace

from tucan_actors.records import orgs
from tucan_actors.records.database import BRIEF_LOCKS, Database
from tucan_actors.router.awaiting import Awaiting
from tucan_bus import timeline, tracing
from tucan_contracts.agents import Thread
from tucan_contracts.api import Hop, PatientSummary, Timeline, ToolCall, TurnReply, TurnRequest
from tucan_contracts.context import TucanContext
from tucan_contracts.errors import Conflict, TimedOut, Unavailable
from tucan_contracts.identity import Identity, ModelSettings, Org
from tucan_contracts.workflows import Progress

LEASE = timedelta(seconds=12)
"""How long a session stays blocked after its router dies."""
DATABASE_SECONDS = 10.0

_MOST_REMEMBERED = 50_000
_FIRST_PAUSE = 0.025
_NO_BODY = Raw(b"{}")
_SESSION = "SELECT FROM session WHERE id = $4 AND principal = $1"
_BEGIN_TURN = "begin_turn($1, $2, $3, $4, $5, $6, $7)"
# These see only what was there before the call: a turn that was under way or being committed, and this turn if it has
# waited or is being sent again.
_QUEUED = f"""
    EXISTS ({_SESSION} AND leased_until > now()) OR (
        SELECT EXISTS (
            SELECT FROM turn other WHERE other.session = own.session AND other.id <> own.id
                AND coalesce(other.finished > own.started, other.number < own.number)
            OFFSET 0 -- Or the planner may hash the turns of all sessions.
        ) FROM turn own WHERE own.id = $5 AND own.principal = $1
    )
"""
_BEGIN = f"SELECT {_BEGIN_TURN}, {_QUEUED}"
# A batch that waited for one session would cost the others' turns their places in line, so it takes only free ones.
_BEGIN_IF_FREE = f"""
    SELECT {BRIEF_LOCKS}, CASE WHEN EXISTS ({_SESSION} AND leased_until IS NULL FOR UPDATE SKIP LOCKED)
        OR NOT EXISTS ({_SESSION}) THEN {_BEGIN_TURN} END, {_QUEUED}
"""
_RENEW = "UPDATE session SET leased_until = now() + $3 WHERE key = $1 AND fence = $2 AND leased_until IS NOT NULL"
_FINISH = f"""
    WITH held AS (
        UPDATE session SET state = $3, turns = turns + 1, leased_until = NULL
        WHERE key = $1 AND fence = $2 RETURNING key
    ), kept AS (
        INSERT INTO slice (digest, body)
        SELECT digest, convert_from(body, 'UTF8') FROM unnest($4::text[], $5::bytea[]) AS u (digest, body)
        WHERE EXISTS (SELECT FROM held) ORDER BY 1
        ON CONFLICT DO NOTHING
    ), ended AS (
        UPDATE turn SET finished = now(), patient_id = $8, agent = $9, status = $10, understood_as = $11,
            context = $12, calls = $13, reply = $14, timeline = $15, waiting_until = NULL
        FROM held WHERE id = $6 AND principal = $7 RETURNING id
    )
    SELECT {BRIEF_LOCKS}, EXISTS (SELECT FROM ended), (array_agg(id ORDER BY number))[1] FROM turn
    WHERE session = $1 AND waiting_until > now() AND id <> $6
"""
_WITHDRAW = """
    UPDATE turn SET finished = now(), status = $3, reply = $4, waiting_until = NULL
    WHERE id = $1 AND principal = $2 AND NOT ran AND reply IS NULL
"""


class Pending(Struct, frozen=True):
    """A request that waits for the user to say which patient it is about."""

    text: str
    candidates: tuple[PatientSummary, ...] = ()

    @property
    def suggested(self) -> PatientSummary | None:
        """The one patient whom a yes would mean."""
        return self.candidates[0] if len(self.candidates) == 1 else None


class Guide(Struct, omit_defaults=True):
    """Where the workflow that serves the session's vertical stands."""

    patient_id: str | None
    seen: int = 0
    """Its last question that a reply has put."""
    ended: bool = False
    again: Progress | None = None
    """The question to return to, while a request outside the workflow is under way."""
    form: str = ""
    """A form that a caller has asked for in a chat. It is served as in the intake vertical."""


class Offer(Struct, frozen=True):
    """A callback that is being arranged."""

    step: Literal["offer", "number", "confirm"]
    language: str
    number: str = ""
    tries: int = 0


class SessionState(Struct, omit_defaults=True):
    vertical: str | None = None
    locale: str | None = None
    linked: str | None = None
    metadata_patient: str | None = None
    discussed: str | None = None
    last_request: str | None = None
    last_answer: str | None = ""
    """As `FollowUp.reply`."""
    thread: Thread = Thread()
    pending: Pending | None = None
    awaiting: Awaiting | None = None
    guide: Guide | None = None
    callback: Offer | None = None
    misses: int = 0
    """A caller's turns in a row that were not understood."""
    doubted: tuple[str, ...] = ()
    """The emergencies in the last turn's words, which may also have been the answer to a form's question."""


class Lease(Struct):
    """The right to run the session's next turn. A later lease has a higher fence, and voids this one."""

    verdict: Literal["no_org", "conflict", "done", "busy", "go"]
    reply: str = ""
    org: Org = Org("", "", "")
    model: ModelSettings | None = None
    specialists: dict[str, str] = {}
    key: int = 0
    fence: int = 0
    turns: int = 0
    work_revision: int = 0
    state: SessionState = field(default_factory=SessionState)
    queued: bool = False
    """The turn was first sent while another of its session had no reply yet."""


class Trail(Struct):
    """What a turn did, filled in as it goes, so that even a failed one can be replayed."""

    patient_id: str | None = None
    agent: str = ""
    understood_as: str | None = None
    context: TucanContext | None = None
    calls: Sequence[ToolCall] = ()
    misunderstood: bool = False
    for_a_person: str = ""
    screened: bool = False
    """The patient assistant has let a caller's request pass."""


_lease = json.Decoder(Lease)


def principal(who: Identity) -> str:
    return json.encode((who.role, who.user, who.patient_id)).decode()


@contextmanager
def _to_the_end() -> Iterator[None]:
    """A granted lease must reach the code that gives it back, so only a database that hangs stops these calls."""
    with anyio.move_on_after(DATABASE_SECONDS, shield=True):
        yield
        return
    raise Unavailable("The database does not answer.")


def _timeline() -> str:
    hops, now = timeline.so_far(), time.time()
    started = min((hop.started for hop in hops), default=now)
    return json.encode(
        Timeline(Hop("turn", started, round((now - started) * 1000, 2), hops), tracing.trace_id())
    ).decode()


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Hundreds of turns wait here and not in the pool, where they would stand before the adapters' reads.
        self._share = asyncio.Semaphore(database.connections)
        self._stored: set[tuple[str, int, str]] = set()
        """Slices that need not be sent again, by org, its count of erasures, and digest."""
        self._arrivals: WeakValueDictionary[tuple[Identity, str], asyncio.Lock] = WeakValueDictionary()
        self._in_line: WeakValueDictionary[tuple[Identity, str], asyncio.Event] = WeakValueDictionary()

    async def begin(self, who: Identity, session_id: str, turn_id: str, request: TurnRequest) -> Lease | TurnReply:
        """Waits for the session's earlier turns, if any. A turn that has been answered gives its first reply."""
        # Where events go is no part of the request, so a retry may listen elsewhere.
        recorded = json.encode(replace(request, events=None)).decode()
        arguments = principal(who), who.user, who.role, session_id, turn_id, recorded, LEASE
        # On the pool's connections, turns that arrive together would race for their places in line.
        arrival: AbstractAsyncContextManager[None] = self._arrivals.setdefault((who, session_id), asyncio.Lock())
        pause, started = _FIRST_PAUSE, time.time()
        while True:
            with _to_the_end():
                async with arrival:
                    verdict, queued = await self._ask_for_a_lease(who.org, arguments, at_first=pause == _FIRST_PAUSE)
            lease = _lease.decode(verdict)
            match lease.verdict:
                case "go":
                    timeline.add("session lease", started)
                    return replace(lease, queued=queued)
                case "done":
                    return json.decode(lease.reply, type=TurnReply)
                case "no_org":
                    raise orgs.missing(who.org)
                case "conflict":
                    raise Conflict("This turn_id was used for a different request.")
            # Asking again keeps the place, and makes up for a call that was lost or a router that died.
            arrival, called = nullcontext(), self._in_line.setdefault((who, turn_id), asyncio.Event())
            with anyio.move_on_after(pause := min(2 * pause, LEASE.total_seconds() / 24)):
                await called.wait()
            called.clear()

    async def _ask_for_a_lease(self, org: str, arguments: Sequence[object], at_first: bool) -> tuple[str, bool]:
        _, verdict, queued = await self._database.row(org, _BEGIN_IF_FREE, *arguments) if at_first else (None,) * 3
        if verdict:
            return verdict, bool(queued)
        async with self._share:
            ((verdict, by_now),) = await self._database.fetch(org, _BEGIN, *arguments)
        return verdict, bool(queued or by_now)

    def call(self, who: Identity, turn_id: str) -> None:
        """Tells a turn that waits here that it is next."""
        if called := self._in_line.get((who, turn_id)):
            called.set()

    async def withdraw(self, who: Identity, reply: TurnReply) -> None:
        """Records the end of a turn that was still in line."""
        with _to_the_end():
            outcome = reply.status, json.encode(reply).decode()
            await self._database.value(who.org, _WITHDRAW, reply.turn_id, principal(who), *outcome)

    @contextmanager
    def renewing(self, who: Identity, lease: Lease) -> Iterator[None]:
        """Keeps the lease for the length of the block. Most turns end before the timer first fires."""
        every = LEASE.total_seconds() / 3
        tasks: list[asyncio.Task[None]] = []

        async def renew() -> None:
            while True:
                with suppress(Unavailable):
                    await self._database.value(who.org, _RENEW, lease.key, lease.fence, LEASE)
                await asyncio.sleep(every)

        timer = asyncio.get_running_loop().call_later(every, lambda: tasks.append(asyncio.create_task(renew())))
        try:
            yield
        finally:
            timer.cancel()
            for task in tasks:
                task.cancel()

    async def finish(self, who: Identity, lease: Lease, trail: Trail, reply: TurnReply) -> str:
        """Commits the turn and frees its session. Gives the id of the turn that is next in line, if any."""
        context, new, org, erasures = trail.context, {}, who.org, lease.org.erasures
        if context:
            stored, found = self._stored, context.slices.values()
            new = {one.digest: one.json for one in found if one.digest and (org, erasures, one.digest) not in stored}
            by_digest = {name: replace(one, body=_NO_BODY) for name, one in context.slices.items()}
            context = replace(context, slices=by_digest)
        with _to_the_end():
            _, ended, following = await self._database.row(
                who.org,
                _FINISH,
                *(lease.key, lease.fence, json.encode(lease.state).decode(), list(new), list(new.values())),
                *(reply.turn_id, principal(who), trail.patient_id, trail.agent or None, reply.status),
                trail.understood_as,
                context and json.encode(context).decode(),
                json.encode(trail.calls).decode(),
                json.encode(reply).decode(),
                _timeline(),
            )
        if not ended:
            raise TimedOut("The turn lost its session to a later one, and was not recorded. Send it again.")
        if len(self._stored) > _MOST_REMEMBERED:
            self._stored.clear()
        self._stored.update((org, erasures, digest) for digest in new)
        return str(following or "")

    async def last_reply(self, who: Identity, lease: Lease) -> TurnReply | None:
        query = "SELECT reply FROM turn WHERE session = $1 AND ran AND reply IS NOT NULL ORDER BY number DESC LIMIT 1"
        reply = await self._database.value(who.org, query, lease.key)
        return json.decode(reply, type=TurnReply) if reply else None
