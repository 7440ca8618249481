"""What runs in a deployment, said once for Compose and for Kubernetes."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tucan_actors import datafiles
from tucan_bus import host
from tucan_contracts.voice import WORKER
from tucan_deploy import probes
from tucan_deploy.manifests import permissions
from tucan_deploy.manifests.kinds import Kind
from tucan_deploy.stack import postgres
from tucan_deploy.stack.nats_server import INTERNAL_USER

GRACE_SECONDS = int(host.DRAIN_SECONDS + host.STOP_SECONDS) + 20
ADMIN, CONSOLE = "admin", "console"
CONSOLE_PORT = 8080

_PROBE_PORT = 8081
_CALLING_OUT = {"httpx", "aiohttp", "openai", "livekit"}


class Probe(Struct, frozen=True):
    port: int
    live: str
    ready: str


class Service(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    image: str
    user: int = 10001
    entrypoint: list[str] = []
    arguments: list[str] = []
    variables: dict[str, str] = {}
    secrets: dict[str, str] = {}
    """By variable, the name of the secret that it holds."""
    extras: list[str] = []
    """Sets of variables that the operator may supply."""
    files: list[str] = []
    """Certificates and keys, in /tls."""
    config: str = ""
    """Where the files of `config_files` go."""
    config_files: dict[str, str] = {}
    data: str = ""
    scratch: list[str] = []
    ports: list[int] = []
    reaches: list[str] = []
    outside: bool = False
    """Whether it calls endpoints that the operator names: a model, an EHR, an identity or speech provider."""
    probe: Probe | None = None
    check: list[str] = []
    """A command that succeeds when it is ready."""
    memory: int = 1024
    cpu: int = 250
    most: int = 0
    """Replicas, if it is scaled."""
    voice: bool = False
    profiles: list[str] = []
    """Compose's. A server that has any is not in the Kubernetes manifests."""
    compose: dict[str, Any] = {}


def services(kinds: Sequence[Kind], image: str, connections: int) -> list[Service]:
    servers = {one.name: _configured(one) for one in datafiles.load(__package__, "servers.yaml", list[Service])}
    nats, database = servers["nats"], servers["postgres"]
    passwords = [permissions.password_of(user) for user in (INTERNAL_USER, *map(permissions.user_of, kinds))]
    config = {"nats.conf": nats.config_files["nats.conf"] + permissions.users(kinds)}
    servers["nats"] = replace(nats, secrets={name: name for name in passwords}, config_files=nats.config_files | config)
    settings = (f"--{key}={value}" for key, value in (postgres.DISCREET | {"max_connections": connections}).items())
    servers["postgres"] = replace(database, arguments=[*database.arguments, *settings])
    return [*servers.values(), *(_actors(kind, image) for kind in kinds), _admin(image)]


def _configured(server: Service) -> Service:
    folder = (files(__package__) / "config" / server.name).iterdir() if server.config else ()
    return replace(server, config_files={file.name: file.read_text("utf-8") for file in sorted(folder, key=str)})


def _client(name: str, image: str, user: str, connections: int, public: bool) -> Service:
    variables = {"TUCAN_NATS_URL": "tls://nats:4222", "TUCAN_NATS_CA": "/tls/ca.crt", "TUCAN_NATS_USER": user}
    secrets, reaches = {"TUCAN_NATS_PASSWORD": permissions.password_of(user)}, ["nats"]
    if connections:
        url = "postgresql://tucan@postgres:5432/tucan?sslmode=verify-full&sslrootcert=/tls/ca.crt"
        variables |= {"TUCAN_DATABASE_URL": url, "TUCAN_DATABASE_CONNECTIONS": str(connections)}
        secrets["PGPASSWORD"] = "DATABASE_PASSWORD"
        reaches.append("postgres")
    if public:
        secrets["TUCAN_SECRET"] = "TUCAN_SECRET"
    return Service(name=name, image=image, variables=variables, secrets=secrets, files=["ca.crt"], reaches=reaches)


def _admin(image: str) -> Service:
    """For commands."""
    client = _client(ADMIN, image, INTERNAL_USER, 10, public=True)
    return replace(client, extras=["settings", "model", ADMIN], outside=True, memory=2048)


def _actors(kind: Kind, image: str) -> Service:
    needs, size = kind.needs, kind.size
    image = f"{image}-voice" if kind.voice else image
    client = _client(kind.name, image, permissions.user_of(kind), size.connections * needs.database, needs.public)
    variables = client.variables | {
        probes.VARIABLE: f"0.0.0.0:{_PROBE_PORT}",
        "OTEL_SERVICE_NAME": kind.name,
        "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "http://traces:4318/v1/traces",
    }
    if kind.indexes:
        variables["TUCAN_QDRANT_URL"] = "http://qdrant:6333"
    if CONSOLE in kind.actors:
        variables |= {"TUCAN_CONSOLE_HOST": "0.0.0.0", "TUCAN_CONSOLE_PORT": str(CONSOLE_PORT)}
    ready = f"http://127.0.0.1:{_PROBE_PORT}{probes.READY}"
    return replace(
        client,
        arguments=["voice", "worker"] if WORKER in kind.actors else ["run", *kind.actors],
        variables=variables,
        secrets=client.secrets | ({"TUCAN_QDRANT_KEY": "QDRANT_KEY"} if kind.indexes else {}),
        extras=["settings", *["model"] * ("openai" in needs.names), kind.name],
        ports=[CONSOLE_PORT] * (CONSOLE in kind.actors),
        reaches=[*client.reaches, "traces", *["qdrant"] * kind.indexes],
        outside=needs.public or bool(needs.names & _CALLING_OUT),
        probe=Probe(_PROBE_PORT, probes.LIVE, probes.READY),
        check=["python", "-c", f"import urllib.request as r; r.build_opener(r.ProxyHandler({{}})).open('{ready}')"],
        memory=size.memory,
        cpu=size.cpu,
        most=size.most,
        voice=kind.voice,
    )
