"""Puts a request that was not understood into plainer words, which must then be understood in full."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import cache
from itertools import takewhile

from tucan_actors import datafiles
from tucan_actors.language import lexicon
from tucan_actors.language.bounds import Bound, bound_at
from tucan_actors.language.grammar import GRAMMAR, SEPARATORS, has, names
from tucan_actors.language.lexicon import Count, Relative, Sort, Span, Term
from tucan_actors.language.periods import MONTHS, Period
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Phrases, split

Edits = Iterator[tuple[Sequence[Span], str]]
"""Spans in a row, and the words that take their place."""

_NOUNS = {"diabetic": "diabetes", "asthmatic": "asthma", "epileptic": "epilepsy", "constipated": "constipation"}
_ON_HOLD = ("on hold", "held", "put on hold")
_GROWS = ("grow", "grown", "growing")
_CHANGE = re.compile(
    r"(?:(?:go|went|gone|bump|bumped|put|step|stepped|titrate|titrated|cut) (?:up|down|back)(?: on)?|bump|bumped|cut"
    r"|(?:increas|decreas|rais|reduc|chang|titrat|uptitrat|doubl|halv)ed?|(?:lower|adjust)(?:ed)?"
    r"|(?P<switch>switch(?:ed)?))(?: to)?(?: [\d.]+)?"
)
_EXPECTS_A_YES = re.compile(r"(is|was|has|did|does) not ((?:she|he) (?!not\b).+)")
_A_FINDING = r"(?:(?!and |or |but )\w+ ){0,2}\w+"
_DID_IT_SHOW = re.compile(rf"did (?:the|her|his) (?P<study>[\w ]+?) (?:show|find|reveal) {_A_FINDING}[ ?]*")
_SEEN = (
    "erosion|nodule|mass|fracture|effusion|stone|polyp|lesion|infiltrate|stenosis|metastasis|mets|change|finding"
    "|dysplasia|malignancy|abnormality|abnormalities|clot|bleed|cyst|adenoma|consolidation"
)
_ANY_ON = re.compile(rf"any (?:(?!and |or )\w+ )?(?:{_SEEN})(?:e?s)? on (?:(?:the|her|his) )?(?P<study>[\w ]+?)[ ?]*")
_CHANGED_IT = re.compile(r"when (?:did we (?:last )?change it|was it (?:last )?changed)[ ?]*")
_OF_A_DOSE = (*GRAMMAR - {"and", "or"}, "dose", "verb", "current")
_FELL_ILL = re.compile(r"when s?he (?:got diagnosed with|was diagnosed with|got|had|developed) (.+)")
_LABS_NORMAL = re.compile(r"(?:were|are) (?:her|his|the) (last |latest |recent |)labs (?:normal|ok|okay)[ ?]*")
_TREATED_WITH = re.compile(r"(?:what did (?:we|i|you|they) treat (.+) with|what was (.+) treated with)[ ?]*")
_OF_ITS_DOSES = re.compile(
    r"what was (?:the|her|his) (?P<a>.+) dose before (?:the (?:increase|decrease|change|reduction)"
    r"|(?:we|i|you|they|it was|it got) (?:changed|raised|increased|lowered|reduced|cut)(?: it)?)[ ?]*"
    r"|what dose of (?P<b>.+) was s?he on before[ ?]*"
)
_LAST_SAW = re.compile(r"when did (?:the |her |his )?(.+) last see (?:her|him)[ ?]*")
_WITHIN = re.compile(r"within (\w+ (?:years?|yrs?|months?))[ ?]*")
_HOW_WRITTEN = re.compile(r"how (?:is|'s|was) (?:the|her|his) (.+) (?:written|prescribed|ordered|dosed)[ ?]*")
_BEFORE_A_DRUG = re.compile(r"(?:what|which) (.+) was s?he (?:on|taking) (?:before|prior to) (.+?)[ ?]*")


def plainer(text: str, today: date) -> str:
    words = split(text)
    listed = ((start, *_listed().longest(words, start)) for start in range(len(words)))
    text = _edited(text, [(words[start].start, words[end - 1].end, str(new[0])) for start, end, new in listed if new])
    spans = lexicon.tag(split(text), today, bound_at)
    edits = (edit for index in range(len(spans)) for rule in _RULES for edit in rule(spans, index))
    return _edited(text, [(old[0].words[0].start, old[-1].words[-1].end, new) for old, new in edits])


@cache
def _listed() -> Phrases[object]:
    found: Phrases[object] = Phrases()
    for plain, phrases in datafiles.load(__package__, "paraphrases.yaml", dict[str, str]).items():
        lexicon.phrases_of(phrases, plain, found)
    return found


def _edited(text: str, edits: Sequence[tuple[int, int, str]]) -> str:
    """Of two edits that overlap, the one that ends later is made, and else the longer."""
    limit = len(text)
    for start, end, new in sorted(edits, key=lambda edit: (-edit[1], edit[0])):
        if end <= limit:
            text, limit = f"{text[:start]}{new}{text[end:]}", start
    return text


def _said(*spans: Span) -> str:
    return " ".join(one.text for span in spans for one in span.words)


def _is_one_name(phrase: str, *kinds: type) -> bool:
    whole, *rest = lexicon.tag(split(phrase), date.max)
    return not rest and names(whole, *kinds)


def _ingredient(span: Span) -> str:
    """Of a single drug or its brand. The "calcium" of "atorvastatin calcium" is a salt, and no second drug."""
    drugs = [one for one in span.meanings if isinstance(one, Drug) and len(one.ingredients) == 1]
    return next(iter(drugs[0].ingredients)) if drugs and not names(span, Measurement) else ""


def _half_of_a_pressure(spans: Sequence[Span], index: int) -> Edits:
    """ "BP below 140 systolic" is "systolic below 140"."""
    if index and (half := _said(spans[index])) in ("systolic", "diastolic"):
        limits = [one.limits for one in spans[index - 1].meanings if isinstance(one, Bound)]
        tests = [span for span in spans[:index] if names(span, Measurement)]
        if limits and len(limits[0]) == len(tests) == 1 and _said(*tests) in ("bp", "bps", "blood pressure"):
            yield tests, half
            yield [spans[index]], ""


def _over_some_results(spans: Sequence[Span], index: int) -> Edits:
    """The "over" of "over his last three readings" is no limit."""
    following = [span for span in spans[index + 1 : index + 3] if _said(span) not in ("the", "her", "his", "their")]
    if _said(spans[index]) in ("over", "across") and following and names(following[0], Count):
        yield [spans[index]], "of"


def _person_with_a_problem(spans: Sequence[Span], index: int) -> Edits:
    """ "A type 2 diabetic" has type 2 diabetes."""
    if noun := _NOUNS.get(_said(spans[index])):
        for start in range(max(0, index - 3), index + (not spans[index].meanings)):
            if _is_one_name(name := f"{_said(*spans[start:index])} {noun}".strip(), Thing):
                yield spans[start : index + 1], name
                return


def _growth(spans: Sequence[Span], index: int) -> Edits:
    """How a child has grown is its height and weight. What "she grew" is a culture's result."""
    grows = index and _said(spans[index]) in _GROWS and _said(spans[index - 1]) in ("she", "he")
    if grows and not any(names(one, Measurement, Term) or has(one, "polar") or "what" in _said(one) for one in spans):
        yield spans[index - 1 : index + 1], "the patient's height and weight changed"


def _test_for(spans: Sequence[Span], index: int) -> Edits:
    """To be "screened for syphilis" is to have a syphilis test."""
    if index and has(spans[index - 1], "tested") and _is_one_name(test := f"{_said(spans[index])} test", Measurement):
        yield spans[index - 1 : index + 1], f"done {test}"


def _results_for(spans: Sequence[Span], index: int) -> Edits:
    """ "HIV and syphilis results" are those of their tests."""
    listed = takewhile(lambda span: has(span, "and", "comma") or names(span, Thing), spans[index:])
    following = spans[index + len(list(listed)) :][:1]
    of_results = following and (has(following[0], "results") or following[0].words[-1].singular in ("result", "status"))
    if of_results and names(spans[index], Thing) and _is_one_name(test := f"{_said(spans[index])} test", Measurement):
        yield [spans[index]], test


def _positive(spans: Sequence[Span], index: int) -> Edits:
    """What is positive in "was the strep positive" is its test."""
    around = _said(*spans[:index][-1:]), _said(*spans[index + 1 : index + 2])
    judged = around in (("the", "positive"), ("the", "negative")) and names(spans[index], Thing)
    if judged and _is_one_name(test := f"{_said(spans[index])} test", Measurement):
        yield [spans[index]], test


def _what_happened(spans: Sequence[Span], index: int) -> Edits:
    if index == 1 and has(spans[0], "happened") and _said(spans[0]).endswith("with"):
        named = [span for span in spans[1:] if not has(span, *GRAMMAR)]
        if len(named) == 1 and _ingredient(named[0]):
            yield spans, f"{_said(*named)} dose history"


def _level_of_a_brand(spans: Sequence[Span], index: int) -> Edits:
    """A laboratory names the ingredient."""
    is_a_level = index and _said(spans[index]) in ("level", "levels", "trough")
    if is_a_level and (ingredient := _ingredient(spans[index - 1])):
        yield [spans[index - 1]], ingredient


def _combination(spans: Sequence[Span], index: int) -> Edits:
    """Each part of "carbidopa-levodopa" is looked up, as in "carbidopa/levodopa"."""
    if index and (second := _ingredient(spans[index])) and _ingredient(spans[index - 1]) not in ("", second):
        yield spans[index - 1 : index + 1], f"{_said(spans[index - 1])}, {_said(spans[index])}"


def _dose_change(spans: Sequence[Span], index: int) -> Edits:
    """A chart has no changes as such, but each dose with its dates: "when did we go up on the sertraline"."""
    if index or not has(spans[0], "when", "why", "is", "was"):
        return
    named = [span for span in spans if names(span, Drug) and not names(span, Measurement)]
    rest = [one for one in spans if one not in named and not has(one, *GRAMMAR, "when", "why", "latest", "all", "dose")]
    change = _CHANGE.fullmatch(_said(*rest))
    if change and len(named) == 1 + bool(change["switch"]) and not any(has(one, "and", "or") for one in spans[:-1]):
        yield spans, ", ".join(f"{_said(one)} dose history" for one in named)


def _of_a_relative(spans: Sequence[Span], index: int) -> Edits:
    """A family history tells at what age a relative fell ill, and of what they died."""
    if not names(spans[index], Relative):
        return
    before, rest = _said(*spans[:index]), _said(*spans[index + 1 :])
    before = re.sub(r" (?:her|his|their|my|(?:the|this|named) (?:named )?(?:patient|pt) 's)$", "", before)
    if before == "how old was" and (fell_ill := _FELL_ILL.fullmatch(rest)):
        yield spans, f"when did the patient's {_said(spans[index])} have {fell_ill[1]}"
    elif before in ("tell me about", "what do we know about") and not rest.strip(" ?."):
        yield spans, f"what is the family history of the patient's {_said(spans[index])}"
    elif before == "what did" and rest.rstrip(" ?") in ("die of", "die from", "have"):
        yield (
            spans,
            f"what is the {'fatal ' * rest.startswith('die')}family history of the patient's {_said(spans[index])}",
        )


def _against_the_one_before(spans: Sequence[Span], index: int) -> Edits:
    """It goes without saying that the latest is compared."""
    if has(spans[index], "latest") and any(has(one, "versus-last") for one in spans[index + 1 :]):
        yield [spans[index]], ""


def _visit_of_a_day(spans: Sequence[Span], index: int) -> Edits:
    if index and _said(*spans[index - 1 : index + 3]) == "at yesterday 's visit":
        yield spans[index - 1 : index + 3], "yesterday"


def _it(spans: Sequence[Span], index: int) -> Edits:
    """In a second question, as in "was he on efavirenz, and why did he come off it"."""
    named = [span for span in spans if names(span, Term, Measurement)]
    if _said(spans[index]) == "it" and named and any(has(one, "and") for one in spans[spans.index(named[0]) : index]):
        alone = all(spans.index(one) > index for one in named[1:])
        if alone and _said(spans[index - 1]) != "for":
            yield [spans[index]], _said(named[0])


def _treated_with(spans: Sequence[Span], index: int) -> Edits:
    if not index and (found := _TREATED_WITH.fullmatch(_said(*spans))):
        yield spans, f"what medication did the patient get for {found[1] or found[2]}"


def _of_one_drug(spans: Sequence[Span], index: int) -> Edits:
    """A drug's entries have its directions and its earlier doses, and those around it what came before."""
    said = "" if index else _said(*spans)
    if (found := _HOW_WRITTEN.fullmatch(said)) and _is_one_name(found[1], Drug):
        yield spans, f"what is the dose of {found[1]}"
    elif (found := _OF_ITS_DOSES.fullmatch(said)) and _is_one_name(name := found["a"] or found["b"], Drug):
        yield spans, f"{name} dose history"
    elif (found := _BEFORE_A_DRUG.fullmatch(said)) and all(_is_one_name(one, Drug) for one in found.groups()):
        yield spans, f"drugs around {found[2]}"


def _dose_at_a_time(spans: Sequence[Span], index: int) -> Edits:
    """A drug's entries in a period give the doses of that period."""
    said = [] if index else [span for span in spans if not has(span, "filler", "wh", "was", "patient")]
    said = [span for span in said if _said(span) not in ("on", "taking", "?")]
    rest = [span for span in said if _said(span) not in ("dose", "dose of", "dosage", "how much")]
    if len(said) == 3 and len(rest) == 2 and _ingredient(rest[0]) and names(rest[1], Period):
        yield spans, f"list {_said(*rest)}"


def _only_then(spans: Sequence[Span], index: int) -> Edits:
    """A period leaves out all other times by itself."""
    if index and index == len(spans) - 1 and _said(spans[index]) == "only" and names(spans[index - 1], Period):
        yield [spans[index]], ""


def _coming_up(spans: Sequence[Span], index: int) -> Edits:
    """A value that is "coming up" rises, and is no appointment."""
    if index and _said(spans[index]) == "coming up" and names(spans[index - 1], Measurement):
        yield [spans[index]], "rising"


def _range(spans: Sequence[Span], index: int) -> Edits:
    """That of an INR is its goal."""
    if index and _said(spans[index]) == "range" and names(spans[index - 1], Measurement):
        yield [spans[index]], "goal" if _said(spans[index - 1]) == "inr" else "highest and lowest"


def _on_hold(spans: Sequence[Span], index: int) -> Edits:
    """A drug's entries say whether it is on hold, and why."""
    named = [] if index else [span for span in spans if names(span, Drug)]
    rest = (span for span in spans if span not in named and not has(span, *GRAMMAR, "why", "when", "current"))
    if len(named) == 1 and has(spans[0], "why", "when", "is", "was") and _said(*rest) in _ON_HOLD:
        yield spans, f"{_said(*named)} dose history"


def _shared_head(spans: Sequence[Span], index: int) -> Edits:
    """In "breast or ovarian cancer", the first is a cancer too."""
    following = spans[index + 1 :]
    if following and has(following[0], *SEPARATORS):
        last = next((span for span in following if len(span.words) > 1 or not _may_be_listed(span)), None)
        if last and names(last, Thing) and _is_one_name(name := f"{_said(spans[index])} {last.words[-1].text}", Thing):
            yield [spans[index]], name


def _may_be_listed(span: Span) -> bool:
    return has(span, *SEPARATORS) or names(span, Sort) or not span.meanings


def _negative_question(spans: Sequence[Span], index: int) -> Edits:
    """At the start, "wasn't she on ramipril" asks what "was she" does."""
    if not index and (found := _EXPECTS_A_YES.fullmatch(_said(*spans))):
        yield spans, f"{found[1]} {found[2]}"


def _month_as_a_name(spans: Sequence[Span], index: int) -> Edits:
    """ "Her December labs" are her labs in December."""
    following = spans[index + 1 : index + 2]
    dated = any(names(one, Measurement) or has(one, "labs", "vitals", "encounters", "imaging") for one in following)
    month, _, year = _said(spans[index]).partition(" ")
    if dated and len(month) > 3 and month in MONTHS and (not year or (len(year) == 4 and year.isdigit())):
        yield [spans[index], *following], f"{_said(*following)} in {_said(spans[index])}"


def _seen_by_a_specialty(spans: Sequence[Span], index: int) -> Edits:
    if not index and (found := _LAST_SAW.fullmatch(_said(*spans))) and _is_one_name(found[1], Sort):
        yield spans, f"when did the patient last see {found[1]}"


def _within_a_span(spans: Sequence[Span], index: int) -> Edits:
    """What one has had "within five years" one had in the last five."""
    if spans[index].words[0].text != "within" or not (found := _WITHIN.fullmatch(_said(*spans[index:]))):
        return
    of_a_shot = any(isinstance(one, Thing) and one.section == "vaccines" for span in spans for one in span.meanings)
    if of_a_shot and not any(has(one, "up-to-date", "next") for one in spans):
        yield spans[index:], f"in the last {found[1]}?"


def _shown_by_a_study(spans: Sequence[Span], index: int) -> Edits:
    """Whether "the X-ray showed erosions" is for the user to read from its conclusion."""
    said = "" if index else _said(*spans)
    if found := _DID_IT_SHOW.fullmatch(said) or _ANY_ON.fullmatch(said):
        study = lexicon.tag(split(found["study"]), date.max)
        if any(isinstance(one, Thing) and one.section == "procedures" for span in study for one in span.meanings):
            yield spans, f"what did the patient's {found['study']} show"


def _topic_first(spans: Sequence[Span], index: int) -> Edits:
    """As in "peanut IgE, is it coming down"."""
    if not index and names(spans[0], Measurement) and _said(*spans[1:4]) in (", is it", ", has it", ", was it"):
        yield spans[:4], f"{_said(spans[2])} the patient's {_said(spans[0])}"


def _beside_a_drug(spans: Sequence[Span], index: int) -> Edits:
    """One drug is taken "with the" other, and a value has changed "on the" drug since that was started."""
    said, following = _said(*spans[index : index + 2]).split(), spans[index + 2 : index + 3]
    if index and following and names(following[0], Drug) and said[1:] in (["the"], ["that"], ["her"], ["his"]):
        if said[0] == "with" and names(spans[index - 1], Drug) and has(spans[0], "is"):
            yield spans[index : index + 2], "and"
        elif (
            said[0] == "on"
            and any(has(one, "trend") for one in spans)
            and any(names(one, Measurement) for one in spans)
        ):
            yield spans[index : index + 2], "since starting"


def _changed_too(spans: Sequence[Span], index: int) -> Edits:
    """A second question about the same drug: "..., and when did we last change it"."""
    named = [span for span in spans[:index] if names(span, Drug)]
    alone = all(span in named or has(span, *_OF_A_DOSE) for span in spans[:index])
    if has(spans[index], "and") and len(named) == 1 and alone and _CHANGED_IT.fullmatch(_said(*spans[index + 1 :])):
        yield spans, f"{_said(*named)} dose history"


def _due(spans: Sequence[Span], index: int) -> Edits:
    """With no word on what for, it is a birth that is due."""
    if not index and _said(*spans).rstrip(" ?") in ("when is she due", "when 's she due"):
        yield spans, "what is her due date"


def _labs_normal(spans: Sequence[Span], index: int) -> Edits:
    """Only as the whole request: "when were her labs normal" does not ask for the abnormal ones."""
    if not index and (found := _LABS_NORMAL.fullmatch(_said(*spans))):
        yield spans, f"were the patient's {found[1]}labs abnormal"


_RULES: tuple[Callable[[Sequence[Span], int], Edits], ...] = (
    _half_of_a_pressure,
    _over_some_results,
    _person_with_a_problem,
    _growth,
    _test_for,
    _results_for,
    _positive,
    _what_happened,
    _level_of_a_brand,
    _combination,
    _dose_change,
    _of_a_relative,
    _against_the_one_before,
    _visit_of_a_day,
    _it,
    _treated_with,
    _of_one_drug,
    _dose_at_a_time,
    _only_then,
    _coming_up,
    _range,
    _on_hold,
    _shared_head,
    _negative_question,
    _month_as_a_name,
    _seen_by_a_specialty,
    _within_a_span,
    _shown_by_a_study,
    _topic_first,
    _beside_a_drug,
    _changed_too,
    _due,
    _labs_normal,
)
