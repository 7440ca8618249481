"""One turn, from a leased session to a reply."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from tucan_actors.language.messages import LOCALES, Catalogue, catalogue
from tucan_actors.router import patients, verticals
from tucan_actors.router.ledger import Lease, Ledger, Pending, Trail
from tucan_actors.router.patients import Question, Resolver, Subject
from tucan_actors.specialists.templates import TEMPLATES
from tucan_bus.bus import Bus
from tucan_contracts import agents
from tucan_contracts.agents import Assignment, Finding, Outcome, Trivial
from tucan_contracts.api import AgentResolved, Citation, PatientSummary, TextDelta, TurnReply, TurnRequest
from tucan_contracts.context import BUILD_CONTEXT, PatientLink, Session, Situation, TucanContext
from tucan_contracts.errors import BadRequest, Forbidden, Problem, TucanError, Unavailable
from tucan_contracts.identity import Identity, ModelSettings
from tucan_contracts.slices import PATIENT

ROUTER = "router"
SMALL_TALK = "trivial-bypass"


@dataclass
class Turn:
    bus: Bus
    ledger: Ledger
    who: Identity
    request: TurnRequest
    id: str
    session_id: str
    lease: Lease
    now: datetime
    model: ModelSettings | None
    trail: Trail = field(default_factory=Trail)

    @property
    def say(self) -> Catalogue:
        return catalogue(self.lease.state.locale or "en")

    async def run(self) -> TurnReply:
        request, state = self.request, self.lease.state
        state.vertical = verticals.resolve(request.vertical, state.vertical)
        agent = request.agent or verticals.VERTICALS[state.vertical].agent
        if agent not in TEMPLATES:
            raise BadRequest(f"There is no such agent. The agents are: {', '.join(TEMPLATES)}.")
        if not request.text.strip():
            raise BadRequest("The text is empty.")
        state.locale = request.locale or state.locale
        with_metadata = replace(state, metadata_patient=request.metadata.patient_id) if request.metadata else state
        opened = patients.open_chart(self.who, request, with_metadata)
        state.metadata_patient = with_metadata.metadata_patient
        earlier = state.discussed
        patients.remember(state, opened)
        self.trail.patient_id = opened.id if opened else None

        trivial = Trivial()
        with suppress(TucanError):  # A step agent that is down costs only its step.
            trivial = await self.bus.request(agents.TRIVIAL_BYPASS, agents.Utterance(request.text))
        if trivial.kind:
            return await self._small_talk(trivial)

        today = self.now.astimezone(ZoneInfo(self.lease.org.timezone)).date()
        pending, state.pending = state.pending, None
        subject = await Resolver(self.bus, self.who, self.say, today, opened, pending).resolve(request.text)
        if isinstance(subject, Question):
            return await self._ask(subject)

        async def in_full(text: str) -> str:
            if state.last_request:
                with suppress(TucanError):
                    return (
                        await self.bus.request(agents.REWRITE, agents.FollowUp(text, state.last_request, today))
                    ).text
            return text

        self.trail.agent = agent
        await self.bus.send_to_caller(request.events, AgentResolved(self.id, agent))
        outcome = await self._consult_on(subject, in_full)
        if isinstance(outcome, Question):
            return await self._ask(outcome)
        return await self._conclude(outcome, earlier or (opened.id if opened else None))

    async def _consult_on(self, subject: Subject, in_full: Callable[[str], Awaitable[str]]) -> Outcome | Question:
        """A word that may be a name is first given the chance to be a word of the open chart."""
        text = await in_full(subject.text)
        if subject.otherwise:
            outcome = await self._consult(subject.patient, text, direct_only=True)
            if not _passed_on(outcome):
                return outcome
            if isinstance(subject.otherwise, Subject):
                outcome = await self._consult(subject.otherwise.patient, await in_full(subject.otherwise.text), True)
                if not _passed_on(outcome):
                    return outcome
            elif subject.doubtful_name:
                return subject.otherwise
            if subject.doubtful_name:
                return Question(self.say("may-name-another", words=subject.doubtful_name), Pending(text))
        return await self._consult(subject.patient, text)

    async def _consult(self, patient: PatientLink | None, text: str, direct_only: bool = False) -> Outcome | Question:
        trail = self.trail
        trail.patient_id, trail.understood_as = patient.id if patient else None, text
        trail.context = await self.bus.request(BUILD_CONTEXT, self.situation(patient))
        if patient and not trail.context.patient_exists:
            return Question(self.say("unknown-patient-id"), Pending(text))
        assignment = Assignment(self.id, text, trail.context, self.request.events, direct_only)
        outcome = await self.bus.request(agents.specialist(trail.agent), assignment)
        trail.calls = outcome.calls
        if outcome.needs_patient and self.who.role not in PATIENT.roles:
            raise Forbidden(self.say("no-charts", role=self.who.role))
        return Question(self.say("which-patient"), Pending(text)) if outcome.needs_patient else outcome

    def situation(self, patient: PatientLink | None) -> Situation:
        lease, state = self.lease, self.lease.state
        return Situation(
            identity=self.who,
            org=lease.org,
            locale=state.locale or "en",
            now=self.now,
            session=Session(self.session_id, lease.key, state.vertical or "", lease.turns, lease.work_revision),
            patient=patient,
            model=lease.model or self.model,
        )

    async def _conclude(self, outcome: Outcome, earlier_patient: str | None) -> TurnReply:
        context, state = self.trail.context, self.lease.state
        assert context
        patients.remember(state, context.situation.patient)
        state.last_request = self.trail.understood_as
        patient = summary_of(context)
        result = Finding.joined(outcome.findings)
        if not outcome.model_written:
            switched = patient and earlier_patient not in (None, patient.id) and not self.request.patient_id
            with suppress(TucanError):
                results = agents.Results(outcome.findings, patient if switched else None)
                result = await self.bus.request(agents.REPORT, results)
            await self.bus.send_to_caller(self.request.events, TextDelta(self.id, result.text))
        error = outcome.error or (Problem(Forbidden.code, result.text) if result.status == "refused" else None)
        unread = tuple(name for name, found in context.slices.items() if found.state == "failed")
        return replace(
            self._reply(result), patient=patient, unread=unread, model_written=outcome.model_written, error=error
        )

    async def _ask(self, question: Question) -> TurnReply:
        state = self.lease.state
        patients.forget(state)
        state.pending, state.last_request, self.trail.patient_id = question.pending, None, None
        return await self._say(self.trail.agent or ROUTER, Finding(question.text, status="needs_input"))

    async def _small_talk(self, trivial: Trivial) -> TurnReply:
        state, key = self.lease.state, f"talk-{trivial.kind}"
        match trivial.kind:
            case "repeat":
                last = await self.ledger.last_reply(self.who, self.lease)
                # After a change of chart, the last answer would read as the new patient's.
                if last and not last.error and (not last.patient or last.patient.id == self.trail.patient_id):
                    again = await self._say(SMALL_TALK, Finding(last.text, status=last.status))
                    return replace(
                        again, citations=last.citations, patient=last.patient, model_written=last.model_written
                    )
                key = "talk-nothing-to-repeat"
            case "change-language" if trivial.language in LOCALES:
                state.locale = trivial.language
            case "change-language":
                key = "talk-which-language"
            case "cancel":
                state.pending = None
            case "yes" | "no" | "maybe":
                key = "which-patient" if state.pending else "talk-nothing-open"
        return await self._say(SMALL_TALK, Finding(self.say(key)))

    async def _say(self, agent: str, finding: Finding) -> TurnReply:
        if not self.trail.agent:
            await self.bus.send_to_caller(self.request.events, AgentResolved(self.id, agent))
        self.trail.agent = agent
        await self.bus.send_to_caller(self.request.events, TextDelta(self.id, finding.text))
        return self._reply(finding)

    def _reply(self, finding: Finding) -> TurnReply:
        return TurnReply(
            turn_id=self.id,
            session_id=self.session_id,
            status=finding.status,
            agent=self.trail.agent,
            text=finding.text,
            citations=tuple(map(Citation, finding.citations)),
        )


def _passed_on(outcome: Outcome | Question) -> bool:
    return isinstance(outcome, Outcome) and any(finding.status == "needs_model" for finding in outcome.findings)


def summary_of(context: TucanContext) -> PatientSummary | None:
    if not (link := context.situation.patient):
        return None
    with suppress(Unavailable):
        for person in context[PATIENT].rows:
            return PatientSummary(link.id, person.name, person.birth_date, person.sex)
    return PatientSummary(link.id, "")
