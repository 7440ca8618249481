"""Small FHIR R4 resources for tests. Keywords are FHIR elements and replace the defaults; `None` leaves one out."""

from typing import Any

Json = dict[str, Any]

LOINC = "http://loinc.org"
SNOMED = "http://snomed.info/sct"
RXNORM = "http://www.nlm.nih.gov/research/umls/rxnorm"
UCUM = "http://unitsofmeasure.org"
HL7 = "http://terminology.hl7.org/CodeSystem/"

PATIENT = "ada"
"""Whose chart a resource is in, unless a test says otherwise."""

_ELEMENT_FOR_PATIENT = dict.fromkeys(
    "AllergyIntolerance Claim Consent Device ExplanationOfBenefit FamilyMemberHistory Immunization".split(), "patient"
) | {"Coverage": "beneficiary", "Task": "for"}


def resource(kind: str, id: str | None, /, **elements: Any) -> Json:
    return {key: value for key, value in {"resourceType": kind, "id": id, **elements}.items() if value is not None}


def charted(kind: str, id: str | None, /, of: str = PATIENT, **elements: Any) -> Json:
    """A resource of any type in the chart of the patient `of`."""
    return resource(kind, id, **{_ELEMENT_FOR_PATIENT.get(kind, "subject"): ref(f"Patient/{of}")} | elements)


def bundle(*resources: Json, full_urls: tuple[str, ...] = ()) -> Json:
    entries = [{"resource": one} for one in resources]
    for entry, url in zip(entries, full_urls, strict=False):
        entry["fullUrl"] = url
    return {"resourceType": "Bundle", "type": "collection", "entry": entries}


def ref(reference: str) -> Json:
    return {"reference": reference}


def text(words: str) -> Json:
    return {"text": words}


def coded(system: str, code: str, display: str | None = None) -> Json:
    return {"coding": [{"system": system, "code": code} | ({"display": display} if display else {})]}


def quantity(value: float, unit: str, /, **elements: Any) -> Json:
    return {"value": value, "unit": unit, "system": UCUM, "code": unit} | elements


def patient(id: str | None = PATIENT, given: str = "Ada", family: str = "Okafor", **elements: Any) -> Json:
    defaults = {"name": [{"given": [given], "family": family}], "gender": "female", "birthDate": "1970-03-14"}
    return resource("Patient", id, **defaults | elements)


def practitioner(id: str = "lee", family: str = "Lee", **elements: Any) -> Json:
    return resource("Practitioner", id, **{"name": [{"prefix": ["Dr."], "family": family}]} | elements)


def allergy(
    id: str | None, substance: str | None, status: str | None = "active", verified: str | None = None, **elements: Any
) -> Json:
    defaults = {
        "code": substance and text(substance),
        "clinicalStatus": status and coded(HL7 + "allergyintolerance-clinical", status),
        "verificationStatus": verified and coded(HL7 + "allergyintolerance-verification", verified),
    }
    return charted("AllergyIntolerance", id, **defaults | elements)


def condition(
    id: str | None, name: str | None, status: str | None = "active", verified: str | None = None, **elements: Any
) -> Json:
    defaults = {
        "code": name and text(name),
        "clinicalStatus": status and coded(HL7 + "condition-clinical", status),
        "verificationStatus": verified and coded(HL7 + "condition-ver-status", verified),
    }
    return charted("Condition", id, **defaults | elements)


def medication(id: str | None, name: str, **elements: Any) -> Json:
    return resource("Medication", id, **{"code": text(name)} | elements)


def prescription(id: str | None, drug: str | None, **elements: Any) -> Json:
    defaults = {"status": "active", "intent": "order", "medicationCodeableConcept": drug and text(drug)}
    return charted("MedicationRequest", id, **defaults | elements)


def statement(id: str | None, drug: str | None, **elements: Any) -> Json:
    defaults = {"status": "active", "medicationCodeableConcept": drug and text(drug)}
    return charted("MedicationStatement", id, **defaults | elements)


def observation(
    id: str | None, code: Json, when: str | None, category: str | None = "laboratory", **elements: Any
) -> Json:
    defaults = {
        "status": "final",
        "category": category and [coded(HL7 + "observation-category", category)],
        "code": code,
        "effectiveDateTime": when,
    }
    return charted("Observation", id, **defaults | elements)


def a1c(id: str | None, percent: float, when: str | None, **elements: Any) -> Json:
    defaults = {"valueQuantity": quantity(percent, "%")}
    return observation(id, coded(LOINC, "4548-4", "Hemoglobin A1c"), when, **defaults | elements)


def blood_pressure(
    id: str, systolic: int | None, diastolic: int | None, when: str, panel: str = "85354-9", **elements: Any
) -> Json:
    halves = (("8480-6", "Systolic blood pressure", systolic), ("8462-4", "Diastolic blood pressure", diastolic))
    components = [
        {"code": coded(LOINC, code, name), "valueQuantity": quantity(value, "mm[Hg]", unit="mmHg")}
        for code, name, value in halves
        if value is not None
    ]
    defaults = {"component": components or None}
    return observation(id, coded(LOINC, panel, "Blood pressure"), when, "vital-signs", **defaults | elements)
