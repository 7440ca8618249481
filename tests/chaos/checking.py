"""Holds what the clients saw against what the database has."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from msgspec import json

from tests.actors.forms.filling import values
from tests.chaos.clinics import Person, Practice
from tests.fhir import Json
from tucan_contracts.api import TurnReply

CLEAR_FAILURES = ("busy", "unavailable", "timeout")


class Write(NamedTuple):
    """No two that the clients intend are equal."""

    org: str
    patient_id: str
    kind: str
    content: object


@dataclass(frozen=True)
class Exchange:
    about: Person
    turn_id: str | None
    """None for an approval."""
    reply: TurnReply
    seconds: float
    deadline: float
    asks_for_result: bool = False


@dataclass
class Journal:
    exchanges: list[Exchange] = field(default_factory=list)
    approved: set[Write] = field(default_factory=set)
    """A yes to each was sent."""
    acknowledged: set[Write] = field(default_factory=set)


@dataclass(frozen=True)
class Stored:
    resources: Mapping[str, Sequence[Json]]
    """By org."""
    replies: Mapping[tuple[str, str], TurnReply]
    """By org and turn."""

    @classmethod
    async def of(cls, practices: Iterable[Practice]) -> "Stored":
        resources, replies = {}, {}
        for clinic in (practice.clinic for practice in practices):
            resources[clinic.slug] = await clinic.export()
            rows = await clinic.database.fetch(clinic.slug, "SELECT id, reply FROM turn WHERE reply IS NOT NULL")
            replies |= {(clinic.slug, id): json.decode(reply, type=TurnReply) for id, reply in rows}
        return cls(resources, replies)


def violations(journal: Journal, stored: Stored, people: Sequence[Person]) -> list[str]:
    found = [*_of_writes(journal, stored), *_double_bookings(stored)]
    for exchange in journal.exchanges:
        name = exchange.turn_id or "an approval"
        found += (f"{fault}: {name}: {exchange.reply.text}" for fault in _of_a_reply(exchange, stored, people))
    return found


def _write(org: str, resource: Json) -> Write | None:
    patient = resource.get("subject")
    match kind := resource["resourceType"]:
        case "Observation" if "component" in resource:
            content = tuple(part["valueQuantity"]["value"] for part in resource["component"])
        case "MedicationRequest":
            content = resource.get("dispenseRequest", {}).get("quantity", {}).get("value")
        case "QuestionnaireResponse":
            content = tuple(values(resource.get("item", ())))
        case "Appointment":
            actors = (one["actor"] for one in resource["participant"])
            patient = next(actor for actor in actors if actor["reference"].startswith("Patient/"))
            content = resource["start"][:16]
        case _:
            return None
    return Write(org, patient["reference"].removeprefix("Patient/"), kind, content)


def _of_writes(journal: Journal, stored: Stored) -> Iterator[str]:
    writes = Counter(write for org, some in stored.resources.items() for one in some if (write := _write(org, one)))
    yield from (f"lost: {write}" for write in journal.acknowledged - writes.keys())
    yield from (f"doubled: {write}" for write, count in writes.items() if count > 1)
    yield from (f"never approved: {write}" for write in writes.keys() - journal.approved)


def _double_bookings(stored: Stored) -> Iterator[str]:
    """Each clinic has one doctor."""
    for org, resources in stored.resources.items():
        times = sorted((one["start"], one["end"]) for one in resources if one["resourceType"] == "Appointment")
        yield from (f"double booking: {org} {start}" for (_, end), (start, _) in pairwise(times) if start < end)


def _of_a_reply(exchange: Exchange, stored: Stored, people: Sequence[Person]) -> Iterator[str]:
    reply, own = exchange.reply, exchange.about
    if exchange.seconds > exchange.deadline:
        yield "late"
    if reply.status == "failed" and not (reply.error and reply.error.code in CLEAR_FAILURES and reply.text):
        yield "unclear failure"
    whole = json.encode(reply).decode()
    charts = {one.patient_id for one in reply.proposals} | ({reply.patient.id} if reply.patient else set())
    if charts - {own.id} or any(one.born in whole or one.result in whole for one in people if one != own):
        yield "another's data"
    if exchange.asks_for_result and reply.status == "answered" and not reply.unread and own.result not in reply.text:
        yield "wrong answer"
    if exchange.turn_id and reply.status != "failed" and stored.replies.get((own.org, exchange.turn_id)) != reply:
        yield "not as in the audit trail"
