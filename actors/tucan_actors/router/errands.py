"""Public requests that are no turns, but are audited as turns."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from uuid import uuid4

from tucan_actors.records.database import Database
from tucan_actors.router.ledger import Lease, Ledger
from tucan_actors.router.turn import Turn
from tucan_bus.bus import Bus
from tucan_bus.worker import as_error
from tucan_contracts.api import TurnReply, TurnRequest
from tucan_contracts.identity import Identity


class Errands:
    def __init__(self, bus: Bus, database: Database, clock: Callable[[], datetime], agent: str) -> None:
        self.bus, self.ledger, self.clock, self.agent = bus, Ledger(database), clock, agent

    @asynccontextmanager
    async def audited(
        self, who: Identity, said: str, locale: str = "en"
    ) -> AsyncIterator[tuple[Turn, list[TurnReply]]]:
        """Records the block as a turn, with the last of the replies, before anything goes out to the caller."""
        id, request = uuid4().hex, TurnRequest(said)
        lease = await self.ledger.begin(who, id, id, request)
        assert isinstance(lease, Lease)
        lease.state.locale = locale
        turn = Turn(self.bus, self.ledger, who, request, id, id, lease, self.clock(), None)
        turn.trail.agent = self.agent
        replies = [TurnReply(turn_id=id, session_id=id, status="answered", agent=self.agent, text="")]
        try:
            with self.ledger.renewing(who, lease):
                yield turn, replies
        except Exception as error:
            replies.append(TurnReply.of(failure := as_error(error, self.agent), id, id))
            raise failure from None
        finally:
            await self.ledger.finish(who, lease, turn.trail, replies[-1])
