"""Each feature as a user calls it, checked for its result. A feature gives the milliseconds of one use."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from itertools import count
from typing import Any

from tests.bench.practice import DOCTORS, RARE, Practice, scanned_pdf, typed_pdf
from tests.bench.run import check
from tests.bench.sampling import timed
from tests.clinic import NOW
from tucan_actors.records import store
from tucan_contracts.api import AuditQuery, TurnReply
from tucan_contracts.search import CATCH_UP, Backlog

Use = Callable[[Practice], Awaitable[float]]

UNSEEN = 4
"""The charts that the features below need to be new."""

_numbers = count()


@dataclass(frozen=True)
class Feature:
    what: str
    use: Use
    times: int = 7
    """With more than a few, one more comes first and is not counted."""
    grows: bool = False
    """Its job is as large as its input."""


def _checked(reply: TurnReply, says: str, status: str = "answered") -> TurnReply:
    check(reply.status == status and says in reply.text and not reply.unread, f"{reply.status}: {reply.text[:300]}")
    return reply


def _of_chart(text: str, says: str = "", status: str = "answered", **options: Any) -> Use:
    async def use(at: Practice) -> float:
        ms, reply = await timed(at.clinic.ask(text, **{"patient_id": at.chart.id} | options))
        _checked(reply, says, status)
        return ms

    return use


_of_clinic = partial(_of_chart, patient_id=None)


def _of_person(number: int, text: str, says: str = "", **options: Any) -> Use:
    return lambda at: _of_chart(text, says, patient_id=at.people[number].id, **options)(at)


def _call(call: Callable[[Practice], Awaitable[object]]) -> Use:
    async def use(at: Practice) -> float:
        ms, result = await timed(call(at))
        check(result, "The result is empty.")
        return ms

    return use


def _approved(text: Callable[[int], str], about: Callable[[Practice], str | None] = lambda at: at.chart.id) -> Use:
    async def use(at: Practice) -> float:
        ms, reply = await timed(at.clinic.ask(text(next(_numbers)), patient_id=about(at)))
        return ms + await _approval(at, reply)

    return use


async def _approval(at: Practice, reply: TurnReply) -> float:
    (proposal,) = _checked(reply, "", "needs_approval").proposals
    ms, done = await timed(at.clinic.client().approve(proposal.id, "Checked" if proposal.warnings else None))
    _checked(done, "")
    return ms


async def _first_question(at: Practice) -> float:
    return await _of_chart("last weight", "kg", patient_id=at.unseen.pop())(at)


async def _meanwhile(at: Practice) -> float:
    other = _of_person(1, "how old is the patient?")
    waits, first = [await other(at)], asyncio.create_task(_first_question(at))
    while not first.done():
        waits.append(await other(at))
    await first
    return max(waits[1:])


async def _export(at: Practice) -> bool:
    bodies = [body async for body in store.export(at.clinic.database, at.clinic.slug, at.chart.id)]
    return len(bodies) >= len(at.chart.resources)


async def _conversation(at: Practice) -> float:
    """Gives the mean of its turns."""
    texts = ("last weight", "and the one before?", "any allergies?", "current medications", "thanks")
    turns = [_of_person(0, text, session_id="long") for text in texts]
    return sum([await turns[number % len(turns)](at) for number in range(at.size.turns)]) / at.size.turns


async def _replay(at: Practice) -> float:
    reply = await at.clinic.ask("any allergies?", session_id="long", patient_id=at.people[0].id)
    return await _call(lambda _: at.clinic.client().replay(reply.turn_id))(at)


def _taking_in(file: Callable[[Practice], bytes], person: int) -> Use:
    async def use(at: Practice) -> float:
        data = await asyncio.to_thread(file, at)
        ms, reply = await timed(at.clinic.client().take_in(at.people[person].id, data, "Outside record"))
        return ms + await _approval(at, reply)

    return use


def _indexing(patient: Callable[[Practice], str]) -> Use:
    async def indexed(at: Practice) -> bool:
        waiting = "SELECT count(*) FROM outbox WHERE patient_id = $1"
        while await at.clinic.database.value(at.clinic.slug, waiting, patient(at)):
            await at.clinic.bus.request(CATCH_UP, Backlog(at.clinic.slug, only=patient(at)))
        return True

    async def use(at: Practice) -> float:
        await at.clinic.bus.request(CATCH_UP, Backlog(at.clinic.slug, only="nobody"))  # Starts the index process.
        return await _call(indexed)(at)

    return use


def _late_booking(number: int) -> str:
    day = NOW.date() + timedelta(days=2 + number % 5 + 7 * (number // 5 % 2))
    return f"book {day} at 15:30 with Dr. {DOCTORS[number // 10 % len(DOCTORS)]}"


def _audit(query: Callable[[Practice], AuditQuery]) -> Use:
    return _call(lambda at: at.clinic.client("admin").audit(query(at)))


FEATURES: dict[str, tuple[Feature, ...]] = {
    "chart": (
        Feature("First question", _first_question, UNSEEN - 1, grows=True),
        Feature("Another user's longest wait meanwhile", _meanwhile, 1),
        Feature("Later question", _of_chart("last blood pressure", "mmHg")),
        Feature("Trend over all years", _of_chart("how is the weight trending?", "kg"), grows=True),
        Feature("Mean over all years", _of_chart("average blood pressure", "mmHg"), grows=True),
        Feature("Look-up that finds", _of_chart("has the patient ever had a flu shot?", "Yes"), grows=True),
        Feature("Look-up that does not", _of_chart("has the patient ever had a kidney transplant?"), grows=True),
        Feature("Last visit", _of_chart("when was the last visit?")),
        Feature("Summary", _of_chart("summarize the chart")),
        Feature("The console's chart", _call(lambda at: at.clinic.client().chart(at.chart.id))),
        Feature("Recording a vital sign, approved", _approved(lambda n: f"record pulse {60 + n % 40}")),
        Feature("Prescription check", _of_chart("prescribe ibuprofen 400 mg twice daily #20", "", "needs_approval")),
        Feature("Letter", _of_chart("draft a referral letter to cardiology for chest pain", "", "needs_approval")),
        Feature("Indexing its notes", _indexing(lambda at: at.chart.id), 1, grows=True),
        Feature("Note search", _of_chart("search the notes for smoking")),
        Feature("Export", _call(_export), 3, grows=True),
    ),
    "readings": (
        Feature("First question", _of_person(4, "last heart rate", "/min"), 1, grows=True),
        Feature("Later question", _of_person(4, "last heart rate", "/min")),
        Feature("Mean", _of_person(4, "average heart rate", "/min"), grows=True),
        Feature("Those above a bound", _of_person(4, "was the heart rate ever above 60?", "/min"), 4, grows=True),
    ),
    "conversation": (
        Feature("Mean turn so far", _conversation, 1),
        Feature("Next turn", _of_person(0, "any allergies?", session_id="long")),
        Feature("Replaying it", _replay),
    ),
    "document": (
        Feature("Taking in a PDF, approved", _taking_in(lambda at: typed_pdf(at.size.pages), 2), 1, grows=True),
        Feature("Indexing it", _indexing(lambda at: at.people[2].id), 1, grows=True),
        Feature("Searching it", _of_person(2, "search the notes for aardvark", RARE)),
        Feature("Taking in a scan, approved", _taking_in(lambda at: scanned_pdf(at.size.scans), 3), 1, grows=True),
    ),
    "calendar": (
        Feature("Finding slots", _of_clinic("find a free slot with Dr. Okafor", "15:30")),
        Feature("Finding that there is none", _of_clinic("any openings on Tuesday mornings with Dr. Okafor?")),
        Feature("Booking, approved", _approved(_late_booking, lambda at: at.people[next(_numbers) % 29].id)),
        Feature("A practitioner's day", _of_clinic("Dr. Okafor's schedule on Tuesday", "08:00")),
        Feature("The console's day", _call(lambda at: at.clinic.client().day(NOW.date() + timedelta(days=3)))),
        Feature("Who is away", _of_clinic("who is away?", "Dr. Chen")),
        Feature("Who must be rebooked", _of_clinic("who must be rebooked?", "Dr. Chen")),
    ),
    "clinic": (
        Feature(
            "Registering, approved",
            _approved(lambda n: f"register Maria Jensen, born {1910 + n % 99}-05-17", lambda _: None),
        ),
        Feature("A doctor's tasks", _of_clinic("what is on Dr. Varga's to-do list?", "Call about"), grows=True),
        Feature("The console's tasks", _call(lambda at: at.clinic.client().tasks()), grows=True),
        Feature("The console's patient search", _call(lambda at: at.clinic.client().patients("ma"))),
        Feature("Audit, newest", _audit(lambda _: AuditQuery())),
        Feature("Audit of one patient", _audit(lambda at: AuditQuery(patient_id=at.chart.id, limit=100))),
        Feature("Audit of one user", _audit(lambda _: AuditQuery(user="seldom"))),
    ),
}
