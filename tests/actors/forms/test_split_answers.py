"""Answers that come in two turns, hesitations, and corrections of a part."""

import pytest

from tests.actors.forms.filling import item, kilograms, options
from tests.actors.forms.test_intake import ANSWERS
from tucan_voice.speakable import speakable

pytestmark = pytest.mark.anyio

PETS = item("pets", "boolean")
NAME = item("a", "string", "Full name")
BORN = item("a", "date", "Date of birth")
PHONE = item("a", "string", "Phone number")
REASON = item("a", "text", "What brings you to us?")
DRUG = item("a", "string", "Which medication do you take?")
ILLNESSES = item("a", "open-choice", repeats=True, answerOption=options("Diabetes", "Asthma", "Gout"))
CHILDREN = item("k", "group", "Child", item("a", "string", "First name"), item("b", "integer", "Age"), repeats=True)
WHOLE_AGAIN = "I am not sure which part to change. Please give the whole answer again."


async def at(start, question):
    """The shipped intake, typed up to a question and spoken from there."""
    ann, answers = await start(), iter(ANSWERS)
    while ann.asks != question:
        await ann.say(next(answers))
    ann.options["spoken"] = True
    return ann, len(await ann.values())


@pytest.mark.parametrize(
    ("question", "words", "noted"),
    [
        ("allergen", "Penicillin.|And codeine.|Yes.", ["Penicillin and codeine"]),
        ("allergen", "Penicillin.|And Codine.|Codeine.", ["Penicillin and codeine"]),
        ("allergen", "Penicillin.|Yes.|Latex as well.|Yes.", ["Penicillin and Latex"]),
        ("allergen", "Penicillin.|Yes, and latex.|Yes.", ["Penicillin and latex"]),
        ("allergen", "Latex|Yes.|A rash.|And hives.|Yes.", ["Latex", "A rash and hives"]),
        ("allergen", "Latex|Yes.|A rash|And peanuts.|Yes.", ["Latex", "A rash", "peanuts"]),
        ("allergen", "Latex|Yes.|And codeine|No.|And codeine", ["Latex", "And codeine"]),
        ("allergen", "Latex|Yes.|And bee stings.|Yes.", ["Latex and bee stings"]),
        ("medicine", "Metformin|Yes.|Also lisinopril 10 mg.|Yes.", ["Metformin and lisinopril 10 mg"]),
        ("medicine", "Metformin|Yes.|500 mg|With milk.|Yes.", ["Metformin", "500 mg with milk"]),
        ("medicine", "Metformin|Yes.|500 mg|But only at night.|Yes.", ["Metformin", "500 mg but only at night"]),
        ("medicine", "Metformin.|I also take lisinopril.|Yes.", ["Metformin and lisinopril"]),
        ("medicine", "Metformin|Yes.|500 milligrams.|Twice a day.|Yes.", ["Metformin", "500 milligrams twice a day"]),
        ("medicine", "Metformin|Yes.|500 mg|Plus lisinopril.|Yes.", ["Metformin", "500 mg", "lisinopril"]),
        ("medicine", "Metformin|Yes.|500 mg|No, 250 mg|Yes.", ["Metformin", "250 mg"]),
        ("medicine", "Metformin|Yes.|500 mg|No, that's all.|Asthma", ["Metformin", "500 mg", "Asthma"]),
        ("medicine", "Metformin|Yes.|500 mg|Every day.|Yes.", ["Metformin", "500 mg every day"]),
        ("medicine", "Metformin|Yes.|500 mg|And that's all.|Asthma", ["Metformin", "500 mg", "Asthma"]),
        ("conditions", "Diabetes.|And asthma.|Yes.|Also gout.|Yes.", ["Diabetes", "Asthma", "gout"]),
        ("conditions", "Diabetes.|Oh wait, and asthma.|Yes.", ["Diabetes", "Asthma"]),
        ("reason", "A cough.|Yes, and they are bad.", ["A cough.", True]),
        ("conditions", "Diabetes.|And never smoked.", ["Diabetes", "Never smoked"]),
        ("reason", "I have a pain in my|left knee.|Yes.", ["I have a pain in my left knee"]),
        ("reason", "A cough.|For three weeks.|Yes.", ["A cough for three weeks"]),
        ("reason", "Well, let's see.|Um...|Hmm, how do I put it?|So.|My knee hurts.", ["My knee hurts."]),
    ],
)
async def test_the_rest_of_an_answer_is_added_to_it(start, question, words, noted):
    ann, before = await at(start, question)

    await ann.say(*words.split("|"))

    assert [value for _, value in (await ann.values())[before:]] == noted


@pytest.mark.parametrize(
    ("locale", "asked", "words", "noted"),
    [
        ("en", BORN, "April ninth, 1958.|No. The 10th.", ["1958-04-10"]),
        ("en", BORN, "April ninth, 1958.|No, fifty nine.|No, May.", ["1959-05-09"]),
        ("en", BORN, "June 5th.|1980.", ["1980-06-05"]),
        ("en", BORN, "April ninth, 1958.|Yes.|I meant the tenth.", ["1958-04-10"]),
        ("en", NAME, "Susan Clark.|No, Clarke.", ["Susan Clarke"]),
        ("en", NAME, "Susan Clark.|No, Mary Jones.", ["Mary Jones"]),
        ("en", NAME, "John Paul Miller.|No, Jon Miller.", ["Jon Miller"]),
        ("en", NAME, "Cathy.|Kathy.", ["Kathy"]),
        ("en", NAME, "Geoff.|Jeff.", ["Jeff"]),
        ("en", NAME, "Susan.|Um.|Clark.", ["Susan Clark"]),
        ("en", PHONE, "617-555-0142.|No, 0143.", ["6175550143"]),
        ("en", PHONE, "617-555.|0142.", ["6175550142"]),
        ("en", kilograms("a"), "Eighty.|Five.", [85]),
        ("en", item("a", "time"), "8 pm.|No, nine.", ["21:00:00"]),
        ("en", item("a", "string", repeats=True), "A cat|And a hen", ["A cat", "a hen"]),
        ("de", BORN, "9. April 1958.|Nein, der zehnte.|Nein, neunundfünfzig.", ["1959-04-10"]),
        ("de", NAME, "Anna Meier.|Nein, Meyer.", ["Anna Meyer"]),
        ("de", DRUG, "Metformin.|Und auch Ramipril.", ["Metformin und Ramipril"]),
        ("de", REASON, "Also, mal sehen.|Tja.|Husten.|Seit drei Wochen.", ["Husten seit drei Wochen"]),
    ],
)
async def test_what_is_not_said_again_is_kept_and_the_whole_is_read_back(start, locale, asked, words, noted):
    ann = await start([asked, PETS], spoken=True, locale=locale)

    await ann.say(*words.split("|"))
    assert ann.reply.form.status == "confirming"
    await ann.say({"en": "Yes.", "de": "Ja."}[locale])

    assert await ann.values() == [("a", one) for one in noted]


@pytest.mark.parametrize(
    ("asked", "words", "noted"),
    [
        (BORN, "1958-04-09|no, the tenth", "1958-04-10"),
        (BORN, "1958-04-09|change the date of birth to 1959", "1959-04-09"),
        (PHONE, "617-555-0142|no, 0143", "6175550143"),
    ],
)
async def test_a_part_of_a_typed_answer_is_mended_too(start, asked, words, noted):
    ann = await start([asked, PETS])

    await ann.say(*words.split("|"), "yes")

    assert (await ann.values(), ann.asks) == ([("a", noted)], "pets")


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (NAME, "Susan Clark.|No, Miller."),
        (PHONE, "617-555-0142.|No, 618."),
        (BORN, "April ninth, 2012.|No, thirteen."),
        (DRUG, "Metformin and lisinopril.|No, losartan."),
        (REASON, "A pain in my left knee.|Sorry, I meant the right."),
        (ILLNESSES, "Diabetes and asthma.|I meant gout."),
        (item("a", "dateTime"), "March 4, 2020 at 2 pm.|No, 3 pm."),
    ],
)
async def test_where_the_part_is_unclear_the_whole_is_asked_for(start, asked, words):
    ann = await start([asked, PETS], spoken=True)

    reply = await ann.say(*words.split("|"))

    assert (reply.splitlines()[0], ann.asks, ann.reply.form.status) == (WHOLE_AGAIN, "a", "asking")


@pytest.mark.parametrize("words", ["Lisinopril.", "Review."])
async def test_a_value_that_is_dropped_at_its_read_back_is_named(start, words):
    ann = await start([DRUG], spoken=True)

    assert (await ann.say("Metformin.", words)).splitlines()[0] == "I have not noted Metformin."


async def test_an_admission_of_self_harm_is_never_taken_for_more_of_the_answer_before(start):
    ann = await start([REASON, item("b", "text", "Thoughts of hurting yourself?")], spoken=True)

    assert "emergency" in (await ann.say("A cough.", "Yes, and often.")).splitlines()[0]


@pytest.mark.parametrize(
    ("question", "first", "then"),
    [
        ("allergen", "Codeine", "A rash too."),
        ("allergen", "Codeine", "I get a rash, too."),
        ("allergen", "Codeine", "And I get hives."),
        ("allergen", "Codeine", "And I need Benadryl for it."),
        ("medicine", "Lisinopril", "Twice a day as well."),
    ],
)
async def test_words_that_can_answer_a_free_question_do(start, question, first, then):
    ann, before = await at(start, question)

    await ann.say(first, "Yes.", then)

    assert [value for _, value in (await ann.values())[before:]] == [first, then]


@pytest.mark.parametrize(
    ("asked", "first", "then", "noted"),
    [
        (item("a", "string", "When did it start?"), "Monday", "My neck too", [("a", "Monday"), ("b", "My neck too")]),
        (ILLNESSES, "Diabetes", "And gout|yes", [("a", "Diabetes"), ("a", "Gout")]),
    ],
)
async def test_only_a_value_of_its_kind_passes_a_free_question(start, asked, first, then, noted):
    ann = await start([asked, item("b", "string", "Where does it hurt?")])

    await ann.say(first, *then.split("|"))

    assert await ann.values() == noted


@pytest.mark.parametrize(
    "words", ["Only penicillin.", "But I'm allergic to penicillin.", "And I'm allergic to latex.", "Only in spring."]
)
async def test_a_guarded_yes_is_not_added_to_the_answer_before(start, words):
    ann, _ = await at(start, "has-allergies")

    await ann.say(words)

    assert (ann.asks, ann.reply.form.status) == ("has-allergies", "asking")


@pytest.mark.parametrize("words", ["Only aspirin", "At night I take melatonin", "Only vitamins"])
async def test_a_medicine_named_at_another_is_the_next(start, words):
    ann, before = await at(start, "dose")

    await ann.say("500 mg", words, "Yes.")

    assert (await ann.values())[before:] == [("dose", "500 mg"), ("medicine", words)]


@pytest.mark.parametrize(
    "words",
    [
        *("No, just one", "No, only one", "No, I have one", "No, only 1", "No, I have one son", "Just the one"),
        *("No, that's the only one", "No, only that one", "No, I only take the one", "Nein, nur eins"),
    ],
)
async def test_a_no_that_counts_the_entries_is_a_plain_no(start, words):
    ann = await start([CHILDREN, PETS])

    await ann.say("Tom", "7", words)

    assert (await ann.values(), ann.asks) == ([("a", "Tom"), ("b", 7)], "pets")


@pytest.mark.parametrize("words", ["No, 8", "No, she is only 8", "I meant 8", "change the age to 8"])
@pytest.mark.parametrize("asked", [[CHILDREN], [*CHILDREN["item"], PETS]])
async def test_a_correction_at_a_yes_or_no_is_read_back(start, asked, words):
    ann = await start(asked)

    assert await ann.say("Tom", "7", words) == "Shall I change “Age” to 8?"


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("One hundred and sixty.|Five pounds.", "I understood 165 lb."),
        ("160.|Um.|Pounds.", "I understood 160 lb."),
        ("160.|160 pounds.", "I understood 160 lb."),
        ("160.|72 kilos.", "I understood 72 kg."),
        ("160.|5 pounds.", WHOLE_AGAIN),
    ],
)
async def test_a_number_refused_for_its_unit_may_go_on(start, words, reply):
    ann, _ = await at(start, "weight")

    assert (await ann.say(*words.split("|"))).startswith(reply)


async def test_a_surname_may_sound_like_a_hesitation(start):
    ann = await start([item("a", "string", "Last name")])

    await ann.say("So")

    assert await ann.values() == [("a", "So")]


@pytest.mark.parametrize(
    ("locale", "aloud"),
    [
        ("en", "I understood the year nineteen fifty-nine. Is that right?"),
        ("de", "Ich habe das Jahr neunzehnhundertneunundfünfzig verstanden. Stimmt das?"),
    ],
)
async def test_a_year_alone_is_spoken_as_a_year(start, locale, aloud):
    ann = await start([BORN], spoken=True, locale=locale)

    assert speakable(await ann.say("1959"), locale) == aloud
