import base64
import re

import pytest
from aiohttp import web

from tests import fhir

pytestmark = pytest.mark.anyio

OUTCOME = {"resourceType": "OperationOutcome", "issue": [{"severity": "error", "code": "forbidden"}]}


def page(*resources, **elements):
    entries = [{"resource": one} for one in resources]
    return web.json_response({"resourceType": "Bundle", "type": "searchset", "entry": entries} | elements)


async def test_a_patient_is_found_by_name_and_answered_from_the_ehr(ehr):
    drug = fhir.prescription("rx", None, medicationReference=fhir.ref("Medication/m"))
    await ehr.put(fhir.medication("m", "warfarin"), drug, fhir.patient("bob", "Bob", "Baxter"))

    reply = await ehr.ask("What is Ada Okafor taking?", patient_id=None)

    assert (reply.status, reply.patient.id) == ("answered", "ada")
    assert "warfarin" in reply.text
    assert "EHR" not in reply.text


async def test_changes_moves_and_deletions_are_followed(ehr):
    await ehr.put(fhir.patient("bob", "Bob", "Baxter"), *(fhir.allergy(name, name) for name in ("egg", "latex", "soy")))
    assert len(await ehr.cited("allergies")) == 3

    await ehr.delete("AllergyIntolerance/egg")
    await ehr.put(fhir.allergy("latex", "latex", patient=fhir.ref("Patient/bob")), fhir.allergy("soy", "sesame"))

    assert await ehr.cited("allergies", patient_id="bob") == ["AllergyIntolerance/latex"]
    assert await ehr.cited("allergies") == ["AllergyIntolerance/soy"]
    assert "sesame" in (await ehr.ask("allergies")).text

    await ehr.delete("Patient/ada")
    assert (await ehr.ask("allergies")).status == "needs_input"


async def test_a_fresh_chart_is_not_read_again(ehr):
    await ehr.connect(fresh_seconds=300)
    await ehr.ask("allergies")
    ehr.requests.clear()

    assert "EHR" not in (await ehr.ask("allergies")).text
    assert ehr.requests == []


async def test_an_id_that_names_someone_else_here_merges_no_one(ehr, clinic):
    await clinic.load(
        *(fhir.patient("ada", "Zoe", "Zimmer", birthDate="1991-01-01"), fhir.allergy("a", "egg")),
        fhir.medication("m", "aspirin"),
    )
    drug = fhir.prescription("rx", None, medicationReference=fhir.ref("Medication/m"))
    await ehr.put(fhir.allergy("a", "latex"), fhir.medication("m", "warfarin"), drug)

    theirs = await ehr.ask("Ada Okafor's allergies and medications", patient_id=None)
    ours = await ehr.ask("allergies")

    assert re.findall("egg|latex|aspirin|warfarin", theirs.text) == ["latex", "warfarin"]
    assert re.findall("egg|latex|not in the EHR", ours.text) == ["egg", "not in the EHR"]


async def test_an_imported_copy_of_the_same_chart_is_not_doubled(ehr, clinic):
    await clinic.load(fhir.patient(), fhir.allergy("a", "egg"))
    await ehr.put(fhir.allergy("a", "latex"))

    assert await ehr.cited("allergies") == ["AllergyIntolerance/a"]
    assert "latex" in (await ehr.ask("allergies")).text


async def test_a_note_in_a_binary_comes_along(ehr, clinic):
    data = base64.b64encode(b"Seen for gout.").decode()
    content = [{"attachment": {"contentType": "text/plain", "url": f"{ehr.url}/Binary/b"}}]
    await ehr.put(
        fhir.resource("Binary", "b", contentType="text/plain", data=data),
        fhir.charted("DocumentReference", "note", status="current", content=content),
    )

    assert "Seen for gout." in (await ehr.ask("search the notes for gout")).text


async def test_when_the_ehr_is_down_an_answer_says_how_old_it_is(ehr):
    await ehr.put(fhir.allergy("a", "latex"))
    await ehr.ask("allergies")
    ehr.go_down()

    first, last = (await ehr.ask("allergies")).text.splitlines()

    assert "latex" in first
    assert re.fullmatch(r"The EHR cannot be read now, so this is the chart as of \d{4}-\d\d-\d\d \d\d:\d\d\.", last)
    assert "cannot be searched" in (await ehr.ask("Bob Baxter's allergies", patient_id=None)).text
    assert (await ehr.ask("allergies", patient_id="bob")).error.code == "unavailable"


async def test_a_chart_that_was_found_but_never_read_is_not_empty(ehr):
    await ehr.ask("find patient Ada Okafor", patient_id=None)
    await ehr.put(fhir.patient("bob", "Bob", "Baxter"))
    ehr.answer("/Condition", lambda request: web.Response(status=503))

    reply = await ehr.ask("Bob Baxter's allergies", patient_id=None)

    assert ("could not be read" in reply.text, "allergies" in reply.unread) == (True, True)


async def test_a_type_that_is_refused_is_unread_and_one_that_is_unknown_is_empty(ehr):
    ehr.answer("/AllergyIntolerance", lambda request: web.json_response(OUTCOME, status=403))
    assert (await ehr.ask("problems")).unread == ("allergies",)

    ehr.answer("/Invoice", lambda request: web.json_response(OUTCOME, status=404))
    assert (await ehr.ask("problems")).unread == ()


async def test_every_page_is_read(ehr):
    def paged(request):
        number = int(request.query.get("page", 1))
        link = [{"relation": "next", "url": f"{ehr.url}/AllergyIntolerance?page={number + 1}"}] * (number < 3)
        return page(fhir.allergy(f"a{number}", f"nut {number}"), total=3, link=link)

    ehr.answer("/AllergyIntolerance", paged)
    reply = await ehr.ask("allergies")

    assert (len(reply.citations), "could not" in reply.text) == (3, False)


@pytest.mark.parametrize("flaw", ["a total that is not reached", "a loop", "a next page on another server"])
async def test_a_list_that_cannot_be_read_to_its_end_says_so(ehr, flaw):
    here, elsewhere = f"{ehr.url}/AllergyIntolerance?again", f"{ehr.base}/AllergyIntolerance"
    link = [{"relation": "next", "url": here if flaw == "a loop" else elsewhere}]
    ehr.answer(
        "/AllergyIntolerance",
        lambda request: page(fhir.allergy("a", "latex"), **({"total": 2} if "total" in flaw else {"link": link})),
    )

    assert re.search(r"(?s)latex.*part of the EHR's list", (await ehr.ask("allergies")).text)


async def test_a_search_that_lists_others_or_lags_changes_nothing(ehr):
    await ehr.put(fhir.allergy("a", "latex"))
    await ehr.ask("allergies")
    ehr.answer("/AllergyIntolerance", lambda r: page(fhir.allergy("b", "egg", patient=fhir.ref("Patient/bob"))))

    assert await ehr.cited("allergies") == ["AllergyIntolerance/a"]


async def test_a_gateways_404_deletes_nothing(ehr):
    await ehr.put(fhir.allergy("a", "latex"))
    await ehr.ask("allergies")
    ehr.answer("/Patient/ada", lambda request: web.Response(status=404, text="no route"))

    assert re.search(r"(?s)latex.*as of", (await ehr.ask("allergies")).text)


async def test_too_many_requests_are_sent_again_after_the_pause(ehr):
    await ehr.put(fhir.allergy("a", "latex"))
    refusals = [web.Response(status=429, headers={"Retry-After": "1"})]
    ehr.answer("/AllergyIntolerance", lambda request: refusals.pop() if refusals else None)

    assert (await ehr.cited("allergies"), refusals) == (["AllergyIntolerance/a"], [])


async def test_a_long_pause_is_kept_without_holding_up_turns(ehr):
    await ehr.ask("allergies")
    ehr.answer("/Patient/ada", lambda request: web.Response(status=429, headers={"Retry-After": "600"}))
    ehr.requests.clear()

    replies = [await ehr.ask("allergies") for _ in range(3)]

    assert (["as of" in reply.text for reply in replies], len(ehr.requests)) == ([True] * 3, 1)


async def test_a_patient_reads_only_their_own_chart_from_it(ehr):
    await ehr.put(fhir.allergy("a", "latex"), fhir.patient("bob", "Bob", "Baxter"))

    assert await ehr.cited("my allergies", role="patient") == ["AllergyIntolerance/a"]
    assert (await ehr.ask("Bob Baxter's allergies", role="patient")).status == "refused"
    assert not [request for request in ehr.requests if request.path == "/fhir/Patient"]


async def test_an_imported_entry_goes_if_the_ehr_has_deleted_it_and_stays_if_it_never_had_it(ehr, clinic):
    await clinic.load(fhir.patient(), fhir.allergy("deleted", "egg"), fhir.allergy("ours", "latex"))
    ehr.answer("/AllergyIntolerance/deleted", lambda request: web.json_response(OUTCOME, status=410))

    assert await ehr.cited("allergies") == ["AllergyIntolerance/ours"]


async def test_a_bad_request_deletes_no_chart(ehr):
    await ehr.put(fhir.allergy("a", "latex"))
    await ehr.ask("allergies")
    ehr.answer("/Patient/ada", lambda request: web.json_response(OUTCOME, status=400))

    assert re.search(r"(?s)latex.*as of", (await ehr.ask("allergies")).text)
