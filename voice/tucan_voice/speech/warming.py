"""Work that nobody waits for."""

import logging
from collections.abc import Awaitable, Callable

from tucan_bus.worker import as_error

log = logging.getLogger(__name__)


async def warm(work: Callable[[], Awaitable[object]]) -> bool:
    """Whether it went well. If not, the first real request tries again and reports why."""
    try:
        await work()
    except Exception as error:
        log.warning("%s", as_error(error, "Preparing speech"))
        return False
    return True
