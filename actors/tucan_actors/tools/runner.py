"""Runs a turn's tool calls, announcing and recording each."""

from dataclasses import dataclass, field

from tucan_actors.language.periods import Period
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Call
from tucan_contracts.agents import Finding
from tucan_contracts.api import TextDelta, ToolCall, ToolEvent, TurnEvent


@dataclass
class Runner:
    ctx: ToolContext
    turn_id: str
    events: str | None
    silent: bool = False
    record: list[ToolCall] = field(default_factory=list)

    async def emit(self, event: TurnEvent) -> None:
        if not (self.silent and isinstance(event, TextDelta)):
            await self.ctx.services.bus.send_to_caller(self.events, event)

    async def run(self, call: Call) -> Finding:
        name = call.tool.name
        await self.emit(ToolEvent(self.turn_id, name, "started"))
        try:
            finding = await call.tool.run(self.ctx, **call.arguments)
        except Exception:
            await self.emit(ToolEvent(self.turn_id, name, "failed"))
            raise
        for by in (one.dated_by for one in call.arguments.values() if isinstance(one, Period) and one.dated_by):
            basis = self.ctx.say(f"dated-by-{by.how}", name=by.row.name, date=by.day)
            finding = Finding.joined([finding, Finding(basis, (by.row.ref,))])
        words = ", ".join(dict.fromkeys(call.unheeded))
        # The one entry that was found may have the word itself: a "COVID booster".
        its_own = "terms" in call.arguments and len(finding.citations) == 1 and words.lower() in finding.text.lower()
        if words and finding.citations and not its_own:
            finding = Finding.joined([finding, Finding(self.ctx.say("not-narrowed", words=words))])
        self.record.append(ToolCall(name, dict(call.said), finding.text, finding.citations))
        await self.emit(ToolEvent(self.turn_id, name, "finished"))
        return finding
