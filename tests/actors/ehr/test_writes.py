import asyncio

import pytest
from aiohttp import web

from tests import fhir
from tests.actors.forms.filling import Filling, item, values
from tests.validity import assert_valid
from tucan_actors.ehr import settings
from tucan_contracts.errors import Conflict

pytestmark = pytest.mark.anyio

REFUSAL = {"resourceType": "OperationOutcome", "issue": [{"severity": "error", "diagnostics": "No such unit."}]}


async def approve(ehr, text, **options):
    reply = await ehr.ask(text, **options)
    assert reply.status == "needs_approval", reply.text
    return await again(ehr, reply.proposals[0].id), reply.proposals[0].id


async def again(ehr, proposal_id):
    return await ehr.clinic.client().approve(proposal_id)


async def sent_by_itself(ehr):
    query = "SELECT count(*) FROM ehr_write WHERE task IS NULL"
    while await ehr.clinic.database.value(ehr.clinic.slug, query):
        await asyncio.sleep(0.05)


async def test_an_approved_write_goes_through_once_and_is_not_mirrored_back_as_another(ehr):
    done, id = await approve(ehr, "record BP 128/82")

    assert (done.status, (await again(ehr, id)).text) == ("answered", done.text)
    (written,) = await ehr.all("Observation")
    assert_valid([written])
    assert written["subject"] == fhir.ref("Patient/ada")
    assert await ehr.cited("blood pressure history") == [done.citations[0].reference]


async def test_a_new_patient_and_their_entries_are_tied_together_under_the_ehrs_ids(ehr):
    done, _ = await approve(ehr, "register Tom Young, born 1980-05-17, male", patient_id=None)
    ours = done.citations[0].reference.removeprefix("Patient/")
    await approve(ehr, "add allergy to latex", patient_id=ours)

    (theirs,) = [one["id"] for one in await ehr.all("Patient") if one["id"] != "ada"]
    assert [one["patient"] for one in await ehr.all("AllergyIntolerance")] == [fhir.ref(f"Patient/{theirs}")]
    reply = await ehr.ask("Tom Young's allergies", patient_id=None)
    assert (reply.patient.id, len(reply.citations), "EHR" in reply.text) == (ours, 1, False)


async def test_a_write_stays_pending_while_the_ehr_is_down(ehr):
    await ehr.ask("allergies")
    ehr.go_down()

    done, id = await approve(ehr, "add allergy to latex")

    assert done.status == "pending"
    assert (await ehr.ask("allergies")).text.endswith("Changes to this chart that the EHR has yet to accept: 1.")
    with pytest.raises(Conflict, match="still wait"):
        await settings.save(ehr.clinic.database, ehr.clinic.slug, None)
    ehr.fault = None
    await sent_by_itself(ehr)
    assert ((await again(ehr, id)).status, len(await ehr.all("AllergyIntolerance"))) == ("answered", 1)


@pytest.mark.parametrize(
    ("text", "kind"), [("add allergy to latex", "AllergyIntolerance"), ("resolve gout", "Condition")]
)
async def test_a_write_whose_answer_is_lost_takes_effect_once(ehr, text, kind):
    await ehr.put(fhir.condition("c", "gout"))

    async def lose_the_answer(request):
        if request.method == "POST":
            await ehr.forward(request)
            return web.Response(status=504)
        return None

    ehr.fault = lose_the_answer
    done, id = await approve(ehr, text)
    await ehr.ask("problems")
    ehr.fault = None
    await sent_by_itself(ehr)

    assert (done.status, (await again(ehr, id)).status) == ("pending", "answered")
    await ehr.ask("problems")
    assert len(await ehr.all(kind)) == sum(one["resourceType"] == kind for one in await ehr.clinic.export()) == 1


async def test_an_entry_that_changed_there_meanwhile_is_not_overwritten(ehr):
    await ehr.put(fhir.condition("c", "gout"))
    reply = await ehr.ask("resolve gout")
    await ehr.put(fhir.condition("c", "gout, tophaceous"))

    done = await again(ehr, reply.proposals[0].id)

    assert (done.status, done.text.endswith("changed there in the meantime.")) == ("refused", True)
    assert [one["clinicalStatus"]["coding"][0]["code"] for one in await ehr.all("Condition")] == ["active"]
    assert "tophaceous" in (await ehr.ask("active problems")).text


async def test_a_late_rejection_is_undone_and_reaches_the_user_and_a_task(ehr):
    await ehr.ask("allergies")
    ehr.go_down()
    _, id = await approve(ehr, "record BP 128/82")
    ehr.answer("", lambda request: web.json_response(REFUSAL, status=422))
    await sent_by_itself(ehr)

    reply, refusal = await ehr.ask("blood pressure"), await again(ehr, id)

    assert (refusal.status, refusal.text.endswith("Its reason: No such unit.")) == ("refused", True)
    assert (reply.citations, refusal.text in reply.text) == ((), True)
    assert_valid(await ehr.clinic.export())
    for_staff = (await ehr.ask("open tasks", role="staff", user="desk")).text
    assert ("The EHR refused" in for_staff, "128" in for_staff) == (True, False)


async def test_a_drug_is_checked_against_what_the_ehr_has_at_approval(ehr):
    await ehr.connect(fresh_seconds=300)
    reply = await ehr.ask("start amoxicillin 500 mg three times a day for 7 days")
    await ehr.put(fhir.allergy("a", "penicillin"))

    held = await again(ehr, reply.proposals[0].id)

    assert (held.status, "penicillin" in held.text) == ("needs_approval", True)
    assert await ehr.all("MedicationRequest") == []


async def test_a_drug_is_not_approved_while_the_ehr_is_down(ehr):
    await ehr.connect(fresh_seconds=300)
    id = (await ehr.ask("start amoxicillin 500 mg three times a day for 7 days")).proposals[0].id
    ehr.go_down()

    assert (await again(ehr, id)).error.code == "unavailable"
    ehr.fault = None
    assert (await again(ehr, id)).status == "answered"
    assert len(await ehr.all("MedicationRequest")) == 1


async def test_a_chart_that_the_ehr_does_not_have_stays_here(ehr, clinic):
    await clinic.load(fhir.patient("zoe", "Zoe", "Zimmer"))

    done, _ = await approve(ehr, "add allergy to latex", patient_id="zoe")

    assert (done.status, await ehr.all("AllergyIntolerance")) == ("answered", [])


async def test_a_forms_response_goes_through_without_approval(ehr):
    ada = await Filling.begin(ehr.clinic, [item("age", "integer")], "patient", fhir.PATIENT)

    await ada.say("41", "yes")
    await sent_by_itself(ehr)

    assert [values(one["item"]) for one in await ehr.all("QuestionnaireResponse")] == [[("age", 41)]]


async def test_an_imported_chart_takes_new_entries_but_no_edit_until_it_has_been_compared(ehr, clinic):
    await clinic.load(fhir.patient(), fhir.condition("c", "gout"))
    ehr.go_down()
    done = [(await approve(ehr, text))[0].status for text in ("add allergy to latex", "resolve gout")]
    ehr.fault = None
    await sent_by_itself(ehr)

    assert done == ["pending", "failed"]
    assert [one["patient"] for one in await ehr.all("AllergyIntolerance")] == [fhir.ref("Patient/ada")]


async def test_an_update_keeps_references_to_what_is_not_mirrored(ehr):
    details = [fhir.ref("Specimen/s"), fhir.ref("https://elsewhere.example/Observation/1")]
    await ehr.put(fhir.condition("c", "gout", evidence=[{"detail": details}]))

    assert (await approve(ehr, "resolve gout"))[0].status == "answered"
    assert [one["evidence"] for one in await ehr.all("Condition")] == [[{"detail": details}]]


async def test_connecting_anew_doubles_nothing_that_was_written_here(ehr, clinic):
    done, _ = await approve(ehr, "register Tom Young, born 1980-05-17, male", patient_id=None)
    ours = done.citations[0].reference.removeprefix("Patient/")
    await approve(ehr, "add allergy to latex", patient_id=ours)
    await settings.save(clinic.database, clinic.slug, None)
    await ehr.connect()

    reply = await ehr.ask("allergies", patient_id=ours)

    assert (len(reply.citations), "EHR" in reply.text) == (1, False)


async def test_a_refused_change_takes_a_later_one_of_the_same_entry_with_it(ehr, clinic):
    await ehr.ask("allergies")
    ehr.go_down()
    await approve(ehr, "change her phone number to 555-010-2233")
    await approve(ehr, "change her email to ada@example.org")
    ehr.answer("", lambda request: web.json_response(REFUSAL, status=422))
    await sent_by_itself(ehr)

    assert [one.get("telecom") for one in await clinic.export() if one["resourceType"] == "Patient"] == [None]
