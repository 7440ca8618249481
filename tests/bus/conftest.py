from contextlib import AsyncExitStack

import pytest

from tucan_bus import host as runtime
from tucan_bus.bus import Bus


@pytest.fixture
async def bus(settings):
    async with Bus.connect(settings) as connected:
        yield connected


@pytest.fixture
async def host(settings, monkeypatch):
    """Hosts actors on a connection of their own, as another process would, and cuts them off after the test."""
    async with AsyncExitStack() as hosted:

        async def start(*actors):
            own = await hosted.enter_async_context(Bus.connect(settings))
            await hosted.enter_async_context(runtime.hosting(own, actors, settings.secret))
            return own

        yield start
        monkeypatch.setattr(runtime, "DRAIN_SECONDS", 0)
