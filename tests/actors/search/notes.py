from base64 import b64encode

from tucan_contracts.search import CATCH_UP, Backlog

ADA = {"resourceType": "Patient", "id": "ada", "name": [{"given": ["Ada"], "family": "Quill"}], "gender": "female"}
BEN = {"resourceType": "Patient", "id": "ben", "name": [{"given": ["Ben"], "family": "Okoro"}], "gender": "male"}


def data(text, kind="text/plain"):
    return {"contentType": kind, "data": b64encode(text.encode()).decode()}


def note(id, day, text, patient="ada", **elements):
    return {
        "resourceType": "DocumentReference",
        "id": id,
        "status": "current",
        "type": {"text": "Progress note"},
        "date": f"{day}T09:00:00Z",
        "content": [{"attachment": data(text) if isinstance(text, str) else text}],
        **({"subject": {"reference": f"Patient/{patient}"}} if patient else {}),
        **elements,
    }


NOTES = (
    note("n1", "2025-03-01", "Cannot fall asleep at night. Takes warfarin daily."),
    note("n2", "2026-06-01", "Takes warfarin daily.\n\nDenies:\n- chest pain"),
    note("b1", "2026-07-01", "Stopped warfarin after a nosebleed.", patient="ben"),
    note("k1", "2026-01-01", "Late cancellations cost 20 dollars.", patient=None, description="Fees"),
)


async def indexed(clinic, rebuild=False):
    progress = await clinic.bus.request(CATCH_UP, Backlog(clinic.slug, rebuild))
    while progress.charts_left:
        progress = await clinic.bus.request(CATCH_UP, Backlog(clinic.slug))


def cited(reply):
    return [citation.reference.removeprefix("DocumentReference/") for citation in reply.citations]
