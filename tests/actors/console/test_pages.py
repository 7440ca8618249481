"""The console in a browser. With TUCAN_TEST_SCREENSHOTS set to a folder, these tests leave pictures there."""

import base64
import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Site
from playwright.async_api import expect

from tests.actors.console.browsing import PHONE, open_chart, photograph, say, sign_in
from tests.actors.forms.filling import form, item, options, values
from tucan_deploy.sample import SCENE

pytestmark = pytest.mark.anyio

ANSWER = "HbA1c 7.2 % on 2026-11-02. Allergy: sulfonamides (hives, high risk)."
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def written(clinic, kind, date):
    return [one for one in await clinic.export() if one["resourceType"] == kind and one.get(date, "") >= "2027"]


async def test_a_question_opens_the_chart_and_its_answer_leads_to_source_plot_and_replay(visit, console, sample):
    page = await visit(console.link(sign_in(sample)))
    answer = await say(page, SCENE)
    await expect(answer.locator("p.said")).to_have_text(ANSWER)
    await expect(answer.locator(".agent")).to_have_text("clinical")
    await expect(page.get_by_label("Allergies").get_by_role("button")).to_have_text(["sulfonamides hives, high risk"])
    await expect(page.get_by_label("Suggestions").get_by_role("button").first).to_be_visible()

    trend = await say(page, "Show her A1c trend")
    points = (await sample.client().series("Observation/a1c-3")).plots[0].points
    await expect(trend.locator("circle")).to_have_text([point.text for point in points])
    await photograph(page, "console")

    await button(answer, "Observation/a1c-3").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog.locator(".value")).to_have_text("7.2 %")
    assert json.loads(await dialog.locator("pre").text_content())["id"] == "a1c-3"
    await photograph(page, "source")
    await page.keyboard.press("Escape")

    await button(answer, "Inspect").click()
    await expect(dialog.get_by_label("Slices").get_by_role("listitem")).to_have_count(29)
    await expect(dialog.get_by_label("Timeline")).to_contain_text("specialist.clinical")
    await photograph(page, "replay")


async def test_a_booking_is_written_on_approval_and_not_on_rejection(visit, console, riverside):
    page = await visit(console.link(sign_in(riverside)), color_scheme="dark")
    await open_chart(page, "whit")
    rejected = await say(page, "Book Tuesday at 10")
    await button(rejected, "Reject").click()
    await expect(rejected.locator(".settled")).to_be_visible()
    approved = await say(page, "Book Monday at 10")
    await photograph(page, "proposal-dark")
    assert await written(riverside, "Appointment", "created") == []
    await button(approved, "Approve").click()
    await expect(page.get_by_label("Upcoming appointments")).to_contain_text("2027-01-04 10:00")
    assert [one["start"] for one in await written(riverside, "Appointment", "created")] == ["2027-01-04T10:00:00-05:00"]

    letter = await say(page, "Draft a referral letter to cardiology for palpitations")
    async with page.expect_download() as download:
        await button(letter, "Download PDF").click()
    assert (await (await download.value).path()).read_bytes().startswith(b"%PDF-")

    await open_chart(page, "nguyen")
    await expect(page.locator(".chat .answer")).to_have_count(0)


async def test_a_warning_needs_a_reason_and_each_of_several_proposals_says_what_it_is(visit, console, riverside):
    page = await visit(console.link(sign_in(riverside)))
    await open_chart(page, "whit")
    warned = await say(page, "Start ibuprofen 400 mg three times a day for 5 days, 15 tablets, no refills")
    await button(warned, "Approve").click()
    await expect(warned.get_by_label("Reason")).to_be_focused()
    await page.keyboard.type("short course")
    await button(warned, "Approve").click()
    await expect(page.get_by_label("Medications")).to_contain_text("ibuprofen")

    await button(page, "New conversation").click()
    await button(page, "Visit").click()
    await say(page, "Pulse 72. He has gout.")
    drafted = await say(page, "TUCAN, draft the note")
    await expect(drafted.locator(".proposal > .said")).to_contain_text(["heart rate 72", "gout"])
    await button(drafted.locator(".proposal", has_text="Add gout"), "Approve").click()
    await expect(page.get_by_label("Problems")).to_contain_text("Gout")


async def test_a_form_fills_in_beside_the_conversation(visit, console, riverside):
    pain = item("pain", "choice", "How is the pain?", answerOption=options("Mild", "Moderate", "Severe"))
    questionnaire = form(item("smokes", "boolean", "Do you smoke?"), pain, title="Pain check")
    await riverside.client("admin").add_form(json.dumps(questionnaire).encode(), "pain")
    page = await visit(console.link(sign_in(riverside, "patient", "maria", "garcia")))
    await button(page, "New conversation").click()
    await button(page, "Pain check").click()
    offered, sheet = page.get_by_label("Suggestions"), page.get_by_label("Form", exact=True)
    await button(offered, "No").click()
    await expect(sheet.locator("dd")).to_have_text(["No"])
    await photograph(page, "form")
    await say(page, "moderate")
    await button(offered, "Yes").click()
    await expect(sheet.locator("header .chip")).to_have_text("Submitted")
    await expect(sheet.locator("dd")).to_have_text(["No", "Moderate"])
    (response,) = await written(riverside, "QuestionnaireResponse", "authored")
    assert values(response["item"]) == [("smokes", False), ("pain", "Moderate")]


async def test_the_front_desk_has_the_day_and_an_urgent_task_on_top_until_it_is_acknowledged(visit, console, riverside):
    await riverside.ask("I have chest pain", "patient", "harold", patient_id="whitfield")
    page = await visit(console.link(sign_in(riverside, "staff", "sam")))
    await page.get_by_role("link", name="Front desk").click()
    await expect(page.get_by_label("Day", exact=True)).to_have_value("2027-01-02")
    await page.get_by_label("Day", exact=True).fill("2027-01-12")
    await expect(page.locator(".desk .time")).to_have_text(["08:30–09:00"])
    await expect(page.locator(".tasks li").first).to_contain_text("emergency")
    await photograph(page, "desk")
    await button(page.get_by_label("Urgent", exact=True), "Acknowledge").click()
    await expect(button(page, "Acknowledge")).to_have_count(0)
    await page.locator(".desk td .link").click()
    await expect(page.locator(".banner h2")).to_have_text("Harold Whitfield")
    assert [word for word in ("Allergies", "arfarin", "chest") if word in await page.content()] == []


async def test_an_admin_pastes_a_token_and_sees_the_trail_and_the_actors(visit, console, riverside):
    await riverside.ask(SCENE)
    page = await visit(console.own_url)
    await page.get_by_label("Token").fill(sign_in(riverside, "admin").token[:-3])
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("The token is not valid.")
    await photograph(page, "sign-in")
    await page.get_by_label("Token").fill(sign_in(riverside, "admin").token)
    await page.keyboard.press("Enter")
    await expect(page.locator(".request")).to_have_text([SCENE])
    await photograph(page, "audit")
    await page.get_by_role("link", name="Actors").click()
    await expect(page.get_by_role("row", name="router running")).to_be_visible()
    await photograph(page, "actors")
    await button(page, "Sign out").click()
    await expect(page.get_by_label("Token")).to_be_visible()
    assert await page.evaluate("sessionStorage.length") == 0


async def test_markup_in_a_name_an_allergy_and_a_note_shows_as_text(visit, console, clinic):
    subject = {"reference": "Patient/p"}
    note = {"contentType": "text/plain", "data": base64.b64encode(MARKUP.encode()).decode()}
    document = {"status": "current", "description": "Note", "subject": subject, "content": [{"attachment": note}]}
    await clinic.load(
        {"resourceType": "Patient", "id": "p", "name": [{"given": ["Eve"], "family": MARKUP}]},
        {"resourceType": "AllergyIntolerance", "id": "a", "patient": subject, "code": {"text": MARKUP}},
        {"resourceType": "DocumentReference", "id": "d", **document},
    )
    page = await visit(console.link(sign_in(clinic)))
    await open_chart(page, "eve")
    await expect(page.locator(".banner h2")).to_have_text(f"Eve {MARKUP}")
    await expect((await say(page, "allergies")).locator("p.said")).to_have_text(f"Allergy: {MARKUP}.")
    await page.get_by_label("Recent documents").get_by_role("button").click()
    await expect(page.locator(".paper")).to_have_text(MARKUP)
    await expect(page.locator("b, img:not(.brand img)")).to_have_count(0)


async def test_it_works_by_keyboard_at_phone_width(visit, console, sample):
    page = await visit(console.link(sign_in(sample)), PHONE)
    keys, focused = page.keyboard, page.locator(":focus")

    async def reach(text):
        for _ in range(20):
            await keys.press("Shift+Tab")
            if await focused.text_content() == text:
                return await keys.press("Enter")
        pytest.fail(f"{text} cannot be reached")

    async def overflowing():
        wider = "e => e.scrollWidth > e.clientWidth + 1 && !e.closest('.wide, .offers, pre, .top small, svg')"
        return await page.evaluate(f"[...document.querySelectorAll('*')].filter({wider}).map(e => e.className)")

    await expect(page.get_by_label("Message")).to_be_focused()
    await reach("Chat")
    await keys.type("/maria gar")
    await expect(page.locator("#patients strong")).to_have_text(["Maria Garcia"])
    await keys.press("ArrowDown")
    await keys.press("Enter")
    await expect(page.get_by_label("Message")).to_be_focused()
    await keys.type("blood pressure trend\n")
    await expect(page.locator(".chat .plot")).to_be_visible()
    await photograph(page, "phone-chat")
    assert await overflowing() == []
    await reach("Inspect")
    await expect(page.get_by_label("Slices")).to_be_attached()
    assert await overflowing() == []
    await keys.press("Escape")
    await expect(focused).to_have_text("Inspect")
    await reach("Chart")
    await expect(page.get_by_label("Medications")).to_be_visible()
    await photograph(page, "phone-chart")
    assert await overflowing() == []
    await reach("Front desk")
    await expect(page.locator(".tasks")).to_be_visible()
    await photograph(page, "phone-desk")
    assert await overflowing() == []


async def test_another_sites_page_can_neither_call_nor_load_nor_frame_it(browser, console, sample):
    async def blank(_):
        return web.Response(text="<!doctype html><body>", content_type="text/html")

    app = web.Application()
    app.router.add_get("/", blank)
    who = sign_in(sample, user="lured")
    attempts = """async ([url, org, token]) => {
        const loaded = (tag, src) => new Promise((done) => document.body.append(
            Object.assign(document.createElement(tag), {src, onload: () => done(true), onerror: () => done(false)})));
        const request = {method: "POST", body: '{"text": "hello"}', headers: {Authorization: `Bearer ${token}`}};
        await loaded("iframe", url);
        const called = await fetch(`${url}/api/${org}/turn`, request).then(() => true, () => false);
        return [called, await loaded("script", `${url}/dom.js`)];
    }"""
    async with Site(app) as site, await browser.new_context() as context:
        page = await context.new_page()
        await page.goto(str(site.make_url("/")))
        assert await page.evaluate(attempts, [console.own_url, who.org, who.token]) == [False, False]
        assert [frame.url for frame in page.frames[1:]] == ["chrome-error://chromewebdata/"]
    assert await sample.client(user="lured").audit() == ()


async def test_a_proposal_is_not_shown_beside_another_patients_chart(visit, console, riverside):
    page = await visit(console.link(sign_in(riverside)))
    proposed = await say(page, "Record BP 128/82 for Mrs. Garcia")
    await expect(button(proposed, "Approve")).to_be_visible()

    await say(page, "What is Mr. Whitfield allergic to?")

    await expect(proposed.locator(".proposal")).to_be_hidden()
