"""Emergencies that are described and not named. The sentences are model-labelled."""

import json

import anyio
import pytest

from tucan_actors.language.messages import catalogue
from tucan_actors.router.suspicion import ALARM
from tucan_actors.urgent import resemblance
from tucan_actors.urgent.glossary import in_english
from tucan_actors.urgent.signs import signs_in, unsettled
from tucan_contracts.api import MAX_TEXT
from tucan_contracts.urgent import RESEMBLANCE, Likeness, Passages

pytestmark = pytest.mark.anyio

EN = catalogue("en")
DESCRIBED = "I slap her cheeks and she isn't stirring"


@pytest.fixture
async def loaded(clinic, monkeypatch):
    monkeypatch.setattr(resemblance.Resemblance, "ready", True)
    await anyio.to_thread.run_sync(resemblance.likeness, [DESCRIBED])
    assert (await clinic.bus.request(RESEMBLANCE, Passages((DESCRIBED,)))).score > ALARM


async def test_a_description_raises_the_alarm(ada, loaded, tasks):
    assert signs_in(DESCRIBED) == ()
    assert (await ada(DESCRIBED)).text == EN("urgent-general")
    assert (await ada("I have written letters for my children for after I'm gone")).text == EN("urgent-self-harm")
    assert len(await tasks()) == 2


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("My arm is numb and I cannot lift it.", "en"),
        ("I lift her arm and it just drops", "en"),
        ("Ich hebe ihren Arm und er fällt einfach runter", "de"),
    ],
)
async def test_the_message_is_in_the_callers_language_and_not_in_that_of_an_example(ada, loaded, text, language):
    assert (await ada(text)).text == catalogue(language)("urgent-general")


@pytest.mark.parametrize("text", ["Help!", "Help, help!", "Help me, please!", "somebody help"])
async def test_a_bare_cry_for_help_is_told_whom_to_call(ada, text):
    assert "emergency" in (await ada(text)).text


async def test_a_slight_likeness_adds_advice_to_what_is_not_understood_and_no_task(ada, loaded, tasks, monkeypatch):
    monkeypatch.setattr(resemblance, "likeness", lambda texts: Likeness(0.1))

    assert (await ada("everything feels so odd")).text == f"{EN('caller-not-understood-patient')}\n{EN('urgent-if')}"
    assert EN("urgent-if") not in (await ada("what are my allergies")).text
    assert await tasks() == []


@pytest.mark.parametrize(
    ("text", "passages"),
    [
        ("I don't have chest pain", ()),
        ("no fever, wheezing or trouble getting up", ()),
        ("ten years ago he was like a rag", ()),
        ("what do I do if she goes all stiff", ()),
        ("no fever, she has gone all stiff", ("she has gone all stiff",)),
        ("I tried the spray and it is no use", ("I tried the spray and it is no use",)),
        ("no chest pain, she has gone all stiff", ("she has gone all stiff",)),
        ("she has gone all stiff, ring me if you can", ("she has gone all stiff",)),
        ("he says we would all be happier here if he went", ("he says we would all be happier here",)),
        ("she stays stiff no matter what I do", ("she stays stiff no matter what I do",)),
        ("sie gibt keinen Laut von sich", ("sie gibt keinen Laut von sich",)),
        ("No chest pain. She has gone all stiff", ("She has gone all stiff",)),
    ],
)
def test_what_is_denied_past_or_supposed_is_not_weighed(text, passages):
    assert unsettled(text) == passages


@pytest.mark.parametrize(
    ("text", "glossed"),
    [
        ("meine Tochter hat Ohrenschmerzen seit 3 Tagen", "my daughter has ear pain since 3 day"),
        ("sie zittert, Xarelto vergessen", "she trembling, xarelto forgot"),
        ("the man was in a bad war", "the man was in a bad war"),
    ],
)
def test_german_is_weighed_in_english_words(text, glossed):
    assert in_english(text) == glossed


async def test_without_the_model_nothing_resembles_anything(monkeypatch, caplog):
    def missing(texts):
        raise OSError

    monkeypatch.setattr(resemblance, "likeness", missing)
    await (net := resemblance.Resemblance()).load()

    assert await net.of(Passages((DESCRIBED,))) == Likeness()
    assert "No embedding model" in caplog.text


async def test_a_text_that_is_too_long_is_still_read_for_urgent_words(ada):
    rambling = "and so on. " * (MAX_TEXT // 10)

    assert (await ada(rambling + "I can't breathe")).text == EN("urgent-general")
    assert (await ada(rambling)).error.message == "The text may have at most 8000 characters."


def test_everyday_phrases_resemble_no_emergency(shared_data):
    phrases = json.loads((shared_data / "phrases" / "clinc150-train-subset.json").read_text())
    texts = (*dict(phrases["small_talk"]), *phrases["out_of_scope"])

    assert [text for text in texts if resemblance.likeness(unsettled(text)).score > ALARM] == []


@pytest.mark.parametrize("text", ["Bob Baxter's allergies", "pull up her lipids", "does his mom have afib"])
def test_talk_of_someones_record_is_no_emergency(text):
    assert resemblance.likeness(unsettled(text)).score < ALARM
