"""The lines of a chat: typed with editing and history, or piped."""

import codecs
import select
import sys
import termios
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from io import BufferedReader, TextIOWrapper
from typing import cast

from tucan_deploy.cli.terminal import plain, say


def piped_lines() -> Iterator[str]:
    stream = cast(BufferedReader, sys.stdin.buffer)
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", errors="replace")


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
