import time

import jwt
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from jwt.algorithms import ECAlgorithm, RSAAlgorithm

from tucan_actors.access import oidc, policy
from tucan_actors.access.policy import Provider

pytestmark = pytest.mark.anyio

KEYS = {"old": rsa.generate_private_key(65537, 2048), "new": ec.generate_private_key(ec.SECP256R1())}


async def announce(clinic):
    await clinic.bus.publish(policy.CHANGED, clinic.slug)
    await clinic.bus.nats.flush()


async def outcome(client):
    reply = await client.ask("hello")
    return reply.error.code if reply.error else "ok"


class Issuer:
    def __init__(self, clinic):
        self.clinic, self.published, self.url, self.fetches = clinic, ["old"], "", 0

    async def handle(self, request):
        if request.path == "/realm/.well-known/openid-configuration":
            return web.json_response({"issuer": self.url, "jwks_uri": f"{self.url}/keys"})
        self.fetches += 1
        kinds = {"old": RSAAlgorithm, "new": ECAlgorithm}
        keys = [kinds[kid].to_jwk(KEYS[kid].public_key(), as_dict=True) | {"kid": kid} for kid in self.published]
        return web.json_response({"keys": keys})

    def client(self, key="old", kid=None, **changes):
        claims = {"iss": self.url, "aud": "tucan", "sub": "lee", "exp": time.time() + 600, "iat": time.time()}
        claims |= {"org": self.clinic.slug, "role": "clinician"} | changes
        claims = {name: value for name, value in claims.items() if value is not None}
        token = jwt.encode(claims, KEYS[key], "RS256" if key == "old" else "ES256", {"kid": kid or key})
        return self.clinic.client().acting_as(token)


@pytest.fixture
async def issuer(clinic):
    issuer = Issuer(clinic)
    async with RawTestServer(issuer.handle) as server:
        issuer.url = str(server.make_url("/realm"))
        await policy.set_provider(clinic.database, clinic.slug, Provider(issuer.url, "tucan"))
        yield issuer


async def test_a_providers_token_names_the_user_in_the_audit_trail(issuer, clinic):
    assert [await outcome(issuer.client()), await outcome(clinic.client())] == ["ok", "ok"]
    assert [entry.user for entry in await clinic.client("admin").audit()] == ["doc", "lee"]


@pytest.mark.parametrize(
    "fault",
    [
        {"iss": "https://other.example"},
        {"aud": "another-app"},
        {"exp": 1},
        {"exp": None},
        {"role": None},
        {"role": "patient"},
        {"org": None},
        {"key": "new"},
        {"key": "new", "kid": "old"},
    ],
    ids=str,
)
async def test_a_faulty_token_is_refused(issuer, fault):
    assert await outcome(issuer.client(**fault)) == "unauthenticated"


async def test_a_token_holds_only_in_its_own_org_and_only_if_that_has_the_provider(issuer, new_clinic):
    other = await new_clinic()

    assert await outcome(issuer.client(org=other.slug)) == "forbidden"
    issuer.clinic = other
    assert await outcome(issuer.client()) == "unauthenticated"


async def test_keys_rotate(issuer, monkeypatch):
    old = issuer.client()
    await outcome(old)
    issuer.published = ["new"]
    assert ([await outcome(issuer.client("new")) for _ in range(3)], issuer.fetches) == (["unauthenticated"] * 3, 1)

    monkeypatch.setattr(oidc, "RETRY_SECONDS", 0)

    assert [await outcome(issuer.client("new")), await outcome(old)] == ["ok", "unauthenticated"]


async def test_a_revoked_users_tokens_stay_void_after_they_are_restored(clinic):
    before = clinic.client()
    await outcome(before)
    await policy.revoke(clinic.database, clinic.slug, "doc")
    await announce(clinic)
    clients = before, clinic.client("staff"), clinic.client(user="other")
    assert [await outcome(one) for one in clients] == ["unauthenticated", "unauthenticated", "ok"]

    await policy.restore(clinic.database, clinic.slug, "doc")
    await announce(clinic)

    assert [await outcome(before), await outcome(clinic.client())] == ["unauthenticated", "ok"]


async def test_one_users_flood_costs_no_one_else(clinic):
    await policy.set_limit(clinic.database, clinic.slug, "guest", 2)
    flooding, other = clinic.client("guest", "a"), clinic.client("guest", "b")

    assert [await outcome(one) for one in (*[flooding] * 3, other)] == ["ok", "ok", "rate_limited", "ok"]
