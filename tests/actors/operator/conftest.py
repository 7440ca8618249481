from dataclasses import dataclass, field
from uuid import uuid4

import anyio
import pytest

from tests.clinic import Clinic
from tucan_contracts import voice
from tucan_contracts.identity import Identity
from tucan_deploy import sample


@dataclass
class Phone:
    """A worker's part, by text."""

    clinic: Clinic
    who: Identity
    ref: voice.CallRef
    heard: int = 0
    begun: int = 0
    agenda: voice.Agenda = field(default_factory=lambda: voice.Agenda(0, "en"))

    async def send(self, contract, body):
        self.agenda = await self.clinic.bus.request(contract, body)
        return self.agenda

    async def speak(self, text, turn_id=None, confidence=1.0):
        said = voice.Said(self.ref, turn_id or uuid4().hex, text, self.heard, confidence, self.begun)
        self.heard = 0
        return await self.send(voice.HEAR, said)

    async def answered(self):
        with anyio.fail_after(60):
            while self.agenda.working:
                await anyio.sleep(0.01)
                await self.send(voice.AGENDA, self.ref)
        return [line.text for line in self.agenda.lines]

    async def first_words(self):
        with anyio.fail_after(60):
            while not (await self.send(voice.AGENDA, self.ref)).lines:
                await anyio.sleep(0.01)
        return [line.text for line in self.agenda.lines]

    async def listen(self):
        await self.answered()
        lines = self.agenda.lines
        for line in lines:
            await self.send(voice.TOLD, voice.Told(self.ref, line.number))
            self.heard = self.begun = line.number
        return [line.text for line in lines]

    async def say(self, text, **how):
        await self.speak(text, **how)
        return await self.listen()

    async def join(self):
        self.heard = 0
        await self.send(voice.JOIN_CALL, self.ref)
        return await self.listen()

    async def booked(self):
        found = [one for one in await self.clinic.export() if one["resourceType"] == "Appointment"]
        return [one["start"][:16] for one in found if "created" in one and one["created"] >= "2027"]


@pytest.fixture
async def dial(new_clinic):
    clinic = await new_clinic(sample.ORG.timezone)
    await clinic.load_paths(sample.FILES)

    async def dial(role="patient", greeted=True, **options):
        who = Identity(clinic.slug, uuid4().hex, role, "garcia" if role == "patient" else None)
        opening = voice.Opening(uuid4().hex, who, voice.CallOptions(**options))
        phone = Phone(clinic, who, await clinic.bus.request(voice.OPEN_CALL, opening))
        if greeted:
            await phone.join()
        return phone

    return dial
