"""Deepgram and OpenAI-compatible speech against a scripted server, and the settings that choose them."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.clinic import Clinic
from tests.voice.audio import noise, spoken
from tucan_actors.records import orgs
from tucan_bus.bus import Bus
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.speech import (
    ORG_VOICE,
    PREPARE,
    SYNTHESISE,
    TRANSCRIBE,
    Phrases,
    Saying,
    Speech,
    Transcript,
    Utterance,
    VoiceSettings,
    VoiceSettingsQuery,
    cascade,
)
from tucan_voice.speech.audio import RATE, as_wav

pytestmark = pytest.mark.anyio

SOUND = noise(0.1, 24_000)


@dataclass
class Script:
    file: Path
    replies: list[web.Response] = field(default_factory=list)
    requests: asyncio.Queue = field(default_factory=asyncio.Queue)

    async def answer(self, request: web.BaseRequest) -> web.Response:
        if request.content_type == "multipart/form-data":
            body = {name: v if isinstance(v, str) else v.file.read() for name, v in (await request.post()).items()}
        else:
            body = await (request.json() if request.content_type == "application/json" else request.read())
        self.requests.put_nowait((request.path_qs, request.headers.get("Authorization"), body))
        return self.replies.pop(0)


@pytest.fixture
async def script(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> AsyncIterator[Script]:
    script = Script(tmp_path / "speech.yaml")
    async with RawTestServer(script.answer) as server:
        url = server.make_url("/v1")
        entries = (
            f"deepgram: {{url: '{url}', key_variable: DG, orgs: [north]}}\r\n"
            f"own: {{kind: openai, url: '{url}', orgs: ['*']}}\r\n"
            f"unassigned: {{kind: openai, url: '{url}'}}"
        )
        script.file.write_text(entries, "utf-16")
        for name, value in {"TUCAN_SPEECH_PROVIDERS": script.file, "DG": "key", "OPENAI_API_KEY": "other"}.items():
            monkeypatch.setenv(name, str(value))
        yield script


def yes(org: str = "north", **settings: str) -> Utterance:
    return Utterance(spoken("Yes."), RATE, "en-US", hints=("apixaban",), settings=VoiceSettings(**settings), org=org)


async def test_deepgram_listens_and_speaks(speech: Bus, script: Script) -> None:
    best = {"alternatives": [{"transcript": "Yes.", "confidence": 0.9}]}
    script.replies += [web.json_response({"results": {"channels": [best]}}), web.Response(body=as_wav(SOUND, 24_000))]
    saying = Saying("Hallo.", "de", VoiceSettings(voice_provider="deepgram", voice="aura-2-orion-en"), "north")
    assert await speech.request(TRANSCRIBE, yes(recogniser="deepgram")) == Transcript("Yes.", 0.9)
    assert await speech.request(SYNTHESISE, saying) == Speech(SOUND, 24_000)
    listen = "/v1/listen?model=nova-3&language=en&smart_format=true&mip_opt_out=true&keyterm=apixaban"
    speak = "/v1/speak?model=aura-2-viktoria-de&encoding=linear16&container=wav&mip_opt_out=true"
    assert await script.requests.get() == (listen, "Token key", as_wav(yes().pcm, RATE))
    assert await script.requests.get() == (speak, "Token key", {"text": "Hallo."})


async def test_an_own_server_gets_neither_noise_nor_the_vendors_key(speech: Bus, script: Script) -> None:
    script.replies.append(web.json_response({"text": " Yes.\n"}))
    assert (await speech.request(TRANSCRIBE, Utterance(noise(1), RATE, settings=VoiceSettings("own")))).text == ""
    assert (await speech.request(TRANSCRIBE, yes(recogniser="own", recogniser_model="med"))).text == "Yes."
    form = {"model": "med", "language": "en", "prompt": "Apixaban.", "response_format": "json"}
    assert await script.requests.get() == ("/v1/audio/transcriptions", None, form | {"file": as_wav(yes().pcm, RATE)})


async def test_a_prepared_phrase_is_made_before_it_is_asked_for(speech: Bus, script: Script) -> None:
    script.replies += [web.Response(body=as_wav(SOUND, 24_000)) for _ in range(2)]
    settings = VoiceSettings(voice_provider="own", speed=1.5)
    await speech.request(PREPARE, Phrases(("Hello.", "Bye."), "en", settings))
    asked = {"model": "tts-1", "voice": "alloy", "response_format": "wav", "speed": 1.5}
    for text in ("Hello.", "Bye."):
        assert await script.requests.get() == ("/v1/audio/speech", None, asked | {"input": text})
    assert await speech.request(SYNTHESISE, Saying("Hello.", "en", settings)) == Speech(SOUND, 24_000)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ({"status": 307, "headers": {"Location": "/elsewhere"}}, "answered with HTTP 307."),
        ({"status": 401}, "answered with HTTP 401. Check the key."),
        ({"text": "<html>"}, "did not answer with a transcript."),
    ],
)
async def test_a_failure_is_named_and_nobody_else_is_asked(
    speech: Bus, script: Script, reply: dict, cause: str
) -> None:
    script.replies.append(web.Response(**reply))
    with pytest.raises(Unavailable) as failure:
        await speech.request(TRANSCRIBE, yes(recogniser="own"))
    assert (str(failure.value), script.requests.qsize()) == (f"The speech provider own {cause}", 1)


async def test_the_named_fallback_steps_in_with_its_own_model(speech: Bus, script: Script) -> None:
    script.replies.append(web.Response(status=503))
    asked = yes(recogniser="own", recogniser_model="med", recogniser_fallback="local")
    assert (await speech.request(TRANSCRIBE, asked)).text.lower().rstrip(".") == "yes"


@pytest.mark.parametrize(
    "chosen", [{"recogniser": "openai"}, {"recogniser": "http://127.0.0.1/v1"}, {"recogniser_model": "./folder"}]
)
async def test_settings_reach_only_what_is_configured(speech: Bus, script: Script, chosen: dict) -> None:
    with pytest.raises(BadRequest, match=str(script.file)):
        await speech.request(TRANSCRIBE, yes(**chosen))


@pytest.mark.parametrize(("org", "name"), [("south", "deepgram"), ("", "deepgram"), ("north", "unassigned")])
async def test_a_provider_gets_nothing_of_a_clinic_that_it_is_not_listed_for(
    speech: Bus, script: Script, org: str, name: str
) -> None:
    refused = f"The speech provider {name} is only for the clinics under its `orgs`"
    with pytest.raises(BadRequest, match=refused):
        await speech.request(TRANSCRIBE, yes(org, recogniser=name))
    with pytest.raises(BadRequest, match=refused):
        await speech.request(SYNTHESISE, Saying("Hello.", "en", VoiceSettings(voice_provider=name), org))
    script.replies.append(web.Response(status=503))
    with pytest.raises(BadRequest, match=refused):
        await speech.request(TRANSCRIBE, yes(org, recogniser="own", recogniser_fallback=name))
    assert [(await script.requests.get())[0], script.requests.qsize()] == ["/v1/audio/transcriptions", 0]


async def test_a_session_wins_over_its_org_but_names_no_fallback(clinic: Clinic) -> None:
    stored = VoiceSettings("deepgram", "nova-2", voice="en_US-john-medium", speed=0.9)
    await orgs.set_voice(clinic.database, clinic.org.slug, stored)
    org = await clinic.bus.request(ORG_VOICE, VoiceSettingsQuery(clinic.org.slug))
    session = VoiceSettings("local", recogniser_fallback="deepgram", speed=1.2)
    assert cascade(session, org) == VoiceSettings("local", voice_provider="local", voice="en_US-john-medium", speed=1.2)
