"""The conversation and workflow adapters, which read TUCAN's own tables."""

import pytest
from msgspec.structs import replace

from tests import fhir
from tests.actors.context.expected import row
from tests.clinic import Clinic
from tucan_contracts.context import BUILD_CONTEXT, Session, TucanContext
from tucan_contracts.rows import UNDATED, Message, Work
from tucan_contracts.slices import CONVERSATION, WORKFLOW

pytestmark = pytest.mark.anyio


async def in_session(clinic: Clinic, patient_id: str) -> TucanContext:
    ((key, turns, work),) = await clinic.database.fetch(clinic.slug, "SELECT key, turns, work_revision FROM session")
    session = Session("s", key, "tucan", turns, work)
    return await clinic.bus.request(BUILD_CONTEXT, replace(clinic.situation(patient_id), session=session))


async def messages(clinic: Clinic, patient_id: str) -> list[Message]:
    return [replace(one, at=UNDATED) for one in (await in_session(clinic, patient_id))[CONVERSATION].rows]


def said(speaker: str, text: str) -> Message:
    return Message(ref="", name=speaker, text=text)


async def test_the_conversation_holds_twenty_messages_and_a_summary_of_the_rest(clinic: Clinic) -> None:
    await clinic.load(fhir.patient())
    for text in ("allergies", "medications", *["age"] * 10):
        last = await clinic.ask(text, session_id="s", patient_id="ada")
    assert await messages(clinic, "ada") == [
        *[said("assistant", last.text), said("user", "age")] * 10,
        said("summary", "Asked earlier: allergies | medications"),
    ]


async def test_the_conversation_leaves_out_what_was_said_about_another_patient(clinic: Clinic) -> None:
    await clinic.load(fhir.patient(), fhir.patient("bob", "Bob", "Stone"))
    first = await clinic.ask("allergies", session_id="s", patient_id="ada")
    assert await messages(clinic, "bob") == []
    second = await clinic.ask("age", session_id="s", patient_id="bob")
    assert await messages(clinic, "ada") == [said("assistant", first.text), said("user", "allergies")]
    assert await messages(clinic, "bob") == [said("assistant", second.text), said("user", "age")]


async def test_the_workflow_slice_holds_what_still_waits_for_this_patient(clinic: Clinic) -> None:
    await clinic.load(fhir.patient())
    await clinic.ask("age", session_id="s", patient_id="ada")
    async with clinic.database.connection(clinic.slug) as connection:
        await connection.execute("""
            INSERT INTO workflow (id, session, patient_id, name, step, status, started)
            SELECT 'w', key, 'ada', 'intake', 'allergies', 'waiting', '2026-01-01Z' FROM session;
            INSERT INTO proposal (id, session, patient_id, summary, status, created, expires, content)
            SELECT p.id, key, patient, 'Stop aspirin', 'open', '2026-01-02Z', expires::timestamptz, '' FROM session, (
                VALUES ('p', 'ada', '2999-01-01Z'), ('expired', 'ada', '2000-01-01Z'), ('other', 'bob', '2999-01-01Z')
            ) AS p (id, patient, expires)
        """)
    midnight = "T00:00:00+00:00"
    until = f"2999-01-01{midnight}"
    proposal = row(
        Work, "", "Stop aspirin", f"2026-01-02{midnight}", id="p", kind="proposal", current=True, until=until
    )
    intake = row(Work, "", "intake", f"2026-01-01{midnight}", id="w", kind="workflow", current=True, step="allergies")
    assert (await in_session(clinic, "ada"))[WORKFLOW].rows == (proposal, intake)

    await clinic.database.fetch(clinic.slug, "UPDATE proposal SET status = 'approved'")
    assert (await in_session(clinic, "ada"))[WORKFLOW].rows == (intake,)
