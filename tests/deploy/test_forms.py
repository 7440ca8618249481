"""`tucan form` and `tucan scenario`."""

import json

from tests.actors.forms.filling import form, item, options, values
from tests.deploy.command import refusal
from tests.validity import assert_valid

ORG = ("--org", "riverside")


def test_a_form_is_filled_from_a_pipe_as_far_as_that_goes(cli, tmp_path):
    file = tmp_path / "pets.json"
    file.write_text(
        json.dumps(form(item("age", "integer"), item("town", "string"), item("pet", "string", repeats=True)))
    )

    whole = cli("form", "fill", *ORG, file, lines="forty-one\r\nyes\n\ncat")
    part = cli("form", "fill", *ORG, "--patient", "garcia", file, lines="41\n")

    assert_valid(responses := [json.loads(one.out) for one in (whole, part)])
    assert [(one["status"], values(one["item"])) for one in responses] == [
        ("completed", [("age", 41), ("pet", "cat")]),
        ("in-progress", [("age", 41)]),
    ]
    assert (whole.status, part.status, part.err.splitlines()[1:]) == (0, 0, ["Age?", "Noted: 41.", "Town?"])


def test_forms_and_scenarios_are_added_listed_and_run(cli, tmp_path):
    file, script = tmp_path / "short.json", tmp_path / "brief.yaml"
    file.write_text(json.dumps(form(item("age", "integer"))))
    script.write_text("form: short\ngreeting: Hello there.\n")

    assert cli("scenario", "add", *ORG, script) == refusal(
        "The scenario brief is faulty: there is no form short. Add it with `tucan form add`."
    )
    assert cli.out("form", "add", *ORG, file) == "riverside now has the form short, with 1 question.\n"
    cli.out("scenario", "add", *ORG, script)
    assert [one["name"] for one in cli.json("form", "list", *ORG, "--json")] == ["new-patient", "short"]
    assert [line.split()[0] for line in cli.out("scenario", "list", *ORG).splitlines()] == [
        "name",
        "new-patient",
        "brief",
    ]
    assert cli.out("chat", *ORG, "--scenario", "brief", lines="hi\n") == "Hello there.\nAge?\n"


def test_lines_written_ahead_are_not_taken_for_replies_to_a_read_back(cli, tmp_path):
    file, scale = tmp_path / "moods.json", options("Not at all", "Several days", "Nearly every day")
    file.write_text(json.dumps(form(*(item(id, "choice", answerOption=scale) for id in "abcd"))))

    blind = cli("form", "fill", *ORG, file, lines="every day\nsometimes\nnot at all\nnot at all\n")
    foreseen = cli("form", "fill", *ORG, file, lines="sometimes\nyes\npurple\nnever\n")

    assert [(one.status, values(json.loads(one.out)["item"])) for one in (blind, foreseen)] == [
        (1, [("a", "Nearly every day")]),
        (0, [("a", "Several days"), ("b", "Not at all")]),
    ]
    assert blind.err.splitlines()[-1].startswith("tucan: Line 2 was read back, and no yes or no followed.")
    assert "Line 3 was not taken" in foreseen.err.splitlines()[-1]
