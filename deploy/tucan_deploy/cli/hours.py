"""`tucan hours`: working hours and appointment types."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tucan_deploy.cli import connections, options
from tucan_deploy.cli.reading import naming, text_of
from tucan_deploy.cli.terminal import say


async def set_(
    org: options.Slug,
    file: Annotated[Path, Argument(help="A YAML file.")],
    add: Annotated[bool, Option("--add", help="Add the practitioners that the clinic does not have.")] = False,
) -> None:
    """Replace the week of each practitioner in a file, and set the lengths of its appointment types.

    tucan hours set --org riverside hours.yaml

    \b
    Dr. Chen:
      mon-thu: 9:00-12:00, 13:00-17:00
      fri: 9:30-12:00
    types:
      follow-up: 20
    """
    from tucan_actors.records import orgs
    from tucan_actors.scheduling import hours_file

    text = text_of(file)
    async with connections.database() as database:
        clinic = await orgs.get(database, org)
        with naming(file, "Nothing was changed."):
            async with database.transaction(org) as connection:
                await hours_file.apply(connection, clinic, hours_file.parse(text), add)
    await show(org)


async def show(org: options.Slug) -> None:
    """Print the working hours, in the clinic's time zone, and the appointment types.

    tucan hours show --org riverside
    """
    from tucan_actors.language.messages import catalogue
    from tucan_actors.records import orgs
    from tucan_actors.scheduling.rota import Rota, lengths
    from tucan_actors.scheduling.weeks import in_words

    async with connections.database() as database:
        clinic = await orgs.get(database, org)
        async with database.connection(org) as connection:
            rota, types = await Rota.load(connection, clinic.timezone), await lengths(connection)
    words, today = catalogue("en"), datetime.now(rota.zone).date()
    weeks = {one: week for one in rota.people.values() if (week := rota.week(one.id, today))}
    say(f"Working hours ({clinic.timezone})" if weeks else words("sched-not-set-up"))
    for one, week in weeks.items():
        say(f"  {one.name}: {in_words(words, week)}")
    say(f"Minutes: {', '.join(f'{name} {minutes}' for name, minutes in types.items())}")
