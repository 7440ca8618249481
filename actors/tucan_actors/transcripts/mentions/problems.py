"""Diagnoses that the clinician made."""

from collections.abc import Iterator

from tucan_actors.language import lexicon
from tucan_actors.language.numbers import text_at
from tucan_actors.language.scene import Scene
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.tools.charting.names import concept_of
from tucan_actors.transcripts import cues
from tucan_actors.transcripts.mentions.scope import clause, is_so
from tucan_actors.transcripts.speech import Sentence, stems

_LONGEST_NAME = 5
_DISEASE_ENDINGS = ("itis", "osis", "oma", "opathy", "emia")


def _condition_at(scene: Scene, start: int) -> tuple[int, str] | None:
    end, meanings = lexicon.phrases().longest(scene.words, start)
    termed = end if any(isinstance(one, Thing) and one.section == "conditions" for one in meanings) else start
    for stop in range(min(start + _LONGEST_NAME, len(scene.words)), start, -1):
        if scene.words[stop - 1].text.isalnum() and (
            stop == termed or concept_of("conditions", scene.said(start, stop)).code
        ):
            return stop, scene.said(start, stop)
    # A name that no table has: a few plain words that end like a disease, as "lumbar strain" does.
    words = scene.words
    for at in range(start, min(start + _LONGEST_NAME - 1, len(words))):
        word = words[at : at + 1]
        if not stems(word) or cues.has(word, "negation", "doubt", "not-a-problem") or word[0].text == "diagnosis":
            break
        if word[0].text.endswith(_DISEASE_ENDINGS) or (at > start and cues.has(word, "disease-word")):
            return at + 1, scene.said(start, at + 1)
    return None


def problems_in(scene: Scene, one: Sentence) -> Iterator[str]:
    words = scene.words
    for start, end in cues.places(words, "diagnosing") if not one.asks else ():
        at = cues.past(words, end, "between")
        while at < len(words) and (found := _condition_at(scene, at)):
            after = clause(words[found[0] :])[:4]
            if not is_so(words, start, found[0]) or cues.has(after, "negation", "past", "relative", "not-a-problem"):
                break
            if cues.end_of(words, at, "symptom") == found[0] and text_at(words, end) != ":":
                break
            unsure = cues.has(words[max(0, start - 5) : found[0]], "provisional")
            yield f"add {'provisional ' * unsure}{found[1]} to the problem list"
            if text_at(words, found[0]) not in ("and", ",", "und"):
                break
            at = cues.past(words, found[0], "between")
