"""Whether lines bear out what a model wrote of them: its figures, names, sides, and what is denied or only possible."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.numbers import apart, figure
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.measurements import Measurement
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Word, split
from tucan_actors.transcripts import cues
from tucan_actors.transcripts.lines import Line
from tucan_actors.transcripts.speech import Sentence, sentences, stem, stems

_LEAST_SHARED = 0.6
_SAME = {"mg": "millig", "mcg": "microg", "daily": "day", "weekly": "week"}
_Mood = tuple[bool, bool, bool]


def supports(lines: Sequence[Line], text: str) -> bool:
    said = [one for line in lines for one in sentences(line)]
    claims = sentences(Line(0, "", text, lines[0].day)) if said else []
    words, source = split(text), [word for one in said for word in one.words]
    known = _plain(stems([*source, *split(" ".join(line.speaker for line in lines))]))
    named = _names(source)
    # In their order, or 140/90 would bear out 90/140.
    figures = (pair for one in said for pair in _figures(one.words))
    for name, value in (pair for one in claims for pair in _figures(one.words)):
        if not any(value == other and (name in ("", whose) or not whose) for whose, other in figures):
            return False
    exact = {stem(words[at]) for at, _ in cues.places(words, "side", "direction", "relative")}
    strange = stems([one for one in words if len(one.text) > 4 and one.singular not in spelling.dictionary()])
    termed = stems([one for at, end, _ in _terms(words) for one in words[at:end]])
    if not _names(words) <= named or not _plain(exact | strange - termed - stems(_cue_words(words))) <= known:
        return False
    content = _plain(stems(words) - stems(_cue_words(words)))
    if not content or len(content & (known | termed)) < _LEAST_SHARED * len(content):
        return False
    moods = _moods(said)
    return all(found <= moods.get(key, found) for key, found in _moods(claims).items())


def _plain(found: set[str]) -> set[str]:
    return {_SAME.get(one, one) for one in found}


def _cue_words(words: Sequence[Word]) -> list[Word]:
    return [one for at, end in cues.places(words, "negation", "doubt", "yes") for one in words[at:end]]


def _terms(words: Sequence[Word]) -> Iterator[tuple[int, int, str]]:
    at = 0
    while at < len(words):
        end, meanings = lexicon.phrases().longest(words, at)
        for name in [one.name for one in meanings if isinstance(one, Drug | Thing | Measurement)][:1]:
            yield at, end, name
        at = max(end, at + 1)


def _names(words: Sequence[Word]) -> set[str]:
    return {name for _, _, name in _terms(words)}


def _figures(whole: Sequence[Word]) -> Iterator[tuple[str, Decimal]]:
    """Each with the drug or test named before it, so that two doses cannot change places."""
    words, at = apart(whole), 0
    terms = list(_terms(words))
    while at < len(words):
        found = figure(words, at)
        if found and not any(start <= at < end for start, end, _ in terms):
            yield next((name for _, end, name in reversed(terms) if end <= at), ""), found[1]
        at = found[0] if found else at + 1


def _moods(said: Sequence[Sentence]) -> dict[str, set[_Mood]]:
    """For each word and name: whether it is denied, only possible, and a relative's. A question takes its answer's."""
    found: dict[str, set[_Mood]] = {}
    for index, one in enumerate(said):
        words = one.words
        answer = next((other for other in said[index:] if other.line != one.line), None) if one.asks else None
        refused = bool(answer and cues.has(answer.words[: answer.start + 4], "no"))
        unanswered = one.asks and (not answer or cues.has(answer.words, "unsure"))
        skipped = stems(_cue_words(words))
        keys = [(at, stem(word)) for at, word in enumerate(words) if stems([word]) - skipped]
        for at, key in (*keys, *((at, name) for at, _, name in _terms(words))):
            opening = max((end for _, end in cues.places(words[:at], "turn", "affirming")), default=0)
            denied = cues.has(words[opening:at], "negation") or cues.has(words[at + 1 : at + 3], "denied-after")
            possible = unanswered or cues.has(words, "hypothetical") or cues.has(words[:at], "considering")
            found.setdefault(key, set()).add((refused or denied, possible, cues.has(words, "relative")))
    return found
