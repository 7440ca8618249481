"""The whole record as one file of PostgreSQL's own dump format."""

import os
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

import asyncpg

from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.search import outbox
from tucan_contracts.errors import BadRequest, Conflict, Unavailable
from tucan_deploy.stack import programs

_ABOUT = """
    SELECT current_setting('server_version_num')::int / 10000, rolsuper OR rolbypassrls FROM pg_roles
    WHERE rolname = current_user
"""


async def write(url: str, file: Path) -> None:
    """From one snapshot, while TUCAN runs. The file appears only once it is whole."""
    major, sees_all = await _about(url)
    if not sees_all:
        raise BadRequest("To see every org, a backup needs a login with BYPASSRLS in TUCAN_BACKUP_DATABASE_URL.")
    with tempfile.NamedTemporaryFile(dir=file.parent, prefix=f".{file.name}.") as draft:
        _run("pg_dump", major, url, "--format=custom", "--schema=tucan", "--no-owner", "--no-acl", "--file", draft.name)
        os.fsync(draft.fileno())
        os.link(draft.name, file)


async def restore(url: str, file: Path) -> list[str]:
    """Into a database that has no org yet. What an earlier TUCAN wrote is migrated. Gives the orgs."""
    major, _ = await _about(url)
    if " tucan migration " not in _run("pg_restore", major, None, "--list", str(file)):
        raise BadRequest(f"{file} is a PostgreSQL dump, but no backup of TUCAN.")
    async with Database.open(url) as database, database.transaction("") as connection:
        if await connection.fetchval("SELECT EXISTS (SELECT FROM org)"):
            raise Conflict("This installation has orgs already. Restore into a new TUCAN_HOME, or an empty database.")
        owner = await connection.fetchval("SELECT current_user")
        await connection.execute("DROP SCHEMA tucan CASCADE")
    _run("pg_restore", major, url, "--single-transaction", "--no-owner", "--no-acl", str(file), owner=owner)
    async with Database.open(url) as database:
        await database.value("", "ANALYZE")
        # The notes are indexed anew, under a name that no index of the earlier installation has.
        await database.value("", "UPDATE search_index SET name = DEFAULT, model = NULL")
        slugs = [org.slug for org in await orgs.every(database)]
        for slug in slugs:
            await outbox.queue_all(database, slug)
    return slugs


async def _about(url: str) -> tuple[int, bool]:
    try:
        connection = await asyncpg.connect(url, timeout=10)
    except (OSError, ValueError, asyncpg.PostgresError) as error:
        raise Unavailable(f"PostgreSQL cannot be used ({type(error).__name__}). Is the stack up?") from None
    try:
        ((major, sees_all),) = await connection.fetch(_ABOUT)
        return major, sees_all
    finally:
        await connection.close()


def _run(name: str, major: int, url: str | None, *arguments: str, owner: str = "") -> str:
    command, environment = [str(programs.postgres_client(name, major)), *arguments], dict(os.environ)
    if url:
        # Any user of this machine can read a command line.
        parts = urlsplit(url)
        command += ["--no-password", "--dbname", url.replace(f":{parts.password}@", "@", 1)]
        environment |= {"PGPASSWORD": unquote(parts.password)} if parts.password else {}
    done = subprocess.run(
        [*command, *([f"--role={owner}"] if owner else [])], capture_output=True, text=True, env=environment
    )
    if done.returncode:
        raise Unavailable(done.stderr.partition("\n")[0])  # Later lines can quote a row.
    return done.stdout
