"""A call's state: what is being worked on, and what the caller has and has not heard."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from string import digits

from msgspec import Struct, json
from msgspec.structs import replace

from tucan_actors.language.messages import Catalogue, catalogue
from tucan_actors.records.database import Database
from tucan_actors.records.lookups import name_words
from tucan_actors.router import audit, suspicion
from tucan_actors.steps.reporter import heading_for
from tucan_contracts.api import Expectation, PatientSummary, ToolCall, TurnReply, TurnRequest
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Identity
from tucan_contracts.speech import VoiceSettings
from tucan_contracts.urgent import CALLERS
from tucan_contracts.voice import Agenda, CallOptions, CallRef, Line

LONGEST = timedelta(hours=12)
LIVES = 2
SILENCE, SILENCE_IF_ASKED_FOR = 20.0, 120.0
"""Seconds before a silent caller is prompted, and again before the call ends."""
BEFORE_AN_ORDER = 0.9
"""Seconds of silence that a yes needs to write into a chart, since it may go on: "yes, but for Mrs. Garcia"."""


class Errand(Struct, omit_defaults=True):
    """A delegated turn that has not been answered."""

    request: TurnRequest
    urgent: bool = False
    sent: int = 0
    due: float = 0.0
    """The Unix time at which it is sent again."""
    streamed: str = ""
    trace: dict[str, str] | None = None
    """Its turn's, since it may be sent while another is served."""
    taken_back: bool = False
    """The caller objected before they had the reply."""


class Untold(Struct, frozen=True, omit_defaults=True):
    line: Line
    lives: int = 0
    """How many interruptions it outlasts."""
    vital: bool = False
    """It says what was written, or is the emergency message, so it is kept until it has been heard."""
    about: PatientSummary | None = None


class Call(Struct, omit_defaults=True):
    id: str
    who: Identity
    options: CallOptions
    language: str
    clinic: str
    voice: VoiceSettings
    barge_in: bool = True
    hints: tuple[str, ...] = ()
    hinted: str | None = None
    """The patient that the hints are about."""
    version: int = 0
    numbered: int = 0
    paused: bool = False
    ending: bool = False
    turn_ids: tuple[str, ...] = ()
    errands: list[Errand] = []
    untold: list[Untold] = []
    cut: list[Untold] = []
    """Interrupted, and to be said again with the next answer."""
    last: Line | None = None
    """TUCAN's latest reply, under the number with which its end was last said."""
    last_about: PatientSummary | None = None
    named: str | None = None
    """The patient whom the caller will take the next line to be about."""
    asks: bool = False
    proposes: bool = False
    wrote: bool = False
    form_open: bool = False
    """A caller can also begin one in the course of a call."""
    expects: Expectation | None = None
    unclear: int = 0
    prompted: bool = False
    """The caller has said nothing since they were told that nothing is heard."""
    holding: bool = False
    """The caller has asked for a moment."""
    heard_in: str = ""
    """The language of the last line that was heard."""
    own_turns: list[tuple[TurnRequest, TurnReply, ToolCall]] = []
    """Those that the operator has answered itself. They go to the audit trail as the call is saved."""

    @property
    def say(self) -> Catalogue:
        return catalogue(self.language)

    @property
    def has_form(self) -> bool:
        return bool(self.options.scenario) or self.form_open

    @property
    def agenda(self) -> Agenda:
        lines, flags = tuple(one.line for one in self.untold), (bool(self.errands), self.paused, self.ending)
        usual = self.say("call-usual-words" if self.who.role in CALLERS else "call-usual-question").split(", ")
        hints = self.hints if self.has_form or self.expects else (*usual, *self.hints)
        if self.who.role in CALLERS:
            hints = (self.say("call-urgent-words"), *hints)
        if self.expects and self.expects.kind == "choice" and not self.has_form:
            hints = (*self.say("call-weekdays").split(", "), *hints)  # To a list of times, callers name another day.
        silence = 0.0 if any(flags) else SILENCE_IF_ASKED_FOR if self.holding else SILENCE
        return Agenda(
            *(self.version, self.language, lines, self.expects, hints, self.voice, self.barge_in, *flags, silence),
            least_patience=BEFORE_AN_ORDER if self.proposes and self.who.role not in CALLERS else 0.0,
        )

    def tell(
        self, text: str, turn_id: str = "", lives: int = 0, vital: bool = False, about: PatientSummary | None = None
    ) -> Line:
        return self._queue(Untold(Line(0, text, self.language, turn_id), lives, vital, about))

    def _queue(self, untold: Untold) -> Line:
        """Lines are not always heard in the order of their turns, so a change of patient is marked here."""
        self.numbered += 1
        line = replace(untold.line, number=self.numbered)
        if (about := untold.about) and about.id != self.named and self.who.role not in CALLERS:
            line, self.named = replace(line, text=_headed(line.text, about)), about.id
        self.untold.append(replace(untold, line=line))
        return line

    def heard(self, number: int) -> None:
        self.heard_in = next((one.line.language for one in self.untold if one.line.number == number), self.heard_in)
        self.untold = [one for one in self.untold if one.line.number != number]
        self.cut = [one for one in self.cut if one.line.number != number]

    def lose_voice(self) -> None:
        """A change to a language that has no voice would leave the line dead."""
        if self.heard_in not in ("", self.language):
            self.language = self.heard_in
            self.interrupt()
            self.tell(self.say("call-no-voice"))

    def repeat(self) -> None:
        if last := self.last:
            self.cut = [one for one in self.cut if one.line.turn_id != last.turn_id]
            self.untold = [one for one in self.untold if one.line.turn_id != last.turn_id]
            self.last = self._queue(Untold(last, about=self.last_about))

    def take_up(self) -> None:
        """Says what was cut short, and then puts the open question again."""
        self.retell()
        if self.asks and not self.errands:
            self.repeat()

    def retell(self) -> None:
        cut, self.cut = self.cut, []
        for one in cut:
            self._queue(one)

    def interrupt(self) -> None:
        if any(one.about and one.line.text.startswith(one.about.name) for one in self.untold):
            self.named = None
        self.cut += [replace(one, lives=one.lives - 1) for one in self.untold if one.lives > 0 or one.vital]
        self.untold, self.ending = [], False

    def _said_back(self, text: str, errand: Errand, patient: PatientSummary | None) -> str:
        """The open chart's name is a hint, so another name is easily misheard as that one."""
        if not patient or errand.streamed or self.who.role in CALLERS or self.options.scenario:
            return text
        spoken = set(name_words(errand.request.text))
        own = {word.rstrip(digits) for word in name_words(patient.name)}
        return _headed(text, patient) if spoken & {*own, *(f"{word}s" for word in own)} else text

    def hear_ahead(self, errand: Errand, sentence: str, about: PatientSummary | None) -> None:
        self.tell(self._said_back(sentence.strip(), errand, about), errand.request.turn_id or "", LIVES, about=about)
        errand.streamed += sentence

    def hear_from(self, errand: Errand, reply: TurnReply) -> None:
        """A question is said last, so that the caller's next words are an answer to it."""
        self.errands.remove(errand)
        if reply.form:
            self.form_open = reply.form.status not in ("completed", "cancelled")
        asks = bool(reply.expects or reply.proposals) or reply.status in ("needs_input", "needs_approval")
        wrote = reply.agent == "proposals" and bool(reply.citations)
        text = reply.text.replace(self.say("approve"), self.say("call-approve")) if reply.proposals else reply.text
        text = text.replace(self.say("needs-model"), self.say("call-not-understood"))
        if reply.status == "needs_model" and self.asks:
            self.tell(f"{self.say('call-not-understood')} {suspicion.advice_in(text)}".rstrip(), reply.turn_id)
            self.take_up()
            return
        if reply.status == "needs_model" and self._has_notice_to_give and not suspicion.advice_in(text):
            return  # It is the objection, which that notice answers.
        self.proposes, self.wrote = bool(reply.proposals), wrote
        if errand.urgent:
            self.interrupt()
            self.last = self.tell(text, reply.turn_id, vital=True)
            self.asks, self.expects, self.last_about = asks, reply.expects, None
            return
        self.asks, self.expects, self.last_about = asks, reply.expects, reply.patient
        text = self._said_back(text, errand, reply.patient)
        self.last = Line(0, text, self.language, reply.turn_id)
        if asks or any(one.vital for one in self.cut):
            self.retell()
        # The caller has spoken again meanwhile, so the answer to that will ask whatever is still open.
        if asks and self.errands and not wrote:
            return
        if rest := text.removeprefix(errand.streamed).strip():
            told = self.tell(rest, reply.turn_id, lives=0 if asks else LIVES, vital=wrote, about=reply.patient)
            self.last = replace(self.last, number=told.number)
        if wrote and errand.taken_back:
            self.tell(self.say("call-already-saved"), reply.turn_id, vital=True)
        self.retell()

    @property
    def _has_notice_to_give(self) -> bool:
        return any(one.line.text == self.say("call-already-saved") for one in self.untold)

    def take_back(self) -> None:
        """An objection to a yes comes too late once that is on its way, and the caller must not think otherwise."""
        for errand in self.errands:
            errand.taken_back = True
        if self.wrote and any(one.vital for one in self.cut):
            self.wrote = False
            self.retell()
            self.tell(self.say("call-already-saved"), vital=True)


def _headed(text: str, patient: PatientSummary) -> str:
    return f"{heading_for(text, patient)} {text}".lstrip()


_decoder = json.Decoder(Call)


async def create(database: Database, call: Call) -> None:
    query = "INSERT INTO call (id, state) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await database.value(call.who.org, query, call.id, json.encode(call).decode())


@asynccontextmanager
async def changing(database: Database, ref: CallRef) -> AsyncIterator[Call]:
    """The call, which nobody else changes during the block."""
    async with database.transaction(ref.org) as connection:
        query = "SELECT state FROM call WHERE id = $1 AND started > now() - $2::interval FOR UPDATE"
        if not (before := await connection.fetchval(query, ref.id, LONGEST)):
            raise NotFound("There is no such call, or it is over.")
        yield (call := _decoder.decode(before))
        while call.own_turns:
            request, reply, tool = call.own_turns.pop()
            await audit.note(connection, call.who, request, reply, call.hinted, [tool])
        if json.encode(call).decode() != before:
            call.version += 1
            await connection.execute("UPDATE call SET state = $2 WHERE id = $1", ref.id, json.encode(call).decode())
