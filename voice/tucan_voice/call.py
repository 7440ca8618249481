"""One call, in a room or without one: passes the caller's turns to the operator, and says its lines."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any
from uuid import uuid4

import anyio
from msgspec import json
from nats.aio.msg import Msg

from tucan_bus import tracing, wire
from tucan_bus.bus import Bus
from tucan_contracts import voice
from tucan_contracts.api import MAX_TEXT, ToolEvent, TurnEvent
from tucan_contracts.errors import Refusal, TucanError
from tucan_contracts.speech import Utterance
from tucan_contracts.subjects import Request
from tucan_contracts.voice import Agenda, AgentSpeech, CallRef, Line, RoomEvent, StateChanged
from tucan_voice.bridge import Speaker, prepare
from tucan_voice.listener import Guess, Listener
from tucan_voice.speech.audio import RATE
from tucan_voice.speech.client import transcribe
from tucan_voice.traces import Carrier, Traces

log = logging.getLogger(__name__)

FILLER_AFTER, FILLER_EVERY = 0.8, 10.0
ASK_AGAIN = 2.0
"""Seconds."""
_RETRY_PAUSES = (0.1, 0.3, 1.0, 2.0, 4.0)
_WITHOUT_ADVICE, _A_BREATH = 0.9, 2.0

_turn_events: json.Decoder[TurnEvent] = json.Decoder(TurnEvent)


class Call:
    def __init__(self, bus: Bus, ref: CallRef, speaker: Speaker, emit: Callable[[RoomEvent], None]) -> None:
        self.bus, self.ref, self.speaker, self.emit = bus, ref, speaker, emit
        self.listener = Listener(self._recognise, self)
        self.agenda = Agenda(-1, "")
        self.ended = False
        self._phrases = voice.Phrasebook("", "", ())
        self._outbox: deque[tuple[Request[Any, Agenda], object, Carrier]] = deque()
        self._changed = asyncio.Event()
        self._state: StateChanged | None = None
        self._saying: Line | None = None
        self._begun = self._heard = 0
        """The last line that was begun, and the one that was heard to its end with nothing since."""
        self._at_onset = 0, 0
        self._filler_due = 0.0
        self._quiet_since = 0.0
        self._unclear_since = math.inf
        """What may have been words came in the caller's turn, and nothing has been said since."""
        self._in_trouble = False
        self._traces = Traces()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        subscribe = self.bus.nats.subscribe_inline
        subscriptions = [
            await subscribe(self.ref.updates.subject, "", self._on_update),
            await subscribe(self.ref.turn_events, "", self._on_turn_event),
        ]
        try:
            self._adopt(await self.bus.request(voice.JOIN_CALL, self.ref))
            async with anyio.create_task_group() as tasks:
                for work in (self._speak, self._send, self._make_phrases):
                    tasks.start_soon(work)
                yield
                tasks.cancel_scope.cancel()
        finally:
            self.listener.close()
            self._traces.end()
            with anyio.move_on_after(1, shield=True), suppress(Exception):
                for subscription in subscriptions:
                    await subscription.unsubscribe()

    @property
    def idle(self) -> bool:
        """It is the caller's turn."""
        busy = self.listener.active or self._outbox or self._saying or self._next() or self._in_trouble
        return self.ended or not (busy or self.agenda.working or self.agenda.ending)

    @property
    def _unsent(self) -> bool:
        return any(contract is voice.HEAR for contract, _, _ in self._outbox)

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            await self._changed.wait()

    def onset(self) -> None:
        self._at_onset = self._heard, self._begun

    def barge_in(self) -> None:
        """The reply only falls silent, and goes on if this proves to be a cough."""
        if self._saying and self.agenda.barge_in:
            self.speaker.hold(True)

    def turn_ended(self, guess: Guess) -> None:
        self._in_trouble |= guess.failed
        if guess.text or (guess.unclear and self.idle):
            self._unclear_since = math.inf if guess.text else anyio.current_time()
        self._traces.heard(turn_id := uuid4().hex)
        if guess.text:
            heard, begun = self._at_onset
            said = voice.Said(self.ref, turn_id, guess.text[:MAX_TEXT], heard, guess.confidence, begun)
            if not self.agenda.paused:
                self.emit(voice.Transcribed(said.turn_id, said.text))
            self._outbox.append((voice.HEAR, said, self._traces.of(turn_id)))
            self._quiet_since = anyio.current_time()
            self._filler_due, self._heard = anyio.current_time() + FILLER_AFTER, 0
        if guess.text and self._saying and self.agenda.barge_in:
            self.speaker.stop()
        else:
            self.speaker.hold(False)
        self._notify()

    async def _recognise(self, pcm: bytes) -> Guess:
        agenda, patience = self.agenda, _WITHOUT_ADVICE
        utterance = Utterance(pcm, RATE, agenda.language, agenda.expects, agenda.hints, agenda.voice, self.ref.org)
        with tracing.span("voice-worker listen", self._traces.hearing()):
            try:
                heard = await transcribe(self.bus, utterance)
            except TucanError as error:
                log.warning("A turn could not be recognised: %s", error)
                return Guess(patience=patience, failed=True)
            with suppress(TucanError):
                so_far = voice.SoFar(heard.text, agenda.language, agenda.expects)
                patience = await self.bus.request(voice.PATIENCE, so_far)
        patience = max(patience, agenda.least_patience)
        return Guess(heard.text, heard.confidence, patience, unclear=not (heard.text or heard.confidence))

    async def _send(self) -> None:
        """In order, and each until it is taken."""
        while True:
            with anyio.move_on_after(ASK_AGAIN):
                await self.until(lambda: self._outbox)
            if self._outbox:
                contract, body, trace = self._outbox[0]
                with tracing.span("voice-worker send", trace):
                    await self._deliver(contract, body)
                self._outbox.popleft()
                self._notify()
            elif self.agenda.working:
                with suppress(TucanError):
                    self._adopt(await self.bus.request(voice.AGENDA, self.ref))
            elif self.idle and anyio.current_time() - self._unclear_since >= _A_BREATH:
                self._unclear_since, quiet = math.inf, voice.Silence(self.ref, self.agenda.version, after_unclear=True)
                self._outbox.append((voice.SILENCE, quiet, self._traces.of("")))
            elif self.idle and 0 < self.agenda.silence <= anyio.current_time() - self._quiet_since:
                self._quiet_since = anyio.current_time()
                self._outbox.append((voice.SILENCE, voice.Silence(self.ref, self.agenda.version), self._traces.of("")))

    async def _deliver(self, contract: Request[Any, Agenda], body: object) -> None:
        for pause in _RETRY_PAUSES:
            try:
                return self._adopt(await self.bus.request(contract, body))
            except Refusal:
                raise
            except TucanError as error:
                log.warning("The operator did not take a message: %s", error)
            await anyio.sleep(pause)
        self._in_trouble |= contract is voice.HEAR
        return None

    def _next(self) -> Line | None:
        return next((line for line in self.agenda.lines if line.number > self._begun), None)

    async def _speak(self) -> None:
        while not self.ended:
            changed, agenda, now = self._changed, self.agenda, anyio.current_time()
            free = not self.listener.active and not self._unsent
            if free and (line := self._next()):
                self._begun = line.number
                if (whole := await self._say(line)) or self.speaker.voiceless:
                    self._heard, told = line.number if whole else 0, voice.Told(self.ref, line.number, not whole)
                    self._outbox.append((voice.TOLD, told, self._traces.of(line.turn_id)))
            elif free and self._in_trouble:
                self._in_trouble = False
                await self._say(Line(0, self._phrases.trouble, agenda.language))
            elif free and agenda.working and not agenda.paused and now >= self._filler_due:
                await self._say(Line(0, self._phrases.one_moment, agenda.language))
                self._filler_due = anyio.current_time() + FILLER_EVERY
            elif free and agenda.ending:
                self.ended = True
            else:
                with anyio.move_on_after(self._filler_due - now if self._filler_due > now else None):
                    await changed.wait()
                continue
            self._notify()

    async def _say(self, line: Line) -> bool:
        if not line.text:
            return False
        self._saying, self._heard, self._unclear_since = line, 0, math.inf
        self._notify()
        self.emit(AgentSpeech(line.turn_id, line.text, "started"))
        whole = await self.speaker.say(line, self.agenda.voice, self._traces.of(line.turn_id))
        self._quiet_since = anyio.current_time()
        self.speaker.hold(False)
        self.emit(AgentSpeech(line.turn_id, line.text, "finished" if whole else "interrupted"))
        self._saying, self._filler_due = None, max(self._filler_due, anyio.current_time() + 2 * FILLER_AFTER)
        return whole

    async def _make_phrases(self) -> None:
        while True:
            language = self.agenda.language
            with suppress(TucanError):
                self._phrases = await self.bus.request(voice.PHRASEBOOK, language)
                await prepare(self.bus, self.ref.org, self._phrases.frequent, language, self.agenda.voice)
                # Loads the recogniser's model while the greeting plays.
                await transcribe(self.bus, Utterance(b"", RATE, language, settings=self.agenda.voice, org=self.ref.org))
            while self.agenda.language == language:
                await self._changed.wait()

    async def _on_update(self, message: Msg) -> None:
        self._adopt(wire.call_decoder(Agenda).decode(message.data).body)

    async def _on_turn_event(self, message: Msg) -> None:
        if isinstance(event := _turn_events.decode(message.data), ToolEvent):
            self.emit(voice.ToolUsed(event.turn_id, event.tool, event.state))

    def _adopt(self, agenda: Agenda) -> None:
        if agenda.version <= self.agenda.version:
            return
        if self.agenda.language not in ("", agenda.language):
            self.emit(voice.LanguageChanged(agenda.language))
        self.agenda, self._quiet_since = agenda, anyio.current_time()
        if self._saying and self._saying.number and self._saying not in agenda.lines and agenda.barge_in:
            self.speaker.stop()
        self._notify()

    def _notify(self) -> None:
        state = StateChanged("listening")
        if self.ended:
            state = StateChanged("ended")
        elif self.agenda.paused:  # Also while it says so, or a client's button would offer to pause again.
            state = StateChanged("paused")
        elif self._saying:
            state = StateChanged("speaking")
        elif self.agenda.working or self._next() or self._unsent:
            state = StateChanged("thinking")
        if self.idle:
            self._traces.end()
        if state != self._state:
            self._state = state
            self.emit(state)
        changed, self._changed = self._changed, asyncio.Event()
        changed.set()
