"""`tucan status`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import astuple

from tucan_bus import settings
from tucan_deploy.cli import options
from tucan_deploy.cli.terminal import say, say_json, say_table
from tucan_deploy.hosted import speech_actors

if TYPE_CHECKING:
    from tucan_bus.discovery import Report

_WATCH_SECONDS = 0.5


class ActorStatus(Struct, frozen=True):
    name: str
    replicas: int
    pids: list[int]
    requests: int
    errors: int
    per_second: float
    """Requests while the command watched."""
    mean_ms: float
    last_error: str

    @classmethod
    def of(cls, name: str, replicas: Sequence["Report"], earlier: Mapping[str, "Report"]) -> "ActorStatus":
        from tucan_bus.discovery import totals

        endpoints = [endpoint for replica in replicas for endpoint in replica.endpoints]
        pids = sorted(int(replica.metadata["pid"]) for replica in replicas)
        requests, errors, mean_ms = totals(replicas)
        lately = sum(_requests(replica) - _requests(earlier.get(replica.id, replica)) for replica in replicas)
        last_error = next((each.last_error for each in endpoints if each.last_error), "")
        return cls(name, len(replicas), pids, requests, errors, lately / _WATCH_SECONDS, mean_ms, last_error)


def _requests(replica: "Report") -> int:
    return sum(endpoint.num_requests for endpoint in replica.endpoints)


async def status(as_json: options.Json = False) -> None:
    """List the live actors with their replicas, rates and errors, and name those that have no replica.

    tucan status --json
    """
    from tucan_actors.registry import ACTORS
    from tucan_bus.bus import Bus
    from tucan_bus.discovery import live_actors

    async with Bus.connect(settings.load()) as bus:
        earlier = {report.id: report for report in await live_actors(bus.nats, _WATCH_SECONDS)}
        later = {report.id: report for report in await live_actors(bus.nats, _WATCH_SECONDS, len(earlier))}
    reports = list((earlier | later).values())
    live = sorted({report.name for report in reports})
    missing = [name for name in (*ACTORS, *speech_actors()) if name not in live]
    actors = [ActorStatus.of(name, [report for report in reports if report.name == name], earlier) for name in live]
    if as_json:
        say_json({"actors": actors, "missing": missing})
        return
    if actors:
        rows = ((a.name, a.replicas, " ".join(map(str, a.pids)), *astuple(a)[3:]) for a in actors)
        say_table(("actor", "replicas", "pids", "requests", "errors", "per second", "mean ms", "last error"), rows)
    if missing:
        say(f"No replica: {', '.join(missing)}. Start one with `tucan run ACTOR`.", bold=True)
