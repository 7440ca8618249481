"""Decides which patient a turn is about, or what to ask. It never guesses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from statistics import fmean

from tucan_actors.language import lexicon, spelling
from tucan_actors.language.colleagues import Colleague
from tucan_actors.language.grammar import GRAMMAR, has
from tucan_actors.language.mentions import STAND_IN, Mention, Mentions
from tucan_actors.language.messages import Catalogue
from tucan_actors.language.small_talk import classify
from tucan_actors.language.words import split
from tucan_actors.records import lookups, sounds
from tucan_actors.router import searches
from tucan_actors.router.awaiting import position
from tucan_actors.router.ledger import Pending, SessionState
from tucan_actors.tools import wording
from tucan_bus.bus import Bus
from tucan_contracts.agents import Outcome
from tucan_contracts.api import PatientSummary, TurnRequest
from tucan_contracts.context import PatientLink, PatientSource
from tucan_contracts.errors import Forbidden
from tucan_contracts.identity import Identity
from tucan_contracts.records import FIND_PATIENTS, LIST_PRACTITIONERS, Candidate, PatientQuery
from tucan_contracts.slices import PATIENT

MOST_CHOICES = 6
MOST_NAMES = 3
_AS_LIKELY = 0.05


@dataclass(frozen=True)
class Subject:
    """The patient, and the request as it reads once that is settled."""

    patient: PatientLink | None
    text: str
    otherwise: "Subject | Question | None" = None
    """What the request means if a word in it is a name after all."""
    doubtful_name: str = ""
    """That word, where it is written as a name."""


@dataclass(frozen=True)
class Question:
    text: str
    pending: Pending


def open_chart(who: Identity, request: TurnRequest, state: SessionState) -> PatientLink | None:
    """The patient that the turn is about unless its text names another."""
    given = request.patient_id or state.metadata_patient
    if who.patient_id:
        if given not in (None, who.patient_id):
            raise Forbidden("A patient may read only their own record.")
        return PatientLink(who.patient_id, "token")
    if given and who.role not in PATIENT.roles:
        raise Forbidden(f"The {who.role} role may not read charts.")
    order: tuple[tuple[str | None, PatientSource], ...] = (
        (request.patient_id, "turn"),
        (state.linked, "link"),
        (state.metadata_patient, "metadata"),
        (state.discussed, "discussed"),
    )
    return next((PatientLink(id, source) for id, source in order if id), None)


def reworded(found: Subject | Question, whole: Callable[[str], str]) -> Subject | Question:
    """Puts back what was kept from the search for names."""
    if isinstance(found, Question):
        return Question(found.text, Pending(whole(found.pending.text), found.pending.candidates))
    otherwise = found.otherwise and reworded(found.otherwise, whole)
    return Subject(found.patient, whole(found.text), otherwise, found.doubtful_name)


def remember(state: SessionState, patient: PatientLink | None) -> None:
    """Naming a patient moves the link too, or the next "her" would fall back to the earlier one."""
    if patient:
        state.discussed = patient.id
        if patient.source == "turn" or (patient.source == "text" and (state.linked or state.metadata_patient)):
            state.linked = patient.id


def forget(state: SessionState) -> None:
    """After a name that fits no one, "her" means no one either."""
    state.linked = state.discussed = state.metadata_patient = None


def _needed(mentions: Sequence[Mention]) -> set[str]:
    """Keys without which no one fits them all."""
    names = {lookups.name_key(name) for one in mentions for name in one.names}
    days = {lookups.birth_key(one.born[0]) for one in mentions if len(one.born) == 1}
    return names | days | {one.number for one in mentions}


@dataclass(frozen=True)
class Resolver:
    bus: Bus
    who: Identity
    say: Catalogue
    today: date
    opened: PatientLink | None
    pending: Pending | None
    spoken: bool = False
    unheard: bool = False
    """The last reply may not have been heard to its end."""

    async def resolve(self, text: str) -> Subject | Question:
        if self.who.role not in PATIENT.roles:
            return Subject(None, text)
        if chosen := self._chosen(text):
            return chosen
        mentions = Mentions(text, self.today)
        if not (keys := mentions.keys):
            return Subject(self.opened, text)
        found, candidates = await self._look_up(mentions, keys)
        found = await self._without_colleagues(mentions, found, candidates)
        if self.opened:
            found = [one for one in found if not searches.is_an_aside(mentions, one)]
        if strong := [mention for mention in found if mention.strong]:
            # Once a patient is named in full, "Maria" later in the request is the same one.
            fitting = [one for one in candidates if all(mention.fits(one) for mention in strong)]
            named = self._named(
                mentions, [one for one in found if one.strong or any(map(one.fits, fitting))], candidates
            )
            if isinstance(named, Question) and not fitting and len(strong) == 1:
                return await self._near_names(strong[0], named.pending.text, candidates) or named
            return named
        for mention in () if self.who.patient_id else mentions.misspelt(candidates, self.opened is not None):
            if asked := await self._near_names(mention, mentions.without([mention]), candidates):
                return Subject(self.opened, text, asked, mentions.said(mention)) if self.opened else asked
        if not found:
            return Subject(self.opened, text)
        named = self._named(mentions, found, candidates)
        if not self.opened or (isinstance(named, Subject) and named.text != mentions.without(found)):
            return named
        said = next((mentions.said(one) for one in found if mentions.looks_like_a_name(one)), "")
        same = isinstance(named, Subject) and named.patient == self.opened
        if not same and (unread := next(filter(mentions.is_in_a_reason, found), None)):
            return Question(self.say("may-name-another", words=mentions.said(unread)), Pending(text))
        return Subject(self.opened, text, named, "" if same else said)

    async def _look_up(self, mentions: Mentions, keys: Sequence[str]) -> tuple[Sequence[Mention], Sequence[Candidate]]:
        """Those who share only a part of a name are read unless it is sure that none of them can be meant."""
        ask = partial(PatientQuery, self.who, tuple(keys), self.opened.id if self.opened else None)
        candidates = await self.bus.request(FIND_PATIENTS, ask(best_only=True))
        found, held = mentions.found(candidates), {one.keys for one in candidates}
        if len(held) == 1 and len(every := held.pop()) > 1:
            strong = [one for one in found if one.strong]
            if not (every <= _needed(strong) and any(all(one.fits(who) for one in strong) for who in candidates)):
                candidates = await self.bus.request(FIND_PATIENTS, ask())
                found = mentions.found(candidates)
        return found, candidates

    async def _without_colleagues(
        self, mentions: Mentions, found: Sequence[Mention], candidates: Sequence[Candidate]
    ) -> Sequence[Mention]:
        """Where no patient is called Chen, "Chen's tasks" are those of Dr. Chen."""
        owners = [one for one in found if mentions.owns_work(one) and not any(map(one.fits, candidates))]
        if not owners or self.who.patient_id:
            return found
        staff = await self.bus.request(LIST_PRACTITIONERS, self.who)
        theirs = [one for one in owners if Colleague("", tuple(map(lookups.fold, one.names))).among(staff)]
        return [one for one in found if one not in theirs]

    def _named(
        self, mentions: Mentions, found: Sequence[Mention], candidates: Sequence[Candidate]
    ) -> Subject | Question:
        say, opened, text = self.say, self.opened, mentions.without(found)
        if vague := all(map(searches.is_vague, found)) and not self.who.patient_id:
            if any(searches.goes_on(mentions, one) for one in found):
                return Question(say("which-patient"), Pending(text))
            found = [replace(one, not_sex=searches.ruled_out_sex(mentions, one)) for one in found]
        fitting = [one.patient for one in candidates if all(mention.fits(one) for mention in found)]
        if self.pending and self._only_names_someone(text):
            text = self.pending.text
            offered = [one for one in fitting if one in self.pending.candidates]
            fitting, vague = offered or fitting, vague and not offered
        elif opened and any(one.id == opened.id for one in fitting):
            return Subject(opened, text)
        if self.who.patient_id:
            if fitting:
                return Subject(opened, text)
            raise Forbidden(say("own-record-only"))
        if not fitting:
            several = len(found) > 1 and all(any(map(mention.fits, candidates)) for mention in found)
            no_one = (
                "no-such-patient" if all(searches.is_understood(mentions, one) for one in found) else "which-patient"
            )
            return Question(say("one-at-a-time" if several else no_one), Pending(text))
        if len(fitting) > MOST_CHOICES:
            return Question(say("too-many", count=len(fitting)), Pending(text, tuple(fitting)))
        if len(fitting) > 1:
            return self._offer(f"{say('which-of')}?", fitting, text)
        return self._offer(f"{say('patients-found')}:", fitting, text) if vague else self._switch(fitting[0], text)

    async def _near_names(self, mention: Mention, text: str, namesakes: Sequence[Candidate]) -> Question | None:
        """A misspelt name is only ever a question, however close it is."""
        if not 0 < len(mention.names) <= MOST_NAMES:
            return None
        spellings = [set(map(lookups.name_key, spelling.one_slip_away(name))) for name in mention.names]
        keys = {mention.number, *map(lookups.birth_key, mention.born)}.union(*spellings) - {""}
        candidates = await self.bus.request(FIND_PATIENTS, PatientQuery(self.who, tuple(sorted(keys))))
        otherwise_fits = replace(mention, names=[]).fits
        close = [one for one in candidates if not any(map(one.keys.isdisjoint, spellings))]
        near = [one.patient for one in close or filter(mention.nearly_fits, namesakes) if otherwise_fits(one)]
        if self.spoken:
            near = await self._sounding_like(mention) or near
        return self._suggest(near, text) if 0 < len(near) <= MOST_CHOICES else None

    async def _sounding_like(self, mention: Mention) -> list[PatientSummary]:
        """The likest, and those who are about as like. A recogniser may also cut one name in two."""
        readings = {tuple(mention.names), ("".join(mention.names),), (mention.names[0], "".join(mention.names[1:]))}
        readings = {reading for reading in readings if all(reading)}
        keys = {mention.number, *map(lookups.birth_key, mention.born)} - {""}
        query = PatientQuery(self.who, tuple(sorted(keys)), sounds_like=tuple(sorted(set().union(*readings))))

        def likeness(candidate: Candidate) -> float:
            own = lookups.names_among(candidate.keys)
            each = ([max((sounds.likeness(word, name) for name in own), default=0) for word in one] for one in readings)
            return max((fmean(scores) for scores in each if min(scores) >= sounds.ALIKE), default=0)

        candidates = filter(replace(mention, names=[]).fits, await self.bus.request(FIND_PATIENTS, query))
        scores = {one.patient: score for one in candidates if (score := likeness(one))}
        least = max(scores.values(), default=0) - _AS_LIKELY
        return [one for one in sorted(scores, key=scores.__getitem__, reverse=True) if scores[one] >= least]

    def _suggest(self, patients: Sequence[PatientSummary], text: str) -> Question:
        if len(patients) > 1:
            return self._offer(f"{self.say('near-names')}:", patients, text)
        asking = self.say("near-name", named=wording.introduce(self.say, patients[0]))
        return Question(asking, Pending(text, tuple(patients)))

    def _offer(self, asking: str, patients: Sequence[PatientSummary], text: str) -> Question:
        choices = "".join(f"\n{n}. {wording.introduce(self.say, one)}" for n, one in enumerate(patients, 1))
        return Question(asking + choices, Pending(text, tuple(patients)))

    def _switch(self, patient: PatientSummary, text: str) -> Subject | Question:
        # The caller's screen shows the chart that it sent, so an answer from another would be misread.
        if self.opened and self.opened.source == "turn" and self.opened.id != patient.id:
            return Question(self.say("other-chart-open", named=wording.introduce(self.say, patient)), Pending(text))
        return Subject(PatientLink(patient.id, "text"), text)

    def _only_names_someone(self, text: str) -> bool:
        spans = lexicon.tag(split(text), self.today)
        return STAND_IN in text and all(has(span, *GRAMMAR, "value") for span in spans)

    def _chosen(self, text: str) -> Subject | Question | None:
        """Reads "the second one" or "2" as an answer to the list that was just offered, and "yes" to one name."""
        if not self.pending or not 0 < len(self.pending.candidates) <= MOST_CHOICES:
            return None
        if (only := self.pending.suggested) and classify(text).kind == "yes":
            return self._suggest([only], self.pending.text) if self.unheard else self._switch(only, self.pending.text)
        index = position(text, len(self.pending.candidates))
        return None if index is None else self._switch(self.pending.candidates[index], self.pending.text)


def passed_on(outcome: Outcome | Question) -> bool:
    return isinstance(outcome, Outcome) and outcome.status == "needs_model"
