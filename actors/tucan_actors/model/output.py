"""Separates what a model says to the user from the reasoning and tool calls that servers leave in its text."""

import re
from typing import Any

import json_repair
import msgspec

from tucan_actors.model.endpoint import RawCall

_THINKING = re.compile(r"<(think|thinking|reasoning)>.*?(</\1>|\Z)|\A(?:(?!<think>).)*?</think>", re.DOTALL)
_TAGGED_CALL = re.compile(
    r"(?:<tool_call>|<tools>(?=\s*\{))(.*?)(?:</tool_call>|</tools>|\Z)|\[TOOL_CALLS\](.*)", re.DOTALL
)
_STRAY_TAG = re.compile(r"</?(?:tools?|tool_\w+|function\w*)>|<\|\w+\|>")
_BARE_CALL = re.compile(r"\A\s*(?:```(?:json)?\s*)?(\[?\s*\{.*)", re.DOTALL)
_SENTENCE_END = re.compile(r"(?<=[.!?])[ \t]+(?=\S)|\s*\n\s*(?=\S)")
_NO_END = re.compile(r"(?i)(\b(mr|mrs|ms|dr|vs|e\.g|i\.e|approx)|(^|\n)\s*\d+)\.$")


def object_in(text: str) -> dict[str, Any] | None:
    found = _parse_json(_THINKING.sub("", text))
    return found if isinstance(found, dict) else None


def spoken(text: str) -> str:
    return _BARE_CALL.sub("", _STRAY_TAG.sub("", _TAGGED_CALL.sub("", _THINKING.sub("", text)))).lstrip()


def calls_in(text: str) -> list[RawCall]:
    text = _THINKING.sub("", text)
    written = [tagged or listed for tagged, listed in _TAGGED_CALL.findall(text)] or _BARE_CALL.findall(text)
    calls = []
    for parsed in map(_parse_json, written):
        for call in parsed if isinstance(parsed, list) else [parsed]:
            if isinstance(call, dict) and isinstance(name := call.get("name") or call.get("tool"), str):
                arguments = call.get("arguments", call.get("parameters")) or {}
                calls.append(
                    RawCall(name, arguments if isinstance(arguments, str) else msgspec.json.encode(arguments).decode())
                )
    return calls


def arguments_of(call: RawCall) -> dict[str, Any] | None:
    """Servers drop empty arguments, and some encode them twice."""
    given = _parse_json(call.arguments) if call.arguments.strip() else {}
    given = _parse_json(given) if isinstance(given, str) else given
    return given if isinstance(given, dict) else None


def _parse_json(text: str) -> Any:
    """Forgives single quotes, trailing commas and the like."""
    try:
        return json_repair.loads(text)
    except (ValueError, RecursionError):
        return None


def sentences(text: str, finished: bool) -> list[str]:
    """Each with the white space after it. Until the text is finished, its last sentence may still grow."""
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if "\n" in end[0] or not _NO_END.search(text[start : end.start()]):
            found.append(text[start : end.end()])
            start = end.end()
    return [*found, text[start:]] if finished and text[start:].strip() else found
