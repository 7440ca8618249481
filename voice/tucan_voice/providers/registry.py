"""The providers that the operator has configured. Settings choose among them by name, and can add none."""

import logging
from collections.abc import Awaitable, Callable
from fnmatch import fnmatchcase
from functools import lru_cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal, Protocol, TypeVar, cast

import msgspec
import yaml
from msgspec import Meta, Struct

from tucan_bus import yaml_files
from tucan_bus.settings import home, variable
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.plain_text import decoded
from tucan_contracts.speech import LOCAL, Saying, Speech, Transcript, Utterance, VoiceSettings

log = logging.getLogger(__name__)

T = TypeVar("T")


class Provider(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    kind: Literal["local", "deepgram", "openai"]
    url: Annotated[str, Meta(pattern=r"\A(https?://[^\s/@?#]+(/[^\s?#]*)?)?\Z")] = ""
    key_variable: Annotated[str, Meta(pattern=r"\A([A-Z_][A-Z0-9_]*)?\Z")] = ""
    timeout: Annotated[float, Meta(gt=0, le=60)] = 10
    model: str = ""
    voice_model: str = ""
    voices: dict[str, str] = {}
    """By language; `*` is for any other."""
    other_models: tuple[str, ...] = ()
    other_voices: tuple[str, ...] = ()
    """Names or patterns that settings may choose instead."""
    orgs: tuple[str, ...] = ()
    """The slugs of the clinics that may use it, or `*`."""

    def recogniser_model(self, chosen: str | None) -> str:
        return self._allowed(chosen, "model", (self.model, *self.other_models)) or self.model

    def voice(self, chosen: str | None, language: str) -> str:
        chosen = self._allowed(chosen, "voice", (*self.voices.values(), *self.other_voices))
        if chosen and self._speaks(chosen) in (None, language):
            return chosen
        if voice := self.voices.get(language) or self.voices.get("*"):
            return voice
        raise BadRequest(
            f"The provider {self.name} has no voice for {language!r}. Name one under `voices` in {file()}."
        )

    def _speaks(self, voice: str) -> str | None:
        """Piper's and Deepgram's voices know one language, which is part of their name."""
        listed = next((language for language, name in self.voices.items() if name == voice and language != "*"), None)
        named = {"local": Path(voice).name.partition("_")[0], "deepgram": voice.rpartition("-")[2]}.get(self.kind, "")
        return named if len(named) == 2 else listed if self.kind == "local" else None

    def _allowed(self, chosen: str | None, what: str, patterns: tuple[str, ...]) -> str | None:
        if chosen and (".." in chosen or not any(fnmatchcase(chosen, pattern) for pattern in patterns)):
            raise BadRequest(f"The provider {self.name} has no {what} {chosen}. Add it to `other_{what}s` in {file()}.")
        return chosen


class Engine(Protocol):
    """A module of this package, named for its kind."""

    async def recognise(self, provider: Provider, model: str, utterance: Utterance) -> Transcript: ...

    async def speak(self, provider: Provider, voice: str, saying: Saying) -> Speech: ...


def engine(provider: Provider) -> Engine:
    return cast(Engine, import_module(f"{__package__}.{provider.kind}"))


def file() -> Path:
    return Path(variable("TUCAN_SPEECH_PROVIDERS") or home() / "speech.yaml").expanduser()


def configured() -> dict[str, Provider]:
    """As the file is now, so that a change needs no restart."""
    try:
        source = file().read_bytes()
    except OSError as error:
        if variable("TUCAN_SPEECH_PROVIDERS") or not isinstance(error, FileNotFoundError):
            raise Unavailable(f"{file()} cannot be read ({type(error).__name__}).") from None
        source = b""
    return _parsed(source, variable("TUCAN_WHISPER_MODEL"))


@lru_cache(maxsize=1)
def _parsed(source: bytes, whisper: str) -> dict[str, Provider]:
    kinds = yaml.safe_load((files(__package__) / "kinds.yaml").read_bytes())
    try:
        entries = yaml_files.read(decoded(source), dict[str, dict[str, Any] | None])
    except BadRequest as fault:
        raise Unavailable(f"{file()}: {fault}") from None
    entries[LOCAL] = (entries.get(LOCAL) or {}) | ({"model": whisper} if whisper else {})
    providers = {}
    for name, entry in entries.items():
        own = {"name": name, "kind": name} | (entry or {})
        defaults = kinds.get(str(own["kind"]), {})
        if own.get("url", defaults.get("url")) != defaults.get("url"):
            defaults = defaults | {"key_variable": ""}  # The vendor's key is not for another server.
        if isinstance(own.get("voices"), dict):
            own["voices"] = defaults.get("voices", {}) | own["voices"]
        try:
            providers[name] = msgspec.convert(defaults | own, Provider, strict=False)
        except msgspec.ValidationError as error:
            raise Unavailable(f"{file()}, provider {name}: {error}.") from None
    return providers


def named(name: str | None, org: str) -> Provider:
    """Every request passes here, so what is taken from a clinic is gone for its calls in progress too."""
    providers, name = configured(), name or LOCAL
    offered = {one.name: one for one in providers.values() if "*" in one.orgs or org in one.orgs}
    if name in offered:
        return offered[name]
    if name in providers:
        raise BadRequest(f"The speech provider {name} is only for the clinics under its `orgs` in {file()}.")
    raise BadRequest(f"No speech provider is called {name}. There are: {', '.join(offered)}. Add one in {file()}.")


def check(settings: VoiceSettings, org: str) -> None:
    """Refuses what names a provider, a model or a voice that is not on offer."""
    named(settings.recogniser, org).recogniser_model(settings.recogniser_model)
    named(settings.voice_provider, org).voice(settings.voice, "en")
    for fallback in filter(None, (settings.recogniser_fallback, settings.voice_fallback)):
        named(fallback, org)


async def with_fallback(
    work: Callable[[Provider, str | None], Awaitable[T]],
    org: str,
    name: str | None,
    chosen: str | None,
    fallback: str | None,
) -> T:
    """The fallback uses its own model or voice, and only if the first is down: wrong settings are reported."""
    first = named(name, org)
    try:
        return await work(first, chosen)
    except Unavailable as error:
        if fallback in (None, first.name):
            raise
        log.warning("Falling back on %s. %s", fallback, error)
    return await work(named(fallback, org), None)
