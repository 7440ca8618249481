"""Turns a public request's token into an identity, by its org's rules."""

import asyncio
import time
from contextlib import suppress

from cachetools import LRUCache

from tucan_actors.access import policy
from tucan_actors.access.oidc import Verifier
from tucan_actors.access.policy import Policy
from tucan_actors.records.database import Database
from tucan_bus import tokens
from tucan_bus.actor import Actor, listen
from tucan_contracts.errors import RateLimited, Unauthenticated, Unavailable
from tucan_contracts.identity import Identity

POLICY_SECONDS = 10.0
"""A change is announced at once. This bounds the harm of an announcement that was lost."""
_PATIENCE = 1.0


class Gate:
    def __init__(self, secret: str, database: Database) -> None:
        self._secret, self._database = secret, database
        self._policies: LRUCache[str, tuple[float, Policy]] = LRUCache(10_000)
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._verifiers: dict[str, Verifier] = {}
        self._allowances: LRUCache[tuple[str, str, str], tuple[float, float]] = LRUCache(100_000)

    @property
    def listener(self) -> Actor:
        return Actor("access", [listen(policy.CHANGED, self._forget)], listed=False)

    async def admit(self, org: str, token: str) -> Identity:
        rules = await self._policy(org, _PATIENCE)
        if rules and rules.provider and not tokens.is_local(token):
            if not (verifier := self._verifiers.get(org)) or verifier.provider != rules.provider:
                verifier = self._verifiers[org] = Verifier(rules.provider)
            bearer = await verifier.verify(token)
        elif rules or tokens.is_local(token):
            bearer = tokens.read(self._secret, token)
        else:
            raise Unavailable("The database does not answer.")
        who = bearer.of_org(org)
        # A caller's emergency message needs no database, so it does not wait for these rules either.
        if not rules and who.role not in ("patient", "guest") and not (rules := await self._policy(org, None)):
            raise Unavailable("The database does not answer.")
        if rules and bearer.issued < rules.revoked.get(who.user, -1):
            raise Unauthenticated(policy.REVOKED)
        self._count(who, (rules or Policy()).limit(who.role))
        return who

    def _count(self, who: Identity, per_minute: int) -> None:
        now, key = time.monotonic(), (who.org, who.role, who.user)
        left, since = self._allowances.get(key, (per_minute, now))
        if (left := min(per_minute, left + (now - since) * per_minute / 60)) < 1:
            raise RateLimited(f"A user in the {who.role} role may send {per_minute} requests a minute.")
        self._allowances[key] = left - 1, now

    async def _policy(self, org: str, patience: float | None) -> Policy | None:
        """The last that was read, if the database does not answer in time."""
        loaded, rules = self._policies.get(org, (0.0, None))
        if rules and time.monotonic() - loaded < POLICY_SECONDS:
            return rules
        if not (task := self._loading.get(org)) or task.done():
            task = self._loading[org] = asyncio.create_task(self._load(org))
        await asyncio.wait([task], timeout=patience)
        return self._policies.get(org, (0.0, None))[1]

    async def _load(self, org: str) -> None:
        with suppress(Unavailable):
            self._policies[org] = time.monotonic(), await policy.load(self._database, org)

    async def _forget(self, org: str) -> None:
        if task := self._loading.get(org):
            await asyncio.wait([task])
        if known := self._policies.get(org):
            self._policies[org] = -POLICY_SECONDS, known[1]
