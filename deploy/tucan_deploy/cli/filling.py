"""Answers a form from standard input, which may have been written before the questions were seen."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from select import select

from tucan_bus import Client
from tucan_bus.client import TurnOptions
from tucan_contracts.api import MAX_TEXT, FormProgress, TurnReply
from tucan_deploy.cli import replies
from tucan_deploy.cli.terminal import complain, plain

_MOST_CLOSINGS = 25
_VERDICT = re.compile(r"(?i)(?:y|yes|yeah|yep|correct|right|ok|okay|n|no|nope|wrong|ja|nein)\b")


@dataclass
class Filling:
    client: Client
    options: TurnOptions
    reply: TurnReply
    view: FormProgress | None = None
    fault: str = ""
    failed: bool = False
    _ahead: bool = False
    """More input was waiting before the last reply was shown, so it is no reaction to that."""

    async def run(self) -> None:
        self._show(self.reply)
        untaken = await self._answer()
        for _ in range(_MOST_CLOSINGS):  # Each closes one repeating item, and the last the form.
            if self.failed or self.reply.error or not (view := self.view):
                return
            if view.status not in ("asking", "review") or view.answered < view.total:
                break
            await self._say("done")
        if untaken and self._is_open:
            self.fault = (
                f"The input ended before the form did. Line {untaken} was not taken, "
                "so the line after it answered the same question."
            )

    async def _answer(self) -> int:
        """Gives the first line whose question was put again to a line written ahead, or 0."""
        from anyio import to_thread

        lines, untaken, unconfirmed = _lines(), 0, 0
        for number in count(1):
            if self.failed or not (before := self.view) or not self._is_open:
                break
            if (line := await to_thread.run_sync(next, lines, None, abandon_on_cancel=True)) is None:
                break
            if len(line) > MAX_TEXT:
                complain(f"An answer may have at most {MAX_TEXT} characters.")
                continue
            if not line and before.status == "review":
                continue
            blind = self._ahead and not _VERDICT.match(line)
            if blind and unconfirmed:  # Each later line would answer the question before its own.
                self.fault = f"Line {unconfirmed} was read back, and no yes or no followed. The rest was not read."
                self.failed = True
                break
            await self._say(line or "skip")
            after = self.view or before
            again = bool(before.current and after.current == before.current and not after.changed)
            unconfirmed = number - 1 if again and blind and before.status == "confirming" else 0
            if again and self._ahead and before.status == after.status == "asking":
                untaken = untaken or number
        return untaken

    @property
    def _is_open(self) -> bool:
        return bool(self.view and self.view.status not in ("completed", "cancelled"))

    async def _say(self, text: str) -> None:
        self._show(await self.client.ask(text, **self.options))

    def _show(self, reply: TurnReply) -> None:
        self.reply, self.view, self.failed = reply, reply.form or self.view, reply.status == "failed"
        self._ahead = not sys.stdin.isatty() and bool(select([sys.stdin], [], [], 0)[0])
        if replies.unsuccessful(reply):
            complain(reply.text)
        else:
            print(plain(reply.text), file=sys.stderr, flush=True)


def _lines() -> Iterator[str]:
    # Unbuffered, since a thread that is left holding the buffer's lock would abort the interpreter as it exits.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source:
        for line in source:
            yield line.decode("utf-8-sig", errors="replace").replace("\0", "").strip()
