"""Answers that report an emergency without naming it: a yes, or an option."""

from tucan_actors.forms.form import Answer, Item
from tucan_actors.language import answers
from tucan_actors.urgent.signs import signs_in
from tucan_actors.workflows.intake.cues import CUES

_PHQ_ITEM_9 = "44260-8"


def dangers(item: Item, given: list[Answer]) -> list[str]:
    if not (positive := [one for one in given if _is_positive(item, one)]):
        return []
    labels = [item.options[one.option].label[""] for one in positive if one.option >= 0]
    text, heading = item.text[""], _heading(item)
    if asks_about_self_harm(item, *labels):
        return ["self-harm"]
    if CUES["of-relatives"].search(f"{heading} {text}"):
        return []
    opening, whole = CUES["present"].match(text), f"{heading} {text}"
    if not (opening or CUES["present"].match(heading) or CUES["now"].search(whole)) or CUES["not-now"].search(whole):
        return []
    agreed = not labels or any(CUES["agreeing"].match(one) for one in labels)
    signs = [text[opening.end() if opening else 0 :].rstrip("?")] if agreed else labels
    # The reader of urgent words expects a report, not a question.
    return [kind for sign in signs for lead in ("I have", "Ich habe") for kind in signs_in(f"{lead} {sign}")]


def admitted(item: Item, text: str, language: str) -> list[str]:
    """A yes or a "sometimes" to self-harm counts even where it picks no option: the person may not answer again."""
    said = answers.yes_no(text, language) if asks_about_self_harm(item) else None
    return ["self-harm"] if said and said.value else []


def asks_about_self_harm(item: Item, *labels: str) -> bool:
    own = " ".join((item.text[""], *labels))
    of_others = CUES["of-relatives"].search(f"{_heading(item)} {item.text['']}")
    return _PHQ_ITEM_9 in item.codes or bool(CUES["self-harm"].search(own) and not of_others)


def _heading(item: Item) -> str:
    return item.parent.text[""] if item.parent and item.parent.type == "group" else ""


def _is_positive(item: Item, answer: Answer) -> bool:
    if answer.option >= 0:
        option = item.options[answer.option]
        return option.weight != 0 and not CUES["denial"].match(option.label[""])
    if item.type in ("integer", "decimal"):
        return float(answer.value) > 0
    return answer.value == "true" or (item.type != "boolean" and bool(CUES["agreeing"].match(answer.value)))
