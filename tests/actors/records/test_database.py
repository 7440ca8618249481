import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg
import pytest

from tests.actors.records.stores import Store, by_name
from tests.fhir import a1c, patient
from tucan_actors.records import database as database_module
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest, Conflict, Unavailable
from tucan_contracts.identity import Org
from tucan_deploy.stack import servers
from tucan_deploy.stack.home import Home

pytestmark = pytest.mark.anyio

INSERT = "INSERT INTO alias (org, type, source_id, id) VALUES ($1, 'Patient', '1', '2')"


def changed(url: str, login: str = "", name: str = "") -> str:
    parts = urlsplit(url)
    netloc = f"{login}@{parts.hostname}:{parts.port}" if login else parts.netloc
    return parts._replace(netloc=netloc, path=f"/{name}" if name else parts.path).geturl()


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[asyncpg.Connection]:
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


@pytest.fixture(scope="module")
async def superuser(settings: Settings) -> AsyncIterator[str]:
    """A container's login is a superuser. The local stack's is not, so there a second stack is started."""
    async with connected(settings.database_url) as connection:
        privileged = await connection.fetchval("SHOW is_superuser") == "on"
    if privileged:
        yield settings.database_url
        return
    with tempfile.TemporaryDirectory(prefix="tucan-test-") as folder:
        async with servers.running(home := Home(Path(folder))) as stack:
            yield changed(stack.settings.database_url, f"postgres:{home.generated().superuser_password}")


@pytest.fixture(scope="module")
async def spare(superuser: str) -> AsyncIterator[tuple[str, str]]:
    """A new database's URL for its ordinary owner, and for a superuser."""
    name, password = f"test_{uuid4().hex}", uuid4().hex
    async with connected(superuser) as connection:
        await connection.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
        await connection.execute(f"CREATE DATABASE {name} OWNER {name}")
        yield changed(superuser, f"{name}:{password}", name), changed(superuser, name=name)
        await connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
async def empty(spare: tuple[str, str]) -> tuple[str, str]:
    async with connected(spare[1]) as connection:
        await connection.execute("DROP SCHEMA IF EXISTS tucan CASCADE")
    return spare


async def test_every_table_with_an_org_column_has_the_one_forced_policy(database: Database):
    tables = await database.fetch(
        "",
        """
        SELECT relname, relrowsecurity AND relforcerowsecurity,
            array(SELECT polname FROM pg_policy WHERE polrelid = c.oid)
        FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attname = 'org'
        WHERE relnamespace = 'tucan'::regnamespace AND relkind IN ('r', 'p', 'v', 'm')
        """,
    )

    found = {name: (forced, policies) for name, forced, policies in tables}
    assert found == dict.fromkeys({*found, "resource", "turn"}, (True, ["own_org"]))


async def test_a_query_with_no_org_filter_reaches_only_the_connections_org(store: Store, new_store):
    await store.load(patient(), a1c("1", 7, "2026"))
    await store.load(a1c("1", 8, "2026"), patient("bo"), a1c("2", 7, "2026"), a1c("2", 7, "2026", of="bo"))
    await store.load(patient("bo", "Bo", birthDate="1991"))
    before, other = await store.state(), await new_store()
    assert all(before.values())

    for table in before:
        await store.database.value(other.slug, f"DELETE FROM {table}")

    assert await other.state() == await Store(store.database, "", store.folder).state() == {t: [] for t in before}
    assert await store.state() == before


async def test_a_row_cannot_be_written_for_another_org(store: Store):
    await store.load(patient())

    for statement in (INSERT, "UPDATE resource SET org = $1"):
        with pytest.raises(asyncpg.InsufficientPrivilegeError, match="row-level security"):
            await store.database.value(store.slug, statement, "other")


async def test_two_orgs_keep_their_own_patient_under_one_id(store: Store, new_store):
    other, bo = await new_store(), patient("ada", "Bo", birthDate="1991")

    await asyncio.gather(store.load(patient()), other.load(bo))

    assert (await store.export(), await other.export()) == (by_name(patient()), by_name(bo))


async def test_a_connection_is_bound_anew_after_a_failed_transaction(settings: Settings):
    async with Database.open(settings.database_url, connections=1) as database:
        with pytest.raises(asyncpg.DivisionByZeroError):
            async with database.transaction("north") as connection:
                await connection.execute("SELECT 1 / 0")

        assert [await database.value(org, "SELECT current_org()") for org in ("north", "south", "")] == [
            "north",
            "south",
            None,
        ]


async def test_one_connection_serves_each_org_in_turn_and_outlives_what_goes_wrong(settings: Settings):
    async with Database.open(settings.database_url, connections=1) as database:

        async def bound_to(org: str) -> str:
            return await database.value(org, "SELECT current_org()")

        assert await asyncio.gather(*map(bound_to, "abab")) == list("abab")
        with pytest.raises(asyncpg.DivisionByZeroError):
            await database.value("a", "SELECT 1 / 0")
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(database.value("a", "SELECT pg_sleep(600)"), 0.1)
        async with database.connection("b") as connection:
            backend = await connection.fetchval("SELECT pg_backend_pid()")
        assert await bound_to("a") == "a"

        async with connected(settings.database_url) as other:
            assert await other.fetchval("SELECT pg_terminate_backend($1, 10000)", backend)
        assert await bound_to("b") == "b"


@pytest.mark.parametrize("made_by", [0, 1], ids=["made by its owner", "made by the superuser"])
async def test_a_superusers_url_is_bound_by_row_level_security(empty: tuple[str, str], made_by: int):
    async with Database.open(empty[made_by]) as database:
        await database.value("north", INSERT, "north")

    async with Database.open(empty[1]) as database:
        assert [await database.value(org, "SELECT count(*) FROM alias") for org in ("north", "south")] == [1, 0]
        with pytest.raises(asyncpg.InsufficientPrivilegeError, match="row-level security"):
            await database.value("south", INSERT, "east")


async def test_processes_that_start_together_apply_each_migration_once(empty: tuple[str, str]):
    async def applied() -> list[str]:
        async with Database.open(empty[0]) as database:
            return [row[0] for row in await database.fetch("", "SELECT name FROM migration ORDER BY name")]

    scripts = sorted(path.name for path in Path(database_module.__file__).with_name("migrations").glob("*.sql"))
    assert await asyncio.gather(*(applied() for _ in range(4))) == [scripts] * 4


async def test_a_database_of_a_newer_version_is_refused(empty: tuple[str, str]):
    async with Database.open(empty[0]) as database:
        await database.value("", "INSERT INTO migration (name) VALUES ('9999_future.sql')")

    with pytest.raises(Unavailable, match="written by a newer TUCAN"):
        async with Database.open(empty[0]):
            pass


async def test_a_url_that_cannot_be_used_gets_advice(settings: Settings):
    for url in (changed(settings.database_url, name="missing"), "not a url"):
        with pytest.raises(Unavailable, match="check TUCAN_DATABASE_URL"):
            async with Database.open(url):
                pass


async def test_an_org_needs_a_new_slug_and_a_real_time_zone(store: Store):
    with pytest.raises(Conflict):
        await orgs.create(store.database, Org(store.slug, "Again", "UTC"))
    with pytest.raises(BadRequest, match="is not a time zone"):
        await orgs.create(store.database, Org("mars", "Mars", "Mars/Olympus"))
