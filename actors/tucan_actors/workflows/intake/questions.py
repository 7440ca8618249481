"""Puts into words what an intake asks now."""

from textwrap import shorten

from tucan_actors.forms.form import Item
from tucan_actors.forms.questionnaire import worded
from tucan_actors.forms.response import lacking
from tucan_actors.workflows.intake.dialogue import Dialogue, Held, unit_name
from tucan_actors.workflows.intake.hearing import numbers_of
from tucan_contracts.api import Expectation, FormField, FormProgress, FormStatus

YES_OR_NO = Expectation("yes-no")

_BY_TYPE = dict.fromkeys(("integer", "decimal", "quantity"), Expectation("number"))
_BY_TYPE |= {"date": Expectation("date"), "dateTime": Expectation("date"), "boolean": YES_OR_NO}
_BY_KIND = {"name": Expectation("name"), "drug": Expectation("drug"), "phone": Expectation("digits")}
_MOST_SPOKEN_OPTIONS, _MOST_TYPED_OPTIONS, _MOST_EXPECTED = 6, 30, 100
_MOST_SPOKEN_ANSWERS, _MOST_REVIEWED = 6, 300
_SHORT_HELP = 160


def clipped(text: str, width: int = 100) -> str:
    return text if len(text) <= width else shorten(text, width, placeholder=" …")


def is_help(item: Item) -> bool:
    """A text under a question explains it, and so comes with it and not after its answer."""
    return item.type == "display" and bool(item.parent and item.parent.type != "group") and not item.conditions


def expectation(talk: Dialogue, item: Item) -> Expectation:
    if item.options:
        return Expectation("choice", tuple(talk.options(item)[:_MOST_EXPECTED]))
    return _BY_TYPE.get(item.type) or _BY_KIND.get(item.kind or "") or Expectation("text")


def hint(talk: Dialogue, item: Item) -> str:
    if item.options:
        return talk.say("form-hint-choice")
    by_type = item.type if item.type in ("integer", "time", "url") else ""
    return talk.say(f"form-hint-{'email' if item.kind == 'email' else by_type or expectation(talk, item).kind}")


def question(talk: Dialogue) -> tuple[str, Expectation]:
    state, say = talk.state, talk.say
    if state.cancelling:
        return say("form-really-cancel"), YES_OR_NO
    if state.held:
        return _read_back(talk, state.held)
    if state.mode == "review":
        return "\n".join([*summary(talk), say("form-submit")]), YES_OR_NO
    item = talk.slot.item
    if state.mode == "more" and item.type == "group":
        name = talk.label(item).rstrip(".:?")
        return worded(item.ask, talk.language) or say(
            "form-another-of" if name else "form-another", name=name
        ), YES_OR_NO
    if state.mode == "more":
        return say("form-any-other"), expectation(talk, item)
    return _asking(talk, item), expectation(talk, item)


def _read_back(talk: Dialogue, held: Held) -> tuple[str, Expectation]:
    item = talk.sheet.slot(held.key).item
    values = [clipped(talk.told(item, one), 300) for one in held.readings]
    if len(values) > 1:
        return talk.say("form-which", options=_either(talk, values)), Expectation("choice", tuple(values))
    if talk.spoken and item.kind == "phone":
        values = [" ".join(values[0])]
    if held.key != talk.state.asking or talk.state.mode == "review":
        return talk.say("form-confirm-change", field=clipped(talk.label(item)), value=values[0]), YES_OR_NO
    return talk.say("form-confirm", value=values[0].rstrip(".")), YES_OR_NO


def _either(talk: Dialogue, values: list[str]) -> str:
    return talk.say("form-or", others=", ".join(values[:-1]), last=values[-1]) if values[1:] else values[0]


def _asking(talk: Dialogue, item: Item) -> str:
    say, text = talk.say, worded(item.ask or item.text, talk.language)
    parts = [text if text.rstrip(")]")[-1:] in ".?!:" or not talk.spoken else f"{text}?"]
    helps = (talk.label(one) for one in item.children if is_help(one) and one.asked)
    parts += [one for one in helps if talk.in_full or len(one) <= _SHORT_HELP]
    if units := [name for code in item.units if (name := unit_name(item, code))]:
        parts.append(say("form-in-unit", units=_either(talk, units)))
    if item.type in ("integer", "decimal") and None not in (item.least, item.most) and not units:
        parts.append(say("form-range", least=item.least, most=item.most))
    if item.type == "boolean" and not talk.spoken:
        parts.append(say("form-yes-or-no"))
    if present := talk.sheet[talk.slot] or item.initial:
        parts.append(say("form-so-far", value=clipped(talk.told(item, present))))
    if not item.options:
        return " ".join(parts)
    parts += [say("form-several")] * item.written.repeats + [say("form-or-other")] * (item.type == "open-choice")
    labels = talk.options(item)
    most = _MOST_EXPECTED if talk.in_full else _MOST_SPOKEN_OPTIONS if talk.spoken else _MOST_TYPED_OPTIONS
    rest = [say("form-more-options", count=len(labels) - most)] if len(labels) > most else []
    if not talk.spoken:
        marks = [f"{one}." for one in numbers_of(item)] or ["-"] * len(labels)
        return "\n".join([" ".join(parts), *map("{} {}".format, marks, labels[:most]), *rest])
    if talk.same_options and not talk.in_full:
        return " ".join(parts)
    return " ".join([*parts, f"{_either(talk, labels[:most])}?", *rest])


def summary(talk: Dialogue) -> list[str]:
    sheet, say = talk.sheet, talk.say
    sheet.settle()
    done = [(n, one) for n, one in enumerate(sheet.questions, 1) if one.key in sheet.filled.answers]
    notes = [say("form-cannot-ask", field=clipped(talk.label(one.item))) for one in lacking(sheet)]
    if talk.spoken and len(done) > _MOST_SPOKEN_ANSWERS and not talk.in_full:
        return [say("form-count", count=sum(bool(sheet[one]) for _, one in done)), *notes]
    lines = [
        f"{n}. {clipped(talk.label(one.item)).rstrip(':')} — "
        + (clipped(talk.told(one.item, sheet[one]), 200) or say("form-no-answer"))
        for n, one in done[:_MOST_REVIEWED]
    ]
    if len(done) > _MOST_REVIEWED:
        lines.append(say("form-more-answers", count=len(done) - _MOST_REVIEWED))
    return [say("form-answers" if lines else "form-no-answers"), *lines, *notes]


def progress(talk: Dialogue, status: FormStatus | None = None, response: str | None = None) -> FormProgress:
    state, sheet = talk.state, talk.sheet
    if not sheet.slots:
        sheet.settle()
    status = status or (
        "confirming" if state.held or state.cancelling else "review" if state.mode == "review" else "asking"
    )
    current = None
    if status in ("asking", "confirming") and (state.held or state.mode != "review"):
        slot = sheet.slot(state.held.key if state.held else state.asking)
        current = FormField(slot.item.written.link_id, talk.label(slot.item), talk.shown(slot.item, sheet[slot]))
    keys = [one.key for one in sheet.questions]
    return FormProgress(
        worded(sheet.form.title, talk.language),
        status,
        sum(key in sheet.filled.answers for key in keys),
        len(keys),
        talk.language,
        current,
        tuple(talk.changed),
        response,
    )
