"""Signing in to the web console by a link that works once."""

from msgspec import Struct

from tucan_contracts.subjects import Request

CONSOLE = "console"
LINK_MINUTES = 5


class SignIn(Struct, frozen=True):
    org: str
    token: str


MAKE_LINK = Request("console.link", SignIn, str, timeout=30)


def redeem_at(replica: str) -> Request[str, SignIn]:
    """A link's code is kept by the replica that made it, whichever one the browser reaches."""
    return Request(f"console.redeem.{replica}", str, SignIn)
