"""The memory of a process that only imports. This module loads nothing else, which would hide growth."""

import re
import resource
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from tucan_actors.records.database import Database
from tucan_actors.records.importing.importer import import_files


@asynccontextmanager
async def importing(database_url: str, org: str, folder: Path) -> AsyncIterator[tuple[int, float, float]]:
    """The resources stored, and the peak in MiB before and after."""
    async with Database.open(database_url) as database:
        before = peak()
        summary = await import_files(database, org, [folder])
    yield summary.new, before, peak()


def peak(pid: int | None = None) -> float:
    """In MiB. Only Linux tells another process's peak; elsewhere this gives its present size."""
    if sys.platform == "linux":  # Its getrusage starts from the peak of the parent.
        return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid or 'self'}/status").read_text())[1]) / 2**10
    return (
        psutil.Process(pid).memory_info().rss if pid else resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    ) / 2**20
