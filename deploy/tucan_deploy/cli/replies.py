"""A turn at the terminal: Ctrl-C cancels it, and its reply is shown with its patient and sources."""

import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio
import typer

from tucan_bus import Client
from tucan_contracts.api import PatientSummary, TurnReply
from tucan_contracts.errors import Cancelled
from tucan_deploy.cli.terminal import complain, say, say_json

_PATIENCE = 3.0
"""Seconds that the router has to confirm a cancellation."""


@asynccontextmanager
async def cancellable(client: Client, turn_id: str) -> AsyncIterator[None]:
    async def watch(interrupts: AsyncIterator[signal.Signals]) -> None:
        await anext(interrupts)
        waiting.deadline = anyio.current_time() + _PATIENCE
        await client.cancel(turn_id)

    with anyio.open_signal_receiver(signal.SIGINT) as interrupts, anyio.CancelScope() as waiting:
        try:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(watch, interrupts)
                yield
                tasks.cancel_scope.cancel()
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
    if waiting.cancelled_caught:
        raise Cancelled("Stopped waiting for the turn.")


def unsuccessful(reply: TurnReply) -> bool:
    return reply.status in ("refused", "failed")


def conclude(reply: TurnReply, org: str, as_json: bool) -> None:
    """Ends a command that makes one request, so that a proposal can only be answered by another command."""
    if as_json:
        say_json(reply)
    elif unsuccessful(reply):
        complain(reply.text)
    else:
        show(reply)
        show_proposals(reply)
        for proposal in reply.proposals:
            reason = " --reason REASON" if proposal.warnings else ""
            say(f"  tucan approve --org {org} {proposal.id}{reason}\n  tucan reject --org {org} {proposal.id}")
    if unsuccessful(reply):
        raise typer.Exit(1)


def show_proposals(reply: TurnReply) -> None:
    for proposal in reply.proposals:
        changes = ", ".join(f"{change.action} {change.reference.partition('/')[0]}" for change in proposal.changes)
        expires = f"{proposal.expires_at.astimezone():%H:%M %Z}"
        say(f"Not written yet: {changes or 'a change'}. Proposal {proposal.id} expires at {expires}.", bold=True)


def show(reply: TurnReply) -> None:
    if reply.patient:
        show_patient(reply.patient)
    say(reply.text)
    show_sources(reply)


def show_patient(patient: PatientSummary) -> None:
    facts = (patient.name, patient.sex, patient.birth_date and f"born {patient.birth_date}", f"id {patient.id}")
    say(f"Patient: {', '.join(filter(None, facts))}", bold=True)


def show_sources(reply: TurnReply) -> None:
    if reply.model_written:
        say("Written by a model. Check it against the chart.", bold=True)
    if reply.unread:
        say(f"Could not be read: {', '.join(reply.unread)}", bold=True)
    if reply.citations:
        say(f"Sources: {', '.join(citation.reference for citation in reply.citations)}", dim=True)
