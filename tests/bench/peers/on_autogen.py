"""An agent for each slice, asked by concurrent messages in one runtime."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from autogen_core import AgentId, MessageContext, RoutedAgent, SingleThreadedAgentRuntime, message_handler

from tests.bench.peers.slices import Cache, Gather, names


@dataclass
class _Query:
    patient_id: str


# The runtime formats each reply for its log even when that is off; this keeps the body out of it.
@dataclass(slots=True)
class _Slice:
    body: bytes = field(repr=False)


class _Adapter(RoutedAgent):
    def __init__(self, cache: Cache, name: str) -> None:
        super().__init__(name)
        self.cache, self.name = cache, name

    @message_handler
    async def answer(self, message: _Query, ctx: MessageContext) -> _Slice:
        return _Slice(self.cache[message.patient_id][self.name])


@asynccontextmanager
async def gathering(cache: Cache) -> AsyncIterator[Gather]:
    os.environ["AUTOGEN_DISABLE_RUNTIME_TRACING"] = "true"
    runtime = SingleThreadedAgentRuntime()
    agents = {name: AgentId(name, "default") for name in names(cache)}
    for name in agents:
        await _Adapter.register(runtime, name, lambda name=name: _Adapter(cache, name))

    async def gather(patient_id: str) -> dict[str, bytes]:
        replies = await asyncio.gather(*(runtime.send_message(_Query(patient_id), to) for to in agents.values()))
        return {name: reply.body for name, reply in zip(agents, replies, strict=True)}

    runtime.start()
    try:
        yield gather
    finally:
        await runtime.stop()
