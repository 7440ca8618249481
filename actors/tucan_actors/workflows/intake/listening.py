"""Decides what a turn's words are: an answer, a command, a correction, or a request for someone else."""

from typing import Literal

from tucan_actors.forms.form import Item
from tucan_actors.language import answers
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import clauses
from tucan_actors.tools.openings import is_a_question
from tucan_actors.workflows.intake import additions, corrections, moves
from tucan_actors.workflows.intake.corrections import after, take
from tucan_actors.workflows.intake.cues import CUES, bare, is_nothing, says, verdict
from tucan_actors.workflows.intake.danger import admitted
from tucan_actors.workflows.intake.dialogue import Dialogue, Held
from tucan_actors.workflows.intake.hearing import exact, is_free, is_prose, reads
from tucan_actors.workflows.intake.mending import mended
from tucan_actors.workflows.intake.questions import clipped, hint, summary
from tucan_actors.workflows.workflow import NoAnswer

Ending = Literal["complete", "cancel"] | None

_PASSED_ON = ("are-you-a-bot", "change-language")


def listen(talk: Dialogue, text: str) -> Ending:
    state = talk.state
    if state.cancelling:
        state.cancelling = False
        if (sure := verdict(text, talk.language)) or answers.intent(text, talk.language) == "cancel":
            state.cancelling = talk.run.heard != "whole"
            return None if state.cancelling else "cancel"
        if sure is False:
            return None
    if _is_a_hum(talk, text) or (state.held and _at_read_back(talk, state.held, text)):
        return None
    echoed, calls = state.echoed, len(talk.calls)
    ending = _heed(talk, text)
    if echoed and not any(one.tool in ("fill_field", "correct_field") for one in talk.calls[calls:]):
        state.echoed = False
    return ending


def _is_a_hum(talk: Dialogue, text: str) -> bool:
    if not says("hum", text) or answers.yes_no(text, talk.language):
        return False
    if talk.state.held or talk.state.mode == "review":
        return True
    item = talk.slot.item
    return not (exact(talk, item, text) or (item.kind == "name" and len(text.split()) == 1))


def _heed(talk: Dialogue, text: str) -> Ending:
    state = talk.state
    unitless, state.unitless = state.unitless, ""
    if unitless and additions.completes(talk, talk.slot, unitless, text):
        return None
    if state.mode == "more" and says("no-more", text):
        moves.another(talk, False)
        return None
    if state.mode == "ask" and (option := exact(talk, talk.slot.item, text)):
        moves.offer(talk, talk.slot, option, text)
        return None
    intent, small_talk = answers.intent(text, talk.language), talk.small_talk
    if state.mode == "review" and (intent == "complete" or verdict(text, talk.language)):
        return "complete" if talk.run.heard == "whole" else None
    if corrections.of_a_field(talk, text) or (not intent and corrections.of_the_last(talk, text)):
        return None
    if says("options", text) or small_talk == "help":
        talk.tell("help")
        talk.in_full = True
    elif intent and _obeys(talk, intent, text):
        pass
    elif small_talk == "repeat":
        talk.in_full = True
    elif _is_a_request(talk, text):
        raise NoAnswer
    elif additions.to_the_last(talk, text):
        pass
    elif state.mode == "review":
        talk.tell("what-to-change")
        talk.misunderstood = verdict(text, talk.language) is None
    elif state.mode == "more":
        _at_another(talk, text)
    else:
        _at_question(talk, text)
    return None


def _obeys(talk: Dialogue, intent: str, text: str) -> bool:
    state = talk.state
    match intent, state.mode:
        case "repeat", _:
            talk.in_full = state.mode != "review"
        case "cancel", _:
            state.cancelling = True
        case "back", "ask" if _is_a_body_part(talk, text):
            return False
        case "back", _:
            moves.go_back(talk)
        case "correct", _ if (named := CUES["change"].fullmatch(bare(text))) and not says("vague", named["field"]):
            return False  # It names no field of this form.
        case "correct", "ask" | "more" if state.last and talk.sheet[last := talk.sheet.slot(state.last)]:
            moves.go_back(talk, last)
        case "review", _:
            moves.review(talk)
            talk.lines += summary(talk) if state.mode != "review" else []
        case "skip" | "complete" | "unsure", "more":
            moves.another(talk, False)
        case "complete", _:
            state.closing = True
            moves.move_on(talk)
            if state.mode != "review":
                talk.lines.insert(0, talk.say("form-still-required"))
        case "unsure" | "skip", "ask":
            item = talk.slot.item
            reading = reads(talk, item, text) if item.options else None
            if reading and reading.given[0].option >= 0:
                moves.offer(talk, talk.slot, reading, text)
            elif intent == "unsure" and is_free(item) and item.written.required and not item.kind:
                take(talk, talk.slot, text)
            else:
                moves.skip_field(talk, talk.slot)
        case _:
            return False
    return True


def _is_a_body_part(talk: Dialogue, text: str) -> bool:
    item = talk.slot.item
    return bare(text).lower() == "back" and is_free(item) and bool(CUES["of-the-body"].search(talk.label(item)))


def _is_a_request(talk: Dialogue, text: str) -> bool:
    item = talk.slot.item if talk.state.mode != "review" else None
    small_talk = talk.small_talk
    free = bool(item and is_free(item))
    if small_talk in _PASSED_ON:
        return len(text.split()) > 1 or not (item and reads(talk, item, text))
    if CUES["asking"].match(text.strip()) and (not free or talk.spoken or text.rstrip().endswith("?")):
        return True
    if small_talk or (item and item.type != "group" and not free and reads(talk, item, text)):
        return False
    tools = [tool for part in clauses(text, CATALOGUE) for tool in part.tools]
    if free:  # "Stop smoking" and "renew my prescription" may well be the answer.
        return any(tool.category == "scheduling" for tool in tools) and "appointment" in text.lower()
    return len(text.split()) > 2 and bool(tools or (is_a_question(text) and text.rstrip().endswith("?")))


def _at_question(talk: Dialogue, text: str) -> None:
    state, slot, item = talk.state, talk.slot, talk.slot.item
    present = talk.sheet[slot] or item.initial
    said = verdict(text, talk.language)
    if is_free(item):
        takes_a_verdict = bool(CUES["closed-question"].match(talk.label(item))) or (
            said is False and item.kind != "name"
        )
    else:
        takes_a_verdict = (
            said is not None and (item.type == "boolean" or bool(item.options)) and bool(reads(talk, item, text))
        )
    if present and (says("keep", text) or (said and not takes_a_verdict)):
        if talk.sheet[slot]:
            moves.move_on(talk)
        else:
            moves.fill_field(talk, slot, present)
    elif said and not takes_a_verdict and (state.echoed or item.kind or item.chart or item.options):
        talk.lines.append(hint(talk, item))  # It may agree with the value that was echoed.
        talk.misunderstood = not state.echoed
        talk.alarms += [] if state.echoed else admitted(item, text, talk.language)
    elif (
        said is False
        and not takes_a_verdict
        and state.echoed
        and item.kind not in ("email", "phone")
        and not item.options
        and not CUES["absent"].search(text)
    ):
        moves.go_back(talk, talk.sheet.slot(state.last))
    elif is_nothing(text, talk.language) and _is_left_out(talk, text):
        moves.skip_field(talk, slot)
    else:
        take(talk, slot, text)


def _is_left_out(talk: Dialogue, text: str) -> bool:
    """Whether "none" means that there is nothing to enter, rather than being the answer."""
    item = talk.slot.item
    if item.loops and item.parent and item.parent.type == "group" and item is item.parent.children[0] and is_free(item):
        return True
    if item.written.required or not (
        item.kind in ("name", "phone", "email") or (item.options and item.written.repeats)
    ):
        return False
    reading = reads(talk, item, text)
    return not reading or reading.given[0].option < 0


def _at_another(talk: Dialogue, text: str) -> None:
    """The next one may come at once, as in "yes, peanuts"."""
    slot, said = talk.slot, answers.yes_no(text, talk.language)
    named = "" if verdict(text, talk.language) else after("agreeing", text) or text
    if is_nothing(text, talk.language) or (said and not said.value):
        moves.another(talk, False)
    elif slot.item.type != "group":
        if named:
            take(talk, slot, named)
    elif not named:
        moves.another(talk, True)
    elif (first := slot.item.children[0]).is_question and not talk.small_talk and reads(talk, first, named):
        moves.another(talk, True)
        take(talk, talk.slot, named, sure=not is_free(first))
    else:
        talk.tell("hint-yes-no")
        talk.misunderstood = True


def _at_read_back(talk: Dialogue, held: Held, text: str) -> bool:
    """False if the words are about something else, and the value is dropped."""
    state, slot, said = talk.state, talk.sheet.slot(held.key), verdict(text, talk.language)
    intent, several = answers.intent(text, talk.language), len(held.readings) > 1
    if intent == "repeat" or (said and (several or talk.run.heard != "whole")):
        return True
    labels = [talk.shown(slot.item, one) for one in held.readings]
    picked = answers.choice(text, talk.language, labels) if several else None
    state.held, value = None, after("strong", text) or after("weak", text)
    if said or (picked and picked.sure):
        moves.fill_field(talk, slot, held.readings[picked.value[0] if picked else 0], echo=several)
        state.echoed = state.echoed and several
    elif said is False or (intent == "correct" and not says("change", text)) or (several and says("nothing", text)):
        state.refused, state.echoed = held.said, False
        talk.tell("dropped")
        if slot.key != state.asking and state.mode == "review":
            moves.go_back(talk, slot)
    elif not intent and not CUES["asking"].match(text.strip()) and additions.to_the_held(talk, held, text):
        pass
    elif intent in ("unsure", "complete") or _wavers(talk, slot.item, value, text):
        state.held, talk.misunderstood = held, True
        talk.tell("hint-yes-no")
    elif intent or CUES["asking"].match(text.strip()):
        _leave_out(talk, held)
        return False
    elif not corrections.of_a_field(talk, text):
        _instead(talk, held, value, text)
    return True


def _wavers(talk: Dialogue, item: Item, value: str | None, text: str) -> bool:
    if not value:
        return bool(talk.small_talk or answers.yes_no(text, talk.language))
    return bool(talk.small_talk) and (is_free(item) or not reads(talk, item, value))  # "No, May" is no maybe.


def _instead(talk: Dialogue, held: Held, value: str | None, text: str) -> None:
    """Other words for the value that is read back. `value` is what follows their "no"."""
    slot, earlier = talk.sheet.slot(held.key), held.readings[0]
    item, reading = slot.item, reads(talk, slot.item, value or text)
    if reading and reading.sure and reading.given in held.readings and not talk.spoken:
        moves.fill_field(talk, slot, reading.given)
        return
    in_parts = value or (talk.spoken and not (is_prose(item) or item.options))
    if not (whole := mended(talk, item, earlier, value or text, held.said) if in_parts else text):
        moves.ask_for_the_whole(talk, slot)
    # Bare words may have been meant for the next question, so they are read back too.
    elif not take(talk, slot, whole, sure=bool(value) and not is_free(item)):
        talk.state.held = held if talk.misunderstood else None
    elif not in_parts and reading and reading.given not in held.readings and talk.spoken:
        _leave_out(talk, held)


def _leave_out(talk: Dialogue, held: Held) -> None:
    talk.tell("left-out", value=clipped(talk.told(talk.sheet.slot(held.key).item, held.readings[0])).rstrip("."))
