"""A booking that has been read back or lacks a guest's details, and the words that correct it."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from tucan_actors.language import lexicon
from tucan_actors.language.colleagues import TITLES, Colleague
from tucan_actors.language.grammar import is_grammar
from tucan_actors.language.scene import Scene
from tucan_actors.language.self_corrections import correction_in, without_denied
from tucan_actors.language.upcoming import WEEKDAYS
from tucan_actors.language.words import split
from tucan_actors.router import awaiting
from tucan_actors.router.awaiting import Awaiting
from tucan_actors.router.patients import Question, passed_on
from tucan_actors.router.turn import ROUTER, Turn
from tucan_actors.tools.catalogue import CATALOGUE
from tucan_actors.tools.clauses import clauses
from tucan_actors.tools.openings import is_a_question
from tucan_actors.tools.scheduling.arguments import WORDS
from tucan_actors.tools.scheduling.asides import answer_to_offer
from tucan_actors.tools.scheduling.details import holds_a_birth_date, objects
from tucan_actors.tools.spoken import as_written
from tucan_contracts.agents import Finding, Outcome
from tucan_contracts.api import TurnReply
from tucan_contracts.errors import TucanError
from tucan_contracts.instead import Instead
from tucan_contracts.proposals import RULE, Ruling
from tucan_contracts.records import LIST_PRACTITIONERS


@dataclass(frozen=True)
class OpenBooking:
    turn: Turn
    left_open: Awaiting
    instead: Instead
    ask: Callable[[str], Awaitable[Outcome | Question]]
    finish: Callable[[Outcome | Question, tuple[str, ...]], Awaitable[TurnReply]]

    @property
    def trails_off(self) -> bool:
        """The "please" that a pause has cut off from a choice is no correction of it."""
        request = self.turn.request
        return request.spoken and all(map(is_grammar, lexicon.tag(split(request.text), self.turn.today)))

    async def corrected(self, text: str) -> TurnReply | None:
        """With another item of the list, other details or another time."""
        left_open, instead, plain = self.left_open, self.instead, without_denied(text)
        correction = correction_in(plain) or (plain if plain != text else "")
        wanted = correction or text
        if instead.may_pick(wanted) and (index := awaiting.position(wanted, len(instead.listed))) is not None:
            await self._withdraw()
            return await self._anew(instead.with_item(index))
        if not correction and not self._may_correct(text):
            return None
        of_a_guest = instead.picking and not is_a_question(wanted) and (correction or not left_open.resume)
        doctor = await self._doctor_in(wanted)
        if of_a_guest:
            await self._withdraw()
            # A surname alone may be the guest's own.
            may_be_a_detail = not doctor or doctor.said.lower() == doctor.names[0]
            if may_be_a_detail and not passed_on(outcome := await self.ask(instead.with_detail(wanted))):
                return await self.finish(outcome, instead.listed)
        time = answer_to_offer(as_written(wanted, CATALOGUE)).rstrip("?")
        if doctor and TITLES.isdisjoint(one.text for one in split(doctor.said)):
            time = time.replace(doctor.said, f"Dr. {doctor.said}")
        if not passed_on(outcome := await self.ask(instead.with_doctor(time) if doctor else instead.with_time(time))):
            await self._withdraw()
            return await self.finish(outcome, ())
        if not of_a_guest or (stands_alone(wanted) and not left_open.proposals):
            return None
        if left_open.resume and not objects(wanted):
            return await self._anew(instead.unanswered)
        if correction or not left_open.proposals or any(map(str.isdigit, text)):
            return await self.ask_what_is_wrong()
        return await self._anew(instead.unchanged)

    async def ask_what_is_wrong(self) -> TurnReply:
        """Between a guest's details, the last of them is asked for again."""
        turn = self.turn
        if self.left_open.resume and self.instead.details:
            return await self._anew(self.instead.with_detail(""))
        turn.lease.state.awaiting = Awaiting(self.left_open.patient_id, instead=self.instead)
        await turn.announce(ROUTER)
        text = f"{turn.say('sched-unclear')} {turn.say('sched-what-is-wrong')}"
        return await turn.conclude(Finding(text, status="needs_input", misunderstood=True))

    async def _anew(self, request: str) -> TurnReply:
        return await self.finish(await self.ask(request), self.instead.listed)

    async def _doctor_in(self, text: str) -> Colleague | None:
        """Whoever has a title or a practitioner's name, except in "my name is"."""
        turn = self.turn
        scene = Scene.of(text, turn.today, turn.lease.org.timezone)
        if any(WORDS["of-the-name"].within(scene.words)):
            return None
        for index, one in enumerate(scene.words):
            if (found := Colleague.read(scene, index)) and (who := found[1]).names:
                if one.text in TITLES:
                    return who
                with suppress(TucanError):
                    return who if who.among(await turn.bus.request(LIST_PRACTITIONERS, turn.who)) else None
        return None

    def _may_correct(self, text: str) -> bool:
        """Whether words with no "no" before them may. At a question for a guest's details, only a weekday does."""
        words = split(text)
        if self.left_open.resume:
            a_weekday = any(one.text in WEEKDAYS for one in words)
            return a_weekday and not holds_a_birth_date(text, self.turn.situation(None), self.turn.today)
        return (self.turn.request.spoken or not self.left_open.proposals) and not any(WORDS["nouns"].within(words))

    async def _withdraw(self) -> None:
        for proposal in self.left_open.proposals:
            with suppress(TucanError):
                await self.turn.bus.request(RULE, Ruling(self.turn.situation(None), proposal.id, False, None))


def stands_alone(text: str) -> bool:
    """An answer such as "2 days" may hold a tool's key by chance."""
    return is_a_question(text) or (
        not text.strip()[:1].isdigit() and any(one.tools for one in clauses(text, CATALOGUE))
    )
