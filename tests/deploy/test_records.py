"""org create, import and export."""

import json
from pathlib import Path

import pytest

from tests.deploy.command import PATIENCE, Command, refusal
from tucan_actors.records.importing.importer import Summary
from tucan_deploy.cli.import_summary import sentences
from tucan_deploy.cli.terminal import say, say_json, say_table

PATIENT = '{"resourceType":"Patient","id":"p","name":[{"family":"Weber"}]}'
WEIGHT = '{"resourceType":"Observation","id":"w","subject":{"reference":"Patient/p"},"valueQuantity":{"value":70.50}}'


def test_what_is_imported_is_exported_and_a_broken_file_stores_nothing(cli: Command, tmp_path: Path) -> None:
    org = ("--org", "northside")
    assert (
        cli.out("org", "create", "northside")
        == "Created northside. Its times are in UTC, as no --timezone was given.\n"
    )
    (tmp_path / "chart.ndjson").write_text(f"{PATIENT}\n{WEIGHT}\n")
    broken = tmp_path / "later.json"
    broken.write_text("[red]")
    assert cli("import", *org, tmp_path) == refusal(
        f"{broken}, line 1, column 2: this is not valid JSON: Expecting value, found 'r'.\nNothing was imported."
    )
    broken.unlink()
    assert cli.out("import", *org, tmp_path) == "Read 1 file with 1 patient. Resources: 2 new.\n"
    assert cli.out("export", *org, "--patient", "p") == f"{PATIENT}\n{WEIGHT}\n"
    audited = cli.json("audit", *org, "--role", "admin", "--json")
    assert [(one["text"], one["patient_id"], one["status"]) for one in audited[:3]] == [
        ("(export one chart)", "p", "answered"),
        ("(import)", None, "answered"),
        ("(import)", None, "refused"),
    ]


def test_an_export_whose_reader_has_left_ends_quietly(cli: Command) -> None:
    with cli.started("export", "--org", "riverside") as export:
        export.stdout.close()
        assert (export.stderr.read(), export.wait(PATIENCE)) == ("", 1)


def test_the_summary_states_everything_and_cuts_long_lists() -> None:
    summary = Summary(
        files=3,
        patients=2,
        new=1200,
        updated=1,
        unchanged=4,
        outdated=1,
        renamed=[("Patient", "2", "abc")],
        replaced=[("Medication", "m")],
        waiting=[str(number) for number in range(12)],
        unowned=2,
        unreadable=3,
        unreadable_causes=["a.ndjson, line 4: Observation/w: it has no code."],
        deletions=1,
        paged=1,
        skipped=[Path("notes.txt")],
    )
    assert all(vars(summary).values())
    assert list(sentences(summary)) == [
        "Read 3 files with 2 patients. Resources: 1,200 new, 1 updated, 4 unchanged.",
        "1 resource older than the stored version, which stays.",
        "2 clinical resources naming no patient, and so in no chart.",
        "1 DELETE request passed over, as an import removes nothing.",
        "1 bundle linking to a next page, which was not fetched; import every page.",
        "1 resource got a new id, as the old one belongs to another person or thing:",
        "  Patient/2 is now Patient/abc",
        "1 shared resource replaced by something else with the same id:",
        "  Medication/m",
        "12 patients not imported yet, though resources that belong to them were stored:",
        *(f"  Patient/{number}" for number in range(10)),
        "  and 2 more",
        "1 file skipped as not FHIR data:",
        "  notes.txt",
        "3 resources stored as given, but malformed, and so left out of answers:",
        "  a.ndjson, line 4: Observation/w: it has no code.",
        "  and 2 more",
    ]


def test_chart_text_is_neither_markup_nor_an_escape(capsys: pytest.CaptureFixture[str]) -> None:
    text = "[/bold]:pill:\x1b[2J\x9b\r\u202e"
    say(text)
    say_table(["name"], [[text]])
    say_json(text)
    line, _, cell, encoded = capsys.readouterr().out.splitlines()
    assert [line, cell] == ["[/bold]:pill:\ufffd[2J\ufffd\ufffd\ufffd"] * 2
    assert (encoded.isascii(), json.loads(encoded)) == (True, text)
