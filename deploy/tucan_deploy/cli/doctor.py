"""`tucan doctor`."""

from typing import Annotated

import typer

from tucan_deploy.cli.terminal import say


async def doctor(
    org: Annotated[str | None, typer.Option(metavar="SLUG", help="Check this clinic's login and model.")] = None,
) -> None:
    """Check the set-up, and say how to mend what is wrong.

    tucan doctor --org riverside
    """
    from tucan_deploy.checks import checks

    failed = False
    async for check in checks(org):
        say(f"{check.verdict:<5} {check.name}: {check.detail}", bold=check.verdict == "FAIL")
        failed |= check.verdict == "FAIL"
    if failed:
        raise typer.Exit(1)
