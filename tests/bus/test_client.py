import pytest

from tests.bus.handlers import outcome
from tucan_bus import Client, tokens
from tucan_contracts.api import TurnRef
from tucan_contracts.identity import Credentials, Identity
from tucan_contracts.subjects import Api, inbox_prefix

pytestmark = pytest.mark.anyio


@pytest.fixture
def credentials(sample):
    settings = sample.settings
    token = tokens.sign(settings.secret, Identity(sample.slug, "doc", "clinician"))
    return Credentials(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix(sample.slug), token)


async def test_one_connection_serves_several_users(sample, credentials):
    async with Client.connect(credentials) as doc:
        guest = doc.acting_as(tokens.sign(sample.settings.secret, Identity(sample.slug, "caller", "guest")))

        assert [(await one.ask("allergies", patient_id="garcia")).status for one in (doc, guest, doc)] == [
            "answered",
            "refused",
            "answered",
        ]


async def test_credentials_with_a_field_missing_name_it():
    assert await outcome(Client.connect({"url": "nats://a.test"}).__aenter__()) == (
        "bad_request",
        "The credentials are not complete: Object missing required field `user`.",
    )


async def test_what_cannot_be_sent_raises_and_leaves_the_client_usable(sample):
    client = sample.client()

    assert (await outcome(client.ask("x" * client.nats.max_payload)))[0] == "too_large"
    assert await outcome(client.ask("\udcff")) == ("bad_request", "The request holds text that is not valid Unicode.")
    assert await outcome(client.call(Api("test-unserved", TurnRef, TurnRef), TurnRef("t"))) == (
        "unavailable",
        "No router is running. Start one with `tucan up` or `tucan run router`.",
    )
    assert (await client.ask("hello")).status == "answered"
