"""One small question through each interface, and how long commands take from start to end."""

import json
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import aiohttp
import anyio

from tests.actors.forms.filling import form, item
from tests.bench.report import Line, as_long
from tests.bench.run import Run, check
from tests.bench.sampling import Figure, Side, interleaved, timed, timing
from tucan_bus import Client
from tucan_deploy import sample

ORG = sample.ORG.slug
ASKED = {"text": "last A1c", "patient_id": "garcia"}
PLAIN, PYTHON = "plain NATS", "Python doing nothing"


async def measure(run: Run) -> list[Line]:
    with tempfile.TemporaryDirectory(prefix="tucan-bench-") as home:
        tucan = partial(_tucan, home)
        try:
            first, _ = await timed(tucan("up", "--detach"))
            await tucan("org", "create", ORG)
            await tucan("import", "--org", ORG, sample.FILES)
            async with _questions(home) as ways:
                asked = await interleaved(ways, rounds=run.size(10, 1), burst=10, warm_up=run.size(20, 1))
            ran = await interleaved(_commands(home), rounds=run.size(5, 1), warm_up=0)
            await tucan("down")
            again, _ = await timed(tucan("up", "--detach"))
        finally:
            await tucan("down")
    ran |= {"`tucan up --detach`, first": Figure([first]), "`tucan up --detach`, again": Figure([again])}
    run.notes.append(
        "Interfaces: the local stack with the sample clinic, and no notes indexed meanwhile. A command is timed from"
        " its start to its end; `tucan status` watches the actors for half a second of that."
    )
    return [
        *(Line(f"Question by {way}", asked[way], PLAIN, asked[PLAIN], as_long(1.5)) for way in asked if way != PLAIN),
        *(Line(command, ran[command], PYTHON, ran[PYTHON], as_long()) for command in ran if command != PYTHON),
    ]


async def _tucan(home: str, *arguments: object, lines: str = "") -> str:
    command = [sys.executable, "-m", "tucan_deploy", *map(str, arguments)]
    environment = {**os.environ, "TUCAN_HOME": home, "TUCAN_INDEX_SECONDS": "0"}
    done = await anyio.run_process(command, input=f"{lines}\n".encode(), env=environment, check=False)
    check(not done.returncode, f"tucan {arguments[0]}: {done.stderr.decode()}")
    return done.stdout.decode()


@asynccontextmanager
async def _questions(home: str) -> AsyncIterator[dict[str, Side]]:
    login = json.loads(await _tucan(home, "credentials", "--org", ORG, "--user", "doc", "--role", "clinician"))
    console = re.search(r"http://[^/]+", await _tucan(home, "console", "--no-open"))[0]
    headers = {"Authorization": f"Bearer {login['token']}"}
    async with Client.connect(login) as client, aiohttp.ClientSession(console, headers=headers) as browser:

        async def plain() -> str:
            message = await client.nats.request(
                f"tucan.api.{ORG}.turn", json.dumps(ASKED).encode(), 30, headers=headers
            )
            return json.loads(message.data)["text"]

        async def python() -> str:
            return (await client.ask(**ASKED)).text

        async def http() -> float:
            async def reply(response: aiohttp.ClientResponse) -> str:
                while "status" not in (line := json.loads(await response.content.readline())):
                    pass
                return line["text"]

            sent, response = await timed(browser.post(f"/api/{ORG}/turn", json=ASKED))
            read, text = await timed(reply(response))
            await response.read()  # Its quick actions come after the reply.
            check("7.2" in text, text)
            return sent + read

        check("7.2" in await plain() and "7.2" in await python(), "The question was not answered.")
        yield {PLAIN: timing(plain), "the Python client": timing(python), "the console's HTTP": http}


def _commands(home: str) -> dict[str, Side]:
    def command(says: str, *arguments: object, lines: str = "") -> Side:
        async def run() -> None:
            check(says in (said := await _tucan(home, *arguments, lines=lines)), said)

        return timing(run)

    questionnaire = Path(home, "form.json")
    questionnaire.write_text(json.dumps(form(*(item(name, "boolean") for name in ("fever", "cough", "rash")))))
    about = ("--org", ORG, "--patient", ASKED["patient_id"])
    commands = {
        PYTHON: timing(lambda: anyio.run_process([sys.executable, "-c", ""])),
        "`tucan --help`": command("Usage", "--help"),
        "`tucan ask`": command("7.2", "ask", *about, ASKED["text"]),
        "`tucan status`": command("router", "status"),
        "`tucan form fill`, 3 items": command('"completed"', "form", "fill", *about, questionnaire, lines="no\nno\nno"),
    }
    if data := os.environ.get("TUCAN_TEST_DATA"):
        digit = min(Path(data, "speech", "digits").glob("*.wav"))
        commands["`tucan voice transcribe`, a digit"] = command("\n", "voice", "transcribe", digit)
    return commands
