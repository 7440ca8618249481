"""The public client: what a clinic's backend uses to talk to TUCAN."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import date
from typing import TypedDict, Unpack
from uuid import uuid4

import msgspec
from nats.aio.client import Client as Nats

from tucan_bus import tracing
from tucan_bus.calling import Call, calling
from tucan_bus.connection import check_size, connected
from tucan_contracts import api, documents, forms, knowledge, views
from tucan_contracts.context import TucanContext
from tucan_contracts.errors import BadRequest, Problem, TooLarge
from tucan_contracts.identity import Credentials, Role
from tucan_contracts.subjects import Api, Q, R
from tucan_contracts.tasks import OpenTasks


class TurnOptions(TypedDict, total=False):
    patient_id: str | None
    session_id: str | None
    turn_id: str | None
    vertical: str | None
    agent: str | None
    locale: str | None
    metadata: api.SessionMetadata | None
    spoken: bool
    interrupted: bool


class _Verdict(msgspec.Struct):
    error: Problem | None = None


_events: msgspec.json.Decoder[api.TurnEvent] = msgspec.json.Decoder(api.TurnEvent)
_EVENT = b'{"type"'


class Client:
    """One user's calls. A turn that TUCAN refuses or fails is a reply; all else that goes wrong is a `TucanError`."""

    def __init__(self, nats: Nats, org: str, token: str) -> None:
        self.nats, self.org, self._token = nats, org, token

    @classmethod
    @asynccontextmanager
    async def connect(cls, credentials: Credentials | Mapping[str, str]) -> AsyncIterator["Client"]:
        """Connect with what `tucan credentials` prints."""
        try:
            given = msgspec.convert(credentials, Credentials)
        except msgspec.ValidationError as error:
            raise BadRequest(f"The credentials are not complete: {error}.") from None
        async with connected(given.url, given.user, given.password, given.inbox_prefix) as nats:
            yield cls(nats, given.inbox_prefix.rpartition(".")[2], given.token)

    def acting_as(self, token: str) -> "Client":
        """Another user of the same org, on the same connection."""
        return Client(self.nats, self.org, token)

    async def ask(self, text: str, **options: Unpack[TurnOptions]) -> api.TurnReply:
        return await self._replied(api.TURN, _turn(text, options))

    async def stream(
        self, text: str, *, linger: float = 0, **options: Unpack[TurnOptions]
    ) -> AsyncIterator[api.TurnEvent | api.TurnReply]:
        """The turn's events as they happen, then its reply, then quick actions if they come in `linger` seconds."""
        async with calling(self.nats) as call:
            # Events and the reply share one inbox, which keeps their order.
            await self._send(call, api.TURN, _turn(text, options, call.inbox))
            speaking = 0
            while (data := await call.next()).startswith(_EVENT):
                if isinstance(event := _events.decode(data), api.TextDelta):
                    speaking = speaking or call.sends
                    if speaking != call.sends:  # A second run starts its text anew.
                        continue
                yield event
            yield (reply := msgspec.json.decode(data, type=api.TurnReply))
            if linger and reply.status == "answered" and (data := await call.within(linger) or b"").startswith(_EVENT):
                yield _events.decode(data)

    async def approve(self, proposal_id: str, reason: str | None = None) -> api.TurnReply:
        """Safe to repeat. `reason` overrides the proposal's warnings."""
        return await self._replied(api.APPROVE, api.Decision(proposal_id, reason))

    async def reject(self, proposal_id: str, reason: str | None = None) -> api.TurnReply:
        return await self._replied(api.REJECT, api.Decision(proposal_id, reason))

    async def _replied(self, contract: Api[Q, api.TurnReply], request: Q) -> api.TurnReply:
        return msgspec.json.decode(await self._request(contract, request), type=api.TurnReply)

    async def cancel(self, turn_id: str) -> None:
        await self.call(api.CANCEL, api.TurnRef(turn_id))

    async def context(self, patient_id: str, token_budget: int | None = None) -> TucanContext:
        return await self.call(api.CONTEXT, api.ContextRequest(patient_id, token_budget))

    async def audit(self, query: api.AuditQuery | None = None) -> tuple[api.AuditEntry, ...]:
        return (await self.call(api.AUDIT, query or api.AuditQuery())).turns

    async def replay(self, turn_id: str, user: str | None = None, role: Role | None = None) -> api.Replay:
        return await self.call(api.REPLAY, api.ReplayRequest(turn_id, user, role))

    async def whoami(self) -> views.Profile:
        return await self.call(views.WHOAMI, views.Nothing())

    async def patients(self, text: str = "") -> views.Patients:
        return await self.call(views.PATIENTS, views.PatientSearch(text))

    async def chart(self, patient_id: str) -> views.Chart:
        return await self.call(views.CHART, views.ChartQuery(patient_id))

    async def source(self, reference: str) -> views.Source:
        """What a citation points at, as far as the role may read it."""
        return await self.call(views.SOURCE, views.SourceQuery(reference))

    async def series(self, reference: str) -> views.Series:
        """All results of the test that the reference is one result of."""
        return await self.call(views.SERIES, views.SourceQuery(reference))

    async def day(self, day: date | None = None) -> views.Day:
        return await self.call(views.DAY, views.DayQuery(day))

    async def tasks(self) -> OpenTasks:
        return await self.call(views.TASKS, views.Nothing())

    async def actors(self) -> tuple[views.LiveActor, ...]:
        return (await self.call(views.ACTORS, views.Nothing())).actors

    async def document(
        self, reference: str, format: documents.Format = "original", language: documents.Language = "en"
    ) -> documents.File:
        """A filed or proposed DocumentReference; or a MedicationRequest or ServiceRequest, printed for signing."""
        data = b""
        while True:
            part = await self.call(documents.DOCUMENT, documents.DocumentQuery(reference, format, language, len(data)))
            data += part.data
            if len(data) >= part.size:
                return documents.File(part.content_type, part.size, data)

    async def take_in(
        self, patient_id: str, data: bytes, title: str, language: documents.Language = "en"
    ) -> api.TurnReply:
        """Sends text, a PDF or a scan. The reply proposes to file it."""
        upload_id = await self._upload_document(data)
        return await self._replied(
            documents.TAKE_IN, documents.Intake(upload_id, len(data), patient_id, title, language)
        )

    async def add_knowledge(
        self, data: bytes, title: str, replaces: str | None = None, language: documents.Language = "en"
    ) -> api.TurnReply:
        """Sends a guideline or protocol. The reply proposes to publish it, and to retire its earlier version."""
        new = knowledge.NewKnowledge(await self._upload_document(data), len(data), title, replaces, language)
        return await self._replied(knowledge.ADD_KNOWLEDGE, new)

    async def retire_knowledge(self, document: str, language: documents.Language = "en") -> api.TurnReply:
        """By title or reference. The reply proposes it."""
        return await self._replied(knowledge.RETIRE_KNOWLEDGE, knowledge.Retirement(document, language))

    async def knowledge(self, retired: bool = False) -> tuple[knowledge.Entry, ...]:
        return (await self.call(knowledge.KNOWLEDGE, knowledge.KnowledgeQuery(retired))).documents

    async def _upload_document(self, data: bytes) -> str:
        if len(data) > documents.MAX_FILE:
            raise TooLarge(f"A file may have at most {documents.MAX_FILE // 2**20} MiB.")
        return await self._upload(documents.UPLOAD, data)

    async def templates(self, name: str | None = None) -> tuple[documents.TemplateEntry, ...]:
        return (await self.call(documents.TEMPLATES, documents.TemplateQuery(name))).templates

    async def add_template(self, template: documents.Template) -> None:
        await self.call(documents.ADD_TEMPLATE, template)

    async def _upload(self, contract: Api[documents.Chunk, api.Acknowledged], data: bytes) -> str:
        upload_id, step = uuid4().hex, documents.UPLOAD_CHUNK
        for start in range(0, len(data), step):
            await self.call(contract, documents.Chunk(upload_id, start // step, data[start : start + step]))
        return upload_id

    async def add_form(self, data: bytes, name: str | None = None) -> forms.FormEntry:
        """Sends a Questionnaire. Without a name it is not listed, and an intake names it by its `id`."""
        if len(data) > forms.MAX_FORM:
            raise TooLarge(f"A form may have at most {forms.MAX_FORM // 2**20} MiB.")
        upload_id = await self._upload(forms.UPLOAD_FORM, data)
        return await self.call(forms.ADD_FORM, forms.NewForm(upload_id, len(data), name))

    async def add_scenario(self, name: str, source: str) -> forms.ScenarioEntry:
        return await self.call(forms.ADD_SCENARIO, forms.NewScenario(name, source))

    async def scenarios(self, name: str | None = None) -> tuple[forms.ScenarioEntry, ...]:
        """With a name, what an intake of that name would run, which may be a bare form."""
        return (await self.call(forms.SCENARIOS, forms.ScenarioQuery(name))).scenarios

    async def form_response(self, session_id: str) -> dict[str, object]:
        """The QuestionnaireResponse of one of this user's intakes, as far as it got."""
        return (await self.call(forms.FORM_RESPONSE, forms.ResponseQuery(session_id))).response

    async def form_proposals(self, patient_id: str | None = None) -> forms.Waiting:
        return await self.call(forms.FORM_PROPOSALS, forms.WaitingQuery(patient_id))

    async def list_forms(self) -> tuple[forms.FormEntry, ...]:
        return (await self.call(forms.FORMS, forms.FormQuery())).forms

    async def call(self, contract: Api[Q, R], request: Q) -> R:
        data = await self._request(contract, request)
        if problem := msgspec.json.decode(data, type=_Verdict).error:
            raise problem.error()
        return msgspec.json.decode(data, type=contract.reply)

    async def _request(self, contract: Api[Q, R], request: Q) -> bytes:
        async with calling(self.nats) as call:
            await self._send(call, contract, request)
            return await call.next()

    async def _send(self, call: Call, contract: Api[Q, R], request: Q) -> None:
        subject, data = contract.subject(self.org), self._encode(request)
        repeatable = contract in (api.TURN, api.APPROVE, api.REJECT)
        await call.send(subject, data, self._headers(), contract.timeout + 1, repeatable)

    def _encode(self, request: object) -> bytes:
        try:
            return check_size(self.nats, msgspec.json.encode(request))
        except UnicodeError:
            raise BadRequest("The request holds text that is not valid Unicode.") from None

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._token}", **(tracing.carrier() or {})}


def _turn(text: str, options: TurnOptions, events: str | None = None) -> api.TurnRequest:
    """With an id, under which it can be sent again."""
    if options.get("turn_id") is None:
        options["turn_id"] = uuid4().hex
    return api.TurnRequest(text, **options, events=events)
