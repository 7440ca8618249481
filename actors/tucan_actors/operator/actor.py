"""The operator. It keeps a call in Postgres and nothing in memory, so any replica takes any message."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import anyio
from msgspec.structs import replace

from tucan_actors.access import policy
from tucan_actors.access.gate import Gate
from tucan_actors.forms import library
from tucan_actors.language.messages import catalogue, language_of
from tucan_actors.operator import call as calls
from tucan_actors.operator import cues, hearing, tools
from tucan_actors.operator.call import Call, Errand
from tucan_actors.operator.hints import hints_for
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.router import suspicion
from tucan_actors.urgent.messages import message
from tucan_actors.urgent.signs import Report, signs_in
from tucan_bus import tracing
from tucan_bus.actor import Actor, serve, serve_api, serve_now
from tucan_bus.bus import Bus
from tucan_contracts import agents, voice
from tucan_contracts.api import Acknowledged, TurnReply
from tucan_contracts.errors import Cancelled, Forbidden, NotFound, TucanError, Unauthenticated, Unavailable
from tucan_contracts.identity import Identity
from tucan_contracts.speech import ORG_VOICE, VoiceSettings, VoiceSettingsQuery, cascade, overlaid
from tucan_contracts.urgent import CALLERS
from tucan_contracts.voice import Agenda, CallRef, OperatorContext

FIRST_RESEND, LONGEST_RESEND, MOST_SENDS = 1.0, 10.0, 64
"""Seconds, and the count after which a turn's own time limit has passed."""
_ROUTER_IS_DOWN = 3
"""At this try, the operator gives the standard emergency message itself."""
_FREQUENT = """
    call-hello call-one-moment sched-free sched-ask-born sched-ask-phone sched-ask-instead talk-thanks talk-goodbye
    talk-are-you-a-bot talk-change-language call-still-working call-take-your-time call-all-right call-paused
    call-resumed call-say-again call-not-understood call-anything-else call-trouble urgent-general urgent-self-harm
    callback-number form-submit form-not-understood form-completion
"""


def operator_actor(bus: Bus, database: Database, clock: Callable[[], datetime], gate: Gate) -> Actor:
    operator = _Operator(bus, database, clock)
    routes = [
        serve(voice.ADMIT, lambda presented: gate.admit(presented.org, presented.token)),
        serve(voice.OPEN_CALL, operator.open),
        serve(voice.JOIN_CALL, operator.join),
        serve(voice.HEAR, operator.hear),
        serve(voice.TOLD, operator.told),
        serve(voice.SILENCE, operator.silence),
        serve(voice.AGENDA, operator.agenda),
        serve(voice.VOICE_CONTROL, operator.steer),
        serve(voice.REPLY_TO_OPERATOR, operator.result),
        serve_now(voice.PATIENCE, cues.patience),
        serve_now(voice.PHRASEBOOK, _phrasebook),
        serve_api(voice.CALL_CONTEXT, operator.context),
        serve_api(voice.CALL_CONTROL, operator.context),
    ]
    return Actor("operator", routes, alongside=operator.keep_chores)


def _phrasebook(language: str) -> voice.Phrasebook:
    say = catalogue(language)
    return voice.Phrasebook(say("call-one-moment"), say("call-trouble"), tuple(map(say, _FREQUENT.split())))


@dataclass
class _Operator:
    bus: Bus
    database: Database
    clock: Callable[[], datetime]
    chores: set[asyncio.Task[None]] = field(default_factory=set)

    async def open(self, opening: voice.Opening) -> CallRef:
        who, options = opening.who, opening.options
        if who.role == "admin":
            raise Forbidden("The admin role cannot make a call.")
        if (await policy.load(self.database, who.org)).revoked.get(who.user) == math.inf:
            raise Unauthenticated(policy.REVOKED)
        if options.patient_id and who.role not in ("clinician", "staff") and options.patient_id != who.patient_id:
            raise Forbidden(f"The {who.role} role may not use that chart.")
        org, patient_id = await orgs.get(self.database, who.org), options.patient_id or who.patient_id
        exists = "SELECT true FROM resource WHERE type = 'Patient' AND id = $1"
        if patient_id and not await self.database.value(who.org, exists, patient_id):
            raise NotFound("No patient of this org has that id.")
        language, chosen, barge_in = "en", options.voice or VoiceSettings(), True
        if options.scenario:
            async with self.database.connection(who.org) as connection:
                (scenario,) = await library.scenarios(connection, options.scenario)
            language, barge_in = scenario.language, scenario.voice.barge_in is not False
            chosen = overlaid(VoiceSettings(voice=scenario.voice.voice, speed=scenario.voice.speed), chosen)
        settings = cascade(chosen, await self.bus.request(ORG_VOICE, VoiceSettingsQuery(who.org)))
        hints = await hints_for(self.bus, self.database, who, org, patient_id, self.clock())
        language = language_of(options.locale or language)
        call = Call(opening.id, who, options, language, org.name, settings, barge_in, hints, patient_id)
        call.named = patient_id
        await calls.create(self.database, call)
        return CallRef(who.org, opening.id)

    async def join(self, ref: CallRef) -> Agenda:
        async with self._changing(ref) as call:
            hearing.join(call)
        return call.agenda

    async def hear(self, said: voice.Said) -> Agenda:
        async with self._changing(said.call) as call:
            unwanted = hearing.hear(call, said, await self._is_urgent(call, said.text))
            for errand in [one for one in call.errands if one.request.turn_id in unwanted and not one.sent]:
                call.errands.remove(errand)
        for turn_id in unwanted:
            await self.bus.publish(agents.TURN_CANCELLED, agents.TurnCancelled(call.who, turn_id))
        return call.agenda

    async def _is_urgent(self, call: Call, text: str) -> bool:
        """The router looks for what the lexicon misses, but not at words that are ignored or wait in line."""
        if call.who.role not in CALLERS:
            return False
        if call.paused or call.errands:
            return isinstance(await suspicion.weigh(self.bus, text), Report)
        return bool(signs_in(text))

    async def told(self, told: voice.Told) -> Agenda:
        async with self._changing(told.call) as call:
            if told.voiceless:
                call.lose_voice()
            else:
                call.heard(told.number)
        return call.agenda

    async def silence(self, silence: voice.Silence) -> Agenda:
        async with self._changing(silence.call) as call:
            hearing.silence(call, silence)
        return call.agenda

    async def agenda(self, ref: CallRef) -> Agenda:
        async with self._changing(ref) as call:
            pass
        return call.agenda

    async def steer(self, steering: voice.Steering) -> Agenda:
        async with self._changing(steering.call) as call:
            tools.voice_control(call, steering.action)
        return call.agenda

    async def context(self, who: Identity, request: voice.CallQuery | voice.CallControl) -> OperatorContext:
        async with self._changing(ref := CallRef(who.org, request.call_id)) as call:
            if call.who != who:
                raise NotFound("There is no such call, or it is over.")
            if isinstance(request, voice.CallControl):
                tools.voice_control(call, request.action)
        await self.bus.publish(ref.updates, call.agenda)
        return tools.get_operator_context(call)

    async def result(self, result: voice.Result) -> Acknowledged:
        reply = result.reply
        async with self._changing(result.call) as call:
            for errand in [one for one in call.errands if one.request.turn_id == result.turn_id]:
                if reply and reply.error and reply.error.code == Cancelled.code:
                    reply = replace(reply, text=call.say("talk-cancel"))
                if reply:
                    call.hear_from(errand, reply)
                elif result.sentence not in errand.streamed:
                    call.hear_ahead(errand, result.sentence, result.about)
                if call.paused:
                    call.interrupt()
        await self.bus.publish(result.call.updates, call.agenda)
        if reply and reply.patient and reply.patient.id != call.hinted:
            self._later(self._hint(result.call, call.who, reply.patient.id))
        return Acknowledged()

    async def _hint(self, ref: CallRef, who: Identity, patient_id: str) -> None:
        org = await orgs.get(self.database, ref.org)
        hints = await hints_for(self.bus, self.database, who, org, patient_id, self.clock())
        async with self._changing(ref) as call:
            call.hints, call.hinted = hints, patient_id
        await self.bus.publish(ref.updates, call.agenda)

    @asynccontextmanager
    async def _changing(self, ref: CallRef) -> AsyncIterator[Call]:
        """Whatever is due to be delegated is published once the change is saved."""
        async with calls.changing(self.database, ref) as call:
            yield call
            due = _due(call)
        for errand in due:
            self._later(self._resend(ref, errand.due - time.time()))
            request = replace(errand.request, events=ref.turn_events)
            with tracing.span("operator delegate-to-tucan", errand.trace):
                await self.bus.tell(voice.DELEGATE_TO_TUCAN, voice.Delegation(ref, call.who, request))

    async def _resend(self, ref: CallRef, seconds: float) -> None:
        await anyio.sleep(max(seconds, 0) + 0.01)
        await self.agenda(ref)

    def _later(self, chore: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            with suppress(TucanError):
                await chore

        self.chores.add(task := asyncio.create_task(run()))
        task.add_done_callback(self.chores.discard)

    async def keep_chores(self) -> None:
        try:
            await anyio.sleep_forever()
        finally:
            for task in self.chores:
                task.cancel()


def _due(call: Call) -> list[Errand]:
    """Turns go one at a time, so that one which has to be sent again keeps its place."""
    now = time.time()
    for errand in [one for one in call.errands if one.sent >= MOST_SENDS]:
        call.hear_from(errand, TurnReply.of(Unavailable(call.say("call-trouble")), errand.request.turn_id or ""))
    next_up = [one for one in call.errands if one.urgent] + [one for one in call.errands if not one.urgent][:1]
    due = [one for one in next_up if one.due <= now]
    for errand in due:
        errand.due = now + min(FIRST_RESEND * 2**errand.sent, LONGEST_RESEND)
        errand.sent += 1
        if errand.urgent and errand.sent == _ROUTER_IS_DOWN:
            call.tell(message(call.language, signs_in(errand.request.text)), vital=True)
    return due
