"""The workflows actor. It keeps nothing between requests, so any replica continues any workflow."""

from datetime import timedelta
from typing import Any
from uuid import uuid4

from asyncpg import Record
from msgspec import json
from msgspec.structs import replace

from tucan_actors.records.database import Database
from tucan_actors.tools.context import ToolContext
from tucan_actors.workflows import catalogue as _all  # noqa: F401 (declares the workflows)
from tucan_actors.workflows.answering import RESUME
from tucan_actors.workflows.instance import Instance
from tucan_actors.workflows.workflow import WORKFLOWS, NoAnswer, Workflow
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts import workflows
from tucan_contracts.agents import Finding
from tucan_contracts.context import Situation
from tucan_contracts.errors import BadRequest, Conflict, Forbidden
from tucan_contracts.workflows import Beginning, Continuation, Heard, Progress, Words

_OF_A_TOOL = "session = $1 AND patient_id IS NOT DISTINCT FROM $2 AND NOT vertical AND status IN ('running', 'waiting')"
_ABANDON = f"UPDATE workflow SET status = 'abandoned' WHERE {_OF_A_TOOL}"
_BEGIN = f"""
    WITH earlier AS ({_ABANDON})
    INSERT INTO workflow (session, patient_id, id, name, step, status, state, started, expires, vertical)
    VALUES ($1, $2, $3, $4, $5, 'waiting', $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING *
"""


def workflows_actor(bus: Bus, database: Database) -> Actor:
    engine = _Engine(bus, database)
    return Actor(
        "workflows",
        [
            serve(workflows.BEGIN_WORKFLOW, engine.begin),
            serve(workflows.CONTINUE_WORKFLOW, engine.continue_),
            serve(workflows.CANCEL_WORKFLOW, engine.cancel),
            serve(workflows.CONVERSE, engine.converse),
        ],
    )


class _Engine:
    def __init__(self, bus: Bus, database: Database) -> None:
        self.bus, self.database = bus, database

    async def begin(self, request: Beginning) -> Finding:
        """Besides its vertical's, a session has one workflow for each patient, so an earlier one is abandoned."""
        ctx, flow = ToolContext.of(self.bus, request.context, request.once), WORKFLOWS[request.workflow]
        if (role := ctx.situation.identity.role) not in flow.roles:
            return Finding(ctx.say("may-not-write", role=role), status="refused")
        row = await self._insert(ctx.situation, flow, bytes(request.state), vertical=False)
        return await _for_a_tool(Instance.of(row, ctx, self.database), None)

    async def continue_(self, request: Continuation) -> Finding:
        ctx = ToolContext.of(self.bus, request.context)
        query = f"SELECT * FROM workflow WHERE {_OF_A_TOOL} OR (session = $1 AND turn = $3) ORDER BY started DESC"
        for row in await self.database.fetch(ctx.situation.org.slug, query, *_owner(ctx.situation), request.once):
            one = Instance.of(row, ctx, self.database)
            if row["turn"] == request.once and one.status != "running":
                return _asking(one, one.said.reply)
            one.once = request.once or None
            return await _for_a_tool(one, request.answer)
        return Finding(ctx.say("workflow-none"))

    async def cancel(self, situation: Situation) -> bool:
        return bool(await self.database.fetch(situation.org.slug, f"{_ABANDON} RETURNING id", *_owner(situation)))

    async def converse(self, words: Words) -> Progress:
        ctx, flow = ToolContext.of(self.bus, words.context), WORKFLOWS[words.workflow]
        situation = ctx.situation
        if situation.identity.role not in flow.roles:
            raise Forbidden(ctx.say("workflow-not-for-role", role=situation.identity.role))
        query = "SELECT * FROM workflow WHERE session = $1 AND vertical"
        rows = await self.database.fetch(situation.org.slug, query, _owner(situation)[0])
        row = rows[0] if rows else await self._insert(situation, flow, json.encode(flow.state()), vertical=True)
        one, repeated = Instance.of(row, ctx, self.database, words), row["turn"] == words.turn_id
        if one.status == "running" and not repeated:  # An earlier turn broke off between two steps.
            one.words = replace(words, turn_id=row["turn"])
            await one.advance(None)
            one.words = words
        heard: Heard = "none" if words.seen != one.steps else "part" if words.interrupted or words.doubtful else "whole"
        if one.status == "running" or (one.is_open and not repeated):
            try:
                await one.advance(words.text, heard)
            except NoAnswer:
                return Progress(one.said.again, one.steps, passed=True)
        return Progress(one.said.reply, one.steps if one.is_open else 0)

    async def _insert(self, situation: Situation, flow: Workflow[Any], state: bytes, vertical: bool) -> Record:
        for row in await self.database.fetch(
            situation.org.slug,
            _BEGIN,
            *(*_owner(situation), uuid4().hex, flow.name, flow.steps[0].__name__, state.decode()),
            *(situation.now, situation.now + timedelta(minutes=flow.minutes), vertical),
        ):
            return row
        raise Conflict("Another request has begun this workflow.")


async def _for_a_tool(one: Instance, answer: str | None) -> Finding:
    try:
        finding = await one.advance(answer)
    except NoAnswer:
        return Finding(one.ctx.say("needs-model"), status="needs_model")
    return _asking(one, finding)


def _asking(one: Instance, finding: Finding) -> Finding:
    return replace(finding, status="needs_input", resume=RESUME) if one.is_open else finding


def _owner(situation: Situation) -> tuple[int, str | None]:
    if not situation.session:
        raise BadRequest("A workflow needs a session.")
    return situation.session.key, situation.patient.id if situation.patient else None
