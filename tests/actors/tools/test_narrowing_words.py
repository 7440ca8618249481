"""A word that narrows a question narrows its reply, or the reply says that it did not. Model-labelled."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import CRITICAL, potassium, procedure, result, visit
from tests.fhir import HL7, LOINC, coded, quantity, text

pytestmark = pytest.mark.anyio

PHONES = [{"system": "phone", "value": f"555-010{n}", "use": use} for n, use in enumerate(("home", "mobile"))]
MOTHER = {
    "name": {"text": "Eve Byron"},
    "relationship": [coded(HL7 + "v3-RoleCode", "MTH")],
    "telecom": [{"system": "phone", "value": "555-0199"}],
}
NUMBERS = [{"system": "https://fhir.nhs.uk/Id/nhs-number", "value": "9990001112"}, {"value": "77"}]
HIVES = [{"manifestation": [text("Hives")], "severity": "severe"}]
ENDED = [{"timing": {"repeat": {"boundsPeriod": {"end": "2018-02-01"}}}}]
LATER = [{"timing": {"repeat": {"boundsPeriod": {"start": "2099-06-01"}}}}]
TIMES = {"effectiveDateTime": None, "effectivePeriod": {"start": "2026-03-01T07:30:00Z", "end": "2026-03-01T07:35:00Z"}}


def half(id: str, code: str, value: int, **elements: object) -> fhir.Json:
    return result(id, code, "Pressure", value, "mmHg", "2026-03-01T07:30:00Z", category="vital-signs", **elements)


CHART = (
    fhir.patient(telecom=PHONES, contact=[MOTHER], identifier=NUMBERS),
    fhir.allergy("egg", "Egg", criticality="low", reaction=HIVES),
    fhir.allergy("asa", "Aspirin", note=[text("Wheezed in 2010.")]),
    fhir.allergy("odd", "Zorbex", category=["environment"]),
    potassium("k", 5.6, "2026-11-02"),
    result("na", "2951-2", "Sodium", 161, "mmol/L", "2026-11-02", interpretation=CRITICAL),
    result("gfr", "98979-8", "eGFR", 48, "mL/min/{1.73_m2}", "2026-11-02"),
    result("tsh", "3016-3", "TSH", 2.1, "m[IU]/L", "2026-11-02"),
    result("w", "29463-7", "Body weight", 91, "kg", "2026-11-02", category="vital-signs"),
    result("t", "38265-5", "T-score", -2.6, "", "2024-05-05"),
    fhir.a1c("a1", 7.123456789, "2026-01-05"),
    fhir.a1c("a2", 8.098356789, "2026-11-02"),
    fhir.observation("nit", coded(LOINC, "5802-4", "Urine nitrite"), "2026-11-02", valueString="negative"),
    fhir.observation("cod", coded(LOINC, "69453-9", "Cause of death"), "2020-07-20", valueString="Sepsis"),
    *(half("s1", "8480-6", 117), half("d1", "8462-4", 64)),
    *(half("s2", "8480-6", 110, **TIMES), half("d2", "8462-4", 70, **TIMES)),
    procedure("col", "Colonoscopy", "2019-09-23") | {"note": [text("Diverticulosis, no polyps.")]},
    procedure("pap", "Pap smear", "2022-01-01") | {"report": [fhir.ref("DiagnosticReport/cyt")]},
    fhir.charted("DiagnosticReport", "cyt", status="final", code=text("Lab 7"), conclusion="NILM"),
    procedure("dxa", "Bone density scan", "2024-05-05"),
    procedure("cho", "lap chole", "2003-01-01") | {"complication": [text("Bile leak")]},
    procedure("knee", "Right knee replacement", "2018-03-01"),
    fhir.charted("Procedure", "app", status="completed", code=text("Appendectomy"), performedAge=quantity(12, "a")),
    fhir.condition("ca", "Breast cancer", "remission"),
    fhir.condition("gout", "Gout", verified="confirmed"),
    *(fhir.condition(f"st{n}", "Strep throat", "resolved", onsetDateTime=f"202{n}-02-01") for n in (1, 2)),
    fhir.prescription("war", "Warfarin 5 mg", authoredOn="2026-04-22"),
    fhir.prescription("ser", "Sertraline", authoredOn="2017-11-10", dosageInstruction=ENDED),
    fhir.prescription("lis", "Lisinopril", status="stopped", authoredOn="2020-01-15"),
    fhir.prescription("pre", "Prednisone tablet", authoredOn="2026-12-01", dosageInstruction=LATER),
    fhir.prescription("flu", "Fluticasone inhaler", authoredOn="2026-12-01"),
    fhir.prescription("b12", "Cyanocobalamin injection", authoredOn="2026-12-01"),
    fhir.prescription("nit", "Nitrofurantoin", status="completed", authoredOn="2025-01-01", reasonCode=[text("UTI")]),
    fhir.prescription("sum", "Sumatriptan", authoredOn="2026-01-01", dosageInstruction=[text("50 mg for migraine.")]),
    visit("v1", "2026-01-05"),
    visit("v2", "2026-11-02") | {"class": {"code": "EMER"}, "diagnosis": [{"condition": fhir.ref("Condition/gout")}]},
)
SAYS = {
    "any critical results?": "flagged as critical: Sodium 161 mmol/L on 2026-11-02 (critical high).",
    "any drug allergies?": "Drug allergies: Aspirin (note: Wheezed in 2010). Other allergies: ",
    "is she allergic to any foods": "Food allergies: Egg (Hives, worst reaction severe, criticality low). Other",
    "environmental allergies": "Environmental allergies: Zorbex.",
    "any food or drug allergies?": "Allergies: ",
    "what's her mobile number": "Phone: 555-0101 (mobile).",
    "her work number": "Phone: none is marked as work phone. Phone: 555-0100 (home); 555-0101 (mobile).",
    "what's mom's phone number?": "Contact person: Eve Byron, mother, 555-0199.",
    "what is her father's phone number?": "Contact person: none is marked as father.",
    "NHS number?": "NHS number: 9990001112",
    "when was her last office visit": "Last office visit: Office visit (2026-01-05).",
    "any chronic conditions?": "This is not narrowed to “chronic”.",
    "what was her weight in the office": "This is not narrowed to “in the office”.",
    "was her potassium critical?": "This is not narrowed to “critical”.",
    "is she on B12 injections": "Current: Cyanocobalamin injection",
    "has she had oral steroids": "Prescribed for later: Prednisone tablet",
    "is she on warfarin injections": "No route is named, so it may be no injected drug: Warfarin 5 mg.",
    "is she on warfarin for her gout": "Warfarin (current): no entry gives gout as its reason.",
    "is she on fluticasone for her asthma": "Fluticasone (current): no entry gives asthma as its reason.",
    "any complications from her cholecystectomy": "complication: Bile leak",
    "what's her mother's number": "Contact person: Eve Byron",
    "any low labs": "This is not narrowed to “low labs”.",
    "any surgeries in 2003": "Surgery from 2003-01-01 to 2003-12-31: lap chole (2003-01-01, complication: Bile leak).",
    "what did her colonoscopy show": "(2019-09-23, note: Diverticulosis, no polyps).",
    "has she ever had an abnormal pap?": "Its report: Lab 7 (conclusion: NILM).",
    "what did her last DEXA show": "Results of that day: T-score -2.6 on 2024-05-05.",
    "does she still have her gallbladder?": "Recorded: lap chole",
    "does she have her appendix": "Recorded: Appendectomy (age 12).",
    "which knee was replaced": "Recorded: Right knee replacement",
    "when will she start prednisone": "Prescribed for later: Prednisone",
    "when is she starting prednisone": "Prescribed for later: Prednisone",
    "why was her last ER visit": "for Gout",
    "what antibiotic did she get for the UTI?": "as the recorded reason (1): Nitrofurantoin",
    "what is she taking for migraine": "Sumatriptan (50 mg for migraine, dated 2026-01-01)",
    "what's her warfarin dose": "Its entry gives no directions.",
    "is the gout confirmed?": "Marked as confirmed: Gout.",
    "what dose of sertraline is she on": "Not marked as stopped, but may have ended: Sertraline",
    "current meds": "Not marked as stopped, but may have ended: Sertraline",
    "why was lisinopril stopped": "(prescribed 2020-01-15, stopped). Its entry gives no reason for stopping.",
    "how many times has she had strep throat": "In the past (2): ",
    "did her A1c go up since last time?": "Up from first to last: +0.975 %.",
    "did her A1c drop": "Up from first to last",
    "was the urine nitrite positive?": "negative on 2026-11-02",
    "has she ever tested positive for MRSA?": "No entry for MRSA",
    "last eGFR": "48 mL/min/1.73 m2 on",
    "last TSH": "2.1 mIU/L on",
    "last BP": "110/70",
    "cause of death": "Cause of death: Sepsis (recorded 2020-07-20).",
    "summarize the chart": "Past problems of note: Breast cancer (in remission).",
}
PASSED_ON = (
    "is she starting warfarin",
    "did she test positive for warfarin",
    "what is her mother's address",
    "what antibiotic is used for a UTI",
    "did she get gout from sertraline",
    "when will she die",
)


async def test_a_reply_keeps_to_what_was_asked_and_reads_every_field_that_may_hold_it(clinic):
    await clinic.load(*CHART)

    replies = {words: (await clinic.ask(words, patient_id="ada")).text for words in SAYS}

    assert {words: reply for words, reply in replies.items() if SAYS[words] not in reply} == {}
    assert not any("gives no findings" in reply for reply in replies.values())


async def test_a_like_question_that_the_chart_cannot_answer_is_passed_on(clinic):
    await clinic.load(*CHART)

    replies = {words: await clinic.ask(words, patient_id="ada") for words in PASSED_ON}

    assert {words: reply.text for words, reply in replies.items() if reply.status != "needs_model"} == {}


async def test_an_allergy_of_no_known_kind_stands_against_nothing_recorded(clinic):
    await clinic.load(fhir.patient(), fhir.allergy("odd", "Zorbex"))

    reply = await clinic.ask("any drug allergies?", patient_id="ada")

    assert reply.text == "Allergies of a kind that is not recorded: Zorbex."


async def test_a_unit_alone_follows_up_a_weight(clinic):
    await clinic.load(*CHART)

    await clinic.ask("how much does she weigh", patient_id="ada", session_id="s")

    assert (await clinic.ask("in pounds?", patient_id="ada", session_id="s")).text.endswith("That is 200.6 lb.")
