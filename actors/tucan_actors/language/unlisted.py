"""A disease, operation or drug that no table lists and the chart does not name, known by how its name ends."""

from collections.abc import Sequence
from itertools import dropwhile

from tucan_actors.language.grammar import has, names
from tucan_actors.language.lexicon import Span, Term
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import phrase_key

# Model-labelled.
_ENDINGS = {
    "conditions": "itis osis iasis emia oma pathy algia penia plegia paresis asthenia plasia trophy uria phagia "
    "phasia megaly lepsy ectasis syndrome disease disorder deficiency insufficiency palsy",
    "procedures": "ectomy otomy ostomy oscopy plasty pexy rrhaphy centesis desis ography",
    "medications": "mab nib pril sartan olol statin azole mycin cillin cycline floxacin gliptin gliflozin glutide "
    "dipine azepam triptan oxetine tidine setron parin xaban dronate vir afil asone olone",
}
# The tests that are also taken, and their other names as drugs.
_SUPPLEMENTS = {
    "Potassium": ("kcl", "klor con"),
    "Calcium": ("tums", "caltrate"),
    "Magnesium": (),
    "Vitamin D": ("vit d", "d3", "cholecalciferol", "colecalciferol", "ergocalciferol", "calcitriol", "alfacalcidol"),
    "Vitamin B12": ("b12", "cyanocobalamin", "hydroxocobalamin", "methylcobalamin"),
    "Folate": ("folic acid", "methylfolate"),
}
_AFTER_A_NAME = (*"?.,;!", "level", "levels", "result", "results", "test", "and", "or", "in", "on", "last", "trend")
_TAKES = ("on", "take", "taking", "getting")
_IN_A_LIST = ("and", "or", ",", "any")


def with_unlisted(spans: Sequence[Span]) -> Sequence[Span]:
    """One or two unknown words, with the "disease" that may follow them, become a term."""
    unknown = [index for index, span in enumerate(spans) if not span.meanings]
    if not unknown or unknown[-1] - unknown[0] > 1:
        return spans
    start, end = unknown[0], unknown[-1] + 1
    end += any(span.words[0].text in ("disease", "disorder") for span in spans[end : end + 1])
    words = [one for span in spans[start:end] for one in span.words]
    for place, endings in _ENDINGS.items():
        last = words[-1].text
        if last.endswith(tuple(endings.split())) and (len(words) > 1 or last not in endings.split()):
            said = " ".join(one.raw for one in words)
            thing = Thing(said, None, ((phrase_key(said),),), slices=frozenset([place]))
            return [*spans[:start], Span(words, [Term((thing,)), "unlisted"]), *spans[end:]]
    return spans


def has_a_stray_letter(spans: Sequence[Span]) -> bool:
    """The A of "hemoglobin A" is no article: it names something that no table lists."""
    for index, span in enumerate(spans[1:], 1):
        if len(span.words) == 1 and span.words[0].text == "a" and names(spans[index - 1], Term, Measurement):
            after = spans[index + 1].words[0].text if spans[index + 1 :] else "?"
            if after in _AFTER_A_NAME or (span.words[0].raw == "A" and not spans[0].words[0].raw.isupper()):
                return True
    return False


def is_a_supplement(spans: Sequence[Span]) -> bool:
    return all(
        any(isinstance(one, Measurement) and one.name in _SUPPLEMENTS for one in span.meanings) for span in spans
    )


def with_supplements(spans: Sequence[Span]) -> Sequence[Span]:
    """In "is she on potassium" it is no test, but a drug with any of its salts."""
    for index, span in enumerate(spans):
        tests = (one.name for one in span.meanings if isinstance(one, Measurement) and one.name in _SUPPLEMENTS)
        if (test := next(tests, None)) and not names(span, Term) and _lists_what_is_taken(spans[:index]):
            said = " ".join(one.raw for one in span.words)
            keys = tuple((phrase_key(name),) for name in (test, *_SUPPLEMENTS[test]))
            thing = Thing(said, None, keys, slices=frozenset(["medications"]))
            return with_supplements([*spans[:index], Span(span.words, [Term((thing,))]), *spans[index + 1 :]])
    return spans


def _lists_what_is_taken(before: Sequence[Span]) -> bool:
    """After "is she on", and after "is she on iron or"."""
    lead = list(dropwhile(lambda span: names(span, Term) or span.words[0].text in _IN_A_LIST, reversed(before)))
    return len(lead) > 1 and lead[0].words[0].text in _TAKES and has(lead[1], "patient", "current")
