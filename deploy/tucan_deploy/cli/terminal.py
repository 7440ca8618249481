"""All that commands print. Charts are data, so nothing in them is ever read as markup or as a terminal escape."""

import logging
import re
import sys
from collections.abc import Iterable, Sequence

import msgspec
import typer

# Control characters but tab and line feed, and the marks that reverse the order of text.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text.replace("\r\n", "\n"))


def say(text: str = "", *, bold: bool = False, dim: bool = False, end: str = "\n") -> None:
    encoding = sys.stdout.encoding
    printable = plain(text).encode(encoding, "replace").decode(encoding)
    typer.echo((typer.style(printable, bold=bold, dim=dim) if bold or dim else printable) + end, nl=False)


def complain(text: str) -> None:
    print(f"tucan: {plain(text)}", file=sys.stderr)


def say_json(value: object) -> None:
    escaped = _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", msgspec.json.encode(value).decode())
    sys.stdout.flush()
    sys.stdout.buffer.write(escaped.encode() + b"\n")


def say_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    rows = list(rows)
    columns = (Column(heading, overflow="fold") for heading in headings or [""] * max(map(len, rows)))
    table = Table(*columns, box=None, pad_edge=False, show_header=bool(headings))
    for row in rows:
        table.add_row(*(Text(" ".join(plain(str(cell)).split())) for cell in row))
    # A program that reads the table wants each row on one line.
    console = Console(width=None if sys.stdout.isatty() else 10_000)
    with console.capture() as captured:
        console.print(table)
    for line in captured.get().splitlines():
        typer.echo(line.rstrip())


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def log_to_stderr() -> None:
    """Libraries stay at warnings: below that, some log the bodies of requests."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    for package in ("tucan_actors", "tucan_bus", "tucan_deploy", "tucan_voice"):
        logging.getLogger(package).setLevel(logging.INFO)
