"""`tucan backup` and `tucan restore`."""

from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

from typer import Argument

from tucan_bus import settings
from tucan_bus.settings import variable
from tucan_contracts.errors import BadRequest, Conflict
from tucan_deploy.cli.terminal import counted, say


async def backup(file: Annotated[Path, Argument(metavar="FILE", help="A file that does not exist yet.")]) -> None:
    """Write every org's charts, audit trail and set-up to one file, while TUCAN runs. Keep it as safe as the charts.

    tucan backup /mnt/safe/tucan-2027-01-02.dump
    """
    from tucan_deploy import backups
    from tucan_deploy.stack import postgres
    from tucan_deploy.stack.home import Home

    _check_new(file)
    url, generated = settings.load().database_url, Home(settings.home()).generated()
    if generated and url == postgres.url(generated):
        url = postgres.superuser_url(generated)
    await backups.write(variable("TUCAN_BACKUP_DATABASE_URL") or url, file)
    say(f"Wrote {file}.")


def _check_new(file: Path) -> None:
    if file.exists():
        raise Conflict(f"{file} exists already, and a backup replaces no file.")
    if not file.parent.is_dir():
        raise BadRequest(f"There is no folder {file.parent}.")


async def restore(file: Annotated[Path, Argument(metavar="FILE", exists=True, dir_okay=False)]) -> None:
    """Fill a new TUCAN_HOME, or an empty database, from a backup. No actor may be running.

    tucan --home /srv/tucan restore /mnt/safe/tucan-2027-01-02.dump
    """
    from tucan_deploy import backups
    from tucan_deploy.stack import servers
    from tucan_deploy.stack.home import Home

    async with AsyncExitStack() as held:
        if not (url := settings.from_environment().get("database_url")):
            url = (await held.enter_async_context(servers.running(Home(settings.home())))).settings.database_url
        slugs = await backups.restore(url, file)
    say(f"Restored {counted(len(slugs), 'org')}. Start TUCAN with `tucan up`.")
