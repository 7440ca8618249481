"""`tucan import` and `tucan export`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import plain, say


async def import_(
    org: options.Slug,
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Bundles, NDJSON, resources, or folders of them.")],
) -> None:
    """Store FHIR R4 files: all of them or, if one is broken, none. Importing twice changes nothing.

    tucan import --org riverside bundles/ Observation.ndjson.gz
    """
    from tucan_actors.records.importing.files import BrokenFile
    from tucan_actors.records.importing.importer import import_files
    from tucan_deploy.cli.import_summary import sentences

    async with connections.database() as database:
        try:
            with _progress_bar() as progress:
                summary = await import_files(database, org, paths, progress)
        except BrokenFile as error:
            raise BrokenFile(f"{error}\nNothing was imported.") from None
    for sentence in sentences(summary):
        say(sentence)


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
) -> None:
    """Write the org's resources as NDJSON to standard output.

    tucan export --org riverside --patient garcia > garcia.ndjson
    """
    from tucan_actors.records import orgs, store

    on_terminal = sys.stdout.isatty()
    async with connections.database() as database:
        await orgs.get(database, org)
        async with aclosing(store.export(database, org, patient)) as bodies:  # type: ignore[type-var]
            async for body in bodies:
                sys.stdout.buffer.write((plain(body.decode()).encode() if on_terminal else body) + b"\n")
