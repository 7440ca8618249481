"""`tucan chat`."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from io import BufferedReader, TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import Annotated, cast
from uuid import uuid4

import typer
import uvloop

from tucan_bus.client import TurnOptions
from tucan_contracts.api import PatientSummary, QuickActions, SessionMetadata, TextDelta, TurnReply
from tucan_contracts.errors import BadRequest, TucanError
from tucan_contracts.identity import Identity
from tucan_deploy.cli import connections, options, replies
from tucan_deploy.cli.terminal import complain, say

_WAIT_FOR_SUGGESTIONS = 0.3


def chat(
    org: options.Slug,
    patient: options.Patient = None,
    session: options.Session = None,
    agent: options.Agent = None,
    vertical: options.Vertical = None,
    scenario: options.Scenario = None,
    locale: options.Locale = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
    transcript: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A text file to send first, in a visit or meeting.")
    ] = None,
) -> None:
    """Hold a conversation, a turn a line. Ctrl-C cancels a turn, and Ctrl-D leaves.

    tucan chat --org riverside --patient garcia
    tucan chat --org riverside < questions.txt
    tucan chat --org riverside --patient garcia --vertical visit --transcript visit.txt
    """
    who = connections.identity(org, role, user, patient)
    vertical = vertical or ("intake" if scenario else None)
    lasting = TurnOptions(session_id=session or uuid4().hex, agent=agent, vertical=vertical)
    opening = TurnOptions(patient_id=patient, locale=locale)
    if scenario:
        lasting["metadata"] = SessionMetadata(scenario=scenario)
    conversation = _Conversation(who, lasting, opening, sys.stdin.isatty())
    uvloop.run(conversation.check_connection())
    if vertical == "intake" and conversation.typed:  # A form speaks first.
        uvloop.run(conversation.turn("say that again"))
    lines = _typed_lines() if conversation.typed else _piped_lines()
    if transcript or vertical:
        lines = _as_transcript(lines, transcript, vertical)
    for line in lines:
        if line.strip():
            try:
                uvloop.run(conversation.turn(line.strip()))
            except TucanError as error:
                if not conversation.typed:
                    raise
                complain(str(error))


def _as_transcript(lines: Iterator[str], file: Path | None, vertical: str | None) -> Iterator[str]:
    if vertical not in ("visit", "meeting"):
        if file:
            raise BadRequest("--transcript needs --vertical visit or --vertical meeting.")
        return lines
    from tucan_deploy.cli import transcripts

    return chain(transcripts.parts(file) if file else (), chain.from_iterable(map(transcripts.pieces, lines)))


def _piped_lines() -> Iterator[str]:
    stream = cast(BufferedReader, sys.stdin.buffer)
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", errors="replace")


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):
        import_module("readline")  # Gives input() editing and history, which is never written to disk.
    say("Ask about a patient. Ctrl-C cancels a turn, and Ctrl-D leaves.", dim=True)
    try:
        while True:
            yield input("\n> ")
    except (EOFError, KeyboardInterrupt):
        say()


@dataclass
class _Conversation:
    """Each turn connects anew, as nothing would answer the server's pings while the user thinks."""

    who: Identity
    lasting: TurnOptions
    opening: TurnOptions
    """Sent only until the session has taken them, or the user could never turn to another patient or language."""
    typed: bool
    patient: PatientSummary | None = None

    async def check_connection(self) -> None:
        async with connections.client(self.who):
            pass

    async def turn(self, text: str) -> None:
        turn_id, streamed = uuid4().hex, ""
        turn_options = self.lasting | self.opening | TurnOptions(turn_id=turn_id)
        async with connections.client(self.who) as client, replies.cancellable(client, turn_id):
            async for event in client.stream(text, linger=_WAIT_FOR_SUGGESTIONS if self.typed else 0, **turn_options):
                match event:
                    case TextDelta():
                        say(event.text, end="")
                        streamed += event.text
                    case TurnReply():
                        self.finish(event, streamed)
                    case QuickActions() if event.actions and self.typed:
                        say(f"Try: {' | '.join(event.actions)}", dim=True)

    def finish(self, reply: TurnReply, streamed: str) -> None:
        if reply.status != "failed":
            self.opening = TurnOptions()
        if replies.unsuccessful(reply):
            say(end="\n" if streamed else "")
            complain(reply.text)
            return
        # The reply is the record, so it is shown in full where it is not simply what was streamed.
        shown = streamed.strip()
        say(reply.text.removeprefix(shown) if reply.text.startswith(shown) else f"\n{reply.text}")
        if reply.patient and reply.patient != self.patient:
            replies.show_patient(reply.patient)
            self.patient = reply.patient
        replies.show_sources(reply)
        replies.show_proposals(reply)
