"""`tucan chat`."""

import re
import sys
from collections.abc import Coroutine, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import typer
import uvloop

from tucan_bus.client import TurnOptions
from tucan_contracts.api import PatientSummary, QuickActions, SessionMetadata, TurnReply
from tucan_contracts.errors import BadRequest, TucanError
from tucan_contracts.identity import Identity
from tucan_contracts.slices import SLICES
from tucan_deploy.cli import connections, context, options, prompt, replies
from tucan_deploy.cli.terminal import complain, say, say_table

_WAIT_FOR_SUGGESTIONS = 0.3
_TRANSCRIBING = ("visit", "meeting")
_HELP = (
    ("/chart SLICE", "a table of one part of the open chart, such as labs; alone, the parts"),
    ("/sources", "every source of the last reply"),
    ("/quit, Ctrl-D", "leave"),
    ("Ctrl-C", "cancel the running turn, or clear the line"),
    ("Up, Ctrl-R", "earlier lines of this chat, which are never written to disk"),
    ("Tab", "complete a suggestion or one of these commands"),
)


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
    lines = conversation.typed_lines() if conversation.typed else prompt.piped_lines()
    if transcript or vertical:
        lines = _as_transcript(lines, transcript, vertical)
    for line in filter(None, map(str.strip, lines)):
        conversation.run(conversation.turn(line))
    if conversation.typed and conversation.last:
        say(f"To go on later, add: --session {lasting['session_id']}", dim=True)


def _as_transcript(lines: Iterator[str], file: Path | None, vertical: str | None) -> Iterator[str]:
    if vertical not in _TRANSCRIBING:
        if file:
            raise BadRequest("--transcript needs --vertical visit or --vertical meeting.")
        return lines
    from tucan_deploy.cli import transcripts

    return chain(transcripts.parts(file) if file else (), chain.from_iterable(map(transcripts.pieces, lines)))


@dataclass
class _Conversation:
    """Each turn connects anew, as nothing would answer the server's pings while the user thinks."""

    who: Identity
    lasting: TurnOptions
    opening: TurnOptions
    """Sent only until the session has taken them, or the user could never turn to another patient or language."""
    typed: bool
    patient: PatientSummary | None = None
    last: TurnReply | None = None
    suggestions: tuple[str, ...] = ()

    async def check_connection(self) -> None:
        async with connections.client(self.who):
            pass

    def run(self, work: Coroutine[None, None, None]) -> None:
        try:
            uvloop.run(work)
        except (TucanError, KeyboardInterrupt) as error:
            if not self.typed:
                raise
            complain(str(error) or "Interrupted.")

    def typed_lines(self) -> Iterator[str]:
        say("Ask about a patient. /help lists the keys, and Ctrl-D leaves.", dim=True)
        commands = ("/help", "/sources", "/quit", *(f"/chart {name}" for name in SLICES))
        lines = prompt.typed_lines(
            lambda: self.patient.name if self.patient else "", lambda: (*self.suggestions, *commands)
        )
        for line in lines:
            match line.split():
                case ["/quit" | "/exit"]:
                    return
                case ["/sources"]:
                    say("\n".join(replies.sources(self.last) if self.last else ()) or "The last reply cites nothing.")
                case ["/chart", *names]:
                    self.run(self.chart(names))
                case [word] if re.fullmatch(r"/[a-z]*", word):
                    say_table((), _HELP)
                case _:
                    yield line

    async def chart(self, names: list[str]) -> None:
        if not self.patient:
            raise BadRequest("No chart is open. Ask about a patient first.")
        async with connections.client(self.who) as client:
            found = context.narrowed(await client.context(self.patient.id), names)
        replies.show_patient(self.patient)
        context.show(found, names)

    async def turn(self, text: str) -> None:
        turn_id, self.suggestions = uuid4().hex, ()
        turn_options = self.lasting | self.opening | TurnOptions(turn_id=turn_id)
        async with connections.client(self.who) as client, replies.cancellable(client, turn_id):
            with replies.Live() as live:
                linger = _WAIT_FOR_SUGGESTIONS if self.typed else 0
                async for event in client.stream(text, linger=linger, **turn_options):
                    match event:
                        case TurnReply():
                            self.finish(event, live.end())
                        case QuickActions():
                            self.suggestions = event.actions
                        case _:
                            live.take(event)
        if self.suggestions:
            say(f"Try: {' | '.join(self.suggestions)}", dim=True)

    def finish(self, reply: TurnReply, streamed: str) -> None:
        self.last = reply
        if reply.status != "failed":
            self.opening = TurnOptions()
        if replies.unsuccessful(reply):
            say(end="\n" if streamed else "")
            replies.show_error(reply, self.who.org, streamed)
            return
        if streamed:
            # The reply is the record, so it is shown in full where it is not simply what was streamed.
            shown = streamed.strip()
            say(reply.text.removeprefix(shown) if reply.text.startswith(shown) else f"\n{reply.text}")
        if reply.patient and reply.patient != self.patient:
            replies.show_patient(reply.patient)
            self.patient = reply.patient
        if not streamed:
            replies.show_text(reply.text)
        replies.show_sources(reply, briefly=self.typed)
        replies.show_proposals(reply)
        if reply.proposals and self.typed and self.lasting["vertical"] not in _TRANSCRIBING:
            prompt.drop_typed_ahead()
