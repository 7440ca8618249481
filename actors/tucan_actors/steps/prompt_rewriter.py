"""Makes a follow-up such as "and the one before?" into a full request, from the request before it.

A request is a subject, a way to pick among its records, and a period. A follow-up gives some of these and keeps the
rest. Anything else is left as it is: a specialist passes on what it cannot understand, and a model has the history.
"""

import re
from collections.abc import Sequence
from datetime import date
from itertools import groupby, pairwise
from typing import get_args

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import GRAMMAR, SEPARATORS, has, is_grammar, is_padding, names
from tucan_actors.language.lexicon import Nth, Relative, Span, Term
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import split
from tucan_actors.steps import referents
from tucan_actors.steps.request_parts import PICKS, Parts, as_said, joined, senses
from tucan_actors.tools.clinical.calculators import Unit
from tucan_actors.tools.clinical.person import Detail
from tucan_actors.tools.clinical.topics import TOPICS
from tucan_bus.actor import Actor, serve_now
from tucan_contracts.agents import REWRITE, FollowUp, Rewritten

_UNITS = get_args(Unit)
_OPENERS = ("and", "what about", "how about")
_HAVE_NO_ORDER = (*get_args(Detail), *(name for name, topic in TOPICS.items() if topic.is_state))
_MEANT = re.compile(r"(?i)(?:(?:no|oh|oops|sorry)\W+){0,3}i meant? ([^,.?]{1,60}?)(?:,? not [\w ]{1,40})?[.?]?")


def rewrite(follow_up: FollowUp) -> Rewritten:
    if meant := _MEANT.fullmatch(follow_up.text):
        instead = FollowUp(f"what about {meant[1]}?", follow_up.earlier, follow_up.today)
        if (in_full := rewrite(instead)).text != instead.text:
            return in_full
    new = Parts.of(follow_up.text, follow_up.today)
    if text := referents.named(new, follow_up) or _in_another_unit(new, follow_up) or _of_another_relative(follow_up):
        return Rewritten(text)
    if referents.asks_about_its_drug(new, follow_up):
        new.subject = []
    if new.unknown or not all(has(span, *GRAMMAR, "value", "done", "current", "recent", "same") for span in new.rest):
        return Rewritten(follow_up.text)
    opening = " ".join(one.text for one in split(follow_up.text)[:4] if one.text not in ("ok", "okay", "so", ","))
    continues = opening.startswith(tuple(f"{opener} " for opener in _OPENERS))
    continues |= any(has(span, "same") for span in new.rest)
    bare = all(names(span, Term) for span in new.subject) and all(map(is_padding, new.rest))
    if new.subject and not (continues or bare):
        return Rewritten(follow_up.text)
    old = Parts.of(follow_up.earlier, follow_up.today)
    if new.subject:
        text = _with_another_subject(new, old, follow_up) if continues or old.frame else None
    elif new.pick or new.period or new.aspect:
        of_results = any(has(span, *PICKS) for span in new.pick)
        earlier = _part_with_an_order(follow_up) if of_results else follow_up.earlier
        text = _with_another_pick(new, Parts.of(earlier, follow_up.today), earlier)
    else:  # "And Mr. Whitfield?" asks the same about him.
        text = follow_up.earlier if continues and any(has(span, "named") for span in new.rest) else None
    return Rewritten(text or follow_up.text)


def _of_another_relative(follow_up: FollowUp) -> str | None:
    """After "did her mother have gout", "and her father?"."""
    if not follow_up.text.lower().startswith(_OPENERS):
        return None
    said = [span for span in lexicon.tag(split(follow_up.text), follow_up.today) if not is_grammar(span)]
    if len(said) != 1 or not names(said[0], Relative):
        return None
    relatives = Parts.of(follow_up.earlier, follow_up.today).relatives
    return _replaced(relatives, follow_up.earlier, as_said(said[0])) if len(relatives) == 1 else None


def _in_another_unit(new: Parts, follow_up: FollowUp) -> str | None:
    """After her weight, "what's that in pounds?"."""
    units = [span for span in new.rest if has(span, *_UNITS)]
    if len(units) != 1 or new != Parts(rest=new.rest):
        return None
    old = Parts.of(follow_up.earlier, follow_up.today)
    plain = all(has(span, *GRAMMAR, *_UNITS, "value", "current") for span in new.rest + old.rest)
    if not plain or old.unknown or len(old.subject) != 1 or not names(old.subject[0], Measurement):
        return None
    return f"what is the patient's {joined(old.pick, old.subject, old.period, units)}?"


def _part_with_an_order(follow_up: FollowUp) -> str:
    """Of "her last A1c, and is she allergic to anything", only the first question can have a "one before"."""
    earlier = follow_up.earlier
    runs = groupby(lexicon.tag(split(earlier), follow_up.today), key=lambda span: has(span, "and"))
    parts = [list(spans) for _, spans in runs]
    ordered = [
        text
        for spans in parts
        if not _is_about_states(
            Parts.of(text := earlier[spans[0].words[0].start : spans[-1].words[-1].end], follow_up.today)
        )
    ]
    return ordered[0] if len(ordered) == 1 else earlier


def _is_about_states(part: Parts) -> bool:
    topics = [span for span in part.subject if span not in part.things]
    if part.unknown or part.pick or part.period or any(names(span, Measurement) for span in part.things):
        return False
    return bool(topics or not part.things) and all(has(span, *_HAVE_NO_ORDER) for span in topics)


def _with_another_subject(new: Parts, old: Parts, follow_up: FollowUp) -> str | None:
    """After "highest sodium in 2020", "what about potassium?" asks for the highest in 2020."""
    if new.pick or new.period or new.aspect or old.unknown or new.subject != new.things or new.frame:
        return None
    if any(has(span, "is", "was", "polar") for span in new.rest) or not (named := _listed(new.things, follow_up.text)):
        return None
    earlier = follow_up.earlier
    if len(old.frame) == 1:
        allergy = has(old.frame[0], "allergies")
        if all(senses(one) & ({Drug, "allergens"} if allergy else {"conditions"}) for one in new.things):
            if not old.things and old.subject in ([], old.frame):
                return f"{'any allergy to' if allergy else as_said(old.frame[0])} {named}?"
            return _replaced(old.things, earlier, named)
    if not old.things or not all(senses(one) & senses(other) for one in old.things for other in new.things):
        return None
    if old.subject == old.things and all(names(span, Measurement) for span in old.things + new.things):
        # A step back belongs to the test that it was taken in.
        picks = [span for span in old.pick if not (names(span, Nth) or has(span, "previous"))]
        shared = len(picks) < 2 and _listed(old.things, earlier)
        return " ".join(filter(None, (joined(picks), named, joined(old.period)))) if shared else None
    return _replaced(old.things, earlier, named)


def _listed(things: Sequence[Span], text: str) -> str:
    """The words from the first thing to the last, if those form one list."""
    for left, right in pairwise(things):
        between = lexicon.tag(split(text[left.words[-1].end : right.words[0].start]), date.max)
        if not all(has(span, "filler", *SEPARATORS) for span in between):
            return ""
    return text[things[0].words[0].start : things[-1].words[-1].end] if things else ""


def _replaced(things: Sequence[Span], text: str, named: str) -> str | None:
    if not _listed(things, text):
        return None
    return f"{text[: things[0].words[0].start]}{named}{text[things[-1].words[-1].end :]}"


def _with_another_pick(new: Parts, old: Parts, earlier: str) -> str | None:
    named = sorted(old.subject + old.unknown, key=lambda span: span.words[0].start)
    between = earlier[named[0].words[0].start : named[-1].words[-1].end] if named else ""
    # With two subjects, or words that were not understood, it is not known what "it" is.
    if not named or any(has(span, "and", "or") for span in lexicon.tag(split(between), date.max)):
        return None
    if not all(has(span, *GRAMMAR, "value", "done", "current", "recent", "check", "say", "using") for span in old.rest):
        return None
    if any(named[0].words[0].start < span.words[0].start < named[-1].words[0].start for span in old.pick + old.period):
        between = joined(named)
    picks, period = joined(new.pick or old.pick), joined(new.period or old.period)
    if not new.period and any(has(span, "latest", "all") for span in new.pick):
        period = ""
        if all(has(span, "all") for span in new.pick):  # "And ever?" asks the same without the period.
            picks = joined([span for span in old.pick if not has(span, "latest")], new.pick)
    if any(has(span, "versus-last") for span in new.pick) and _steps_back(old) != 1:
        return None
    if any(has(span, "previous") for span in new.pick) and any(has(span, "dose") for span in new.aspect + old.aspect):
        return f"previous dose of {joined(old.things)}?" if len(old.things) == 1 else None
    if any(has(span, "previous") or as_said(span) == "before" for span in new.pick):
        if (back := _steps_back(old)) is None or any(has(span, "trend") for span in new.pick):
            return None
        picks = {1: "previous", 2: "third latest"}.get(back, f"{back + 1}th latest")
    elif new.period and not new.pick and any(has(span, "latest", "previous") or names(span, Nth) for span in old.pick):
        picks = ""
    judged = joined([span for span in new.aspect if has(span, "judged", "abnormal")])
    if judged and any(has(span, "wh", "polar") for span in new.rest):  # "Which were abnormal?" is about them all.
        return None
    verb = "was" if any(has(span, "was") for span in new.rest) else "is"
    asking = f"what {joined(new.aspect).removeprefix('for ')} {verb}" if new.aspect and not judged else ""
    return " ".join(filter(None, (asking, picks, between, period, judged))) + "?"


def _steps_back(old: Parts) -> int | None:
    """Which result the earlier request was about, the latest being the first."""
    if len(old.pick) > 1 or (old.period and not old.pick):
        return None
    for span in old.pick:
        nth = next((meaning.value for meaning in span.meanings if isinstance(meaning, Nth)), None)
        return nth or (2 if has(span, "previous") else 1 if has(span, "latest") else None)
    return 1


ACTOR = Actor("step-prompt-rewriter", [serve_now(REWRITE, rewrite)])
