import pytest

from tests import fhir
from tests.scripted_model import ScriptedModel, calls
from tucan_actors.records import orgs
from tucan_contracts.identity import ModelSettings
from tucan_contracts.slices import MEDICATIONS

pytestmark = pytest.mark.anyio

ADA = "Ada Okafor (1970-03-14): "
LISINOPRIL = fhir.prescription("l", "Lisinopril 10 mg tablet", dosageInstruction=[{"text": "1 tablet daily"}])


def headline(reply):
    (proposal,) = reply.proposals
    return proposal.summary.splitlines()[0].removeprefix(ADA)


async def current(clinic):
    return [(row.name, row.dose) for row in (await clinic.context("ada"))[MEDICATIONS].rows if row.current]


async def test_a_prescription_reports_each_check_and_is_recorded(clinic, say):
    await clinic.load(fhir.allergy("a", "Codeine"), LISINOPRIL, fhir.statement("f", "Fish oil"))
    reply = await say("prescribe amoxicillin 500mg po q8h x7d #21, no refills")

    assert reply.text.splitlines() == [
        f"{ADA}Prescribe amoxicillin 500 mg by mouth every 8 hours for 7 days, quantity 21, refills 0.",
        "Passed: allergies, duplicates, maximum dose, pregnancy.",
        "Not checked: interactions (current drugs not covered: Fish oil), conditions (not covered), age (not covered),"
        " kidney function (no recent creatinine or eGFR).",
        "Checked against: the starter table (model-labelled, not complete).",
        "It will be recorded, not sent to a pharmacy.",
        "Approve? (yes or no)",
    ]
    (written,) = await clinic.approve(reply)
    assert written["dispenseRequest"] == {"quantity": {"value": 21}, "numberOfRepeatsAllowed": 0}
    week = fhir.quantity(7, "d", unit="day")
    assert written["dosageInstruction"] == [
        {
            "text": "500 mg by mouth every 8 hours for 7 days",
            "timing": {"repeat": {"boundsDuration": week, "frequency": 1, "period": 8, "periodUnit": "h"}},
            "route": {"text": "by mouth"},
            "doseAndRate": [{"doseQuantity": fhir.quantity(500, "mg")}],
        }
    ]
    assert ("amoxicillin", "500 mg by mouth every 8 hours for 7 days") in await current(clinic)


async def test_directions_are_read_as_people_give_them(clinic, say):
    await clinic.load(LISINOPRIL)
    expected = {
        "rx doxycycline 100 mg b.i.d. for ten days": "Prescribe doxycycline 100 mg twice a day for 10 days.",
        "give Tylenol 1 g qds prn pain": "Prescribe Tylenol 1 g 4 times a day as needed, for pain.",
        "start vitamin D 50,000 units weekly": "Prescribe vitamin D 50000 units once a week.",
        "rx Keflex five hundred mg tid, dispense twenty one": "Prescribe Keflex 500 mg 3 times a day, quantity 21.",
        "she needs a refill on her lisinopril": "Renew Lisinopril 10 mg tablet (1 tablet daily).",
        "stop lisinopril, she has a cough": "Stop Lisinopril 10 mg tablet (1 tablet daily), reason: a cough.",
        "rx Augmentin 875/125 mg bid": "Prescribe Augmentin 875/125 mg, twice a day.",
        "rx naproxen 250 mg 1-2 tabs q8-12h": "Prescribe naproxen 250 mg, 1–2 tablets every 8–12 hours.",
        "Macrobid 100 mg bid x 5 days for UTI": "Prescribe Macrobid 100 mg twice a day for 5 days, for UTI.",
        "refill lisinopril for 90 days": "Renew Lisinopril 10 mg tablet (1 tablet daily), supply for 90 days.",
    }
    for text, summary in expected.items():
        reply = await say(text)
        assert headline(reply) == summary
    await clinic.approve(reply)


async def test_what_is_not_wholly_an_order_proposes_nothing(clinic, say):
    await clinic.load(LISINOPRIL)
    for text in (
        "don't prescribe amoxicillin 500 mg tid",
        "can I give her ibuprofen 400 mg tid?",
        "refills on lisinopril",
        "lisinopril 10 mg daily",
        "stop lisinopril in two weeks",
        "stop lisinopril if potassium rises",
        "increase lisinopril by 10 mg",
        "increase lisinopril from 5 to 20 mg",
        "prescribe prednisone 40 mg daily for 5 days, 20 mg daily for 5 days",
        "prescribe amoxicillin 40 mg/kg/day",
        "prescribe bisoprolol 2,5 mg daily",
        "prescribe amoxicillin 0 mg tid",
    ):
        assert (text, (await say(text)).proposals) == (text, ())


async def test_a_change_ends_the_old_order_and_keeps_the_frequency(clinic, say):
    await clinic.load(LISINOPRIL)
    written = await clinic.approve(await say("increase lisinopril to 20 mg"))

    assert {one["status"]: one.get("priorPrescription") for one in written} == {
        "stopped": None,
        "active": fhir.ref("MedicationRequest/l"),
    }
    assert await current(clinic) == [("Lisinopril tablet", "20 mg once a day")]


async def test_a_renewal_keeps_a_contained_drug_and_the_directions(clinic, say):
    drug = {"contained": [fhir.medication("m", "Warfarin 5 mg")], "medicationReference": fhir.ref("#m")}
    await clinic.load(fhir.prescription("w", None, dosageInstruction=[{"text": "as the INR requires"}], **drug))
    await clinic.approve(await say("renew Coumadin with 2 refills"))

    assert await current(clinic) == [("Warfarin 5 mg", "as the INR requires")]


async def test_restarting_a_stopped_drug_says_why_it_was_stopped(clinic, say):
    await clinic.load(LISINOPRIL | {"status": "stopped", "statusReason": fhir.text("cough")})
    reply = await say("restart lisinopril")

    assert reply.proposals[0].warnings == (
        "The chart has Lisinopril 10 mg tablet (1 tablet daily) as stopped (cough).",
    )
    await clinic.approve(reply, reason="the cough was viral")
    assert await current(clinic) == [("Lisinopril 10 mg tablet", "1 tablet daily")]


async def test_a_stop_ends_every_record_of_the_drug(clinic, say):
    await clinic.load(LISINOPRIL, LISINOPRIL | {"id": "again"}, fhir.statement("s", "Zestril"))
    written = await clinic.approve(await say("d/c lisinopril due to cough"))

    assert [one["status"] for one in written] == ["stopped"] * 3
    assert await current(clinic) == []


async def test_two_entries_that_fit_give_a_choice(clinic, say):
    await clinic.load(LISINOPRIL | {"authoredOn": "2026-01-01"}, fhir.prescription("b", "Lisinopril 5 mg"))

    assert (await say("renew lisinopril")).status == "needs_input"
    assert headline(await say("the second one")) == "Renew Lisinopril 5 mg."


async def test_only_a_clinician_prescribes(say):
    for role in ("staff", "patient"):
        for text in ("prescribe amoxicillin", "renew lisinopril", "stop lisinopril"):
            assert (await say(text, role=role)).status == "refused"


async def test_an_override_needs_a_reason_and_records_it(clinic, say):
    await clinic.load(LISINOPRIL)
    await say("start Zestril 5 mg daily")

    assert (await say("yes")).status == "needs_approval"
    assert (await say("override: split dose")).text.endswith("It is recorded, not sent to a pharmacy.")
    assert [one["note"] for one in await clinic.export() if "note" in one] == [
        [{"text": "Already taking Lisinopril 10 mg tablet. Overridden, with the reason: split dose"}]
    ]


@pytest.mark.parametrize(
    "text, step",
    [
        ("start enalapril 5 mg daily", calls("start_medication", drug="enalapril", directions=["5 mg", "daily"])),
        ("increase lisinopril to 20 mg", calls("change_medication", drug="lisinopril", directions="20 mg daily")),
        ("renew lisinopril", calls("renew_medication", drugs=["lisinopril"])),
    ],
    ids=["start", "change", "renew"],
)
@pytest.mark.parametrize("by_model", [False, True])
async def test_an_allergy_imported_before_approval_stops_every_start(clinic, say, text, step, by_model):
    await clinic.load(LISINOPRIL)
    async with ScriptedModel.serving() as model:
        if by_model:
            await orgs.set_model(clinic.database, clinic.slug, ModelSettings(model.url, "scripted"))
            model.steps.append(step)
        (proposal,) = (await say(f"It seems wise by now to {text}" if by_model else text)).proposals
        assert model.steps == []
    await clinic.load(fhir.allergy("a", "ACE inhibitors"))
    before = await clinic.export()

    reply = await clinic.client().approve(proposal.id, "seen")

    assert (reply.status, await clinic.export()) == ("needs_approval", before)
    assert reply.proposals[0].warnings[0].startswith("Allergy to ACE inhibitors")


@pytest.mark.parametrize(
    "text",
    [
        "cut the lisinopril in half",
        "cut lisinopril to 1/2",
        "reduce lisinopril to half the dose",
        "renew lisinopril half dose",
        "increase lisinopril to two",
        "increase lisinopril to 2 a day",
    ],
)
async def test_a_share_or_a_count_does_not_become_milligrams(clinic, say, text):
    await clinic.load(LISINOPRIL)

    assert not (await say(text)).proposals


@pytest.mark.parametrize(
    ("dose", "proposed"),
    [("5", " 5 mg "), ("20", " 20 mg "), ("half a tablet", " 0.5 tablet "), ("1/2 mg", " 0.5 mg ")],
)
async def test_a_dose_that_can_mean_just_one_thing_is_proposed(clinic, say, dose, proposed):
    await clinic.load(LISINOPRIL)

    assert proposed in headline(await say(f"change lisinopril to {dose}")).partition(") to ")[2]


@pytest.mark.parametrize("answer", ["tablets", "2 tablets"])
async def test_a_figure_without_a_unit_may_turn_out_to_be_tablets(clinic, say, answer):
    await clinic.load(LISINOPRIL)
    await say("increase lisinopril to 2")
    await say(answer)

    assert " 10 mg, 2 tablets " in headline(await say("10 mg"))
