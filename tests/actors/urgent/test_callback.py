"""The way to a person."""

import pytest

from tucan_actors.language.messages import catalogue
from tucan_actors.router.callback import asking

pytestmark = pytest.mark.anyio

EN, DE = catalogue("en"), catalogue("de")
OFFER = EN("callback-offer-on", number="555-010-2030")


async def test_a_patient_is_called_back_on_the_charts_number(ada, next_alert, tasks):
    offer, done = await ada("can I talk to a human"), await ada("yes please")

    assert (offer.text, offer.status, offer.expects.kind) == (OFFER, "needs_input", "yes-no")
    assert (done.text, done.proposals) == (EN("callback-filed", number="555-010-2030"), ())
    assert [(one["description"], one["for"]) for one in await tasks()] == [
        ("Call back on 555-010-2030", {"reference": "Patient/ada"})
    ]
    assert [(await next_alert())["type"] for _ in range(2)] == ["handoff", "callback"]


async def test_a_guests_number_is_asked_for_and_read_back_in_the_language_spoken(clinic, tasks):
    words = ("Ich möchte mit jemandem sprechen", "ja", "030 1234567", "nein", "030 7654321", "ja")
    replies = [await clinic.ask(text, "guest", "caller", session_id="s") for text in words]

    assert [(one.text, one.expects and one.expects.kind) for one in replies] == [
        (DE("callback-offer"), "yes-no"),
        (DE("callback-number"), "digits"),
        (DE("callback-confirm", number="030 1234567"), "yes-no"),
        (DE("callback-number"), "digits"),
        (DE("callback-confirm", number="030 7654321"), "yes-no"),
        (DE("callback-filed", number="030 7654321"), None),
    ]
    assert [one["description"] for one in await tasks()] == [
        "Call back on 030 7654321, in German (no chart; user caller, session s)"
    ]


async def test_three_misunderstandings_in_a_row_bring_the_offer_and_never_a_word_about_models(ada, tasks):
    sorry = EN("caller-not-understood-patient")
    said = [(await ada(text)).text for text in ("purple monkey", "thanks", *["purple monkey"] * 3, "no")]

    assert said == [sorry, EN("talk-thanks"), sorry, sorry, f"{sorry}\n{OFFER}", EN("callback-declined")]
    assert await tasks() == []


async def test_it_works_inside_a_form_and_returns_to_it(ada):
    said = [
        (await ada(text, vertical="form")).text for text in ("start", "x", "y", "z", "yes", "call me back", "no", "7")
    ]

    filed = EN("callback-filed", number="555-010-2030")
    assert said[3:] == [
        *(f"A number?\n{OFFER}", f"{filed}\nA number?"),
        *(OFFER, f"{EN('callback-declined')}\nA number?", "A text?"),
    ]


async def test_a_caller_whose_number_cannot_be_taken_still_leaves_a_task(clinic, tasks):
    for text in ("call me back", "the usual", "my mobile", "the usual"):
        reply = await clinic.ask(text, "guest", session_id="s")

    assert (reply.text, len(await tasks())) == (EN("callback-filed-no-number"), 1)


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        *((text, True) for text in ("operator", "get me a real person", "could someone ring me", "Rückruf bitte")),
        *((text, True) for text in ("I need to speak with the front desk", "put me through to a nurse")),
        *((text, False) for text in ("am I talking to a human?", "you can call me Bob", "don't call me back")),
        ("book an appointment to talk to the doctor", False),
    ],
)
def test_asking_for_a_person_is_told_from_other_talk(text, asks):
    assert bool(asking().within(text)) == asks
