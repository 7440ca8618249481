"""How messages between actors are framed. Metadata rides in the body, which is cheaper than NATS headers."""

import re
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import Struct, json

from tucan_contracts.api import Hop
from tucan_contracts.errors import Problem, TimedOut

B = TypeVar("B")

CANCEL_SUBJECT = "tucan.cancel"

ALIVE = b"+"
"""Answers a ping, and goes to the caller of a long request every so often."""
LOST_AFTER = 10.0
"""Seconds without it after which the caller takes the replica for dead."""
HEARTBEAT = "tucan-heartbeat"
"""The header by which a public caller asks for it too. Without it, the one message that comes is the reply."""


class Call(Struct, Generic[B], frozen=True, omit_defaults=True, gc=False):
    body: B
    deadline: float
    """Unix time."""
    trace: dict[str, str] | None = None


class Answer(Struct, Generic[B], frozen=True, omit_defaults=True, gc=False):
    actor: str
    body: B | None = None
    error: Problem | None = None
    hops: tuple[Hop, ...] = ()
    full: str = ""
    """Names the replica, if it had no room and so did nothing."""


encode = json.Encoder().encode


@cache
def _decoder(frame: Any, body: Any) -> "json.Decoder[Any]":
    return json.Decoder(frame[body])


def call_decoder(body: Any) -> "json.Decoder[Call[Any]]":
    return _decoder(Call, body)


def answer_decoder(body: Any) -> "json.Decoder[Answer[Any]]":
    return _decoder(Answer, body)


def timed_out(name: str) -> TimedOut:
    """Caller and handler both watch the deadline, and either may notice first."""
    return TimedOut(f"{name} did not answer in time.")


def inbox_of(user: str | None) -> str:
    """Each NATS user has a prefix of its own, so that the server can keep one from hearing another's replies."""
    return f"tucan.inbox.{re.sub(r'[^A-Za-z0-9-]', '_', user or '_')}"


def ping_subject(actor: str) -> str:
    return f"tucan.ping.{actor}"
