"""`tucan demo`."""

import shutil
import sys
from contextlib import suppress

import uvloop

from tucan_bus import settings
from tucan_contracts.api import TurnReply
from tucan_contracts.errors import Conflict
from tucan_deploy import sample
from tucan_deploy.cli import connections, replies
from tucan_deploy.cli.chat import chat
from tucan_deploy.cli.orgs import admit
from tucan_deploy.cli.terminal import say

_NEXT = (
    "console --org {org}",
    'ask --org {org} "What medications is Harold Whitfield taking?"',
    "context --org {org} --patient garcia",
    "audit --org {org}",
    "model set --help",
    "down",
)


def demo() -> None:
    """Start the stack, load a sample clinic, ask about a patient, and then chat if on a terminal.

    tucan demo
    """
    reply = uvloop.run(_scene())
    program = "tucan" if shutil.which("tucan") else sys.argv[0]
    say("\nTUCAN keeps running in the background. Try:")
    for arguments in _NEXT:
        say(f"  {program} {arguments.format(org=sample.ORG.slug)}")
    if sys.stdin.isatty() and sys.stdout.isatty():
        say()
        chat(sample.ORG.slug, session=reply.session_id)


async def set_up() -> None:
    from tucan_actors.records import orgs
    from tucan_actors.records.importing.importer import import_files
    from tucan_deploy.stack import control
    from tucan_deploy.stack.home import Home
    from tucan_deploy.stack.processes import Roster

    home, slug = Home(settings.home()), sample.ORG.slug
    if not Roster.read(home).serving:
        say(f"Starting TUCAN in {home.path}.", dim=True)
        await control.start(home)
    async with connections.database() as database:
        with suppress(Conflict):
            await orgs.create(database, sample.ORG)
        await admit(database, slug)
        # An org of that name which holds charts of its own must not get fictional ones.
        if not await database.value(slug, "SELECT EXISTS (SELECT FROM resource)"):
            summary = await import_files(database, slug, [sample.FILES])
            say(f"Loaded {summary.patients} fictional patients into the org {slug}.", dim=True)


async def _scene() -> TurnReply:
    await set_up()
    say(f"\n> {sample.SCENE}\n")
    async with connections.acting(sample.ORG.slug, "clinician") as client:
        reply = await client.ask(sample.SCENE)
    if reply.error:
        raise reply.error.error()
    replies.show(reply)
    return reply
