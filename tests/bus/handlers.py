"""Contracts and handlers that the runtime's tests share."""

import asyncio

from tucan_bus.actor import Actor, serve
from tucan_contracts.errors import TucanError
from tucan_contracts.subjects import Request

ECHO = Request("test.echo", str, str, timeout=60)


async def echo(text):
    return text


def echoer(handler=echo, **options):
    return Actor("echoer", [serve(ECHO, handler)], **options)


class Held:
    """A handler that echoes its last argument, but not before `release` is set."""

    def __init__(self):
        self.entered, self.release, self.cancelled = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def __call__(self, *arguments):
        self.entered.set()
        try:
            await self.release.wait()
        except asyncio.CancelledError:
            self.cancelled.set()
            raise
        return arguments[-1]


def plain(result):
    """An error in a form that compares by value."""
    return (result.code, str(result)) if isinstance(result, TucanError) else result


async def outcome(call):
    try:
        return await call
    except TucanError as error:
        return plain(error)
