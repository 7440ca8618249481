"""A console of a test's own, and headless Chromium to use it with."""

import os
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.async_api import async_playwright, expect

from tucan_actors.console.actor import Console
from tucan_bus import tokens
from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_contracts.console import SignIn
from tucan_contracts.identity import Identity

PATIENCE = 240_000
"""Milliseconds after which a test gives up instead of hanging."""
DESKTOP, PHONE = {"width": 1360, "height": 850}, {"width": 360, "height": 740}

_FLAGS = (
    "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"
    " --use-fake-device-for-media-stream --use-fake-ui-for-media-stream"
)


@asynccontextmanager
async def serving(settings, **changes):
    async with Bus.connect(settings) as bus:
        console = Console(bus, replace(settings, **{"console_port": 0} | changes))
        async with hosting(bus, [console.actor], settings.secret):
            yield console


def sign_in(clinic, role="clinician", user="chen", patient_id=None):
    return SignIn(clinic.slug, tokens.sign(clinic.settings.secret, Identity(clinic.slug, user, role, patient_id)))


@pytest.fixture(scope="module")
async def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    expect.set_options(timeout=PATIENCE)
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=program, args=_FLAGS.split(), timeout=PATIENCE)
        yield launched
        await launched.close()


@pytest.fixture
async def visit(browser, console):
    """Opens a page. The test fails if it throws, breaks its own policy, or asks another host for anything."""
    faults = []

    async def open_page(url, viewport=DESKTOP, script="", **options):
        context = await contexts.enter_async_context(await browser.new_context(viewport=viewport, **options))
        context.set_default_timeout(PATIENCE)
        page = await context.new_page()
        await page.add_init_script(script)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        await page.goto(url)
        return page

    async with AsyncExitStack() as contexts:
        yield open_page
    assert faults == []


async def say(page, text):
    """Gives the answer, once it is whole."""
    answers = page.locator(".chat .answer")
    before = await answers.count()
    await page.get_by_label("Message").fill(text)
    await page.keyboard.press("Enter")
    await expect(page.locator(".chat .answer:not([aria-busy])")).to_have_count(before + 1)
    return answers.nth(before)


async def open_chart(page, text):
    await page.get_by_label("Find a patient").fill(text)
    await page.locator("#patients li").click()
    await expect(page.locator(".banner h2")).to_be_visible()


async def photograph(page, name):
    if folder := os.environ.get("TUCAN_TEST_SCREENSHOTS"):
        await page.screenshot(path=Path(folder, f"{name}.png"))
