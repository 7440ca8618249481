"""The operator's four tools."""

from tucan_actors.operator.call import Call, Errand
from tucan_bus import tracing
from tucan_contracts.api import SessionMetadata, TurnRequest
from tucan_contracts.voice import Control, OperatorContext, room_of


def delegate_to_tucan(
    call: Call, turn_id: str, text: str, after: int = 0, urgent: bool = False, doubtful: bool = False
) -> None:
    """The actor publishes it once the call is saved. An emergency does not wait in line."""
    options = call.options
    request = TurnRequest(
        text,
        session_id=room_of(call.id),
        turn_id=turn_id,
        vertical="intake" if options.scenario else None,
        locale=call.language,
        metadata=SessionMetadata(options.patient_id, options.scenario),
        spoken=True,
        interrupted=bool(call.errands or (call.last and not 0 < after == call.last.number)),
        doubtful=doubtful,
    )
    call.errands.append(Errand(request, urgent, trace=tracing.carrier()))


def reply_to_operator_direct(call: Call, turn_id: str, text: str, take_up: bool = True) -> None:
    """Answers with no turn, so at once, and leaves open whatever TUCAN has asked."""
    call.tell(text, turn_id)
    if take_up:
        call.take_up()


def get_operator_context(call: Call) -> OperatorContext:
    room, working_on = room_of(call.id), tuple(one.request.turn_id or "" for one in call.errands)
    untold = len(call.untold) + len(call.cut)
    return OperatorContext(call.who, room, room, call.language, call.paused, working_on, untold, call.expects)


def voice_control(call: Call, action: Control) -> None:
    if action == "barge-in":
        call.interrupt()
    elif action == "pause" and not call.paused:
        call.interrupt()
        call.paused = True
        call.tell(call.say("call-paused"))
    elif action == "resume" and call.paused:
        call.paused = call.prompted = False
        reply_to_operator_direct(call, "", call.say("call-resumed"))
