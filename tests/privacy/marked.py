"""A patient whose details are found nowhere else, and a day on which every feature is used on them."""

import json
import re
from base64 import b64encode
from uuid import uuid4

from tests import fhir
from tests.actors.forms.filling import Filling, item
from tests.actors.operator.conftest import Phone
from tests.actors.scheduling.conftest import Desk
from tests.actors.search.notes import note
from tucan_contracts import documents, voice
from tucan_contracts.identity import Identity

ID, GIVEN, FAMILY, FORMER, MRN, BORN = "zq-7731", "Zebulina", "Quorvax", "Thrandik", "MRN-884213", "1961-07-19"
NAME, PHONE, SECRET = f"{GIVEN} {FAMILY}", "555-019-4477", "xanthoglossia"
MARKERS = (ID, GIVEN, FAMILY, FORMER, MRN, BORN, PHONE, SECRET)
_ANY = re.compile("|".join(map(re.escape, MARKERS)), re.IGNORECASE)
_WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]


def markers_in(text):
    return {found.lower() for found in _ANY.findall(text)}


def patient(family=FAMILY):
    details = {"identifier": [{"value": MRN}], "telecom": [{"system": "phone", "value": PHONE}], "birthDate": BORN}
    return fhir.patient(ID, GIVEN, family, **details)


CHART = (
    patient(),
    fhir.allergy("z-allergy", f"Root of {SECRET}", of=ID),
    fhir.condition("z-problem", SECRET, of=ID),
    fhir.a1c("z-a1c", 7.7, "2026-05-05", of=ID),
    fhir.charted("Task", "z-task", of=ID, status="requested", description="Ring", owner=fhir.ref("Practitioner/doc")),
    note("z-note", "2026-03-01", f"{NAME} has had {SECRET} since spring.", patient=ID),
    note("z-scan", "2026-03-02", {"contentType": "text/plain", "url": "Binary/z-file"}, patient=ID),
    fhir.resource("Binary", "z-file", contentType="text/plain", data=b64encode(SECRET.encode()).decode()),
    fhir.resource("Provenance", "z-source", target=[fhir.ref("Observation/z-a1c")], reason=[fhir.text(SECRET)]),
)
OTHERS = (
    fhir.practitioner("doc", "Chen"),
    Desk.role("doc", ("09:00", "17:00"), days=_WEEK),
    fhir.patient("bob", "Bob", "Stone", gender="male"),
    fhir.allergy("b-allergy", "Latex", of="bob"),
    note("b-note", "2026-03-01", "Sleeps badly.", patient="bob"),
)


async def called(clinic, who, **options):
    opening = voice.Opening(uuid4().hex, who, voice.CallOptions(**options))
    phone = Phone(clinic, who, await clinic.bus.request(voice.OPEN_CALL, opening))
    await phone.join()
    return phone


async def use_every_feature(clinic):
    await clinic.load(patient(FORMER), *OTHERS)
    await clinic.load(patient(), *CHART[1:])
    await _by_the_clinic(clinic)
    await _in_a_room(clinic)
    await _by_the_patient(clinic)
    await _outside_the_chart(clinic)


async def _says(clinic, wanted, text, *who, **options):
    reply = await clinic.ask(text, *who, **options)
    assert reply.status == wanted, (text, reply.text)
    return reply


async def _by_the_clinic(clinic):
    doctor, chart = clinic.client(), {"patient_id": ID, "session_id": "mixed"}
    await _says(clinic, "answered", "allergies", patient_id="bob", session_id="mixed", turn_id="about-bob")
    await _says(clinic, "answered", f"What is {NAME} allergic to?", session_id=f"about {FAMILY}")
    for text in ("summarize the chart", f"search her notes for {SECRET}", *["last A1c"] * 18):
        await _says(clinic, "answered", text, **chart)
    for text in (
        "record BP 128/82",
        f"add a visit note: {SECRET} is better",
        "mark the last A1c as entered in error",
        "book an appointment tomorrow at 10",
        "draft a referral letter to cardiology",
        "add a charge of $120 for an office visit",
    ):
        (proposal,) = (await _says(clinic, "needs_approval", text, **chart)).proposals
        assert (await doctor.approve(proposal.id)).status == "answered"
    await _says(clinic, "needs_approval", "draft a sick note for 3 days", **chart)
    await _says(clinic, "needs_approval", "book an appointment tomorrow at 11", **chart)
    await _says(clinic, "needs_input", "prescribe amoxicillin", **chart)
    assert (await doctor.take_in(ID, f"Biopsy: {SECRET}.".encode(), "Pathology")).status == "needs_approval"
    await doctor.call(documents.UPLOAD, documents.Chunk("unfiled", 0, f"Dear colleague, {NAME} has {SECRET}.".encode()))
    await doctor.document("z-note")
    await doctor.context(ID)
    await doctor.chart(ID)
    await doctor.patients(FAMILY)
    await clinic.ask(f"{SECRET} and a cough for three days", vertical="diagnosis", patient_id=ID)


async def _in_a_room(clinic):
    visit = {"vertical": "visit", "patient_id": ID, "session_id": "visit"}
    await _says(clinic, "answered", f"Patient: The {SECRET} is back.\nDoctor: Pulse is 72.", **visit)
    await _says(clinic, "needs_approval", "draft the note", **visit)
    meeting = {"vertical": "meeting", "session_id": "meeting"}
    await _says(clinic, "answered", "Ana: We agreed to replace the fridge.", **meeting)
    await _says(clinic, "answered", f"Ana: Sam, can you call Mrs. {FORMER} by Friday?\nSam: Sure.", **meeting)
    await _says(clinic, "needs_approval", "draft the minutes", **meeting)


async def _by_the_patient(clinic):
    filling = await Filling.begin(clinic, [item("worry", "text")], "patient", ID)
    await filling.say(f"my {SECRET}", "yes")
    assert filling.asks == "completed"
    for text in ("I have chest pain", "can I talk to a human", "yes"):
        await clinic.ask(text, "patient", f"user-{ID}", patient_id=ID, session_id="s")
    phone = await called(clinic, Identity(clinic.slug, f"user-{ID}", "patient", ID))
    assert SECRET in " ".join(await phone.say("What am I allergic to?"))


async def _outside_the_chart(clinic):
    for text in ("book an appointment tomorrow at 3 pm", NAME, BORN, PHONE):
        reply = await clinic.ask(text, "guest", "caller", session_id="s")
    assert (await clinic.client("guest", "caller").approve(reply.proposals[0].id)).status == "answered"
    for text in (f"find a patient called {FAMILY}", "Dr. Chen's schedule tomorrow", "all open tasks in the clinic"):
        assert FAMILY in (await _says(clinic, "answered", text, "staff", "desk", session_id="desk")).text
    await clinic.approve(await clinic.ask(f"create a general task: find the umbrella of Mrs. {FAMILY}"))
    await clinic.ask(f"What is {NAME} allergic to?", patient_id="bob", session_id="mixed")
    await clinic.ask(
        f"add a visit note: he drove {NAME} here", patient_id="bob", session_id="mixed", turn_id="names-her"
    )


async def every_row(clinic):
    """Of each table that the org can see, by the catalogue, with bytes as text."""
    query = "SELECT tablename FROM pg_tables WHERE schemaname = 'tucan' ORDER BY 1"
    return {
        table: sorted(
            json.dumps([one.decode("latin-1") if isinstance(one, bytes) else one for one in row], default=str)
            for row in await clinic.database.fetch(clinic.slug, f"SELECT * FROM {table}")
        )
        for (table,) in await clinic.database.fetch(clinic.slug, query)
    }
