"""`tucan import` and `tucan export`."""

import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec.structs import replace
from typer import Argument, Option

from tucan_contracts.api import TurnReply
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import plain, say

if TYPE_CHECKING:
    from tucan_actors.records.database import Database


async def import_(
    org: options.Slug,
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Bundles, NDJSON, resources, or folders of them.")],
    user: options.User = None,
) -> None:
    """Store FHIR R4 files: all of them or, if one is broken, none. Importing twice changes nothing.

    tucan import --org riverside bundles/ Observation.ndjson.gz
    """
    from tucan_actors.records.importing.files import BrokenFile
    from tucan_actors.records.importing.importer import import_files
    from tucan_deploy.cli.import_summary import sentences

    async with connections.database() as database, _audited(database, org, user, "(import)") as replies:
        try:
            with _progress_bar() as progress:
                summary = await import_files(database, org, paths, progress)
        except BrokenFile as error:
            raise BrokenFile(f"{error}\nNothing was imported.") from None
        replies.append(replace(replies[0], text="\n".join(sentences(summary))))
    for sentence in sentences(summary):
        say(sentence)


@asynccontextmanager
async def _audited(
    database: "Database", org: str, user: str | None, said: str, patient: str | None = None
) -> AsyncIterator[list[TurnReply]]:
    """These commands act as the operator, on the database itself, so the entry has the admin role."""
    from tucan_actors.records import orgs
    from tucan_actors.router.audit import recorded
    from tucan_actors.router.ledger import Ledger

    await orgs.get(database, org)
    who = connections.identity(org, "admin", user, None)
    async with recorded(Ledger(database), who, "records", said, patient) as (_, _, replies):
        yield replies


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = "{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Checking", total=None)
        yield lambda done, total: bar.update(task, description="Importing", completed=done, total=total)


async def export(
    org: options.Slug,
    patient: Annotated[
        str | None, Option(metavar="ID", help="One chart, with the shared resources that it points at.")
    ] = None,
    user: options.User = None,
) -> None:
    """Write the org's resources as NDJSON to standard output.

    tucan export --org riverside --patient garcia > garcia.ndjson
    """
    from tucan_actors.records import store

    on_terminal = sys.stdout.isatty()
    said = "(export one chart)" if patient is not None else "(export all records)"
    async with (
        connections.database() as database,
        _audited(database, org, user, said, patient),
        aclosing(store.export(database, org, patient)) as bodies,  # type: ignore[type-var]
    ):
        async for body in bodies:
            sys.stdout.buffer.write((plain(body.decode()).encode() if on_terminal else body) + b"\n")
