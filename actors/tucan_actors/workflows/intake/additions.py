"""Words that go on with the answer just given, as after a pause: "and codeine", "twice a day"."""

from dataclasses import replace

from tucan_actors.forms.form import Answer, Item
from tucan_actors.forms.sheet import Slot
from tucan_actors.language import answers
from tucan_actors.language.answers.names import is_said_again
from tucan_actors.language.terms.drugs import identify, other_words
from tucan_actors.tools.charting.names import senses
from tucan_actors.workflows.intake import moves
from tucan_actors.workflows.intake.corrections import after, is_yes_or_no, take
from tucan_actors.workflows.intake.cues import CUES, addition, bare, is_nothing, without_lead_in
from tucan_actors.workflows.intake.danger import asks_about_self_harm
from tucan_actors.workflows.intake.dialogue import Dialogue, Held
from tucan_actors.workflows.intake.hearing import Reading, Unfit, check_all, hear, is_free, is_prose, reads

_LONGEST_NAME = 3
_MOST_WORDS = 12


def to_the_held(talk: Dialogue, held: Held, text: str) -> bool:
    """Whether the words go on with the value that is read back. If so, they have been dealt with."""
    slot, earlier = talk.sheet.slot(held.key), held.readings[0]
    item, added = slot.item, addition(text, talk.language)
    if not (item.options or is_prose(item)) and not (added and item.written.repeats):
        return completes(talk, slot, held.said, text)
    if not _goes_on(item, earlier, added, text):
        return False
    if len(held.readings) > 1 or not _add(talk, slot, earlier, added, text):
        talk.state.held = held
        talk.tell("not-added")
    return True


def to_the_last(talk: Dialogue, text: str) -> bool:
    """Whether the words go on with the answer before the open question. If so, they have been dealt with."""
    state = talk.state
    if not state.recent or text == state.refused or not (earlier := talk.sheet[last := talk.sheet.slot(state.last)]):
        return False
    added = addition(text, talk.language)
    # "Daily" can be a yes, but not to "another medicine?".
    if is_nothing(added or text, talk.language) or (
        answers.yes_no(text, talk.language) and not (added or CUES["detail"].match(text))
    ):
        return False
    if state.mode == "more" and added and _is_the_next(talk, last, added):
        if talk.slot.item.type == "group":
            moves.another(talk, True)
        take(talk, talk.slot, added, sure=False)
        return True
    if not _goes_on(last.item, earlier, added, text) or _is_for_the_question(talk, last.item, earlier, added, text):
        return False
    if not _add(talk, last, earlier, added, text):
        talk.tell("not-added")
    return True


def _goes_on(item: Item, earlier: list[Answer], added: str, text: str) -> bool:
    if added and item.written.repeats:
        return True
    if not is_prose(item) or earlier[-1].option >= 0:
        return False
    return bool(added or CUES["detail"].match(text) or _is_unfinished(earlier))


def _is_unfinished(given: list[Answer]) -> bool:
    return bool(CUES["unfinished"].search(bare(given[-1].value)))


def _is_for_the_question(talk: Dialogue, last: Item, earlier: list[Answer], added: str, text: str) -> bool:
    """Words that can answer the open question do, unless they are plainly another value like the last."""
    if talk.state.mode == "review":
        return False
    if (item := talk.slot.item).type == "group":
        rest = "" if added else after("narrowing", text)
        named = any(_begins_with_a_substance(text[one.end() :]) for one in CUES["lead-in"].finditer(text))
        return bool(rest and not CUES["detail"].match(rest)) or (named and _takes_substances(item.children[0]))
    if asks_about_self_harm(item) or (CUES["agreeing"].match(text) and CUES["closed-question"].match(talk.label(item))):
        return True
    if not is_free(item) and (reads(talk, item, added) or reads(talk, item, text)):
        return True
    if (talk.spoken and _is_unfinished(earlier)) or (
        added and not _takes_substances(item) and _is_of_its_kind(talk, last, earlier, added)
    ):
        return False
    return is_free(item) or (is_yes_or_no(talk) and bool(after("narrowing", text) or _mentions_a_substance(text)))


def _is_of_its_kind(talk: Dialogue, item: Item, earlier: list[Answer], added: str) -> bool:
    if item.options and (reading := reads(talk, item, added)) and reading.given[0].option >= 0:
        return True
    return (_takes_substances(item) or _mentions_a_substance(earlier[-1].value)) and _begins_with_a_substance(added)


def _takes_substances(item: Item) -> bool:
    return item.kind == "drug" or item.chart == "allergy"


def _begins_with_a_substance(text: str) -> bool:
    """A known drug or allergen."""
    words = without_lead_in(text).replace(",", " ").split()
    return any(_is_a_substance(" ".join(words[: end + 1])) for end in range(min(len(words), _LONGEST_NAME)))


def _is_a_substance(name: str) -> bool:
    if any(getattr(one, "section", "") == "allergens" for one in senses(name)):
        return True
    return (identify((name,)).known and not any(other_words(name))) or (" " not in name and bool(answers.drug(name)))


def _mentions_a_substance(text: str) -> bool:
    words = bare(text).split()[:_MOST_WORDS]
    return any(_begins_with_a_substance(" ".join(words[start:])) for start in range(len(words)))


def _is_the_next(talk: Dialogue, last: Slot, added: str) -> bool:
    """At "another allergy?", "and peanuts" is one, but "and hives" is more of the reaction."""
    item = talk.slot.item
    if item.type != "group":
        return bool(reads(talk, item, added))
    if (first := item.children[0]) is last.item:
        return bool(reads(talk, first, added))
    return _takes_substances(first) and _mentions_a_substance(added)


def _add(talk: Dialogue, slot: Slot, earlier: list[Answer], added: str, text: str) -> bool:
    """Reads back the answer with its addition, if the item can take it."""
    item = slot.item
    try:
        if added and item.written.repeats:
            more = hear(talk, item, added)
            readings = [list(dict.fromkeys([*earlier, *one])) for one in (more.given, *more.others)] if more else []
        else:
            more = hear(talk, item, _joined(talk, item, earlier, added, text))
            readings = [[*earlier[:-1], *one] for one in (more.given, *more.others)] if more else []
        if readings and item.written.repeats:
            check_all(talk, item, readings[0])
    except Unfit as unfit:
        talk.lines.append(str(unfit))
        return False
    if readings:
        moves.offer(talk, slot, Reading(readings[0], False, tuple(readings[1:])), text)
    return bool(readings)


def _joined(talk: Dialogue, item: Item, earlier: list[Answer], added: str, text: str) -> str:
    """Drugs and allergens are joined by a plain "and", so that each is proposed for the chart."""
    before, text = bare(earlier[-1].value).rstrip(","), bare(text)
    if added and _takes_substances(item) and not _is_unfinished(earlier):
        return talk.say("form-and", first=before, second=without_lead_in(added))
    return f"{before} {text[0].lower() + text[1:] if CUES['detail'].match(text) or added else text}"


def completes(talk: Dialogue, slot: Slot, said: str, text: str) -> bool:
    """The second half of a name or a number: "Susan", "Clark"; "five foot", "six"."""
    item, both = slot.item, f"{bare(said)} {text}"
    if not talk.spoken or item.type in ("boolean", "date") or after("strong", text) or after("weak", text):
        return False
    if not (whole := reads(talk, item, both)):
        if unclear := item.type in ("integer", "decimal", "quantity") and _may_be_the_end(talk, said, text):
            moves.ask_for_the_whole(talk, slot)
        return unclear
    alone = reads(talk, item, text)
    if item.kind == "phone" and alone:
        return False
    if item.kind == "name" and not _is_the_surname(reads(talk, item, said), alone):
        return False
    moves.offer(talk, slot, replace(whole, sure=False), both)
    return True


def _may_be_the_end(talk: Dialogue, said: str, text: str) -> bool:
    """In digits, "160" and "5 pounds" do not read as one number."""
    first, second = answers.amount(said, talk.language), answers.amount(text, talk.language)
    if not first or not second or first.value[1]:
        return False
    start, end = first.value[0], second.value[0]
    return start > 10 and 0 < end < start and start % 10 ** len(str(int(end))) == 0


def _is_the_surname(first: Reading | None, second: Reading | None) -> bool:
    names = [one.given[0].value for one in (first, second) if one]
    return len(names) == 2 and " " not in "".join(names) and not is_said_again(*names)
