"""The console's voice panel in a browser, with a real room and a microphone that the test speaks into."""

import base64

import anyio
import pytest
from playwright.async_api import expect

from tests.actors.console.browsing import browser, photograph, serving, sign_in, visit  # noqa: F401
from tests.voice.audio import spoken
from tests.voice.calling import ANSWER, FILLED, a_form, submitted
from tests.voice.test_rooms import clinic, home, pytestmark, worker  # noqa: F401
from tucan_bus.settings import load
from tucan_deploy.sample import SCENE
from tucan_voice.speech.audio import RATE

# ruff: noqa: F811

# Chromium's own fake device grants the permission, but plays its file at a time that a test cannot choose.
MICROPHONE = """
    const granted = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        (await granted(wanted)).getTracks().forEach((track) => track.stop());
        const audio = new AudioContext(), mouth = audio.createMediaStreamDestination();
        const hum = new ConstantSourceNode(audio, {offset: 0});
        hum.connect(mouth);
        hum.start();
        window.speak = ([encoded, sampleRate]) => {
            const pcm = new Int16Array(Uint8Array.from(atob(encoded), (one) => one.charCodeAt(0)).buffer);
            const buffer = new AudioBuffer({length: pcm.length, sampleRate});
            buffer.copyToChannel(Float32Array.from(pcm, (sample) => sample / 32768), 0);
            const source = new AudioBufferSourceNode(audio, {buffer});
            source.connect(mouth);
            source.start();
        };
        window.listen = () => new Promise((heard) => {
            const speaker = document.querySelector("audio"), ear = new AnalyserNode(audio);
            const samples = new Float32Array(ear.fftSize);
            audio.createMediaStreamSource(speaker.srcObject).connect(ear);
            setInterval(() => {
                ear.getFloatTimeDomainData(samples);
                if (Math.max(...samples) > 0.05) heard(!speaker.paused);
            }, 50);
        });
        return mouth.stream;
    };
"""


@pytest.fixture(scope="module")
async def console(home):
    async with serving(load(home.path)) as served:
        yield served


async def join(page, kind):
    await page.get_by_role("button", name="Voice").click()
    await page.get_by_label("Kind of call").select_option(label=kind)
    await page.get_by_role("button", name="Join").click()


async def answer(page, prompt, text):
    """Speaks once TUCAN has said the prompt to its end."""
    await expect(page.locator(".voice .answer").last).to_contain_text(prompt)
    await expect(page.locator(".state")).to_have_text("Listening")
    await page.evaluate("given => speak(given)", [base64.b64encode(spoken(text)).decode(), RATE])


async def test_a_spoken_question_gets_a_spoken_answer_with_its_sources(visit, console, clinic):
    page = await visit(console.link(sign_in(clinic)), script=MICROPHONE)
    await join(page, "Talk to TUCAN")
    await answer(page, "help", SCENE)
    await page.evaluate("() => { window.heard = listen(); }")
    await expect(page.locator(".voice article .said").last).to_have_text(ANSWER)
    with anyio.fail_after(60):
        assert await page.evaluate("heard")
    cited = ["Patient/garcia", "Observation/a1c-3", "AllergyIntolerance/sulfa"]
    await expect(page.locator(".voice .citation")).to_have_text(cited)
    await expect(page.locator(".banner h2")).to_have_text("Maria Garcia")
    await photograph(page, "voice")
    for name, state in (("Pause", "Paused"), ("Resume", "Listening")):
        await page.get_by_role("button", name=name).click()
        await expect(page.locator(".state")).to_have_text(state)
    await page.get_by_role("button", name="Hang up").click()
    await expect(page.locator(".state")).to_have_text("The call has ended")


async def test_a_form_fills_in_as_it_is_spoken(visit, console, clinic):
    await a_form(clinic, "pain")
    page = await visit(console.link(sign_in(clinic, "patient", "maria", "garcia")), script=MICROPHONE)
    await join(page, "Form: Test")
    await answer(page, "Do you smoke?", "No, I don't.")
    await expect(page.locator(".sheet dd")).to_have_text(["No"])
    await answer(page, "How is the pain?", "Moderate.")
    await expect(page.locator(".sheet dd")).to_have_text(["No", "Moderate"])
    await photograph(page, "voice-form")
    await answer(page, "submit", "Yes, please.")
    await expect(page.locator(".sheet header .chip")).to_have_text("Submitted")
    assert await submitted(clinic) == FILLED
