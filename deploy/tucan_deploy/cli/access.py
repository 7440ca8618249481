"""`tucan access`."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

from typer import Argument, Option

from tucan_bus import settings
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import Role
from tucan_deploy.cli import connections, endpoints, options
from tucan_deploy.cli.terminal import say, say_json

if TYPE_CHECKING:
    from tucan_actors.records.database import Database

_User = Annotated[str, Argument(metavar="USER", help="As in the token's `sub`.")]


@asynccontextmanager
async def _changing(org: str) -> AsyncIterator["Database"]:
    from tucan_actors.access import policy
    from tucan_bus.bus import Bus

    async with connections.database(org) as database:
        yield database
    with suppress(Unavailable):  # Actors also read the rules again by themselves.
        async with Bus.connect(settings.load()) as bus:
            await bus.publish(policy.CHANGED, org)
            await bus.nats.flush()


async def oidc(
    org: options.Slug,
    issuer: Annotated[str, Option(metavar="URL", help="Exactly as in the tokens' `iss`.")] = "",
    audience: Annotated[str, Option(help="What the tokens' `aud` must hold.")] = "tucan",
    claim_prefix: Annotated[str, Option(help="Before the claims `org`, `role` and `patient`.")] = "",
    off: Annotated[bool, Option("--off", help="Take the provider's tokens no longer.")] = False,
) -> None:
    """Take an OpenID Connect provider's tokens, besides those that `tucan credentials` signs.

    tucan access oidc --org riverside --issuer https://login.example/realms/riverside
    """
    from tucan_actors.access import policy
    from tucan_actors.access.oidc import keys_of

    provider = None if off else policy.Provider(issuer, audience, claim_prefix)
    if provider:
        endpoints.check_url("--issuer", issuer, "https://login.example/realms/riverside", "the provider")
        if issuer.startswith("http:") and urlsplit(issuer).hostname not in ("localhost", "127.0.0.1", "::1"):
            raise BadRequest("--issuer must be https, or anyone on the way could give TUCAN their own keys.")
        await keys_of(provider)
    async with _changing(org) as database:
        await policy.set_provider(database, org, provider)
    say(f"{org} now takes tokens from {issuer}." if provider else f"{org} now takes only TUCAN's own tokens.")


async def revoke(org: options.Slug, user: _User) -> None:
    """Refuse every token of one user, in every role.

    tucan access revoke --org riverside dr-lee
    """
    from tucan_actors.access import policy

    async with _changing(org) as database:
        await policy.revoke(database, org, user)
    say(f"{user} is revoked in {org}.")


async def restore(org: options.Slug, user: _User) -> None:
    """Let a revoked user in again, with tokens that are issued from now on.

    tucan access restore --org riverside dr-lee
    """
    from tucan_actors.access import policy

    async with _changing(org) as database:
        await policy.restore(database, org, user)
    say(f"{user} may use {org} again, with a new token.")


async def limit(
    org: options.Slug,
    role: Annotated[Role, Option(help="Whose limit.")],
    per_minute: Annotated[int, Option(min=1, max=10**7, help="Requests of one user, at each replica.")],
) -> None:
    """Set how often one user may ask.

    tucan access limit --org riverside --role guest --per-minute 60
    """
    from tucan_actors.access import policy

    async with _changing(org) as database:
        await policy.set_limit(database, org, role, per_minute)
    say(f"In {org}, a user in the {role} role may now send {per_minute} requests a minute.")


async def show(org: options.Slug, as_json: options.Json = False) -> None:
    """Show the provider, the limits and the revoked users.

    tucan access show --org riverside
    """
    from tucan_actors.access import policy

    async with connections.database(org) as database:
        rules = await policy.load(database, org)
    revoked = sorted(user for user, until in rules.revoked.items() if math.isinf(until))
    limits = {role: rules.limit(role) for role in policy.PER_MINUTE}
    if as_json:
        say_json({"provider": rules.provider, "per_minute": limits, "revoked": revoked})
        return
    say(f"OIDC provider: {f'{rules.provider.issuer}, for {rules.provider.audience}' if rules.provider else 'none'}")
    say(f"Requests a minute: {', '.join(f'{role} {count}' for role, count in limits.items())}")
    say(f"Revoked: {', '.join(revoked) or 'no one'}")
