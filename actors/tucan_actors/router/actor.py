"""The router's public subjects. It puts a session's turns in order, and commits each before it replies."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from uuid import uuid4

import anyio
from msgspec import Struct
from msgspec.structs import replace
from xxhash import xxh3_128_hexdigest

from tucan_actors.context.compaction import compact
from tucan_actors.records.database import Database
from tucan_actors.router import audit, callback, patients, suspicion, taking
from tucan_actors.router.emergency import AGENT as URGENT
from tucan_actors.router.emergency import Emergency
from tucan_actors.router.ledger import Ledger, principal
from tucan_actors.router.turn import Turn, summary_of
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.openings import index_of
from tucan_actors.urgent import signs
from tucan_actors.urgent.messages import Messages
from tucan_bus import edge
from tucan_bus.actor import Actor, listen, serve, serve_api
from tucan_bus.bus import Bus
from tucan_bus.worker import as_error
from tucan_contracts import agents, api, voice
from tucan_contracts.api import TurnReply, TurnRequest
from tucan_contracts.context import TucanContext
from tucan_contracts.errors import Cancelled, Forbidden, NotFound, TimedOut, TucanError
from tucan_contracts.identity import Identity, ModelSettings
from tucan_contracts.subjects import Event
from tucan_contracts.urgent import CALLERS

_TIME_TO_COMMIT = 5.0
_SUMMARISE_EVERY = 10


class _Next(Struct, frozen=True):
    identity: Identity
    turn_id: str


_TURN_IS_NEXT = Event("turn-is-next", _Next)


def router_actor(bus: Bus, database: Database, clock: Callable[[], datetime], model: ModelSettings | None) -> Actor:
    # Loaded now, so that no caller waits for them.
    signs.reader()
    callback.asking()
    index_of(CATALOGUE)
    router = _Router(bus, database, clock, model)
    return Actor(
        "router",
        [
            serve_api(api.TURN, router.turn, urgent=lambda who, request: bool(_emergency_in(who, request))),
            serve_api(api.APPROVE, partial(router.decide, True)),
            serve_api(api.REJECT, partial(router.decide, False)),
            serve_api(api.CANCEL, router.cancel),
            serve_api(api.CONTEXT, router.context),
            serve_api(api.AUDIT, partial(audit.list_turns, database)),
            serve_api(api.REPLAY, partial(audit.replay, database)),
            serve(voice.DELEGATE_TO_TUCAN, router.delegated),
            listen(agents.TURN_CANCELLED, router.on_cancelled),
            listen(_TURN_IS_NEXT, router.on_next),
        ],
        alongside=router.messages.keep_fresh,
    )


def _emergency_in(who: Identity, request: TurnRequest) -> signs.Report | None:
    return suspicion.named_in(request.text) if who.role in CALLERS else None


def _ids(who: Identity, request: TurnRequest) -> tuple[str, str]:
    """Of the turn and its session. A retry that names no session must find the session of its first try."""
    turn_id = request.turn_id or uuid4().hex
    return turn_id, request.session_id or xxh3_128_hexdigest(f"{principal(who)} {turn_id}".encode())


class _Router:
    def __init__(
        self, bus: Bus, database: Database, clock: Callable[[], datetime], model: ModelSettings | None
    ) -> None:
        self.bus, self.ledger, self.clock, self.model = bus, Ledger(database), clock, model
        self.messages = Messages(database)
        self.running: dict[anyio.CancelScope, agents.TurnCancelled] = {}

    async def turn(self, who: Identity, request: TurnRequest, call: str | None = None) -> TurnReply:
        astray = request.events and not call and not edge.is_inbox_of(who.org, request.events)
        found = await suspicion.weigh(self.bus, request.text) if who.role in CALLERS else None
        if isinstance(found, signs.Report):
            return await self._urgent(who, replace(request, events=None) if astray else request, found)
        if astray:
            raise Forbidden("`events` must be a subject under your inbox prefix.")

        async def take(turn: Turn) -> TurnReply:
            turn.call = call
            return await (suspicion.advised(turn, await callback.take(turn), found) if found else taking.take(turn))

        return await self._recorded(who, request, take)

    async def _urgent(self, who: Identity, request: TurnRequest, report: signs.Report) -> TurnReply:
        turn_id, session_id = ids = _ids(who, request)
        text = await self.messages.of(who.org, report.language, report.kinds)
        reply = TurnReply(turn_id=turn_id, session_id=session_id, status="answered", agent=URGENT, text=text)
        emergency = Emergency(self.bus, who, request, report, reply)
        return await emergency.answer(lambda run: self._recorded(who, request, run, ids), self.clock())

    async def delegated(self, delegation: voice.Delegation) -> api.Acknowledged:
        """The operator sends a turn again and again until it has the reply."""
        call, who, request = delegation.call, delegation.who, delegation.request
        if agents.TurnCancelled(who, request.turn_id or "") not in self.running.values():
            reply = await self.turn(who, request, call.id)
            await self.bus.request(voice.REPLY_TO_OPERATOR, voice.Result(call, reply.turn_id, reply))
        return api.Acknowledged()

    async def decide(self, approve: bool, who: Identity, decision: api.Decision) -> TurnReply:
        """Each attempt is audited as a turn of its own."""
        said = f"({'approve' if approve else 'reject'} {decision.proposal_id}) {decision.reason or ''}".rstrip()

        async def rule(turn: Turn) -> TurnReply:
            return await turn.conclude(await turn.rule(decision.proposal_id, approve, decision.reason))

        return await self._recorded(who, TurnRequest(said), rule)

    async def context(self, who: Identity, request: api.ContextRequest) -> TucanContext:
        """Looking at a context reads the chart, so it is audited as a turn."""
        built: list[TucanContext] = []

        async def look(turn: Turn) -> TurnReply:
            turn.trail.agent, turn.trail.patient_id = "context", request.patient_id
            patient = patients.open_chart(who, turn.request, turn.lease.state)
            context = await turn.context_of(patient)
            if not context.patient_exists:
                raise NotFound("No patient of this org has that id.")
            built.append(context)
            return TurnReply(
                turn_id=turn.id, session_id=turn.session_id, status="answered", text="", patient=summary_of(context)
            )

        reply = await self._recorded(who, TurnRequest("(the whole context)", request.patient_id), look)
        if reply.error:
            raise reply.error.error()
        return audit.shown_to(
            who, built[0] if request.token_budget is None else compact(built[0], request.token_budget)
        )

    async def cancel(self, who: Identity, request: api.TurnRef) -> api.Acknowledged:
        await self.bus.publish(agents.TURN_CANCELLED, agents.TurnCancelled(who, request.turn_id))
        return api.Acknowledged()

    async def on_cancelled(self, cancelled: agents.TurnCancelled) -> None:
        for scope, turn in self.running.items():
            if turn == cancelled:
                scope.cancel()

    async def on_next(self, following: _Next) -> None:
        self.ledger.call(following.identity, following.turn_id)

    async def _recorded(
        self,
        who: Identity,
        request: TurnRequest,
        run: Callable[[Turn], Awaitable[TurnReply]],
        ids: tuple[str, str] | None = None,
    ) -> TurnReply:
        turn_id, session_id = ids or _ids(who, request)
        scope = anyio.CancelScope(deadline=anyio.current_effective_deadline() - _TIME_TO_COMMIT)
        self.running[scope] = agents.TurnCancelled(who, turn_id)
        turn, reply = None, None
        try:
            with ExitStack() as held:
                with scope:
                    lease = await self.ledger.begin(who, session_id, turn_id, request)
                    if isinstance(lease, TurnReply):
                        return lease
                    turn = Turn(
                        self.bus, self.ledger, who, request, turn_id, session_id, lease, self.clock(), self.model
                    )
                    held.enter_context(self.ledger.renewing(who, lease))
                    try:
                        reply = await run(turn)
                    except Exception as error:
                        reply = TurnReply.of(as_error(error, "router"), turn_id, session_id)
                if reply is None:
                    late = anyio.current_time() >= scope.deadline
                    stopped = TimedOut("The turn ran out of time.") if late else Cancelled("The turn was cancelled.")
                    reply = TurnReply.of(stopped, turn_id, session_id)
                if turn:
                    if reply.error and not reply.proposals:  # A yes must not approve what no reply has shown.
                        turn.lease.state.awaiting = None
                    return await self._commit(turn, replace(reply, agent=turn.trail.agent))
                await self.ledger.withdraw(who, reply)
                return reply
        except Exception as error:
            return TurnReply.of(as_error(error, "router"), turn_id, session_id)
        finally:
            del self.running[scope]

    async def _commit(self, turn: Turn, reply: TurnReply) -> TurnReply:
        following = await self.ledger.finish(turn.who, turn.lease, turn.trail, reply)
        with suppress(TucanError):
            if following:
                await self.bus.publish(_TURN_IS_NEXT, _Next(turn.who, following))
            await self._suggest(turn, reply)
            if (lease := turn.lease).turns > _SUMMARISE_EVERY and (lease.turns + 1) % _SUMMARISE_EVERY == 0:
                session = agents.LongSession(turn.who.org, lease.key, lease.model or self.model)
                await self.bus.tell(agents.SUMMARISE, session)
        return reply

    async def _suggest(self, turn: Turn, reply: TurnReply) -> None:
        trail, events = turn.trail, turn.request.events
        if events and trail.context and trail.understood_as and reply.status == "answered":
            exchange = agents.Exchange(
                turn.id,
                events,
                trail.context.situation,
                trail.understood_as,
                reply.text,
                tuple(trail.calls),
                reply.model_written,
            )
            await self.bus.tell(agents.SUGGEST, exchange)
