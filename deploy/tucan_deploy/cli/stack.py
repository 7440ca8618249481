"""`tucan up`, `down` and `run`."""

import logging
import os
import signal
from typing import Annotated

import anyio
import typer
from typer import Argument, Option

from tucan_bus import settings
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_deploy import hosted, probes
from tucan_deploy.cli.terminal import complain, counted, log_to_stderr, say

log = logging.getLogger(__name__)


async def up(
    detach: Annotated[bool, Option("--detach", "-d", help="Run in the background; return when it is ready.")] = False,
    without: Annotated[
        list[str] | None, Option(metavar="ACTOR...", help="Actors to leave out, to be hosted by `tucan run`.")
    ] = None,
    more: Annotated[list[str] | None, Argument(hidden=True, metavar="[ACTOR]")] = None,
) -> None:
    """Start NATS, PostgreSQL and the actors under TUCAN_HOME, and restart any that die.

    tucan up --detach
    tucan up --without adapter-labs adapter-vitals
    """
    from tucan_deploy.stack import control
    from tucan_deploy.stack.home import Home
    from tucan_deploy.stack.processes import Roster

    if more and not without:
        raise BadRequest("`tucan up` takes actors only after --without. To host chosen actors, use `tucan run`.")
    home, left_out = Home(settings.home()), [*(without or ()), *(more or ())]
    if not detach and not Roster.read(home).supervised:
        command = control.supervisor_command(home, left_out)
        os.execv(command[0], command)
    if await control.start(home, left_out):
        say(f"TUCAN is running in {home.path}. Stop it with `tucan down`.")
    else:
        say(f"TUCAN is running already in {home.path}.")
        if left_out:
            say("--without changes nothing until you run `tucan down`.")


async def supervise(without: Annotated[list[str] | None, Argument()] = None) -> None:
    """The process that `tucan up` starts or becomes."""
    from tucan_actors import registry
    from tucan_deploy.stack import supervisor
    from tucan_deploy.stack.home import Home, Locked

    log_to_stderr()
    left_out = hosted.select(without or ())
    actors = [name for name in (*registry.ACTORS, *hosted.speech_actors()) if name not in left_out]
    try:
        await supervisor.supervise(Home(settings.home()), actors, without or ())
    except* Locked as refusals:
        complain(str(refusals.exceptions[0]))
        raise typer.Exit(Locked.STATUS) from None


async def down() -> None:
    """Let the actors finish their work, then stop the servers. The data stays.

    tucan down
    """
    from tucan_deploy.stack import control
    from tucan_deploy.stack.home import Home

    home = Home(settings.home())
    say("TUCAN has stopped." if await control.stop(home) else f"TUCAN was not running in {home.path}.")


async def run(
    actors: Annotated[list[str], Argument(metavar="ACTOR...", help="Names, patterns, or `all` but those of speech.")],
    lazy: Annotated[bool, Option("--lazy", help="Load speech models at their first use, not at once.")] = False,
) -> None:
    """Host chosen actors in this process. SIGTERM or Ctrl-C lets them finish their work.

    tucan run all
    tucan run router 'adapter-*'
    tucan run speech-to-text text-to-speech
    """
    from tucan_bus import tracing

    log_to_stderr()
    names = hosted.for_one_process(actors)
    tracing.export_if_configured()
    with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT) as signals:
        async with probes.answering() as probed, hosted.running(settings.load(hosting=True), names, lazy) as bus:
            hosted.settle()
            probed.ready = lambda: bus.nats.is_connected
            log.info("Serving %s.", counted(len(names), "actor"))
            while not bus.nats.is_closed:
                with anyio.move_on_after(0.5):
                    await anext(signals)
                    probed.ready = lambda: False
                    log.info("Finishing the work in hand.")
                    return
            raise Unavailable("NATS closed the connection for good.")
