import random
from base64 import b64decode, b64encode
from io import BytesIO

import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.fhir import charted
from tucan_actors.documents.extraction import extract
from tucan_contracts import documents
from tucan_contracts.errors import Forbidden, TooLarge, Unavailable

pytestmark = pytest.mark.anyio

SENTENCE = "The echocardiogram shows normal function."


def typed(pages=1, **options):
    canvas = Canvas(written := BytesIO(), pagesize=(400, 120), **options)
    for _ in range(pages):
        canvas.drawString(30, 60, SENTENCE)
        canvas.showPage()
    canvas.save()
    return written.getvalue()


def scanned(format, pages=1):
    page = pypdfium2.PdfDocument(typed())[0].render(3).to_pil()
    page.save(written := BytesIO(), format, resolution=216, save_all=pages > 1, append_images=[page] * (pages - 1))
    return written.getvalue()


@pytest.mark.parametrize(("format", "content_type"), [("PNG", "image/png"), ("PDF", "application/pdf")])
async def test_a_scan_is_filed_with_its_text_marked_as_ocr(clinic, say, format, content_type):
    reply = await clinic.client().take_in("ada", scan := scanned(format), "Echo")

    assert reply.proposals[0].summary == "Ada Okafor (1970-03-14): File “Echo” (pages: 1, read by OCR: 1)."
    original, text = (one["attachment"] for one in (await clinic.approve(reply))[0]["content"])
    assert (original["contentType"], b64decode(original["data"])) == (content_type, scan)
    assert (b64decode(text["data"]).decode(), text["title"]) == (SENTENCE, "Text read by OCR")
    assert (await say("read me the last document")).text.splitlines()[1:3] == [
        "This was read from a scan by OCR. Check names and numbers against the original.",
        f"“{SENTENCE}”",
    ]


async def test_a_large_pdf_goes_in_and_out_in_chunks(clinic, say):
    pdf = typed(2).replace(b"%%EOF", b"%%EOF\n%" + b64encode(random.Random(1).randbytes(450_000)))

    reply = await clinic.client().take_in("ada", pdf, "Echo")

    assert reply.proposals[0].summary == "Ada Okafor (1970-03-14): File “Echo” (pages: 2, read by OCR: 0)."
    (filed,) = await clinic.approve(reply)
    assert await clinic.client().document(filed["id"]) == documents.File("application/pdf", len(pdf), pdf)


async def test_an_outside_record_of_200_pages_is_filed_with_all_its_text(clinic, say):
    reply = await clinic.client().take_in("ada", typed(200), "Records")

    assert reply.proposals[0].summary == "Ada Okafor (1970-03-14): File “Records” (pages: 200, read by OCR: 0)."
    (filed,) = await clinic.approve(reply)
    assert b64decode(filed["content"][1]["attachment"]["data"]).decode() == "\n\n".join([SENTENCE] * 200)


async def test_a_file_that_cannot_be_read_is_refused_with_the_cause(clinic, say):
    causes = {
        typed(encrypt="secret"): "The PDF is encrypted. Send a copy without a password.",
        b"%PDF-1.4 and no more": "The file is damaged and cannot be read.",
        scanned("PNG")[:200]: "The file is damaged and cannot be read.",
        b"PK\x03\x04\x00": "The file is empty, or is not plain text, PDF, PNG, JPEG or TIFF.",
        typed(501): "The file has 501 pages, and may have at most 500.",
        scanned("PDF", 51): "The file has 51 scanned pages, and may have at most 50.",
    }
    replies = [await clinic.client().take_in("ada", data, "Letter") for data in causes]

    assert [(reply.status, reply.text) for reply in replies] == [("refused", cause) for cause in causes.values()]
    with pytest.raises(TooLarge):
        await clinic.client().take_in("ada", bytes(documents.MAX_FILE + 1), "Letter")
    with pytest.raises(Forbidden):
        await clinic.client("staff").take_in("ada", b"Hello", "Letter")


async def test_without_tesseract_a_scan_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))

    with pytest.raises(Unavailable, match="apt-get install tesseract-ocr"):
        await extract(scanned("PNG"), "en")


async def test_text_is_filed_as_typed(clinic, say):
    (filed,) = await clinic.approve(await say("file this report as Echo: Mr. Stone says to record BP 120/80."))

    assert (filed["description"], filed["subject"]) == ("Echo", {"reference": "Patient/ada"})
    assert b64decode(filed["content"][0]["attachment"]["data"]) == b"Mr. Stone says to record BP 120/80."


async def test_a_note_is_read_out_within_the_roles_rights(clinic, say):
    def note(id, day, status):
        content = [{"attachment": {"contentType": "text/plain", "data": b64encode(id.encode()).decode()}}]
        elements = {"status": "current", "docStatus": status, "description": "Note", "content": content}
        return charted("DocumentReference", id, "ada", date=f"2026-11-{day}T09:00:00Z", **elements)

    await clinic.load(note("older", "02", "final"), note("newer", "20", "preliminary"))

    assert (await say("what did the last note say")).text == "Note (2026-11-20, preliminary):\n“newer”"
    for request in ("what's in the first note?", "read me the note from November 2", "read the previous note"):
        assert (await say(request)).text == "Note (2026-11-02):\n“older”", request
    assert (await say("read me my last note", role="patient")).text == "Note (2026-11-02):\n“older”"
    assert (await say("read me the last note", role="staff")).status == "refused"
