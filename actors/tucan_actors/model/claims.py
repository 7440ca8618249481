"""Tests what a sentence says about drugs, conditions, allergies and tests against the chart."""

from collections.abc import Iterator, Sequence

from tucan_actors.language import lexicon
from tucan_actors.language.grammar import SEPARATORS, has
from tucan_actors.language.lexicon import Span, Term
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words
from tucan_actors.model.facts import Fact, Facts
from tucan_actors.tools.clinical.look_up import PLACES, Place, matches, place_of
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, TOPICS
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Reading

_NEGATIONS = {"no", "not", "never", "none", "nothing", "without", "neither", "nor", "denies", "nkda", "nka"}
_NEGATIONS |= {"kein", "keine", "keinen", "nicht", "nie"}
_MODALS = {"can", "cannot", "could", "may", "might", "should", "would", "consider", "if", "whether", "avoid", "unable"}
_MODALS |= {"kann", "konnte", "sollte"}
_TURNS = {"but", "although", "though", "however", "while", "whereas", "because", "so", "aber"}
_VERBS = {"ist", "hat", "nimmt", "bekommt", "war", "hatte"}


def is_negated(spans: Sequence[Span]) -> bool:
    return any(one.text in _NEGATIONS for span in spans for one in span.words)


def asserts(spans: Sequence[Span]) -> bool:
    return any(has(span, "is", "was", "verb", "medications") or span.words[0].text in _VERBS for span in spans)


def facts_named(spans: Sequence[Span], facts: Facts) -> Iterator[Fact]:
    meanings = [meaning for span in spans for meaning in span.meanings if not isinstance(meaning, str)]
    for fact in facts.by_id.values():
        if fact.row and fact.row.ref and any(_is_about(meaning, fact) for meaning in meanings):
            yield fact


def _is_about(meaning: object, fact: Fact) -> bool:
    assert fact.row
    if isinstance(row := fact.row, Reading):
        if not isinstance(meaning, Measurement):
            return False
        return row.series in meaning.series or any(test.covers(row.codes, row.name) for test in meaning.tests)
    return isinstance(meaning, Drug | Thing) and matches(meaning, row)


def hold(ctx: ToolContext, spans: Sequence[Span], asked: str, facts: Facts) -> bool:
    """Where a claim cannot be told from its opposite, it does not hold."""
    about_patient = any(has(span, "patient") or span.words[0].text in ("you", "your", "sie", "er") for span in spans)
    about_patient |= any(one.text in _own_names(ctx) for span in spans for one in span.words)
    return all(_drug_is_known(span, asked, facts) for span in spans) and all(
        _clause_holds(ctx, clause, about_patient) for clause in _clauses(spans)
    )


def _own_names(ctx: ToolContext) -> set[str]:
    people = ctx[slices.PATIENT].rows if ctx.has(slices.PATIENT) else ()
    return {one.text.rstrip("0123456789") for person in people for one in name_words(person.name)}


def _drug_is_known(span: Span, asked: str, facts: Facts) -> bool:
    named = [meaning for meaning in span.meanings if isinstance(meaning, Drug) and meaning.ingredients]
    if not named or any(isinstance(meaning, Measurement) for meaning in span.meanings):
        return True
    sources = (asked, *(fact.text for fact in facts.by_id.values()))
    return any(drug.includes(drugs.identify((text,))) for drug in named for text in sources)


def _clauses(spans: Sequence[Span]) -> Iterator[Sequence[Span]]:
    """A list of things stays with its verb; a new subject or verb after a conjunction begins the next clause."""
    start = 0
    for index, (span, following) in enumerate(zip(spans, [*spans[1:], None], strict=True)):
        begins = following and (has(following, "patient", "is", "was", "verb") or is_negated([following]))
        if span.words[0].text in _TURNS or span.words[0].text == ";" or (has(span, *SEPARATORS) and begins):
            yield spans[start:index]
            start = index + 1
    yield spans[start:]


def _clause_holds(ctx: ToolContext, clause: Sequence[Span], about_patient: bool) -> bool:
    words = [one.text for span in clause for one in span.words]
    negated = is_negated(clause)
    modal = next((index for index, span in enumerate(clause) if span.words[0].text in _MODALS), None)
    if modal is not None:  # What follows "may" or "should" is an opinion; what precedes it may still be a claim.
        return not asserts(clause[:modal]) or _clause_holds(ctx, clause[:modal], about_patient)
    if "?" in words:
        return True
    past = any(has(span, "was", "past", "all", "every") for span in clause) or "never" in words
    stopped = any(has(span, "past") for span in clause) and not negated
    relative = any(
        has(span, "family-history") or any(isinstance(m, lexicon.Relative) for m in span.meanings) for span in clause
    )
    topic: Place | None = (
        "family-history" if relative else "allergies" if any(has(s, "allergies") for s in clause) else None
    )
    terms = [meaning for span in clause for meaning in span.meanings if isinstance(meaning, Term)]
    tests = [
        m
        for span in clause
        for m in span.meanings
        if isinstance(m, Measurement) and not any(isinstance(t, Term) for t in span.meanings)
    ]
    if not terms and not tests:
        return not negated or _none_is_true(ctx, clause)
    # Without the patient in it, "metformin is a biguanide" is general knowledge, but "on metformin" is a claim.
    if (
        not about_patient
        and not negated
        and not topic
        and not any(has(span, "verb", "done", "current", "medications") for span in clause)
    ):
        return len(clause) > 2 * len(terms) + 2 or all(
            _term_holds(ctx, term, None, False, True, False) for term in terms
        )
    if tests and not negated and not all(_is_recorded(ctx, test) for test in tests):
        return False
    if (
        tests
        and negated
        and not any(has(span, "judged", "trend") for span in clause)
        and any(_is_recorded(ctx, test) for test in tests)
    ):
        return False
    return all(_term_holds(ctx, term, topic, negated, past, stopped) for term in terms)


def _term_holds(ctx: ToolContext, term: Term, topic: Place | None, negated: bool, past: bool, stopped: bool) -> bool:
    if (found := place_of(term, topic) or place_of(term, None)) is None:
        return True
    place, sense = found
    searched = PLACES[place][0]
    if not all(map(ctx.has, searched)):
        return False
    rows = [row for kind in searched for row in ctx[kind].rows if matches(sense, row)]
    rows = [row for row in rows if row.status not in NEVER_HAPPENED | NOT_DONE]
    event = place in ("procedures", "immunizations")
    now = [row for row in rows if row.current or event]
    if negated:
        whole = all(
            not ctx[kind].unreadable and (not ctx[kind].omitted or (kind.essential and not past)) for kind in searched
        )
        return whole and not (rows if past else now)
    return bool(rows) and (event or (not now if stopped and place == "medications" else past or bool(now)))


def _is_recorded(ctx: ToolContext, asked: Measurement) -> bool:
    readings = (row for kind in filter(ctx.has, slices.MEASUREMENTS.values()) for row in ctx[kind].rows)
    return bool(asked.series) or any(test.covers(row.codes, row.name) for row in readings for test in asked.tests)


def _none_is_true(ctx: ToolContext, clause: Sequence[Span]) -> bool:
    """To say that there are no allergies takes an assertion of that; for the other lists an empty one will do."""
    for name, topic in TOPICS.items():
        said = any(has(span, name) and span.words[0].text not in ("on", "take") for span in clause)
        if said or (name == "allergies" and any(one.text in ("nkda", "nka") for span in clause for one in span.words)):
            if not ctx.has(topic.slice):
                return False
            content = ctx[topic.slice]
            listed = any(topic.keeps(row) and (row.current or topic.events) for row in content.rows)
            if (
                listed
                or content.unreadable
                or (name == "allergies" and not any(row.scope == "any" for row in content.none_known))
            ):
                return False
    return True
