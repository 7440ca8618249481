"""`tucan audit`."""

from datetime import UTC
from textwrap import indent, shorten
from typing import Annotated

from typer import Argument, Option

from tucan_bus import Client
from tucan_contracts.api import REPLAY, AuditEntry, AuditQuery, Replay, ReplayRequest
from tucan_contracts.identity import Role
from tucan_deploy.cli import connections, options, replies
from tucan_deploy.cli.context import show_slices
from tucan_deploy.cli.terminal import say, say_json, say_table

_PAGE = 100


async def audit(
    org: options.Slug,
    turn_id: Annotated[str | None, Argument(metavar="[TURN_ID]", help="The turn to replay.")] = None,
    patient: options.Patient = None,
    by: Annotated[str | None, Option(metavar="USER", help="Only this user's turns.")] = None,
    by_role: Annotated[Role | None, Option(help="For a turn id that one user chose in two roles.")] = None,
    limit: Annotated[int, Option(metavar="N", min=1, help="The most turns to list.")] = 20,
    as_json: options.Json = False,
    role: options.ActingRole = "admin",
    user: options.User = None,
) -> None:
    """List turns, newest first, or replay one: who asked, the context as it was, agent, tool calls and reply.

    tucan audit --org riverside --patient garcia
    tucan audit --org riverside --json TURN_ID
    """
    async with connections.acting(org, role, user, patient) as client:
        found = (
            await _entries(client, patient, by, limit)
            if turn_id is None
            else await client.call(REPLAY, ReplayRequest(turn_id, by, by_role))
        )
    if as_json:
        say_json(found)
    elif isinstance(found, Replay):
        _show_replay(found)
    elif found:
        say_table(("started (UTC)", "turn", "user", "role", "patient", "agent", "status", "text"), map(_line, found))
    else:
        say("No turns.")


async def _entries(client: Client, patient: str | None, user: str | None, limit: int) -> list[AuditEntry]:
    entries: list[AuditEntry] = []
    while wanted := min(_PAGE, limit - len(entries)):
        page = await client.audit(AuditQuery(patient, user, entries[-1].number if entries else None, wanted))
        entries += page
        if len(page) < wanted:
            break
    return entries


def _started(entry: AuditEntry) -> str:
    return f"{entry.started.astimezone(UTC):%Y-%m-%d %H:%M:%S}"


def _line(entry: AuditEntry) -> tuple[str, ...]:
    outcome = entry.patient_id or "-", entry.agent or "-", entry.status or "unfinished"
    return _started(entry), entry.turn_id, entry.user, entry.role, *outcome, shorten(entry.text, 60, placeholder=" ...")


def _show_replay(replay: Replay) -> None:
    entry = replay.entry
    say(f"Turn {entry.turn_id}, {_started(entry)} UTC", bold=True)
    say(f"Asked by {entry.user} as {entry.role}: {entry.text}")
    if replay.understood_as and replay.understood_as != entry.text:
        say(f"Understood as: {replay.understood_as}")
    say(f"Agent: {entry.agent or 'none'}")
    if replay.context:
        say("\nContext as it was (--json has its rows)", bold=True)
        show_slices(replay.context)
    if replay.calls:
        say("\nTool calls", bold=True)
    for call in replay.calls:
        say(f"{call.tool}({', '.join(f'{name}={value}' for name, value in call.arguments.items())})")
        say(indent(call.result, "  "))
    say(f"\nReply: {entry.status or 'none; the turn is running, or its router died'}", bold=True)
    if replay.reply:
        replies.show(replay.reply)
