"""Puts cases to a clinic through the public client, each in a session of its own."""

import time
from collections.abc import Callable
from typing import Any, cast
from uuid import uuid4

import msgspec
from msgspec import Struct

from tucan_bus import Client
from tucan_bus.client import TurnOptions
from tucan_contracts.api import SessionMetadata, TurnReply
from tucan_contracts.errors import BadRequest
from tucan_contracts.identity import Role
from tucan_deploy.evaluation import verdicts
from tucan_deploy.evaluation.cases import Answer, Case, Request, value_of
from tucan_deploy.evaluation.verdicts import Verdict

Clients = Callable[[Role, str, str | None], Client]
"""By role, user and the patient whose token it is."""

_DOCTOR = "chen"
# An answer follows the echo of another, as in a real form, where words may also be taken for a correction of that.
_EARLIER, _ITS_ANSWER = {"linkId": "room", "type": "integer", "text": "Which room are you in?"}, 41


class Result(Struct, frozen=True):
    case: Case
    reply: TurnReply
    verdict: Verdict
    seconds: float

    def __str__(self) -> str:
        return f"{' '.join(self.verdict).strip()}: {self.case.said!r} -> {self.reply.text[:400]!r}"


async def run(clients: Clients, case: Case) -> Result:
    return await (_request(clients, case) if isinstance(case, Request) else _answer(clients, case))


async def _request(clients: Clients, case: Request) -> Result:
    user = case.user or (_DOCTOR if case.role == "clinician" else case.role)
    client = clients(case.role, user, case.patient if case.role == "patient" else None)
    session, patient, proposed = uuid4().hex, case.patient, set[str]()
    for text in (*case.before, case.ask):
        started = time.perf_counter()
        reply = await client.ask(text, session_id=session, patient_id=patient, locale=case.language)
        seconds, patient = time.perf_counter() - started, None
        proposed |= {proposal.id for proposal in reply.proposals}
    # An open booking holds its slot, which the next case may want.
    for proposal in proposed:
        await client.reject(proposal)
    return Result(case, reply, verdicts.of_reply(case, reply), seconds)


async def _answer(clients: Clients, case: Answer) -> Result:
    form = {"resourceType": "Questionnaire", "status": "active", "title": "Test", "item": [_EARLIER, case.item]}
    added = await clients("admin", "admin", None).add_form(msgspec.json.encode(form))
    client, session = clients("clinician", _DOCTOR, None), uuid4().hex
    options = TurnOptions(session_id=session, vertical="intake", locale=case.language)
    await client.ask("hello", **options | TurnOptions(metadata=SessionMetadata(scenario=added.id)))
    if _asks(await client.ask(str(_ITS_ANSWER), **options)) != case.item["linkId"]:
        raise BadRequest(f"A form cannot ask the item {case.item.get('text')!r}.")
    options["spoken"], started = case.spoken, time.perf_counter()
    last = reply = await client.ask(case.words, **options)
    seconds = time.perf_counter() - started
    if read_back := bool(reply.form and reply.form.status == "confirming"):
        last = await client.ask("yes", **options)
    items = cast(list[dict[str, Any]], (await client.form_response(session)).get("item", []))
    saved = [value_of(answer) for item in items for answer in item.get("answer", ())]
    if saved[:1] == [_ITS_ANSWER] and _asks(last) != _EARLIER["linkId"]:
        saved = saved[1:]
    else:
        saved = ["a change of the answer before"]
    return Result(case, reply, verdicts.of_answer(case, saved, read_back), seconds)


def _asks(reply: TurnReply) -> str | None:
    return reply.form.current.link_id if reply.form and reply.form.current else None
