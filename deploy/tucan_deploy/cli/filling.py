"""Answers a form from standard input, which may have been written before the questions were seen.

A question that is asked again or read back takes the next line. If that line was already waiting, it may have been
meant for the next question, so the response ends there if the input looks like one line for each question.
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
from tucan_contracts.api import MAX_TEXT, Expectation, FormProgress, TurnReply
from tucan_contracts.plain_text import NOT_UTF_8
from tucan_deploy.cli import replies
from tucan_deploy.cli.reading import PipedLines
from tucan_deploy.cli.terminal import complain, plain

_MOST_CLOSINGS = 25
_CLOSED = ("yes-no", "choice", "number", "date")
_VERDICT = re.compile(r"(?i)(?:y|yes|yeah|yep|correct|right|ok|okay|n|no|nope|wrong|ja|nein)\b")


class _Mark(NamedTuple):
    line: int
    response: dict[str, object]
    """Without the answers that may have slipped."""


@dataclass
class _Doubt:
    """A question took a second line that was written ahead."""

    mark: _Mark
    unanswered: int
    """How many questions were left before the mark's line."""
    is_fixed: bool
    slips: int = 1

    def is_settled_by(self, end: FormProgress, last_line: int, last_answer: str) -> bool:
        if end.status == "review":  # One slip would turn a file's closing line into the last answer.
            return self.is_fixed and bool(last_answer) and _intent(last_answer, end) != "complete"
        too_few = last_line - self.mark.line + 1 < self.unanswered
        return too_few and (self.is_fixed or self.slips == 1)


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
    _doubt: _Doubt | None = None
    _gap: _Mark | None = None
    """The first blind line that was empty, and may have been only layout."""

    async def run(self) -> dict[str, object]:
        """Gives the QuestionnaireResponse."""
        self._show(self.reply)
        surplus = await self._answer()
        if self._doubt:
            self.fault = (
                f"Line {self._doubt.mark.line} was not understood for certain, and the line after it could be meant"
                " for the same question or for the next. Reword it."
            )
        elif surplus and self._gap:
            self.fault = f"Line {surplus} answers no question, so the lines do not match the form."
        else:
            if surplus:
                complain(f"Line {surplus} answers no question. It and the lines after it were not used.")
            await self._close()
            return await self._response()
        marks = filter(None, (self._doubt.mark if self._doubt else None, self._gap if surplus else None))
        first = min(marks, key=lambda mark: mark.line, default=None)
        self.fault += " The form was not submitted" + (f", and lacks line {first.line} and the rest." if first else ".")
        return first.response if first else await self._response()

    @property
    def failed(self) -> bool:
        return bool(self.fault) or self.reply.status == "failed"

    async def _answer(self) -> int:
        """Gives the blind line that was left over at the review, or 0."""
        from anyio import to_thread

        stayed_at, last_answer = None, ""
        for number in count(1):
            if self.failed or not (before := self.view) or before.status in ("completed", "cancelled"):
                break
            line, blind = await to_thread.run_sync(next, self._lines, None, abandon_on_cancel=True), self._blind
            if self._doubt and (line is None or before.status == "review"):
                if not self._doubt.is_settled_by(before, number - 1, last_answer):
                    break
                complain(f"Line {self._doubt.mark.line + 1} was taken for the same question as the line before it.")
                self._doubt = None
            if line is None:
                break
            if not line and before.status == "review":
                continue
            slip = (_Mark(number - 1, await self._response()), stayed_at) if blind and stayed_at else None
            if blind and not line and not self._gap:
                self._gap = _Mark(number, await self._response())
            last_answer = line if before.status == "asking" else last_answer
            asked, after = self.reply.expects, await self._offer(number, line)
            if slip and not (before.status == "confirming" and _VERDICT.match(line) and self._takes_no_verdict()):
                self._slip(*slip)
            if self._doubt and self._doubt.slips == 1 and before.status == "asking" and self._fits_only(asked, line):
                self._doubt = None
            if (
                blind
                and before.status == after.status == "review"
                and not (after.changed or _intent(line, after) in ("review", "repeat", "correct"))
            ):
                return number
            stayed_at = before if _stays(before, line, after) else None
        return 0

    async def _offer(self, number: int, line: str) -> FormProgress:
        assert self.view
        if len(line) <= MAX_TEXT and "\ufffd" not in line:
            await self._say(line or "skip")
        else:
            self._blind, self.view = self._lines.written_ahead, replace(self.view, changed=())
            complain(f"Line {number} {f'has over {MAX_TEXT} characters' if len(line) > MAX_TEXT else NOT_UTF_8}.")
        return self.view

    def _slip(self, mark: _Mark, at: FormProgress) -> None:
        if self._doubt:
            self._doubt.slips += 1
        else:
            is_fixed = bool(at.current and self.is_fixed_from(at.current.link_id))
            self._doubt = _Doubt(mark, at.total - at.answered, is_fixed)

    def _fits_only(self, asked: Expectation | None, line: str) -> bool:
        """Whether the line answered what was asked, and cannot have been meant for the question that is open now."""
        now, view = self.reply.expects, self.view
        if not (asked and now and view and view.status == "asking" and any(one.value for one in view.changed)):
            return False
        if asked == now or asked.kind not in _CLOSED or now.kind not in _CLOSED:
            return False
        if _VERDICT.match(line):
            return self._takes_no_verdict()
        if line.isdecimal():  # It may be an option's number, or a year.
            return now.kind == "yes-no"
        said = [line.lower(), *(one.value.lower() for one in view.changed if one.value)]
        return not any(one in option.lower() or option.lower() in one for one in said for option in now.choices)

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


def _intent(line: str, view: FormProgress) -> str | None:
    from tucan_actors.language import answers

    return answers.intent(line, view.language)
