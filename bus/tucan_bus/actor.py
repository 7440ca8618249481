"""An actor: a name, which is also its queue group, and the typed subjects that it serves."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass
from typing import Any

from tucan_contracts.identity import Identity
from tucan_contracts.subjects import Api, Event, Gather, Q, R, Request


@dataclass(frozen=True)
class Route:
    contract: Request[Any, Any] | Gather[Any, Any] | Event[Any] | Api[Any, Any]
    handler: Callable[..., Any]
    at_once: Callable[[Any], Any] | None = None
    urgent: Callable[[Identity, Any], bool] | None = None

    @property
    def subject(self) -> str:
        return self.contract.pattern if isinstance(self.contract, Api) else self.contract.subject


@dataclass(frozen=True)
class Actor:
    name: str
    routes: Sequence[Route]
    concurrency: int = 256
    """Past this many running handlers of one subject, it answers `busy` there; its other subjects stay open."""
    alongside: Callable[[], Coroutine[Any, Any, None]] | None = None
    """Runs for as long as the actor is hosted, and is cancelled after the drain."""
    listed: bool = True
    """False for the helper of another actor, which discovery leaves out."""

    @property
    def public(self) -> bool:
        return any(isinstance(route.contract, Api) for route in self.routes)


def serve(
    contract: Request[Q, R] | Gather[Q, R],
    handler: Callable[[Q], Awaitable[R]],
    at_once: Callable[[Q], R | None] | None = None,
) -> Route:
    """The handler's return value is the reply. `at_once` may answer from memory, which saves starting a task."""
    return Route(contract, handler, at_once)


def serve_now(contract: Request[Q, R], handler: Callable[[Q], R]) -> Route:
    """Serve with a quick function that never waits."""

    async def call(request: Q) -> R:
        return handler(request)

    return Route(contract, call, handler)


def serve_api(
    contract: Api[Q, R],
    handler: Callable[[Identity, Q], Awaitable[R]],
    urgent: Callable[[Identity, Q], bool] | None = None,
) -> Route:
    """The handler runs only for a valid token of the subject's org. What is `urgent` is served past the bound."""
    return Route(contract, handler, urgent=urgent)


def listen(event: Event[Q], handler: Callable[[Q], Awaitable[None]]) -> Route:
    return Route(event, handler)
