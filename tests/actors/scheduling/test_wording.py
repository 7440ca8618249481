"""Model-labelled requests, and what each must come to. The actors' clock says Saturday 2027-01-02, 12:00."""

from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.anyio

CASES = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text())


async def test_everyday_wording_is_done_as_asked_and_the_rest_changes_nothing(desk):
    await desk.load(
        desk.appointment("a1", "2027-01-12T10:00", serviceType=[{"text": "follow-up"}]),
        desk.appointment("b1", "2027-01-02T11:00", patient="bob"),
    )
    wrong = []
    for expected, requests in CASES.items():
        for text in requests:
            patient = None if "Stone" in text else "ada"
            reply = await desk.clinic.ask(text, user="chen", patient_id=patient)
            for proposal in reply.proposals:
                await desk.clinic.client().reject(proposal.id)
            await desk.clinic.ask("release the hold", user="chen") if "Held" in reply.text else None
            if bool(reply.proposals) if expected == "nothing" else expected not in reply.text:
                wrong.append(f"{text} -> {reply.text[:130]!r}")
    assert not wrong, "\n".join(wrong)
