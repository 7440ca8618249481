import json

import jwt
import msgspec
import pytest

from tucan_bus import Client, tokens
from tucan_bus.connection import connected
from tucan_contracts import api
from tucan_contracts.api import TurnReply
from tucan_contracts.errors import Forbidden, NotFound, TooLarge, Unauthenticated
from tucan_contracts.identity import Identity
from tucan_contracts.subjects import inbox_prefix

pytestmark = pytest.mark.anyio

HELLO = b'{"text": "hello"}'


def token_of(clinic, org=None, secret=None, lifetime=600):
    return tokens.sign(secret or clinic.settings.secret, Identity(org or clinic.slug, "doc", "clinician"), lifetime)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def send(clinic, body, headers, contract=api.TURN):
    message = await clinic.nats.request(contract.subject(clinic.slug), body, 30, headers=headers)
    return msgspec.json.decode(message.data, type=TurnReply)


@pytest.mark.parametrize("contract", [api.TURN, api.CANCEL, api.CONTEXT, api.AUDIT, api.REPLAY], ids=lambda c: c.name)
async def test_every_subject_needs_a_valid_token_of_its_org(sample, contract):
    claims = jwt.decode(token_of(sample), options={"verify_signature": False})
    missing = Unauthenticated("Send the header `Authorization: Bearer <token>`.")
    invalid = Unauthenticated("The token is not valid.")
    cases = [
        (None, missing),
        ({"Authorization": f"Basic {token_of(sample)}"}, missing),
        (bearer(token_of(sample, secret="f" * 32)), invalid),
        (bearer(jwt.encode(claims, None, "none")), invalid),
        (bearer(token_of(sample, lifetime=-1)), Unauthenticated("The token has expired.")),
        (bearer(token_of(sample, org="another")), Forbidden("The token belongs to another org.")),
    ]

    replies = [await send(sample, HELLO, headers, contract) for headers, _ in cases]

    assert replies == [TurnReply.of(error) for _, error in cases]


async def test_the_headers_case_does_not_matter(sample):
    assert (await send(sample, HELLO, {"authorization": f"bearer {token_of(sample)}"})).status == "answered"


async def test_an_org_that_does_not_exist_is_refused(sample):
    settings = sample.settings
    async with connected(settings.nats_url, settings.nats_user, settings.nats_password, inbox_prefix("gone")) as nats:
        reply = await Client(nats, "gone", token_of(sample, org="gone")).ask("hello")

    assert (reply.status, reply.error.code) == ("refused", "not_found")


BAD = {
    "empty": b"",
    "not JSON": b"hello",
    "not UTF-8": b'{"text": "\xff"}',
    "half a surrogate pair": b'{"text": "\\ud800"}',
    "not an object": b'["hello"]',
    "deeply nested": b'{"text": "a", "metadata": ' + b"[" * 30_000 + b"}",
    "no text": b"{}",
    "blank text": b'{"text": " "}',
    "a number for an id": b'{"text": "a", "patient_id": 7}',
    "an unknown field": b'{"text": "a", "patientId": "garcia"}',
    "an unknown agent": b'{"text": "a", "agent": "router"}',
    "not a locale": b'{"text": "a", "locale": "../en"}',
    "too long a text": b'{"text": "%s"}' % (b"a" * (api.MAX_TEXT + 1)),
    "too long an id": b'{"text": "a", "turn_id": "%s"}' % (b"a" * 256),
    "NUL in the text": b'{"text": "a\\u0000"}',
    "NUL in an id": b'{"text": "a", "session_id": "\\u0000"}',
}


@pytest.mark.parametrize("fault", BAD)
async def test_a_bad_request_is_refused(sample, fault):
    reply = await send(sample, BAD[fault], bearer(token_of(sample)))

    assert (reply.status, reply.error.code) == ("refused", "bad_request")


async def test_an_oversized_request_is_refused_unread(sample):
    reply = await send(sample, b" " * 2**16 + HELLO, bearer(token_of(sample)))

    assert reply == TurnReply.of(TooLarge("A request may have at most 65536 bytes."))


async def test_ids_may_be_any_text_up_to_the_limit(clinic):
    id = "".join(chr(0x20000 + number * 7919 % 40_000) for number in range(249)) + ".*> '\\"

    reply = await clinic.ask("hello", session_id=id, turn_id=id)

    assert (reply.status, reply.session_id, reply.turn_id) == ("answered", id, id)


@pytest.mark.parametrize(
    "subject", ["tucan.event.test", "_INBOX.another.x", "_INBOX.{}", "_INBOX.{}x.y", "_INBOX.{}.*"]
)
async def test_nothing_is_published_outside_the_callers_inbox(clinic, subject):
    subject, headers = subject.format(clinic.slug), bearer(token_of(clinic))
    outside = await clinic.nats.subscribe(subject)

    for given in (headers, None):
        await clinic.nats.publish(api.TURN.subject(clinic.slug), HELLO, subject, given)
    reply = await send(clinic, json.dumps({"text": "hello", "events": subject}).encode(), headers)

    assert reply == TurnReply.of(Forbidden("`events` must be a subject under your inbox prefix."))
    assert (await clinic.client().audit(), outside.delivered) == ((), 0)


@pytest.mark.parametrize(
    ("role", "age", "allergies"),
    [
        ("clinician", "Patient/garcia", "AllergyIntolerance/sulfa"),
        ("patient", "Patient/garcia", "AllergyIntolerance/sulfa"),
        ("staff", "Patient/garcia", "forbidden"),
        ("guest", "forbidden", "forbidden"),
        ("admin", "forbidden", "forbidden"),
    ],
)
async def test_each_role_reads_what_it_may(sample, role, age, allergies):
    replies = [await sample.ask(text, role, patient_id="garcia") for text in ("age", "allergies")]

    seen = [[one.error.code] if one.error else [cited.reference for cited in one.citations] for one in replies]
    assert seen == [[age], [allergies]]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("allergies", {"patient_id": "garcia"}),
        ("allergies", {"patient_id": "no-one"}),
        ("allergies", {"metadata": api.SessionMetadata("garcia")}),
        ("What is Mrs. Garcia allergic to?", {}),
    ],
)
async def test_a_patient_is_refused_another_chart(sample, text, options):
    reply = await sample.client("patient", "mr-brooks", "brooks").ask(text, **options)

    assert (reply.status, reply.error.code, reply.citations, reply.patient) == ("refused", "forbidden", (), None)


@pytest.mark.parametrize("role", ["guest", "admin"])
async def test_a_role_with_no_charts_cannot_tell_who_is_a_patient(sample, role):
    async def told(id, name):
        replies = await sample.ask("age", role, patient_id=id), await sample.ask(f"How old is Mrs. {name}?", role)
        return [(reply.status, reply.text, reply.patient) for reply in replies]

    assert await told("garcia", "Garcia") == await told("no-one", "Okonkwo")


async def test_a_context_holds_only_the_roles_slices(sample):
    context = await sample.client("staff").context("garcia")

    readable = {name for name, found in context.slices.items() if found.state == "ok"}
    assert readable == {"patient", "scheduling", "insurance", "billing", "tasks", "conversation", "workflow"}
    for client in (sample.client("guest"), sample.client("admin"), sample.client("patient", "mr-brooks", "brooks")):
        with pytest.raises(Forbidden):
            await client.context("garcia")


async def test_another_orgs_patient_does_not_exist(sample, clinic):
    with pytest.raises(NotFound):
        await clinic.client().context("garcia")
