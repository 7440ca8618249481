import pytest

from tests import fhir

pytestmark = pytest.mark.anyio


async def test_none_known_nothing_recorded_unreadable_and_cut_short_are_four_answers(clinic):
    shots = [
        fhir.charted(
            "Immunization", f"i{year}", status="completed", vaccineCode=fhir.text("Flu"), occurrenceDateTime=str(year)
        )
        for year in range(1980, 2022)
    ]
    await clinic.load(
        fhir.patient(),
        fhir.allergy("none", None, code=fhir.coded(fhir.SNOMED, "716186003", "No known allergy")),
        fhir.condition("broken", "Asthma", onsetDateTime=5),
        *shots,
    )

    async def said(question):
        return (await clinic.ask(question, patient_id="ada")).text

    assert await said("allergies") == "No known allergies."
    assert await said("medications") == "Medications: nothing recorded."
    assert await said("problems") == (
        "Problems: could not be read. "
        "Some records are malformed and could not be read (Condition/broken), so this may be incomplete."
    )
    assert (await said("immunizations")).splitlines()[-2:] == ["- Flu (1982)", "The list is cut short: 2 more."]


async def test_a_problem_list_in_another_language_is_shown_with_a_no(clinic):
    await clinic.load(fhir.patient(), fhir.condition("c", "Niereninsuffizienz unbekannter Ursache"))

    reply = await clinic.ask("does she have gout", patient_id="ada")

    assert reply.text == (
        "These could not be identified, so check them yourself: Niereninsuffizienz unbekannter Ursache. "
        "Apart from that, no entry for gout was found under: Problems."
    )
