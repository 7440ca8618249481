"""Words that modify a part of the body, a problem or a procedure."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from tucan_actors.language import lexicon, sides
from tucan_actors.language.grammar import has, names
from tucan_actors.language.lexicon import SITES, Sort, Span, Term
from tucan_actors.language.modifiers.neighbours import (
    OWNERS,
    Joined,
    Rule,
    closes,
    concepts_at,
    is_one_of,
    meanings_at,
    meanings_of,
    said_at,
)
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import split

_PAIRED = "knee hip shoulder arm wrist hand elbow leg ankle foot breast eye ear kidney lung ovary".split()
_CARRIED = ("mrsa", "mssa", "vre", "esbl", "gbs", "c diff", "hep b", "hepatitis b", "hep c", "hepatitis c")
_REMOVED = {
    "gallbladder": "cholecystectomy",
    "appendix": "appendectomy",
    "tonsils": "tonsillectomy",
    "uterus": "hysterectomy",
    "ovaries": "oophorectomy",
    "spleen": "splenectomy",
    "prostate": "prostatectomy",
}


def _side(spans: Sequence[Span], index: int) -> Joined | None:
    """Before a part of the body, a problem or a procedure, or as in "on the left"."""
    side = sides.SAID[said_at(spans, index)]
    end = index + 1 + (said_at(spans, index + 1) in ("side", "sided"))
    placed = said_at(spans, index - 2) == "on" and said_at(spans, index - 1) in OWNERS
    start, following = index - 2 * placed, meanings_at(spans, end)
    for site in following:
        if isinstance(site, Sort) and site.topic == SITES:
            return start, end + 1, [replace(site, name=f"{side} {site.name}", side=side)]
    sided = any(isinstance(one, Thing) and one.section in ("conditions", "procedures", None) for one in following)
    last = placed and closes(spans, end - 1)
    return (start, end, [Sort(side, SITES, (), side)]) if sided or last else None


def _surgery(spans: Sequence[Span], index: int) -> Joined | None:
    """Of a part of the body: an ultrasound of the thyroid is no "thyroid surgery"."""
    sites = (one for one in meanings_at(spans, index - 1) if isinstance(one, Sort) and one.topic == SITES)
    for site in sites:
        for surgery in (one for one in spans[index].meanings if isinstance(one, Sort)):
            return index - 1, index + 1, [surgery.topic, replace(surgery, name=f"{site.name} surgery", site=site)]
    return None


def _fall(spans: Sequence[Span], index: int) -> Joined | None:
    """It is the patient who falls, and not a value."""
    before = [span for span in spans[:index] if not has(span, "been", "all", "current", "is")]
    of_the_patient = before and has(before[-1], "patient") and not any(names(span, Measurement) for span in spans)
    return (index, index + 1, meanings_of("fall")) if of_the_patient else None


def _back(spans: Sequence[Span], index: int) -> Joined | None:
    """As in "back MRI"."""
    return (index, index + 1, meanings_of("spine")) if is_one_of("procedures", meanings_at(spans, index + 1)) else None


def _procedure(phrase: str) -> Sequence[object]:
    whole, *rest = lexicon.tag(split(phrase), date.max)
    return whole.meanings if not rest and is_one_of("procedures", whole.meanings) else ()


def _still_there(spans: Sequence[Span], index: int) -> Joined | None:
    """Whether she still has her appendix is told by its removal, where a yes would say the opposite."""
    start = index - 2 - (said_at(spans, index - 3) == "still")
    has_it = said_at(spans, index - 2) in ("have", "has", "got") and said_at(spans, index - 1) in (*OWNERS, "a", "an")
    if not (has_it and closes(spans, index) and start > 0 and has(spans[start - 1], "patient")):
        return None
    removal = _procedure(_REMOVED[said_at(spans, index)])
    return (start, index + 1, [*removal, "doubted"]) if removal else None


def _replaced(spans: Sequence[Span], index: int) -> Joined | None:
    """As in "which knee did she have replaced"."""
    start = index - 1
    while start > 0 and has(spans[start], "is", "was", "patient", "done"):
        start -= 1
    joint = _procedure(f"{said_at(spans, start)} replacement") if said_at(spans, start - 1) in ("which", "what") else ()
    return (start, index + 1, joint) if joint else None


def _which(spans: Sequence[Span], index: int) -> Joined | None:
    return (index, index + 1, ["wh", "which-side"]) if said_at(spans, index + 1) in _PAIRED else None


def _carrier(spans: Sequence[Span], index: int) -> Joined | None:
    """Of a germ. One who carries a gene does not have its disease."""
    germ = index + 2 if said_at(spans, index + 1) == "of" else index - 1
    return (index, index + 1, ["positive-for", "loose"]) if said_at(spans, germ) in _CARRIED else None


def _report(spans: Sequence[Span], index: int) -> Joined | None:
    """That of a study is what it found."""
    of_a_study = is_one_of("procedures", meanings_at(spans, index - 1))
    return (index, index + 1, ["value", "findings"]) if of_a_study else None


def _severe(spans: Sequence[Span], index: int) -> Joined | None:
    """Charts often leave the grade out, so all allergies are given."""
    return (index, index + 1, ["worry", "loose"]) if "allergies" in concepts_at(spans, index + 1) else None


def _does(spans: Sequence[Span], index: int) -> Joined | None:
    """ "What does penicillin do to her" asks for her reaction, and "what does it do" for a definition."""
    before = spans[:index]
    of_a_thing = before and (names(before[-1], Term, Measurement) or has(before[-1], "allergies"))
    if not (of_a_thing and any(one.words[0].text == "what" for one in before)):
        return None
    to_her = said_at(spans, index + 1) == "to" and said_at(spans, index + 2) in ("her", "him", "them", "me")
    return (index, index + 3, ["reaction"]) if to_her else (index, index + 1, ["misplaced"])


def _ultrasound(spans: Sequence[Span], index: int) -> Joined | None:
    """After a part of the body, "US" is no pronoun."""
    of_a_site = any(isinstance(one, Sort) and one.topic == SITES for one in meanings_at(spans, index - 1))
    return (index, index + 1, meanings_of("ultrasound")) if of_a_site else None


def _early(spans: Sequence[Span], index: int) -> Joined | None:
    """A relative's illness is given with the age at its onset."""
    of_relatives = any(has(one, "family-history") for one in spans)
    of_an_illness = is_one_of("conditions", meanings_at(spans, index + 1))
    return (index, index + 1, ["filler", "doubted", "loose"]) if of_relatives and of_an_illness else None


RULES: dict[str, Rule] = {
    **dict.fromkeys(sides.SAID, _side),
    **dict.fromkeys(("surgery", "surgeries", "operation", "operations"), _surgery),
    **dict.fromkeys(("falling", "fallen", "fell"), _fall),
    **dict.fromkeys(_REMOVED, _still_there),
    "back": _back,
    "us": _ultrasound,
    **dict.fromkeys(("early", "premature"), _early),
    "report": _report,
    "carrier": _carrier,
    "which": _which,
    "do": _does,
    "severe": _severe,
    "replaced": _replaced,
}
