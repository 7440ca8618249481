"""How commands reach the stack: as one of an org's users, or as the operator."""

import getpass
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from tucan_bus import Client, settings, tokens
from tucan_contracts.errors import BadRequest, NotFound, Unauthenticated
from tucan_contracts.identity import Identity, Role, checked_slug

if TYPE_CHECKING:
    from tucan_actors.records.database import Database


def identity(org: str, role: Role, user: str | None, patient: str | None) -> Identity:
    if role == "patient" and not patient:
        raise BadRequest("--role patient needs --patient, the one chart that it may read.")
    if user is not None and not (user and user.isprintable()):
        raise BadRequest("--user must be printable text, and not empty.")
    return Identity(checked_slug(org), user or _login_name(), role, patient if role == "patient" else None)


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # Containers may run as a uid that has no name.
        return "operator"


@asynccontextmanager
async def client(who: Identity) -> AsyncIterator[Client]:
    """With the org's own NATS login, as any other program would."""
    async with AsyncExitStack() as held:
        try:
            connected = await held.enter_async_context(Client.connect(tokens.credentials(settings.load(), who)))
        except Unauthenticated:
            raise NotFound(f"NATS has no login for an org {who.org}. `tucan org list` shows the orgs.") from None
        yield connected


def acting(
    org: str, role: Role, user: str | None = None, patient: str | None = None
) -> AbstractAsyncContextManager[Client]:
    return client(identity(org, role, user, patient))


@asynccontextmanager
async def database(org: str | None = None) -> AsyncIterator["Database"]:
    """Raises `NotFound` if an org is named that does not exist."""
    from tucan_actors.records import orgs
    from tucan_actors.records.database import Database

    async with Database.open(settings.load().database_url) as opened:
        if org is not None:
            await orgs.get(opened, org)
        yield opened
