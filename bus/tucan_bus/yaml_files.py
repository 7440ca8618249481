"""Reads the YAML that users write. A value is text until its field says otherwise.

To YAML itself, 9:30 is the number 570, the id 1.10 is 1.1, and `no` is false.
"""

import re
from collections.abc import Collection
from typing import Any, TypeVar

import msgspec
import yaml

from tucan_contracts.errors import BadRequest

T = TypeVar("T")

_TEXT, _NULL, _BOOL, _MERGE = (f"tag:yaml.org,2002:{one}" for one in ("str", "null", "bool", "merge"))
_CURLY = re.compile(r"[“„‘‚]([^“”„]*)[”“’‘]")
_NUMBER_SIGN = re.compile(r" +#(\d| of )")
_QUOTE = "Put a value in straight quotes if it has ': ' in it, or begins with a sign such as {, * or !"
_ADVICE = {
    "'\\t'": "Use spaces, not tabs",
    "mapping values": f"Check the indentation. {_QUOTE}",
    "unhashable": _QUOTE,
    "cannot start any token": _QUOTE,
    "expected <block end>": "Check the indentation and the quotes",
    "expected ':'": "A name is followed by a colon and a space",
}


def read(source: str, kind: type[T], switches: Collection[str] = ()) -> T:
    """`switches` are the keys that take yes or no. Raises `BadRequest`, which quotes no line: it may hold a secret."""
    try:
        # Text that is copied from a web page is indented with no-break spaces.
        content = _AsTyped(source.replace("\xa0", " "), switches).get_single_data()
        return msgspec.convert({} if content is None else content, kind, strict=False)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in str(error.context) else error.problem_mark
        problem = str(error.problem).removeprefix("but ")
        advice = next((f". {text}" for sign, text in _ADVICE.items() if sign in problem), "")
        fault = f"line {mark.line + 1 if mark else 1}: {problem}{advice}"
    except yaml.reader.ReaderError as error:
        fault = f"line {len(source[: error.position + 1].splitlines())}: it has a control character"
    except RecursionError:
        fault = "it is nested too deeply"
    except msgspec.ValidationError as error:
        fault = str(error)
    raise BadRequest(f"{fault}.")


class _AsTyped(yaml.SafeLoader):
    def __init__(self, source: str, switches: Collection[str]) -> None:
        super().__init__(source)
        self.source, self.switches = source, switches

    def compose_scalar_node(self, anchor: Any) -> yaml.ScalarNode:
        node: yaml.ScalarNode = super().compose_scalar_node(anchor)
        if node.tag.startswith("!"):
            raise _fault(node, _QUOTE.replace("Put", "put"))
        if node.tag not in (_NULL, _MERGE):
            node.tag = _TEXT
        if not node.style:
            if _NUMBER_SIGN.match(self.source, node.end_mark.index):
                raise _fault(
                    node, "# begins a comment. Put the value in straight quotes, or the comment on its own line"
                )
            if quoted := _CURLY.fullmatch(node.value):
                node.value = quoted[1]
        return node

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node: yaml.MappingNode = super().compose_mapping_node(anchor)
        seen: set[str] = set()
        for key, value in node.value:
            if isinstance(key, yaml.ScalarNode) and key.tag != _MERGE:
                if key.value in seen:
                    raise _fault(key, f"`{key.value}` is given twice")
                seen.add(key.value)
                key.tag = _TEXT
                if key.value in self.switches and str(value.value).lower() in self.bool_values:
                    value.tag = _BOOL
        return node


def _fault(node: yaml.Node, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
