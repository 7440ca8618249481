import json

import pytest
from msgspec.structs import replace
from rich.pretty import pretty_repr

from tucan_bus import settings
from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import ModelSettings

STORED = {"nats_url": "nats://a.test", "nats_user": "u", "nats_password": "p", "database_url": "d", "secret": "s" * 32}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TUCAN_HOME", str(tmp_path))
    (tmp_path / settings.STACK_FILE).write_text(json.dumps(STORED))
    return tmp_path


def test_the_environment_wins_over_the_stacks_file(home, monkeypatch):
    given = {"DATABASE_CONNECTIONS": "3", "MODEL_URL": "http://m.test/v1", "MODEL_NAME": "m", "SECRET": ""}
    for name, value in given.items():
        monkeypatch.setenv(f"TUCAN_{name}", value)

    loaded = settings.load()

    assert loaded == Settings(**STORED, database_connections=3, model_url="http://m.test/v1", model_name="m")
    assert loaded.model == ModelSettings("http://m.test/v1", "m")


@pytest.mark.parametrize("typed", ["{} ", "{}\r", '"{}"', "'{}'\r", "“{}”"])
def test_what_an_env_file_leaves_around_a_value_is_no_part_of_it(home, monkeypatch, typed):
    given = {"HOME": home, "DATABASE_CONNECTIONS": 3, "NATS_URL": "nats://a.test", "NATS_PORT": "of Kubernetes"}
    for name, value in given.items():
        monkeypatch.setenv(f"TUCAN_{name}", typed.format(value))

    assert settings.load() == Settings(**STORED, database_connections=3)


def test_the_stacks_login_is_not_sent_to_another_server(home, monkeypatch):
    monkeypatch.setenv("TUCAN_NATS_URL", "nats://b.test")

    assert settings.load() == replace(Settings(**STORED), nats_url="nats://b.test", nats_user=None, nats_password=None)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("SECRET", "short", "TUCAN_SECRET needs at least 32 characters"),
        ("MODEL_URL", "http://m.test", "TUCAN_MODEL_URL needs TUCAN_MODEL_NAME"),
        ("MODEL_TOOL_CALLS", "xml", "TUCAN_MODEL_TOOL_CALLS is 'native' or 'schema'"),
        ("CONCURRENCY", "router=0", "TUCAN_CONCURRENCY looks like specialist-*=4,router=64, with numbers from 1"),
        ("DATABASE_CONNECTIONS", "0", "TUCAN_DATABASE_CONNECTIONS: Expected `int` >= 1"),
        ("MODLE_URL", "http://m.test", "there is no TUCAN_MODLE_URL. Did you mean TUCAN_MODEL_URL?"),
        ("DATABASE_URI", "d", "there is no TUCAN_DATABASE_URI. Did you mean TUCAN_DATABASE_URL?"),
    ],
)
def test_a_wrong_setting_is_named(home, monkeypatch, name, value, cause):
    monkeypatch.setenv(f"TUCAN_{name}", value)

    with pytest.raises(BadRequest) as raised:
        settings.load()
    assert str(raised.value) == f"A setting is wrong: {cause}" + "." * (cause[-1] != "?")


def test_a_damaged_or_missing_file_says_what_to_do(home):
    file = home / settings.STACK_FILE
    file.write_text("{")
    with pytest.raises(Unavailable) as damaged:
        settings.load()
    file.unlink()
    with pytest.raises(Unavailable) as missing:
        settings.load()

    assert [str(damaged.value), str(missing.value)] == [
        f"{file} cannot be read (DecodeError). `tucan up` writes it anew.",
        f"No stack is set up in {home}. Run `tucan up --detach`, or set TUCAN_NATS_URL, TUCAN_DATABASE_URL,"
        " TUCAN_SECRET.",
    ]


def test_settings_print_no_secret():
    assert [show(Settings(**STORED)) for show in (repr, pretty_repr)] == ["Settings(...)", "Settings()"]
