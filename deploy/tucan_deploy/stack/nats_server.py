"""A nats-server of the home's own, on loopback, with a login for the actors and one for each org."""

import signal
from collections.abc import Iterable
from contextlib import suppress

import anyio
import psutil

from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus import tokens
from tucan_bus.connection import connected
from tucan_bus.settings import Settings
from tucan_contracts.errors import TucanError, Unavailable
from tucan_contracts.subjects import api_prefix, inbox_prefix
from tucan_deploy.stack import programs
from tucan_deploy.stack.home import LOOPBACK, Generated, Home
from tucan_deploy.stack.processes import POLL, Launch, Roster

INTERNAL_USER = "tucan"
MAX_PAYLOAD = 8 * 2**20

_FILE = "nats.conf"


def url(generated: Generated) -> str:
    return f"nats://{LOOPBACK}:{generated.nats_port}"


def launch(home: Home) -> Launch:
    command = [str(programs.nats_server()), "--config", str(home.path / _FILE)]
    # The server's heap is tiny, so by default it collects garbage every few contexts.
    return Launch("nats", command, signal.SIGINT, {"env": {"GOGC": "800"}})


def org_user(secret: str, org: str) -> dict[str, object]:
    """An entry of `authorization.users`. NATS reads JSON as its configuration."""
    user, password = tokens.org_login(secret, org)
    rights = {"publish": {"allow": [f"{api_prefix(org)}>"]}, "subscribe": {"allow": [f"{inbox_prefix(org)}.>"]}}
    return {"user": user, "password": password, "permissions": rights}


def configure(home: Home, generated: Generated, settings: Settings, slugs: Iterable[str]) -> None:
    users = [{"user": settings.nats_user, "password": settings.nats_password}]
    authorization = {"timeout": 10, "users": [*users, *(org_user(settings.secret, slug) for slug in slugs)]}
    listen = f"{LOOPBACK}:{generated.nats_port}"
    home.write_json(_FILE, {"listen": listen, "max_payload": MAX_PAYLOAD, "authorization": authorization})


async def admit(home: Home, settings: Settings, database: Database, org: str) -> bool:
    """Give every org its login, and return once that of `org` works. False if the server is not this home's."""
    generated = home.generated()
    if generated is None or settings.nats_url != url(generated):
        return False
    # Of two commands that create orgs at once, the later must write both.
    with home.lock("nats", wait=True):
        configure(home, generated, settings, [each.slug for each in await orgs.every(database)])
    if not (known := Roster.read(home).children.get("nats")):
        return True
    with suppress(psutil.NoSuchProcess):
        if server := known.alive():
            server.send_signal(signal.SIGHUP)
    with anyio.move_on_after(30):
        while not await accepts(settings.nats_url, *tokens.org_login(settings.secret, org)):  # noqa: ASYNC110
            await anyio.sleep(POLL)
        return True
    raise Unavailable(f"NATS did not take the login of {org}; see {home.log('nats').path}. Restart the stack.")


async def accepts(server: str, user: str | None, password: str | None) -> bool:
    try:
        async with connected(server, user, password, "_INBOX"):
            return True
    except TucanError:
        return False
