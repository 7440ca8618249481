"""Tokens from an OpenID Connect provider, whose keys are found by discovery and may rotate."""

import math
import time
from contextlib import suppress

import anyio
import httpx
import jwt
from cachetools import LRUCache

from tucan_actors import web
from tucan_actors.access.policy import Provider
from tucan_bus import tokens
from tucan_bus.tokens import Bearer
from tucan_contracts.errors import Unauthenticated, Unavailable

KEYS_SECONDS = 300.0
"""For this long a key that the provider has withdrawn still counts."""
RETRY_SECONDS = 5.0
"""Tokens that name an unknown key make it ask the provider at most this often."""
_STALE_SECONDS = 3600.0
_ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)] + ["EdDSA"]


class Verifier:
    def __init__(self, provider: Provider) -> None:
        self.provider = provider
        self._keys: dict[str | None, jwt.PyJWK] = {}
        self._fetched = self._tried = -math.inf
        self._lock = anyio.Lock()
        self._known: LRUCache[str, Bearer] = LRUCache(4096)

    async def verify(self, token: str) -> Bearer:
        if time.monotonic() - self._fetched > KEYS_SECONDS:
            await self._fetch()
        if not (bearer := self._known.get(token)):
            bearer = self._known[token] = await self._checked(token)
        return bearer.unexpired()

    async def _checked(self, token: str) -> Bearer:
        with tokens.refusing_faults():
            header = jwt.get_unverified_header(token)
            if header.get("kid") not in self._keys:
                await self._fetch()
            if not (key := self._keys.get(header.get("kid"))):
                raise Unauthenticated("The token is not valid.")
            provider = self.provider
            claims = jwt.decode(
                token, key.key, _ALGORITHMS, tokens.CHECKS, audience=provider.audience, issuer=provider.issuer
            )
            own = {name: claims.get(provider.claim_prefix + name) for name in ("org", "role", "patient")}
            return Bearer.of(claims | own)

    async def _fetch(self) -> None:
        async with self._lock:
            if time.monotonic() - self._tried >= RETRY_SECONDS:
                self._tried = time.monotonic()
                with suppress(Unavailable):
                    self._keys, self._fetched = await keys_of(self.provider), time.monotonic()
                    self._known.clear()
        if time.monotonic() - self._fetched > _STALE_SECONDS:
            raise Unavailable("The keys of the org's OIDC provider cannot be fetched.")


async def keys_of(provider: Provider) -> dict[str | None, jwt.PyJWK]:
    try:
        async with web.client(timeout=3) as http:
            discovery = f"{provider.issuer.rstrip('/')}/.well-known/openid-configuration"
            about = (await http.get(discovery)).raise_for_status().json()
            if about["issuer"] != provider.issuer:
                raise Unavailable(f"The provider calls itself {about['issuer']}, and the issuer must be exactly that.")
            found = jwt.PyJWKSet.from_dict((await http.get(about["jwks_uri"])).raise_for_status().json())
    except (httpx.HTTPError, httpx.InvalidURL, jwt.PyJWTError, ValueError, LookupError, TypeError) as error:
        raise Unavailable(f"The provider's keys cannot be fetched ({type(error).__name__}).") from None
    signing = [key for key in found.keys if key.public_key_use in (None, "sig") and key.key_type != "oct"]
    return {key.key_id: key for key in signing} | ({None: signing[0]} if len(signing) == 1 else {})
