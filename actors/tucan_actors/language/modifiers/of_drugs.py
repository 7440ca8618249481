"""Words that modify a drug or a vaccine."""

from collections.abc import Sequence
from dataclasses import replace

from tucan_actors.language.grammar import has, names
from tucan_actors.language.lexicon import Sort, Span, Term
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
from tucan_actors.language.pointing import TAKING
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing

_REMEDIES = ("med", "medication", "medicine", "drug")
_ROUTES = {
    **dict.fromkeys(("oral", "orally", "po"), "oral drug"),
    **dict.fromkeys("shot shots injection injections injected injectable".split(), "injected drug"),
    **dict.fromkeys(("topical", "cream", "ointment"), "topical drug"),
    "inhaled": "inhaled drug",
    "nasal": "nasal drug",
}
_MISUSED = frozenset({"opioid", "painkiller", "benzodiazepine", "hypnotic", "stimulant", "nicotine"})


def _nth_dose(spans: Sequence[Span], index: int) -> Joined | None:
    """A chart may lack the first dose, so all are listed and counted, and none is called the second."""
    things = [one for one in meanings_at(spans, index + 1) if isinstance(one, Thing)]
    vaccines = tuple(one for one in things if one.section == "vaccines")
    # One can have a second pneumonia, but hardly a second hepatitis B.
    only_a_shot = all(one.section != "conditions" for one in things) or said_at(spans, index + 1).startswith("hep")
    if vaccines and (only_a_shot or not {"immunizations", "dose"}.isdisjoint(concepts_at(spans, index + 2))):
        return index, index + 2, [Term(vaccines), "doubted", "how-many"]
    return None


def _allergy_drug(spans: Sequence[Span], index: int) -> Joined | None:
    """Both "allergy meds" and "taking for allergies" are drugs, while "allergies meds" are two lists."""
    start = index - 1 - (said_at(spans, index - 1) in OWNERS)
    if said_at(spans, start) == "for" and any(one.text in TAKING for span in spans[:start] for one in span.words):
        end = index + 1
    elif said_at(spans, index) == "allergy" and said_at(spans, index + 1).rstrip("s") in _REMEDIES:
        start, end = index, index + 2
    else:
        return None
    purpose = "allergy" if start < index else ""
    drugs = tuple(replace(one, by_purpose=purpose) for one in meanings_of("antiallergic") if isinstance(one, Drug))
    return start, end, [Term(drugs), "doubted"]


def _had_it(spans: Sequence[Span], index: int) -> Joined | None:
    """To have "had tetanus" is not to have had the shot, which is all that the tables know by that word."""
    return (
        (index, index + 1, ["misplaced"])
        if said_at(spans, index - 1) in ("had", "have") and closes(spans, index)
        else None
    )


def _route(spans: Sequence[Span], index: int) -> Joined | None:
    """Beside a drug, as in "oral steroids". The "shots" of "insulin shots" are no vaccines."""
    said = said_at(spans, index)
    beside = spans[:index][-1:] if said.rstrip("s") in ("shot", "injection") else spans[max(0, index - 1) : index + 2]
    if not any(names(one, Drug) and not names(one, Thing) for one in beside):
        return None
    known = {*_ROUTES.values(), "eye drop"}
    routes = {name: one for name in known for one in meanings_of(name) if isinstance(one, Sort)}
    own = routes.pop(_ROUTES[said])
    others = tuple(sorted(one for route in routes.values() for one in route.words))
    return index, index + 1, [replace(own, unless=others), "doubted"]


def _trouble(spans: Sequence[Span], index: int) -> Joined | None:
    """With one drug. With two it is their interaction, and with an opioid it may be an addiction."""
    drugs = [one for one in meanings_at(spans, index + 2) if isinstance(one, Drug)]
    if said_at(spans, index + 1) != "with" or not drugs or names(spans[index + 2], Measurement):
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


def _course(spans: Sequence[Span], index: int) -> Joined | None:
    """That of a vaccine is its series."""
    before = meanings_at(spans, index - 1)
    given = is_one_of("vaccines", before) and any(has(one, "whole-series") for one in spans)
    return (index, index + 1, meanings_of("series")) if given else None


def _form(spans: Sequence[Span], index: int) -> Joined | None:
    """After a drug's name, as in "salbutamol inhaler". The entries say which form they are."""
    named = any(isinstance(one, Drug) and one.ingredients for one in meanings_at(spans, index - 1))
    return (index, index + 1, ["filler", "doubted", "loose"]) if named else None


def _previous(spans: Sequence[Span], index: int) -> Joined | None:
    """ "Any previous surgery" and "previous c-section?" ask for all, and not for the one before the last."""
    lead = said_at(spans, index - 1).rpartition(" ")[2]
    of_any = lead in ("any", "a") or (
        lead not in (*OWNERS, "'s") and is_one_of("procedures", meanings_at(spans, index + 1))
    )
    of_entries = of_any and not any(names(one, Measurement) for one in spans)
    return (index, index + 1, ["all"]) if of_entries else _earlier_dose(spans, index)


def _needed(spans: Sequence[Span], index: int) -> Joined | None:
    """What "she needed" she has had, unlike what "is needed"."""
    return (
        (index, index + 1, ["done", "been", "tried", "doubted"])
        if any(said_at(spans, index - back).rpartition(" ")[2] in ("he", "she") for back in (1, 2))
        else None
    )


def _came_to_an_end(spans: Sequence[Span], index: int) -> Joined | None:
    """As in "when did the ticagrelor stop"."""
    asks = has(spans[0], "when", "why") and said_at(spans, 1) == "did" and closes(spans, index)
    return (index, index + 1, ["past", "stopped"]) if asks and names(spans[index - 1], Drug) else None


def _for_dosing(spans: Sequence[Span], index: int) -> Joined | None:
    """A weight that is wanted "for Eliquis dosing" is no question about the drug."""
    of_a_drug = index > 2 and said_at(spans, index - 2) == "for" and names(spans[index - 1], Drug)
    wanted = of_a_drug and any(names(one, Measurement) for one in spans[: index - 2])
    return (index - 2, index + 1, ["filler"]) if wanted else None


def _at_home(spans: Sequence[Span], index: int) -> Joined | None:
    """Of a drug or a device. A pressure "at home" is another result than the clinic's."""
    kept = index > 1 and said_at(spans, index - 1) == "at" and names(spans[index - 2], Term)
    measured = any(names(one, Measurement) for one in spans)
    return (index - 1, index + 1, ["filler", "doubted", "loose"]) if kept and not measured else None


def _taken(spans: Sequence[Span], index: int) -> Joined | None:
    """What she "has taken" takes in the past, unlike what "is being taken"."""
    perfect = any(one.text in ("has", "have", "'s") for span in spans[:index] for one in span.words)
    perfect = perfect and said_at(spans, index - 1) != "being"
    return (index, index + 1, [*spans[index].meanings, "tried"]) if perfect else None


RULES: dict[str, Rule] = {
    **dict.fromkeys("second third fourth fifth 2nd 3rd 4th 5th".split(), _nth_dose),
    **dict.fromkeys(("allergy", "allergies"), _allergy_drug),
    **dict.fromkeys(_ROUTES, _route),
    **dict.fromkeys(("problem", "problems", "issue", "issues", "trouble"), _trouble),
    **dict.fromkeys(("previous", "prior"), _previous),
    **dict.fromkeys(
        "inhaler inhalers sachet sachets infusion suspension syrup patch patches spray drops".split(), _form
    ),
    "needed": _needed,
    "course": _course,
    "home": _at_home,
    "taken": _taken,
    "dosing": _for_dosing,
    **dict.fromkeys(("stop", "end", "finish"), _came_to_an_end),
    **dict.fromkeys("tetanus lockjaw pneumococcus meningococcus haemophilus poliovirus".split(), _had_it),
}
