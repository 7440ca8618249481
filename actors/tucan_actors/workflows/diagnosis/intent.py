"""Tells a finding from a conclusion, from a request to the work-up, and from a request for the rest of TUCAN."""

from collections.abc import Sequence
from dataclasses import dataclass

from tucan_actors.language import lexicon
from tucan_actors.language.numbers import apart, text_at
from tucan_actors.language.terms.drugs import Drug
from tucan_actors.language.terms.synonyms import Thing
from tucan_actors.language.words import Word, split
from tucan_actors.router.patients import Resolver, Subject
from tucan_actors.tools import direct
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.openings import openings, verb_ends
from tucan_actors.workflows.diagnosis import values
from tucan_actors.workflows.diagnosis.findings import SENTENCE_END, stances
from tucan_actors.workflows.diagnosis.words import WORDS


@dataclass(frozen=True)
class Conclusion:
    said: str
    provisional: bool


def conclusion_in(text: str) -> Conclusion | None:
    """ "Diagnosis of asthma as a child" is a finding, so a noun needs a colon or a verb after it."""
    words = split(text)
    for kind in ("provisional", "conclusion", "concluding"):
        if not (end := WORDS[kind].longest(words, 0)[0]):
            continue
        verb = text_at(words, end) in ("is", "ist", "lautet", "=")
        if verb or kind == "concluding" or text[words[end - 1].end :].lstrip().startswith(":"):
            hedged = WORDS["hedges"].longest(words, end + verb)[0]
            said = text[words[hedged - 1].end :].strip(" :.!")
            return Conclusion(said, kind == "provisional" or hedged > end + verb)
    return None


def removal_in(text: str) -> int | None:
    words = apart(split(text.strip(" .!")))
    end = WORDS["removing"].longest(words, 0)[0]
    number = words[end].text if end and end == len(words) - 1 else ""
    return int(number) if number.isdecimal() and len(number) < 5 else None


def states_nothing(text: str) -> bool:
    """Such as "start a work-up" or "what is the differential?"."""
    words, index = [one for one in split(text) if one.text != ","], 0
    while index < len(words):
        if (end := max(WORDS[kind].longest(words, index)[0] for kind in ("empty", "assessing"))) == index:
            return False
        index = end
    return True


def has_signs(text: str) -> bool:
    return any(stances(text)) or any(values.said_in(text))


def is_a_request(ctx: ToolContext, text: str) -> bool:
    """In doubt it is a finding: one that is taken wrongly is in plain sight, and one that is passed on is lost."""
    words = split(text)
    if any(WORDS["assessing"].within(words)):
        return False
    sentences = [one for one in SENTENCE_END.split(text.strip()) if one]
    if all(map(_is_a_question, sentences)):
        return True
    understood = direct.understand(text, CATALOGUE, ctx)
    if verb_ends(words, 0, CATALOGUE):
        return isinstance(understood, direct.Understood) or not (has_signs(text) or _could_describe(words))
    named = any(isinstance(one, Drug | Thing) for one in lexicon.phrases().within(words))
    reads = isinstance(understood, direct.Understood) and not any(call.tool.writes for call in understood.calls)
    return reads and not (named or has_signs(text) or _could_describe(words))


def _is_a_question(sentence: str) -> bool:
    words = split(sentence)
    opens = bool(WORDS["asking"].longest(words, openings(words, 0)[-1])[1] or WORDS["asking"].longest(words, 0)[1])
    return opens or (sentence.endswith("?") and not ("," in sentence and has_signs(sentence)))


def _could_describe(words: Sequence[Word]) -> bool:
    return any(WORDS["describing"].within(words))


async def names_another(ctx: ToolContext, text: str) -> bool:
    own = ctx.situation.patient
    found = await Resolver(ctx.services.bus, ctx.situation.identity, ctx.say, ctx.today, own, None).resolve(text)
    if isinstance(found, Subject):
        return bool(found.patient and own and found.patient.id != own.id)
    return not any(WORDS["colleagues"].within(split(text)))
