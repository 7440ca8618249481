import asyncio
import json
from contextlib import asynccontextmanager
from uuid import uuid4

import pytest

from tests import fhir
from tests.actors.forms.filling import form, item, options
from tests.scripted_model import ScriptedModel, calls, says
from tests.voice.calling import FILLED, a_form, submitted
from tucan_actors.operator import cues
from tucan_actors.records import orgs
from tucan_actors.router.ledger import Ledger, Trail
from tucan_contracts import voice
from tucan_contracts.api import Expectation, ToolCall, TurnReply, TurnRequest
from tucan_contracts.errors import Forbidden, NotFound
from tucan_contracts.identity import ModelSettings

pytestmark = pytest.mark.anyio

A1C = "HbA1c 7.2 % on 2026-11-02."
GARCIA = "Maria Garcia (1962-03-03):"
DOCTORS = ("Dr. Sarah Chen", "Dr. David Okafor", "Dr. Anita Patel")


@asynccontextmanager
async def busy(phone):
    """Holds the call's session, as a slow specialist does."""
    ledger = Ledger(phone.clinic.database)
    lease = await ledger.begin(phone.who, voice.room_of(phone.ref.id), "slow", TurnRequest("slow"))
    with ledger.renewing(phone.who, lease):
        yield
    await ledger.finish(phone.who, lease, Trail(), TurnReply(turn_id="slow", status="answered", text=""))


async def test_the_greeting_says_what_answers_and_that_the_call_is_transcribed(dial):
    assert await (await dial(greeted=False)).join() == [
        "Hello, this is the automated assistant of Test Clinic. This call is transcribed.",
        "How can I help?",
    ]


async def test_small_talk_is_answered_while_a_specialist_works(dial):
    phone = await dial("clinician", patient_id="garcia")
    async with busy(phone):
        await phone.speak("What is her last A1c?")
        agenda = await phone.speak("Are you a robot?")
        assert (agenda.working, [line.text for line in agenda.lines]) == (
            True,
            ["I am TUCAN, the clinic's automated assistant, and not a person."],
        )
    assert (await phone.listen())[1:] == [A1C]


async def silent(phone):
    await phone.send(voice.AGENDA, phone.ref)
    return [
        line.text for line in (await phone.send(voice.SILENCE, voice.Silence(phone.ref, phone.agenda.version))).lines
    ]


async def test_silence_repeats_the_open_question_and_then_ends_the_call_unless_the_caller_speaks(dial):
    phone = await dial(greeted=False, scenario=await a_form((await dial()).clinic))
    question = (await phone.join())[-1]
    prompt = "I am still here, but I have not heard anything."
    await phone.send(voice.SILENCE, stale := voice.Silence(phone.ref, phone.agenda.version))
    assert await phone.listen() == [prompt, question]
    assert (await phone.send(voice.SILENCE, stale)).lines == ()
    question = (await phone.say("No."))[-1]
    assert await silent(phone) == [prompt, question]
    await phone.listen()
    assert ((await silent(phone))[0], phone.agenda.ending) == ("The form has not been submitted.", True)


async def test_what_cannot_be_made_out_is_asked_for_again_but_not_for_ever(dial):
    phone, replies = await dial(), []
    for _ in range(7):
        await phone.send(voice.SILENCE, voice.Silence(phone.ref, phone.agenda.version, after_unclear=True))
        replies += await phone.listen()
    again, person = "Sorry, I did not catch that.", replies[2]
    assert (replies, "call me back" in person) == ([again, again, person] * 2, True)


async def test_a_doubtful_farewell_does_not_end_a_call(dial):
    phone = await dial()
    await phone.say("Thank you. Bye.", confidence=0.4)
    assert not phone.agenda.ending


async def test_a_bare_number_or_greeting_fills_a_field_only_after_it_has_been_read_back(dial):
    clinic = (await dial()).clinic
    items = item("pain", "choice", "How bad?", answerOption=options(*"12345")), item("more", "text", "What else?")
    added = await clinic.client("admin").add_form(json.dumps(form(*items)).encode(), None)
    phone = await dial(scenario=added.id)
    assert await phone.say("Four.") == ["I understood 4. Is that right?"]
    await phone.say("Yes.")
    assert not (await phone.say("Hello, hello."))[0].startswith("Noted")


async def test_silence_is_no_fault_while_tucan_works_or_the_call_is_paused(dial):
    phone = await dial()
    async with busy(phone):
        await phone.speak("What is my last A1c?")
        assert (await silent(phone), phone.agenda.silence) == ([], 0)
    await phone.listen()
    await phone.say("Hold on.")
    assert phone.agenda.silence == 120
    await phone.say("Pause.")
    assert (await silent(phone), phone.agenda.silence) == ([], 0)


@pytest.mark.parametrize("words", ["Could I move", "I need to cancel.", "Can you tell me?"])
def test_a_request_that_lacks_its_object_is_waited_for(words):
    assert cues.patience(voice.SoFar(words, "en")) >= cues.A_WHILE


async def test_urgent_words_do_not_wait_for_a_specialist(dial):
    phone = await dial()
    alarm = await phone.clinic.ask("I have chest pain.", "patient", patient_id="garcia")
    async with busy(phone):
        await phone.speak("What is my last A1c?")
        await phone.speak("I have chest pain.")
        assert (await phone.first_words(), phone.agenda.working) == ([alarm.text], True)
    assert [text.partition("\n")[0] for text in await phone.listen()] == [alarm.text, A1C]


async def test_a_delegation_that_is_lost_is_sent_again_under_its_turn_id(dial, monkeypatch):
    phone, sent = await dial("clinician", patient_id="garcia"), []
    tell = phone.clinic.bus.tell

    async def lossy(contract, body):
        if contract is voice.DELEGATE_TO_TUCAN and body.call == phone.ref:
            sent.append(body.request.turn_id)
        if len(sent) > 1:
            await tell(contract, body)

    monkeypatch.setattr(phone.clinic.bus, "tell", lossy)
    assert await phone.say("What is her last A1c?", turn_id="once") == [A1C]
    assert sent[:2] == ["once", "once"]


async def test_an_answer_that_nobody_heard_is_given_to_the_next_worker(dial):
    phone = await dial("clinician", patient_id="garcia")
    await phone.speak("What is her last A1c?")
    await phone.answered()
    assert await phone.join() == ["Sorry, we were cut off.", A1C]


async def test_an_interrupted_answer_follows_the_next_one_unless_the_caller_says_stop(dial):
    phone = await dial("clinician", patient_id="garcia")
    await phone.speak("What is her last A1c?")
    await phone.answered()
    assert await phone.say("Any allergies?") == ["Allergy: sulfonamides (hives, high risk).", A1C]
    await phone.speak("What is her last A1c?")
    await phone.answered()
    assert await phone.say("Stop.") == ["All right."]
    assert await phone.say("Can you repeat that?") == [A1C]


async def test_words_that_come_before_a_forms_question_do_not_answer_it(dial):
    clinic = (await dial()).clinic
    phone = await dial(scenario=await a_form(clinic))
    await phone.speak("No.")
    await phone.speak("Mild.")
    assert await phone.listen() == ["Noted: no.\nHow is the pain? Mild, Moderate or Severe?"]
    await phone.say("Moderate.")
    await phone.say("Yes.")
    assert await submitted(clinic) == FILLED


async def test_a_doubtful_answer_fills_a_field_only_after_it_has_been_read_back(dial):
    clinic = (await dial()).clinic
    phone = await dial(scenario=await a_form(clinic))
    await phone.say("No.")
    (read_back,) = await phone.say("Severe.", confidence=0.5)
    assert "Severe" in read_back
    assert not read_back.startswith("Noted")
    for words in ("No.", "Moderate."):
        await phone.say(words)
    await phone.say("Submit.", confidence=0.5)
    assert await submitted(clinic) == []
    await phone.say("Yes.")
    assert await submitted(clinic) == FILLED


@pytest.mark.parametrize(
    "words", ["Ha, ha, ha.", "Hehe!", "Ho ho ho", "Um, ahaha", "Achoo!", "(coughs)", "[BLANK_AUDIO]"]
)
def test_a_sound_that_a_recogniser_writes_out_says_nothing(words):
    assert cues.says_nothing(words)


@pytest.mark.parametrize("words", ["Ho.", "Ha", "Hao He", "Chu", "(coughs) No.", "Ha ha, yes.", "(413)", "Cough."])
def test_a_name_or_a_word_beside_a_sound_says_something(words):
    assert not cues.says_nothing(words)


async def test_a_model_can_reply_to_the_operator_in_a_call_and_nowhere_else(dial):
    phone, question = await dial("clinician", patient_id="garcia"), "What do you make of her situation?"
    aside = calls("reply_to_operator", text="That deserves a closer look. Her potassium is 9.9.")
    async with ScriptedModel.serving() as model:
        await orgs.set_model(phone.clinic.database, phone.clinic.slug, ModelSettings(model.url, "scripted"))
        model.steps += [aside, says("")]
        typed = await phone.clinic.ask(question, patient_id="garcia", spoken=True)
        model.steps += [400, aside, [finish := asyncio.Event(), *says("")]]
        await phone.speak(question)
        assert await phone.first_words() == ["That deserves a closer look."]
        finish.set()
        assert "9.9" not in str(await phone.listen()) + typed.text
    outside, refused, thinking, inside = *model.requests[:2], *model.requests[2:4]
    assert "reply_to_operator" not in str(outside["tools"]) and "closer" not in typed.text
    assert refused["messages"][-1]["content"].startswith("Error:")
    assert (thinking["temperature"], thinking["chat_template_kwargs"]) == (0.01, {"enable_thinking": False})
    assert "reply_to_operator" in str(inside["tools"]) and "chat_template_kwargs" not in inside


async def test_a_misheard_name_is_asked_about_and_a_yes_to_the_whole_question_answers_the_request(dial):
    phone = await dial("clinician")
    question = "No patient has that name. Do you mean Maria Garcia (born 1962-03-03, id garcia)?"
    await phone.speak("What's Mrs. Garcer's last A1c?")
    assert (await phone.answered(), phone.agenda.expects) == ([question], Expectation("yes-no"))
    assert await phone.say("Yes.") == [question]
    assert await phone.say("Yes.") == [f"{GARCIA} {A1C}"]


@pytest.mark.parametrize("words", ["What's Mrs. Garcia's last A1c?", "Last A1c for Maria Garcia."])
async def test_a_spoken_name_is_said_back_even_if_that_chart_is_open(dial, words):
    phone = await dial("clinician", patient_id="garcia")
    assert await phone.say(words) == [f"{GARCIA} {A1C}"]
    assert await phone.say("What is her last A1c?") == [A1C]


async def test_an_interrupted_answer_is_not_heard_as_the_next_patients(dial):
    phone = await dial("clinician", patient_id="garcia")
    await phone.speak("What is her last A1c?")
    await phone.answered()
    his, hers = await phone.say("Mr. Whitfield's allergies")
    assert ("Whitfield (" in his, hers) == (True, f"{GARCIA} {A1C}")
    assert await phone.say("Any allergies?") == [his]


async def test_a_models_answer_says_once_whose_chart_it_is_from(dial):
    phone = await dial("clinician")
    async with ScriptedModel.serving() as model:
        await orgs.set_model(phone.clinic.database, phone.clinic.slug, ModelSettings(model.url, "scripted"))
        model.steps += [calls("reply_to_operator", text="That deserves a closer look."), says("")]
        first, *rest = await phone.say("What do you make of Mrs. Garcia's situation?")
    assert (first, GARCIA in str(rest)) == (f"{GARCIA} That deserves a closer look.", False)


async def test_what_the_operator_answers_itself_can_be_replayed_but_not_what_is_said_in_a_pause(dial):
    phone = await dial()
    await phone.say("What is my last A1c?", turn_id="a1c")
    for number, text in enumerate(["Thank you.", "Say that again.", "Pause.", "Pass me the salt.", "Continue."]):
        await phone.say(text, turn_id=f"t{number}")
    admin = phone.clinic.client("admin")
    assert [(one.turn_id, one.agent, one.patient_id) for one in await admin.audit()][:4] == [
        (id, "operator", "garcia") for id in ("t4", "t2", "t1", "t0")
    ]
    thanks, again = await admin.replay("t0"), await admin.replay("t1")
    assert (thanks.request.text, thanks.reply.text) == ("Thank you.", "You're welcome.")
    assert again.calls == (ToolCall("reply-to-operator-direct", {"repeats": "a1c"}, ""),)


async def test_the_clinics_people_are_expected_to_name_recent_patients_and_those_who_are_due(dial):
    phone = await dial("clinician")
    assert phone.agenda.hints[1:] == DOCTORS
    visit = {
        "status": "booked",
        "start": "2027-01-02T15:00:00Z",
        "participant": [{"actor": {"reference": "Patient/ada"}}],
    }
    await phone.clinic.load(fhir.patient("ada", "Ada", "Quill7"), fhir.resource("Appointment", "soon", **visit))
    await phone.clinic.ask("Mr. Whitfield's allergies", user=phone.who.user)
    opening = voice.Opening(uuid4().hex, phone.who)
    agenda = await phone.send(voice.AGENDA, await phone.clinic.bus.request(voice.OPEN_CALL, opening))
    assert agenda.hints[1:] == (*DOCTORS, "Whitfield", "Quill")


async def test_one_word_does_not_end_a_call(dial):
    phone = await dial()
    assert not (await phone.speak("Bye.")).ending
    assert (await phone.speak("Thank you, goodbye.")).ending


async def test_the_language_changes_on_request(dial):
    phone = await dial()
    assert await phone.say("Can we speak German?") == ["Ich antworte auf Deutsch."]
    assert (await phone.say("Danke."), phone.agenda.language) == (["Gern geschehen."], "de")


async def test_hints_hold_only_what_the_role_may_read(dial):
    usual = ("chest pain", "appointment", "prescription", "results")
    drugs = ("losartan", "metformin", "atorvastatin")
    assert (await dial()).agenda.hints == (*usual, "Maria Garcia", *drugs, *DOCTORS)
    staff = await dial("staff", patient_id="garcia")
    assert staff.agenda.hints == ("What's the latest result?", "Maria Garcia", *DOCTORS)
    assert (await dial("guest")).agenda.hints == (*usual, *DOCTORS)
    with pytest.raises(Forbidden):
        await dial("guest", patient_id="garcia")


async def test_only_its_own_caller_can_pause_a_call(dial):
    phone = await dial("clinician")
    pause = voice.CallControl(phone.ref.id, "pause")
    with pytest.raises(NotFound):
        await phone.clinic.client().call(voice.CALL_CONTROL, pause)
    room = voice.room_of(phone.ref.id)
    assert await phone.clinic.client(user=phone.who.user).call(voice.CALL_CONTROL, pause) == voice.OperatorContext(
        phone.who, room, room, "en", paused=True, working_on=(), untold=1, expects=None
    )


@pytest.mark.parametrize(
    ("text", "kind", "seconds"),
    [
        ("Yes, please.", "yes-no", cues.AT_ONCE),
        ("No,", "yes-no", cues.LONG),
        ("Yes, but", "yes-no", cues.LONG),
        ("The second one.", "choice", cues.AT_ONCE),
        ("Tuesday.", "choice", cues.USUALLY),
        ("Tuesday. No.", "choice", cues.LONG),
        ("413-555", "digits", cues.LONG),
        ("four one three five five five oh one three four", "digits", cues.A_WHILE),
        ("Call me on 413.", None, cues.LONG),
        ("Her last A1c and.", None, cues.LONG),
        ("I would like, um.", None, cues.LONG),
        ("What is she allergic to?", None, cues.SOON),
        ("What was her last potassium?", None, cues.SOON),
        ("When is my next appointment?", None, cues.SOON),
        ("What was her last?", None, cues.USUALLY),
        ("Is she still taking?", None, cues.USUALLY),
        ("Is she allergic to?", None, cues.LONG),
        ("Hi, can I book an appointment?", None, cues.SOON),
        ("I'd like to prescribe lisinopril.", None, cues.USUALLY),
        ("Can you record a blood pressure?", None, cues.USUALLY),
        ("Could you add an allergy?", None, cues.USUALLY),
        ("I want to update my phone number.", None, cues.USUALLY),
        ("Can you tell me please?", None, cues.USUALLY),
        ("Her potassium?", None, cues.USUALLY),
        ("She is on warfarin.", None, cues.USUALLY),
        ("Do you mean my blood pressure?", "text", cues.A_WHILE),
        ("March 3rd.", "date", cues.A_WHILE),
        ("March 3rd, 1962.", "date", cues.BRIEFLY),
    ],
)
def test_the_wait_follows_what_was_asked_and_what_was_heard(text, kind, seconds):
    expects = kind and Expectation(kind, ("a", "b", "c") if kind == "choice" else ())
    assert cues.patience(voice.SoFar(text, "en", expects)) == seconds


async def test_a_caller_begins_a_form_and_words_before_its_question_answer_nothing(dial):
    phone = await dial()
    assert (await phone.say("I'd like to fill in the intake form."))[-1].endswith("What is your full name?")

    phone.begun = 0
    assert (await phone.say("Lovely weather."))[-1].endswith("What is your full name?")
    assert "Maria Garcia" in (await phone.say("Maria Garcia."))[-1]
