"""`tucan status`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from tucan_bus import settings
from tucan_deploy.cli import options
from tucan_deploy.cli.terminal import say, say_json, say_table
from tucan_deploy.hosted import speech_actors

if TYPE_CHECKING:
    from tucan_bus.discovery import Report


class ActorStatus(Struct, frozen=True):
    name: str
    replicas: int
    pids: list[int]
    requests: int
    errors: int

    @classmethod
    def of(cls, name: str, replicas: Sequence["Report"]) -> "ActorStatus":
        endpoints = [endpoint for replica in replicas for endpoint in replica.endpoints]
        pids = sorted(int(replica.metadata["pid"]) for replica in replicas)
        requests, errors = sum(each.num_requests for each in endpoints), sum(each.num_errors for each in endpoints)
        return cls(name, len(replicas), pids, requests, errors)


async def status(as_json: options.Json = False) -> None:
    """List the live actors, and name those that have no replica.

    tucan status --json
    """
    from tucan_actors.registry import ACTORS
    from tucan_bus.bus import Bus
    from tucan_bus.discovery import live_actors

    async with Bus.connect(settings.load()) as bus:
        reports = await live_actors(bus.nats, wait=0.5)
    live = sorted({report.name for report in reports})
    actors = [ActorStatus.of(name, [report for report in reports if report.name == name]) for name in live]
    missing = [name for name in (*ACTORS, *speech_actors()) if name not in live]
    if as_json:
        say_json({"actors": actors, "missing": missing})
        return
    if actors:
        rows = ((a.name, a.replicas, " ".join(map(str, a.pids)), a.requests, a.errors) for a in actors)
        say_table(("actor", "replicas", "pids", "requests", "errors"), rows)
    if missing:
        say(f"No replica: {', '.join(missing)}. Start one with `tucan run ACTOR`.", bold=True)
