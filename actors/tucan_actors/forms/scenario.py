"""A scenario: how a form becomes a conversation."""

from msgspec import Struct

from tucan_actors.forms.form import Entry, Form, Item, Kind
from tucan_actors.forms.questionnaire import Texts
from tucan_bus import yaml_files
from tucan_contracts.documents import Language
from tucan_contracts.errors import BadRequest
from tucan_contracts.forms import VoiceSettings

Words = str | dict[Language, str]


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    items: list[str]
    intro: Words = ""


class _Field(Struct, frozen=True, forbid_unknown_fields=True):
    ask: Words = ""
    kind: Kind | None = None
    chart: Entry | None = None
    names: tuple[str, ...] = ()


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    form: str
    language: Language | None = None
    greeting: Words = ""
    sections: list[_Section] = []
    fields: dict[str, _Field] = {}
    completion: Words = ""
    voice: VoiceSettings = VoiceSettings()


def parse(name: str, source: str) -> Scenario:
    try:
        return yaml_files.read(source, Scenario, switches=("barge_in",))
    except BadRequest as fault:
        raise BadRequest(f"The scenario {name} is faulty: {fault}") from None


def apply(name: str, scenario: Scenario, form: Form) -> None:
    by_id = {item.written.link_id: item for item in form.items}

    def named(id: str) -> Item:
        if id not in by_id:
            raise BadRequest(f"The scenario {name} is faulty: item {id}: the form {form.name} has no such item.")
        return by_id[id]

    form.language = scenario.language or form.language
    form.greeting, form.completion = _texts(scenario.greeting), _texts(scenario.completion)
    order: dict[Item, int] = {}
    for section in scenario.sections:
        for position, item in enumerate(map(named, section.items)):
            order.setdefault(item, len(order))
            item.intro = item.intro if position else _texts(section.intro)
    form.roots.sort(key=lambda item: order.get(item, len(order)))
    for id, given in scenario.fields.items():
        item = named(id)
        item.ask, item.names, item.chart = _texts(given.ask), given.names, given.chart or item.chart
        item.kind = given.kind or ("drug" if item.chart == "medication" else item.kind)


def _texts(words: Words) -> Texts:
    by_language = {"": words} if isinstance(words, str) else {str(key): text for key, text in words.items()}
    return {key: " ".join(text.split()) for key, text in by_language.items() if text}
