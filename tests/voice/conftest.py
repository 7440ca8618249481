"""The speech actors, with their real models."""

from collections.abc import AsyncIterator

import pytest

from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_voice.speech import ACTORS


@pytest.fixture(scope="session")
async def speech(settings: Settings) -> AsyncIterator[Bus]:
    async with Bus.connect(settings) as bus, hosting(bus, [make() for make in ACTORS.values()], settings.secret):
        yield bus
