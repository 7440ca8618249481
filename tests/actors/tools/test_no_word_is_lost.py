"""Puts the lexicon's words into questions that are answered, and checks that none is read and then ignored."""

from collections.abc import Iterator

import pytest

from tucan_actors import datafiles
from tucan_actors.language import lexicon
from tucan_actors.language.words import split
from tucan_actors.tools import direct
from tucan_actors.tools.clinical import TOOLS
from tucan_actors.tools.context import Services, ToolContext

pytestmark = pytest.mark.anyio

LEXICON = datafiles.load("tucan_actors.language", "lexicon.yaml", dict[str, str])
# Each of these makes a question a different one, whatever the chart holds.
NARROWING = ("not", "none", "someone-else", "misleading", "highest", "lowest", "mean", "next", "above", "below")
VALUES = ("in 1990", "before 1990", "father's", "brother's", "ankle", "cardiology", "prn", "third last")
QUESTIONS = (
    "what is her {} A1c {}",
    "her {} labs {}",
    "her {} vitals {}",
    "her {} medications {}",
    "her {} medications in 2024 {}",
    "her {} problems {}",
    "her {} problems in 2021 {}",
    "her {} allergies {}",
    "her {} visits {}",
    "her {} recent procedures {}",
    "her {} vaccines {}",
    "her {} orders {}",
    "her {} family history {}",
    "her {} phone number {}",
    "her {} summary {}",
    "calculate her {} BMI {}",
    "is she on {} metformin {}",
    "does she have {} diabetes {}",
    "is she allergic to the {} penicillin {}",
    "has she had a {} colonoscopy {}",
    "has she had her {} MMR vaccine {}",
    "how is her {} diabetes {}",
    "what is she taking for {} hypertension {}",
)


def plain_phrases(concept: str) -> list[str]:
    return [phrase.strip() for phrase in LEXICON[concept].split(",") if "|" not in phrase]


def variants(question: str, phrases: list[str]) -> Iterator[str]:
    for phrase in phrases:
        yield question.format(phrase, "") + "?"
        yield question.format("", phrase) + "?"


@pytest.fixture
async def reply(ada):
    context = await ada.context("ada")
    ctx = ToolContext(context, Services(ada.bus, context.situation))

    async def answer(text: str) -> str:
        found = direct.understand(text, TOOLS, ctx)
        calls = found.calls if isinstance(found, direct.Understood) else ()
        texts = [(await call.tool.run(ctx, **call.arguments)).text for call in calls]
        return "\n".join([*texts, *(words for call in calls for words in call.unheeded)])

    return answer


def means_only(concepts: tuple[str, ...], phrase: str) -> bool:
    return set(lexicon.phrases().longest(split(phrase), 0)[1]) <= set(concepts)


@pytest.mark.parametrize("question", QUESTIONS)
async def test_a_word_that_narrows_a_question_changes_its_reply_or_passes_it_on(reply, question):
    phrases = [one for concept in NARROWING for one in plain_phrases(concept)[:12] if means_only(NARROWING, one)]
    plain = await reply(question.format("", "") + "?")

    unchanged = [text for text in variants(question, [*phrases, *VALUES]) if await reply(text) == plain]

    assert plain
    assert unchanged == []


@pytest.mark.parametrize(
    "question",
    [
        "is she on metformin and insulin",
        "did she take her metformin",
        "did she take metformin today",
        "is she really allergic to penicillin",
        "is she personally on metformin",
        "does her mother still have gout",
        "losartan?",
    ],
)
async def test_an_entry_that_may_fall_short_of_the_question_is_given_without_a_yes(reply, question):
    assert (await reply(question)).partition(":")[0].partition(",")[0] in ("Current", "Recorded", "Allergy")


async def test_a_reply_states_the_results_that_it_looked_at(reply):
    assert await reply("highest of the last 2 A1c") == "Highest HbA1c among the last 2 results: 8.4 % on 2024-09-01."
    assert await reply("what was her A1c before") == await reply("all her A1c results")


async def test_a_problem_that_only_a_reason_for_stopping_names_is_shown_beside_the_no(reply):
    assert await reply("has she had a cough") == (
        "Named here, though not confirmed as asked: "
        "Lisinopril 10 mg (prescribed 2020-01-15, stopped, why stopped: Cough). "
        "Apart from that, no entry for cough was found under: Problems."
    )
