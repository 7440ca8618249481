"""A program that has only nats-py and the output of `tucan credentials`."""

import asyncio
import base64
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from unittest.mock import ANY

import nats
import pytest
from nats.aio.client import Client

from tests.deploy.command import ANSWER, PATIENCE, Command, refusal
from tucan_deploy.sample import SCENE

pytestmark = pytest.mark.anyio

Login = dict[str, str]


@pytest.fixture(scope="module")
def doctor(cli: Command) -> Login:
    return cli.json("credentials", "--org", "riverside", "--user", "dr-lee", "--role", "clinician")


@pytest.fixture(scope="module")
def stranger(cli: Command) -> Login:
    cli.out("org", "create", "hilltop")
    return cli.json("credentials", "--org", "hilltop", "--user", "dr-hill", "--role", "clinician")


@asynccontextmanager
async def connected(login: Login) -> AsyncIterator[tuple[Client, "asyncio.Queue[Exception]"]]:
    errors: asyncio.Queue[Exception] = asyncio.Queue()
    options = {name: login[name] for name in ("user", "password", "inbox_prefix")}
    async with await nats.connect(login["url"], error_cb=errors.put, allow_reconnect=False, **options) as client:
        yield client, errors


async def turn(login: Login, token: str | None, **request: str) -> dict[str, Any]:
    headers = {"Authorization": f"Bearer {token}"} if token else None
    async with connected(login) as (client, _):
        reply = await client.request(
            "tucan.api.riverside.turn", json.dumps(request).encode(), PATIENCE, headers=headers
        )
    return json.loads(reply.data)


def verdict(reply: dict[str, Any]) -> tuple[str, str, list[Any], Any]:
    return reply["status"], reply["error"]["code"], reply["citations"], reply["patient"]


async def test_the_documented_request_gets_the_documented_reply(doctor: Login) -> None:
    assert list(doctor) == ["url", "user", "password", "inbox_prefix", "token"]
    assert await turn(doctor, doctor["token"], text=SCENE) == {
        "turn_id": ANY,
        "session_id": ANY,
        "status": "answered",
        "agent": "clinical",
        "text": ANSWER,
        "citations": [{"reference": "Observation/a1c-3"}, {"reference": "AllergyIntolerance/sulfa"}],
        "proposals": [],
        "patient": {"id": "garcia", "name": "Maria Garcia", "birth_date": "1962-03-03", "sex": "female"},
        "unread": [],
        "model_written": False,
        "error": None,
        "expects": None,
        "form": None,
    }


async def test_a_request_with_no_token_is_refused(doctor: Login) -> None:
    assert verdict(await turn(doctor, None, text=SCENE)) == ("refused", "unauthenticated", [], None)


async def test_a_token_whose_claims_were_changed_is_refused(doctor: Login, stranger: Login) -> None:
    header, claims, signature = stranger["token"].split(".")
    changed = base64.urlsafe_b64decode(claims + "==").replace(b"hilltop", b"riverside")
    forged = ".".join((header, base64.urlsafe_b64encode(changed).decode().rstrip("="), signature))
    assert verdict(await turn(doctor, forged, text=SCENE)) == ("refused", "unauthenticated", [], None)


async def test_another_orgs_token_is_refused(doctor: Login, stranger: Login) -> None:
    assert verdict(await turn(doctor, stranger["token"], text=SCENE)) == ("refused", "forbidden", [], None)


async def test_a_patient_reads_no_chart_but_their_own(cli: Command) -> None:
    login = cli.json("credentials", "--org", "riverside", "--user", "maria", "--role", "patient", "--patient", "garcia")
    own = await turn(login, login["token"], text="last A1c")
    other = await turn(login, login["token"], text="allergies", patient_id="nguyen")
    assert own["citations"] == [{"reference": "Observation/a1c-3"}]
    assert verdict(other) == ("refused", "forbidden", [], None)


@pytest.mark.parametrize(
    "subject", ["tucan.api.riverside.turn", "tucan.actor.context.build", "tucan.gather.slices", "$SRV.STATS"]
)
async def test_nats_stops_a_publish_outside_the_orgs_api(stranger: Login, subject: str) -> None:
    async with connected(stranger) as (client, errors):
        await client.publish(subject, b"{}")
        error = await asyncio.wait_for(errors.get(), PATIENCE)
    assert str(error) == f'nats: permissions violation for publish to "{subject.lower()}"'


@pytest.mark.parametrize("subject", [">", "_INBOX.>", "_INBOX.riverside.>", "tucan.api.hilltop.turn", "tucan.inbox.>"])
async def test_nats_stops_a_subscription_outside_the_orgs_inbox(stranger: Login, subject: str) -> None:
    async with connected(stranger) as (client, errors):
        await client.subscribe(subject)
        error = await asyncio.wait_for(errors.get(), PATIENCE)
    assert str(error) == f'nats: permissions violation for subscription to "{subject.lower()}"'


async def test_nats_stops_a_login_with_another_orgs_password(doctor: Login, stranger: Login) -> None:
    with pytest.raises(nats.errors.Error, match="Authorization Violation"):
        await turn(doctor | {"password": stranger["password"]}, doctor["token"], text=SCENE)


def test_an_unknown_org_gets_no_credentials(cli: Command) -> None:
    assert cli("credentials", "--org", "nowhere", "--user", "u", "--role", "admin") == refusal(
        "There is no org nowhere. Create it with `tucan org create nowhere`."
    )
