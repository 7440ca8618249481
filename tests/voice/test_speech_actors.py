"""The local recogniser and voice, with their real models, over the bus."""

import re
from pathlib import Path

import pytest

from tests.voice.audio import cough, noise, silence, spoken
from tucan_bus.bus import Bus
from tucan_contracts.api import Expectation
from tucan_contracts.errors import BadRequest, TooLarge, Unavailable
from tucan_contracts.speech import MAX_PCM, SYNTHESISE, TRANSCRIBE, Saying, Utterance, VoiceSettings
from tucan_voice.speech.audio import RATE
from tucan_voice.speech.client import synthesise, transcribe

pytestmark = pytest.mark.anyio


async def words(bus: Bus, utterance: Utterance) -> str:
    return " ".join(re.findall(r"\w+", (await transcribe(bus, utterance)).text.lower()))


async def test_what_the_voice_says_is_recognised_and_is_made_only_once(speech: Bus) -> None:
    said = await speech.request(SYNTHESISE, Saying("Thank you very much."))
    assert await words(speech, Utterance(said.pcm, said.sample_rate)) == "thank you very much"
    # Piper never says a sentence the same way twice.
    assert await speech.request(SYNTHESISE, Saying("Thank you very much.", "en-GB")) == said


async def test_hinted_drugs_are_heard_on_a_phone_line(speech: Bus) -> None:
    said = Utterance(spoken("I take metformin and lisinopril.", 8000), 8000, hints=("lisinopril", "metformin"))
    assert await words(speech, said) == "i take metformin and lisinopril"


async def test_a_rare_drug_is_found_by_its_hint_and_is_not_taken_for_a_similar_one(speech: Bus) -> None:
    def said(drug: str, hint: str) -> Utterance:
        return Utterance(spoken(f"I need more {drug}.", 8000), 8000, hints=("metformin", hint))

    assert await words(speech, said("levothyroxine", "levothyroxine")) == "i need more levothyroxine"
    assert "torsemide" not in await words(speech, said("furosemide", "torsemide"))


@pytest.mark.parametrize("pcm", [b"", silence(2), noise(2), cough(), cough(seed=1)], ids=len)
async def test_a_prompt_is_not_echoed_where_nothing_was_said(speech: Bus, pcm: bytes) -> None:
    assert await words(speech, Utterance(pcm, RATE, "en", Expectation("yes-no"), ("metformin",))) == ""


async def test_an_answer_outside_the_choices_is_not_forced_into_them(speech: Bus) -> None:
    said = Utterance(spoken("I don't understand."), RATE, "en", Expectation("choice", ("Monday", "Tuesday")))
    assert await words(speech, said) == "i don t understand"


async def test_audio_longer_than_the_window_is_heard_whole(speech: Bus) -> None:
    pcm = spoken("Can I book an appointment?") + silence(31) + spoken("Tomorrow would be good.")
    assert await words(speech, Utterance(pcm, RATE)) == "can i book an appointment tomorrow would be good"
    with pytest.raises(TooLarge, match="in parts"):
        await speech.request(TRANSCRIBE, Utterance(bytes(MAX_PCM + 2), RATE))


async def test_a_sentence_too_long_for_one_message_comes_in_parts(speech: Bus) -> None:
    text = "one, two, three, four, five, six, seven, " * 5 + "the end."
    made = [part async for part in synthesise(speech, Saying(text))]
    assert (len(made) > 1, made[-1].rest, max(len(part.pcm) for part in made) <= MAX_PCM) == (True, "", True)


async def test_german_is_never_read_by_the_english_voice(
    speech: Bus, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "speech.yaml").write_text(f"local: {{voices: {{de: {tmp_path}/gone.onnx}}}}")
    monkeypatch.setenv("TUCAN_SPEECH_PROVIDERS", str(tmp_path / "speech.yaml"))
    with pytest.raises(Unavailable, match=r"gone\.onnx cannot be loaded"):
        await speech.request(SYNTHESISE, Saying("Guten Tag.", "de", VoiceSettings(voice="en_US-john-medium")))
    with pytest.raises(BadRequest, match="no voice for 'fr'"):
        await speech.request(SYNTHESISE, Saying("Bonjour.", "fr"))
