"""What a caller's words are taken for: an emergency, possibly one, or none."""

from contextlib import suppress

from msgspec.structs import replace

from tucan_actors.language.messages import catalogue
from tucan_actors.router.turn import Turn
from tucan_actors.urgent import signs
from tucan_bus.bus import Bus
from tucan_contracts.api import MAX_TEXT, TextDelta, TurnReply
from tucan_contracts.errors import TucanError
from tucan_contracts.urgent import RESEMBLANCE, Likeness, Passages

ALARM, LIKELY, POSSIBLE = 0.12, 0.0, -0.3


def named_in(text: str) -> signs.Report | None:
    """Of a text that is too long for a turn, the start and the end are read."""
    return signs.report_in(text if len(text) <= MAX_TEXT else f"{text[: MAX_TEXT // 2]}\n{text[-MAX_TEXT // 2 :]}")


async def weigh(bus: Bus, text: str) -> signs.Report | Likeness:
    if report := named_in(text):
        return report
    like = Likeness()
    if passages := signs.unsettled(text):
        with suppress(TucanError):
            like = await bus.request(RESEMBLANCE, Passages(passages))
    return signs.Report((like.kind,), like.language) if like.score > ALARM else like


async def advised(turn: Turn, reply: TurnReply, like: Likeness) -> TurnReply:
    """Short of an alarm, the reply says what to do in an emergency, unless code understood a request in the words."""
    unmet = turn.trail.misunderstood or turn.trail.for_a_person or reply.model_written or reply.status == "refused"
    if like.score <= (POSSIBLE if unmet else LIKELY if reply.form else ALARM):
        return reply
    advice = catalogue(like.language)("urgent-if-self-harm" if like.kind == signs.SELF_HARM else "urgent-if")
    await turn.bus.send_to_caller(turn.request.events, TextDelta(turn.id, f"\n{advice}"))
    return replace(reply, text=f"{reply.text}\n{advice}")
