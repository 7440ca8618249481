from collections.abc import Awaitable, Callable
from pathlib import Path
from uuid import uuid4

import pytest

from tests.actors.records.stores import Store
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_contracts.identity import Org


@pytest.fixture
def new_store(database: Database, tmp_path: Path) -> Callable[[], Awaitable[Store]]:
    async def create() -> Store:
        slug = f"org-{uuid4().hex[:12]}"
        await orgs.create(database, Org(slug, "Test Clinic", "UTC"))
        return Store(database, slug, tmp_path)

    return create


@pytest.fixture
async def store(new_store: Callable[[], Awaitable[Store]]) -> Store:
    return await new_store()
