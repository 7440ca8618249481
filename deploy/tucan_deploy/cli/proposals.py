"""`tucan approve` and `tucan reject`."""

from typing import Annotated

import typer

from tucan_deploy.cli import connections, options, replies

Proposal = Annotated[str, typer.Argument(metavar="PROPOSAL", help="The id that `tucan ask` printed.")]
Reason = Annotated[str | None, typer.Option(metavar="TEXT", help="Why. It takes one to override a warning.")]


async def approve(
    org: options.Slug,
    proposal: Proposal,
    reason: Reason = None,
    as_json: options.Json = False,
    role: options.ActingRole = "clinician",
    user: options.User = None,
    patient: options.Patient = None,
) -> None:
    """Approve a proposed change. The exit status is 1 unless it is written.

    tucan approve --org riverside PROPOSAL --reason "tolerated it last year"
    """
    async with connections.acting(org, role, user, patient) as client:
        reply = await client.approve(proposal, reason)
    replies.conclude(reply, org, as_json)
    if reply.status != "answered":
        raise typer.Exit(1)


async def reject(
    org: options.Slug,
    proposal: Proposal,
    reason: Reason = None,
    as_json: options.Json = False,
    role: options.ActingRole = "clinician",
    user: options.User = None,
    patient: options.Patient = None,
) -> None:
    """Reject a proposed change.

    tucan reject --org riverside PROPOSAL
    """
    async with connections.acting(org, role, user, patient) as client:
        reply = await client.reject(proposal, reason)
    replies.conclude(reply, org, as_json)
