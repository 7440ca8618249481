"""A turn in hand: the calls that it can make on other actors, and its reply."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from tucan_actors.context import held
from tucan_actors.ehr import asking
from tucan_actors.language.messages import Catalogue, catalogue
from tucan_actors.router.ledger import Lease, Ledger, Trail
from tucan_actors.specialists import dispatch
from tucan_bus.bus import Bus
from tucan_contracts import agents
from tucan_contracts.agents import Assignment, Finding, Outcome
from tucan_contracts.api import AgentResolved, Citation, Expectation, PatientSummary, TextDelta, TurnReply, TurnRequest
from tucan_contracts.context import PatientLink, Session, Situation, TucanContext
from tucan_contracts.errors import Conflict, Forbidden, Problem, TucanError, Unavailable
from tucan_contracts.identity import Identity, ModelSettings
from tucan_contracts.proposals import RULE, Ruling
from tucan_contracts.slices import PATIENT
from tucan_contracts.urgent import CALLERS

PROPOSALS, ROUTER = "proposals", "router"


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
    remarks: list[str] = field(default_factory=list)
    """On the EHR, for the end of the reply."""
    unclear: str = ""
    """The request, if it is a follow-up that could not be completed."""
    rewritten: dict[str, str] = field(default_factory=dict)
    """From a completed follow-up to the user's own words."""
    addressed: bool = False
    """In a room that is being transcribed, the words began with "TUCAN,", which has been taken off."""
    call: str | None = None
    _brief: TucanContext | None = None
    """The trail's context, without the slices that were held here already."""

    @property
    def say(self) -> Catalogue:
        return catalogue(self.lease.state.locale or "en")

    @cached_property
    def today(self) -> date:
        return self.now.astimezone(ZoneInfo(self.lease.org.timezone)).date()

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
            spoken=self.request.spoken,
            call=self.call,
        )

    async def announce(self, agent: str) -> None:
        """A later announcement replaces an earlier one, whose agent passed the request on."""
        if self.trail.agent != agent:
            self.trail.agent = agent
            await self.bus.send_to_caller(self.request.events, AgentResolved(self.id, agent))

    async def context_of(self, patient: PatientLink | None) -> TucanContext:
        trail = self.trail
        trail.patient_id = patient.id if patient else None
        if trail.context is None or trail.context.situation.patient != patient:
            situation = self.situation(patient)
            mirror = await asking.refresh(self.bus, situation)
            trail.context, self._brief = await held.context_for(self.bus, situation)
            if not mirror.current and not trail.context.patient_exists:
                raise Unavailable(self.say("ehr-unreachable"))
            self.remarks = asking.remarks(situation, mirror) if patient else self.remarks
        return trail.context

    async def consult(self, agent: str, context: TucanContext, text: str, direct_only: bool) -> Outcome:
        await self.announce(agent)
        self.trail.understood_as = text
        assignment = Assignment(
            self.id,
            text,
            context,
            self.request.events,
            direct_only,
            templates=self.lease.specialists,
            unclear=text == self.unclear,
            as_said=self.rewritten.get(text, ""),
        )
        outcome = await dispatch.consult(
            self.bus, agent, assignment, self._brief if context is self.trail.context else None
        )
        self.trail.calls = outcome.calls
        return outcome

    async def rule(self, proposal_id: str, approve: bool, reason: str | None) -> Finding:
        await self.announce(PROPOSALS)
        ruled = await self.bus.request(RULE, Ruling(self.situation(None), proposal_id, approve, reason))
        self.trail.patient_id = ruled.patient_id
        if ruled.finding.status == "refused":
            raise Conflict(ruled.finding.text)
        return ruled.finding

    async def report(self, outcome: Outcome, name_the_patient: bool) -> Finding:
        """A step agent that is down costs only its step."""
        if not outcome.model_written:
            about = summary_of(self.trail.context) if name_the_patient and self.trail.context else None
            with suppress(TucanError):
                return await self.bus.request(agents.REPORT, agents.Results(outcome.findings, about))
        return Finding.joined(outcome.findings)

    def _expected(self, finding: Finding) -> Expectation | None:
        if finding.choices:
            places = tuple(self.say("call-choices").split(", ")[: len(finding.choices)])
            return Expectation("choice", places) if len(finding.choices) > 1 else Expectation("yes-no")
        if finding.proposals:
            return Expectation("text" if finding.proposals[0].warnings else "yes-no")
        return None

    async def conclude(self, finding: Finding, outcome: Outcome | None = None) -> TurnReply:
        if self.who.role in CALLERS:
            finding = self._for_a_caller(finding)
        if not (outcome and outcome.model_written):
            await self.bus.send_to_caller(self.request.events, TextDelta(self.id, finding.text[finding.sent :]))
        # A form's or a transcript's turns state nothing from the chart.
        if self.remarks and (self.trail.understood_as or finding.citations or not outcome):
            remarks = "".join(f"\n{remark}" for remark in self.remarks)
            await self.bus.send_to_caller(self.request.events, TextDelta(self.id, remarks))
            finding = replace(finding, text=finding.text + remarks)
        codes = {"refused": Forbidden.code, "failed": Unavailable.code}
        error = Problem(codes[finding.status], finding.text) if finding.status in codes else None
        reply = TurnReply(
            turn_id=self.id,
            session_id=self.session_id,
            status=finding.status,
            agent=self.trail.agent,
            text=finding.text,
            citations=tuple(map(Citation, finding.citations)),
            proposals=finding.proposals,
            model_written=finding.model_written,
            expects=finding.expects or self._expected(finding),
            error=error,
            form=finding.form,
        )
        if not outcome or not (context := self.trail.context):
            return reply
        return replace(
            reply,
            patient=summary_of(context),
            unread=tuple(name for name, found in context.slices.items() if found.state == "failed"),
            model_written=outcome.model_written or finding.model_written,
            error=outcome.error or error,
        )

    def _for_a_caller(self, finding: Finding) -> Finding:
        """How to connect a model is for the operator to know."""
        say = self.say
        self.trail.misunderstood = finding.misunderstood or finding.status == "needs_model"
        self.trail.for_a_person = finding.for_a_person
        sorry = say(f"caller-not-understood-{self.who.role}")
        return replace(finding, text=finding.text.replace(say("needs-model"), sorry))


def summary_of(context: TucanContext) -> PatientSummary | None:
    if not (link := context.situation.patient):
        return None
    with suppress(Unavailable):
        for person in context[PATIENT].rows:
            return PatientSummary(link.id, person.name, person.birth_date, person.sex)
    return PatientSummary(link.id, "")
