import asyncio

import pytest

from tests import fhir
from tucan_actors.records import orgs
from tucan_contracts.api import AuditEntry, AuditQuery, ToolCall, TurnRequest
from tucan_contracts.errors import Conflict, NotFound
from tucan_contracts.identity import ModelSettings
from tucan_contracts.slices import LABS

pytestmark = pytest.mark.anyio

ADA = fhir.PATIENT


@pytest.fixture
async def clinic(clinic):
    await clinic.load(fhir.patient(), fhir.patient("bo", "Bo", "Lind"), fhir.a1c("old", 7.0, "2026-01-01"))
    return clinic


async def listed(client, **query):
    return [entry.turn_id for entry in await client.audit(AuditQuery(**query))]


async def stored_slices(clinic):
    return {row["digest"] for row in await clinic.database.fetch(clinic.slug, "SELECT digest FROM slice")}


async def test_answers_refusals_and_looks_at_a_context_are_listed_newest_first(clinic):
    await clinic.ask("last A1c", patient_id=ADA, turn_id="answered")
    await clinic.ask("last A1c", "staff", "desk", patient_id=ADA, turn_id="refused")
    await clinic.client().context("bo")

    look, refused, answered = entries = await clinic.client("admin").audit()

    def entry(found, *fields):
        return AuditEntry(found.number, fields[0], found.started, *fields[1:])

    assert entries == (
        entry(look, look.turn_id, "doc", "clinician", "bo", "context", "answered", "(the whole context)"),
        entry(refused, "refused", "desk", "staff", ADA, "clinical", "refused", "last A1c"),
        entry(answered, "answered", "doc", "clinician", ADA, "clinical", "answered", "last A1c"),
    )


async def test_the_list_is_filtered_and_paged(clinic):
    for number, (user, patient) in enumerate([("doc", ADA), ("nurse", ADA), ("doc", "bo"), ("doc", ADA), ("doc", ADA)]):
        await clinic.ask("age", user=user, patient_id=patient, turn_id=str(number))
    admin = clinic.client("admin")
    pages, before = [], None
    while page := await admin.audit(AuditQuery(limit=2, before=before)):
        pages.append([entry.turn_id for entry in page])
        before = page[-1].number

    assert pages == [["4", "3"], ["2", "1"], ["0"]]
    assert await listed(admin, patient_id=ADA, user="doc") == ["4", "3", "0"]


async def test_a_replay_shows_the_turn_as_it_was_after_the_chart_has_changed(clinic):
    then = await clinic.context(ADA)
    reply = await clinic.ask("last A1c", patient_id=ADA, turn_id="t")
    await clinic.load(fhir.a1c("old", 9.0, "2026-01-01"), fhir.a1c("new", 8.0, "2026-06-01"))
    assert (await clinic.context(ADA))[LABS] != then[LABS]

    replay = await clinic.client().replay("t")

    assert (replay.request, replay.understood_as) == (TurnRequest("last A1c", ADA, turn_id="t"), "last A1c")
    assert replay.calls == (ToolCall("measurement", replay.calls[0].arguments, reply.text, ("Observation/old",)),)
    assert replay.reply == reply
    assert {name: bytes(one.body) for name, one in replay.context.slices.items()} == {
        name: one.json for name, one in then.slices.items()
    }


async def test_only_slices_that_changed_are_stored_again(clinic):
    await clinic.ask("last A1c", patient_id=ADA)
    first = await stored_slices(clinic)
    await clinic.ask("allergies", user="nurse", patient_id=ADA)
    assert await stored_slices(clinic) == first

    await clinic.load(fhir.a1c("new", 8.0, "2026-06-01"))
    await clinic.ask("last A1c", patient_id=ADA)

    now = (await clinic.context(ADA)).slices
    assert await stored_slices(clinic) - first == {now["labs"].digest, now["fhir"].digest}


async def test_a_turn_is_found_without_reading_the_orgs_other_turns(clinic):
    await asyncio.gather(*(clinic.ask("hello") for _ in range(20)))
    begin = "SELECT begin_turn('p', 'doc', 'clinician', 's', 't', '{}', '1 s')"
    read = "SELECT sum(pg_stat_get_xact_tuples_returned(indexrelid)) FROM pg_index WHERE indrelid = 'turn'::regclass"

    async with clinic.database.transaction(clinic.slug) as connection:
        await connection.execute("SET LOCAL enable_seqscan = off")
        before = await connection.fetchval(read)
        await connection.execute(begin)

        assert await connection.fetchval(read) == before


async def test_orgs_with_the_same_chart_each_keep_their_own_slices(clinic, new_clinic):
    twin = await new_clinic()
    await twin.load(fhir.patient(), fhir.a1c("old", 7.0, "2026-01-01"))
    for each in (clinic, twin):
        await each.ask("last A1c", patient_id=ADA, turn_id="t")

    ours, theirs = [(await each.client().replay("t")).context[LABS] for each in (clinic, twin)]

    assert ours == theirs == (await clinic.context(ADA))[LABS]


async def test_a_turn_is_seen_by_its_owner_and_the_orgs_admin_alone(clinic, new_clinic):
    await clinic.ask("last A1c", patient_id=ADA, turn_id="t")
    strangers = [
        clinic.client(user="nurse"),
        clinic.client("staff"),
        clinic.client("guest"),
        clinic.client("patient", patient_id=ADA),
        (await new_clinic()).client("admin"),
    ]

    for client in (clinic.client(), clinic.client("admin", "boss")):
        assert (await listed(client), (await client.replay("t")).entry.user) == (["t"], "doc")
    for client in strangers:
        assert await listed(client) == await listed(client, user="doc") == []
        with pytest.raises(NotFound):
            await client.replay("t", "doc", "clinician")


async def test_an_admin_says_whose_turn_is_meant_where_ids_collide(clinic):
    for role, user in (("clinician", "doc"), ("staff", "doc"), ("clinician", "nurse")):
        await clinic.ask("hello", role, user, turn_id="t")
    admin = clinic.client("admin")

    with pytest.raises(Conflict):
        await admin.replay("t", "doc")
    found = (await admin.replay("t", "nurse")).entry, (await admin.replay("t", "doc", "staff")).entry
    assert [(entry.user, entry.role) for entry in found] == [("nurse", "clinician"), ("doc", "staff")]


async def test_a_patient_is_not_shown_where_the_model_runs(clinic, free_tcp_port):
    model = ModelSettings(f"http://127.0.0.1:{free_tcp_port}/v1", "m")
    await orgs.set_model(clinic.database, clinic.slug, model)
    ada = clinic.client("patient", "ada", ADA)
    await ada.ask("last A1c", turn_id="t")

    contexts = (
        await ada.context(ADA),
        (await ada.replay("t")).context,
        (await clinic.client("admin").replay("t")).context,
    )

    assert [context.situation.model for context in contexts] == [None, None, model]
