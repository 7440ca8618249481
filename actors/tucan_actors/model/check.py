"""Checks a model's text a sentence at a time, before anyone reads or hears it.

The model's own digits never reach the user as chart values: a sentence that quotes one is replaced by the facts that
it quotes, as code rendered them. A sentence that states what the chart does not support is left out.
"""

import re
from collections.abc import Iterable, Sequence

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.grammar import GRAMMAR, has
from tucan_actors.language.messages import language_of
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import phrase_key, split
from tucan_actors.model.claims import Claims, Sentence, is_about
from tucan_actors.model.facts import Fact, Facts
from tucan_actors.model.figures import Figures, figures_in, held_by, is_a_name
from tucan_actors.tools.context import ToolContext
from tucan_actors.urgent.patterns import intents
from tucan_contracts.agents import Finding
from tucan_contracts.api import Status
from tucan_contracts.rows import Allergy, Condition, Medication, Person, Reading
from tucan_contracts.urgent import CALLERS

_REFERENCES = re.compile(r"[\[(]\s*([rt]\d+(?:\s*[,;]\s*[rt]\d+)*)\s*[\])]")
_LIST_MARKER = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)]|#+)\s+")
_MARKUP = re.compile(r"[\[\]*`\x00-\x1f]")
_VERDICT = re.compile(r"(?i)[\s*]*(yes|no|correct|ja|nein)\**(\s*[,.!:–—-]+\**\s*|\s*$)")


class Checker:
    def __init__(self, ctx: ToolContext, facts: Facts, asked: str) -> None:
        self.ctx, self.facts = ctx, facts
        self.asked = self._read(asked)
        self.shown: list[Fact] = []
        self.left_out = False
        self.advice: list[str] = []
        """What the model was told about its bad calls, which is not for the user."""

    @property
    def status(self) -> Status:
        return Finding.joined(Finding(fact.text, status=fact.status) for fact in self.shown).status

    def check(self, written: str) -> str:
        """What the user may be given in a sentence's place."""
        marker = match[0] if (match := _LIST_MARKER.match(written)) else ""
        written = written[len(marker) :].strip()
        if self.ctx.situation.identity.role in CALLERS and intents(__package__, "counsel.yaml").within(written):
            self.left_out = True
            return ""
        if self._repeats_advice(written):
            return ""
        # A bare yes or no cannot be checked, and the facts that follow it say more.
        if verdict := _VERDICT.match(written):
            written = written[verdict.end() : verdict.end() + 1].upper() + written[verdict.end() + 1 :]
        pieces = _REFERENCES.split(written)
        prose = [_MARKUP.sub("", piece) for piece in pieces[::2]]
        groups = [[self.facts.by_id.get(key) for key in re.findall(r"[rt]\d+", keys)] for keys in pieces[1::2]]
        cited = [fact for group in groups for fact in group if fact]
        sentence = self._read(" ".join(prose))
        if not groups and sentence.words == self.asked.words:  # A weak model gives the question back as its answer.
            return ""
        instead = self._instead(sentence, cited, whole=all(map(all, groups)))
        if instead is None and cited and not self._holds_with_names(prose, groups):
            instead = cited
        if instead is not None:
            return marker + text if (text := self.plain(instead)) else ""
        self.shown += cited
        rendered = [f"[{'; '.join(fact.text.rstrip('.') for fact in group if fact)}]" for group in groups]
        return marker + "".join(piece + fact for piece, fact in zip(prose, [*rendered, ""], strict=True))

    def plain(self, facts: Iterable[Fact]) -> str:
        """Those that have not been shown yet. An earlier reading never comes without the latest."""
        wanted = dict.fromkeys(one for fact in facts for one in (fact.superseded_by, fact) if one)
        new = [fact for fact in wanted if fact not in self.shown]
        self.shown += new
        return " ".join(fact.text if fact.text.endswith(".") or "\n" in fact.text else f"{fact.text}." for fact in new)

    def _repeats_advice(self, written: str) -> bool:
        """A few words may be in it by chance."""
        said = phrase_key(_MARKUP.sub("", written))
        return len(said) > 20 and any(said in phrase_key(one) for one in self.advice)

    def _holds_with_names(self, prose: Sequence[str], groups: Sequence[Sequence[Fact | None]]) -> bool:
        """A true fact can stand in a false sentence: "she is allergic to [metformin]"."""
        rows = ([fact.row for fact in group if fact] for group in groups)
        names = [
            ", ".join(row.name for row in group if isinstance(row, Allergy | Condition | Medication)) for group in rows
        ]
        named = " ".join(f"{piece} {name}" for piece, name in zip(prose, [*names, ""], strict=True))
        return not any(names) or Claims(self.ctx, self.facts, self.asked).hold(self._read(named))

    def _read(self, text: str) -> Sentence:
        return Sentence(lexicon.tag(split(text), self.ctx.today, self.ctx.chart_names))

    def _instead(self, sentence: Sentence, cited: Sequence[Fact], whole: bool) -> Sequence[Fact] | None:
        """The facts to give in place of the sentence; None if it may stand."""
        if whole and all(has(span, *GRAMMAR, "not") or not span.words[0].text.isalnum() for span in sentence.spans):
            return cited
        figures = figures_in(sentence.spans, self.ctx.today)
        if whole and figures and (quoted := self._quoted(figures, sentence, cited)):
            return [*cited, *quoted]
        if (
            not whole
            or (figures and not self._is_the_users(figures, sentence))
            or self._has_strange_word(sentence)
            or not Claims(self.ctx, self.facts, self.asked).hold(sentence)
        ):
            self.left_out |= not cited or not whole or bool(figures)
            return cited
        return cited if any(_could_misstate(sentence, fact) for fact in cited) else None

    def _quoted(self, figures: Figures, sentence: Sentence, cited: Sequence[Fact]) -> list[Fact]:
        """Facts about what the sentence names that hold all the figures between them, or none."""
        meanings, every = sentence.names(object), self.facts.by_id.values()
        pool = [*cited, *reversed(self.facts.results), *(f for f in every if any(is_about(m, f) for m in meanings))]
        if not any(map(is_a_name, sentence.spans)):
            pool += [fact for fact in every if isinstance(fact.row, Person)]
        found, missing = [], set(figures)
        while missing:
            best = max(pool, key=lambda fact: len(held_by(fact.text, missing)), default=None)
            if best is None or not (held := held_by(best.text, missing)):
                return []
            found.append(best)
            missing -= held
        return found

    def _is_the_users(self, figures: Figures, sentence: Sentence) -> bool:
        """Repeating a user's number is fine, but not as a result or a dose: "her A1c was 9.9"."""
        confirms = not sentence.negated and (sentence.asserts or any(map(is_a_name, sentence.spans)))
        return not confirms and figures <= figures_in(self.asked.spans, self.ctx.today)

    def _has_strange_word(self, sentence: Sentence) -> bool:
        """A drug that no table lists looks like a word that no dictionary does."""
        unknown = {span.words[0].text for span in sentence.spans if not span.meanings}
        strange = {text for text in unknown if len(text) > 4 and text.isalpha()} - spelling.dictionary()
        if not strange or language_of(self.ctx.situation.locale) != "en":
            return False
        known = " ".join([self.ctx.situation.org.name, *(fact.text for fact in self.facts.by_id.values())])
        return not strange <= {*self.asked.words, *(one.text for one in split(known))}


def _could_misstate(sentence: Sentence, fact: Fact) -> bool:
    """Whether the prose around a fact could make it out to be the latest, the highest, in force, or another test's."""
    present = sentence.has("latest", "current", "recent")
    ranked = sentence.has("highest", "lowest", "mean", "first", "previous")
    if fact.row is None:
        return present or ranked
    if isinstance(fact.row, Reading):
        tests = sentence.names(Measurement)
        return bool(fact.superseded_by) or ranked or len(tests) > 1 or not all(is_about(test, fact) for test in tests)
    return fact.over and (present or not sentence.has("was", "past"))
