"""chat in a visit or a meeting."""

from pathlib import Path

from tests.deploy.command import Command
from tucan_deploy.cli import transcripts

CHAT = ("chat", "--org", "riverside", "--vertical")


def test_a_long_transcript_file_goes_in_parts_and_keeps_its_speakers(cli: Command, tmp_path: Path) -> None:
    file = tmp_path / "visit.txt"
    rows = ["Patient: My knee hurts.", *["it hurts at night and on the stairs"] * 300, "Doctor: Pulse is 72.", "draft"]
    file.write_bytes("\r\n".join(rows).encode("utf-16"))
    out = cli.out(*CHAT, "visit", "--patient", "garcia", "--transcript", file, lines="show lines 301 to 303\n")
    assert (
        "[301] Patient: it hurts at night and on the stairs\n[302] Doctor: Pulse is 72.\n[303] Doctor: draft\n" in out
    )


def test_the_numbers_of_subtitles_are_not_taken_for_speech(tmp_path: Path) -> None:
    cues = ("00:00:01,000 --> 00:00:02,000\nDoctor: How many?", "00:00:03,000 --> 00:00:04,000\nPatient:\n20")
    (file := tmp_path / "visit.srt").write_text(f"1\n{cues[0]}\n\n2\n{cues[1]}\n")
    assert transcripts.parts(file) == [f"Transcript:\n{cues[0]}\n\n{cues[1]}"]


def test_a_meeting_is_read_from_standard_input(cli: Command) -> None:
    out = cli.out(*CHAT, "meeting", lines="\ufeffAna: Sam, can you order gloves?\r\nSam: Yes.\r\nminutes, please\r\n")
    assert "Tasks\n- Sam: Order gloves [1, 2]\n" in out
