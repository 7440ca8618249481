"""One workflow under way: runs its steps, and saves each result before anything follows from it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from asyncpg import Record
from msgspec import Struct, json

from tucan_actors.records.database import Connection, Database
from tucan_actors.tools.context import ToolContext
from tucan_actors.workflows.workflow import WORKFLOWS, Back, Cancel, Run, Wait, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Conflict
from tucan_contracts.workflows import Heard, Words

Status = Literal["running", "waiting", "done", "abandoned"]

_SAVE = """
    UPDATE workflow SET step = $3, status = $4, state = $5, expires = $6, turn = $7, said = $8, steps = steps + 1
    WHERE id = $1 AND steps = $2 AND status IN ('running', 'waiting') RETURNING steps
"""


class Said(Struct, frozen=True, omit_defaults=True):
    reply: Finding = Finding("")
    again: Finding = Finding("")


@dataclass
class Instance:
    ctx: ToolContext
    database: Database
    flow: Workflow[Any]
    id: str
    position: int
    state: Any
    steps: int
    status: Status
    expires: datetime
    said: Said
    words: Words | None
    once: str | None = None
    """Saved in place of a turn's id, where a tool gives the answer."""

    @classmethod
    def of(cls, row: Record, ctx: ToolContext, database: Database, words: Words | None = None) -> "Instance":
        flow = WORKFLOWS[row["name"]]
        position = [step.__name__ for step in flow.steps].index(row["step"])
        state, said = json.decode(row["state"], type=flow.state), json.decode(row["said"] or "{}", type=Said)
        saved = row["steps"], row["status"], row["expires"]
        return cls(ctx, database, flow, row["id"], position, state, *saved, said, words)

    @property
    def is_open(self) -> bool:
        return self.status in ("running", "waiting")

    async def advance(self, answer: str | None, heard: Heard = "whole") -> Finding:
        """Raises `NoAnswer`, having saved nothing, if the waiting step does not take the words."""
        run = self._run(answer if self.status == "waiting" else None, heard)
        if self.expires <= self.ctx.situation.now:
            return await self._stop(run, "workflow-expired")
        while self.steps < self.flow.most_steps:
            match result := await self.flow.steps[self.position](run, self.state):
                case Finding():
                    return await self._save(run, "done", Said(result))
                case Cancel(finding):
                    return await self._save(run, "abandoned", Said(finding))
                case Wait(state, question, again):
                    self.state = state
                    return await self._save(run, "waiting", Said(question, again or Finding("")))
                case Back(state, step):
                    self.state, self.position = state, self.flow.steps.index(step)
                case _:
                    self.state, self.position = result, self.position + 1
            await self._save(run, "running", Said())
            run = self._run(None, heard)
        return await self._stop(run, "workflow-too-long")

    def _run(self, answer: str | None, heard: Heard) -> Run:
        # Begun by a step that may run again, it proposes under that step's name.
        once = self.ctx.services.once or f"{self.id} {self.steps}"
        ctx = ToolContext.of(self.ctx.services.bus, self.ctx.context, once)
        return Run(ctx, self.database, answer, self.id, heard, self.words)

    async def _stop(self, run: Run, why: str) -> Finding:
        return await self._save(run, "abandoned", Said(Finding(self.ctx.say(why), status="refused")))

    async def _save(self, run: Run, status: Status, said: Said) -> Finding:
        async with self.database.connection(self.ctx.situation.org.slug) as connection:
            if run.effects:
                async with connection.transaction():
                    await self._write(connection, status, said)
                    for effect in run.effects:
                        await effect(connection)
            else:
                await self._write(connection, status, said)
        self.steps, self.status, self.said = self.steps + 1, status, said
        return said.reply

    async def _write(self, connection: Connection, status: Status, said: Said) -> None:
        expires = self.ctx.situation.now + timedelta(minutes=self.flow.minutes)
        saved = await connection.fetchval(
            _SAVE,
            *(self.id, self.steps, self.flow.steps[self.position].__name__, status, json.encode(self.state).decode()),
            *(expires, self.words.turn_id if self.words else self.once, json.encode(said).decode()),
        )
        if saved is None:
            raise Conflict("Another request has moved this workflow on.")
