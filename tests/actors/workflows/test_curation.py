from io import BytesIO

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.actors.search.notes import indexed, note
from tucan_actors.workflows.curation import flow
from tucan_contracts.errors import Forbidden, Unavailable

pytestmark = pytest.mark.anyio

FIRST = """# Warfarin

## Adults

Check the INR every Tuesday.

Check the INR every Tuesday.

## Children

Check the INR every Tuesday.
"""


async def quoted(clinic, word):
    text = (await clinic.ask(f"search the knowledge base for the exact word {word}")).text
    return sorted(line.partition("«")[2].partition("»")[0] for line in text.splitlines() if "«" in line)


async def test_a_document_is_found_only_after_its_review(clinic):
    reply = await clinic.client().add_knowledge(FIRST.replace("\n", "\r\n").encode("utf-16"), "Clotting v1")

    assert reply.text.splitlines()[-4:-1] == [
        "Repeated paragraphs that were dropped (1):",
        "- «Check the INR every Tuesday.»",
        "Publish “Clotting v1” to the clinic's knowledge (3 passages). Tags: INR, warfarin.",
    ]
    draft = await clinic.client().document(reply.proposals[0].changes[0].reference, "text")
    assert draft.data.decode().count("Tuesday") == 2
    assert await quoted(clinic, "Tuesday") == []
    await clinic.approve(reply)
    assert len(await quoted(clinic, "Tuesday")) == 2
    again = await clinic.client().add_knowledge(FIRST.encode(), "Clotting v1")
    assert again.text == "This text is published already, as “Clotting v1”."


async def test_a_new_version_retires_the_old_for_good(clinic):
    client, pdf = clinic.client(), Canvas(BytesIO())
    pdf.drawString(50, 700, "Check the INR every Friday.")
    await clinic.approve(await client.add_knowledge(FIRST.encode(), "Clotting v1"))
    await indexed(clinic)
    await clinic.approve(await client.add_knowledge(pdf.getpdfdata(), "clotting-v2"))

    for rebuild in (False, True):
        assert [await quoted(clinic, "Tuesday"), len(await quoted(clinic, "Friday"))] == [[], 1]
        await indexed(clinic, rebuild=not rebuild)
    listed = {one.title: one.retired for one in await client.knowledge(retired=True)}
    assert listed == {"Clotting v1": True, "clotting-v2": False}
    assert (await client.retire_knowledge("Clotting v1")).status == "refused"


async def test_an_imported_document_is_retired_and_a_note_about_someone_cannot_be(clinic):
    fees = note("k", "2026-01-01", "Late cancellations cost 20 dollars.", patient=None, description="Fees")
    await clinic.load(fees, note("n", "2026-01-01", "Sleeps badly.", description="Sleep"))

    await clinic.approve(await clinic.client().retire_knowledge("fees"))

    assert [await quoted(clinic, "cancellations"), await clinic.client().knowledge()] == [[], ()]
    assert (await clinic.client().retire_knowledge("DocumentReference/n")).status == "refused"


async def test_it_goes_on_from_the_saved_step_when_a_replica_is_lost(clinic, monkeypatch):
    faults = [Unavailable("lost")]

    def tags(text):
        if faults:
            raise faults.pop()
        return ()

    monkeypatch.setattr(flow, "_tags", tags)
    reply = await clinic.client().add_knowledge(FIRST.encode(), "Clotting")

    assert reply.status == "needs_approval"
    assert await clinic.database.value(clinic.slug, "SELECT array_agg(status) FROM workflow") == ["done"]


async def test_only_clinicians_change_it_and_only_the_clinic_reads_it(clinic):
    proposed = await clinic.client().add_knowledge(FIRST.encode(), "Clotting")
    staff = clinic.client("staff")

    assert (await staff.approve(proposed.proposals[0].id)).status == "refused"
    assert (await staff.retire_knowledge("Clotting")).status == "refused"
    assert await staff.knowledge() == ()
    with pytest.raises(Forbidden):
        await staff.add_knowledge(b"Fees.", "Fees")
    with pytest.raises(Forbidden):
        await clinic.client("guest").knowledge()


async def test_a_file_without_text_is_refused(clinic):
    assert (await clinic.client().add_knowledge(b" \n-\n", "Nothing")).text == "No text was found in the file."
