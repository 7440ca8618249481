"""The generated files, and the secrets that they refer to."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from kubernetes_validate import validate

from tests.deploy.deployed import COMMITTED, containers, objects
from tucan_bus.host import DRAIN_SECONDS, STOP_SECONDS
from tucan_contracts.errors import BadRequest, Conflict
from tucan_deploy.cli import manifests
from tucan_deploy.manifests import secrets
from tucan_deploy.manifests.kinds import EVERY_ACTOR

COMPOSE = yaml.safe_load((COMMITTED / "compose.yaml").read_bytes())["services"]


def hosted(folder: Path) -> dict[str, list[str]]:
    commands = {name: pod.get("args", [""]) for name, pod in containers(folder).items()}
    return {name: words[1:] for name, words in commands.items() if words[0] == "run"}


def test_the_committed_files_are_what_the_registry_gives() -> None:
    manifests.write(COMMITTED, check=True)


def test_a_changed_file_fails_the_check(tmp_path: Path) -> None:
    manifests.write(tmp_path)
    (tmp_path / "compose.yaml").write_text("")
    with pytest.raises(Conflict, match=r"Out of date: \S*compose\.yaml\. Run `make manifests`"):
        manifests.write(tmp_path, check=True)


def test_the_files_fit_the_published_schemas() -> None:
    for each in objects(COMMITTED):
        validate(each, "1.30", strict=True)
    checker = [sys.executable, "-m", "check_jsonschema", "--builtin-schema", "vendor.compose-spec"]
    done = subprocess.run([*checker, COMMITTED / "compose.yaml"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_every_actor_has_one_place_also_when_some_are_split_out(tmp_path: Path) -> None:
    manifests.write(tmp_path, split=["labs", "router"], connections=900)
    places = hosted(tmp_path)

    assert (places["adapter-labs"], places["router"]) == (["adapter-labs"], ["router"])
    assert sorted(["voice-worker", *(actor for actors in places.values() for actor in actors)]) == sorted(EVERY_ACTOR)


def test_a_kind_holds_only_the_secrets_that_it_uses() -> None:
    pods = containers(COMMITTED)
    held = {name: [one["name"] for one in pods[name]["env"] if "valueFrom" in one] for name in hosted(COMMITTED)}

    assert held["specialists"] == held["steps"] == held["speech"] == held["console"] == ["TUCAN_NATS_PASSWORD"]
    assert held["adapters"] == ["TUCAN_NATS_PASSWORD", "PGPASSWORD"]
    assert held["router"] == ["TUCAN_NATS_PASSWORD", "PGPASSWORD", "TUCAN_SECRET"]


def test_an_adapter_reaches_only_its_servers_and_nothing_reaches_it() -> None:
    policies = {one["metadata"]["name"]: one["spec"] for one in objects(COMMITTED) if one["kind"] == "NetworkPolicy"}
    reached = [to for rule in policies["adapters"]["egress"] for to in rule["to"]]

    assert policies["adapters"]["ingress"] == []
    assert [next(iter(to["podSelector"]["matchLabels"].values())) for to in reached] == ["nats", "postgres", "traces"]


def test_pods_have_time_to_drain_and_ports_are_on_loopback() -> None:
    pods = [one["spec"]["template"]["spec"] for one in objects(COMMITTED) if one["kind"] == "Deployment"]

    assert min(pod["terminationGracePeriodSeconds"] for pod in pods) > DRAIN_SECONDS + STOP_SECONDS
    assert {port.partition(":")[0] for one in COMPOSE.values() for port in one.get("ports", ())} == {"127.0.0.1"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"most": ["router=60"]}, r"a rollout can open \d+ database connections, and PostgreSQL allows 600"),
        ({"most": ["nobody=2"]}, "No kind is called 'nobody'"),
        ({"most": ["router=0"]}, "--most takes a kind and a number"),
        ({"split": ["nobody"]}, "No actor is called 'nobody'"),
        ({"allow": ["example.org"]}, "--allow takes a network"),
        ({"image": "tucan"}, "--image takes a name and a tag"),
    ],
)
def test_options_that_cannot_work_write_nothing(tmp_path: Path, options: dict, message: str) -> None:
    with pytest.raises(BadRequest, match=message):
        manifests.write(tmp_path, **options)
    assert list(tmp_path.iterdir()) == []


def test_secrets_are_made_once_for_every_reference_and_kept_private(tmp_path: Path) -> None:
    shutil.copy(COMMITTED / "compose.yaml", tmp_path)
    secrets.generate(tmp_path)
    first = (tmp_path / "secrets" / "kubernetes.yaml").read_bytes()
    passwords, files = (one["stringData"] for one in yaml.safe_load_all(first))
    variables = [one for pod in containers(COMMITTED).values() for one in pod.get("env", ())]

    assert {one["valueFrom"]["secretKeyRef"]["key"] for one in variables if "valueFrom" in one} <= passwords.keys()
    assert len(set(passwords.values())) == len(passwords)
    assert sorted(files) == ["ca.crt", "nats.crt", "nats.key", "postgres.crt", "postgres.key"]
    assert [(tmp_path / name).stat().st_mode & 0o777 for name in (".env", "secrets")] == [0o600, 0o700]
    assert secrets.generate(tmp_path) == []
    assert (tmp_path / "secrets" / "kubernetes.yaml").read_bytes() == first


def test_passwords_that_were_typed_into_the_env_file_are_kept(tmp_path: Path) -> None:
    (tmp_path / "compose.yaml").write_text("${A:?} ${B:?} ${C:?}")
    (tmp_path / ".env").write_text('# Ours\r\nexport A="a#1"\r\nB = b  \r\nC=c # changed in May\r\n', "utf-16")

    secrets.generate(tmp_path)

    assert (tmp_path / ".env").read_text() == "A=a#1\nB=b\nC=c\n"


def test_an_adapter_loads_neither_tools_nor_a_model_client() -> None:
    code = (
        "import sys; from tucan_actors.registry import ACTORS; from tucan_actors.context.adapters import adapter_of;"
        " from tucan_contracts.slices import SLICES; [adapter_of(kind) for kind in SLICES.values()];"
        " print(sys.modules.keys() & {'tucan_actors.tools.catalogue', 'openai', 'numpy', 'jinja2'})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
