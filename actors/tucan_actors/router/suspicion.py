"""What a caller's words are taken for: an emergency, possibly one, or none."""

import re
from contextlib import suppress

from msgspec.structs import replace

from tucan_actors.language.messages import LOCALES, catalogue
from tucan_actors.router.turn import Turn
from tucan_actors.urgent import signs
from tucan_bus.bus import Bus
from tucan_contracts.api import MAX_TEXT, TextDelta, TurnReply
from tucan_contracts.errors import TucanError
from tucan_contracts.urgent import RESEMBLANCE, Likeness, Passages

ALARM, LIKELY, POSSIBLE = 0.12, 0.0, -0.3
_CRY = re.compile(r"(?i)(?=.*h[ei]l[pf])(?:(?:help|me|us|please|some(?:body|one)|oh|god|hilfe?|mir|bitte)\b\W*){1,12}")
_ADVICE = ("urgent-if", "urgent-if-self-harm")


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
    if like.score > ALARM:
        return signs.Report((like.kind,), like.language)
    if _CRY.fullmatch(text.strip()):  # It names no emergency, and may be one.
        return Likeness(ALARM, language="de" if "hilf" in text.lower() else "en")
    return like


async def advised(turn: Turn, reply: TurnReply, like: Likeness) -> TurnReply:
    """Short of an alarm, the reply says what to do in an emergency, unless code understood a request in the words."""
    unmet = turn.trail.misunderstood or turn.trail.for_a_person or reply.model_written or reply.status == "refused"
    if like.score <= (POSSIBLE if unmet else LIKELY if reply.form else ALARM):
        return reply
    advice = catalogue(like.language)(_ADVICE[like.kind == signs.SELF_HARM])
    await turn.bus.send_to_caller(turn.request.events, TextDelta(turn.id, f"\n{advice}"))
    return replace(reply, text=f"{reply.text}\n{advice}")


def advice_in(text: str) -> str:
    return next((one for locale in LOCALES for key in _ADVICE if (one := catalogue(locale)(key)) in text), "")
