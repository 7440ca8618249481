"""The checker finds each kind of fault."""

from dataclasses import replace

import pytest

from tests import fhir
from tests.chaos.checking import Exchange, Journal, Stored, Write, violations
from tests.chaos.clinics import Person
from tucan_contracts.api import PatientSummary, TurnReply
from tucan_contracts.errors import TucanError, Unavailable

ADA, NAMESAKE = PEOPLE = Person("north", "ada", "1960-01-01", 5.1), Person("south", "ada", "1960-01-02", 6.2)
WRITE = Write("north", "ada", "Observation", (120, 80))
RIGHT = TurnReply(status="answered", text="HbA1c 5.1 % on 2020-01-01.")


def pressure(id):
    return fhir.blood_pressure(id, 120, 80, "2020-01-01")


def appointment(start, end):
    times = {"start": f"2030-01-01T{start}:00Z", "end": f"2030-01-01T{end}:00Z"}
    return fhir.resource("Appointment", start, participant=[{"actor": fhir.ref("Patient/ada")}], **times)


@pytest.mark.parametrize(
    ("resources", "found"),
    [
        ({"north": [pressure("a")]}, []),
        ({"north": []}, [f"lost: {WRITE}"]),
        ({"north": [pressure("a"), pressure("b")]}, [f"doubled: {WRITE}"]),
        ({"south": [pressure("a")]}, [f"lost: {WRITE}", f"never approved: {WRITE._replace(org='south')}"]),
    ],
)
def test_an_acknowledged_write_must_be_stored_once_in_its_chart(resources, found):
    assert violations(Journal([], {WRITE}, {WRITE}), Stored(resources, {}), PEOPLE) == found


@pytest.mark.parametrize("resources", [[], [pressure("a")]])
def test_a_write_whose_approval_got_no_answer_may_be_stored_or_not(resources):
    assert violations(Journal([], {WRITE}), Stored({"north": resources}, {}), PEOPLE) == []


def test_appointments_may_touch_but_not_overlap():
    booked = [appointment("09:00", "09:30"), appointment("09:30", "10:00"), appointment("09:45", "10:15")]
    approved = {Write("north", "ada", "Appointment", one["start"][:16]) for one in booked}

    assert violations(Journal([], approved), Stored({"north": booked}, {}), PEOPLE) == [
        "double booking: north 2030-01-01T09:45:00Z"
    ]


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({}, []),
        ({"seconds": 11}, ["late"]),
        ({"turn_id": "unrecorded"}, ["not as in the audit trail"]),
        ({"reply": TurnReply.of(Unavailable("Down."))}, []),
        ({"reply": TurnReply.of(TucanError("It broke."))}, ["unclear failure"]),
        ({"reply": TurnReply(status="answered", text="No HbA1c is recorded.")}, ["wrong answer"]),
        ({"reply": TurnReply(status="answered", text=NAMESAKE.result)}, ["another's data", "wrong answer"]),
        ({"reply": TurnReply(status="needs_input", text="", patient=PatientSummary("bob", ""))}, ["another's data"]),
    ],
)
def test_a_reply_must_be_timely_recorded_and_about_its_patient(change, found):
    exchange = replace(Exchange(ADA, "t", RIGHT, 1, 10, asks_for_result=True), **change)
    stored = Stored({}, {("north", "t"): exchange.reply})

    assert [one.partition(":")[0] for one in violations(Journal([exchange]), stored, PEOPLE)] == found
