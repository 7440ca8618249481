"""Makes TUCAN the LLM of a LiveKit AgentSession, and the text-to-speech actor its voice."""

import logging
import re
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import suppress
from typing import Any

from livekit import rtc
from livekit.agents import Agent, AgentSession, APIConnectOptions, ModelSettings, llm, telemetry
from opentelemetry.trace import NoOpTracerProvider

from tucan_bus import tracing
from tucan_bus.bus import Bus
from tucan_contracts.errors import TucanError
from tucan_contracts.speech import MAX_PHRASES, PREPARE, Phrases, Saying, VoiceSettings
from tucan_contracts.voice import Line
from tucan_voice.speakable import sentences, speakable
from tucan_voice.speech.client import synthesise

log = logging.getLogger(__name__)

_FIRST_CLAUSE = re.compile(r"(.{8,}?[,:;]) (.{15,})", re.DOTALL)


def pieces(text: str, language: str) -> list[str]:
    """What is synthesised at a time. The first is short, since the caller waits for it."""
    whole = sentences(speakable(text, language))
    split = _FIRST_CLAUSE.fullmatch(whole[0]) if whole else None
    return [*split.groups(), *whole[1:]] if split else whole


async def prepare(bus: Bus, org: str, texts: tuple[str, ...], language: str, voice: VoiceSettings) -> None:
    """Only the first piece of each, since the others are made while that plays."""
    ahead = dict.fromkeys(piece for text in texts for piece in pieces(text, language)[:1])
    with suppress(TucanError):
        await bus.request(PREPARE, Phrases(tuple(ahead)[:MAX_PHRASES], language, voice, org))


class Bridge(llm.LLM[Any]):
    """It only reads out the operator's line. LiveKit cancels and repeats `chat`, so no turn may be taken in it."""

    line = Line(0, "", "en")

    def chat(self, *, chat_ctx: llm.ChatContext, **_: Any) -> llm.LLMStream:
        return _Reading(self, chat_ctx=chat_ctx, tools=[], conn_options=APIConnectOptions(max_retry=0))


class _Reading(llm.LLMStream):
    async def _run(self) -> None:
        assert isinstance(self._llm, Bridge)
        delta = llm.ChoiceDelta(role="assistant", content=self._llm.line.text)
        self._event_ch.send_nowait(llm.ChatChunk(id=str(self._llm.line.number), delta=delta))


class Speaker(Agent):
    def __init__(self, bus: Bus, org: str) -> None:
        super().__init__(instructions="")
        # LiveKit's spans carry what was said.
        telemetry.set_tracer_provider(NoOpTracerProvider())
        self._bus, self._bridge, self._voice, self._synthesised = bus, Bridge(), VoiceSettings(), False
        self._org = org
        self.voiceless = False
        """The last line could not be synthesised."""
        self._trace: dict[str, str] | None = None
        # The listener takes the turns. Left to itself, a session may send audio to LiveKit's cloud for that.
        self.line: AgentSession[None] = AgentSession(
            llm=self._bridge,
            vad=None,
            turn_handling={
                "turn_detection": "manual",
                "interruption": {"mode": "vad", "resume_false_interruption": False},
                "preemptive_generation": {"enabled": False},
            },
            tts_text_transforms=None,
            aec_warmup_duration=None,
            user_away_timeout=None,
        )

    async def start(self, **room: Any) -> None:
        await self.line.start(self, record=False, session_host=False, **room)

    async def say(self, line: Line, voice: VoiceSettings, trace: dict[str, str] | None) -> bool:
        """Whether it was played to its end."""
        self._bridge.line, self._voice, self._trace, self._synthesised = line, voice, trace, False
        self.voiceless = False
        speech = await self.line.generate_reply(chat_ctx=llm.ChatContext.empty())
        return self._synthesised and not speech.interrupted

    def hold(self, held: bool) -> None:
        if output := self.line.output.audio:
            (output.pause if held else output.resume)()

    def stop(self) -> None:
        self.line.interrupt(force=True)

    async def tts_node(self, text: AsyncIterable[str], model_settings: ModelSettings) -> AsyncIterator[rtc.AudioFrame]:
        language = self._bridge.line.language
        try:
            async for part in text:
                for piece in pieces(part, language):
                    saying = Saying(piece, language, self._voice, self._org)
                    with tracing.span("voice-worker speak", self._trace):
                        made = [speech async for speech in synthesise(self._bus, saying)]
                    for speech in made:
                        yield rtc.AudioFrame(speech.pcm, speech.sample_rate, 1, len(speech.pcm) // 2)
            self._synthesised = True
        except TucanError as error:
            self.voiceless = True
            log.warning("A reply could not be spoken: %s", error)
