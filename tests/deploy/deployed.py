"""What the Kubernetes manifests describe, run on loopback: each pod is a process with that pod's variables.

NATS runs from the manifests' own configuration and start script, and PostgreSQL with their TLS settings and
pg_hba.conf. Only addresses and paths are changed. There is no Qdrant server, trace viewer or LiveKit.
"""

import os
import shutil
import signal
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import anyio
import msgspec
import yaml

from tests.clinic import Clinic
from tests.cluster import NODES, POSTGRES, Cluster
from tests.deploy.command import Command
from tucan_actors.records.database import Database
from tucan_bus import tokens
from tucan_bus.bus import Bus
from tucan_bus.connection import connected
from tucan_bus.settings import Settings
from tucan_contracts.identity import Org
from tucan_contracts.subjects import inbox_prefix
from tucan_deploy.manifests import secrets
from tucan_deploy.stack import nats_server, programs
from tucan_deploy.stack.home import LOOPBACK
from tucan_deploy.stack.processes import POLL, Launch
from tucan_deploy.stack.servers import database_answers

COMMITTED = Path(__file__).parents[2] / "deploy"
_AT_ONCE = 14
_NOT_HERE = ("OTEL_", "TUCAN_QDRANT_")

Object = dict[str, Any]


def objects(folder: Path) -> Iterator[Object]:
    for file in sorted((folder / "kubernetes").rglob("*.yaml")):
        yield from yaml.load_all(file.read_bytes(), yaml.CSafeLoader)


def containers(folder: Path) -> dict[str, Object]:
    workloads = (one for one in objects(folder) if one["kind"] in ("Deployment", "StatefulSet"))
    return {one["metadata"]["name"]: one["spec"]["template"]["spec"]["containers"][0] for one in workloads}


class Deployed(Cluster):
    """While it runs, TUCAN_NATS_CA must name `tls / "ca.crt"`, which is set as the servers start."""

    async def _start_servers(self, database: Launch) -> None:
        self.site, self.own_ports = self.home.path / "site", {}
        self.tls = self.site / "secrets"
        self.site.mkdir()
        (self.site / ".env").write_text(f"DATABASE_PASSWORD={self.generated.database_password}\n")
        self._read(COMMITTED)
        os.environ["TUCAN_NATS_CA"] = str(self.tls / "ca.crt")
        self.settings = self.settings_of("admin")
        self._launches[POSTGRES] = self._secured(database), partial(database_answers, self.settings.database_url)
        self._define()
        await self.start(POSTGRES, *NODES)

    async def apply(self, folder: Path) -> None:
        """Bring up these manifests, restarting only what they change."""
        before = {name: launch for name, (launch, _) in self._launches.items() if self.alive(name)}
        self._read(folder)
        hosts = self._define()
        for name in before.keys() - {*hosts, *NODES, POSTGRES}:
            assert await self.stop(name) == 0
        for name in (*NODES, *hosts):
            if name in before and before[name] != self._launches[name][0]:
                await self.restart(name)
        waiting = [name for name in hosts if not self.alive(name)]
        for first in range(0, len(waiting), _AT_ONCE):
            await self.start(*waiting[first : first + _AT_ONCE])

    def variables_of(self, pod: str) -> dict[str, str]:
        variables = {}
        for one in self.pods[pod]["env"]:
            if "valueFrom" in one:
                variables[one["name"]] = self.secrets[one["valueFrom"]["secretKeyRef"]["key"]]
            elif not one["name"].startswith(_NOT_HERE):
                variables[one["name"]] = self._local(one["value"])
        if "TUCAN_PROBE_ADDRESS" in variables:
            variables["TUCAN_PROBE_ADDRESS"] = f"{LOOPBACK}:{self.own_ports.setdefault(pod, self.free_port())}"
        if "TUCAN_CONSOLE_HOST" in variables:
            port = self.own_ports.setdefault("web", self.free_port())
            variables |= {"TUCAN_CONSOLE_HOST": LOOPBACK, "TUCAN_CONSOLE_PORT": str(port)}
        for name in variables.keys() & {"TUCAN_NATS_URL", "TUCAN_DATABASE_URL", "NATS_ROUTES"}:
            assert variables[name].count("://") == variables[name].count(f"{LOOPBACK}:"), variables[name]
        return variables

    def settings_of(self, pod: str) -> Settings:
        variables = self.variables_of(pod)
        values = {name.removeprefix("TUCAN_").lower(): value for name, value in variables.items()}
        url = values.get("database_url", "").replace("@", f":{variables.get('PGPASSWORD')}@")
        return msgspec.convert({"secret": ""} | values | {"database_url": url}, Settings, strict=False)

    @asynccontextmanager
    async def clinic(self, timezone: str = "UTC") -> AsyncIterator[Clinic]:
        """Added to the running deployment as its manual says."""
        org = Org(f"clinic-{self.free_port()}", "Test Clinic", timezone)
        admin, settings = Command(self.home.path, self.variables_of("admin")), self.settings
        admin.out("org", "create", org.slug, "--timezone", timezone, "--name", org.name)
        (self.tls / "orgs" / "next").write_text(admin.out("org", "logins"))
        (self.tls / "orgs" / "next").replace(self.tls / "orgs" / "logins")
        login = tokens.org_login(settings.secret, org.slug)
        with anyio.fail_after(60):
            for url in settings.nats_url.split(","):
                while not await nats_server.accepts(url, *login):
                    await anyio.sleep(10 * POLL)
        async with (
            Database.open(settings.database_url) as database,
            Bus.connect(settings) as bus,
            connected(settings.nats_url, *login, inbox_prefix(org.slug)) as nats,
        ):
            yield Clinic(org, settings, database, bus, nats, Path(tempfile.mkdtemp(dir=self.home.path)))

    def _read(self, folder: Path) -> None:
        shutil.copy(folder / "compose.yaml", self.site)
        secrets.generate(self.site, [] if self.tls.exists() else [LOOPBACK])
        self.secrets = next(yaml.safe_load_all((self.tls / "kubernetes.yaml").read_bytes()))["stringData"]
        self.pods = containers(folder)
        self.config = {one["metadata"]["name"]: one["data"] for one in objects(folder) if one["kind"] == "ConfigMap"}

    def _local(self, text: str) -> str:
        for number, (client, route, _) in enumerate(self._ports.values()):
            text = text.replace(f"nats-{number}.nats:4222", f"{LOOPBACK}:{client}")
            text = text.replace(f"nats-{number}.nats:6222", f"{LOOPBACK}:{route}")
        text = text.replace("@postgres:5432", f"@{LOOPBACK}:{self.generated.database_port}")
        return text.replace("/tls/", f"{self.tls}/").replace("/orgs/", f"{self.tls}/orgs/")

    def _define(self) -> list[str]:
        """Gives the pods that host actors."""
        for node, ports in self._ports.items():
            (folder := self.home.path / node).mkdir(exist_ok=True)
            for name, text in self.config["nats"].items():
                for usual, port in zip((4222, 6222, 8222), ports, strict=True):
                    text = text.replace(f"0.0.0.0:{usual}", f"{LOOPBACK}:{port}")
                assert "0.0.0.0" not in text
                (folder / name).write_text(self._local(text).replace("/config/", f"{folder}/"))
            own = {"PATH": f"{programs.nats_server().parent}:{os.defpath}", "TMPDIR": str(folder)}
            options = {"env": self.variables_of("nats") | own}
            launch = Launch(node, ["sh", str(folder / "start")], signal.SIGINT, options)
            self._launches[node] = launch, partial(self._routed, node)
        hosts = [name for name, pod in self.pods.items() if pod.get("args", [""])[0] == "run"]
        for name in hosts:
            # No model is loaded or downloaded.
            variables = self.variables_of(name) | {"TUCAN_EMBEDDINGS": str(self.home.path)}
            self.add(name, [*self.pods[name]["args"], "--lazy"], variables)
            self._launches[name][0].options["env"].pop("PYTEST_CURRENT_TEST", None)
        return hosts

    def _secured(self, database: Launch) -> Launch:
        """The files lie in the data folder, the only one that PostgreSQL's user can reach."""
        data = self.home.path / "postgres" / "data"
        files = {name: (self.tls / name).read_text() for name in ("postgres.crt", "postgres.key")}
        for name, text in (files | {"pg_hba.conf": self.config["postgres"]["pg_hba.conf"]}).items():
            (data / name).write_text(text)
            (data / name).chmod(0o600)
            os.chown(data / name, data.stat().st_uid, data.stat().st_gid)
        given = [one for one in self.pods["postgres"]["args"] if one.startswith(("--ssl", "--max_connections"))]
        here = [one.replace("/tls/", "").replace("/tmp/", "") for one in given]
        return replace(database, command=[*database.command, *here])
