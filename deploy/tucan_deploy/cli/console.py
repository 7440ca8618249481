"""`tucan console`."""

import sys
from contextlib import suppress
from typing import Annotated

import anyio
from typer import Option

from tucan_bus import settings, tokens
from tucan_bus.bus import Bus
from tucan_contracts.console import LINK_MINUTES, MAKE_LINK, SignIn
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import say


async def console(
    org: Annotated[str | None, Option(metavar="SLUG", help="The clinic; not needed if there is only one.")] = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
    patient: options.Patient = None,
    browser: Annotated[bool, Option("--open/--no-open", help="On a terminal, open the link in a browser.")] = True,
) -> None:
    """Print and open a link that signs you in to the web console. It works once.

    tucan console
    tucan console --org riverside --role staff --user front-desk
    """
    from tucan_actors.records import orgs

    async with connections.database() as database:
        slugs = [(await orgs.get(database, org)).slug] if org else [one.slug for one in await orgs.every(database)]
    if not slugs:
        raise BadRequest("There is no org yet. Run `tucan demo`, or `tucan org create SLUG`.")
    if len(slugs) > 1:
        raise BadRequest(f"Say which clinic with --org: {', '.join(slugs)}.")
    loaded, who = settings.load(), connections.identity(slugs[0], role, user, patient)
    async with Bus.connect(loaded) as bus:
        try:
            link = await bus.request(MAKE_LINK, SignIn(who.org, tokens.sign(loaded.secret, who)))
        except Unavailable:
            raise Unavailable("No console is running. Start one with `tucan run console`.") from None
    say(link)
    if sys.stdout.isatty():
        say(f"It signs in {who.user} as {who.role} of {who.org}, once, within {LINK_MINUTES} minutes.", dim=True)
        if browser:
            await anyio.to_thread.run_sync(_open, link)


def _open(link: str) -> None:
    import webbrowser

    # A text-mode browser would take over the terminal, and cannot run the page.
    with suppress(webbrowser.Error):
        if type(found := webbrowser.get()) is not webbrowser.GenericBrowser:
            found.open(link)
