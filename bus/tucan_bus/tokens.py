"""Signed tokens that say who is asking, and the NATS login of each org's backend."""

import hmac
import re
import time
from functools import lru_cache

import jwt
import msgspec

from tucan_bus.settings import Settings
from tucan_contracts.api import Id
from tucan_contracts.errors import BadRequest, Unauthenticated
from tucan_contracts.identity import Credentials, Identity, Role
from tucan_contracts.subjects import inbox_prefix

_AUDIENCE = "tucan"
LIFETIME = 12 * 3600.0


class _Claims(msgspec.Struct):
    sub: Id
    org: str
    role: Role
    exp: float
    patient: Id | None = None

    def __post_init__(self) -> None:
        if (self.role == "patient") != bool(self.patient):
            raise ValueError("It names a patient if, and only if, its role is patient")


def sign(secret: str, identity: Identity, lifetime: float = LIFETIME) -> str:
    who = {"sub": identity.user, "org": identity.org, "role": identity.role, "patient": identity.patient_id}
    claims = who | {"aud": _AUDIENCE, "exp": int(time.time() + lifetime)}
    try:
        msgspec.convert(claims, _Claims)
    except msgspec.ValidationError as error:
        raise BadRequest(f"The token would not be valid. {error}.") from None
    return jwt.encode(claims, secret, "HS256")


def verify(secret: str, token: str) -> Identity:
    identity, expires = _checked(secret, token)
    if expires <= time.time():
        raise Unauthenticated("The token has expired.")
    return identity


@lru_cache(4096)
def _checked(secret: str, token: str) -> tuple[Identity, float]:
    try:
        claims = msgspec.convert(jwt.decode(token, secret, ["HS256"], audience=_AUDIENCE), _Claims)
    except jwt.ExpiredSignatureError:
        raise Unauthenticated("The token has expired.") from None
    except (jwt.InvalidTokenError, msgspec.ValidationError):
        raise Unauthenticated("The token is not valid.") from None
    return Identity(claims.org, claims.sub, claims.role, claims.patient), claims.exp


def org_login(secret: str, org: str) -> tuple[str, str]:
    return f"org-{org}", hmac.new(secret.encode(), f"nats login {org}".encode(), "sha256").hexdigest()


def credentials(settings: Settings, identity: Identity, lifetime: float = LIFETIME) -> Credentials:
    user, password = org_login(settings.secret, identity.org)
    token = sign(settings.secret, identity, lifetime)
    # A login inside the URL is the actors' own, which may read every org's traffic.
    url = re.sub(r"[^/,]*@", "", settings.nats_url)
    return Credentials(url, user, password, inbox_prefix(identity.org), token)
