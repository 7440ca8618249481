"""Corrections: "actually my weight is 80", "change the date of birth", "I meant 88"."""

import re
from dataclasses import replace

from tucan_actors.forms.form import Item
from tucan_actors.forms.sheet import Slot
from tucan_actors.language import answers
from tucan_actors.workflows.intake import moves
from tucan_actors.workflows.intake.cues import CUES, WRITTEN, addition, bare, is_nothing, says
from tucan_actors.workflows.intake.danger import admitted
from tucan_actors.workflows.intake.dialogue import Dialogue
from tucan_actors.workflows.intake.hearing import Unfit, Unitless, hear, is_free, is_plain_in_writing, is_prose, reads
from tucan_actors.workflows.intake.mending import mended
from tucan_actors.workflows.intake.questions import clipped, hint

_FILLERS = frozenset(WRITTEN["fillers"].split())
_SYNONYMS = dict(pair.split("=") for pair in WRITTEN["synonyms"].split())
_LONGEST = 300


def after(cue: str, text: str) -> str | None:
    found = CUES[cue].match(text := bare(text))
    return text[found.end() :] if found else None


def is_yes_or_no(talk: Dialogue) -> bool:
    """Whether the open question asks for one."""
    if talk.state.mode != "ask":
        return talk.state.mode == "more"
    item = talk.slot.item
    return item.type == "boolean" or any(CUES["agreeing"].fullmatch(one) for one in talk.options(item))


def take(talk: Dialogue, slot: Slot, text: str, sure: bool = True) -> bool:
    """Whether the words were an answer that the item can take. If not, the reply says what is wanted."""
    try:
        reading = hear(talk, slot.item, text)
    except Unfit as unfit:
        talk.lines.append(str(unfit))
        talk.state.unitless = text if isinstance(unfit, Unitless) and slot.key == talk.state.asking else ""
        return False
    if not reading:
        talk.lines.append(f"{talk.say('form-not-understood')} {hint(talk, slot.item)}")
        talk.misunderstood = talk.in_full = True
        talk.alarms += admitted(slot.item, text, talk.language)
        return False
    moves.offer(
        talk,
        slot,
        replace(reading, sure=sure and (reading.sure or is_plain_in_writing(talk, slot.item, text, reading))),
        text,
    )
    return True


def of_a_field(talk: Dialogue, text: str) -> bool:
    """Whether the words name a field to correct. If so, they have been dealt with."""
    if len(text) > _LONGEST:
        return False
    state, opened = talk.state, after("strong", text) or after("weak", text)
    free = state.mode != "review" and not state.held and is_free(talk.slot.item)
    for cue in ("change", "change-last", "faulted", "states", "states-by-verb"):
        if not (match := CUES[cue].fullmatch(opened or bare(text))):
            continue
        value, slots = match.groupdict().get("value"), _named(talk, match["field"])
        stated = cue.startswith("states")
        if state.mode != "review" and any(one.key == state.asking for one in slots) and stated:
            take(talk, talk.slot, value or "")
            return True
        # "My weight is going up" may be why they came.
        if stated and free and not (opened or CUES["hesitant"].search(text)):
            slots = [one for one in slots if not is_free(one.item) and reads(talk, one.item, value or "")]
        if answered := [one for one in slots if one.key in talk.sheet.filled.answers or one.key == state.asking]:
            slots = answered
        elif state.mode != "review":
            slots = []
        if len(slots) > 1:
            numbers = {one: n for n, one in enumerate(talk.sheet.questions, 1)}
            named = "; ".join(f"{numbers[one]}: {clipped(talk.label(one.item), 60)}" for one in slots[:5])
            talk.tell("which-field", fields=named, number=numbers[slots[0]])
        elif slots and value:
            # With its field named, a text or a choice is given in full.
            in_full = is_prose(slots[0].item) or slots[0].item.options
            whole = value if in_full else mended(talk, slots[0].item, talk.sheet[slots[0]], value)
            _put(talk, slots[0], whole, sure=bool(opened) or not (stated and free))
        elif slots:
            moves.go_back(talk, slots[0])
        if slots:
            return True
    return False


def _put(talk: Dialogue, slot: Slot, whole: str | None, sure: bool = True) -> None:
    if not whole:
        moves.ask_for_the_whole(talk, slot)
    elif not take(talk, slot, whole, sure and not (slot.key == talk.state.last and is_yes_or_no(talk))):
        moves.go_back(talk, slot)


def of_the_last(talk: Dialogue, text: str) -> bool:
    """Whether the words put another value in place of the one just given."""
    state = talk.state
    if not state.last or not talk.sheet[last := talk.sheet.slot(state.last)]:
        return False
    if value := after("strong", text):
        if state.mode == "ask" and not state.echoed and reads(talk, talk.slot.item, value):
            take(talk, talk.slot, value)
        else:
            _put(talk, last, mended(talk, last.item, talk.sheet[last], value))
        return True
    if not state.echoed or not (value := after("weak", text)) or addition(text, talk.language):
        return False
    whole = mended(talk, last.item, talk.sheet[last], value)
    if not (reading := reads(talk, last.item, whole or "")) and whole:
        return False
    current = talk.slot.item if state.mode != "review" else None
    hesitant = CUES["hesitant"].search(bare(text).removesuffix(value))
    # Neither "no, never" nor "oh, about four" objects to anything.
    idle = CUES["absent"].search(value) or says("musing", bare(text).removesuffix(value))
    if current and idle and not hesitant and current.type != "group" and reads(talk, current, text):
        return False
    if current and _may_take_a_no(talk, current, text):
        # "No, never" and "actually, not at all" answer the question in hand.
        closed = not (is_free(last.item) or last.item.options or last.item.type == "boolean")
        if not closed and not (hesitant and not reads(talk, current, value)) and reads(talk, current, text):
            return False
        if not closed and not hesitant:
            return False
    either = current and current.type != "group" and not is_free(current) and reads(talk, current, value)
    if reading:
        sure = reading.sure and not (either or is_free(last.item) or is_yes_or_no(talk))
        moves.offer(talk, last, replace(reading, sure=sure), value)
    else:
        moves.ask_for_the_whole(talk, last)
    return True


def _may_take_a_no(talk: Dialogue, item: Item, text: str) -> bool:
    if item.type == "group":  # "No, 250" does not say that there is no other medicine.
        return bool(answers.yes_no(text, talk.language)) or is_nothing(text, talk.language)
    return item.type == "boolean" or bool(item.options) or is_free(item)


def _words(text: str) -> frozenset[str]:
    words = (_SYNONYMS.get(one, one) for one in re.findall(r"\w+", text.lower()) if one not in _FILLERS)
    return frozenset(one.removesuffix("s") for one in words)


def _named(talk: Dialogue, said: str) -> list[Slot]:
    talk.sheet.settle()
    questions = talk.sheet.questions
    numbered = CUES["by-number"].fullmatch(said)
    if number := answers.whole(numbered[1] if numbered else said, talk.language):
        return questions[number.value - 1 : number.value] if number.value > 0 else []
    if not (wanted := _words(said)):
        return []
    names = [(one, [_words(name) for name in _names(talk, one.item)]) for one in questions]
    return [one for one, its in names if wanted in its] or [
        one for one, its in names if any(wanted <= name for name in its)
    ]


def _names(talk: Dialogue, item: Item) -> tuple[str, ...]:
    return talk.label(item), item.text[""], item.ask.get(talk.language, ""), *item.names
