"""Takes a user's words as an answer to what the last reply left open, or as a request for an agent."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from tucan_actors.ehr import asking
from tucan_actors.language.mentions import Mentions
from tucan_actors.language.people import is_for_someone
from tucan_actors.language.self_corrections import without_denied
from tucan_actors.language.words import split
from tucan_actors.proposals.action import put_to_user
from tucan_actors.router import assisting, awaiting, guided, patients, practitioners, verticals
from tucan_actors.router.awaiting import Awaiting
from tucan_actors.router.ledger import Pending
from tucan_actors.router.open_booking import OpenBooking, stands_alone
from tucan_actors.router.patients import Question, Resolver, Subject, passed_on
from tucan_actors.router.turn import PROPOSALS, ROUTER, Turn
from tucan_actors.specialists import dispatch
from tucan_actors.tools import other_names
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import Clause, clauses
from tucan_actors.tools.scheduling.arguments import WORDS
from tucan_actors.tools.scheduling.asides import answer_to_offer, without_own_name
from tucan_actors.tools.spoken import as_written
from tucan_actors.workflows.answering import RESUME
from tucan_contracts import agents
from tucan_contracts.agents import Finding, Outcome, Trivial
from tucan_contracts.api import Expectation, Proposal, TurnReply
from tucan_contracts.context import PatientLink
from tucan_contracts.errors import Forbidden, TucanError
from tucan_contracts.slices import PATIENT
from tucan_contracts.urgent import CALLERS

LONGEST_ANSWER_KEPT = 800


@dataclass
class Conversation:
    turn: Turn
    opened: PatientLink | None
    earlier_patient: str | None

    def __post_init__(self) -> None:
        self.thread = self.turn.lease.state.thread

    async def answer(self, left_open: Awaiting, trivial: Trivial) -> TurnReply | None:
        """None if the words are no answer to what the last reply left open."""
        text, ask = self.turn.request.text, partial(self._consult, self.opened, direct_only=True)
        if picked := left_open.request_picked(without_denied(text) if left_open.offered else text, trivial.kind):
            return await self.finish(await ask(picked), left_open.choices if left_open.offered else ())
        if left_open.forms and (form := left_open.form_picked(text, trivial.kind)):
            return await guided.open_form(self, form)
        if left_open.proposals and (verdict := awaiting.verdict(text, trivial.kind)):
            return await self._decide(left_open, *verdict)
        booking = left_open.instead and OpenBooking(self.turn, left_open, left_open.instead, ask, self.finish)
        trails_off = booking and not trivial.kind and booking.trails_off
        if left_open.proposals and (trivial.kind in ("maybe", "yes") or trails_off):
            return await self._present(left_open, Finding(self.turn.say("plain-yes-needed")), left_open.proposals)
        if booking and not trivial.kind and (reply := await booking.corrected(text)):
            return reply
        if booking and left_open.resume and trivial.kind == "no":
            return await booking.ask_what_is_wrong()
        if left_open.offered:
            text = answer_to_offer(as_written(text, CATALOGUE))
        if left_open.choices and awaiting.points_at_a_choice(text):
            self.turn.lease.state.awaiting = left_open
            await self.turn.announce(ROUTER)
            return await self.turn.conclude(Finding(self.turn.say("which-number"), status="needs_input"))
        if left_open.resume and trivial.kind in (None, "yes", "no") and _may_answer(left_open, text):
            outcome = await ask(f"{left_open.resume} {text}")
            looking = left_open.offered and left_open.offered.looking
            if isinstance(outcome, Question) and looking and "?" in self.turn.request.text:
                # With no chart open, "and Tuesday?" goes on looking.
                outcome = await ask(f"{looking} {text}")
            listed = left_open.instead.listed if left_open.instead else ()
            return None if passed_on(outcome) else await self.finish(outcome, listed)
        return None

    async def _decide(self, left_open: Awaiting, approve: bool, reason: str | None) -> TurnReply:
        first, *others = left_open.proposals
        if not left_open.singled_out:
            return await self._present(left_open, Finding(""), left_open.proposals)
        finding = await self.turn.rule(first.id, approve, reason)
        if others and finding.status in ("answered", "pending") and not finding.choices:
            return await self._present(left_open, finding, tuple(others))
        if left_open.instead and not approve and self.turn.request.spoken:
            self.turn.lease.state.awaiting = Awaiting(left_open.patient_id, instead=left_open.instead)
            finding = Finding(self.turn.say("sched-ask-instead"), status="needs_input")
        elif again := Awaiting.after(finding, left_open.patient_id):
            self.turn.lease.state.awaiting = replace(again, proposals=(*again.proposals, *others))
        return await self.turn.conclude(finding)

    async def _present(self, left_open: Awaiting, lead: Finding, proposals: tuple[Proposal, ...]) -> TurnReply:
        turn = self.turn
        turn.lease.state.awaiting = Awaiting(left_open.patient_id, proposals, True, instead=left_open.instead)
        await turn.announce(PROPOSALS)
        asked = turn.say("next-proposal", text=put_to_user(turn.say, proposals[0]))
        return await turn.conclude(
            Finding.joined([lead, Finding(asked, status="needs_approval", proposals=proposals[:1])], "\n")
        )

    async def request(self) -> Outcome | Question:
        """A word that may be a name is first given the chance to be a word of the open chart."""
        subject = await self.subject()
        if isinstance(subject, Question):
            return subject
        # The rewriter works while the context waits for the database.
        text, _ = await asyncio.gather(self._in_full(subject), self.turn.context_of(subject.patient))
        if self.turn.who.role in CALLERS and (barred := await assisting.screened(self.turn, subject.patient, text)):
            return barred
        if subject.otherwise:
            if not passed_on(outcome := await self._consult(subject.patient, text, direct_only=True)):
                return outcome
            if isinstance(named := subject.otherwise, Subject):
                outcome = await self._consult(named.patient, await self._in_full(named), direct_only=True)
                if not passed_on(outcome):
                    return outcome
            elif subject.doubtful_name:
                return named
            if subject.doubtful_name:
                return Question(self.turn.say("may-name-another", words=subject.doubtful_name), Pending(text))
        if subject.patient and not subject.otherwise and _orders_for_a_stranger(text):
            if not passed_on(outcome := await self._consult(subject.patient, text, direct_only=True)):
                return outcome
            return Question(self.turn.say("no-such-patient"), Pending(text))
        return await self._consult(subject.patient, text)

    async def subject(self) -> Subject | Question:
        turn, state = self.turn, self.turn.lease.state
        text, pending, state.pending = as_written(turn.request.text, CATALOGUE), state.pending, None
        if turn.who.role == "guest":
            text = without_own_name(text)
        if isinstance(marked := await practitioners.titled(turn, text), Question):
            return marked
        parts = clauses(text := marked, CATALOGUE)
        if any(other_names.names_someone_new(part, turn.today) for part in parts):
            patients.forget(state)
            # A caller that sends its chart with every turn sends it with the yes as well.
            stays = turn.who.patient_id or (turn.request.patient_id and len(parts) == 1)
            return Subject(self.opened if stays else None, text)
        if turn.who.role not in PATIENT.roles and not parts[0].tools and Mentions(text, turn.today).names_someone:
            raise Forbidden(turn.say("no-charts", role=turn.who.role))
        # Dictated text is not searched for names: the daughter who called is not the patient.
        literal = "" if parts[-1].literal is None else f": {parts[-1].literal}"
        head = text[: text.rindex(":", 0, len(text.rstrip()) - len(parts[-1].literal or ""))] if literal else text
        head, hidden = other_names.hidden(head, parts, turn.today)
        if turn.lease.org.has_ehr and not await asking.search(
            turn.bus, turn.situation(None), Mentions(head, turn.today).keys
        ):
            turn.remarks = [turn.say("ehr-not-searched")]
        how = turn.request.spoken, turn.request.interrupted or turn.lease.queued
        found = await Resolver(turn.bus, turn.who, turn.say, turn.today, self.opened, pending, *how).resolve(head)
        # In a command, free text would take in any name, so there a word that can be a name is one.
        if isinstance(found, Subject) and found.doubtful_name and found.otherwise and any(part.tools for part in parts):
            found = found.otherwise
        found = patients.reworded(found, lambda said: practitioners.plainly(said.translate(hidden) + literal))
        # Even if the turn now fails, "her" must no longer mean the patient before.
        if isinstance(found, Subject):
            patients.remember(state, found.patient)
        return found

    async def _in_full(self, subject: Subject) -> str:
        turn, state = self.turn, self.turn.lease.state
        state.thread = agents.Thread()
        if state.last_request:
            same_chart = subject.patient and subject.patient.id == self.earlier_patient
            answer = state.last_answer if same_chart else state.last_answer and ""
            like_a_command = any(part.tools for part in clauses(subject.text, CATALOGUE))
            earlier = state.last_request, turn.today, answer
            follow_up = agents.FollowUp(subject.text, *earlier, like_a_command, self.thread, not same_chart)
            with suppress(TucanError):
                rewritten = await turn.bus.request(agents.REWRITE, follow_up)
                state.thread = rewritten.thread
                if rewritten.unclear and not like_a_command:
                    turn.unclear = rewritten.text
                elif rewritten.text != subject.text:
                    turn.rewritten[rewritten.text] = subject.text
                return rewritten.text
        return subject.text

    async def _consult(self, patient: PatientLink | None, text: str, direct_only: bool = False) -> Outcome | Question:
        turn = self.turn
        context = await turn.context_of(patient)
        if patient and not context.patient_exists:
            return Question(turn.say("unknown-patient-id"), Pending(text))
        for agent, directly in self._agents(clauses(text, CATALOGUE), direct_only or not context.situation.model):
            if not passed_on(outcome := await turn.consult(agent, context, text, directly)):
                break
        if outcome.needs_patient and turn.who.role not in PATIENT.roles:
            raise Forbidden(turn.say("no-charts", role=turn.who.role))
        return Question(turn.say("which-patient"), Pending(text)) if outcome.needs_patient else outcome

    def _agents(self, parts: list[Clause], direct_only: bool) -> list[tuple[str, bool]]:
        """Whom to try, in order, and whether without a model. No model is asked while code may still understand."""
        if asked := self.turn.request.agent:
            return [(asked, direct_only)]
        if self.turn.who.role in CALLERS:
            return assisting.agents_for(self.turn, parts, direct_only)
        vertical = verticals.VERTICALS[self.turn.lease.state.vertical or ""]
        default = dispatch.CHART if vertical.served_by == "workflow" else vertical.agent
        chosen = dispatch.agent_for(parts)
        if chosen == dispatch.SUPERVISOR:
            return [(chosen, direct_only), (default, True)]
        directly = [(agent, True) for agent in dict.fromkeys(filter(None, (chosen, default)))]
        return directly if direct_only else [*directly, (dispatch.with_a_model(parts), False)]

    async def finish(self, outcome: Outcome | Question, listed: tuple[str, ...] = ()) -> TurnReply:
        """`listed` has the free times from which a booking was picked, for "no, the second one"."""
        turn, state, trail = self.turn, self.turn.lease.state, self.turn.trail
        if isinstance(outcome, Question):
            patients.forget(state)
            state.pending, state.last_request, trail.patient_id = outcome.pending, None, None
            await turn.announce(trail.agent or ROUTER)
            expects = Expectation("yes-no") if outcome.pending.suggested else None
            return await turn.conclude(Finding(outcome.text, status="needs_input", expects=expects))
        if form := next((one.opens for one in outcome.findings if one.opens), None):
            return await guided.open_form(self, form)
        assert trail.context
        patients.remember(state, trail.context.situation.patient)
        # In a call, even the first patient is named: one name can be misheard as another's.
        switched = self.earlier_patient != trail.patient_id and bool(self.earlier_patient or turn.call)
        finding = await turn.report(outcome, name_the_patient=switched and not turn.request.patient_id)
        # "And Mr. Whitfield?" may repeat a question for him, but never an order.
        understood = state.last_request if trail.understood_as == turn.unclear else trail.understood_as
        state.last_request = None if finding.proposals or finding.resume else understood
        state.last_answer = _answer_of(finding, turn)
        if finding.instead:
            finding = replace(finding, instead=finding.instead.picked_from(listed))
        state.awaiting = Awaiting.after(finding, trail.patient_id)
        return await turn.conclude(finding, outcome)


def _answer_of(finding: Finding, turn: Turn) -> str | None:
    if finding.status != "answered" or turn.trail.understood_as == turn.unclear:
        return None
    return "" if finding.model_written or len(finding.text) > LONGEST_ANSWER_KEPT else finding.text


def _orders_for_a_stranger(text: str) -> bool:
    """A patient's name has been replaced by now, and a model would order "for jones" in the open chart."""
    return any(
        is_for_someone(split(part.text))
        for part in clauses(text, CATALOGUE)
        if any(tool.writes for tool in part.tools) and not any(tool.category == "scheduling" for tool in part.tools)
    )


def _may_answer(left_open: Awaiting, text: str) -> bool:
    """A workflow's step itself tells an answer from a new request, and "any day but Monday" is no question."""
    rules_out = bool(left_open.offered and WORDS["without"].longest(split(text), 0)[1])
    return left_open.resume == RESUME or rules_out or not stands_alone(text)
