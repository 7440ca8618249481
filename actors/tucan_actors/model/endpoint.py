"""One streamed call to an OpenAI-compatible server, with the differences between servers evened out."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import anyio
import msgspec
from anyio import to_thread
from msgspec import Struct

from tucan_bus import timeline
from tucan_bus.settings import variable
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import ModelSettings

if TYPE_CHECKING:
    from openai import AsyncOpenAI

MOST_CHARACTERS = 200_000


class ModelFailed(TucanError):
    """Its message never quotes the server, whose errors may echo the prompt."""

    code = "model_failed"


class ModelInterrupted(ModelFailed):
    """Another try may succeed."""

    code = "model_unavailable"


class _Function(Struct):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None


class _CallDelta(Struct):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None


class _Delta(Struct):
    content: str | None = None
    tool_calls: list[_CallDelta] | None = None


class _Choice(Struct):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _Chunk(Struct):
    choices: list[_Choice] | None = None


@dataclass
class RawCall:
    name: str = ""
    arguments: str = ""
    id: str = ""
    index: int | None = None

    def is_followed_by(self, id: str | None, name: str | None) -> bool:
        """Some servers put every call at index 0, so a new id, or a name after whole arguments, begins the next."""
        if id and self.id and id != self.id:
            return True
        whole = self.arguments.count("{") == self.arguments.count("}")
        return bool(name and self.name and whole and (self.arguments or name != self.name))


@dataclass
class Completion:
    text: str = ""
    calls: list[RawCall] = field(default_factory=list)
    finish_reason: str | None = None

    def add(self, delta: _CallDelta) -> None:
        function = delta.function or _Function()
        call = next((call for call in reversed(self.calls) if delta.index in (None, call.index)), None)
        if call is None or call.is_followed_by(delta.id, function.name):
            self.calls.append(call := RawCall(index=delta.index))
        call.id, call.name = call.id or delta.id or "", call.name or function.name or ""
        arguments = function.arguments or ""
        call.arguments += arguments if isinstance(arguments, str) else msgspec.json.encode(arguments).decode()


@lru_cache(32)
def _client(url: str, key: str, loop: object) -> "AsyncOpenAI":
    from openai import AsyncOpenAI, DefaultAsyncHttpxClient

    from tucan_actors import web

    transport = DefaultAsyncHttpxClient(**web.confined())
    return AsyncOpenAI(base_url=url, api_key=key, max_retries=0, timeout=None, http_client=transport)


FOR_VOICE = {"temperature": 0.01, "extra_body": {"chat_template_kwargs": {"enable_thinking": False}}}
_strict: set[str] = set()
"""The endpoints that refuse a field which they do not know."""


async def _ignore(text: str) -> None:
    pass


async def complete(
    model: ModelSettings, request: Mapping[str, Any], on_text: Callable[[str], Awaitable[None]] = _ignore
) -> Completion:
    """`on_text` gets all the text so far, each time that it grows."""
    # The client takes most of a second to import, which an installation without a model never pays.
    openai = await to_thread.run_sync(importlib.import_module, "openai")
    client = _client(model.url, variable(model.key_variable) or "none", asyncio.get_running_loop())
    completion = Completion()
    plain = {name: value for name, value in request.items() if name != "extra_body"}
    request = plain if model.url in _strict else request
    try:
        with timeline.timed("model"), anyio.fail_after(model.timeout) as silence:
            async with await client.chat.completions.create(model=model.name, stream=True, **request) as stream:
                async for received in stream:
                    silence.deadline = anyio.current_time() + model.timeout
                    for choice in msgspec.convert(received.to_dict(warnings=False), _Chunk).choices or ():
                        await _take(completion, choice, on_text)
    except TimeoutError:
        raise ModelInterrupted(f"The model server sent nothing for {model.timeout:g} seconds.") from None
    except openai.APIStatusError as error:
        if error.status_code in (400, 422) and request != plain:
            completion = await complete(model, plain, on_text)
            _strict.add(model.url)
            return completion
        kind = ModelInterrupted if error.status_code in (408, 429) or error.status_code >= 500 else ModelFailed
        raise kind(
            f"The model server answered with HTTP {error.status_code}. {_ADVICE.get(error.status_code, '')}".strip()
        ) from None
    except TucanError:
        raise
    except Exception as error:  # The client lets its transport's and parser's own errors through in mid-stream.
        raise ModelInterrupted(
            f"The model server could not be reached, or broke off ({type(error).__name__})."
        ) from None
    if completion.finish_reason is None:
        raise ModelInterrupted("The model server broke off before the end of its answer.")
    return completion


_ADVICE = {
    400: "The prompt may not fit its context window (lower --context-tokens), or it may not take tools.",
    401: "Check the key.",
    403: "Check the key.",
    404: "Check the model's name, and that the URL ends in /v1.",
}


async def _take(completion: Completion, choice: _Choice, on_text: Callable[[str], Awaitable[None]]) -> None:
    delta = choice.delta or _Delta()
    completion.finish_reason = choice.finish_reason or completion.finish_reason
    for call in delta.tool_calls or ():
        completion.add(call)
    if delta.content:
        completion.text += delta.content
        await on_text(completion.text)
    if len(completion.text) + sum(len(call.arguments) + 50 for call in completion.calls) > MOST_CHARACTERS:
        raise ModelFailed("The model did not stop writing.")
