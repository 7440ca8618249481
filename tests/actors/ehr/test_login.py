from base64 import b64encode

import jwt
import pytest
from aiohttp import web
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

pytestmark = pytest.mark.anyio


def guard(ehr, admits):
    """Only the last token that was granted is good."""
    granted = []

    async def check(request):
        if request.path == "/token":
            if not admits(request, await request.post()):
                return web.json_response({"error": "invalid_client"}, status=400)
            granted.append(f"token-{len(granted)}")
            return web.json_response({"access_token": granted[-1], "expires_in": "3600"})
        return None if request.headers.get("Authorization") == f"Bearer {granted[-1]}" else web.Response(status=401)

    ehr.fault = check
    return granted


async def test_a_bearer_token_comes_from_the_environment(ehr, monkeypatch):
    monkeypatch.setenv("TUCAN_EHR_SECRET", "fixed")
    guard(ehr, None).append("fixed")
    await ehr.connect(login="bearer")

    assert (await ehr.ask("allergies")).status == "answered"


async def test_an_expired_token_is_replaced_once(ehr, monkeypatch):
    monkeypatch.setenv("TUCAN_EHR_SECRET", "s3cret")
    basic = f"Basic {b64encode(b'tucan:s3cret').decode()}"
    granted = guard(ehr, lambda request, form: request.headers["Authorization"] == basic)
    await ehr.connect(login="client-credentials", client_id="tucan", token_url=ehr.url.replace("/fhir", "/token"))
    await ehr.ask("allergies")
    granted.append("someone else's")

    assert "EHR" not in (await ehr.ask("allergies")).text
    assert granted == ["token-0", "someone else's", "token-2"]


@pytest.mark.parametrize("algorithm", ["RS384", "ES384"])
async def test_smart_backend_services_sign_an_assertion(ehr, monkeypatch, algorithm):
    key = rsa.generate_private_key(65537, 2048) if algorithm == "RS384" else ec.generate_private_key(ec.SECP384R1())
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    monkeypatch.setenv("TUCAN_EHR_SECRET", pem.decode())
    token_url = ehr.url.replace("/fhir", "/token")

    def admits(request, form):
        assertion = form["client_assertion"]
        claims = jwt.decode(
            assertion, key.public_key(), [algorithm], {"require": ["jti", "exp"]}, audience=token_url, issuer="tucan"
        )
        return (claims["sub"], jwt.get_unverified_header(assertion)["kid"]) == ("tucan", "k1")

    guard(ehr, admits)
    await ehr.connect(login="smart", client_id="tucan", key_id="k1", token_url=token_url)

    assert (await ehr.ask("allergies")).status == "answered"


async def test_a_refused_login_is_logged_with_its_cause_and_no_patient(ehr, monkeypatch, caplog):
    monkeypatch.setenv("TUCAN_EHR_SECRET", "wrong")
    guard(ehr, lambda request, form: False)
    await ehr.connect(login="client-credentials", client_id="tucan", token_url=ehr.url.replace("/fhir", "/token"))

    assert (await ehr.ask("allergies")).status == "failed"
    assert caplog.messages == [f"The EHR of {ehr.clinic.slug}: The EHR's token endpoint gave no token (HTTP 400)."]
