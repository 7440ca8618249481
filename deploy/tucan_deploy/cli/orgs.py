"""`tucan org` and `tucan credentials`."""

import json
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from tucan_bus import settings, tokens
from tucan_contracts.errors import BadRequest
from tucan_contracts.identity import Org, Role
from tucan_deploy.cli import connections, options
from tucan_deploy.cli.terminal import say, say_json, say_table

if TYPE_CHECKING:
    from tucan_actors.records.database import Database

_Slug = Annotated[str, Argument(metavar="SLUG", help="Lower-case letters, digits, '-' and '_'.")]
_LONGEST_HOURS = 10 * 365 * 24


async def create(
    slug: _Slug,
    timezone: Annotated[str | None, Option(metavar="ZONE", help="An IANA time zone; by default UTC.")] = None,
    name: Annotated[str | None, Option(help="The clinic's name; by default its slug.")] = None,
) -> None:
    """Create a clinic, with a NATS login for its backend.

    tucan org create northside --timezone Europe/Berlin --name "Northside Practice"
    """
    from tucan_actors.records import orgs

    org = Org(slug, name or slug, "UTC" if timezone is None else timezone)
    async with connections.database() as database:
        await orgs.create(database, org)
        await admit(database, slug)
    say(f"Created {slug}. Its times are in {org.timezone}{'' if timezone else ', as no --timezone was given'}.")


async def login(slug: _Slug) -> None:
    """Set up a clinic's NATS login again, or print it for a NATS server of your own.

    tucan org login riverside
    """

    async with connections.database(slug) as database:
        if await admit(database, slug):
            say(f"NATS takes the login of {slug}.")


async def logins() -> None:
    """Print every clinic's NATS login, a line each, for a deployment's NATS servers to take in.

    tucan org logins
    """
    from tucan_actors.records import orgs
    from tucan_deploy.stack import nats_server

    secret = settings.load().secret
    async with connections.database() as database:
        for org in await orgs.every(database):
            say(json.dumps(nats_server.org_user(secret, org.slug)))


async def admit(database: "Database", slug: str) -> bool:
    from tucan_deploy.stack import nats_server
    from tucan_deploy.stack.home import Home

    given = settings.load()
    if await nats_server.admit(Home(settings.home()), given, database, slug):
        return True
    say("Add this entry to `authorization.users` in your NATS server's configuration, and reload the server:")
    say(json.dumps(nats_server.org_user(given.secret, slug)))
    return False


async def list_(as_json: options.Json = False) -> None:
    """List the clinics.

    tucan org list --json
    """
    from tucan_actors.records import orgs

    async with connections.database() as database:
        found = await orgs.every(database)
    if as_json:
        say_json(found)
    elif found:
        say_table(("slug", "name", "time zone"), ((org.slug, org.name, org.timezone) for org in found))
    else:
        say("There are no orgs. Create one with `tucan org create SLUG`.")


async def credentials(
    org: options.Slug,
    user: Annotated[str, Option(metavar="ID", help="Whom the audit trail will name.")],
    role: Annotated[Role, Option(help="What the user may read.")],
    patient: Annotated[str | None, Option(metavar="ID", help="With --role patient, their chart.")] = None,
    hours: Annotated[float, Option(help="How long the token is valid.")] = tokens.LIFETIME / 3600,
) -> None:
    """Print, as JSON, the org's NATS login and a token for one user.

    tucan credentials --org riverside --user dr-lee --role clinician
    tucan credentials --org riverside --user maria --role patient --patient garcia --hours 1
    """

    if patient is not None and role != "patient":
        raise BadRequest("Only a token with --role patient is limited to one chart. Leave --patient out.")
    if not 0 < hours <= _LONGEST_HOURS:
        raise BadRequest(f"--hours must be above 0 and at most {_LONGEST_HOURS}.")
    who = connections.identity(org, role, user, patient)
    async with connections.database(org):
        say_json(tokens.credentials(settings.load(), who, hours * 3600))
