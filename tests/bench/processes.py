"""Work in a fresh interpreter, which loads only the module that the work is defined in."""

import multiprocessing
import signal
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

import anyio
import uvloop

T = TypeVar("T")

_STOP_SECONDS = 30


@asynccontextmanager
async def elsewhere(block: Callable[..., AbstractAsyncContextManager[T]], *arguments: Any) -> AsyncIterator[T]:
    """`async with block(*arguments)`, in a process of its own."""
    spawning = multiprocessing.get_context("spawn")
    ours, theirs = spawning.Pipe()
    process = spawning.Process(target=_hold, args=(theirs, block, arguments))
    process.start()
    theirs.close()
    try:
        await anyio.wait_readable(ours)
        try:
            value = ours.recv()
        except EOFError:
            raise RuntimeError(f"The process of {block.__name__} failed; its error is above.") from None
        yield value
    finally:
        ours.close()
        process.join(_STOP_SECONDS)
        process.kill()
        process.join()


def _hold(parent: Connection, block: Callable[..., AbstractAsyncContextManager[Any]], arguments: tuple) -> None:
    async def hold() -> None:
        async with block(*arguments) as value:
            with suppress(BrokenPipeError):
                parent.send(value)
                # The pipe also closes if the parent is killed, so no child outlives it.
                await anyio.wait_readable(parent)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    uvloop.run(hold())
