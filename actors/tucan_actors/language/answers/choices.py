"""Which of a question's options was chosen."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rapidfuzz.distance import OSA

from tucan_actors.language.answers import scales
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.ranges import RATE, Range, fitting, range_in
from tucan_actors.language.answers.replies import intent, yes_no
from tucan_actors.language.answers.said import LONGEST, english, plain, understand, without, words_of

_POSITION = re.compile(
    r"(?:(option|number|choice|letter) )*(\d{1,3}|[a-h]|last|penultimate|middle|top|bottom)(th)?(?: 1| option| choice)?"
)
_APART = re.compile(r" (?:,|and|also|plus|as well as|but) ")
_NUMBERED = re.compile(r"(\d+) (?:- |, )?(?=[a-z])(?!or |to |and |times|days?|weeks?|months?|years?)")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|en|ly|s|e|n)$")
_REFUSAL = re.compile(r"(?i)prefer not|rather not|decline|keine angabe")
_SIGNED = re.compile(r"(?<=[A-Z])[+−-]$")
_ELSEWHEN = re.compile(r"\b(?:i was(?! told)|he|she|they|will|should)\b")
_MOST_STRANGE_WORDS = 2


@dataclass(frozen=True)
class _Label:
    said: str
    stems: frozenset[str]
    step: str
    range: Range | None
    reply: str
    """What it is as a reply, if anything: yes, no or unsure."""


@dataclass(frozen=True)
class _Options:
    labels: tuple[_Label, ...]
    topic: frozenset[str]


def _stems(said: str) -> frozenset[str]:
    words = scales.synonyms().reword(said.split())
    idle = words_of("frame", "idle", "negations") - {"right", "very", "only"}
    return frozenset(_ENDING.sub("", one) for one in words if one not in idle and one.isalnum())


def _denies(said: str) -> bool:
    return not words_of("negations").isdisjoint(scales.synonyms().reword(said.split()))


@lru_cache(256)
def _options(labels: tuple[str, ...], language: str) -> _Options:
    signed = [_SIGNED.sub(lambda m: " positive" if m[0] == "+" else " negative", label) for label in labels]
    texts = [english(label, language) for label in signed]
    counts = Counter(one for text in texts for one in {*scales.synonyms().reword(text.split())})
    common = {one for one, count in counts.items() if count > max(1, len(texts) / 2)}
    topic = frozenset(
        (common | {"pain", "weak"}) - words_of("frame") - {"day", "days", "time", "agree", "good", "not", "a"}
    )
    found = []
    for label, text in zip(labels, texts, strict=True):
        numbered = _NUMBERED.match(text)
        head = re.split(r" [,/-] ", text[numbered.end() :] if numbered else text)[0]
        step = scales.step_in(head, topic)
        name = step.value if step and step.sure else ""
        span = (
            range_in(numbered[1], language) if numbered and name else scales.rate_of(name) or range_in(text, language)
        )
        unsure = re.search(r"\b(?:not sure|unsure|not know|unknown|unbekannt)\b", text)
        reply = "unsure" if unsure else head if head in ("yes", "no") else "skip" if _REFUSAL.search(label) else ""
        found.append(_Label(text, _stems(text), name, span, reply))
    return _Options(tuple(found), topic)


def choice(text: str, language: str, options: Sequence[str], several: bool = False) -> Heard[tuple[int, ...]] | None:
    """The labels, and failing that the answer, may be in the other language."""
    if len(text) > LONGEST or not options:
        return None
    for form in (str.strip, plain):
        if len(exact := [index for index, label in enumerate(options) if form(label) == form(text)]) == 1:
            signed = form is plain and "-" in text + options[exact[0]] and not re.search(r"[^\W\d]", text)
            return Heard((exact[0],), not signed)
    if not (said := understand(text, language)):
        return None
    other = "en" if language == "de" else "de"
    about = intent(text, language)
    for spoken, written in ((language, language), (language, other), (other, language)):
        read = _options(tuple(options), written)
        said = understand(text, spoken) or said
        if about:
            return _only([index for index, one in enumerate(read.labels) if one.reply == about], True) or (
                _picked(_by_words(said.text, read.labels)) if about == "back" and said.text == "back" else None
            )
        found = _by_reply(text, spoken, read.labels)
        if found:
            return found
        if found := (_many if several else _single)(said.text, spoken, read):
            return said.heard(found.value, found.sure)
    return None


def _only(indexes: Sequence[int], sure: bool) -> Heard[tuple[int, ...]] | None:
    return Heard((indexes[0],), sure) if len(indexes) == 1 else None


def _picked(found: Heard[int] | None) -> Heard[tuple[int, ...]] | None:
    return Heard((found.value,), found.sure) if found else None


def _by_reply(text: str, language: str, labels: Sequence[_Label]) -> Heard[tuple[int, ...]] | None:
    if not any(label.reply in ("yes", "no") for label in labels):
        return None
    if not (found := yes_no(text, language)):
        maybe = re.fullmatch(r"maybe|perhaps|possibly", english(text, language))
        return _only([index for index, label in enumerate(labels) if maybe and label.reply == "unsure"], False)
    fits = [index for index, label in enumerate(labels) if label.reply == ("yes" if found.value else "no")]
    finer = any(not label.reply for label in labels) and len(plain(text)) > 2
    return _only(fits, found.sure and not finer)


def _single(said: str, language: str, options: _Options) -> Heard[tuple[int, ...]] | None:
    if found := _one(said, language, options):
        return _picked(found)
    clauses = [part for part in re.split(r" (?:,|but|because|since|after) ", said) if not part.startswith("not ")]
    picks = {found.value for part in clauses if part != said and (found := _one(part, language, options))}
    return _only([*picks], False)


def _many(said: str, language: str, options: _Options) -> Heard[tuple[int, ...]] | None:
    labels = options.labels
    nothing = {index for index, one in enumerate(labels) if one.step == "never" or one.reply == "unsure"}
    real = [index for index in range(len(labels)) if index not in nothing]
    bare = " ".join(one for one in said.split() if one not in ("the", "of", "them", "those", "these", "above", ","))
    if match := re.fullmatch(r"(?:all|everything|both)(?: (\d+))?(?: (?:except|but|apart from)(?: for)? (.+))?", bare):
        left = _many(match[2], language, options) if match[2] else Heard[tuple[int, ...]]((), True)
        counted = int(match[1] or (2 if bare == "both" else len(real))) == len(real)
        if left and counted:
            return Heard(tuple(index for index in real if index not in left.value), not match[2])
    if match := re.fullmatch(r"(1th|last) ([2-9])", bare):
        return Heard(tuple(real[: int(match[2])] if match[1] == "1th" else real[-int(match[2]) :]), False)
    parts, picks, sure, start = _APART.split(said.replace(" , and ", " and ")), set[int](), True, 0
    if not nothing and (step := scales.step_in(said, frozenset())) and step.value == "never":
        return Heard((), step.sure)
    while start < len(parts):
        # A label may itself hold "and".
        ends = range(min(len(parts), start + 3), start + 1, -1)
        joined = ((end, _named(" and ".join(parts[start:end]), labels)) for end in ends)
        end, found = next(((end, one) for end, one in joined if one), (start + 1, None))
        part, start = parts[start], end
        # The "no" of "no sitting, standing or walking" may reach to the end.
        if re.match(r"(?:no|not|neither) \w", part) and " or " in " ".join(parts[end:]):
            break
        if found := found or _one(part, language, options):
            picks.add(found.value)
            sure &= found.sure
        elif not _denies(part) and len(run := _in_a_row(part, language, options)) > 1:
            picks, sure = picks | run, False
        elif without(part, "frame", "idle"):
            if not _denies(part) and len(_stems(part)) > _MOST_STRANGE_WORDS:
                return None
            sure = False
    if picks - nothing and picks & nothing:
        picks, sure = picks - nothing, False
    return Heard(tuple(sorted(picks)), sure) if picks else None


def _in_a_row(said: str, language: str, options: _Options) -> set[int]:
    """A list joined by "or", or one whose commas a recogniser left out."""
    if " or " in said:
        return {one.value for part in said.split(" or ") if (one := _one(part, language, options))}
    stems, labels = _stems(said), options.labels
    found = {index for index, label in enumerate(labels) if label.stems and label.stems <= stems}
    return found if stems <= {stem for index in found for stem in labels[index].stems} else set()


def _named(said: str, labels: Sequence[_Label]) -> Heard[int] | None:
    def bare(text: str) -> str:
        idle = words_of("frame") - {"right", "yes", "all", "was", "he", "she", "they", "will", "should"}
        return " ".join(one for one in text.split() if one not in idle)

    found = [index for index, label in enumerate(labels) if bare(said) and bare(label.said) == bare(said)]
    return Heard(found[0], True) if len(found) == 1 else None


def _one(said: str, language: str, options: _Options) -> Heard[int] | None:
    labels = options.labels
    if said in ("all right", "that is right", "yes , right"):
        said = said.replace("right", "ok")
    initials = [
        index for index, label in enumerate(labels) if len(said) == 1 and said.isalpha() and label.said[:1] == said
    ]
    if found := _named(said, labels) or _by_position(said, labels):
        return found
    if len(initials) == 1:
        return Heard(initials[0], False)
    if step := scales.step_in(said, options.topic):
        found, rate = scales.among(step, [label.step for label in labels]), scales.rate_of(step.value)
        if rate and not (found and found.sure) and (near := fitting(rate, [label.range for label in labels])):
            found = found or Heard(near.value, near.sure and step.sure)
        # "No stenosis" is not "none of these".
        if step.value == "never" and any(_stems(said) & (one.stems - options.topic) and not one.step for one in labels):
            found = found if step.sure else None
        if found and (step.sure or not (worded := _by_words(said, labels)) or worded.value == found.value):
            return found
    if sum(bool(label.range) for label in labels) > 1 and (span := range_in(said, language)):
        known = {stem for label in labels for stem in label.stems}
        strange = _stems(without(" ".join(span.rest), "measured", "dated", "counted")) - known
        if len(strange) > 1 or "oclock" in strange:
            return None
        if any(label.step == "several days" for label in labels) and span.of != RATE and re.search("day|times", said):
            # These scales ask about two weeks.
            span, strange = replace(span, low=span.low / 2, high=span.high / 2, of=RATE), frozenset({said})
        if found := fitting(span, [label.range for label in labels]):
            return Heard(found.value, found.sure and not strange)
        if not any(len(label.stems) > 4 for label in labels):
            return None
    never = [index for index, label in enumerate(labels) if said == "never" and label.said.startswith("never ")]
    return Heard(never[0], True) if len(never) == 1 else _by_words(said, labels)


def _by_position(said: str, labels: Sequence[_Label]) -> Heard[int] | None:
    said = re.sub(r"\b(?:2th|next) (?:to |from )?last", "penultimate", without(said, "frame").removeprefix("take "))
    if not (match := _POSITION.fullmatch(without(re.sub(r"^(?:pick|choose) ", "", said), "frame"))):
        return None
    cued, what, nth = match.groups()
    count = len(labels)
    if nth and any(f"{what}th" in label.said.split() for label in labels):
        return None
    if what.isdigit():
        numeric = any(re.search(r"\d", label.said) for label in labels)
        if not nth and (what == "0" or (numeric and cued in (None, "number") and not (cued and _ranged(labels)))):
            return None
        index, sure = int(what) - 1, bool(nth or (cued and not numeric))
    elif len(what) == 1:
        index, sure = ord(what) - ord("a"), bool(cued)
        if any(what in label.said.split() for label in labels) and not cued:
            return None
    else:
        places = {"top": 0, "penultimate": count - 2, "middle": count // 2 if count % 2 else -1}
        index, sure = places.get(what, count - 1), what in ("last", "penultimate")
        if any(_stems(what) & label.stems for label in labels):
            return None
    return Heard(index, sure) if 0 <= index < count else None


def _ranged(labels: Sequence[_Label]) -> bool:
    return any(label.range and label.range.of and label.range.high for label in labels)


def _by_words(said: str, labels: Sequence[_Label]) -> Heard[int] | None:
    """The one label that has all that any label has of the answer, and denies what the answer denies."""
    known = {stem for label in labels for stem in label.stems}
    heard = _stems(said) - ({"only"} - known)
    mended = {_mended(stem, known) for stem in heard}
    shared, strange = mended & known, mended - known
    fits = [
        index for index, label in enumerate(labels) if shared - {"only", "very"} and shared - {"only"} <= label.stems
    ]
    fits = [index for index in fits if _denies(labels[index].said.split(" , ")[0]) == _denies(said)]
    alone = len(fits) == 1
    if not alone:
        fits = [index for index in fits if labels[index].stems - {"only"} <= shared]
    if len(fits) != 1 or len(strange) > min(len(shared), _MOST_STRANGE_WORDS) or (" or " in said and len(shared) < 2):
        return None
    if strange & {_ENDING.sub("", one) for one in words_of("others")}:
        return None
    label = labels[fits[0]]
    if not any(sum(stem in other.stems for other in labels) < len(labels) or len(labels) == 1 for stem in shared):
        return None
    whole = 2 * len(shared) >= len(label.stems) or label.said.startswith(f"{said} ")
    whole &= not label.range and not label.step
    whole &= not _denies(said) and not _ELSEWHEN.search(said)
    return Heard(fits[0], whole and not strange and mended == heard and (alone or label.stems == shared))


def _mended(stem: str, known: set[str]) -> str:
    near = [
        one for one in known if len(stem) > 4 and one[:1] == stem[:1] and OSA.distance(one, stem) <= 1 + (len(stem) > 8)
    ]
    return near[0] if stem not in known and len(near) == 1 else stem
