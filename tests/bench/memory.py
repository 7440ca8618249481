"""The memory of a process that only imports. This module loads nothing else, which would hide growth."""

import re
import resource
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from tucan_actors.records.database import Database
from tucan_actors.records.importing.importer import import_files


@asynccontextmanager
async def importing(database_url: str, org: str, folder: Path) -> AsyncIterator[tuple[int, float, float]]:
    """The resources stored, and the peak in MiB before and after."""
    async with Database.open(database_url) as database:
        before = _peak()
        summary = await import_files(database, org, [folder])
    yield summary.new, before, _peak()


def _peak() -> float:
    if sys.platform == "linux":  # Its getrusage starts from the peak of the parent.
        return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
