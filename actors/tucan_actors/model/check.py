"""Checks a model's text a sentence at a time, before anyone reads or hears it.

The model's own digits never reach the user as chart values: a sentence that quotes one is replaced by the facts that
it quotes, as code rendered them. A sentence that states what the chart does not support is left out.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.grammar import has
from tucan_actors.language.lexicon import Count, Nth, Span
from tucan_actors.language.messages import language_of
from tucan_actors.language.numbers import cardinal
from tucan_actors.language.periods import Period, stretch_at
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.words import Word, split
from tucan_actors.model import claims
from tucan_actors.model.facts import Fact, Facts
from tucan_actors.tools.context import ToolContext
from tucan_contracts.rows import Person, Reading

_REFERENCES = re.compile(r"[\[(]\s*([rt]\d+(?:\s*[,;]\s*[rt]\d+)*)\s*[\])]")
_MARKER = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)]|#+)\s+")
_MARKUP = re.compile(r"[\[\]*`\x00-\x1f]")
_NUMBER = re.compile(r"\d*\.\d+|\d+")
_DATE = re.compile(r"\d{4}-\d\d(?:-\d\d)?")
_VERDICT = re.compile(r"(?i)\W*(yes|no|correct|ja|nein)\b[\s,.!:–—-]*(?=$|(?<=[,.!:–—-])|(?<=[,.!:–—-]\s))")
_LARGE = {"hundred", "thousand", "million", "dozen", "half"}
_RANKS = ("highest", "lowest", "mean", "first", "previous")


@dataclass
class Checker:
    ctx: ToolContext
    facts: Facts
    asked: str
    shown: list[Fact] = field(default_factory=list)
    left_out: bool = False

    def check(self, sentence: str) -> str:
        """What the user may be given in its place, without white space at its end."""
        marker = match[0] if (match := _MARKER.match(sentence)) else ""
        sentence = sentence[len(marker) :].strip()
        # A bare yes or no cannot be checked, and the facts that follow it say more.
        if verdict := _VERDICT.match(sentence):
            sentence = sentence[verdict.end() :]
            sentence = sentence[:1].upper() + sentence[1:]
        pieces = _REFERENCES.split(sentence)
        keys = [re.findall(r"[rt]\d+", listed) for listed in pieces[1::2]]
        pieces[::2] = [_MARKUP.sub("", piece) for piece in pieces[::2]]
        cited = [self.facts.by_id[key] for group in keys for key in group if key in self.facts.by_id]
        prose = " ".join(pieces[::2])
        if len(cited) < sum(map(len, keys)):
            return self._instead(marker, cited, unsupported=True)
        if not any(map(str.isalnum, prose)):
            return self._instead(marker, cited)
        words = split(prose)
        spans = lexicon.tag(words, self.ctx.today, self.ctx.chart_names)
        related = list(dict.fromkeys([*cited, *claims.facts_named(spans, self.facts)]))
        if figures := self._figures(words, spans):
            quoted = self._quoted(figures, spans, related)
            if quoted or not self._is_the_users(figures, spans):
                return self._instead(marker, [*cited, *quoted], unsupported=not quoted)
        if self._has_strange_word(spans) or not claims.hold(self.ctx, spans, self.asked, self.facts):
            return self._instead(marker, cited, unsupported=True)
        if _misplaces(spans, cited):
            return self._instead(marker, cited)
        self.shown += cited
        rendered = iter("; ".join(self.facts.by_id[key].text.rstrip(".") for key in group) for group in keys)
        return marker + "".join(f"[{next(rendered)}]" if index % 2 else piece for index, piece in enumerate(pieces))

    def plain(self, facts: Iterable[Fact]) -> str:
        """Those that have not been shown yet. An earlier reading never comes without the latest."""
        wanted = dict.fromkeys(one for fact in facts for one in (fact.superseded_by, fact) if one)
        new = [fact for fact in wanted if fact not in self.shown]
        self.shown += new
        return " ".join(fact.text if fact.text.endswith(".") or "\n" in fact.text else f"{fact.text}." for fact in new)

    def _instead(self, marker: str, facts: Sequence[Fact], unsupported: bool = False) -> str:
        self.left_out |= unsupported
        return marker + text if (text := self.plain(facts)) else ""

    def _figures(self, words: Sequence[Word], spans: Sequence[Span]) -> set[Decimal | str]:
        """The numbers, and the dates in ISO form, apart from those inside a name such as PHQ-9."""
        in_a_name = [
            any(not isinstance(m, str | Period | Count | Nth) for m in span.meanings)
            for span in spans
            for _ in span.words
        ]
        figures: set[Decimal | str] = set()
        index = 0
        while index < len(words):
            text, end = words[index].text, index + 1
            if in_a_name[index]:
                pass
            elif dated := _date_at(words, index, self.ctx):
                end = dated[0]
                figures.add(dated[1])
            elif (counted := cardinal(words, index)) and (text != "one" or not _is_a_pronoun(words, index)):
                end = counted[0]
                figures.add(Decimal(counted[1]))
            elif text in _LARGE or any(map(str.isnumeric, text)):
                figures.update(map(Decimal, _NUMBER.findall(text)) if _NUMBER.search(text) else [text])
            index = end
        return figures

    def _quoted(self, figures: set[Decimal | str], spans: Sequence[Span], related: Sequence[Fact]) -> list[Fact]:
        """Facts that hold all the figures between them, or none."""
        pool = [*reversed(self.facts.results), *related]
        if not related and not any(isinstance(m, Measurement) for span in spans for m in span.meanings):
            pool += [fact for fact in self.facts.by_id.values() if isinstance(fact.row, Person)]
        found = []
        missing = set(figures)
        while missing:
            best = max(pool, key=lambda fact: len(_held(missing, fact.text)), default=None)
            if best is None or not (held := _held(missing, best.text)):
                return []
            found.append(best)
            missing -= held
        return found

    def _is_the_users(self, figures: set[Decimal | str], spans: Sequence[Span]) -> bool:
        """Repeating a user's number is fine, but not as a result or a dose: "yes, her A1c was 9.9"."""
        clinical = any(not isinstance(m, str | Period | Count | Nth) for span in spans for m in span.meanings)
        asked = split(self.asked)
        theirs = self._figures(asked, lexicon.tag(asked, self.ctx.today))
        return figures <= theirs and (claims.is_negated(spans) or not (clinical or claims.asserts(spans)))

    def _has_strange_word(self, spans: Sequence[Span]) -> bool:
        """A drug that no table lists looks like a word that no dictionary does."""
        if language_of(self.ctx.situation.locale) != "en":
            return False
        unknown = {span.words[0].text for span in spans if not span.meanings}
        strange = [text for text in unknown if len(text) > 4 and text.isalpha() and text not in spelling.dictionary()]
        known = (
            " ".join([self.asked, self.ctx.situation.org.name, *(f.text for f in self.facts.by_id.values())])
            if strange
            else ""
        )
        return not {one.text for one in split(known)}.issuperset(strange)


def _misplaces(spans: Sequence[Span], cited: Sequence[Fact]) -> bool:
    """Whether the prose around a fact could make it out to be the latest, the highest or still in force."""
    present = any(has(span, "latest", "current", "recent") for span in spans)
    past = any(has(span, "was", "past", "previous") or span.words[0].text in ("from", "earlier") for span in spans)
    ranked = any(has(span, *_RANKS) for span in spans)
    for fact in cited:
        if (fact.superseded_by or fact.over) and (present or not past):
            return True
        if isinstance(fact.row, Reading) and (ranked or (not present and any(has(s, "past") for s in spans))):
            return True
        if fact.row is None and (present or ranked):
            return True
    return False


def _is_a_pronoun(words: Sequence[Word], index: int) -> bool:
    return index + 1 == len(words) or words[index + 1].text not in ("point", "hundred", "percent", "%", "mg")


def _date_at(words: Sequence[Word], index: int, ctx: ToolContext) -> tuple[int, str] | None:
    if words[index].text in ("this", "last", "the"):
        return None
    try:
        led = index > 0 and words[index - 1].text in ("in", "since", "of", "from", "until")
        found = stretch_at(words, index, ctx.today, after_preposition=led)
    except (ValueError, OverflowError):
        return None
    if not found:
        return None
    end, first, last = found
    return end, first.isoformat()[: 10 if first == last else 7 if first.month == last.month else 4]


def _held(figures: set[Decimal | str], text: str) -> set[Decimal | str]:
    dates = _DATE.findall(text)
    numbers = _NUMBER.findall(_DATE.sub(" ", text))
    values = set(map(Decimal, numbers))
    return {
        one
        for one in figures
        if (one in values if isinstance(one, Decimal) else any(d.startswith(one) for d in (*dates, *numbers)))
    }
