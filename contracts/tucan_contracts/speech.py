"""Speech to text and text to speech. Audio is 16-bit little-endian mono PCM."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from tucan_contracts.api import Acknowledged, Expectation
from tucan_contracts.subjects import Request

MAX_PCM = 700_000
"""Bytes in one message, which as base64 fit NATS's default 1 MB: 21 s at 16 kHz. Longer audio goes in parts."""
MAX_SENTENCE = 1000
MAX_PHRASES = 200
MAX_HINTS = 200
LOCAL = "local"

Name = Annotated[str, Meta(min_length=1, max_length=255, pattern=r"\A[^\x00-\x1f]*\Z")]
Sentence = Annotated[str, Meta(max_length=MAX_SENTENCE)]


class VoiceSettings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Providers are named, never addressed: their URLs and keys are known only to the speech process."""

    recogniser: Name | None = None
    recogniser_model: Name | None = None
    recogniser_fallback: Name | None = None
    voice_provider: Name | None = None
    voice: Name | None = None
    voice_fallback: Name | None = None
    speed: Annotated[float, Meta(ge=0.5, le=2)] | None = None


DEFAULTS = VoiceSettings(recogniser=LOCAL, voice_provider=LOCAL, speed=1.0)


def overlaid(under: VoiceSettings, over: VoiceSettings) -> VoiceSettings:
    """A model or a voice belongs to its provider, so it does not outlive a change of provider."""
    if over.recogniser not in (None, under.recogniser):
        under = replace(under, recogniser_model=None)
    if over.voice_provider not in (None, under.voice_provider):
        under = replace(under, voice=None)
    return replace(under, **{name: value for name, value in asdict(over).items() if value is not None})


def cascade(session: VoiceSettings | None = None, org: VoiceSettings | None = None) -> VoiceSettings:
    """The session's over the org's over the defaults. Only the org may name a fallback."""
    chosen = replace(session or VoiceSettings(), recogniser_fallback=None, voice_fallback=None)
    return overlaid(overlaid(DEFAULTS, org or VoiceSettings()), chosen)


def primary(language: str) -> str:
    """`de` for `de-AT`."""
    return language.replace("_", "-").partition("-")[0].lower()


class Utterance(Struct, frozen=True, omit_defaults=True):
    pcm: bytes
    """With none, the request only loads the model."""
    sample_rate: Annotated[int, Meta(ge=8000, le=192_000)]
    language: Name = "en"
    expects: Expectation | None = None
    hints: tuple[str, ...] = ()
    """Words that may be said, such as the patient's drugs and the clinic's names, the likeliest first.

    One that ends in a question mark is an example of how the speaker talks."""
    settings: VoiceSettings = VoiceSettings()
    org: str = ""
    """Whose call it is, which decides the providers that may be used."""


class Transcript(Struct, frozen=True):
    text: str
    """Empty where nothing was said."""
    confidence: float
    """From 0 to 1. With no text, 0 is for what may have been words."""


class Saying(Struct, frozen=True, omit_defaults=True):
    text: Sentence
    """One sentence, already speakable."""
    language: Name = "en"
    settings: VoiceSettings = VoiceSettings()
    org: str = ""


class Speech(Struct, frozen=True):
    pcm: bytes
    sample_rate: int
    rest: str = ""
    """The words that did not fit into this message, to be asked for next."""


class Phrases(Struct, frozen=True, omit_defaults=True):
    texts: Annotated[tuple[Sentence, ...], Meta(max_length=MAX_PHRASES)]
    """Each exactly as it will be asked for."""
    language: Name = "en"
    settings: VoiceSettings = VoiceSettings()
    org: str = ""


class VoiceSettingsQuery(Struct, frozen=True):
    org: str


# The first request may have to wait for a model to load.
TRANSCRIBE = Request("speech-to-text.transcribe", Utterance, Transcript, timeout=120)
SYNTHESISE = Request("text-to-speech.synthesise", Saying, Speech, timeout=120)
PREPARE = Request("text-to-speech.prepare", Phrases, Acknowledged)
"""Answers at once, and makes the phrases while nothing else is to be said."""
ORG_VOICE = Request("records.voice-settings", VoiceSettingsQuery, VoiceSettings)
