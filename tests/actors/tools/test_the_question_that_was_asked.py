"""A reply is about what was asked, and not about a neighbouring or a wider question. Model-labelled."""

from datetime import date

import pytest

from tests import fhir
from tests.actors.tools.conftest import appointment, asked, course, procedure, result, vaccine, visit
from tests.fhir import quantity, text
from tucan_actors.language.periods import Period, period_at
from tucan_actors.language.words import split

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    "question",
    [
        "what was it when she had the pneumonia",
        "what was she on when she had the pneumonia",
        "what was it at the time of the appendectomy",
        "what was it on metformin",
        "what was it at diagnosis",
        "what was her potassium then",
        "what was her weight there?",
        "what meds was she on then",
        "what was the diagnosis",
        "is it asthma",
        "was that a pneumonia?",
        "is this from the metformin",
        "does she like the metformin",
        "does she know about her diabetes",
        "did she miss her metformin",
        "did she get rotavirus",
        "has she had her asthma review?",
        "when was her MS diagnosed?",
        "why is she on it",
        "is she still taking them",
        "is she allergic to it",
        "does it run in the family",
        "any imaging of that",
        "any copay on her colonoscopy",
        "what is her potassium and is she on losartan and when was it changed",
    ],
)
async def test_what_rests_on_something_unnamed_or_on_another_event_is_passed_on(ada, question):
    assert (await ada.ask(question, patient_id="ada")).status == "needs_model"


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("do you know when she had the pneumonia", "pn"),
        ("ok, so what is her sodium then", "na"),
        ("does she like take metformin", "met"),
        ("is that metformin still active", "met"),
        ("how many visits were there", "v1 v2"),
        ("has she been in pneumonia", "pn"),
        ("does she have gout, and does it run in the family", "mum"),
        ("is the repeat creatinine back?", "cr ord"),
        ("when did we stop the lisinoprill", "lis"),
    ],
)
async def test_like_wording_is_answered(answer, question, cited):
    assert set((await answer(question))[1].split()) == set(cited.split())


async def test_a_unit_of_time_names_no_entry(clinic):
    said, cited = await asked(clinic, "how many weeks is she", procedure("us", "Anatomy scan 20 weeks", "2026-10-30"))

    assert "gestational age" in said and "us" not in cited


def relative(id, relation, problem):
    elements = {"status": "completed", "relationship": text(relation), "condition": [{"code": text(problem)}]}
    return fhir.charted("FamilyMemberHistory", id, **elements)


CHART = (
    relative("mum", "Mother", "Breast cancer"),
    relative("sis", "Sister", "Ovarian cancer"),
    fhir.condition("ca", "Breast cancer", "remission"),
    fhir.condition("ps", "Psoriasis"),
    course("pred", "Prednisolone 5 mg", "2026-02-10"),
    visit("v", "2016-04-29"),
    fhir.observation("wt", text("O/E - weight"), "2026-01-01", "vital-signs", valueQuantity=quantity(70, "kg")),
    fhir.condition("uti", "Recurrent UTIs", onsetDateTime="2023"),
    course("foam", "Enstilar", "2026-06-11", reasonCode=[text("Psoriasis")]),
    course("odd", "Quorvex 100 mg", "2025-08-13", "2025-08-26"),
    course("held", "Metformin", "2025-05-19", status="on-hold", statusReason=text("Nausea")),
    fhir.observation("cst", text("XYZ"), "2023-10-10", valueString="not detected"),
    result("g1", "2324-2", "GGT", 486, "U/L", "2024-10-08"),
    result("g2", "2324-2", "GGT", 118, "U/L", "2026-12-03"),
)
SAYS = {
    "any family history of breast or ovarian cancer?": "(mother). Yes: Ovarian cancer (sister).",
    "what has she had for her psoriasis?": "as the recorded reason (1): Enstilar",
    "what's her GGT doing?": "Down from first to last: -368 U/L.",
    "is she still on aspirin?": "No current entry for aspirin",
    "last cervical screening result": "check them yourself: XYZ: not detected",
    "why is the metformin on hold?": "why on hold: Nausea",
    "how many UTIs did she have in 2026?": "The problem list dates the problem",
    "how many UTIs has she had?": "Current: Recurrent UTIs",
    "what dose of pred is she on?": "Current: Prednisolone",
    "what was she seen for in 2016?": "Its entry gives no reason.",
    "last weight": "weight 70 kg",
    "is she on prednisone?": "May be related: Prednisolone",
    "problem list": "Past problems",
}


async def test_a_reply_takes_in_all_that_bears_on_the_question(clinic):
    await clinic.load(fhir.patient(), *CHART)

    replies = {words: (await clinic.ask(words, patient_id=fhir.PATIENT)).text for words in SAYS}

    assert {words: reply for words, reply in replies.items() if SAYS[words] not in reply} == {}


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("does she have PTSD", "PTB"),
        ("does she have ADHD", "ADH"),
        ("does she have PCOS", "PCO"),
        ("does she have IBS", "Cervical cancer stage IB"),
    ],
)
async def test_a_short_form_that_ends_in_s_is_no_plural(clinic, question, entry):
    said, _ = await asked(clinic, question, fhir.condition("c", entry))

    assert "no entry for" in said.lower()


@pytest.mark.parametrize("question", ["previous c-section?", "when was her previous c-section"])
async def test_the_only_entry_is_shown_when_an_earlier_one_is_asked_for(clinic, question):
    assert (await asked(clinic, question, procedure("cs", "LSCS", "2022-10-04")))[1] == {"cs"}


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("when was her last gout flare", {"flare"}),
        ("when is her next checkup", {"appt"}),
        ("when is the ear recheck?", {"appt"}),
        ("does she have migraine with aura", set()),
        ("when was her mother's gout flare", set()),
        ("gout flare", set()),
        ("when was her last left hip injection", set()),
        ("when was her last seizure episode", set()),
        ("last diabetes test", set()),
        ("did she have her anemia follow-up", set()),
    ],
)
async def test_an_entry_is_found_by_its_own_words(clinic, question, cited):
    flare = visit("flare", "2026-06-22") | {"reasonCode": [text("Gout flare, right foot")]}
    booked = appointment("appt", "2037-01-12T09:00:00Z") | {"description": "Ear recheck"}

    others = (
        fhir.condition("m", "Migraine without aura"),
        fhir.condition("a", "Anemia"),
        procedure("foot", "Diabetic foot exam", "2026-01-01"),
        visit("two", "2026-02-02") | {"reasonCode": [text("Left knee pain, right hip injection")]},
        visit("wife", "2026-03-03") | {"reasonCode": [text("Wife had a seizure episode")]},
    )

    assert (await asked(clinic, question, flare, booked, *others))[1] == cited


def test_back_in_the_present_month_is_a_year_ago():
    _, period = period_at(split("back in January"), 0, date(2027, 1, 4))

    assert period == Period(date(2026, 1, 1), date(2026, 1, 31))


@pytest.mark.parametrize("question", ["any imaging", "any brain imaging on file"])
async def test_a_scan_that_is_charted_as_a_report_is_imaging(clinic, question):
    report = fhir.charted(
        "DiagnosticReport", "mri", status="final", code=text("MRI Brain"), effectiveDateTime="2025-08-04"
    )

    said, cited = await asked(clinic, question, report)

    assert cited == {"mri"}
    assert "nothing recorded." not in said


async def test_a_vaccine_of_the_same_season_comes_before_the_denial(clinic):
    said, _ = await asked(clinic, "did she get a flu shot in 2026", vaccine("flu", "Influenza", "2025-11-17"))

    assert said.startswith("Shortly before that period: Influenza (2025-11-17).")


async def test_the_distal_radius_is_the_wrist(clinic):
    said, _ = await asked(clinic, "which wrist did she break", fhir.condition("c", "Buckle # L distal radius"))

    assert "no entry" not in said.lower()


@pytest.mark.parametrize(
    ("question", "cited"),
    [
        ("last pap and hpv", {"hpv"}),
        ("has she had colon cancer screening", {"fit"}),
        ("varicella?", {"var"}),
        ("has she started HPV", set()),
        ("last WCC", {"well"}),
        ("can she take amoxicillin", {"pen"}),
    ],
)
async def test_a_word_of_several_senses_is_not_denied_in_one_alone(clinic, question, cited):
    entries = (
        fhir.observation("hpv", fhir.coded(fhir.LOINC, "82675-0", "High Risk"), "2024-04-09", valueString="Negative"),
        fhir.observation("fit", fhir.coded(fhir.LOINC, "29771-3", "FIT"), "2026-03-03", valueString="Negative"),
        vaccine("var", "Varicella", "1996-01-01"),
        visit("well", "1975-04-30") | {"type": [text("Well child visit")]},
        fhir.allergy("pen", "Penicillin"),
    )

    said, references = await asked(clinic, question, *entries)

    assert references >= cited
    assert cited or "under: Immunizations" in said


async def test_a_disease_that_has_started_is_no_vaccine(clinic):
    entries = fhir.condition("z", "Shingles", onsetDateTime="2026-11-01"), vaccine("v", "Zoster vaccine", "2025-09-10")

    assert (await asked(clinic, "has her shingles started", *entries))[1] == {"z"}


async def test_a_relatives_illness_is_no_cause_of_death_unless_it_is_marked(answer):
    assert (await answer("what did her mother die of"))[0].endswith("None of these is recorded as a cause of death.")


async def test_the_specialty_that_she_saw_is_no_diagnosis(clinic):
    seen = visit("psy", "2026-12-01") | {"type": [text("Psychiatry visit")]}

    assert (await asked(clinic, "when did she last see psych", seen, fhir.condition("b", "Bipolar disorder")))[1] == {
        "psy"
    }


async def test_a_later_procedure_for_a_stroke_is_shown_with_its_date(clinic):
    again = procedure("th", "Thrombectomy", "2020-10-26") | {"reasonCode": [text("Stroke")]}
    stroke = fhir.condition("s", "Stroke", onsetDateTime="2007-11-19")

    assert (await asked(clinic, "when was her stroke", stroke, again))[1] == {"s", "th"}


@pytest.mark.parametrize(
    "question",
    [
        "any family history of gout? any asthma?",
        "when was she admitted and what was the potassium",
        "I want to give Tdap, when was her last shot?",
        "chart says lisinopril, what dose is she on?",
        "does she miss appointments",
    ],
)
async def test_a_part_that_leans_on_another_is_not_answered_alone(ada, question):
    assert (await ada.ask(question, patient_id="ada")).status == "needs_model"


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("last December", None),
        ("last November", date(2026, 11, 1)),
        ("over the winter", None),
        ("over the summer", date(2026, 6, 1)),
    ],
)
def test_a_time_that_may_be_of_either_year_is_not_read(words, first):
    found = period_at(split(words), 0, date(2027, 1, 4))

    assert (found and found[1].first) == first


@pytest.mark.parametrize("reason", ["before I call brandt", "writing a note for brandt", "I see brandt next"])
async def test_another_patient_in_a_reason_for_asking_gets_no_answer_from_the_open_chart(clinic, reason):
    await clinic.load(fhir.patient(), fhir.allergy("pen", "Penicillin"), fhir.patient("b", given="Bo", family="Brandt"))

    reply = await clinic.ask(f"{reason}, any allergies?", patient_id=fhir.PATIENT)

    assert reply.status != "answered" and "Penicillin" not in reply.text


@pytest.mark.parametrize(
    ("written", "asked_for", "found"),
    [("Mom", "mother", True), ("Dad", "father", True), ("MGM", "grandmother", True), ("Step mom", "mom", False)],
)
async def test_a_relative_is_known_by_a_familiar_name(clinic, written, asked_for, found):
    said, _ = await asked(clinic, f"does her {asked_for} have asthma", relative("r", written, "Asthma"))

    assert said.startswith("No entry") != found, said


async def test_a_fever_at_a_visit_is_not_denied_by_its_reason(clinic):
    said, _ = await asked(clinic, "did she have a fever at that October 2023 visit?", visit("v", "2023-10-01"))

    assert said is None
