import asyncio
import sqlite3
from contextlib import closing

import anyio
import pytest

from tests import fhir
from tests.actors.search.notes import cited, indexed, note
from tests.privacy import marked
from tests.privacy.marked import FAMILY, ID, NAME, SECRET, every_row, markers_in
from tests.scripted_model import ScriptedModel, says
from tucan_actors.language import words
from tucan_actors.records import erasure, forgetting, orgs
from tucan_bus.settings import home
from tucan_contracts import slices
from tucan_contracts.api import AuditQuery
from tucan_contracts.erasure import ERASE, Erased, Erasure
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Identity, ModelSettings

pytestmark = pytest.mark.anyio

OF_THE_INSTALLATION = {"org", "installation", "migration", "outbox_due", "search_index"}
SET_UP = {
    *("access", "appointment_type", "document_template", "drug_rule", "ehr", "form_name", "form_source"),
    *("mrn_counter", "revocation"),
}
"""No patient is in these. A new table is listed here, or must be filled by `use_every_feature`."""
IDS_OF_OTHERS = {"alias"}
EHR_ROWS = """
    INSERT INTO ehr_link (type, id, remote_id, patient_id) VALUES ('Patient', '{0}', 'there', '{0}');
    INSERT INTO ehr_mirror (patient_id, as_of, local) VALUES ('{0}', now(), false);
    INSERT INTO ehr_write (proposal, patient_id, user_id, refs, content) VALUES ('p', '{0}', 'doc', '{{}}', '{1}');
"""


def erase(clinic, patient_id=ID):
    return clinic.client("admin", "officer").call(ERASE, Erasure(patient_id))


def quietly_erase(clinic, patient_id=ID):
    """As if no other process could be reached."""
    return erasure.erase(clinic.database, None, Identity(clinic.slug, "officer", "admin"), Erasure(patient_id))


async def tables_with_markers(clinic):
    rows = await every_row(clinic)
    return {table: found for table in rows if (found := [one[:600] for one in rows[table] if markers_in(one)])}


def passages(clinic):
    """Local Qdrant's own files, as it would load them."""
    found = []
    for file in (home() / "qdrant").rglob("storage.sqlite"):
        with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as stored:
            found += [one.decode("latin-1") for (one,) in stored.execute("SELECT point FROM points")]
    return [one for one in found if clinic.slug in one]


async def test_nothing_of_the_patient_stays_and_nothing_of_anyone_else_goes(new_clinic):
    clinic, other = await new_clinic(), await new_clinic()
    await other.load(*marked.CHART, *marked.OTHERS)
    await other.ask("allergies", patient_id=ID)
    await marked.use_every_feature(clinic)
    await clinic.load(fhir.allergy("b-allergy", SECRET, of=ID))  # An id that Bob's chart has.
    await indexed(clinic)
    await clinic.load(note("z-late", "2026-04-01", "Not indexed yet.", patient=ID))
    async with clinic.database.connection(clinic.slug) as connection:
        await connection.execute(EHR_ROWS.format(ID, SECRET))
    tables, doctor = set(await every_row(clinic)), clinic.client()
    unfilled = tables - set(await tables_with_markers(clinic))
    assert unfilled == OF_THE_INSTALLATION | SET_UP | IDS_OF_OTHERS
    assert markers_in(" ".join(passages(clinic)))
    bobs, replay, others = await clinic.export("bob"), await doctor.replay("about-bob"), await every_row(other)

    erased = await erase(clinic)

    assert (erased.unsent_writes, erased.still_named_in, erased.index_pending) == (1, (), False)
    assert await tables_with_markers(clinic) == {}
    assert (markers_in(" ".join(passages(clinic))), len(passages(clinic)) > 0) == (set(), True)
    assert [cache for cache in forgetting._caches.values() if markers_in(repr(dict(cache)))] == []
    assert words._split.cache_info().currsize == words.phrase_key.cache_info().currsize == 0
    left = {(one["resourceType"], one.get("description")) for one in await clinic.export()}
    assert left == {
        *((one["resourceType"], None) for one in marked.OTHERS),
        *(("Schedule", None), ("Provenance", None), ("Task", "Find the umbrella of [erased]")),
    }
    entry = (await clinic.client("admin").audit(AuditQuery(user="officer")))[0]
    assert (entry.role, entry.text, entry.patient_id, entry.status) == ("admin", "(erase a patient)", None, "answered")

    assert await clinic.export("bob") == bobs
    assert {k: v for k, v in (await every_row(other)).items() if k not in OF_THE_INSTALLATION} == {
        k: v for k, v in others.items() if k not in OF_THE_INSTALLATION
    }
    again = await doctor.replay("about-bob")
    assert (again.request, again.reply) == (replay.request, replay.reply)
    # The doctor's tasks, which every turn of theirs is given, included one about her.
    assert [name for name, one in again.context.slices.items() if one != replay.context.slices[name]] == ["tasks"]
    emptied = (await doctor.replay("names-her")).entry
    assert (emptied.user, emptied.patient_id, emptied.text) == ("doc", "bob", "[erased]")

    answers = [
        await clinic.ask("allergies", patient_id="bob", session_id="mixed"),
        await clinic.ask("repeat that", "staff", "desk", session_id="desk"),
        await clinic.ask("show the transcript", vertical="meeting", session_id="meeting"),
        await clinic.ask("Dr. Chen's schedule tomorrow"),
        await clinic.ask("all open tasks in the clinic"),
        await clinic.ask("allergies", patient_id=ID),
        await clinic.ask("book an appointment tomorrow at 10", patient_id="bob"),
    ]
    assert markers_in(repr(answers)) == set()
    assert answers[2].text == "[1] Ana: We agreed to replace the fridge.\n[3] Sam: Sure."
    assert [one.status for one in answers[-2:]] == ["needs_input", "needs_approval"]
    with pytest.raises(NotFound):
        await erase(clinic)


async def test_the_same_id_starts_afresh_in_processes_that_heard_nothing(clinic):
    await clinic.load(*marked.CHART)
    await indexed(clinic)
    await clinic.ask("allergies", patient_id=ID)

    assert (await quietly_erase(clinic)).index_pending
    assert set(await tables_with_markers(clinic)) == {"outbox"}
    await clinic.load(marked.patient(), fhir.allergy("z-allergy", "Latex", of=ID))

    reply = await clinic.ask("allergies", patient_id=ID)
    assert reply.text == "Allergy: Latex."
    context = (await clinic.client().replay(reply.turn_id)).context
    assert [one.name for one in context[slices.PATIENT].rows] == [NAME]
    assert cited(await clinic.ask(f"search her notes for {SECRET}", patient_id=ID)) == []
    await indexed(clinic)
    assert passages(clinic) == []


async def test_a_turn_that_was_under_way_leaves_nothing_behind(clinic):
    await clinic.load(*marked.CHART[:3])
    async with ScriptedModel.serving() as model:
        await orgs.set_model(clinic.database, clinic.slug, ModelSettings(model.url, "scripted"))
        model.steps.append([go_on := asyncio.Event(), *says("I cannot say.")])
        turn = asyncio.create_task(clinic.ask("would she enjoy a holiday?", patient_id=ID))
        with anyio.fail_after(120):
            while not model.requests:
                await anyio.sleep(0.02)
            erasing = asyncio.create_task(erase(clinic))
            while await clinic.export():
                await anyio.sleep(0.02)
        go_on.set()
        await asyncio.gather(turn, erasing)
    assert await tables_with_markers(clinic) == {}


async def test_a_namesake_and_a_relative_keep_their_charts_and_turns(clinic):
    twin = fhir.patient("twin", marked.GIVEN, FAMILY, birthDate="1990-01-01")
    son = fhir.patient("son", "Tom", "Ray", contact=[{"telecom": [{"system": "phone", "value": marked.PHONE}]}])
    await clinic.load(marked.patient(), twin, son)
    doctor = clinic.client()
    kept = [await clinic.ask("date of birth", patient_id=id) for id in ("twin", "son")]
    both = await clinic.ask(f"find a patient called {FAMILY}")
    before = [await doctor.replay(one.turn_id) for one in kept]

    assert await erase(clinic) == Erased(1, 1, 0, ("Patient/son",))

    assert await clinic.export() == [son, twin]
    assert [await doctor.replay(one.turn_id) for one in kept] == before
    assert (await doctor.replay(both.turn_id)).entry.text == "[erased]"


async def test_a_name_that_is_a_word_takes_no_other_turn_with_it(clinic):
    await clinic.load(fhir.patient(ID, "José", "White"), fhir.patient("bob", "Bob", "Stone"))
    said = ("white blood cell count", "add a visit note: came with Mr. White", "add a visit note: saw\nJOSE white")
    for text in said:
        await clinic.ask(text, patient_id="bob")

    await erase(clinic)

    assert [one.text for one in await clinic.client().audit()] == ["[erased]", "[erased]", said[0]]


async def test_files_of_an_erased_patient_never_go_to_the_one_who_has_their_id(clinic):
    await clinic.load(fhir.patient("2", "Bob", "Stone", birthDate="1950-01-01"))
    await clinic.load(marked.patient() | {"id": "2"})
    (renamed,) = (one["id"] for one in await clinic.export() if one["id"] != "2")

    await erase(clinic, renamed)

    assert renamed not in repr(await every_row(clinic))
    with pytest.raises(Exception, match="more than one Patient came with the id 2"):
        await clinic.load(fhir.allergy("a", "Peanut", of="2"))


async def test_a_generated_chart_goes_whole_and_its_neighbour_stays(clinic, shared_data):
    first, second = sorted((shared_data / "fhir/synthea").glob("*.json*"), key=lambda file: file.stat().st_size)[-2:]
    await clinic.load_paths(first)
    (person,) = (one for one in await clinic.export() if one["resourceType"] == "Patient")
    await clinic.load_paths(second)
    (other,) = {one["id"] for one in await clinic.export() if one["resourceType"] == "Patient"} - {person["id"]}
    family, kept = person["name"][0]["family"].rstrip("0123456789"), await clinic.export(other)
    await clinic.ask(f"add a visit note: came with {person['name'][0]['given'][0]} {family}", patient_id=other)

    assert (await quietly_erase(clinic, person["id"])).turns == 1

    rows = repr([rows for table, rows in (await every_row(clinic)).items() if table != "outbox"])
    assert (person["id"] in rows, family in rows, await clinic.export(other) == kept) == (False, False, True)
