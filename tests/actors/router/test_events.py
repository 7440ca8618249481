import json

import pytest

from tucan_bus import tokens
from tucan_contracts.api import AgentResolved, QuickActions, TextDelta, ToolEvent, TurnReply
from tucan_contracts.identity import Identity

pytestmark = pytest.mark.anyio


async def streamed(clinic, text, role="clinician", **options):
    return [item async for item in clinic.client(role, user="streamer").stream(text, linger=30, **options)]


async def test_a_turn_announces_its_agent_then_tools_then_text_and_suggests_after_the_reply(sample):
    *before, reply, after = await streamed(sample, "last A1c", patient_id="garcia")

    id = reply.turn_id
    assert before == [
        AgentResolved(id, "clinical"),
        ToolEvent(id, "measurement", "started"),
        ToolEvent(id, "measurement", "finished"),
        TextDelta(id, "HbA1c 7.2 % on 2026-11-02."),
    ]
    assert (type(reply), reply.text) == (TurnReply, "HbA1c 7.2 % on 2026-11-02.")
    assert after == QuickActions(id, ("A1c trend", "Previous A1c", "Highest A1c"))


async def test_a_question_back_is_streamed_like_an_answer(sample):
    *events, reply = await streamed(sample, "allergies")

    assert reply.status == "needs_input"
    assert events == [AgentResolved(reply.turn_id, "clinical"), TextDelta(reply.turn_id, reply.text)]


async def test_a_turn_that_is_turned_away_has_no_events(sample):
    (reply,) = await streamed(sample, "allergies", "guest", patient_id="garcia")

    assert reply.error.code == "forbidden"


async def test_a_turn_published_with_no_reply_subject_still_sends_its_events(clinic):
    inbox = await clinic.nats.subscribe(clinic.nats.new_inbox())
    token = tokens.sign(clinic.settings.secret, Identity(clinic.slug, "doc", "clinician"))
    body = json.dumps({"text": "hello", "turn_id": "t", "events": inbox.subject}).encode()

    await clinic.nats.publish(f"tucan.api.{clinic.slug}.turn", body, headers={"Authorization": f"Bearer {token}"})

    assert [json.loads((await inbox.next_msg(30)).data) for _ in range(2)] == [
        {"type": "agent_resolved", "turn_id": "t", "agent": "trivial-bypass"},
        {"type": "text_delta", "turn_id": "t", "text": "Hello. What would you like to know?"},
    ]
