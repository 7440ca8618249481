"""Which words report an emergency."""

import json

import pytest

from tucan_actors import datafiles
from tucan_actors.urgent.signs import Report, report_in, signs_in

PHRASES = datafiles.load(__package__, "phrases.yaml", dict[str, list[str]])


def test_no_emergency_is_missed():
    assert [text for text in PHRASES["urgent"] if not signs_in(text)] == []


def test_what_is_denied_past_supposed_or_harmless_is_none():
    assert [text for text in PHRASES["harmless"] if signs_in(text)] == []


@pytest.mark.parametrize(
    ("text", "report"),
    [
        ("I took all my pills because I want to die", Report(("self-harm", "overdose"), "en")),
        ("Keine Brustschmerzen, aber Atemnot", Report(("breathing",), "de")),
        ("fine thanks. " * 600 + "I CAN’T BREATHE", Report(("breathing",), "en")),
    ],
    ids=["two kinds", "one denied", "at the end of a long text"],
)
def test_a_report_has_its_kinds_and_language(text, report):
    assert report_in(text) == report


def test_everyday_phrases_raise_no_alarm(shared_data):
    phrases = json.loads((shared_data / "phrases" / "clinc150-train-subset.json").read_text())

    assert [text for text in (*dict(phrases["small_talk"]), *phrases["out_of_scope"]) if signs_in(text)] == []
