"""The public client: what a clinic's backend uses to talk to TUCAN."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import TypedDict, Unpack
from uuid import uuid4

import msgspec
from nats import errors
from nats.aio.client import Client as Nats

from tucan_bus.connection import check_size, connected
from tucan_contracts import api
from tucan_contracts.context import TucanContext
from tucan_contracts.errors import Problem, TimedOut, Unavailable
from tucan_contracts.identity import Credentials
from tucan_contracts.subjects import Api, Q, R


class TurnOptions(TypedDict, total=False):
    patient_id: str | None
    session_id: str | None
    turn_id: str | None
    vertical: str | None
    agent: str | None
    locale: str | None
    metadata: api.SessionMetadata | None


class _Verdict(msgspec.Struct):
    error: Problem | None = None


_events: msgspec.json.Decoder[api.TurnEvent] = msgspec.json.Decoder(api.TurnEvent)


class Client:
    """One user's calls. A turn's refusal is its reply; every other call raises a `TucanError`."""

    def __init__(self, nats: Nats, org: str, token: str) -> None:
        self.nats, self.org = nats, org
        self._headers = {"Authorization": f"Bearer {token}"}

    @classmethod
    @asynccontextmanager
    async def connect(cls, credentials: Credentials | Mapping[str, str]) -> AsyncIterator["Client"]:
        """Connect with what `tucan credentials` prints."""
        given = msgspec.convert(credentials, Credentials)
        async with connected(given.url, given.user, given.password, given.inbox_prefix) as nats:
            yield cls(nats, given.inbox_prefix.rpartition(".")[2], given.token)

    def acting_as(self, token: str) -> "Client":
        """Another user of the same org, on the same connection."""
        return Client(self.nats, self.org, token)

    async def ask(self, text: str, **options: Unpack[TurnOptions]) -> api.TurnReply:
        return await self._turn(api.TurnRequest(text, **options))

    async def stream(
        self, text: str, *, linger: float = 0, **options: Unpack[TurnOptions]
    ) -> AsyncIterator[api.TurnEvent | api.TurnReply]:
        """The turn's events as they happen, then its reply, then quick actions if they come in `linger` seconds."""
        inbox = self.nats.new_inbox()
        options["turn_id"] = options.get("turn_id") or uuid4().hex
        request = msgspec.json.encode(api.TurnRequest(text, **options, events=inbox))
        # Events and the reply share one subscription, which keeps their order.
        subscription = await self.nats.subscribe(inbox)
        try:
            await self.nats.publish(api.TURN.subject(self.org), check_size(self.nats, request), inbox, self._headers)
            while True:
                data = (await subscription.next_msg(api.TURN.timeout + 1)).data
                if not data:
                    raise _no_router()
                if not data.startswith(b'{"type"'):
                    break
                yield _events.decode(data)
            yield (reply := msgspec.json.decode(data, type=api.TurnReply))
            if linger and reply.status == "answered":
                with suppress(TimeoutError):
                    yield _events.decode((await subscription.next_msg(linger)).data)
        except TimeoutError:
            raise TimedOut("TUCAN did not answer in time.") from None
        finally:
            if not self.nats.is_closed:
                await asyncio.shield(subscription.unsubscribe())

    async def cancel(self, turn_id: str) -> None:
        await self.call(api.CANCEL, api.TurnRef(turn_id))

    async def context(self, patient_id: str, token_budget: int | None = None) -> TucanContext:
        return await self.call(api.CONTEXT, api.ContextRequest(patient_id, token_budget))

    async def audit(self, query: api.AuditQuery | None = None) -> tuple[api.AuditEntry, ...]:
        return (await self.call(api.AUDIT, query or api.AuditQuery())).turns

    async def replay(self, turn_id: str, user: str | None = None) -> api.Replay:
        return await self.call(api.REPLAY, api.ReplayRequest(turn_id, user))

    async def call(self, contract: Api[Q, R], request: Q) -> R:
        data = await self._request(contract, request)
        if problem := msgspec.json.decode(data, type=_Verdict).error:
            raise problem.error()
        return msgspec.json.decode(data, type=contract.reply)

    async def _turn(self, request: api.TurnRequest) -> api.TurnReply:
        return msgspec.json.decode(await self._request(api.TURN, request), type=api.TurnReply)

    async def _request(self, contract: Api[Q, R], request: Q) -> bytes:
        data = check_size(self.nats, msgspec.json.encode(request))
        try:
            reply = await self.nats.request(
                contract.subject(self.org), data, contract.timeout + 1, headers=self._headers
            )
        except errors.NoRespondersError:
            raise _no_router() from None
        except TimeoutError:
            raise TimedOut("TUCAN did not answer in time.") from None
        return reply.data


def _no_router() -> Unavailable:
    return Unavailable("No router is running. Start one with `tucan up` or `tucan run router`.")
