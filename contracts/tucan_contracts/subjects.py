"""Typed subjects: one object names a subject with its message types, for caller and handler alike."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from tucan_contracts.identity import checked_slug

Q = TypeVar("Q")
R = TypeVar("R")


@dataclass(frozen=True)
class Request(Generic[Q, R]):
    """A question from one actor to another, answered by one replica."""

    name: str
    request: type[Q]
    reply: type[R]
    timeout: float = 5.0
    repeatable: bool = False
    """Running it twice does no harm, so it goes to another replica if the first is lost."""

    @property
    def subject(self) -> str:
        return f"tucan.actor.{self.name}"


@dataclass(frozen=True)
class Gather(Generic[Q, R]):
    """One question put to many actors, each answering through one of its replicas."""

    name: str
    request: type[Q]
    reply: type[R]
    timeout: float = 3.0

    @property
    def subject(self) -> str:
        return f"tucan.gather.{self.name}"


@dataclass(frozen=True)
class Event(Generic[Q]):
    """News that every replica of every listener hears."""

    name: str
    body: type[Q]

    @property
    def subject(self) -> str:
        return f"tucan.event.{self.name}"


@dataclass(frozen=True)
class Api(Generic[Q, R]):
    """A public request: plain JSON with a bearer token, under the org's slug."""

    name: str
    request: type[Q]
    reply: type[R]
    timeout: float = 10.0

    def subject(self, org: str) -> str:
        return api_prefix(org) + self.name

    @property
    def pattern(self) -> str:
        return f"tucan.api.*.{self.name}"


def api_prefix(org: str) -> str:
    return f"tucan.api.{checked_slug(org)}."


def inbox_prefix(org: str) -> str:
    """The only subjects on which an org's backend listens, and on which it is answered."""
    return f"_INBOX.{checked_slug(org)}"
