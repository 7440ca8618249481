"""The lines of a chat: typed with editing and history, or piped."""

import select
import sys
import termios
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from tucan_contracts.errors import BadRequest
from tucan_contracts.plain_text import NOT_UTF_8
from tucan_deploy.cli.reading import PipedLines
from tucan_deploy.cli.terminal import plain, say


def piped_lines() -> Iterator[str]:
    for number, line in enumerate(PipedLines(), 1):
        if "\ufffd" in line:
            raise BadRequest(f"Line {number} {NOT_UTF_8}.")
        yield line


def typed_lines(label: Callable[[], str], completions: Callable[[], Sequence[str]]) -> Iterator[str]:
    """The history names patients and their findings, so it lives in memory and ends with the process."""
    with suppress(ImportError):
        import readline

        def complete(start: str, index: int) -> str | None:
            fitting = [plain(line) for line in completions() if line.lower().startswith(start.lower())]
            return fitting[index] if index < len(fitting) else None

        readline.set_completer(complete)
        readline.set_completer_delims("")
        readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")
    while True:
        try:
            say()
            yield input(f"{' '.join(plain(label()).split())}> ")
        except KeyboardInterrupt:
            say("  (Ctrl-D leaves)", dim=True)
        except EOFError:
            say()
            return


def drop_typed_ahead() -> None:
    """A yes that was typed before a proposal appeared must not approve it."""
    waiting = select.select([sys.stdin], [], [], 0)[0]
    termios.tcflush(sys.stdin, termios.TCIFLUSH)
    if waiting:
        say("What you typed before this proposal appeared was not sent.", bold=True)
