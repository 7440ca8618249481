import pytest
from msgspec import Struct

from tucan_bus import yaml_files
from tucan_contracts.errors import BadRequest


class Desk(Struct, forbid_unknown_fields=True):
    sign: str = ""
    seats: int = 0
    open: bool | None = None


def read(source: str) -> dict[str, Desk]:
    return yaml_files.read(source, dict[str, Desk], switches=("open",))


@pytest.mark.parametrize("typed", ["no", "On", "08:00", "1.10", "010", "2027-01-04", "1e3", "No. 3", "a#3"])
def test_a_text_stays_as_it_was_typed(typed):
    assert read(f"{typed}:\n  sign: {typed}  # a comment\n") == {typed: Desk(typed)}


@pytest.mark.parametrize(
    ("source", "desk"),
    [
        ("a: {seats: 10, open: Off}", Desk("", 10, False)),
        ("a: {seats: '10', open: yes}", Desk("", 10, True)),
        ("a:\n  open:\n", Desk()),
        ("---\na:\n\xa0\xa0sign:\xa0„Empfang“  \n", Desk("Empfang")),
        ("“a”:\n  sign: “Ask” or “ring”", Desk("“Ask” or “ring”")),
        ("a: {<<: {sign: 'Room #3', seats: 1}, seats: 2}", Desk("Room #3", 2)),
    ],
)
def test_a_file_is_read_as_it_was_meant(source, desk):
    assert read(source) == {"a": desk}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("a:\n  seats: 1\n  seats: 2", "line 3: `seats` is given twice."),
        ("a:\n\tseats: 1", "line 2: found character '\\t' that cannot start any token. Use spaces, not tabs."),
        (
            "a:\n  sign: Room #3",
            "line 2: # begins a comment. Put the value in straight quotes, or the comment on its own line.",
        ),
        ("a: {}\nb:c\nd: {}", "line 2: could not find expected ':'. A name is followed by a colon and a space."),
        (
            "a:\n  sign: !Hola amigos",
            "line 2: put a value in straight quotes if it has ': ' in it, or begins with a sign such as {, * or !.",
        ),
        ("a: {}\n---\nb: {}", "line 2: found another document."),
        ("a: {}\n\x1a", "line 2: it has a control character."),
        ("a: {seets: 1}", "Object contains unknown field `seets` - at `$[...]`."),
        ("[" * 5000, "it is nested too deeply."),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(source, fault):
    with pytest.raises(BadRequest) as refused:
        read(source)

    assert str(refused.value) == fault
