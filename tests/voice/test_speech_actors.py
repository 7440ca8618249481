import pytest

from tucan_bus.bus import Bus
from tucan_contracts.speech import SYNTHESISE, TRANSCRIBE, Saying, Utterance

pytestmark = pytest.mark.anyio


async def test_what_the_voice_says_is_recognised(speech: Bus) -> None:
    said = await speech.request(SYNTHESISE, Saying("Can I book an appointment?"))
    heard = await speech.request(TRANSCRIBE, Utterance(said.pcm, said.sample_rate))
    assert heard.text.lower().rstrip("?.") == "can i book an appointment"
