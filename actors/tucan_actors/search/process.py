"""The index process: the only one that loads Qdrant's client. It ends when its parent closes its standard input."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import anyio
import msgspec

from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.records.forgetting import FORGET
from tucan_actors.search import outbox
from tucan_actors.search.actor import READY
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_contracts import search
from tucan_contracts.errors import TucanError, Unavailable

if TYPE_CHECKING:
    from tucan_actors.search.indexer import Embed, Indexer

log = logging.getLogger(__name__)

Q = TypeVar("Q")
R = TypeVar("R")

CONNECTIONS = 20

_NICENESS = 5
"""For searches and writes to Qdrant. The backlog is read and embedded in a thread of the lowest priority."""
_DOWN = "The Qdrant server does not answer, or refuses. Check TUCAN_QDRANT_URL and TUCAN_QDRANT_KEY."


def main() -> None:
    os.nice(_NICENESS)
    # Its parent drains first, and needs it until then.
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    settings = msgspec.json.decode(sys.stdin.buffer.readline(), type=Settings)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        anyio.run(_reporting(partial(_serve, settings)), Path(sys.argv[1]))
    except TucanError as error:
        print(" ".join(str(error).split()), flush=True)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


async def _serve(settings: Settings, folder: Path) -> None:
    from tucan_actors.search.finder import find

    async with Database.open(settings.database_url, CONNECTIONS) as database, Bus.connect(settings) as bus:
        indexer = await open_indexer(settings, folder, database)
        routes = [
            serve(search.INDEX_SEARCH, _reporting(partial(find, indexer))),
            serve(search.INDEX_CATCH_UP, _reporting(indexer.catch_up)),
            FORGET,
        ]
        async with hosting(bus, [Actor("search-index", routes, listed=False)], settings.secret):
            os.write(sys.stdout.fileno(), READY)
            await anyio.sleep_forever()


async def open_indexer(settings: Settings, folder: Path, database: Database) -> "Indexer":
    """An index that is absent, or was made with another model, is started anew."""
    from qdrant_client import QdrantClient

    from tucan_actors.search.index import Index
    from tucan_actors.search.indexer import Indexer

    if settings.qdrant_url:
        client = QdrantClient(settings.qdrant_url, api_key=settings.qdrant_key, timeout=30, check_compatibility=False)
    else:
        await anyio.Path(folder).mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            client = QdrantClient(path=str(folder))
        except RuntimeError:
            raise Unavailable(f"Another search actor has {folder} open. Replicas need TUCAN_QDRANT_URL.") from None
    model, embed = _embedding()
    ((name, filled_by),) = await database.fetch("", "SELECT name, model FROM search_index")
    index = Index(client, name, len(embed([""])[0]) if embed else 1, local=not settings.qdrant_url)
    if filled_by != model or not index.exists:
        index.clear()
        for org in await orgs.every(database):
            await outbox.queue_all(database, org.slug)
        index.create()
        await database.value("", "UPDATE search_index SET model = $1", model)
    return Indexer(database, index, embed)


def _embedding() -> tuple[str, "Embed | None"]:
    try:
        from tucan_actors.model import embeddings

        embeddings.embed([""])
    except Exception as error:  # The hub's client, the tokenizer and the runtime each raise their own kinds.
        log.warning("The embedding model cannot be loaded (%s), so only exact terms are found", type(error).__name__)
        return "", None
    return embeddings.model_name(), lambda texts: embeddings.embed(texts).tolist()


def _reporting(handler: Callable[[Q], Awaitable[R]]) -> Callable[[Q], Awaitable[R]]:
    """The client's own errors may quote a request, and so a note."""
    from qdrant_client.http.exceptions import ApiException

    async def call(request: Q) -> R:
        try:
            return await handler(request)
        except ApiException:
            raise Unavailable(_DOWN) from None

    return call


if __name__ == "__main__":
    main()
