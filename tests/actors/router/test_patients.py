from uuid import uuid4

import pytest

from tests import fhir

pytestmark = pytest.mark.anyio


@pytest.fixture
async def talk(clinic):
    """The last reply of a session that began in Ada's chart, as its status and its patient."""
    await clinic.load(
        fhir.patient(),
        fhir.patient("ben", "Ben", "Stone", gender="male", birthDate="1955-02-03"),
        fhir.patient("eva", "Eva", "Stone", birthDate="1988-08-09"),
        fhir.patient("max", "Max", "Wilson", gender="male"),
        fhir.patient("noor", "Noor412", "Haddad77"),
    )

    async def say(*texts):
        session = uuid4().hex
        await clinic.ask("hello", session_id=session, patient_id="ada")
        for text in texts:
            reply = await clinic.ask(text, session_id=session)
        return reply.status, reply.patient and reply.patient.id

    return say


async def test_a_patient_who_is_named_in_any_way_replaces_the_open_one(talk):
    named = {
        "Mr. Stone's allergies": "ben",
        "allergies for eva": "eva",
        "stone, ben allergies": "ben",
        "haddad allergies": "noor",
        "Noor412 Haddad77 allergies": "noor",
        "weight for Max": "max",
        "allergies of the patient born 1988-08-09": "eva",
    }

    assert {text: await talk(text) for text in named} == {text: ("answered", id) for text, id in named.items()}


async def test_a_word_that_is_also_a_name_stays_in_the_open_chart(talk):
    for text in ("max weight", "does she have a kidney stone"):
        assert await talk(text) == ("answered", "ada")


async def test_two_matches_give_a_question_whose_answer_resumes_the_request(talk):
    assert await talk("Stone's allergies") == ("needs_input", None)
    assert await talk("Stone's allergies", "Eva") == ("answered", "eva")


async def test_a_whole_name_hides_no_one_who_may_be_meant(talk, clinic):
    await clinic.load(
        fhir.patient("ben2", "Ben", "Stone", gender="male", birthDate="1999-01-01"),
        fhir.patient("open", "Open", "Wilson", gender="male"),
    )

    assert await talk("allergies for Ben Stone") == ("needs_input", None)
    assert await talk("allergies for Ben Stone born 1955-02-03") == ("answered", "ben")
    assert await talk("allergies for Eva Stone") == ("answered", "eva")
    assert await talk("keep it open, Mr. Wilson's allergies") == ("needs_input", None)


async def test_an_unknown_name_is_not_answered_from_the_open_chart_and_neither_is_the_next_her(talk):
    assert await talk("john's A1c") == ("needs_input", None)
    assert await talk("A1c for Mrs. Smith", "her allergies") == ("needs_input", None)
    assert await talk("A1c for john") == ("needs_model", "ada")


async def test_a_named_patient_stays_the_subject(talk):
    assert await talk("Ben Stone's allergies", "and his medications?") == ("answered", "ben")


async def test_a_name_that_contradicts_the_chart_sent_with_the_turn_gives_a_question(talk, clinic):
    reply = await clinic.ask("Ben Stone's allergies", patient_id="ada")

    assert (reply.status, reply.citations) == ("needs_input", ())


async def test_a_patient_cannot_name_another(talk, clinic):
    reply = await clinic.ask("Ben Stone's allergies", "patient", patient_id="ada")

    assert (reply.status, reply.citations) == ("refused", ())


async def test_a_misspelt_name_is_offered_and_never_taken(talk):
    assert await talk("Mr. Wilsen's allergies") == ("needs_input", None)
    assert await talk("Mr. Wilsen's allergies", "1") == ("answered", "max")
    assert await talk("Mrs. Wilsen's allergies", "1") != ("answered", "max")


async def test_only_a_yes_to_the_one_suggested_name_takes_it(talk):
    assert await talk("Mr. Wilsen's allergies", "yes") == ("answered", "max")
    assert await talk("Mr. Wilsen's allergies", "no", "yes") == ("answered", None)
    assert await talk("Mr. Wilsen's allergies", "no", "Ben Stone") == ("answered", "ben")
    assert await talk("Stoner's allergies", "yes") == ("answered", None)


@pytest.mark.parametrize(
    ("heard", "asked"),
    [
        ("Mr. Willsun's", "Do you mean Max Wilson (born 1970-03-14, id max)?"),
        ("Nor Hadat's", "Do you mean Noor412 Haddad77 (born 1970-03-14, id noor)?"),
        ("Mrs. Stoan's", "Do you mean Eva Stone (born 1988-08-09, id eva)?"),
        ("Ada Oka Four's", "Do you mean Ada Okafor (born 1970-03-14, id ada)?"),
    ],
)
async def test_a_spoken_name_is_matched_by_its_sound_and_asked_about(talk, clinic, heard, asked):
    reply = await clinic.ask(f"What are {heard} allergies?", spoken=True)

    assert (reply.text, reply.citations, reply.patient) == (f"No patient has that name. {asked}", (), None)


@pytest.mark.parametrize(("role", "own"), [("patient", "ada"), ("guest", None)])
async def test_a_caller_is_never_told_whom_a_name_sounds_like(talk, clinic, role, own):
    reply = await clinic.ask("What are Mr. Willsun's allergies?", role, patient_id=own, spoken=True)

    assert (reply.status, "Wilson" in reply.text) == ("refused", False)


async def test_a_spoken_name_that_sounds_like_no_one_is_asked_for_again(talk, clinic):
    reply = await clinic.ask("What are Mr. Fairbanks's allergies?", spoken=True)

    assert reply.text == "No patient matches that. Check the spelling, or give a birth date or an MRN."


@pytest.mark.parametrize("born", ["born 1988", "born in August 1988", "dob 1988-08"])
async def test_a_year_or_month_of_birth_lists_who_fits_and_opens_no_chart_unasked(talk, clinic, born):
    assert "1. Eva Stone" in (await clinic.ask(f"find patient {born}", "staff")).text
    assert await talk(f"allergies of the patient {born}") == ("needs_input", None)
    assert await talk(f"allergies of the patient {born}", "1") == ("answered", "eva")
    assert await talk("Stone's allergies", born) == ("answered", "eva")


async def test_a_sex_narrows_a_year_of_birth_and_a_year_that_is_said_of_her_names_no_one(talk, clinic):
    listed = (await clinic.ask("find the woman born 1970")).text

    assert ("Ada" in listed, "Max" in listed) == (True, False)
    assert (await clinic.ask("find a male patient born 1988")).text.startswith("No patient matches")
    assert (await talk("was she born in 1988?"))[1] == "ada"


@pytest.mark.parametrize(
    "words",
    [
        *("born 1987 or 1988", "born 1980-1990", "born before 1990", "aged 38", "MRN 100 412", "number 555-0142"),
        *("with phone 555-0142", "named Sto*", "on Elm Street", "Stone born 1987 or 1988"),
    ],
)
async def test_a_search_that_is_not_understood_does_not_say_that_no_one_matches(talk, clinic, words):
    reply = await clinic.ask(f"find patient {words}")

    assert (reply.patient, "No patient" in reply.text) == (None, False)
