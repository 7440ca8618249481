"""`tucan erase`."""

import sys
from contextlib import AsyncExitStack, suppress
from typing import Annotated

from typer import Option

from tucan_bus import settings
from tucan_bus.bus import Bus
from tucan_contracts.erasure import Erasure
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import counted, plain, say


async def erase(
    org: options.Slug,
    patient: Annotated[str, Option(metavar="ID", help="The patient's id.")],
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
    user: options.User = None,
) -> None:
    """Erase a patient for good: the chart, its history, and the turns and the work about it.

    tucan erase --org riverside --patient garcia
    """
    from tucan_actors.records import erasure, orgs

    who = connections.identity(org, "admin", user, None)
    async with connections.database() as database, AsyncExitStack() as held:
        has_ehr, bus = (await orgs.get(database, org)).has_ehr, None
        if not yes:
            _confirm(await erasure.described(database, org, patient), patient)
        with suppress(Unavailable):
            bus = await held.enter_async_context(Bus.connect(settings.load()))
        erased = await erasure.erase(database, bus, who, Erasure(patient))
    say(f"Erased {counted(erased.resources, 'resource')} and {counted(erased.turns, 'turn')}.")
    if erased.still_named_in:
        say(f"These belong to others, name the patient, and are unchanged: {', '.join(erased.still_named_in)}.")
    if erased.unsent_writes:
        say(f"{counted(erased.unsent_writes, 'approved change')} had not reached the EHR, and will not be sent.")
    if erased.index_pending:
        say("The search index drops the patient's notes when the search actor runs. No search gives them meanwhile.")
    if has_ehr:
        say("If the EHR still has the patient, TUCAN mirrors them again when someone asks for them.")


def _confirm(described: str, patient: str) -> None:
    print(plain(f"This erases {described}, and cannot be undone.\nType the patient's id: "), end="", file=sys.stderr)
    sys.stderr.flush()
    if sys.stdin.readline().strip() != patient:
        raise BadRequest("That is not the patient's id, so nothing was erased.")
