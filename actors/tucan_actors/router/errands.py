"""Public requests that are no turns, but are audited as turns."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime

from tucan_actors.records.database import Database
from tucan_actors.router.audit import recorded
from tucan_actors.router.ledger import Ledger
from tucan_actors.router.turn import Turn
from tucan_actors.tools.context import ToolContext
from tucan_bus.bus import Bus
from tucan_contracts.api import TurnReply, TurnRequest
from tucan_contracts.context import PatientLink
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Identity


class Errands:
    def __init__(self, bus: Bus, database: Database, clock: Callable[[], datetime], agent: str) -> None:
        self.bus, self.ledger, self.clock, self.agent = bus, Ledger(database), clock, agent

    @asynccontextmanager
    async def audited(
        self, who: Identity, said: str, locale: str = "en"
    ) -> AsyncIterator[tuple[Turn, list[TurnReply]]]:
        """Records the block as a turn, with the last of the replies, before anything goes out to the caller."""
        async with recorded(self.ledger, who, self.agent, said) as (lease, trail, replies):
            lease.state.locale, id = locale, replies[0].turn_id
            yield Turn(self.bus, self.ledger, who, TurnRequest(said), id, id, lease, self.clock(), None, trail), replies

    async def chart(self, turn: Turn, patient_id: str) -> ToolContext:
        context = await turn.context_of(PatientLink(patient_id, "turn"))
        if not context.patient_exists:
            raise NotFound("No patient of this org has that id.")
        return ToolContext.of(self.bus, context)
