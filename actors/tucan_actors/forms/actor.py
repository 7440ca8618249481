"""The forms actor: an org's forms and scenarios, a session's response, and the chart entries that await a clinician."""

from collections.abc import Callable
from datetime import datetime

from msgspec import json

from tucan_actors.documents import uploads
from tucan_actors.fhir import writing
from tucan_actors.forms import library
from tucan_actors.forms.response import response, response_id, scores
from tucan_actors.forms.sheet import Sheet
from tucan_actors.language.messages import catalogue
from tucan_actors.proposals.action import CLINICIANS
from tucan_actors.records.database import Database
from tucan_actors.router.errands import Errands
from tucan_actors.router.ledger import principal
from tucan_actors.workflows.intake.dialogue import Intake
from tucan_bus.actor import Actor, serve, serve_api
from tucan_bus.bus import Bus
from tucan_contracts import forms
from tucan_contracts.api import Acknowledged, Proposal
from tucan_contracts.context import Situation
from tucan_contracts.documents import Chunk
from tucan_contracts.errors import NotFound
from tucan_contracts.identity import Identity

NAME = "forms"
MOST_LISTED = 100

_OF_SESSION = """
    SELECT w.id, w.state, w.status, w.patient_id, r.response
    FROM session s JOIN workflow w ON w.session = s.key LEFT JOIN form_result r ON r.workflow = w.id
    WHERE s.id = $1 AND s.principal = $2 AND w.vertical AND w.name = 'intake'
"""
_WAITING = """
    SELECT shown::text
    FROM proposal p JOIN workflow w ON w.session = p.session AND w.vertical JOIN form_result r ON r.workflow = w.id,
        jsonb_array_elements(r.proposals) WITH ORDINALITY AS listed (shown, place)
    WHERE p.status = 'open' AND p.expires > $1 AND p.patient_id = coalesce($2, p.patient_id) AND shown ->> 'id' = p.id
    ORDER BY p.created, w.id, place LIMIT $3
"""


def forms_actor(bus: Bus, database: Database, clock: Callable[[], datetime]) -> Actor:
    desk = _Forms(database, clock, Errands(bus, database, clock, NAME))
    return Actor(
        NAME,
        [
            serve_api(forms.FORMS, desk.list_forms),
            serve_api(forms.SCENARIOS, desk.list_scenarios),
            serve_api(forms.UPLOAD_FORM, desk.upload),
            serve_api(forms.ADD_FORM, desk.add_form),
            serve_api(forms.ADD_SCENARIO, desk.add_scenario),
            serve_api(forms.FORM_RESPONSE, desk.so_far),
            serve_api(forms.FORM_PROPOSALS, desk.waiting),
            serve(forms.FIND_FORM_PROPOSALS, desk.waiting_in_chart),
            serve(forms.FORM_TITLES, desk.titles),
        ],
    )


class _Forms:
    def __init__(self, database: Database, clock: Callable[[], datetime], errands: Errands) -> None:
        self.database, self.clock, self.errands = database, clock, errands

    async def list_forms(self, who: Identity, _: forms.FormQuery) -> forms.Forms:
        async with self.database.connection(who.org) as connection:
            return forms.Forms(await library.forms(connection))

    async def list_scenarios(self, who: Identity, query: forms.ScenarioQuery) -> forms.Scenarios:
        async with self.database.connection(who.org) as connection:
            return forms.Scenarios(await library.scenarios(connection, query.name))

    async def titles(self, situation: Situation) -> dict[str, str]:
        async with self.database.connection(situation.identity.org) as connection:
            scripted, every = await library.scenarios(connection), await library.forms(connection)
        taken = {name for one in scripted for name in (one.name, one.form)}
        return {one.name: one.title for one in scripted} | {o.name: o.title for o in every if o.name not in taken}

    async def upload(self, who: Identity, chunk: Chunk) -> Acknowledged:
        _may_set_up(who)
        async with self.database.connection(who.org) as connection:
            await uploads.add(connection, who.user, chunk)
        return Acknowledged()

    async def add_form(self, who: Identity, new: forms.NewForm) -> forms.FormEntry:
        async with self.errands.audited(who, f"(add the form {new.name or ''})"):
            _may_set_up(who)
            async with self.database.connection(who.org) as connection:
                data = await uploads.complete(connection, who.user, new.upload_id, new.size)
                await uploads.drop(connection, who.user, new.upload_id)
                return await library.add_form(connection, new.name, data)

    async def add_scenario(self, who: Identity, new: forms.NewScenario) -> forms.ScenarioEntry:
        async with self.errands.audited(who, f"(add the scenario {new.name})"):
            _may_set_up(who)
            async with self.database.connection(who.org) as connection:
                return await library.add_scenario(connection, new.name, new.source)

    async def so_far(self, who: Identity, query: forms.ResponseQuery) -> forms.Response:
        """A session belongs to one user in one role, who gave these answers."""
        for row in await self.database.fetch(who.org, _OF_SESSION, query.session_id, principal(who)):
            if row["response"]:
                return forms.Response(json.decode(row["response"]))
            if (state := json.decode(row["state"], type=Intake)).version:
                sheet = Sheet(await library.load(self.database, who.org, state.version), state.filled)
                sheet.settle(final=True)
                status = "stopped" if row["status"] == "abandoned" else "in-progress"
                scored, id = scores(sheet, catalogue("en"), "en", None), response_id(row["id"])
                return forms.Response(
                    writing.shown(response(sheet, id, status, row["patient_id"], self.clock(), scored))
                )
        raise NotFound("You have no session of that id with a form in it.")

    async def waiting(self, who: Identity, query: forms.WaitingQuery) -> forms.Waiting:
        async with self.errands.audited(who, "(list the proposals from forms)") as (turn, _):
            turn.trail.patient_id = query.patient_id
            return await self._waiting(who, query.patient_id)

    async def waiting_in_chart(self, situation: Situation) -> forms.Waiting:
        return await self._waiting(situation.identity, situation.patient.id if situation.patient else "")

    async def _waiting(self, who: Identity, patient_id: str | None) -> forms.Waiting:
        who.require(CLINICIANS, "read the chart entries that forms propose")
        rows = await self.database.fetch(who.org, _WAITING, self.clock(), patient_id, MOST_LISTED + 1)
        proposals = tuple(json.decode(row[0], type=Proposal) for row in rows)
        return forms.Waiting(proposals[:MOST_LISTED], len(proposals) > MOST_LISTED)


def _may_set_up(who: Identity) -> None:
    who.require(("clinician", "admin"), "add forms or scenarios")
