"""The checks that a public request passes before any handler sees it."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from nats.aio.msg import Msg

from tucan_bus import tokens
from tucan_contracts.errors import BadRequest, TooLarge, Unauthenticated
from tucan_contracts.identity import Identity, checked_slug
from tucan_contracts.subjects import Api, inbox_prefix

MAX_REQUEST = 64 * 1024

Gate = Callable[[str, str], Awaitable[Identity]]
"""Who a token is in an org."""

_PLAIN_TOKENS = re.compile(r"(\.[\w-]+)+", re.ASCII)


def org_of(message: Msg) -> str:
    return message.subject.split(".")[2]


def is_inbox_of(org: str, subject: str) -> bool:
    """Callers choose where replies go, so without this check they could make an actor publish anywhere."""
    try:
        prefix = inbox_prefix(org)
    except BadRequest:
        return False
    return subject.startswith(prefix) and bool(_PLAIN_TOKENS.fullmatch(subject, len(prefix)))


def headers_of(message: Msg) -> dict[str, str]:
    return {name.lower(): value for name, value in (message.headers or {}).items()}


def own_tokens(secret: str) -> Gate:
    async def gate(org: str, token: str) -> Identity:
        return tokens.read(secret, token).of_org(org)

    return gate


async def admit(gate: Gate, contract: Api[Any, Any], message: Msg) -> tuple[Identity, Any]:
    scheme, _, token = headers_of(message).get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Unauthenticated("Send the header `Authorization: Bearer <token>`.")
    identity = await gate(checked_slug(org_of(message)), token.strip())
    if len(message.data) > MAX_REQUEST:
        raise TooLarge(f"A request may have at most {MAX_REQUEST} bytes.")
    try:
        return identity, msgspec.json.decode(message.data, type=contract.request)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadRequest(f"The request is not valid: {error}") from None
