"""The proposals actor: the only way from a request to a change of the record."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import NAMESPACE_URL, uuid4, uuid5

import anyio
from msgspec import Raw, Struct, json
from msgspec.structs import replace

from tucan_actors.ehr import asking, outbox
from tucan_actors.language.diagnoses import without_diagnoses
from tucan_actors.language.messages import Catalogue, catalogue
from tucan_actors.proposals.action import ACTIONS, Action, Declined, Draft, put_to_user
from tucan_actors.proposals.desk import Desk, author_of
from tucan_actors.records import store
from tucan_actors.records.database import Connection, Database
from tucan_actors.tools.context import ToolContext
from tucan_actors.workflows import catalogue as _all  # noqa: F401 (declares the actions)
from tucan_bus.actor import Actor, serve
from tucan_bus.bus import Bus
from tucan_contracts.agents import Finding
from tucan_contracts.api import Proposal
from tucan_contracts.context import BUILD_CONTEXT, PatientLink, Situation
from tucan_contracts.ehr import DELIVER, Delivery
from tucan_contracts.errors import Conflict, Expired, Forbidden, NotFound, TucanError, Unavailable
from tucan_contracts.identity import Identity
from tucan_contracts.proposals import PROPOSE, RULE, Proposed, Ruled, Ruling
from tucan_contracts.slices import PATIENT

State = Literal["open", "approved", "rejected", "overtaken"]

_OPEN = "SELECT patient_id, content FROM proposal WHERE id = $1 AND status = 'open' AND patient_id IS NOT NULL"


class _Stored(Struct, frozen=True):
    """What it takes to draft the write again, and what its approver was shown."""

    action: str
    plan: Raw
    proposer: Identity
    locale: str
    summary: str
    warnings: tuple[str, ...]


def proposals_actor(bus: Bus, database: Database, connections: int) -> Actor:
    proposals = _Proposals(bus, database, connections)
    return Actor("proposals", [serve(PROPOSE, proposals.propose), serve(RULE, proposals.rule)])


class _Proposals:
    def __init__(self, bus: Bus, database: Database, connections: int) -> None:
        self.bus, self.database = bus, database
        # Each holds a connection while it waits for a context, whose adapters need connections too.
        self.room = anyio.Semaphore(max(1, connections // 3))

    async def propose(self, request: Proposed) -> Finding:
        situation, action = request.situation, ACTIONS[request.action]
        if situation.identity.role not in action.roles | action.proposers:
            return Finding(catalogue(situation.locale)("may-not-write", role=situation.identity.role), status="refused")
        try:
            async with self._transaction(situation.org.slug) as connection:
                return await self._open(connection, situation, action, request.plan, request.once)
        except Declined as declined:
            return declined.finding

    async def rule(self, ruling: Ruling) -> Ruled:
        org = ruling.situation.org
        if not (org.has_ehr and ruling.approve):
            return await self._rule(ruling)
        await self._read_afresh(ruling)
        if (ruled := await self._rule(ruling)).finding.status != "pending":
            return ruled
        with suppress(TucanError):
            await self.bus.request(DELIVER, Delivery(org.slug, ruling.proposal_id))
        return await self._rule(ruling)

    async def _read_afresh(self, ruling: Ruling) -> None:
        """Outside the approval's transaction, whose lock on the chart the mirror needs."""
        situation = ruling.situation
        for patient_id, content in await self.database.fetch(situation.org.slug, _OPEN, ruling.proposal_id):
            action = ACTIONS[json.decode(content, type=_Stored).action]
            if action.afresh and situation.identity.role in action.roles:
                chart = replace(situation, patient=PatientLink(patient_id, "turn"))
                if not (await asking.refresh(self.bus, chart, now=True)).current:
                    raise Unavailable(catalogue(situation.locale)("ehr-drug-blocked"))

    async def _rule(self, ruling: Ruling) -> Ruled:
        who, say = ruling.situation.identity, catalogue(ruling.situation.locale)
        async with self._transaction(who.org) as connection:
            row = await connection.fetchrow("SELECT * FROM proposal WHERE id = $1 FOR UPDATE", ruling.proposal_id)
            stored = row and json.decode(row["content"], type=_Stored)
            if not row or not stored or not _may_see(who, stored.proposer, row["patient_id"]):
                raise NotFound(say("no-such-proposal"))
            if who.role not in ACTIONS[stored.action].roles:
                raise Forbidden(say("may-not-write", role=who.role))
            if row["status"] != "open":
                if row["status"] == ("rejected" if ruling.approve else "approved"):
                    raise Conflict(say(f"already-{row['status']}"))
                if not ruling.approve:
                    return Ruled(Finding(say("rejected")), row["patient_id"])
                outcome = json.decode(row["outcome"], type=Finding)
                if who.role != "clinician" and who.user != row["decided_by"]:
                    outcome = _second_hand(say, outcome, row["status"], stored.proposer)
                return Ruled(outcome, row["patient_id"])
            if not ruling.approve:
                return await _close(connection, ruling, "rejected", Finding(say("rejected")))
            if row["expires"] <= ruling.situation.now:
                raise Expired(say("expired"))
            link = PatientLink(row["patient_id"], "turn") if row["patient_id"] else None
            situation = replace(ruling.situation, patient=link, locale=stored.locale)
            return await self._approve(
                connection, replace(ruling, situation=situation), stored, row["created"], row["expires"]
            )

    async def _approve(
        self, connection: Connection, ruling: Ruling, stored: _Stored, created: datetime, expires: datetime
    ) -> Ruled:
        situation, action = ruling.situation, ACTIONS[stored.action]
        say, reason = catalogue(situation.locale), (ruling.reason or "").strip() or None
        desk = await self._desk(connection, situation, ruling.proposal_id, created, expires)
        desk.approving, desk.reason = True, reason
        await connection.execute("SAVEPOINT drafting")
        try:
            draft = await action.draft(desk, json.decode(stored.plan, type=action.plan))
        except (Declined, NotFound) as declined:
            await connection.execute("ROLLBACK TO drafting")
            why = declined.finding if isinstance(declined, Declined) else Finding(say("entry-gone"))
            if why.incomplete:  # What could not be read may be readable at the next try.
                return Ruled(why, desk.patient_id or None)
            if why.status == "answered" and not why.choices:  # A client reads that status as "written".
                why = replace(why, status="refused", text=f"{say('changed-meanwhile')}\n{why.text}")
            return await _close(connection, ruling, "overtaken", why)
        unchanged = draft.summary == stored.summary and set(draft.warnings) <= set(stored.warnings)
        # A summary can hold a diagnosis or a reason, which the words for what was done leave out.
        unseen = (situation.identity.role, stored.proposer.role) == ("staff", "clinician")
        if unchanged and (reason or not draft.warnings):
            parts = await desk.commit(await author_of(connection, stored.proposer))
            said = without_diagnoses(draft.done) if unseen else draft.done
            done = Finding(_about(desk.ctx, said), tuple(r for r in desk.references if not r.startswith("Provenance/")))
            if situation.org.has_ehr and parts:
                what = _about(desk.ctx, say("clinicians-change", done=said) if unseen else draft.summary)
                chart = next((one.chart for one in parts if one.chart), "")
                write = outbox.Write(desk.proposal_id, chart, situation.identity.user, stored.locale, what, done, parts)
                if await outbox.queue(connection, write):
                    done = Finding(
                        say("ehr-guest-pending" if chart == store.SHARED else "ehr-pending", what=what),
                        done.citations,
                        "pending",
                    )
            return await _close(connection, ruling, "approved", done)
        await connection.execute("ROLLBACK TO drafting")
        if unseen:
            why_not = say("needs-reason" if unchanged else "changed-meanwhile")
            return Ruled(Finding(f"{why_not} {say('ask-the-proposer')}", status="refused"), desk.patient_id or None)
        if unchanged:
            again = _presented(desk, draft)
            return Ruled(replace(again, text=f"{say('needs-reason')}\n{again.text}"), desk.patient_id or None)
        # A repeated approval must not sign off on what its sender never saw, so the changed write gets a new id.
        await _close(connection, ruling, "overtaken", Finding(""))
        try:
            anew = await self._open(connection, situation, action, stored.plan)
        except Declined as declined:
            anew = declined.finding
        return await _close(
            connection, ruling, "overtaken", replace(anew, text=f"{say('changed-meanwhile')}\n{anew.text}")
        )

    async def _open(
        self, connection: Connection, situation: Situation, action: Action[Any], plan: Raw, once: str = ""
    ) -> Finding:
        assert situation.session
        expires = situation.now + timedelta(minutes=action.minutes)
        id = uuid5(NAMESPACE_URL, f"{once} {action.name} {bytes(plan).decode()}") if once else uuid4()
        desk = await self._desk(connection, situation, id.hex, situation.now, expires)
        async with connection.transaction():
            draft = await action.draft(desk, json.decode(plan, type=action.plan))
        finding = _presented(desk, draft)
        stored = _Stored(action.name, plan, situation.identity, situation.locale, draft.summary, tuple(draft.warnings))
        await connection.execute(
            "INSERT INTO proposal (id, session, patient_id, summary, status, created, expires, content)"
            " VALUES ($1, $2, $3, $4, 'open', $5, $6, $7) ON CONFLICT (id, org) DO UPDATE"
            " SET summary = $4, created = $5, expires = $6, content = $7 WHERE proposal.status = 'open'",
            *(desk.proposal_id, situation.session.key, desk.patient_id or None, finding.proposals[0].summary),
            *(situation.now, expires, json.encode(stored).decode()),
        )
        return finding

    async def _desk(
        self, connection: Connection, situation: Situation, id: str, proposed: datetime, expires: datetime
    ) -> Desk:
        # Two drugs that interact, approved at once, must not each be checked against a chart without the other.
        await store.lock_chart(connection, situation.patient.id if situation.patient else store.SHARED)
        ctx = ToolContext.of(self.bus, await self.bus.request(BUILD_CONTEXT, situation))
        return Desk(ctx, connection, id, proposed, expires, await author_of(connection, situation.identity))

    @asynccontextmanager
    async def _transaction(self, org: str) -> AsyncIterator[Connection]:
        async with self.room, self.database.transaction(org) as connection:
            yield connection


def _may_see(who: Identity, proposer: Identity, patient_id: str | None) -> bool:
    if who.role == "guest":
        return who == proposer
    return who.role != "patient" or (who.patient_id == patient_id and proposer.role == "patient")


def _second_hand(say: Catalogue, outcome: Finding, state: State, proposer: Identity) -> Finding:
    """What another user was told may hold what only a clinician may read."""
    if state == "overtaken" and (outcome.proposals or proposer.role == "clinician"):
        return Finding(f"{say('changed-meanwhile')} {say('ask-the-proposer')}", status="refused")
    if proposer.role == "clinician":
        return Finding(say("approved-by-another"), outcome.citations, outcome.status)
    return outcome


def _about(ctx: ToolContext, text: str) -> str:
    """Raises `Unavailable` if the patient cannot be named, since nobody should approve a write for an unknown one."""
    if not ctx.situation.patient:
        return text
    for person in ctx[PATIENT].rows:
        return f"{person.name} ({person.birth_date}): {text}" if person.birth_date else f"{person.name}: {text}"
    raise NotFound("No patient of this org has that id.")


def _presented(desk: Desk, draft: Draft) -> Finding:
    say, summary = desk.ctx.say, _about(desk.ctx, draft.summary)
    proposal = Proposal(
        desk.proposal_id, summary, desk.patient_id or None, desk.changes(), tuple(draft.warnings), desk.expires
    )
    return Finding(put_to_user(say, proposal), tuple(draft.citations), "needs_approval", proposals=(proposal,))


async def _close(connection: Connection, ruling: Ruling, state: State, outcome: Finding) -> Ruled:
    """The outcome is kept, so that a repeated ruling gets the same reply."""
    patient_id = await connection.fetchval(
        "UPDATE proposal SET status = $2, outcome = $3, decided = $4, decided_by = $5, reason = $6 WHERE id = $1"
        " RETURNING patient_id",
        *(ruling.proposal_id, state, json.encode(outcome).decode(), ruling.situation.now),
        *(ruling.situation.identity.user, ruling.reason),
    )
    return Ruled(outcome, patient_id)
