"""demo, ask, chat, context and audit."""

import json
import signal
import socket
from unittest.mock import ANY

import pytest

from tests.deploy.command import ANSWER, GARCIA, PATIENCE, Command, refusal
from tucan_contracts.slices import SLICES
from tucan_deploy.sample import SCENE

ORG = ("--org", "riverside")


def test_the_demo_plays_the_first_scene(demo: tuple[Command, str]) -> None:
    cli, printed = demo
    assert printed.partition("\nTUCAN keeps running")[0].splitlines() == [
        f"Starting TUCAN in {cli.home}.",
        "Loaded 4 fictional patients into the org riverside.",
        "",
        f"> {SCENE}",
        "",
        GARCIA,
        ANSWER,
        "Sources: Observation/a1c-3, AllergyIntolerance/sulfa",
    ]


def test_a_second_demo_starts_and_loads_nothing(demo: tuple[Command, str]) -> None:
    cli, printed = demo
    assert cli.out("demo").splitlines() == printed.splitlines()[2:]


def test_asking_imports_neither_the_actors_nor_the_database_driver(cli: Command) -> None:
    result = Command(cli.home, {"PYTHONPROFILEIMPORTTIME": "1"})("ask", *ORG, "--patient", "garcia", "last A1c")
    packages = {line.rpartition("|")[2].strip().partition(".")[0] for line in result.err.splitlines()}
    assert result.out == f"{GARCIA}\nHbA1c 7.2 % on 2026-11-02.\nSources: Observation/a1c-3\n"
    assert packages & {"nats", "asyncpg", "tucan_actors", "rich"} == {"nats"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--org", "nowhere"), "NATS has no login for an org nowhere. `tucan org list` shows the orgs."),
        ((*ORG, "--role", "guest", "--patient", "garcia"), "The guest role may not read charts."),
        ((*ORG, "--role", "patient"), "--role patient needs --patient, the one chart that it may read."),
    ],
)
def test_a_refusal_is_one_line(cli: Command, arguments: tuple[str, ...], message: str) -> None:
    assert cli("ask", *arguments, "last A1c") == refusal(message)


def test_a_chat_keeps_its_session_and_can_turn_to_another_patient(cli: Command) -> None:
    lines = "last A1c\n\nand the one before?\nWhat is Liam Nguyen allergic to?\nweight\n"
    printed = cli.out("chat", *ORG, "--patient", "garcia", lines=lines).splitlines()
    assert [line for line in printed if line.startswith(("Patient: ", "Sources: "))] == [
        GARCIA,
        "Sources: Observation/a1c-3",
        "Sources: Observation/a1c-2",
        "Patient: Liam Nguyen, male, born 2018-07-22, id nguyen",
        "Sources: Patient/nguyen, AllergyIntolerance/nguyen-peanut",
        "Sources: Observation/nguyen-weight-2026-10-14",
    ]


def test_ctrl_c_cancels_the_turn_and_the_chat_goes_on(cli: Command) -> None:
    with socket.create_server(("127.0.0.1", 0)) as silent_model:
        silent_model.settimeout(PATIENCE)
        cli.out("model", "set", *ORG, "--url", f"http://127.0.0.1:{silent_model.getsockname()[1]}/v1", "--name", "m")
        try:
            with cli.started("chat", *ORG, "--patient", "garcia") as chat:
                print("Why might she be so tired lately?", file=chat.stdin, flush=True)
                with silent_model.accept()[0]:
                    chat.send_signal(signal.SIGINT)
                    printed = chat.communicate("last A1c\n", PATIENCE)
        finally:
            cli.out("model", "unset", *ORG)
    assert printed == (
        f"{GARCIA}\nHbA1c 7.2 % on 2026-11-02.\nSources: Observation/a1c-3\n",
        "tucan: The turn was cancelled.\n",
    )


def test_context_shows_the_state_of_every_slice(cli: Command) -> None:
    heading, *rows = map(str.split, cli.out("context", *ORG, "--patient", "garcia", "--role", "staff").splitlines())
    assert heading == ["slice", "state", "rows", "omitted", "ms", "cached"]
    assert [row[:2] for row in rows] == [
        [name, "ok" if "staff" in kind.roles else "forbidden"] for name, kind in SLICES.items()
    ]


def test_context_gives_one_slice_whose_essential_rows_outlast_any_budget(cli: Command) -> None:
    found = cli.json("context", *ORG, "--patient", "garcia", "--slice", "allergies", "--budget", 0, "--json")
    assert {name: [row["ref"] for row in one["body"]["rows"]] for name, one in found["slices"].items()} == {
        "allergies": ["AllergyIntolerance/sulfa"]
    }


def test_a_turn_is_listed_and_replayed(cli: Command) -> None:
    reply = cli.json("ask", *ORG, "--user", "dr-audited", "--json", SCENE)
    turn = reply["turn_id"]
    assert cli.json("audit", *ORG, "--by", "dr-audited", "--json") == [
        {
            "number": ANY,
            "turn_id": turn,
            "started": ANY,
            "user": "dr-audited",
            "role": "clinician",
            "patient_id": "garcia",
            "agent": "clinical",
            "status": "answered",
            "text": SCENE,
        }
    ]
    assert json.loads(cli.out("audit", *ORG, "--json", turn))["reply"] == reply
    replayed = cli.out("audit", *ORG, turn).splitlines()
    assert [replayed[1], *replayed[-4:-1]] == [
        f"Asked by dr-audited as clinician: {SCENE}",
        "Reply: answered",
        GARCIA,
        ANSWER,
    ]
