"""Follow-ups that name no subject, and yet are not about that of the request before them."""

from tucan_actors.language.lexicon import Sort, Span
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split
from tucan_actors.steps.focus import Focus
from tucan_actors.steps.request_parts import Parts

_OF_A_TEST = "level result reading value titer titre test number score".split()
_OF_A_TEST += [f"{one}s" for one in _OF_A_TEST]
_OF_THE_BODY = ("lost", "losing", "gained", "gaining", "grown", "grow", "lose", "gain")


def is_misfit(new: Parts, focus: Focus) -> bool:
    return focus.parts.has("switches") or _is_about_something_else(new, focus) or _undoes_a_restriction(new, focus)


def _is_about_something_else(new: Parts, focus: Focus) -> bool:
    """What "we changed" is no result, and what "she had" is no allergy."""
    said = {one.text for one in split(new.text)}
    if new.has("trend") and not said.isdisjoint(("we", "i", "you")):
        return True
    if (new.has("stopped", "past") and "anything" in said) or (focus.kind == "problem" and {"one", "there"} <= said):
        return True
    if (
        focus.kind in ("problem", "drug")
        and new.has("wh")
        and not said.isdisjoint(("active", "still"))
        and "it" not in said
    ):
        return True
    if new.has("returning") or {"date", "today"} <= said or ("brought" in said and focus.kind != "visit"):
        return True
    if not said.isdisjoint(_OF_THE_BODY) and not any(_is_a_size(span) for span in focus.parts.things):
        return True
    if focus.kind == "visit" and not said.isdisjoint(_OF_A_TEST):
        return True
    if focus.kind in ("visit", "procedure") and new.has("using", "treated", "given", "medications"):
        return True
    if focus.kind == "drug" and new.has("controlled", "judged", "abnormal"):
        return True
    if focus.kind in ("drug", "vaccine", "allergy", "problem") and not said.isdisjoint(_OF_A_TEST):
        return True
    if (
        focus.kind == "problem"
        and focus.parts.things
        and "which" in said
        and not said.isdisjoint(("is", "are", "were"))
    ):
        return True
    if focus.kind == "problem" and new.has("done", "using") and new.has("wh", "polar"):
        return True
    if focus.kind == "problem" and (new.has("value", "findings") or not said.isdisjoint(("from", "with"))):
        return not (new.pick or new.period or new.has("when", "since"))
    return focus.kind == "allergy" and "it" in said and not said.isdisjoint(("she", "he")) and not new.has("reaction")


def _undoes_a_restriction(new: Parts, focus: Focus) -> bool:
    """The next appointment is no missed one, and what is current is not among what was stopped."""
    old = focus.parts
    if new.has("current") and not old.things and old.has("past"):
        return True
    sorts = (one for span in old.topics for one in span.meanings if isinstance(one, Sort))
    if new.has("next") and any(one.topic == "scheduling" for one in sorts):
        return True
    if new.has("first") and new.says("one") and focus.is_one_drug:  # Of those that were asked about in turn.
        return True
    if (new.pick or new.period) and focus.kind == "visit" and old.has("labs", "vitals", "medications", "immunizations"):
        return True
    # What she has lost or grown is counted from the time before that one, which is not remembered.
    return focus.was_set_beside_another and not new.period and new.says(*_OF_THE_BODY)


def _is_a_size(span: Span) -> bool:
    return any(isinstance(one, Measurement) and one.name in ("Weight", "Height") for one in span.meanings)
