"""compose.yaml."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from tucan_contracts.voice import WORKER
from tucan_deploy.manifests.services import ADMIN, CONSOLE, CONSOLE_PORT, GRACE_SECONDS, Service

_LIVEKIT = {"TUCAN_LIVEKIT_URL": "ws://127.0.0.1:7880"}
_GPU = {"resources": {"reservations": {"devices": [{"driver": "nvidia", "count": 1, "capabilities": ["gpu"]}]}}}


def compose(services: Sequence[Service]) -> dict[str, Any]:
    local = [each for service in services for each in _on_one_machine(service)]
    checked = {service.name for service in local if service.check}
    return {
        "name": "tucan",
        "services": {service.name: _service(service, checked) for service in local},
        "volumes": {service.name: {} for service in local if service.data},
        "secrets": {file: {"file": f"./secrets/{file}"} for service in local for file in service.files},
    }


def _on_one_machine(service: Service) -> Iterator[Service]:
    if service.name == ADMIN:
        yield replace(service, profiles=[ADMIN], compose={"build": _build(""), "restart": "no"})
    elif service.name == CONSOLE:
        published = {"ports": [f"127.0.0.1:{CONSOLE_PORT}:{CONSOLE_PORT}"]}
        yield replace(service, variables=service.variables | _LIVEKIT, compose=published)
    elif service.name == WORKER:
        # In LiveKit's own network, the worker reaches it at the address that browsers on this machine are given.
        yield replace(
            service,
            variables=service.variables | _LIVEKIT | {"TUCAN_LIVEKIT_API_KEY": "tucan"},
            secrets=service.secrets | {"TUCAN_LIVEKIT_API_SECRET": "LIVEKIT_API_SECRET"},
            reaches=[*service.reaches, "livekit"],
            profiles=["voice", "gpu"],
            compose={"build": _build("voice"), "network_mode": "service:livekit"},
        )
    elif service.voice:
        yield replace(service, profiles=["voice"], data="/var/cache/tucan")
        gpu = {"build": _build("gpu"), "deploy": _GPU}
        name, image = f"{service.name}-gpu", f"{service.image}-gpu"
        yield replace(service, name=name, image=image, profiles=["gpu"], data="/var/cache/tucan", compose=gpu)
    else:
        yield service


def _build(variant: str) -> dict[str, Any]:
    return {"context": "..", "dockerfile": "deploy/Dockerfile", "args": {"VARIANT": variant}}


def _service(service: Service, checked: set[str]) -> dict[str, Any]:
    secrets = {name: f"${{{key}:?run tucan manifests secrets}}" for name, key in service.secrets.items()}
    volumes = [f"./config/{service.name}:{service.config}:ro"] * bool(service.config)
    check = {"test": ["CMD", *service.check], "interval": "10s", "timeout": "5s", "start_period": "120s"}
    fields = {
        "image": service.image,
        "pull_policy": "never" if "TUCAN_NATS_URL" in service.variables else None,
        "profiles": service.profiles,
        "entrypoint": service.entrypoint,
        "command": service.arguments,
        "environment": service.variables | secrets,
        "env_file": [{"path": f"./secrets/{name}.env", "required": False} for name in service.extras],
        "secrets": [{"source": file, "target": f"/tls/{file}"} for file in service.files],
        "volumes": volumes + [f"{service.name}:{service.data}"] * bool(service.data),
        "tmpfs": [f"{path}:mode=1777" for path in service.scratch or ["/tmp"]],
        "depends_on": {
            name: {"condition": "service_healthy" if name in checked else "service_started"} for name in service.reaches
        },
        "healthcheck": service.check and check,
        "user": f"{service.user}:{service.user}",
        "read_only": True,
        "cap_drop": ["ALL"],
        "security_opt": ["no-new-privileges:true"],
        "mem_limit": f"{service.memory}m",
        "stop_grace_period": f"{GRACE_SECONDS}s",
        "restart": "unless-stopped",
    }
    return {key: value for key, value in (fields | service.compose).items() if value}
