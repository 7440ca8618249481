"""The Kubernetes workloads, with their services, autoscalers and disruption budgets."""

import json
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from tucan_deploy.manifests.objects import NAMESPACE, NATS_NODES, ROUTE_PORT, Object, named, pods_of
from tucan_deploy.manifests.services import ADMIN, GRACE_SECONDS, Service


def namespace() -> Object:
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": NAMESPACE, "labels": labels}}


def objects(service: Service) -> Iterator[Object]:
    service, name = _clustered(service), service.name
    clustered = name == "nats"
    selected = {"selector": pods_of(name), "template": _pod(service)}
    if service.config:
        yield named("v1", "ConfigMap", name, data=service.config_files)
    if service.ports:
        ports = [{"name": f"tcp-{port}", "port": port} for port in service.ports]
        headless = {"clusterIP": "None", "publishNotReadyAddresses": True} if clustered else {}
        yield named("v1", "Service", name, spec={"selector": pods_of(name)["matchLabels"], "ports": ports} | headless)
    if clustered:
        nodes = {"replicas": len(NATS_NODES), "serviceName": name, "podManagementPolicy": "Parallel"}
        yield named("apps/v1", "StatefulSet", name, spec=nodes | selected)
    elif service.data:
        claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "50Gi"}}}
        stored = {"volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim}]}
        yield named("apps/v1", "StatefulSet", name, spec={"replicas": 1, "serviceName": name} | selected | stored)
    elif service.most:
        rolling = {"strategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}}
        yield named("apps/v1", "Deployment", name, spec=rolling | selected)
        yield _autoscaler(service)
    else:
        # The pod for commands holds every right, so it runs only while it is wanted.
        yield named("apps/v1", "Deployment", name, spec={"replicas": int(name != ADMIN)} | selected)
    if clustered or service.most:
        yield named("policy/v1", "PodDisruptionBudget", name, spec={"maxUnavailable": 1, "selector": pods_of(name)})


def _clustered(service: Service) -> Service:
    changed = {
        "TUCAN_NATS_URL": ",".join(f"tls://{node}:4222" for node in NATS_NODES),
        "NATS_ROUTES": json.dumps([f"nats://{node}:{ROUTE_PORT}" for node in NATS_NODES]),
    }
    service = replace(service, variables={key: changed.get(key, value) for key, value in service.variables.items()})
    return replace(service, entrypoint=["tini", "--", "sleep", "infinity"]) if service.name == ADMIN else service


def _autoscaler(service: Service) -> Object:
    busy = {"name": "cpu", "target": {"type": "Utilization", "averageUtilization": 80}}
    spec = {
        "scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": service.name},
        "minReplicas": min(2, service.most),
        "maxReplicas": service.most,
        "metrics": [{"type": "Resource", "resource": busy}],
    }
    return named("autoscaling/v2", "HorizontalPodAutoscaler", service.name, spec=spec)


def _pod(service: Service) -> Object:
    volumes, selector = _volumes(service), pods_of(service.name)
    secrets = [
        {"name": name, "valueFrom": {"secretKeyRef": {"name": "tucan", "key": key}}}
        for name, key in service.secrets.items()
    ]
    container = {
        "name": service.name,
        "image": service.image,
        "command": service.entrypoint,
        "args": service.arguments,
        "env": [{"name": name, "value": value} for name, value in service.variables.items()] + secrets,
        "envFrom": [{"secretRef": {"name": f"tucan-{name}", "optional": True}} for name in service.extras],
        "volumeMounts": [{"name": volume["name"], "mountPath": path} for path, volume in volumes.items()]
        + [{"name": "data", "mountPath": service.data}] * bool(service.data),
        "resources": {
            "requests": {"cpu": f"{service.cpu}m", "memory": f"{service.memory // 2}Mi"},
            "limits": {"cpu": f"{max(2000, 2 * service.cpu)}m", "memory": f"{service.memory}Mi"},
        },
        "securityContext": {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        },
    } | _probes(service)
    user = {"runAsNonRoot": True, "runAsUser": service.user, "runAsGroup": service.user, "fsGroup": service.user}
    spread = {"maxSkew": 1, "topologyKey": "kubernetes.io/hostname", "whenUnsatisfiable": "ScheduleAnyway"}
    spec = {
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "terminationGracePeriodSeconds": GRACE_SECONDS,
        "securityContext": user | {"seccompProfile": {"type": "RuntimeDefault"}},
        "topologySpreadConstraints": [spread | {"labelSelector": selector}],
        "containers": [{key: value for key, value in container.items() if value}],
        "volumes": list(volumes.values()),
    }
    return {"metadata": {"labels": selector["matchLabels"]}, "spec": spec}


def _volumes(service: Service) -> dict[str, Object]:
    """By the path at which each is mounted."""
    volumes: dict[str, Object] = {
        path: {"name": path.rpartition("/")[2], "emptyDir": {}} for path in service.scratch or ["/tmp"]
    }
    if service.files:
        items = [{"key": file, "path": file} for file in service.files]
        volumes["/tls"] = {"name": "tls", "secret": {"secretName": "tucan-tls", "items": items}}
    if service.config:
        volumes[service.config] = {"name": "config", "configMap": {"name": service.name}}
    if service.name == "nats":
        volumes["/orgs"] = {"name": "orgs", "secret": {"secretName": "tucan-orgs", "optional": True}}
    return volumes


def _probes(service: Service) -> dict[str, Any]:
    live: Object
    ready: Object
    if probe := service.probe:
        live, ready = ({"httpGet": {"port": probe.port, "path": path}} for path in (probe.live, probe.ready))
    elif service.check:
        live = ready = {"exec": {"command": service.check}}
    else:
        return {}
    return {
        "startupProbe": ready | {"periodSeconds": 2, "timeoutSeconds": 2, "failureThreshold": 150},
        "readinessProbe": ready | {"periodSeconds": 5, "timeoutSeconds": 5},
        "livenessProbe": live | {"periodSeconds": 10, "timeoutSeconds": 10, "failureThreshold": 6},
    }
