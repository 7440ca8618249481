"""The access token for an EHR: a fixed one, OAuth client credentials, or SMART Backend Services."""

import time
from typing import Any
from uuid import uuid4

import anyio
import httpx
import jwt
import msgspec
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from tucan_actors.ehr.settings import EhrSettings
from tucan_bus.settings import variable
from tucan_contracts.errors import Unavailable

_ASSERTION = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"


class _Grant(msgspec.Struct):
    access_token: str
    expires_in: float = 300


class Tokens:
    def __init__(self, settings: EhrSettings, http: httpx.AsyncClient) -> None:
        self._settings, self._http = settings, http
        self._token, self._until, self._lock = "", 0.0, anyio.Lock()

    async def get(self, refused: str | None = None) -> str:
        """Requests that were all refused with one token get one new token."""
        match self._settings.login:
            case "none":
                return ""
            case "bearer":
                return self._secret()
        async with self._lock:
            if self._token == refused or time.monotonic() >= self._until:
                grant = await self._grant()
                self._token, self._until = grant.access_token, time.monotonic() + 0.9 * grant.expires_in
            return self._token

    def _secret(self) -> str:
        if secret := variable(self._settings.secret_variable):
            return secret
        raise Unavailable(f"The EHR's secret is missing: {self._settings.secret_variable} is not set.")

    async def _grant(self) -> _Grant:
        settings = self._settings
        form = {"grant_type": "client_credentials", "scope": settings.scope}
        login: dict[str, Any] = (
            {"data": form | {"client_assertion_type": _ASSERTION, "client_assertion": self._assertion()}}
            if settings.login == "smart"
            else {"data": form, "auth": (settings.client_id, self._secret())}
        )
        response = await self._http.post(settings.token_url, **login)
        try:
            return msgspec.json.decode(response.content, type=_Grant, strict=False)
        except msgspec.DecodeError:
            raise Unavailable(f"The EHR's token endpoint gave no token (HTTP {response.status_code}).") from None

    def _assertion(self) -> str:
        settings = self._settings
        claims = {"iss": settings.client_id, "sub": settings.client_id, "aud": settings.token_url}
        try:
            key: Any = load_pem_private_key(self._secret().encode(), None)
            return jwt.encode(
                claims | {"jti": uuid4().hex, "exp": int(time.time()) + 240},
                key,
                "RS384" if isinstance(key, RSAPrivateKey) else "ES384",
                {"kid": settings.key_id},
            )
        except (ValueError, TypeError, UnsupportedAlgorithm, jwt.PyJWTError):
            raise Unavailable(f"{settings.secret_variable} holds no RSA or P-384 private key as PEM.") from None
