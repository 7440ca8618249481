"""Answers a form from standard input, which may have been written before the questions were seen.

If a question is asked again or read back, a line that was already waiting may be meant for it or for the next one.
Such lines count only if their number settles that: they fill the rest of the form exactly.
"""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from tucan_bus import Client
from tucan_bus.client import TurnOptions
from tucan_contracts.api import MAX_TEXT, FormProgress, TurnReply
from tucan_contracts.plain_text import NOT_UTF_8
from tucan_deploy.cli import replies
from tucan_deploy.cli.reading import PipedLines
from tucan_deploy.cli.terminal import complain, plain

_MOST_CLOSINGS = 25
_VERDICT = re.compile(r"(?i)(?:y|yes|yeah|yep|correct|right|ok|okay|n|no|nope|wrong|ja|nein)\b")


class _Mark(NamedTuple):
    line: int
    response: dict[str, object]
    """Without the answers that may have slipped."""


@dataclass
class Filling:
    client: Client
    options: TurnOptions
    reply: TurnReply
    is_fixed_from: Callable[[str], bool]
    """Whether the questions after one are the same whatever is answered."""
    view: FormProgress | None = None
    fault: str = ""
    _lines: PipedLines = field(default_factory=PipedLines)
    _blind: bool = False
    """The next line was waiting before the last reply was shown."""
    _doubt: _Mark | None = None
    """The first line whose question also took a blind line."""
    _gap: _Mark | None = None
    """The first blind line that was empty, and may have been only layout."""

    async def run(self) -> dict[str, object]:
        """Gives the QuestionnaireResponse."""
        self._show(self.reply)
        surplus = await self._answer()
        if self._doubt:
            self.fault = (
                f"Line {self._doubt.line} was not understood for certain, and the line after it could be meant for the"
                " same question or for the next. Reword it."
            )
        elif surplus:
            self.fault = f"Line {surplus} answers no question, so the lines do not match the form."
        else:
            await self._close()
            return await self._response()
        marks = filter(None, (self._doubt, self._gap if surplus else None))
        first = min(marks, key=lambda mark: mark.line, default=None)
        self.fault += " The form was not submitted" + (f", and lacks line {first.line} and the rest." if first else ".")
        return first.response if first else await self._response()

    @property
    def failed(self) -> bool:
        return bool(self.fault) or self.reply.status == "failed"

    async def _answer(self) -> int:
        """Gives the blind line that was left over at the review, or 0."""
        from anyio import to_thread

        stayed, last_answer = False, ""
        for number in count(1):
            if self.failed or not (before := self.view) or before.status in ("completed", "cancelled"):
                break
            line, blind = await to_thread.run_sync(next, self._lines, None, abandon_on_cancel=True), self._blind
            if before.status == "review":
                # A file may end in an empty line or a yes, which one slip would turn into the last answer.
                if self._doubt and _closes(last_answer, before.language):
                    break
                if line is None or (line and _closes(line, before.language)):
                    self._doubt = None
            if line is None:
                break
            if not line and before.status == "review":
                continue
            doubt = _Mark(number - 1, await self._response()) if blind and stayed and not self._doubt else None
            if blind and not line and not self._gap:
                self._gap = _Mark(number, await self._response())
            last_answer = line if before.status == "asking" else last_answer
            after = await self._offer(number, line)
            if doubt and not (before.status == "confirming" and _VERDICT.match(line) and self._takes_no_verdict()):
                self._doubt = doubt
                if not (before.current and self.is_fixed_from(before.current.link_id)):
                    break
            if (
                blind
                and before.status == after.status == "review"
                and not (after.changed or _steers(line, after.language))
            ):
                return number
            stayed = _stays(before, line, after)
        return 0

    async def _offer(self, number: int, line: str) -> FormProgress:
        assert self.view
        if len(line) <= MAX_TEXT and "\ufffd" not in line:
            await self._say(line or "skip")
        else:
            self._blind, self.view = self._lines.written_ahead, replace(self.view, changed=())
            complain(f"Line {number} {f'has over {MAX_TEXT} characters' if len(line) > MAX_TEXT else NOT_UTF_8}.")
        return self.view

    def _takes_no_verdict(self) -> bool:
        """Whether a yes or no cannot have been meant for the question that is open now."""
        expects = self.reply.expects
        if not (self.view and self.view.current and expects):
            return True
        return expects.kind not in ("yes-no", "text", "drug") and not any(map(_VERDICT.match, expects.choices))

    async def _close(self) -> None:
        for _ in range(_MOST_CLOSINGS):  # Each closes one repeating item, and the last the form.
            if self.failed or self.reply.error or not (view := self.view):
                return
            if view.status not in ("asking", "review") or view.answered < view.total:
                return
            await self._say("done")

    async def _response(self) -> dict[str, object]:
        return await self.client.form_response(self.options["session_id"] or "")

    async def _say(self, text: str) -> None:
        self._show(await self.client.ask(text, **self.options))

    def _show(self, reply: TurnReply) -> None:
        self.reply, self.view = reply, reply.form or (self.view and replace(self.view, changed=()))
        self._blind = self._lines.written_ahead
        if replies.unsuccessful(reply):
            complain(reply.text)
        else:
            print(plain(reply.text), file=sys.stderr, flush=True)


def _stays(before: FormProgress, line: str, after: FormProgress) -> bool:
    """Whether a line that may have been meant as an answer has left its question open."""
    if after.changed or not (before.current and after.current):
        return False
    if after.status == "confirming":
        return True
    if _VERDICT.match(line):  # It may have led to another round of an item, or back to the last answer.
        return not before.current.value and (after.current == before.current or bool(after.current.value))
    return after.current == before.current


def _steers(line: str, language: str) -> bool:
    from tucan_actors.language import answers

    return answers.intent(line, language) in ("review", "repeat", "correct")


def _closes(line: str, language: str) -> bool:
    from tucan_actors.language import answers

    said = answers.yes_no(line, language)
    return not line or answers.intent(line, language) == "complete" or bool(said and said.value)
