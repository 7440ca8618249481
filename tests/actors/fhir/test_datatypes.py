import json

import pytest

from tests.fhir import HL7, SNOMED, Json, coded, quantity, text
from tucan_actors.fhir import references
from tucan_actors.fhir.datatypes import Concept, Quantity, Range, Ratio, current_name, tidy
from tucan_actors.fhir.dosage import Dosage
from tucan_actors.fhir.parties import Patient
from tucan_actors.fhir.resource import decode


@pytest.mark.parametrize(
    ("concept", "name", "codes"),
    [
        (coded(SNOMED, "1", "Asthma (disorder)"), "Asthma", ("snomed|1",)),
        (coded(SNOMED, "1", "Asthma") | text("Wheeze (at night)"), "Wheeze (at night)", ("snomed|1",)),
        (coded("urn:oid:2.16.840.1.113883.6.1", "4548-4"), "loinc code 4548-4", ("loinc|4548-4",)),
        (coded("https://loinc.org/", "4548-4", "A1c"), "A1c", ("loinc|4548-4",)),
        (coded(HL7 + "v3-NullFlavor", "OTH", "other") | text("Kiwi"), "Kiwi", ()),
        (coded(HL7 + "data-absent-reason", "unknown", "Unknown"), "", ()),
    ],
)
def test_a_concept_is_named_by_its_words_else_by_its_code(concept: Json, name: str, codes: tuple[str, ...]) -> None:
    found = decode(json.dumps(concept), Concept)
    assert (found.name, found.codes) == (name, codes)


def test_a_status_in_another_code_system_is_known_by_its_words() -> None:
    status = decode(json.dumps(coded(SNOMED, "73425007", "Inactive (qualifier value)")), Concept)
    assert status.among({"active", "inactive"}) == "inactive"


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        (Quantity, '{"value": 5.10, "unit": "mmol/L"}', "5.10 mmol/L"),
        (Quantity, '{"value": 1e-7, "comparator": "<", "code": "g"}', "<0.0000001 g"),
        (Quantity, '{"value": 37.0, "unit": "Cel", "code": null}', "37.0 °C"),
        (Quantity, '{"value": 3, "code": "{score}"}', "3"),
        (Range, '{"low": {"value": 1, "unit": "g"}, "high": {"value": 1500, "unit": "mg"}}', "1 g–1500 mg"),
        (Range, '{"low": {"value": 0}}', "≥0"),
        (Range, '{"high": {"value": 200}, "text": "<200"}', "<200"),
        (Range, '{"high": {"value": 5.0, "comparator": "<"}}', "<5.0"),
        (Range, '{"low": {"value": 1, "comparator": ">"}, "high": {"value": 5}}', ">1, ≤5"),
        (Ratio, '{"numerator": {"value": 4, "unit": "g"}, "denominator": {"value": 1, "unit": "day"}}', "4 g/day"),
        (Ratio, '{"numerator": {"value": 5, "unit": "mg"}, "denominator": {"value": 1}}', "5 mg"),
        (Ratio, '{"denominator": {"value": 5, "unit": "mL"}}', ""),
    ],
)
def test_an_amount_keeps_its_digits_comparator_and_unit(kind: type, body: str, words: str) -> None:
    assert str(decode(body, kind)) == words


def taken(amount: Json | None = None, **repeat: object) -> Json:
    return {"timing": {"repeat": repeat}, "doseAndRate": [{"doseQuantity": amount}] if amount else []}


@pytest.mark.parametrize(
    ("dosage", "words"),
    [
        (taken(quantity(5, "mg")) | text("One at night"), "One at night"),
        (text("One at night") | {"asNeededBoolean": True}, "One at night, as needed"),
        (taken(quantity(5, "mg")) | {"route": text("oral")}, "5 mg, oral"),
        (taken({"value": 1}, frequency=2, period=1.0, periodUnit="d"), "dose 1, twice per day"),
        (taken(frequency=1, period=4, periodMax=6, periodUnit="h"), "once every 4–6 hours"),
        (taken(frequency=1, period=10, periodUnit="d"), "once every 10 days"),
        (taken(frequency=1, period=0, periodUnit="d"), ""),
        (taken(dayOfWeek=["mon"], when=["ACM"]), "mon, before breakfast"),
        (taken(quantity(1, "g"), boundsDuration=quantity(5, "days")), "1 g, for 5 days"),
        (taken(quantity(1, "g"), count=1, periodUnit="d"), "1 g"),
        ({"doseAndRate": [{"type": text("calculated")}, {"rateQuantity": quantity(2, "mL/h")}]}, "at 2 mL/h"),
        ({"maxDosePerPeriod": {"numerator": quantity(4, "g"), "denominator": quantity(24, "h")}}, "at most 4 g/24 h"),
    ],
)
def test_a_dosage_says_the_prescribers_words_else_only_what_its_structure_states(dosage: Json, words: str) -> None:
    assert str(decode(json.dumps(dosage), Dosage)) == words


def test_long_text_is_cut_between_words_and_says_so() -> None:
    assert [tidy("then\ttake\x00 1000 mg", longest) for longest in (17, 14)] == ["then take 1000 mg", "then take …"]


def test_a_person_goes_by_a_current_name_before_a_nickname_or_a_former_one() -> None:
    names = [{"use": "maiden", "family": "Eze"}, {"use": "nickname", "text": "Addy"}, {"given": ["Ada", None]}]
    assert str(current_name(decode(json.dumps({"name": names}), Patient).name)) == "Ada"


@pytest.mark.parametrize(
    ("reference", "relative"),
    [
        ("Medication/a.1", "Medication/a.1"),
        ("https://ehr.example/R4/Medication/a/_history/3", "Medication/a"),
        ("#inside", "#inside"),
        ("urn:uuid:1", "urn:uuid:1"),
        ("Practitioner?identifier=https://ids.example/Npi/7", "Practitioner?identifier=https://ids.example/Npi/7"),
    ],
)
def test_only_a_literal_reference_has_a_relative_form(reference: str, relative: str) -> None:
    assert references.relative(reference) == relative


def test_a_conditional_reference_names_a_type_and_an_identifier() -> None:
    found = references.conditional("Practitioner?identifier=urn%3Anpi%7C7")
    assert found == ("Practitioner", references.identifier_key("urn:npi", "7"))
