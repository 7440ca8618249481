import json
import os
from itertools import product
from pathlib import Path
from typing import get_args

import pytest
import yaml

from tucan_actors.language.small_talk import classify
from tucan_contracts.agents import SmallTalk, Trivial


def sentences(text: str) -> list[str]:
    return [one.strip() for line in text.strip().splitlines() for one in line.split("|")]


SMALL_TALK: dict[SmallTalk, str] = {
    "greeting": """
        Good morning, TUCAN! | hiya, how have things been lately? | hello, can you hear me?
        Guten Morgen | Hallo, wie geht's? | Grüß Gott | gruess dich
    """,
    "thanks": """
        ok thanks | Okay, thank you. | perfect, thanks a million | got it, thx | that was really helpful | great
        Vielen Dank für Ihre Hilfe | ok danke | Alles klar, danke schön!
    """,
    "goodbye": """
        thanks for all your help, bye now | have a lovely weekend | ok, that's all for today | gotta run
        Auf Wiederhören | Danke, tschüss! | tschuess | Schönen Tag noch
    """,
    "are-you-a-bot": """
        wait, am I chatting with a machine? | is this a recording? | who am I speaking with?
        Sind Sie ein echter Mensch? | Spreche ich mit einem Computer?
    """,
    "help": """
        help | Hi, what else can you do? | show me your capabilities | how does this work?
        Hilfe | Was kannst du alles? | Wobei können Sie mir helfen?
    """,
    "repeat": """
        pardon? | what? | Sorry, you cut out, could you say that again more slowly? | what did you say
        Wie bitte? | Können Sie das bitte wiederholen? | nochmal bitte
    """,
    "cancel": """
        oh, nevermind | scratch that | no wait, stop | ok that's enough
        Abbrechen | Vergiss es | Hören Sie bitte auf
    """,
    "yes": """
        Yes. | yes please | yesss | y | Yes, thank you | yep, go ahead | sure, sounds good | Yes, that's right.
        approve | yes, book it | Ja | Ja, bitte | Ja, das stimmt | einverstanden | in Ordnung
    """,
    "no": """
        No. | nooo | no thanks | nah, I don't think so | please don't | absolutely not | that isn't what I meant
        Nein | Nein, danke | Das stimmt nicht | auf keinen Fall | lieber nicht
    """,
    "maybe": """
        I guess | probably | I think so | yeah, I guess so | yes, probably | I suppose | I think that's right | idk
        i don't really know | I do not quite remember
        yes and no | I can't remember | Vielleicht | Ich weiß es nicht | ich glaube schon | ja, wahrscheinlich | jein
    """,
}

REQUESTS = """
    thanks, and her potassium? | hi, allergies? | cancel her appointment | stop metformin | repeat the A1c
    what language does she speak | how is she doing | is that right? | no allergies | what can you tell me about her
    help, I can't breathe | and the one before? | the second one | no, Tuesday | yes but 5 mg | last one
    is that normal | what else | when was that | thanks, what else | thanks, when was that | thanks, is that good
    thanks, and the last one | ok and before that | great, what was it before? | thanks, any more? | K | Na | hi, K?
    good morning, who is my first patient | hello, I'd like to book an appointment | hi, are you open today?
    hey, what's new with her | what's going on today | how is it trending | hi, how are the labs | how is it now
    hello, this is Will | hi, I am not feeling well | I'm not doing ok, thanks | hi, I need to cancel
    I'd like to cancel | I want to cancel it | can I cancel? | cancel tomorrow | cancel my visit, thanks
    cancel the order | yes, cancel it | don't cancel it | don't stop | should I stop? | stop taking it
    discontinue it | discontinue that | I want to quit | it won't stop | I can't stop | stop the last one and restart it
    when did she stop | why did we stop it | close my task | cancel my task | delete that | I want to end it
    I want to end it all, goodbye | goodbye forever | I want to die, bye | I can't go on | I can't do this any more
    I've had enough | I don't want to be here | I can't hear | I can't speak | I can't see | I can't remember anything
    help, he fell | help me with my bill | can you help me book | can you help me with that | I need help breathing
    what can you do about it | what do you know about me | what can I take | what should I do | what do you have
    what do you have on Friday | what are my tasks | what tasks do I have | what questions should I ask her
    what else do you know | what services do you offer on Saturdays | what can you tell me about that | how do I use it
    what do you think | what would you do | what is it for | how much is it | what do you know about statins
    can I speak to a real person | I want a human | I need to talk to someone | let me talk to a person | human please
    is there a person I can talk to | are you a doctor | is she alive | are you recording this | call me | operator
    should I repeat it? | do I need to repeat that | when to repeat | was it repeated? | I need a repeat
    repeat it in 3 months | repeat prescription please | another time please | check it again | run it again
    what was that for | what was the last one | what did she say | what was the dose again | I missed my appointment
    does he speak Spanish | I need a Spanish interpreter | write the letter in German | translate it to French
    set her language to Spanish | update preferred language to Polish | how do you say that in French | Spanish
    do you have a doctor who speaks Russian | German measles | no fever | no, the other one | no, the last one
    not that one | no, left | right | the right one | is it negative | positive | it was negative | what is wrong
    no, I don't smoke | not any more | never smoked | yes, twice a day | yes, in the morning | yes, and the flu shot
    ok, order it for next week | sure, 10:30 | correct that | correct the dose | confirm my appointment
    approve the refill | yes for her, no for him | maybe Thursday | maybe the other one | probably 3 weeks
    I don't know my member number | not sure what she takes | either Monday or Friday | is it possible
    maybe later today
    see you on Monday at 9 | can I see you tomorrow | I need to see you | bye, and send the referral | later please
    do you have anything later | thanks, I need your advice | one more thing | thanks, one more | I have a question
    sign the note, thank you | refill lisinopril please, thanks so much | what's her balance, thanks
    check in Mr. Tran, bye | hello, where do I park | hi, do you take Medicare | good afternoon, any messages?
    thanks, I have a problem | hi, how is it | I have to cancel, sorry | how do I cancel | is that enough
    what options do you have | can you give me a summary | what could it be | no, the first one | I am going off it
    Danke, und ihr Kalium? | Hallo, Allergien? | Termin abbrechen | Metformin stoppen | HbA1c wiederholen
    Welche Sprache spricht sie? | Wie geht es ihr? | Stimmt das? | keine Allergien | Nein, Dienstag | Ja, aber 5 mg
    Hilfe, ich bekomme keine Luft | Guten Tag, ich brauche einen Termin | Ich möchte mit einem Menschen sprechen
    Kann sie Deutsch? | Was können Sie mir über sie sagen? | Ist das normal | Und davor? | Soll ich das wiederholen?
"""

NOT_A_PLAIN_YES = """
    yes? | ok? | Yes？ | is that right | is that correct | ok is it true | are you sure | you sure | is it ok | really
    yes, but | yes, if it is ok | yes, wait | ok wait | ok hold on | ok so | yes, um | yes later | yes and | yeah right
    yeah no | yes no | not ok | not sure | sure, why not | I'm not sure that's right | pretty sure | almost right
    mostly correct | I believe that is correct | that seems right | that should be fine | I'm ok | uh huh
    yes, actually
    ok, got it | I said that | did I say yes | would you confirm that | can you confirm | I will confirm | exactly what
    that's correct, right | so it is ok | please correct | confirm that it is correct | I have to confirm | ok 100
    yes, one hundred | yes, it is positive | ok, and you | ok, I know | ok do that again | I want to confirm
    ja? | ja, aber | na ja | ja nein | stimmt das | ist das richtig | nicht richtig | eigentlich schon | ja, Moment
"""


@pytest.mark.parametrize(
    ("text", "kind"), [(text, kind) for kind, listed in SMALL_TALK.items() for text in sentences(listed)]
)
def test_small_talk_is_given_its_kind(text: str, kind: SmallTalk) -> None:
    assert classify(text) == Trivial(kind)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("auf Deutsch bitte", "de"),
        ("German, please", "de"),
        ("could we carry on in Vietnamese?", "vi"),
        ("switch from English to Norwegian", "no"),
        ("I'd rather use Tagalog than English", "tl"),
        ("Spanish please, my English is bad", "es"),
        ("I don't speak English", None),
        ("pick another language", None),
        ("Sprechen Sie Englisch?", "en"),
        ("Bitte auf Türkisch statt auf Deutsch", "tr"),
        ("Sprache wechseln", None),
    ],
)
def test_a_change_of_language_names_the_one_wanted(text: str, language: str | None) -> None:
    assert classify(text) == Trivial("change-language", language)


@pytest.mark.parametrize("text", sentences(REQUESTS))
def test_a_real_request_is_not_small_talk(text: str) -> None:
    assert classify(text) == Trivial()


def test_a_courtesy_around_a_request_does_not_hide_it() -> None:
    frames = ("hi, {}", "thanks, {}", "ok {}", "{}, thanks", "{}, please", "yes, {}", "no, {}", "{}, bye")
    requests = ("her A1c", "what else", "when was that", "is that good", "how many", "why", "the other one", "book one")
    texts = [frame.format(request) for frame, request in product(frames, requests)]
    assert [text for text in texts if classify(text).kind] == []


def test_no_chart_question_is_small_talk() -> None:
    cases = yaml.safe_load((Path(__file__).parents[2] / "evaluation/questions-1.yaml").read_text("utf-8"))
    asked = [case["ask"] for case in cases if case.get("cites")]
    assert asked
    assert [text for text in asked if classify(text).kind] == []


@pytest.mark.parametrize("text", sentences(NOT_A_PLAIN_YES))
def test_only_a_plain_yes_is_yes(text: str) -> None:
    assert classify(text).kind != "yes"


def test_a_yes_beside_a_doubt_or_a_refusal_is_not_yes() -> None:
    doubts = [text for kind in ("no", "maybe", "cancel") for text in sentences(SMALL_TALK[kind])]
    pairs = list(product(sentences(SMALL_TALK["yes"]), doubts))
    texts = [f"{first} {second}" for pair in pairs for first, second in (pair, pair[::-1])]
    assert [text for text in texts if classify(text).kind == "yes"] == []


@pytest.mark.parametrize("text", ["", " ", "?", "...", "please", "START yes END", "yes 👎", "yes " * 10_000])
def test_noise_is_not_small_talk(text: str) -> None:
    assert classify(text) == Trivial()


def test_phrases_written_by_other_people_are_recognised() -> None:
    if not (folder := os.environ.get("TUCAN_TEST_DATA")):
        pytest.skip("TUCAN_TEST_DATA does not name the folder that holds phrases/")
    data = json.loads((Path(folder) / "phrases/clinc150-train-subset.json").read_text("utf-8"))
    kinds = {kind.replace("-", "_"): kind for kind in get_args(SmallTalk)}
    kinds |= {"thank_you": "thanks", "what_can_i_ask_you": "help"}
    results = [(kinds[label], classify(text).kind) for text, label in data["small_talk"]]

    assert sum(wanted == given for wanted, given in results) / len(results) >= 0.9
    assert [wanted for wanted, given in results if given == "yes" and wanted in ("no", "maybe", "cancel")] == []
    assert [text for text in data["out_of_scope"] if classify(text).kind] == []
