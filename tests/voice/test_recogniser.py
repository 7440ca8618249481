"""Batches, checkpoints and choices."""

import asyncio
import json
import threading
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tests.voice.audio import cough, grunt, laugh, spoken
from tucan_actors.operator.hearing import SURE_ENOUGH
from tucan_contracts.api import Expectation
from tucan_contracts.errors import Unavailable
from tucan_contracts.speech import Utterance
from tucan_voice.speech import hub, judging
from tucan_voice.speech.audio import RATE, samples_of
from tucan_voice.speech.checkpoints import ctranslate2_folder
from tucan_voice.speech.decoder import Job, words_in
from tucan_voice.speech.expected import as_choice, as_expected, prompt, respelt
from tucan_voice.speech.threads import Batches
from tucan_voice.speech.voiced import Voiced, speech_in
from tucan_voice.speech.whisper import Whisper

pytestmark = pytest.mark.anyio


async def test_waiting_requests_share_a_batch_and_a_cancelled_one_is_skipped() -> None:
    begun, go_on, batches = threading.Event(), threading.Event(), []

    def work(items):
        batches.append(list(items))
        begun.set()
        go_on.wait()
        return [item.upper() for item in items]

    submit = Batches(work, size=2)
    first = asyncio.create_task(submit("a"))
    await asyncio.to_thread(begun.wait)
    dropped, *others = (asyncio.create_task(submit(item)) for item in "bcde")
    await asyncio.sleep(0)
    dropped.cancel()
    await asyncio.wait([dropped])
    go_on.set()
    assert (await asyncio.gather(first, *others), batches) == (["A", "C", "D", "E"], [["a"], ["c", "d"], ["e"]])


def test_a_fine_tune_in_a_folder_is_converted_once_and_hears_a_batch_of_callers(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    said = {"Can I book an appointment?": "", "Yes.": "Yes. No.", "No.": "Yes. No."}
    jobs = [Job(speech_in(Utterance(spoken(text), RATE)), "en", told) for text, told in said.items()]
    # As training scripts save one: in shards, and with the slow tokenizer's files.
    for name in ("config.json", "vocab.json", "merges.txt", "added_tokens.json"):
        (tmp_path / name).symlink_to(hub.fetched("openai/whisper-base", name))
    weights = load_file(hub.fetched("openai/whisper-base", "model.safetensors"))
    shards = {name: f"{name.split('.')[1]}.safetensors" for name in weights}
    for shard in set(shards.values()):
        save_file(
            {name: weights[name].astype(np.float16) for name in weights if shards[name] == shard}, tmp_path / shard
        )
    (tmp_path / "model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    folder = ctranslate2_folder(str(tmp_path))
    assert [heard.text for heard in Whisper(str(folder), "cpu").recognise_all(jobs)] == list(said)
    assert list(folder.parent.iterdir()) == [ctranslate2_folder(str(tmp_path))]


def test_a_folder_without_weights_is_refused_by_name(tmp_path: Path) -> None:
    (tmp_path / "config.json").write_text('{"model_type": "whisper", "encoder_layers": 1}')
    with pytest.raises(Unavailable, match=r"has no model\.safetensors"):
        ctranslate2_folder(str(tmp_path))


@pytest.mark.parametrize(
    ("heard", "choices", "printed"),
    [
        ("7", ("six", "seven"), "seven"),
        ("Seven.", ("6", "7"), "7"),
        ("For.", ("four", "five"), "four"),
        ("Not at all!", ("Not at all", "Several days"), "Not at all"),
        ("-7", ("seven",), "-7"),
        ("Not seven.", ("seven",), "Not seven."),
        ("Hydralazine.", ("hydroxyzine",), "Hydralazine."),
    ],
)
def test_only_the_same_words_become_a_choice(heard: str, choices: tuple[str, ...], printed: str) -> None:
    assert as_choice(heard, choices, "en") == printed


@pytest.mark.parametrize(
    ("heard", "other"),
    [
        ("No spinal actone, 25 mg.", "No spironolactone, 25 mg."),
        ("Two appointments, please.", None),
        ("What am I allergic to?", None),
    ],
)
def test_only_words_like_a_hint_are_weighed_against_it(heard: str, other: str | None) -> None:
    assert respelt(heard, "Appointment, spironolactone.") == other


def test_a_word_that_sounds_like_a_digit_is_one_only_among_digits() -> None:
    asked = Utterance(b"", RATE, "en", Expectation("digits"))
    heard = [as_expected(text, asked) for text in ("For one, five.", "Wait for one second.")]
    assert heard == ["four one, five.", "Wait for one second."]


@pytest.mark.parametrize("heard", ["A1's C", "A1C", "A one see", "A-1-C"])
def test_a_term_that_whisper_spells_in_many_ways_is_written_in_one(heard: str) -> None:
    assert as_expected(f"Her last {heard}, please.", Utterance(b"", RATE)) == "Her last A1c, please."


def test_the_start_of_another_term_is_not_joined_to_it() -> None:
    assert as_expected("A1 C-reactive protein", Utterance(b"", RATE)) == "A1 C-reactive protein"


@pytest.fixture(scope="module")
def model() -> Whisper:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TUCAN_SPEECH_THREADS", "1")
        return Whisper("openai/whisper-base", "cpu")


def asking(kind: str) -> str:
    return prompt(Utterance(b"", RATE, "en", Expectation(kind)))


@pytest.mark.parametrize("kind", ["yes-no", "number"])
@pytest.mark.parametrize("pcm", [cough(), grunt(0), grunt(1)], ids=["cough", "grunt", "another grunt"])
def test_a_noise_that_passes_for_speech_is_still_no_answer(model: Whisper, kind: str, pcm: bytes) -> None:
    (heard,) = model.recognise_all([Job(Voiced(np.pad(samples_of(pcm), (RATE // 4, 0)), 1), "en", asking(kind))])
    assert not heard.text or heard.confidence < SURE_ENOUGH


@pytest.mark.parametrize("kind", ["yes-no", "number", "text"])
@pytest.mark.parametrize("seed", range(3))
def test_a_laugh_gives_no_words(model: Whisper, kind: str, seed: int) -> None:
    (heard,) = model.recognise_all([Job(speech_in(Utterance(laugh(seed), RATE)), "en", asking(kind))])
    assert heard.text == ""


def test_a_grunt_that_whisper_is_sure_of_still_settles_nothing(model: Whisper) -> None:
    digits = Expectation("choice", tuple("zero one two three four five six seven eight nine".split()))
    asked = Utterance(grunt(107), RATE, "en", digits)
    (heard,) = model.recognise_all([Job(speech_in(asked), "en", prompt(asked))])
    assert not heard.text or heard.confidence <= 0.5


def test_words_after_a_laugh_are_heard(model: Whisper, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(model.decoder, "chance_of_starting", lambda *_: 1)
    monkeypatch.setattr(judging, "_CERTAIN", 1)
    (heard,) = model.recognise_all([Job(speech_in(Utterance(laugh(0) + spoken("Help me."), RATE)), "en", "")])
    assert "help me" in heard.text.lower()


@pytest.mark.parametrize(("said", "kind"), [("Eight.", "number"), ("Six.", "number"), ("Yes.", "yes-no")])
def test_an_answer_stands_though_silence_favours_it_too(
    model: Whisper, monkeypatch: pytest.MonkeyPatch, said: str, kind: str
) -> None:
    monkeypatch.setattr(judging, "_CERTAIN", 1)
    (heard,) = model.recognise_all([Job(speech_in(Utterance(spoken(said, 8000), 8000)), "en", asking(kind))])
    assert (heard.text, heard.confidence > 0.5) == (said, True)


def test_an_answer_that_only_the_second_hearing_finds_settles_nothing(
    model: Whisper, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(model.decoder, "states", lambda *_, **__: model.decoder.silence.copy())
    (heard,) = model.recognise_all([Job(speech_in(Utterance(spoken("Six."), RATE)), "en", asking("number"))])
    assert heard.text == "Six."
    assert SURE_ENOUGH <= heard.confidence <= 0.5


@pytest.mark.parametrize("said", ["Wait.", "Help.", "Pardon."])
def test_a_second_hearing_turns_no_other_word_into_an_answer(model: Whisper, said: str) -> None:
    (heard,) = model.recognise_all([Job(speech_in(Utterance(spoken(said, 8000), 8000)), "en", asking("number"))])
    assert words_in(heard.text) == words_in(said)


def test_a_word_that_starts_at_once_is_given_silence_in_front() -> None:
    assert not speech_in(Utterance(spoken("Seven."), RATE)).samples[: RATE // 10].any()


def test_only_a_sentence_with_a_close_call_costs_the_whole_window(
    model: Whisper, monkeypatch: pytest.MonkeyPatch
) -> None:
    states, windows = model.decoder.states, []
    monkeypatch.setattr(model.decoder, "states", lambda jobs, **how: windows.append(how) or states(jobs, **how))

    def hear(text: str) -> tuple[str, int]:
        windows.clear()
        (heard,) = model.recognise_all([Job(speech_in(Utterance(spoken(text), RATE)), "en", "")])
        return heard.text, len(windows)

    assert hear("Can I book an appointment?") == ("Can I book an appointment?", 1)
    monkeypatch.setattr(model.decoder, "_rivals", lambda *_: {"other"})
    assert [hear("Can I book an appointment?"), hear("Yes, please.")] == [
        ("Can I book an appointment?", 2),
        ("Yes, please.", 1),
    ]
