from dataclasses import dataclass

import pytest

from tests.clinic import Clinic
from tests.fhir import patient, practitioner, ref, resource

WORKDAYS = ["mon", "tue", "wed", "thu", "fri"]


@dataclass
class Desk:
    clinic: Clinic

    async def load(self, *resources):
        return await self.clinic.load(*resources)

    async def say(self, text, role="clinician", patient_id="ada", user="doc"):
        """One session for each user, role and patient."""
        return await self.clinic.ask(text, role, user, session_id=f"s{patient_id}", patient_id=patient_id)

    async def do(self, text, role="clinician", patient_id="ada"):
        written = await self.clinic.approve(await self.say(text, role, patient_id), role)
        return {one["resourceType"]: one for one in written}

    @staticmethod
    def role(of, *times, days=WORKDAYS, **elements):
        available = [
            {"daysOfWeek": days, "availableStartTime": f"{start}:00", "availableEndTime": f"{end}:00"}
            for start, end in times
        ]
        elements |= {"practitioner": ref(f"Practitioner/{of}"), "availableTime": available}
        return resource("PractitionerRole", f"{of}-role", **elements)

    @staticmethod
    def appointment(id, start, patient="ada", doctor="Practitioner/chen", status="booked", **elements):
        taking_part = [{"actor": ref(actor), "status": "accepted"} for actor in (f"Patient/{patient}", doctor)]
        times = {"start": f"{start}:00Z", "end": f"{start[:-2]}30:00Z"}
        return resource("Appointment", id, status=status, participant=taking_part, **times | elements)


@pytest.fixture
def zone():
    return "UTC"


@pytest.fixture
async def desk(new_clinic, zone):
    desk = Desk(await new_clinic(zone))
    await desk.load(
        practitioner("chen", "Chen", identifier=[{"system": "urn:npi", "value": "17"}]),
        practitioner("okafor", "Okafor"),
        desk.role("chen", ("09:00", "12:00"), ("13:00", "17:00")),
        desk.role("okafor", ("09:00", "12:00")),
        patient("ada", "Ada", "Quill", generalPractitioner=[ref("Practitioner/chen")]),
        patient("bob", "Bob", "Stone", gender="male", telecom=[{"system": "phone", "value": "555-0101"}]),
    )
    return desk
