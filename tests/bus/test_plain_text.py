import pytest

from tucan_contracts.errors import BadRequest
from tucan_contracts.plain_text import decoded

TEXT = "Dose\n5 µg\n"
NO_TEXT = "The file is not plain text. Save a sheet as CSV, and a word processor's document as text."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_text_is_the_same_however_it_was_saved(encoding, line_end):
    assert decoded(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


def test_accents_are_joined_to_their_letters():
    assert decoded("Mu\u0308ller".encode()) == "Müller"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT.encode("cp1252"), "Line 2 is not UTF-8. Save the file as UTF-8."),
        (b"PK\x03\x04\x14\x00\xe9", NO_TEXT),
        (b"{\\rtf1 Dose}", NO_TEXT),
    ],
)
def test_nothing_is_guessed(data, cause):
    with pytest.raises(BadRequest) as refused:
        decoded(data)

    assert str(refused.value) == cause
