"""Words that have a meaning only beside certain others: the "left" of "left knee", the "second" of "second MMR"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from tucan_actors.language import lexicon, sides
from tucan_actors.language.grammar import SEPARATORS, has, is_grammar, names
from tucan_actors.language.lexicon import SITES, Relative, Sort, Span, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.pointing import TAKING
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import split

Joined = tuple[int, int, Sequence[object]]
"""The start and end of the spans that become one, and what that means."""

_OWNERS = ("the", "her", "his", "their", "my")
_WHAT = ("what", "whats")
_REMEDIES = ("med", "medication", "medicine", "drug")
_ROUTES = {
    **dict.fromkeys(("oral", "orally", "po"), "oral drug"),
    **dict.fromkeys("shot shots injection injections injected injectable".split(), "injected drug"),
    **dict.fromkeys(("topical", "cream", "ointment"), "topical drug"),
    "inhaled": "inhaled drug",
    "nasal": "nasal drug",
}
_VISITS = ("encounters", "admissions", "emergencies", "scheduling", "referrals")
_PAIRED = "knee hip shoulder arm wrist hand elbow leg ankle foot breast eye ear kidney lung ovary".split()
_CARRIED = ("mrsa", "mssa", "vre", "esbl", "gbs", "c diff", "hep b", "hepatitis b", "hep c", "hepatitis c")
_MISUSED = frozenset({"opioid", "painkiller", "benzodiazepine", "hypnotic", "stimulant", "nicotine"})
_CONTRACTED = {"tmax": "max temperature"}
_REMOVED = {
    "gallbladder": "cholecystectomy",
    "appendix": "appendectomy",
    "tonsils": "tonsillectomy",
    "uterus": "hysterectomy",
    "ovaries": "oophorectomy",
    "spleen": "splenectomy",
    "prostate": "prostatectomy",
}


def resolved(spans: Sequence[Span], first: int = 0) -> Sequence[Span]:
    for index, span in enumerate(spans[first:], first):
        if len(span.words) == 1 and (long := _CONTRACTED.get(span.words[0].text)):
            return resolved([*spans[:index], *lexicon.tag(split(long), date.max), *spans[index + 1 :]], index + 1)
        rule = _RULES.get(span.words[0].text) if len(span.words) == 1 else None
        if rule and (found := rule(spans, index)):
            start, end, meanings = found
            one = Span([word for span in spans[start:end] for word in span.words], meanings)
            return resolved([*spans[:start], one, *spans[end:]], start + 1)
    return spans


def _text(spans: Sequence[Span], index: int) -> str:
    return " ".join(one.text for one in spans[index].words) if 0 <= index < len(spans) else ""


def _meanings(spans: Sequence[Span], index: int) -> Sequence[object]:
    return spans[index].meanings if 0 <= index < len(spans) else ()


def _of(phrase: str) -> Sequence[object]:
    return lexicon.tag(split(phrase), date.max)[0].meanings


def _side(spans: Sequence[Span], index: int) -> Joined | None:
    """Before a part of the body, a problem or a procedure, or as in "on the left"."""
    side = sides.SAID[_text(spans, index)]
    end = index + 1 + (_text(spans, index + 1) in ("side", "sided"))
    placed = _text(spans, index - 2) == "on" and _text(spans, index - 1) in _OWNERS
    start, following = index - 2 * placed, _meanings(spans, end)
    for site in following:
        if isinstance(site, Sort) and site.topic == SITES:
            return start, end + 1, [replace(site, name=f"{side} {site.name}", side=side)]
    sided = any(isinstance(one, Thing) and one.section in ("conditions", "procedures", None) for one in following)
    closes = placed and all(has(span, *SEPARATORS) for span in spans[end : end + 1])
    return (start, end, [Sort(side, SITES, (), side)]) if sided or closes else None


def _surgery(spans: Sequence[Span], index: int) -> Joined | None:
    """Of a part of the body: an ultrasound of the thyroid is no "thyroid surgery"."""
    sites = (one for one in _meanings(spans, index - 1) if isinstance(one, Sort) and one.topic == SITES)
    for site in sites:
        for surgery in (one for one in spans[index].meanings if isinstance(one, Sort)):
            return index - 1, index + 1, [surgery.topic, replace(surgery, name=f"{site.name} surgery", site=site)]
    return None


def _nth_dose(spans: Sequence[Span], index: int) -> Joined | None:
    """A chart may lack the first dose, so all are listed and counted, and none is called the second."""
    things = [one for one in _meanings(spans, index + 1) if isinstance(one, Thing)]
    vaccines = tuple(one for one in things if one.section == "vaccines")
    # One can have a second pneumonia, but hardly a second hepatitis B.
    only_a_shot = all(one.section != "conditions" for one in things) or _text(spans, index + 1).startswith("hep")
    if vaccines and (only_a_shot or not {"immunizations", "dose"}.isdisjoint(_concepts(spans, index + 2))):
        return index, index + 2, [Term(vaccines), "doubted", "how-many"]
    return None


def _concepts(spans: Sequence[Span], index: int) -> list[str]:
    return [one for one in _meanings(spans, index) if isinstance(one, str)]


def _allergy_drug(spans: Sequence[Span], index: int) -> Joined | None:
    """Both "allergy meds" and "taking for allergies" are drugs, while "allergies meds" are two lists."""
    start = index - 1 - (_text(spans, index - 1) in _OWNERS)
    if _text(spans, start) == "for" and any(one.text in TAKING for span in spans[:start] for one in span.words):
        end = index + 1
    elif _text(spans, index) == "allergy" and _text(spans, index + 1).rstrip("s") in _REMEDIES:
        start, end = index, index + 2
    else:
        return None
    purpose = "allergy" if start < index else ""
    drugs = tuple(replace(one, by_purpose=purpose) for one in _of("antiallergic") if isinstance(one, Drug))
    return start, end, [Term(drugs), "doubted"]


def _fall(spans: Sequence[Span], index: int) -> Joined | None:
    """It is the patient who falls, and not a value."""
    before = [span for span in spans[:index] if not has(span, "been", "all", "current", "is")]
    of_the_patient = before and has(before[-1], "patient") and not any(names(span, Measurement) for span in spans)
    return (index, index + 1, _of("fall")) if of_the_patient else None


def _ana(spans: Sequence[Span], index: int) -> Joined | None:
    """The test, where it is not written as the name."""
    picked = index and (_text(spans, index - 1) in (*_OWNERS, "an") or has(spans[index - 1], "latest"))
    return (index, index + 1, _of("ana test")) if picked or spans[index].words[0].raw == "ANA" else None


def _had_it(spans: Sequence[Span], index: int) -> Joined | None:
    """To have "had tetanus" is not to have had the shot, which is all that the tables know by that word."""
    return (
        (index, index + 1, ["misplaced"])
        if _text(spans, index - 1) in ("had", "have") and _closes(spans, index)
        else None
    )


def _gad(spans: Sequence[Span], index: int) -> Joined | None:
    """The score, and not the disorder, where a result is asked for."""
    of_results = any(names(one, Measurement) or has(one, "latest", "previous", "trend", "value") for one in spans)
    return (index, index + 1, _of("gad 7")) if of_results else None


def _route(spans: Sequence[Span], index: int) -> Joined | None:
    """Beside a drug, as in "oral steroids". The "shots" of "insulin shots" are no vaccines."""
    said = _text(spans, index)
    beside = spans[:index][-1:] if said.rstrip("s") in ("shot", "injection") else spans[max(0, index - 1) : index + 2]
    if not any(names(one, Drug) and not names(one, Thing) for one in beside):
        return None
    routes = {name: one for name in {*_ROUTES.values(), "eye drop"} for one in _of(name) if isinstance(one, Sort)}
    own = routes.pop(_ROUTES[said])
    others = tuple(sorted(one for route in routes.values() for one in route.words))
    return index, index + 1, [replace(own, unless=others), "doubted"]


def _change(spans: Sequence[Span], index: int) -> Joined | None:
    """ "Did his A1c drop" asks, unlike "increase her potassium"."""
    asks = any(_text(spans, one) == "did" for one in range(index - 1))
    return (index, index + 1, ["trend"]) if asks and names(spans[index - 1], Measurement) else None


def _up_or_down(spans: Sequence[Span], index: int) -> Joined | None:
    """ "Is her LDL down" asks for its trend."""
    asks = index > 1 and has(spans[0], "is", "was") and names(spans[index - 1], Measurement) and _closes(spans, index)
    return (index, index + 1, ["trend"]) if asks else None


def _back(spans: Sequence[Span], index: int) -> Joined | None:
    """As in "back MRI"."""
    return (index, index + 1, _of("spine")) if _is_one_of("procedures", _meanings(spans, index + 1)) else None


def _positive(spans: Sequence[Span], index: int) -> Joined | None:
    """Any result may be "a positive PPD". That someone is "HIV positive" is not settled by an old test."""
    if _is_one_of("conditions", _meanings(spans, index - 1)):
        of_the_patient = _text(spans, index - 2) in ("she", "he", "patient", "pt")
        return index, index + 1, ["positive-for" if of_the_patient else "misplaced"]
    following = _meanings(spans, index + 1)
    is_a_test = _is_one_of("procedures", following) or any(isinstance(one, Measurement) for one in following)
    return (index, index + 1, ["any-result", "findings"]) if is_a_test else None


def _is_one_of(section: str, meanings: Sequence[object]) -> bool:
    return any(isinstance(one, Thing) and one.section == section for one in meanings)


def _procedure(phrase: str) -> Sequence[object]:
    whole, *rest = lexicon.tag(split(phrase), date.max)
    return whole.meanings if not rest and _is_one_of("procedures", whole.meanings) else ()


def _still_there(spans: Sequence[Span], index: int) -> Joined | None:
    """Whether she still has her appendix is told by its removal, where a yes would say the opposite."""
    start = index - 2 - (_text(spans, index - 3) == "still")
    has_it = _text(spans, index - 2) in ("have", "has", "got") and _text(spans, index - 1) in (*_OWNERS, "a", "an")
    if not (has_it and _closes(spans, index) and start > 0 and has(spans[start - 1], "patient")):
        return None
    return (start, index + 1, [*removal, "doubted"]) if (removal := _procedure(_REMOVED[_text(spans, index)])) else None


def _replaced(spans: Sequence[Span], index: int) -> Joined | None:
    """As in "which knee did she have replaced"."""
    start = index - 1
    while start > 0 and has(spans[start], "is", "was", "patient", "done"):
        start -= 1
    joint = _procedure(f"{_text(spans, start)} replacement") if _text(spans, start - 1) in ("which", "what") else ()
    return (start, index + 1, joint) if joint else None


def _number(spans: Sequence[Span], index: int) -> Joined | None:
    """That of a relative is a phone number."""
    owner = index - 1 - (_text(spans, index - 1) == "'s")
    return (index, index + 1, ["phone"]) if owner >= 0 and names(spans[owner], Relative) else None


def _closes(spans: Sequence[Span], index: int) -> bool:
    return all(has(span, *SEPARATORS) for span in spans[index + 1 : index + 2])


def _does(spans: Sequence[Span], index: int) -> Joined | None:
    """ "What does penicillin do to her" asks for her reaction, and "what does it do" for a definition."""
    before = spans[:index]
    of_a_thing = before and (names(before[-1], Term, Measurement) or has(before[-1], "allergies"))
    if not (of_a_thing and any(one.words[0].text == "what" for one in before)):
        return None
    to_her = _text(spans, index + 1) == "to" and _text(spans, index + 2) in ("her", "him", "them", "me")
    return (index, index + 3, ["reaction"]) if to_her else (index, index + 1, ["misplaced"])


def _what_for(spans: Sequence[Span], index: int) -> Joined | None:
    dated = any(isinstance(one, Period) or one == "latest" for one in _meanings(spans, index + 1))
    last = index + (dated and _text(spans, index + 1).startswith(("in ", "on ", "back ", "last ", "this ")))
    asks = _closes(spans, last) and any(one.words[0].text in _WHAT for one in spans[:index])
    return (index, index + 1, [*spans[index].meanings, "what-for"]) if asks else None


def _for(spans: Sequence[Span], index: int) -> Joined | None:
    """ "What has he had for his psoriasis" asks for drugs, and not whether he has it."""
    before, named = spans[:index], index + 1 + (_text(spans, index + 1) in _OWNERS)
    bare = _text(spans, 0).startswith("what") and all(is_grammar(span) for span in before)
    if bare and _text(spans, index - 1) in ("had", "have", "got") and _is_one_of("conditions", _meanings(spans, named)):
        return index, index + 1, ["medications", "tried"] if _text(spans, index - 1) == "had" else ["medications"]
    return _what_for(spans, index)


def _doing(spans: Sequence[Span], index: int) -> Joined | None:
    """What a value "is doing" is its trend."""
    of_a_test = (
        index and names(spans[index - 1], Measurement) and any(one.words[0].text in _WHAT for one in spans[:index])
    )
    return (index, index + 1, ["trend"]) if of_a_test else None


def _dangling(spans: Sequence[Span], index: int) -> Joined | None:
    """The last word of "what is her gout from" is the whole question, and no filler."""
    said, before = _text(spans, index), spans[:index]
    if not _closes(spans, index) or not any(has(one, "wh", "where") for one in before):
        return None
    if any(has(one, "when", "who") for one in before):
        return None
    of_a_term = said == "with" and any(names(one, Term) for one in before)
    if said == "from" or of_a_term or any(has(one, "ended") for one in before):
        return index, index + 1, ["misplaced"]
    return _what_for(spans, index) if said != "to" and any(has(one, *_VISITS) for one in before) else None


def _which(spans: Sequence[Span], index: int) -> Joined | None:
    return (index, index + 1, ["wh", "which-side"]) if _text(spans, index + 1) in _PAIRED else None


def _grow(spans: Sequence[Span], index: int) -> Joined | None:
    """What a culture grows is its result."""
    cultured = any(one.singular in ("culture", "cx", "ucx", "swab", "msu") for span in spans for one in span.words)
    return (index, index + 1, ["value", "findings"]) if cultured else None


def _severe(spans: Sequence[Span], index: int) -> Joined | None:
    """Charts often leave the grade out, so all allergies are given."""
    return (index, index + 1, ["worry", "loose"]) if "allergies" in _concepts(spans, index + 1) else None


def _last_seen_by(spans: Sequence[Span], index: int) -> Joined | None:
    """As in "when did she last see rheumatology"."""
    end = index + 1 + (_text(spans, index + 1) in (*_OWNERS, "a", "an"))
    if not (index and has(spans[index - 1], "latest")):
        return None
    of_a_problem = _is_one_of("conditions", _meanings(spans, end))  # Whom she saw is no diagnosis.
    return _visits_to(spans, index, end) or ((index, index + 1, ["misplaced"]) if of_a_problem else None)


def _visits_to(spans: Sequence[Span], index: int, specialty: int) -> Joined | None:
    """Joins a word for a visit with the specialty before or after it."""
    start, last = sorted((index, specialty))
    for one in _of("psychiatry") if _text(spans, specialty) == "psych" else _meanings(spans, specialty):
        if isinstance(one, Sort) and one.topic == "care-team":
            return start, last + 1, ["encounters", replace(one, topic="encounters"), "specialty"]
    return None


def _carrier(spans: Sequence[Span], index: int) -> Joined | None:
    """Of a germ. One who carries a gene does not have its disease."""
    germ = index + 2 if _text(spans, index + 1) == "of" else index - 1
    return (index, index + 1, ["positive-for", "loose"]) if _text(spans, germ) in _CARRIED else None


def _trouble(spans: Sequence[Span], index: int) -> Joined | None:
    """With one drug. With two it is their interaction, and with an opioid it may be an addiction."""
    drugs = [one for one in _meanings(spans, index + 2) if isinstance(one, Drug)]
    if _text(spans, index + 1) != "with" or not drugs or names(spans[index + 2], Measurement):
        return None
    alone = sum(names(one, Term, Measurement) for one in spans) == 1
    harmless = all(_MISUSED.isdisjoint(one.classes | one.ingredients | one.made_of) for one in drugs)
    return (index, index + 2, ["trouble"]) if alone and harmless else None


def _earlier_dose(spans: Sequence[Span], index: int) -> Joined | None:
    """Which of a drug's entries was the one before is not known, so all are given with their dates."""
    following = [span for span in spans[index + 1 : index + 4] if not has(span, "filler")][:2]
    of_a_drug = any(names(one, Drug) and not names(one, Thing, Measurement) for one in following)
    if of_a_drug and any(has(one, "dose") for one in following) and not any(has(one, "when") for one in spans):
        return index, index + 1, ["dose", "dose-history", "doubted", "loose"]
    return None


def _full_stop(spans: Sequence[Span], index: int) -> Joined | None:
    """As it is dictated after the name of a test."""
    return (
        (index, index + 1, ["and"])
        if index == len(spans) - 1 and index and names(spans[index - 1], Measurement)
        else None
    )


def _needed(spans: Sequence[Span], index: int) -> Joined | None:
    """What "she needed" she has had, unlike what "is needed"."""
    return (
        (index, index + 1, ["done", "been", "tried", "doubted"])
        if _text(spans, index - 1).rpartition(" ")[2] in ("he", "she")
        else None
    )


def _report(spans: Sequence[Span], index: int) -> Joined | None:
    """That of a study is what it found."""
    of_a_study = _is_one_of("procedures", _meanings(spans, index - 1))
    return (
        (index, index + 1, ["value", "findings"]) if of_a_study and _text(spans, index + 1) in ("say", "show") else None
    )


def _course(spans: Sequence[Span], index: int) -> Joined | None:
    """That of a vaccine is its series."""
    before = _meanings(spans, index - 1)
    given = _is_one_of("vaccines", before) and any(has(one, "whole-series") for one in spans)
    return (index, index + 1, _of("series")) if given else None


def _form(spans: Sequence[Span], index: int) -> Joined | None:
    """After a drug's name, as in "salbutamol inhaler". The entries say which form they are."""
    named = any(isinstance(one, Drug) and one.ingredients for one in _meanings(spans, index - 1))
    return (index, index + 1, ["filler", "doubted", "loose"]) if named else None


def _previous(spans: Sequence[Span], index: int) -> Joined | None:
    """ "Any previous surgery" and "previous c-section?" ask for all, and not for the one before the last."""
    lead = _text(spans, index - 1).rpartition(" ")[2]
    of_any = lead in ("any", "a") or (
        lead not in (*_OWNERS, "'s") and _is_one_of("procedures", _meanings(spans, index + 1))
    )
    of_entries = of_any and not any(names(one, Measurement) for one in spans)
    return (index, index + 1, ["all"]) if of_entries else _earlier_dose(spans, index)


def _appointment(spans: Sequence[Span], index: int) -> Joined | None:
    """With a specialty: "her last rheumatology appointment", "last seen in oncology"."""
    if _text(spans, index) == "seen":
        return _visits_to(spans, index, index + 1 + (_text(spans, index + 1) in ("in", "by")))
    return _visits_to(spans, index, index - 1) if any(has(span, "latest") for span in spans[:index]) else None


def _repeat(spans: Sequence[Span], index: int) -> Joined | None:
    """No field says that a result is "the repeat"."""
    of_a_test = any(isinstance(one, Measurement) for one in _meanings(spans, index + 1))
    return (index, index + 1, ["latest", "loose"]) if of_a_test and _text(spans, index - 1) in _OWNERS else None


_RULES: dict[str, Callable[[Sequence[Span], int], Joined | None]] = {
    **dict.fromkeys(sides.SAID, _side),
    **dict.fromkeys("second third fourth fifth 2nd 3rd 4th 5th".split(), _nth_dose),
    **dict.fromkeys(("surgery", "surgeries", "operation", "operations"), _surgery),
    **dict.fromkeys(("allergy", "allergies"), _allergy_drug),
    **dict.fromkeys(("falling", "fallen", "fell"), _fall),
    **dict.fromkeys(_ROUTES, _route),
    **dict.fromkeys(_REMOVED, _still_there),
    **dict.fromkeys("drop fall rise increase decrease climb decline worsen".split(), _change),
    **dict.fromkeys(("grow", "grew", "growing", "grown"), _grow),
    **dict.fromkeys(("see", "saw"), _last_seen_by),
    **dict.fromkeys(("from", "with", "to", "about"), _dangling),
    **dict.fromkeys(("problem", "problems", "issue", "issues", "trouble"), _trouble),
    **dict.fromkeys(("previous", "prior"), _previous),
    **dict.fromkeys(("appointment", "appt", "visit", "seen"), _appointment),
    **dict.fromkeys(
        "inhaler inhalers sachet sachets infusion suspension syrup patch patches spray drops".split(), _form
    ),
    **dict.fromkeys(("up", "down"), _up_or_down),
    "back": _back,
    "repeat": _repeat,
    "needed": _needed,
    "report": _report,
    "period": _full_stop,
    "course": _course,
    "carrier": _carrier,
    "which": _which,
    "ana": _ana,
    "gad": _gad,
    **dict.fromkeys("tetanus lockjaw pneumococcus meningococcus haemophilus poliovirus".split(), _had_it),
    "do": _does,
    "for": _for,
    "doing": _doing,
    "severe": _severe,
    "number": _number,
    "positive": _positive,
    "replaced": _replaced,
}
