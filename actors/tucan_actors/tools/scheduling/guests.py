"""An unverified caller books under the details that they give. No chart is looked at until staff match the booking."""

from datetime import date

from msgspec import Struct, structs

from tucan_actors.fhir.writing import Json, reference_to
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import question
from tucan_actors.tools.scheduling.said import slot_said
from tucan_contracts.agents import Finding
from tucan_contracts.api import Expectation
from tucan_contracts.scheduling import Slot

DETAILS = {"name": Expectation("name"), "born": Expectation("date"), "phone": Expectation("digits")}


class Caller(Struct, frozen=True):
    name: str
    born: date
    phone: str


def caller_said(ctx: ToolContext, caller: Caller) -> str:
    return ctx.say("sched-caller", name=caller.name, born=caller.born, phone=caller.phone)


class Given(Struct, frozen=True):
    """As much of a `Caller` as has been said."""

    name: str = ""
    born: date | None = None
    phone: str = ""
    begun: str = ""
    """The first digits of a phone number that a pause has cut short."""

    def __or__(self, newer: "Given") -> "Given":
        return structs.replace(self, **newer.said)

    def without(self, *keys: str) -> "Given":
        return structs.replace(Given(), **{key: value for key, value in self.said.items() if key not in keys})

    @property
    def said(self) -> dict[str, object]:
        return {key: value for key in DETAILS if (value := getattr(self, key))}

    @property
    def kept(self) -> str:
        """As the end of a request, to which an answer can be added."""
        return f" :{''.join(f' {value},' for value in self.said.values())}{self.begun and f' /{self.begun}'};"

    @property
    def caller(self) -> Caller | None:
        return Caller(self.name, self.born, self.phone) if self.name and self.born and self.phone else None

    def question(self, ctx: ToolContext, request: str, slot: Slot, remark: str, new_slot: bool) -> Finding:
        """Asks for whatever is missing, aloud one thing at a time, and keeps the rest."""
        missing = [key for key in DETAILS if key not in self.said]
        one_only = ctx.situation.spoken or len(missing) == 1
        listed = ", ".join(ctx.say(f"sched-your-{key}") for key in (missing[:1] if one_only else missing))
        text = ctx.say("sched-who-are-you", what=slot_said(ctx, slot), missing=listed)
        if ctx.situation.spoken and (self.said or remark) and not new_slot:
            text = ctx.say(f"sched-ask-{missing[0]}")
        if self.begun and not (new_slot or remark):
            text = ctx.say("sched-ask-rest")
        expects = DETAILS[missing[0]] if one_only else Expectation("text")
        return question(f"{remark} {text}".lstrip(), request + self.kept, expects)


def ask_staff_to_match(desk: Desk, appointment: Json, caller: Caller, what: str) -> None:
    elements = {
        "status": "requested",
        "intent": "order",
        "description": desk.ctx.say("sched-match-task", what=what, caller=caller_said(desk.ctx, caller)),
        "focus": {"reference": reference_to(appointment)},
        "authoredOn": desk.proposed,
    }
    desk.create("Task", elements)
