"""Chooses, with no model, which of the operator's tools a caller's words are for."""

from tucan_actors.language.messages import LOCALES
from tucan_actors.language.self_corrections import correction_in
from tucan_actors.language.small_talk import classify
from tucan_actors.operator import cues
from tucan_actors.operator.call import Call
from tucan_actors.operator.tools import delegate_to_tucan, reply_to_operator_direct, voice_control
from tucan_actors.router import callback
from tucan_actors.router.awaiting import verdict
from tucan_contracts.agents import Trivial
from tucan_contracts.api import ToolCall, TurnReply, TurnRequest
from tucan_contracts.urgent import CALLERS
from tucan_contracts.voice import Said, Silence, room_of

SURE_ENOUGH = 0.25
_SURE_OF_WORDS, _SURE_OF_AN_EXPECTED_WORD, _SURE_OF_ANOTHER_WORD = 0.6, 0.7, 0.9
"""The confidence that settles something. A groan passes best for one word, such as "Yeah", and the recogniser checks
only expected words against silence."""
MOST_ERRANDS = 5
_REMEMBERED = 20
_MOST_UNCLEAR = 6
"""After so many, what cannot be made out counts as silence, so that a noisy line is not held for ever."""
_DIRECT = "reply-to-operator-direct"


def hear(call: Call, said: Said, urgent: bool) -> list[str]:
    """Gives the ids of the turns that the caller no longer wants."""
    if said.turn_id in call.turn_ids:
        return []
    call.turn_ids = (*call.turn_ids[-_REMEMBERED:], said.turn_id)
    call.interrupt()
    call.prompted = call.holding = False
    was_paused, language = call.paused, call.language
    if not (call.paused or urgent) and cues.takes_back(said.text):
        call.take_back()
    unwanted = _answer(call, said, urgent)
    if not (was_paused and call.paused) and all(one.request.turn_id != said.turn_id for one in call.errands):
        _keep_for_the_audit(call, said, language, "voice-control" if was_paused != call.paused else _DIRECT)
    return unwanted


def _keep_for_the_audit(call: Call, said: Said, language: str, tool: str) -> None:
    """What is said again from another turn is only pointed to, as it may be about another patient."""
    lines, session = [one.line for one in call.untold], room_of(call.id)
    text = " ".join(line.text for line in lines if line.turn_id in (said.turn_id, ""))
    again = " ".join(dict.fromkeys(line.turn_id for line in lines if line.turn_id not in (said.turn_id, "")))
    request = TurnRequest(said.text, session_id=session, turn_id=said.turn_id, locale=language, spoken=True)
    reply = TurnReply(turn_id=said.turn_id, session_id=session, status="answered", agent="operator", text=text)
    call.own_turns.append((request, reply, ToolCall(tool, {"repeats": again} if again else {}, text)))


def _answer(call: Call, said: Said, urgent: bool) -> list[str]:
    text, turn_id, say = said.text, said.turn_id, call.say
    command, trivial = cues.command_in(text), classify(text)
    if urgent:
        call.paused = False
        delegate_to_tucan(call, turn_id, text, urgent=True)
    elif call.paused:
        if command == "resume" or trivial.kind == "greeting":
            voice_control(call, "resume")
    elif command == "pause":
        voice_control(call, "pause")
    elif command == "wait":
        call.holding = True
        reply_to_operator_direct(call, turn_id, say("call-take-your-time"), take_up=False)
    elif call.errands and (command == "hush" or trivial.kind == "cancel"):
        call.take_up()
        return _dispensable(call)
    elif call.errands and call.who.role in CALLERS and callback.asking().within(text):
        in_the_way = _dispensable(call)
        delegate_to_tucan(call, turn_id, text)
        return in_the_way
    elif command == "hush" and not call.asks:
        call.cut = [one for one in call.cut if one.vital]
        reply_to_operator_direct(call, turn_id, say("call-all-right"))
    elif command == "resume" and not (trivial.kind == "yes" and call.asks):
        reply_to_operator_direct(call, turn_id, say("call-still-working" if call.errands else "call-resumed"))
    elif cues.says_nothing(text):
        call.take_up()
    elif said.confidence < SURE_ENOUGH:
        _ask_again(call, turn_id, "call-say-again")
    elif _is_doubtful(call, said) and call.asks and verdict(text, trivial.kind):
        _ask_again(call, turn_id, "call-say-yes-or-no")
    elif len(call.errands) >= MOST_ERRANDS:
        reply_to_operator_direct(call, turn_id, say("call-still-working"))
    elif _small_talk(call, said, trivial):
        pass
    elif call.has_form and _too_early(call, said):
        call.take_up()
    else:
        call.unclear = 0
        delegate_to_tucan(call, turn_id, text, said.after, doubtful=_is_doubtful(call, said))
    return []


def _is_doubtful(call: Call, said: Said) -> bool:
    if not cues.is_one_word(said.text):
        return said.confidence < _SURE_OF_WORDS
    expected = cues.is_expected(said.text, call.expects)
    return said.confidence < (_SURE_OF_AN_EXPECTED_WORD if expected else _SURE_OF_ANOTHER_WORD)


def _ask_again(call: Call, turn_id: str, key: str) -> None:
    call.unclear += 1
    reply_to_operator_direct(call, turn_id, call.say(key if call.unclear % 3 else "call-offer-person"))


def _too_early(call: Call, said: Said) -> bool:
    """Words that came before a form's question are no answer to it, though they may correct the last one."""
    unasked = bool(call.errands) or (call.asks and call.last is not None and said.begun < call.last.number)
    return unasked and not correction_in(said.text)


def _dispensable(call: Call) -> list[str]:
    """A yes that is being carried out cannot be taken back, and the caller is told what became of it."""
    requests = (one.request for one in call.errands if not one.urgent)
    return [one.turn_id or "" for one in requests if classify(one.text).kind != "yes"]


def _small_talk(call: Call, said: Said, trivial: Trivial) -> bool:
    """False for words that are TUCAN's to answer, which in a form nearly all are."""
    turn_id, in_a_form = said.turn_id, call.has_form and call.asks
    match trivial.kind:
        case "change-language" if trivial.language in LOCALES and not (in_a_form and cues.is_one_word(said.text)):
            call.language = trivial.language or call.language
            if in_a_form:
                return False
            reply_to_operator_direct(call, turn_id, call.say("talk-change-language"), take_up=False)
            call.retell()
        case "repeat" if call.last:
            call.repeat()
            call.retell()
        case "repeat":
            call.tell(greeting(call), turn_id)
        case "are-you-a-bot":
            reply_to_operator_direct(call, turn_id, call.say("talk-are-you-a-bot"))
        case _ if in_a_form:
            return False
        case "change-language":
            reply_to_operator_direct(call, turn_id, call.say("talk-which-language"), take_up=False)
        case "greeting" | "thanks" | "goodbye" if call.errands:
            reply_to_operator_direct(call, turn_id, call.say("call-still-working"))
        # A lone "Hi" is often heard as "Bye".
        case "goodbye" if cues.is_one_word(said.text) or _is_doubtful(call, said):
            reply_to_operator_direct(call, turn_id, call.say("call-anything-else"))
        case "goodbye":
            _take_leave(call, turn_id, call.say("talk-goodbye"))
        case "greeting":
            reply_to_operator_direct(call, turn_id, call.say("call-resumed" if call.asks else "call-hello"))
        case "thanks":
            reply_to_operator_direct(call, turn_id, call.say("talk-thanks"))
        case "help" if call.who.role in CALLERS:
            reply_to_operator_direct(call, turn_id, call.say(f"caller-help-{call.who.role}"))
        case _:
            return False
    return True


def _take_leave(call: Call, turn_id: str, farewell: str) -> None:
    call.cut = [one for one in call.cut if one.vital]
    call.retell()
    if call.has_form and call.asks:
        call.tell(call.say("call-form-left-open"), turn_id)
    elif call.expects and call.expects.kind == "yes-no":
        call.tell(call.say("call-left-open"), turn_id)
    call.tell(farewell, turn_id)
    call.ending = True


def silence(call: Call, quiet: Silence) -> None:
    if quiet.version != call.version or not call.agenda.silence:
        return
    if quiet.after_unclear:
        if call.unclear < _MOST_UNCLEAR and not call.holding:
            call.prompted = False
            _ask_again(call, "", "call-say-again")
    elif call.prompted:
        _take_leave(call, "", call.say("call-silent-goodbye"))
    else:
        call.prompted = True
        # No question such as "Are you there?", since its yes could pass for the answer to the open one.
        reply_to_operator_direct(call, "", call.say("call-silent"))
        if not call.asks:
            call.tell(call.say("call-how-can-i-help"))


def greeting(call: Call) -> str:
    return call.say("call-greeting", clinic=call.clinic)


def join(call: Call) -> None:
    """A worker that died may have said any part of the lines that it did not report, so they are said anew."""
    if not call.numbered:
        call.tell(greeting(call), vital=True)
        if call.options.scenario:
            delegate_to_tucan(call, f"{call.id}-start", call.say("call-begin-form"))
        else:
            call.tell(call.say("call-how-can-i-help"))
    elif not call.paused:
        call.prompted = False
        call.cut, call.untold, call.ending = [*call.cut, *call.untold], [], False
        reply_to_operator_direct(call, "", call.say("call-rejoined"))
