"""The way to a person for a patient or guest: on request, or after three misunderstandings in a row."""

import re
from contextlib import suppress

from msgspec.structs import replace

from tucan_actors import urgent
from tucan_actors.language import answers
from tucan_actors.language.messages import catalogue, language_of
from tucan_actors.language.phones import can_be_dialled, phone_in
from tucan_actors.language.small_talk import classify
from tucan_actors.router import guided, taking
from tucan_actors.router.ledger import Offer
from tucan_actors.router.turn import Turn
from tucan_actors.urgent.alarm import tell_staff
from tucan_actors.urgent.patterns import Intents, intents
from tucan_contracts.agents import Finding
from tucan_contracts.api import MAX_TEXT, Expectation, TextDelta, TurnReply
from tucan_contracts.context import PatientLink
from tucan_contracts.errors import TucanError
from tucan_contracts.slices import PATIENT
from tucan_contracts.urgent import FILE_CALLBACK, Alert, Callback

AGENT = "callback"
MOST_MISSES = 3
_LONGEST_ANSWER = 200
_A_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4}")


def asking() -> Intents:
    return intents(urgent.__name__, "asking.yaml")


async def take(turn: Turn) -> TurnReply:
    """A caller's turn."""
    state = turn.lease.state
    state.doubted = ()
    offer, asked = state.callback, asking().within(turn.request.text[:MAX_TEXT])
    if state.guide and not state.guide.ended:
        asked.pop("clinician", None)  # In a form, wanting to talk to the doctor is the reason for the visit.
    if offer or asked:
        taking.settled(turn)
        if offer:
            finding = await _answer(turn, offer, bool(asked))
        else:
            finding = await _offer(turn, next(iter(asked.values())), wanted="call" in asked, said=turn.request.text)
        if finding:
            state.misses, state.awaiting, state.pending = 0, None, None
            await turn.announce(AGENT)
            if not state.callback:
                with suppress(TucanError):  # The form asks again at the next turn.
                    finding = Finding.joined([finding, await guided.question(turn)], "\n")
            return await turn.conclude(finding)
    reply = await taking.take(turn)
    state.misses = state.misses + 1 if turn.trail.misunderstood else 0
    if state.misses < MOST_MISSES and not turn.trail.for_a_person:
        return reply
    state.misses, state.awaiting, state.pending = 0, None, None
    finding = await _offer(turn, turn.trail.for_a_person or language_of(state.locale or "en"))
    await turn.bus.send_to_caller(turn.request.events, TextDelta(turn.id, f"\n{finding.text}"))
    status = reply.status if reply.status == "refused" else finding.status
    return replace(reply, text=f"{reply.text}\n{finding.text}", status=status, expects=finding.expects)


async def _offer(turn: Turn, language: str, wanted: bool = False, said: str = "") -> Finding:
    await tell_staff(turn.bus, turn.who.org, Alert("handoff", turn.now))
    if number := _number_in(said, language, turn.lease.org.timezone):
        return _ask(turn, Offer("confirm", language, number))
    number = await _on_file(turn)
    return _ask(turn, Offer("number" if wanted and not number else "offer", language, number))


def _ask(turn: Turn, offer: Offer, lead: str = "") -> Finding:
    turn.lease.state.callback = offer
    say = catalogue(offer.language)
    key = "callback-offer-on" if offer.step == "offer" and offer.number else f"callback-{offer.step}"
    text = f"{say(lead)} " if lead else ""
    expects = Expectation("digits" if offer.step == "number" else "yes-no")
    return Finding(text + say(key, number=offer.number), status="needs_input", expects=expects)


async def _answer(turn: Turn, offer: Offer, asked_again: bool) -> Finding | None:
    """None if the caller has gone on to something else."""
    state, text = turn.lease.state, turn.request.text
    kind, state.callback = classify(text).kind, None
    number = _number_in(text, offer.language, turn.lease.org.timezone)
    # In a form, a number after the offer may as well be the answer that was not understood.
    if number and not (offer.step == "offer" and not offer.number and state.guide and not state.guide.ended):
        return _ask(turn, replace(offer, step="confirm", number=number))
    if kind == "repeat":
        return _ask(turn, offer)
    if kind in ("cancel", "goodbye") or (kind == "no" and offer.step != "confirm"):
        return Finding(catalogue(offer.language)("callback-declined"))
    if offer.step != "number" and (kind == "yes" or (asked_again and offer.step == "offer")):
        if not offer.number:
            return _ask(turn, replace(offer, step="number"))
        return _ask(turn, offer) if turn.request.interrupted or turn.lease.queued else await _file(turn, offer)
    if offer.step == "offer":
        return _ask(turn, offer) if kind == "maybe" else None
    if offer.tries + 1 >= MOST_MISSES:
        return await _file(turn, replace(offer, number=""))
    again = replace(offer, tries=offer.tries + 1)
    return _ask(turn, replace(again, step="number", number="")) if kind == "no" else _ask(turn, again, "callback-again")


async def _file(turn: Turn, offer: Offer) -> Finding:
    turn.lease.state.callback = offer  # If this fails, another yes tries again.
    request = Callback(turn.who, turn.session_id, turn.id, turn.now, offer.number, offer.language)
    await turn.bus.request(FILE_CALLBACK, request)
    turn.lease.state.callback = None
    key = "callback-filed" if offer.number else "callback-filed-no-number"
    return Finding(catalogue(offer.language)(key, number=offer.number))


def _number_in(text: str, language: str, zone: str) -> str:
    if not (number := phone_in(text)):
        heard = answers.digits(text, language) if 0 < len(text) <= _LONGEST_ANSWER else None
        number = phone_in(heard.value) if heard else ""
    return number if can_be_dialled(number, zone) and not _A_DATE.fullmatch(number) else ""


async def _on_file(turn: Turn) -> str:
    if turn.who.patient_id:
        with suppress(TucanError):  # The number is then asked for.
            context = await turn.context_of(PatientLink(turn.who.patient_id, "token"))
            return next(
                (number for row in context[PATIENT].rows for one in row.phones if (number := phone_in(one))), ""
            )
    return ""
