"""The workflows actor. It keeps nothing between requests, so any replica continues any workflow."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal
from uuid import uuid4

from msgspec import json
from msgspec.structs import replace

from tucan_actors.records.database import Database
from tucan_actors.tools import catalogue as _tools  # noqa: F401 (each tool's module declares its workflows)
from tucan_actors.tools.context import Services, ToolContext
from tucan_actors.workflows.answering import RESUME
from tucan_actors.workflows.workflow import WORKFLOWS, NoAnswer, Run, Wait, Workflow
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts.agents import Finding
from tucan_contracts.context import Situation, TucanContext
from tucan_contracts.errors import BadRequest, Conflict
from tucan_contracts.workflows import BEGIN_WORKFLOW, CONTINUE_WORKFLOW, Beginning, Continuation

Status = Literal["running", "waiting", "done", "abandoned"]

_OPEN = "session = $1 AND patient_id IS NOT DISTINCT FROM $2 AND status IN ('running', 'waiting')"
_BEGIN = f"""
    WITH earlier AS (UPDATE workflow SET status = 'abandoned' WHERE {_OPEN})
    INSERT INTO workflow (session, patient_id, id, name, step, status, state, started, expires)
    VALUES ($1, $2, $3, $4, $5, 'running', $6, $7, $8)
"""
_SAVE = """
    UPDATE workflow SET step = $3, status = $4, state = $5, expires = $6, steps = steps + 1
    WHERE id = $1 AND steps = $2 AND status IN ('running', 'waiting') RETURNING steps
"""


def workflows_actor(bus: Bus, database: Database) -> Actor:
    def context_of(context: TucanContext) -> ToolContext:
        return ToolContext(context, Services(bus, context.situation))

    async def begin(request: Beginning) -> Finding:
        """A session has one workflow for each patient, so an earlier one is abandoned."""
        ctx, flow = context_of(request.context), WORKFLOWS[request.workflow]
        situation = ctx.situation
        if situation.identity.role not in flow.roles:
            return Finding(ctx.say("may-not-write", role=situation.identity.role), status="refused")
        one = _Instance(ctx, database, flow, uuid4().hex, 0, json.decode(request.state, type=flow.state), 0)
        await database.fetch(
            situation.org.slug,
            _BEGIN,
            *(*_owner(situation), one.id, flow.name, flow.steps[0].__name__, json.encode(one.state).decode()),
            *(situation.now, situation.now + timedelta(minutes=flow.minutes)),
        )
        return await one.advance(None)

    async def continue_(request: Continuation) -> Finding:
        ctx = context_of(request.context)
        situation = ctx.situation
        for row in await database.fetch(
            situation.org.slug, f"SELECT * FROM workflow WHERE {_OPEN}", *_owner(situation)
        ):
            flow = WORKFLOWS[row["name"]]
            position = [step.__name__ for step in flow.steps].index(row["step"])
            state = json.decode(row["state"], type=flow.state)
            one = _Instance(ctx, database, flow, row["id"], position, state, row["steps"])
            if row["expires"] <= situation.now:
                return await one.end("abandoned", Finding(ctx.say("workflow-expired"), status="refused"))
            return await one.advance(request.answer if row["status"] == "waiting" else None)
        return Finding(ctx.say("workflow-none"))

    return Actor("workflows", [serve(BEGIN_WORKFLOW, begin), serve(CONTINUE_WORKFLOW, continue_)])


def _owner(situation: Situation) -> tuple[int, str | None]:
    if not situation.session:
        raise BadRequest("A workflow needs a session.")
    return situation.session.key, situation.patient.id if situation.patient else None


@dataclass
class _Instance:
    ctx: ToolContext
    database: Database
    flow: Workflow[Any]
    id: str
    position: int
    state: Any
    steps: int

    async def advance(self, answer: str | None) -> Finding:
        while self.steps < self.flow.most_steps:
            try:
                result = await self.flow.steps[self.position](Run(self.ctx, self.database, answer), self.state)
            except NoAnswer:
                return Finding(self.ctx.say("needs-model"), status="needs_model")
            if isinstance(result, Finding):
                return await self.end("done", result)
            if isinstance(result, Wait):
                self.state = result.state
                await self._save("waiting")
                return replace(result.question, status="needs_input", resume=RESUME)
            self.state, self.position, answer = result, self.position + 1, None
            await self._save("running")
        return await self.end("abandoned", Finding(self.ctx.say("workflow-too-long"), status="refused"))

    async def end(self, status: Status, finding: Finding) -> Finding:
        await self._save(status)
        return finding

    async def _save(self, status: Status) -> None:
        situation = self.ctx.situation
        saved = await self.database.value(
            situation.org.slug,
            _SAVE,
            *(self.id, self.steps, self.flow.steps[self.position].__name__, status),
            *(json.encode(self.state).decode(), situation.now + timedelta(minutes=self.flow.minutes)),
        )
        if saved is None:
            raise Conflict("Another request has moved this workflow on.")
        self.steps = saved
