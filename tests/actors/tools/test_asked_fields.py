"""A question about one field of an entry gets that field, or hears that the entry lacks it, or is passed on."""

import pytest

from tests import fhir
from tests.actors.tools.conftest import result
from tests.fhir import Json, charted, quantity, ref, text

pytestmark = pytest.mark.anyio

NOTE = [text("Between colleagues")]


def chart(full: bool) -> list[Json]:
    doctor, place, why = {"display": "Dr. Roe"}, {"display": "Mercy"}, {"reasonCode": [text("Pain")]}

    def with_(entry: Json, **fields: object) -> Json:
        return entry | fields if full else entry

    def stay(id: str, kind: str, start: str) -> Json:
        bare = charted("Encounter", id, status="finished", period={"start": start}, **{"class": {"code": kind}})
        period = {"start": f"{start}T08:15:00Z", "end": "2025-06-09T10:00:00Z"}
        return with_(bare, **why, period=period, participant=[{"individual": doctor}], location=[{"location": place}])

    done = {"performer": [{"actor": doctor}], "location": place, **why}
    return [
        with_(fhir.patient(), name=[{"family": "Okafor"}, {"use": "maiden", "family": "Bello"}]),
        with_(
            fhir.prescription("met", "Metformin 500 mg"),
            **why,
            authoredOn="2024-01-01",
            requester=doctor,
            dosageInstruction=[{"text": "2 a day", "patientInstruction": "With meals"}],
        ),
        with_(fhir.prescription("lis", "Lisinopril", status="stopped", **why), statusReason=text("Cough")),
        with_(
            fhir.allergy("amox", "Amoxicillin"),
            onsetDateTime="2001-01-01",
            reaction=[{"manifestation": [text("Hives")], "severity": "severe"}],
        ),
        with_(
            fhir.condition("oa", "Arthritis"),
            onsetDateTime="2010-01-01",
            bodySite=[text("Left foot")],
            stage=[{"summary": text("Stage 2")}],
        ),
        with_(
            charted("Procedure", "knee", status="completed", code=text("Knee replacement")),
            **done,
            performedDateTime="2019-01-01",
            bodySite=[text("Left knee")],
            outcome=text("Successful"),
        ),
        with_(
            charted("Immunization", "flu", status="completed", vaccineCode=text("Influenza vaccine")),
            **done,
            lotNumber="AB12",
            site=text("Left arm"),
        ),
        stay("ed", "EMER", "2025-06-01"),
        stay("in", "IMP", "2025-06-02"),
        with_(
            charted("ServiceRequest", "ref", status="active", intent="order", code=text("Referral to cardiology")),
            **why,
            requester=doctor,
            performer=[{"display": "Heart Center"}],
        ),
        with_(
            charted("FamilyMemberHistory", "mum", status="completed", relationship=text("Mother"))
            | {"condition": [{"code": text("Gout")}]},
            condition=[{"code": text("Gout"), "onsetAge": quantity(50, "a")}],
        ),
    ]


FIELDS = {
    "what is her metformin for": ("Pain", "no reason"),
    "how does she take her metformin": ("2 a day, With meals", "no directions"),
    "who prescribed her metformin": ("Dr. Roe", "no name"),
    "how long has she been on metformin": ("2024-01-01", "no date"),
    "why does she take her meds": ("Pain", "no reason"),
    "why did we stop lisinopril": ("Cough", "no reason for stopping"),
    "what does amoxicillin do to her": ("Hives", "no reaction"),
    "how bad is her amoxicillin allergy": ("severe", "no severity"),
    "how long has she had her amoxicillin allergy": ("2001-01-01", "no date"),
    "when did her arthritis start": ("2010-01-01", "no date"),
    "which side is her arthritis": ("Left foot", "no side"),
    "why did she have her knee replacement": ("Pain", "no reason"),
    "who did her knee replacement": ("Dr. Roe", "no name"),
    "where was her surgery": ("Mercy", "no place"),
    "which side was her knee replacement": ("Left knee", "no side"),
    "flu shot lot number": ("AB12", "no lot number"),
    "lot number?": ("AB12", "no lot number"),
    "who gave her the flu shot": ("Dr. Roe", "no name"),
    "why was she in the ED": ("Pain", "no reason"),
    "who was her ED visit with": ("Dr. Roe", "no name"),
    "where was she admitted": ("Mercy", "no place"),
    "when was she discharged": ("2025-06-09", "no end date"),
    "how long was she in the hospital": ("2025-06-09", "no end date"),
    "who referred her": ("Dr. Roe", "no name"),
    "who was she referred to": ("Heart Center", "no name"),
    "when was her mother's gout": ("50", "no date"),
    "when does she take her metformin": ("With meals", "no directions"),
    "which foot has arthritis": ("Left foot", "no side"),
    "what stage is her arthritis": ("Stage 2", "no stage"),
    "how did her surgery go": ("Successful", "no outcome"),
    "what was she admitted with": ("Pain", "no reason"),
    "what time was she admitted": ("08:15", "no time of day"),
    "maiden name": ("Bello", "not recorded"),
}


@pytest.mark.parametrize("full", [True, False])
async def test_a_field_is_given_or_said_to_be_absent(clinic, full):
    await clinic.load(*chart(full))

    for question, (present, absent) in FIELDS.items():
        said = (await clinic.ask(question, patient_id="ada")).text
        assert (present in said, absent in said) == (full, not full), f"{question}: {said}"


async def test_what_no_field_tells_is_passed_on(ada):
    for question in (
        "what does metformin do",
        "what happened with her gout",
        "how long was her colonoscopy",
        "where does she get her flu shot",
        "what was she given in the ED",
        "was she discharged on metformin",
        "when did she last see cardiology",
        "who had a colonoscopy",
        "what was she discharged with",
        "where was she discharged to",
        "what is her diabetes from",
        "when was her pacemaker last checked",
        "how is her pacemaker",
        "what time was her A1c drawn",
        "how was her diabetes diagnosed",
        "how did the metformin go",
        "her mother's maiden name",
    ):
        assert (await ada.ask(question, patient_id="ada")).status == "needs_model", question


async def test_a_visit_without_a_reason_comes_with_its_own_entries(clinic):
    own = {"encounter": ref("Encounter/ed")}
    await clinic.load(
        *chart(full=False),
        fhir.condition("cut", "Laceration", **own),
        fhir.condition("no", "Fracture", verified="refuted", **own),
        fhir.condition("hiv", "HIV infection", meta={"security": [{"code": "R"}]}, **own),
    )

    said = (await clinic.ask("why was she in the ED", patient_id="ada")).text
    to_patient = (await clinic.ask("why was I in the ED", "patient", patient_id="ada")).text

    assert "Laceration" in said
    assert "Laceration" in (await clinic.ask("what was she diagnosed with on 2025-06-01", patient_id="ada")).text
    assert "Fracture" not in said
    assert "Arthritis" not in said
    assert "Laceration" in to_patient
    assert "HIV" not in to_patient


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("amoxicillin", "In the allergy list: Amoxicillin"),
        ("has she ever had hives", "In the allergy list: Amoxicillin"),
        ("next of kin", "No contact person is named, but these related persons are: Sam, son."),
        ("last annual physical", "Annual physical, latest: CPE (2025-01-01)"),
        ("when did she last see rheumatology", "Rheumatologist, latest: Rheumatology visit"),
        ("surgical history", "Surgery: C/S (2020-01-01); Knee replacement"),
        ("Tmax", "Highest temperature: 39"),
        ("what is she using for acne", "Medications (current): no entry gives"),
        ("what did the urine culture grow", "Urine culture: E. coli"),
    ],
)
async def test_the_reply_opens_with_what_was_asked(clinic, question, opening):
    visits = (("CPE", "2025-01-01"), ("Physical therapy", "2026-01-01"), ("Rheumatology visit", "2024-01-01"))
    await clinic.load(
        *chart(full=True),
        *(
            charted("Encounter", day, status="finished", type=[text(name)], period={"start": day})
            for name, day in visits
        ),
        charted("Procedure", "cs", status="completed", code=text("C/S"), performedDateTime="2020-01-01"),
        fhir.resource(
            "RelatedPerson", "sam", patient=ref("Patient/ada"), name=[text("Sam")], relationship=[text("son")]
        ),
        result("t1", "8310-5", "Body temperature", 39, "Cel", "2026-01-01"),
        result("t2", "8310-5", "Body temperature", 37, "Cel", "2026-01-02"),
        fhir.observation("u", text("Urine culture"), "2026-12-01", valueString="E. coli"),
    )

    assert (await clinic.ask(question, patient_id="ada")).text.startswith(opening)


async def test_a_test_for_an_infection_is_shown_without_a_yes(clinic):
    await clinic.load(fhir.patient(), fhir.observation("h", text("HIV 1/2 Ab"), "2020-01-01", valueString="Reactive"))

    said = (await clinic.ask("is she HIV positive", patient_id="ada")).text

    assert "Reactive" in said
    assert "Yes" not in said


async def test_notes_reach_neither_staff_nor_a_letter(clinic):
    noted = [one | {"note": NOTE} for one in chart(full=True)[1:]]
    await clinic.load(fhir.patient(), fhir.practitioner("doc"), *noted, fhir.a1c("a1c", 7.1, "2025-06-02", note=NOTE))
    questions = "problems", "allergies", "meds", "procedures", "vaccines", "referrals", "family history", "last A1c"

    for question in questions:
        assert "colleagues" in (await clinic.ask(question, patient_id="ada")).text, question
        assert "colleagues" not in (await clinic.ask(question, "staff", patient_id="ada")).text
    for request in ("draft a referral letter to cardiology for arthritis", "write a visit summary"):
        letter = (await clinic.ask(request, patient_id="ada")).text
        assert "Metformin" in letter, letter
        assert "colleagues" not in letter
