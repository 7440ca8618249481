"""Reads words as the answer to one item, and holds it to the item's limits."""

import re
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import regex

from tucan_actors.forms.form import Answer, Item
from tucan_actors.forms.questionnaire import plain_number
from tucan_actors.forms.values import LARGEST, at_one_precision
from tucan_actors.language import answers
from tucan_actors.language.answers.heard import Heard
from tucan_actors.language.answers.units import code_of, table
from tucan_actors.language.terms.drugs import identify
from tucan_actors.workflows.intake.cues import CUES, bare, is_nothing, says, without_lead_in
from tucan_actors.workflows.intake.danger import asks_about_self_harm
from tucan_actors.workflows.intake.dialogue import Dialogue, unit_name

MOST_CHARACTERS = 2000
_PHONE_DIGITS = range(6, 17)


@dataclass(frozen=True)
class Reading:
    given: list[Answer]
    sure: bool = True
    others: tuple[list[Answer], ...] = ()
    """What else may have been meant."""


class Unfit(Exception):
    """The words were understood, but the item cannot take them. The text says why."""


class Unitless(Unfit):
    """The item has several units, and none was said."""


def is_free(item: Item) -> bool:
    """Any words are an answer to it."""
    if item.type == "open-choice":
        return True
    return item.type in ("string", "text") and not item.options and item.kind not in ("phone", "email")


def is_prose(item: Item) -> bool:
    return is_free(item) and item.kind != "name"


def numbers_of(item: Item) -> list[str]:
    """What a typed list shows before each option. Options that hold numbers have none."""
    if any(character.isdigit() for one in item.options for character in one.label[""]):
        return []
    prefixes = [one.prefix for one in item.options]
    return prefixes if all(map(str.isdigit, prefixes)) else [str(n + 1) for n in range(len(prefixes))]


def exact(talk: Dialogue, item: Item, text: str) -> Reading | None:
    """An option's own words, which may be those of a command, as "Not sure" is."""
    said = bare(text).casefold()
    found = [
        n for n, one in enumerate(item.options) if said in (bare(words).casefold() for words in one.label.values())
    ]
    return Reading([Answer(option=found[0])]) if len(found) == 1 else None


def hear(talk: Dialogue, item: Item, text: str) -> Reading | None:
    reading = _options(talk, item, text) if item.options else _value(talk, item, text)
    for one in reading.given if reading else ():
        if one.option < 0:
            _check(talk, item, one)
    return reading


def reads(talk: Dialogue, item: Item, text: str) -> Reading | None:
    with suppress(Unfit):
        return hear(talk, item, text) if text else None
    return None


def is_plain_in_writing(talk: Dialogue, item: Item, text: str, reading: Reading) -> bool:
    """Whether typed words leave no doubt, though a listener could have misheard them."""
    value, words = reading.given[0].value, bare(text).lower().split()
    if talk.spoken or not words:
        return False
    if item.kind == "name":
        return value.lower().split() == words and len(words) < 4
    if item.kind in ("past", "year") and value[:4].isdigit():  # "Sixty-two" is 1962, but "twenty" may be 1920.
        return not re.search(r"\d[./ -]+\d+[./ -]+\d", text) and 20 <= talk.run.ctx.today.year - int(value[:4]) < 100
    if (firm := CUES["hedge"].sub("", bare(text))) != bare(text) and _is_a_measure(talk, item):
        with suppress(Unfit):
            return hear(talk, item, firm) == Reading(reading.given)
    if item.type == "boolean" or item.options:
        return says("soft-no", text) and not asks_about_self_harm(item)
    counted = words[-1] in re.findall(r"[^\W\d]+", talk.label(item).lower())  # "5 drinks", to "How many drinks?"
    number = (
        answers.decimal(" ".join(words[:-1]), talk.language)
        if counted and item.type in ("integer", "decimal")
        else None
    )
    return bool(number and number.sure and plain_number(number.value) == value)


def _is_a_measure(talk: Dialogue, item: Item) -> bool:
    """ "Probably three" is an estimate, but "probably yes" is no yes."""
    if item.options:
        return item.type != "open-choice" and not any(CUES["agreeing"].match(one) for one in talk.options(item))
    return item.type in ("integer", "decimal", "quantity")


def _options(talk: Dialogue, item: Item, text: str) -> Reading | None:
    reading = exact(talk, item, text) or _numbered(talk, item, text) or _chosen(talk, item, text)
    if item.type == "open-choice" and (not reading or text == talk.state.refused):
        parts = CUES["list"].split(bare(text)) if item.written.repeats else []
        found = [exact(talk, item, part) for part in parts]
        given = [one.given[0] if one else Answer(part) for part, one in zip(parts, found, strict=True) if part]
        reading = Reading(given if any(found) else [Answer(text.strip())])
    if reading:
        check_all(talk, item, reading.given)
    return reading


def check_all(talk: Dialogue, item: Item, given: list[Answer]) -> None:
    """Whether the item can take these answers together."""
    if len(given) > 1 and (alone := [one for one in given if _is_exclusive(item, one)]):
        raise Unfit(talk.say("form-exclusive", value=talk.shown(item, alone[:1])))
    least, most = item.occurs
    if len(given) > most or (item.options and len(given) < least):
        raise Unfit(talk.say("form-how-many", least=max(1, least), most=min(most, len(item.options) or most)))


def _is_exclusive(item: Item, answer: Answer) -> bool:
    return answer.option >= 0 and item.options[answer.option].exclusive


def _numbered(talk: Dialogue, item: Item, text: str) -> Reading | None:
    """Where the list starts at 0, "2" is the third option. A listener has not seen the list."""
    numbers = numbers_of(item)
    if not numbers or (numbers[0] == "1" and not talk.spoken):
        return None
    said = [
        answers.whole(re.sub(r"(?i)^(option|number|nummer) ", "", part), talk.language)
        for part in CUES["list"].split(text)
    ]
    if not all(one and one.sure for one in said) or _is_a_denial(talk, text):
        return None
    if not all(one and str(one.value) in numbers for one in said):
        if item.type != "open-choice":
            raise Unfit(talk.say("form-hint-choice"))
        return None
    return Reading([Answer(option=numbers.index(str(one.value))) for one in said if one], not talk.spoken)


def _is_a_denial(talk: Dialogue, text: str) -> bool:
    """ "Never" counts as 0, but is no option's number."""
    return bool(CUES["absent"].search(text)) or is_nothing(text, talk.language)


def _chosen(talk: Dialogue, item: Item, text: str) -> Reading | None:
    heard = answers.choice(text, talk.language, talk.options(item), item.written.repeats)
    return Reading([Answer(option=n) for n in heard.value], heard.sure) if heard and heard.value else None


def _value(talk: Dialogue, item: Item, text: str) -> Reading | None:
    ctx, language = talk.run.ctx, talk.language
    heard: Heard[Any] | None
    match item.type, item.kind:
        case "boolean", _:
            heard = Heard(str(said.value).lower(), said.sure) if (said := answers.yes_no(text, language)) else None
        case "integer" | "decimal" | "quantity", _:
            return _number(talk, item, text)
        case "date", kind:
            heard = answers.day(text, language, ctx.today, {"past": True, "future": False}.get(kind or ""))
        case "dateTime", _:
            heard = answers.moment(text, language, ctx.situation.org.local(ctx.situation.now))
        case "time", _:
            heard = answers.clock(text, language)
        case "url", _:
            heard = answers.url(text, language)
        case _, "email":
            heard = answers.email(text, language)
        case _, "phone":
            heard = answers.digits(text, language)
            if heard and sum(map(str.isdigit, heard.value)) not in _PHONE_DIGITS:
                raise Unfit(talk.say("form-hint-digits"))
            if heard and item.pattern and not talk.spoken and _matches(item, text.strip()):
                heard = Heard(text.strip(), heard.sure)
        case _, "name" if not is_nothing(text, language):
            heard = answers.name(text, language)
        case _ if (item.kind == "drug" or item.chart == "allergy") and text != talk.state.refused:
            return _drug(text)
        case _:
            heard = Heard(text.strip(), True)
    return Reading([Answer(heard.value)], heard.sure) if heard else None


def _drug(text: str) -> Reading:
    """A name that is close to a known drug's is never corrected silently."""
    for part in CUES["list"].split(without_lead_in(text)):
        word = part.partition(" ")[0]
        if not word.isalpha() or len(word) < 5 or identify((part,)).known:
            continue
        if (near := answers.drug(word)) and word.lower() not in near:
            first, *others = ([Answer(text.strip().replace(word, name, 1))] for name in near[:4])
            return Reading(first, False, tuple(others))
    return Reading([Answer(text.strip())])


def _number(talk: Dialogue, item: Item, text: str) -> Reading | None:
    language, today = talk.language, talk.run.ctx.today
    if item.is_year:
        year = answers.day(text, language, today, True)
        if year:
            return Reading([Answer(year.value[:4])], year.sure)
        if (short := answers.whole(text, language)) and 0 <= short.value < 100:
            return Reading([Answer(str(today.year - (today.year - short.value) % 100))], False)
    own = {code_of(code): code for code in item.units if unit_name(item, code)}
    wanted = list(own) or _unit_in(talk.label(item))
    if not (heard := answers.amount(text, language, wanted)):
        return None
    (value, unit), as_said = heard.value, answers.amount(text, language)
    # A conversion is exact, and the echo shows it.
    sure = heard.sure or bool(as_said and as_said.sure and as_said.value[1] not in ("", "deg", unit))
    if len(own) > 1 and not unit:
        raise Unitless(talk.say("form-which-unit", units=", ".join(unit_name(item, one) for one in own.values())))
    if unit and not wanted and item.type != "quantity":
        sure = bool((counted := answers.decimal(text, language)) and counted.sure)
    unit = own.get(unit) or next(iter(item.units), unit if item.type == "quantity" else "")
    if item.type == "integer" and value != int(value):
        raise Unfit(talk.say("form-hint-integer"))
    return Reading([Answer(plain_number(value), unit=unit)], sure)


def _unit_in(label: str) -> list[str]:
    """As in "Weight (kg)" and "How many days"."""
    named = (code_of(one.strip().lower()) for found in CUES["unit"].findall(label) for one in found if one)
    return [code for code in named if code in table()][:1]


def _check(talk: Dialogue, item: Item, answer: Answer) -> None:
    value, say = answer.value, talk.say
    least, most = item.least, item.most
    if item.type in ("integer", "decimal", "quantity"):
        number = Decimal(value)
        low, high = -LARGEST if least is None else least, LARGEST if most is None else most
        if number < low or number > high:
            raise Unfit(_limits(talk, item, plain_number(low if number < low else high), number < low))
        if item.places is not None and number != round(number, item.places):
            raise Unfit(say("form-places", places=item.places))
    elif item.type in ("date", "dateTime", "time"):
        for limit, below in ((least, True), (most, False)):
            ours, theirs = (value, limit or value) if item.type == "time" else at_one_precision(value, limit or value)
            if ours < theirs if below else ours > theirs:
                raise Unfit(_limits(talk, item, limit, below))
    elif (
        not item.shortest <= len(value) <= (longest := min(item.written.max_length or MOST_CHARACTERS, MOST_CHARACTERS))
    ):
        raise Unfit(say("form-length", least=max(1, item.shortest), most=longest))
    if item.pattern and not _matches(item, value):
        raise Unfit(say("form-pattern"))


def _limits(talk: Dialogue, item: Item, limit: str, below: bool) -> str:
    if item.least is not None and item.most is not None:
        return talk.say("form-between", least=item.least, most=item.most)
    return talk.say("form-at-least" if below else "form-at-most", limit=limit)


def _matches(item: Item, value: str) -> bool:
    try:
        return bool(regex.fullmatch(item.pattern, value, timeout=0.1))
    except TimeoutError:
        return False
