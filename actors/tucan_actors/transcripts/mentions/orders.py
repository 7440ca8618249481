"""Drugs, tests and referrals that the clinician ordered."""

from collections.abc import Iterator, Sequence

from tucan_actors.language.numbers import figure, text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.words import Word
from tucan_actors.tools.charting.orders import Due, LabTest, Specialty
from tucan_actors.tools.prescribing import substances
from tucan_actors.tools.prescribing.directions import Directions
from tucan_actors.tools.prescribing.names import DrugName
from tucan_actors.transcripts import cues
from tucan_actors.transcripts.mentions.scope import is_corrected, is_so

DRUG_VERBS = {"start": "prescribe", "change": "change", "stop": "stop", "renew": "renew"}


def _is_meant(words: Sequence[Word], verb: int) -> bool:
    """An imperative, or what the speaker will do; "you take" and "they start" are neither."""
    if cues.past(words, 0, "filler", "plan-heading", "between") >= verb and text_at(words, verb - 1) not in ("you",):
        return True
    if text_at(words, verb - 1) in (",", "and", ";") and not cues.has(words[:verb], "someone-else"):
        return True
    intents = [end for _, end in cues.places(words[:verb], "intent")]
    joined = text_at(words, verb - 1) in (",", "and")
    return any(joined or cues.past(words, end, "between") >= verb for end in intents)


def orders_in(scene: Scene) -> Iterator[str]:
    words = scene.words
    for kind in (*DRUG_VERBS, "order", "refer"):
        for verb, end in cues.places(words, kind):
            at = end
            while _is_meant(words, verb) and (found := _object(scene, kind, at)) and is_so(words, verb, found[0]):
                # "Take your metformin" reminds of what has been prescribed before.
                if not (kind == "start" and text_at(words, at) in ("your", "her", "his", "the", "taking")):
                    yield found[1]
                if text_at(words, at := found[0]) not in ("and", ",", "und"):
                    break


def _object(scene: Scene, kind: str, start: int) -> tuple[int, str] | None:
    words = scene.words
    for at in range(start, min(cues.past(words, start, "between") + 1, len(words))):
        if kind == "refer" and (to := Specialty.read(scene, at)):
            return to[0], f"refer to {to[1].name}"
        if kind == "order" and (test := LabTest.read(scene, at)):
            if text_at(words, test[0]) in (
                "result",
                "results",
                "back",
                "down",
                "under",
                "below",
                "at",
                "every",
                "daily",
            ):
                return None
            ahead = (Due.read(scene, n) for n in range(test[0], min(test[0] + 3, len(words))) if words[n].text == "in")
            due = next(filter(None, ahead), None)
            return (due or test)[0], f"order {test[1].name}" + (f" due {due[1].iso}" if due else "")
        # In "fifty milligrams of tramadol", the dose comes first.
        dose = Directions.read(scene, at) if kind == "start" and figure(words, at) else None
        named = dose[0] + (text_at(words, dose[0]) == "of") if dose else at
        end, drugs = substances.names().longest(words, named)
        if kind in DRUG_VERBS and drugs:
            end = _whole_name(scene, named, end)
            if kind == "change" and text_at(words, end) == "to":
                other, new = substances.names().longest(words, end + 1)
                end = _whole_name(scene, end + 1, other) if new else end
            stop, directions = _directions(scene, end)
            directions = f"{scene.said(at, dose[0]).removesuffix(' of')} {directions}" if dose else directions
            if kind == "start" and not directions and LabTest.read(scene, at):
                return None
            if kind == "stop" and cues.has(words[end : end + 4], "later"):
                return None
            return stop, f"{DRUG_VERBS[kind]} {scene.said(named, end)} {directions}".strip()
    return None


def _whole_name(scene: Scene, start: int, end: int) -> int:
    """ "Tylenol with codeine" is not Tylenol, nor is a combination its first part."""
    named = DrugName.read(Scene(scene.text, scene.words[start:], scene.today), 0)
    end = max(end, start + named[0]) if named else end
    other, drugs = substances.names().longest(scene.words, end + 1)
    return other if drugs and text_at(scene.words, end) in ("with", "plus", "mit") else end


def _directions(scene: Scene, start: int) -> tuple[int, str]:
    words, end, at, parts = scene.words, start, start, []
    while at < len(words) and at <= cues.past(words, end, "before-a-dose"):
        if read := Directions.read(scene, at):
            parts.append(scene.said(at, read[0]))
            end = read[0]
        at = max(end, at + 1)
    said = " ".join(parts)
    # Half of a corrected dose must not pass for the dose.
    return end, "" if is_corrected(words[end:]) else said
