"""A SOAP draft in the transcript's own words."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tucan_actors.transcripts import cues
from tucan_actors.transcripts.lines import HEADINGS, Line
from tucan_actors.transcripts.mentions.requests import in_sentence
from tucan_actors.transcripts.speech import Sentence, role, sentences, stems
from tucan_contracts.transcripts import Section, Statement

_SHORT_ANSWER = 8
_SHORT_REMARK = 6
_MOST_QUESTIONS = 2
_LONGEST_ANNOUNCEMENT = 30


def extract(lines: Sequence[Line]) -> list[Statement]:
    whole, continued = _rejoined(lines)
    found = (
        replace(one, lines=tuple(n for at in one.lines for n in (at, *continued.get(at, ()))))
        for one in _statements(whole)
    )
    return list(dict.fromkeys(found))


def _rejoined(lines: Sequence[Line]) -> tuple[list[Line], dict[int, tuple[int, ...]]]:
    """Mends a sentence that an "mm-hmm" broke off. Also gives the lines that each line has taken in."""
    whole: list[Line] = []
    continued: dict[int, tuple[int, ...]] = {}
    for line in lines:
        broken = whole[-2] if len(whole) > 1 and whole[-2].text.endswith("-") else None
        if broken and broken.speaker == line.speaker and all(one.is_empty for one in sentences(whole[-1])):
            whole[-2:] = [replace(broken, text=f"{broken.text[:-1]} {line.text.lstrip('. ')}")]
            continued[broken.number] = (*continued.get(broken.number, ()), line.number)
        else:
            whole.append(line)
    return whole, continued


def _statements(lines: Sequence[Line]) -> Iterator[Statement]:
    phase: Section = "subjective"
    headed = chatting = False
    asked: list[Sentence] = []
    for line in lines:
        said = sentences(line)
        if role(line) == "visitor" or (asked and _answers(asked[-1], said)):
            if asked or not chatting or any(one.is_clinical for one in said):
                yield from _answer(asked, said, phase)
            asked = []
            if role(line) == "visitor":
                continue
            said = [one for one in said[1:] if not one.is_empty]
        if not all(one.is_empty for one in said):
            asked, chatting = [], said[-1].is_small_talk and not cues.has(said[-1].words, "how-are-you")
        for one in said:
            if heading := _heading(one):
                phase, headed = heading, True
            if one.is_empty or one.is_small_talk:
                continue
            if one.asks or line.aside or (one is said[-1] and phase != "plan" and _may_ask(one)):
                asked.append(one)
                if (
                    line.aside
                    or one.opens_with("asking")
                    or not cues.has(one.words, "introducing", "finding", "ordering")
                ):
                    continue
            section = heading or _section(one, phase, headed)
            if _only_announces(one):
                phase = (
                    "assessment"
                    if cues.has(one.words, "assessment")
                    else "objective"
                    if section == "objective"
                    else phase
                )
                continue
            if (
                section
                or not line.speaker
                or one.is_clinical
                or (phase != "subjective" and len(one.words) > _SHORT_REMARK)
            ):
                # An early remark on what will be done does not end the history.
                if section and (phase != "subjective" or section == "objective" or not line.speaker):
                    phase = section
                asked = [other for other in asked if other is one]
                if not (heading and one.text.rstrip().endswith(":")):
                    yield Statement(section or phase, one.shown, (line.number,))


def _may_ask(one: Sentence) -> bool:
    """Without punctuation, a question can begin anywhere in the words that end a speaker's turn."""
    unmarked = bool(one.line.speaker) and one.text[-1] not in ".!"
    return unmarked and cues.has(one.words, "inverted") and not in_sentence(one)


def _only_announces(one: Sentence) -> bool:
    if in_sentence(one) or len(one.words) > _LONGEST_ANNOUNCEMENT or cues.has(one.words, "negation"):
        return False
    return cues.has(one.words, "announcing", "manoeuvre") and not cues.has(one.words, "intent-to-treat")


def _heading(one: Sentence) -> Section | None:
    for name in HEADINGS:
        end = cues.end_of(one.words, 0, f"{name}-heading")
        if end and one.text[one.words[end - 1].end :].lstrip().startswith(":"):
            return name
    return None


def _section(one: Sentence, phase: Section, headed: bool) -> Section | None:
    words, found = one.words, in_sentence(one)
    if any(request.startswith("record") for request in found):
        return "objective"
    if phase == "subjective" and (
        cues.has(words, "introducing") or (cues.has(words, "history") and not cues.has(words, "objective"))
    ):
        return "subjective"
    if any(not request.startswith("add") for request in found) or cues.has(words, "instructing"):
        return "plan"
    if headed and phase != "assessment":
        return phase
    if not found and cues.has(words, "finding") and not cues.has(words, "intent-to-treat"):
        return "objective"
    if found or (cues.has(words, "assessment") and not cues.has(words, "plan")):
        return "assessment"
    if cues.has(words, "plan") and (phase != "subjective" or one.is_clinical or not one.line.speaker):
        return "plan"
    examined = cues.has(words, "objective") and phase not in ("assessment", "plan")
    return "objective" if examined and (one.is_clinical or len(words) < 8 or phase == "objective") else None


def _answers(question: Sentence, said: Sequence[Sentence]) -> bool:
    """Without speakers, only a short line or a yes or no is taken for an answer."""
    if not said or said[0].asks:
        return False
    if role(said[0].line) == "clinician":  # Only a colleague's question is one that a clinician answers.
        return question.line.speaker not in ("", said[0].line.speaker) and said[0].opens_with("no")
    plain = said[0].opens_with("yes") or said[0].opens_with("no")
    short = len(said[0].words) <= _SHORT_ANSWER and not in_sentence(said[0])
    return plain or (short and not question.line.aside)


def _only_asks(one: Sentence) -> bool:
    """ "My mother died three, or maybe four years ago?" tells something."""
    return (
        one.asks and not one.is_clinical and (one.opens_with("asking") or not cues.has(one.words, "relative", "past"))
    )


def _answer(asked: Sequence[Sentence], said: Sequence[Sentence], phase: Section) -> Iterator[Statement]:
    if not said:
        return
    line = said[0].line
    asked = [one for one in asked if not cues.has(one.words, "open-question")][-_MOST_QUESTIONS:]
    told = [
        one
        for index, one in enumerate(said if role(line) == "visitor" else said[:1])
        if not (one.is_small_talk or _only_asks(one)) and (not one.is_empty or (asked and not index))
    ]
    clinical = any(one.is_clinical for one in (*asked, *told))
    late = phase in ("assessment", "plan") and (not asked or all(one.is_empty for one in told))
    if not told or (not clinical and (late or (not asked and sum(len(stems(one.words)) for one in told) < 2))):
        return
    answer = " ".join(one.shown for one in told)
    question = "".join(f"{one.shown} " for one in asked)
    examined = phase == "objective" and asked and cues.has(asked[-1].words, "examining")
    who = line.speaker.replace("_", " ")
    yield Statement(
        "objective" if examined else "subjective",
        f"{question}{who[:1].upper()}{who[1:]}{': ' if who else ''}“{answer}”",
        tuple(dict.fromkeys(one.line.number for one in (*asked, *told))),
    )
