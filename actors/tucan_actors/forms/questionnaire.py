"""A FHIR R4 Questionnaire as it is written."""

from decimal import Decimal
from typing import Any, Literal

from msgspec import Struct, field

from tucan_actors.fhir.writing import Json

Type = Literal[
    "group", "display", "boolean", "decimal", "integer", "date", "dateTime", "time", "string", "text", "url",
    "choice", "open-choice", "attachment", "reference", "quantity",
]  # fmt: skip
Operator = Literal["exists", "=", "!=", ">", "<", ">=", "<="]
Texts = dict[str, str]
"""By language, and under the empty key as the form has it."""


class Written(Struct, frozen=True, rename="camel"):
    link_id: str
    type: Type
    text: str = ""
    translated: Json = field(default_factory=dict, name="_text")
    prefix: str = ""
    definition: str = ""
    code: list[Json] = []
    required: bool = False
    repeats: bool = False
    read_only: bool = False
    max_length: int | None = None
    enable_when: list[Json] = []
    enable_behavior: Literal["all", "any"] = "all"
    answer_value_set: str = ""
    answer_option: list[Json] = []
    initial: list[Json] = []
    extension: list[Json] = []
    modifier_extension: list[Json] = []
    item: list[Json] = []


def chosen(element: Json, prefix: str = "value") -> tuple[str, Any]:
    """The type and the content of a choice element such as `value[x]`."""
    return next(((key[len(prefix) :], value) for key, value in element.items() if key.startswith(prefix)), ("", None))


def extensions(among: list[Json] | None, *names: str) -> list[Json]:
    return [one for one in among or () if str(one.get("url")).rpartition("/")[2].lower() in map(str.lower, names)]


def extended(among: list[Json] | None, *names: str) -> Any:
    """The value of the first extension whose address ends in one of the names."""
    return next((chosen(one)[1] for one in extensions(among, *names)), None)


def texts(text: object, element: Json | None) -> Texts:
    found = {"": " ".join(str(text).split())}
    for one in extensions((element or {}).get("extension"), "translation"):
        language, content = extended(one.get("extension"), "lang"), extended(one.get("extension"), "content")
        if language and content:
            found[str(language)[:2].lower()] = " ".join(str(content).split())
    return found


def worded(text: Texts, language: str) -> str:
    return text.get(language) or text.get("") or next(iter(text.values()), "")


def plain_number(value: Decimal | int | float) -> str:
    return f"{Decimal(str(value)).normalize():f}"
