import pytest

from tests import fhir
from tests.fhir import LOINC, RXNORM, SNOMED, allergy, coded, condition, prescription
from tucan_actors.tools.prescribing import rules
from tucan_contracts.errors import BadRequest

pytestmark = pytest.mark.anyio

HEADER = "drug,check,with,limit,risk\n"
CREATININE = fhir.observation("c", coded(LOINC, "2160-0"), "2026-12-01", valueQuantity=fhir.quantity(2.5, "mg/dL"))
BLEEDING = "serious bleeding is more likely."


def taking(code):
    return prescription("m", None, medicationCodeableConcept=code)


@pytest.mark.parametrize(
    "entry, order, warning",
    [
        (allergy("a", "Amoxil"), "Augmentin 875/125 mg", "Allergy to Amoxil, which Augmentin is or contains."),
        (
            allergy("a", "penicilin"),
            "Keflex 500 mg",
            "Allergy to penicilin, and Keflex is of the same group: Beta-lactam.",
        ),
        (
            allergy("a", "codeine, sulfa"),
            "Bactrim 1 tab",
            "Allergy to codeine, sulfa, and Bactrim is of the same group: Sulfonamide antibiotic.",
        ),
        (
            allergy("a", None, code=coded(SNOMED, "91936005")),
            "amoxicillin 500 mg",
            "Allergy to penicillin (snomed code 91936005), and amoxicillin is of the same group: Penicillin.",
        ),
        (
            allergy("a", None, code=coded(RXNORM, "1")),
            "amoxicillin 500 mg",
            "An allergy could not be compared with this drug: rxnorm code 1.",
        ),
        (allergy("a", "Zorblax"), "zorblax 5 mg", "Allergy to Zorblax, which zorblax is or contains."),
        (allergy("a", "Penicillin"), "azithromycin 250 mg", None),
        (allergy("a", "Penicillin", verified="refuted"), "amoxicillin 500 mg", None),
        (
            taking(coded(RXNORM, "11289")),
            "Advil 200 mg",
            f"Interaction of Advil with warfarin (rxnorm code 11289): {BLEEDING}",
        ),
        (
            taking(coded("http://www.whocc.no/atc", "B01AA03")),
            "Advil 200 mg",
            f"Interaction of Advil with warfarin (atc code B01AA03): {BLEEDING}",
        ),
        (prescription("m", "Lipitor"), "Crestor 5 mg", "Already taking Lipitor, of the same class: Statin."),
        (
            condition("c", "Asthma"),
            "propranolol 10 mg",
            "Condition Asthma with propranolol: it can cause bronchospasm.",
        ),
        (
            condition("c", "Normal pregnancy"),
            "ramipril 5 mg",
            "The chart shows a pregnancy, Normal pregnancy; for ramipril: it harms the fetal kidneys.",
        ),
        (fhir.patient(), "Tylenol 500 mg 5 tabs", "Up to 5000 mg of Tylenol a day is above the maximum of 4000 mg."),
        (
            fhir.patient(),
            "methotrexate 5 mg",
            "Up to 70 mg of methotrexate a week is above the maximum of 30 mg:"
            " it is taken once a week and daily doses have killed.",
        ),
        (
            CREATININE,
            "Macrobid 100 mg",
            "eGFR 22 on 2026-12-01, where Macrobid has a limit of 45: it works less and is more toxic.",
        ),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
async def test_a_risk_is_warned_of(clinic, say, entry, order, warning):
    await clinic.load(entry)
    (proposal,) = (await say(f"prescribe {order} bid")).proposals
    assert proposal.warnings == ((warning,) if warning else ())


async def test_a_child_is_checked_by_age_and_its_dose_is_not(clinic):
    await clinic.load(fhir.patient(birthDate="2020-01-01"))
    reply = await clinic.ask("prescribe aspirin 81 mg daily", patient_id="ada")

    assert reply.proposals[0].warnings == ("Age 7 with aspirin: it can cause Reye's syndrome.",)
    assert "maximum dose (a child's dose)" in reply.text


async def test_a_drug_outside_the_table_is_not_covered(clinic, say):
    await clinic.load(prescription("w", "Warfarin"))
    assert "Not checked: allergies (nothing recorded), interactions (zorblax is not covered)," in (
        (await say("prescribe zorblax 5 mg daily")).text
    )


@pytest.mark.parametrize(
    "file, order, dose, reason",
    [
        ("Allen322_Ferry570.json", "prescribe amoxicillin", "500 mg", "Allergy to Penicillin V"),
        ("Derek_Becker.json", "start ibuprofen", "400 mg", "Interaction of ibuprofen with Warfarin Sodium 5 MG"),
    ],
)
async def test_public_charts_hold_a_risky_drug_with_or_without_a_dose(clinic, shared_data, file, order, dose, reason):
    await clinic.load_paths(shared_data / "fhir" / "synthea" / file)
    (id,) = (one["id"] for one in await clinic.export() if one["resourceType"] == "Patient")

    asked = await clinic.ask(order, patient_id=id)
    assert (asked.status, asked.proposals, f"Warning: {reason}" in asked.text) == ("needs_input", (), True)
    for text in (f"{order} {dose}", f"{order} {dose} tid"):
        reply = await clinic.ask(text, patient_id=id)
        assert reply.status == "needs_approval"
        assert any(warning.startswith(reason) for warning in reply.proposals[0].warnings)


async def test_a_clinics_table_applies_to_that_clinic_alone(clinic, new_clinic, say):
    table = f"{HEADER}Zorblax,interaction,anticoagulant,,it bleeds\nzorblax,max daily mg,,4,\n"
    await rules.replace_table(clinic.database, clinic.slug, rules.parse(table.encode(), "own.csv"))
    other = await new_clinic()
    for one in (clinic, other):
        await one.load(fhir.patient(), prescription("w", "Coumadin"))

    assert (await say("prescribe zorblax 5 mg daily")).proposals[0].warnings == (
        "Interaction of zorblax with Coumadin: it bleeds.",
        "Up to 5 mg of zorblax a day is above the maximum of 4 mg.",
    )
    assert (await other.ask("prescribe zorblax 5 mg daily", patient_id="ada")).proposals[0].warnings == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("title", ["", "sep=;\r\n", "Our drugs, by check, 2027;;;;;\r\n;;;;;\r\n\r\n"])
def test_a_table_is_read_as_a_spreadsheet_saves_it(encoding, title):
    saved = 'Drug;Check;With;Limit;Risk;Note\r\nLanoxin;max-daily-mg;;0,25;"Übelkeit; Sehstörung";x\r\n;;;;;\r\n'
    (rule,) = rules.parse((title + saved).encode(encoding), "t")
    assert (rule.drug, rule.check, str(rule.limit), rule.risk) == (
        "digoxin",
        "max-daily-mg",
        "0.25",
        "Übelkeit; Sehstörung",
    )


@pytest.mark.parametrize(
    "table, message",
    [
        ("drug,risk\n", "Row 1: it must name each of the columns drug, check, with, limit, risk once."),
        (HEADER, "The file holds no rules."),
        (f'{HEADER}"aspirin\nnaproxen",pregnancy,,,harm', "Row 2: a cell has a line break; put ; between its names."),
        (f"{HEADER}aspirin,condition,I50,,harm", "Row 2: the code 'I50' needs its system, as in icd10:I50."),
        (f"{HEADER}aspirin,condition,snomed:8.4E+07,,harm", "Row 2: '8.4E+07' is not a code of snomed."),
        (f"{HEADER}\naspirin,interaction,,,bleeds\n", "Row 3: interaction needs a value under 'with'."),
        (f"{HEADER}aspirin,pregnancy,,,harm,more\n", "Row 2: it has more cells than the row that names the columns."),
        (f"Ours\n\n{HEADER}aspirin,pregnancy\n", "Row 4: pregnancy needs a value under 'risk'."),
        ("aspirin,pregnancy,,,harm\n", "No row names the columns drug, check, with, limit, risk."),
        (
            f"{HEADER}digoxin,max-daily-mg,,0,25,\n",
            "Row 2: the risk is only the number 25; write a limit without a comma, or in quotes.",
        ),
        (f'{HEADER}aspirin,pregnancy,,,"harm\n', "Row 2: unexpected end of data."),
        (
            f'{HEADER}aspirin,max-daily-mg,,"4,000",\n',
            "Row 2: the limit '4,000' is not a plain number, without unit or thousands separator.",
        ),
    ],
)
def test_a_faulty_table_is_refused_with_row_and_cause(table, message):
    with pytest.raises(BadRequest) as refusal:
        rules.parse(table.encode(), "t")
    assert str(refusal.value) == message


def test_lists_and_codes_are_read_as_people_write_them():
    table = f'{HEADER}"aspirin, naproxen", condition, ICD-10: I50, , harm\n"zorblax, oral",pregnancy,,,harm'
    assert [(rule.drug, rule.other) for rule in rules.parse(table.encode(), "t")] == [
        ("aspirin", "icd10|I50"),
        ("naproxen", "icd10|I50"),
        ("zorblax oral", ""),
    ]


def test_the_starter_table_names_only_known_drugs():
    assert rules.matched_by_name(rules.starter()) == []
