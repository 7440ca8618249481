"""Input past a stated limit is refused with that limit, before any work on it."""

import io
import wave

import pytest

from tests import fhir
from tucan_contracts import api, documents, forms
from tucan_contracts.errors import Refusal

pytestmark = pytest.mark.anyio

MIB = 2**20


@pytest.mark.parametrize(
    ("subject", "request_", "limit"),
    [
        (api.TURN, api.TurnRequest("a" * 8001), "8000"),
        (api.TURN, api.TurnRequest("a" * 70_000), "65536 bytes"),
        (api.TURN, api.TurnRequest("hello", session_id="s" * 256), "255"),
        (api.APPROVE, api.Decision("p", "a" * 1001), "1000"),
        (documents.UPLOAD, documents.Chunk("u", 0, bytes(45 * 1024 + 1)), "46080"),
        (documents.UPLOAD, documents.Chunk("u", 183, b"a"), "182"),
        (documents.TAKE_IN, documents.Intake("u", 8 * MIB + 1, fhir.PATIENT, "Scan"), "8 MiB"),
        (documents.ADD_TEMPLATE, documents.Template("long", "a" * 20_001), "20,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_request_past_a_limit_is_told_the_limit(clinic, subject, request_, limit):
    await clinic.load(fhir.patient())
    with pytest.raises(Refusal, match=limit):
        await clinic.client().call(subject, request_)


async def test_a_documents_text_has_a_limit(clinic):
    await clinic.load(fhir.patient())
    reply = await clinic.client().take_in(fhir.PATIENT, b"word " * 200_001, "Long")
    assert (reply.error.code, "1,000,000" in reply.text) == ("too_large", True)


async def test_a_form_has_a_limit_for_a_client_that_does_not_check_it(clinic):
    admin, size = clinic.client("admin"), 4 * MIB + 1
    upload_id = await admin._upload(forms.UPLOAD_FORM, bytes(size))
    with pytest.raises(Refusal, match="4 MiB"):
        await admin.call(forms.ADD_FORM, forms.NewForm(upload_id, size))


def test_a_recording_past_two_hours_is_refused():
    from tucan_voice.speech.audio import decoded

    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 100, 0, "NONE", ""))
        sound.writeframes(bytes(100 * 121 * 60))
    file.seek(0)
    with pytest.raises(Refusal, match="120 minutes"):
        decoded(file)
