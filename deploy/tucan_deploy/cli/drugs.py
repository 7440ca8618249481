"""`tucan drugs`: a clinic's own table of drug risks."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from tucan_deploy.cli import connections, options
from tucan_deploy.cli.reading import naming, start_of
from tucan_deploy.cli.terminal import say


async def import_(
    org: options.Slug,
    file: Annotated[Path, Argument(metavar="FILE.csv", help="With the columns drug, check, with, limit and risk.")],
) -> None:
    """Use a table of drug risks beside the starter table, in place of any imported before.

    tucan drugs import --org riverside formulary.csv
    """
    from tucan_actors.tools.prescribing import rules

    with naming(file, "Nothing was imported."):
        found = rules.parse(start_of(file, rules.MOST_BYTES), file.name)
    async with connections.database(org) as database:
        await rules.replace_table(database, org, found)
    say(f"Rules imported: {len(found)}.")
    if unknown := rules.matched_by_name(found):
        shown = ", ".join(unknown[:10]) + (f" and {len(unknown) - 10} more" if unknown[10:] else "")
        say(f"These are not in TUCAN's list of drugs and classes, so they match only as spelt: {shown}.")


async def remove(org: options.Slug) -> None:
    """Go back to the starter table alone.

    tucan drugs remove --org riverside
    """
    from tucan_actors.tools.prescribing import rules

    async with connections.database(org) as database:
        await rules.replace_table(database, org, [])
    say("Only the starter table is in use.")
