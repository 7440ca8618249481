from base64 import b64decode

import pypdfium2
import pytest
from msgspec.structs import replace

from tests.fhir import allergy, charted, condition, patient, prescription, text
from tucan_actors.tools.context import Services, ToolContext
from tucan_actors.tools.documents.sections import Sections
from tucan_contracts.context import EncodedSlice
from tucan_contracts.errors import Forbidden, NotFound

pytestmark = pytest.mark.anyio

HEAD = "Test Clinic, 2 January 2027\nPatient: Ada Okafor\nDate of birth: 14 March 1970\n\n"
SIGNED = "\n\nDr. Lee (to be signed)"
RESTRICTED = {"security": [{"code": "R"}]}


def pages(pdf):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)]


def letter(reply):
    return reply.text.partition("\n\nPDF: ")[0]


def reference(reply):
    return reply.proposals[0].changes[0].reference


async def test_a_referral_letter_is_shown_and_then_filed_with_its_pdf(clinic, say):
    await clinic.load(condition("c", "Angina", of="ada"), allergy("a", "No known allergies", of="ada"))

    reply = await say("draft a referral letter to cardiology for chest pain")

    assert letter(reply) == (
        f"Referral letter: Cardiology\n{HEAD}Dear colleague,\n\n"
        "Please see Ada Okafor and advise on further care.\n\nReason for referral:\nChest pain\n\n"
        "Active problems:\n- Angina\n\nCurrent medications:\n- Nothing recorded.\n\n"
        "Allergies:\n- No known allergies.\n\nLatest vital signs:\n- Nothing recorded.\n\n"
        f"Latest lab results:\n- Nothing recorded.\n\nWith thanks and kind regards,{SIGNED}"
    )
    assert [one.reference for one in reply.citations] == ["Patient/ada", "Condition/c", "AllergyIntolerance/a"]
    draft = await clinic.client().document(reference(reply))
    (filed,) = await clinic.approve(reply)
    assert [b64decode(one["attachment"]["data"]) for one in filed["content"]] == [letter(reply).encode(), draft.data]
    assert letter(reply) in (await say("read me the last letter")).text


async def test_a_missing_recipient_and_missing_days_are_asked_for(say):
    assert (await say("draft the referral letter")).text == "To which specialty or doctor is the referral?"
    assert (await say("neurology")).text.startswith("Referral letter: Neurology\n")
    assert (await say("write a sick note for 400 days")).status == "needs_input"
    assert "from 2 January 2027 to 3 January 2027," in (await say("2 days")).text


@pytest.mark.parametrize("specialty", ["cardiac rehabilitation", "wound care", "hematology and oncology"])
async def test_a_letter_goes_to_the_specialty_of_the_open_referral(clinic, say, specialty):
    await clinic.approve(await say(f"refer her to {specialty}"))

    assert (await say("draft the referral letter")).text.splitlines()[0] == f"Referral letter: {specialty.capitalize()}"


async def test_a_sick_note_holds_no_diagnosis(clinic, say):
    await clinic.load(condition("c", "Influenza", of="ada"))

    reply = await say("write a sick note for 3 days due to influenza, in German")

    assert letter(reply) == (
        "A sick note names no diagnosis, so the reason is left out.\nÄrztliches Attest\nTest Clinic, 2. Januar 2027\n"
        "Patient/in: Ada Okafor\nGeburtsdatum: 14. März 1970\n\nZur Vorlage bei Arbeitgeber oder Schule\n\n"
        "Ada Okafor ist vom 2. Januar 2027 bis einschließlich 4. Januar 2027 arbeits- oder schulunfähig.\n\n"
        "Dr. Lee (zu unterschreiben)"
    )
    await clinic.approve(reply)


async def test_what_is_kept_from_the_patient_stays_so_in_letters(clinic, say):
    visit = {"status": "finished", "class": {"code": "AMB"}, "period": {"start": "2026-12-30"}}
    await clinic.load(condition("c", "Lymphoma", of="ada", meta=RESTRICTED), charted("Encounter", "e", "ada", **visit))
    own = clinic.client("patient", patient_id="ada")

    summary, referral = await say("draft a visit summary"), await say("draft a referral letter to oncology")

    assert "Active problems:\n- Some entries are not shown here. Please ask the clinic.\n" in summary.text
    with pytest.raises(NotFound):
        await own.document(reference(summary))
    await clinic.approve(summary)
    await clinic.approve(referral)
    assert (await own.document(reference(summary), "text")).data.decode() == letter(summary)
    for client, reply in ((own, referral), (clinic.client("patient", patient_id="bob"), summary)):
        with pytest.raises(NotFound):
            await client.document(reference(reply))
    with pytest.raises(Forbidden):
        await clinic.client("staff").document(reference(summary))
    entry = (await clinic.client("admin").audit())[3]
    assert (entry.text, entry.role, entry.patient_id) == (f"(fetch {reference(summary)})", "patient", "ada")


async def test_a_slice_that_could_not_be_read_says_so(clinic, say):
    context = await clinic.context("ada")
    context = replace(context, slices=context.slices | {"allergies": EncodedSlice("failed")})
    sections = Sections(ToolContext(context, Services(clinic.bus, context.situation)), for_the_patient=False)

    assert await sections.lines("allergies") == ["This part of the chart could not be read, so it is unknown."]


async def test_a_draft_is_not_filed_once_the_allergies_have_changed(clinic, say):
    reply = await say("draft patient instructions: rest for two days")
    assert "What to do:\nrest for two days\n" in reply.text
    await clinic.load(allergy("a", "Latex", of="ada"))

    assert (await clinic.client().approve(reply.proposals[0].id)).status == "refused"
    with pytest.raises(NotFound):
        await clinic.client().document(reference(reply))


async def test_chart_text_stays_text_over_several_pages(clinic, say):
    names = ["<b>{{ 7*7 }}</b> &amp; {% x %}", "Nguyễn Łódź Παπαδόπουλος Ёлкина", *(f"Problem {n}" for n in range(60))]
    await clinic.load(*(condition(f"c{n}", name, of="ada") for n, name in enumerate(names)))

    reply = await say("draft a referral letter to cardiology")

    printed = pages((await clinic.client().document(reference(reply))).data)
    assert [name for name in names if f"• {name} " not in " ".join(printed) + " "] == []
    assert [f"Page {n} of 2" in page for n, page in enumerate(printed, 1)] == [True, True]
    assert reply.proposals[0].warnings == ()


async def test_a_script_that_cannot_be_printed_is_a_warning(say):
    reply = await say("draft patient instructions: 多喝水")

    assert reply.proposals[0].warnings == ("The PDF cannot show some characters, and has � in their place.",)


async def test_only_an_active_prescription_or_order_is_printed(clinic, say):
    details = {
        "dosageInstruction": [text("1 daily")],
        "dispenseRequest": {"quantity": {"value": 30, "unit": "tablets"}, "numberOfRepeatsAllowed": 0},
    }
    await clinic.load(
        prescription("m1", "Ramipril 5 mg", of="ada", authoredOn="2027-01-01", **details),
        prescription("m2", "Aspirin", of="ada", authoredOn="2020"),
        prescription("m3", "Warfarin", of="ada", status="stopped"),
        charted("ServiceRequest", "o", "ada", status="active", intent="order", code=text("TSH")),
    )

    assert (await say("print the prescription")).status == "needs_input"
    assert letter(await say("the first one")) == (
        f"Prescription\n{HEAD}Ramipril 5 mg:\nDose: 1 daily\nQuantity: 30 tablets\nRefills: 0\n"
        "Ordered on: 1 January 2027\n\nAllergies:\n- Nothing recorded.\n\n"
        f"This has not been sent electronically, and is valid only when signed.{SIGNED}"
    )
    assert (await say("print the lab order")).text.endswith("PDF: ServiceRequest/o")
    assert "TSH" in pages((await clinic.client().document("ServiceRequest/o")).data)[0]
    with pytest.raises(NotFound):
        await clinic.client().document("MedicationRequest/m3")


@pytest.mark.parametrize("role", ["staff", "patient"])
async def test_only_clinicians_draft_and_print(say, role):
    for request in ("write a sick note for 3 days", "draft a visit summary", "print the prescription"):
        assert (await say(request, role=role)).status == "refused"


async def test_what_is_not_wholly_understood_is_passed_on(say):
    for request in (
        "don't draft a referral letter to cardiology",
        "draft a referral letter to cardiology for chest pain and fax it",
        "write a sick note for her son for 3 days",
        "does she need a sick note?",
        "what did the last note say about her feet",
    ):
        assert (await say(request, agent="document")).status == "needs_model", request


async def test_days_off_are_read_as_people_say_them(say):
    periods = {
        "1/4-1/6": "from 4 January 2027 to 6 January 2027",
        "for Monday and Tuesday": "from 4 January 2027 to 5 January 2027",
        "from yesterday until Monday": "from 1 January 2027 to 4 January 2027",
        "from December 30 to January 5": "from 30 December 2026 to 5 January 2027",
        "until Friday": "from 2 January 2027 to 8 January 2027",
        "for a week starting Monday": "from 4 January 2027 to 10 January 2027",
        "for tomorrow": "on 3 January 2027",
    }
    for said, period in periods.items():
        assert f"work or school {period}" in (await say(f"sick note {said}")).text, said
    assert (await say("sick note for Monday and Friday")).status == "needs_model"


@pytest.mark.parametrize(
    ("timezone", "period"),
    [
        ("Europe/London", "from 2 January 2027 to 2 February 2027"),
        ("America/Chicago", "from 1 February 2027 to 2 February 2027"),
        ("UTC", None),
    ],
)
async def test_days_off_in_figures_follow_the_custom_of_the_clinics_zone(new_clinic, timezone, period):
    clinic = await new_clinic(timezone)
    await clinic.load(patient("ada"))

    reply = await clinic.ask("sick note 2/1-2/2", patient_id="ada")

    assert f"work or school {period}" in reply.text if period else reply.status == "needs_model"


async def test_an_earlier_visit_is_not_passed_off_as_todays(clinic, say):
    visit = {"status": "finished", "type": [text("Check-up")], "period": {"start": "2026-12-30"}}
    await clinic.load(charted("Encounter", "e", "ada", **visit))

    assert (await say("write a summary of today's visit")).text == (
        "No visit is recorded on 2027-01-02. Answer 1 for a summary of the latest:\n1. Check-up (2026-12-30)"
    )
    assert "Visit:\n- Check-up (2026-12-30)\n" in (await say("1")).text
