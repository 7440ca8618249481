"""Whom a task is for: a practitioner, the user, or a team."""

from dataclasses import dataclass

from msgspec import Struct

from tucan_actors.fhir.writing import USERS, Json
from tucan_actors.language import lexicon
from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene
from tucan_actors.tools.admin.reading import TERMS
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.openings import openings
from tucan_actors.tools.questions import choice
from tucan_contracts.agents import Finding
from tucan_contracts.records import LIST_PRACTITIONERS
from tucan_contracts.tasks import OpenTask

_MOST_CHOICES = 12
_DELEGATING = ("remind", "ask", "have", "tell", "get")


@dataclass(frozen=True)
class Assignee:
    """Such as "Dr. Chen", "me" or "the front desk"."""

    who: Colleague | str
    holds_names: bool = False
    """A bare name after "for" may be a patient's."""

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Assignee] | None":
        words = scene.words
        before = text_at(words, start - 1)
        if words[start].text == "me" and before not in ("", "for", "to", "assign", "reassign", "owner"):
            return None
        colleague = Colleague.read(scene, start)
        begins = start + (words[start].text in ("the", "a"))
        end, team = TERMS["teams"].longest(words, begins)
        if team and not (colleague and colleague[0] > end):
            return end, cls(" ".join(one.text for one in words[begins:end]))
        # A capital alone does not make a name of the first word of "Open tasks".
        if colleague and start == 0 and colleague[0] == 1 < len(words) and lexicon.phrases().longest(words, 0)[1]:
            return None
        if not colleague:
            return None
        end, who = colleague
        titled = bool(who.names) and who.names[0] != words[start].text
        return end, cls(who, bool(who.names) and (titled or before == "to"))

    @classmethod
    def me(cls) -> "Assignee":
        return cls(Colleague("me", ()))

    def __str__(self) -> str:
        return self.who if isinstance(self.who, str) else self.who.said


@dataclass(frozen=True)
class Delegate:
    """The "remind Dr. Chen" or "have the front desk" that opens a request."""

    assignee: Assignee

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Delegate] | None":
        words = scene.words
        verb = words[start].text
        if start != openings(words, 0)[-1] or verb not in _DELEGATING or start + 1 == len(words):
            return None
        found = Assignee.read(scene, start + 1)
        if not found or (verb != "have" and text_at(words, found[0]) != "to") or words[found[0] - 1].text == "'s":
            return None
        return found[0], cls(found[1])


class Owner(Struct, frozen=True):
    name: str
    practitioner: str = ""
    user: str = ""

    @property
    def reference(self) -> Json:
        return {
            "reference": self.practitioner and f"Practitioner/{self.practitioner}",
            "identifier": {"system": USERS, "value": self.user} if self.user else None,
            "display": self.name,
        }

    def has(self, task: OpenTask) -> bool:
        if self.practitioner or self.user:
            return not task.assignees.isdisjoint((self.practitioner, self.user))
        return task.row.owner.lower() == self.name


async def owner_of(ctx: ToolContext, assignee: Assignee, request: str, tail: str = "") -> Owner | Finding:
    """Or the question to ask, whose choices are `request`, a practitioner and `tail`."""
    if isinstance(assignee.who, str):
        return Owner(assignee.who)
    user = ctx.situation.identity.user
    everyone = await ctx.services.bus.request(LIST_PRACTITIONERS, ctx.situation.identity)
    fitting = assignee.who.among(everyone)
    if len(fitting) == 1:
        return Owner(fitting[0].name, fitting[0].id, user if fitting[0].is_user else "")
    if not assignee.who.names:
        return Owner(user, user=user)
    options = {f"{request} {one.reference}{tail}": one.name for one in (fitting or everyone)[:_MOST_CHOICES]}
    return choice(ctx.say("task-which-owner" if fitting else "task-no-owner", said=assignee), options)
