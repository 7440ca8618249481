"""A seeded day at the clinics: people who ask, record, prescribe, book and fill in forms, and who try again."""

import asyncio
import itertools
import random
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial

from tests.chaos.checking import Exchange, Journal, Write
from tests.chaos.clinics import FORM, QUESTIONS, Person, Practice
from tucan_bus import Client
from tucan_contracts import api
from tucan_contracts.api import SessionMetadata, TurnReply
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import Role

MOST_TRIES = 20
REPEATED = 0.1
"""The share of requests that are sent twice although the first was answered."""
REASON = "known and accepted"
_SLACK = 2
_RESULT = ("last A1c", "What is her latest HbA1c?", "most recent A1c and allergies")


@dataclass
class Visit:
    """One session, about one patient."""

    journal: Journal
    client: Client
    person: Person
    session_id: str
    chance: random.Random
    turns: int = 0

    async def say(self, text: str, **options) -> TurnReply:
        """A failure that comes twice may be the recorded reply, so the words then go under a new id."""
        for _ in range(MOST_TRIES):
            if (reply := await self.say_once(text, **options)).status != "failed":
                break
        return reply

    async def say_once(self, text: str, **options) -> TurnReply:
        self.turns += 1
        turn_id = f"{self.session_id}-{self.turns}"
        options |= {"patient_id": self.person.id, "session_id": self.session_id, "turn_id": turn_id}
        send = partial(self._send, partial(self.client.ask, text, **options), api.TURN.timeout, turn_id)
        reply = await send(text in _RESULT)
        return await send(text in _RESULT) if reply.status == "failed" or self.chance.random() < REPEATED else reply

    async def approve(self, reply: TurnReply, write: Write) -> None:
        if not reply.proposals:
            return
        self.journal.approved.add(write)
        proposal = reply.proposals[0]
        if not proposal.warnings and self.chance.random() < 0.5:
            reply = await self.say_once("yes")
        for _ in range(MOST_TRIES):
            if reply.status == "answered" and reply.agent == "proposals":
                self.journal.acknowledged.add(write)
                if self.chance.random() > 3 * REPEATED:
                    return
            elif reply.status == "refused":
                return
            proposal = reply.proposals[0] if reply.proposals else proposal  # The chart may have changed meanwhile.
            reply = await self._send(partial(self.client.approve, proposal.id, REASON), api.APPROVE.timeout)

    def write(self, kind: str, content: object) -> Write:
        return Write(self.person.org, self.person.id, kind, content)

    async def _send(
        self, request: Callable[[], Awaitable[TurnReply]], seconds: float, turn_id: str | None = None, asks=False
    ) -> TurnReply:
        started = time.monotonic()
        try:
            reply = await request()
        except TucanError as error:
            reply = TurnReply.of(error)
        took = time.monotonic() - started
        self.journal.exchanges.append(Exchange(self.person, turn_id, reply, took, seconds + _SLACK, asks))
        if reply.status == "failed":
            await asyncio.sleep(0.5)
        return reply


@dataclass
class Traffic:
    practices: Sequence[Practice]
    seed: int
    journal: Journal = field(default_factory=Journal)
    visits: list[Visit] = field(default_factory=list)
    _counters: defaultdict = field(default_factory=lambda: defaultdict(itertools.count))

    @property
    def turns(self) -> int:
        """Not counting repeats under the same id, or approvals by request."""
        return sum(visit.turns for visit in self.visits)

    @property
    def people(self) -> list[Person]:
        return [person for practice in self.practices for person in practice.people]

    def has_taken(self, turns: float) -> bool:
        return self.turns >= turns

    async def next(self) -> None:
        """One errand. The seed settles which, whatever the timing."""
        chance = random.Random(f"{self.seed} {self._count('errand')}")
        errands = {self._ask: 8, self._record: 4, self._prescribe: 2, self._race: 1, self._fill_in: 1}
        (errand,) = chance.choices(list(errands), list(errands.values()))
        await errand(chance.choice(self.practices), chance)

    def _count(self, *key: object) -> int:
        return next(self._counters[key])

    def _visit(self, practice: Practice, chance: random.Random, role: Role = "clinician", person=None) -> Visit:
        """Both clinics use the same names for users, sessions and turns."""
        person, number = person or chance.choice(practice.people), self._count(practice.clinic.slug)
        client = practice.clinic.client(role, f"user-{number % 20}", person.id if role == "patient" else None)
        self.visits.append(visit := Visit(self.journal, client, person, f"s{number}", random.Random(chance.random())))
        return visit

    async def _ask(self, practice: Practice, chance: random.Random) -> None:
        """The session moves from chart to chart."""
        visit = self._visit(practice, chance)
        for visit.person in chance.sample(practice.people, 3):
            await visit.say(chance.choice((*_RESULT, "date of birth", "current medications")))

    async def _record(self, practice: Practice, chance: random.Random) -> None:
        visit = self._visit(practice, chance)
        diastolic, systolic = divmod(self._count(visit.person, "pressure"), 40)
        pressure = 100 + systolic, 60 + diastolic
        reply = await visit.say("record BP {}/{}".format(*pressure))
        await visit.approve(reply, visit.write("Observation", pressure))

    async def _prescribe(self, practice: Practice, chance: random.Random) -> None:
        visit = self._visit(practice, chance)
        quantity = 21 + self._count(visit.person, "quantity")
        await visit.say("prescribe amoxicillin")
        reply = await visit.say(f"500 mg three times a day, quantity {quantity}")
        await visit.approve(reply, visit.write("MedicationRequest", quantity))

    async def _race(self, practice: Practice, chance: random.Random) -> None:
        """Three want the same half hour, or one that overlaps it."""
        days, hours = divmod(self._count(practice.clinic.slug, "slot"), 10)
        slot = datetime.now(UTC).replace(hour=8, minute=0) + timedelta(days=days + 2, hours=hours)

        async def book(visit: Visit, start: datetime) -> None:
            reply = await visit.say(f"book an appointment on {start:%Y-%m-%d} at {start:%H:%M} with Dr. Chen")
            await visit.approve(reply, visit.write("Appointment", f"{start:%Y-%m-%dT%H:%M}"))

        visits = [self._visit(practice, chance, "staff", person) for person in chance.sample(practice.people, 3)]
        await asyncio.gather(*map(book, visits, (slot, slot, slot + timedelta(minutes=15))))

    async def _fill_in(self, practice: Practice, chance: random.Random) -> None:
        visit = self._visit(practice, chance, "patient")
        answers = {id: 10 + self._count(visit.person, "answer") for id in QUESTIONS}
        write = visit.write("QuestionnaireResponse", tuple(answers.items()))
        reply = await visit.say("hello", vertical="intake", metadata=SessionMetadata(scenario=FORM))
        for _ in range(MOST_TRIES):
            if not reply.form or reply.form.status in ("completed", "cancelled"):
                break
            if reply.form.status == "review":
                self.journal.approved.add(write)
            asking = reply.form.status == "asking" and reply.form.current
            reply = await visit.say(str(answers[asking.link_id]) if asking else "yes")
        if reply.form and reply.form.status == "completed":
            self.journal.acknowledged.add(write)
