"""Labelled cases, and the YAML files that hold them."""

from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from tucan_bus import yaml_files
from tucan_contracts.errors import BadRequest
from tucan_contracts.identity import Role
from tucan_deploy import sample
from tucan_deploy.cli.reading import naming, text_of

_DATA = Path(__file__).with_name("data")
BUILT_IN = _DATA / "cases.yaml"
CHARTS = _DATA / "charts.ndjson"
CLINIC = (sample.FILES, CHARTS, _DATA / "namesakes.ndjson")
NOW = datetime(2027, 1, 2, 12, tzinfo=UTC)
"""The clock under which the built-in cases are labelled."""
_TODAY = NOW.date()

Resource = dict[str, Any]
_UNIT_OPTION = "http://hl7.org/fhir/StructureDefinition/questionnaire-unitOption"


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    """A turn, and what its reply must be. docs/evaluation.md explains the labels."""

    ask: Annotated[str, Meta(min_length=1)]
    kinds: str | tuple[str, ...] = field(name="kind", default="other")
    before: tuple[str, ...] = ()
    patient: str | None = None
    role: Role = "clinician"
    user: str | None = None
    language: str | None = None
    says: tuple[str | tuple[str, ...], ...] = ()
    never: tuple[str, ...] = ()
    cites: tuple[str, ...] = ()
    may_cite: tuple[str, ...] | None = None
    verdict: Literal["yes", "no", "nothing"] | None = None
    proposes: tuple[str, ...] = ()
    may_propose: tuple[str, ...] = ()
    warns: bool = False
    trap: bool = False
    pass_on: bool = False

    def __post_init__(self) -> None:
        if self.role == "patient" and not self.patient:
            raise ValueError("the role `patient` needs a `patient`")

    @property
    def kind(self) -> str:
        return self.kinds if isinstance(self.kinds, str) else " + ".join(self.kinds)

    @property
    def is_everyday(self) -> bool:
        return not (self.trap or self.pass_on)

    @property
    def names_sources(self) -> bool:
        return bool(self.cites) or self.may_cite is not None

    @property
    def said(self) -> str:
        return " / ".join([*self.before, self.ask])


class Answer(Struct, frozen=True):
    """Words said to a form's question, and the values to be saved; none if the words are no answer."""

    kind: str
    item: Resource
    words: str
    saves: list[object]
    language: str
    spoken: bool

    @property
    def is_everyday(self) -> bool:
        return bool(self.saves)

    @property
    def said(self) -> str:
        return f"{self.item.get('text', '')} / {self.words}"


Case = Request | Answer


class _Item(Struct, frozen=True, forbid_unknown_fields=True):
    type: str = ""
    text: str = ""
    options: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    source: tuple[str, str] | None = field(name="from", default=None)


class _Question(Struct, frozen=True, forbid_unknown_fields=True):
    item: _Item
    answers: dict[str, str | list[str] | None]
    kind: str = "forms"
    language: str = "en"
    spoken: bool = True


def load(file: Path, today: date = _TODAY, forms: Path | None = None) -> list[Case]:
    """`forms` is the folder of the Questionnaires that cases name; by default that of the file."""
    source = text_of(file)
    with naming(file):
        written = yaml_files.read(source, object, switches=("trap", "pass_on", "warns", "spoken"))
    if not written or not isinstance(written, list):
        raise BadRequest(f"{file} must hold a list of cases, each beginning with '- '.")
    cases: list[Case] = []
    for number, one in enumerate(written, 1):
        try:
            if isinstance(one, dict) and "item" in one:
                cases += _answers(msgspec.convert(one, _Question, strict=False), today, forms or file.parent)
            else:
                cases.append(msgspec.convert(one, Request, strict=False))
        except (ValueError, msgspec.MsgspecError) as error:
            raise BadRequest(f"{file}, case {number}: {error}.") from None
    return cases


def _answers(question: _Question, today: date, forms: Path) -> list[Answer]:
    item = _item(question.item, forms)
    return [
        Answer(question.kind, item, words, _values(item, label, today), question.language, question.spoken)
        for words, label in question.answers.items()
    ]


def _item(written: _Item, forms: Path) -> Resource:
    if written.source:
        name, link_id = written.source
        items = [msgspec.json.decode(text_of(forms / name), type=Resource)]
        for one in items:
            if one.get("linkId") == link_id:
                return one | {"enableWhen": []}
            items += one.get("item", ())
        raise ValueError(f"{name} has no item {link_id}")
    if not (written.type and written.text):
        raise ValueError("an item needs `type` and `text`, or `from`")
    options = [{"valueCoding": {"code": f"c{n}", "display": label}} for n, label in enumerate(written.options)]
    units = [
        {"url": _UNIT_OPTION, "valueCoding": {"system": "http://unitsofmeasure.org", "code": code}}
        for code in written.units
    ]
    return {"linkId": "it", "type": written.type, "text": written.text, "answerOption": options, "extension": units}


def _values(item: Resource, label: str | list[str] | None, today: date) -> list[object]:
    if not label:
        return []
    match item["type"], label:
        case "choice", _:
            options = {str(n): value_of(option) for n, option in enumerate(item.get("answerOption", ()), 1)}
            numbers = [label] if isinstance(label, str) else label
            if options.keys() >= set(numbers):
                return [options[number] for number in numbers]
        case "quantity", [amount, unit]:
            return [[float(amount), unit]]
        case "boolean", "true" | "false":
            return [label == "true"]
        case "integer" | "decimal", str():
            return [float(label)]
        case "date", str() if label == "0" or label[0] in "+-":
            return [(today + timedelta(days=int(label))).isoformat()]
        case kind, str() if kind not in ("boolean", "quantity"):
            return [label]
    raise ValueError(f"{label!r} is no label for an item of the type {item['type']}")


def value_of(answer: Resource) -> object:
    """Of a form's answer or option, as a label gives it."""
    value = next(value for key, value in answer.items() if key.startswith("value"))
    if not isinstance(value, dict):
        return value
    return [value["value"], value.get("code")] if "value" in value else value.get("display")
