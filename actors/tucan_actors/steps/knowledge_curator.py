"""The knowledge curator: takes a clinic's guidelines and protocols through their workflow, lists and retires them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from anyio import Semaphore

from tucan_actors.documents import uploads
from tucan_actors.fhir.datatypes import tidy
from tucan_actors.proposals.action import CLINIC, CLINICIANS
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_actors.router.errands import Errands
from tucan_actors.tools.context import ToolContext
from tucan_actors.workflows.curation import shelf
from tucan_actors.workflows.curation.flow import CURATION, Curation
from tucan_bus.actor import Actor, serve_api
from tucan_bus.bus import Bus
from tucan_contracts import knowledge
from tucan_contracts.agents import Finding
from tucan_contracts.api import TurnReply
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import Identity
from tucan_contracts.workflows import CONTINUE_WORKFLOW, Continuation

NAME = "step-knowledge-curator"


def knowledge_curator_actor(bus: Bus, database: Database, clock: Callable[[], datetime]) -> Actor:
    errands, readers = Errands(bus, database, clock, NAME), Semaphore(1)

    async def add(who: Identity, new: knowledge.NewKnowledge) -> TurnReply:
        said = f"(add the knowledge {new.title})"
        async with errands.audited(who, said, new.language) as (turn, replies):
            who.require(CLINICIANS, "add to the clinic's knowledge")
            if not (title := tidy(new.title)):
                raise BadRequest("The title is empty.")
            _, found = await uploads.read(database, readers, who, new.upload_id, new.size, new.language)
            if not any(map(str.isalnum, found.text)):
                raise BadRequest("No text was found in the file.")
            edition = shelf.Edition(title, found.text, new.replaces or "", bool(found.scanned))
            ctx = ToolContext.of(bus, await turn.context_of(None))
            replies.append(await turn.conclude(await _curate(ctx, Curation(edition))))
            async with database.connection(who.org) as connection:
                await uploads.drop(connection, who.user, new.upload_id)
        return replies[-1]

    async def retire(who: Identity, old: knowledge.Retirement) -> TurnReply:
        said = f"(retire the knowledge {old.document})"
        async with errands.audited(who, said, old.language) as (turn, replies):
            who.require(CLINICIANS, "change the clinic's knowledge")
            ctx = ToolContext.of(bus, await turn.context_of(None))
            proposal = await shelf.retire_knowledge.propose(ctx, shelf.Withdrawal(old.document))
            replies.append(await turn.conclude(proposal))
        return replies[-1]

    async def listed(who: Identity, query: knowledge.KnowledgeQuery) -> knowledge.Knowledge:
        who.require(CLINIC, "read the clinic's knowledge")
        zone = (await orgs.get(database, who.org)).timezone
        async with database.connection(who.org) as connection:
            found = await shelf.documents(connection, zone)
        visible = (entry for entry, note in found.items() if who.role == "clinician" or not note.mention.withheld)
        return knowledge.Knowledge(tuple(entry for entry in visible if query.retired or not entry.retired))

    routes = [
        serve_api(knowledge.ADD_KNOWLEDGE, add),
        serve_api(knowledge.RETIRE_KNOWLEDGE, retire),
        serve_api(knowledge.KNOWLEDGE, listed),
    ]
    return Actor(NAME, routes)


async def _curate(ctx: ToolContext, state: Curation) -> Finding:
    """If a replica is lost on the way, another goes on from the last step that was saved."""
    with suppress(Unavailable):
        return await CURATION.begin(ctx, state)
    continued = await ctx.services.bus.request(CONTINUE_WORKFLOW, Continuation(ctx.context))
    return continued if continued.proposals else await CURATION.begin(ctx, state)
