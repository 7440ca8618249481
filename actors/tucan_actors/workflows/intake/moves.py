"""FlowAgent's tools. Each notes its call, and leaves the dialogue at what is to be asked next."""

from tucan_actors.forms.form import Answer, Item
from tucan_actors.forms.sheet import Slot
from tucan_actors.language.numbers import cardinal
from tucan_actors.language.words import split
from tucan_actors.workflows.intake.cues import is_nothing
from tucan_actors.workflows.intake.danger import admitted, dangers
from tucan_actors.workflows.intake.dialogue import Dialogue, Held, Mode
from tucan_actors.workflows.intake.hearing import Reading, is_free
from tucan_actors.workflows.intake.questions import clipped, expectation, is_help
from tucan_contracts.api import FormField, ToolCall

_READ_BACK = ("number", "date", "digits", "name", "drug")
_COURTESIES = ("greeting", "thanks", "goodbye")
_MOST_NAMED = 5


def note(talk: Dialogue, tool: str, slot: Slot | None = None, result: str = "") -> None:
    talk.calls.append(ToolCall(tool, {"field": slot.item.written.link_id} if slot else {}, result))


def offer(talk: Dialogue, slot: Slot, reading: Reading, said: str) -> None:
    """Takes a reading, or first reads it back."""
    item = slot.item
    talk.alarms += dangers(item, reading.given)
    if is_free(item):
        talk.alarms += admitted(item, said, talk.language)
    delicate = expectation(talk, item).kind in _READ_BACK or item.kind == "email" or item.chart == "allergy"
    # A sigh can be heard as "Four", and a laugh as "Hello", with no doubt at all.
    like_a_sound = talk.small_talk in _COURTESIES or _is_a_number(said)
    if (
        not reading.sure
        or talk.doubtful
        or (talk.spoken and (delicate or like_a_sound or item.type in ("time", "url")))
    ):
        talk.state.held = Held(slot.key, [reading.given, *reading.others], said)
    else:
        fill_field(talk, slot, reading.given)


def _is_a_number(said: str) -> bool:
    words = [one for one in split(said) if one.text.isalnum()]
    return len(words) == 1 and bool(cardinal(words, 0))


def fill_field(talk: Dialogue, slot: Slot, given: list[Answer], echo: bool = True) -> None:
    state, sheet, item = talk.state, talk.sheet, slot.item
    adding = state.mode == "more" and state.asking == slot.key
    if sheet[slot] and not adding:
        correct_field(talk, slot, given)
        return
    note(talk, "fill_field", slot, talk.shown(item, given))
    if echo:
        talk.tell("noted", value=clipped(talk.told(item, given)).rstrip("."))
    if item.written.repeats and not item.options and is_nothing(given[0].value, talk.language):
        sheet.filled.closed.add(slot.key)
    _store(talk, slot, [*sheet[slot], *given])
    state.last, state.echoed = slot.key, echo


def correct_field(talk: Dialogue, slot: Slot, given: list[Answer]) -> None:
    item, sheet = slot.item, talk.sheet
    note(talk, "correct_field", slot, talk.shown(item, given))
    talk.tell("corrected", field=clipped(talk.label(item)), value=clipped(talk.told(item, given)).rstrip("."))
    if item.written.repeats and given[: len(sheet[slot])] != sheet[slot]:
        sheet.clear_below(slot)  # What is nested belongs to the answers that were there.
        sheet.filled.closed.discard(slot.key)
    _store(talk, slot, given)
    talk.state.last, talk.state.echoed = slot.key, True


def skip_field(talk: Dialogue, slot: Slot) -> None:
    sheet, item = talk.sheet, slot.item
    sheet.settle()
    if unwanted := _unwanted_round(talk, slot):
        sheet.filled.answers |= {one.key: [] for one in unwanted}
    elif item.written.required or _last_hope(talk, slot):
        talk.tell("required")
        return
    note(talk, "skip_field", slot)
    talk.tell("skipped")
    _store(talk, slot, [])


def _unwanted_round(talk: Dialogue, slot: Slot) -> list[Slot]:
    """To skip the first question of a round is to skip the round, whatever it would require."""
    group = slot.item.loops[-1] if slot.item.loops else None
    if not group or group.type != "group" or slot.at[-1] < max(group.occurs[0], group.written.required):
        return []
    first, *others = _within(talk, group, slot)
    return [first, *others] if first == slot and not any(talk.sheet[one] for one in others) else []


def _within(talk: Dialogue, group: Item, slot: Slot) -> list[Slot]:
    depth = len(group.loops) + group.written.repeats
    return [one for one in talk.sheet.questions if group in one.item.around and one.at[:depth] == slot.at[:depth]]


def _last_hope(talk: Dialogue, slot: Slot) -> bool:
    """Whether a required group would be left with no answer."""
    answers = talk.sheet.filled.answers
    return any(
        all(one == slot or answers.get(one.key) == [] for one in _within(talk, part.item, slot))
        for part in _required_parts(slot)
    )


def another(talk: Dialogue, wanted: bool) -> None:
    slot, sheet = talk.slot, talk.sheet
    if not wanted and sheet.count(slot) < slot.item.occurs[0]:
        talk.tell("how-many", least=slot.item.occurs[0], most=slot.item.occurs[1])
        return
    if wanted:
        sheet.filled.rounds[slot.key] = sheet.count(slot) + 1
    else:
        sheet.filled.closed.add(slot.key)
    talk.state.recent = False
    note(talk, "fill_field" if wanted else "skip_field", slot, "another" if wanted else "no more")
    move_on(talk)


def go_back(talk: Dialogue, to: Slot | None = None) -> None:
    """The answer stays until it is replaced."""
    state, sheet = talk.state, talk.sheet
    sheet.settle()
    if not to:
        keys = [one.key for one in sheet.slots]
        end = len(keys) if state.mode == "review" else keys.index(state.asking) + (state.mode == "more")
        earlier = [one for one in sheet.slots[:end] if one.item.is_question and one.key in sheet.filled.answers]
        if not earlier:
            talk.tell("first")
            return
        to = earlier[-1]
    note(talk, "go_back", to)
    state.mode, state.asking, state.closing, state.recent = "ask", to.key, False, False


def ask_for_the_whole(talk: Dialogue, slot: Slot) -> None:
    talk.tell("whole-again")
    if slot.key != talk.state.asking or talk.state.mode == "review":
        go_back(talk, slot)


def review(talk: Dialogue) -> None:
    note(talk, "review")
    talk.in_full = True


def _store(talk: Dialogue, slot: Slot, given: list[Answer]) -> None:
    talk.sheet.filled.answers[slot.key], talk.state.recent = given, bool(given)
    talk.changed.append(FormField(slot.item.written.link_id, talk.label(slot.item), talk.shown(slot.item, given)))
    move_on(talk)


def move_on(talk: Dialogue) -> None:
    state, sheet = talk.state, talk.sheet
    if removed := sorted((sheet.slot(key) for key in sheet.settle()), key=lambda one: one.item.index):
        talk.changed += [FormField(one.item.written.link_id, talk.label(one.item), "") for one in removed]
        named = "; ".join(clipped(talk.label(one.item)) for one in removed[:_MOST_NAMED])
        talk.tell("removed", fields=named + " …" * (len(removed) > _MOST_NAMED))
    previous = talk.slot.item if state.asking else None
    state.mode, slot = _next(talk)
    state.asking = slot.key if slot else state.asking
    if slot and state.mode == "ask":
        talk.lines += talk.headings(slot.item, previous)
        talk.same_options = bool(previous) and talk.options(previous or slot.item) == talk.options(slot.item)
    elif not slot:
        note(talk, "review")


def _next(talk: Dialogue) -> tuple[Mode, Slot | None]:
    """Says the texts that it passes."""
    sheet, closing = talk.sheet, talk.state.closing
    done, closed = sheet.filled.answers, sheet.filled.closed
    repeatable: list[Slot] = []
    begun = {part for slot in sheet.questions if sheet[slot] for part in _required_parts(slot)} if closing else set()
    for slot in sheet.slots:
        item = slot.item
        if repeatable and repeatable[-1].item not in item.loops:
            break
        if not item.asked:
            continue
        if item.type == "display":
            if slot.key not in done and not is_help(item):
                done[slot.key] = []
                talk.lines += talk.headings(item, talk.slot.item if talk.state.asking else None)[-1:]
                talk.lines.append(talk.label(item))
        elif item.type != "group" and slot.key not in done:
            if item.written.required or not closing or not begun.issuperset(_required_parts(slot)):
                return "ask", slot
        elif item.written.repeats and not item.options and slot.key not in closed:
            count = sheet.count(slot)
            if 0 < count < (item.occurs[0] if closing else item.occurs[1]) and _is_begun(talk, slot):
                repeatable.append(slot)
    return ("more", repeatable[-1]) if repeatable else ("review", None)


def _required_parts(slot: Slot) -> list[Slot]:
    """The rounds of required groups that a slot is in."""
    groups = (one for one in slot.item.around if one.type == "group" and one.written.required)
    return [Slot(one, slot.at[: len(one.loops) + one.written.repeats]) for one in groups]


def _is_begun(talk: Dialogue, slot: Slot) -> bool:
    """A group whose last round is empty has no more."""
    if slot.item.type != "group":
        return True
    last = Slot(slot.item, (*slot.at, talk.sheet.count(slot) - 1))
    return any(talk.sheet[one] for one in _within(talk, slot.item, last))
