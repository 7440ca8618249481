"""The NATS service protocol (`$SRV.PING`, `INFO`, `STATS`), by which `tucan status` and the `nats` CLI see actors."""

import os
import socket
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4

import anyio
import msgspec
from msgspec import Struct
from nats.aio.client import Client as Nats
from nats.aio.msg import Msg

from tucan_bus import wire
from tucan_bus.connection import publish

VERSION = "0.1.0"
_DESCRIPTION = "A TUCAN actor"


class Endpoint(Struct):
    name: str
    subject: str
    queue_group: str
    num_requests: int = 0
    num_errors: int = 0
    last_error: str = ""
    processing_time: int = 0
    """In nanoseconds."""
    average_processing_time: int = 0


class Report(Struct):
    type: str
    name: str
    id: str
    version: str
    metadata: dict[str, str]
    description: str = ""
    started: datetime | None = None
    endpoints: Sequence[Endpoint] = ()


@dataclass
class Service:
    """One replica of an actor."""

    name: str
    endpoints: list[Endpoint]
    id: str = field(default_factory=lambda: uuid4().hex)
    started: datetime = field(default_factory=lambda: datetime.now(UTC))

    def report(self, verb: str) -> Report:
        for endpoint in self.endpoints:
            endpoint.average_processing_time = endpoint.processing_time // max(1, endpoint.num_requests)
        where = {"host": socket.gethostname(), "pid": str(os.getpid())}
        kind = f"io.nats.micro.v1.{verb.lower()}_response"
        endpoints = () if verb == "PING" else self.endpoints
        return Report(kind, self.name, self.id, VERSION, where, _DESCRIPTION, self.started, endpoints)


def totals(replicas: Sequence[Report]) -> tuple[int, int, float]:
    """Requests, errors, and the mean milliseconds of a request."""
    endpoints = [endpoint for replica in replicas for endpoint in replica.endpoints]
    requests, errors = sum(one.num_requests for one in endpoints), sum(one.num_errors for one in endpoints)
    return requests, errors, round(sum(one.processing_time for one in endpoints) / max(1, requests) / 1e6, 1)


async def answer(nats: Nats, services: Sequence[Service], message: Msg) -> None:
    _, verb, *wanted = message.subject.split(".")
    if verb in ("PING", "INFO", "STATS") and message.reply:
        for service in services:
            if wanted == [service.name, service.id][: len(wanted)]:
                await publish(nats, message.reply, wire.encode(service.report(verb)))


async def live_actors(nats: Nats, wait: float = 0.3, enough: int = 0) -> list[Report]:
    """Every replica that reports within `wait` seconds, or until that many have."""
    inbox = nats.new_inbox()
    subscription = await nats.subscribe(inbox)
    await nats.publish("$SRV.STATS", reply=inbox)
    reports = []
    with anyio.move_on_after(wait):
        async for message in subscription.messages:
            if _DESCRIPTION.encode() in message.data:
                reports.append(msgspec.json.decode(message.data, type=Report))
                if len(reports) == enough:
                    break
    await subscription.unsubscribe()
    return reports
