"""Tells a question from a remark or an instruction, by the order of its words."""

from collections.abc import Sequence
from datetime import date
from itertools import dropwhile, pairwise, takewhile

from tucan_actors.language import lexicon
from tucan_actors.language.lexicon import Relative, Sort, Span, Term
from tucan_actors.language.periods import Period
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import atoms_of, word

SEPARATORS = frozenset({"and", "or", "comma"})
GRAMMAR = SEPARATORS | {"filler", "ask", "wh", "polar", "is", "was", "patient", "us"}
"""The concepts that no tool needs to declare."""

MARKS = frozenset(
    "verb ahead yearless attending began planned stopped doubted unlisted treated how-is been".split()
    + "any-result new dose-history controlled usual versus-last findings how-many partly-named earlier".split()
    + "again abnormal critical in-office to-drugs to-foods to-environment positive-for".split()
    + "what-for where-is which-side severity ended duration how doing given prescriber specialty".split()
    + "time-of-day stage examined tested patient whole-series tried age-then elapsed daily-total level".split()
)
"""The concepts that a word keeps, however else it is read."""

_QUESTION_WORDS = ("wh", "when", "count", "since", "who", "where", "why", "prescriber", "performer", "happened")
_WANTS = {"need", "want", "like"}
_ORDERS = _WANTS | {"do", "check", "get", "have", "see", "me", "us"}
_ORDERABLE = (
    *("scheduling", "referrals", "imaging", "labs", "medications", "immunizations", "documents", "encounters"),
    *("care-team", "procedures"),
)
_DONE_FOR_A_PROBLEM = ("encounters", "admissions", "emergencies", "procedures")
_PICKS_A_PATIENT = ("latest", "previous", "next", "first", "started", "every", "count")
_RECORDS = ("tasks", "care-plans", "imaging", "diagnostic-reports", "labs", "vitals", "insurance")
_PICKS = ("latest", "first", "highest", "lowest", "best", "worst", "every")
_MADE_BY_A_STUDY = {
    "Ejection fraction": ("echo", "echocardiogram", "tte"),
    **dict.fromkeys(("Bone density T-score", "Hip T-score", "Spine T-score"), ("dexa", "dxa", "density")),
    "QTc interval": ("ecg", "ekg"),
    **dict.fromkeys(("FEV1", "FVC", "FEV1/FVC ratio"), ("spirometry", "pft")),
}
_UNPLACED = GRAMMAR - {"patient"} | {"latest", "value", "all", "current"}
"""Concepts that `in_place` leaves alone."""
_ADVERBS = {"still", "currently", "already", "also", "even"}
_NEED_AN_AUXILIARY = {"ever", "have", "been", "on", "allergic", "take", "use", "smoke", "drink", "weigh", "get", "any"}
_GETS = {"get", "getting", "receive", "received", "receiving", "given"}
_ASK_MORE = ("how", "where", "of", "from", "for", "with", "to", "about", "at", "in")
_PRESENT = {"do", "does", "is", "are"}
_SUBJECTS = {"she", "he", "they", "i", "we", "patient", "pt", "shes", "hes"}


def has(span: Span, *concepts: str) -> bool:
    for meaning in span.meanings:  # noqa: SIM110 (the hottest loop of all, and twice as fast this way)
        if type(meaning) is str and meaning in concepts:
            return True
    return False


def is_grammar(span: Span) -> bool:
    for meaning in span.meanings:  # noqa: SIM110
        if type(meaning) is str and meaning in GRAMMAR:
            return True
    return False


def names(span: Span, *kinds: type) -> bool:
    for meaning in span.meanings:  # noqa: SIM110
        if isinstance(meaning, kinds):
            return True
    return False


def in_place(spans: Sequence[Span]) -> list[Span]:
    """Leaves each word only the meanings that it can have where it stands."""
    placed: list[Span] = []
    for index, span in enumerate(spans):
        if _stands_anywhere(span):
            placed.append(span)
        elif has(span, "tag") and _asks_to_confirm(spans, index):
            placed.append(Span([word("?")], ["and"]))
        elif has(span, "of-a-study"):
            if not _is_made_by(span, spans[:index]):
                return in_place([*spans[:index], *_taken_apart(span), *spans[index + 1 :]])
            placed.append(Span(span.words, ["filler"]))
        elif has(span, "of-a-test") and not _is_of_a_test(spans, index):
            return in_place([*spans[:index], *_taken_apart(span), *spans[index + 1 :]])
        elif [one.text for one in span.words] == ["on"] and _names_a_record(spans[index + 1 :]):
            placed.append(Span(span.words, ["filler"]))
        elif span.words[0].text in ("on", "in") and len(span.words) == 1 and _names_a_treatment(spans[index + 1 :]):
            placed.append(Span(span.words, ["recent", "verb"]))
        elif _is_the_purpose_of_a_drug(spans, index) or _is_in_a_state(spans, index):
            return in_place([*spans[:index], *_taken_apart(span), *spans[index + 1 :]])
        elif has(span, "versus-last") and span.words[-1].text == "ones":
            placed.append(Span(span.words, [one for one in span.meanings if one != "versus-last"]))
        elif _is_given(spans, index):
            placed.append(Span(span.words, [one for one in span.meanings if not isinstance(one, Measurement)]))
        elif _asks_what_for(spans, index):
            placed.append(Span(span.words, ["why"]))
        elif vaccine := _as_a_vaccine(spans[:index], span, spans[index + 1 : index + 2]):
            placed.append(Span(span.words, [vaccine]))
        elif span.words[0].text in ("anything", "something") and _is_a_remedy(spans, index):
            ever = any(one.words[-1].text == "had" for one in spans[:index])
            placed += [span, Span(span.words, ["medications", "tried"] if ever else ["medications"])]
        elif has(span, "opening") and _content(spans[:index][::-1]):
            return in_place([*spans[:index], *_taken_apart(span), *spans[index + 1 :]])
        elif has(span, "interjection"):
            opens = not _content(spans[:index][::-1]) and not _describes(span, spans[index + 1 :])
            placed.append(Span(span.words, ["filler"] if opens else [m for m in span.meanings if m != "filler"]))
        elif has(span, "judged") and _judges_a_test(spans[:index], spans[index + 1 :]):
            placed.append(span)
        elif has(span, "closing", "judged", "leading") and has(span, "leading") != _goes_on(spans[index + 1 :]):
            return in_place([*spans[:index], *_taken_apart(span), *spans[index + 1 :]])
        elif has(span, "patient") and _means_other_patients(spans, index):
            placed.append(Span(span.words, ["misplaced"]))
        else:
            placed.append(span)
    return placed


def _stands_anywhere(span: Span) -> bool:
    for meaning in span.meanings:
        if type(meaning) is not str or meaning not in _UNPLACED:
            return False
    return span.words[0].text not in ("on", "in", "for", "anything", "something")


def _describes(span: Span, following: Sequence[Span]) -> bool:
    """As in "morning glucose" and "right knee replacement"."""
    return has(span, "adjective") and any(
        names(one, Measurement, Term, Sort) or has(one, "medications", "labs", "vitals") for one in following[:1]
    )


def _is_the_purpose_of_a_drug(spans: Sequence[Span], index: int) -> bool:
    """After "insulin" or "admitted", "for her diabetes" names a problem, and not every drug for it."""
    if len(spans[index].words) < 2 or spans[index].words[0].text != "for" or not names(spans[index], Drug):
        return False
    before = _content(spans[:index][::-1])
    return any(names(span, Drug) or has(span, *_DONE_FOR_A_PROBLEM) for span in before)


def _is_in_a_state(spans: Sequence[Span], index: int) -> bool:
    """To have "been in AF" is no visit, unlike to have "been in for AF"."""
    ends_in_in = len(spans[index].words) > 1 and spans[index].words[-1].text == "in"
    return ends_in_in and any(names(span, Term) for span in spans[index + 1 : index + 2])


def _is_given(spans: Sequence[Span], index: int) -> bool:
    """In "did he get oxygen" it is a treatment, and in "did he get a potassium" a test."""
    if not (names(spans[index], Term) and names(spans[index], Measurement)):
        return False
    said = [one.text for span in spans for one in span.words]
    as_a_test = sum(has(span, "done") for span in spans) > 1 or not {"a", "an", "her", "his", "we"}.isdisjoint(said)
    return not as_a_test and not _GETS.isdisjoint(said) and not {"she", "he"}.isdisjoint(said)


def _asks_what_for(spans: Sequence[Span], index: int) -> bool:
    """The last word of "what is her potassium for" asks for a reason, and not for a result."""
    if spans[index].words[0].text != "for" or len(spans[index].words) > 1 or not index:
        return False
    return names(spans[index - 1], Measurement) and all(has(span, *SEPARATORS) for span in spans[index + 1 : index + 2])


def _is_of_a_test(spans: Sequence[Span], index: int) -> bool:
    """What a thing is wanted for may also open the request: "for the referral, her meds"."""
    return any(names(earlier, Measurement) for earlier in spans[:index]) or (not index and has(spans[0], "filler"))


def _is_made_by(study: Span, before: Sequence[Span]) -> bool:
    """An ejection fraction comes from an echo, but the latest pulse need not be the one "on her echo"."""
    tests = [one.name for span in before for one in span.meanings if isinstance(one, Measurement) and one.tests]
    return bool(tests) and all(study.words[-1].singular in _MADE_BY_A_STUDY.get(test, ()) for test in tests)


def _asks_to_confirm(spans: Sequence[Span], index: int) -> bool:
    """The end of "she's on metformin right" is a question mark, unlike that of "is her dose right"."""
    before = [span for span in spans[:index] if not is_padding(span)]
    statement = len(before) > 2 and has(before[0], "patient") and _states(before)
    ends = all(map(is_padding, spans[index + 1 :])) or spans[index + 1].words[0].text == "?"
    return statement and not has(before[-1], "is", "was") and ends


def _names_a_record(following: Sequence[Span]) -> bool:
    """After "on", as in "on his care plan" and "on the PHQ-9", where no drug is being taken."""
    if not following or following[0].words[0].text not in ("the", "her", "his", "their", "my"):
        return False
    thing = next((span for span in following if not has(span, "filler", "patient", "latest")), None)
    return thing is not None and not names(thing, Term) and (names(thing, Measurement) or has(thing, *_RECORDS))


def _judges_a_test(before: Sequence[Span], following: Sequence[Span]) -> bool:
    """As in "any high potassium" and "was her ferritin low last time"."""
    if before and has(before[-1], "polar"):
        return any(names(span, Measurement) for span in following[:1])
    only_when = all(has(span, "all", "latest", "recent") or names(span, Period) for span in _content(following))
    return only_when and any(names(span, Measurement) for span in _content(before[::-1]))


def _names_a_treatment(following: Sequence[Span]) -> bool:
    """Whether she is still "on dialysis" is for the user to say, from the dates."""
    following = [span for span in following if span.words[0].text not in ("a", "an")][:1]
    senses = [sense for span in following for sense in span.meanings if not isinstance(sense, Term)]
    return bool(senses) and all(isinstance(one, Thing) and one.section in ("procedures", "devices") for one in senses)


def _as_a_vaccine(before: Sequence[Span], span: Span, following: Sequence[Span]) -> Term | None:
    """One has had hep A, but had "her hep A" and "hep A doses" only as a shot."""
    if not names(span, Thing):
        return None
    vaccines = tuple(one for one in span.meanings if isinstance(one, Thing) and one.section == "vaccines")
    owned = len(before) > 1 and before[-1].words[-1].text in ("her", "his") and not has(before[0], "when")
    given = owned and (has(before[-2], "done") or before[-2].words[-1].text in ("had", "got"))
    dosed = any(has(one, "dose") and "dose" in atoms_of(one.words) for one in (*before[-1:], *following))
    begun = [one.text for span in before[-2:] for one in span.words] in (["she", "started"], ["he", "started"])
    counted = any(has(one, "whole-series") or one.words[0].text == "both" for one in before[-1:])
    return Term(vaccines) if vaccines and (given or dosed or begun or counted) else None


def _is_a_remedy(spans: Sequence[Span], index: int) -> bool:
    """A bare "anything for her gout" asks for drugs, and not whether she has gout."""
    rest = _content(spans[index + 1 :])
    before = (span for span in _content(spans[:index][::-1]) if not has(span, "is", "was", "patient", "ask"))
    if not rest or spans[index + 1].words[0].text != "for" or any(before):
        return False
    purposes = (
        one.by_purpose if isinstance(one, Drug) else isinstance(one, Thing) and one.section == "conditions"
        for one in rest[-1].meanings
    )
    return any(purposes) and all(has(span, "patient") for span in rest[:-1])


def _content(spans: Sequence[Span]) -> list[Span]:
    """What stands before the next separator, without padding."""
    clause = takewhile(lambda span: not has(span, *SEPARATORS), spans)
    return [span for span in clause if not is_padding(span)]


def _goes_on(following: Sequence[Span]) -> bool:
    return not all(has(span, "all", "current") for span in _content(following))


def _taken_apart(span: Span) -> list[Span]:
    if len(span.words) == 1:
        return [Span(span.words, ["misplaced"])]
    return [*lexicon.tag(span.words[:1], date.max), *lexicon.tag(span.words[1:], date.max)]


def _means_other_patients(spans: Sequence[Span], index: int) -> bool:
    """As in "the last patient" and "patients with diabetes", while "the patients allergies" lacks an apostrophe."""
    words, following = spans[index].words, spans[index + 1 : index + 2]
    if index and words[0].singular in ("patient", "pt"):
        before = spans[index - 1]
        if has(before, *_PICKS_A_PATIENT) or before.words[-1].text in ("which", "any"):
            return True
    owns_what_follows = any(not has(span, *GRAMMAR, "verb", "who", "done", "using") for span in following)
    return words[-1].text in ("patients", "pts") and not owns_what_follows


def mood(spans: Sequence[Span], start: int, end: int) -> frozenset[str] | None:
    """`asked` if the clause is put as a question, and `yes-or-no` too for that kind; None if it is no request."""
    whole = spans[start:end]
    clause = [span for span in whole if not is_padding(span)]
    if not clause:
        return frozenset()
    opening = next((span for span in clause if not has(span, "ask")), clause[-1])
    if _commands(whole, opening) or _orders_something(whole, opening) or _asks_in_general(whole):
        return None
    if whole[0].words[0].text == "we":
        return None
    mark = next((span.words[0].text for span in spans[end:] if span.words[0].text in ("?", ".", "!")), "")
    if any(has(span, *_QUESTION_WORDS) or span.words[0].text in ("how", "what") for span in clause):
        return frozenset({"asked", "planned"} if _asks_what_is_planned(clause) else {"asked"})
    if mark == "?" or has(opening, "is", "was", "polar") or has(clause[0], "polar") or _lacks_its_auxiliary(clause):
        of_now = {"present-tense"} if opening.words[0].text in ("is", "are") else set()
        return frozenset({"asked", "yes-or-no", *of_now})
    if has(clause[0], "ask") and not _states(clause[1:], by_pronoun=True):
        return frozenset({"asked"})
    if _picks_among_records(clause):
        return frozenset({"asked"})
    remark = _states(clause) or (has(clause[-1], "predicate") and not has(clause[0], "scheduling", "labs", "vitals"))
    return None if remark else frozenset()


def _asks_what_is_planned(clause: Sequence[Span]) -> bool:
    """Neither "when does she start" nor "what day is her scan" is about the past, unlike "what day is it from"."""
    return clause[-1].words[-1].text != "from" and any(
        has(span, "when") and span.words[0].text in ("when", "what", "which") and following.words[0].text in _PRESENT
        for span, following in pairwise(clause)
    )


def _lacks_its_auxiliary(clause: Sequence[Span]) -> bool:
    """No remark is put like "she have eczema", "he still taking iron" or "EKG ever done"."""
    said = [one.text for span in clause if not has(span, "ask") for one in span.words if one.text not in _ADVERBS]
    if len(said) > 2 and said[0] in ("he", "she"):
        return said[1] in _NEED_AN_AUXILIARY or said[1].endswith("ing") or said[-1] == "yet"
    return "ever" in said and not any(has(span, "is", "was", *_PICKS) for span in clause[: said.index("ever")])


def _picks_among_records(clause: Sequence[Span]) -> bool:
    """The verb in "lowest LDL he's had" and "every med she's been on" belongs to a relative clause."""
    ends_in_its_verb = clause[-1].words[-1].text in (
        "had",
        "been",
        "on",
        "taken",
        "tried",
        "got",
        "gotten",
        "was",
        "gone",
    )
    return has(clause[0], *_PICKS) and ends_in_its_verb and any(has(span, "patient") for span in clause)


def _commands(clause: Sequence[Span], opening: Span) -> bool:
    """Both "flag her chart" and "record a weight" begin with a verb that is a noun too."""
    after = clause[clause.index(opening) + 1 :]
    may_be_a_verb = has(opening, "imperative") and not opening.words[-1].plural
    return may_be_a_verb and bool(after) and not has(after[0], "ask", "value", "trend", "every", *SEPARATORS)


def _orders_something(clause: Sequence[Span], opening: Span) -> bool:
    """Both "check a potassium" and "I need metformin" want something new, unlike "do we have a potassium"."""
    for index, (verb, following) in enumerate(pairwise(clause)):
        said = [one.text for one in verb.words]
        if (verb is not opening and not has(verb, "ask")) or said[-1] not in _ORDERS or _asks_for_a_record(said):
            continue
        wanted = _content(clause[index + 1 :])
        if (said[-1] in _WANTS or said[0] == "let") and wanted and names(wanted[0], Term):
            return all(has(span, "immunizations", "medications") for span in wanted[1:])
        thing = clause[min(index + 2, len(clause) - 1)]
        if following.words[0].text in ("a", "an", "another") and opening in (verb, thing):
            of_records = any(has(s, "trend", "every") or s.words[-1].text in ("list", "history") for s in clause)
            return (names(thing, Measurement, Term) or has(thing, *_ORDERABLE)) and not of_records
    return False


def adds_an_order(spans: Sequence[Span]) -> bool:
    """In "let's check her A1c and a CMP", the "a" shows that both are to be drawn."""
    said = [span.words[-1].text for span in spans]
    return "check" in said and any(
        said[index - 2] == "and" and said[index - 1] in ("a", "an") and names(spans[index], Measurement)
        for index in range(2, len(spans))
    )


def _asks_for_a_record(said: Sequence[str]) -> bool:
    return len(said) > 1 and said[0] in ("do", "did", "have", "has", "we")


def _asks_in_general(clause: Sequence[Span]) -> bool:
    """None of "what is metformin", "what is an A1c" and "how is diabetes diagnosed" is about a chart."""
    if clause[0].words[0].text == "how" and has(clause[0], "wh"):
        return any(has(span, "done", "began", "imperative") for span in clause) and not any(
            has(span, "patient", "trend") for span in clause
        )
    said = [span.words[0].text for span in clause]
    if said[0] in ("what", "which") and "used" in said and not any(has(span, "patient") for span in clause):
        return True
    if len(clause) < 3 or clause[0].words[0].text != "what" or not has(clause[1], "is"):
        return False
    if len(clause) == 3:
        return names(clause[2], Term) and not names(clause[2], Measurement)
    return len(clause) == 4 and clause[2].words[0].text in ("a", "an")


def ends_in_half_a_question(spans: Sequence[Span]) -> bool:
    """Both "and what of?" and "and how?" ask for more, while "which one?" is answered with the question before it."""
    said = list(dropwhile(lambda span: has(span, *SEPARATORS), reversed(spans)))
    last = list(takewhile(lambda span: not has(span, *SEPARATORS), said))
    if len(last) < len(said) and all(map(is_grammar, last)) and any(has(span, "treated") for span in last):
        return True  # "And what did we prescribe?"
    content = [span.words[-1].text for span in last if not is_grammar(span)]
    if len(last) < len(said) and content == ["prescribed"] and not any(has(span, "patient") for span in last):
        return True
    if len(last) == len(said) or not all(has(span, "wh", "filler") for span in last):
        return False
    return any(has(span, "wh") for span in last) and any(span.words[-1].text in _ASK_MORE for span in last)


def is_only_a_purpose(clause: Sequence[Span]) -> bool:
    """The end of "what is he on for asthma and for eczema" does not ask whether he has eczema."""
    return (
        bool(clause)
        and has(clause[0], "purpose")
        and all(names(span, Thing) or is_padding(span) or has(span, "patient") for span in clause)
    )


def is_padding(span: Span) -> bool:
    return has(span, *SEPARATORS) or (has(span, "filler") and not has(span, "ask", "wh", "polar"))


def _states(clause: Sequence[Span], by_pronoun: bool = False) -> bool:
    """A subject stands before its verb: "she takes metformin", "the A1c was high", "flu shot given"."""
    for index, (span, following) in enumerate(pairwise(clause)):
        if span.words[-1].text in _SUBJECTS and has(following, "is", "was", "verb", "done", "past", "started"):
            return index == 0 or not by_pronoun
        befell = following.words[0].text in ("fell", "broke") or following.words[0].text.endswith("ed")
        if not index and span.words[-1].text in ("she", "he") and names(following, Term) and befell:
            return True
        if names(span, Relative) and following.words[0].text == "'s" and has(clause[-1], "phone", "contact-details"):
            return False
        if not by_pronoun and (has(following, "done") or (has(following, "is", "was") and index + 2 < len(clause))):
            return not any(has(earlier, "latest") for earlier in clause[: index + 1]) or not has(following, "done")
    return False
