"""Finds what may make a question narrower than it is read, or about somebody else."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from tucan_actors.language import pointing
from tucan_actors.language.grammar import GRAMMAR, SEPARATORS, has, is_padding, names
from tucan_actors.language.lexicon import Relative, Span, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.unlisted import has_a_stray_letter, with_supplements

# Any other filler withholds the yes, so a new one in the lexicon cannot cause a wrong yes.
_SAYS_NOTHING = frozenset(
    "a an the of to for in at on with this that it there her his their our my me us you we patient known some any all "
    "chart record file list system notes documented recorded listed noted charted evidence mention or not anything "
    "please pls plz thanks thank um uh like know again by chance happen if can could".split()
)
_GIVEN = ("need", "needed", "require", "required", "used", "given")
_OWNERS = ("her", "his", "their", "the", "my")
_THROUGHOUT = ("since", "for", "until", "till", "through", "throughout", "as")
_CAME_BACK = re.compile(r"\bc[ao]me back\b")
_OR_THE_LIKE = re.compile(r"\b(?:(?:any|some)thing|drugs?|meds?|medications?) like\b|\bor (?:any|some)thing\b|\betc\b")
_OF_A_PERSON = re.compile(
    r"\bs?he (?:aware|interested|recall|look|looking)\b|\b(?:husband|wife|spouse) (?:\w+ )?abus|abuse (?:from|by)\b"
)
_UNANSWERED = re.compile(
    r"\b(?:that visit|did (?:we|i|they) do about|did (?:s?he|(?:the )?(?:named )?(?:patient|pt)) (?:ever )?follow up)\b"
)
_CHANGED = re.compile(
    r"\bwhen was (?:the |her |his )?(\w+) (?:last )?(?:(?:in|de)creased|raised|lowered|reduced|changed)\b"
)
_TWO_PEOPLE = re.compile(r"\bhe (?:\w+ ){1,2}(?:for |to )?her\b|\bshe (?:\w+ ){1,2}(?:for |to )?him\b")
"""One of them is a clinician, whose orders are not told from those of others."""
_SEES_ANOTHER = re.compile(
    r"\b(?:s?he|patient|pt) (?:\w+ )?(?:see|saw|seen|seeing) (?:him|them|her)"
    r"(?: last| next| again)?(?: [?.,]|$| (?:in|on|for|and)\b)"
)
"""The one who is seen is then not the patient."""
_PRONOUNS = ("she", "he", "they")
_OWN_TIME = ("latest", "first", "previous", "when", "past", "all")
_EVENTS = ("admissions", "emergencies", "encounters", "procedures", "imaging", "immunizations")
_CONTACT = ("phone", "email", "address", "contact-details")


def withholds_the_yes(clause: Sequence[Span]) -> bool:
    """Whether an entry that is found may still fall short of what was asked."""
    said = list(dropwhile(is_padding, clause))
    terms = [index for index, span in enumerate(said) if names(span, Term)]
    if not terms:
        return False
    # "Losartan?" does not say what about it, and of two things joined by "and" only one may be there.
    bare = all(names(span, Term) or is_padding(span) for span in said)
    of_all = any(has(span, "and", "comma") for span in said[terms[0] : terms[-1]])
    # "Did she take her metformin" presumes that it is prescribed, which is all that the chart can tell.
    presumed = any(one.words[-1].text in _OWNERS and names(other, Drug) for one, other in pairwise(said))
    # Nor can it tell whether she ever "needed" what she has for an emergency.
    presumed |= any(names(span, Drug) for span in said) and any(
        one.text in _GIVEN for span in said for one in span.words
    )
    presumed |= any(has(span, "using") for span in said) and said[terms[0] - 1].words[-1].text in _OWNERS  # "Her CPAP"
    # An entry may touch a period without lasting through it, and one who has afib need not be "in afib".
    lasting = any(names(span, Period) and span.words[0].text in _THROUGHOUT for span in said)
    lasting &= not any(
        isinstance(one, Thing) and one.section in ("procedures", "vaccines") for one in said[terms[0]].meanings
    )
    in_a_state = terms[0] > 0 and said[terms[0] - 1].words[-1].text == "in"
    return bare or of_all or presumed or lasting or in_a_state or any(map(_may_qualify, said))


def means_something_else(spans: Sequence[Span]) -> bool:
    """Whether a word that is passed over elsewhere changes this question."""
    said = " ".join(one.text for span in spans for one in span.words)
    senses = [one for span in spans if not names(span, Measurement) for one in span.meanings]
    of_a_problem = any(isinstance(one, Thing) and one.section == "conditions" for one in senses)
    # An allergy to a like drug is shown anyway.
    of_a_drug = any(isinstance(one, Drug) and one.ingredients for one in senses) and "allergies" not in senses
    recurs = of_a_problem and _CAME_BACK.search(said) and not any(has(span, "value", "labs") for span in spans)
    changed = any(names(span, Measurement) for span in spans) and _CHANGED.search(said)
    if changed and drugs.identify((changed[1],)).ingredients:  # Its dose is meant, and not its level.
        return True
    return bool(recurs or (of_a_drug and _OR_THE_LIKE.search(said))) or any(
        one.search(said) for one in (_UNANSWERED, _OF_A_PERSON, _SEES_ANOTHER, _TWO_PEOPLE)
    )


def _may_qualify(span: Span) -> bool:
    only_filler = has(span, "filler") and not has(span, *GRAMMAR - {"filler"})
    return only_filler and not all(one.text in _SAYS_NOTHING for one in span.words)


def with_a_shared_period(spans: Sequence[Span]) -> Sequence[Span]:
    """The year of "any ER visits or admissions in 2025" is that of both."""
    periods = [index for index, span in enumerate(spans) if names(span, Period)]
    if len(periods) != 1:
        return spans
    if any(has(span, *_OWN_TIME) or span.words[-1].text in ("history", "hx") for span in spans):
        return spans
    shared: list[Span] = []
    for index, span in enumerate(spans):
        verbs = ("is", "was", "polar") if span.words[0].text == "or" else ()
        rest = (one for one in spans[index + 1 : periods[0]] if not has(one, *verbs, "filler"))
        joins = span.words[0].text in ("and", "or") and 0 < index < periods[0] and has(spans[index - 1], *_EVENTS)
        shared += [spans[periods[0]], span] if joins and all(has(one, *_EVENTS, "or") for one in rest) else [span]
    return shared


def lists_pt_as_a_test(spans: Sequence[Span]) -> bool:
    """In "INR and PT" and "PT or OT" it is no word for the patient, which would be passed over."""
    for index, span in enumerate(spans):
        if span.words[-1].text == "pt" and has(span, "patient") and not names(span, Measurement):
            alone = all(has(one, *SEPARATORS) for one in (*spans[:index][-1:], *spans[index + 1 : index + 2]))
            opens_a_list = any(has(one, "and", "or") for one in spans[index + 1 : index + 2]) and any(
                names(one, Term, Measurement) for one in spans[index + 2 : index + 3]
            )
            if opens_a_list or (alone and any(names(one, Term, Measurement) for one in spans)):
                return True
    return False


def with_their_owners(spans: Sequence[Span]) -> Sequence[Span] | None:
    """None if a part may be about a relative, a doctor or a contact, as in "who is her PCP and what's the number"."""
    if has_a_stray_letter(spans) or not (spans := pointing.resolved(with_supplements(spans)) or ()):
        return None
    if not any(names(span, Relative) or has(span, "care-team", "next-of-kin", "family-history") for span in spans):
        return spans
    placed = list(spans)
    for index, span in enumerate(spans):
        before, following = spans[:index], spans[index + 1 : index + 2]
        if span.words[-1].text in _PRONOUNS:
            joined = any(one.words[0].text in ("and", "or") for one in following)
            if joined or any(names(one, Relative) for one in before):
                return None
        elif has(span, "phone", "name") and _follows_the_contact(before):
            placed[index] = Span(span.words, ["filler"])  # A contact is given with both.
        elif has(span, *_CONTACT) and any(has(one, "care-team", "next-of-kin") for one in before):
            return None
    return placed


def _follows_the_contact(before: Sequence[Span]) -> bool:
    between = ("filler", "is", "wh", "name", *SEPARATORS)
    said = [span for span in before if not has(span, *between) and span.words[-1].text != "their"]
    return bool(said) and has(said[-1], "next-of-kin")
