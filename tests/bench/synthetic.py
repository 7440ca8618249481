"""Ten years of a patient with chronic illnesses, in resources of the size and mix that Synthea writes."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any
from uuid import UUID

import yaml

Resource = dict[str, Any]

TERMS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
LAST_VISIT = datetime(2026, 12, 1, 9, tzinfo=UTC)

_VISITS = 60
_LOINC, _SNOMED = "http://loinc.org", "http://snomed.info/sct"
_RXNORM, _HL7 = "http://www.nlm.nih.gov/research/umls/rxnorm", "http://terminology.hl7.org/CodeSystem/"
_DOCTOR = {
    "reference": "Practitioner?identifier=http://hl7.org/fhir/sid/us-npi|9999963499",
    "display": "Dr. Helena Marsh",
}
_CLINIC = {
    "reference": "Organization?identifier=https://clinic.example/organizations|riverside-family-practice",
    "display": "RIVERSIDE FAMILY PRACTICE",
}
_ADJUDICATIONS = ("coinsrnc_amt", "prvdr_pmt_amt", "sbmtd_chrg_amt", "alowd_chrg_amt", "bene_ptb_ddctbl_amt")


def new_id(random: Random) -> str:
    return str(UUID(int=random.getrandbits(128), version=4))


def clinical_status(code: str, of: str = "condition") -> Resource:
    return {"coding": [{"system": f"{_HL7}{of}-clinical", "code": code}]}


def _concept(system: str, code: object, display: str) -> Resource:
    return {"coding": [{"system": system, "code": str(code), "display": display}], "text": display}


def _to(resource: Resource) -> Resource:
    return {"reference": f"{resource['resourceType']}/{resource['id']}"}


@dataclass
class Visit:
    random: Random
    patient_id: str
    at: datetime

    def __post_init__(self) -> None:
        self.when = self.at.isoformat()
        self.period = {"start": self.when, "end": (self.at + timedelta(minutes=25)).isoformat()}
        self.patient = {"reference": f"Patient/{self.patient_id}"}
        self.encounter_id = new_id(self.random)
        self.about = {"subject": self.patient, "encounter": {"reference": f"Encounter/{self.encounter_id}"}}

    def resource(self, kind: str, **members: Any) -> Resource:
        profile = f"http://hl7.org/fhir/us/core/StructureDefinition/us-core-{kind.lower()}"
        return {"resourceType": kind, "id": new_id(self.random), "meta": {"profile": [profile]}, **members}

    def encounter(self) -> Resource:
        performer = _concept(f"{_HL7}v3-ParticipationType", "PPRF", "primary performer")
        return self.resource(
            "Encounter",
            id=self.encounter_id,
            identifier=[{"use": "official", "system": "https://clinic.example/visits", "value": self.encounter_id}],
            status="finished",
            type=[_concept(_SNOMED, 185347001, "Encounter for problem (procedure)")],
            subject=self.patient,
            participant=[{"type": [performer], "period": self.period, "individual": _DOCTOR}],
            period=self.period,
            reasonCode=[_concept(_SNOMED, *self.random.choice(TERMS["chronic"]))],
            serviceProvider=_CLINIC,
            **{"class": {"system": f"{_HL7}v3-ActCode", "code": "AMB"}},
        )

    def observation(self, category: str, code: str, name: str, *normal: Any, **value: Any) -> Resource:
        return self.resource(
            "Observation",
            status="final",
            category=[_concept(f"{_HL7}observation-category", category, category)],
            code=_concept(_LOINC, code, name),
            **self.about,
            effectiveDateTime=self.when,
            issued=self.when,
            **(value or self._value(*normal)),
        )

    def _value(self, mean: float, unit: str) -> Resource:
        value = round(self.random.gauss(mean, mean / 20), 1)
        return {"valueQuantity": {"value": value, "unit": unit, "system": "http://unitsofmeasure.org", "code": unit}}

    def vitals(self) -> Iterator[Resource]:
        parts = [{"code": _concept(_LOINC, *part[:2]), **self._value(*part[2:])} for part in TERMS["pressure"]]
        yield self.observation("vital-signs", "85354-9", "Blood pressure panel", component=parts)
        for vital in self.random.sample(TERMS["vitals"], 3):
            yield self.observation("vital-signs", *vital)

    def panel(self, code: str, name: str, tests: list[list[Any]]) -> Iterator[Resource]:
        yield from (results := [self.observation("laboratory", *test) for test in tests])
        yield self._report(code, name, result=[_to(one) | {"display": one["code"]["text"]} for one in results])

    def _report(self, code: str, name: str, **content: Any) -> Resource:
        return self.resource(
            "DiagnosticReport",
            status="final",
            category=[_concept(_LOINC, code, name)],
            code=_concept(_LOINC, code, name),
            **self.about,
            effectiveDateTime=self.when,
            issued=self.when,
            performer=[_DOCTOR],
            **content,
        )

    def note(self) -> Iterator[Resource]:
        text = "\n".join([f"{self.at:%Y-%m-%d}", *self.random.sample(TERMS["sentences"], 11)])
        attachment = {"contentType": "text/plain; charset=utf-8", "data": b64encode(text.encode()).decode()}
        yield self._report("34117-2", "History and physical note", presentedForm=[attachment])
        yield self.resource(
            "DocumentReference",
            status="current",
            type=_concept(_LOINC, "34117-2", "History and physical note"),
            subject=self.patient,
            date=self.when,
            author=[_DOCTOR],
            custodian=_CLINIC,
            content=[{"attachment": attachment}],
            context={"encounter": [self.about["encounter"]], "period": self.period},
        )

    def prescription(self, code: int, name: str, status: str = "active") -> Resource:
        timing = {"repeat": {"frequency": 1, "period": 1, "periodUnit": "d"}}
        return self.resource(
            "MedicationRequest",
            status=status,
            intent="order",
            medicationCodeableConcept=_concept(_RXNORM, code, name),
            **self.about,
            authoredOn=self.when,
            requester=_DOCTOR,
            dosageInstruction=[{"sequence": 1, "timing": timing, "doseAndRate": [{"doseQuantity": {"value": 1}}]}],
        )

    def condition(self, code: int, name: str, status: str) -> Resource:
        return self.resource(
            "Condition",
            clinicalStatus=clinical_status(status),
            verificationStatus=_concept(f"{_HL7}condition-ver-status", "confirmed", "Confirmed"),
            category=[_concept(f"{_HL7}condition-category", "encounter-diagnosis", "Encounter Diagnosis")],
            code=_concept(_SNOMED, code, name),
            **self.about,
            onsetDateTime=self.when,
            recordedDate=self.when,
        )

    def care(self, code: int, name: str) -> Iterator[Resource]:
        yield (condition := self.condition(code, name, "active"))
        ongoing = {"status": "active", **self.about, "period": {"start": self.when}}
        member = {"role": [_concept(_SNOMED, 223366009, "Healthcare professional")], "member": _DOCTOR}
        yield self.resource("CareTeam", **ongoing, participant=[member], managingOrganization=[_CLINIC])
        plan = _concept(_SNOMED, 734163000, f"Care plan for {name}")
        yield self.resource("CarePlan", **ongoing, intent="order", category=[plan], addresses=[_to(condition)])

    def allergy(self, code: int, name: str) -> Resource:
        return self.resource(
            "AllergyIntolerance",
            clinicalStatus=clinical_status("active", "allergyintolerance"),
            code=_concept(_RXNORM, code, name),
            patient=self.patient,
            recordedDate=self.when,
            reaction=[{"manifestation": [_concept(_SNOMED, 247472004, "Hives")], "severity": "moderate"}],
        )

    def procedure(self, code: int, name: str) -> Resource:
        done = _concept(_SNOMED, code, name)
        return self.resource("Procedure", status="completed", code=done, **self.about, performedPeriod=self.period)

    def vaccination(self, code: int, name: str) -> Resource:
        vaccine = _concept("http://hl7.org/fhir/sid/cvx", code, name)
        return self.resource(
            "Immunization", status="completed", vaccineCode=vaccine, patient=self.patient, occurrenceDateTime=self.when
        )

    def claim(self, kind: str, services: list[Resource]) -> Resource:
        return self.resource(
            "Claim",
            status="active",
            type=_concept(f"{_HL7}claim-type", kind, kind),
            use="claim",
            patient=self.patient,
            billablePeriod=self.period,
            created=self.when,
            provider=_CLINIC,
            priority=_concept(f"{_HL7}processpriority", "normal", "Normal"),
            insurance=[{"sequence": 1, "focal": True, "coverage": {"display": "Medicare"}}],
            item=[
                {"sequence": n, "productOrService": service, "encounter": [self.about["encounter"]]}
                for n, service in enumerate(services, 1)
            ],
            total=self._money(),
        )

    def explanation(self, claim: Resource) -> Resource:
        def adjudication(name: str) -> Resource:
            system = "https://bluebutton.cms.gov/resources/codesystem/adjudication"
            code = f"https://bluebutton.cms.gov/resources/variables/line_{name}"
            return {"category": _concept(system, code, f"Line {name}"), "amount": self._money()}

        return claim | self.resource(
            "ExplanationOfBenefit",
            claim=_to(claim),
            insurer={"display": "Medicare"},
            outcome="complete",
            item=[item | {"adjudication": list(map(adjudication, _ADJUDICATIONS))} for item in claim["item"]],
            total=[{"category": _concept(f"{_HL7}adjudication", "submitted", "Submitted"), "amount": claim["total"]}],
            payment={"amount": self._money()},
        )

    def _money(self) -> Resource:
        return {"value": round(self.random.uniform(5, 400), 2), "currency": "USD"}


def chart(random: Random) -> list[Resource]:
    patient = {
        "resourceType": "Patient",
        "id": new_id(random),
        "identifier": [{"type": _concept(f"{_HL7}v2-0203", "MR", "Medical Record Number"), "value": "730115"}],
        "name": [{"use": "official", "family": "Hartwell", "given": ["Edith"]}],
        "telecom": [{"system": "phone", "value": "555-0142", "use": "home"}],
        "gender": "female",
        "birthDate": f"{random.randint(1940, 1965)}-0{random.randint(1, 9)}-{random.randint(10, 28)}",
        "address": [{"line": ["14 Alder Road"], "city": "Dayton", "state": "OH", "postalCode": "45402"}],
    }
    resources = [patient]
    for number in range(_VISITS):
        visit = Visit(random, patient["id"], LAST_VISIT - timedelta(days=61 * (_VISITS - 1 - number)))
        resources += _documented(visit, number)
    return resources


def _documented(visit: Visit, number: int) -> Iterator[Resource]:
    random, last = visit.random, number == _VISITS - 1
    yield (encounter := visit.encounter())
    yield from visit.vitals()
    yield from visit.panel(*TERMS["panels"][number % len(TERMS["panels"])])
    if number == 0:
        yield from (visit.allergy(*allergy) for allergy in TERMS["allergies"])
    if number < len(TERMS["chronic"]):
        yield from visit.care(*TERMS["chronic"][number])
    elif number % 3:
        yield visit.condition(*random.choice(TERMS["acute"]), "resolved")
    if number % 6 == 0:
        yield visit.vaccination(*random.choice(TERMS["vaccines"]))
        smoking = _concept(_SNOMED, 8517006, "Ex-smoker")
        yield visit.observation("social-history", "72166-2", "Tobacco smoking status", valueCodeableConcept=smoking)
    yield (procedure := visit.procedure(*random.choice(TERMS["procedures"])))
    for drug in TERMS["drugs"] if last else random.sample(TERMS["drugs"], 2):
        yield (prescription := visit.prescription(*drug, "active" if last else "stopped"))
        yield visit.claim("pharmacy", [prescription["medicationCodeableConcept"]])
    yield from visit.note()
    yield (claim := visit.claim("professional", [*encounter["type"], *encounter["reasonCode"], procedure["code"]]))
    yield visit.explanation(claim)
