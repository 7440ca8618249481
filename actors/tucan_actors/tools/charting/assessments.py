"""Scores questionnaires. The arithmetic is code's, never a model's."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.fhir.writing import LOINC, UCUM, coded
from tucan_actors.language.lexicon import phrases_of
from tucan_actors.language.messages import Catalogue
from tucan_actors.language.numbers import cardinal, text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Phrases
from tucan_actors.proposals.action import CLINICIANS, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools import wording
from tucan_actors.tools.charting import chart
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Past
from tucan_actors.tools.questions import ask
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.slices import PATIENT


class _Instrument(Struct, frozen=True):
    loinc: str
    items: int
    most: int
    bands: dict[int, str]
    for_men: dict[int, str] = {}
    self_harm_item: int | None = None

    def meaning(self, say: Catalogue, total: int, male: bool) -> str:
        bands = self.for_men if male and self.for_men else self.bands
        return say(f"charting-band-{bands[max(least for least in bands if least <= total)]}")


INSTRUMENTS = datafiles.load(__package__, "assessments.yaml", dict[str, _Instrument])
_NAMES: Phrases[object] = Phrases()
for _name in INSTRUMENTS:
    phrases_of(f"{_name}, {_name.replace('-', '')}", _name, _NAMES)


class Scores(Struct, frozen=True):
    instrument: str
    values: tuple[int, ...]
    """One total, or every item."""
    day: str = ""


@dataclass(frozen=True)
class Questionnaire:
    name: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Questionnaire] | None":
        end, found = _NAMES.longest(scene.words, start)
        return (end, cls(str(found[0]))) if found else None


@dataclass(frozen=True)
class Points:
    values: tuple[int, ...]
    out_of: int | None = None

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Points] | None":
        words, end, values = scene.words, start, list[int]()
        if scene.has_a_minus_before(words[start]):
            return None
        while found := cardinal(words, end + (bool(values) and text_at(words, end) in (",", "+", "and"))):
            if found[1] >= 1000 or Past.read(scene, end):
                break
            end, values = found[0], [*values, found[1]]
        if len(values) == 2 and values[1] > 4 and "/" in scene.said(start, end):
            return end, cls((values[0],), values[1])
        if len(values) == 1 and text_at(words, end) == "out" and (most := cardinal(words, end + 2)):
            return most[0], cls((values[0],), most[1])
        return (end, cls(tuple(values))) if values else None


@command(
    "charting",
    writes=True,
    accepts=lambda given: "day" not in given or (len(given["day"].iso) == 10 and "scores" in given),
    examples=["record PHQ-9 score 12", "score the GAD-7: 1, 2, 0, 1, 2, 1, 0"],
)
async def score_assessment(
    ctx: ToolContext,
    questionnaire: Annotated[Questionnaire, "PHQ-2, PHQ-9, GAD-7 or AUDIT-C"],
    scores: Annotated[Points, "Every item's score in order, with commas between them, or else the total"],
    day: Annotated[Past | None, "Only if it was not today"] = None,
) -> Finding:
    """Scores a screening questionnaire, and proposes to record the result."""
    instrument = INSTRUMENTS[questionnaire.name]
    values = scores.values if scores.out_of in (None, instrument.items * instrument.most) else ()
    earlier = day.iso if day and day.iso != ctx.today.isoformat() else ""
    return await assessment_score.propose(ctx, Scores(questionnaire.name, values, earlier))


@action(CLINICIANS)
async def assessment_score(desk: Desk, plan: Scores) -> Draft:
    ctx, say, instrument = desk.ctx, desk.ctx.say, INSTRUMENTS[plan.instrument]
    total, top = sum(plan.values), instrument.items * instrument.most
    itemized = len(plan.values) == instrument.items and max(plan.values) <= instrument.most
    if not itemized and not (len(plan.values) == 1 and total <= top):
        asking = say("charting-scores", name=plan.instrument, items=instrument.items, most=instrument.most, top=top)
        ask(asking, f"record {plan.day} {plan.instrument} score")
    male = any(person.sex == "male" for person in (await chart.read(ctx, PATIENT)).rows)
    meaning = instrument.meaning(say, total, male)
    items = say("charting-items", items=", ".join(map(str, plan.values))) if itemized else ""
    item, alert = instrument.self_harm_item, ""
    if item and itemized and plan.values[item - 1]:
        alert = say("charting-self-harm", item=item)
    elements = {
        "code": coded(LOINC, instrument.loinc, text=plan.instrument),
        "valueQuantity": {"value": total, "system": UCUM, "code": "{score}"},
        "interpretation": [{"text": f"{meaning}, {say('charting-item-positive', item=item)}" if alert else meaning}],
        "note": [{"text": items}],
    }
    desk.create("Observation", chart.observed(desk, "survey", plan.day) | elements)
    what = f"{plan.instrument} {total}/{top} ({'; '.join(filter(None, (meaning, items)))})"
    what += f" {wording.dated(ctx, plan.day)}" if plan.day else ""
    return Draft(f"{say('record', what=what)} {alert}".rstrip(), f"{say('recorded', what=what)} {alert}".rstrip())
