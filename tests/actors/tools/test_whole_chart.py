"""A "not found" rests on a search of the whole chart."""

from base64 import b64encode

import pytest

from tests import fhir
from tests.fhir import HL7, LOINC, charted, coded, text

pytestmark = pytest.mark.anyio

ELSEWHERE = "Mentioned elsewhere in the chart:"
DAY = "2024-03-01"


def note(words, **elements):
    attachment = {"contentType": "text/plain", "data": b64encode(words.encode()).decode()}
    defaults = {"status": "current", "date": f"{DAY}T09:00:00Z", "content": [{"attachment": attachment}]}
    return charted("DocumentReference", "n", **defaults | elements)


def procedure(name, id="p", day=DAY, status="completed"):
    return charted("Procedure", id, status=status, code=text(name), performedDateTime=day)


def visit(name, **elements):
    return charted("Encounter", "v", status="finished", type=[text(name)], period={"start": DAY}, **elements)


def given(**elements):
    return charted("MedicationAdministration", "g", status="completed", effectiveDateTime=DAY, **elements)


def summary(title, words, **elements):
    section = {"title": title, "text": {"div": f"<div>{words}</div>"}} | elements
    return charted("Composition", "s", status="final", date=DAY, section=[section])


CASES = {
    "a note": (
        "does she smoke",
        [note("Quit smoking in 2010.")],
        f"No smoking status result is recorded. {ELSEWHERE} «Quit smoking in 2010.» (note, {DAY}).",
    ),
    "the reason for a visit, by its code": (
        "does she have gout",
        [visit("Visit", reasonCode=[coded("http://hl7.org/fhir/sid/icd-10", "M10.9", "Podagra")])],
        f"No entry for gout was found under: Problems. {ELSEWHERE} «Visit: Podagra» (visit, {DAY}).",
    ),
    "kindred words in another order": (
        "has she had kidney stones",
        [procedure("Removal of calculus from renal pelvis")],
        f"These words may refer to it: «Removal of calculus from renal pelvis» (procedure, {DAY}). "
        "No entry for kidney stones was found under: Problems.",
    ),
    "a member of a class, given by reference": (
        "has she ever had an opioid",
        [given(medicationReference=fhir.ref("Medication/m")), fhir.medication("m", "Morphine 2 mg")],
        f"No entry for opioid was found under: Medications. {ELSEWHERE} «Morphine 2 mg» (drug given, {DAY}).",
    ),
    "a section without entries": (
        "allergies",
        [summary("Allergies", "Codeine")],
        f"Allergies: nothing recorded in that list. {ELSEWHERE} «Allergies: Codeine» (summary, {DAY}).",
    ),
    "a related person": (
        "next of kin",
        [fhir.resource("RelatedPerson", "r", patient=fhir.ref("Patient/ada"), name=[{"given": ["Obi"]}])],
        "No contact person is named, but these related persons are: Obi.",
    ),
    "a long list keeps its denial": (
        "does she have vertigo",
        [note(f"Reports {'some aching of the left heel, ' * 7}denies cough, wheeze, vertigo.")],
        "No entry for vertigo was found under: Problems. "
        f"{ELSEWHERE} «Reports some aching of the left heel, … denies cough, … vertigo.» (note, {DAY}).",
    ),
    "a later dose as a procedure": (
        "last tetanus shot",
        [
            charted("Immunization", "i", status="completed", vaccineCode=text("Td"), occurrenceDateTime="2015-01-01"),
            procedure("Tetanus vaccination"),
        ],
        "Most recent: Td (2015-01-01). "
        f"Mentioned later, elsewhere in the chart: «Tetanus vaccination» (procedure, {DAY}).",
    ),
    "a procedure with a telling word": (
        "has she had a pap",
        [procedure("Smear of genital source")],
        f"This may be it, under another name: Smear of genital source ({DAY}). "
        "Apart from that, no entry for Pap smear was found under: Procedures.",
    ),
    "a result under a local code": (
        "urinalysis",
        [fhir.observation("o", text("Nitriet urine (stick)"), DAY, valueString="+")],
        f"This may be it, under another name: Nitriet urine (stick): + on {DAY}. "
        "No result is recorded as urinalysis itself.",
    ),
    "a test under way as a procedure": (
        "any pending labs",
        [procedure("Wound swab", status="in-progress")],
        f"Orders: nothing recorded in that list. Elsewhere in the chart: Wound swab ({DAY}, in progress).",
    ),
    "an admission classed as an emergency": (
        "was she ever admitted for asthma",
        [visit("Hospital admission for asthma", **{"class": {"system": HL7 + "v3-ActCode", "code": "EMER"}})],
        f"Hospital stays with asthma as the recorded reason (1): Hospital admission for asthma ({DAY}, emergency).",
    ),
    "a test for a thing is not the thing": (
        "was she screened for scabies",
        [procedure("Scabies education", "a"), procedure("Screening for scabies", "b")],
        f"Yes: Screening for scabies ({DAY}). May be related: Scabies education ({DAY}).",
    ),
    "an old procedure behind many screenings": (
        "has she had cryotherapy",
        [procedure("Cryotherapy", day="1990"), *(procedure("Screening", f"s{n}") for n in range(40))],
        "Yes: Cryotherapy (1990).",
    ),
    "care that may have ended": ("is she in hospice", [procedure("Hospice care")], f"Recorded: Hospice care ({DAY})."),
    "a supplement that is named like a test": (
        "is she on potassium",
        [fhir.prescription("a", "Potassium chloride"), fhir.prescription("b", "Losartan potassium")],
        "Yes: Potassium chloride.",
    ),
    "a problem beside an answer in a questionnaire": (
        "housing status",
        [
            fhir.observation("o", coded(LOINC, "71802-3"), "2026-12-01", valueString="Housed"),
            fhir.condition("c", "Housing unsatisfactory"),
        ],
        "Housing status: Housed on 2026-12-01. Elsewhere in the chart: Housing unsatisfactory.",
    ),
    "what may add to a count": (
        "how many times has she been pregnant",
        [fhir.condition("a", "Pregnancy", "resolved"), fhir.condition("b", "Miscarriage", "resolved")],
        "In the past (1): Pregnancy (resolved). May be related: Miscarriage (resolved).",
    ),
    "a problem in more words": (
        "does she have chronic pain",
        [fhir.condition("c", "Chronic neck pain")],
        "Not listed as “chronic pain”, but under a like name: Chronic neck pain.",
    ),
    "a remark among the labs does not hide the last work-up": (
        "last labs",
        [fhir.a1c("a", 7, "2026-11-02"), fhir.observation("o", text("Remark"), "2026-12-01", valueString="seen")],
        "Latest lab results: Remark: seen on 2026-12-01; HbA1c 7 % on 2026-11-02.",
    ),
    "a positive swab before the negative one": (
        "covid test",
        [
            fhir.observation("a", coded(LOINC, "94500-6"), "2026-12-01", valueString="Detected"),
            fhir.observation("b", coded(LOINC, "94500-6"), "2026-12-09", valueString="Not detected"),
        ],
        "COVID-19 test: Not detected on 2026-12-09. An earlier result differs: Detected on 2026-12-01.",
    ),
    "an organ's history is not its tests": (
        "what's her kidney history",
        [fhir.condition("c", "Chronic kidney disease")],
        "Current: Chronic kidney disease.",
    ),
    "a drug as a procedure that the context has no room for": (
        "is she on birth control",
        [
            procedure("Insertion of contraceptive implant", day="1990"),
            *(procedure(f"Visit {n}", f"s{n}") for n in range(40)),
            fhir.prescription("a", "Mirena", status="stopped"),
        ],
        "Elsewhere in the chart: Insertion of contraceptive implant (1990).\n"
        "No current entry for contraceptive was found under: Medications.\nIn the past: Mirena (stopped).",
    ),
    "a vaccine with the same parts": (
        "has she had DTaP",
        [charted("Immunization", "i", status="completed", vaccineCode=text("DPT"), occurrenceDateTime=DAY)],
        f"Under a wider name, which may include it: DPT ({DAY}). "
        "Apart from that, no entry for DTaP was found under: Immunizations.",
    ),
    "a word of an entry that is no scan": (
        "has she had a muscle scan",
        [procedure("Muscle stretching")],
        f"No entry for muscle (imaging) was found under: Procedures. May be related: Muscle stretching ({DAY}).",
    ),
    "a loose group of drugs": (
        "is she on any cardiac meds",
        [fhir.prescription("a", "Digoxin"), fhir.prescription("b", "Metformin")],
        "Yes: Digoxin.",
    ),
    "a pronoun for the problem": (
        "does she have asthma, and what is she on for it",
        [
            fhir.condition("c", "Asthma"),
            fhir.prescription("a", "Zileuton", reasonCode=[text("Asthma")]),
        ],
        "Yes: Asthma. Medications (current) with asthma as the recorded reason (1): Zileuton (for Asthma).",
    ),
}
NO_MENTIONS = {
    "another test": ("last hemoglobin", [fhir.a1c("a", 7, DAY)], "No hemoglobin result is recorded."),
    "a salt": ("last potassium", [note("Takes losartan potassium.")], "No potassium result is recorded."),
    "an organ": ("last creatinine", [procedure("Evaluation of kidney donor")], "No creatinine result is recorded."),
    "a word like an acronym": (
        "has she had an MI",
        [note("Walks 2 mi daily.")],
        "No entry for heart attack was found under: Problems.",
    ),
    "a drug that is only taken": (
        "is she allergic to codeine",
        [note("Takes codeine.")],
        "No entry for codeine was found under: Allergies. Allergies: nothing recorded.",
    ),
    "a denial of the whole list": ("allergies", [note("No known allergies.")], "Allergies: nothing recorded."),
    "a note made in error": (
        "does she have gout",
        [note("Has gout.", docStatus="entered-in-error")],
        "No entry for gout was found under: Problems.",
    ),
    "the narrative of entries": (
        "does she have gout",
        [summary("Problems", "Gout, in error", entry=[fhir.ref("Condition/c")])],
        "No entry for gout was found under: Problems.",
    ),
    "another period": (
        "TSH in 2020",
        [note("TSH was fine."), fhir.observation("o", coded(LOINC, "3016-3", "TSH"), DAY, valueString="2")],
        "No TSH result is recorded from 2020-01-01 to 2020-12-31. There are results of other dates.",
    ),
}


@pytest.mark.parametrize(("question", "chart", "reply"), CASES.values(), ids=CASES)
async def test_what_the_chart_keeps_elsewhere_is_shown(clinic, question, chart, reply):
    await clinic.load(fhir.patient(), *chart)
    assert (await clinic.ask(question, patient_id="ada")).text == reply


@pytest.mark.parametrize(("question", "chart", "reply"), NO_MENTIONS.values(), ids=NO_MENTIONS)
async def test_what_only_looks_like_a_mention_is_left_out(clinic, question, chart, reply):
    await clinic.load(fhir.patient(), *chart)
    assert (await clinic.ask(question, patient_id="ada")).text == reply


async def test_the_search_follows_changes_and_keeps_to_one_chart_and_to_clinicians(clinic):
    async def cited(role="clinician"):
        return [one.reference for one in (await clinic.ask("any gout?", role, patient_id="ada")).citations]

    await clinic.load(fhir.patient(), fhir.patient("bo", "Bo"), note("Has gout.", of="bo") | {"id": "other"})
    assert await cited() == []
    await clinic.load(note("Has gout."))
    assert (await cited(), await cited("patient")) == (["DocumentReference/n"], [])
    await clinic.load(note("Has gout.", status="entered-in-error"))
    assert await cited() == []


async def test_the_search_follows_a_drug_that_is_imported_later(clinic):
    async def cited():
        return [one.reference for one in (await clinic.ask("ever had an opioid?", patient_id="ada")).citations]

    await clinic.load(fhir.patient(), given(medicationReference=fhir.ref("Medication/m")))
    assert await cited() == []
    await clinic.load(fhir.medication("m", "Morphine 2 mg"))
    assert await cited() == ["MedicationAdministration/g"]
