"""Reads a guest's name, birth date and phone number, and their corrections."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from msgspec import structs
from rapidfuzz import fuzz, process

from tucan_actors.language import answers
from tucan_actors.language.messages import language_of
from tucan_actors.language.numbers import NUMBER_WORDS
from tucan_actors.language.numeric_days import spelled_out
from tucan_actors.language.periods import existing_stretch_at, numeric_dates
from tucan_actors.language.phones import can_be_dialled, is_plausible, phone_in
from tucan_actors.language.scene import Scene
from tucan_actors.language.self_corrections import tries
from tucan_actors.language.upcoming import WEEKDAYS
from tucan_actors.language.words import Word, split
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.scheduling.arguments import WORDS
from tucan_actors.tools.scheduling.asides import answer_to_offer, may_be_a_name
from tucan_actors.tools.scheduling.guests import DETAILS, Given
from tucan_contracts.context import Situation

_AROUND = frozenset(
    """my name is 's i am it this was born on the of date birth birthday dob phone number cell mobile tel telephone
    and you can reach call me at sure ok okay yes hi please thanks ich heisse bin mein ist geboren am telefon""".split()
)
_NO_NAMES = frozenset("no not actually instead rather wait never mind know do what why cancel sorry that right".split())
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_BEGUN = re.compile(r" /(\+?\d+)$")
_OLDEST = 125
_GUESSED = timedelta(days=366)
_ALIKE_ENOUGH = 65
_ENDING = 4
_WITH_AREA_CODE = 10


def details_in(ctx: ToolContext, text: str) -> tuple[Given, str] | None:
    """The details, and what to say of them. None for a correction that fits none, and may be about the time.

    What was kept ends in a semicolon. The answer after it adds to that or corrects it.
    """
    kept, answer = text.split(";", 1) if ";" in text else ("", text)
    kept, begun, *_ = *_BEGUN.split(kept), ""
    first, *corrections = tries(answer)
    old, new = _details(ctx, kept), _details(ctx, first)
    if first and not new.said and (whole := _details(ctx, answer)).said:  # "March third, no, fourth, 1962"
        new, corrections = whole, []
    if old.name and "name" not in _named_in(first):
        new = structs.replace(new, name="")
    if old.name and old.born and not old.phone and (begun or not new.phone) and (digits := _phone_part(ctx, first)):
        number = _joined(begun, digits, ctx.situation.org.timezone)
        new, begun = (Given(phone=number), "") if is_plausible(number) else (Given(), number)
    given, remark = old | new, ""
    if new.born and not given.phone and (year := _other_year(first, new.born)):
        corrections.insert(0, year)
    last = next(reversed((new if first else old).said), "")
    for words in corrections:
        named = _named_in(words)
        if (mended := _mended(ctx, given, words, named or [last])).said:
            given, last = given | mended, list(mended.said)[-1]
            remark = " ".join(ctx.say(f"sched-noted-{key}", value=value) for key, value in mended.said.items())
        elif words and not (first or named):
            return None
        elif named or not words or objects(words):
            given, remark = given.without(*named or [last]), "" if named else ctx.say("sched-unclear")
    if given.phone and not can_be_dialled(given.phone, ctx.situation.org.timezone):
        return given.without("phone"), ctx.say("sched-no-phone-number")
    return structs.replace(given, begun=begun if given == old and not given.phone else ""), remark


def objects(words: str) -> bool:
    """Whether what follows a "no" or "sorry" holds a value or calls one wrong, as "let me look it up" does not."""
    return words.istitle() or any(map(str.isdigit, words)) or any(WORDS["wrong"].within(split(words)))


def holds_a_birth_date(text: str, situation: Situation, today: date) -> bool:
    return bool(_birth_date(text, today, situation.org.timezone)[0] or _whole_day(text, situation.locale, today))


def _phone_part(ctx: ToolContext, words: str) -> str:
    digits = _digits(ctx, words)
    a_date = _birth_date(words, ctx.today, ctx.situation.org.timezone)[0]
    return digits if digits.lstrip("+").isdigit() and not a_date else ""


def _joined(begun: str, digits: str, zone: str) -> str:
    """Unless the caller has started again."""
    both = begun + digits
    anew = digits.startswith((begun, "+")) or len(digits) >= _WITH_AREA_CODE
    return digits if anew or (is_plausible(digits) and not can_be_dialled(both, zone)) else both


def _other_year(words: str, born: date) -> str:
    """A recogniser may lose the "no" of "June 5, 1980, no, 1981"."""
    last = "".join(re.findall(r"\d+", words)[-1:])
    return last if _YEAR.fullmatch(last) and int(last) != born.year else ""


def _named_in(words: str) -> list[str]:
    return [key for key in DETAILS if any(WORDS[f"of-the-{key}"].within(split(words)))]


def _mended(ctx: ToolContext, old: Given, words: str, about: Sequence[str]) -> Given:
    """The details that a correction changes, whether it says them in full or in part."""
    whole = _details(ctx, words)
    name = _mended_name(old.name, whole.name, words, "name" in about)
    if whole.born or whole.phone:
        return structs.replace(whole, name=name)
    digits = _digits(ctx, words) if "phone" in about and old.phone else ""
    # "1981" is a year unless the number ended much like it, and "1030" is a time.
    a_year = bool(_YEAR.search(words)) and not (digits and old.phone[-_ENDING:][:2] == digits[:2])
    of_the_date = old.born and ("born" in about or a_year)
    if of_the_date and (born := _whole_day(f"{old.born}, no, {words}", ctx.situation.locale, ctx.today)):
        return Given(born=born)
    if re.fullmatch(rf"\d{{{_ENDING}}}", digits) and ":" not in answer_to_offer(words):
        return Given(phone=re.sub(rf"(?:\d\D*){{{_ENDING}}}$", digits, old.phone))
    return Given(name)


def _mended_name(old: str, new: str, words: str, expected: bool) -> str:
    """One word replaces the one that it is most like. "Wednesday afternoon" is no name."""
    said = split(new) or [one for one in split(words) if one.text.isalpha() and one.text not in _AROUND]
    if any(WORDS["never"].within(said)) or any(one.text in WEEKDAYS for one in said):
        return ""
    if new:
        likely = expected and any(may_be_a_name(said, index) for index in range(len(said)))
        return new if likely or new.istitle() or "name" in _named_in(words) else ""
    parts = old.split()
    if len(said) == 1 and (
        alike := process.extractOne(said[0].text, old.lower().split(), scorer=fuzz.ratio, score_cutoff=_ALIKE_ENOUGH)
    ):
        parts[alike[2]] = said[0].raw
        return " ".join(parts)
    return ""


def _details(ctx: ToolContext, text: str) -> Given:
    born, text = _birth_date(text, ctx.today, ctx.situation.org.timezone)
    if ctx.situation.spoken:  # A recogniser writes a pause as a sign.
        text = re.sub(r"(?<=\d)[.,…]+ (?=\d)|(?<=[a-z]{2})[.,…]+ (?=[A-Z])", " ", text)
    phone = phone_in(text := re.sub(r"(?i)\bplus,? (?=\d)", "+", text))
    text = text.replace(phone, " ") if phone else text
    if text.strip(" ,.") and not (born or phone):  # One thing alone, in whatever way people say it.
        if born := _whole_day(text, ctx.situation.locale, ctx.today):
            return Given(born=born)
        if phone_in(digits := _digits(ctx, text)):
            return Given(phone=digits)
    words = [one for one in split(text) if one.text.isalpha() and one.text not in _AROUND | NUMBER_WORDS]
    name = " ".join(text[words[0].start : words[-1].end].split()) if 2 <= len(words) <= 5 else ""
    if len(name) > 80 or not all(c.isalpha() or c in " -'’." for c in name) or _NO_NAMES & {w.text for w in words}:
        name = ""
    return Given(name, born, "".join(re.findall(r"[+\d]", phone)) if ctx.situation.spoken else phone)


def _digits(ctx: ToolContext, text: str) -> str:
    heard = answers.digits(text, language_of(ctx.situation.locale))
    return heard.value if heard else ""


def _whole_day(text: str, locale: str, today: date) -> date | None:
    """Not "June fifth" or "Wednesday", for which the latest such day would be guessed."""
    heard = answers.day(text, language_of(locale), today, past=True)
    if not heard or len(heard.value) != len("1962-03-03"):
        return None
    day = date.fromisoformat(heard.value)
    year_said = day < today - _GUESSED or str(day.year) in text
    return day if year_said and today.year - _OLDEST <= day.year else None


def _birth_date(text: str, today: date, zone: str) -> tuple[date | None, str]:
    """The date, unless it can be read in two ways, and the text without it."""
    words = spelled_out(Scene.of(text, today, zone))
    for index in range(len(words)):
        if found := _date_at(words, index, today):
            end, days = found
            fits = len(set(days)) == 1 and today.year - _OLDEST <= days[0].year and days[0] <= today
            return days[0] if fits else None, f"{text[: words[index].start]},{text[words[end - 1].end :]}"
    return None, text


def _date_at(words: Sequence[Word], index: int, today: date) -> tuple[int, Sequence[date]] | None:
    if days := numeric_dates(words[index].text):
        return index + 1, days
    found = existing_stretch_at(words, index, today)
    if found and found[1] == found[2] and any(str(found[1].year) in one.text for one in words[index : found[0]]):
        return found[0], [found[1]]
    return None
