"""The voice worker: takes TUCAN's rooms from LiveKit, and opens new ones on request."""

import asyncio
import logging
import math
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import anyio
from livekit.agents import AgentServer, JobRequest

from tucan_bus.actor import Actor, serve_api
from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_contracts.errors import Unavailable
from tucan_contracts.identity import Identity
from tucan_contracts.voice import ADMIT, OPEN_ROOM, WORKER, Presented
from tucan_voice import job
from tucan_voice.rooms import ASSISTANT, Rooms, metadata_of

_RETRIES = 1_000_000


async def _consider(server: AgentServer, most_calls: int, starting: set[str], request: JobRequest) -> None:
    taken = starting | {one.job.id for one in server.active_jobs}
    if len(taken) >= most_calls or not metadata_of(request.room.metadata):
        await request.reject(terminate=False)
        return
    starting.add(request.id)
    try:
        await request.accept(identity=ASSISTANT, name="TUCAN")
    finally:
        starting.discard(request.id)


async def admit(bus: Bus, org: str, token: str) -> Identity:
    return await bus.request(ADMIT, Presented(org, token))


@asynccontextmanager
async def working(settings: Settings, most_calls: int) -> AsyncIterator[None]:
    """Takes calls for the length of the block. Those that outlast it are taken up by the next worker."""
    os.environ["LIVEKIT_AGENTS_PRELOAD_LOCAL_INFERENCE"] = "0"
    logging.getLogger("livekit").setLevel(logging.ERROR)  # Its warnings quote what was said.
    async with Rooms.connect(settings) as rooms, Bus.connect(settings) as bus:
        server = AgentServer(
            ws_url=rooms.url,
            api_key=rooms.key,
            api_secret=rooms.secret,
            host="127.0.0.1",
            port=0,
            http_proxy=None,
            setup_fnc=job.prewarm,
            preload_modules=[job.__name__],
            num_idle_processes=1,
            initialize_process_timeout=120,
            # The default is the machine's load, which would turn calls away whenever an import runs.
            load_fnc=lambda worker: len(worker.active_jobs) / most_calls,
            # With a threshold, an idle worker counts as full for as long as its first call is starting.
            load_threshold=math.inf,
            max_retry=_RETRIES,
        )
        server.rtc_session(job.attend, on_request=partial(_consider, server, most_calls, set()))
        registered = asyncio.Event()
        server.on("worker_registered", lambda *_: registered.set())
        actor = Actor(WORKER, [serve_api(OPEN_ROOM, partial(rooms.open, bus))], alongside=rooms.keep_attended)
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(server.run)
            try:
                with anyio.move_on_after(240):
                    await registered.wait()
                if not registered.is_set():
                    raise Unavailable(f"LiveKit at {rooms.url} did not register the worker.")
                async with hosting(bus, [actor], settings.secret, partial(admit, bus)):
                    yield
            finally:
                with anyio.CancelScope(shield=True):
                    await server.aclose()
