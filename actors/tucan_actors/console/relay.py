"""Passes a browser's request to a public subject under the browser's own token, and adds no right to it."""

import re
from contextlib import suppress
from typing import Any
from uuid import uuid4

import msgspec
from aiohttp import web
from msgspec.structs import replace
from nats.aio.client import Client as Nats
from nats.aio.subscription import Subscription

from tucan_bus.connection import BROKEN, down
from tucan_contracts import api, documents, forms, urgent, views, voice
from tucan_contracts.errors import NotFound, TimedOut, TucanError, Unauthenticated, Unavailable
from tucan_contracts.subjects import Api, inbox_prefix

QUICK_ACTIONS_SECONDS = 20.0

_BEARER = re.compile(r"Bearer [\w.=-]{1,8000}", re.ASCII)
_USED: tuple[Api[Any, Any], ...] = (
    *(api.TURN, api.APPROVE, api.REJECT, api.CANCEL, api.AUDIT, api.REPLAY, documents.DOCUMENT),
    *(forms.FORMS, forms.SCENARIOS, forms.FORM_RESPONSE, forms.FORM_PROPOSALS, urgent.ALERTS, urgent.ACKNOWLEDGE),
    *(views.WHOAMI, views.PATIENTS, views.CHART, views.SOURCE, views.SERIES, views.DAY, views.TASKS, views.ACTORS),
    *(voice.OPEN_ROOM, voice.CALL_CONTROL),
)
_BY_NAME = {contract.name: contract for contract in _USED}
_NO_VOICE = (
    "No voice worker is running. It needs the voice extra and a LiveKit server: `tucan voice worker` starts one, or"
    " says what it lacks."
)


async def relay(nats: Nats, request: web.Request) -> web.StreamResponse:
    """Answers with the subject's reply. A turn's answer is JSON lines: its events, its reply, and quick actions."""
    org, authorization = request.match_info["org"], request.headers.get("Authorization", "")
    if not (contract := _BY_NAME.get(request.match_info["name"])):
        raise NotFound("The console passes on no such request.")
    if not _BEARER.fullmatch(authorization):
        raise Unauthenticated("Send the header `Authorization: Bearer <token>`.")
    inbox, body = f"{inbox_prefix(org)}.console.{uuid4().hex}", await request.read()
    if contract is api.TURN:
        body = msgspec.json.encode(replace(msgspec.json.decode(body, type=api.TurnRequest), events=inbox))
    try:
        answers = await nats.subscribe(inbox)
    except BROKEN as error:
        raise down() from error
    try:
        try:
            await nats.publish(contract.subject(org), body, inbox, {"Authorization": authorization})
        except BROKEN as error:
            raise down() from error
        first = await _next(answers, contract, contract.timeout + 1)
        return await _streamed(request, answers, first) if contract is api.TURN else web.json_response(body=first)
    finally:
        with suppress(*BROKEN):
            await answers.unsubscribe()


async def _streamed(request: web.Request, answers: Subscription, line: bytes) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no"})
    await response.prepare(request)
    try:
        while line.startswith(b'{"type"'):
            await response.write(line + b"\n")
            line = await _next(answers, api.TURN, api.TURN.timeout + 1)
    except TucanError as error:
        line = msgspec.json.encode(api.TurnReply.of(error))
    await response.write(line + b"\n")
    if msgspec.json.decode(line, type=api.TurnReply).status == "answered":
        with suppress(TucanError):
            await response.write(await _next(answers, api.TURN, QUICK_ACTIONS_SECONDS) + b"\n")
    return response


async def _next(answers: Subscription, contract: Api[Any, Any], seconds: float) -> bytes:
    try:
        data = (await answers.next_msg(seconds)).data
    except TimeoutError:
        raise TimedOut("TUCAN did not answer in time.") from None
    except BROKEN as error:
        raise down() from error
    if not data:
        missing = f"No actor serves {contract.name}. `tucan status` shows which are missing."
        raise Unavailable(_NO_VOICE if contract is voice.OPEN_ROOM else missing)
    return data
