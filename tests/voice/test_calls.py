"""Spoken audio through the real VAD, recogniser and voice, with no LiveKit server."""

from contextlib import asynccontextmanager
from uuid import uuid4

import anyio
import pytest

from tests.bus.test_tracing import spans  # noqa: F401
from tests.voice.audio import cough, noise, silence, spoken
from tests.voice.calling import (
    ANSWER,
    BOOK,
    BRISK,
    FILLED,
    PATIENCE,
    a_form,
    new_starts,
    replies,
    riverside,
    someone,
    submitted,
    talk,
)
from tucan_actors.operator import call as operator_call
from tucan_contracts import voice
from tucan_contracts.speech import Transcript
from tucan_deploy import sample
from tucan_voice import rooms
from tucan_voice.local import local_call
from tucan_voice.speech.audio import resampled

pytestmark = pytest.mark.anyio


@pytest.fixture
async def clinic(new_clinic, speech):
    return await riverside(new_clinic)


async def opened(clinic, role, **options):
    opening = voice.Opening(uuid4().hex, someone(clinic, role), voice.CallOptions(voice=BRISK, **options))
    return await clinic.bus.request(voice.OPEN_CALL, opening)


@asynccontextmanager
async def calling(clinic, ref):
    events = []
    try:
        with anyio.fail_after(PATIENCE):
            async with local_call(clinic.bus, ref, events.append) as line:
                await line.listen()
                yield line, events
    finally:
        print(*events, sep="\n")


async def test_a_clinician_is_answered_aloud_and_the_turn_is_one_trace(clinic, spans):  # noqa: F811
    async with calling(clinic, await opened(clinic, "clinician")) as (line, events):
        await talk(line, sample.SCENE)
    assert replies(events) == [ANSWER]
    (trace,) = {span.context.trace_id for span in spans() if span.name == "operator operator-hear"}
    turn = [span for span in spans() if span.context.trace_id == trace]
    assert [span.name for span in turn if not span.parent] == ["voice-worker turn"]
    assert {span.name for span in turn} >= {
        "speech-to-text speech-to-text-transcribe",
        "router delegate-to-tucan",
        "specialist-clinical specialist-clinical",
        "operator reply-to-operator",
        "text-to-speech text-to-speech-synthesise",
    }
    assert "garcia" not in "".join(span.to_json() for span in spans()).lower()


async def test_a_silent_caller_is_prompted_once_and_then_the_call_ends(clinic, monkeypatch):
    monkeypatch.setattr(operator_call, "SILENCE", 0.1)
    async with calling(clinic, await opened(clinic, "patient")) as (line, events):
        await line.call.until(lambda: line.call.ended)
    assert [one.text for one in events if isinstance(one, voice.AgentSpeech) and one.state == "finished"][2:] == [
        "I am still here, but I have not heard anything.",
        "How can I help?",
        "I cannot hear you, so I will end the call now. Please call again at any time. Goodbye.",
    ]


async def test_a_caller_who_cannot_be_made_out_is_asked_again(clinic, monkeypatch):
    async def unclear(*_):
        return Transcript("", 0)

    monkeypatch.setattr("tucan_voice.call.transcribe", unclear)
    async with calling(clinic, await opened(clinic, "patient")) as (line, events):
        await talk(line, BOOK)
        said = len(events)
        await line.call.until(lambda: any(isinstance(one, voice.AgentSpeech) for one in events[said:]))
    assert (
        next(one.text for one in events[said:] if isinstance(one, voice.AgentSpeech)) == "Sorry, I did not catch that."
    )


async def test_urgent_words_are_heard_in_a_form(clinic):
    async with calling(clinic, await opened(clinic, "patient", scenario=await a_form(clinic))) as (line, events):
        await talk(line, "I have chest pain.")
    assert "emergency" in replies(events)[-1]


async def test_a_patient_books_the_corrected_day_once_and_only_by_a_yes_to_the_whole_read_back(clinic):
    async with calling(clinic, await opened(clinic, "patient")) as (line, events):
        await talk(line, BOOK)
        line.hurried = False
        await line.say(spoken("Tuesday.") + silence(0.4) + spoken("No, Wednesday."))
        await line.call.until(lambda: "Wed" in replies(events, "started")[-1])
        await line.say(spoken("Yes, please."))
        await line.call.until(lambda: "Still open" in replies(events, "started")[-1])
        line.hurried = True
        await line.listen()
        await talk(line, silence(0.5), noise(1), cough())
        assert await new_starts(clinic) == []
        await talk(line, "Yes, please.")
    assert await new_starts(clinic) == ["2027-01-06T09:00"]


async def test_a_guest_books_with_a_phone_number_that_has_pauses(clinic):
    number = silence(0.9).join(map(spoken, ["Four, one, three.", "Five, five, five.", "Two, one, six, four."]))
    async with calling(clinic, await opened(clinic, "guest")) as (line, events):
        await talk(
            line, BOOK, "The first one.", "My name is Mary Johnson.", "March third, 1962.", number, "Yes, please."
        )
    assert replies(events)[-1] == (
        "Booked appointment, Mon 2027-01-04 08:00 with Dr. David Okafor, for Mary Johnson, born 1962-03-03,"
        " phone 4135552164."
    )
    assert await new_starts(clinic) == ["2027-01-04T08:00"]


async def test_a_form_takes_no_noise_for_an_answer_and_outlasts_its_worker(clinic):
    ref = await opened(clinic, "patient", scenario=await a_form(clinic))
    async with calling(clinic, ref) as (line, events):
        await talk(line, silence(0.5), noise(1), cough(), "No, I don't.")
    async with calling(clinic, ref) as (line, later):
        assert replies(later) == replies(events)[-1:]
        await talk(line, "Moderate.", "Yes, please.")
    assert await submitted(clinic) == FILLED


async def test_a_language_without_a_voice_does_not_leave_the_line_dead(clinic, tmp_path, monkeypatch):
    (tmp_path / "speech.yaml").write_text(f"local: {{voices: {{de: {tmp_path}/gone.onnx}}}}")
    monkeypatch.setenv("TUCAN_SPEECH_PROVIDERS", str(tmp_path / "speech.yaml"))
    async with calling(clinic, await opened(clinic, "patient")) as (line, events):
        await talk(line, "Can we speak German, please?")
    assert [one.language for one in events if isinstance(one, voice.LanguageChanged)] == ["de", "en"]
    assert events[-2] == voice.AgentSpeech(
        "", "Sorry, I cannot speak that language just now, so I will go on in English.", "finished"
    )


async def test_a_phone_caller_is_a_guest_even_in_a_clinicians_room(clinic):
    minted, metadata = await opened(clinic, "clinician"), rooms.Metadata("operator", clinic.slug)
    place = clinic.bus, metadata, voice.room_of(minted.id), "RM_1", rooms.CALLER
    assert await rooms.call_of(*place, by_phone=False) == minted
    async with calling(clinic, await rooms.call_of(*place, by_phone=True)) as (line, events):
        await talk(line, resampled(spoken(BOOK, 8000), 8000))
    assert [entry.role for entry in await clinic.client("admin").audit()] == ["guest"]
    assert replies(events)[0].startswith("These times are free:")
