"""`tucan trace`."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from typer import Argument, Option

from tucan_contracts.api import REPLAY, Hop, ReplayRequest
from tucan_contracts.errors import BadRequest, NotFound
from tucan_contracts.identity import Role
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import say, say_json, say_table

_WIDTH = 30


async def trace(
    turn_id: Annotated[str, Argument(metavar="TURN", help="A turn's id, as in its reply and in `tucan audit`.")],
    org: Annotated[str | None, Option(metavar="SLUG", help="The clinic; by default, whichever has the turn.")] = None,
    by: Annotated[str | None, Option(metavar="USER", help="For a turn id that several users chose.")] = None,
    by_role: Annotated[Role | None, Option(help="For a turn id that one user chose in two roles.")] = None,
    as_json: options.Json = False,
) -> None:
    """Show where a turn's time went, across actors. It needs no collector, and shows no patient data.

    tucan trace 3f2a9c
    """
    async with connections.acting(org or await _org_of(turn_id), "admin") as client:
        replay = await client.call(REPLAY, ReplayRequest(turn_id, by, by_role))
    if not (whole := replay.timeline):
        raise NotFound("That turn has no timeline: it is still running, or never ran.")
    if as_json:
        say_json({"timeline": whole.hop, "trace_id": whole.trace_id or None})
        return
    say_table(("hop", "start (ms)", "took (ms)", ""), _lines([whole.hop], whole.hop, 0))
    slices = replay.context.slices.items() if replay.context else ()
    if built := sorted(((one.ms, name) for name, one in slices if one.ms), reverse=True):
        say(f"Slices that were not cached, in ms: {', '.join(f'{name} {ms:.1f}' for ms, name in built)}.")
    if whole.trace_id:
        say(f"OpenTelemetry trace: {whole.trace_id}")


def _lines(hops: Sequence[Hop], whole: Hop, depth: int) -> Iterator[tuple[str, ...]]:
    scale = _WIDTH / max(whole.ms, 0.01)
    for hop in sorted(hops, key=lambda hop: hop.started):
        start = max(0.0, (hop.started - whole.started) * 1000)
        bar = "·" * min(_WIDTH - 1, round(start * scale)) + "█" * max(1, round(hop.ms * scale))
        yield "· " * depth + hop.name, f"{start:.1f}", f"{hop.ms:.1f}", bar[:_WIDTH]
        yield from _lines(hop.within, whole, depth + 1)


async def _org_of(turn_id: str) -> str:
    from tucan_actors.records import orgs

    async with connections.database() as database:
        query = "SELECT EXISTS (SELECT FROM turn WHERE id = $1)"
        having = [one.slug for one in await orgs.every(database) if await database.value(one.slug, query, turn_id)]
    if len(having) > 1:
        raise BadRequest(f"Several orgs have a turn with that id: {', '.join(having)}. Say which with --org.")
    if not having:
        raise NotFound("No turn has that id.")
    return having[0]
