import pytest

from tucan_contracts.errors import BadRequest
from tucan_deploy.cli import prompt, reading


def test_a_piped_chat_stops_at_a_line_whose_letters_are_lost(tmp_path, monkeypatch):
    (file := tmp_path / "chat.txt").write_bytes("hello\r\nrecord 5 µg\r\n".encode("cp1252"))
    with file.open() as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        lines = prompt.piped_lines()

        assert next(lines) == "hello"
        with pytest.raises(BadRequest, match=r"^Line 2 is not UTF-8\. Save the file as UTF-8\.$"):
            next(lines)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (file := tmp_path / "hours.yaml").write_bytes("Dr. Müller: off".encode("cp1252"))

    with pytest.raises(BadRequest) as refused:
        reading.text_of(file)

    assert str(refused.value) == f"{file}: Line 1 is not UTF-8. Save the file as UTF-8."
