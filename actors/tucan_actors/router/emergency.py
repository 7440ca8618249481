"""A turn with urgent words. Its reply needs nothing that can be down, slow or busy; its record follows when it can."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from tucan_actors.router import guided, taking
from tucan_actors.router.turn import Turn
from tucan_actors.urgent import alarm, background
from tucan_actors.urgent.signs import Report
from tucan_bus.bus import Bus
from tucan_contracts.agents import Finding
from tucan_contracts.api import AgentResolved, TextDelta, TurnReply, TurnRequest
from tucan_contracts.errors import Busy, TucanError, Unavailable
from tucan_contracts.identity import Identity
from tucan_contracts.urgent import Alarm
from tucan_contracts.workflows import UNSEEN

AGENT = "urgent"

Recorder = Callable[[Callable[[Turn], Awaitable[TurnReply]]], Awaitable[TurnReply]]


@dataclass
class Emergency:
    bus: Bus
    who: Identity
    request: TurnRequest
    report: Report
    reply: TurnReply
    """The message alone."""
    sent: bool = False
    """That has gone out as the reply, so whatever the turn adds to it has reached no one."""
    answered: bool = False
    """The words were also given to a form."""

    async def answer(self, record: Recorder, now: datetime) -> TurnReply:
        who, reply = self.who, self.reply
        alarms = [
            background.start(
                alarm.sound(self.bus, Alarm(who, reply.session_id, kind, now, who.patient_id, self.request.text))
            )
            for kind in self.report.kinds
        ]
        with suppress(TucanError):
            for event in (AgentResolved(reply.turn_id, AGENT), TextDelta(reply.turn_id, reply.text)):
                await self.bus.send_to_caller(self.request.events, event)
        recording = background.start(self._record(record))
        await asyncio.wait([*alarms, recording], timeout=alarm.PATIENCE)
        self.sent = True
        return recorded if recording.done() and not (recorded := recording.result()).error else reply

    async def _record(self, record: Recorder) -> TurnReply:
        for pause in background.pauses():
            reply = await record(self._in_session)
            if not reply.error or reply.error.code not in (Unavailable.code, Busy.code):
                break
            await asyncio.sleep(pause)
        return reply

    async def _in_session(self, turn: Turn) -> TurnReply:
        state, events = turn.lease.state, self.request.events
        turn.request = replace(turn.request, events=None)
        state.callback = None
        rest, seen = None, state.guide.seen if state.guide else 0
        with suppress(TucanError):  # A fault of the request, or of the form, must not take the message's place.
            rest = await self._back_to_the_form(turn)
        turn.trail.agent, turn.trail.patient_id = AGENT, self.who.patient_id
        if rest and rest.text and not rest.error and not self.sent:
            await self.bus.send_to_caller(events, TextDelta(turn.id, f"\n{rest.text}"))
            return replace(rest, text=f"{self.reply.text}\n{rest.text}")
        state.awaiting = state.pending = None
        if state.guide and (self.answered or seen <= 0):
            state.guide.seen = UNSEEN  # Nobody has seen the question that now waits.
        return self.reply

    async def _back_to_the_form(self, turn: Turn) -> TurnReply | None:
        """Urgent words may be the very answer to a question in free words. Said twice, it is taken as that too."""
        state, kinds = turn.lease.state, self.report.kinds
        doubted, state.doubted = state.doubted, ()
        if doubted and set(kinds) <= set(doubted) and not (self.sent or turn.lease.queued):
            self.answered = True
            return await taking.take(turn)
        taking.settled(turn)
        if self.sent or not (question := await guided.question(turn)).text:
            return None
        free = not question.expects or question.expects.kind in ("text", "choice")
        state.doubted = kinds if free else ()
        lead = Finding(turn.say("urgent-form-answer" if free else "urgent-form-waits"))
        return await turn.conclude(Finding.joined([lead, question], "\n"))
