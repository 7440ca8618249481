"""A node for each slice, all in one step of a graph without a checkpointer."""

import operator
from collections.abc import Awaitable, Callable
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph

from tests.bench.peers.slices import Cache, Gather, names


class _State(TypedDict):
    patient_id: str
    slices: Annotated[dict[str, bytes], operator.or_]


def gathering(cache: Cache) -> Gather:
    def adapter(name: str) -> Callable[[_State], Awaitable[dict]]:
        async def answer(state: _State) -> dict:
            return {"slices": {name: cache[state["patient_id"]][name]}}

        return answer

    builder = StateGraph(_State)
    for name in names(cache):
        builder.add_node(name, adapter(name)).add_edge(START, name).add_edge(name, END)
    graph = builder.compile()

    async def gather(patient_id: str) -> dict[str, bytes]:
        return (await graph.ainvoke({"patient_id": patient_id}))["slices"]

    return gather
