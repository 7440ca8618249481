"""Completes a follow-up that names something else: "what about potassium?", "and before the Lupron?"."""

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import has, is_padding, names
from tucan_actors.language.lexicon import Nth
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split
from tucan_actors.steps.focus import Focus, continues, is_bare, opens
from tucan_actors.steps.request_parts import Parts, as_said, both_readings, joined, period_of, request, senses

_WHETHER = ("polar", "is", "was", "all")
_PREPOSITIONS = ("before", "prior", "after", "since", "on", "at", "during", "off")


def with_another_subject(new: Parts, focus: Focus) -> str | None:
    """After "highest sodium in 2020", "what about potassium?" asks for the highest in 2020."""
    if not new.things or not is_bare(new, *new.things, *new.period):
        return None
    old, kind, named = focus.parts, focus.kind, new.between(new.things)

    def may_all_be(*wanted: object) -> bool:
        return all(not senses(one).isdisjoint(wanted) for one in new.things)

    if kind == "vaccine" and may_all_be("vaccines"):
        picks, period = (old.pick, new.period or old.period) if continues(new) else ((), new.period)
        return request(joined(picks), named, "vaccine", period_of(period))
    if new.period or (kind == "family" and new.has("patient")):
        return None
    if kind in ("allergy", "family") and may_all_be(*((Drug, "allergens") if kind == "allergy" else ["conditions"])):
        if old.things:
            return old.replaced(focus.named, named) if focus.named else None
        return within_the_same_list(new, focus) if kind == "allergy" else f"{joined(old.frame)} {named}?"
    if kind == "test" and named.lower() == "gad":
        return request(joined(old.pick) or "latest", "GAD-7", period_of(old.period))
    if may_all_be("conditions") and not may_all_be(Measurement) and (old.has("tested") or _is_of_tests(focus)):
        return f"was the patient tested for {named}?" if _is_a_name(f"{named} test") or old.has("tested") else None
    if not (continues(new) and old.things and focus.named) or old.unknown:
        return None
    if not all(senses(one) & senses(other) for one in old.things for other in new.things):
        return None
    if old.subject == old.things and all(names(span, Measurement) for span in old.things + new.things):
        # A step back belongs to the test that it was taken in, and so does a limit.
        picks = [span for span in old.pick if not (names(span, Nth) or has(span, "previous", "count"))]
        return " ".join(filter(None, (joined(picks), named, period_of(old.period)))) if len(picks) < 2 else None
    return old.replaced(focus.named, named)


def within_the_same_list(new: Parts, focus: Focus) -> str | None:
    """After the family history, "any heart disease?" is not the patient's own."""
    whether = all(span in new.things or is_padding(span) or opens(span) or has(span, *_WHETHER) for span in new.spans)
    if not (new.things and whether) or new.has("patient"):
        return None
    named, said = new.between(new.things), new.text.lower().split()
    if focus.kind == "family" and all("conditions" in senses(one) for one in new.things):
        asked, other = f"any family history of {named}?", f"list the patient's {named}."
        return asked if {"anyone", "anybody"} & {*said} else both_readings(asked, other)
    if focus.kind != "allergy" or any(senses(one).isdisjoint((Drug, "allergens")) for one in new.things):
        return None
    named_drugs = [one for span in new.things for one in span.meanings if isinstance(one, Drug)]
    if "to" in said or not named_drugs or (is_bare(new, *new.things) and all(one.families for one in named_drugs)):
        return f"any allergy to {named}?"
    return both_readings(f"list allergy to {named}.", f"is the patient on {named}?")


def _is_of_tests(focus: Focus) -> bool:
    return focus.kind == "test" or focus.parts.has("examined")


def _is_a_name(phrase: str) -> bool:
    words = split(phrase)
    return lexicon.phrases().longest(words, 0)[0] == len(words)


def with_a_restriction(new: Parts, focus: Focus) -> str | None:
    """After a test, "and before the Lupron?" is still about the test."""
    said = [span for span in new.spans if not opens(span) and (span in new.said or as_said(span) == "at")]
    if focus.kind != "test" or not (focus.name and new.subject and continues(new)):
        return None
    if said[0].words[0].text not in _PREPOSITIONS or any(names(span, Measurement) for span in new.things):
        return None
    return f"{focus.name} {new.text[said[0].words[0].start :]}"
