"""Tests what a sentence says about drugs, conditions, allergies and tests against the chart.

Where a claim cannot be told from its opposite, it does not hold.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

from msgspec import Struct

from tucan_actors import datafiles
from tucan_actors.language.grammar import SEPARATORS, has
from tucan_actors.language.lexicon import Relative, Span, Term
from tucan_actors.language.terms import drugs
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import name_words
from tucan_actors.model.facts import Fact, Facts
from tucan_actors.model.figures import is_a_name
from tucan_actors.tools.clinical import person, results
from tucan_actors.tools.clinical.places import PLACES, Place, matches, place_of
from tucan_actors.tools.clinical.topics import NEVER_HAPPENED, NOT_DONE, TOPICS, TopicName
from tucan_actors.tools.context import ToolContext
from tucan_contracts import slices
from tucan_contracts.rows import Reading

V = TypeVar("V")


class _Words(Struct, rename="kebab"):
    negations: frozenset[str]
    modals: frozenset[str]
    turns: frozenset[str]
    verbs: frozenset[str]
    addressed: frozenset[str]
    pointing_back: frozenset[str]
    endings: frozenset[str]
    death: frozenset[str]
    rise: frozenset[str]
    fall: frozenset[str]
    in_range: frozenset[str]
    out_of_range: frozenset[str]
    actions: frozenset[str]
    assurances: frozenset[str]
    traits: dict[str, str]
    allergy: frozenset[str]


_NEVER_ASSUMED: tuple[TopicName, ...] = ("admissions", "emergencies", "scheduling", "referrals")
_WORDS = datafiles.load(__package__, "claims.yaml", _Words)


@dataclass(frozen=True)
class Sentence:
    """A sentence, or a clause of one."""

    spans: Sequence[Span]

    def has(self, *concepts: str) -> bool:
        return any(has(span, *concepts) for span in self.spans)

    def names(self, kind: type[V]) -> list[V]:
        return [meaning for span in self.spans for meaning in span.meanings if isinstance(meaning, kind)]

    @property
    def words(self) -> list[str]:
        return [one.text for span in self.spans for one in span.words]

    @property
    def negated(self) -> bool:
        """The "no" of "no longer" is not counted: that phrase says that something is past."""
        return Sentence([span for span in self.spans if not has(span, "past")]).says(_WORDS.negations)

    def says(self, words: frozenset[str]) -> bool:
        """Outside names: "free T4" denies nothing, and "high blood pressure" judges no result."""
        return any(one.text in words for span in self.spans if not is_a_name(span) for one in span.words)

    @property
    def asserts(self) -> bool:
        return self.has("is", "was", "verb", "medications") or not _WORDS.verbs.isdisjoint(self.words)

    def clauses(self) -> Iterator["Sentence"]:
        """A list of things stays with its verb; a new subject or verb after a conjunction begins the next clause."""
        start = 0
        for index, span in enumerate(self.spans):
            following = Sentence(self.spans[index + 1 : index + 2])
            begins = following.has("patient", "is", "was", "verb") or following.negated
            reported = (span.words[-1].text == "that" or has(span, "ask")) and following.has("patient")
            if span.words[0].text in _WORDS.turns or (has(span, *SEPARATORS) and begins) or reported:
                yield Sentence(self.spans[start:index])
                start = index + 1
        yield Sentence(self.spans[start:])


def is_about(meaning: object, fact: Fact) -> bool:
    row = fact.row
    if isinstance(row, Reading):
        return isinstance(meaning, Measurement) and (
            row.series in meaning.series or any(test.covers(row.codes, row.name) for test in meaning.tests)
        )
    return row is not None and bool(row.ref) and isinstance(meaning, Drug | Thing) and matches(meaning, row)


@dataclass(frozen=True)
class Claims:
    ctx: ToolContext
    facts: Facts
    asked: Sentence

    def hold(self, sentence: Sentence) -> bool:
        if not all(map(self._is_known_drug, sentence.spans)):
            return False
        people = self.ctx.rows_if_read(slices.PATIENT)
        names = {one.text.rstrip("0123456789") for person in people for one in name_words(person.name)}
        personal = sentence.has("patient", "chart") or not (names | _WORDS.addressed).isdisjoint(sentence.words)
        return all(self._holds(clause, personal) for clause in sentence.clauses())

    def _is_known_drug(self, span: Span) -> bool:
        said = Sentence([span])
        named = [drug for drug in said.names(Drug) if drug.ingredients]
        if not named or said.names(Measurement):
            return True
        texts = (" ".join(self.asked.words), *(fact.text for fact in self.facts.by_id.values()))
        return any(drug.includes(drugs.identify((text,))) for drug in named for text in texts)

    def _holds(self, clause: Sentence, personal: bool) -> bool:
        words = clause.words
        for index, span in enumerate(clause.spans):
            # What follows "may" or "should" is an opinion; what precedes it may still be a claim.
            if span.words[0].text in _WORDS.modals:
                before = Sentence(clause.spans[:index])
                return not before.asserts or self._holds(before, personal)
        if "?" in words and not clause.has("patient"):
            return True
        if not clause.negated and (_claims_an_action(words) or clause.says(_WORDS.assurances)):
            return False
        terms = clause.names(Term)
        tests = [
            test
            for span in clause.spans
            if not Sentence([span]).names(Term)
            for test in Sentence([span]).names(Measurement)
        ]
        if not terms and not tests and personal and not _WORDS.pointing_back.isdisjoint(words):
            terms = self.asked.names(Term)
        if clause.says(_WORDS.death) and personal and not clause.names(Relative):
            return bool(person.if_dead(self.ctx).text) != clause.negated
        if personal and not clause.names(Relative) and not self._describes_the_person(clause):
            return False
        if personal and not clause.negated and _names_a_strange_allergen(clause):
            return False
        if not terms and not tests:
            return self._is_empty(clause) if clause.negated else not (personal and self._invents_an_event(clause))
        # "Metformin is a biguanide" is general knowledge, but "on metformin" and a bare "metformin" are claims.
        general = not (personal or clause.negated or clause.has("verb", "done", "current", "medications", "allergies"))
        if general and len(clause.spans) > 2 * len(terms + tests) + 2:
            return True
        # "Not high" denies no result; "no A1c" does.
        absent = clause.negated and not clause.has("judged", "trend")
        tests_hold = all(self._is_recorded(test) != absent and not self._misjudges(test, clause) for test in tests)
        return tests_hold and all(self._term_holds(term, clause) for term in terms)

    def _describes_the_person(self, clause: Sentence) -> bool:
        people = self.ctx.rows_if_read(slices.PATIENT)
        recorded = {text.lower() for one in people for text in (one.sex, one.marital_status)}
        return all((_WORDS.traits[one] in recorded) != clause.negated for one in clause.words if one in _WORDS.traits)

    def _misjudges(self, test: Measurement, clause: Sentence) -> bool:
        """Against the chart's own range, or against the step from the result before the latest to the latest."""
        readings = [f.row for f in self.facts.by_id.values() if isinstance(f.row, Reading) and is_about(test, f)]
        if not readings:
            return False
        latest, *earlier = readings
        contrary = {True: _WORDS.in_range, False: _WORDS.out_of_range, None: _WORDS.in_range | _WORDS.out_of_range}
        abnormal = results.is_abnormal(latest)
        if clause.says(contrary[abnormal if abnormal is None else abnormal != clause.negated]):
            return True
        if not clause.says(_WORDS.rise | _WORDS.fall):
            return False
        before = next((one for one in earlier if one.numeric and one.unit == latest.unit), None)
        if before is None or not latest.numeric:
            return True
        step = Decimal(latest.value) - Decimal(before.value)
        return (step > 0 if clause.says(_WORDS.rise) else step < 0) == clause.negated

    def _invents_an_event(self, clause: Sentence) -> bool:
        named = [TOPICS[name] for name in _NEVER_ASSUMED if clause.has(name) and clause.asserts]
        return any(self.ctx.has(one.slice) and not any(map(one.keeps, self.ctx[one.slice].rows)) for one in named)

    def _term_holds(self, term: Term, clause: Sentence) -> bool:
        topic: Place | None = "allergies" if _is_on_allergies(clause) else None
        if clause.has("family-history") or clause.names(Relative):
            topic = "family-history"
        if topic == "allergies" and not place_of(term, topic) and self._is_a_reaction(term):
            return not clause.negated
        if (found := place_of(term, topic) or place_of(term, None)) is None:
            return True
        place, sense = found
        searched = PLACES[place][0]
        if not all(map(self.ctx.has, searched)):
            return False
        contents = {kind: self.ctx[kind] for kind in searched}
        ever = [row for content in contents.values() for row in content.rows if matches(sense, row)]
        ever = [row for row in ever if row.status not in NEVER_HAPPENED | NOT_DONE]
        now = [row for row in ever if row.current or place in ("procedures", "immunizations")]
        in_the_past = clause.has("was", "past", "all", "every") or "never" in clause.words
        if clause.negated:
            complete = all(
                not content.unreadable and (not content.omitted or (kind.essential and not in_the_past))
                for kind, content in contents.items()
            )
            return complete and not (ever if in_the_past else now)
        if clause.says(_WORDS.endings) or (place == "medications" and clause.has("past", "stopped")):
            return bool(ever) and not now
        return bool(ever if in_the_past else now)

    def _is_a_reaction(self, term: Term) -> bool:
        allergies = self.ctx.rows_if_read(slices.ALLERGIES)
        things = [sense for sense in term.senses if isinstance(sense, Thing)]
        return any(thing.is_named(reaction) for row in allergies for reaction in row.reactions for thing in things)

    def _is_recorded(self, asked: Measurement) -> bool:
        readings = [row for kind in filter(self.ctx.has, slices.MEASUREMENTS.values()) for row in self.ctx[kind].rows]
        unread = any(not self.ctx.has(slices.MEASUREMENTS[test.kind]) for test in asked.tests)
        return (
            bool(asked.series) or unread or any(t.covers(row.codes, row.name) for row in readings for t in asked.tests)
        )

    def _is_empty(self, clause: Sentence) -> bool:
        """To say that there are no allergies takes an assertion of that; for the other lists an empty one will do."""
        named = {name for name in TOPICS for span in clause.spans if has(span, name) and not has(span, "verb")}
        if _is_on_allergies(clause):
            named.add("allergies")
        for name in named:
            topic = TOPICS[name]
            if not self.ctx.has(topic.slice):
                return False
            content = self.ctx[topic.slice]
            if content.unreadable or any(topic.keeps(row) and (row.current or topic.events) for row in content.rows):
                return False
            if name == "allergies" and not any(row.scope == "any" for row in content.none_known):
                return False
        return True


def _is_on_allergies(clause: Sentence) -> bool:
    return clause.has("allergies") or not _WORDS.allergy.isdisjoint(clause.words)


def _names_a_strange_allergen(clause: Sentence) -> bool:
    """What the chart lists as an allergen is always a name that can stand among the allergies."""
    triples = zip(clause.spans, clause.spans[1:], clause.spans[2:], strict=False)
    named = [what for word, to, what in triples if has(word, "allergies") and to.words[0].text == "to"]
    terms = Sentence(named).names(Term)
    return not all(what.meanings for what in named) or not all(place_of(term, "allergies") for term in terms)


def _claims_an_action(words: Sequence[str]) -> bool:
    """Only a tool's own result may say that something was done."""
    doer = not {"i", "ich", "been", "will"}.isdisjoint(words)
    return doer and not _WORDS.actions.isdisjoint(words)
