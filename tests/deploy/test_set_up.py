"""status, doctor and model, and what a home holds."""

import json
import socket
import stat
from unittest.mock import ANY

import asyncpg
import pytest

from tests.deploy.command import Command, refusal, temporary_home
from tucan_actors.registry import ACTORS
from tucan_bus import settings, tokens
from tucan_contracts.errors import Unavailable
from tucan_deploy.stack import programs
from tucan_deploy.stack.home import Home
from tucan_deploy.stack.processes import Roster
from tucan_voice.speech import ACTORS as SPEECH


def test_status_lists_every_actor_with_its_process(cli: Command) -> None:
    children = Roster.read(Home(cli.home)).children
    pids = dict.fromkeys(ACTORS, children["actors"].pid) | dict.fromkeys(SPEECH, children["speech"].pid)
    if worker := children.get("voice-worker"):  # Where livekit-server is installed.
        pids["voice-worker"] = worker.pid
    assert cli.json("status", "--json") == {
        "actors": [
            {
                "name": name,
                "replicas": 1,
                "pids": [pids[name]],
                **dict.fromkeys(("requests", "errors", "per_second", "mean_ms", "last_error"), ANY),
            }
            for name in sorted(pids)
        ],
        "missing": [],
    }


def test_a_stack_with_no_model_is_healthy(cli: Command) -> None:
    assert cli.out("doctor", "--org", "riverside").splitlines()[2:] == [
        f"ok    settings: from {cli.home}",
        "ok    NATS: answers",
        f"ok    actors: all {len(ACTORS)} answer",
        "ok    speech: both actors answer; providers: local",
        "ok    database: answers, and its schema is current",
        "ok    row-level security: in force on every table of clinic data",
        "ok    org: NATS takes the login of riverside",
        "note  model: none is set, so only direct questions are answered. See `tucan model`.",
    ]


def test_an_org_uses_the_installations_model_and_the_doctor_tries_it(cli: Command) -> None:
    with socket.create_server(("127.0.0.1", 0)) as silent_model:
        url = f"http://127.0.0.1:{silent_model.getsockname()[1]}/v1"
        cli.out(
            "model",
            "set",
            "--url",
            url,
            "--name",
            "small",
            "--tool-calls",
            "schema",
            "--timeout",
            0.1,
            "--context-tokens",
            3000,
        )
        try:
            shown, checked = cli.json("model", "show", "--org", "riverside", "--json"), cli("doctor")
        finally:
            assert cli.out("model", "unset") == "No model is set, so only direct questions are answered.\n"
    assert shown == {
        "source": "installation",
        "url": url,
        "name": "small",
        "tool_calls": "schema",
        "key_variable": "TUCAN_MODEL_KEY",
        "context_tokens": 3000,
        "timeout": 0.1,
    }
    assert (checked.status, checked.out.splitlines()[-1]) == (
        1,
        f"FAIL  model: small at {url} does not answer. The model server sent nothing for 0.1 seconds.",
    )


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("localhost:8080", "--url must be an http or https URL, such as http://localhost:11434/v1."),
        ("http://me:secret@localhost/v1", "--url must hold no login and no query. For a key, see --key-variable."),
    ],
)
def test_a_model_url_is_checked(cli: Command, url: str, message: str) -> None:
    assert cli("model", "set", "--url", url, "--name", "m") == refusal(message)


def test_a_home_is_private(cli: Command) -> None:
    paths = [cli.home, *cli.home.iterdir(), *(cli.home / "logs").iterdir()]
    assert {(path.is_dir(), stat.S_IMODE(path.stat().st_mode)) for path in paths} == {(True, 0o700), (False, 0o600)}


@pytest.mark.anyio
async def test_the_database_login_is_ordinary_and_the_log_holds_no_statement(cli: Command) -> None:
    connection = await asyncpg.connect(settings.load(cli.home).database_url)
    try:
        rights = await connection.fetchrow("SELECT rolsuper, rolbypassrls FROM pg_roles WHERE rolname = current_user")
        await connection.execute("CREATE TEMP TABLE names (name text UNIQUE)")
        with pytest.raises(asyncpg.UniqueViolationError):
            await connection.execute("INSERT INTO names VALUES ('Weber'), ($1)", "Weber")
    finally:
        await connection.close()
    log = (cli.home / "logs" / "postgres.log").read_text()
    assert (*rights, "duplicate key" in log, "Weber" in log) == (False, False, True, False)


def test_given_servers_are_used_and_none_is_started(cli: Command) -> None:
    given = json.loads((cli.home / settings.STACK_FILE).read_text())
    with temporary_home(**{f"TUCAN_{name.upper()}": value for name, value in given.items()}) as guest:
        guest.out("up", "--detach", "--without", "all")
        assert Roster.read(Home(guest.home)).children == {}
        _, entry, _ = guest.out("org", "create", "lakeside").splitlines()
    assert json.loads(entry) == {
        "user": "org-lakeside",
        "password": tokens.org_login(given["secret"], "lakeside")[1],
        "permissions": {"publish": {"allow": ["tucan.api.lakeside.>"]}, "subscribe": {"allow": ["_INBOX.lakeside.>"]}},
    }
    assert cli.out("org", "login", "lakeside") == "NATS takes the login of lakeside.\n"


def test_a_start_that_fails_says_why() -> None:
    with temporary_home(TUCAN_SECRET="short") as cli:
        assert cli("up", "--detach") == refusal("A setting is wrong: TUCAN_SECRET needs at least 32 characters.")


def test_a_missing_program_comes_with_the_line_that_installs_it() -> None:
    with pytest.raises(Unavailable, match=r"needs PostgreSQL 99\. Install it with: .* nats-server postgresql.99$"):
        programs.postgres(99)
