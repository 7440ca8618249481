"""The console's HTTP side: links, the relay, and whom it turns away."""

import json

import httpx
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Registry

from tests.actors.console.browsing import serving, sign_in
from tucan_actors.console.livekit_client import PACKAGE, LivekitClient
from tucan_contracts.errors import Unavailable

pytestmark = pytest.mark.anyio


@pytest.fixture
async def http(console):
    async with httpx.AsyncClient(base_url=console.own_url, trust_env=False, timeout=120) as client:
        yield client


def bearer(who):
    return {"Authorization": f"Bearer {who.token}"}


async def test_a_link_works_once_and_at_any_replica(http, console, settings, clinic):
    who, port = sign_in(clinic), int(console.own_url.rpartition(":")[2])
    async with serving(settings, console_port=port) as other:
        assert other.own_url.startswith("http://127.0.0.1:") and other.own_url != console.own_url
        code = {"code": other.link(who).partition("#code=")[2]}
        first, second = await http.post("/sign-in", json=code), await http.post("/sign-in", json=code)
    assert (first.json(), first.cookies, second.status_code) == ({"org": who.org, "token": who.token}, {}, 401)
    assert (await http.post("/sign-in", json=code)).json() == second.json()


async def test_a_turn_streams_its_events_then_its_reply_then_quick_actions(http, sample):
    asked = {"text": "last A1c", "patient_id": "garcia", "events": "tucan.cancel"}
    response = await http.post(f"/api/{sample.slug}/turn", json=asked, headers=bearer(sign_in(sample)))
    kinds = [line.get("type") or line["status"] for line in map(json.loads, response.text.splitlines())]
    assert kinds == ["agent_resolved", "tool", "tool", "text_delta", "answered", "quick_actions"]


async def test_a_request_has_the_rights_of_its_token_and_no_more(http, sample, clinic):
    async def code(name, headers, org=sample.slug, content=b"{}"):
        return (await http.post(f"/api/{org}/{name}", content=content, headers=headers)).json()["error"]["code"]

    own = bearer(sign_in(sample))
    assert await code("patients", {}) == "unauthenticated"
    assert await code("patients", {"Authorization": "Bearer a.b.c"}) == "unauthenticated"
    assert await code("patients", bearer(sign_in(clinic))) == "forbidden"
    assert await code("patients", bearer(sign_in(sample, "guest"))) == "forbidden"
    assert await code("add-template", own) == "not_found"
    assert await code("patients", own, org="*") == "bad_request"
    assert await code("turn", own, content=b"\xff") == "bad_request"
    assert await code("turn", own, content=bytes(70_000)) == "too_large"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "127.0.0.1.elsewhere.example:80"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
async def test_another_host_or_origin_is_refused_even_with_a_token(http, clinic, headers):
    response = await http.post(f"/api/{clinic.slug}/whoami", json={}, headers=bearer(sign_in(clinic)) | headers)
    assert response.status_code == 403


async def test_behind_a_proxy_it_answers_to_its_public_name(http, settings, clinic):
    public, who = "https://tucan.clinic.example", sign_in(clinic)
    async with serving(settings, console_url=public, livekit_url="wss://rooms.clinic.example") as console:
        assert console.link(who).startswith(f"{public}/#code=")
        headers = bearer(who) | {"Host": "tucan.clinic.example", "Origin": public}
        response = await http.post(f"{console.own_url}/api/{clinic.slug}/whoami", json={}, headers=headers)
    assert response.json()["identity"] == {"org": clinic.slug, "user": "chen", "role": "clinician"}
    reachable = "connect-src 'self' wss://rooms.clinic.example https://rooms.clinic.example;"
    assert reachable in response.headers["Content-Security-Policy"]


async def test_a_library_that_is_missing_or_not_the_pinned_one_is_not_served(tmp_path, monkeypatch):
    async def tampered(_):
        return web.Response(body=b"alert(1)")

    for name in ("PATH", "HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    for name in ("NPM_CONFIG_REGISTRY", "npm_config_registry"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / PACKAGE).write_bytes(b"damaged")
    with pytest.raises(Unavailable, match="no npm registry is set up"):
        await LivekitClient(tmp_path).script()
    app = web.Application()
    app.router.add_get(f"/livekit-client/-/{PACKAGE}", tampered)
    async with Registry(app) as registry:
        (tmp_path / ".npmrc").write_text(f"\ufeffregistry = {registry.make_url('/')}\r\n")
        with pytest.raises(Unavailable, match="wrong checksum"):
            await LivekitClient(tmp_path).script()
