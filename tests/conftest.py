"""Real servers, every actor, and a fresh clinic for each test."""

import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from uuid import uuid4

import pytest
from msgspec.structs import replace

from tests.clinic import NOW, Clinic
from tests.servers import real_servers
from tucan_actors import registry
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.bus import Bus
from tucan_bus.connection import connected
from tucan_bus.settings import Settings
from tucan_contracts.identity import Org
from tucan_contracts.subjects import inbox_prefix
from tucan_deploy import sample as sample_clinic

pytest_plugins = ["tests.tool_use"]


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """A developer's own stack, model and collector stay out of the tests. TUCAN_TEST_* is meant for them."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("TUCAN_", "OTEL_")) and not name.startswith("TUCAN_TEST_"):
                patch.delenv(name)
        patch.setenv("TUCAN_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="session")
def anyio_backend() -> tuple[str, dict[str, bool]]:
    return "asyncio", {"use_uvloop": True}


@pytest.fixture(scope="session")
async def settings(anyio_backend: object, _own_environment: None) -> AsyncIterator[Settings]:
    async with real_servers() as started:
        yield started


@pytest.fixture(scope="session")
async def database(settings: Settings) -> AsyncIterator[Database]:
    async with Database.open(settings.database_url) as opened:
        yield opened


@pytest.fixture(scope="session")
async def tucan(settings: Settings) -> AsyncIterator[Bus]:
    # Only the charts that a test searches are indexed.
    async with registry.running(replace(settings, index_seconds=0), registry.select(["all"]), lambda: NOW) as bus:
        yield bus


@pytest.fixture
async def new_clinic(
    settings: Settings, database: Database, tucan: Bus, tmp_path_factory: pytest.TempPathFactory
) -> AsyncIterator[Callable[..., Awaitable[Clinic]]]:
    async with AsyncExitStack() as clinics:

        async def create(timezone: str = "UTC", name: str = "Test Clinic") -> Clinic:
            opening = _clinic(settings, database, tucan, tmp_path_factory, name, timezone)
            return await clinics.enter_async_context(opening)

        yield create


@pytest.fixture
async def clinic(new_clinic: Callable[..., Awaitable[Clinic]]) -> Clinic:
    return await new_clinic()


@pytest.fixture(scope="session")
async def sample(
    settings: Settings, database: Database, tucan: Bus, tmp_path_factory: pytest.TempPathFactory
) -> AsyncIterator[Clinic]:
    """Shared by all tests, so none may change its charts."""
    org = sample_clinic.ORG
    async with _clinic(settings, database, tucan, tmp_path_factory, org.name, org.timezone) as opened:
        await opened.load_paths(sample_clinic.FILES)
        yield opened


@pytest.fixture(scope="session")
def shared_data() -> Path:
    if not (folder := os.environ.get("TUCAN_TEST_DATA")):
        pytest.skip("TUCAN_TEST_DATA does not name a folder of test data")
    return Path(folder)


@asynccontextmanager
async def _clinic(
    settings: Settings, database: Database, bus: Bus, folders: pytest.TempPathFactory, name: str, timezone: str
) -> AsyncIterator[Clinic]:
    org = Org(f"clinic-{uuid4().hex[:12]}", name, timezone)
    await orgs.create(database, org)
    # The actors' own login under the org's inbox prefix, which saves reloading NATS for every test.
    async with connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(org.slug)) as nats:
        yield Clinic(org, settings, database, bus, nats, folders.mktemp("clinic"))
