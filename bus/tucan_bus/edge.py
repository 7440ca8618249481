"""The checks that a public request passes before any handler sees it."""

import re
from typing import Any

import msgspec
from nats.aio.msg import Msg

from tucan_bus import tokens
from tucan_contracts.errors import BadRequest, Forbidden, TooLarge, Unauthenticated
from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Api, inbox_prefix

MAX_REQUEST = 64 * 1024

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


def admit(secret: str, contract: Api[Any, Any], message: Msg) -> tuple[Identity, Any]:
    scheme, _, token = headers_of(message).get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Unauthenticated("Send the header `Authorization: Bearer <token>`.")
    identity = tokens.verify(secret, token.strip())
    if identity.org != org_of(message):
        raise Forbidden("The token belongs to another org.")
    if len(message.data) > MAX_REQUEST:
        raise TooLarge(f"A request may have at most {MAX_REQUEST} bytes.")
    try:
        return identity, msgspec.json.decode(message.data, type=contract.request)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadRequest(f"The request is not valid: {error}") from None
