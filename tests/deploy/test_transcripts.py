"""chat in a visit or a meeting."""

from pathlib import Path

from tests.deploy.command import Command

CHAT = ("chat", "--org", "riverside", "--vertical")


def test_a_long_transcript_file_goes_in_parts_and_keeps_its_speakers(cli: Command, tmp_path: Path) -> None:
    file = tmp_path / "visit.txt"
    rows = ["Patient: My knee hurts.", *["it hurts at night and on the stairs"] * 300, "Doctor: Pulse is 72.", "draft"]
    file.write_bytes("\r\n".join(rows).encode("utf-16"))
    out = cli.out(*CHAT, "visit", "--patient", "garcia", "--transcript", file, lines="show lines 301 to 303\n")
    assert (
        "[301] Patient: it hurts at night and on the stairs\n[302] Doctor: Pulse is 72.\n[303] Doctor: draft\n" in out
    )


def test_a_meeting_is_read_from_standard_input(cli: Command) -> None:
    out = cli.out(*CHAT, "meeting", lines="\ufeffAna: Sam, can you order gloves?\r\nSam: Yes.\r\nminutes, please\r\n")
    assert "Tasks\n- Sam: Order gloves [1, 2]\n" in out
