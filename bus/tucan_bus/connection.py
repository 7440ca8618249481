"""A NATS connection that fails fast at the start and never gives up afterwards."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import anyio
from nats import errors
from nats.aio.client import Client as Nats

from tucan_contracts.errors import TooLarge, Unauthenticated, Unavailable

log = logging.getLogger(__name__)

# The server counts headers against its limit and nats-py does not; overstepping closes the connection for good.
_HEADER_ROOM = 8192


@asynccontextmanager
async def connected(url: str, user: str | None, password: str | None, inbox_prefix: str) -> AsyncIterator[Nats]:
    nats, servers = Nats(), url.split(",")
    failures: list[Exception] = []
    starting = anyio.CancelScope()
    started = False

    async def report(error: Exception) -> None:
        if started:
            log.warning("NATS: %s", str(error) or type(error).__name__)
        else:
            failures.append(error)
            if len(failures) >= len(servers):
                starting.cancel()

    with starting:
        await nats.connect(
            servers,
            user=user,
            password=password,
            inbox_prefix=inbox_prefix,
            error_cb=report,
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            ping_interval=10,
        )
        started = True
    if not started:
        if "authorization" in str(failures[0]).lower():
            raise Unauthenticated("NATS refused the login.")
        raise Unavailable("NATS does not answer. Start the local stack with `tucan up`, or check TUCAN_NATS_URL.")
    try:
        yield nats
    finally:
        with anyio.CancelScope(shield=True), suppress(errors.Error, OSError):
            await nats.close()


def check_size(nats: Nats, data: bytes) -> bytes:
    if len(data) > nats.max_payload - _HEADER_ROOM:
        raise TooLarge(f"A message of {len(data)} bytes is over this NATS server's limit of {nats.max_payload}.")
    return data


async def publish(nats: Nats, subject: str, data: bytes, reply: str = "") -> None:
    try:
        await nats.publish(subject, check_size(nats, data), reply)
    except errors.Error as error:
        raise Unavailable("The connection to NATS is down.") from error
