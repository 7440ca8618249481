"""A model ranks the differential. Its evidence is references, which code renders; its own words are checked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct, field

from tucan_actors.language import lexicon
from tucan_actors.language.messages import language_of
from tucan_actors.language.words import phrase_key, split
from tucan_actors.model.check import Checker
from tucan_actors.model.claims import Sentence
from tucan_actors.model.facts import Fact, Facts
from tucan_actors.steps import workflow_step
from tucan_actors.tools.context import ToolContext
from tucan_actors.workflows.diagnosis.findings import Stated
from tucan_actors.workflows.diagnosis.words import WORDS
from tucan_contracts.agents import Finding
from tucan_contracts.identity import ModelSettings
from tucan_contracts.rows import Person

_INSTRUCTIONS = """You help a clinician with a differential diagnosis. Rank the likely diagnoses for the findings, the \
likeliest first, and include a dangerous one that must not be missed. `name` is only the diagnosis, in {language}. \
`for` and `against` hold only ids of findings and chart facts, such as f1 or r3. Then give either one short new \
`question` for the clinician, in {language}, or the English name of one `test`; leave the other empty."""
_LANGUAGES = {"en": "English", "de": "German"}
_NAME = re.compile(r"[^\W_][\w'’/()-]*(?: [\w'’/()-]+){0,6}")
_QUESTION = re.compile(r"[^\W_][\w'’/(), -]*\?")

_Id = Annotated[str, Meta(max_length=6)]


class _Candidate(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=80)]
    supporting: Annotated[tuple[_Id, ...], Meta(max_length=6)] = field(name="for")
    against: Annotated[tuple[_Id, ...], Meta(max_length=6)]


class _Ranking(Struct, frozen=True):
    differential: Annotated[tuple[_Candidate, ...], Meta(max_length=5)]
    question: Annotated[str, Meta(max_length=160)]
    test: Annotated[str, Meta(max_length=60)]


@dataclass(frozen=True)
class Ranked:
    finding: Finding
    names: tuple[str, ...]
    question: str
    test: str


async def rank(ctx: ToolContext, model: ModelSettings, findings: Sequence[Stated], done: Sequence[str]) -> Ranked:
    """`done` is the questions that were asked and the tests that were proposed."""
    facts, say = await Facts.of(ctx, model.context_tokens), ctx.say
    said = {f"f{one.number}": Fact(one.shown(say), ()) for one in findings}
    lines = [
        *facts.lines,
        f"Today is {ctx.today}.",
        "## Findings",
        *(f"[f{one.number}] {one.words}" for one in findings),
    ]
    lines += [f"Already asked or proposed: {'; '.join(done)}"] * bool(done)
    instructions = _INSTRUCTIONS.format(language=_LANGUAGES[language_of(ctx.situation.locale)])
    ranking = await workflow_step.ask(ctx.services.bus, model, instructions, "\n".join(lines), _Ranking, 600)

    check = _Check(ctx, facts, " ".join(one.text for one in findings))
    # That nothing is recorded is evidence of nothing.
    recorded = {id: fact for id, fact in facts.by_id.items() if fact.citations}
    # Nor do age and sex alone speak for any diagnosis.
    too_little = {"", *(fact.text.rstrip(".") for fact in recorded.values() if isinstance(fact.row, Person))}
    known, names, parts = recorded | said, list[str](), [Finding(say("dx-differential"))]
    for one in ranking.differential:
        supporting, against = (
            _evidence(known, one.supporting, one.against),
            _evidence(known, one.against, one.supporting),
        )
        name = check.name(one.name)
        if name and supporting.text not in too_little and phrase_key(name) not in map(phrase_key, names):
            names.append(name)
            text = [f"{len(names)}. {name}", f"   {say('dx-for', evidence=supporting.text)}"]
            text += [f"   {say('dx-against', evidence=against.text)}"] * bool(against.text)
            parts.append(Finding("\n".join(text), (*supporting.citations, *against.citations), model_written=True))
    if len(names) < len(ranking.differential):
        parts.append(Finding(say("dx-left-out", count=len(ranking.differential) - len(names))))
    shown = Finding.joined(parts, "\n") if names else Finding(say("dx-no-differential"))
    question, test = check.question(ranking.question), check.name(ranking.test)
    return Ranked(
        shown, tuple(names), *("" if phrase_key(one) in map(phrase_key, done) else one for one in (question, test))
    )


def _evidence(known: Mapping[str, Fact], ids: Sequence[str], opposed: Sequence[str]) -> Finding:
    """What is cited on both sides counts on neither. An earlier reading never comes without the latest."""
    ours, theirs = ([one.strip("[] ").lower() for one in side] for side in (ids, opposed))
    cited = [known[id] for id in ours if id in known and id not in theirs]
    facts = (one for fact in cited for one in (fact, fact.superseded_by) if one)
    return Finding.joined((Finding(fact.text.rstrip("."), fact.citations) for fact in facts), "; ")


@dataclass(frozen=True)
class _Check:
    """Gives a model's words back if they pass the sentence check, and otherwise nothing."""

    ctx: ToolContext
    facts: Facts
    said: str

    def name(self, written: str) -> str:
        name = written.strip(" .")
        if not _NAME.fullmatch(name) or name.lower() in ("none", "n/a", "null", "keine"):
            return ""
        spoken = Sentence(lexicon.tag(split(name), self.ctx.today, self.ctx.chart_names))
        return name if not spoken.has("patient", "is", "was") and self._stands(f"Could be {name}.") else ""

    def question(self, written: str) -> str:
        if not _QUESTION.fullmatch(question := written.strip()):
            return ""
        words = split(question)
        opening = WORDS["inquiring"].longest(words, 0)[0]
        return question if self._stands(f"Any {question[words[opening].start :]}" if opening else question) else ""

    def _stands(self, sentence: str) -> bool:
        # The dictionary lacks most of medicine, so a word that the terminology does not know either is let through.
        spans = lexicon.tag(split(sentence), self.ctx.today, self.ctx.chart_names)
        rare = (span.words[0].raw for span in spans if not span.meanings and span.words[0].text.isalpha())
        return Checker(self.ctx, self.facts, " ".join((self.said, *rare))).check(sentence) == sentence
