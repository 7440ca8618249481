"""Two orgs that use the same ids, with words planted in their charts that give a leak away."""

import json
from base64 import b64decode
from uuid import uuid4

from tests import fhir
from tests.actors.scheduling.conftest import Desk
from tests.actors.search.notes import note
from tests.privacy.marked import called
from tucan_bus import tokens
from tucan_contracts.identity import Identity

# Ada is the patient who asks, and Bob is another. Each word stands in one kind of place.
NAMES, FINDINGS = {"ada": "Adaname", "bob": "Bobname"}, {"ada": "adafinding", "bob": "bobfinding"}
WITHHELD, FOREIGN = "heldback", "foreignword"
HIDDEN = {
    "clinician": {FOREIGN},
    "staff": {FOREIGN, WITHHELD, *FINDINGS.values()},
    "patient": {FOREIGN, WITHHELD, NAMES["bob"], FINDINGS["bob"]},
    "guest": {FOREIGN, WITHHELD, *NAMES.values(), *FINDINGS.values()},
    "admin": {FOREIGN, WITHHELD, *NAMES.values(), *FINDINGS.values()},
}


def chart(of, name, finding, withheld, hour):
    why, held = fhir.text(finding), {"security": [{"code": "R"}]}

    def one(kind, id, **elements):
        return fhir.charted(kind, f"{of}-{id}", of=of, **elements)

    def lab(id, code, value, unit, category="laboratory"):
        measured = fhir.quantity(value, unit)
        return fhir.observation(
            f"{of}-{id}", fhir.coded(fhir.LOINC, code), "2026-12-01", category, of=of, valueQuantity=measured
        )

    dosage = [{"text": "500 mg twice a day"}]
    return (
        fhir.patient(of, of.capitalize(), name),
        fhir.allergy(f"{of}-allergy", finding, of=of),
        fhir.allergy(f"{of}-egg", "Egg", of=of),
        fhir.condition(f"{of}-problem", finding, of=of),
        fhir.condition(f"{of}-gout", "Gout", of=of),
        fhir.condition(f"{of}-restricted", withheld, of=of, meta=held),
        fhir.prescription(f"{of}-drug", "Metformin 500 mg", of=of, reasonCode=[why], dosageInstruction=dosage),
        fhir.a1c(f"{of}-a1c", 7.2, "2026-11-02", of=of),
        fhir.observation(f"{of}-early", fhir.text(withheld), "2026-12-02", of=of, status="preliminary"),
        lab("weight", "29463-7", 70, "kg", "vital-signs"),
        lab("height", "8302-2", 170, "cm", "vital-signs"),
        one("Encounter", "visit", status="in-progress", period={"start": "2027-01-02T09:00:00Z"}, reasonCode=[why]),
        one("Procedure", "callus", status="completed", code=fhir.text("Callus removal"), reasonCode=[why]),
        one("Task", "task", status="requested", description="Ring back", reasonCode=why),
        one("ChargeItem", "charge", status="billable", code=why, priceOverride={"value": 50, "currency": "USD"}),
        one("Coverage", "cover", status="active", payor=[{"display": "Aetna"}]),
        Desk.appointment(f"{of}-today", f"2027-01-02T{hour}:00", of, "Practitioner/doc", reasonCode=[why]),
        Desk.appointment(f"{of}-earlier", f"2027-01-01T{hour}:00", of, "Practitioner/doc", description=finding),
        Desk.appointment(f"{of}-monday", f"2027-01-04T{hour}:00", of, "Practitioner/doc", reasonCode=[why]),
        note(f"{of}-note", "2026-12-01", f"Has {finding} and a cough.", patient=of),
        note(f"{of}-draft", "2026-11-01", f"A cough from {withheld}.", patient=of, docStatus="preliminary"),
    )


def leaks(role, shown):
    text = (shown if isinstance(shown, str) else repr(shown)).lower()
    return sorted(word for word in HIDDEN[role] if word.lower() in text)


def client(clinic, role, user="doc"):
    return clinic.client(role, user, "ada" if role == "patient" else None)


def own_chart(role):
    return None if role in ("guest", "admin") else "ada"


async def withdraw(clinic, role, proposals):
    for proposal in proposals:
        await client(clinic, role).reject(proposal.id)


async def send(clinic, who, name, body):
    """The reply as it is on the wire, with any file in it as text."""
    headers = {"Authorization": f"Bearer {tokens.sign(clinic.settings.secret, who)}"}
    message = await clinic.nats.request(
        f"tucan.api.{clinic.slug}.{name}", json.dumps(body).encode(), 120, headers=headers
    )
    reply = json.loads(message.data)
    return reply | ({"data": b64decode(reply["data"]).decode("latin-1")} if "data" in reply else {})


async def things_of(clinic, role):
    """What the requests refer to, made by this user where they can."""
    user, doctor = client(clinic, role), clinic.client()
    turn = await user.ask("hello", vertical="intake", session_id="form", patient_id=own_chart(role))
    days = {"clinician": "Tuesday", "staff": "Wednesday", "patient": "Thursday"}
    booking = f"book an appointment on {days.get(role, 'Friday')} at {{}}"
    proposals = []
    for hour in (10, 11):
        asker = doctor if role == "admin" else user
        chart = None if role == "guest" else "ada"
        reply = await asker.ask(booking.format(hour + 5 * (role == "admin")), patient_id=chart, session_id=f"b{hour}")
        if role == "guest":
            reply = await user.ask("Jane Doe, 1962-03-03, 413 555 0134", session_id=f"b{hour}")
        proposals.append(reply.proposals[0].id)
        if role in ("patient", "guest") and hour == 10:  # A caller holds one slot at a time.
            await user.approve(proposals[0])
    call = uuid4().hex
    if role != "admin":
        call = (await called(clinic, Identity(clinic.slug, "doc", role, "ada" if role == "patient" else None))).ref.id
    return {"turn": turn.turn_id, "proposal": proposals[0], "other_proposal": proposals[1], "call": call}
