import pytest

from tests.fhir import charted

pytestmark = pytest.mark.anyio


async def test_new_contact_details_leave_the_rest_of_the_resource_as_it_was(clinic, desk, ada):
    text = "Update Ada Quill's phone to 555-0199, email to bob.stone@example.org"
    text += " and address to 2 Stone Lane, Bath, ME 04530"

    (patient,) = await clinic.approve(await desk(text, patient=None), "staff")

    address = {"text": "2 Stone Lane, Bath, ME 04530", "line": ["2 Stone Lane"], "city": "Bath", "state": "ME"}
    assert patient == ada | {
        "meta": patient["meta"],
        "telecom": [
            {"system": "phone", "value": "555-0199", "use": "home"},
            {"system": "fax", "value": "555-0101"},
            {"system": "email", "value": "bob.stone@example.org"},
        ],
        "address": [address | {"postalCode": "04530", "use": "home"}],
    }
    assert (await desk("what is her phone number")).text == "Phone: 555-0199."


async def test_with_several_phones_the_user_picks_the_one_to_replace(clinic, desk):
    await clinic.approve(await desk("add a work phone 555-0102"))

    assert (await desk("update her phone to 555-0199")).text == (
        "Which number does it replace?\n1. home phone 555-0100\n2. work phone 555-0102\n3. none, add it"
    )
    assert (await desk("2")).proposals[0].summary == (
        "Ada Quill (1960-05-01): Set work phone 555-0199 in place of 555-0102."
    )


async def test_an_emergency_contact_who_is_a_patient_too_is_not_taken_for_the_patient(clinic, desk):
    await clinic.approve(await desk("Set Ada Quill's emergency contact to Bob Stone, brother, 555-0150", patient=None))
    await clinic.approve(await desk("change her emergency contact's phone to 555-0151"))

    assert (await desk("who is her emergency contact")).text == (
        "Contact person: Bob Stone, brother, Emergency Contact, 555-0151."
    )


async def test_coverage_is_added_and_ended(clinic, desk):
    await clinic.approve(await desk("add insurance Blue Cross, member id XB-12, effective January 1"), "staff")
    assert (await desk("what insurance does she have")).text == (
        "Insurance: Blue Cross (member id XB-12, from 2027-01-01)."
    )

    (ended,) = await clinic.approve(await desk("end her Blue Cross coverage"), "staff")

    assert (ended["status"], ended["period"]) == ("cancelled", {"start": "2027-01-01", "end": "2027-01-02"})
    assert (await desk("end her insurance")).text == "No active insurance is recorded, so there is none to end."


async def test_a_change_of_insurer_ends_the_old_policy_the_day_before(clinic, desk):
    await clinic.load(charted("Coverage", "c", status="active", payor=[{"display": "Acme"}]))

    written = await clinic.approve(await desk("switch her insurance to Aetna as of February 1"))

    assert {one["payor"][0]["display"]: (one["status"], one["period"]) for one in written} == {
        "Acme": ("active", {"end": "2027-01-31"}),
        "Aetna": ("active", {"start": "2027-02-01"}),
    }


async def test_what_only_looks_like_an_order_proposes_nothing(desk):
    for text in (
        "did she change her phone number?",
        "update her daughter's phone to 555-0199",
        "change her pharmacy phone to 555-0199",
        "update her phone to 123",
        "add insurance to John Doe",
        "don't end her insurance",
        "charge John Doe $50",
        "charge $50 if she doesn't come",
        "charge -$20",
        "she paid $30?",
        "insurance paid $100",
        "new invoices",
        "tasks overdue",
    ):
        assert (text, (await desk(text)).proposals) == (text, ())
