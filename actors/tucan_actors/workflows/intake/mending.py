"""A correction that says only a part of the answer again: "no, the tenth", "no, Clarke", "no, 0143"."""

from tucan_actors.forms.form import Answer, Item
from tucan_actors.workflows.intake.dialogue import Dialogue
from tucan_actors.workflows.intake.hearing import Unfit, hear, is_free, is_prose, reads

_LONG_TEXT = 3


def mended(talk: Dialogue, item: Item, earlier: list[Answer], text: str, said: str = "") -> str | None:
    """Words for the whole answer, or None if there is no telling which part is meant. `said` gave the earlier one."""
    try:
        alone = hear(talk, item, text)
    except Unfit:
        alone = None
    else:
        if not alone:
            return text
    if not earlier:
        return text
    if item.options or is_prose(item) or item.type == "dateTime":
        return None if alone and _is_a_part(item, earlier, alone.given, alone.sure) else text
    in_parts = item.type == "date" or item.kind == "phone" or is_free(item)
    before = talk.shown(item, earlier[-1:])
    both = f"{before if in_parts else said or before}, sorry, {text}"
    if not (whole := reads(talk, item, both)):
        return None if in_parts else text
    return text if alone and alone.given == whole.given else both


def _is_a_part(item: Item, earlier: list[Answer], given: list[Answer], sure: bool) -> bool:
    if item.options:
        return len(given) < len(earlier) and any(
            one.option < 0 or not item.options[one.option].exclusive for one in given
        )
    old, new = earlier[-1].value, given[0].value
    if item.type == "dateTime":
        return not sure or len(new) < len(old)
    return len(old.split()) >= max(_LONG_TEXT, 2 * len(new.split()))
