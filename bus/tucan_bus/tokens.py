"""Signed tokens that say who is asking, and the NATS login of each org's backend."""

import hmac
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

import jwt
import msgspec
from jwt.types import Options

from tucan_bus.settings import Settings
from tucan_contracts.api import Id
from tucan_contracts.errors import BadRequest, Forbidden, Unauthenticated
from tucan_contracts.identity import Credentials, Identity, Role
from tucan_contracts.subjects import inbox_prefix

_AUDIENCE = "tucan"
LIFETIME = 12 * 3600.0
CHECKS: Options = {"verify_iat": False}
"""The signer's clock may be ahead."""


class _Claims(msgspec.Struct):
    sub: Id
    org: str
    role: Role
    exp: float
    patient: Id | None = None
    iat: float = 0

    def __post_init__(self) -> None:
        if (self.role == "patient") != bool(self.patient):
            raise ValueError("It names a patient if, and only if, its role is patient")


class Bearer(msgspec.Struct, frozen=True):
    identity: Identity
    issued: float
    expires: float

    @classmethod
    def of(cls, verified: Mapping[str, object]) -> "Bearer":
        claims = msgspec.convert(verified, _Claims)
        return cls(Identity(claims.org, claims.sub, claims.role, claims.patient), claims.iat, claims.exp)

    def unexpired(self) -> "Bearer":
        if self.expires <= time.time():
            raise Unauthenticated("The token has expired.")
        return self

    def of_org(self, org: str) -> Identity:
        if self.identity.org != org:
            raise Forbidden("The token belongs to another org.")
        return self.identity


def sign(secret: str, identity: Identity, lifetime: float = LIFETIME) -> str:
    who = {"sub": identity.user, "org": identity.org, "role": identity.role, "patient": identity.patient_id}
    claims = who | {"aud": _AUDIENCE, "iat": time.time(), "exp": int(time.time() + lifetime)}
    try:
        msgspec.convert(claims, _Claims)
    except msgspec.ValidationError as error:
        raise BadRequest(f"The token would not be valid. {error}.") from None
    return jwt.encode(claims, secret, "HS256")


def verify(secret: str, token: str) -> Identity:
    return read(secret, token).identity


def read(secret: str, token: str) -> Bearer:
    return _checked(secret, token).unexpired()


@lru_cache(4096)
def _checked(secret: str, token: str) -> Bearer:
    with refusing_faults():
        return Bearer.of(jwt.decode(token, secret, ["HS256"], CHECKS, audience=_AUDIENCE))


@lru_cache(4096)
def is_local(token: str) -> bool:
    """Whether it claims to be signed with the installation's secret."""
    with refusing_faults():
        return bool(jwt.get_unverified_header(token).get("alg") == "HS256")


@contextmanager
def refusing_faults() -> Iterator[None]:
    try:
        yield
    except jwt.ExpiredSignatureError:
        raise Unauthenticated("The token has expired.") from None
    except (jwt.PyJWTError, msgspec.ValidationError, TypeError):  # The last is for a key of another algorithm.
        raise Unauthenticated("The token is not valid.") from None


def org_login(secret: str, org: str) -> tuple[str, str]:
    return f"org-{org}", hmac.new(secret.encode(), f"nats login {org}".encode(), "sha256").hexdigest()


def credentials(settings: Settings, identity: Identity, lifetime: float = LIFETIME) -> Credentials:
    user, password = org_login(settings.secret, identity.org)
    token = sign(settings.secret, identity, lifetime)
    # A login inside the URL is the actors' own, which may read every org's traffic.
    url = re.sub(r"[^/,]*@", "", settings.nats_url)
    return Credentials(url, user, password, inbox_prefix(identity.org), token)
