"""A turn at the terminal: Ctrl-C cancels it, and its reply is shown with its patient and sources."""

import asyncio
import re
import shutil
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import groupby
from textwrap import fill
from typing import Self

import anyio
import typer

from tucan_bus import Client
from tucan_contracts.api import AgentResolved, PatientSummary, TextDelta, ToolEvent, TurnReply
from tucan_contracts.errors import Cancelled
from tucan_deploy.cli.terminal import complain, say, say_json, say_table

_PATIENCE = 3.0
"""Seconds that the router has to confirm a cancellation."""
_AT_ONCE = 0.3
"""Seconds within which a reply is shown whole and laid out, rather than streamed."""
_FEW_SOURCES = 6
_COLUMN_BREAKS = (re.compile(r" (?=(?:on|am) \d{4}-\d\d)"), re.compile(r" (?=\()"))
_NEXT_STEPS = {
    "busy": "Try again in a moment.",
    "unavailable": "`tucan doctor` says what is down.",
    "timeout": "`tucan status` shows how busy the actors are.",
    "model_unavailable": "`tucan doctor --org {org}` tries the model.",
    "model_failed": "`tucan doctor --org {org}` tries the model.",
    "internal": "The actors' log has the place: logs/actors.log in TUCAN_HOME.",
}


class Live:
    """On a terminal, a turn that takes a while shows who is at work, and then its text as it comes."""

    def __init__(self) -> None:
        self._text, self._shown, self._doing, self._on = "", 0, "working", False

    def __enter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(_AT_ONCE, self._begin)
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def take(self, event: AgentResolved | ToolEvent | TextDelta) -> None:
        if isinstance(event, TextDelta):
            self._text += event.text
        else:
            self._doing = event.agent if isinstance(event, AgentResolved) else event.tool.replace("_", " ")
        self._draw()

    def end(self) -> str:
        """Gives the text that is on the screen."""
        self._timer.cancel()
        self._erase_status()
        self._on = False
        return self._text[: self._shown]

    def _begin(self) -> None:
        self._on = sys.stdout.isatty()
        self._draw()

    def _erase_status(self) -> None:
        if self._on and not self._shown:
            print("\r\x1b[K", end="", flush=True)

    def _draw(self) -> None:
        self._erase_status()
        if self._on and self._text:
            say(self._text[self._shown :], end="")
            self._shown = len(self._text)
        elif self._on:
            say(f"{self._doing}... (Ctrl-C cancels)", dim=True, end="")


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
        show_error(reply, org)
    else:
        show(reply)
        show_proposals(reply)
        for proposal in reply.proposals:
            reason = " --reason REASON" if proposal.warnings else ""
            say(f"  tucan approve --org {org} {proposal.id}{reason}\n  tucan reject --org {org} {proposal.id}")
    if unsuccessful(reply):
        raise typer.Exit(1)


def show_error(reply: TurnReply, org: str, streamed: str = "") -> None:
    step = _NEXT_STEPS.get(reply.error.code, "") if reply.error and "`tucan " not in reply.text else ""
    cause = "The turn failed." if streamed.strip() == reply.text else reply.text
    complain(f"{cause} {step.format(org=org)}".rstrip())


def show_proposals(reply: TurnReply) -> None:
    for proposal in reply.proposals:
        changes = ", ".join(f"{change.action} {change.reference.partition('/')[0]}" for change in proposal.changes)
        expires = f"{proposal.expires_at.astimezone():%H:%M %Z}"
        say(f"Not written yet: {changes or 'a change'}. Proposal {proposal.id} expires at {expires}.", bold=True)


def show(reply: TurnReply) -> None:
    if reply.patient:
        show_patient(reply.patient)
    show_text(reply.text)
    show_sources(reply)


def show_text(text: str) -> None:
    if not sys.stdout.isatty():
        say(text)
        return
    for listed, lines in groupby(text.split("\n"), lambda line: line.startswith("- ")):
        if listed:
            say_table((), columns([line.removeprefix("- ") for line in lines]))
        else:
            width = shutil.get_terminal_size().columns
            say("\n".join(fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines))


def columns(items: list[str]) -> list[list[str]]:
    """Items that all have a date, or all have details, are cut there. No word is lost or moved."""
    for column_break in _COLUMN_BREAKS:
        if all(map(column_break.search, items)):
            return [["-", *column_break.split(item, 1)] for item in items]
    return [["-", item] for item in items]


def show_patient(patient: PatientSummary) -> None:
    facts = (patient.name, patient.sex, patient.birth_date and f"born {patient.birth_date}", f"id {patient.id}")
    say(f"Patient: {', '.join(filter(None, facts))}", bold=True)


def sources(reply: TurnReply) -> list[str]:
    return [citation.reference for citation in reply.citations]


def show_sources(reply: TurnReply, briefly: bool = False) -> None:
    if reply.model_written:
        say("Written by a model. Check it against the chart.", bold=True)
    if reply.unread:
        say(f"Could not be read: {', '.join(reply.unread)}", bold=True)
    if briefly and len(reply.citations) > _FEW_SOURCES:
        say(f"{len(reply.citations)} sources; /sources lists them.", dim=True)
    elif reply.citations:
        say(f"Sources: {', '.join(sources(reply))}", dim=True)
