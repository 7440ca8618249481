"""`tucan voice transcribe`, `set` and `show`, and where the speech actors run."""

from pathlib import Path

import av
import numpy as np
import pytest

from tests.deploy.command import Command, Result, refusal
from tests.voice.audio import silence, spoken
from tucan_contracts.errors import BadRequest
from tucan_deploy import hosted
from tucan_voice.speech.audio import as_wav


def test_each_file_gives_one_line_with_no_stack(tmp_path: Path) -> None:
    (tmp_path / "seven.wav").write_bytes(as_wav(spoken("Seven.", 8000), 8000))
    (tmp_path / "quiet.wav").write_bytes(as_wav(silence(1), 16_000))
    (tmp_path / "notes.wav").write_text("not audio")
    with av.open(tmp_path / "memo.m4a", "w") as memo:
        stream = memo.add_stream("aac", 44_100, layout="stereo")
        frame = av.AudioFrame.from_ndarray(np.frombuffer(spoken("Not at all."), np.int16)[None], "s16", "mono")
        frame.sample_rate = 16_000
        memo.mux([*stream.encode(frame), *stream.encode(None)])
    files = [tmp_path / name for name in ("seven.wav", "quiet.wav", "notes.wav", "gone.wav", "memo.m4a")]
    assert Command(tmp_path / "home")("voice", "transcribe", "--choices", "6, 7,not at all", *files) == Result(
        1,
        "7\n\n\n\nnot at all\n",
        f"tucan: {files[2]}: it is damaged, or not audio in a format such as WAV, MP3, M4A, FLAC or Ogg.\n"
        f"tucan: {files[3]}: No such file or directory.\n",
    )


def test_a_clinics_voice_is_stored_and_only_a_configured_provider_is_taken(cli: Command) -> None:
    cli.out("voice", "set", "--org", "riverside", "--voice", "en_US-john-medium")
    try:
        assert cli("voice", "set", "--org", "riverside", "--recogniser", "deepgram") == refusal(
            f"No speech provider is called deepgram. There are: local. Add one in {cli.home}/speech.yaml."
        )
        assert cli.json("voice", "show", "--org", "riverside", "--json")["voice"] == "en_US-john-medium"
    finally:
        cli.out("voice", "set", "--org", "riverside", "--reset")


def test_a_call_names_the_file_that_it_cannot_play(tmp_path: Path) -> None:
    assert Command(tmp_path / "home")("voice", "call", "--org", "riverside", "--wav", tmp_path / "gone.wav") == refusal(
        f"{tmp_path}/gone.wav: No such file or directory."
    )


def test_speech_shares_no_process_with_other_actors() -> None:
    assert set(hosted.for_one_process(["all"])) & set(hosted.SPEECH) == set()
    assert hosted.for_one_process(["*speech*"]) == ["speech-to-text", "text-to-speech"]
    with pytest.raises(BadRequest, match="a process of their own"):
        hosted.for_one_process(["router", "text-to-speech"])
