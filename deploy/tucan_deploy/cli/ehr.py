"""`tucan ehr`."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from msgspec.structs import asdict
from typer import Option

from tucan_contracts.errors import BadRequest, NotFound, Unavailable
from tucan_deploy.cli import connections, endpoints, options
from tucan_deploy.cli.terminal import say, say_json

_NO_ONE = ("patient", "Patient/no-such-id")
_LONG_AGO = datetime(1900, 1, 1, tzinfo=UTC)


async def set_(
    org: options.Slug,
    url: Annotated[str, Option(help="The FHIR R4 server's base URL.")],
    login: Annotated[
        Literal["none", "bearer", "client-credentials", "smart"], Option(help="`smart` is SMART Backend Services.")
    ] = "none",
    secret_variable: Annotated[
        str, Option(metavar="NAME", help="Holds the token, client secret or private key where the actors run.")
    ] = "TUCAN_EHR_SECRET",
    token_url: Annotated[str, Option(help="The OAuth token endpoint.")] = "",
    client_id: Annotated[str, Option()] = "",
    key_id: Annotated[str, Option(help="For SMART: the `kid` of the registered key.")] = "",
    scope: Annotated[str, Option()] = "system/*.read system/*.write",
    fresh_seconds: Annotated[int, Option(min=0, max=86_400, help="How old a mirrored chart may be.")] = 300,
    timeout: Annotated[int, Option(min=1, max=60, help="The longest silence to accept, in seconds.")] = 10,
    without: Annotated[list[str] | None, Option(metavar="TYPE", help="Neither read nor send this type.")] = None,
) -> None:
    """Make a FHIR server the clinic's source. Its charts are mirrored, and approved writes are sent to it.

    tucan ehr set --org riverside --url https://ehr.example/fhir --login bearer
    """
    from tucan_actors.ehr import bookings, reading, settings

    endpoints.check_url("--url", url, "https://ehr.example/fhir", "--secret-variable")
    endpoints.check_variable("--secret-variable", secret_variable, "TUCAN_EHR_SECRET")
    if login in ("client-credentials", "smart"):
        endpoints.check_url("--token-url", token_url, "https://ehr.example/oauth2/token", "--secret-variable")
        if not client_id or (login == "smart" and not key_id):
            raise BadRequest(f"--login {login} needs --client-id{' and --key-id' * (login == 'smart')}.")
    optional = sorted({*reading.TYPES, *bookings.TYPES, "PaymentReconciliation"} - reading.ESSENTIAL)
    if not set(without or ()) <= set(optional):
        raise BadRequest(f"--without takes one of: {', '.join(optional)}.")
    chosen = settings.EhrSettings(
        *(url.rstrip("/"), login, secret_variable, token_url, client_id, key_id, scope),
        *(fresh_seconds, timeout, tuple(without or ())),
    )
    async with connections.database() as database:
        await settings.save(database, org, chosen)
    say(f"{org} now uses the EHR at {url}. Try it with `tucan ehr check --org {org}`.")


async def unset(org: options.Slug) -> None:
    """Disconnect the EHR. The mirrored charts stay, as TUCAN's own.

    tucan ehr unset --org riverside
    """
    from tucan_actors.ehr import settings

    async with connections.database() as database:
        await settings.save(database, org, None)
    say(f"{org} now has no EHR.")


async def show(org: options.Slug, as_json: options.Json = False) -> None:
    """Show the settings, and how many approved writes wait.

    tucan ehr show --org riverside
    """
    from tucan_actors.ehr import settings

    async with connections.database(org) as database, database.connection(org) as connection:
        found = await settings.of(connection)
        pending = await connection.fetchval("SELECT count(*) FROM ehr_write WHERE task IS NULL")
    shown = found and asdict(found) | {"pending_writes": pending}
    if as_json:
        say_json(shown)
        return
    for field, value in (shown or {"ehr": "none"}).items():
        say(f"{field.replace('_', '-')}: {', '.join(value) if isinstance(value, tuple) else value}")


async def check(org: options.Slug) -> None:
    """Log in from here, and try the search for each type that a chart needs. It reads no patient's data.

    tucan ehr check --org riverside
    """
    from tucan_actors.ehr import bookings, reading, settings
    from tucan_actors.ehr.server import Refused, Server

    async with connections.database(org) as database, database.connection(org) as connection:
        if not (found := await settings.of(connection)):
            raise NotFound(f"{org} has no EHR. Connect one with `tucan ehr set`.")
    server, unread = Server(found), []
    searches = [
        ("Patient", [("name", "nosuchname")]),
        *((kind, [_NO_ONE]) for kind in reading.TYPES),
        *(() if "Appointment" in found.without else bookings.searches(_LONG_AGO, _LONG_AGO)),
    ]
    searches = [(kind, parameters) for kind, parameters in searches if kind not in found.without]
    try:
        for kind, parameters in searches:
            try:
                await server.search(kind, parameters, 1)
            except Refused as refused:
                if kind == "Patient" or not reading.has_none(kind, refused):
                    unread.append(f"{kind} (HTTP {refused.status})")
    finally:
        await server.close()
    if unread:
        raise Unavailable(
            f"The EHR refuses to search {', '.join(dict.fromkeys(unread))}. Allow that, or see --without."
        )
    say("The EHR answers every search that TUCAN needs.")
