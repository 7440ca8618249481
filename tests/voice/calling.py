"""What the tests of calls share, on any kind of line."""

import json
from uuid import uuid4

from tests.actors.forms.filling import form, item, options, values
from tests.voice.audio import spoken
from tucan_contracts.identity import Identity
from tucan_contracts.speech import VoiceSettings
from tucan_contracts.voice import AgentSpeech
from tucan_deploy import sample

PATIENCE = 180
"""Seconds after which a test gives up instead of hanging."""

BRISK = VoiceSettings(speed=2)
"""Replies take half the time to make and to play."""
BOOK = "Hi, can I book an appointment?"
FILLED = [("completed", [("smokes", False), ("pain", "Moderate")])]
ANSWER = "Maria Garcia (1962-03-03): HbA1c 7.2 % on 2026-11-02. Allergy: sulfonamides (hives, high risk)."


async def riverside(new_clinic):
    clinic = await new_clinic(sample.ORG.timezone)
    await clinic.load_paths(sample.FILES)
    return clinic


def someone(clinic, role):
    return Identity(clinic.slug, uuid4().hex, role, "garcia" if role == "patient" else None)


def replies(events, state="finished"):
    """Without the greeting, and without fillers, which depend on the machine's speed."""
    return [one.text for one in events if isinstance(one, AgentSpeech) and one.state == state and one.turn_id]


async def stored(clinic, kind):
    return [one for one in await clinic.export() if one["resourceType"] == kind]


async def new_starts(clinic):
    return [one["start"][:16] for one in await stored(clinic, "Appointment") if one.get("created", "") >= "2027"]


async def a_form(clinic, name=None):
    items = [
        item("smokes", "boolean", "Do you smoke?"),
        item("pain", "choice", "How is the pain?", answerOption=options("Mild", "Moderate", "Severe")),
    ]
    return (await clinic.client("admin").add_form(json.dumps(form(*items)).encode(), name)).id


async def submitted(clinic):
    found = await stored(clinic, "QuestionnaireResponse")
    return [(one["status"], values(one["item"])) for one in found if one["authored"] >= "2027"]


async def talk(line, *turns):
    for turn in turns:
        await line.say(spoken(turn) if isinstance(turn, str) else turn)
        await line.listen()
