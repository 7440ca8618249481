"""`tucan voice worker`, `room`, `call` and `demo`."""

import logging
import signal
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from uuid import uuid4

import anyio
import msgspec
from typer import Argument, Option

from tucan_bus import settings, tracing
from tucan_bus.bus import Bus
from tucan_contracts import voice
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import Identity, Role
from tucan_contracts.speech import Saying, VoiceSettings
from tucan_deploy import probes, sample
from tucan_deploy.cli import connections, demo, options
from tucan_deploy.cli.speech import audio_of
from tucan_deploy.cli.terminal import complain, log_to_stderr, say, say_json
from tucan_deploy.hosted import needs_speech

if TYPE_CHECKING:
    from tucan_voice.local import LocalLine

log = logging.getLogger(__name__)

Scenario = Annotated[str | None, Option(metavar="NAME", help="The scenario or form to fill in.")]


def _caller(org: str, role: Role, user: str | None, patient: str | None) -> Identity:
    """Guests must not share a user, to whom their holds and proposals belong."""
    return connections.identity(org, role, user or (f"guest-{uuid4().hex}" if role == "guest" else None), patient)


def _options(patient: str | None, scenario: str | None, locale: str | None) -> voice.CallOptions:
    try:
        return msgspec.convert({"patient_id": patient, "scenario": scenario, "locale": locale}, voice.CallOptions)
    except msgspec.ValidationError as error:
        raise BadRequest(f"An option is not valid: {error}.") from None


async def worker(calls: Annotated[int, Option(min=1, help="How many calls to take at a time.")] = 16) -> None:
    """Join the LiveKit rooms that are TUCAN's, and open new ones on request.

    tucan voice worker
    """
    needs_speech()
    from tucan_voice.worker import working

    log_to_stderr()
    tracing.export_if_configured()
    with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT) as signals:
        async with probes.answering() as probed, working(settings.load(hosting=True), calls):
            probed.ready = lambda: True
            log.info("Taking calls.")
            await anext(signals)
            probed.ready = lambda: False


async def room(
    org: options.Slug,
    patient: options.Patient = None,
    scenario: Scenario = None,
    locale: options.Locale = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Open a LiveKit room for one caller, and print its URL and token as JSON.

    tucan voice room --org riverside --role patient --patient garcia
    """
    from tucan_deploy.stack.liveness import unanswered

    async with Bus.connect(settings.load()) as bus:
        if await unanswered(bus.nats, [voice.WORKER]):
            raise Unavailable("No voice worker is running. `tucan voice worker` starts one, or says what it lacks.")
    async with connections.client(_caller(org, role, user, patient)) as client:
        say_json(await client.call(voice.OPEN_ROOM, _options(patient, scenario, locale)))


async def call(
    org: options.Slug,
    patient: options.Patient = None,
    scenario: Scenario = None,
    wav: Annotated[list[Path] | None, Option(metavar="FILE...", help="What the caller says, a turn a file.")] = None,
    more: Annotated[list[Path] | None, Argument(hidden=True, metavar="[FILE]")] = None,
    record: Annotated[Path | None, Option(metavar="FILE", help="With --wav, write the call as a WAV.")] = None,
    locale: options.Locale = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Make a call with no LiveKit server, from the microphone or from files, and print its transcript.

    tucan voice call --org riverside --role patient --patient garcia
    tucan voice call --org riverside --role guest --wav book.wav first.wav
    """
    if (more or record) and not wav:
        raise BadRequest("Files go after --wav, and --record needs them too.")
    needs_speech()
    who, chosen = _caller(org, role, user, patient), _options(patient, scenario, locale)
    turns = [(file, audio_of(file)) for file in (*(wav or ()), *(more or ()))]
    transcript: list[str] = []
    async with _calling(who, chosen, transcript, microphone=not turns) as line:
        if turns:
            await _play(line, turns, transcript, record)
        else:
            await line.call.until(lambda: line.call.ended)


async def demo_(
    out: Annotated[Path, Option(metavar="FILE", help="The WAV to write, with its transcript beside it.")] = Path(
        "call.wav"
    ),
) -> None:
    """Start the stack, and play a patient who books an appointment by voice.

    tucan voice demo
    """
    needs_speech()
    from tucan_voice.local import write_wav
    from tucan_voice.speech.audio import resampled
    from tucan_voice.speech.client import synthesise

    await demo.set_up()
    who = connections.identity(sample.ORG.slug, "patient", sample.CALLER, sample.CALLER)
    transcript: list[str] = []
    async with _calling(who, voice.CallOptions(), transcript) as line:
        await line.listen()
        for text, leads_to in sample.CALL.items():
            # A synthetic caller is misheard now and then, and says it again as a person would.
            for speed in (0.9, 0.8, 0.7):
                said = synthesise(line.call.bus, Saying(text, "en", VoiceSettings(voice=sample.VOICE, speed=speed)))
                await line.say(b"".join([resampled(one.pcm, one.sample_rate) async for one in said]))
                await line.listen()
                if ((expects := line.call.agenda.expects) and expects.kind) == leads_to:
                    break
            else:
                raise Unavailable("The call did not lead to a booking. The transcript above says why.")
        write_wav(out, bytes(line.recording))
    out.with_suffix(".txt").write_text("".join(f"{one}\n" for one in transcript), "utf-8")
    say(f"\nThe call is in {out}, and its transcript in {out.with_suffix('.txt')}.", dim=True)


@asynccontextmanager
async def _calling(
    who: Identity, chosen: voice.CallOptions, transcript: list[str], microphone: bool = False
) -> AsyncIterator["LocalLine"]:
    from tucan_deploy.stack.liveness import unanswered
    from tucan_voice.local import local_call
    from tucan_voice.speech import ACTORS

    def show(event: voice.RoomEvent) -> None:
        if isinstance(event, voice.Transcribed):
            transcript.append(f"Caller: {event.text}")
        elif isinstance(event, voice.AgentSpeech) and event.state == "started":
            transcript.append(f"TUCAN: {event.text}")
        else:
            return
        say(transcript[-1])

    tracing.export_if_configured()
    async with Bus.connect(settings.load()) as bus:
        if missing := await unanswered(bus.nats, ["operator", *ACTORS]):
            raise Unavailable(f"A call needs actors that are not running. Start them: tucan run {' '.join(missing)}")
        ref = await bus.request(voice.OPEN_CALL, voice.Opening(uuid4().hex, who, chosen))
        say(f"Session {voice.room_of(ref.id)}", dim=True)
        async with local_call(bus, ref, show, microphone) as line:
            yield line


async def _play(
    line: "LocalLine", turns: Sequence[tuple[Path, bytes]], transcript: list[str], record: Path | None
) -> None:
    from tucan_voice.local import write_wav

    await line.listen()
    for file, pcm in turns:
        if line.call.ended:
            complain(f"{file}: not played, since the call has ended.")
            continue
        before = len(transcript)
        await line.say(pcm)
        await line.listen()
        if len(transcript) == before:
            complain(f"{file}: {'the call is paused' if line.call.agenda.paused else 'no speech was heard'}.")
    if record:
        write_wav(record, bytes(line.recording))
