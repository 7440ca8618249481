"""An unverified caller books under the details that they give. No chart is looked at until staff match the booking."""

import re
from collections.abc import Sequence
from datetime import date

from msgspec import Struct, structs

from tucan_actors.fhir.writing import Json, reference_to
from tucan_actors.language import answers
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.messages import language_of
from tucan_actors.language.numbers import NUMBER_WORDS
from tucan_actors.language.numeric_days import spelled_out
from tucan_actors.language.periods import existing_stretch_at, numeric_dates
from tucan_actors.language.phones import phone_in
from tucan_actors.language.scene import Scene
from tucan_actors.language.self_corrections import correction_in
from tucan_actors.language.words import Word, split
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import question
from tucan_actors.tools.scheduling.said import slot_said
from tucan_contracts.agents import Finding
from tucan_contracts.api import Expectation
from tucan_contracts.scheduling import Slot

_AROUND = frozenset(
    """my name is 's i am it this was born on the of date birth birthday dob phone number cell mobile tel telephone
    and you can reach call me at sure ok okay yes hi please thanks ich heisse bin mein ist geboren am telefon""".split()
)
_NO_NAMES = frozenset("no not actually instead rather wait never mind know do what why cancel sorry that right".split())
_EXPECTED = {"name": Expectation("name"), "born": Expectation("date"), "phone": Expectation("digits")}
_OLDEST = 125


class Caller(Struct, frozen=True):
    name: str
    born: date
    phone: str


def caller_said(ctx: ToolContext, caller: Caller) -> str:
    return ctx.say("sched-caller", name=caller.name, born=caller.born, phone=caller.phone)


class Given(Struct, frozen=True):
    """As much of a `Caller` as has been said."""

    name: str
    born: date | None
    phone: str

    def __str__(self) -> str:
        return "".join(f" {value}," for value in structs.astuple(self) if value)

    @property
    def caller(self) -> Caller | None:
        return Caller(self.name, self.born, self.phone) if self.name and self.born and self.phone else None

    def question(self, ctx: ToolContext, request: str, slot: Slot) -> Finding:
        """Asks for whatever is missing, aloud one thing at a time, and keeps the rest."""
        missing = [key for key, value in structs.asdict(self).items() if not value]
        one_only = ctx.situation.spoken or len(missing) == 1
        listed = ", ".join(ctx.say(f"sched-your-{key}") for key in (missing[:1] if one_only else missing))
        text = ctx.say("sched-who-are-you", what=slot_said(ctx, slot), missing=listed)
        if ctx.situation.spoken and str(self):
            text = ctx.say(f"sched-ask-{missing[0]}")
        expects = _EXPECTED[missing[0]] if one_only else Expectation("text")
        return question(text, f"{request} :{self};", expects)


def details_in(ctx: ToolContext, text: str) -> Given:
    """What was kept ends in a semicolon. The answer after it adds to that or corrects it, and never undoes it."""
    kept, mark, answer = text.partition(";")
    old, new = _details(ctx, kept), _details(ctx, correction_in(answer) or answer) if mark else Given("", None, "")
    named = new.name if not old.name or "name" in answer.lower() else ""
    return Given(named or old.name, new.born or old.born, new.phone or old.phone)


def _details(ctx: ToolContext, text: str) -> Given:
    born, text = _birth_date(text, ctx.today, ctx.situation.org.timezone)
    if ctx.situation.spoken:  # A recogniser writes a pause as a sign.
        text = re.sub(r"(?<=\d)[.,…]+ (?=\d)|(?<=[a-z]{2})[.,…]+ (?=[A-Z])", " ", text)
    phone = phone_in(text)
    text = text.replace(phone, " ") if phone else text
    if text.strip(" ,.") and not (born or phone):  # One thing alone, in whatever way people say it.
        language = language_of(ctx.situation.locale)
        if born := _whole_day(answers.day(text, language, ctx.today, past=True), ctx.today):
            return Given("", born, "")
        if (digits := answers.digits(text, language)) and phone_in(digits.value):
            return Given("", None, digits.value)
    words = [one for one in split(text) if one.text.isalpha() and one.text not in _AROUND | NUMBER_WORDS]
    name = " ".join(text[words[0].start : words[-1].end].split()) if 2 <= len(words) <= 5 else ""
    if len(name) > 80 or not all(c.isalpha() or c in " -'’." for c in name) or _NO_NAMES & {w.text for w in words}:
        name = ""
    return Given(name, born, "".join(re.findall(r"[+\d]", phone)) if ctx.situation.spoken else phone)


def _whole_day(heard: Heard[str] | None, today: date) -> date | None:
    day = date.fromisoformat(heard.value) if heard and len(heard.value) == len("1962-03-03") else None
    return day if day and today.year - _OLDEST <= day.year < today.year else None


def _birth_date(text: str, today: date, zone: str) -> tuple[date | None, str]:
    """The date, unless it can be read in two ways, and the text without it."""
    words = spelled_out(Scene.of(text, today, zone))
    for index in range(len(words)):
        if found := _date_at(words, index, today):
            end, days = found
            fits = len(set(days)) == 1 and today.year - _OLDEST <= days[0].year and days[0] <= today
            return days[0] if fits else None, f"{text[: words[index].start]},{text[words[end - 1].end :]}"
    return None, text


def _date_at(words: Sequence[Word], index: int, today: date) -> tuple[int, Sequence[date]] | None:
    if days := numeric_dates(words[index].text):
        return index + 1, days
    found = existing_stretch_at(words, index, today)
    if found and found[1] == found[2] and any(str(found[1].year) in one.text for one in words[index : found[0]]):
        return found[0], [found[1]]
    return None


def ask_staff_to_match(desk: Desk, appointment: Json, caller: Caller, what: str) -> None:
    elements = {
        "status": "requested",
        "intent": "order",
        "description": desk.ctx.say("sched-match-task", what=what, caller=caller_said(desk.ctx, caller)),
        "focus": {"reference": reference_to(appointment)},
        "authoredOn": desk.proposed,
    }
    desk.create("Task", elements)
