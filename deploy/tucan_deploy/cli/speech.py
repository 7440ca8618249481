"""`tucan voice transcribe`, `set` and `show`."""

import io
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec.structs import asdict
from typer import Argument, Option

from tucan_contracts.api import Expectation
from tucan_contracts.errors import BadRequest, Refusal
from tucan_contracts.speech import Utterance, VoiceSettings, cascade, overlaid
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import complain, log_to_stderr, say, say_json
from tucan_deploy.hosted import needs_speech

_Model = Annotated[str | None, Option(metavar="NAME", help="The recogniser's model.")]
_Recogniser = Annotated[str | None, Option(metavar="PROVIDER", help="Who turns speech into text.")]


def _listed(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def _settings(**given: object) -> VoiceSettings:
    try:
        return msgspec.convert(given, VoiceSettings)
    except msgspec.ValidationError as error:
        raise BadRequest(f"A setting is wrong: {error}.") from None


def audio_of(file: Path) -> bytes:
    from tucan_voice.speech.audio import decoded

    try:
        with io.BytesIO(sys.stdin.buffer.read()) if str(file) == "-" else file.open("rb") as opened:
            return decoded(opened)
    except (OSError, Refusal) as error:
        raise BadRequest(f"{file}: {getattr(error, 'strerror', None) or error}.") from None


async def transcribe(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Audio or video; - is standard input.")],
    choices: Annotated[str, Option(metavar="A,B,...", help="The answers to expect; one is printed as given.")] = "",
    hints: Annotated[str, Option(metavar="A,B,...", help="Words that may occur, such as drugs and names.")] = "",
    language: Annotated[str, Option(metavar="TAG", help="The language that is spoken.")] = "en",
    recogniser: _Recogniser = None,
    model: _Model = None,
    org: Annotated[str, Option(metavar="SLUG", help="Whose audio it is, if the provider is not open to all.")] = "",
    verbose: Annotated[bool, Option("--verbose", help="Log the model and the device.")] = False,
) -> None:
    """Print one line of text for each file, by the recogniser of a call. It needs no stack.

    tucan voice transcribe --choices yes,no answer.wav
    """
    needs_speech()
    from tucan_voice.speech.audio import RATE
    from tucan_voice.speech.listening import recognise

    if verbose:
        log_to_stderr()
    expects = Expectation("choice", _listed(choices)) if _listed(choices) else None
    chosen, failed = _settings(recogniser=recogniser, recogniser_model=model), False
    for file in files:
        try:
            pcm = audio_of(file)
        except BadRequest as error:
            complain(str(error))
            # The lines stay in step with the files.
            say(end="\n" * (len(files) > 1))
            failed = True
        else:
            say((await recognise(Utterance(pcm, RATE, language, expects, _listed(hints), chosen, org))).text)
    if failed:
        raise typer.Exit(1)


async def set_(
    org: options.Slug,
    recogniser: _Recogniser = None,
    model: _Model = None,
    recogniser_fallback: Annotated[str | None, Option(metavar="PROVIDER", help="Who listens if it is down.")] = None,
    voice_provider: Annotated[str | None, Option(metavar="PROVIDER", help="Who turns text into speech.")] = None,
    voice: Annotated[str | None, Option(metavar="NAME", help="Such as en_US-john-medium.")] = None,
    voice_fallback: Annotated[str | None, Option(metavar="PROVIDER", help="Who speaks if it is down.")] = None,
    speed: Annotated[float | None, Option(min=0.5, max=2, help="1 is the voice's own pace.")] = None,
    reset: Annotated[bool, Option("--reset", help="Start from the defaults, not from the clinic's settings.")] = False,
) -> None:
    """Choose who listens and who speaks in a clinic's calls, from the next call on.

    tucan voice set --org riverside --voice en_US-john-medium --speed 0.9
    tucan voice set --org riverside --recogniser deepgram --recogniser-fallback local
    """
    from tucan_actors.records import orgs
    from tucan_voice.providers.registry import check

    given = _settings(
        recogniser=recogniser,
        recogniser_model=model,
        recogniser_fallback=recogniser_fallback,
        voice_provider=voice_provider,
        voice=voice,
        voice_fallback=voice_fallback,
        speed=speed,
    )
    async with connections.database() as database:
        chosen = given if reset else overlaid(await orgs.voice_of(database, org), given)
        check(chosen, org)
        await orgs.set_voice(database, org, chosen)
    _print(chosen)


async def show(org: options.Slug, as_json: options.Json = False) -> None:
    """Show a clinic's voice settings, with the defaults filled in.

    tucan voice show --org riverside
    """
    from tucan_actors.records import orgs

    async with connections.database() as database:
        stored = await orgs.voice_of(database, org)
    if as_json:
        say_json(asdict(cascade(org=stored)))
    else:
        _print(stored)


def _print(stored: VoiceSettings) -> None:
    for field, value in asdict(cascade(org=stored)).items():
        unset = "none" if field.endswith("fallback") else "the provider's own"
        say(f"{field.replace('_', '-')}: {value or unset}")
