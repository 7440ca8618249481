"""Whisper and Piper, in this process. Each is imported and loaded when it is first needed."""

from functools import partial
from typing import TYPE_CHECKING

import anyio

from tucan_contracts.speech import Saying, Speech, Transcript, Utterance
from tucan_voice.providers.registry import Provider
from tucan_voice.speech.expected import prompt
from tucan_voice.speech.threads import Batches, Loaded
from tucan_voice.speech.voiced import speech_in

if TYPE_CHECKING:
    from tucan_voice.speech.whisper import Whisper


def _whisper(name: str) -> "Whisper":
    from tucan_voice.speech import whisper

    return whisper.load(name)


def _voice(name: str) -> Batches[Saying, Speech]:
    from tucan_voice.speech import piper

    speak = partial(piper.speak, piper.load(name))
    return Batches(lambda sayings: [speak(one.text, one.settings.speed or 1) for one in sayings])


_models, _voices = Loaded(_whisper, most=3), Loaded(_voice, most=6)


async def recognise(provider: Provider, model: str, utterance: Utterance) -> Transcript:
    whisper = await _models(model)
    whisper.check(utterance.language)
    if not (speech := await anyio.to_thread.run_sync(speech_in, utterance)):
        return Transcript("", 1)
    return await whisper.hear(speech, utterance.language, prompt(utterance))


async def speak(provider: Provider, voice: str, saying: Saying) -> Speech:
    return await (await _voices(voice))(saying)
