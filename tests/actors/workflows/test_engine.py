"""The engine, through a small workflow of the test's own that serves a vertical."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from tests import fhir
from tucan_actors.router.verticals import VERTICALS, Vertical
from tucan_actors.workflows.workflow import Back, Cancel, NoAnswer, Wait, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Unavailable

pytestmark = pytest.mark.anyio

crashes = []


class Tally(Struct, frozen=True):
    numbers: tuple[int, ...] = ()


def asking(tally):
    question = Finding(f"Number {len(tally.numbers) + 1}?", status="needs_input")
    return Wait(tally, question, question)


async def opening(run, tally):
    return tally


async def number(run, tally):
    if run.answer is None or run.heard == "none":
        return asking(tally)
    if run.words.small_talk == "cancel":
        return Cancel(Finding("Dropped."))
    if not run.answer.isdigit():
        raise NoAnswer
    return replace(tally, numbers=(*tally.numbers, int(run.answer)))


async def total(run, tally):
    if crashes:
        raise crashes.pop()
    return Back(tally, number) if len(tally.numbers) < 3 else Finding(f"{tally.numbers}")


Workflow("tally", Tally, (opening, number, total), frozenset({"clinician"}))


@pytest.fixture
async def say(clinic, monkeypatch):
    monkeypatch.setitem(VERTICALS, "tally", Vertical("Tally", "patient", "workflow", "tally", needs_patient=True))
    await clinic.load(fhir.patient("ann", "Ann", "Archer"), fhir.patient("bob", "Bob", "Baxter"))

    async def say(text, **options):
        return (await clinic.ask(text, session_id="s", vertical="tally", **options)).text

    return say


async def test_a_vertical_asks_for_its_patient_and_runs_to_its_end(say):
    assert "Which patient" in await say("start")
    assert [await say(text) for text in ("Ann Archer", "4", "5", "6")] == [
        *("Number 1?", "Number 2?", "Number 3?"),
        "(4, 5, 6)",
    ]
    assert await say("thanks") == "You're welcome."


async def test_a_request_outside_is_answered_and_leads_back(say):
    await say("start", patient_id="ann")

    assert (await say("thanks")).splitlines() == ["You're welcome.", "Number 1?"]
    assert "Bob Baxter" in await say("Bob Baxter's allergies")
    assert await say("4") == "Number 2?"
    assert "Start a new session" in await say("5", patient_id="bob")


async def test_words_that_were_saved_before_a_replica_was_lost_count_once(say):
    await say("start", patient_id="ann")
    crashes.append(Unavailable("lost"))

    assert [await say(text) for text in "456"] == ["Number 2?", "Number 3?", "(4, 5, 6)"]


async def test_words_are_not_taken_for_a_question_that_nobody_saw(say):
    await say("start", patient_id="ann")
    crashes.extend([Unavailable("lost")] * 2)

    assert [await say(text) for text in "4456"] == ["lost", "Number 2?", "Number 3?", "(4, 5, 6)"]


async def test_it_can_be_cancelled(say):
    await say("start", patient_id="ann")

    assert [await say("cancel"), await say("thanks")] == ["Dropped.", "You're welcome."]


async def test_another_role_is_refused(say):
    assert await say("start", patient_id="ann", role="staff") == "The staff role may not use this vertical."


async def test_cancel_ends_a_workflow_that_a_tool_began(clinic):
    await clinic.load(fhir.patient("ann", "Ann", "Archer"))
    for text in ("start metformin", "cancel", "continue workflow"):
        reply = await clinic.ask(text, session_id="s", patient_id="ann")

    assert reply.text == "No workflow is running in this session for this patient."
