"""Measures TUCAN beside its peers on real servers, and prints a Markdown table."""

import argparse
import asyncio
import os
import signal
import sys
import time
import traceback
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import uvloop

from tests.bench import report
from tests.bench.charts import Charts
from tests.bench.run import Run

ROWS = (
    "context",
    "change",
    "turn",
    "callers",
    "forms",
    "throughput",
    "replicas",
    "overload",
    "importing",
    "scale",
    "sizes",
    "interfaces",
    "search",
    "ranking",
    "diagnosis",
    "visits",
    "voice",
    "speech",
    "model",
)
"""To add a row, name here a module of `rows/` that has `async def measure(run: Run) -> list[Line]`."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="only check that the rows run")
    arguments = parser.parse_args()
    if unknown := [row for row in arguments.rows if row not in ROWS]:
        parser.error(f"no row is called {unknown[0]}; the rows are {', '.join(ROWS)}")
    _own_environment()
    data = os.environ.get("TUCAN_TEST_DATA")
    try:
        charts = Charts.synthea(Path(data)) if data else Charts.generated()
    except FileNotFoundError as error:
        parser.error(str(error))
    try:
        uvloop.run(_measure(arguments.rows or ROWS, Run(charts, arguments.quick)))
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("Stopped.")


def _own_environment() -> None:
    """A developer's own database, model and trace collectors must be neither written to nor timed."""
    for name in list(os.environ):
        if name.startswith(("TUCAN_", "OTEL_", "LANGSMITH_", "LANGCHAIN_")) and not name.startswith("TUCAN_TEST_"):
            del os.environ[name]


async def _measure(rows: Sequence[str], run: Run) -> None:
    # Unwinding is what stops the servers.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    load = os.getloadavg()[0]
    lines, failed = [], []
    try:
        for row in rows:
            started = time.monotonic()
            try:
                lines += await import_module(f"tests.bench.rows.{row}").measure(run)
            except Exception:  # The whole run is long, and the other rows are still worth having.
                traceback.print_exc()
                failed.append(row)
            print(f"{row}: {time.monotonic() - started:.0f} s", file=sys.stderr)
    finally:
        if lines:
            print(report.markdown(lines, run, load))
    if failed:
        sys.exit(f"These rows failed: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
