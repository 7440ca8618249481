"""Which actors have a replica that answers."""

import asyncio
from collections.abc import Sequence

from nats import errors
from nats.aio.client import Client as Nats

from tucan_bus import wire


async def unanswered(nats: Nats, actors: Sequence[str]) -> list[str]:
    async def answers(actor: str) -> bool:
        try:
            await nats.request(wire.ping_subject(actor), timeout=3)
        except errors.Error:
            return False
        return True

    answered = await asyncio.gather(*map(answers, actors))
    return [actor for actor, alive in zip(actors, answered, strict=True) if not alive]
