"""Tries an endpoint, with no patient data, to see whether and how it can call tools."""

from typing import Any

from msgspec import Struct

from tucan_actors.model import endpoint, output, schemas
from tucan_actors.model.endpoint import ModelFailed
from tucan_actors.tools.clinical.measurements import measurement
from tucan_contracts.identity import ModelSettings

_QUESTION = {"role": "user", "content": "What is the patient's latest potassium? Use the tool."}


class Probe(Struct, frozen=True):
    reachable: bool
    native: bool = False
    schema: bool = False
    problem: str = ""


async def silence_of(model: ModelSettings) -> str:
    """Why the model does not answer; empty if it does."""
    try:
        await endpoint.complete(model, {"messages": [{"role": "user", "content": "Say hello."}], "max_tokens": 16})
    except ModelFailed as error:
        return str(error)
    return ""


async def probe(model: ModelSettings) -> Probe:
    async def calls_the_tool(**request: Any) -> bool:
        try:
            completion = await endpoint.complete(model, {"temperature": 0, "max_tokens": 400, **request})
        except ModelFailed:
            return False
        calls = completion.calls or output.calls_in(completion.text)
        return any(call.name == measurement.name and "potassium" in call.arguments.lower() for call in calls)

    if problem := await silence_of(model):
        return Probe(reachable=False, problem=problem)
    told = {
        "role": "system",
        "content": f"Reply with one JSON object. The tools are:\n{schemas.in_words([measurement])}",
    }
    return Probe(
        reachable=True,
        native=await calls_the_tool(messages=[_QUESTION], tools=schemas.native([measurement])),
        schema=await calls_the_tool(
            messages=[told, _QUESTION], response_format=schemas.constrained([measurement], False)
        ),
    )
