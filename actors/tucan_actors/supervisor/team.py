"""Calls specialists over the bus on one context, and words each part's outcome."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from tucan_actors.language.messages import Catalogue
from tucan_actors.specialists import dispatch
from tucan_bus.bus import Bus
from tucan_contracts.agents import Assignment, Finding, Outcome
from tucan_contracts.api import Status
from tucan_contracts.errors import Refusal, TucanError

_SETBACKS = {
    "needs_model": "supervisor-part-not-understood",
    "refused": "supervisor-part-refused",
    "failed": "supervisor-part-failed",
}


@dataclass(frozen=True)
class Team:
    bus: Bus
    assignment: Assignment
    say: Catalogue

    async def ask(self, agent: str, text: str, **terms: Any) -> Outcome:
        """An error is the outcome of this part alone."""
        try:
            return await dispatch.consult(self.bus, agent, replace(self.assignment, text=text, silent=True, **terms))
        except TucanError as error:
            status: Status = "refused" if isinstance(error, Refusal) else "failed"
            return Outcome((Finding(str(error), status=status),), error=error.problem)

    def worded(self, text: str, outcome: Outcome) -> Finding:
        """A part that got nowhere is named in the words that asked for it."""
        part = as_quoted(text)
        if outcome.needs_patient:
            return Finding(self.say("supervisor-part-needs-patient", part=part), status="needs_input")
        found = Finding.joined(outcome.findings)
        if key := _SETBACKS.get(found.status):
            return replace(found, text=self.say(key, part=part, why=found.text), incomplete=True)
        return found

    def together(self, parts: Sequence[tuple[str, Finding]]) -> Finding:
        """The next words can answer only one question, the last, so an earlier one says that it must be put again."""
        asking = [index for index, (_, found) in enumerate(parts) if found.choices or found.resume]
        said = []
        for index, (text, found) in enumerate(parts):
            said.append(found)
            if index in asking[:-1]:
                said.append(Finding(self.say("supervisor-part-ask-again", part=as_quoted(text)), status=found.status))
        return Finding.joined(said, "\n")


def as_quoted(text: str) -> str:
    return " ".join(text.split()).rstrip(".")


def got_nowhere(outcome: Outcome) -> bool:
    return outcome.needs_patient or outcome.status in _SETBACKS
