"""How the Kubernetes objects are named."""

from typing import Any

NAMESPACE = "tucan"
NATS_NODES = tuple(f"nats-{number}.nats" for number in range(3))
ROUTE_PORT = 6222

Object = dict[str, Any]


def named(version: str, kind: str, name: str, **fields: object) -> Object:
    return {"apiVersion": version, "kind": kind, "metadata": {"name": name, "namespace": NAMESPACE}, **fields}


def pods_of(service: str) -> Object:
    return {"matchLabels": {"app.kubernetes.io/name": service}}
