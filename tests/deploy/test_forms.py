"""`tucan form` and `tucan scenario`."""

import json

from tests.actors.forms.filling import form, item, values
from tests.deploy.command import refusal
from tests.validity import assert_valid

ORG = ("--org", "riverside")


def test_a_form_is_filled_from_a_pipe_as_far_as_that_goes(cli, tmp_path):
    file = tmp_path / "pets.json"
    file.write_text(
        json.dumps(form(item("age", "integer"), item("town", "string"), item("pet", "string", repeats=True)))
    )

    whole = cli("form", "fill", *ORG, file, lines="forty-one\r\n\ncat")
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
