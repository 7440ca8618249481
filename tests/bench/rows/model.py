"""A second question to a model about one patient: how much of its prompt llama-server reuses, and in how many calls.

It needs a llama-server in TUCAN_TEST_MODEL_URL, as other servers do not report the reuse in a stream.
"""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from msgspec.structs import replace

from tests.bench.installation import installation
from tests.bench.report import Line, Target, as_many
from tests.bench.run import Run, check
from tests.bench.sampling import Figure
from tucan_actors.records import orgs
from tucan_contracts.identity import ModelSettings

QUESTIONS = (
    "Is anything in the chart a problem if I want to give amoxicillin?",
    "Which of the drugs lowers blood pressure?",
)


async def measure(run: Run) -> list[Line]:
    if not (url := os.environ.get("TUCAN_TEST_MODEL_URL")):
        run.notes.append("The model row was skipped: TUCAN_TEST_MODEL_URL names no llama-server.")
        return []
    chart, heard = run.charts.standard, bytearray()
    async with installation(run, [chart]) as clinic, _listening_in(url, heard) as relay:
        name, way = os.environ.get("TUCAN_TEST_MODEL_NAME", "default"), os.environ.get("TUCAN_TEST_MODEL_TOOL_CALLS")
        model = ModelSettings(relay, name, way or "native", timeout=230)
        budget = int(os.environ.get("TUCAN_TEST_MODEL_CONTEXT_TOKENS", model.context_tokens))
        await orgs.set_model(clinic.database, clinic.slug, replace(model, context_tokens=budget))
        for question in QUESTIONS:
            heard.clear()
            reply = await clinic.ask(question, patient_id=chart.id, session_id="s")
            check(reply.model_written and not reply.error, f"The model did not answer: {reply.text}")
    calls = [(int(reused), int(new)) for reused, new in re.findall(rb'"cache_n":(\d+),"prompt_n":(\d+)', heard)]
    check(bool(calls), "The server reported no timings; is it llama-server?")
    reused, new = calls[0]
    run.notes.append(f"Model: {name}, with {way or 'native'} tool calls and up to {budget:,} tokens of the chart.")
    return [
        Line(
            "Second model question, tokens reused",
            _count(reused),
            "its whole prompt",
            _count(reused + new),
            as_many(0.8),
        ),
        Line("Second model question, model calls", _count(len(calls)), "one", _count(1), Target("as many", at_most=1)),
    ]


def _count(value: int) -> Figure:
    return Figure([value], "")


@asynccontextmanager
async def _listening_in(url: str, heard: bytearray) -> AsyncIterator[str]:
    """A relay to the server that keeps a copy of its answers."""
    target = urlsplit(url)

    async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter, copy: bytearray) -> None:
        with suppress(ConnectionError):
            while data := await source.read(65536):
                copy += data
                sink.write(data)
        sink.close()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, requests = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(pump(reader, requests, bytearray()), pump(answers, writer, heard))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}{target.path}"
    finally:
        server.close()
