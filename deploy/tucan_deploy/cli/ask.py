"""`tucan ask`."""

from typing import Annotated
from uuid import uuid4

import typer

from tucan_deploy.cli import connections, options, replies


async def ask(
    org: options.Slug,
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="The question.")],
    patient: options.Patient = None,
    as_json: options.Json = False,
    session: options.Session = None,
    agent: options.Agent = None,
    vertical: options.Vertical = None,
    locale: options.Locale = None,
    role: options.ActingRole = "clinician",
    user: options.User = None,
) -> None:
    """Ask one question. The exit status is 1 only if the turn is refused or fails.

    tucan ask --org riverside "What is Mrs. Garcia allergic to?"
    tucan ask --org riverside --patient garcia --json "last A1c"
    """
    turn_id = uuid4().hex
    who = connections.identity(org, role, user, patient)
    async with connections.client(who) as client, replies.cancellable(client, turn_id):
        reply = await client.ask(
            " ".join(text),
            patient_id=patient,
            session_id=session,
            turn_id=turn_id,
            agent=agent,
            vertical=vertical,
            locale=locale,
        )
    replies.conclude(reply, org, as_json)
