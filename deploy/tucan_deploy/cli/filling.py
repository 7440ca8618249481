"""Answers a form from standard input, which may have been written before the questions were seen.

Such a line is blind. If the blind lines may be out of step with the questions, the form is not submitted.
"""

import re
import sys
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
_FREE = ("text", "name", "drug")
_VERDICT = re.compile(r"(?i)(?:y|yes|yeah|yep|correct|right|ok|okay|n|no|nope|wrong|ja|nein)\b")


class _Mark(NamedTuple):
    line: int
    response: dict[str, object]
    """Without the answers that may have slipped."""


@dataclass
class _Tally:
    """What shows whether the blind lines are in step."""

    questions: int
    loose: _Mark | None = None
    """The first blind line that would fit if it were a stray one: it is empty, or its question takes any words."""
    doubt: _Mark | None = None
    """The first line whose question took a blind line more."""
    second_lines: int = 0
    answered: set[str] = field(default_factory=set)
    only_free: bool = True
    """Any words would have done for the answers so far, a heading too."""

    @property
    def is_in_doubt(self) -> bool:
        """Only input with more lines than the form has questions cannot have been meant as a line for each."""
        return bool(self.doubt) and len(self.answered) + self.second_lines <= self.questions


@dataclass
class Filling:
    client: Client
    options: TurnOptions
    reply: TurnReply
    questions: int
    """All that the form has, whatever is answered."""
    view: FormProgress | None = None
    fault: str = ""
    _lines: PipedLines = field(default_factory=PipedLines)
    _blind: bool = False
    """The next line was waiting before the last reply was shown."""

    async def run(self) -> dict[str, object]:
        """Gives the QuestionnaireResponse."""
        self._show(self.reply)
        if mark := await self._answer():
            self.fault += f" The form was not submitted, and lacks line {mark.line} and the rest."
            return mark.response
        await self._close()
        return await self._response()

    @property
    def failed(self) -> bool:
        return bool(self.fault) or self.reply.status == "failed"

    async def _answer(self) -> _Mark | None:
        """Gives the place from which the lines cannot be trusted, if there is one."""
        from anyio import to_thread

        tally, stayed = _Tally(self.questions), False
        for number in count(1):
            if self.failed or not (before := self.view) or before.status in ("completed", "cancelled"):
                break
            blind, expects, at_review = self._blind, self.reply.expects, before.status == "review"
            line = await to_thread.run_sync(next, self._lines, None, abandon_on_cancel=True)
            if line is None or (at_review and tally.is_in_doubt):
                break
            if at_review and not line:
                continue
            is_loose = not line or not expects or expects.kind in _FREE
            if blind and is_loose and not tally.loose:
                tally.loose = _Mark(number, await self._response())
            open_ = _Mark(number - 1, await self._response()) if blind and stayed else None
            after = await self._offer(number, line)
            if open_ and not (before.status == "confirming" and _VERDICT.match(line) and self._takes_no_verdict()):
                if tally.only_free and tally.loose and tally.loose.line < open_.line:
                    self.fault = f"{_unsure(open_.line)} Or line {tally.loose.line} is a heading: remove it."
                    return tally.loose
                tally.doubt, tally.second_lines = tally.doubt or open_, tally.second_lines + 1
            if blind and at_review and _is_left_over(line, after):
                self.fault = f"Line {number} answers no question. Remove any heading, and any stray empty line."
                marks = tally.loose, tally.doubt, _Mark(number, await self._response())
                return min(filter(None, marks), key=lambda mark: mark.line)
            if before.current and after.changed and (line or not tally.doubt):
                tally.answered.add(before.current.link_id)
                tally.only_free &= is_loose
            stayed = _stays(before, line, after)
        return self._weigh(tally, number - 1)

    def _weigh(self, tally: _Tally, lines: int) -> _Mark | None:
        """Second lines count if the input is too short or too long to have been meant as a line for each question."""
        if not (doubt := tally.doubt) or not self.view:
            return None
        if self.view.status not in ("review", "completed"):
            if lines < self.view.total:
                complain(f"Line {doubt.line} was not understood, and the line after it was taken as another try.")
                return None
        elif not tally.is_in_doubt:
            return None
        self.fault = _unsure(doubt.line)
        return doubt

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


def _unsure(line: int) -> str:
    return (
        f"Line {line} was not understood for certain, and the line after it could be meant for the same question or"
        " for the next. Reword it."
    )


def _is_left_over(line: str, after: FormProgress) -> bool:
    from tucan_actors.language import answers

    is_a_command = answers.intent(line, after.language) in ("review", "repeat", "correct")
    return after.status == "review" and not (after.changed or is_a_command)
