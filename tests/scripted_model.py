"""An OpenAI-compatible server that follows a script, for faults and protocol edges."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

STALL, BREAK = "stall", "break"


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def says(text, finish="stop"):
    """Streams three characters at a time, so that tags, numbers and sentences are all cut up."""
    return [*(delta(content=text[at : at + 3]) for at in range(0, len(text), 3)), *([delta(finish)] if finish else [])]


def call(name, arguments, index=0, id="c1"):
    function = {"name": name} if arguments is None else {"name": name, "arguments": arguments}
    return delta(tool_calls=[{"index": index, "id": id, "type": "function", "function": function}])


def calls(name, **arguments):
    return [call(name, json.dumps(arguments)), delta("tool_calls")]


def fact(request, words):
    """The marker of the prompt's first fact that holds `words`."""
    return re.search(rf"^(\[r\d+\]) .*{re.escape(words)}", request["messages"][0]["content"], re.MULTILINE)[1]


@dataclass
class ScriptedModel:
    """A step is an HTTP status, a list of chunks, or a function of the request that gives one of these.

    Among chunks, STALL waits for ever, BREAK drops the connection and an asyncio.Event waits to be set.
    """

    url: str = ""
    steps: list = field(default_factory=list)
    requests: list = field(default_factory=list)
    headers: list = field(default_factory=list)

    @classmethod
    @asynccontextmanager
    async def serving(cls):
        model, handlers = cls(), set()

        async def handle(reader, writer):
            handlers.add(asyncio.current_task())
            with suppress(ConnectionError, asyncio.IncompleteReadError, asyncio.CancelledError):
                await model._answer(reader, writer)
            writer.close()

        async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
            model.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
            try:
                yield model
            finally:
                for handler in handlers:
                    handler.cancel()

    async def _answer(self, reader, writer):
        lines = (await reader.readuntil(b"\r\n\r\n")).decode().split("\r\n")[1:-2]
        headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
        request = json.loads(await reader.readexactly(int(headers["content-length"])))
        self.headers.append(headers)
        self.requests.append(request)
        step = self.steps.pop(0) if self.steps else 500
        step = step(request) if callable(step) else step
        if isinstance(step, int):
            body = json.dumps({"error": {"message": f"cannot handle {request['messages']}"}}).encode()
            head = f"HTTP/1.1 {step} X\r\nconnection: close\r\nlocation: {self.url}/elsewhere\r\n"
            writer.write(f"{head}content-length: {len(body)}\r\n\r\n".encode() + body)
            return
        writer.write(b"HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-type: text/event-stream\r\n")
        writer.write(b"transfer-encoding: chunked\r\n\r\n")
        for chunk in [*step, "[DONE]"]:
            if chunk == BREAK:
                return
            if chunk == STALL:
                await reader.read()
                return
            if isinstance(chunk, asyncio.Event):
                await chunk.wait()
                continue
            event = f"data: {chunk if isinstance(chunk, str) else json.dumps(chunk)}\n\n".encode()
            writer.write(b"%x\r\n%s\r\n" % (len(event), event))
            await writer.drain()
        writer.write(b"0\r\n\r\n")
