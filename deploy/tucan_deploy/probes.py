"""What an orchestrator asks a process over HTTP, where TUCAN_PROBE_ADDRESS says to listen."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass

from tucan_bus.settings import variable
from tucan_contracts.errors import BadRequest

VARIABLE = "TUCAN_PROBE_ADDRESS"
LIVE, READY = "/live", "/ready"


@dataclass
class Probes:
    """Neither asks PostgreSQL: while that is down, restarting every actor would mend nothing."""

    ready: Callable[[], bool] = lambda: False

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, IndexError, asyncio.LimitOverrunError):
            path = (await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), 5)).decode("latin-1").split()[1]
            statuses = {LIVE: "200 OK", READY: "200 OK" if self.ready() else "503 Service Unavailable"}
            status = statuses.get(path, "404 Not Found")
            writer.write(f"HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode())


@asynccontextmanager
async def answering() -> AsyncIterator[Probes]:
    probes = Probes()
    if not (address := variable(VARIABLE)):
        yield probes
        return
    host, _, port = address.rpartition(":")
    if not (host and port.isdecimal() and 0 < int(port) < 2**16):
        raise BadRequest(f"{VARIABLE} is a host and a port, such as 127.0.0.1:8081.")
    with closing(await asyncio.start_server(probes.answer, host.strip("[]"), int(port))):
        yield probes
