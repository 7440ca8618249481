"""Records orders for tests and imaging, and referrals. Nothing is transmitted."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.fhir.writing import SNOMED, coded
from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.upcoming import When
from tucan_actors.language.words import Phrases, phrase_key, split, word
from tucan_actors.proposals.action import CLINICIANS, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import remarks, wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.charting.names import Concept, concept_of, name_at, past_and
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Day
from tucan_actors.tools.documents.arguments import addressee
from tucan_actors.tools.questions import question
from tucan_actors.tools.specialties import names_in
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.slices import ORDERS

Priority = Literal["routine", "urgent", "asap", "stat"]

_LAB, _REFERRAL = ("108252007", "Laboratory procedure"), ("3457005", "Patient referral")
_IMAGING, _DIAGNOSTIC = ("363679005", "Imaging"), ("103693007", "Diagnostic procedure")
_NAMES: dict[str, Phrases[object]] = defaultdict(Phrases)
for _section, _entries in datafiles.load(__package__, "orders.yaml", dict[str, dict[str, str]]).items():
    for _name, _listed in _entries.items():
        phrases_of(f"{_name}, {_listed}", _name, _NAMES[_section])


_SPECIALTIES = names_in("order")
_WHOLE_NAMES = ("tests", "scans", "procedures")


def _imaging(scene: Scene, start: int) -> tuple[int, str] | None:
    """Such as "left knee x-ray" or "CT of the abdomen and pelvis with contrast"."""
    words, index = scene.words, start
    said: dict[str, list[object]] = {"modalities": [], "sides": [], "regions": [], "techniques": []}
    while index < len(words):
        joined = words[index].text in ("and", "&") and bool(said["regions"])
        at = index + joined + (index > start and words[index].text in ("of", "on"))
        at += at > index and not joined and text_at(words, at) in ("the", "her", "his")
        found = ((part, *_NAMES[part].longest(words, at)) for part in (("regions",) if joined else said))
        part, end, names = max(found, key=lambda one: one[1])
        # In "chest x-ray and knee MRI", another study begins.
        another = said["modalities"] and _NAMES["modalities"].longest(words, end)[1] if joined else said[part] and names
        if not names or (another and (joined or part != "regions")):
            break
        said[part].append(names[0])
        index = end
    if not (said["modalities"] and said["regions"]):
        return None
    region = " and ".join(map(str, said["regions"]))
    return index, " ".join(map(str, (*said["modalities"], "of the", *said["sides"], region, *said["techniques"])))


def _category(name: str) -> tuple[str, str]:
    words = split(name)
    if any(_NAMES[section].longest(words, 0)[1] for section in ("modalities", "scans")):
        return _IMAGING
    return _DIAGNOSTIC if _NAMES["procedures"].longest(words, 0)[1] else _LAB


@dataclass(frozen=True)
class LabTest:
    name: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, LabTest] | None":
        if pictured := _imaging(scene, start):
            return pictured[0], cls(pictured[1])
        end, listed = max((_NAMES[one].longest(scene.words, start) for one in _WHOLE_NAMES), key=lambda one: one[0])
        stop, meanings = lexicon.phrases().longest(scene.words, start)
        labs = [one.name for one in meanings if isinstance(one, Measurement) and one.tests[0].kind == "lab"]
        if labs and stop > end:
            return stop, cls(labs[0])
        return (end, cls(str(listed[0]))) if listed else None


@dataclass(frozen=True)
class Specialty:
    """With the doctor or the hospital, if one is named."""

    name: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Specialty] | None":
        words, parts, end = scene.words, list[str](), start
        while True:
            at = end + (bool(parts) and text_at(words, end) in ("in", "at", "with", ","))
            stop, listed = _SPECIALTIES.longest(words, at)
            if listed and not any(_SPECIALTIES.longest(split(part), 0)[1] for part in parts):
                end, parts = stop, [str(listed[0]), *parts]
            elif (parts or not start or words[start - 1].text in ("to", "see")) and (named := addressee(scene, at)):
                end, parts = named[0], [*parts, named[1]]
            else:
                return (end, cls(", ".join(parts))) if parts else None


@dataclass(frozen=True)
class Reason:
    text: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Reason] | None":
        ordered = [at for at in range(start + 1) if LabTest.read(scene, at) or Specialty.read(scene, at)]
        # In "an order for vitamin D", what follows "for" is the order itself.
        if (ordered[:1] == [start] and start) or not (found := name_at(scene, start)):
            return None
        end = found[0]
        while (after := past_and(scene, end)) > end and (more := name_at(scene, after)):
            # In "for anemia and a TSH" and "for syncope and neurology", another order follows.
            if LabTest.read(scene, after) or Specialty.read(scene, after):
                break
            end = more[0]
        if remarks.names_a_person(said := scene.words[start:end]) or remarks.may_be_a_surname(said):
            return None
        excluding = text_at(scene.words, start - 1) in ("out", "o", "exclude")
        return end, cls("rule out " * excluding + scene.said(start, end))


@dataclass(frozen=True)
class Due:
    iso: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Due] | None":
        day = Day.read(scene, start)
        if day and "/" in day[1].said and len(ahead := [one for one in day[1].readings if one >= scene.today]) == 1:
            return day[0], cls(str(ahead[0]))
        # "Recheck BMP 2 wks" leaves out its "in".
        lead = [word("in")] if scene.words[start].text.isdigit() else []
        if not (found := When.read(replace(scene, words=[*lead, *scene.words[start:]]), 0)):
            return None
        end, when = start + found[0] - len(lead), found[1]
        usable = when.first and when.first >= scene.today and not (when.earliest or when.latest)
        return (end, cls(str(when.first))) if usable and when.first == when.last else None


class Orders(Struct, frozen=True):
    concepts: tuple[Concept, ...]
    referral: bool
    priority: Priority
    reason: str
    due: str = ""
    fasting: bool = False


@command("charting", writes=True, examples=["order an A1c and a lipid panel", "repeat the TSH in 6 weeks"])
async def order_labs(
    ctx: ToolContext,
    tests: Sequence[LabTest] = (),
    reason: Reason | None = None,
    priority: Priority = "routine",
    due: Annotated[Due | None, "Such as: in 3 months"] = None,
    fasting: bool = False,
) -> Finding:
    """Proposes to record an order for lab tests, imaging or another study."""
    if not tests:
        so_far = (priority, "fasting" * fasting, due.iso if due else "", f"for {reason.text}" if reason else "")
        resume = f"order labs {', '.join(filter(None, so_far))},"
        return question(ctx.say("charting-which-tests"), resume)
    concepts = tuple(dict.fromkeys(concept_of("labs", test.name) for test in tests))
    plan = Orders(concepts, False, priority, reason.text if reason else "", due.iso if due else "", fasting)
    return await service_requests.propose(ctx, plan)


@command("charting", writes=True, examples=["refer her to cardiology for palpitations", "urgent dermatology referral"])
async def refer(
    ctx: ToolContext,
    to: Annotated[Sequence[Specialty], "The specialty"] = (),
    reason: Reason | None = None,
    priority: Priority = "routine",
) -> Finding:
    """Proposes to record a referral. It writes no letter."""
    if not to:
        resume = f"refer {priority}{f' for {reason.text}' if reason else ''}, to"
        return question(ctx.say("charting-which-specialty"), resume)
    concepts = tuple(dict.fromkeys(Concept(one.name) for one in to))
    return await service_requests.propose(ctx, Orders(concepts, True, priority, reason.text if reason else ""))


@action(CLINICIANS)
async def service_requests(desk: Desk, plan: Orders) -> Draft:
    ctx, say = desk.ctx, desk.ctx.say
    names = {one: Concept(f"Referral to {one.text}") if plan.referral else one for one in plan.concepts}
    # Imported charts are full of orders that nobody closed, so only today's count as the same.
    priority = "" if plan.priority == "routine" else plan.priority
    todays = {
        phrase_key(row.name): row
        for row in (await chart.read(ctx, ORDERS)).rows
        if row.current and (row.when[:10], row.due[:10], row.priority) == (ctx.today.isoformat(), plan.due, priority)
    }
    listed = [todays[key] for code in names.values() if (key := phrase_key(code.text)) in todays]
    if not (new := {one: code for one, code in names.items() if phrase_key(code.text) not in todays}):
        raise chart.already(ctx, *listed)
    for code in new.values():
        elements = {
            "status": "active",
            "intent": "order",
            "category": [coded(SNOMED, *(_REFERRAL if plan.referral else _category(code.text)))],
            "priority": plan.priority,
            "code": code.fhir,
            "subject": desk.subject,
            "encounter": desk.encounter,
            "occurrenceDateTime": plan.due,
            "authoredOn": desk.proposed,
            "requester": desk.author,
            "reasonCode": [{"text": plan.reason}],
            "patientInstruction": "Fasting" if plan.fasting else "",
        }
        desk.create("ServiceRequest", elements)
    notes = [
        priority and say.value("priority", priority),
        say("charting-fasting") if plan.fasting else "",
        plan.due and say("charting-due", date=plan.due),
        plan.reason and say("charting-reason", reason=plan.reason),
    ]
    what = ", ".join(wording.small(ctx, one.text) for one in new)
    what += f" ({', '.join(filter(None, notes))})" if any(notes) else ""
    keys = ("charting-refer", "charting-referred") if plan.referral else ("charting-order", "charting-ordered")
    summary, done = (f"{say(key, what=what)} {say('charting-not-sent')}" for key in keys)
    aside = chart.passed_over(ctx, listed)
    return Draft(summary + aside, done, citations=wording.cited(*listed))
