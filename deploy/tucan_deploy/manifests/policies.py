"""Network policies: nothing gets in or out of a pod but what it is known to need."""

from collections.abc import Sequence

from tucan_deploy.manifests.objects import ROUTE_PORT, Object, named, pods_of
from tucan_deploy.manifests.services import CONSOLE, Service

_BACKENDS = {"namespaceSelector": {"matchLabels": {"tucan/backend": "true"}}}
_ENDPOINTS = {"namespaceSelector": {"matchLabels": {"tucan/endpoint": "true"}}}


def closed() -> Object:
    dns = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "kube-system"}}}
    ports = [{"port": 53, "protocol": protocol} for protocol in ("UDP", "TCP")]
    return _policy("only-dns", {}, [], [{"to": [dns], "ports": ports}])


def policy(service: Service, services: Sequence[Service], allowed: Sequence[str]) -> Object:
    """`allowed` are the networks of the endpoints outside the cluster."""
    callers = [_pods(other) for other in services if service.name in other.reaches]
    callers += [_BACKENDS] * (service.name in ("nats", CONSOLE))
    ingress = [{"from": callers, "ports": _ports(service)}] if callers else []
    egress = [{"to": [_pods(other)], "ports": _ports(other)} for other in services if other.name in service.reaches]
    if service.name == "nats":
        ingress.append({"from": [_pods(service)], "ports": [{"port": ROUTE_PORT}]})
        egress.append({"to": [_pods(service)], "ports": [{"port": ROUTE_PORT}]})
    if service.outside:
        egress.append({"to": [_ENDPOINTS, *({"ipBlock": {"cidr": network}} for network in allowed)]})
    return _policy(service.name, pods_of(service.name), ingress, egress)


def _policy(name: str, pods: Object, ingress: Sequence[Object], egress: Sequence[Object]) -> Object:
    spec = {"podSelector": pods, "policyTypes": ["Ingress", "Egress"], "ingress": ingress, "egress": egress}
    return named("networking.k8s.io/v1", "NetworkPolicy", name, spec=spec)


def _pods(service: Service) -> Object:
    return {"podSelector": pods_of(service.name)}


def _ports(service: Service) -> list[Object]:
    return [{"port": port} for port in service.ports]
