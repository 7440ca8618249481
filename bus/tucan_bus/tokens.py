"""Signed tokens that say who is asking, and the NATS login of each org's backend."""

import hmac
import time
from functools import lru_cache

import jwt
import msgspec

from tucan_bus.settings import Settings
from tucan_contracts.errors import BadRequest, Unauthenticated
from tucan_contracts.identity import Credentials, Identity
from tucan_contracts.subjects import inbox_prefix

_AUDIENCE = "tucan"
LIFETIME = 12 * 3600.0


def sign(secret: str, identity: Identity, lifetime: float = LIFETIME) -> str:
    if (identity.role == "patient") != bool(identity.patient_id):
        raise BadRequest("A token names a patient if, and only if, its role is patient.")
    claims = {"sub": identity.user, "org": identity.org, "role": identity.role, "patient": identity.patient_id}
    return jwt.encode(claims | {"aud": _AUDIENCE, "exp": int(time.time() + lifetime)}, secret, "HS256")


def verify(secret: str, token: str) -> Identity:
    identity, expires = _checked(secret, token)
    if expires <= time.time():
        raise Unauthenticated("The token has expired.")
    return identity


@lru_cache(4096)
def _checked(secret: str, token: str) -> tuple[Identity, float]:
    try:
        claims = jwt.decode(token, secret, ["HS256"], {"require": ["exp", "sub"]}, audience=_AUDIENCE)
        identity = msgspec.convert(claims | {"user": claims["sub"], "patient_id": claims.get("patient")}, Identity)
    except jwt.ExpiredSignatureError:
        raise Unauthenticated("The token has expired.") from None
    except (jwt.InvalidTokenError, msgspec.ValidationError):
        raise Unauthenticated("The token is not valid.") from None
    if (identity.role == "patient") != bool(identity.patient_id):
        raise Unauthenticated("The token is not valid.")
    return identity, float(claims["exp"])


def org_login(secret: str, org: str) -> tuple[str, str]:
    return f"org-{org}", hmac.new(secret.encode(), f"nats login {org}".encode(), "sha256").hexdigest()


def credentials(settings: Settings, identity: Identity, lifetime: float = LIFETIME) -> Credentials:
    user, password = org_login(settings.secret, identity.org)
    token = sign(settings.secret, identity, lifetime)
    return Credentials(settings.nats_url, user, password, inbox_prefix(identity.org), token)
