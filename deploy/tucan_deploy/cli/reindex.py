"""`tucan reindex`."""

from typing import Annotated

from typer import Option

from tucan_deploy.cli import connections
from tucan_deploy.cli.terminal import say


async def reindex(
    org: Annotated[str | None, Option(metavar="SLUG", help="One clinic; all of them by default.")] = None,
) -> None:
    """Rebuild the search index from the database. Exact terms can be searched meanwhile.

    tucan reindex --org riverside
    """
    from tucan_actors.records import orgs
    from tucan_bus import settings
    from tucan_bus.bus import Bus
    from tucan_contracts.search import CATCH_UP, Backlog

    async with connections.database() as database, Bus.connect(settings.load()) as bus:
        for one in await orgs.every(database) if org is None else [await orgs.get(database, org)]:
            progress = await bus.request(CATCH_UP, Backlog(one.slug, rebuild=True))
            while progress.charts_left:
                say(f"{one.slug}: charts left to index: {progress.charts_left}")
                progress = await bus.request(CATCH_UP, Backlog(one.slug))
            lacking = " The embedding model is missing, so it holds exact terms only." * progress.model_missing
            say(f"{one.slug}: the search index is rebuilt.{lacking}")
