"""`reply-to-operator`: how a specialist speaks into a call."""

from contextlib import suppress

from tucan_actors.router.turn import summary_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.runner import Runner
from tucan_actors.tools.tool import Text, tool
from tucan_contracts.agents import Finding
from tucan_contracts.errors import TucanError
from tucan_contracts.voice import REPLY_TO_OPERATOR, CallRef, Result


@tool("clinical", examples=["tell the caller what is being looked up"], needs_patient=False)
async def reply_to_operator(ctx: ToolContext, text: Text) -> Finding:
    """Says a sentence to the caller now, while you go on working."""
    # It is in no catalogue. The loop offers it in a call, and checks the text like all that a model writes.
    return Finding(text, model_written=True)


def in_a_call(runner: Runner) -> bool:
    return bool(runner.ctx.situation.call) and not runner.silent


async def say_ahead(runner: Runner, sentence: str) -> None:
    """The turn's reply holds the sentence too, so nothing is lost if the operator misses it."""
    situation = runner.ctx.situation
    with suppress(TucanError):
        call = CallRef(situation.org.slug, situation.call or "")
        result = Result(call, runner.turn_id, sentence=sentence, about=summary_of(runner.ctx.context))
        await runner.ctx.services.bus.request(REPLY_TO_OPERATOR, result)
